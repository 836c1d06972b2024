//! Named players, a match between people and a class, through a real pseudo-terminal.

use std::time::Duration;

use crate::NEARLY_SOLVED;
use crate::home::Home;
use crate::pty::Terminal;

const F3: &str = "\x1bOR";
const RIGHT: &str = "\x1b[C";

fn with_files() -> Home {
    let home = Home::new();
    home.write("grid.txt", NEARLY_SOLVED);
    home.write("rounds.txt", "721 100 3 7\n899 3 5 8 9 9 25\n");
    home
}

fn begin_grid(home: &Home, player: &str) {
    Terminal::open(home, &format!("grid.txt --player {player}"))
        .sees("78 of")
        .types("1")
        .sees("79 of")
        .quit();
}

fn names_in(home: &Home, folder: &str) -> Vec<String> {
    home.path(folder)
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect()
}

/// A round ignores keys for a moment after its end, since they were meant for the round.
fn let_late_keys_pass() {
    std::thread::sleep(Duration::from_secs(1));
}

#[test]
fn each_player_has_their_own_games_and_history() {
    let home = with_files();
    begin_grid(&home, "Ana");
    Terminal::open(&home, "grid.txt --player Ben").sees("Ben ·").sees("78 of 81").quit();
    Terminal::open(&home, "--player ana")
        .sees("Ana ·")
        .sees("79 of")
        .types(":122\r:998\r")
        .sees("Solved")
        .quit();
    let solved = |command| home.json(command, "")[0]["sudoku"]["solved"].clone();
    assert_eq!(["stats --player Ana", "stats --player Ben", "stats"].map(solved), [1, 0, 0]);
}

#[test]
fn a_name_that_looks_like_a_path_stays_in_the_data_folder() {
    let home = with_files();
    begin_grid(&home, "../x");
    assert_eq!(names_in(&home, "data"), ["chiffres"]);
    assert_eq!(names_in(&home, "data/chiffres"), ["players"]);
    assert_eq!(names_in(&home, "data/chiffres/players"), ["player-%2E%2E%2Fx"]);
    Terminal::open(&home, "--player ../x").sees("../x ·").sees("79 of 81").quit();
}

#[test]
fn changing_player_keeps_the_game_of_each() {
    let home = with_files();
    begin_grid(&home, "Ana");
    let mut terminal = Terminal::open(&home, "grid.txt");
    terminal.sees("78 of 81").types(":111\r:122\r").sees("80 of 81");
    terminal.types(F3).sees("Default player").types("2").sees("Ana ·").sees("79 of 81");
    terminal.types(F3).sees("Default player").types("1").sees("80 of 81").quit();
}

#[test]
fn removing_a_player_asks_first() {
    let home = with_files();
    begin_grid(&home, "Ana");
    let mut terminal = Terminal::open(&home, "");
    terminal.types(F3).sees("Remove a player").types("41").sees("Remove Ana?").types("\r");
    terminal.until(|screen| !screen.contents().contains("Remove"));
    assert_eq!(names_in(&home, "data/chiffres/players"), ["player-Ana"]);
    terminal.types(F3).sees("Remove a player").types("41").sees("Remove Ana?").types("2");
    terminal.sees("Ana has been removed").quit();
    assert!(names_in(&home, "data/chiffres/players").is_empty());
}

#[test]
fn a_file_of_rounds_is_played_in_order_and_resumed() {
    let home = with_files();
    let mut terminal = Terminal::open(&home, "compte --rounds rounds.txt");
    terminal
        .sees("round 1 of 2")
        .types("\r100+3\r")
        .sees("100 + 3 = 103")
        .types("s")
        .sees("Easiest solution");
    let_late_keys_pass();
    terminal.types("\r").sees("round 2 of 2").quit();
    Terminal::open(&home, "").sees("round 2 of 2").types("\r25+9\r").sees("25 + 9 = 34").quit();
}

#[test]
fn people_at_one_keyboard_declare_in_turn() {
    let home = with_files();
    let mut terminal = Terminal::open(&home, "compte --rounds rounds.txt --players Ana,Ben");
    terminal.sees("round 1 of 2").types("\rs").sees("Ana · What is your count?");
    let_late_keys_pass();
    terminal
        .types("703\r")
        .until(|screen| screen.contents().contains("Ben · What") && !screen.contents().contains("703"));
    terminal.quit();
}

#[test]
fn a_class_sees_the_solution_only_once_it_is_uncovered() {
    let home = with_files();
    let mut terminal = Terminal::open(&home, "compte --class --rounds rounds.txt");
    terminal.types("\rs").sees("A solution").until(|screen| !screen.contents().contains("= 103"));
    let_late_keys_pass();
    terminal.types(RIGHT).sees("100 + 3 = 103").quit();
}
