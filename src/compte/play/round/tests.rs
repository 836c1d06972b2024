use std::time::Duration;

use super::Round;
use crate::compte::*;
use crate::job::to_the_end;

fn started(target: Value, solver_shown: bool) -> Round {
    let draw = Draw::new(target, vec![3, 5, 8, 9, 9, 25]).unwrap();
    let mut round = Round::new(draw, Mode::Practice, Some(Duration::from_secs(45)), solver_shown);
    round.start();
    round
}

fn play(round: &mut Round, line: &str) {
    round.line = line.into();
    round.enter().unwrap();
}

#[test]
fn an_undone_result_still_counts_and_gives_its_tiles_back() {
    let mut round = started(899, false);
    play(&mut round, "25*(9+9)");
    round.undo();
    assert_eq!(round.hand().free(), [3, 5, 8, 25, 18]);
    round.stop();
    assert_eq!((round.closest(), round.phase()), (450, Phase::Over(Ending::Stopped)));
}

#[test]
fn a_line_typed_at_zero_counts() {
    let mut round = started(899, false);
    round.line = "((25+9)*9-8)*3+5".into();
    round.tick(Duration::from_secs(60));
    assert_eq!((round.phase(), round.elapsed().as_secs()), (Phase::Over(Ending::Exact), 45));
}

#[test]
fn matching_the_best_ends_the_round_only_with_the_solver_showing() {
    for (shown, phase) in [(true, Phase::Over(Ending::BestPossible)), (false, Phase::Running)] {
        let mut round = started(722, shown);
        let best = round.best().to_string();
        play(&mut round, &best);
        assert_eq!((round.phase(), round.assisted), (phase, shown));
    }
}

#[test]
fn a_paused_clock_stands_still() {
    let mut round = started(899, false);
    round.pause();
    round.tick(Duration::from_secs(60));
    round.start();
    assert_eq!(
        (round.countdown().map(|clock| clock.left), round.was_paused),
        (Some(Duration::from_secs(45)), true)
    );
}

#[test]
fn a_daily_round_gives_no_help_and_keeps_the_players_choice() {
    let mut round = Round { mode: Mode::Daily, assisted: false, ..started(899, true) };
    round.take_hint();
    play(&mut round, "25+9");
    assert!(!round.assisted && !round.hinted && round.retry().shows_solver());
}

#[test]
fn the_best_of_seven_tiles_is_proven_once_all_are_searched() {
    let draw = "99999 1 2 3 4 5 6 7".parse::<Draw>().unwrap();
    let mut round = Round::new(draw.clone(), Mode::Own, None, true);
    let mut values = vec![round.best().value()];
    while let Some(most) = round.next_search() {
        assert!(!round.is_proven());
        round.improve(to_the_end(|progress| easiest_within(draw.target(), draw.tiles(), most, progress)));
        values.push(round.best().value());
    }
    assert_eq!((values, round.is_proven()), (vec![840, 2520, 5040, 7560], true));
}

#[test]
fn a_round_loads_back_equal_even_past_64_bits() {
    let mut round = Round::new(Draw::new(5, vec![999; 8]).unwrap(), Mode::Own, None, false);
    round.start();
    play(&mut round, &["999"; 8].join("*"));
    assert_eq!(serde_json::from_value::<Round>(serde_json::to_value(&round).unwrap()).unwrap(), round);
}

#[test]
fn a_damaged_round_does_not_load() {
    use serde_json::json;
    for (field, value) in [
        ("steps", json!(["25+25=50"])),
        ("steps", json!(["25+5=31"])),
        ("closest_steps", json!(["25"])),
        ("best", json!("(100*9)")),
        ("answers", json!(["awaited", {"shown": "(100*9)"}])),
        ("stage", json!({"showing": 1})),
        ("searched", json!(7)),
        ("clock_ms", json!(u64::MAX)),
        ("elapsed_ms", json!(45_001)),
        ("line", json!("1".repeat(201))),
        ("draw", json!({"target": 899, "tiles": []})),
    ] {
        let mut saved = serde_json::to_value(started(899, false)).unwrap();
        saved[field] = value;
        assert!(serde_json::from_value::<Round>(saved).is_err(), "{field}");
    }
}

const SECOND: Duration = Duration::from_secs(1);

/// At the bell, with 450 made. The best is 899.
fn at_the_bell(typed: &str) -> Round {
    let mut round = started(899, false);
    round.allowance = Allowance { declare: 10 * SECOND, show: 30 * SECOND };
    play(&mut round, "25*(9+9)");
    round.line = typed.into();
    round.tick(60 * SECOND);
    round
}

#[test]
fn after_the_bell_a_line_can_be_finished_or_the_closest_kept() {
    let mut round = at_the_bell("450+");
    assert_eq!((round.stage(), round.line.as_str()), (Stage::Declaring(0), "450+"));
    play(&mut round, "450+8");
    assert_eq!((round.closest(), round.is_over(), round.elapsed()), (458, true, 45 * SECOND));
    let mut round = at_the_bell("");
    play(&mut round, "");
    assert_eq!((round.closest(), round.is_over()), (450, true));
}

#[test]
fn only_the_declared_count_can_score() {
    for (shown, closest, ending) in [
        ("((25+9)*9-8)*3", 894, Ending::Shown),
        ("((25+9)*9-8)*3+5", 450, Ending::NotShown),
        ("9*9", 450, Ending::NotShown),
    ] {
        let mut round = at_the_bell("");
        play(&mut round, "894");
        play(&mut round, shown);
        round.tick(30 * SECOND);
        assert_eq!((round.closest(), round.phase()), (closest, Phase::Over(ending)), "{shown}");
    }
}

#[test]
fn declaring_early_stops_the_thinking_clock() {
    let mut round = started(899, false);
    round.allowance = Allowance { declare: 10 * SECOND, show: 30 * SECOND };
    round.tick(12 * SECOND);
    play(&mut round, "899");
    round.tick(25 * SECOND);
    play(&mut round, "((25+9)*9-8)*3+5");
    assert_eq!((round.phase(), round.elapsed()), (Phase::Over(Ending::Exact), 12 * SECOND));
}

#[test]
fn the_closest_shows_first_and_the_next_only_if_needed() {
    let mut round = started(899, false);
    round.set_players(vec![PlayerAnswer::Awaited; 3], false);
    round.stop();
    ["450", "899", "894"].into_iter().for_each(|count| play(&mut round, count));
    assert_eq!(round.stage(), Stage::Showing(1));
    round.stop();
    assert_eq!(round.stage(), Stage::Showing(2));
    play(&mut round, "((25+9)*9-8)*3");
    assert_eq!((round.is_over(), round.counts()), (true, vec![Some(450), None, Some(894)]));
}
