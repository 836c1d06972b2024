//! Draws a board: digits, pencil marks, highlights and conflicts.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::layout::Layout;
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits};
use crate::tui::draw::canvas::{Canvas, row};
use crate::tui::draw::widgets::big_digits;
use crate::tui::screen::Spot;
use crate::tui::screen::context::Context;

const SUPERSCRIPTS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub struct GridView<'a> {
    pub board: &'a Board,
    pub cursor: Option<Cell>,
    /// Cells to mark as wrong.
    pub faulty: Cells,
    /// Every candidate, in the place of the player's marks.
    pub shows_candidates: bool,
    /// Cells to light up, in the place of the cursor's own highlights.
    pub lit: Option<Cells>,
}

impl<'a> GridView<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, cursor: None, faulty: Cells::NONE, shows_candidates: false, lit: None }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        layout.draw_frame(canvas);
        let (theme, shape) = (canvas.theme, self.board.shape());
        let focus = self.cursor.filter(|_| cx.config().sudoku.highlight && self.lit.is_none());
        let same = focus.and_then(|cell| self.board.digits()[cell]);
        for cell in shape.cells() {
            let area = layout.cell(cell);
            canvas.clickable(area, Spot::Item(shape.index_of(cell)));
            if layout.is_underlined(cell) {
                canvas.paint(row(area, area.height - 1), theme.border.underlined());
            }
            if focus.is_some_and(|focus| shape.peers(focus).contains(cell)) {
                canvas.paint(area, theme.peer);
            }
            let background =
                if self.lit.is_some_and(|lit| lit.contains(cell)) { theme.area } else { Style::new() };
            canvas.paint(area, background);
            let marks =
                if self.shows_candidates { self.board.candidates(cell) } else { self.board.marks(cell) };
            match self.board.digits()[cell] {
                Some(digit) => {
                    self.draw_digit(canvas, area, Candidate::new(cell, digit), same == Some(digit))
                }
                None => draw_marks(canvas, layout, cell, marks, |digit| {
                    background.patch(if same == Some(digit) { theme.same } else { theme.mark })
                }),
            }
            if self.faulty.contains(cell) {
                let is_given = self.board.is_given(cell);
                canvas.paint(area, if is_given { theme.conflict } else { theme.conflict.not_bold() });
                canvas.put(area.right() - 1, area.y, '!', theme.conflict);
            }
            if self.cursor == Some(cell) {
                canvas.paint(area, theme.cursor);
            }
            // A win sends a wave across the grid.
            let wave = cx.celebration().map(|part| (part * 20.0) as usize);
            if wave.is_some_and(|wave| (1..=3).contains(&wave.wrapping_sub(cell.row() + cell.column()))) {
                canvas.paint(area, theme.holds);
            }
        }
    }

    fn draw_digit(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        Candidate { cell, digit }: Candidate,
        is_same: bool,
    ) {
        let (theme, is_given) = (canvas.theme, self.board.is_given(cell));
        let style = if is_given { theme.given } else { theme.entry };
        // Lit as an equal digit, an entry still must not pass for a given.
        let lit = if is_given { theme.same } else { theme.same.not_bold() };
        let style = if is_same { style.patch(lit) } else { style };
        let middle = row(area, (area.height - 1) / 2);
        if canvas.is_ascii() {
            // Pencil marks are plain digits here too.
            canvas.centre(middle, &if is_given { format!("[{digit}]") } else { format!("({digit})") }, style);
        } else if area.height > 3 && (is_given || theme.entry.fg.is_some()) {
            big_digits(canvas, area, &digit.to_string(), 1, style);
        } else {
            canvas.put(area.x + area.width / 2, middle.y, digit.symbol(), style);
        }
    }
}

fn draw_marks(
    canvas: &mut Canvas,
    layout: &Layout,
    cell: Cell,
    marks: Digits,
    style: impl Fn(Digit) -> Style,
) {
    for digit in marks {
        let place = layout.mark(Candidate::new(cell, digit));
        let small = SUPERSCRIPTS.get(digit.index()).filter(|_| layout.cell_height <= 3);
        let symbol = small.copied().unwrap_or(digit.symbol());
        // The underline has left its own colour on this row.
        let plain = Style::new().fg(Color::Reset).not_dim();
        canvas.put(place.x, place.y, symbol, plain.patch(style(digit)));
    }
}
