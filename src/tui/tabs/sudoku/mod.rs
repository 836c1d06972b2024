//! The Sudoku tab.

mod clue_list;
mod coach;
mod commands;
mod entry;
mod grid;
mod levels;
mod library;
mod pad;
mod panel;
mod playing;
mod rules_page;
mod tab;

pub use self::coach::{open_drill, review_result};
pub use self::levels::kind_menu;
pub use self::library::{end_repair, open_file};
pub use self::rules_page::{has_page_of_rules, write_rules};
pub use self::tab::SudokuTab;
pub use grid::switch_look;
