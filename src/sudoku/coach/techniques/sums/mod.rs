//! The techniques of a killer: those of one cage, and those of the rule of 45.

pub mod cages;
pub mod totals;
pub mod ways;
pub mod zones;

use crate::sudoku::coach::{Argument, Findings, Position, Reason, Step};

/// What the argument of a step on a sum gives in a position with the same digits and other candidates.
pub fn again(step: &Step, position: &Position) -> Option<Step> {
    let Reason::Sum { total, argument } = &step.reason else { return None };
    let surcharge = step.rating.0 - step.technique.rating().0;
    let steps = Findings::gather(step.technique, &mut |findings| match *argument {
        Argument::LastCell => totals::last_cell(position, total, surcharge, findings),
        Argument::Combinations(_) => totals::keep_combinations(position, total, surcharge, findings),
        Argument::EveryWay => zones::try_every_way(position, total, surcharge, findings),
        Argument::Required { .. } => totals::required_digits(position, total, surcharge, findings),
        Argument::Claimed { unit, digit, .. } => cages::claim(position, total, unit, digit, findings),
        Argument::Clash { .. } => cages::clash_of(position, total, findings),
    });
    steps.into_iter().find(|found| match *argument {
        Argument::Required { digit, .. } => found.target_digits() == digit.into(),
        _ => true,
    })
}
