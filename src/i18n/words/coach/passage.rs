//! A step's reasoning is a list of passages.

use crate::text::Joined;

/// A paragraph of reasoning.
pub struct Passage {
    /// For a statement of a chain, how many lemmas it lies within.
    pub depth: Option<usize>,
    pub text: String,
}

impl From<String> for Passage {
    fn from(text: String) -> Self {
        Self { depth: None, text }
    }
}

/// Passages as plain text: one paragraph or, for a chain, a line each, with the lemmas indented.
pub fn run_on(passages: Vec<Passage>) -> String {
    let separator = if passages.iter().any(|passage| passage.depth.is_some()) { "\n" } else { " " };
    passages.iter().map(|Passage { depth, text }| "  | ".repeat(depth.unwrap_or(0)) + text).joined(separator)
}
