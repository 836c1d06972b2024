//! What a round holds, and what can be read from it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::step_text;
use crate::compte::difficulty::easiest_within;
use crate::compte::play::answer::Answer;
use crate::compte::play::mode::Mode;
use crate::compte::play::phase::{Allowance, Countdown, Ending, Phase, Stage};
use crate::compte::rules::{Draw, Expr, Hand, Scale, Step, Value};
use crate::job::to_the_end;

/// A full search of seven or eight tiles is slow. Such a round starts with the best answer that uses at most
/// this many, which is found at once, and [`Round::improve`] brings better ones.
const FIRST_SEARCH_TILES: usize = 4;
/// The player is warned when this much time is left: just enough to type a last step.
const LAST_SECONDS: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
// `remote` turns the derived code into plain functions, so that `validation` can check what they read.
#[serde(remote = "Self")]
pub struct Round {
    pub draw: Draw,
    pub mode: Mode,
    /// The easiest of the best answers that use no more than `searched` tiles.
    pub(super) best: Expr,
    pub(super) searched: usize,
    /// One for each player. The computer's is there from the deal.
    pub(super) answers: Vec<Answer>,
    /// Several people play, so nobody types until the thinking is over.
    #[serde(default)]
    pub(super) is_shared: bool,
    /// Every declared count must be shown, and not only the closest.
    #[serde(default)]
    pub(super) everyone_shows: bool,
    #[serde(default)]
    pub(super) stage: Stage,
    /// The time spent in the present stage after the thinking, which `elapsed` leaves out.
    #[serde(default, rename = "stage_ms", with = "crate::millis")]
    pub(super) stage_elapsed: Duration,
    #[serde(default)]
    pub(super) has_played_in_stage: bool,
    #[serde(default)]
    pub allowance: Allowance,
    /// The length of the countdown, or 0 for none.
    #[serde(rename = "clock_ms", with = "crate::millis")]
    pub(super) clock: Duration,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub(super) elapsed: Duration,
    pub(super) phase: Phase,
    #[serde(with = "step_text")]
    pub(super) steps: Vec<Step>,
    /// The steps that led to the closest result, even if they were undone since.
    #[serde(with = "step_text")]
    pub(super) closest_steps: Vec<Step>,
    /// What is typed and not yet entered.
    pub line: String,
    /// Whether the player wants to see the solver. A mode with no help hides it but keeps this for later rounds.
    pub solver_shown: bool,
    /// Whether the solver was on show at any time while the clock ran.
    pub assisted: bool,
    pub hinted: bool,
    pub was_paused: bool,
}

impl Round {
    pub const LONGEST_CLOCK: Duration = Duration::from_secs(3600);

    /// Solves the draw. With seven or eight tiles, `improve` brings the rest of the search.
    pub fn new(draw: Draw, mode: Mode, clock: Option<Duration>, solver_shown: bool) -> Self {
        let searched = if draw.is_usual_size() { draw.tiles().len() } else { FIRST_SEARCH_TILES };
        Self {
            best: to_the_end(|progress| easiest_within(draw.goal(), draw.tiles(), searched, progress)),
            draw,
            mode,
            searched,
            answers: vec![Answer::Awaited],
            is_shared: false,
            everyone_shows: false,
            stage: Stage::Thinking,
            stage_elapsed: Duration::ZERO,
            has_played_in_stage: false,
            allowance: Allowance::default(),
            clock: clock.unwrap_or_default(),
            elapsed: Duration::ZERO,
            phase: Phase::Ready,
            steps: Vec::new(),
            closest_steps: Vec::new(),
            line: String::new(),
            solver_shown,
            assisted: false,
            hinted: false,
            was_paused: false,
        }
    }

    /// The same draw again, with no clock.
    pub fn retry(&self) -> Self {
        let fresh = Self::new(self.draw.clone(), Mode::Retry, None, self.solver_shown);
        Self { best: self.best.clone(), searched: self.searched, ..fresh }
    }

    pub fn best(&self) -> &Expr {
        &self.best
    }

    /// How many tiles the next search may use. `None` once a search has used them all.
    pub fn next_search(&self) -> Option<usize> {
        (self.searched < self.draw.tiles().len()).then_some(self.searched + 1)
    }

    /// Whether nothing can come closer than `best`.
    pub fn is_proven(&self) -> bool {
        self.next_search().is_none() || self.best_distance() == 0
    }

    pub fn shows_solver(&self) -> bool {
        self.solver_shown && self.mode.allows_help()
    }

    /// Running or paused.
    pub fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Paused)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_running(&self) -> bool {
        self.phase == Phase::Running
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub fn clock(&self) -> Option<Duration> {
        (!self.clock.is_zero()).then_some(self.clock)
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_thinking(&self) -> bool {
        self.stage == Stage::Thinking
    }

    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The clock of the present stage or, once the round is over, that of the thinking. `None` if it has no limit.
    pub fn countdown(&self) -> Option<Countdown> {
        let (whole, spent) = match self.stage {
            Stage::Declaring(_) if !self.is_over() => (self.allowance.declare, self.stage_elapsed),
            Stage::Showing(_) if !self.is_over() => (self.allowance.show, self.stage_elapsed),
            _ => (self.clock, self.elapsed),
        };
        (!whole.is_zero()).then(|| Countdown { left: whole.saturating_sub(spent), whole })
    }

    pub fn is_in_last_seconds(&self) -> bool {
        self.is_running() && self.countdown().is_some_and(|countdown| countdown.left <= LAST_SECONDS)
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps that the review shows: the current ones or, if the closest result was undone, those that made it.
    pub fn steps_to_answer(&self) -> &[Step] {
        if self.steps.starts_with(&self.closest_steps) { &self.steps } else { &self.closest_steps }
    }

    pub fn hand(&self) -> Hand {
        Hand::of(&self.draw).playing(&self.steps).unwrap_or_else(|_| Hand::of(&self.draw))
    }

    /// The player's answer: the closest among the tiles and every result ever made.
    pub fn closest(&self) -> Value {
        self.closest_steps.last().map_or_else(|| self.draw.closest_tile(), |step| step.result)
    }

    pub fn distance(&self) -> Value {
        self.draw.distance(self.closest())
    }

    /// Whether this count is closer to the target than any that the player has made.
    pub fn is_closer(&self, count: Value) -> bool {
        self.draw.distance(count) < self.distance()
    }

    pub fn best_distance(&self) -> Value {
        self.draw.distance(self.best.value())
    }

    /// How much closer the player could have come.
    pub fn shortfall(&self) -> Value {
        self.distance().saturating_sub(self.best_distance())
    }

    /// Whether it has ended with a result that counts. A retry has none, nor has a round that was only revealed.
    /// That of a class or of several people is nobody's own.
    pub fn is_scored(&self) -> bool {
        self.is_over()
            && !matches!(self.mode, Mode::Retry | Mode::Class)
            && !self.is_shared
            && self.phase != Phase::Over(Ending::Revealed)
    }

    /// With no opponent, points go by the distance from the best possible answer, not from the target.
    pub fn solo_points(&self, scale: &Scale) -> u32 {
        scale.points(self.shortfall())
    }
}
