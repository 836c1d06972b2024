//! Why a step that rests on sums, or on the law of leftovers, is sound.

use itertools::Itertools;

use super::names::{all_of, one_of};
use crate::i18n::words::sudoku::{cage, cell, unit, units};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Argument, Source, Step, Total, places};
use crate::sudoku::{Board, Cells, Digit, Digits, Leftovers, Zone, combinations};

/// A longer list of combinations is not read, so only their number is given.
const MOST_LISTED: usize = 6;

pub fn sum(lang: Lang, board: &Board, step: &Step, total: &Total, argument: &Argument) -> Vec<String> {
    let known = match &total.source {
        Source::Cage(whole) if whole.cells == total.inside => {
            t!(lang, "sum-cage", cage = cage(lang, whole), count = whole.cells.len())
        }
        Source::Cage(whole) => t!(
            lang,
            "sum-cage-rest",
            cage = cage(lang, whole),
            placed = addition(board.digits().digits_in(whole.cells)),
            left = total.amount.unsigned_abs(),
            cells = all_of(lang, total.inside)
        ),
        Source::Zone(zone) => rule_of_45(lang, board, total, zone),
    };
    let follows = match argument {
        Argument::LastCell => Vec::new(),
        Argument::Combinations(open) => {
            let in_some: Digits = open.iter().copied().collect();
            let is_by_place = step.eliminated().iter().any(|gone| in_some.contains(gone.digit));
            let why = if is_by_place { t!(lang, "sum-no-partners") } else { t!(lang, "sum-no-other-digit") };
            vec![ways(lang, board, total, open), why]
        }
        Argument::EveryWay => vec![t!(lang, "sum-every-way")],
        Argument::Required { combinations, digit } => {
            let cells = one_of(lang, places(board, total.cells(), *digit));
            vec![
                ways(lang, board, total, combinations),
                t!(lang, "sum-required", digit = digit.get(), cells = cells),
            ]
        }
        Argument::Claimed { unit: home, digit, left } => {
            let cells = one_of(lang, places(board, board.shape().cells_of(*home), *digit));
            vec![
                t!(lang, "sum-claimed", unit = unit(lang, *home), digit = digit.get(), cells = cells),
                t!(lang, "sum-left", combinations = listed(lang, left)),
            ]
        }
        Argument::Clash { spoiled, left } => {
            let by_victim = spoiled.iter().map(|&(combination, cells)| (cells, combination)).into_group_map();
            let victims = spoiled.iter().map(|&(_, cells)| cells).unique();
            let clashes = victims.map(|cells| clash(lang, board, &by_victim[&cells], cells));
            clashes.chain([t!(lang, "sum-left", combinations = listed(lang, left))]).collect()
        }
    };
    [known, follows.join(" ")].into_iter().filter(|paragraph| !paragraph.is_empty()).collect()
}

fn rule_of_45(lang: Lang, board: &Board, total: &Total, zone: &Zone) -> String {
    let whole = zone.units.len() * board.shape().digits().sum();
    let (counted, gap) = (whole.saturating_add_signed(-total.amount), total.amount.unsigned_abs());
    let (inside, outside) = (all_of(lang, total.inside), all_of(lang, total.outside));
    let rest = if total.outside.is_empty() {
        t!(lang, "sum-innies", counted = counted, left = gap, cells = inside)
    } else if total.inside.is_empty() {
        t!(lang, "sum-outies", counted = counted, over = gap, cells = outside)
    } else {
        let added = |cells: Cells| cells.into_iter().map(|each| cell(lang, each)).join(" + ");
        let (more, less) =
            if total.amount < 0 { (total.outside, total.inside) } else { (total.inside, total.outside) };
        let equation = format!("{} = {}", added(more), added(less))
            + &if gap > 0 { format!(" + {gap}") } else { String::new() };
        t!(lang, "sum-difference", counted = counted, inside = inside, outside = outside, equation = equation)
    };
    format!("{} {rest}", t!(lang, "sum-zone", units = units(lang, zone.units.iter().copied()), whole = whole))
}

/// The combinations, with a word on the candidates if these have closed some.
fn ways(lang: Lang, board: &Board, total: &Total, open: &[Digits]) -> String {
    let all = combinations(board.shape().side(), total.cells().len(), total.amount.unsigned_abs());
    match open.len() == all.len() {
        true => t!(lang, "sum-ways", combinations = listed(lang, open)),
        false => t!(lang, "sum-ways-left", combinations = listed(lang, open)),
    }
}

fn clash(lang: Lang, board: &Board, spoiled: &[Digits], victim: Cells) -> String {
    let victim = match victim.first().and_then(|first| board.shape().cage_of(first)) {
        Some(other) if victim.len() > 1 => cage(lang, other),
        _ => all_of(lang, victim),
    };
    t!(lang, "sum-clash", combinations = lang.choices(spoiled.iter().copied().map(addition)), victim = victim)
}

/// `1+9 or 2+8`
fn listed(lang: Lang, combinations: &[Digits]) -> String {
    match combinations.len() {
        count if count > MOST_LISTED => t!(lang, "sum-many", count = count),
        _ => lang.choices(combinations.iter().copied().map(addition)),
    }
}

fn addition(digits: Digits) -> String {
    digits.into_iter().join("+")
}

pub fn leftovers(
    lang: Lang,
    board: &Board,
    step: &Step,
    found: &Leftovers,
    from: Cells,
    held: Option<Digit>,
) -> Vec<String> {
    let law = t!(
        lang,
        "leftovers-law",
        lines = units(lang, found.lines.iter().copied()),
        regions = units(lang, found.regions.iter().copied()),
        count = found.inside.len(),
        inside = all_of(lang, found.inside),
        outside = all_of(lang, found.outside)
    );
    let follows = match held {
        Some(digit) => {
            let here = all_of(lang, board.digits().places_of(digit) & from);
            let there = one_of(lang, places(board, (found.inside | found.outside) - from, digit));
            t!(lang, "leftovers-held", digit = digit.get(), here = here, there = there)
        }
        None => {
            let digits: Digits = step.eliminated().iter().map(|gone| gone.digit).collect();
            t!(lang, "leftovers-missing", digits = lang.choices(digits), cells = all_of(lang, from))
        }
    };
    vec![law, follows]
}
