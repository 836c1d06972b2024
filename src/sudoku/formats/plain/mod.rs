//! Text that has no grammar: lines of whole puzzles, rows, titles and comments.
//!
//! `text` takes the lines one by one. `line` says what each is, `one_line` reads whole puzzles, and `section`,
//! `survey`, `strips` and `block` make grids of rows. `whole` has the layouts that can only be told from the whole text.

mod block;
mod line;
mod long_list;
mod one_line;
mod section;
mod stored_row;
mod strips;
mod survey;
mod text;
mod whole;

pub use self::long_list::LongList;
pub use self::text::PlainText;
pub use self::whole::read as read_whole;
