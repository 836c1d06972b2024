//! Playing the game: dealing, a round in progress, hints, the opponent, matches and sprints.

mod advice;
mod contest;
mod deal;
mod mode;
mod opponent;
mod phase;
mod preset;
mod quick_drill;
mod round;
mod settings;

pub use self::advice::{Advice, advise};
pub use self::contest::{Contest, Match, Played, SPRINT, Sprint};
pub use self::deal::{DealFilter, DealRequest, MOST_LARGE, deal_at_level};
pub use self::mode::Mode;
pub use self::opponent::Strength;
pub use self::phase::{Ending, Phase};
pub use self::preset::Preset;
pub use self::quick_drill::{Question, QuickDrill};
pub use self::round::Round;
pub use self::settings::RoundSettings;
