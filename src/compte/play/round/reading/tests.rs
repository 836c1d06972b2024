//! Types every count and every step of random rounds, and some whole sums, on both keyboards and in every mode.

use std::time::Duration;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::compte::*;

const SECOND: Duration = Duration::from_secs(1);
const ROWS: [DigitRow; 2] = [DigitRow::Plain, DigitRow::Azerty];

/// What arrives when this text is typed without Shift.
fn keys_for(text: &str, row: DigitRow) -> String {
    let text = text.replace(' ', "").replace('−', "-");
    if row == DigitRow::Azerty { text.replace('5', "(").replace('6', "-") } else { text }
}

fn typed(round: &Round, keys: &str, row: DigitRow) -> Round {
    let mut round = round.clone();
    keys.chars().for_each(|key| round.type_in(&key.to_string(), row));
    round
}

fn entered(round: &Round, keys: &str, row: DigitRow) -> Round {
    let mut round = typed(round, keys, row);
    assert_eq!(round.enter(), Ok(()), "{keys}");
    round
}

fn started(draw: &Draw, mode: Mode) -> Round {
    let mut round = Round::new(draw.clone(), Mode::Own, Some(45 * SECOND), false);
    (round.mode, round.allowance) = (mode, Allowance { declare: 10 * SECOND, show: 30 * SECOND });
    round.start();
    round
}

fn after_bell(mut round: Round) -> Round {
    round.tick(45 * SECOND);
    round
}

/// Every legal sum that these keys spell on AZERTY, found by trying each key both ways.
fn sums_spelled(round: &Round, keys: &str) -> Vec<Expr> {
    let both_ways = |key| match key {
        '(' => vec!['(', '5'],
        '-' => vec!['-', '6'],
        key => vec![key],
    };
    let carried = |text: String| match round.steps().last() {
        Some(step) if text.starts_with(['+', '-', '×', '÷']) => format!("{}{text}", step.result),
        _ => text,
    };
    let hands = [round.hand(), if round.is_thinking() { round.hand() } else { Hand::of(&round.draw) }];
    let texts = keys.chars().map(both_ways).multi_cartesian_product().map(String::from_iter).map(carried);
    // The parser takes `03` for 3, which nobody means.
    let is_written =
        |text: &String| !text.split(|c: char| !c.is_ascii_digit()).any(|number| number.starts_with('0'));
    let sums =
        texts.filter(is_written).filter_map(|text| hands.iter().find_map(|hand| hand.read(&text).ok()));
    sums.filter(|sum| !sum.steps().is_empty()).collect()
}

/// Every legal step on the table, also without its first number where that is the last result, and the best solution.
fn legal_sums(round: &Round) -> Vec<(String, Expr)> {
    let (hand, last) = (round.hand(), round.steps().last().map(|step| step.result));
    let mut sums = Vec::new();
    for (pair, op) in iproduct!(hand.free().into_iter().permutations(2), Op::ALL) {
        let end = format!("{} {}", op.sign(), pair[1]);
        let whole = format!("{} {end}", pair[0]);
        if let Ok(sum) = hand.read(&whole) {
            sums.extend((last == Some(pair[0])).then(|| (end, sum.clone())));
            sums.push((whole, sum));
        }
    }
    let best = round.best().to_string();
    sums.extend(hand.read(&best).ok().filter(|sum| !sum.steps().is_empty()).map(|sum| (best, sum)));
    sums
}

fn check_counts(round: &Round, row: DigitRow) {
    let is_legal = |&count: &Value| {
        round.is_shared() || (round.is_closer(count) && !round.hand().free().contains(&count))
    };
    for count in (101..1000).filter(is_legal) {
        let mut keys = keys_for(&count.to_string(), row);
        let distance = |value| round.draw.distance(value);
        let rivals =
            if row == DigitRow::Plain || round.is_shared() { vec![] } else { sums_spelled(round, &keys) };
        let serves_target = (distance(count) <= 10 || matches!(round.stage(), Stage::Declaring(_)))
            && rivals
                .iter()
                .map(Expr::value)
                .chain(round.declared())
                .all(|other| distance(count) < distance(other));
        if !rivals.is_empty() && !serves_target {
            // The player sees a step, and uses Shift.
            assert!(matches!(typed(round, &keys, row).reading().meaning, LineMeaning::Sum { .. }), "{keys}");
            keys = count.to_string();
        }
        assert_eq!(
            typed(round, &keys, row).typed_count().map(Value::from),
            Some(count),
            "{keys} in {round:?}"
        );
        let answer = entered(round, &keys, row).answers()[0].count();
        assert_eq!(answer.map(Value::from), Some(count), "{keys} in {round:?}");
    }
}

