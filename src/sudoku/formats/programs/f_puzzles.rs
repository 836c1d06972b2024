//! The puzzles of f-puzzles.com and SudokuPad: JSON, which a link holds compressed with lz-string.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::own_json::{is_harmless, is_set};
use crate::sudoku::formats::caption::Byline;
use crate::sudoku::formats::fault::{Cause, Doubt};
use crate::sudoku::formats::names;
use crate::sudoku::formats::proposal::Proposal;
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::shape::box_labels;
use crate::sudoku::{Cage, Cell, Digit, MAX_SIDE, RulesError};
use crate::text::Joined;

/// `{"`, compressed.
pub const OPENING: &str = "N4Ig";
/// A killer takes about 3,000 characters. What a text unpacks to can grow as the square of its length.
const LONGEST_CODE: usize = 16_000;
const DAMAGED: Cause = Cause::Damaged("f-puzzles");
/// The format's own rules that we lack.
const LACKING: [&str; 23] = [
    "antiknight",
    "antiking",
    "disjointgroups",
    "nonconsecutive",
    "thermometer",
    "palindrome",
    "renban",
    "betweenline",
    "regionsumline",
    "whispers",
    "extraregion",
    "difference",
    "ratio",
    "xv",
    "littlekillersum",
    "odd",
    "even",
    "minimum",
    "maximum",
    "sandwichsum",
    "arrow",
    "quadruple",
    "negative",
];
/// The members that we read, and those that only set up the site.
const UNDERSTOOD: [&str; 13] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "ruleset",
    "killercage",
    "diagonal+",
    "diagonal-",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];
