//! Stored puzzles for the techniques that a random puzzle too seldom needs.

use crate::sudoku::{Grid, Technique};

/// Lines of a technique's name and a puzzle.
const PACK: &str = include_str!("../../../assets/packs/techniques.txt");

/// None for a technique that is common enough.
pub fn needing(technique: Technique) -> Vec<Grid> {
    let name: &str = technique.into();
    PACK.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok()).collect()
}
