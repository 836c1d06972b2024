use itertools::{Itertools, iproduct};
use rand::RngExt;
use strum::IntoEnumIterator;

use super::cages::{killer, random_cages};
use super::clued::attempt_for;
use super::designs::{Design, with_clues};
use super::kinds::random_solution;
use super::lines::random_lines;
use super::regions::is_rectangle;
use crate::job::{Progress, to_the_end};
use crate::sudoku::solver::naive;
use crate::sudoku::{
    Cell, Cells, Clue, Grid, Kind, Level, Puzzle, Rules, Shape, Technique, Variant, generate_kind,
};
use crate::{Dice, seeded};

/// A full grid under any mix of rules: boxes or regions, diagonals or none, and all, some or none of its cells in cages.
pub fn any_full_grid(side: usize, dice: &mut Dice) -> Grid {
    loop {
        let variant = [Variant::Classic, Variant::Diagonal, Variant::Jigsaw][dice.random_range(0..3)];
        let Some(full) = random_solution(Kind { variant, side }, dice) else { continue };
        let (mut cages, share) = (random_cages(&full, dice), [0.0, 0.7, 1.0][dice.random_range(0..3)]);
        cages.retain(|_| dice.random_bool(share));
        let rules = killer(&full, &cages).shape().rules().clone();
        let under = |rules| Grid::filled_by(&Shape::new(rules).unwrap(), |cell| full[cell]);
        let with_diagonals = under(Rules { diagonals: true, ..rules.clone() });
        return if with_diagonals.is_solved() { with_diagonals } else { under(rules) };
    }
}

#[test]
fn a_new_puzzle_has_its_kind_its_level_and_one_solution() {
    for kind in Kind::offered() {
        // The hardest levels of every size would take minutes without optimisation.
        for level in kind.levels().into_iter().filter(|&level| level <= Level::Medium || kind.side == 8) {
            let puzzle = to_the_end(|progress| generate_kind(kind, level, &mut seeded(1), progress));
            let shape = puzzle.givens.shape();
            assert_eq!(puzzle, Puzzle::new(puzzle.givens.clone(), None));
            assert_eq!((shape.kind(), puzzle.level()), (kind, Some(level)));
            if kind.variant == Variant::Killer {
                assert_eq!(puzzle.givens.filled() == 0, level > Level::Easy);
                assert_eq!(shape.cages().iter().map(|cage| cage.cells).collect::<Cells>(), shape.cells());
                assert!(shape.cages().iter().all(|cage| cage.cells.len() > 1 && is_in_one_piece(cage.cells)));
            }
        }
    }
}

/// The naive solver knows nothing of a clue but whether the digits placed so far break it.
#[test]
fn a_puzzle_with_clues_has_one_solution_with_them_and_several_without() {
    let solutions = |givens: &Grid| naive::search(givens, [], 2).0;
    for kind in Kind::offered() {
        let Some(design) = Design::of(kind.variant) else { continue };
        // It would take minutes over a large grid with few givens.
        for level in kind.levels().into_iter().filter(|&level| kind.side <= 6 || level <= Level::Easy) {
            let givens = to_the_end(|progress| generate_kind(kind, level, &mut seeded(2), progress)).givens;
            assert_eq!(solutions(&givens), 1, "{givens:?}");
            assert_eq!(solutions(&with_clues(&givens, Vec::new())), 2, "{givens:?}");

            if design.has_chosen_clues() && level > Level::Easy {
                let clues = givens.shape().clues();
                for others in clues.iter().cloned().combinations(clues.len() - 1) {
                    assert_eq!(solutions(&with_clues(&givens, others)), 2, "{givens:?}");
                }
            }
        }
    }
}

#[test]
fn the_puzzles_for_a_technique_of_the_clues_come_in_each_of_its_designs() {
    for technique in Technique::iter() {
        assert_eq!(technique.is_of_clues(), !Design::showing(technique).is_empty(), "{technique:?}");
        for &design in Design::showing(technique) {
            let dice = &mut seeded(1);
            let tries = technique.levels().into_iter().cycle().take(300);
            let mut puzzles = tries.filter_map(|level| attempt_for(technique, design, level, dice));
            assert!(
                puzzles.any(|puzzle| puzzle.needs(technique, &Progress::default())),
                "{technique:?} {design:?}"
            );
        }
    }
}