const COLOURS: [&str; 4] = ["c", "cArray", "highlight", "highlightArray"];
const IN_A_CELL: [&str; 6] =
    ["value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "givenPencilMarks"];

type Object = Map<String, Value>;

/// `code` may go on past its end, which its own last characters mark.
pub fn read_code(line: usize, code: &str) -> Proposal {
    let code = url::form_urlencoded::parse(code.as_bytes()).next().map(|(code, _)| code).unwrap_or_default();
    let base_64 = |c: char| match c {
        ' ' => Some('+'),
        _ => (c.is_ascii_alphanumeric() || "+/".contains(c)).then_some(c),
    };
    let code: String = code.chars().map_while(base_64).take(LONGEST_CODE).collect();
    let json = lz_str::decompress_from_base64(&code).map(|json| String::from_utf16_lossy(&json));
    match json.and_then(|json| serde_json::from_str(&json).ok()) {
        Some(puzzle) => propose(line, &puzzle),
        None => Proposal::named(line, Err(DAMAGED)),
    }
}

/// `None` for any other object.
pub fn read_object(line: usize, object: &Object) -> Option<Proposal> {
    let is_own = |name: &String| IN_A_CELL.contains(&name.as_str()) || COLOURS.contains(&name.as_str());
    let has_own_cells = cells(object)?.iter().all(|cell| cell.keys().all(is_own));
    (has_own_cells && object.get("size")?.is_u64()).then(|| propose(line, object))
}

fn cells(puzzle: &Object) -> Option<Vec<&Object>> {
    let rows = puzzle.get("grid")?.as_array()?;
    let rows: Vec<&Vec<Value>> = rows.iter().map(Value::as_array).collect::<Option<_>>()?;
    rows.iter().all(|row| row.len() == rows.len()).then_some(())?;
    rows.into_iter().flatten().map(Value::as_object).collect()
}

fn propose(line: usize, puzzle: &Object) -> Proposal {
    let Some(cells) = cells(puzzle) else { return Proposal::named(line, Err(DAMAGED)) };
    let mut proposal = Proposal::named(line, reading(puzzle, &cells));
    let about = puzzle.get("metadata").and_then(Value::as_object);
    let text = |name: &str| puzzle.get(name).or_else(|| about?.get(name))?.as_str();
    proposal.set_label(text("title").and_then(names::title));
    proposal.byline = Byline::read(text("author"), text("ruleset").or_else(|| text("rules")));

    proposal.raise(doubt(puzzle, &cells));

    let side = cells.len().isqrt();
    let solution = puzzle.get("solution").and_then(Value::as_array).filter(|all| all.len() == cells.len());
    let given = |value: &Value| digit(value, side).map(Content::Given);
    proposal.solution = solution.and_then(|all| all.iter().map(given).collect()).map(Reading::new);
    // Other programs write the same cells with no flag, and mean givens.
    if let [reading] = proposal.readings_mut()
        && reading.given_count() == 0
        && reading.rules.cages.is_empty()
        && reading.cells.iter().any(|cell| cell.placed().is_some())
    {
        reading.cells.iter_mut().for_each(|cell| *cell = Content::of_given(cell.digit()));
        proposal.raise(Doubt::Givens);
    }
    proposal
}

/// A drawing, a colour or a sentence may stand for a rule that the setter made up.
fn doubt(puzzle: &Object, cells: &[&Object]) -> Option<Doubt> {
    let is_unread =
        |(name, value): &(&String, &Value)| !UNDERSTOOD.contains(&name.as_str()) && !is_harmless(name, value);
    let unread = puzzle.iter().filter(is_unread).map(|(name, _)| name).joined(", ");
    let is_white =
        |colour: &Value| colour.as_str().is_some_and(|colour| colour.eq_ignore_ascii_case("#FFFFFF"));
    let mut colours = cells.iter().flat_map(|cell| COLOURS.iter().filter_map(|name| cell.get(*name)));
    if !unread.is_empty() {
        Some(Doubt::unread(&unread))
    } else if colours.any(|colour| is_set(colour) && !is_white(colour)) {
        Some(Doubt::Colours)
    } else {
        puzzle.get("ruleset").is_some_and(is_set).then_some(Doubt::Prose)
    }
}

fn reading(puzzle: &Object, cells: &[&Object]) -> Result<Reading, Cause> {
    let side = cells.len().isqrt();
    if !(4..=MAX_SIDE).contains(&side) {
        return Err(RulesError::Side(side).into());
    }
    let has = |name: &str| puzzle.get(name).is_some_and(is_set);
    let mut lacking: Vec<&str> = LACKING.into_iter().filter(|name| has(name)).collect();
    lacking.extend(["diagonal+", "diagonal-"].into_iter().filter(|name| has(name)).exactly_one().ok());
    if cells.iter().any(|cell| cell.get("givenPencilMarks").is_some_and(is_set)) {
        lacking.push("givenPencilMarks");
    }
    if cells.iter().any(|cell| cell.get("region") == Some(&Value::Null)) {
        lacking.push("region: null");
    }
    if !lacking.is_empty() {
        return Err(Cause::unknown_rule(&lacking.join(", ")));
    }

    let mut reading = Reading::empty(side);
    let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap_or(1);
    let mut regions = box_labels((rows, side / rows));
    for (index, cell) in cells.iter().enumerate() {
        if let Some(value) = cell.get("value").filter(|value| is_set(value) && number(value) != Some(0)) {
            let content =
                if cell.get("given").is_some_and(is_set) { Content::Given } else { Content::Placed };
            reading.cells[index] = content(digit(value, side).ok_or(DAMAGED)?);
        }
        let marks = cell.get("centerPencilMarks").and_then(Value::as_array).into_iter().flatten();
        reading.pencil(index, marks.filter_map(|mark| digit(mark, side)).collect());
        regions[index] = cell.get("region").and_then(number).unwrap_or(regions[index]);
    }
    reading.set_regions(&regions);
    reading.rules.diagonals = has("diagonal+");
    let cages = puzzle.get("killercage").and_then(Value::as_array).into_iter().flatten();
    reading.rules.cages = cages.map(cage).try_collect()?;
    Ok(reading)
}

fn cage(cage: &Value) -> Result<Cage, Cause> {
    let cell = |name: &Value| {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Cell::try_from([row.parse().ok()?, column.parse().ok()?]).ok()
    };
    Ok(Cage {
        sum: number(&cage["value"]).ok_or(Cause::unknown_rule("killercage (value: \"\")"))?,
        cells: cage["cells"].as_array().and_then(|cells| cells.iter().map(cell).collect()).ok_or(DAMAGED)?,
    })
}

/// A number, with or without quotes.
pub fn number(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|number| number.try_into().ok()).or_else(|| value.as_str()?.trim().parse().ok())
}

fn digit(value: &Value, side: usize) -> Option<Digit> {
    number(value).filter(|value| (1..=side).contains(value)).map(|value| Digit::nth(value - 1))
}
