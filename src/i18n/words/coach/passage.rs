//! A step's reasoning is a list of passages, so that a screen can letter the claims of a chain.

use crate::sudoku::coach::Claim;

/// A paragraph of reasoning.
pub struct Passage<'a> {
    /// In a chain, the claim that it states.
    pub claim: Option<&'a Claim>,
    pub text: String,
}

impl From<String> for Passage<'_> {
    fn from(text: String) -> Self {
        Self { claim: None, text }
    }
}

/// Passages as one paragraph, with arrows along a chain that is written in symbols.
pub fn run_on(passages: Vec<Passage>) -> String {
    let mut paragraph = String::new();
    for Passage { claim, text } in passages {
        if !paragraph.is_empty() {
            let continues = claim.is_some_and(|claim| claim.via.is_some());
            paragraph += match paragraph.ends_with(')') {
                true if continues => " → ",
                true => ". ",
                false => " ",
            };
        }
        paragraph += &text;
    }
    paragraph
}
