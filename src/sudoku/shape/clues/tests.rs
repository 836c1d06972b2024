//! Each rule against its plain definition, by trying every way to fill its cells.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::*;
use crate::sudoku::{Grid, Rules, Shape, Solutions, count_solutions, solve};

fn anti_knight(side: usize) -> Grid {
    let rules = Rules { other_clues: vec![Clue::AntiKnight(AntiKnight)], ..Rules::of_side(side) };
    Grid::empty(&Shape::new(rules).unwrap())
}

fn are_a_knights_move_apart(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) * a.column().abs_diff(b.column()) == 2
}

/// Every way to fill the cells with their possible digits.
fn fillings(cells: Cells, possible: &Possible) -> impl Iterator<Item = Vec<Candidate>> {
    let choices = |cell| possible[cell].into_iter().map(move |digit| Candidate::new(cell, digit));
    cells.into_iter().map(choices).multi_cartesian_product()
}

/// Checks that a clue excludes nothing that its definition allows, and that it tells every wrong filling.
fn assert_keeps_to(clue: &Clue, side: usize, possible: &Possible, is_kept: impl Fn(&[Candidate]) -> bool) {
    let hits = |exclusion: &Exclusion, filling: &[Candidate]| {
        filling.iter().any(|at| at.cell == exclusion.cell && exclusion.digits.contains(at.digit))
    };
    let (mut excluded, clashes) = (Vec::new(), clue.clashes(possible, side));
    let required = clue.narrow(possible, side, &mut excluded);
    for filling in fillings(clue.cells(side), possible) {
        let (mut placed, mut settled) = (PerCell::filled(None), possible.clone());
        filling.iter().for_each(|at| (placed[at.cell], settled[at.cell]) = (Some(at.digit), at.digit.into()));
        let repeats = iproduct!(&filling, &filling)
            .any(|(a, b)| a.digit == b.digit && clue.peers(a.cell, side).contains(b.cell));
        assert_eq!(is_kept(&filling), !repeats && !clue.is_broken(&placed));
        assert_eq!(is_kept(&filling), !repeats && clue.narrow(&settled, side, &mut Vec::new()).is_some());
        if is_kept(&filling) {
            assert!(required.unwrap().within(filling.iter().map(|at| at.digit).collect()));
            assert!(!excluded.iter().any(|exclusion| hits(exclusion, &filling)));
            assert!(!clashes.iter().any(|(at, exclusion)| filling.contains(at) && hits(exclusion, &filling)));
        }
    }
    for (at, Exclusion { cell, digits, .. }) in &clashes {
        for other in digits.into_iter().map(|digit| Candidate::new(*cell, digit)) {
            assert!(clashes.iter().any(|(from, back)| *from == other && hits(back, &[*at])));
        }
    }
}

/// Some digits for each of the cells of a 4×4 grid.
fn any_possible(side: usize, most: usize) -> impl Strategy<Value = Possible> {
    proptest::collection::vec(proptest::collection::vec(0..side, 1..=most), 16).prop_map(|digits| {
        let mut possible = PerCell::filled(Digits::NONE);
        for (cell, digits) in Cells::square(4).into_iter().zip(digits) {
            possible[cell] = digits.into_iter().map(Digit::nth).collect();
        }
        possible
    })
}

proptest! {
    #![proptest_config(crate::testing::cases(200))]

    #[test]
    fn a_cage_keeps_to_its_definition(possible in any_possible(6, 6), size in 1..=4usize, sum in 1..19usize) {
        let cage = Cage { sum, cells: Cells::square(4).into_iter().take(size).collect() };
        assert_keeps_to(&Clue::Cage(cage), 6, &possible, |filling| {
            let values = filling.iter().map(|at| usize::from(at.digit.get()));
            values.clone().all_unique() && values.sum::<usize>() == sum
        });
    }

    #[test]
    fn a_diagonal_keeps_to_its_definition(possible in any_possible(4, 4)) {
        let is_kept = |filling: &[Candidate]| filling.iter().map(|at| at.digit).all_unique();
        assert_keeps_to(&Clue::Diagonal(Diagonal::FromTopRight), 4, &possible, is_kept);
    }

    #[test]
    fn anti_knight_keeps_to_its_definition(possible in any_possible(4, 2)) {
        assert_keeps_to(&Clue::AntiKnight(AntiKnight), 4, &possible, |filling| {
            !iproduct!(filling, filling).any(|(a, b)| a.digit == b.digit && are_a_knights_move_apart(a.cell, b.cell))
        });
    }
}

#[test]
fn a_digit_leaves_the_cells_a_knights_move_away_at_every_size() {
    for side in [4, 6, 9, 16] {
        let (knight, plain) = (anti_knight(side), Shape::new(Rules::of_side(side)).unwrap());
        for (a, b) in iproduct!(plain.cells(), plain.cells()) {
            let expected = plain.peers(a).contains(b) || are_a_knights_move_apart(a, b);
            assert_eq!(knight.shape().peers(a).contains(b), expected, "{side}: {a} {b}");
        }
    }
}

#[test]
fn the_solver_and_the_checker_obey_anti_knight() {
    let (knight, plain) = (anti_knight(4), Shape::new(Rules::of_side(4)).unwrap());
    let rows = plain.digits().into_iter().permutations(4).collect_vec();
    let mut allowed = 0;
    for (a, b, c) in iproduct!(&rows, &rows, &rows) {
        let three_rows =
            Grid::filled_by(&plain, |cell| [a, b, c].get(cell.row()).map(|row| row[cell.column()]));
        let Solutions::One(full) = solve(&three_rows) else { continue };
        let repeats = |&cell: &Cell| {
            full.entries().any(|at| Some(at.digit) == full[cell] && are_a_knights_move_apart(cell, at.cell))
        };
        let faulty: Cells = plain.cells().into_iter().filter(repeats).collect();
        let checked = Grid::filled_by(knight.shape(), |cell| full[cell]);
        assert_eq!((checked.clashes(), checked.broken_clues().is_empty()), (faulty, faulty.is_empty()));
        allowed += u64::from(faulty.is_empty());
    }
    assert!((1..288).contains(&allowed));
    assert_eq!(count_solutions(&knight, 1000), allowed);
}
