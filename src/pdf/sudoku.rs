//! Sudoku grids on paper.

use itertools::Itertools;

use super::figure;
use super::rules::PrintedRules;
use super::sheet::{Booklet, Lettering, Sheet};
use crate::config::Paper;
use crate::figure::sudoku::{GridStyle, plain};
use crate::figure::{Area, Figure, Point};
use crate::i18n::words::kinds::unusual_kind;
use crate::i18n::{Lang, t};
use crate::sudoku::{Board, Edit, Move, Puzzle, Solutions, complete};

/// The grids that a page can hold, and their columns and rows.
pub const PER_PAGE: [(usize, (usize, usize)); 4] = [(1, (1, 1)), (2, (1, 2)), (4, (2, 2)), (6, (2, 3))];
/// The same for solutions, which are as large as their number allows.
const SOLUTIONS_PER_PAGE: [(usize, usize); 5] = [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3)];
const CAPTION: f32 = 28.0;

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
            let (whole, mut exhibits) = (sheet.area, Vec::new());
            let place = |index| whole.part(index, layout, 20.0);
            for (number, puzzle) in page {
                let level = puzzle.level().map(|level| t!(lang, "level-{}", level));
                let details = [unusual_kind(lang, &puzzle.givens), level].into_iter().flatten();
                let name = [t!(lang, "paper-puzzle", number = number)].into_iter().chain(details).join(" · ");
                let setter =
                    puzzle.setter.as_deref().map(|setter| t!(lang, "opening-setter", setter = setter));
                let remark = puzzle.title.iter().chain(&setter).join(" · ");
                let rules = PrintedRules::new(puzzle.givens.shape(), width_of_rules(place(0)), lang);
                let grid = plain(&Board::new(puzzle.givens.clone()), GridStyle::on_paper(puzzle.alphabet));
                exhibits.push(Exhibit { name, remark, grid, side: puzzle.givens.shape().side(), rules });
            }
            draw(&mut sheet, &exhibits, place);
        }
        // Nine large grids on a page would be too small to read.
        let has_large = puzzles.iter().any(|(_, puzzle)| puzzle.givens.shape().side() > 9);
        let wanted = puzzles.len().min(if has_large { 4 } else { 9 });
        let layout =
            SOLUTIONS_PER_PAGE.into_iter().find(|(columns, rows)| columns * rows >= wanted).unwrap_or(layout);
        for page in puzzles.chunks(layout.0 * layout.1).filter(|_| self.with_solutions) {
            let mut sheet = booklet.sheet();
            sheet.heading(sheet.area, 18.0, Lettering::Bold, &t!(lang, "paper-solutions"));
            let (whole, mut exhibits) = (sheet.area.below(40.0), Vec::new());
            for (number, puzzle) in page {
                let givens = &puzzle.givens;
                let (remark, digits) = match puzzle.solutions() {
                    Solutions::One(solution) => (String::new(), Some(solution)),
                    Solutions::Several => (t!(lang, "paper-one-of-several"), complete(givens, [])),
                    Solutions::None => (t!(lang, "paper-no-solution"), None),
                };
                let name = t!(lang, "paper-puzzle", number = number);
                let mut board = Board::new(givens.clone());
                let found = digits
                    .iter()
                    .flat_map(|digits| digits.entries())
                    .filter(|entry| givens[entry.cell].is_none());
                board.play(&Move(found.map(Edit::PlaceOnly).collect()));
                let grid = plain(&board, GridStyle::on_paper(puzzle.alphabet));
                exhibits.push(Exhibit { name, remark, grid, side: givens.shape().side(), rules: None });
            }
            draw(&mut sheet, &exhibits, |index| whole.part(index, layout, 18.0));
        }
        booklet.finish(&t!(lang, "tab-sudoku"))
    }
}

/// In units of the font's size. A small grid has smaller type, but not in proportion.
fn width_of_rules(area: Area) -> f32 {
    let side = area.width.min(area.height - CAPTION);
    side / (side / 30.0).clamp(8.5, 10.5)
}

/// What is printed of one puzzle, from top to bottom.
struct Exhibit {
    name: String,
    remark: String,
    grid: Figure,
    side: usize,
    rules: Option<PrintedRules>,
}

impl Exhibit {
    /// The room that the figure takes with its numbers outside, if the grid itself is a square of side 1.
    fn corners(&self) -> [Point; 2] {
        let bounds = self.grid.bounds;
        [bounds.top_left(), bounds.bottom_right()].map(|corner| corner * (1.0 / self.side as f32))
    }
}

/// The caption, the grid and its rules make one column, as wide as the height of its place allows. Each leaves the
/// room that any other needs, so that all the grids of a page are of one size and in line.
fn draw(sheet: &mut Sheet, exhibits: &[Exhibit], place: impl Fn(usize) -> Area) {
    let room = Area::round(&exhibits.iter().flat_map(Exhibit::corners).collect_vec());
    let rules_height =
        exhibits.iter().flat_map(|each| &each.rules).map(PrintedRules::height).fold(0.0, f32::max);
    let height = room.height / room.width + rules_height;
    let has_remarks = exhibits.iter().any(|each| !each.remark.is_empty());

    for (index, exhibit) in exhibits.iter().enumerate() {
        let area = place(index);
        let width = area.width.min((area.height - CAPTION) / height);
        let column = Area { x: area.x + (area.width - width) / 2.0, width, ..area };
        sheet.heading(
            column.below(if has_remarks { 0.0 } else { 14.0 }),
            11.0,
            Lettering::Bold,
            &exhibit.name,
        );
        sheet.heading(column.below(14.0), 9.0, Lettering::Grey, &exhibit.remark);

        let (start, scale) = (column.below(CAPTION).top_left(), width / room.width);
        let corners = exhibit.corners().map(|corner| start + (corner - room.top_left()) * scale);
        figure::draw(sheet, &exhibit.grid, Area::round(&corners));
        if let Some(rules) = &exhibit.rules {
            rules.draw(sheet, column.below(CAPTION + room.height * scale));
        }
    }
}
