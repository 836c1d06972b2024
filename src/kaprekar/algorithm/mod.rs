//! Small programs as data. One value is both printed for pupils and run, so a listing and its trace cannot disagree.

mod exercises;
mod one_step;
mod program;
mod run;

pub use exercises::Exercise;
pub use one_step::{Extraction, Landmark, OneStep, Sorting};
pub use program::{Expression, Name, Operator, Program, Relation, Statement};
pub use run::{Moment, Run, Value};
