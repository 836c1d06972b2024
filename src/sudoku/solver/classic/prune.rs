//! Drops the branches of a long search that cannot lead to a solution.
//!
//! A sparse grid can hide a small contradiction, such as three digits that share two cells, while the
//! search guesses for hours in its open spaces. So a long search now and then looks harder at the
//! branches that it has yet to try.

use fearless_simd::Simd;

use super::boards::{Boards, Standstill};
use crate::sudoku::solver::matching::can_fill;
use crate::sudoku::{Candidate, Shape, Unit};

/// Drops the latest branches for as long as they are hopeless.
#[cold]
pub fn prune<S: Simd>(simd: S, untried: &mut Vec<Boards>) {
    while untried.pop_if(|boards| is_hopeless(simd, boards)).is_some() {}
}

/// Also removes each candidate that fails at once when tried.
fn is_hopeless<S: Simd>(simd: S, boards: &mut Boards) -> bool {
    let is_broken =
        |boards: &mut Boards| matches!(simd.vectorize(|| boards.narrow(simd)), Standstill::Broken);
    let shape = Shape::classic();
    loop {
        let is_unfillable = |boards: &Boards, unit: Unit| {
            !can_fill(shape.cells_of(unit).into_iter().map(|cell| boards.digits(cell)))
        };
        if is_broken(boards) || shape.units().any(|unit| is_unfillable(boards, unit)) {
            return true;
        }
        let open = shape.cells().into_iter().filter(|&cell| boards.digits(cell).len() > 1);
        let candidates =
            open.flat_map(|cell| boards.digits(cell).into_iter().map(move |d| Candidate::new(cell, d)));
        let fails = |&Candidate { cell, digit }: &Candidate| {
            let mut trial = *boards;
            (shape.digits() - digit).into_iter().for_each(|other| trial.forbid(cell, other));
            is_broken(&mut trial)
        };
        let failed: Vec<Candidate> = candidates.filter(fails).collect();
        if failed.is_empty() {
            return false;
        }
        failed.into_iter().for_each(|Candidate { cell, digit }| boards.forbid(cell, digit));
    }
}
