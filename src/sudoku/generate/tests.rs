use rand::RngExt;

use super::cages::{killer, random_cages};
use super::kinds::random_solution;
use crate::Dice;
use crate::sudoku::{Grid, Kind, Rules, Shape, Variant};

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
