//! Sets of a graph's nodes, as one bit for each node.
//!
//! The graph keeps its sets in [`BitRows`], which fit any number of nodes. The searches that do little else than
//! combine sets copy them into [`Bits`], whose width is known to the compiler.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Calls `visit` with each number that one word of a set stands for, upwards. `index` is the word's place in the set.
#[inline]
pub fn each_in_word(index: usize, mut word: u64, mut visit: impl FnMut(usize)) {
    while word != 0 {
        visit(64 * index + word.trailing_zeros() as usize);
        word &= word - 1;
    }
}

/// A table with a set of numbers in each row.
pub struct BitRows {
    /// The words in a row.
    width: usize,
    words: Vec<u64>,
}

impl BitRows {
    /// Empty sets, with room for the numbers below `limit`.
    pub fn new(rows: usize, limit: usize) -> Self {
        let width = limit.div_ceil(64);
        Self { width, words: vec![0; rows * width] }
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub fn contains(&self, row: usize, member: usize) -> bool {
        self.words[row * self.width + member / 64] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, row: usize, member: usize, is_in: bool) {
        let word = &mut self.words[row * self.width + member / 64];
        *word = *word & !(1 << (member % 64)) | u64::from(is_in) << (member % 64);
    }

    #[inline]
    pub fn each(&self, row: usize, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.row(row).iter().enumerate() {
            each_in_word(index, word, &mut visit);
        }
    }

    /// A row, which must fit.
    pub fn bits<const WORDS: usize>(&self, row: usize) -> Bits<WORDS> {
        let words = self.row(row);
        Bits(from_fn(|index| words.get(index).copied().unwrap_or(0)))
    }
}

/// A set of numbers below 64 × `WORDS`, which iterates upwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether it has two members or more. This is quicker than counting them.
    #[inline]
    pub fn has_several(&self) -> bool {
        let (mut members, mut beyond_first) = (0, 0);
        for word in self.0 {
            beyond_first |= members & word;
            members |= word;
        }
        beyond_first | (members & members.wrapping_sub(1)) != 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Calls `visit` with each member. In the hottest loops this is quicker than an iterator.
    #[inline]
    pub fn each(self, mut visit: impl FnMut(usize)) {
        for (index, word) in self.0.into_iter().enumerate() {
            each_in_word(index, word, &mut visit);
        }
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & !other.0[index]))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut bits = Self::NONE;
        members.into_iter().for_each(|member| bits.insert(member));
        bits
    }
}

pub struct BitsIter<const WORDS: usize> {
    words: [u64; WORDS],
    /// The index of `word`, which has the members left there.
    index: usize,
    word: u64,
}

impl<const WORDS: usize> Iterator for BitsIter<WORDS> {
    type Item = usize;
    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.index += 1;
            self.word = *self.words.get(self.index)?;
        }
        let member = 64 * self.index + self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(member)
    }
}

impl<const WORDS: usize> IntoIterator for Bits<WORDS> {
    type Item = usize;
    type IntoIter = BitsIter<WORDS>;
    #[inline]
    fn into_iter(self) -> BitsIter<WORDS> {
        BitsIter { words: self.0, index: 0, word: self.0[0] }
    }
}
