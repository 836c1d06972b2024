//! Chains in words, a statement at a time. Each says why it follows, so that it can be checked by itself.

use itertools::Itertools;

use super::clues;
use super::passage::Passage;
use super::voice::Voice;
use crate::i18n::t;
use crate::sudoku::coach::{Assertion, Claim, DeadEnd, Fallen, Reason, Statement, Step, Via, places};
use crate::sudoku::{Board, Candidate, Cells, Digits};
use crate::text::Joined;

/// The whole proof.
pub fn passages<'a>(voice: Voice, board: &Board, step: &'a Step) -> Vec<Passage<'a>> {
    let passage = |each: Statement<'a>| Passage {
        claim: each.claim(),
        depth: each.depth,
        text: statement(voice, board, step, &each),
    };
    Statement::all_of(step, board).into_iter().map(passage).collect()
}

pub fn statement(voice: Voice, board: &Board, step: &Step, statement: &Statement) -> String {
    match statement.point {
        Assertion::Cases => cases(voice, step),
        Assertion::Claim(claim) if claim.via.is_none() => supposition(voice, claim, statement.depth),
        Assertion::Claim(claim) if claim.holds => last_choice(voice, board, claim, statement),
        Assertion::Claim(claim) => exclusion(voice, board, claim, statement),
        Assertion::DeadEnd { at, supposed } => {
            let (cell, digit) = (voice.one_of(supposed.cells), voice.digit(supposed.digit));
            let refuted = t!(voice, "chain-refuted", cell = cell, digit = digit);
            format!("{} {refuted}", dead_end(voice, board, at, statement))
        }
        Assertion::Conclusion => conclusion(voice, board, step),
    }
}

