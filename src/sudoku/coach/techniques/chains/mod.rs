//! Techniques that suppose a candidate true or false and follow what it implies.
//!
//! `graph` holds a position's strong and weak links, and no other file here looks for any. There are two ways to follow
//! them:
//!
//! - `walk` goes from one node, link by link, and gives the shortest chain to each node that it comes to. Its
//!   settings make the X-chain, the XY-chain, the grouped chain and the dynamic chain.
//! - `reach` and `trial` work on whole sets of nodes. They tell quickly where a walk is worth making, and they carry
//!   the nested chains, which take too many steps to walk. A trial may also make the `checks` of the clues, which
//!   for a killer's sums are `tables`.
//!
//! The other files are the techniques, and the proofs of the nested chains.

mod alternating;
mod bits;
mod checks;
mod forcing;
pub mod graph;
mod grouped;
mod lemmas;
mod nested;
mod proof;
mod reach;
pub mod short;
pub mod summing;
mod tables;
mod trial;
mod walk;

pub use alternating::{alternating, x, xy};
pub use forcing::{cell_forcing, dynamic, unit_forcing};
pub use grouped::grouped;
pub use nested::{nested, nested_without_sums};

/// Sudoku Explainer adds a tenth for each of these lengths that a chain exceeds.
const THRESHOLDS: [usize; 19] =
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048];

/// In tenths. The length is the number of candidates that the chain finds true or false.
fn length_surcharge(length: usize) -> u8 {
    THRESHOLDS.iter().take_while(|&&threshold| length > threshold).count() as u8
}