fn check_sums(round: &Round, row: DigitRow) {
    for (text, sum) in legal_sums(round) {
        let mut keys = keys_for(&text, row);
        if row == DigitRow::Azerty {
            let as_count = keys.replace('(', "5").replace('-', "6").parse::<Value>();
            let is_declaring = matches!(round.stage(), Stage::Declaring(_));
            if as_count.is_ok_and(|count| is_declaring || round.draw.distance(count) <= 10) {
                keys.push('=');
            }
            if sums_spelled(round, &keys).iter().any(|other| other.value() != sum.value()) {
                // Nothing but Shift and spaces can tell `563+2` from `5-3+2`.
                keys = text.clone();
            }
        }
        let shown = typed(round, &keys, row).reading().meaning;
        assert!(matches!(&shown, LineMeaning::Sum { sum: read, .. } if *read == sum), "{keys}: {shown:?}");
        let mut played = round.clone();
        played.set_line(sum.to_string());
        played.enter().unwrap();
        assert_eq!(Round { row: DigitRow::Plain, ..entered(round, &keys, row) }, played, "{keys}");
    }
}

fn check_class(draw: &Draw, row: DigitRow) {
    let round = after_bell(started(draw, Mode::Class));
    let steps = round.best().steps().iter().map(RoundStep::compact).join(",");
    let whole = (!steps.is_empty()).then(|| (steps, round.best().clone()));
    for (text, sum) in legal_sums(&round).into_iter().chain(whole) {
        let mut board = Blackboard::default();
        board.add(&mut typed(&round, &keys_for(&text, row), row)).unwrap();
        assert_eq!(board.marked(draw)[0].outcome, Ok(sum.value()), "{text}");
    }
}

fn check_every_mode(draw: &Draw) {
    let modes =
        [Mode::Practice, Mode::Own, Mode::Retry, Mode::Daily, Mode::Review, Mode::Match, Mode::Sprint];
    let first_step = draw.tiles().iter().sorted().rev().take(2).join("*");
    let mut rounds = Vec::new();
    for (index, mode) in modes.into_iter().enumerate() {
        let mut round = started(draw, mode);
        if index % 2 == 1 {
            round = entered(&round, &first_step, DigitRow::Plain);
        }
        if round.is_running() && round.takes_a_count() && index >= 4 {
            rounds.push(after_bell(round.clone()));
            rounds.push(entered(&round, &draw.target().to_string(), DigitRow::Plain));
        }
        rounds.push(round);
    }
    let mut friends = started(draw, Mode::Match);
    friends.set_players(vec![PlayerAnswer::Awaited; 2], false);
    let declaring = after_bell(friends);
    let target = draw.target().to_string();
    rounds.push(entered(&entered(&declaring, &target, DigitRow::Plain), &target, DigitRow::Plain));

    for row in ROWS {
        for round in rounds.iter().filter(|round| round.is_running()) {
            check_sums(round, row);
            if round.takes_a_count() {
                check_counts(round, row);
            }
        }
        check_counts(&declaring, row);
        check_class(draw, row);
    }
}

proptest! {
    #![proptest_config(crate::testing::cases(8))]
    #[test]
    fn every_count_and_sum_is_read_as_it_was_meant(seed: u64) {
        check_every_mode(&DealRequest::standard().any_draw(&mut crate::seeded(seed)));
    }
}

#[test]
fn so_it_is_where_fives_and_sixes_abound() {
    for draw in ["963 9 3 6 5 75 50", "565 5 5 6 6 25 50", "625 25 26 6 5 1 2"] {
        check_every_mode(&draw.parse::<Draw>().unwrap());
    }
}

#[test]
fn keys_that_are_both_a_step_and_a_count_serve_the_target() {
    for (target, keys, text) in [
        (963, "9-3", "963"),
        (955, "9-3", "963"),
        (900, "9-3", "9-3"),
        (963, "9-3=", "9-3="),
        (756, "7(-", "756"),
        (800, "7(-", "75-"),
    ] {
        let round = started(&Draw::new(target, vec![9, 3, 75, 6]).unwrap(), Mode::Practice);
        assert_eq!(typed(&round, keys, DigitRow::Azerty).reading().text, text);
    }
}

#[test]
fn the_bell_reads_a_line_as_enter_does() {
    let round = started(&"721 75 6 3".parse::<Draw>().unwrap(), Mode::Sprint);
    assert_eq!(after_bell(typed(&round, "7(*-", DigitRow::Azerty)).closest(), 450);
}

#[test]
fn a_six_on_an_empty_line_is_not_carried_on_from_the_last_result() {
    let round =
        entered(&started(&"500 25 9 6 3".parse::<Draw>().unwrap(), Mode::Own), "25+9", DigitRow::Plain);
    assert_eq!(
        ["-*3", "--", "--3", "-3"].map(|keys| typed(&round, keys, DigitRow::Azerty).reading().text),
        ["6*3", "34-6", "6-3", "34-3"]
    );
}