#[test]
fn lines_share_no_cell_never_cross_and_bend_once_at_most() {
    let step = |(from, to): (&Cell, &Cell)| {
        (to.row() as isize - from.row() as isize, to.column() as isize - from.column() as isize)
    };
    // Two steps cross if they have the same middle.
    let middle = |(from, to): (&Cell, &Cell)| (from.row() + to.row(), from.column() + to.column());

    for (side, seed) in iproduct!([6, 8, 9], 0..50) {
        let lines = random_lines(side, 3..=5, side * side / 2, &|_| true, &mut seeded(seed));
        assert!(lines.iter().flatten().all_unique(), "{lines:?}");
        assert!(
            lines.iter().flat_map(|line| line.iter().tuple_windows().map(middle)).all_unique(),
            "{lines:?}"
        );
        for line in &lines {
            let headings = line.iter().tuple_windows().map(step).dedup().collect_vec();
            assert!(headings.iter().all(|(down, right)| down.abs().max(right.abs()) == 1), "{line:?}");
            match headings[..] {
                [_] => {}
                [before, after] => assert!(before.0 * after.0 + before.1 * after.1 >= 0, "{line:?}"),
                _ => panic!("{line:?} has several bends"),
            }
        }
    }
}

#[test]
fn a_kropki_has_a_dot_wherever_its_digits_allow_one() {
    let full = Design::Kropki.random_solution(9, &mut seeded(1)).unwrap();
    let clues = full.shape().clues();
    assert!(matches!(clues, [.., Clue::NonConsecutive(_), Clue::AllRatios(_)]));

    for [one, other] in Vec::from(full.shape().cells()).into_iter().array_combinations() {
        let [a, b] = [one, other].map(|cell| full[cell].unwrap().value());
        let are_neighbours = one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1;
        let takes_a_dot = are_neighbours && (a.abs_diff(b) == 1 || a == 2 * b || b == 2 * a);
        let dots = clues.iter().filter(|clue| clue.path().contains(&one) && clue.path().contains(&other));
        assert_eq!(dots.count(), usize::from(takes_a_dot), "{one} {other}");
    }
}

#[test]
fn a_list_of_clues_names_its_variant() {
    let variant = |fields: &str| Kind::of(&serde_json::from_str(&format!("{{{fields}}}")).unwrap()).variant;
    let listing = |clues: &[&str]| format!(r#""clues": [{}]"#, clues.join(","));
    let thermometer = r#"{"rule": "thermometer", "cells": [[1, 1], [1, 2]]}"#;
    let dot = |value| format!(r#"{{"rule": "difference", "cells": [[2, 1], [2, 2]], "value": {value}}}"#);
    let window = |(top, left): (usize, usize)| {
        let cells = iproduct!(top..top + 3, left..left + 3).map(|(row, column)| [row, column]).collect_vec();
        format!(r#"{{"rule": "different", "cells": {cells:?}}}"#)
    };
    let [first, second, third, fourth] = [(6, 6), (2, 2), (2, 6), (6, 2)].map(window);

    for (clues, expected) in [
        (&[thermometer][..], Variant::Thermometer),
        (&[&dot(1)], Variant::Kropki),
        (&[&first, &second, &third, &fourth], Variant::Windoku),
        (&[&first, &second, &third], Variant::WithClues),
        (&[&first, &second, &third, &third], Variant::WithClues),
        (&[&dot(3)], Variant::WithClues),
        (&[r#"{"rule": "non-consecutive"}"#], Variant::WithClues),
        (&[thermometer, &dot(1)], Variant::WithClues),
    ] {
        assert_eq!(variant(&listing(clues)), expected, "{clues:?}");
    }
    assert_eq!(variant(&format!(r#""diagonals": true, {}"#, listing(&[thermometer]))), Variant::WithClues);
}

#[test]
fn a_variant_is_stored_under_its_name_on_the_command_line() {
    for variant in Variant::iter() {
        assert_eq!(serde_json::to_value(variant).unwrap(), <&str>::from(variant));
    }
}

#[test]
fn regions_are_in_one_piece_and_none_is_a_rectangle() {
    for (&side, seed) in iproduct!(Variant::Jigsaw.sides(), 0..20) {
        let Some(full) = random_solution(Kind { variant: Variant::Jigsaw, side }, &mut seeded(seed)) else {
            continue;
        };
        for region in full.shape().boxes().map(|region| full.shape().cells_of(region)) {
            assert!(is_in_one_piece(region) && !is_rectangle(region), "{region:?}");
        }
    }
}

#[test]
fn a_level_that_a_kind_lacks_and_a_cancelled_deal_give_no_puzzle() {
    let (tiny, progress) = (Kind { variant: Variant::Classic, side: 4 }, Progress::default());
    assert_eq!(tiny.nearest_level(Level::Hard), Level::Easy);
    assert_eq!(generate_kind(tiny, Level::Hard, &mut seeded(1), &progress), None);
    progress.cancel();
    assert_eq!(generate_kind(tiny, Level::Easy, &mut seeded(1), &progress), None);
}

/// Walks from cell to cell, where `Cells::is_connected` shifts bits.
fn is_in_one_piece(cells: Cells) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut piece: Cells = cells.first().into_iter().collect();
    while let Some(next) =
        (cells - piece).into_iter().find(|&cell| piece.into_iter().any(|known| touch(cell, known)))
    {
        piece = piece | next;
    }
    piece == cells
}
