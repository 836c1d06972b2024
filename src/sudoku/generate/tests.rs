use rand::RngExt;

use super::cages::{killer, random_cages};
use super::kinds::random_solution;
use super::regions::is_rectangle;
use crate::job::{Progress, to_the_end};
use crate::sudoku::{Cell, Cells, Grid, Kind, Level, Puzzle, Rules, Shape, Variant, generate_kind};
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

#[test]
fn regions_are_in_one_piece_and_none_is_a_rectangle() {
    for (&side, seed) in itertools::iproduct!(Variant::Jigsaw.sides(), 0..20) {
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
