//! A game ID of Simon Tatham's Solo: `3x3k:givens[,regions][,cages,sums]`.

use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::grids::layers;
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::shape::box_labels;
use crate::sudoku::{Digit, MAX_SIDE, RulesError};

pub const DAMAGED: Cause = Cause::Damaged("Solo");

/// What stands before the colon.
struct Parameters {
    /// The rows and the columns of a box. A jigsaw has only their product.
    boxes: (usize, usize),
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
}

/// `None` for any other word.
pub fn read(word: &str) -> Option<Result<Reading, Cause>> {
    let (kind, description) = word.split_once(':')?;
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c);
    // A size before a puzzle's cells, as in `9x9:530070000…`, has neither letters nor bars.
    let is_solo = description.chars().all(is_allowed)
        && description.contains(|c: char| c.is_ascii_lowercase() && c != 'x' || c == '_');
    Some(puzzle(&Parameters::of(kind).filter(|_| is_solo)?, description))
}

impl Parameters {
    fn of(text: &str) -> Option<Self> {
        fn number(text: &str) -> Option<(usize, &str)> {
            let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
            Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
        }
        let (rows, rest) = number(text)?;
        let (columns, flags) = match rest.strip_prefix('x').and_then(number) {
            Some(columns) => columns,
            None => Some((1, rest)).filter(|_| rest.contains('j'))?,
        };
        // The other flags name the symmetry and the level that were asked for.
        flags.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit()).then(|| Self {
            boxes: (rows, columns),
            is_jigsaw: flags.contains('j'),
            has_diagonals: flags.contains('x'),
            is_killer: flags.contains('k'),
        })
    }
}

fn puzzle(kind: &Parameters, description: &str) -> Result<Reading, Cause> {
    let side = kind.boxes.0 * kind.boxes.1;
    if !(4..=MAX_SIDE).contains(&side) {
        return Err(RulesError::Side(side).into());
    }
    let mut parts = description.split(',');
    let mut part = || parts.next().ok_or(DAMAGED);
    let given = |value: usize| match value {
        0 => Ok(Content::Blank),
        _ if value <= side => Ok(Content::Given(Digit::nth(value - 1))),
        _ => Err(Cause::symbol(value, side)),
    };
    let cells = numbers(part()?, side)?.into_iter().map(given).collect::<Result<_, _>>()?;
    let labels = if kind.is_jigsaw { groups(part()?, side)? } else { box_labels(kind.boxes) };
    let cages = match kind.is_killer {
        true => layers::cages(&groups(part()?, side)?, &numbers(part()?, side)?).ok_or(DAMAGED)?,
        false => Vec::new(),
    };
    if parts.any(|rest| !rest.is_empty()) {
        return Err(DAMAGED);
    }
    let mut reading = Reading::new(cells);
    reading.set_regions(&labels);
    (reading.rules.diagonals, reading.rules.cages) = (kind.has_diagonals, cages);
    Ok(reading)
}

/// A number for each cell, 0 for a blank. `a` to `z` are 1 to 26 blanks, and `_` parts two numbers.
fn numbers(text: &str, side: usize) -> Result<Vec<usize>, Cause> {
    let mut numbers = Vec::new();
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => numbers.extend(std::iter::repeat_n(0, usize::from(letter - b'a') + 1)),
            _ => numbers.push(String::from_utf8_lossy(run).parse::<u8>().map_err(|_| DAMAGED)?.into()),
        }
    }
    if numbers.len() == side * side {
        Ok(numbers)
    } else {
        Err(Cause::Cells { found: numbers.len(), expected: side * side })
    }
}

/// A label for each cell, from the walls between them. The inner vertical edges come row by row, then the horizontal
/// ones column by column, then one closing wall. `_` and `a` to `y` are 0 to 25 open edges and then a wall, and `z` is
/// 25 open edges.
fn groups(text: &str, side: usize) -> Result<Vec<usize>, Cause> {
    let mut is_open = Vec::new();
    for code in text.bytes() {
        let (open, has_wall) = match code {
            b'_' => (0, true),
            b'a'..=b'y' => (code - b'a' + 1, true),
            b'z' => (25, false),
            _ => return Err(DAMAGED),
        };
        is_open.extend(std::iter::repeat_n(true, open.into()).chain(has_wall.then_some(false)));
    }
    let vertical_edges = side * (side - 1);
    if is_open.len() != 2 * vertical_edges + 1 {
        return Err(DAMAGED);
    }
    Ok(layers::connected(side, &|cell, neighbour| {
        let (row, column) = (cell / side, cell % side);
        let on_the_right = row * (side - 1) + column;
        let beneath = vertical_edges + column * (side - 1) + row;
        is_open[if neighbour == cell + 1 { on_the_right } else { beneath }]
    }))
}
