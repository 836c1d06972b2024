//! JSON and XML of any reasonable structure. Their parsers hand over values from the leaves up: `node` makes cells,
//! rows and grids of lists, and `object` reads what named members say.

pub mod json;
mod node;
mod object;
pub mod xml;
