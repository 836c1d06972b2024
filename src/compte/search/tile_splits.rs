//! The ways to split a subset of the tiles into two parts.
//!
//! The tiles, at most eight, are sorted, and a subset is a bit mask over them. With the tiles 3, 9, 9, the mask
//! `0b011` is the 3 and the first 9. The mask `0b101` holds the same numbers, so a search needs only one of
//! the two: [`EqualTiles`] keeps the one that takes the earlier 9.

use std::sync::LazyLock;

use crate::sorting::sorted_by;

/// A subset of the sorted tiles: bit `i` is set if it holds tile `i`.
pub type Mask = usize;

/// Marks each tile that equals the one before it.
#[derive(Clone, Copy)]
pub struct EqualTiles(Mask);

impl EqualTiles {
    pub fn among(sorted: &[u64]) -> Self {
        Self((1..sorted.len()).filter(|&at| sorted[at] == sorted[at - 1]).map(|at| 1 << at).sum())
    }

    /// False if `part` holds a tile while `rest` holds the equal tile just before it.
    #[inline]
    pub fn are_taken_in_order(self, part: Mask, rest: Mask) -> bool {
        (part & self.0) >> 1 & rest == 0
    }

    /// The ways to split a subset in two, as pairs of the smaller part and the rest.
    #[inline]
    pub fn splits(self, mask: Mask) -> impl Iterator<Item = (Mask, Mask)> {
        let parts = SMALLER_PARTS[mask].iter();
        let splits = parts.map(move |&part| (Mask::from(part), mask ^ Mask::from(part)));
        splits.filter(move |&(part, rest)| self.are_taken_in_order(part, rest))
    }
}

/// For each mask, the smaller part of each of its splits, those with the fewest tiles first.
static SMALLER_PARTS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| (0..=u8::MAX).map(smaller_parts).collect());

fn smaller_parts(mask: u8) -> Vec<u8> {
    let subsets = std::iter::successors(Some(mask), |&part| (part > 0).then(|| (part - 1) & mask));
    // Of two halves of equal size, the one that holds the first tile counts as the smaller.
    let first_tile = mask & mask.wrapping_neg();
    let size = |part: u8| (part.count_ones(), part & first_tile == 0);
    let parts = subsets.filter(|&part| part > 0 && size(part) < size(mask ^ part)).collect();
    sorted_by(parts, &|a: &u8, b| a.count_ones().cmp(&b.count_ones()))
}
