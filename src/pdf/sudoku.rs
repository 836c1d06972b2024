//! Sudoku grids on paper.

use itertools::Itertools;

use super::outlines;
use super::sheet::{Area, Booklet, Ink, Sheet};
use crate::config::Paper;
use crate::i18n::words::kinds::unusual_kind;
use crate::i18n::{Lang, t};
use crate::sudoku::{Cell, Grid, Puzzle, Shape, Solutions, complete};

/// The grids that a page can hold, and their columns and rows.
pub const PER_PAGE: [(usize, (usize, usize)); 4] = [(1, (1, 1)), (2, (1, 2)), (4, (2, 2)), (6, (2, 3))];
const SOLUTIONS: (usize, usize) = (3, 3);
const CAPTION: f32 = 28.0;
/// The cells of a clue's line are dark enough to survive a photocopier, and light enough to write on.
const LINE_GREY: f32 = 0.87;

pub struct Printing {
    pub paper: Paper,
    pub columns_and_rows: (usize, usize),
    pub with_solutions: bool,
    pub lang: Lang,
}

impl Printing {
    /// Each puzzle comes with the number to print above it.
    pub fn pdf(&self, puzzles: &[(usize, Puzzle)]) -> Vec<u8> {
        let (lang, layout, mut booklet) = (self.lang, self.columns_and_rows, Booklet::new(self.paper));
        for page in puzzles.chunks(layout.0 * layout.1) {
            let mut sheet = booklet.sheet();
            for (place, (number, puzzle)) in page.iter().enumerate() {
                let level = puzzle.level().map(|level| t!(lang, "level-{}", level));
                let details = [unusual_kind(lang, &puzzle.givens), level].into_iter().flatten();
                let name = [t!(lang, "paper-puzzle", number = number)].into_iter().chain(details).join(" · ");
                let remark = puzzle.title.as_deref().unwrap_or_default();
                let area = sheet.area.part(place, layout, 20.0);
                draw(&mut sheet, area, [&name, remark], puzzle, &puzzle.givens);
            }
        }
        for page in puzzles.chunks(SOLUTIONS.0 * SOLUTIONS.1).filter(|_| self.with_solutions) {
            let mut sheet = booklet.sheet();
            sheet.heading(sheet.area, 18.0, Ink::Bold, &t!(lang, "paper-solutions"));
            for (place, (number, puzzle)) in page.iter().enumerate() {
                let givens = &puzzle.givens;
                let (remark, digits) = match puzzle.solutions() {
                    Solutions::One(solution) => (String::new(), Some(solution)),
                    Solutions::Several => (t!(lang, "paper-one-of-several"), complete(givens, [])),
                    Solutions::None => (t!(lang, "paper-no-solution"), None),
                };
                let area = sheet.area.below(40.0).part(place, SOLUTIONS, 18.0);
                let name = t!(lang, "paper-puzzle", number = number);
                draw(&mut sheet, area, [&name, &remark], puzzle, digits.as_ref().unwrap_or(givens));
            }
        }
        booklet.finish(&t!(lang, "tab-sudoku"))
    }
}

fn draw(sheet: &mut Sheet, area: Area, [name, remark]: [&str; 2], puzzle: &Puzzle, digits: &Grid) {
    let side = area.width.min(area.height - CAPTION);
    let column = Area { x: area.x + (area.width - side) / 2.0, width: side, ..area };
    sheet.heading(column.below(if remark.is_empty() { 12.0 } else { 0.0 }), 11.0, Ink::Bold, name);
    sheet.heading(column.below(14.0), 8.0, Ink::Grey, remark);
    let square = Area { height: side, ..column.below(CAPTION) };
    let (givens, shape) = (&puzzle.givens, puzzle.givens.shape());
    for cell in shape.drawing().cells_on_lines() {
        sheet.fill(area_of(cell, shape, square), LINE_GREY);
    }
    for outline in &shape.drawing().outlines {
        outlines::draw(sheet, outline, |cell| area_of(cell, shape, square));
    }
    // A digit leaves room for an outline's number.
    let digit_size = if shape.drawing().has_outlines() { 0.5 } else { 0.6 };
    for cell in shape.cells() {
        let place = area_of(cell, shape, square);
        sheet.frame(place, 0.4, 0.5);
        if let Some(digit) = digits[cell] {
            let ink = if givens[cell].is_some() { Ink::Bold } else { Ink::Grey };
            sheet.digits(place, place.height * digit_size, ink, &puzzle.alphabet.symbol(digit).to_string());
        }
    }
    draw_walls(sheet, shape, square);
}

fn area_of(cell: Cell, shape: &Shape, square: Area) -> Area {
    square.part(shape.index_of(cell), (shape.side(), shape.side()), 0.0)
}

/// A thick line round the grid, and wherever two neighbours differ in region.
fn draw_walls(sheet: &mut Sheet, shape: &Shape, square: Area) {
    // Nothing but its walls shows a jigsaw's region.
    let thickness = (square.height / 220.0).max(1.1) * if shape.is_jigsaw() { 1.7 } else { 1.0 };
    sheet.frame(square, thickness, 0.0);
    for cell in shape.cells() {
        let place = area_of(cell, shape, square);
        if cell.row() > 0 && shape.has_wall_above(cell.row(), cell.column()) {
            sheet.line(Area { height: 0.0, ..place }, thickness);
        }
        if cell.column() > 0 && shape.has_wall_left_of(cell.row(), cell.column()) {
            sheet.line(Area { width: 0.0, ..place }, thickness);
        }
    }
}
