//! Why a step that rests on sums, or on the law of leftovers, is sound.

use itertools::Itertools;

use super::names::{all_of, one_of, target_digits};
use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::sudoku::{cage, cell, unit, units};
use crate::sudoku::coach::{Argument, Step, Total, TotalSource, places};
use crate::sudoku::{Board, Cells, Digit, Digits, Leftovers, Zone, combinations};

/// A longer list of combinations is not read, so only their number is given.
const MOST_LISTED: usize = 6;

pub fn sum(voice: Voice, board: &Board, step: &Step, total: &Total, argument: &Argument) -> Vec<String> {
    let paragraphs =
        [known_sum(voice, board, total), consequences(voice, board, step, total, argument).join(" ")];
    paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()).collect()
}

/// What some cells add up to, and why.
fn known_sum(voice: Voice, board: &Board, total: &Total) -> String {
    match &total.source {
        TotalSource::Cage(whole) if whole.cells == total.inside => {
            t!(voice, "sum-cage", cage = cage(*voice, whole), count = whole.cells.len())
        }
        TotalSource::Cage(whole) => t!(
            voice,
            "sum-cage-rest",
            cage = cage(*voice, whole),
            placed = addition(board.digits().digits_in(whole.cells)),
            left = total.amount.unsigned_abs(),
            cells = all_of(voice, total.inside)
        ),
        TotalSource::Zone(zone) => rule_of_45(voice, board, total, zone),
    }
}

/// What follows from that sum, a sentence at a time.
fn consequences(voice: Voice, board: &Board, step: &Step, total: &Total, argument: &Argument) -> Vec<String> {
    match argument {
        Argument::LastCell => Vec::new(),
        Argument::Combinations(open) => {
            let in_some: Digits = open.iter().copied().collect();
            let is_by_place = step.eliminated().iter().any(|gone| in_some.contains(gone.digit));
            let why =
                if is_by_place { t!(voice, "sum-no-partners") } else { t!(voice, "sum-no-other-digit") };
            vec![ways(voice, board, total, open), why]
        }
        Argument::EveryWay => vec![t!(voice, "sum-every-way")],
        Argument::Required { combinations, digit } => {
            let cells = one_of(voice, places(board, total.cells(), *digit));
            vec![
                ways(voice, board, total, combinations),
                t!(voice, "sum-required", digit = voice.digit(*digit), cells = cells),
            ]
        }
        Argument::Claimed { unit: home, digit, left } => {
            let cells = one_of(voice, places(board, board.shape().cells_of(*home), *digit));
            vec![
                t!(
                    voice,
                    "sum-claimed",
                    unit = unit(*voice, *home),
                    digit = voice.digit(*digit),
                    cells = cells
                ),
                t!(voice, "sum-left", combinations = listed(voice, left)),
            ]
        }
        Argument::Clash { spoiled, left } => {
            let (mut untold, mut sentences) = (spoiled.clone(), Vec::new());
            while let Some(&(_, victim)) = untold.first() {
                let alike: Vec<Digits> =
                    untold.extract_if(.., |each| each.1 == victim).map(|each| each.0).collect();
                sentences.push(clash(voice, board, &alike, victim));
            }
            sentences.push(t!(voice, "sum-left", combinations = listed(voice, left)));
            sentences
        }
    }
}

fn rule_of_45(voice: Voice, board: &Board, total: &Total, zone: &Zone) -> String {
    let whole = zone.units.len() * board.shape().digits().sum();
    let (counted, gap) = (whole.saturating_add_signed(-total.amount), total.amount.unsigned_abs());
    let (inside, outside) = (all_of(voice, total.inside), all_of(voice, total.outside));
    let rest = if total.outside.is_empty() {
        t!(voice, "sum-innies", counted = counted, left = gap, cells = inside)
    } else if total.inside.is_empty() {
        t!(voice, "sum-outies", counted = counted, over = gap, cells = outside)
    } else {
        let equation = equation(voice, total);
        t!(
            voice,
            "sum-difference",
            counted = counted,
            inside = inside,
            outside = outside,
            equation = equation
        )
    };
    let opening = t!(voice, "sum-zone", units = units(*voice, zone.units.iter().copied()), whole = whole);
    format!("{opening} {rest}")
}

/// `r1c1 + r1c2 = r4c1 + 3`, with the side that is worth more on the left.
fn equation(voice: Voice, total: &Total) -> String {
    let added = |cells: Cells| cells.into_iter().map(|each| cell(*voice, each)).join(" + ");
    let (inside, outside) = (added(total.inside), added(total.outside));
    let (more, less) = if total.amount < 0 { (outside, inside) } else { (inside, outside) };
    match total.amount.unsigned_abs() {
        0 => format!("{more} = {less}"),
        gap => format!("{more} = {less} + {gap}"),
    }
}

/// The combinations, with a word on the candidates if these have closed some.
fn ways(voice: Voice, board: &Board, total: &Total, open: &[Digits]) -> String {
    let all = combinations(board.shape().side(), total.cells().len(), total.amount.unsigned_abs());
    match open.len() == all.len() {
        true => t!(voice, "sum-ways", combinations = listed(voice, open)),
        false => t!(voice, "sum-ways-left", combinations = listed(voice, open)),
    }
}

fn clash(voice: Voice, board: &Board, spoiled: &[Digits], victim: Cells) -> String {
    let victim = match victim.first().and_then(|first| board.shape().cage_of(first)) {
        Some(other) if victim.len() > 1 => cage(*voice, other),
        _ => all_of(voice, victim),
    };
    t!(
        voice,
        "sum-clash",
        combinations = voice.choices(spoiled.iter().copied().map(addition)),
        victim = victim
    )
}

/// `1+9 or 2+8`
fn listed(voice: Voice, combinations: &[Digits]) -> String {
    match combinations.len() {
        count if count > MOST_LISTED => t!(voice, "sum-many", count = count),
        _ => voice.choices(combinations.iter().copied().map(addition)),
    }
}

fn addition(digits: Digits) -> String {
    digits.into_iter().join("+")
}

pub fn leftovers(
    voice: Voice,
    board: &Board,
    step: &Step,
    found: &Leftovers,
    from: Cells,
    held: Option<Digit>,
) -> Vec<String> {
    let law = t!(
        voice,
        "leftovers-law",
        lines = units(*voice, found.lines.iter().copied()),
        regions = units(*voice, found.regions.iter().copied()),
        count = found.inside.len(),
        inside = all_of(voice, found.inside),
        outside = all_of(voice, found.outside)
    );
    let follows = match held {
        Some(digit) => {
            let here = all_of(voice, board.digits().places_of(digit) & from);
            let there = one_of(voice, places(board, (found.inside | found.outside) - from, digit));
            t!(voice, "leftovers-held", digit = voice.digit(digit), here = here, there = there)
        }
        None => {
            let digits = target_digits(step);
            t!(voice, "leftovers-missing", digits = voice.choices(digits), cells = one_of(voice, from))
        }
    };
    vec![law, follows]
}
