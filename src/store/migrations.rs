//! Brings a line of an older format up to date, one version at a time.
//!
//! A migration edits plain JSON and names none of the program's types, so it stays right when those change. It is
//! given every line of every file, and leaves alone those that it does not recognise.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

type Migration = fn(&mut Value);

pub const FIRST_VERSION: usize = 1;
/// The format that this program writes.
pub const VERSION: usize = 3;

/// Each migration, after the version whose lines it rewrites. Version 3 only adds to version 2, so a line of
/// version 2 needs none: the number was raised to keep older releases from dropping what they cannot read.
const MIGRATIONS: &[(usize, Migration)] = &[(1, version_1_to_2)];

/// Reads a line that was written in `version`, which is from [`FIRST_VERSION`] to [`VERSION`].
pub fn parse<T: DeserializeOwned>(line: &[u8], version: usize) -> serde_json::Result<T> {
    let first_needed = MIGRATIONS.partition_point(|&(from, _)| from < version);
    parse_through(line, &MIGRATIONS[first_needed..])
}

fn parse_through<T: DeserializeOwned>(
    line: &[u8],
    migrations: &[(usize, Migration)],
) -> serde_json::Result<T> {
    if migrations.is_empty() {
        return serde_json::from_slice(line);
    }
    let mut value = serde_json::from_slice(line)?;
    for (_, migrate) in migrations {
        migrate(&mut value);
    }
    // Reading `T` straight from the value would compile every stored type's reader a second time.
    serde_json::from_slice(&serde_json::to_vec(&value)?)
}

/// In version 2, a puzzle says which version of the grading gave it its grade. A round and a match
/// list their players, where they had one opponent.
fn version_1_to_2(line: &mut Value) {
    let puzzles =
        ["/sudoku/puzzle", "/desk/daily/puzzle", "/pending/shelve/game/sudoku/puzzle", "/game/sudoku/puzzle"];
    for pointer in puzzles {
        if let Some(Value::Object(puzzle)) = line.pointer_mut(pointer) {
            puzzle.insert("graded_by".into(), 1.into());
        }
    }
    for pointer in ["/compte", "/pending/shelve/game/compte", "/game/compte"] {
        if let Some(compte) = line.pointer_mut(pointer) {
            list_players(compte);
        }
    }
}

fn list_players(compte: &mut Value) {
    if let Some(Value::Object(round)) = compte.get_mut("round") {
        let mut answers = vec![json!("awaited")];
        if let Some(way) = round.remove("opponent") {
            answers.push(json!({ "shown": way }));
        }
        round.insert("answers".into(), answers.into());
    }
    // A contest is an object with one key, which is `match` or `sprint`.
    if let Some(Value::Object(by_kind)) = compte.get_mut("contest") {
        by_kind.values_mut().filter_map(Value::as_object_mut).for_each(list_contest_players);
    }
}

fn list_contest_players(contest: &mut Map<String, Value>) {
    if let Some(strength) = contest.remove("strength") {
        contest.insert("players".into(), json!(["you", { "computer": strength }]));
    }
    let Some(Value::Array(rounds)) = contest.get_mut("played") else { return };
    for played in rounds.iter_mut().filter_map(Value::as_object_mut) {
        let counts = ["answer", "opponent"].into_iter().filter_map(|field| played.remove(field)).collect();
        played.insert("counts".into(), counts);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_migration_works_on_the_result_of_the_one_before() {
        let wrap: Migration = |line| *line = json!({ "seconds": line.take() });
        let convert: Migration = |line| *line = json!({ "ms": line["seconds"].as_u64().unwrap() * 1000 });
        assert_eq!(parse_through::<Value>(b"7", &[(1, wrap), (2, convert)]).unwrap(), json!({ "ms": 7000 }));
    }

    #[test]
    fn only_the_migrations_after_a_lines_version_are_made() {
        let line = br#"{"sudoku":{"puzzle":{"graded_by":9}}}"#;
        let graded_by =
            |version| parse::<Value>(line, version).unwrap()["sudoku"]["puzzle"]["graded_by"].take();
        assert_eq!([1, 2, VERSION].map(graded_by), [1, 9, 9]);
    }

    #[test]
    fn a_match_keeps_the_counts_of_its_rounds() {
        let old = json!({ "compte": { "contest": { "match": { "strength": "club", "played": [{ "answer": 5, "opponent": 6 }] } } } });
        let game = json!({ "players": ["you", { "computer": "club" }], "played": [{ "counts": [5, 6] }] });
        assert_eq!(
            parse::<Value>(old.to_string().as_bytes(), FIRST_VERSION).unwrap()["compte"]["contest"]["match"],
            game
        );
    }

    #[test]
    fn a_line_of_an_unexpected_form_is_left_as_it_is() {
        for line in [
            json!(null),
            json!([1]),
            json!({ "sudoku": { "puzzle": 3 } }),
            json!({ "desk": { "daily": null } }),
        ] {
            assert_eq!(parse::<Value>(line.to_string().as_bytes(), FIRST_VERSION).unwrap(), line);
        }
    }
}
