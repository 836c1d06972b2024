//! A draw: the target and the tiles of one round.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::value::Value;

pub const TILE_COUNTS: RangeInclusive<usize> = 2..=8;
pub const TILES: RangeInclusive<Value> = 1..=999;
pub const TARGETS: RangeInclusive<Value> = 1..=99_999;
/// The number of tiles on television, up to which every search is instant.
pub const USUAL_TILES: usize = 6;
pub const USUAL_TARGETS: RangeInclusive<Value> = 101..=999;
/// The small tiles run from 1 to this. Any tile above it is called large.
pub const SMALL_TILE_MAX: Value = 10;
/// An error quotes this many characters of a bad word, so that its message stays short.
const LONGEST_QUOTE: usize = 40;

pub fn is_large(tile: Value) -> bool {
    tile > SMALL_TILE_MAX
}

/// A target and its tiles. Both are always within the limits above, even when read from a file.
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

    /// Reads the target, then the tiles, separated by spaces or punctuation.
    pub fn parse(text: &str) -> Result<Self, DrawError> {
        let words = text.split(|c: char| c.is_whitespace() || ",;:\"".contains(c)).filter(|w| !w.is_empty());
        let number = |(at, word): (usize, &str)| {
            word.parse().map_err(|_| {
                let shown = word.chars().take(LONGEST_QUOTE).collect();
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
