//! Makes grids of rows. `section` holds the rows between two titles and parts them at blank lines, `block` decides
//! which rows are a grid's own, and `table` does the same for columns.

mod block;
mod choice;
mod section;
mod stored;
mod survey;
mod table;

pub use self::section::Section;
