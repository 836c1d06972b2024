//! What else the tiles of a finished round allow: all its solutions, and all its targets.

pub mod map;
pub mod solutions;
