//! Why a printed sequence is not one of the enumeration's.

use super::step::{ListedStep, exact_result};
use super::{RESULT_LIMIT, tiles_of};
use crate::compte::rules::{Draw, Op};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Part of the line is a calculation, but no step.
    Unreadable,
    NoSuchTile {
        step: ListedStep,
        tile: f64,
        left: Vec<f64>,
    },
    Forbidden(Op),
    NotWhole(ListedStep),
    NotPositive(ListedStep),
    WrongResult {
        step: ListedStep,
        actual: f64,
    },
    TooLarge(ListedStep),
    DivisionByOne(ListedStep),
    AfterTarget(ListedStep),
    NoTarget,
    /// The sequence is right, but the enumeration finds it only `expected` times.
    Repeated {
        printed: usize,
        expected: usize,
    },
}

/// Plays the steps, and gives the first that breaks a rule, with its place among them.
pub fn first_fault(draw: &Draw, steps: &[ListedStep]) -> Option<(usize, Fault)> {
    let (mut tiles, target) = (tiles_of(draw), draw.target() as f64);
    for (place, &step) in steps.iter().enumerate() {
        if tiles.contains(&target) {
            return Some((place, Fault::AfterTarget(step)));
        }

        let left = tiles.clone();
        for tile in [step.a, step.b] {
            let Some(at) = tiles.iter().position(|&other| other == tile) else {
                return Some((place, Fault::NoSuchTile { step, tile, left }));
            };
            tiles.remove(at);
        }

        if let Some(fault) = fault_of(draw, step) {
            return Some((place, fault));
        }
        tiles.push(step.result);
    }
    (!tiles.contains(&target)).then_some((steps.len().saturating_sub(1), Fault::NoTarget))
}

fn fault_of(draw: &Draw, step: ListedStep) -> Option<Fault> {
    let actual = exact_result(step.a, step.op, step.b);
    if !draw.operations().allows(step.op) {
        Some(Fault::Forbidden(step.op))
    } else if actual.fract() != 0.0 {
        Some(Fault::NotWhole(step))
    } else if actual <= 0.0 {
        Some(Fault::NotPositive(step))
    } else if actual != step.result {
        Some(Fault::WrongResult { step, actual })
    } else if actual >= RESULT_LIMIT {
        Some(Fault::TooLarge(step))
    } else if step.op == Op::Divide && step.b == 1.0 {
        Some(Fault::DivisionByOne(step))
    } else {
        None
    }
}
