//! The coach on screen: hints, the walkthrough, the course and the review of a game. Each of them shows a step
//! through `explanation`.

mod all_steps;
mod annotations;
mod chain_drawing;
mod course;
mod drill;
mod explanation;
mod following;
mod hint;
mod legend;
mod lesson;
mod mastery;
mod mistake;
mod pattern_drawing;
mod review;
mod sum_drawing;
mod timeline;
mod walkthrough;

pub use all_steps::offer_all_steps;
pub use course::Contents;
pub use hint::Hint;
pub use lesson::open_drill;
pub use review::{review_game, review_result};
pub use walkthrough::offer_walkthrough;
