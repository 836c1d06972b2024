//! Draws a board of any shape under its annotations.

use std::cmp::Ordering;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::frame::{draw_headings, draw_numbers};
use super::glyphs::{Glyph, Glyphs};
use super::layout::TextLayout;
use super::links;
use crate::sudoku::display::{Annotations, Pen, Showing};
use crate::sudoku::{Board, Candidate, Cell};
use crate::tui::draw::canvas::{Canvas, row};
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::big_digits;
use crate::tui::screen::Spot;

/// Undoes the colour and weight that a line left on a character.
const PLAIN: Style = Style::new().fg(Color::Reset).not_dim().not_bold();

pub struct GridView<'a> {
    annotations: &'a Annotations,
    board: &'a Board,
    layout: &'a TextLayout,
    glyphs: Glyphs<'a>,
    showing: &'a Showing<'a>,
}

impl<'a> GridView<'a> {
    pub fn new(showing: &'a Showing<'a>, layout: &'a TextLayout, canvas: &Canvas<'a>) -> Self {
        let (annotations, board) = (showing.annotations, showing.board);
        Self { annotations, board, layout, glyphs: Glyphs::new(showing, layout, canvas), showing }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Self { annotations, board, layout, .. } = self;
        layout.draw_frame(canvas);
        if annotations.shows_coordinates {
            draw_headings(canvas, layout, |number| number.symbol().into(), canvas.theme.key);
        }
        board.shape().drawing().lines.iter().for_each(|line| self.draw_line(canvas, line));
        board.shape().cells().into_iter().for_each(|cell| self.draw_background(canvas, cell));
        if !(annotations.links.is_empty() && annotations.earlier_links.is_empty()) {
            links::draw(canvas, layout, board, annotations, |candidate| self.anchor(candidate));
        }
        draw_numbers(canvas, layout);
        board.shape().cells().into_iter().for_each(|cell| self.draw_cell(canvas, cell));
        self.draw_pen(canvas);
    }

    /// Where a candidate shows.
    fn anchor(&self, Candidate { cell, digit }: Candidate) -> Position {
        let has_marks = self.board.digits()[cell].is_none() && self.showing.placed(cell).is_none();
        let glyphs = if has_marks { self.glyphs.of_blank(cell) } else { Vec::new() };
        let shown = glyphs.iter().find(|(_, glyph)| glyph.digit == Some(digit));
        shown.map_or(self.layout.middle(cell), |&(place, _)| place)
    }

    /// A clue's line tints its cells. Where it slants, it also runs through their corners or, if they have none,
    /// through their edges.
    fn draw_line(&self, canvas: &mut Canvas, cells: &[Cell]) {
        let (layout, style) = (self.layout, canvas.theme.sum.not_dim());
        cells.iter().for_each(|&cell| canvas.paint(layout.cell(cell), canvas.theme.diagonal));
        for pair in cells.windows(2) {
            let [upper, lower] = [pair[0].min(pair[1]), pair[0].max(pair[1])].map(|cell| layout.cell(cell));
            let (symbol, corner) = match lower.x.cmp(&upper.x) {
                Ordering::Greater if lower.y > upper.y => ('╲', lower.x - 1),
                Ordering::Less => ('╱', lower.right()),
                _ => continue,
            };
            if layout.is_ruled {
                canvas.put(corner, lower.y - 1, symbol, style);
            } else {
                canvas.put(upper.right() - 1, upper.y, symbol, style);
                canvas.put(lower.right() - 1, lower.y, symbol, style);
            }
        }
    }

    fn draw_background(&self, canvas: &mut Canvas, cell: Cell) {
        let (theme, area) = (canvas.theme, self.layout.cell(cell));
        // The lines above and on the left count as the cell, so that no click is lost.
        let border = u16::from(self.layout.is_ruled);
        let target = Rect::new(area.x - border, area.y - border, area.width + border, area.height + border);
        canvas.clickable(target, Spot::Item(self.board.shape().index_of(cell)));
        canvas.paint(area, self.background(cell, theme));
    }

