//! The characters in a blank cell: its tags and its marks. Colour only repeats what they say: a step's
//! candidates are full size, what goes has a cross, box marks are underlined and each colour has a sign.

use ratatui::layout::Position;
use ratatui::style::Style;

use super::frame::cells_over_numbers;
use super::layout::TextLayout;
use crate::sudoku::display::{Annotations, Role, Showing};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::theme::Theme;

pub const COLOUR_SIGNS: [char; 4] = ['●', '▲', '■', '○'];

const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LOWERED_DIGITS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const RAISED_LETTERS: &str = "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖ";
const CROSS: char = '×';
/// Ends a list of marks that is too long for its cell.
const MORE: char = '⁺';

/// A box mark is lowered and a candidate raised. Unicode lowers few letters, so there the style alone tells.
fn small(symbol: char, digits: [char; 10]) -> char {
    match symbol.to_digit(10) {
        Some(value) => digits[value as usize],
        None => RAISED_LETTERS.chars().zip('A'..).find(|pair| pair.1 == symbol).map_or(symbol, |pair| pair.0),
    }
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub style: Style,
    /// The candidate that it shows, or whose sign it is.
    pub digit: Option<Digit>,
    /// It keeps its colours under the cursor, and is the last to go when the cell is short of room.
    pub stands_out: bool,
}

impl Glyph {
    fn tag(symbol: char, style: Style) -> Self {
        Self { symbol, style, digit: None, stands_out: true }
    }
}

/// Works out what each cell of one drawing shows.
pub struct Glyphs<'a> {
    annotations: &'a Annotations,
    board: &'a Board,
    layout: &'a TextLayout,
    theme: &'a Theme,
    is_ascii: bool,
    showing: &'a Showing<'a>,
    cells_over_numbers: Cells,
}

impl<'a> Glyphs<'a> {
    pub fn new(showing: &'a Showing<'a>, layout: &'a TextLayout, canvas: &Canvas<'a>) -> Self {
        Self {
            annotations: showing.annotations,
            board: showing.board,
            layout,
            theme: canvas.theme,
            is_ascii: canvas.is_ascii(),
            showing,
            cells_over_numbers: cells_over_numbers(&layout.shape),
        }
    }

    /// The signs of the cell itself, the most important first.
    pub fn tags(&self, cell: Cell) -> Vec<Glyph> {
        let Self { annotations, theme, .. } = self;
        let of_step = self.showing.letter(cell).or(annotations.pattern.contains(cell).then_some('◆'));
        let (shortcut, is_dotted) = (self.showing.shortcut(cell), self.showing.needs_dot(cell));
        let colour = self.board.colours().of_cell(cell);
        let tags = [
            of_step.map(|tag| Glyph::tag(tag, theme.warning)),
            shortcut.map(|key| Glyph::tag(key, theme.key)),
            colour.map(|colour| Glyph::tag(COLOUR_SIGNS[colour.index()], self.mark_style(cell))),
            is_dotted.then(|| Glyph::tag('•', theme.same)),
        ];
        tags.into_iter().flatten().collect()
    }

    /// On a coloured cell the usual grey is hard to read, so marks take the ink that comes with the colour.
    fn mark_style(&self, cell: Cell) -> Style {
        let ink = self.board.colours().of_cell(cell).and_then(|colour| self.theme.colour(colour.index()).fg);
        Style { fg: ink.or(self.theme.mark.fg), ..self.theme.mark }
    }

    /// A mark, and the sign that follows it.
    fn mark(&self, candidate @ Candidate { cell, digit }: Candidate) -> (Glyph, Option<Glyph>) {
        let (theme, full) = (self.theme, self.layout.alphabet.symbol(digit));
        let sized =
            |digits| if self.layout.cell_height > 3 || self.is_ascii { full } else { small(full, digits) };
        let (symbol, style) = if self.showing.box_marks(cell).contains(digit) {
            (sized(LOWERED_DIGITS), theme.box_mark)
        } else {
            (sized(RAISED_DIGITS), self.mark_style(cell))
        };
        let (symbol, style, sign, stands_out) = match self.showing.role(candidate) {
            Some(Role::Holds | Role::Placed) => (full, theme.holds, None, true),
            Some(Role::Fails) => (full, theme.fails, None, true),
            Some(Role::Struck) => (full, theme.fails.crossed_out(), Some('/'), true),
            Some(Role::HeldEarlier) => (full, theme.good, None, true),
            Some(Role::StruckEarlier) => (symbol, theme.dim.crossed_out(), Some('/'), true),
            Some(Role::Removed) => (full, theme.removed, Some(CROSS), true),
            None if let Some(colour) = self.board.colours().of_candidate(candidate) => {
                (symbol, style.patch(theme.colour(colour.index())), Some(COLOUR_SIGNS[colour.index()]), true)
            }
            None if self.showing.same.contains(digit) => (symbol, style.patch(theme.same), None, true),
            None => (symbol, style, None, false),
        };
        let glyph = Glyph { symbol, style, digit: Some(digit), stands_out };
        (glyph, sign.map(|symbol| Glyph { symbol, ..glyph }))
    }

