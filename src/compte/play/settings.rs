//! The settings that decide what a new round is like.

use std::time::Duration;

use super::deal::DealRequest;
use super::phase::Allowance;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSettings {
    /// The rules, the bag and the targets, with no filter.
    pub request: DealRequest,
    /// The time for a round outside a contest, if there is a limit.
    pub clock: Option<Duration>,
    pub show_solver: bool,
    pub allowance: Allowance,
}
