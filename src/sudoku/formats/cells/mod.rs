//! Finds the cells on one line of text.

mod barred;
mod code;
mod row;
mod token;

pub use self::code::split_comment;
pub use self::row::{Row, Style, is_rule};
pub use self::token::{Token, commonest, counts_up};