    /// All that a blank cell shows, with the place of each character.
    pub fn of_blank(&self, cell: Cell) -> Vec<(Position, Glyph)> {
        let marks =
            self.showing.marks(cell).into_iter().map(|digit| (digit, self.mark(Candidate::new(cell, digit))));
        if !self.layout.has_mark_places() {
            let marks = marks.flat_map(|(_, (mark, sign))| [Some(mark), sign]).flatten();
            return self.as_list(cell, self.tags(cell).into_iter().chain(marks).collect());
        }
        let area = self.layout.cell(cell);
        let left_edge = (area.y..area.bottom()).map(|y| Position::new(area.x, y));
        let mut glyphs: Vec<_> = left_edge.zip(self.tags(cell)).collect();
        for (digit, (mark, sign)) in marks {
            let place = self.layout.mark_place(Candidate::new(cell, digit));
            glyphs.push((place, mark));
            glyphs.extend(sign.map(|sign| (Position::new(place.x + 1, place.y), sign)));
        }
        glyphs
    }

    /// A cell of one row can run on into the line below it, where raised digits still lie on its own side.
    /// That would blur outlines, so where there are any only a step may do it, and never over a number.
    fn rows_for_list(&self, cell: Cell) -> u16 {
        let layout = self.layout;
        let has_step = !self.showing.annotated(cell).is_empty();
        let may_cut_line =
            !layout.shape.drawing().has_outlines() || has_step && !self.cells_over_numbers.contains(cell);
        layout.cell_height + u16::from(layout.cell_height == 1 && layout.is_ruled && may_cut_line)
    }

    /// Fits glyphs into so many places, and keeps those that stand out.
    fn shorten(&self, glyphs: &mut Vec<Glyph>, places: usize) {
        // With no line between two cells, a space or the sign for more must part their lists.
        let is_ruled = self.layout.is_ruled;
        let room = places - usize::from(!is_ruled);
        let crosses = |glyphs: &[Glyph]| glyphs.iter().filter(|glyph| glyph.symbol == CROSS).count();
        while glyphs.len() > room
            && crosses(glyphs) > 1
            && let Some(first) = glyphs.iter().position(|glyph| glyph.symbol == CROSS)
        {
            glyphs.remove(first);
        }
        if glyphs.len() <= room {
            return;
        }
        // The first two marks of many would tell nothing, and crowd a large grid.
        glyphs.retain(|glyph| is_ruled || glyph.stands_out);
        while glyphs.len() >= places {
            glyphs.remove(glyphs.iter().rposition(|glyph| !glyph.stands_out).unwrap_or(glyphs.len() - 1));
        }
        glyphs.push(Glyph { symbol: MORE, style: self.theme.dim, digit: None, stands_out: false });
    }

    /// Centres the glyphs in rows.
    fn as_list(&self, cell: Cell, mut glyphs: Vec<Glyph>) -> Vec<(Position, Glyph)> {
        let area = self.layout.cell(cell);
        self.shorten(&mut glyphs, usize::from(area.width * self.rows_for_list(cell)));
        // The marks that a step, a filter or a colour picks out stay on the first row, where their cell is plain.
        let at_cursor = self.showing.same.first().filter(|_| self.annotations.filter.is_none());
        let may_go_down =
            |glyph: &Glyph| !glyph.stands_out || (at_cursor.is_some() && glyph.digit == at_cursor);
        let (width, mut rest) = (usize::from(area.width), Vec::new());
        while glyphs.len() > width {
            rest.insert(0, glyphs.remove(glyphs.iter().rposition(may_go_down).unwrap_or(glyphs.len() - 1)));
        }
        let rows = (area.y..).zip([&glyphs[..]].into_iter().chain(rest.chunks(width)));
        let placed = rows.flat_map(|(y, glyphs)| {
            let left = area.x + (area.width - glyphs.len() as u16) / 2;
            (left..).zip(glyphs).map(move |(x, &glyph)| (Position::new(x, y), glyph))
        });
        placed.collect()
    }
}
