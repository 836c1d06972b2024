//! Kaprekar's routine: the largest arrangement of the digits minus the smallest, repeated.

pub mod algorithm;
mod census;
pub mod comparison;
mod digit_gaps;
mod number;
mod orbit;
mod proof;
#[cfg(test)]
mod tests;
mod working;

pub use algorithm::{Extraction, Sorting};
pub use census::{Basin, Census, Destination, Flow, Map, Size, Study, cycles};
pub use number::{
    Base, LONGEST_NUMBER, Number, NumberError, Subtraction, WrongAnswer, Zeros, digit_character,
};
pub use orbit::{LONGEST_TRACE, Orbit};
pub use proof::{Case, Proof};
pub use working::{Operation, Working, WorkingLine};
