//! Each game through a real pseudo-terminal, and every way out.

use std::io::Read;

use crate::NEARLY_SOLVED;
use crate::home::{Home, PROGRAM};
use crate::pty::{Terminal, eventually, spawn};

fn with_grid() -> Home {
    let home = Home::new();
    home.write("grid.txt", NEARLY_SOLVED);
    home
}

#[test]
fn a_sudoku_from_a_file_plays_to_a_win() {
    let home = with_grid();
    Terminal::open(&home, "grid.txt").sees("78 of 81").types("1\x1b[Cé:r9c9=8\r").sees("Solved").quit();
}

#[test]
fn a_round_plays_to_an_exact_count_in_french() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "compte --target 899 --tiles 3,5,8,9,9,25 --lang fr");
    terminal.types("\r25+9\r").sees("25 + 9 = 34").types("(34x9-8)*3+5\r").sees("Le compte est bon !").quit();
}

#[test]
fn a_round_ends_by_itself_at_zero() {
    Terminal::open(&Home::new(), "compte --target 721 --tiles 100,3,7 --seconds 1")
        .types("\r")
        .sees("Time is up")
        .quit();
}

#[test]
fn a_number_is_traced() {
    let home = Home::new();
    Terminal::open(&home, "kaprekar 5294")
        .sees("6174 in 3 steps")
        .types("634\r\x1b[F")
        .sees("495 in 4 steps")
        .quit();
}

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    let home = with_grid();
    Terminal::open(&home, "grid.txt").types(&format!("{}1", "lh".repeat(1500))).sees("79 of 81").quit();
}

#[test]
fn every_way_out_restores_the_terminal() {
    for way in ["q", "\x03", "TERM", "HUP", "INT"] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "");
        terminal.until(|screen| screen.alternate_screen() && screen.hide_cursor());
        if way.len() == 1 {
            terminal.types(way)
        } else {
            terminal.signal(way)
        };
        assert!(terminal.exit().success(), "{way:?}");
        terminal.is_restored();
    }
}

#[test]
fn the_process_ends_when_its_terminal_closes() {
    let home = Home::new();
    let (master, mut child) = spawn(&home, PROGRAM, &[]);
    master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
    drop(master);
    let status = eventually(|| child.try_wait().unwrap());
    let _ = child.kill();
    assert!(status.is_some_and(|status| status.signal().is_none()));
}

#[test]
fn a_late_answer_about_the_background_plays_no_move() {
    let home = with_grid();
    let mut terminal = Terminal::open(&home, "grid.txt");
    terminal.types("\x1b]11;rgb:f1f1/f2f2/f3f3\x1b\\u").sees("Nothing to undo").sees("78 of 81").quit();
}
