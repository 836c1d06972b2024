//! Le compte est bon in front of a class.

use super::*;
use crate::compte::Phase;
use crate::state::CompteState;

const SUMS: &str = "18: 10 5 3 6 +-";

/// A class with these prepared rounds, just after the bell of the first.
fn class(settings: &str, rounds: &[&str]) -> Headless {
    let mut draws = rounds.iter().map(|round| round.parse::<Draw>().unwrap());
    let mut game = CompteState::new(Round::new(draws.next().unwrap(), Mode::Class, Some(45 * SECOND), false));
    game.supply.prepared = draws.collect();
    game.supply.class.are_prepared = true;

    let mut teacher = Headless::new(settings, Opening::Round(Box::new(game)));
    teacher.press("enter").wait(45 * SECOND).wait(SECOND);
    teacher
}

/// Each answer's name and value.
fn marks(teacher: &Headless) -> Vec<(String, Option<u128>)> {
    let game = &teacher.state().compte;
    game.blackboard
        .marked(&game.round.draw)
        .into_iter()
        .map(|answer| (answer.name, answer.outcome.ok()))
        .collect()
}

#[test]
fn no_letter_of_a_name_is_a_command() {
    let mut teacher = class("", &[SUMS, "20: 10 4 6 +-"]);
    let names = ["Manon", "quentin", "abcdefghijklmnopqrstuvwxyz", "Jean-Luc", "Maxime"];
    for name in names {
        teacher.press(name).sees(&format!("> {name}")).press("space 10+5+3 enter");
    }

    assert_eq!(marks(&teacher), names.map(|name| (name.to_string(), Some(18))));
    teacher.sees("round 1 of 2").sees("Manon · ✓");
}

#[test]
fn on_azerty_an_accent_is_a_letter_in_a_name_and_a_digit_in_a_sum() {
    let mut teacher = class("ui.keyboard = 'azerty'", &["18: 10 7 2 9 6"]);
    teacher.press("Zoé space éxç").sees("> Zoé 2×9").press("enter");
    teacher.press("élise enter &à+è enter").press("N'Golo space ç-- enter éxè enter");

    let expected = [("Zoé", 18), ("élise", 17), ("N'Golo", 3), ("", 14)];
    assert_eq!(marks(&teacher), expected.map(|(name, value)| (name.to_string(), Some(value))));
}

#[test]
fn a_step_goes_on_from_the_same_pupils_result_and_from_no_others() {
    let mut teacher = class("", &["12: 4 5 9 3 +-"]);
    teacher.press("Ana space 4+5 enter 9+3 enter Ben space 9+5 enter Cy space 14-3 enter");
    teacher.press("Di space 9+4 enter 13-3=11 enter").sees("That makes 10, not 11");

    let expected = [("Ana", Some(12)), ("Ben", Some(14)), ("Cy", None), ("Di", None)];
    assert_eq!(marks(&teacher), expected.map(|(name, value)| (name.to_string(), value)));
}

#[test]
fn the_teacher_turns_back_to_a_round_as_it_was_left_and_is_told_when_the_file_ends() {
    let mut teacher = class("", &[SUMS, "20: 10 4 6 +-"]);
    teacher.press("pageup").sees("no round before");
    teacher.press("Manon space 10+5 enter right");
    let first = teacher.state().compte.clone();

    teacher.press("pagedown").sees("round 2 of 2").press("enter").wait(5 * SECOND).press("pageup");
    let back = &teacher.state().compte;
    assert_eq!((&back.round, &back.blackboard), (&first.round, &first.blackboard));

    teacher.wait(60 * SECOND).press("pagedown");
    assert_eq!(teacher.state().compte.round.phase(), Phase::Paused);
    teacher.press("n").sees("last prepared round").press("s").wait(SECOND).press("right right");
    for key in ["enter", "pagedown"] {
        assert_eq!(teacher.press(key).sees("last prepared round").state().compte.round.draw.target(), 20);
    }

    let game = &teacher.state().compte;
    assert_eq!(serde_json::from_value::<CompteState>(serde_json::to_value(game).unwrap()).unwrap(), *game);
}

#[test]
fn dealt_rounds_have_no_end_and_can_be_turned_back_too() {
    let mut teacher = Headless::new("compte.preset = 'sums'", round("721 100 3 7"));
    let first = teacher.press("t 9").state().compte.round.draw.clone();
    teacher.press("pagedown n").sees("round 3").press("pageup pageup").sees("round 1");
    assert_eq!(teacher.state().compte.round.draw, first);
}

#[test]
fn only_an_answer_that_was_chosen_is_removed() {
    let mut teacher = class("", &[SUMS]);
    teacher.press("Ana space 10+5 enter Ben space 10+3 enter Cy space 10+6 enter backspace");
    teacher.press("up").sees("13 (5 away)").press("backspace backspace");
    assert_eq!(marks(&teacher), [("Ana".into(), Some(15)), ("Cy".into(), Some(16))]);
}

#[test]
fn steps_run_together_are_explained_and_still_count_in_class() {
    let mut teacher = class("ui.keyboard = 'azerty'", &["13: 10 5 3 6 +-"]);
    teacher.press("&à+-=&--\"=&\" enter").sees("10 + 6 = 16").sees("16 − 3 = 13").sees("The steps are right");
    assert_eq!(marks(&teacher), [(String::new(), Some(13))]);

    let mut player = Headless::new("", round(SUMS));
    player.press("enter 10+5=15+3=18 enter").sees("10 + 5 is not equal to 15 + 3");
}

#[test]
fn the_help_keeps_to_the_operations_allowed() {
    let mut teacher = class("", &[SUMS]);
    teacher.sees("16+4, 20-2").press("?").sees("20 − 2 = 18").does_not_see("×").does_not_see("÷");
    Headless::new("", round(SUMS)).press("?").sees("20 − 2 = 18").does_not_see("103 × 7").does_not_see("x7");
}

#[test]
fn a_projected_answer_has_a_step_on_each_line() {
    let mut teacher = class(FRENCH, &[SUMS]);
    teacher.resize(200, 55).press("Léa space 3-5 enter").sees("au moins 1").does_not_see("strictement");
    teacher.press("Manon space 10+5,15+3 enter right");
    insta::assert_snapshot!("blackboard-wide", teacher.screen());
}
