//! The searches, a file for each family. Each is sound in any position, whatever easier steps it holds.

pub mod chains;
pub mod deadly;
pub mod direct;
pub mod fish;
mod groups;
pub mod links;
pub mod singles;
pub mod subsets;
pub mod wings;
