//! Chains in words, a passage for each claim.

use itertools::Itertools;

use super::names::{entry, one_of};
use super::passage::Passage;
use crate::i18n::words::sudoku::{cell, unit};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Claim, DeadEnd, Via};
use crate::sudoku::{Candidate, Cells, Digits};

/// A longer chain is written in symbols, so that more of it is in sight at once.
const LONGEST_IN_SENTENCES: usize = 6;

pub fn chain(lang: Lang, claims: &[Claim]) -> Vec<Passage<'_>> {
    let [first, .., last] = claims else { return Vec::new() };
    let mut passages = vec![in_a_sentence(lang, first)];
    let write = if claims.len() > LONGEST_IN_SENTENCES { in_symbols } else { in_a_sentence };
    passages.extend(claims[1..].iter().map(|claim| write(lang, claim)));
    passages.push(Passage::from(if first.cells == last.cells {
        let digits = lang.choices(Digits::from(first.digit) | last.digit);
        t!(lang, "why-escape", cells = one_of(lang, first.cells), digits = digits)
    } else if first.digit == last.digit {
        t!(lang, "why-one-holds", cells = one_of(lang, first.cells | last.cells), digit = first.digit.get())
    } else {
        let stated = |claim: &Claim| format!("{}={}", one_of(lang, claim.cells), claim.digit);
        t!(lang, "why-either-end", first = stated(first), last = stated(last))
    }));
    passages
}

pub fn forcing(lang: Lang, source: Via, branches: &[Vec<Claim>], target: Candidate) -> Vec<Passage<'_>> {
    let choices = || branches.iter().filter_map(|branch| branch.first());
    let cells = one_of(lang, choices().map(|choice| choice.cells).collect::<Cells>());
    let digits = lang.choices(choices().map(|choice| choice.digit).collect::<Digits>());
    let mut passages = vec![Passage::from(match source {
        Via::Unit(home) => t!(lang, "why-places", unit = unit(lang, home), digit = digits, cells = cells),
        _ => t!(lang, "why-choices", cell = cells, digits = digits),
    })];
    for claim in branches.iter().flatten() {
        passages.push(if claim.via.is_none() { in_a_sentence(lang, claim) } else { in_symbols(lang, claim) });
    }
    passages
        .push(t!(lang, "why-every-case", cell = cell(lang, target.cell), digit = target.digit.get()).into());
    passages
}

pub fn contradiction(lang: Lang, claims: &[Claim], dead_end: DeadEnd, target: Candidate) -> Vec<Passage<'_>> {
    let [supposed, forced @ ..] = claims else { return Vec::new() };
    let mut passages = vec![in_a_sentence(lang, supposed), t!(lang, "why-forced").into()];
    passages.extend(forced.iter().map(|claim| in_symbols(lang, claim)));
    let entry = entry(lang, target);
    passages.push(Passage::from(match dead_end {
        DeadEnd::NoDigit(empty) => t!(lang, "why-no-digit", cell = cell(lang, empty), entry = entry),
        DeadEnd::NoPlace(home, digit) => {
            t!(lang, "why-no-place", unit = unit(lang, home), digit = digit.get(), entry = entry)
        }
    }));
    passages
}

fn in_a_sentence(lang: Lang, claim: &Claim) -> Passage<'_> {
    let (cells, digit) = (one_of(lang, claim.cells), claim.digit.get());
    let text = match (claim.via, claim.holds) {
        (None, true) => t!(lang, "claim-suppose", cells = cells, digit = digit),
        (None, false) => t!(lang, "claim-suppose-not", cells = cells, digit = digit),
        (Some(Via::Cell | Via::AlmostLocked(_) | Via::Lemma(_)), true) => {
            t!(lang, "claim-last-digit", cells = cells, digit = digit)
        }
        (Some(Via::Cell | Via::AlmostLocked(_) | Via::Lemma(_)), false) => {
            t!(lang, "claim-not-in-cell", cells = cells, digit = digit)
        }
        (Some(Via::Cage), _) => t!(lang, "claim-not-in-cage", cells = cells, digit = digit),
        (Some(Via::Unit(home)), true) => {
            t!(lang, "claim-last-place", cells = cells, digit = digit, unit = unit(lang, home))
        }
        (Some(Via::Unit(home)), false) => {
            t!(lang, "claim-not-in-unit", cells = cells, digit = digit, unit = unit(lang, home))
        }
    };
    Passage { claim: Some(claim), text }
}

/// `r1c2≠5 (row 1)`
fn in_symbols(lang: Lang, claim: &Claim) -> Passage<'_> {
    let (kind, number) = match claim.via {
        Some(Via::Unit(home)) => home.name(),
        Some(Via::Cage) => ("cage", 0),
        Some(Via::Cell | Via::AlmostLocked(_) | Via::Lemma(_)) | None => ("cell", 0),
    };
    let cells = claim.cells.into_iter().map(|each| cell(lang, each)).join("/");
    let (sign, via) =
        (if claim.holds { '=' } else { '≠' }, t!(lang, "claim-via", kind = kind, number = number));
    Passage { claim: Some(claim), text: format!("{cells}{sign}{} ({via})", claim.digit) }
}
