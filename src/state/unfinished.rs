//! An unfinished game, in the form that the shelf keeps.

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use super::games::{CompteState, KaprekarState};
use super::stamp::Stamp;
use crate::sudoku::{Draft, Game, Log};

/// A puzzle that was looked at for this many seconds is worth keeping, even with no move made.
const SECONDS_WORTH_KEEPING: u64 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unfinished {
    Sudoku(Log),
    Compte(Box<CompteState>),
    Kaprekar(KaprekarState),
    /// A grid of the editor.
    Draft(Draft),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelved {
    pub stamp: Stamp,
    pub game: Unfinished,
    /// The daily challenge of which it is a task. The window that resumes it may never have seen that challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Box<Daily>>,
}

/// Each constructor gives `None` if nothing would be lost by replacing the game.
impl Unfinished {
    pub(super) fn sudoku(game: &Game) -> Option<Self> {
        let log = game.log();
        let was_studied = log.elapsed.as_secs() >= SECONDS_WORTH_KEEPING;
        // A game that had help is kept too: starting it afresh would let it count as unaided.
        let had_help = log.assisted || log.hints().next().is_some();
        let is_worth_keeping = game.is_under_way() || (!game.is_solved() && (was_studied || had_help));
        is_worth_keeping.then(|| Self::Sudoku(log.clone()))
    }

    pub(super) fn compte(compte: &CompteState) -> Option<Self> {
        if compte.open_contest().is_none() && !compte.round.is_under_way() && compte.class_answer_count() == 0
        {
            return None;
        }
        let mut paused = compte.clone();
        paused.round.pause();
        Some(Self::Compte(paused.into()))
    }

    pub(super) fn quiz(kaprekar: &KaprekarState) -> Option<Self> {
        let is_begun = kaprekar.quiz.is_some_and(|quiz| quiz.answered > 0 || quiz.wrong > 0);
        // The table of starts stays in the tab.
        is_begun.then(|| Self::Kaprekar(KaprekarState { tried: Vec::new(), ..kaprekar.clone() }))
    }

    pub(super) fn draft(draft: &Draft) -> Option<Self> {
        (!draft.is_empty()).then(|| Self::Draft(draft.clone()))
    }

    pub fn is_task_of(&self, daily: &Daily) -> bool {
        match self {
            Self::Sudoku(log) => daily.has_sudoku(&log.puzzle.givens),
            Self::Compte(compte) => compte.round.draw == daily.draw,
            Self::Kaprekar(kaprekar) => kaprekar.start == daily.number,
            Self::Draft(_) => false,
        }
    }
}
