//! Why a step that rests on sums, or on the law of leftovers, is sound.

use super::voice::{Teller, Voice};
use crate::i18n::t;
use crate::i18n::words::sudoku::cage;
use crate::sudoku::coach::{Argument, Total, TotalSource};
use crate::sudoku::{Candidate, Cells, Digit, Digits, Leftovers, Zone, combinations};
use crate::text::Joined;

/// A longer list of combinations is not read, so only their number is given.
pub const MOST_LISTED: usize = 6;

pub fn sum(teller: Teller, total: &Total, argument: &Argument) -> Vec<String> {
    let paragraphs = [known_sum(teller, total), consequences(teller, total, argument).join(" ")];
    paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()).collect()
}

/// What some cells add up to, and why.
fn known_sum(teller: Teller, total: &Total) -> String {
    match &total.source {
        TotalSource::Cage(whole) if whole.cells == total.inside => {
            t!(teller, "sum-cage", cage = cage(teller.lang, whole), count = whole.cells.len())
        }
        TotalSource::Cage(whole) => t!(
            teller,
            "sum-cage-rest",
            cage = cage(teller.lang, whole),
            placed = addition(teller.board.digits().digits_in(whole.cells)),
            left = total.amount.unsigned_abs(),
            cells = teller.all_of(total.inside)
        ),
        TotalSource::Zone(zone) => rule_of_45(teller, total, zone),
    }
}

/// What follows from that sum, a sentence at a time.
fn consequences(teller: Teller, total: &Total, argument: &Argument) -> Vec<String> {
    match argument {
        Argument::LastCell => Vec::new(),
        Argument::Combinations(open) => vec![ways(teller, total, open), why_they_go(teller, open)],
        Argument::EveryWay => vec![t!(teller, "sum-every-way")],
        Argument::Required { combinations, digit } => {
            vec![
                ways(teller, total, combinations),
                t!(teller, "sum-required", digit = teller.digit(*digit), count = combinations.len()),
                teller.one_holds(teller.places(total.cells(), *digit), *digit),
            ]
        }
        Argument::Claimed { unit: home, digit, left } => {
            let claimed = teller.places(teller.board.shape().cells_of(*home), *digit);
            let cells = teller.one_of(claimed);
            // The combinations only matter if more goes than that digit's other places in the cage.
            let needs_sum =
                teller.step.targets().any(|gone| gone.digit != *digit || claimed.contains(gone.cell));
            let (home, digit) = (teller.unit(*home), teller.digit(*digit));
            let mut sentences = vec![t!(teller, "sum-claimed", unit = home, digit = digit, cells = cells)];
            if needs_sum {
                sentences.push(t!(teller, "sum-left", combinations = listed(teller, left)));
                sentences.push(why_they_go(teller, left));
            }
            sentences
        }
        Argument::Clash { spoiled, left } => {
            let (mut untold, mut sentences) = (spoiled.clone(), Vec::new());
            while let Some(&(_, victim)) = untold.first() {
                let alike: Vec<Digits> =
                    untold.extract_if(.., |each| each.1 == victim).map(|each| each.0).collect();
                sentences.push(clash(teller, &alike, victim));
            }
            sentences.push(t!(teller, "sum-left", combinations = listed(teller, left)));
            sentences.push(why_they_go(teller, left));
            sentences
        }
    }
}

/// A candidate goes because it is in none of the `open` combinations, or because it is in the wrong cell for them.
fn why_they_go(teller: Teller, open: &[Digits]) -> String {
    let in_some: Digits = open.iter().copied().collect();
    let is_by_place = teller.step.eliminated().iter().any(|gone| in_some.contains(gone.digit));
    if is_by_place { t!(teller, "sum-no-partners") } else { t!(teller, "sum-no-other-digit") }
}

fn rule_of_45(teller: Teller, total: &Total, zone: &Zone) -> String {
    let (count, each) = (zone.units.len(), teller.board.shape().digits().sum());
    let (units, whole) = (teller.units(&zone.units), count * each);
    let (counted, gap) = (whole.saturating_add_signed(-total.amount), total.amount.unsigned_abs());
    let mut sentences =
        vec![t!(teller, "sum-zone", units = units, count = count, each = each, whole = whole)];
    sentences.extend(added_up(teller, total, zone, counted));
    let (inside, outside) = (teller.all_of(total.inside), teller.all_of(total.outside));
    sentences.push(if total.outside.is_empty() {
        t!(teller, "sum-innies", whole = whole, counted = counted, left = gap, cells = inside)
    } else if total.inside.is_empty() {
        t!(teller, "sum-outies", whole = whole, counted = counted, over = gap, cells = outside)
    } else {
        let equation = equation(teller.voice, total);
        t!(teller, "sum-difference", inside = inside, outside = outside, gap = gap, equation = equation)
    });
    sentences.join(" ")
}

