//! The lines between the cells: a thick wall wherever two neighbours differ in region, and a thin line
//! elsewhere.

use super::layout::{LABELS, Layout};
use crate::sudoku::{Cell, Shape};
use crate::tui::draw::canvas::Canvas;

/// Where four lines meet. The index has a bit for each that is a wall: 8 up, 4 down, 2 left, 1 right.
const CROSSINGS: [char; 16] =
    ['┼', '┾', '┽', '┿', '╁', '╆', '╅', '╈', '╀', '╄', '╃', '╇', '╂', '╊', '╉', '╋'];

/// The symbol at the top left corner of a place. Row and column may each be one past the last.
fn junction(shape: &Shape, row: usize, column: usize) -> char {
    let side = shape.side();
    let up = row > 0 && shape.has_wall_left_of(row - 1, column);
    let down = row < side && shape.has_wall_left_of(row, column);
    let left = column > 0 && shape.has_wall_above(row, column - 1);
    let right = column < side && shape.has_wall_above(row, column);
    let pick = |is_wall: bool, wall: char, thin: char| if is_wall { wall } else { thin };
    match (row, column) {
        (0, 0) => '┏',
        (0, _) if column == side => '┓',
        (_, 0) if row == side => '┗',
        _ if row == side && column == side => '┛',
        (0, _) => pick(down, '┳', '┯'),
        (_, 0) => pick(right, '┣', '┠'),
        _ if row == side => pick(up, '┻', '┷'),
        _ if column == side => pick(left, '┫', '┨'),
        _ => {
            CROSSINGS
                [[up, down, left, right].into_iter().fold(0, |bits, is_wall| 2 * bits + usize::from(is_wall))]
        }
    }
}

impl Layout {
    pub fn draw_frame(&self, canvas: &mut Canvas) {
        self.draw_line_above(canvas, 0, self.frame.y);
        for row in 0..self.shape.side() {
            self.draw_lines_between_columns(canvas, row);
            if self.has_line_below(row) {
                self.draw_line_above(canvas, row + 1, self.cell(Cell::at(row, 0)).bottom());
            }
        }
        for (index, number) in self.shape.digits().into_iter().enumerate() {
            let (cell, label, style) = (self.cell(Cell::at(index, index)), number.symbol(), canvas.theme.dim);
            canvas.put(self.frame.x - LABELS, cell.y + (cell.height - 1) / 2, label, style);
            canvas.put(cell.x + cell.width / 2, self.frame.y, label, style);
        }
    }

    fn x_left_of(&self, column: usize) -> u16 {
        self.frame.x + column as u16 * (self.cell_width + 1)
    }

    fn draw_line_above(&self, canvas: &mut Canvas, row: usize, y: u16) {
        let (theme, shape) = (canvas.theme, &self.shape);
        for column in 0..=shape.side() {
            let symbol = junction(shape, row, column);
            let style = if symbol == CROSSINGS[0] { theme.border } else { theme.frame };
            canvas.put(self.x_left_of(column), y, symbol, style);
        }
        for column in 0..shape.side() {
            let (symbol, style) =
                if shape.has_wall_above(row, column) { ('━', theme.frame) } else { ('─', theme.border) };
            for x in self.x_left_of(column) + 1..self.x_left_of(column + 1) {
                canvas.put(x, y, symbol, style);
            }
        }
    }

    fn draw_lines_between_columns(&self, canvas: &mut Canvas, row: usize) {
        let (theme, first) = (canvas.theme, self.cell(Cell::at(row, 0)));
        // ASCII has one weight of line, so dashes stand for the thin one.
        let thin = if canvas.is_ascii() { '╎' } else { '│' };
        for column in 0..=self.shape.side() {
            let (symbol, style) = if self.shape.has_wall_left_of(row, column) {
                ('┃', theme.frame)
            } else {
                (thin, theme.border)
            };
            for y in first.y..first.bottom() {
                canvas.put(self.x_left_of(column), y, symbol, style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Rules;

    #[test]
    fn the_walls_of_a_jigsaw_follow_its_regions() {
        #[rustfmt::skip]
        let regions = vec![
            1, 1, 1, 2,
            3, 3, 1, 2,
            3, 4, 2, 2,
            3, 4, 4, 4,
        ];
        let shape = Shape::new(Rules { side: 4, regions: Some(regions), ..Rules::default() }).unwrap();
        let line = |row| (0..=4).map(|column| junction(&shape, row, column)).collect::<String>();
        assert_eq!([0, 1, 2, 3, 4].map(line), ["┏┯┯┳┓", "┣┿╅╂┨", "┠╆╋╃┨", "┠╂╄┿┫", "┗┻┷┷┛"]);
    }
}
