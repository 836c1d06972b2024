//! The game under the fingers: a key with its update and drawing, and the start with much data.

use std::fs;
use std::path::Path;

use chiffres::bench::{Headless, Opening};
use divan::Bencher;
use tempfile::TempDir;

/// Both kinds of marks, colours, a checkpoint with a digit tried, digit-first play and a selection.
const EVERY_TOOL: &str = "f space y 1 space y 2 space b 1 2 3 b S space 5 z 4 Y 3 m shift-down";

/// Each screen's name, the keys that reach it, words that show there, and two keys to press in turn.
const SCREENS: [(&str, &str, &str, [&str; 2]); 26] = [
    ("sudoku", "f", "m marks", ["right", "down"]),
    ("sudoku-move", "", "m marks", ["f", "u"]),
    ("sudoku-tools", EVERY_TOOL, "Checkpoint 1", ["shift-right", "shift-left"]),
    ("hint", "n 5 f", "i hint", ["i", "esc"]),
    ("reasoning", "n 5 f i i i", "3 of 3", ["right", "left"]),
    ("walkthrough", "n 5 w enter", "Step 1", ["right", "left"]),
    ("course", "t", "mastered", ["down", "up"]),
    ("drill", "t down down enter enter enter", "Go to", ["right", "down"]),
    (
        "replay",
        "n 1 iii enter iii enter iii enter iii enter iii enter iii enter v",
        "Review",
        ["right", "left"],
    ),
    ("browser", "o", "Open a puzzle", ["down", "up"]),
    ("collection", "o Samples enter ladder enter", "20 puzzles", ["down", "up"]),
    ("editor", "e", "0 givens", ["1", "u"]),
    ("help", "?", "Rules", ["down", "up"]),
    ("settings", "c", "Settings", ["down", "up"]),
    ("progress", "g", "Your progress", ["down", "up"]),
    ("shelf", "s", "Unfinished", ["down", "up"]),
    ("daily", "d", "Challenge", ["down", "up"]),
    ("round", "tab enter", "s stop", ["1", "backspace"]),
    ("review", "tab enter s", "r retry", ["down", "up"]),
    ("solutions", "tab enter s a", "distinct", ["down", "up"]),
    ("targets", "tab enter s m", "Targets for", ["right", "left"]),
    ("sequence", "shift-tab", "[Sequence]", ["right", "left"]),
    ("working", "shift-tab w", "Step 1", ["right", "left"]),
    ("census", "shift-tab v", "[Census]", ["down", "up"]),
    ("flow", "shift-tab v v", "[Flow]", ["down", "up"]),
    ("map", "shift-tab v v v", "[Map]", ["right", "left"]),
];

fn press(bencher: Bencher, mut player: Headless, screen: &str) {
    let (_, way_there, sign, keys) = SCREENS.into_iter().find(|(name, ..)| *name == screen).unwrap();
    player.press(way_there).use_threads();
    assert!(player.screen().contains(sign), "{}", player.screen());
    let mut keys = keys.into_iter().cycle();
    bencher.bench_local(|| player.press(keys.next().unwrap()).paint());
}

#[divan::bench(args = SCREENS.map(|(name, ..)| name))]
fn key_at_80x24(bencher: Bencher, screen: &str) {
    press(bencher, Headless::new("", Opening::WhereLeft), screen);
}

#[divan::bench(args = SCREENS.map(|(name, ..)| name))]
fn key_at_250x70(bencher: Bencher, screen: &str) {
    let mut player = Headless::new("", Opening::WhereLeft);
    player.resize(250, 70);
    press(bencher, player, screen);
}

/// Undo replays moves, and a hint looks through them all for the mistake.
#[divan::bench(args = ["u r", "i esc"])]
fn two_keys_after_5_000_moves(bencher: Bencher, keys: &str) {
    let mut player = Headless::new("", Opening::WhereLeft);
    player.press("space 1 space 1 space 1 space").press(&"f X ".repeat(2500));
    bencher.bench_local(|| player.press(keys).paint());
}

/// A home with so many results and a hundredth as many shelved games, multiplied from the fixture's.
fn home_with(results: usize) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("chiffres")).unwrap();
    for (name, count) in [("history.jsonl", results), ("shelf.jsonl", results / 100)] {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/data-v1").join(name);
        let sample = fs::read_to_string(sample).unwrap();
        let copy = |(id, line): (usize, &str)| {
            let mut value: serde_json::Value = line.parse().unwrap();
            value["stamp"]["id"] = id.into();
            // As many moves as a game that is half played.
            if let Some(moves) = value.pointer_mut("/game/sudoku/moves") {
                *moves = vec!["r1c1~1"; 100].into();
            }
            format!("{value}\n")
        };
        let lines: String = sample.lines().skip(1).cycle().take(count).enumerate().map(copy).collect();
        fs::write(home.path().join("chiffres").join(name), format!("{{\"version\":1}}\n{lines}")).unwrap();
    }
    home
}

#[divan::bench(args = ["sudoku-move", "progress", "shelf", "collection"])]
fn key_with_100_000_results(bencher: Bencher, screen: &str) {
    let home = home_with(100_000);
    press(bencher, Headless::with_data("", Opening::WhereLeft, Some(&home.path().join("chiffres"))), screen);
}

/// The real program, in a terminal that answers no query.
#[divan::bench(args = [0, 100_000], sample_count = 20, sample_size = 1)]
fn launch_to_first_frame(bencher: Bencher, results: usize) {
    let home = home_with(results);
    bencher.bench_local(|| {
        let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(env!("CARGO_BIN_EXE_chiffres"));
        ["XDG_DATA_HOME", "XDG_CONFIG_HOME"].iter().for_each(|name| command.env(name, home.path()));
        let game = Running(pty.slave.spawn_command(command).unwrap());
        let (mut screen, mut seen, mut bytes) =
            (pty.master.try_clone_reader().unwrap(), String::new(), [0; 8192]);
        while !seen.contains('┛') {
            let count = screen.read(&mut bytes).unwrap();
            seen += &String::from_utf8_lossy(&bytes[..count]);
        }
        (game, pty)
    });
}

/// Ends the program once the timing is over.
struct Running(Box<dyn portable_pty::Child + Send + Sync>);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
