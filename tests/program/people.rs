//! Named players, a match between people and a class, through a real pseudo-terminal.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::NEARLY_SOLVED;
use crate::home::Home;
use crate::pty::Terminal;

const F3: &str = "\x1bOR";
const RIGHT: &str = "\x1b[C";
/// From release 2: a grid solved unaided, and a round found with help.
const HISTORY: &str = include_str!("../fixtures/data-v2/history.jsonl");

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
    terminal.types("\r\x1b[F").sees("A solution").until(|screen| !screen.contents().contains("= 103"));
    let_late_keys_pass();
    terminal.types(RIGHT).sees("100 + 3 = 103").quit();
}

fn players(home: &Home) -> Vec<String> {
    home.json("players", "").iter().map(|line| line["name"].as_str().unwrap().into()).collect()
}

#[test]
fn a_first_name_finds_the_one_pupil_who_has_it() {
    let home = Home::new();
    home.write("class.txt", "Manon ÉTIENNE\nLéa DUPONT\nLéa ROY\n");
    home.run("players add --from class.txt", "");
    let class = players(&home);

    Terminal::open(&home, "--player Manon kaprekar 151 --quiz").sees("Manon ÉTIENNE").quit();
    let unclear = home.run("--player lea stats", "");
    assert!(unclear.code == 2 && unclear.err.contains("Léa DUPONT or Léa ROY"), "{}", unclear.err);
    assert_eq!(players(&home), class);

    assert!(home.run("players add Manon", "").err.contains("beside \"Manon ÉTIENNE\""));
    assert_eq!(home.run("--player Manon stats", "").err, "");
}

fn write_history(home: &Home, folder: &str, history: &str) {
    home.write(&format!("data/chiffres/players/player-{folder}/history.jsonl"), history);
}

/// Every file and folder beneath this one, with the bytes of the files.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(contents(&path));
        }
        found.insert(path.clone(), std::fs::read(path).unwrap_or_default());
    }
    found
}

#[test]
fn a_register_in_any_encoding_adds_its_pupils_once() {
    let text = "Nom;Prénom;Classe\r\nN’DIAYE;Éva;6A\r\nRoy;Noël;6A\r\n";
    let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), format!("\u{feff}{text}").into(), windows, wide] {
        let home = Home::new();
        home.write("class.csv", bytes);
        assert!(home.run("players add --from class.csv", "").out.ends_with("2 players added: 2 in all.\n"));
        assert!(home.run("players add --from class.csv", "").out.ends_with("Nobody new: 2 in all.\n"));
        assert_eq!(players(&home), ["Éva N’DIAYE", "Noël Roy"]);
    }
}

#[test]
fn a_refusal_adds_nobody() {
    let home = Home::new();
    let run = home.run("players add --from -", "Élève;Classe\nAna;6A\nLéa;6A\nLéa;6B\n");
    assert_eq!(run.code, 1);
    assert!(run.err.contains("line 4: line 3 has another pupil called Léa"), "{}", run.err);
    assert_eq!(home.run(&format!("players add Ana {}", "b".repeat(31)), "").code, 2);
    assert!(players(&home).is_empty());
}

#[test]
fn a_name_in_the_other_order_is_added_and_pointed_out() {
    let home = Home::new();
    home.run("players add --from -", "THOMAS Martin");
    let run = home.run("players add --from -", "Martin Thomas");
    assert!(run.err.contains("beside \"THOMAS Martin\""), "{}", run.err);
    assert_eq!(players(&home).len(), 2);
}

#[test]
fn spellings_that_look_alike_are_one_player() {
    let home = with_files();
    assert_eq!(home.run("players add N'Go\u{200b}lo n’golo", "").code, 0);
    begin_grid(&home, "NʼGolo\u{2060}");
    let mut terminal = Terminal::open(&home, "");
    terminal.types(F3).sees("New player").types("3").sees("name").types("N’Golo\r");
    terminal.sees("N'Golo ·").sees("79 of 81").quit();
    assert_eq!(names_in(&home, "data/chiffres/players"), ["player-N%27Golo"]);
}

