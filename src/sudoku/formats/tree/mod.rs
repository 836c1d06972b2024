//! JSON and XML of any reasonable structure. Their parsers hand over values from the leaves up. `list` finds the grids
//! in a list, with the help of `table` and `written_cell`, and `object` reads what the fields around a grid say of it.

mod cage_list;
pub mod json;
mod list;
mod member;
mod object;
mod table;
mod written_cell;
pub mod xml;
