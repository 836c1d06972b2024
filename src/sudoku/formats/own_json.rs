//! Our own JSON, which holds any puzzle and any position.

use serde::{Deserialize, Serialize};

use super::fault::Cause;
use super::record::{Content, Record};
use crate::sudoku::{Alphabet, Cage, Digit, Digits, Rules, Shape};

#[derive(Serialize, Deserialize)]
pub struct OwnJson {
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
    pub title: Option<String>,
}

pub fn write(record: &Record, title: Option<&str>) -> String {
    let (Rules { side, regions, diagonals, cages }, cells) = (record.rules().into_owned(), record.cells());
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
    pub fn record(self) -> Result<Record, Cause> {
        let rules =
            Rules { side: self.size, regions: self.regions, diagonals: self.diagonals, cages: self.cages };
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
