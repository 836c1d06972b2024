//! The Sudoku tab.

mod coach;
mod commands;
mod entry;
mod grid;
mod levels;
mod library;
mod pad;
mod panel;
mod playing;
mod tab;

pub use self::coach::{open_drill, review_result};
pub use self::levels::kind_menu;
pub use self::library::{end_repair, open_file};
pub use self::tab::SudokuTab;
pub use grid::switch_look;
