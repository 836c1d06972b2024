//! Which of two techniques took more of the player.

use crate::sudoku::{Level, Technique};

/// Orders techniques as their ratings do, but for those that read a clue.
///
/// An arrow's sum is rated from 1.2, and a naked single 2.3. Yet when the arrow leaves one mark in a cell, the work
/// was the arrow's. So the families of clues come just above the naked single.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hardness {
    ranks_with: Technique,
    reads_a_clue: bool,
    technique: Technique,
}

impl Hardness {
    pub fn of(technique: Technique) -> Self {
        let reads_a_clue = technique.reads_a_clue();
        let ranks_with = if reads_a_clue { Technique::NakedSingle } else { technique };
        Self { ranks_with, reads_a_clue, technique }
    }

    pub fn technique(self) -> Technique {
        self.technique
    }

    pub fn level(self) -> Level {
        Level::of(self.ranks_with.rating())
    }
}
