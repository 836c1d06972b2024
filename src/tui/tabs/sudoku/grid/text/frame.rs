//! The lines between the cells, with the outlines of the clues and the numbers of the rows and columns.

use itertools::iproduct;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::layout::TextLayout;
use crate::sudoku::{Cell, Cells, Digit, PerCell, Shape};
use crate::tui::draw::canvas::{Canvas, row, width};

/// Where four lines meet, each of weight 0 (none), 1 (thin) or 2 (thick). The row is 3 × up + down, and the
/// column is 3 × left + right.
const JUNCTIONS: [[char; 9]; 9] = [
    [' ', '╶', '╺', '╴', '─', '╼', '╸', '╾', '━'],
    ['╷', '┌', '┍', '┐', '┬', '┮', '┑', '┭', '┯'],
    ['╻', '┎', '┏', '┒', '┰', '┲', '┓', '┱', '┳'],
    ['╵', '└', '┕', '┘', '┴', '┶', '┙', '┵', '┷'],
    ['│', '├', '┝', '┤', '┼', '┾', '┥', '┽', '┿'],
    ['╽', '┟', '┢', '┧', '╁', '╆', '┪', '╅', '╈'],
    ['╹', '┖', '┗', '┚', '┸', '┺', '┛', '┹', '┻'],
    ['╿', '┞', '┡', '┦', '╀', '╄', '┩', '╃', '╇'],
    ['┃', '┠', '┣', '┨', '╂', '╊', '┫', '╉', '╋'],
];

/// What parts two neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    /// They share an outline.
    Open,
    Plain,
    Outline,
    /// Their regions differ.
    Wall,
    /// Their regions differ, but they share an outline.
    WallInOutline,
}

impl Edge {
    fn weight(self) -> usize {
        match self {
            Self::Open => 0,
            Self::Plain | Self::Outline => 1,
            Self::Wall | Self::WallInOutline => 2,
        }
    }

    /// Its horizontal symbol, its vertical one, and its style.
    fn look(self, canvas: &Canvas) -> (char, char, Style) {
        let theme = canvas.theme;
        // ASCII has one weight of upright line, so dashes stand for the thin one.
        let thin = if canvas.is_ascii() { '╎' } else { '│' };
        match self {
            Self::Open => (' ', ' ', Style::new()),
            Self::Plain => ('─', thin, theme.border),
            Self::Outline => ('─', thin, theme.frame),
            Self::Wall => ('━', '┃', theme.frame),
            Self::WallInOutline => ('╍', '┇', theme.border),
        }
    }
}

struct Edges<'a> {
    shape: &'a Shape,
    /// The index of the outline round each cell.
    outlines: PerCell<Option<usize>>,
}

impl<'a> Edges<'a> {
    fn of(shape: &'a Shape) -> Self {
        let mut outlines = PerCell::filled(None);
        for (index, outline) in shape.drawing().outlines.iter().enumerate() {
            outline.cells.into_iter().for_each(|cell| outlines[cell] = Some(index));
        }
        Self { shape, outlines }
    }

    fn between(&self, one: Cell, other: Cell) -> Edge {
        let is_wall = self.shape.region(one) != self.shape.region(other);
        match (self.outlines[one], self.outlines[other]) {
            (Some(a), Some(b)) if a == b && is_wall => Edge::WallInOutline,
            (Some(a), Some(b)) if a == b => Edge::Open,
            _ if is_wall => Edge::Wall,
            (None, None) => Edge::Plain,
            _ => Edge::Outline,
        }
    }

    /// Row and column may each be one past the last, here and below.
    fn above(&self, row: usize, column: usize) -> Edge {
        match (row, self.shape.side()) {
            (_, side) if column == side => Edge::Open,
            (row, side) if row == 0 || row == side => Edge::Wall,
            _ => self.between(Cell::at(row - 1, column), Cell::at(row, column)),
        }
    }

    fn left_of(&self, row: usize, column: usize) -> Edge {
        match (column, self.shape.side()) {
            (_, side) if row == side => Edge::Open,
            (column, side) if column == 0 || column == side => Edge::Wall,
            _ => self.between(Cell::at(row, column - 1), Cell::at(row, column)),
        }
    }

    /// The edges up, down, left and right from the top left corner of a place.
    fn arms(&self, row: usize, column: usize) -> [Edge; 4] {
        let up = row.checked_sub(1).map_or(Edge::Open, |row| self.left_of(row, column));
        let left = column.checked_sub(1).map_or(Edge::Open, |column| self.above(row, column));
        [up, self.left_of(row, column), left, self.above(row, column)]
    }
}

fn junction(arms: [Edge; 4]) -> char {
    let [up, down, left, right] = arms.map(Edge::weight);
    JUNCTIONS[3 * up + down][3 * left + right]
}

