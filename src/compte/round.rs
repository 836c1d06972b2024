//! A round in progress: the clock, the steps played and the closest value so far.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Draw, Expr, Hand, Illegal, Step, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Exact,
    /// The player matched what the solver was showing.
    BestPossible,
    Stopped,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The target is hidden until the clock starts.
    Ready,
    Running,
    Paused,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub draw: Draw,
    /// The best answer known. With seven or eight tiles it improves until it is `proven`.
    pub best: Expr,
    pub proven: bool,
    /// The length of the countdown, or 0 for none.
    #[serde(rename = "clock_ms", with = "crate::millis")]
    clock: Duration,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    elapsed: Duration,
    phase: Phase,
    steps: Vec<Step>,
    /// The steps that led to the closest result, even if they were undone since.
    closest_steps: Vec<Step>,
    /// What is typed and not yet entered.
    pub line: String,
    pub solver_shown: bool,
    pub assisted: bool,
    pub was_paused: bool,
}

impl Round {
    pub fn new(draw: Draw, best: Expr, clock: Option<Duration>, solver_shown: bool) -> Self {
        Self {
            proven: draw.is_usual_size(),
            draw,
            best,
            clock: clock.unwrap_or_default(),
            elapsed: Duration::ZERO,
            phase: Phase::Ready,
            steps: Vec::new(),
            closest_steps: Vec::new(),
            line: String::new(),
            solver_shown,
            assisted: false,
            was_paused: false,
        }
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

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn hand(&self) -> Hand {
        Hand::after(self.draw.tiles(), &self.steps).unwrap_or_else(|_| Hand::new(self.draw.tiles()))
    }

    /// The player's answer: the closest among the tiles and every result ever made.
    pub fn closest(&self) -> Value {
        let values =
            self.draw.tiles().iter().copied().chain(self.closest_steps.last().map(|step| step.result));
        values.min_by_key(|&value| self.draw.distance(value)).unwrap_or_default()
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

    /// Starts the clock, or starts it again after a pause.
    pub fn start(&mut self) {
        if !self.is_over() {
            self.phase = Phase::Running;
            self.settle();
        }
    }

    pub fn pause(&mut self) {
        if self.is_running() {
            (self.phase, self.was_paused) = (Phase::Paused, true);
        }
    }

    pub fn show_solver(&mut self, shown: bool) {
        self.solver_shown = shown;
        self.settle();
    }

    pub fn stop(&mut self) {
        self.end(Ending::Stopped);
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
        self.settle();
        Ok(())
    }

    pub fn undo(&mut self) {
        if self.is_running() {
            self.steps.pop();
        }
    }

    fn settle(&mut self) {
        if !self.is_running() {
            return;
        }
        self.assisted |= self.solver_shown;
        if self.distance() == 0 {
            self.phase = Phase::Over(Ending::Exact);
        } else if self.solver_shown && self.proven && self.shortfall() == 0 {
            self.phase = Phase::Over(Ending::BestPossible);
        }
    }

    fn end(&mut self, ending: Ending) {
        // A legal line that was not entered in time counts; an illegal one costs nothing.
        let _ = self.enter();
        if matches!(self.phase, Phase::Running | Phase::Paused) {
            self.phase = Phase::Over(ending);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compte::nearest;
    use crate::progress::to_the_end;

    fn started(target: Value, solver_shown: bool) -> Round {
        let draw = Draw::new(target, vec![3, 5, 8, 9, 9, 25]).unwrap();
        let best = to_the_end(|progress| nearest(target, draw.tiles(), progress));
        let mut round = Round::new(draw, best, Some(Duration::from_secs(45)), solver_shown);
        round.start();
        round
    }

    fn play(round: &mut Round, line: &str) {
        round.line = line.into();
        round.enter().unwrap();
    }

    #[test]
    fn an_undone_result_still_counts_and_gives_its_tiles_back() {
        let mut round = started(899, false);
        play(&mut round, "25*(9+9)");
        round.undo();
        assert_eq!(round.hand().free(), [3, 5, 8, 25, 18]);
        round.stop();
        assert_eq!((round.closest(), round.phase()), (450, Phase::Over(Ending::Stopped)));
    }

    #[test]
    fn a_line_typed_at_zero_counts() {
        let mut round = started(899, false);
        round.line = "((25+9)*9-8)*3+5".into();
        round.tick(Duration::from_secs(60));
        assert_eq!((round.phase(), round.elapsed().as_secs()), (Phase::Over(Ending::Exact), 45));
    }

    #[test]
    fn matching_the_best_ends_the_round_only_with_the_solver_showing() {
        for (shown, phase) in [(true, Phase::Over(Ending::BestPossible)), (false, Phase::Running)] {
            let mut round = started(722, shown);
            let best = round.best.to_string();
            play(&mut round, &best);
            assert_eq!((round.phase(), round.assisted), (phase, shown));
        }
    }

    #[test]
    fn a_paused_clock_stands_still() {
        let mut round = started(899, false);
        round.pause();
        round.tick(Duration::from_secs(60));
        round.start();
        assert_eq!((round.remaining(), round.was_paused), (Some(Duration::from_secs(45)), true));
    }
}
