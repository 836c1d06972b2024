use super::*;
use crate::state::{Action, Daily, tests as made_up};
use crate::sudoku::{Technique, complete};
use crate::tui::screen::context::Request;

fn with_history(settings: &str) -> Headless {
    let games = (1..9).map(|n| made_up::game(900 - n * 70, &[Technique::XWing][..usize::from(n % 3 == 0)]));
    let rounds = (1..30).map(|n| made_up::round(45 - n, u32::from(n % 4 == 1 || n < 8)));
    let mut player = Headless::new(settings, Opening::WhereLeft);
    player.app.cx.act(Action::Remember(made_up::history(games.chain(rounds).map(|done| (20, done)))));
    player
}

#[test]
fn progress_fits_the_smallest_screen_in_french() {
    let mut player = with_history(FRENCH);
    insta::assert_snapshot!(
        ["g", "right", "right right"].map(|keys| player.press(keys).screen()).join("\n\n")
    );
}

#[test]
fn a_hinted_technique_is_one_key_from_its_drill_from_any_tab() {
    let mut player = with_history("");
    player
        .press("tab g left")
        .sees("1 Drill: X-Wing (hinted in 2 recent games)")
        .press("1")
        .sees("[Sudoku]")
        .sees("X-Wing");
    player.does_not_see("Your progress").press("tab").does_not_see("Your progress");
}

#[test]
fn leaving_the_daily_quiz_shows_its_answers_and_so_counts_as_help() {
    let mut player = Headless::new("", Opening::WhereLeft);
    player.press("d 3 t").sees("done with help").press("2 d").sees("● 00:00, answers shown, assisted");
}

#[test]
fn a_round_with_every_kind_of_help_fits_its_line_of_history() {
    let mut player = Headless::new(FRENCH, round("899 3 5 8 9 9 25"));
    player.press("enter i p enter s g left left").sees("3 5 8 9 9 25").sees("assisté, indice, pause");
}

#[test]
fn a_row_of_history_that_is_too_long_is_shortened_and_told_whole_below() {
    let mut player = Headless::new(FRENCH, round("99999 100 100 975 950 925 900"));
    player
        .press("enter i p enter s g left left")
        .does_not_see("…")
        .sees("aidé")
        .sees("assisté, indice, pause");
}

#[test]
fn the_daily_sudoku_counts_at_the_level_chosen_which_is_kept_for_the_next_day() {
    let mut player = Headless::new("", Opening::WhereLeft);
    player.press("d 4 1").sees("Easy").press("1");
    let givens = player.state().sudoku.game.givens().clone();
    let solution = complete(&givens, []).unwrap();
    for cell in givens.blanks() {
        player.press(&format!(": {cell}={} enter", solution[cell].unwrap()));
    }
    player.press("d").sees("Sudoku alone: 1 day").sees("Streak: 0");
    let tomorrow = Daily::following(player.state().extras.daily.as_ref(), made_up::day(32));
    assert_eq!(tomorrow.level(), crate::sudoku::Level::Easy);
}

#[test]
fn the_daily_sudoku_of_another_kind_is_the_same_for_everyone_and_counts() {
    let mut player = Headless::new("", Opening::WhereLeft);
    player.press("d 5 4 2").sees("Killer 6×6").press("1");
    let givens = player.state().sudoku.game.givens().clone();
    assert_eq!((givens.shape().side(), givens.shape().cages().is_empty()), (6, false));
    // This player's dice have been thrown for another puzzle, and for another daily one.
    let mut other = Headless::new(FRENCH, Opening::WhereLeft);
    assert_eq!(*other.press("n 2 d 5 3 1 1 d 5 4 2 1").state().sudoku.game.givens(), givens);
    let solution = complete(&givens, []).unwrap();
    for cell in givens.blanks() {
        player.press(&format!(": {cell}={} enter", solution[cell].unwrap()));
    }
    player.press("d").sees("Sudoku alone: 1 day");
    let tomorrow = Daily::following(player.state().extras.daily.as_ref(), made_up::day(32));
    assert_eq!(tomorrow.kind(), givens.shape().kind());
}

#[test]
fn a_daily_grid_too_small_for_the_level_has_its_hardest_and_the_choice_is_kept() {
    let mut player = Headless::new("", Opening::WhereLeft);
    player.press("d 4 3 5 1 1").sees("Sudoku level Easy").press("1").sees("of 16 filled");
    player.press("d 5 1 4").sees("Sudoku level Hard").sees("Classic 9×9");
}

#[test]
fn a_missed_round_is_reviewed_and_then_waits_longer() {
    let mut player = with_history("");
    player
        .press("g right")
        .sees("1 due")
        .press("enter enter ((25+9)*9-8)*3+5 enter g")
        .sees("comes back on 2026-02-03");
}

#[test]
fn the_three_daily_tasks_make_a_streak_and_a_result_that_spoils_nothing() {
    let mut player = Headless::new("ui.bell = false", Opening::WhereLeft);
    let Daily { puzzle, draw, number, .. } = Daily::of(made_up::day(31));
    player.press("d").sees("Streak: 0").press("enter");
    let solution = complete(&puzzle.givens, []).unwrap();
    for cell in puzzle.givens.blanks() {
        player.press(&format!(": {cell}={} enter", solution[cell].unwrap()));
    }
    player.press("d enter enter").wait(45 * SECOND).wait(10 * SECOND).wait(SECOND).press("d enter");
    for next in player.state().kaprekar.orbit.numbers().to_vec() {
        player.press(&format!("{} enter", next.next(crate::kaprekar::Zeros::Kept)));
    }
    player.press("d").sees("Streak: 1 day").press("enter");
    let [Request::Copy(text)] = player.app.cx.requests() else { panic!("{}", player.screen()) };
    assert_eq!(text.matches(['✓', '●']).count(), 3);
    assert!(!text.contains(&number.to_string()) && !text.contains(&format!(" {} ", draw.target())));
}
