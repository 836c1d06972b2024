//! The lines between the cells, with the sums of the cages and the numbers of the rows and columns.

use itertools::iproduct;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::layout::Layout;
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
    /// They share a cage.
    Open,
    Plain,
    Cage,
    /// Their regions differ.
    Wall,
    /// Their regions differ, but a cage runs through.
    WallInCage,
}

impl Edge {
    fn weight(self) -> usize {
        match self {
            Self::Open => 0,
            Self::Plain | Self::Cage => 1,
            Self::Wall | Self::WallInCage => 2,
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
            Self::Cage => ('─', thin, theme.frame),
            Self::Wall => ('━', '┃', theme.frame),
            Self::WallInCage => ('╍', '┇', theme.border),
        }
    }
}

struct Edges<'a> {
    shape: &'a Shape,
    cages: PerCell<Option<usize>>,
}

impl<'a> Edges<'a> {
    fn of(shape: &'a Shape) -> Self {
        let mut cages = PerCell::filled(None);
        for (index, cage) in shape.cages().iter().enumerate() {
            cage.cells.into_iter().for_each(|cell| cages[cell] = Some(index));
        }
        Self { shape, cages }
    }

    fn between(&self, one: Cell, other: Cell) -> Edge {
        let is_wall = self.shape.region(one) != self.shape.region(other);
        match (self.cages[one], self.cages[other]) {
            (Some(a), Some(b)) if a == b && is_wall => Edge::WallInCage,
            (Some(a), Some(b)) if a == b => Edge::Open,
            _ if is_wall => Edge::Wall,
            (None, None) => Edge::Plain,
            _ => Edge::Cage,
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

impl Layout {
    pub fn draw_frame(&self, canvas: &mut Canvas) {
        let (edges, side) = (Edges::of(&self.shape), self.shape.side());
        for (row, column) in iproduct!(0..=side, 0..=side) {
            self.draw_edges(canvas, &edges, row, column);
        }
        self.draw_headings(canvas, |number| number.to_string(), canvas.theme.dim);
    }

    /// Draws what lies above a place and left of it.
    fn draw_edges(&self, canvas: &mut Canvas, edges: &Edges, row: usize, column: usize) {
        let Position { x, y } = self.start(row, column);
        let arms @ [_, left, _, above] = edges.arms(row, column);
        let (has_line_above, has_line_left) = (self.has_line_above(row), self.has_line_left_of(column));
        // An edge that has no line of its own, as in a large jigsaw on a small screen, is drawn in the cells.
        if has_line_above && above != Edge::Open {
            let (symbol, _, style) = above.look(canvas);
            (x..x + self.cell_width).for_each(|x| canvas.put(x, y - 1, symbol, style));
        } else if matches!(above, Edge::Wall | Edge::Cage) {
            canvas.paint(Rect::new(x, y - 1, self.cell_width, 1), Style::new().underlined());
        }
        if has_line_left && left != Edge::Open {
            let (_, symbol, style) = left.look(canvas);
            (y..y + self.cell_height).for_each(|y| canvas.put(x - 1, y, symbol, style));
        } else if matches!(left, Edge::Wall | Edge::Cage) {
            canvas.put(x, y, '▏', Style::new());
        }
        if has_line_above && has_line_left {
            let is_strong = arms.iter().any(|arm| matches!(arm, Edge::Wall | Edge::Cage));
            let style = if is_strong { canvas.theme.frame } else { canvas.theme.border };
            canvas.put(x - 1, y - 1, junction(arms), style);
        }
    }

    /// Writes a name beside each row and over each column.
    pub(super) fn draw_headings(&self, canvas: &mut Canvas, name: impl Fn(Digit) -> String, style: Style) {
        let widest = width(&self.shape.side().to_string());
        for number in self.shape.digits() {
            let Position { x, y } = self.middle(Cell::at(number.index(), number.index()));
            let (name, beside) = (name(number), Rect::new(self.frame.x - 1 - widest, y, widest, 1));
            let over = Rect::new(x, self.heading, width(&number.to_string()), 1);
            canvas.clear(beside);
            canvas.right(beside, &name, style);
            canvas.clear(over);
            canvas.text(over, &name, style);
        }
    }

    /// A cage's sum stands on the line above its first cell.
    pub(super) fn draw_sums(&self, canvas: &mut Canvas) {
        for cage in self.shape.cages() {
            if let Some(first) = cage.cells.first().filter(|first| self.has_line_above(first.row())) {
                let area = self.cell(first);
                let line = row(Rect { y: area.y - 1, ..area }, 0);
                canvas.text(line, &cage.sum.to_string(), canvas.theme.sum.not_dim());
            }
        }
    }

    /// The cells that have a sum on the line below them.
    pub(super) fn cells_over_sums(&self) -> Cells {
        let firsts = self.shape.cages().iter().filter_map(|cage| cage.cells.first());
        firsts.filter_map(|first| Some(Cell::at(first.row().checked_sub(1)?, first.column()))).collect()
    }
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
