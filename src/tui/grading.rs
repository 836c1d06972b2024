//! Grades puzzles in the background, while they are being played.

use super::runtime::task::{Derived, Task};
use super::screen::context::Context;
use crate::state::Action;
use crate::sudoku::Puzzle;

#[derive(Default)]
pub struct Grader {
    in_play: Derived<Puzzle, Puzzle>,
    /// A batch of the puzzles that are not in play.
    others: Option<Task<Vec<Puzzle>>>,
}

impl Grader {
    /// Takes in the grades that have come, and starts on those that are lacking. It never waits.
    pub fn refresh(&mut self, cx: &mut Context) {
        while let Some(graded) = self.news_of_game(cx).or_else(|| self.news_of_others(cx)) {
            cx.act(Action::Graded(graded));
        }
    }

    fn news_of_game(&mut self, cx: &Context) -> Option<Vec<Puzzle>> {
        let Some(stale) = cx.state().stale_puzzle_in_play() else {
            // This stops the work on a puzzle that the player has left.
            self.in_play = Derived::default();
            return None;
        };
        self.in_play.follow(stale.clone(), cx.workers(), Puzzle::studied);
        Some(vec![self.in_play.get()?.clone()])
    }

    fn news_of_others(&mut self, cx: &Context) -> Option<Vec<Puzzle>> {
        if self.others.is_none() {
            let stale = Some(cx.state().stale_puzzles()).filter(|stale| !stale.is_empty())?;
            self.others = Some(cx.workers().spawn(move |progress| {
                stale
                    .iter()
                    .map(|puzzle| progress.proceed().and_then(|()| puzzle.studied(progress)))
                    .collect()
            }));
        }
        let graded = self.others.as_ref()?.result()?;
        self.others = None;
        Some(graded)
    }
}
