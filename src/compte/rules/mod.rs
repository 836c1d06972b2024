//! What is legal: draws, steps, expressions and points.

mod draw;
mod expr;
mod hand;
mod operations;
mod parser;
mod score;
mod step;
mod value;

pub use self::draw::{
    Bag, Draw, DrawError, Goal, SMALL_TILE_MAX, TARGETS, TILE_COUNTS, USUAL_TARGETS, USUAL_TILES, is_large,
};
pub use self::expr::Expr;
pub use self::hand::{Hand, sums_of};
pub use self::operations::Operations;
pub use self::parser::{LONGEST_SUM, is_expression_character};
pub use self::score::{RoundRules, Scale};
pub use self::step::{Illegal, Op, RoundStep};
pub use self::value::{Value, narrow};
