//! A game in progress: its start and a log of moves, so that undo, redo and saving are one mechanism.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    Board, Candidate, Cell, Edit, Grid, Move, Puzzle, Shape, Solutions, Technique, complete, solve,
};

/// All that is stored of a game. The board is not: it is what the moves make of the givens.
///
/// Say that the player fills in the marks, places a 7, which clears the 7s among its peers' marks, and
/// erases it. After two undos the log holds:
///
/// ```text
/// moves:  ["fill"]
/// undone: ["r5c3=0", "r5c3=7"]
/// ```
///
/// Replaying `moves` gives a board with every mark back, so no move has to know how to reverse itself.
/// Redo plays the last of `undone`, and any other move empties that list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub puzzle: Puzzle,
    moves: Vec<Move>,
    /// The moves that redo would replay, last first.
    undone: Vec<Move>,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
    pub mistakes: u32,
    pub paused: bool,
    pub was_paused: bool,
    /// The player was shown mistakes or the solution.
    pub assisted: bool,
    hints: Vec<Hinted>,
}

/// A step that a hint was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hinted {
    pub technique: Technique,
    /// What the step does, which tells it from another of the same technique.
    pub step: Move,
}

impl Log {
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The technique of each step that needed a hint.
    pub fn hints(&self) -> impl ExactSizeIterator<Item = Technique> {
        self.hints.iter().map(|hinted| hinted.technique)
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.puzzle.givens.clone());
        self.moves.iter().for_each(|edits| board.play(edits));
        board
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Log", from = "Log")]
pub struct Game {
    log: Log,
    board: Board,
    solutions: Solutions,
}

impl From<Log> for Game {
    fn from(log: Log) -> Self {
        Self { board: log.board(), solutions: solve(&log.puzzle.givens), log }
    }
}

impl From<Game> for Log {
    fn from(game: Game) -> Self {
        game.log
    }
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::from(Log {
            puzzle,
            moves: Vec::new(),
            undone: Vec::new(),
            elapsed: Duration::ZERO,
            mistakes: 0,
            paused: false,
            was_paused: false,
            assisted: false,
            hints: Vec::new(),
        })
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

    pub fn is_solved(&self) -> bool {
        self.board.digits().is_solved()
    }

    pub fn is_running(&self) -> bool {
        !self.log.paused && !self.is_solved()
    }

    /// Whether there is work here that replacing the game would lose.
    pub fn is_under_way(&self) -> bool {
        !self.is_solved() && (self.can_undo() || self.can_redo())
    }

    pub fn can_undo(&self) -> bool {
        !self.log.moves.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.log.undone.is_empty()
    }

    /// The cell of the move that undo would take back.
    pub fn last_cell(&self) -> Option<Cell> {
        self.log.moves.last()?.0.last()?.cell()
    }

    /// Plays a move, unless it changes nothing.
    pub fn play(&mut self, edits: Move) {
        let edits = match edits.0[..] {
            [Edit::ToggleMark(mark)] if self.follows_a_hint(mark) => Edit::Strike(mark).into(),
            _ => edits,
        };
        let before = self.board.clone();
        if self.is_running() {
            self.board.play(&edits);
        }
        if self.board == before {
            return;
        }
        if let [Edit::Place(entry) | Edit::PlaceOnly(entry)] = edits.0[..]
            && self.is_mistake(entry)
        {
            self.log.mistakes = self.log.mistakes.saturating_add(1);
        }
        self.log.moves.push(edits);
        self.log.undone.clear();
    }

    /// Rubbing out a mark that a hint ruled out is a deduction, however few marks the cell has.
    fn follows_a_hint(&self, mark: Candidate) -> bool {
        let is_live = (self.board.marks(mark.cell) & self.board.candidates(mark.cell)).contains(mark.digit);
        is_live && self.log.hints.iter().any(|hinted| hinted.step.0.contains(&Edit::Strike(mark)))
    }

