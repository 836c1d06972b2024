//! Hands each action to the rules that deal with it.

use std::time::Duration;

use super::action::Action;
use super::change::Change;
use super::daily::Daily;
use super::effect::Effect;
use super::extras::Repair;
use super::game_state::GameState;
use super::history::Record;
use super::replay::{Replay, UngradedResult};
use super::rules::{CompteAction, KaprekarAction, SudokuAction};
use super::tab::Tab;
use super::world::World;
use crate::Dice;
use crate::kaprekar::{Number, Zeros};
use crate::sudoku::Grid;

impl GameState {
    /// `dice` deal any round that the action calls for.
    pub fn update(&mut self, action: Action, world: &World, dice: &mut Dice) -> Vec<Effect> {
        let before = Watched::of(self);
        let mut effects = self.route(action, world, dice);
        if world.shows_mistakes && self.tab == Tab::Sudoku {
            self.sudoku.game.note_mistakes_shown();
        }
        effects.extend(Watched::of(self).changes_since(&before));
        self.apply_stored_changes(&mut effects);
        effects
    }

    /// Makes in memory the changes that the effects will make to the files. A result is first marked if it belongs
    /// to the daily challenge, and a solved sudoku adds an effect that stores its replay.
    fn apply_stored_changes(&mut self, effects: &mut Vec<Effect>) {
        let mut replay = None;
        for effect in effects.iter_mut() {
            match effect {
                Effect::Store(Change::Record(record)) => {
                    let daily = self.extras.dailies().find(|daily| daily.includes(&record.outcome));
                    record.daily = daily.map(|daily| daily.date);
                    self.history.push((**record).clone());
                    if record.outcome.tab() == Tab::Sudoku {
                        replay = Some(self.replay_of(record));
                    }
                }
                Effect::Store(Change::Correct(record)) => self.history.correct((**record).clone()),
                Effect::Store(change) => self.shelf.apply(change),
                _ => {}
            }
        }
        if let Some(replay) = replay {
            effects.push(Effect::Store(Change::Replay(replay.into())));
        }
    }

    /// The replay of the sudoku just solved. If its grade has not come yet, the result is kept to be corrected.
    fn replay_of(&mut self, record: &Record) -> Replay {
        let log = self.sudoku.game.log().clone();
        if log.puzzle.awaits_first_grade() {
            self.extras.ungraded.push(UngradedResult { record: record.clone(), log: log.clone() });
        }
        Replay { stamp: record.stamp, log }
    }

    /// Another day's challenge is forgotten once none of its tasks is in play. A shelved task keeps its own copy.
    fn take_up(&mut self, daily: Daily) {
        self.extras.look_at(daily);
        self.extras.other_dailies.retain(|other| {
            other.has_sudoku(self.sudoku.game.givens())
                || other.draw == self.compte.round.draw
                || other.number == self.kaprekar.start
        });
    }

    /// Whether Kaprekar's start is that of a daily quiz which has no result yet.
    pub fn is_daily_quiz_open(&self) -> bool {
        let daily = self.extras.dailies().find(|daily| daily.number == self.kaprekar.start);
        daily.is_some_and(|daily| self.history.daily_outcome(daily.date, Tab::Kaprekar).is_none())
    }

    /// Leaving a quiz shows its answers. A first try at the daily quiz is therefore recorded as revealed:
    /// otherwise the player could look, then try again.
    fn give_up_quiz(&mut self, world: &World) -> Vec<Effect> {
        let mut effects = Vec::new();
        while self.is_daily_quiz_open() && self.kaprekar.quiz.is_some() {
            effects.extend(self.kaprekar.update(KaprekarAction::Reveal, world));
        }
        effects
    }

    fn route(&mut self, action: Action, world: &World, dice: &mut Dice) -> Vec<Effect> {
        match action {
            Action::Tick(time) => return self.route(tick(self.tab, time), world, dice),
            Action::Sudoku(action) => return self.sudoku.update(action, world),
            Action::Compte(action) => return self.compte.update(action, &self.history, world, dice),
            Action::Kaprekar(action) => return self.kaprekar.update(action, world),
            Action::StartSudoku(puzzle) => return self.start_sudoku(puzzle, world),
            Action::GiveUpQuiz => return self.give_up_quiz(world),
            Action::SetAside(tab) => return self.set_aside(tab, world),
            Action::Resume(id) => return self.resume(id, world),
            Action::Discard(id) => return vec![Effect::Store(Change::Unshelve(id))],
            Action::Graded(puzzles) => return self.adopt_grades(puzzles),
            Action::EndRepair => return self.end_repair(world),
            Action::BeginRepair(draft) => {
                let effects = self.end_repair(world);
                self.extras.repair = Some(Repair::of(draft));
                return effects;
            }
            Action::TakeUp(daily) => self.take_up(*daily),
            Action::Show(tab) => self.show(tab),
            Action::LookAway => self.look_away(),
            Action::Extras(action) => self.extras.update(action),
            Action::Course(action) => self.course.update(action, (world.stamp)().at.date()),
            Action::Restore(stored) => *self = *stored,
            Action::Remember(stored) => self.history.take_in(stored),
        }
        Vec::new()
    }
}

/// Only the game on show has its clock running.
fn tick(tab: Tab, time: Duration) -> Action {
    match tab {
        Tab::Sudoku => SudokuAction::Tick(time).into(),
        Tab::Compte => CompteAction::Tick(time).into(),
        Tab::Kaprekar => KaprekarAction::Tick(time).into(),
    }
}

/// What several kinds of action can change. Comparing it before and after spares each of them from announcing it.
struct Watched {
    givens: Grid,
    start: Number,
    zeros: Zeros,
    is_blank: bool,
    has_quiz: bool,
}

impl Watched {
    fn of(GameState { sudoku, kaprekar, .. }: &GameState) -> Self {
        Self {
            givens: sudoku.game.givens().clone(),
            start: kaprekar.start.clone(),
            zeros: kaprekar.zeros,
            is_blank: kaprekar.is_blank,
            has_quiz: kaprekar.quiz.is_some(),
        }
    }

    fn changes_since(&self, before: &Self) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.givens != before.givens {
            effects.push(Effect::PuzzleChanged);
        }
        if self.start != before.start || self.zeros != before.zeros || self.is_blank != before.is_blank {
            effects.push(Effect::StartChanged);
        }
        if self.has_quiz != before.has_quiz {
            effects.push(Effect::QuizToggled);
        }
        effects
    }
}
