//! A game in progress: its start and a log of moves, so that undo, redo and saving are one mechanism.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::log::{Hinted, Log, Played};
use crate::sudoku::{
    Board, Candidate, Cell, Cells, Edit, Effort, Grid, Move, Puzzle, Shape, Solutions, try_complete,
};

/// A game keeps a copy of its board every so many moves, so that an undo never replays more than these.
const SNAPSHOT_INTERVAL: usize = 64;

/// The screen checks every digit of the grid each time it draws, so each gets very little of the solver.
const FOR_EACH_DIGIT: Effort = Effort::Guesses(20);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Log", from = "Log")]
pub struct Game {
    log: Log,
    board: Board,
    snapshots: Vec<Arc<Board>>,
    solutions: Solutions,
}

impl From<Log> for Game {
    fn from(log: Log) -> Self {
        let (board, solutions) = (Board::new(log.puzzle.givens.clone()), log.puzzle.solutions());
        let mut game = Self { log, board, snapshots: Vec::new(), solutions };
        game.replay();
        game
    }
}

impl From<Game> for Log {
    fn from(game: Game) -> Self {
        game.log
    }
}

/// Which faults the player wants to see on the grid.
#[derive(Clone, Copy, Debug)]
pub struct FaultsShown {
    /// Digits that break a rule.
    pub conflicts: bool,
    /// Digits that are in no solution.
    pub mistakes: bool,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::from(Log::new(puzzle))
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn shape(&self) -> &Arc<Shape> {
        self.board.shape()
    }

