//! Chains in words, a statement at a time. Each says why it follows, so that it can be checked by itself.

use itertools::Itertools;

use super::conclusions::conclusion;
use super::names::{all_of, one_of, stated};
use super::passage::Passage;
use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::sudoku::{cell, unit};
use crate::sudoku::coach::{Claim, DeadEnd, Point, Reason, Statement, Step, Via};
use crate::sudoku::{Board, Candidate, Cells, Digits};

/// The whole proof.
pub fn passages<'a>(voice: Voice, board: &Board, step: &'a Step) -> Vec<Passage<'a>> {
    let passage = |each: Statement<'a>| Passage {
        claim: each.claim(),
        depth: each.depth,
        text: statement(voice, board, step, &each),
    };
    step.statements(board).into_iter().map(passage).collect()
}

pub fn statement(voice: Voice, board: &Board, step: &Step, statement: &Statement) -> String {
    match statement.point {
        Point::Cases => cases(voice, step),
        Point::Claim(claim) if claim.via.is_none() => supposition(voice, claim, statement.depth),
        Point::Claim(claim) if claim.holds => last_choice(voice, board, claim, statement),
        Point::Claim(claim) => exclusion(voice, claim, statement),
        Point::DeadEnd { at, supposed } => {
            let (cell, digit) = (one_of(voice, supposed.cells), voice.digit(supposed.digit));
            let refuted = t!(voice, "chain-refuted", cell = cell, digit = digit);
            format!("{} {refuted}", dead_end(voice, board, at, statement))
        }
        Point::Conclusion => conclusion(voice, board, step),
    }
}

/// A proof in a few sentences, for where there is no room for the whole.
pub fn outline(voice: Voice, board: &Board, step: &Step) -> String {
    match &step.reason {
        Reason::Forcing { .. } => format!("{} {}", cases(voice, step), conclusion(voice, board, step)),
        Reason::Contradiction(refutation) => {
            let supposed = stated(voice, &refutation.claims[0]);
            match refutation.dead_end {
                DeadEnd::NoDigit(empty) => {
                    t!(voice, "chain-outline-digit", supposed = supposed, cell = cell(*voice, empty))
                }
                DeadEnd::NoPlace(home, digit) => t!(
                    voice,
                    "chain-outline-place",
                    supposed = supposed,
                    digit = voice.digit(digit),
                    unit = unit(*voice, home)
                ),
            }
        }
        _ => conclusion(voice, board, step),
    }
}

fn cases(voice: Voice, step: &Step) -> String {
    let Reason::Forcing { source, branches } = &step.reason else { return String::new() };
    let choices = || branches.iter().filter_map(|branch| branch.first());
    let (cells, digits) =
        (choices().map(|each| each.cells).collect(), choices().map(|each| each.digit).collect());
    choices_in(voice, *source, cells, digits)
}

/// `r1c1 can only be 1 or 2.` or `In row 1, 2 fits only in r1c1 or r1c5.`
fn choices_in(voice: Voice, via: Via, cells: Cells, digits: Digits) -> String {
    let (cells, digits) = (one_of(voice, cells), voice.choices(digits));
    match via {
        Via::Unit(home) => {
            t!(voice, "chain-places", unit = unit(*voice, home), digit = digits, cells = cells)
        }
        _ => t!(voice, "chain-digits", cell = cells, digits = digits),
    }
}

fn supposition(voice: Voice, claim: &Claim, depth: usize) -> String {
    let (cells, digit) = (one_of(voice, claim.cells), voice.digit(claim.digit));
    match claim.holds {
        true if depth > 0 => t!(voice, "chain-suppose-too", cells = cells, digit = digit),
        true => t!(voice, "chain-suppose", cells = cells, digit = digit),
        false => t!(voice, "chain-suppose-not", count = claim.cells.len(), cells = cells, digit = digit),
    }
}

fn exclusion(voice: Voice, claim: &Claim, statement: &Statement) -> String {
    let (cells, digit) = (one_of(voice, claim.cells), voice.digit(claim.digit));
    let taken = statement.premises.first().map(|cause| one_of(voice, cause.cells)).unwrap_or_default();
    match claim.via {
        Some(Via::Lemma(_)) => t!(voice, "chain-lemma", cell = cells, digit = digit),
        Some(Via::Unit(home)) => {
            t!(
                voice,
                "chain-not-in-unit",
                cells = cells,
                digit = digit,
                unit = unit(*voice, home),
                taken = taken
            )
        }
        Some(Via::Cell) => t!(voice, "chain-not-in-cell", cell = cells, digit = digit),
        Some(Via::Sum) => {
            let other = voice.list(statement.premises.iter().map(|cause| cause.digit));
            t!(voice, "chain-not-in-sum", cell = cells, digit = digit, other = other)
        }
        Some(Via::Cage | Via::AlmostLocked(_)) | None => {
            t!(voice, "chain-not-seen", cells = cells, digit = digit, taken = taken)
        }
    }
}

