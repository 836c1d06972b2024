//! A step's reasoning is a list of passages, so that a screen can letter the claims of a chain.

use crate::sudoku::coach::Claim;
use crate::text::Joined;

/// A paragraph of reasoning.
pub struct Passage<'a> {
    /// In a chain, the claim that it states.
    pub claim: Option<&'a Claim>,
    /// How many lemmas of a nested chain it lies within.
    pub depth: usize,
    pub text: String,
}

impl From<String> for Passage<'_> {
    fn from(text: String) -> Self {
        Self { claim: None, depth: 0, text }
    }
}

/// Passages as plain text: one paragraph or, for a chain, a line each, with the lemmas indented.
pub fn run_on(passages: Vec<Passage>) -> String {
    let separator = if passages.iter().any(|passage| passage.claim.is_some()) { "\n" } else { " " };
    passages.iter().map(|Passage { depth, text, .. }| "  | ".repeat(*depth) + text).joined(separator)
}
