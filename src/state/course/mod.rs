//! The sudoku course: its lessons in teaching order, what the player has mastered, and what they find hard.

mod mastery;
mod progress;
mod syllabus;
#[cfg(test)]
mod tests;
mod weak_points;

pub use self::mastery::{Attempt, MARKS_TO_MASTER, Mastery, Standing};
pub use self::progress::{Course, CourseAction};
pub use self::syllabus::{Chapter, Lesson};
pub(super) use self::weak_points::with_overcome;
pub use self::weak_points::{Difficulty, weak_points};
