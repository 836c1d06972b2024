use super::*;
use crate::compte::{Contest, Expr, Method, RoundLevel};
use crate::state::{CompteState, Outcome, Tab};
use crate::tui::tabs::compte::dealing::challenge;

/// Three rounds against the beginner.
const MATCH: &str = "t 5 1 2";
const SPRINT: &str = "t 6";

fn begun(keys: &str) -> Headless {
    let mut player = Headless::new("", round("721 100 3 7"));
    player.press(keys);
    player
}

impl Headless {
    fn answers_best(&mut self) -> &mut Self {
        let best = String::from(self.state().compte.round.best().clone());
        self.paste(&best).press("enter")
    }

    #[track_caller]
    fn loads_back_equal(&mut self) -> &mut Self {
        let saved = serde_json::to_string(&self.state().compte).unwrap();
        assert_eq!(serde_json::from_str::<CompteState>(&saved).unwrap(), self.state().compte);
        self
    }
}

#[test]
fn a_match_hides_the_solver_and_the_opponent_until_each_round_ends() {
    let mut player = begun(MATCH);
    player.sees("round 1 of 3").press("enter v").sees("No solver").press("i").does_not_see("exact");
    let round = &player.state().compte.round;
    let answer = round.answers()[1].way().map(Expr::to_string).unwrap();
    assert!(!round.assisted && !round.hinted);
    player.does_not_see(&answer).press("s").sees(&answer).sees("Easiest solution");
}

#[test]
fn a_match_is_played_to_its_result_through_a_retry() {
    let mut player = begun(MATCH);
    player.press("enter s r").answers_best().press("s enter").sees("round 2 of 3").loads_back_equal();
    player.press("enter").answers_best().press("s enter enter").answers_best().press("s");
    let Some(Contest::Match(game)) = &player.state().compte.contest else { panic!("no match") };
    let points: Vec<u32> = game.played.iter().map(|round| game.points(round, 0)).collect();
    assert!(
        points[0] == 0 && points[1] >= 7 && points[2] >= 7 && player.state().history.totals().points == 0
    );
    let [yours, theirs] = [0, 1].map(|player| game.total(player));
    player.sees(&format!("{yours} to {theirs}")).loads_back_equal();
    player.press("enter").sees("Score sheet").press("enter").sees("round 1 of 3");
}

#[test]
fn a_sprint_carries_its_clock_from_round_to_round_and_sets_a_record() {
    let mut player = begun(SPRINT);
    player.press("enter").wait(20 * SECOND).answers_best().sees("2:40").wait(40 * SECOND).press("s");
    player.sees("Skipped").sees("2:00").loads_back_equal().answers_best().wait(120 * SECOND);
    assert_eq!(player.sees("The sprint is over: 2 exact answers").state().history.totals().best_sprint, 2);
    player.sees("That is your record");
    insta::assert_snapshot!("sprint-sheet", player.press("enter").screen());
}

#[test]
fn the_word_on_a_skipped_round_goes_when_time_is_up() {
    begun(SPRINT).press("enter s").sees("Skipped").wait(180 * SECOND).does_not_see("Skipped");
}

#[test]
fn a_paused_sprint_sets_no_record() {
    let mut player = begun(SPRINT);
    player.press("enter p p enter").answers_best().wait(180 * SECOND).sees("1 exact answer");
    assert_eq!(player.state().history.totals().best_sprint, 0);
}

#[test]
fn leaving_a_contest_asks_first() {
    for (start, other) in
        itertools::iproduct!([MATCH, SPRINT], ["n", "t 1", "t 6", "e 2 space 3 enter 5 enter"])
    {
        let mut player = begun(&format!("{start} enter s"));
        let before = player.state().compte.contest.clone();
        if start == SPRINT {
            // Once it has been paused, no key warns of that.
            player.press("p p p");
        }
        assert_eq!(player.press(other).sees("Leave this").press("enter").state().compte.contest, before);
        assert_ne!(player.press(other).press("2").state().compte.contest, before);
    }
}

#[test]
fn a_challenge_shows_the_tab_hides_the_solver_and_counts_if_given_up() {
    let mut player = begun("tab");
    challenge("899 3 5 8 9 9 25".parse::<Draw>().unwrap(), Mode::Daily, &mut player.app.cx);
    player.press("enter").sees("Daily round").does_not_see("exact").press("t t 1").sees("Leave this round?");
    assert!(player.state().tab == Tab::Compte && !player.state().compte.round.assisted);
    assert_eq!(player.press("2 enter").sees("Best possible").state().history.records().count(), 1);
}

#[test]
fn a_played_round_is_recorded_once_and_a_retry_never() {
    let mut player = begun("enter i 100x7 enter");
    player.wait(3 * SECOND).press("s s r s e 2 space 3 enter 5 s");
    let outcomes = player.state().history.records().map(|record| &record.outcome).collect_vec();
    let [recorded @ Outcome::Compte(outcome)] = outcomes[..] else { panic!("{outcomes:?}") };
    assert_eq!((outcome.distance, outcome.best_distance, outcome.elapsed), (21, 0, 3 * SECOND));
    assert_eq!(
        (outcome.level, outcome.method, outcome.large_tiles),
        (RoundLevel::Hard, Some(Method::AdjustFirst), 1)
    );
    assert!(outcome.assisted && outcome.hinted && !outcome.was_paused);
    assert_eq!(
        &serde_json::from_str::<Outcome>(&serde_json::to_string(recorded).unwrap()).unwrap(),
        recorded
    );
}

#[test]
fn a_damaged_contest_does_not_load() {
    use serde_json::json;
    for (start, place, value) in [
        (MATCH, "/contest/match/length", json!(0)),
        (MATCH, "/contest/match/clock_ms", json!(3_600_001)),
        (SPRINT, "/contest/sprint/left_ms", json!(180_001)),
        (SPRINT, "/wish", json!({"large": 5})),
    ] {
        let mut saved = serde_json::to_value(&begun(start).state().compte).unwrap();
        *saved.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<CompteState>(saved).is_err(), "{place}");
    }
}

#[test]
fn the_default_scales_are_those_of_television() {
    use crate::compte::RoundRules;
    let settings = crate::config::Config::default().compte;
    let points = |rules| [0, 5, 6, 10, 11].map(|distance| settings.scale(rules).points(distance));
    assert_eq!((points(RoundRules::Fr), points(RoundRules::Uk)), ([10, 7, 7, 7, 7], [10, 7, 5, 5, 0]));
}
