//! Our own JSON, which holds any puzzle and any position.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::record::{Content, Record};
use crate::sudoku::formats::rule_names;
use crate::sudoku::{Alphabet, Cage, Digit, Digits, Rules, Shape};

/// The members of the format itself.
const OWN: [&str; 9] =
    ["size", "givens", "regions", "diagonals", "cages", "alphabet", "placed", "candidates", "title"];
/// Those that people add, and that are no rules.
const HARMLESS: [&str; 9] =
    ["solution", "solutions", "solved", "unique", "symmetric", "tags", "source", "meta", "metadata"];

/// A puzzle or its fault, and its title.
pub type Titled = (Result<Record, Cause>, Option<String>);

#[derive(Serialize, Deserialize)]
struct OwnJson {
    size: usize,
    /// In the usual alphabet, whichever the puzzle is shown in. So are `placed` and `candidates`.
    givens: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<u8>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    diagonals: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cages: Vec<Cage>,
    #[serde(default, skip_serializing_if = "Alphabet::is_usual")]
    alphabet: Alphabet,
    #[serde(skip_serializing_if = "Option::is_none")]
    placed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
}

/// `None` for an object that lacks a `size` and a string of `givens`.
pub fn read(json: &str, members: &BTreeMap<String, &RawValue>) -> Option<Titled> {
    let is_text = members.get("givens")?.get().starts_with('"');
    members.get("size")?.get().parse::<f64>().ok().filter(|_| is_text)?;
    // A number or a word is a note on the puzzle. A flag or a list that we do not know would be a rule.
    let is_rule = |(name, value): &(&String, &&RawValue)| {
        let value = value.get();
        let is_set =
            value == "true" || value.starts_with(['[', '{']) && value.contains(char::is_alphanumeric);
        !OWN.contains(&name.as_str()) && !HARMLESS.contains(&name.as_str()) && is_set
            || ["variant", "kind", "type"].contains(&name.as_str()) && rule_names::is_lacking(value)
    };
    if let Some((name, value)) = members.iter().find(is_rule) {
        let rule = if value.get().starts_with('"') { value.get() } else { name };
        return Some((Err(Cause::UnknownRule(format!("{rule:.40}").into())), None));
    }
    Some(match serde_json::from_str::<OwnJson>(json) {
        Ok(mut own) => {
            let title = own.title.take();
            (own.record(), title)
        }
        Err(error) => (Err(cause(&error)), None),
    })
}

/// The parser's words, without its line and column, which count from the start of the value.
pub fn cause(error: &serde_json::Error) -> Cause {
    let words = error.to_string();
    Cause::Json(format!("{:.120}", words.split(" at line ").next().unwrap_or_default()).into())
}

pub fn write(record: &Record, title: Option<&str>) -> String {
    let (Rules { side, regions, diagonals, cages, .. }, cells) =
        (record.rules().into_owned(), record.cells());
    let symbols = |digit: fn(Content) -> Option<Digit>| -> String {
        cells.iter().map(|&cell| digit(cell).map_or('.', Digit::symbol)).collect()
    };
    let placed = |cell| if let Content::Placed(digit) = cell { Some(digit) } else { None };
    let candidates = cells.iter().any(|cell| matches!(cell, Content::Candidates(_))).then(|| {
        let board = record.board();
        let of_cell = |cell| board.candidates(cell).into_iter().map(Digit::symbol).collect();
        board.shape().cells().into_iter().map(of_cell).collect()
    });
    let json = OwnJson {
        size: side,
        givens: symbols(Content::given),
        regions,
        diagonals,
        cages,
        alphabet: record.alphabet(),
        placed: record.has_position().then(|| symbols(placed)),
        candidates,
        title: title.map(String::from),
    };
    serde_json::to_string(&json).expect("plain data written to memory")
}

impl OwnJson {
    fn record(self) -> Result<Record, Cause> {
        let rules = Rules {
            side: self.size,
            regions: self.regions,
            diagonals: self.diagonals,
            cages: self.cages,
            ..Rules::default()
        };
        let shape = Shape::new(rules.clone())?;
        let digit = |symbol: char| {
            let digit = Digit::from_symbol(symbol).filter(|&digit| shape.digits().contains(digit));
            digit.ok_or(Cause::Symbol { symbol: symbol.to_string().into(), side: shape.side() })
        };
        let check_count = |found: usize| match shape.cells().len() {
            expected if found != expected => Err(Cause::Cells { found, expected }),
            _ => Ok(()),
        };
        let digits = |text: &str| -> Result<Vec<Option<Digit>>, Cause> {
            check_count(text.chars().count())?;
            text.chars().map(|c| if matches!(c, '.' | '0') { Ok(None) } else { digit(c).map(Some) }).collect()
        };
        let mut cells: Vec<_> = digits(&self.givens)?.into_iter().map(Content::of_given).collect();
        if let Some(placed) = &self.placed {
            for (cell, placed) in cells.iter_mut().zip(digits(placed)?) {
                match (*cell, placed) {
                    (Content::Blank, Some(digit)) => *cell = Content::Placed(digit),
                    (Content::Given(given), Some(digit)) if given != digit => return Err(Cause::CellTwice),
                    _ => {}
                }
            }
        }
        if let Some(candidates) = &self.candidates {
            check_count(candidates.len())?;
            for (cell, symbols) in cells.iter_mut().zip(candidates) {
                if *cell == Content::Blank && !symbols.is_empty() {
                    *cell = Content::Candidates(symbols.chars().map(digit).collect::<Result<Digits, _>>()?);
                }
            }
        }
        Ok(Record::new(rules, self.alphabet, cells)?)
    }
}
