use itertools::Itertools;

use super::*;
use crate::figure::{Palette, Part, PixelArea, Placement, Raster};
use crate::job::to_the_end;
use crate::sudoku::display::{Link, Role};
use crate::sudoku::{Candidate, Digit, Edit, Kind, Level, Move, Variant, generate_kind};

/// One of each look, with every mark written in.
fn boards() -> Vec<Board> {
    use Variant::*;
    let board = |(variant, side)| {
        let kind = Kind { variant, side };
        let level = kind.nearest_level(Level::Easy);
        let mut board = Board::new(
            to_the_end(|progress| generate_kind(kind, level, &mut crate::seeded(3), progress)).givens,
        );
        board.play(&Move(vec![Edit::FillMarks]));
        board
    };
    [(Classic, 9), (Killer, 9), (Jigsaw, 7), (Diagonal, 6), (Classic, 16)].map(board).into()
}

fn style() -> GridStyle {
    GridStyle { has_headings: true, ..GridStyle::on_paper(Alphabet::default()) }
}

/// The symbols whose middles lie in a cell, in one of these inks, each with its middle in that cell.
fn symbols_in(figure: &Figure, cell: Cell, inks: &[Ink]) -> Vec<(char, Point)> {
    let symbol = |part: &Part| match part.form {
        Graphic::Symbol { centre, symbol, .. } if inks.contains(&part.ink) => {
            Some((symbol, centre - square(cell).top_left()))
        }
        _ => None,
    };
    let is_inside = |(_, at): &(char, Point)| (0.0..1.0).contains(&at.x) && (0.0..1.0).contains(&at.y);
    figure.parts.iter().filter_map(symbol).filter(is_inside).collect()
}

fn text_in(figure: &Figure, cell: Cell, inks: &[Ink]) -> String {
    symbols_in(figure, cell, inks).into_iter().map(|(symbol, _)| symbol).collect()
}

/// A step that gives a role to the first marks of the board, and links each to the next.
fn busy_step(board: &Board) -> Annotations {
    let first_mark = |cell| Some(Candidate::new(cell, board.marks(cell).first()?));
    let candidates = board.digits().blanks().filter_map(first_mark).step_by(3).take(8).collect_vec();
    let roles = [Role::Holds, Role::Fails, Role::Removed, Role::Struck].into_iter().cycle();
    let link = |(index, (&from, &to)): (usize, _)| Link { from, to, is_strong: index % 2 == 0 };
    Annotations {
        shows_candidates: true,
        lettered: candidates.iter().map(|candidate| candidate.cell.into()).collect(),
        links: candidates.iter().tuple_windows().enumerate().map(link).collect(),
        marks: candidates.iter().copied().zip(roles).collect(),
        cursor: Some(Cell::at(0, 0)),
        named_regions: vec![1],
        ..Annotations::default()
    }
}

#[test]
fn every_cell_shows_its_given_or_all_its_marks_and_each_digit_has_one_place() {
    for board in boards() {
        let figure = plain(&board, style());
        let mut places = std::collections::HashMap::new();
        for cell in board.shape().cells() {
            let given: String = board.digits()[cell].map(Digit::symbol).into_iter().collect();
            assert_eq!(text_in(&figure, cell, &[Ink::Given]), given);
            let marks: String =
                board.marks(cell).into_iter().map(Digit::symbol).filter(|_| given.is_empty()).collect();
            assert_eq!(text_in(&figure, cell, &[Ink::Mark]), marks);
            for (symbol, place) in symbols_in(&figure, cell, &[Ink::Mark]) {
                assert!((*places.entry(symbol).or_insert(place) - place).length() < 0.001);
            }
        }
    }
}

#[test]
fn each_cage_has_its_sum_in_its_first_cell() {
    let board = &boards()[1];
    let figure = plain(board, style());
    for cell in board.shape().cells() {
        let cage = board.shape().rules().cages.iter().find(|cage| cage.cells.first() == Some(cell));
        let sum = cage.map(|cage| cage.sum.to_string()).unwrap_or_default();
        assert_eq!(text_in(&figure, cell, &[Ink::ClueNumber]), sum);
    }
}

#[test]
fn no_two_symbols_overlap() {
    for board in boards() {
        let figure = figure(
            &Showing::new(&Annotations { named_regions: Vec::new(), ..busy_step(&board) }, &board, true),
            style(),
        );
        let half_size = |part: &Part| match part.form {
            // A digit is 0.6 as wide as high, and the widest letter 0.9.
            Graphic::Symbol { centre, height, symbol, .. } => {
                Some((centre, Point::new(if symbol.is_ascii_digit() { 0.3 } else { 0.45 }, 0.49) * height))
            }
            _ => None,
        };
        let symbols = figure.parts.iter().filter_map(half_size).collect_vec();
        for ((one, half), (other, other_half)) in symbols.iter().tuple_combinations() {
            let (apart, needed) = (*one - *other, *half + *other_half);
            assert!(apart.x.abs() >= needed.x || apart.y.abs() >= needed.y, "{one:?} and {other:?}");
        }
    }
}

