//! Le compte est bon: reach a target from a few tiles with the four operations.
//!
//! Each folder imports only from those before it: `rules`, `reading`, `search`, `difficulty`, `play`.

mod difficulty;
mod play;
mod reading;
mod rules;
mod search;

#[cfg(feature = "bench")]
pub use self::difficulty::{Circumstance, StepTraits, Trait};
pub use self::difficulty::{
    Effort, Grade, Idea, Level, Method, Rating, Solutions, easiest_of_shortest, easiest_within, grade, idea,
    solutions, target_map,
};
pub use self::play::{
    Advice, Allowance, Answer, Blackboard, Contest, Countdown, DealFilter, DealRequest, DigitRow, Ending,
    LONGEST_NAME, LargeChoice, MOST_LARGE, MOST_ROUNDS, Match, Mode, NamesError, Phase, Player, Preset,
    Question, QuickDrill, Refusal, Round, RoundSettings, SPRINT, Scoring, Sprint, Stage, Strength, advise,
    deal_at_level,
};
pub use self::reading::{RoundLine, read_rounds};
pub use self::rules::{
    Bag, Draw, DrawError, Expr, Goal, Hand, Illegal, LONGEST_SUM, Op, Operations, Rules, Scale, Step,
    TARGETS, TILE_COUNTS, USUAL_TARGETS, USUAL_TILES, Value, is_expression_character, narrow,
};
#[cfg(feature = "bench")]
pub use self::search::{LastStep, Mask, Subsets};
pub use self::search::{SurveyCounts, classroom, nearest, survey};
