//! A round in progress: think, declare, show.

mod data;
mod declaring;
mod playing;
mod step_text;
#[cfg(test)]
mod tests;
mod validation;

pub use self::data::Round;