#[test]
fn the_border_of_any_selection_is_closed() {
    let (board, mut dice) = (&boards()[0], crate::seeded(1));
    for _ in 0..50 {
        let selection =
            board.shape().cells().into_iter().filter(|_| rand::RngExt::random_bool(&mut dice, 0.5)).collect();
        let figure = figure(
            &Showing::new(&Annotations { selection, ..Annotations::default() }, board, false),
            style(),
        );
        let ends = figure.parts.iter().filter_map(|part| match part.form {
            Graphic::Rule { ends, .. } if part.ink == Ink::Accent => {
                Some(ends.map(|end| (end.x as i32, end.y as i32)))
            }
            _ => None,
        });
        let meetings = ends.flatten().counts();
        assert!(!meetings.is_empty() && meetings.values().all(|count| count % 2 == 0));
    }
}

#[test]
fn a_link_bends_round_a_candidate_of_the_step() {
    let board = Board::new(crate::sudoku::Grid::textbook_without(0..81));
    let [from, between, to] = [0, 2, 4].map(|column| Candidate::new(Cell::at(4, column), Digit::nth(4)));
    let annotations = Annotations {
        shows_candidates: true,
        marks: vec![(from, Role::Fails), (between, Role::Removed), (to, Role::Holds)],
        links: vec![Link { from, to, is_strong: true }],
        ..Annotations::default()
    };
    let figure = figure(&Showing::new(&annotations, &board, false), style());
    let line = figure.parts.iter().find_map(|part| match &part.form {
        Graphic::Stroke { points, .. } if part.ink == Ink::Good => Some(points),
        _ => None,
    });
    assert!(line.unwrap().iter().all(|&point| (point - square(between.cell).centre()).length() > 0.15));
}

/// A terminal is sent only the pieces that a changed part reaches, so a part must not touch any other.
#[test]
fn a_part_colours_no_pixel_outside_its_reach() {
    for board in boards() {
        let figure = figure(&Showing::new(&busy_step(&board), &board, true), style());
        let placement = Placement::fit(figure.bounds, 420, 418);
        let look = |part: &&Part| {
            (
                part.ink,
                std::mem::discriminant(&part.form),
                match part.form {
                    Graphic::Symbol { symbol, .. } => symbol,
                    _ => ' ',
                },
            )
        };
        for part in figure.parts.iter().unique_by(look) {
            let reach = placement.reach(&part.form);
            let around = PixelArea {
                left: reach.left - 5,
                top: reach.top - 5,
                right: reach.right + 5,
                bottom: reach.bottom + 5,
            };
            let alone = Figure { parts: vec![part.clone()], ..figure };
            let pixels = Raster::new(&alone, &Palette::PAPER, placement).draw(around);
            let places = itertools::iproduct!(around.top..around.bottom, around.left..around.right);
            for ((y, x), pixel) in places.zip(pixels.data().chunks(4)) {
                assert!(reach.contains((x, y)) || pixel == [255; 4], "{part:?} at {x}, {y}");
            }
        }
    }
}

#[test]
fn a_cell_that_hides_a_mark_says_so() {
    let board = &boards()[4];
    let filter = Some(crate::sudoku::Filter::Digits([0, 1].map(Digit::nth).into_iter().collect()));
    for annotations in
        [Annotations::default(), busy_step(board), Annotations { filter, ..Annotations::default() }]
    {
        let showing = Showing::new(&annotations, board, false);
        let figure = figure(&showing, GridStyle { has_mark_places: false, ..style() });
        let inks = [Ink::Mark, Ink::Same, Ink::OnHolds, Ink::OnFails, Ink::OnRemoved];
        for cell in board.digits().blanks() {
            let text = text_in(&figure, cell, &inks);
            assert!(
                text.contains('⋯') != (text.replace('⋯', "").len() == showing.marks(cell).len()),
                "{cell}: {text}"
            );
        }
    }
}

#[test]
fn a_filter_lights_the_same_cells_of_a_killer_with_marks_or_without() {
    let mut board = Board::new(boards()[1].digits().clone());
    let lit = |board: &Board| {
        let filters =
            board.shape().digits().into_iter().map(|digit| crate::sudoku::Filter::Digits(digit.into()));
        filters.map(|filter| board.lit_by(filter)).collect_vec()
    };
    let without_marks = lit(&board);
    board.play(&board.marks_filled());
    let with_nine: crate::sudoku::Cells =
        board.digits().blanks().filter(|&cell| board.marks(cell).contains(Digit::nth(8))).collect();
    assert_eq!(without_marks[8], with_nine);
    assert_eq!(without_marks, lit(&board));
}
