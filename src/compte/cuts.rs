//! Subsets of up to eight sorted tiles, as bit masks, and the ways to cut them in two.

use std::sync::LazyLock;

pub type Mask = usize;

/// The tiles that equal the one before them. Subsets that merely swap equal tiles are visited once.
#[derive(Clone, Copy)]
pub struct Twins(Mask);

impl Twins {
    pub fn among(sorted: &[u64]) -> Self {
        Self((1..sorted.len()).filter(|&at| sorted[at] == sorted[at - 1]).map(|at| 1 << at).sum())
    }

    /// Whether, of equal tiles, `part` has the first ones and `rest` the last.
    #[inline]
    pub fn come_first(self, part: Mask, rest: Mask) -> bool {
        (part & self.0) >> 1 & rest == 0
    }

    /// The ways to cut a subset in two, the smaller part first.
    #[inline]
    pub fn splits(self, mask: Mask) -> impl Iterator<Item = (Mask, Mask)> {
        let cuts = CUTS[mask].iter().map(move |&part| (Mask::from(part), mask ^ Mask::from(part)));
        cuts.filter(move |&(part, rest)| self.come_first(part, rest))
    }
}

/// For each mask, its parts of at most half its size, smallest first; of two equal halves, the lower.
static CUTS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let cuts = |mask: u8| {
        let subsets = std::iter::successors(Some(mask), |&part| (part > 0).then(|| (part - 1) & mask));
        let size = |part: u8| (part.count_ones(), part & mask & mask.wrapping_neg() == 0);
        let mut parts: Vec<u8> = subsets.filter(|&part| part > 0 && size(part) < size(mask ^ part)).collect();
        parts.sort_by_key(|part| part.count_ones());
        parts
    };
    (0..=u8::MAX).map(cuts).collect()
});
