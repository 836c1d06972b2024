//! The rules of Le compte est bon that reach beyond one round: what is dealt next, and what is scored.

mod action;
mod dealing;
mod scoring;
#[cfg(test)]
mod tests;
mod update;

pub use self::action::CompteAction;
