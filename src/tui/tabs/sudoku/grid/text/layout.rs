//! How large the grid can be, and where its cells and marks go.

use std::sync::Arc;

use itertools::iproduct;
use ratatui::layout::{Position, Rect};

use super::clues::{ClueLayer, Margins, has_clues_between_cells};
use super::frame;
use super::view::GridView;
use crate::sudoku::display::Showing;
use crate::sudoku::{Alphabet, Candidate, Cell, MAX_SIDE, Shape};
use crate::tui::draw::canvas::{Canvas, after, below, centred};
use crate::tui::tabs::sudoku::grid::layout::{NARROWEST_PANEL, WIDEST_PANEL};

/// Which lines get characters of their own. A wall that crosses the whole grid always does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ruling {
    /// Those between any two cells.
    Full,
    /// Those between columns. Rows are parted by underlining, which leaves more of them for marks.
    Columns,
    /// No others.
    Walls,
}

#[derive(Clone, Copy)]
struct CellSize {
    width: u16,
    height: u16,
    ruling: Ruling,
}

/// It fits a 16×16 grid in 80×24.
const SMALLEST: CellSize = CellSize { width: 3, height: 1, ruling: Ruling::Walls };

/// The columns and rows of marks in a cell where each has its own place.
fn mark_table(shape: &Shape) -> (u16, u16) {
    let side = shape.side() as u16;
    let columns = (side - 1).isqrt() + 1;
    (columns, side.div_ceil(columns))
}

/// The sizes to try, largest first. With its lines, a cell twice as wide as high, plus one, looks square.
fn cell_sizes(shape: &Shape, room: Rect) -> impl Iterator<Item = CellSize> {
    let (side, has_outlines) = (shape.side() as u16, shape.drawing().has_outlines());
    let (_, mark_rows) = mark_table(shape);
    let needs_all_lines = has_clues_between_cells(shape.drawing());
    let of_height = move |height| {
        let widths = match height {
            1 => [5, 3],
            2 if has_outlines => [7, 5],
            2 if side > 9 => [9, 7],
            2 => [7, 7],
            // An outline's number stands beside the first row of marks.
            3 if side == 9 && has_outlines => [8, 7],
            // The usual grid leaves its spare columns to the coach's text.
            _ if side == 9 => [2 * height + 1; 2],
            _ => [2 * height + 3, 2 * height + 1],
        };
        let rulings: &[Ruling] = match height {
            _ if needs_all_lines => &[Ruling::Full],
            2.. if has_outlines => &[Ruling::Columns],
            3.. if height == mark_rows => &[Ruling::Full, Ruling::Columns],
            _ => &[Ruling::Full],
        };
        rulings.iter().flat_map(move |&ruling| widths.map(|width| CellSize { width, height, ruling }))
    };
    (1..=room.height / side).rev().flat_map(of_height).chain([CellSize { width: 4, ..SMALLEST }])
}

/// For each row or column, and for the edge after the last, how many lines come before it.
type LineCounts = [u16; MAX_SIDE + 1];

/// The horizontal lines, then the vertical ones.
fn count_lines(shape: &Shape, ruling: Ruling) -> [LineCounts; 2] {
    let side = shape.side();
    let count = |is_ruled: bool, has_wall: &dyn Fn(usize, usize) -> bool| {
        let mut lines = 0;
        std::array::from_fn(|at| {
            lines += u16::from(at <= side && (is_ruled || (0..side).all(|along| has_wall(at, along))));
            lines
        })
    };
    [
        count(ruling == Ruling::Full, &|row, column| shape.has_wall_above(row, column)),
        count(ruling != Ruling::Walls, &|column, row| shape.has_wall_left_of(row, column)),
    ]
}

fn has_line_before(lines: &LineCounts, at: usize) -> bool {
    at == 0 || lines[at] > lines[at - 1]
}

pub struct TextLayout {
    pub shape: Arc<Shape>,
    pub alphabet: Alphabet,
    pub frame: Rect,
    /// The room beside the grid.
    pub panel: Rect,
    pub cell_width: u16,
    pub cell_height: u16,
    pub(super) ruling: Ruling,
    pub(super) has_clues_between_cells: bool,
    pub(super) margins: Margins,
    /// The row of the columns' numbers: above the frame, or else on it.
    pub(super) heading: u16,
    lines_above: LineCounts,
    lines_left: LineCounts,
    /// The upright walls that cross the whole grid.
    walls_left: LineCounts,
    /// The columns that the longest number of an outline takes.
    number_width: u16,
}

