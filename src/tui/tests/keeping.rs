//! Nothing that the player did is lost: not at midnight, not to a faulty file, and not to a second window.

use std::path::Path;

use jiff::ToSpan;
use tempfile::tempdir;

use super::saving::{open, textbook_without};
use super::*;
use crate::compte::{DealFilter, RoundLevel};
use crate::kaprekar::Zeros;
use crate::state::tests::day;
use crate::state::{
    Attempt, CompteAction, CompteState, CourseAction, ExtrasAction, KaprekarAction, Tab, Unfinished,
};
use crate::sudoku::{Technique, complete};

impl Headless {
    fn pass_midnight(&mut self) -> &mut Self {
        let now = self.app.cx.session_mut().calendar.0.as_mut().unwrap();
        *now += 1.day();
        self
    }

    fn solve_sudoku(&mut self) -> &mut Self {
        let digits = self.state().sudoku.game.board().digits().clone();
        let solution = complete(&digits, []).unwrap();
        for cell in digits.blanks() {
            self.press(&format!(": {cell}={} enter", solution[cell].unwrap()));
        }
        self
    }

    fn answer_quiz(&mut self) -> &mut Self {
        for number in self.state().kaprekar.orbit.numbers().to_vec() {
            self.press(&format!("{} enter", number.next(Zeros::Kept)));
        }
        self
    }

    fn credited_days(&self) -> Vec<Option<jiff::civil::Date>> {
        self.state().history.records().map(|record| record.daily).collect()
    }

    fn shelved_drafts(&self) -> Vec<usize> {
        let givens = |game: &Unfinished| match game {
            Unfinished::Draft(draft) => Some(draft.grid().filled()),
            _ => None,
        };
        self.state().shelf.0.iter().filter_map(|shelved| givens(&shelved.game)).collect()
    }
}

#[test]
fn tasks_begun_before_midnight_count_for_their_day_even_after_a_restart() {
    let folder = tempdir().unwrap();
    let mut player = open(folder.path());
    player.press("d 1 d 2 d 3").pass_midnight().press("d").sees("2026-02-01").press("esc").save();
    drop(player);
    let mut player = open(folder.path());
    player.pass_midnight().press("d esc").answer_quiz().press("tab").solve_sudoku();
    player.press("tab enter").wait(45 * SECOND).wait(10 * SECOND).wait(SECOND);
    assert_eq!(player.credited_days(), [Some(day(31)); 3]);
    player.press("d").sees("Streak: 1 day");
}

#[test]
fn yesterdays_sudoku_counts_when_it_comes_back_from_the_shelf() {
    for level in ["", "4 1"] {
        let mut player = Headless::new("", Opening::WhereLeft);
        player.press(&format!("d {level} 1")).wait(61 * SECOND).pass_midnight().press("d 1").solve_sudoku();
        player.press("d esc s enter d esc").solve_sudoku();
        assert_eq!(player.credited_days(), [Some(day(32)), Some(day(31))]);
        player.press("d").sees("Sudoku alone: 2 days");
    }
}

#[test]
fn a_day_that_was_missed_cannot_be_made_up_by_pasting_its_puzzle() {
    let mut player = Headless::new("", Opening::WhereLeft);
    let givens = player.press("d esc").state().extras.daily.as_ref().unwrap().puzzle.givens.to_string();
    player.pass_midnight().press("d esc").paste(&givens).solve_sudoku();
    assert_eq!(player.credited_days(), [None]);
}

/// It has 78 givens, and the first should be a 1.
fn clashing() -> String {
    format!("9{}", &textbook_without(4)[1..])
}

#[test]
fn a_file_whose_givens_clash_leaves_the_typed_grid_in_the_editor() {
    for way_out in ["esc", "1 enter", "d 1"] {
        let mut player = Headless::new("", nearly_solved());
        player
            .press("e 123 esc")
            .paste(&clashing())
            .sees("78 givens")
            .press(way_out)
            .press("e")
            .sees("3 givens");
        assert!(player.shelved_drafts().is_empty(), "{way_out}");
    }
}

#[test]
fn corrections_to_a_file_are_kept_too_even_if_the_game_is_closed() {
    let folder = tempdir().unwrap();
    open(folder.path()).press("e 123 esc").paste(&clashing()).press("0");
    let mut player = open(folder.path());
    player.sees("corrections are kept").press("e").sees("3 givens");
    player.press("esc s").sees("Editor’s grid · 77 givens").press("enter").sees("One solution");
    assert_eq!(player.shelved_drafts(), [3]);
}

/// The state at the next start, after two windows that each did something. It is tried with each saved last.
fn after_two_windows(first: fn(&mut Headless), second: fn(&mut Headless), check: fn(&mut Headless)) {
    for last in [1, 2] {
        let folder = tempdir().unwrap();
        let mut windows = Vec::new();
        for work in [first, second] {
            let mut window = open(folder.path());
            work(&mut window);
            window.save();
            windows.push(window);
        }
        drop(windows);
        make_latest(&folder.path().join(format!("game-{last}.jsonl")));
        check(open(folder.path()).save());
        // By now there is one slot, which must hold it all.
        check(&mut open(folder.path()));
    }
}

fn make_latest(slot: &Path) {
    let later = std::time::SystemTime::now() + 60 * SECOND;
    std::fs::File::options().append(true).open(slot).unwrap().set_modified(later).unwrap();
}