    fn background(&self, cell: Cell, theme: &Theme) -> Style {
        match self.board.colours().of_cell(cell) {
            Some(colour) => theme.colour(colour.index()),
            None if self.annotations.area.contains(cell) => theme.area,
            None if self.showing.lit.contains(cell) => theme.lit,
            // A line keeps its own tint.
            None if self.layout.shape.drawing().cells_on_lines().contains(cell) => Style::new(),
            None if self.showing.peers.contains(cell) => theme.peer,
            None => Style::new(),
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell) {
        let Self { annotations, layout, .. } = self;
        let (theme, area) = (canvas.theme, layout.cell(cell));
        let glyphs = match (self.board.digits()[cell], self.showing.placed(cell)) {
            (Some(digit), _) => self.draw_digit(canvas, Candidate::new(cell, digit)),
            (None, Some(digit)) => {
                canvas.clear(area);
                canvas.paint(area, theme.placed);
                let symbol = layout.alphabet.symbol(digit);
                if let Some(scale) = self.large_scale(symbol).filter(|_| !canvas.is_ascii()) {
                    return big_digits(canvas, area, &symbol.to_string(), scale, theme.placed);
                }
                let text = format!("▸{symbol}◂");
                return canvas.centre(row(area, (area.height - 1) / 2), &text, theme.placed);
            }
            (None, None) => self.glyphs.of_blank(cell),
        };
        // With no lines round it, an empty cell needs a dot to be seen.
        let middle = layout.middle(cell);
        let lacks_lines = !layout.is_ruled || layout.shape.drawing().has_outlines();
        if lacks_lines
            && glyphs.is_empty()
            && canvas.is_blank(middle.x, middle.y)
            && self.board.digits()[cell].is_none()
        {
            canvas.put(middle.x, middle.y, '·', theme.border);
        }
        let put = |canvas: &mut Canvas, stands_out: bool| {
            for (place, glyph) in glyphs.iter().filter(|(_, glyph)| glyph.stands_out == stands_out) {
                let style = match area.contains(*place) {
                    true if canvas.is_blank(place.x, place.y) => glyph.style,
                    // With 16 colours a background comes with its ink, which the line has replaced.
                    true => {
                        Style { bg: None, ..PLAIN.patch(self.background(cell, theme)) }.patch(glyph.style)
                    }
                    false => PLAIN.patch(glyph.style),
                };
                canvas.put(place.x, place.y, glyph.symbol, style);
            }
        };
        put(canvas, false);
        if annotations.faulty.contains(cell) {
            let is_given = self.board.is_given(cell);
            canvas.paint(area, if is_given { theme.conflict } else { theme.conflict.not_bold() });
        }
        if annotations.cursor == Some(cell) {
            canvas.paint(area, if annotations.pen == Pen::Digit { theme.cursor } else { theme.pencil });
        } else if annotations.selection.contains(cell) {
            canvas.paint(area, theme.selection);
        }
        put(canvas, true);
        if annotations.faulty.contains(cell) {
            canvas.put(area.right() - 1, area.y, '!', theme.conflict);
        }
    }

    /// The scale of a large digit that fills a cell, if cells have the room.
    fn large_scale(&self, symbol: char) -> Option<u16> {
        let height = self.layout.cell_height;
        let is_large = height > 3 && self.layout.shape.side() <= 9 && symbol.is_ascii_digit();
        // Five half rows for each unit of scale, and one row to spare.
        is_large.then(|| 2 * (height - 1) / 5)
    }

    /// Returns the cell's tags, which are still to draw.
    fn draw_digit(
        &self,
        canvas: &mut Canvas,
        entry @ Candidate { cell, digit }: Candidate,
    ) -> Vec<(Position, Glyph)> {
        let (theme, area, is_given) = (canvas.theme, self.layout.cell(cell), self.board.is_given(cell));
        let mut style = match is_given {
            true => theme.given,
            false if self.showing.trial.contains(cell) => theme.trial,
            false => theme.entry,
        };
        if self.showing.same.contains(digit) {
            // Lit as an equal digit, an entry still must not pass for a given.
            style = style.patch(if is_given { theme.same } else { theme.same.not_bold() });
        }
        let (symbol, middle) = (self.layout.alphabet.symbol(digit), self.layout.middle(cell));
        if canvas.is_ascii() {
            // Pencil marks are plain digits here too.
            let text = if is_given { format!("[{symbol}]") } else { format!("({symbol})") };
            canvas.text(Rect::new(middle.x - 1, middle.y, 3, 1), &text, style);
        } else if let Some(scale) = self.large_scale(symbol).filter(|_| is_given || theme.entry.fg.is_some())
        {
            big_digits(canvas, area, &symbol.to_string(), scale, style);
        } else {
            canvas.put(middle.x, middle.y, symbol, style);
        }
        if self.showing.trial.contains(cell) {
            canvas.put(area.right() - 1, area.y, '?', theme.trial);
        }
        let mut tags = self.glyphs.tags(cell);
        if self.showing.role(entry).is_some() {
            canvas.paint(area, theme.holds);
            tags.iter_mut().for_each(|tag| tag.style = theme.holds);
        }
        (area.x..middle.x).map(|x| Position::new(x, area.y)).zip(tags).collect()
    }

    /// Brackets round the cursor say what a digit key will write, unless it is a digit.
    fn draw_pen(&self, canvas: &mut Canvas) {
        let (cell, open, close) = match (self.annotations.cursor, self.annotations.pen) {
            (Some(cell), Pen::Candidate) => (cell, '(', ')'),
            (Some(cell), Pen::BoxMark) => (cell, '[', ']'),
            _ => return,
        };
        let (area, y, style) = (self.layout.cell(cell), self.layout.middle(cell).y, canvas.theme.warning);
        canvas.put(area.x - 1, y, open, PLAIN.patch(style));
        canvas.put(area.right(), y, close, PLAIN.patch(style));
    }

    /// A win sends a wave, three cells wide, from one corner to the other as `part` goes from 0 to 1.
    pub fn draw_wave(&self, canvas: &mut Canvas, part: f32) {
        let shape = self.board.shape();
        let front = (part * (2 * shape.side() + 2) as f32) as usize;
        for cell in shape.cells() {
            if (1..=3).contains(&front.wrapping_sub(cell.row() + cell.column())) {
                canvas.paint(self.layout.cell(cell), canvas.theme.holds);
            }
        }
    }
}
