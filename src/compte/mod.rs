//! Le compte est bon: the rules, a solver, dealing and a round in progress.

mod deal;
mod expr;
mod hand;
mod parser;
mod round;
mod rules;
mod score;
mod solver;
mod subsets;

pub use deal::{Bag, Order};
pub use expr::Expr;
pub use hand::Hand;
pub use parser::{LONGEST_LINE, is_expression_character};
pub use round::{Ending, Phase, Round};
pub use rules::{Draw, DrawError, Illegal, Op, Step, USUAL_TILES, Value};
pub use score::{Rules, Scale};
pub use solver::nearest;
