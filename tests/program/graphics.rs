//! The choice between the picture and text, through a real pseudo-terminal.

use crate::NEARLY_SOLVED;
use crate::home::{Home, PROGRAM};
use crate::pty::Terminal;

const SIZE_AND_END: &str = "\x1b[6;19;10t\x1b[0n";
const SIXELS: &str = "\x1b[?62;4c";
/// How an image begins, in each kind of graphics.
const IMAGES: [&str; 3] = ["\x1bP9;1", "a=T", "\x1b]1337;File"];
/// The corner of the text grid.
const CORNER: char = '┏';

fn with_grid() -> Home {
    let home = Home::new();
    home.write("grid.txt", NEARLY_SOLVED);
    home
}

fn has_sent(terminal: &Terminal, text: &str) -> bool {
    String::from_utf8_lossy(&terminal.bytes).contains(text)
}

/// Plays a key and waits for its effect, by which time all that came before it has been drawn.
fn settle(terminal: &mut Terminal) -> &mut Terminal {
    terminal.types("u").sees("Nothing to undo").types("1").sees("79 of 81")
}

#[test]
fn each_kind_of_graphics_is_used_on_the_terminals_word() {
    for (answer, image) in
        [SIXELS, "\x1b_Gi=31;OK\x1b\\", "\x1bP>|iTerm2 3.5.0\x1b\\"].into_iter().zip(IMAGES)
    {
        let home = with_grid();
        let mut terminal = Terminal::open(&home, "grid.txt");
        settle(terminal.types(answer).types(SIZE_AND_END))
            .until(|screen| !screen.contents().contains(CORNER));
        assert_eq!(IMAGES.map(|start| has_sent(&terminal, start)), IMAGES.map(|start| start == image));
        terminal.quit();
        terminal.is_restored();
    }
}

#[test]
fn no_answer_an_error_or_no_size_gives_text() {
    let refusal = format!("\x1b_Gi=31;EINVAL:no\x1b\\\x1b[?62;22c{SIZE_AND_END}");
    for answers in ["", &refusal, SIXELS] {
        let home = with_grid();
        let mut terminal = Terminal::open(&home, "grid.txt");
        settle(terminal.types(answers)).until(|screen| screen.contents().contains(CORNER));
        assert!(!IMAGES.iter().any(|start| has_sent(&terminal, start)), "{answers:?}");
    }
}

#[test]
fn tmux_gets_text_until_the_player_asks_and_is_never_asked_for_kittys_graphics() {
    let home = with_grid();
    let mut terminal =
        Terminal::open_program(&home, "/usr/bin/env", &["TERM=tmux-256color", PROGRAM, "grid.txt"]);
    settle(terminal.types(SIXELS).types(SIZE_AND_END));
    assert!(!has_sent(&terminal, "\x1b_G") && !has_sent(&terminal, IMAGES[0]));
    terminal.types("\x1bOS").until(|screen| !screen.contents().contains(CORNER)).quit();
    assert!(
        std::fs::read_to_string(home.path("config/chiffres/config.toml"))
            .unwrap()
            .contains("grid = \"picture\"")
    );
}

#[test]
fn the_modes_of_the_picture_end_with_the_game() {
    let home = with_grid();
    let mut terminal = Terminal::open(&home, "grid.txt");
    settle(terminal.types("\x1b[?1016;2$y").types(SIXELS).types(SIZE_AND_END)).quit();
    let sent = String::from_utf8_lossy(&terminal.is_restored().bytes).into_owned();
    for mode in [1004, 1016] {
        let last = |state| sent.rfind(&format!("\x1b[?{mode}{state}")).unwrap();
        assert!(last('h') < last('l'), "{mode}");
    }
}