impl TextLayout {
    pub fn fit(area: Rect, shape: &Arc<Shape>) -> Self {
        let side = shape.side() as u16;
        // The rows' numbers and a space.
        let margin = if side > 9 { 3 } else { 2 };
        let frame_size = |size: CellSize| {
            let [across, down] = count_lines(shape, size.ruling).map(|lines| lines[shape.side()]);
            (side * size.width + down, side * size.height + across)
        };
        let fits = |&(size, margins): &(CellSize, Margins)| {
            let (width, height) = frame_size(size);
            let (width, height) =
                (width + margins.left + margins.right, height + margins.top + margins.bottom);
            // Where the top line bears the numbers of outlines, the columns' numbers need a row of their own.
            let top_rows = u16::from(shape.drawing().has_outlines() && size.height == 1);
            width + margin + NARROWEST_PANEL <= area.width && height + top_rows <= area.height
        };
        let choices @ [_, narrow] = Margins::choices(shape);
        let last_resort = (SMALLEST, Margins { top: 0, bottom: 0, ..narrow });
        let (size, margins) = iproduct!(cell_sizes(shape, area), choices).find(fits).unwrap_or(last_resort);
        let (frame_width, frame_height) = frame_size(size);
        let width = margins.left + frame_width + margins.right;
        let height = margins.top + frame_height + margins.bottom;
        let heading_rows = u16::from(height < area.height);
        let whole = after(centred(area, margin + width + WIDEST_PANEL, height + heading_rows), margin);
        let gap = u16::from(whole.width > width + NARROWEST_PANEL + 6) * 2;
        // The panel's texts are written for the smallest screen, so they need all its rows.
        let panel = centred(area, area.width, whole.height.max(22));
        let [lines_above, lines_left] = count_lines(shape, size.ruling);
        let [_, walls_left] = count_lines(shape, Ruling::Walls);
        let greatest_number = shape.drawing().outlines.iter().filter_map(|outline| outline.number).max();
        Self {
            shape: Arc::clone(shape),
            alphabet: Alphabet::default(),
            frame: Rect::new(
                whole.x + margins.left,
                whole.y + heading_rows + margins.top,
                frame_width,
                frame_height,
            ),
            panel: Rect { y: panel.y, height: panel.height, ..after(whole, width + gap) },
            cell_width: size.width,
            cell_height: size.height,
            ruling: size.ruling,
            has_clues_between_cells: has_clues_between_cells(shape.drawing()),
            margins,
            heading: if heading_rows > 0 { whole.y } else { whole.y + margins.top },
            lines_above,
            lines_left,
            walls_left,
            number_width: greatest_number.map_or(0, |number| number.to_string().len() as u16),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, showing: &Showing) {
        let view = GridView::new(showing, self, canvas);
        view.draw(canvas);
        showing.wave.into_iter().for_each(|cell| canvas.paint(self.tile(cell), canvas.theme.holds));
    }

    /// The grid's lines alone.
    pub fn draw_frame(&self, canvas: &mut Canvas) {
        frame::draw(canvas, self);
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let Position { x, y } = self.start(cell.row(), cell.column());
        Rect::new(x, y, self.cell_width, self.cell_height)
    }

    /// False on the lines between the cells, and outside the grid.
    pub(super) fn is_in_a_cell(&self, place: Position) -> bool {
        let places = || 0..self.shape.side();
        let is_in_row = |row| place.y.wrapping_sub(self.start(row, 0).y) < self.cell_height;
        let is_in_column = |column| place.x.wrapping_sub(self.start(0, column).x) < self.cell_width;
        places().any(is_in_row) && places().any(is_in_column)
    }

    /// Whether the clues have characters in the cells and on their lines, round which lists of marks must flow.
    pub(super) fn has_clue_layer(&self) -> bool {
        self.has_clues_between_cells && self.ruling == Ruling::Full
    }

    /// The top left character of a place. Row and column may each be one past the last.
    pub(super) fn start(&self, row: usize, column: usize) -> Position {
        Position::new(
            self.frame.x + column as u16 * self.cell_width + self.lines_left[column],
            self.frame.y + row as u16 * self.cell_height + self.lines_above[row],
        )
    }

    /// The cell and, if it has one, the hairline on its left: all that takes the cell's background.
    pub(super) fn tile(&self, cell: Cell) -> Rect {
        let (area, hairline) = (self.cell(cell), u16::from(self.has_hairline_left_of(cell.column())));
        Rect { x: area.x - hairline, width: area.width + hairline, ..area }
    }

    /// Where a digit stands. In a cell of two rows, it leaves the first to an outline's number.
    pub fn middle(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        let down = if self.has_numbers_in_cells() { area.height / 2 } else { (area.height - 1) / 2 };
        Position::new(area.x + (area.width - 1) / 2, area.y + down)
    }

    /// Whether the numbers of outlines stand in the corners of their cells, as on paper. A cell of one row has no
    /// corner, so its number stands on the line above.
    pub(super) fn has_numbers_in_cells(&self) -> bool {
        self.number_width > 0 && self.cell_height > 1
    }

    /// The part of a cell over which a table of marks is spread, clear of an outline's number. The table leaves
    /// the first column free.
    fn table_area(&self, cell: Cell) -> Rect {
        match self.cell(cell) {
            area if !self.has_numbers_in_cells() => area,
            area if area.height > mark_table(&self.shape).1 => below(area, 1),
            area => after(area, self.number_width - 1),
        }
    }

    /// Whether each mark has its own place, with room for a sign after it. Otherwise marks are a list.
    pub(super) fn has_mark_places(&self) -> bool {
        let ((columns, rows), area) = (mark_table(&self.shape), self.table_area(Cell::at(0, 0)));
        2 * columns < area.width && rows <= area.height
    }

    pub(super) fn mark_place(&self, Candidate { cell, digit }: Candidate) -> Position {
        let (area, index) = (self.table_area(cell), digit.index() as u16);
        let (columns, rows) = mark_table(&self.shape);
        let (across, down) = ((area.width - 1) / columns, area.height / rows);
        let left = area.x + (area.width - (columns - 1) * across) / 2;
        let top = area.y + (area.height - 1 - (rows - 1) * down) / 2;
        Position::new(left + index % columns * across, top + index / columns * down)
    }

    /// How many characters of a list a cell holds, if it has a number of this width.
    pub(super) fn list_room(&self, number_width: u16) -> usize {
        let inside = self.cell_width * self.cell_height;
        usize::from(match self.ruling {
            // With no line between two cells, a space must part their lists.
            Ruling::Walls => inside - 1,
            // The list runs on into the line below, where raised digits still lie on their own cell's side.
            Ruling::Full if self.cell_height == 1 && self.number_width == 0 => 2 * inside,
            // The number makes way, by starting on the line to its left.
            Ruling::Columns => inside - number_width.saturating_sub(1),
            Ruling::Full => inside,
        })
    }

    /// Whether a cell can be too small for all its marks.
    pub fn may_cut_marks(&self) -> bool {
        let side = self.shape.side();
        if self.has_mark_places() {
            return false;
        }
        if !self.has_clue_layer() {
            return self.list_room(self.number_width) < side;
        }

        let clues = ClueLayer::of(self);
        self.shape.cells().into_iter().any(|cell| clues.room_for_list(cell, side).concat().len() < side)
    }

    pub(super) fn has_line_above(&self, row: usize) -> bool {
        has_line_before(&self.lines_above, row)
    }

    pub(super) fn has_line_left_of(&self, column: usize) -> bool {
        has_line_before(&self.lines_left, column)
    }

    /// A hairline runs down the left edge of its character, and not down the middle. The rest of the character
    /// belongs to the next cell, so two tints meet exactly at the line.
    pub(super) fn has_hairline_left_of(&self, column: usize) -> bool {
        let has_areas = self.number_width > 0 || self.shape.is_jigsaw();
        self.ruling == Ruling::Columns && has_areas && !has_line_before(&self.walls_left, column)
    }
}
