//! How a chain's result follows from its claims: what each candidate that goes would clash with.

use itertools::Itertools;

use super::names::{all_of, one_of, stated};
use crate::i18n::words::sudoku::cell;
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Claim, Reason, Step, Via};
use crate::sudoku::{Board, Candidate, Cells, Digits};

pub fn conclusion(lang: Lang, board: &Board, step: &Step) -> String {
    match &step.reason {
        Reason::Chain(claims) => {
            let [first, .., last] = &claims[..] else { return String::new() };
            let (ends, one, other) = ([first, last], as_true(lang, first), as_true(lang, last));
            let clashes = clashes(lang, ends, step.eliminated());
            format!("{} {clashes}", t!(lang, "chain-either-end", first = one, last = other))
        }
        Reason::Loop(claims) => of_loop(lang, board, claims, step.eliminated()),
        _ => {
            let each = |target: Candidate| {
                let (name, digit) = (cell(lang, target.cell), target.digit.to_string());
                match step.placed() {
                    Some(_) => t!(lang, "chain-always", cell = name, digit = digit),
                    None => t!(lang, "chain-never", cell = name, digit = digit),
                }
            };
            step.targets().map(each).join(" ")
        }
    }
}

fn as_true(lang: Lang, claim: &Claim) -> String {
    stated(lang, &Claim { holds: true, ..claim.clone() })
}

/// Why the targets go, given that one of the two ends has its digit.
fn clashes(lang: Lang, [first, last]: [&Claim; 2], targets: &[Candidate]) -> String {
    if first.cells == last.cells && first.cells.len() == 1 && first.digit != last.digit {
        return t!(lang, "chain-no-other", cell = one_of(lang, first.cells));
    }
    if first.digit == last.digit {
        let cells: Cells = targets.iter().map(|target| target.cell).collect();
        let (count, digit) = (cells.len(), first.digit.to_string());
        return t!(lang, "chain-sees-both", count = count, cells = all_of(lang, cells), digit = digit);
    }
    let crossed = |target: &Candidate| {
        let is_in = |end: &Claim| end.cells.contains(target.cell) && end.digit != target.digit;
        let (own, seen) = if is_in(first) { (first, last) } else { (last, first) };
        t!(
            lang,
            "chain-crossed",
            cell = cell(lang, target.cell),
            digit = target.digit.to_string(),
            own = own.digit.to_string(),
            seen = all_of(lang, seen.cells)
        )
    };
    targets.iter().map(crossed).join(" ")
}

fn of_loop(lang: Lang, board: &Board, claims: &[Claim], targets: &[Candidate]) -> String {
    let (mut sentences, mut left) = (vec![t!(lang, "chain-loop")], targets.to_vec());
    let clashes_with = |end: &Claim, at| Claim { holds: true, ..end.clone() }.rules_out(at, board.shape());
    for (first, last) in claims.iter().circular_tuple_windows().filter(|(first, _)| first.holds) {
        let gone =
            left.extract_if(.., |&mut at| clashes_with(first, at) && clashes_with(last, at)).collect_vec();
        if !gone.is_empty() {
            sentences.push(t!(
                lang,
                "chain-loop-pair",
                first = as_true(lang, first),
                last = as_true(lang, last)
            ));
            sentences.push(clashes(lang, [first, last], &gone));
        }
    }
    for claim in claims {
        let Some(Via::AlmostLocked(set)) = claim.via else { continue };
        let is_kept = |at: &mut Candidate| {
            let places: Cells =
                set.into_iter().filter(|&each| board.candidates(each).contains(at.digit)).collect();
            !places.is_empty() && places.within(board.shape().peers(at.cell))
        };
        let gone = left.extract_if(.., is_kept).collect_vec();
        if !gone.is_empty() {
            let digits = lang.list(gone.iter().map(|at| at.digit).collect::<Digits>());
            let cells = all_of(lang, gone.iter().map(|at| at.cell).collect());
            sentences.push(t!(
                lang,
                "chain-loop-set",
                set = all_of(lang, set),
                digits = digits,
                cells = cells
            ));
        }
    }
    sentences.join(" ")
}
