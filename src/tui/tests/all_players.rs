//! The table of all players.

use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::state::Tab;
use crate::store::PlayerName;

/// A pupil who played rounds that call for factoring the target, and found the first few.
fn enrol(root: &Path, name: &str, found: usize, played: usize) {
    let round = |index: usize| {
        let outcome = serde_json::json!({
            "draw": {"target": 721, "tiles": [100, 3, 7]}, "mode": "practice", "level": "easy", "method": "factor",
            "distance": u8::from(index >= found), "best_distance": 0, "elapsed_ms": 20_000, "clock_ms": 45_000,
            "large_tiles": 1, "assisted": false, "hinted": false, "was_paused": false, "points": 0,
        });
        serde_json::json!({"stamp": {"id": index, "at": "2026-01-30T10:00:00"}, "outcome": {"compte": outcome}})
    };
    let folder = PlayerName::new(name).unwrap().folder(root);
    std::fs::create_dir_all(&folder).unwrap();
    let history = format!("{{\"version\":2}}\n{}", (0..played).map(round).join("\n"));
    std::fs::write(folder.join("history.jsonl"), history).unwrap();
}

fn small_class() -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, found, played) in [("Fred", 1, 10), ("Éva", 9, 9), ("Ana", 0, 0), ("Zoé", 2, 4)] {
        enrol(root.path(), name, found, played);
    }
    root
}

fn start(settings: &str, root: &TempDir) -> Headless {
    Headless::with_data(settings, Opening::Tab(Tab::Sudoku), Some(root.path()))
}

/// The first word of each of the table's rows.
fn names(player: &Headless) -> Vec<String> {
    let screen = player.screen();
    let rows = screen.lines().skip(4).take_while(|line| !line.starts_with('─'));
    rows.map(|line| line.trim_start_matches(['▸', ' ']).split(' ').next().unwrap().into()).collect()
}

#[test]
fn it_sorts_by_any_column_with_empty_cells_last() {
    let root = small_class();
    let mut player = start("", &root);
    player.press("f3 8").sees("3 of 4 have played. Hard for 2 players:");
    assert_eq!(names(&player), ["Ana", "Éva", "Fred", "Zoé"]);

    player.press("tab tab right").sees("Rounds↓");
    assert_eq!(names(&player), ["Fred", "Éva", "Zoé", "Ana"]);
    player.press("right right").sees("Success↓");
    assert_eq!(names(&player), ["Éva", "Zoé", "Fred", "Ana"]);
    player.press("space").sees("Success↑").sees("10 rounds played").sees("(1 right of 10)");
    assert_eq!(names(&player), ["Fred", "Zoé", "Éva", "Ana"]);
}

#[test]
fn the_palette_offers_it_only_where_there_are_named_players() {
    let (nobody, class) = (TempDir::new().unwrap(), small_class());
    start("", &nobody).press("f3").does_not_see("all players");
    start("", &nobody).press("f2").paste("pupils").does_not_see("all players");
    start("", &class).press("f2").paste("pupils").press("enter").sees("3 of 4 have played");
}

#[test]
fn a_large_class_fits_every_size_of_screen() {
    let root = TempDir::new().unwrap();
    for number in 1..=35 {
        enrol(root.path(), &format!("Marie-Charlotte Lefèvre-Roy {number:02}"), number % 4, 5);
    }
    let mut player = start(FRENCH, &root);
    player.press("f3 1").sees("35 sur 35 ont joué").sees("▼").press("end");
    for (width, height) in [(80, 24), (100, 32), (132, 43), (200, 55)] {
        for _page in 0..4 {
            player.resize(width, height).press("tab").sees("Lefèvre-Roy 35 · a joué le 30/01/2026");
        }
        let has_whole_row = |line: &str| line.contains('▸') && line.contains("Factoriser la cible");
        assert!(player.screen().lines().any(has_whole_row), "{}", player.screen());
    }
    player.sees("Lefèvre-Roy 01").does_not_see("▲");
}

#[test]
fn it_is_saved_for_a_spreadsheet() {
    let root = small_class();
    let (mut player, file) = (start("", &root), root.path().join("marks.csv"));
    player.press("f3 8 enter").sees("class.csv").press("ctrl-u").paste(file.to_str().unwrap()).press("enter");
    let saved = std::fs::read_to_string(file).unwrap();
    assert!(saved.contains("\r\nZoé,2026-01-30,0,0,,,4,4,50,20.0,"), "{saved}");
}
