//! The three games, the shelf and the history.
//!
//! A screen never edits the state. It hands an [`Action`] to [`GameState::update`], which does no I/O and returns
//! [`Effect`]s for the caller to carry out. Placing a sudoku's last digit, for example, returns `Celebrate` and a
//! `Store` with the result for the history.

mod action;
mod change;
mod course;
mod daily;
mod effect;
mod extras;
mod game_state;
mod games;
mod history;
mod merge;
mod replay;
mod schedule;
mod shelf;
mod stamp;
mod tab;
#[cfg(test)]
pub mod tests;
mod unfinished;
mod world;

pub use self::action::Action;
pub use self::change::Change;
pub use self::course::{
    Attempt, Chapter, Course, CourseAction, Difficulty, Lesson, MARKS_TO_MASTER, Mastery, Standing,
    weak_points,
};
pub use self::daily::Daily;
pub use self::effect::Effect;
pub use self::extras::{Extras, ExtrasAction};
pub use self::game_state::GameState;
pub use self::games::{
    CompteAction, CompteState, Deal, DealPurpose, Help, KaprekarAction, KaprekarState, LONGEST_TRIED, Seed,
    SudokuAction, SudokuState, Supply, UnderWay,
};
#[cfg(test)]
pub use self::history::Aid;
pub use self::history::{
    GameRecord, History, Outcome, QuizOutcome, RatingTrend, RoundOutcome, Split, Stats, Streaks, Tally,
    Weakest,
};
pub use self::merge::Merge;
pub use self::replay::Replay;
pub use self::shelf::Shelf;
pub use self::stamp::Stamp;
pub use self::tab::Tab;
pub use self::unfinished::{Shelved, Unfinished};
pub use self::world::World;