/// A proof in a few sentences, for where there is no room for the whole.
pub fn outline(voice: Voice, board: &Board, step: &Step) -> String {
    match &step.reason {
        Reason::Forcing { .. } => format!("{} {}", cases(voice, step), conclusion(voice, board, step)),
        Reason::Contradiction(refutation) => {
            let supposed = voice.stated(&refutation.claims[0]);
            match refutation.dead_end {
                DeadEnd::NoDigit(empty) => {
                    t!(voice, "chain-outline-digit", supposed = supposed, cell = voice.cell(empty))
                }
                DeadEnd::NoPlace(home, digit) => {
                    let (digit, home) = (voice.digit(digit), voice.unit(home));
                    t!(voice, "chain-outline-place", supposed = supposed, digit = digit, unit = home)
                }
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
    let (cells, digits) = (voice.one_of(cells), voice.choices(digits));
    match via {
        Via::Unit(home) => {
            t!(voice, "chain-places", unit = voice.unit(home), digit = digits, cells = cells)
        }
        _ => t!(voice, "chain-digits", cell = cells, digits = digits),
    }
}

fn supposition(voice: Voice, claim: &Claim, depth: usize) -> String {
    let (cells, digit) = (voice.one_of(claim.cells), voice.digit(claim.digit));
    match claim.holds {
        true if depth > 0 => t!(voice, "chain-suppose-too", cells = cells, digit = digit),
        true => t!(voice, "chain-suppose", cells = cells, digit = digit),
        false => t!(voice, "chain-suppose-not", count = claim.cells.len(), cells = cells, digit = digit),
    }
}

fn exclusion(voice: Voice, board: &Board, claim: &Claim, statement: &Statement) -> String {
    let (cells, digit) = (voice.one_of(claim.cells), voice.digit(claim.digit));
    let taken = statement.premises.first().map(|cause| voice.one_of(cause.cells)).unwrap_or_default();
    match claim.via {
        Some(Via::Lemma(_)) => t!(voice, "chain-lemma", cell = cells, digit = digit),
        Some(Via::Unit(home)) => {
            let home = voice.unit(home);
            t!(voice, "chain-not-in-unit", cells = cells, digit = digit, unit = home, taken = taken)
        }
        Some(Via::Cell) => t!(voice, "chain-not-in-cell", cell = cells, digit = digit),
        Some(Via::Clue(why)) => {
            let other = voice.list(statement.premises.iter().map(|cause| cause.digit));
            clues::forbids(voice, why, cells, digit, other)
        }
        Some(Via::Peers(clue)) => clues::sees(voice, &board.shape().clues()[clue], cells, digit, taken),
        Some(Via::AlmostLocked(_)) | None => {
            t!(voice, "chain-not-seen", cells = cells, digit = digit, taken = taken)
        }
    }
}

/// A claim that holds because every other choice has gone.
fn last_choice(voice: Voice, board: &Board, claim: &Claim, statement: &Statement) -> String {
    let via = claim.via.unwrap_or(Via::Cell);
    if let Via::AlmostLocked(set) = via {
        return almost_locked(voice, board, set, claim, statement);
    }
    let (fallen_cells, fallen_digits) = fallen_choices(statement);
    let mut sentences = vec![choices_in(voice, via, fallen_cells | claim.cells, fallen_digits | claim.digit)];
    if !statement.fallen.is_empty() && !follows_plainly(statement) {
        sentences.push(causes(voice, via, statement));
    }
    sentences.push(match via {
        Via::Unit(_) => t!(voice, "chain-left-place", cells = voice.one_of(claim.cells)),
        _ => t!(voice, "chain-left-digit", digit = voice.digit(claim.digit)),
    });
    sentences.join(" ")
}

fn almost_locked(voice: Voice, board: &Board, set: Cells, claim: &Claim, statement: &Statement) -> String {
    let digits = voice.list(set.into_iter().map(|each| board.candidates(each)).collect::<Digits>());
    let lost = voice.list(statement.premises.iter().map(|cause| cause.digit));
    let (set, digit, cells) = (voice.all_of(set), voice.digit(claim.digit), voice.one_of(claim.cells));
    t!(voice, "chain-almost-locked", set = set, digits = digits, lost = lost, digit = digit, cells = cells)
}

/// The cells and the digits of the choices that have been ruled out.
fn fallen_choices(statement: &Statement) -> (Cells, Digits) {
    let choices = || statement.fallen.iter().map(|fallen| fallen.choice);
    (choices().map(|choice| choice.cell).collect(), choices().map(|choice| choice.digit).collect())
}

/// In a plain chain, the statement before has just ruled the other choice out, so no cause need be given.
fn follows_plainly(statement: &Statement) -> bool {
    let [premise] = statement.premises[..] else { return false };
    let is_plain_exclusion = !premise.holds && !matches!(premise.via, Some(Via::Lemma(_)));
    is_plain_exclusion && statement.fallen.iter().all(|fallen| !fallen.cause.holds)
}

/// `r4c8=1 rules out 1 and r5c3=2 rules out 2.`
fn causes(voice: Voice, via: Via, statement: &Statement) -> String {
    let (mut untold, mut clauses) = (statement.fallen.clone(), Vec::new());
    while let Some(&Fallen { cause, .. }) = untold.first() {
        let fallen: Vec<Fallen> = untold.extract_if(.., |fallen| fallen.cause == cause).collect();
        clauses.push(rules_out(voice, via, cause, &fallen));
    }
    t!(voice, "chain-causes", causes = clauses.join(&t!(voice, "chain-separator")))
}

/// `r4c8=1 rules out 1`
fn rules_out(voice: Voice, via: Via, cause: &Claim, fallen: &[Fallen]) -> String {
    let name = |Fallen { choice, .. }: &Fallen| match via {
        Via::Unit(_) => voice.cell(choice.cell),
        _ => voice.digit(choice.digit),
    };
    let choices = voice.list(fallen.iter().map(name));
    if let Some(why) = fallen.iter().find_map(|fallen| fallen.why) {
        clues::rules_out(voice, why, voice.stated(cause), choices)
    } else if !cause.holds {
        t!(voice, "chain-refuted-above", choices = choices)
    } else if via != Via::Cell && fallen.iter().any(|fallen| cause.cells.contains(fallen.choice.cell)) {
        t!(voice, "chain-taken", cell = voice.one_of(cause.cells), digit = voice.digit(cause.digit))
    } else {
        t!(voice, "chain-rules-out", cause = voice.stated(cause), choices = choices)
    }
}

fn dead_end(voice: Voice, board: &Board, at: DeadEnd, statement: &Statement) -> String {
    // Two digits that were placed and clash are easier to see than a list of choices that have all gone.
    if let Some([first, second]) = clashing_entries(board, statement) {
        return clash(voice, first, second);
    }
    let (via, nothing_left) = match at {
        DeadEnd::NoDigit(_) => (Via::Cell, t!(voice, "chain-no-digit")),
        DeadEnd::NoPlace(home, _) => (Via::Unit(home), t!(voice, "chain-no-place")),
    };
    let (cells, digits) = fallen_choices(statement);
    [choices_in(voice, via, cells, digits), causes(voice, via, statement), nothing_left].join(" ")
}

/// Two premises that each put a digit in one cell, and cannot both be true.
fn clashing_entries(board: &Board, statement: &Statement) -> Option<[Candidate; 2]> {
    let entry = |claim: &Claim| Some(Candidate::new(claim.cells.single()?, claim.digit));
    let placed = statement.premises.iter().filter(|claim| claim.holds);
    placed.tuple_combinations().find_map(|(first, second)| {
        let entries = [entry(first)?, entry(second)?];
        first.rules_out(entries[1], board.shape()).then_some(entries)
    })
}

fn clash(voice: Voice, first: Candidate, second: Candidate) -> String {
    let digit = voice.digit(first.digit);
    if first.cell == second.cell {
        let (name, other) = (voice.cell(first.cell), voice.digit(second.digit));
        t!(voice, "chain-two-digits", cell = name, first = digit, second = other)
    } else {
        let cells = voice.all_of(Cells::from(first.cell) | second.cell);
        t!(voice, "chain-two-places", cells = cells, digit = digit)
    }
}

/// How a chain's result follows from its claims: what each candidate that goes would clash with.
fn conclusion(voice: Voice, board: &Board, step: &Step) -> String {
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
                let (name, digit) = (voice.cell(target.cell), voice.digit(target.digit));
                match step.placed() {
                    Some(_) => t!(voice, "chain-always", cell = name, digit = digit),
                    None => t!(voice, "chain-never", cell = name, digit = digit),
                }
            };
            step.targets().map(each).joined(" ")
        }
    }
}

