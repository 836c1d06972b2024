//! What to tell a player who asks for a hint.

use crate::job::Progress;
use crate::sudoku::coach::{Outlook, Position, Step};
use crate::sudoku::{Board, Candidate, Cell, Effort, Game, Solutions, complete, try_complete};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The puzzle itself has no solution.
    Unsolvable,
    Mistake(Mistake),
    Step(Step),
}

/// No solution agrees with the board any more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Digits that are in no solution. Where there are several solutions, both lists may be empty:
    /// each digit is then possible, but not all together.
    pub wrong: Vec<Candidate>,
    /// Candidates ruled out though they are in every solution.
    pub struck: Vec<Candidate>,
    /// The moves to keep, so as to be just before the mistake.
    pub keep: usize,
    /// The cell of the move that went wrong.
    pub cell: Option<Cell>,
}

/// The advice for a player with no cursor. `None` for a game that is solved.
pub fn advise(game: &Game) -> Option<Advice> {
    advise_near(game, None, &Progress::default())
}

/// Of steps that are equally easy, it gives the nearest to the cursor. `None` for a game that is solved, and
/// once cancelled.
pub fn advise_near(game: &Game, cursor: Option<Cell>, progress: &Progress) -> Option<Advice> {
    let (board, is_unique) = (game.board(), *game.solutions() != Solutions::Several);
    if *game.solutions() == Solutions::None {
        return Some(Advice::Unsolvable);
    }
    let Some(solution) = try_complete(board.digits(), board.struck(), Effort::UntilCancelled(progress))?
    else {
        return Some(Advice::Mistake(mistake(game)));
    };
    let step = Outlook::new(board, is_unique, cursor).next_step(progress);
    progress.proceed()?;
    step.or_else(|| Position::of(board, is_unique).guess(&solution)).map(Advice::Step)
}

fn mistake(game: &Game) -> Mistake {
    let (board, moves) = (game.board(), game.log().moves());
    let is_sound = |board: &Board| match game.solutions() {
        Solutions::One(solution) => {
            solution.extends(board.digits()) && board.struck().all(|at| solution[at.cell] != Some(at.digit))
        }
        _ => complete(board.digits(), board.struck()).is_some(),
    };
    // The last sound board, not the first unsound one: an earlier mistake may have been put right.
    let (mut replayed, mut keep) = (Board::new(game.givens().clone()), 0);
    for (index, edits) in moves.iter().enumerate() {
        replayed.play(edits);
        if is_sound(&replayed) {
            keep = index + 1;
        }
    }
    Mistake {
        wrong: board.digits().entries().filter(|&entry| game.is_mistake(entry)).collect(),
        struck: board.struck().filter(|&at| complete(game.givens(), [at]).is_none()).collect(),
        keep,
        cell: moves.get(keep).and_then(|edits| edits.0.first()?.cell()),
    }
}
