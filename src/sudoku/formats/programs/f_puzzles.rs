//! The puzzles of f-puzzles.com and SudokuPad: JSON, which a link holds compressed with lz-string.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::own_json::Titled;
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::record::{Content, Record};
use crate::sudoku::formats::regions;
use crate::sudoku::shape::box_labels;
use crate::sudoku::{Alphabet, Cage, Cell, Digit, MAX_SIDE, Rules, RulesError};

/// `{"`, compressed.
pub const OPENING: &str = "N4Ig";
/// A killer takes about 3,000 characters. What a text unpacks to can grow as the square of its length.
const LONGEST_CODE: usize = 16_000;
const DAMAGED: Cause = Cause::Damaged("f-puzzles");
/// The members that are no rules. Any other is one, drawings included: they stand for rules that the setter made up.
const HARMLESS: [&str; 7] = [
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];

#[derive(Deserialize)]
struct Puzzle {
    size: usize,
    grid: Vec<Vec<Square>>,
    title: Option<String>,
    #[serde(default)]
    killercage: Vec<KillerCage>,
    #[serde(default, rename = "diagonal+")]
    rising_diagonal: bool,
    #[serde(default, rename = "diagonal-")]
    falling_diagonal: bool,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    value: Option<usize>,
    #[serde(default)]
    given: bool,
    /// From 0. Without it, the cell is in its usual box.
    region: Option<usize>,
    center_pencil_marks: Option<Vec<usize>>,
    given_pencil_marks: Option<Vec<usize>>,
}

#[derive(Deserialize)]
struct KillerCage {
    /// As `R1C2`.
    cells: Vec<String>,
    #[serde(default)]
    value: Value,
}

pub fn read_compressed(code: &str) -> Result<Record, Cause> {
    let json = Some(code).filter(|code| code.len() <= LONGEST_CODE).and_then(lz_str::decompress_from_base64);
    let puzzle: Puzzle =
        serde_json::from_str(&String::from_utf16_lossy(&json.ok_or(DAMAGED)?)).map_err(|_| DAMAGED)?;
    puzzle.record()
}

/// `None` for any other object.
pub fn read_object(json: &str, members: &BTreeMap<String, &RawValue>) -> Option<Titled> {
    let has_given_flags =
        members.get("grid")?.get().contains("\"given\"") || members.contains_key("killercage");
    let mut puzzle: Puzzle = serde_json::from_str(json).ok().filter(|_| has_given_flags)?;
    let title = puzzle.title.take();
    Some((puzzle.record(), title))
}

impl Puzzle {
    fn record(self) -> Result<Record, Cause> {
        self.check_rules()?;
        let side = self.size;
        if !(4..=MAX_SIDE).contains(&side) {
            return Err(RulesError::Side(side).into());
        }
        if self.grid.len() != side || self.grid.iter().any(|row| row.len() != side) {
            return Err(DAMAGED);
        }
        let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap_or(1);
        let squares = || self.grid.iter().flatten();
        let labels = squares()
            .zip(box_labels((rows, side / rows)))
            .map(|(square, usual)| square.region.unwrap_or(usual));
        let rules = Rules {
            side,
            regions: regions::from_labels(&labels.collect_vec()),
            diagonals: self.rising_diagonal,
            cages: self.killercage.iter().map(KillerCage::cage).try_collect()?,
            ..Rules::default()
        };
        let cells = squares().map(|square| square.content(side)).collect::<Option<_>>().ok_or(DAMAGED)?;
        Ok(Record::new(rules, Alphabet::Usual, cells)?)
    }

    fn check_rules(&self) -> Result<(), Cause> {
        let is_set = |value: &Value| {
            !matches!(value, Value::Null | Value::Bool(false))
                && value.as_array().is_none_or(|list| !list.is_empty())
        };
        let others =
            self.others.iter().filter(|(name, value)| is_set(value) && !HARMLESS.contains(&name.as_str()));
        let has_given_marks = self
            .grid
            .iter()
            .flatten()
            .any(|square| square.given_pencil_marks.as_ref().is_some_and(|marks| !marks.is_empty()));
        let lacking = others
            .map(|(name, _)| name.as_str())
            .chain((self.rising_diagonal && !self.falling_diagonal).then_some("diagonal+"))
            .chain((self.falling_diagonal && !self.rising_diagonal).then_some("diagonal-"))
            .chain(has_given_marks.then_some("givenPencilMarks"))
            .join(", ");
        if lacking.is_empty() { Ok(()) } else { Err(Cause::UnknownRule(format!("{lacking:.120}").into())) }
    }
}

impl Square {
    fn content(&self, side: usize) -> Option<Content> {
        let digit = |value: &usize| (1..=side).contains(value).then(|| Digit::nth(value - 1));
        Some(match (self.value.filter(|&value| value > 0), self.center_pencil_marks.as_deref()) {
            (Some(value), _) if self.given => Content::Given(digit(&value)?),
            (Some(value), _) => Content::Placed(digit(&value)?),
            (None, Some(marks @ [_, ..])) => Content::Notes(marks.iter().map(digit).collect::<Option<_>>()?),
            (None, _) => Content::Blank,
        })
    }
}

impl KillerCage {
    fn cage(&self) -> Result<Cage, Cause> {
        let sum = self.value.as_str().map_or_else(|| self.value.to_string(), String::from).trim().parse();
        let cell = |name: &String| {
            let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
            Cell::try_from([row.parse().ok()?, column.parse().ok()?]).ok()
        };
        Ok(Cage {
            sum: sum.map_err(|_| Cause::UnknownRule("killercage (value: \"\")".into()))?,
            cells: self.cells.iter().map(cell).collect::<Option<_>>().ok_or(DAMAGED)?,
        })
    }
}
