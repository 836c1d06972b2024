//! The coach on screen: hints, the walkthrough, the course and the review of a game. Each of them shows a step
//! through `viewer`.

mod all_steps;
mod course;
mod drill;
mod hint;
mod legend;
mod lesson;
mod primer;
mod review;
mod step_drawing;
mod timeline;
mod tree;
mod viewer;
mod walkthrough;
mod way;
mod why_wrong;

pub use all_steps::offer_all_steps;
pub use course::Contents;
pub use hint::Hint;
pub use lesson::open_drill;
pub use review::{WinReview, review_game, review_result};
pub use walkthrough::offer_walkthrough;
