//! The names by which files and links announce a rule, so that a puzzle is never played without one of its own.

use super::fault::Cause;
use super::reading::Reading;
use crate::sudoku::Rules;

/// A message quotes no more of a name than this.
const LONGEST_NAME: usize = 40;
const LACKING: [&str; 28] = [
    "antiking",
    "arrow",
    "asterisk",
    "calcudoku",
    "consecutive",
    "constraint",
    "crossword",
    "disjoint",
    "extraregion",
    "futoshiki",
    "greaterthan",
    "hyper",
    "inequalit",
    "kakuro",
    "kenken",
    "knight",
    "kropki",
    "latinsquare",
    "littlekiller",
    "oddeven",
    "palindrome",
    "renban",
    "samurai",
    "sandwich",
    "skyscraper",
    "thermo",
    "whisper",
    "windoku",
];
const DIAGONAL: [&str; 3] = ["diagonal", "sudokux", "xsudoku"];
const JIGSAW: [&str; 5] = ["jigsaw", "irregular", "squiggly", "region", "zones"];

/// The puzzle under the rules that these words name: a key of an object, a kind of puzzle, or the path of a link.
pub fn apply(reading: Reading, words: &str) -> Result<Reading, Cause> {
    let (name, rules) = (plain(words), reading.rules());
    let names_one_of = |names: &[&str]| names.iter().any(|known| name.contains(known));
    let quoted =
        || words.rsplit('/').next().unwrap_or(words).chars().take(LONGEST_NAME).collect::<String>().into();
    if is_lacking(words) {
        Err(Cause::UnknownRule(quoted()))
    } else if names_one_of(&["killer"]) && rules.cages.is_empty()
        || names_one_of(&JIGSAW) && rules.regions.is_none()
    {
        Err(Cause::UnreadRule(quoted()))
    } else if names_one_of(&DIAGONAL) && !name.contains("symmetr") {
        reading.with_rules(Rules { diagonals: true, ..rules })
    } else {
        Ok(reading)
    }
}

pub fn is_lacking(words: &str) -> bool {
    let name = plain(words);
    LACKING.iter().any(|known| name.contains(known))
}

fn plain(words: &str) -> String {
    words.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