#[test]
fn the_folders_that_release_2_made_for_such_spellings_still_open() {
    let home = Home::new();
    let rounds = |name: &str| home.json(&format!("stats --player {name}"), "")[0]["compte"]["rounds"].clone();
    write_history(&home, "N%E2%80%99Golo", HISTORY);
    write_history(&home, "Ana%E2%80%8B", HISTORY);
    assert_eq!(["N'Golo", "N’Golo", "Ana", "Ana\u{200b}"].map(rounds), [1, 1, 1, 1]);

    let only_the_grid = &HISTORY[..HISTORY.trim_end().rfind('\n').unwrap()];
    write_history(&home, "N%27Golo", only_the_grid);
    write_history(&home, "Ana", only_the_grid);
    assert_eq!(["N'Golo", "N’Golo", "n’golo", "Ana", "Ana\u{200b}"].map(rounds), [0, 1, 1, 0, 1]);
    assert_eq!(players(&home), ["Ana", "Ana\u{200b}", "N'Golo", "N’Golo"]);

    let mut terminal = Terminal::open(&home, "");
    terminal.types(F3).sees("Ana (2)").types("3").sees("Ana ·").types("g").types(RIGHT).types(RIGHT);
    terminal.types(RIGHT).sees("721").quit();
}

#[test]
fn each_row_of_json_is_that_players_own_stats() {
    let home = Home::new();
    write_history(&home, "Ana", HISTORY);
    home.run("players add Ben", "");
    let rows = home.json("stats --all-players", "");
    assert_eq!(rows.len(), 2);
    for (row, name) in rows.iter().zip(["Ana", "Ben"]) {
        let mut own = home.json(&format!("stats --player {name}"), "").remove(0);
        own["player"] = name.into();
        assert_eq!(*row, own);
    }
}

#[test]
fn the_csv_follows_the_language_and_holds_no_formula() {
    let home = Home::new();
    write_history(&home, "Léa", &HISTORY.replace("\"assisted\":true", "\"assisted\":false"));
    home.run("players add -- =1+1 +Ana -Ben @Tom a;b,\"c", "");
    for (lang, delimiter, seconds) in [("en", b',', "0.4"), ("fr", b';', "0,4")] {
        let out = home.run(&format!("stats --all-players --csv --lang {lang}"), "").out;
        let text = out.strip_prefix('\u{feff}').unwrap();
        let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(text.as_bytes());
        let rows: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
        let names: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
        assert_eq!(names, ["'+Ana", "'-Ben", "'=1+1", "'@Tom", "a;b,\"c", "Léa"]);
        let figures: Vec<&str> = rows[5].iter().skip(1).take(9).collect();
        assert_eq!(figures, ["2026-12-25", "1", "1", "100", "", "1", "1", "100", seconds]);
    }
}

#[test]
fn unreadable_data_spoils_only_its_own_row_and_no_file_changes() {
    let home = Home::new();
    write_history(&home, "Ana", &format!("{HISTORY}{{\"stamp\""));
    write_history(&home, "Ben", "{\"version\":999}\n");
    write_history(&home, "Zoé", HISTORY);
    home.write("data/chiffres/players/player-Zoé/game-1.jsonl", "rubbish");
    let before = contents(&home.path("data"));

    let run = home.run("stats --all-players --json", "");
    let rows: Vec<serde_json::Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([&rows[0]["sudoku"]["solved"], &rows[2]["sudoku"]["solved"]], [1, 1]);
    assert!(rows[1]["error"].is_string() && rows[1].get("sudoku").is_none());
    assert_eq!(run.code, 1);
    assert!(["Ana: history", "Ben: history", "Zoé: game-1"].iter().all(|text| run.err.contains(text)));

    assert_eq!(home.run("stats --all-players", "").out.lines().count(), 2 + 3);
    assert_eq!(contents(&home.path("data")), before);
}
