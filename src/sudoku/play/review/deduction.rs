//! What it took to see a move. The player's mind is not in the log, so this is the easiest way that the coach finds.

use strum::IntoEnumIterator;

use crate::job::Progress;
use crate::sudoku::coach::{Position, Step};
use crate::sudoku::{Rating, Technique};

/// Tried first, as a player would: several techniques that are rated below the naked single are harder to see.
const SINGLES: [Technique; 3] = [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle];

/// What a player takes in without marking it, before looking for anything harder.
const AT_A_GLANCE: [Technique; 2] = [Technique::Pointing, Technique::Claiming];

/// The easiest technique that gives a step that `is_wanted`, or that leaves it as a single. `None` if none up to
/// `ceiling` does, or once cancelled.
///
/// Only one technique is allowed, after those seen at a glance. Enough of them in a row lead to any digit of the
/// solution, and no guess would ever show.
pub fn technique_behind(
    position: &Position,
    is_wanted: impl Fn(&Step) -> bool,
    ceiling: Rating,
    progress: &Progress,
) -> Option<Technique> {
    let single =
        |position: &Position| SINGLES.into_iter().find(|&each| position.steps(each).iter().any(&is_wanted));
    if let Some(single) = single(position) {
        return Some(single);
    }
    let leads_there = |position: &Position, technique| {
        let steps = position.steps(technique);
        steps.iter().any(&is_wanted) || single(&after(position, &steps)).is_some()
    };
    let glanced = after(position, &AT_A_GLANCE.map(|technique| position.steps(technique)).concat());
    let others = Technique::iter().filter(|each| each.rating() <= ceiling && !SINGLES.contains(each));
    others.take_while(|_| progress.proceed().is_some()).find(|&technique| {
        leads_there(position, technique)
            || technique >= Technique::Claiming && leads_there(&glanced, technique)
    })
}

/// With the steps' eliminations made, and no digit placed.
fn after<'a>(position: &Position<'a>, steps: &[Step]) -> Position<'a> {
    let mut after = position.clone();
    steps.iter().flat_map(Step::eliminated).for_each(|&gone| after.remove(gone));
    after
}
