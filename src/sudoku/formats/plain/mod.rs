//! Text that has no grammar: lines of whole puzzles, rows, titles and comments.

mod column;
mod line;
mod lines;
mod list_of_givens;
mod one_line;
mod saved_play;

pub use self::column::read as read_column;
pub use self::lines::{Lines, numbered_lines, read_text};
pub use self::list_of_givens::read as read_list_of_givens;