    /// Whether no solution of the puzzle has this digit here.
    pub fn is_mistake(&self, entry: Candidate) -> bool {
        match &self.solutions {
            Solutions::One(solution) => solution[entry.cell] != Some(entry.digit),
            Solutions::Several => {
                let mut grid = self.givens().clone();
                grid[entry.cell] = Some(entry.digit);
                complete(&grid, []).is_none()
            }
            Solutions::None => false,
        }
    }

    pub fn undo(&mut self) {
        self.rewind(self.log.moves.len().saturating_sub(1));
    }

    /// Undoes all but the first `keep` moves.
    pub fn rewind(&mut self, keep: usize) {
        if self.is_running() && keep < self.log.moves.len() {
            self.log.undone.extend(self.log.moves.drain(keep..).rev());
            self.board = self.log.board();
        }
    }

    pub fn redo(&mut self) {
        if self.is_running()
            && let Some(edits) = self.log.undone.pop()
        {
            self.board.play(&edits);
            self.log.moves.push(edits);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Digit, Digits};

    fn textbook_without(blanks: &[usize]) -> Game {
        Game::new(Puzzle::new(Grid::textbook_without(blanks.iter().copied()), None))
    }

    fn entry(cell: usize, digit: u8) -> Candidate {
        Candidate::new(Shape::classic().nth(cell), Digit::new(digit).unwrap())
    }

    #[test]
    fn the_textbook_grid_plays_to_a_win_and_its_clock_stops() {
        let mut game = textbook_without(&[0, 40, 80]);
        for (cell, digit) in [(0, 1), (40, 9), (80, 7)] {
            game.tick(Duration::from_secs(1));
            game.play(Edit::Place(entry(cell, digit)).into());
        }
        assert!(game.board().digits().is_full() && !game.is_solved());
        game.play(Edit::Place(entry(80, 8)).into());
        game.tick(Duration::from_secs(1));
        assert!(game.is_solved());
        assert_eq!((game.log().elapsed.as_secs(), game.log().mistakes), (3, 1));
    }

    #[test]
    fn givens_are_locked() {
        let mut game = textbook_without(&[0]);
        game.play(Edit::Place(entry(1, 9)).into());
        game.play(Edit::Erase(Shape::classic().nth(1)).into());
        assert_eq!(game.board().digits(), game.givens());
        assert!(!game.can_undo());
    }

    #[test]
    fn undo_brings_back_cleared_marks_and_a_restart() {
        let mut game = Game::new(Puzzle::new(Grid::default(), None));
        game.play(Edit::FillMarks.into());
        game.play(Edit::Place(entry(0, 5)).into());
        let placed = game.board().clone();
        assert_eq!(placed.marks(Shape::classic().nth(8)).len(), 8);
        game.play(Edit::Restart.into());
        game.undo();
        assert_eq!(game.board(), &placed);
        game.undo();
        assert_eq!(game.board().marks(Shape::classic().nth(8)), Digits::lowest(9));
        game.redo();
        assert_eq!(game.board(), &placed);
    }

    #[test]
    fn only_a_mark_taken_from_a_complete_list_is_ruled_out() {
        let mut game = Game::new(Puzzle::new(Grid::default(), None));
        game.play(Edit::ToggleMark(entry(0, 5)).into());
        game.play(Edit::ToggleMark(entry(0, 5)).into());
        assert_eq!(game.board().struck().count(), 0);
        game.play(Edit::FillMarks.into());
        game.play(Edit::ToggleMark(entry(0, 5)).into());
        assert_eq!(game.board().struck().collect::<Vec<_>>(), [entry(0, 5)]);
    }

    #[test]
    fn with_several_solutions_either_one_wins_without_a_mistake() {
        // 1 4 7 above 4 7 1 above 7 1 4 can be arranged in several ways.
        let blanks = [0, 3, 6, 9, 12, 15];
        for digits in [[1, 4, 7, 4, 7, 1], [4, 7, 1, 1, 4, 7]] {
            let mut game = textbook_without(&blanks);
            assert_eq!(game.solutions(), &Solutions::Several);
            blanks.iter().zip(digits).for_each(|(&cell, d)| game.play(Edit::Place(entry(cell, d)).into()));
            assert!(game.is_solved());
            assert_eq!(game.log().mistakes, 0);
        }
    }
}
