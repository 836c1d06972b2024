//! The files of release 1, opened by this one. They are in `tests/fixtures/data-v1`, and are never made again.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use serde_json::Value;

use super::saving::{FILES, copy_of_sample, open, sample, textbook_without};
use crate::state::tests::day;
use crate::state::{Stats, Tab};
use crate::sudoku::Level;

fn text(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

const ADDED_BY_VERSION_2: [&str; 9] = [
    "graded_by",
    "scoring",
    "large_choice",
    "allowance",
    "stage",
    "stage_ms",
    "has_played_in_stage",
    "everyone_shows",
    "is_shared",
];

fn undo_migration(value: &mut Value) {
    let Some(fields) = value.as_object_mut() else { return };
    fields.retain(|name, _| !ADDED_BY_VERSION_2.contains(&name.as_str()));
    for (list, second, old_name) in
        [("answers", "/1/shown", "opponent"), ("players", "/1/computer", "strength")]
    {
        if let Some(computer) = fields.remove(list).as_ref().and_then(|list| list.pointer(second)) {
            fields.insert(old_name.into(), computer.clone());
        }
    }
    fields.values_mut().for_each(undo_migration);
}

/// The lines after the header, as release 1 would have written them.
pub(super) fn as_version_1(text: &str) -> Vec<Value> {
    let lines = text.lines().skip(1).filter(|line| !line.starts_with("{\"course\""));
    lines.map(|line| line.parse().unwrap()).update(undo_migration).collect()
}

#[test]
fn written_again_the_files_say_all_that_they_said() {
    let folder = copy_of_sample();
    let mut player = open(folder.path());
    player.save().save();
    for name in FILES {
        assert_eq!(as_version_1(&text(folder.path(), name)), as_version_1(&text(&sample(), name)), "{name}");
    }
    assert!(FILES[..2].iter().all(|name| text(folder.path(), name).starts_with("{\"version\":3}\n")));
}

#[test]
fn the_first_result_rewrites_an_old_history_and_the_next_is_appended() {
    let folder = copy_of_sample();
    let mut player = open(folder.path());
    player.press("shift-tab");
    for (blanks, keys) in [(1, "1"), (2, "1 right 2")] {
        player.paste(&textbook_without(blanks)).press(keys).save();
        let history = text(folder.path(), "history.jsonl");
        assert!(history.starts_with("{\"version\":3}\n"));
        let results = as_version_1(&history);
        assert_eq!(results[..3], as_version_1(&text(&sample(), "history.jsonl")));
        // The sample has a hint for a last cell. The first game overcomes that, and is stored again to say so.
        assert_eq!(results.len(), 4 + blanks);
    }
}

/// Each file is replaced in one rename. So a kill leaves each in one format or the other, and perhaps half a draft.
#[test]
fn a_migration_that_was_cut_short_loses_nothing() {
    let migrated = copy_of_sample();
    let expected = open(migrated.path()).save().save().state().clone();
    fs::write(
        migrated.path().join(FILES[2]),
        text(&sample(), FILES[2]).replace("version\":1", "version\":2"),
    )
    .unwrap();
    for done in FILES.into_iter().powerset() {
        let folder = copy_of_sample();
        for name in FILES {
            let whole = text(migrated.path(), name);
            if done.contains(&name) {
                fs::write(folder.path().join(name), whole).unwrap();
            } else {
                fs::write(folder.path().join(format!("{name}.chiffres-new")), &whole[..100]).unwrap();
            }
        }
        let mut player = open(folder.path());
        assert_eq!(*player.save().does_not_see("damaged").state(), expected, "{done:?}");
    }
}

/// Release 1 leaves newer files alone, and keeps what it cannot add to them in a slot of its own.
#[test]
fn what_release_1_saves_after_the_migration_is_taken_in() {
    let folder = copy_of_sample();
    open(folder.path()).save().save();
    let first_with_other_id =
        |name| text(&sample(), name).lines().nth(1).unwrap().replace("\"id\":5", "\"id\":6");
    let (game, result) = (first_with_other_id("shelf.jsonl"), first_with_other_id("history.jsonl"));
    let slot = format!(
        "{{\"version\":1}}\n{{\"pending\":{{\"shelve\":{game}}}}}\n{{\"pending\":{{\"record\":{result}}}}}\n"
    );
    fs::write(folder.path().join("game-2.jsonl"), slot).unwrap();
    open(folder.path()).save().does_not_see("damaged");
    assert!(as_version_1(&text(folder.path(), "shelf.jsonl")).contains(&game.parse().unwrap()));
    assert_eq!(open(folder.path()).state().history.len(), 4);
}

#[test]
fn a_missing_part_takes_its_default() {
    let folder = copy_of_sample();
    let slot = text(&sample(), FILES[0]).lines().filter(|line| !line.starts_with("{\"tab\"")).join("\n");
    fs::write(folder.path().join(FILES[0]), slot).unwrap();
    let mut player = open(folder.path());
    assert_eq!(player.does_not_see("damaged").sees("Dimanche").state().tab, Tab::Sudoku);
}

#[test]
fn an_older_coachs_grades_are_made_again_but_results_keep_their_level() {
    let folder = copy_of_sample();
    for name in FILES {
        let levels = ["warmup", "easy", "medium", "hard"];
        let misgraded = levels.iter().fold(text(&sample(), name), |text, level| {
            let is_sudoku = |line: &str| !line.contains("\"compte\"");
            let misgrade =
                |line: &str| line.replace(&format!("\"level\":\"{level}\""), "\"level\":\"extreme\"");
            text.lines().map(|line| if is_sudoku(line) { misgrade(line) } else { line.into() }).join("\n")
        });
        fs::write(folder.path().join(name), misgraded).unwrap();
    }
    let mut player = open(folder.path());
    player.save().save();
    for name in &FILES[..2] {
        assert_eq!(as_version_1(&text(folder.path(), name)), as_version_1(&text(&sample(), name)), "{name}");
    }
    assert_eq!(player.state().stale_puzzles(), []);
    assert_eq!(player.state().shelf.puzzles().next().unwrap().level(), Some(Level::Hard));
    let stats = Stats::of(&player.state().history, day(31));
    assert_eq!(stats.sudoku.by_level.into_keys().collect_vec(), [Level::Extreme]);
}

#[test]
fn a_shelf_of_several_batches_is_regraded_to_the_end() {
    let folder = copy_of_sample();
    let game: Value = text(&sample(), "shelf.jsonl").lines().nth(1).unwrap().parse().unwrap();
    let shelved = (0..150).map(|id| {
        let mut game = game.clone();
        game["stamp"]["id"] = id.into();
        let mut givens = textbook_without(id / 75).into_bytes();
        givens[id % 75 + 2] = b'.';
        game["game"]["sudoku"]["puzzle"]["givens"] = String::from_utf8(givens).unwrap().into();
        game
    });
    fs::write(folder.path().join("shelf.jsonl"), format!("{{\"version\":1}}\n{}", shelved.format("\n")))
        .unwrap();
    open(folder.path()).save().save().save().save();
    assert_eq!(text(folder.path(), "shelf.jsonl").matches("\"level\":\"warmup\"").count(), 150);
}
