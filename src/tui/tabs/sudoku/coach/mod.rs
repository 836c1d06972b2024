//! The coach on screen: hints, the walkthrough and the drills.

mod annotations;
mod drill;
mod hint;
mod pattern_drawing;
mod techniques;
mod text;
mod walkthrough;

pub use drill::open_drill;
pub use hint::Hint;
pub use techniques::Techniques;
pub use walkthrough::offer_walkthrough;
