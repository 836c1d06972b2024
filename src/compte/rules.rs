//! Tiles, targets and the four operations.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A tile or a result. Eight tiles of 999 multiply to more than 64 bits hold.
pub type Value = u128;

pub const TILE_COUNTS: RangeInclusive<usize> = 2..=8;
pub const TILES: RangeInclusive<Value> = 1..=999;
pub const TARGETS: RangeInclusive<Value> = 1..=99_999;
/// The number of tiles on television, up to which every search is instant.
pub const USUAL_TILES: usize = 6;
pub const USUAL_TARGETS: RangeInclusive<Value> = 101..=999;

pub fn is_large(tile: Value) -> bool {
    tile > 10
}

/// A target, an answer or a distance, as it is stored: not every reader of JSON takes 128 bits.
pub fn narrow(value: Value) -> u32 {
    value.try_into().unwrap_or(u32::MAX)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Op {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Subtract,
    #[serde(rename = "*")]
    Multiply,
    #[serde(rename = "/")]
    Divide,
}

impl Op {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn of(character: char) -> Option<Self> {
        match character {
            '+' => Some(Self::Add),
            '-' | '−' | '–' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' => Some(Self::Multiply),
            '/' | ':' | '÷' => Some(Self::Divide),
            _ => None,
        }
    }

    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    pub fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    pub fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }
}

/// Why a typed answer cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotPositive(Value, Value),
    NotWhole(Value, Value),
    /// The value has been on the table `had` times, and is wanted once more.
    Missing {
        value: Value,
        had: usize,
    },
    WrongResult {
        claimed: Value,
        actual: Value,
    },
    Unexpected(char),
    Incomplete,
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub a: Value,
    pub op: Op,
    pub b: Value,
    pub result: Value,
}

impl Step {
    pub fn new(a: Value, op: Op, b: Value) -> Result<Self, Illegal> {
        let result = match op {
            Op::Add => a.checked_add(b).ok_or(Illegal::TooLong),
            Op::Subtract => a.checked_sub(b).filter(|&rest| rest > 0).ok_or(Illegal::NotPositive(a, b)),
            Op::Multiply => a.checked_mul(b).ok_or(Illegal::TooLong),
            Op::Divide => a.checked_div(b).filter(|whole| whole * b == a).ok_or(Illegal::NotWhole(a, b)),
        }?;
        Ok(Self { a, op, b, result })
    }

    /// `25+5=30`
    pub fn compact(&self) -> String {
        format!("{}{}{}={}", self.a, self.op.ascii(), self.b, self.result)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} = {}", self.a, self.op.sign(), self.b, self.result)
    }
}

/// A target and its tiles, within the limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedDraw")]
pub struct Draw {
    target: Value,
    tiles: Vec<Value>,
}

#[derive(Deserialize)]
struct UncheckedDraw {
    target: u32,
    tiles: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawError {
    NoTarget,
    NotANumber(String),
    Target(String),
    Tile(String),
    TileCount(usize),
}

impl Draw {
    pub fn new(target: Value, tiles: Vec<Value>) -> Result<Self, DrawError> {
        if !TARGETS.contains(&target) {
            Err(DrawError::Target(target.to_string()))
        } else if !TILE_COUNTS.contains(&tiles.len()) {
            Err(DrawError::TileCount(tiles.len()))
        } else if let Some(tile) = tiles.iter().find(|tile| !TILES.contains(tile)) {
            Err(DrawError::Tile(tile.to_string()))
        } else {
            Ok(Self { target, tiles })
        }
    }

    /// Reads the target, then the tiles, parted by spaces or punctuation.
    pub fn parse(text: &str) -> Result<Self, DrawError> {
        let words = text.split(|c: char| c.is_whitespace() || ",;:\"".contains(c)).filter(|w| !w.is_empty());
        let number = |(at, word): (usize, &str)| {
            word.parse().map_err(|_| {
                let shown = word.chars().take(40).collect();
                match word.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit()) {
                    true if at == 0 => DrawError::Target(shown),
                    true => DrawError::Tile(shown),
                    false => DrawError::NotANumber(shown),
                }
            })
        };
        let numbers: Vec<Value> = words.enumerate().map(number).collect::<Result<_, _>>()?;
        let (&target, tiles) = numbers.split_first().ok_or(DrawError::NoTarget)?;
        Self::new(target, tiles.into())
    }

    pub fn target(&self) -> Value {
        self.target
    }

    pub fn tiles(&self) -> &[Value] {
        &self.tiles
    }

    pub fn distance(&self, value: Value) -> Value {
        self.target.abs_diff(value)
    }

    /// The answer of a player who makes no step.
    pub fn closest_tile(&self) -> Value {
        self.tiles.iter().copied().min_by_key(|&tile| self.distance(tile)).unwrap_or_default()
    }

    pub fn is_usual_size(&self) -> bool {
        self.tiles.len() <= USUAL_TILES
    }

    pub fn large_tiles(&self) -> usize {
        self.tiles.iter().filter(|&&tile| is_large(tile)).count()
    }
}

impl TryFrom<UncheckedDraw> for Draw {
    type Error = &'static str;
    fn try_from(draw: UncheckedDraw) -> Result<Self, Self::Error> {
        let tiles = draw.tiles.into_iter().map(Value::from).collect();
        Self::new(draw.target.into(), tiles).map_err(|_| "a draw outside the limits")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_past_a_limit_is_refused_by_name() {
        assert_eq!(Draw::parse("100000 1 2"), Err(DrawError::Target("100000".into())));
        assert_eq!(Draw::parse("100 1 1000"), Err(DrawError::Tile("1000".into())));
        assert_eq!(Draw::parse("100 1 -2"), Err(DrawError::Tile("-2".into())));
        assert_eq!(Draw::parse("100 1"), Err(DrawError::TileCount(1)));
        assert_eq!(Draw::parse("100 1 2 3 4 5 6 7 8 9"), Err(DrawError::TileCount(9)));
        assert_eq!(Draw::parse("100 1 two"), Err(DrawError::NotANumber("two".into())));
        assert_eq!(Draw::parse("899: 3,5;8"), Draw::new(899, vec![3, 5, 8]));
    }
}
