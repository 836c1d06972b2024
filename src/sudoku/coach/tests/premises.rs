//! Follows a chain as a reader would, taking for each claim nothing but its premises.

use itertools::Itertools;

use super::clues::{can_be_kept, cannot_go_together};
use crate::sudoku::coach::{Claim, DeadEnd, Position, Reason, Refutation, Sight, Step, Total, Via};
use crate::sudoku::{Candidate, Cell, Digits};

/// Checks each claim of a chain, and then that the step's result follows from them.
#[track_caller]
pub fn assert_each_claim_follows(step: &Step, position: &Position) {
    let both_rule_out = |a: &Claim, b: &Claim, at| rules_out(a, at, position) && rules_out(b, at, position);
    let targets_follow = match &step.reason {
        Reason::Chain(claims) => {
            assert_claims_follow(claims, &[], position);
            let (first, last) = (&negation(&claims[0]), &claims[claims.len() - 1]);
            first.holds && last.holds && step.targets().all(|at| both_rule_out(first, last, at))
        }
        Reason::Loop(claims) => {
            let held = held_in_loop(claims, position);
            step.targets().all(|at| held.iter().any(|(a, b)| both_rule_out(a, b, at)))
        }
        Reason::Forcing { source, branches } => {
            branches.iter().for_each(|branch| assert_claims_follow(branch, &[], position));
            let supposed = branches.iter().map(|branch| position.among(branch[0].cells, branch[0].digit));
            let mut choices =
                other_choices(&Claim { via: Some(*source), ..branches[0][0].clone() }, position);
            choices.extend(position.among(branches[0][0].cells, branches[0][0].digit));
            assert_eq!(supposed.flatten().sorted().collect_vec(), choices.into_iter().sorted().collect_vec());
            let ends = || branches.iter().map(|branch| &branch[branch.len() - 1]);
            step.targets().all(|at| ends().all(|end| rules_out(end, at, position)))
        }
        Reason::Contradiction(refutation) => step.eliminated() == refuted(refutation, position),
        _ => true,
    };
    assert!(targets_follow, "{step:?}");
}

fn negation(claim: &Claim) -> Claim {
    Claim { holds: !claim.holds, ..claim.clone() }
}

/// Checks a loop, and gives the pairs of claims of which one is true.
fn held_in_loop(claims: &[Claim], position: &Position) -> Vec<(Claim, Claim)> {
    assert_claims_follow(claims, &[], position);
    let (first, last) = (&claims[0], &claims[claims.len() - 1]);
    assert!(!first.holds && all_ruled_out(&position.among(first.cells, first.digit), &[last], position));
    let mut held = Vec::new();
    for (index, claim) in claims.iter().enumerate().skip(1).step_by(2) {
        assert!(claim.holds && claim.premises == [index - 1]);
        held.push((claim.clone(), negation(&claims[(index + 1) % claims.len()])));
        if let Some(Via::AlmostLocked(set)) = claim.via {
            for digit in position.shape().digits() - claim.digit - claims[index - 1].digit {
                let kept = Claim { cells: set & position.places(digit), digit, ..claim.clone() };
                held.extend((!kept.cells.is_empty()).then(|| (kept.clone(), kept)));
            }
        }
    }
    held
}

/// Checks a refutation, and gives the candidate that it refutes.
fn refuted(refutation: &Refutation, position: &Position) -> Vec<Candidate> {
    let Refutation { claims, dead_end, premises, lemmas } = refutation;
    assert_claims_follow(claims, lemmas, position);
    let choices = match *dead_end {
        DeadEnd::NoDigit(cell) => position.candidates(cell.into()),
        DeadEnd::NoPlace(unit, digit) => position.among(position.shape().cells_of(unit), digit),
    };
    let premises = premises.iter().map(|&index| &claims[index]).collect_vec();
    assert!(claims[0].holds && !choices.is_empty(), "{refutation:?}");
    assert!(all_ruled_out(&choices, &premises, position), "{refutation:?}");
    position.among(claims[0].cells, claims[0].digit)
}

fn assert_claims_follow(claims: &[Claim], lemmas: &[Refutation], position: &Position) {
    assert!(claims[0].premises.is_empty() && claims[0].via.is_none(), "{claims:?}");
    for (index, claim) in claims.iter().enumerate().skip(1) {
        // Only a check can rule a digit out with no help from the supposition. The reason against a wrong digit may
        // also use a single that was there already.
        assert!(
            claim.premises.is_sorted()
                && claim.premises.last().map_or(claim.is_by_a_check() || claim.holds, |&last| last < index)
        );
        let premises = claim.premises.iter().map(|&premise| &claims[premise]).collect_vec();
        assert!(follows(claim, &premises, lemmas, position), "claim {index} of {claims:?}");
    }
}