/// The additions that give what is `counted` of a zone: the cages' sums as they are printed, then the digits placed in
/// the rest of it. A cage of 17 with a 5 placed outside the zone counts as `(17 − 5)`.
fn added_up(teller: Teller, total: &Total, zone: &Zone, counted: usize) -> Vec<String> {
    let grid = teller.board.digits();
    let blanks: Cells = grid.blanks().collect();
    let (mut cages, mut brackets, mut rest) = (Vec::new(), Vec::new(), zone.cells);
    for each in teller.board.shape().cages() {
        let is_added = (each.cells & blanks).meets(zone.cells) && !each.cells.meets(total.inside);
        if !is_added && !each.cells.within(zone.cells - blanks) {
            continue;
        }
        rest = rest - each.cells;
        let outside = each.cells - zone.cells;
        let beyond: Vec<Candidate> = grid.entries().filter(|entry| outside.contains(entry.cell)).collect();
        if beyond.is_empty() {
            cages.push(each.sum.to_string());
            continue;
        }
        let term = format!("{} − {}", each.sum, beyond.iter().map(|entry| entry.digit.get()).joined(" − "));
        cages.push(format!("({term})"));
        let placed = teller.list(beyond.iter().map(|entry| {
            t!(teller, "sum-placed", digit = teller.digit(entry.digit), cell = teller.cell(entry.cell))
        }));
        let (name, count) = (cage(teller.lang, each), beyond.len());
        brackets.push(t!(teller, "sum-brackets", term = term, cage = name, placed = placed, count = count));
    }
    let digits: Vec<usize> =
        rest.into_iter().filter_map(|cell| grid[cell]).map(|digit| digit.get().into()).collect();
    let (of_cages, of_digits) = (counted - digits.iter().sum::<usize>(), digits.iter().joined(" + "));
    let mut sentences = Vec::new();
    if !cages.is_empty() {
        let sum = with_result(cages.join(" + "), of_cages);
        sentences.push(t!(teller, "sum-of-cages", cages = cages.len(), sum = sum));
        sentences.extend(brackets);
    }
    if !digits.is_empty() {
        sentences.push(if cages.is_empty() {
            t!(teller, "sum-of-digits", sum = with_result(of_digits, counted))
        } else {
            let sum = format!("{of_cages} + {of_digits} = {counted}");
            t!(teller, "sum-with-digits", digits = digits.len(), sum = sum)
        });
    }
    sentences
}

/// `8 + 9 = 17`, but not `17 = 17`.
fn with_result(terms: String, result: usize) -> String {
    if terms == result.to_string() { terms } else { format!("{terms} = {result}") }
}

/// A total in one sentence, as a link of a chain recalls it.
pub fn in_a_chain(voice: Voice, total: &Total) -> String {
    let equation = equation(voice, total);
    match &total.source {
        TotalSource::Cage(whole) => {
            t!(voice, "summing-cage", cage = cage(voice.lang, whole), equation = equation)
        }
        TotalSource::Zone(zone) => {
            t!(voice, "summing-zone", units = voice.units(&zone.units), equation = equation)
        }
    }
}

/// `r1c1 + r1c2 = r4c1 + 3`, with the side that is worth more on the left.
fn equation(voice: Voice, total: &Total) -> String {
    let added = |cells: Cells| cells.into_iter().map(|each| voice.cell(each)).joined(" + ");
    let (inside, outside) = (added(total.inside), added(total.outside));
    let (more, less) = if total.amount < 0 { (outside, inside) } else { (inside, outside) };
    match total.amount.unsigned_abs() {
        gap if less.is_empty() => format!("{more} = {gap}"),
        0 => format!("{more} = {less}"),
        gap => format!("{more} = {less} + {gap}"),
    }
}

/// The combinations, with a word on the candidates if these have closed some.
fn ways(teller: Teller, total: &Total, open: &[Digits]) -> String {
    let all = combinations(teller.board.shape().side(), total.cells().len(), total.amount.unsigned_abs());
    match open.len() == all.len() {
        true => t!(teller, "sum-ways", combinations = listed(teller, open)),
        false => t!(teller, "sum-ways-left", combinations = listed(teller, open)),
    }
}

fn clash(teller: Teller, spoiled: &[Digits], victim: Cells) -> String {
    let victim = match victim.first().and_then(|first| teller.board.shape().cage_of(first)) {
        Some(other) if victim.len() > 1 => cage(teller.lang, other),
        _ => teller.all_of(victim),
    };
    let combinations = teller.choices(spoiled.iter().copied().map(addition));
    t!(teller, "sum-clash", combinations = combinations, victim = victim)
}

/// `1+9 or 2+8`
fn listed(teller: Teller, combinations: &[Digits]) -> String {
    match combinations.len() {
        count if count > MOST_LISTED => t!(teller, "sum-many", count = count),
        _ => teller.choices(combinations.iter().copied().map(addition)),
    }
}

pub fn addition(digits: Digits) -> String {
    digits.into_iter().map(Digit::get).joined("+")
}

pub fn leftovers(teller: Teller, found: &Leftovers, from: Cells, held: Option<Digit>) -> Vec<String> {
    let law = t!(
        teller,
        "leftovers-law",
        lines = teller.units(&found.lines),
        regions = teller.units(&found.regions),
        count = found.inside.len(),
        inside = teller.all_of(found.inside),
        outside = teller.all_of(found.outside)
    );
    let follows = match held {
        Some(digit) => {
            let here = teller.all_of(teller.board.digits().places_of(digit) & from);
            let there = teller.one_of(teller.places((found.inside | found.outside) - from, digit));
            t!(teller, "leftovers-held", digit = teller.digit(digit), here = here, there = there)
        }
        None => {
            let digits = teller.step.target_digits();
            t!(teller, "leftovers-missing", digits = teller.choices(digits), cells = teller.one_of(from))
        }
    };
    vec![law, follows]
}
