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

/// Each migration, after the version whose lines it rewrites.
const MIGRATIONS: &[(usize, Migration)] = &[(1, version_1_to_2), (2, version_2_to_3)];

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

/// In version 3, the four direct techniques have no lessons of their own. What was done in each counts for the lesson
/// of its parent.
fn version_2_to_3(line: &mut Value) {
    let Some(course) = line.get_mut("course") else { return };
    for parent in ["pointing", "claiming", "hidden-pair", "hidden-triple"] {
        let direct = format!("direct-{parent}");
        if let Some(current) = course.get_mut("current").filter(|current| **current == direct) {
            *current = parent.into();
        }
        if let Some(Value::Object(lessons)) = course.get_mut("lessons")
            && let Some(folded) = lessons.remove(&direct)
        {
            let own = lessons.remove(parent).unwrap_or_else(|| json!({}));
            lessons.insert(parent.into(), both_lessons(own, folded));
        }
    }
}

/// The drills of both count, and the standing is the further of the two.
fn both_lessons(own: Value, folded: Value) -> Value {
    let count = |lesson: &Value, field: &str| lesson[field].as_u64().unwrap_or(0);
    let standing = |lesson: &Value| (count(lesson, "marks"), count(lesson, "reviews"));
    let mut both = if standing(&folded) > standing(&own) { folded.clone() } else { own.clone() };
    if let Value::Object(fields) = &mut both {
        for field in ["tried", "found"] {
            let sum = count(&own, field).saturating_add(count(&folded, field));
            fields.insert(field.into(), sum.min(u32::MAX.into()).into());
        }
        let has_seen_example = [&own, &folded].iter().any(|lesson| lesson["has_seen_example"] == true);
        fields.insert("has_seen_example".into(), has_seen_example.into());
        // Dates are written year first, so the later one sorts last.
        fields.insert("proven".into(), own["proven"].as_str().max(folded["proven"].as_str()).into());
    }
    both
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
    fn what_was_mastered_in_a_direct_lesson_is_mastered_in_its_parent() {
        let lesson = |marks: u8, tried: u8, due: Option<&str>| {
            let (found, proven) = (marks, due.map(|_| "2026-12-01"));
            json!({ "has_seen_example": true, "marks": marks, "tried": tried, "found": found, "reviews": 0, "due": due, "proven": proven })
        };
        let (mastered, begun) = (lesson(3, 4, Some("2026-12-02")), lesson(1, 2, None));
        let mut both = lesson(3, 6, Some("2026-12-02"));
        both["found"] = 4.into();
        let old = json!({
            "direct-pointing": mastered, "pointing": begun,
            "direct-claiming": begun, "claiming": mastered,
            "direct-hidden-pair": mastered,
            "direct-hidden-triple": begun,
            "x-wing": begun,
        });
        let new = json!({ "pointing": both, "claiming": both, "hidden-pair": mastered, "hidden-triple": begun, "x-wing": begun });
        let line = json!({ "course": { "lessons": old, "current": "direct-hidden-triple" } }).to_string();
        assert_eq!(
            parse::<Value>(line.as_bytes(), 2).unwrap(),
            json!({ "course": { "lessons": new, "current": "hidden-triple" } })
        );
    }

    #[test]
    fn a_line_of_an_unexpected_form_is_left_as_it_is() {
        for line in [
            json!(null),
            json!([1]),
            json!({ "course": { "lessons": 3 } }),
            json!({ "sudoku": { "puzzle": 3 } }),
            json!({ "desk": { "daily": null } }),
        ] {
            assert_eq!(parse::<Value>(line.to_string().as_bytes(), FIRST_VERSION).unwrap(), line);
        }
    }
}
