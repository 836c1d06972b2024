//! JSON and XML of any reasonable structure. Their parsers hand over values from the leaves up. `table` makes a grid
//! of a list of cells or rows, and `object` reads what the fields around a grid say of it.

pub mod json;
mod member;
mod object;
mod table;
pub mod xml;