fn follows(claim: &Claim, premises: &[&Claim], lemmas: &[Refutation], position: &Position) -> bool {
    let (shape, stated) = (position.shape(), position.among(claim.cells, claim.digit));
    match claim.via {
        Some(Via::Lemma(index)) => {
            let mut narrowed = position.clone();
            let all = position.candidates(position.blanks()).into_iter();
            all.filter(|&at| all_ruled_out(&[at], premises, position)).for_each(|at| narrowed.remove(at));
            !claim.holds && refuted(&lemmas[index], &narrowed) == stated
        }
        Some(Via::Sum { cells, zone }) => {
            let total = Total::of(cells, zone, position).unwrap();
            let is_open = |at: &Candidate| !all_ruled_out(&[*at], premises, position);
            let open =
                |cell: Cell| position.candidates(cell.into()).into_iter().filter(is_open).collect_vec();
            let value = |at: &Candidate| {
                isize::from(at.digit.get()) * if total.inside.contains(at.cell) { 1 } else { -1 }
            };
            let clash = |(a, b): (&Candidate, &Candidate)| match a.cell == b.cell {
                true => a.digit != b.digit,
                false => a.digit == b.digit && shape.peers(a.cell).contains(b.cell),
            };
            let mut ways = cells.into_iter().map(open).multi_cartesian_product();
            !claim.holds
                && !ways.any(|way| {
                    way.iter().map(value).sum::<isize>() == total.amount
                        && !way.iter().chain(&stated).tuple_combinations().any(clash)
                })
        }
        Some(Via::Demand(demand)) => {
            let (mut possible, supposed) = (Sight::Candidates.possible(position), claim.affirmed());
            for at in position.candidates(shape.demands()[demand].cells) {
                if all_ruled_out(&[at], premises, position) || supposed.rules_out(at, shape) {
                    possible[at.cell] = possible[at.cell] - at.digit;
                }
            }
            !claim.holds && !can_be_kept(demand, &possible, shape)
        }
        Some(Via::AlmostLocked(set)) => {
            let digits: Digits = set.into_iter().map(|cell| position.digits(cell)).collect();
            let is_lacked = |digit| all_ruled_out(&position.among(set, digit), premises, position);
            shape.units_holding(set).next().is_some()
                && digits.len() == set.len() + 1
                && (digits - claim.digit).into_iter().any(is_lacked)
                && position.among(set, claim.digit) == stated
        }
        Some(_) if claim.holds => all_ruled_out(&other_choices(claim, position), premises, position),
        Some(via) => {
            let both = premises[0].cells | claim.cells;
            let names_the_rule = match via {
                Via::Cell => both.len() == 1,
                Via::Unit(unit) => both.within(shape.cells_of(unit)),
                Via::Seen => claim.cells.within(shape.common_peers(premises[0].cells)),
                Via::Peers(clue) => (premises[0].cells.into_iter())
                    .all(|cell| claim.cells.within(shape.clues()[clue].peers(cell, shape))),
                Via::Clue(demand) => {
                    let named = premises[0].entry().zip(stated.first());
                    named.is_some_and(|(one, &other)| cannot_go_together(demand, [one, other], position))
                }
                Via::AlmostLocked(_) | Via::Lemma(_) | Via::Sum { .. } | Via::Demand(_) => false,
            };
            names_the_rule && all_ruled_out(&stated, premises, position)
        }
        None => false,
    }
}

/// What must be false for a claim to be the last choice in its cell or unit.
fn other_choices(claim: &Claim, position: &Position) -> Vec<Candidate> {
    match claim.via {
        Some(Via::Cell) if claim.cells.len() == 1 => position.other_than(claim.cells, claim.digit),
        Some(Via::Unit(unit)) => position.among(position.shape().cells_of(unit) - claim.cells, claim.digit),
        _ => panic!("nothing is the last choice that way: {claim:?}"),
    }
}

fn all_ruled_out(candidates: &[Candidate], premises: &[&Claim], position: &Position) -> bool {
    candidates.iter().all(|&at| premises.iter().any(|premise| rules_out(premise, at, position)))
}

fn rules_out(claim: &Claim, at: Candidate, position: &Position) -> bool {
    match (claim.holds, claim.digit == at.digit) {
        (false, is_same_digit) => is_same_digit && claim.cells.contains(at.cell),
        (true, true) => {
            claim.cells.within(position.shape().peers(at.cell))
                || claim.entry().is_some_and(|entry| entry != at && is_forbidden([entry, at], position))
        }
        (true, false) => claim.cells.single().is_some_and(|cell| {
            let entries = [Candidate::new(cell, claim.digit), at];
            cell == at.cell || is_forbidden(entries, position)
        }),
    }
}

fn is_forbidden([one, other]: [Candidate; 2], position: &Position) -> bool {
    position
        .clue_forbidding(one, other)
        .is_some_and(|demand| cannot_go_together(demand, [one, other], position))
}
