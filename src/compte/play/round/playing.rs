//! What the clock and the keyboard do to a round.

use std::time::Duration;

use super::data::Round;
use crate::compte::play::answer::{Answer, Refusal};
use crate::compte::play::mode::Mode;
use crate::compte::play::phase::{Ending, Phase, Stage};
use crate::compte::rules::{Expr, Hand, Illegal};

impl Round {
    /// Takes the result of the next search.
    pub fn improve(&mut self, best: Expr) {
        if let Some(searched) = self.next_search() {
            self.best = best;
            self.searched = searched;
            self.check_progress();
        }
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
            self.phase = Phase::Paused;
            self.was_paused = true;
        }
    }

    pub fn show_solver(&mut self, shown: bool) {
        self.solver_shown = shown;
        self.check_progress();
    }

    /// Ends the stage without waiting for its clock.
    pub fn stop(&mut self) {
        self.close_stage(Ending::Stopped);
    }

    /// Ends the round, whatever its stage. A count that was declared and not shown is lost.
    pub fn give_up(&mut self) {
        while self.is_under_way() {
            self.stop();
        }
    }

    pub fn reveal(&mut self) {
        if self.phase == Phase::Ready && self.mode.allows_help() {
            self.phase = Phase::Over(Ending::Revealed);
        }
    }

    pub fn take_hint(&mut self) {
        self.hinted |= self.is_running() && self.is_thinking() && self.mode.allows_help();
    }

    /// One tick ends at most one stage, so that each stage gets its whole time.
    pub fn tick(&mut self, time: Duration) {
        if !self.is_running() {
            return;
        }
        let time = self.countdown().map_or(time, |countdown| time.min(countdown.left));
        let elapsed = if self.is_thinking() { &mut self.elapsed } else { &mut self.stage_elapsed };
        *elapsed = elapsed.saturating_add(time);
        let is_time_up = self.countdown().is_some_and(|countdown| countdown.left.is_zero());
        if !is_time_up {
            return;
        }
        if self.is_thinking() && self.has_declaring() {
            // The line stays, to be finished.
            self.begin_stage(Stage::Declaring(0));
        } else {
            self.close_stage(Ending::TimeUp);
        }
    }

    /// Plays or declares the typed line. One that is refused stays, to be corrected.
    pub fn enter(&mut self) -> Result<(), Refusal> {
        if !self.takes_a_line() {
            return Ok(());
        }
        if let Some(count) = self.typed_count() {
            return self.declare(count);
        }
        let is_declaring = matches!(self.stage, Stage::Declaring(_));
        if is_declaring && (self.is_shared || self.line.trim().is_empty()) {
            self.stop();
            return Ok(());
        }
        self.play_line().map_err(Refusal::Illegal)?;
        match self.stage {
            Stage::Thinking => self.check_progress(),
            Stage::Declaring(_) => self.finish(Ending::TimeUp),
            Stage::Showing(_) => self.check_shown(),
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        if self.is_running() {
            self.steps.pop();
        }
    }

    /// What the typed line makes, and whether it starts again from the dealt tiles. After the thinking time a
    /// player need not undo earlier steps to begin afresh, nor to give the declared count as a whole sum.
    pub fn read_line(&self) -> Result<(Expr, bool), Illegal> {
        let illegal = match self.hand().read(&self.line) {
            Ok(sum) => return Ok((sum, false)),
            Err(illegal) => illegal,
        };
        let is_first_line = !self.is_thinking() && !self.has_played_in_stage;
        match Hand::of(&self.draw).read(&self.line) {
            Ok(sum) if is_first_line || Some(sum.value()) == self.declared() => Ok((sum, true)),
            _ => Err(illegal),
        }
    }

    fn play_line(&mut self) -> Result<(), Illegal> {
        let (sum, is_afresh) = self.read_line()?;
        if sum.steps().is_empty() {
            return Err(Illegal::Incomplete);
        }
        if is_afresh {
            self.steps.clear();
        }
        self.line.clear();
        self.has_played_in_stage = true;
        for step in sum.steps() {
            self.steps.push(step);
            if self.declared().is_none() && self.draw.distance(step.result) < self.distance() {
                self.closest_steps = self.steps.clone();
            }
        }
        Ok(())
    }

    /// Notes whether the solver is helping, and ends the round if the player has nothing left to find.
    fn check_progress(&mut self) {
        if !self.takes_a_line() || !self.is_thinking() {
            return;
        }
        self.assisted |= self.shows_solver();
        let equals_solver = self.shows_solver() && self.is_proven() && self.shortfall() == 0;
        if self.distance() == 0 || equals_solver {
            self.finish(Ending::BestPossible);
        }
    }

    /// What was typed and not entered counts if it is legal, and costs nothing otherwise.
    fn close_stage(&mut self, ending: Ending) {
        let stage = self.stage;
        if !self.is_under_way() {
            return;
        }
        let has_line = !self.line.trim().is_empty();
        let takes_only_a_count = matches!(stage, Stage::Declaring(_)) && self.is_shared;
        if has_line && (!takes_only_a_count || self.typed_count().is_some()) {
            let _ = self.enter();
        }
        match stage {
            // Entering the line has ended the stage already.
            _ if self.is_over() || self.stage != stage => {}
            Stage::Thinking if self.is_shared => self.next_turn(),
            Stage::Thinking => self.finish(ending),
            Stage::Declaring(_) | Stage::Showing(_) => {
                self.forfeit_turn();
                self.next_turn();
            }
        }
    }

    /// Whether the keyboard writes in the line. Several people, or a class, think away from it.
    pub fn takes_a_line(&self) -> bool {
        self.is_running() && self.mode != Mode::Class && !(self.is_shared && self.is_thinking())
    }

    /// Sets who answers: `Awaited` for each person, who come first, and its answer for the computer.
    pub fn set_players(&mut self, answers: Vec<Answer>, everyone_shows: bool) {
        self.is_shared = answers.iter().filter(|answer| **answer == Answer::Awaited).count() > 1;
        self.answers = answers;
        self.everyone_shows = everyone_shows;
    }
}
