//! Hints and new puzzles.
