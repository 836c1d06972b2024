//! Keys and their commands in words.

mod names;
#[cfg(test)]
mod tests;

pub use self::names::{description, is_particular, label, synonyms};
