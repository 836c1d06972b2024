//! How a chain's result follows from its claims: what each candidate that goes would clash with.

use itertools::Itertools;

use super::names::{all_of, one_of, stated};
use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::sudoku::cell;
use crate::sudoku::coach::{Claim, Reason, Step, Via, places};
use crate::sudoku::{Board, Candidate, Cells, Digits};

pub fn conclusion(voice: Voice, board: &Board, step: &Step) -> String {
    match &step.reason {
        Reason::Chain(claims) => {
            let [first, .., last] = &claims[..] else { return String::new() };
            let (ends, one, other) = ([first, last], as_true(voice, first), as_true(voice, last));
            let clashes = clashes(voice, ends, step.eliminated());
            format!("{} {clashes}", t!(voice, "chain-either-end", first = one, last = other))
        }
        Reason::Loop(claims) => of_loop(voice, board, claims, step.eliminated()),
        _ => {
            let each = |target: Candidate| {
                let (name, digit) = (cell(*voice, target.cell), voice.digit(target.digit));
                match step.placed() {
                    Some(_) => t!(voice, "chain-always", cell = name, digit = digit),
                    None => t!(voice, "chain-never", cell = name, digit = digit),
                }
            };
            step.targets().map(each).join(" ")
        }
    }
}

fn as_true(voice: Voice, claim: &Claim) -> String {
    stated(voice, &Claim { holds: true, ..claim.clone() })
}

/// Why the targets go, given that one of the two ends has its digit.
fn clashes(voice: Voice, [first, last]: [&Claim; 2], targets: &[Candidate]) -> String {
    if first.cells == last.cells && first.cells.len() == 1 && first.digit != last.digit {
        return t!(voice, "chain-no-other", cell = one_of(voice, first.cells));
    }
    if first.digit == last.digit {
        let cells: Cells = targets.iter().map(|target| target.cell).collect();
        let (count, digit) = (cells.len(), voice.digit(first.digit));
        return t!(voice, "chain-sees-both", count = count, cells = all_of(voice, cells), digit = digit);
    }
    let crossed = |target: &Candidate| {
        let is_in = |end: &Claim| end.cells.contains(target.cell) && end.digit != target.digit;
        let (own, seen) = if is_in(first) { (first, last) } else { (last, first) };
        t!(
            voice,
            "chain-crossed",
            cell = cell(*voice, target.cell),
            digit = voice.digit(target.digit),
            own = voice.digit(own.digit),
            seen = all_of(voice, seen.cells)
        )
    };
    targets.iter().map(crossed).join(" ")
}

/// Each target is explained once, by the first link or set that rules it out.
fn of_loop(voice: Voice, board: &Board, claims: &[Claim], targets: &[Candidate]) -> String {
    let mut sentences = vec![t!(voice, "chain-loop")];
    let mut unexplained = targets.to_vec();
    let clashes_with = |end: &Claim, at| Claim { holds: true, ..end.clone() }.rules_out(at, board.shape());
    for (first, last) in claims.iter().circular_tuple_windows().filter(|(first, _)| first.holds) {
        let clashes_with_both = |at: &mut Candidate| clashes_with(first, *at) && clashes_with(last, *at);
        let gone = unexplained.extract_if(.., clashes_with_both).collect_vec();
        if !gone.is_empty() {
            let (one, other) = (as_true(voice, first), as_true(voice, last));
            sentences.push(t!(voice, "chain-loop-pair", first = one, last = other));
            sentences.push(clashes(voice, [first, last], &gone));
        }
    }
    for claim in claims {
        let Some(Via::AlmostLocked(set)) = claim.via else { continue };
        let gone = unexplained.extract_if(.., |at| sees_all_places(board, *at, set)).collect_vec();
        if !gone.is_empty() {
            let digits = voice.list(gone.iter().map(|at| at.digit).collect::<Digits>());
            let cells = all_of(voice, gone.iter().map(|at| at.cell).collect());
            let set = all_of(voice, set);
            sentences.push(t!(voice, "chain-loop-set", set = set, digits = digits, cells = cells));
        }
    }
    sentences.join(" ")
}

/// Whether the set has places for the target's digit, and the target sees them all.
fn sees_all_places(board: &Board, target: Candidate, set: Cells) -> bool {
    let places = places(board, set, target.digit);
    !places.is_empty() && places.within(board.shape().peers(target.cell))
}
