//! A round in progress: the clock, the steps played and the closest value so far.

mod step_text;
#[cfg(test)]
mod tests;
mod validation;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::phase::{Ending, Phase};
use crate::compte::difficulty::easiest_within;
use crate::compte::rules::{Draw, Expr, Hand, Illegal, Scale, Step, Value};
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
    best: Expr,
    searched: usize,
    /// In a match, the answer that the opponent will give.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<Expr>,
    /// The length of the countdown, or 0 for none.
    #[serde(rename = "clock_ms", with = "crate::millis")]
    clock: Duration,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    elapsed: Duration,
    phase: Phase,
    #[serde(with = "step_text")]
    steps: Vec<Step>,
    /// The steps that led to the closest result, even if they were undone since.
    #[serde(with = "step_text")]
    closest_steps: Vec<Step>,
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
            opponent: None,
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

    /// Takes the result of the next search.
    pub fn improve(&mut self, best: Expr) {
        if let Some(searched) = self.next_search() {
            (self.best, self.searched) = (best, searched);
            self.check_progress();
        }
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

    pub fn remaining(&self) -> Option<Duration> {
        Some(self.clock()?.saturating_sub(self.elapsed))
    }

    pub fn is_in_last_seconds(&self) -> bool {
        self.is_running() && self.remaining().is_some_and(|left| left <= LAST_SECONDS)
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

    pub fn best_distance(&self) -> Value {
        self.draw.distance(self.best.value())
    }

    /// How much closer the player could have come.
    pub fn shortfall(&self) -> Value {
        self.distance().saturating_sub(self.best_distance())
    }

    /// Whether it has ended with a result that counts. A retry has none, nor has a round that was only revealed.
    pub fn is_scored(&self) -> bool {
        self.is_over() && self.mode != Mode::Retry && self.phase != Phase::Over(Ending::Revealed)
    }

    /// With no opponent, points go by the distance from the best possible answer, not from the target.
    pub fn solo_points(&self, scale: &Scale) -> u32 {
        scale.points(self.shortfall())
    }

    /// Starts the clock, or starts it again after a pause.
    pub fn start(&mut self) {
        if !self.is_over() {
            self.phase = Phase::Running;
            self.check_progress();
        }
    }

    pub fn pause(&mut self) {
        if self.is_running() {
            (self.phase, self.was_paused) = (Phase::Paused, true);
        }
    }

    pub fn show_solver(&mut self, shown: bool) {
        self.solver_shown = shown;
        self.check_progress();
    }

    pub fn stop(&mut self) {
        self.end(Ending::Stopped);
    }

    pub fn reveal(&mut self) {
        if self.phase == Phase::Ready && self.mode.allows_help() {
            self.phase = Phase::Over(Ending::Revealed);
        }
    }

    pub fn take_hint(&mut self) {
        self.hinted |= self.is_running() && self.mode.allows_help();
    }

    pub fn tick(&mut self, time: Duration) {
        if self.is_running() {
            self.elapsed = self.elapsed.saturating_add(time.min(self.remaining().unwrap_or(time)));
            if self.remaining() == Some(Duration::ZERO) {
                self.end(Ending::TimeUp);
            }
        }
    }

    /// Plays the typed line. An illegal one stays, to be corrected.
    pub fn enter(&mut self) -> Result<(), Illegal> {
        if !self.is_running() {
            return Ok(());
        }
        let steps = self.hand().read(&self.line)?.steps();
        if steps.is_empty() {
            return Err(Illegal::Incomplete);
        }
        self.line.clear();
        for step in steps {
            self.steps.push(step);
            if self.draw.distance(step.result) < self.distance() {
                self.closest_steps = self.steps.clone();
            }
        }
        self.check_progress();
        Ok(())
    }

    pub fn undo(&mut self) {
        if self.is_running() {
            self.steps.pop();
        }
    }

    /// Notes whether the solver is helping, and ends the round if the player has nothing left to find.
    fn check_progress(&mut self) {
        if !self.is_running() {
            return;
        }
        self.assisted |= self.shows_solver();
        if self.distance() == 0 {
            self.phase = Phase::Over(Ending::Exact);
        } else if self.shows_solver() && self.is_proven() && self.shortfall() == 0 {
            self.phase = Phase::Over(Ending::BestPossible);
        }
    }

    fn end(&mut self, ending: Ending) {
        // A legal line that was not entered in time counts; an illegal one costs nothing.
        let _ = self.enter();
        if self.is_under_way() {
            self.phase = Phase::Over(ending);
        }
    }
}