fn last_choice(voice: Voice, board: &Board, claim: &Claim, statement: &Statement) -> String {
    let (cells, digit) = (one_of(voice, claim.cells), voice.digit(claim.digit));
    if let Some(Via::AlmostLocked(set)) = claim.via {
        let digits: Digits = set.into_iter().map(|each| board.candidates(each)).collect();
        let lost = voice.list(statement.premises.iter().map(|cause| cause.digit));
        let (set, digits) = (all_of(voice, set), voice.list(digits));
        return t!(
            voice,
            "chain-almost-locked",
            set = set,
            digits = digits,
            lost = lost,
            digit = digit,
            cells = cells
        );
    }
    let (via, fallen) =
        (claim.via.unwrap_or(Via::Cell), || statement.fallen.iter().map(|(choice, _)| choice));
    let all_cells = claim.cells | fallen().map(|choice| choice.cell).collect::<Cells>();
    let all_digits = fallen().map(|choice| choice.digit).collect::<Digits>() | claim.digit;
    let left = match via {
        Via::Unit(_) => t!(voice, "chain-left-place", cells = cells),
        _ => t!(voice, "chain-left-digit", digit = digit),
    };
    // In a plain chain, the statement before has just ruled the other choice out.
    let is_said = matches!(statement.premises[..], [cause] if !cause.holds && !matches!(cause.via, Some(Via::Lemma(_))))
        && statement.fallen.iter().all(|(_, cause)| !cause.holds);
    let causes = (!is_said && !statement.fallen.is_empty()).then(|| causes(voice, via, statement));
    [Some(choices_in(voice, via, all_cells, all_digits)), causes, Some(left)].into_iter().flatten().join(" ")
}

/// `r4c8=1 rules out 1 and r5c3=2 rules out 2.`
fn causes(voice: Voice, via: Via, statement: &Statement) -> String {
    let name = |choice: &Candidate| match via {
        Via::Unit(_) => cell(*voice, choice.cell),
        _ => voice.digit(choice.digit),
    };
    let mut causes: Vec<&Claim> = Vec::new();
    for (_, cause) in &statement.fallen {
        causes.extend((!causes.contains(cause)).then_some(*cause));
    }
    let clause = |cause: &Claim| {
        let choices = statement.fallen.iter().filter(|(_, by)| *by == cause).map(|(choice, _)| name(choice));
        let choices = voice.list(choices);
        let is_by_sum = |(choice, by): &(Candidate, &Claim)| {
            *by == cause && choice.digit != cause.digit && !cause.cells.contains(choice.cell)
        };
        let is_in_own_cell =
            |(choice, by): &(Candidate, &Claim)| *by == cause && cause.cells.contains(choice.cell);
        if statement.fallen.iter().any(is_by_sum) {
            t!(voice, "chain-rules-out-by-sum", cause = stated(voice, cause), choices = choices)
        } else if cause.holds && via != Via::Cell && statement.fallen.iter().any(is_in_own_cell) {
            t!(voice, "chain-taken", cell = one_of(voice, cause.cells), digit = voice.digit(cause.digit))
        } else if cause.holds {
            t!(voice, "chain-rules-out", cause = stated(voice, cause), choices = choices)
        } else {
            t!(voice, "chain-refuted-above", choices = choices)
        }
    };
    t!(voice, "chain-causes", causes = causes.into_iter().map(clause).join(&t!(voice, "chain-separator")))
}

fn dead_end(voice: Voice, board: &Board, at: DeadEnd, statement: &Statement) -> String {
    // Two digits that were placed and clash are easier to see than a list of choices that have all gone.
    let placed = || statement.premises.iter().filter(|claim| claim.holds);
    let entry = |claim: &Claim| Some(Candidate::new(claim.cells.single()?, claim.digit));
    let clash = placed().tuple_combinations().find_map(|(first, second)| {
        Some((entry(first)?, entry(second)?)).filter(|&(_, second)| first.rules_out(second, board.shape()))
    });
    if let Some((first, second)) = clash {
        return if first.cell == second.cell {
            let (name, first, second) =
                (cell(*voice, first.cell), voice.digit(first.digit), voice.digit(second.digit));
            t!(voice, "chain-two-digits", cell = name, first = first, second = second)
        } else {
            let cells = all_of(voice, Cells::from(first.cell) | second.cell);
            t!(voice, "chain-two-places", cells = cells, digit = voice.digit(first.digit))
        };
    }
    let fallen = || statement.fallen.iter().map(|(choice, _)| choice);
    let (via, nothing) = match at {
        DeadEnd::NoDigit(_) => (Via::Cell, t!(voice, "chain-no-digit")),
        DeadEnd::NoPlace(home, _) => (Via::Unit(home), t!(voice, "chain-no-place")),
    };
    let (cells, digits) =
        (fallen().map(|each| each.cell).collect(), fallen().map(|each| each.digit).collect());
    [choices_in(voice, via, cells, digits), causes(voice, via, statement), nothing].join(" ")
}
