//! Hands each action to the rules that deal with it.

use super::action::Action;
use super::change::Change;
use super::effect::Effect;
use super::game_state::GameState;
use super::replay::Replay;
use super::rules::{CompteAction, KaprekarAction, SudokuAction};
use super::tab::Tab;
use super::world::World;
use crate::Dice;

impl GameState {
    /// `dice` deal any round that the action calls for.
    pub fn update(&mut self, action: Action, world: &World, dice: &mut Dice) -> Vec<Effect> {
        let start =
            |Self { kaprekar, .. }: &Self| (kaprekar.start.clone(), kaprekar.zeros, kaprekar.is_blank);
        let (start_before, had_quiz) = (start(self), self.kaprekar.quiz.is_some());
        let puzzle_before = self.sudoku.game.givens().clone();
        let mut effects = self.route(action, world, dice);
        effects.extend((*self.sudoku.game.givens() != puzzle_before).then_some(Effect::PuzzleChanged));
        if world.shows_mistakes && self.tab == Tab::Sudoku {
            self.sudoku.game.note_mistakes_shown();
        }
        effects.extend((start(self) != start_before).then_some(Effect::StartChanged));
        effects.extend((self.kaprekar.quiz.is_some() != had_quiz).then_some(Effect::QuizToggled));
        let mut replay = None;
        for effect in &mut effects {
            match effect {
                Effect::Store(Change::Record(record)) => {
                    let daily = self.extras.daily.as_ref().filter(|daily| daily.includes(&record.outcome));
                    record.daily = daily.map(|daily| daily.date);
                    self.history.push((**record).clone());
                    if record.outcome.tab() == Tab::Sudoku {
                        replay = Some(Replay { stamp: record.stamp, log: self.sudoku.game.log().clone() });
                    }
                }
                Effect::Store(change) => self.shelf.apply(change),
                _ => {}
            }
        }
        effects.extend(replay.map(|replay| Effect::Store(Change::Replay(replay.into()))));
        effects
    }

    /// Whether Kaprekar's start is that of the daily quiz, which has no result yet.
    pub fn is_daily_quiz_open(&self) -> bool {
        self.extras.daily.as_ref().is_some_and(|daily| {
            daily.number == self.kaprekar.start
                && self.history.daily_outcome(daily.date, Tab::Kaprekar).is_none()
        })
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
        match (action, self.tab) {
            (Action::Tick(time), Tab::Sudoku) => {
                return self.route(SudokuAction::Tick(time).into(), world, dice);
            }
            (Action::Tick(time), Tab::Compte) => {
                return self.route(CompteAction::Tick(time).into(), world, dice);
            }
            (Action::Tick(time), Tab::Kaprekar) => {
                return self.route(KaprekarAction::Tick(time).into(), world, dice);
            }
            (Action::Sudoku(action), _) => return self.sudoku.update(action, world),
            (Action::Compte(action), _) => return self.compte.update(action, &self.history, world, dice),
            (Action::Kaprekar(action), _) => return self.kaprekar.update(action, world),
            (Action::StartSudoku(puzzle), _) => return self.start_sudoku(puzzle, world),
            (Action::GiveUpQuiz, _) => return self.give_up_quiz(world),
            (Action::SetAside(tab), _) => return self.set_aside(tab, world),
            (Action::Resume(id), _) => return self.resume(id, world),
            (Action::Discard(id), _) => return vec![Effect::Store(Change::Unshelve(id))],
            (Action::Regraded(puzzles), _) => return self.adopt_grades(puzzles),
            (Action::Show(tab), _) => self.show(tab),
            (Action::LookAway, _) => self.look_away(),
            (Action::Extras(action), _) => self.extras.update(action),
            (Action::Course(action), _) => self.course.update(action, (world.stamp)().at.date()),
            (Action::Restore(stored), _) => *self = *stored,
            (Action::Remember(stored), _) => self.history.take_in(stored),
        }
        Vec::new()
    }
}
