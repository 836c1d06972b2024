//! Kaprekar's routine: the largest arrangement of the digits minus the smallest, repeated.

mod number;
mod orbit;

pub use number::{Base, LONGEST_NUMBER, Number, NumberError, Subtraction, Zeros, digit_character};
pub use orbit::Orbit;