pub fn draw(canvas: &mut Canvas, layout: &TextLayout) {
    let (edges, side) = (Edges::of(&layout.shape), layout.shape.side());
    for (row, column) in iproduct!(0..=side, 0..=side) {
        draw_edges(canvas, layout, &edges, row, column);
    }
    draw_headings(canvas, layout, |number| number.to_string(), canvas.theme.dim);
}

/// Draws what lies above a place and left of it.
fn draw_edges(canvas: &mut Canvas, layout: &TextLayout, edges: &Edges, row: usize, column: usize) {
    let Position { x, y } = layout.start(row, column);
    let arms @ [_, left, _, above] = edges.arms(row, column);
    let (has_line_above, has_line_left) = (layout.has_line_above(row), layout.has_line_left_of(column));
    // An edge that has no line of its own, as in a large jigsaw on a small screen, is drawn in the cells.
    if has_line_above && above != Edge::Open {
        let (symbol, _, style) = above.look(canvas);
        (x..x + layout.cell_width).for_each(|x| canvas.put(x, y - 1, symbol, style));
    } else if matches!(above, Edge::Wall | Edge::Outline) {
        canvas.paint(Rect::new(x, y - 1, layout.cell_width, 1), Style::new().underlined());
    }
    if has_line_left && left != Edge::Open {
        let (_, symbol, style) = left.look(canvas);
        (y..y + layout.cell_height).for_each(|y| canvas.put(x - 1, y, symbol, style));
    } else if matches!(left, Edge::Wall | Edge::Outline) {
        canvas.put(x, y, '▏', Style::new());
    }
    if has_line_above && has_line_left {
        let is_strong = arms.iter().any(|arm| matches!(arm, Edge::Wall | Edge::Outline));
        let style = if is_strong { canvas.theme.frame } else { canvas.theme.border };
        canvas.put(x - 1, y - 1, junction(arms), style);
    }
}

/// Writes a name beside each row and over each column.
pub fn draw_headings(canvas: &mut Canvas, layout: &TextLayout, name: impl Fn(Digit) -> String, style: Style) {
    let widest = width(&layout.shape.side().to_string());
    for number in layout.shape.digits() {
        let Position { x, y } = layout.middle(Cell::at(number.index(), number.index()));
        let (name, beside) = (name(number), Rect::new(layout.frame.x - 1 - widest, y, widest, 1));
        let over = Rect::new(x, layout.heading, width(&number.to_string()), 1);
        canvas.clear(beside);
        canvas.right(beside, &name, style);
        canvas.clear(over);
        canvas.text(over, &name, style);
    }
}

/// An outline's number stands on the line above its first cell.
pub fn draw_numbers(canvas: &mut Canvas, layout: &TextLayout) {
    for outline in &layout.shape.drawing().outlines {
        if let Some(first) = outline.cells.first().filter(|first| layout.has_line_above(first.row())) {
            let area = layout.cell(first);
            let line = row(Rect { y: area.y - 1, ..area }, 0);
            canvas.text(line, &outline.number.to_string(), canvas.theme.sum.not_dim());
        }
    }
}

/// The cells that have a number on the line below them.
pub fn cells_over_numbers(shape: &Shape) -> Cells {
    let firsts = shape.drawing().outlines.iter().filter_map(|outline| outline.cells.first());
    firsts.filter_map(|first| first.shifted((-1, 0), shape.side())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Cage, Rules};

    fn junctions(rules: Rules) -> [String; 5] {
        let shape = Shape::new(Rules { side: 4, ..rules }).unwrap();
        let edges = Edges::of(&shape);
        [0, 1, 2, 3, 4].map(|row| (0..=4).map(|column| junction(edges.arms(row, column))).collect())
    }

    #[test]
    fn the_walls_of_a_jigsaw_follow_its_regions() {
        #[rustfmt::skip]
        let regions = vec![
            1, 1, 1, 2,
            3, 3, 1, 2,
            3, 4, 2, 2,
            3, 4, 4, 4,
        ];
        let drawn = junctions(Rules { regions: Some(regions), ..Rules::default() });
        assert_eq!(drawn, ["┏┯┯┳┓", "┣┿╅╂┨", "┠╆╋╃┨", "┠╂╄┿┫", "┗┻┷┷┛"]);
    }

    #[test]
    fn no_line_stands_inside_a_cage() {
        let cells = iproduct!(0..2, 0..2).map(|(row, column)| Cell::at(row, column)).collect();
        let drawn = junctions(Rules { cages: vec![Cage { sum: 10, cells }], ..Rules::default() });
        assert_eq!(drawn, ["┏━┳┯┓", "┃ ┠┼┨", "┣┯╋┿┫", "┠┼╂┼┨", "┗┷┻┷┛"]);
    }
}
