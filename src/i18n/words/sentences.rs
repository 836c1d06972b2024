//! Makes a heading or a sentence from a message that is written as a clause.

/// With a capital and a full stop.
pub fn sentence(text: &str) -> String {
    format!("{}.", capitalised(text))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
