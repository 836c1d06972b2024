//! The bag from which tiles are dealt.

use super::draw::SMALL_TILE_MAX;
use super::value::Value;
use crate::sorting::sorted;

/// Holds each small tile twice, and each large tile once, or twice if `doubled`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag {
    pub large: [Value; 4],
    pub doubled: bool,
}

impl Bag {
    pub const USUAL: Self = Self { large: [25, 50, 75, 100], doubled: false };

    /// All its tiles, smallest first.
    pub fn tiles(&self) -> Vec<Value> {
        let mut tiles: Vec<Value> = (1..=SMALL_TILE_MAX).chain(1..=SMALL_TILE_MAX).collect();
        tiles.extend(self.large.repeat(if self.doubled { 2 } else { 1 }));
        sorted(tiles)
    }
}