fn as_true(voice: Voice, claim: &Claim) -> String {
    voice.stated(&Claim { holds: true, ..claim.clone() })
}

/// Why the targets go, given that one of the two ends has its digit.
fn clashes(voice: Voice, [first, last]: [&Claim; 2], targets: &[Candidate]) -> String {
    if first.cells == last.cells && first.cells.len() == 1 && first.digit != last.digit {
        return t!(voice, "chain-no-other", cell = voice.one_of(first.cells));
    }
    if first.digit == last.digit {
        let cells: Cells = targets.iter().map(|target| target.cell).collect();
        let (count, digit) = (cells.len(), voice.digit(first.digit));
        return t!(voice, "chain-sees-both", count = count, cells = voice.all_of(cells), digit = digit);
    }
    let crossed = |target: &Candidate| {
        let is_in = |end: &Claim| end.cells.contains(target.cell) && end.digit != target.digit;
        let (own, seen) = if is_in(first) { (first, last) } else { (last, first) };
        let (cell, digit) = (voice.cell(target.cell), voice.digit(target.digit));
        let (own, seen) = (voice.digit(own.digit), voice.all_of(seen.cells));
        t!(voice, "chain-crossed", cell = cell, digit = digit, own = own, seen = seen)
    };
    targets.iter().map(crossed).joined(" ")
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
            let cells = voice.all_of(gone.iter().map(|at| at.cell).collect());
            let set = voice.all_of(set);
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
