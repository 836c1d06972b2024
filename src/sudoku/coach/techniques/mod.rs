//! The searches, a file for each family. Each is sound in any position, whatever easier steps it holds.

pub mod als;
pub mod chains;
pub mod clues;
pub mod colouring;
pub mod deadly;
pub mod death_blossom;
pub mod direct;
pub mod finned;
pub mod fish;
mod groups;
pub mod leftovers;
pub mod rectangles;
mod sets;
mod shortlist;
pub mod singles;
pub mod subsets;
pub mod sue_de_coq;
pub mod sums;
pub mod wings;
