//! Moves through the statements of a chain. A lemma is folded: the keys pass over it unless the player goes in.

use crate::config::keys::Command;
use crate::sudoku::coach::Statement;

/// Whether the next statements are the proof of this one.
pub fn has_lemma(statements: &[Statement], index: usize) -> bool {
    statements.get(index + 1).is_some_and(|next| next.depth > statements[index].depth)
}

/// The statement that a key leads to from `index`. `None` leaves the chain, backwards.
pub fn moved(statements: &[Statement], index: usize, command: Command) -> Option<usize> {
    let Statement { depth, case, .. } = statements[index];
    let (mut before, mut after) = (0..index, index + 1..statements.len());
    let is_in_sight = |&other: &usize| statements[other].depth <= depth;
    let starts_case = |&other: &usize| statements[other].link.is_none_or(|link| link.number == 1);
    match command {
        Command::Left => before.rfind(is_in_sight),
        Command::Up if depth > 0 => before.rfind(|&other| statements[other].depth < depth),
        Command::Up => Some(before.rfind(|other| is_in_sight(other) && starts_case(other)).unwrap_or(0)),
        Command::Down if has_lemma(statements, index) => Some(index + 1),
        Command::Down => Some(after.find(|&other| statements[other].case != case).unwrap_or(index)),
        Command::First => Some(0),
        Command::Last => Some(statements.len() - 1),
        _ => Some(after.find(is_in_sight).unwrap_or(index)),
    }
}
