//! The Sudoku tab.

mod coach;
mod frame;
mod grid;
mod layout;
mod levels;
mod library;
mod panel;
mod playing;
mod tab;

pub use self::coach::open_drill;
pub use self::library::{Source, open_file};
pub use self::tab::SudokuTab;
