//! The one reading of a typed line: what is on show while the player types, and what Enter or the bell then does.
//!
//! The line keeps the keys as they came, and is read afresh after each. On AZERTY, with the tiles 9 and 3, `9-3` is
//! both a step and the count 963. The reading that serves the target wins: the count if the target is 960, the step
//! if it is 500. `9-3=` is always the step, and a 6 typed with Shift is always a digit.

use super::Round;
use super::azerty::BegunSum;
use crate::compte::play::answer::bare_count;
use crate::compte::play::phase::Stage;
use crate::compte::rules::{Expr, Hand, Illegal, Op, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineReading {
    /// The line as it is shown.
    pub text: String,
    pub meaning: LineMeaning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineMeaning {
    /// `is_afresh` if it starts again from the dealt tiles.
    Sum {
        sum: Expr,
        is_afresh: bool,
    },
    /// `rival` is the legal sum that the same keys spell.
    Count {
        count: u32,
        rival: Option<Expr>,
    },
    Illegal(Illegal),
}

impl LineReading {
    pub(super) fn of(round: &Round) -> Self {
        let hands = [Some(round.hand()), (!round.is_thinking()).then(|| Hand::of(&round.draw))];
        let hands: Vec<Hand> = hands.into_iter().flatten().collect();
        let last_result = round.steps.last().map(|step| step.result);
        let value_of = |text: &str| read_sum(round, text).ok().map(|(sum, _)| sum.value());
        let text = spell(round, &round.line, last_result, &hands, value_of);
        let digits = round.row.digits(&round.line);

        match (read_sum(round, &text), count_in(round, &digits)) {
            (Ok((sum, _)), Some(count)) if serves_better(round, count.into(), sum.value()) => {
                Self { text: digits, meaning: LineMeaning::Count { count, rival: Some(sum) } }
            }
            (Ok((sum, is_afresh)), _) => Self { text, meaning: LineMeaning::Sum { sum, is_afresh } },
            (Err(_), Some(count)) if text == digits || round.may_declare(count.into()) => {
                // `75-` is 756 if Enter comes next, but more often a step goes on.
                let goes_on = text.ends_with(['-', '(']) && !is_likely(round, count.into());
                let text = if goes_on { text } else { digits };
                Self { text, meaning: LineMeaning::Count { count, rival: None } }
            }
            (Err(illegal), _) => Self { text, meaning: LineMeaning::Illegal(illegal) },
        }
    }
}

/// A pupil's answer, whose steps are parted by commas. It starts from any of these hands.
pub(super) fn spell_steps(round: &Round, line: &str, mut hands: Vec<Hand>) -> String {
    let mut spelled = String::new();
    for part in line.split_inclusive([',', ';']) {
        let keys = part.trim_end_matches([',', ';']);
        let value_of = |text: &str| hands.iter().find_map(|hand| hand.read(text).and_then(with_a_step).ok());
        let text = spell(round, keys, None, &hands, |text| value_of(text).map(|sum| sum.value()));
        for hand in &mut hands {
            // A step that breaks a rule is the blackboard's to explain.
            let _ = hand.answer(&text);
        }
        spelled.extend([&text, &part[keys.len()..]]);
    }
    spelled
}

/// The keys as a sum: the legal one that comes closest to what the player is after or, failing that, the likeliest
/// start of one. `value_of` gives the value of a legal sum.
fn spell(
    round: &Round,
    keys: &str,
    last_result: Option<Value>,
    hands: &[Hand],
    value_of: impl Fn(&str) -> Option<Value>,
) -> String {
    let as_typed = || match last_result {
        Some(result) if keys.starts_with(|key| Op::of(key).is_some()) => format!("{result}{keys}"),
        _ => keys.into(),
    };
    if round.row.is_plain() {
        return as_typed();
    }
    let aim = round.declared().unwrap_or(round.draw.target());
    let frees: Vec<_> = hands.iter().map(Hand::free).collect();
    let fitting = round.row.spellings(keys, last_result, |sum| frees.iter().any(|free| sum.fits(free)));
    let legal = fitting.iter().filter_map(|sum| Some((value_of(&sum.text)?.abs_diff(aim), sum)));
    if let Some((_, sum)) = legal.min_by_key(|&(distance, _)| distance) {
        return sum.text.clone();
    }
    // With no tiles to go by, a wrong sum still gets a truer complaint than its bare keys would.
    let mut sums =
        if fitting.is_empty() { round.row.spellings(keys, last_result, |_| true) } else { fitting };
    let runs_on =
        |sum: &BegunSum| hands.iter().any(|hand| matches!(hand.read(&sum.text), Err(Illegal::RunOn(_))));
    sums.sort_by_key(|sum| (!runs_on(sum), !sum.is_whole()));
    sums.into_iter().next().map_or_else(as_typed, |sum| sum.text)
}

/// What a sum makes, and whether it starts again from the dealt tiles. After the thinking time a player need not
/// undo earlier steps to begin afresh, nor to give the declared count as a whole sum.
fn read_sum(round: &Round, text: &str) -> Result<(Expr, bool), Illegal> {
    if round.takes_only_a_count() {
        return Err(Illegal::Incomplete);
    }
    let illegal = match round.hand().read(text) {
        Ok(sum) => return Ok((with_a_step(sum)?, false)),
        Err(illegal) => illegal,
    };
    let is_first_line = !round.is_thinking() && !round.has_played_in_stage;
    match Hand::of(&round.draw).read(text) {
        Ok(sum) if is_first_line || Some(sum.value()) == round.declared() => Ok((with_a_step(sum)?, true)),
        _ => Err(illegal),
    }
}

fn with_a_step(sum: Expr) -> Result<Expr, Illegal> {
    if matches!(sum, Expr::Tile(_)) { Err(Illegal::Incomplete) } else { Ok(sum) }
}

/// Until a count is asked for, a dealt tile on its own is the start of a step.
fn count_in(round: &Round, digits: &str) -> Option<u32> {
    let is_a_start = |count: u32| !is_count_asked(round) && round.draw.tiles().contains(&count.into());
    bare_count(digits).filter(|&count| round.takes_a_count() && !is_a_start(count))
}

fn is_count_asked(round: &Round) -> bool {
    matches!(round.stage, Stage::Declaring(_))
}

/// Nobody stops thinking to declare a count that is far from the target.
fn is_likely(round: &Round, count: Value) -> bool {
    is_count_asked(round) || round.draw.distance(count) <= Round::NEAR
}

/// A step may lead anywhere, so a count must beat it, and all that the player has, to be read in its place.
fn serves_better(round: &Round, count: Value, sum: Value) -> bool {
    let mut others = [sum, round.closest()].into_iter().chain(round.declared());
    is_likely(round, count) && others.all(|other| round.draw.distance(count) < round.draw.distance(other))
}

#[cfg(test)]
mod tests;
