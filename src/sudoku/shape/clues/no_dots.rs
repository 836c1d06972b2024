//! The rules for neighbours that have no sign between them.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Clue, Rule};
use crate::sudoku::shape::conditions::{Condition, Relation};
use crate::sudoku::shape::{Cells, Shape};

/// The relation holds for each two neighbours, but for those that have such a sign between them.
fn between_neighbours(relation: Relation, is_sign: fn(&Clue) -> bool, shape: &Shape) -> Vec<Condition> {
    let signs = shape.clues().iter().filter(|clue| is_sign(clue));
    let signed: FxHashSet<Cells> = signs.map(|sign| sign.cells(shape.side())).collect();

    let mut conditions = Vec::new();
    for cell in shape.cells() {
        for next in [(0, 1), (1, 0)].into_iter().filter_map(|step| cell.shifted(step, shape.side())) {
            if !signed.contains(&(Cells::from(cell) | next)) {
                conditions.push(Condition::pair([cell, next], relation, shape));
            }
        }
    }
    conditions
}

fn is_dot(clue: &Clue) -> bool {
    matches!(clue, Clue::Difference(_) | Clue::Ratio(_))
}

/// Neighbours with no dot of either colour never differ by 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NonConsecutive;

impl Rule for NonConsecutive {
    fn is_general(&self) -> bool {
        true
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        between_neighbours(Relation::NotConsecutive, is_dot, shape)
    }
}

/// Of neighbours with no dot of either colour, one is never the double of the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AllRatios;

impl Rule for AllRatios {
    fn is_general(&self) -> bool {
        true
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        between_neighbours(Relation::NotDouble, is_dot, shape)
    }
}

/// Neighbours with no X or V never add up to 5 or 10.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AllXv;

impl Rule for AllXv {
    fn is_general(&self) -> bool {
        true
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        between_neighbours(Relation::NotFiveOrTen, |clue| matches!(clue, Clue::Xv(_)), shape)
    }
}
