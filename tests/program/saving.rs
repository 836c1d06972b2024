//! The real program, ended in every way and opened again.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::NEARLY_SOLVED;
use crate::home::Home;
use crate::pty::{Terminal, eventually};

fn with_grid() -> Home {
    let home = Home::new();
    home.write("grid.txt", NEARLY_SOLVED);
    home
}

/// The lines of a stored file, after its header. All must be whole.
fn stored(home: &Home, name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(home.path("data/chiffres").join(name)).unwrap_or_default();
    text.lines().skip(1).map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_way_out_saves_the_last_move() {
    for signal in ["TERM", "HUP", "INT"] {
        let home = with_grid();
        Terminal::open(&home, "grid.txt").sees("78 of").types("1").sees("79 of 81").signal(signal).exit();
        Terminal::open(&home, "").sees("79 of 81").types("u").sees("78 of 81").quit();
        Terminal::open(&home, "grid.txt").sees("78 of 81").types("r").sees("79 of 81").quit();
    }
}

#[test]
fn two_copies_both_reach_the_statistics() {
    let home = with_grid();
    let mut copies = [Terminal::open(&home, "grid.txt"), Terminal::open(&home, "grid.txt")];
    for copy in &mut copies {
        copy.sees("78 of").types("1\x1b[C2:998\r").sees("Solved");
    }
    copies.iter_mut().for_each(Terminal::quit);
    assert_eq!(home.json("stats", "")[0]["sudoku"]["solved"], 2);
    assert!(home.run("stats --lang fr", "").out.contains("2 grilles résolues"));
}

/// The moves of all the games, in play or on the shelf.
fn moves(home: &Home) -> usize {
    let slot = stored(home, "game-1.jsonl");
    let pending = slot.iter().map(|line| &line["pending"]["shelve"]).filter(|shelved| !shelved.is_null());
    let shelf = stored(home, "shelf.jsonl");
    let mut shelved: Vec<&Value> = pending.chain(&shelf).collect();
    shelved.sort_by_key(|game| game["stamp"]["id"].as_u64());
    shelved.dedup();
    let logs =
        shelved.iter().map(|game| &game["game"]["sudoku"]).chain(slot.iter().map(|line| &line["sudoku"]));
    logs.filter_map(|log| log["moves"].as_array()).map(Vec::len).sum()
}

/// `CHIFFRES_KILLS=1000` runs it at length.
#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_saved() {
    let kills = std::env::var("CHIFFRES_KILLS").map_or(20, |count| count.parse().unwrap());
    let (mut home, mut dice, mut kept) = (Home::new(), ChaCha8Rng::seed_from_u64(6174), 0);
    for kill in 0..kills {
        if kill % 50 == 0 {
            (home, kept) = (Home::new(), 0);
        }
        let mut terminal = Terminal::open(&home, "");
        terminal
            .until(|screen| !screen.contents().contains("damaged") && screen.contents().contains("of 81"));
        // Filling in the marks and restarting is always two moves. A new puzzle shelves them.
        terminal.types("RfR");
        let saved = eventually(|| Some(moves(&home)).filter(|&moves| moves >= kept + 2)).expect("a save");
        let mut typed = kept + 3;
        for _ in 0..dice.random_range(1..12) {
            terminal.types(if dice.random_ratio(1, 3) { "fRn1" } else { "fR" });
            typed += 2;
            std::thread::sleep(Duration::from_micros(dice.random_range(0..4000)));
        }
        terminal.signal("KILL").exit();
        kept = moves(&home);
        assert!(
            (saved..=typed).contains(&kept),
            "kill {kill}: {kept} moves, of {saved} saved and {typed} typed"
        );
    }
    let names = home.path("data/chiffres").read_dir().unwrap().map(|file| file.unwrap().file_name());
    assert!(!names.into_iter().any(|name| name.to_string_lossy().contains("damaged")));
}