fn nothing(_: &mut Headless) {}

fn start(digits: &str) -> Number {
    Number::parse(digits, Base::TEN).unwrap()
}

#[test]
fn two_windows_keep_both_grids_of_the_editor() {
    // Neither grid could be played: each has a region that is not finished.
    after_two_windows(
        |window| _ = window.press("e 1 shift-right enter 2"),
        |window| _ = window.press("e 12 shift-right enter 2"),
        |player| {
            let in_editor = player.state().extras.draft.grid().filled();
            assert_eq!(player.shelved_drafts().into_iter().chain([in_editor]).sorted().collect_vec(), [1, 2]);
        },
    );
    after_two_windows(
        |window| _ = window.press("e 123"),
        nothing,
        |player| {
            assert_eq!((player.state().extras.draft.grid().filled(), player.state().shelf.0.len()), (3, 0))
        },
    );
}

#[test]
fn two_windows_keep_the_corrections_to_a_file() {
    after_two_windows(
        |window| _ = window.paste(&clashing()).press("0"),
        nothing,
        |player| assert_eq!(player.shelved_drafts(), [77]),
    );
}

#[test]
fn two_windows_keep_both_of_kaprekars_tables() {
    fn trace(starts: [&str; 2], window: &mut Headless) {
        starts.into_iter().for_each(|digits| window.app.cx.act(KaprekarAction::Trace(start(digits))));
    }
    after_two_windows(
        |window| trace(["634", "521"], window),
        |window| trace(["521", "5294"], window),
        |player| {
            let table = player.state().kaprekar.tried.iter().map(Number::to_string).sorted();
            assert_eq!(table.collect_vec(), ["521", "5294", "634"]);
        },
    );
    after_two_windows(
        |window| trace(["634", "521"], window),
        nothing,
        |player| {
            assert_eq!(
                (&player.state().kaprekar.start, player.state().kaprekar.tried.len()),
                (&start("521"), 2)
            )
        },
    );
}

#[test]
fn two_windows_keep_a_quiz_and_a_start_too_long_for_the_table() {
    after_two_windows(
        |window| {
            window.app.cx.act(KaprekarAction::StartQuiz(start("2111")));
            window.app.cx.act(KaprekarAction::Answer(start("999")));
        },
        |window| window.app.cx.act(KaprekarAction::Trace(start("12345678901234"))),
        |player| {
            let [shelved] = &player.state().shelf.0[..] else { panic!("{:?}", player.state().shelf) };
            let Unfinished::Kaprekar(shelved) = &shelved.game else { panic!("{shelved:?}") };
            let kept = [shelved, &player.state().kaprekar].map(|tab| (tab.start.len(), tab.quiz.is_some()));
            assert_eq!(kept.into_iter().sorted().collect_vec(), [(4, true), (14, false)]);
        },
    );
}

#[test]
fn two_windows_keep_prepared_rounds_and_the_wish_for_a_level() {
    after_two_windows(
        |window| {
            let filter = DealFilter { level: Some(RoundLevel::Hard), ..DealFilter::default() };
            let mut game = CompteState { filter, ..window.state().compte.clone() };
            game.supply.prepared.push_back("118 100 10 4".parse::<Draw>().unwrap());
            window.app.cx.act(CompteAction::Open(game.into()));
        },
        nothing,
        |player| {
            let state = player.state();
            let shelved = state.shelf.0.iter().map(|shelved| match &shelved.game {
                Unfinished::Compte(game) => game.supply.prepared.len(),
                _ => 0,
            });
            assert_eq!(shelved.sum::<usize>() + state.compte.supply.prepared.len(), 1);
            assert_eq!(state.compte.filter.level, Some(RoundLevel::Hard));
        },
    );
}

#[test]
fn two_windows_keep_their_recent_files_and_add_up_their_drills() {
    fn work(file: &str, window: &mut Headless) {
        window.app.cx.act(ExtrasAction::Opened(file.into()));
        window.app.cx.act(CourseAction::Drilled(Technique::XWing, Attempt::default()));
    }
    after_two_windows(
        |window| work("a.txt", window),
        |window| work("b.txt", window),
        |player| {
            assert_eq!(player.state().extras.recent.iter().sorted().collect_vec(), ["a.txt", "b.txt"]);
            assert_eq!(player.state().course.mastery(Technique::XWing).found, 2);
        },
    );
}

#[test]
fn two_windows_keep_the_daily_level_and_the_sudoku_of_each_day() {
    after_two_windows(
        |window| _ = window.press("d 4 1 1").wait(61 * SECOND),
        |window| _ = window.pass_midnight().press("d 1").wait(61 * SECOND),
        |player| {
            let state = player.state();
            assert_eq!(state.extras.daily.as_ref().unwrap().level(), crate::sudoku::Level::Easy);
            let crate::state::Change::Shelve(in_play) =
                state.shelve(state.unfinished(Tab::Sudoku).unwrap(), state.shelf.0[0].stamp)
            else {
                panic!("a game is shelved")
            };
            let days = [&in_play, &state.shelf.0[0]].map(|game| game.daily.as_ref().unwrap().date);
            assert_eq!(days.into_iter().sorted().collect_vec(), [day(31), day(32)]);
        },
    );
}
