//! Writes the weights as the Rust file that the game is built with.

use chiffres::bench::compte::{Circumstance, Trait};
use itertools::Itertools;
use strum::VariantArray;

use super::fit::SLOPE;

pub fn weights_file(weights: &[f64], rounds: usize) -> String {
    let cost = |(name, cost): (&Trait, &f64)| {
        format!("        Trait::{name:?} => {},", (100.0 * cost).round() as i32)
    };
    let shift = |(name, shift)| format!("        Circumstance::{name:?} => {shift:.2},");
    let costs = Trait::VARIANTS.iter().zip(weights).map(cost).join("\n");
    let shifts = Circumstance::VARIANTS.iter().zip(&weights[SLOPE + 1..]).map(shift).join("\n");
    let slope = weights[SLOPE];
    format!(
        "//! The model's weights, written by `examples/fit_difficulty` from {rounds} rounds of real play.

use super::traits::{{Circumstance, Trait}};

/// The rate at which a round is found goes as its solutions' weight to this power.
pub const SLOPE: f64 = {slope:.2};

/// In hundredths.
pub fn cost(of: Trait) -> i32 {{
    match of {{
{costs}
    }}
}}

/// What it adds to the logarithm of that rate.
pub fn shift(of: Circumstance) -> f64 {{
    match of {{
{shifts}
    }}
}}
"
    )
}