    pub fn givens(&self) -> &Grid {
        &self.log.puzzle.givens
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn solutions(&self) -> &Solutions {
        &self.solutions
    }

    /// Whether that is proved. A new puzzle is only played as if it had several, until its solutions are found.
    pub fn has_several_solutions(&self) -> bool {
        *self.solutions() == Solutions::Several && !self.log.puzzle.awaits_first_grade()
    }

    pub fn is_solved(&self) -> bool {
        self.board.digits().is_solved()
    }

    pub fn is_running(&self) -> bool {
        !self.log.paused && !self.is_solved()
    }

    /// Whether there is work here that replacing the game would lose.
    pub fn is_under_way(&self) -> bool {
        let mut moves = self.log.moves.iter().chain(&self.log.undone);
        !self.is_solved() && moves.any(|played| !played.edits.only_filters())
    }

    pub fn can_undo(&self) -> bool {
        !self.log.moves.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.log.undone.is_empty()
    }

    /// The cell of the move that undo would take back.
    pub fn last_cell(&self) -> Option<Cell> {
        self.log.moves.last()?.edits.0.last()?.cell()
    }

    /// Plays a move, unless it changes nothing.
    pub fn play(&mut self, edits: Move) {
        if !self.is_running() {
            return;
        }
        // A player who looks at the 1s, the 2s and so on to the 9s should not need nine undos to get past that.
        if edits.only_filters() && self.log.moves.pop_if(|last| last.edits.only_filters()).is_some() {
            self.replay();
        }
        let edits = self.complete_move(edits);
        let before = self.board.clone();
        self.board.play(&edits);
        if self.board == before {
            return;
        }
        let mistakes = self.mistakes_in(&edits, &before);
        let played = Played::new(edits, self.log.elapsed);
        self.log.mistakes = self.log.mistakes.saturating_add(mistakes);
        if mistakes > 0 {
            self.log.slips.push(played.clone());
        }
        // Looking through a filter must not cost the moves that could be redone.
        if !played.edits.only_filters() {
            self.log.undone.clear();
        }
        self.push(played);
    }

    /// Adds what follows from the player's edits, so that the log says all that happened.
    fn complete_move(&self, Move(edits): Move) -> Move {
        let mut whole = Vec::with_capacity(edits.len());
        let is_marking =
            |edit: &Edit| matches!(edit, Edit::ToggleCandidate(_) | Edit::ToggleBoxMark(_) | Edit::FillMarks);
        if self.board.hides_marks() && edits.iter().any(is_marking) {
            // This shows the marks again, so that the player sees the new one.
            whole.push(Edit::HideMarks);
        }
        for edit in edits {
            whole.push(match edit {
                Edit::ToggleCandidate(mark) | Edit::ToggleMark(mark) if self.follows_a_hint(mark) => {
                    Edit::Strike(mark)
                }
                _ => edit,
            });
            let written =
                if let Edit::Erase(cell) = edit { Some(cell) } else { edit.placed().map(|at| at.cell) };
            if let Some(cell) = written
                && self.board.digits()[cell].is_some()
            {
                whole.push(Edit::RestoreMarks(cell));
            }
        }
        Move(whole)
    }

    /// A digit tried after a checkpoint is no mistake, unless the player keeps it.
    fn mistakes_in(&self, edits: &Move, before: &Board) -> u32 {
        let (digits, trial) = (self.board.digits(), before.trial());
        let wrong = match edits.0[..] {
            _ if self.board.checkpoints() > 0 => 0,
            [Edit::KeepTrial] => {
                digits.entries().filter(|&at| trial.contains(at.cell) && self.is_mistake(at)).count()
            }
            [edit] | [edit, Edit::RestoreMarks(_)] => {
                edit.placed().is_some_and(|entry| self.is_mistake(entry)).into()
            }
            _ => 0,
        };
        wrong as u32
    }

    /// Logs a move that the board has just played.
    fn push(&mut self, played: Played) {
        self.log.moves.push(played);
        if self.log.moves.len().is_multiple_of(SNAPSHOT_INTERVAL) {
            self.snapshots.push(Arc::new(self.board.clone()));
        }
    }

    /// Brings the board in line with the log, from the last snapshot that the log still reaches.
    fn replay(&mut self) {
        self.snapshots.truncate(self.log.moves.len() / SNAPSHOT_INTERVAL);
        self.board = match self.snapshots.last() {
            Some(snapshot) => Board::clone(snapshot),
            None => Board::new(self.givens().clone()),
        };
        for played in self.log.moves.split_off(self.snapshots.len() * SNAPSHOT_INTERVAL) {
            self.board.play(&played.edits);
            self.push(played);
        }
    }

    /// Rubbing out a mark that a hint ruled out is a deduction, however few marks the cell has.
    fn follows_a_hint(&self, mark: Candidate) -> bool {
        let is_live = (self.board.marks(mark.cell) & self.board.candidates(mark.cell)).contains(mark.digit);
        is_live && self.log.hints.iter().any(|hinted| hinted.step.0.contains(&Edit::Strike(mark)))
    }

    /// Whether no solution of the puzzle has this digit here. If that is too hard to tell at once, as it can be
    /// in a sparse 16×16 with several solutions, the digit passes.
    pub fn is_mistake(&self, entry: Candidate) -> bool {
        match &self.solutions {
            Solutions::One(solution) => solution[entry.cell] != Some(entry.digit),
            Solutions::Several => {
                let mut grid = self.givens().clone();
                grid[entry.cell] = Some(entry.digit);
                try_complete(&grid, [], FOR_EACH_DIGIT) == Some(None)
            }
            Solutions::None => false,
        }
    }

    /// The cells to mark as wrong. A full grid always shows its conflicts, or nothing would say why it is not solved.
    pub fn faulty_cells(&self, shown: FaultsShown) -> Cells {
        let digits = self.board().digits();
        let clashes = if shown.conflicts || digits.is_full() { digits.clashes() } else { Cells::NONE };
        let mistakes = digits.entries().filter(|&entry| shown.mistakes && self.is_mistake(entry));
        clashes | mistakes.map(|entry| entry.cell).collect::<Cells>()
    }

    pub fn undo(&mut self) {
        self.rewind(self.log.moves.len().saturating_sub(1));
    }

    /// Undoes all but the first `keep` moves.
    pub fn rewind(&mut self, keep: usize) {
        if self.is_running() && keep < self.log.moves.len() {
            self.log.undone.extend(self.log.moves.drain(keep..).rev());
            self.replay();
        }
    }

    pub fn redo(&mut self) {
        if self.is_running()
            && let Some(played) = self.log.undone.pop()
        {
            self.board.play(&played.edits);
            self.push(played);
        }
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.log.paused = paused && !self.is_solved();
        self.log.was_paused |= self.log.paused;
    }

    /// Showing mistakes is a help only once the player has placed a digit that could be one.
    pub fn note_mistakes_shown(&mut self) {
        if !self.log.assisted && self.board.digits() != self.givens() {
            self.mark_assisted();
        }
    }

    pub fn mark_assisted(&mut self) {
        self.log.assisted |= !self.is_solved();
    }

    /// Counts a hint, unless the same step was hinted before.
    pub fn note_hint(&mut self, hinted: Hinted) {
        if !self.is_solved() && !self.log.hints.contains(&hinted) {
            self.log.hints.push(hinted);
        }
    }

    pub fn tick(&mut self, time: Duration) {
        if self.is_running() {
            self.log.elapsed = self.log.elapsed.saturating_add(time);
        }
    }
}
