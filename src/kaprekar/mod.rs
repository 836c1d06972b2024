//! Kaprekar's routine: the largest arrangement of the digits minus the smallest, repeated.

mod census;
mod cuts;
mod cycles;
mod flow;
mod graph;
mod map;
mod number;
mod orbit;
mod size;
#[cfg(test)]
mod tests;
mod weights;
mod working;

pub use census::{Basin, Census, three_digit_cases};
pub use cycles::cycles;
pub use flow::Flow;
pub use map::{Ending, Map};
pub use number::{Base, LONGEST_NUMBER, Number, NumberError, Subtraction, Zeros, digit_character};
pub use orbit::{LONGEST_TRACE, Orbit};
pub use size::{Size, Study};
pub use working::{Comparison, Division, Working};
