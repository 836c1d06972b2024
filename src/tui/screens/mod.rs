//! The screens that open over any tab.

pub mod all_players;
pub mod help;
pub mod palette;
pub mod players;
pub mod settings;
pub mod statistics;
