//! Studies of all the starts of one size at once.
//!
//! Four digits make 10,000 starts, but only 55 different results after one step. `graph` follows those few
//! *values*, and `weights` counts the starts that give each. `basins`, `flow` and `map` are three views of that
//! graph. `cycles` finds the cycles alone, and so reaches lengths that the graph cannot.

mod basins;
mod cycles;
mod flow;
mod graph;
mod map;
mod size;
mod study;
mod weights;

pub use self::basins::{Basin, Census};
pub use self::cycles::cycles;
pub use self::flow::Flow;
pub use self::map::{Destination, Map};
pub use self::size::Size;
pub use self::study::Study;
