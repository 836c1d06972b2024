//! Text that has no grammar: lines of whole puzzles, rows, titles and comments.
//!
//! `page` takes the lines one by one. `line` says what each is, `one_line` reads whole puzzles, and `section`,
//! `survey`, `axis` and `block` make grids of rows. `whole` has the layouts that can only be told from the whole text.

mod axis;
mod block;
mod line;
mod long_list;
mod one_line;
mod page;
mod section;
mod stored_row;
mod survey;
mod whole;

pub use self::long_list::LongList;
pub use self::page::PlainText;
pub use self::whole::read as read_whole;
