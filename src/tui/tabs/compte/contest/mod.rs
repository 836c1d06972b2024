//! Before and after a match or a sprint: its menus, its score sheet and its file of rounds.

pub mod match_menus;
pub mod rounds_file;
pub mod score_sheet;
