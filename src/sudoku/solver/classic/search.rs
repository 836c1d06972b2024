//! A depth-first search, which narrows the boards and guesses only when they are stuck.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, dispatch};

use super::boards::{Bands, Boards, Standstill};
use super::prune::prune;
use crate::sudoku::solver::solutions::{SolutionCount, Solutions};
use crate::sudoku::{Candidate, ClassicGrid};

static VECTORS: LazyLock<Level> = LazyLock::new(Level::new);

/// The search prunes once in so many dead ends. That is more than the hardest puzzles with one solution
/// take, so they never pay for it.
const DEAD_ENDS_PER_PRUNING: u64 = 4096;

pub fn solve(grid: &ClassicGrid) -> Solutions<ClassicGrid> {
    Solutions::from_search(search(*VECTORS, Boards::new(grid), 2)).map(|solution| solution.grid())
}

pub fn count_solutions(grid: &ClassicGrid, limit: u64) -> u64 {
    search(*VECTORS, Boards::new(grid), limit).count
}

/// Any one solution that uses none of the `forbidden` candidates.
pub fn complete(grid: &ClassicGrid, forbidden: impl IntoIterator<Item = Candidate>) -> Option<ClassicGrid> {
    let mut boards = Boards::new(grid);
    forbidden.into_iter().for_each(|candidate| boards.forbid(candidate.cell, candidate.digit));
    search(*VECTORS, boards, 1).last.map(|solution| solution.grid())
}

/// The same search with this processor's vectors, and with the portable ones.
#[cfg(test)]
pub fn search_by_each_path(grid: &ClassicGrid, limit: u64) -> [SolutionCount<ClassicGrid>; 2] {
    [Level::new(), Level::baseline()]
        .map(|level| search(level, Boards::new(grid), limit).map(|solution| solution.grid()))
}

fn search(level: Level, boards: Boards, limit: u64) -> SolutionCount<Boards> {
    dispatch!(level, simd => search_with(simd, boards, limit))
}

#[inline(always)]
fn search_with<S: Simd>(simd: S, mut boards: Boards, limit: u64) -> SolutionCount<Boards> {
    let (mut count, mut solution) = (0, None);
    let mut untried = Vec::new();
    let mut dead_ends = 0u64;
    while count < limit {
        match boards.narrow(simd) {
            Standstill::Open { unsolved, pairs } => {
                let (band, position) = busiest(if pairs == [0; 3] { unsolved } else { pairs }, unsolved);
                // The cell's candidates, with a bit for each digit.
                let digits = (0..9)
                    .fold(0, |digits, digit| digits | (boards.board(digit, band) >> position & 1) << digit);
                // Try the cell's first digit now, and all its others later.
                let mut later = boards;
                later.remove(digits.trailing_zeros() as usize, band, 1 << position);
                untried.push(later);
                let mut others = digits & (digits - 1);
                while others != 0 {
                    boards.remove(others.trailing_zeros() as usize, band, 1 << position);
                    others &= others - 1;
                }
                continue;
            }
            Standstill::Solved => (count, solution) = (count + 1, Some(boards)),
            Standstill::Broken => {
                dead_ends += 1;
                if dead_ends.is_multiple_of(DEAD_ENDS_PER_PRUNING) {
                    prune(simd, &mut untried);
                }
            }
        }
        let Some(next) = untried.pop() else { break };
        boards = next;
    }
    SolutionCount { count, last: solution }
}

/// Among `choices`, the cell with the most unsolved peers: a guess there settles the most. It gives the cell's band
/// and its position in that band's boards.
#[inline(always)]
fn busiest(choices: Bands, unsolved: Bands) -> (usize, u32) {
    let mut best = 0;
    for (band, mut cells) in choices.into_iter().enumerate() {
        let others = u64::from(unsolved[(band + 1) % 3]) << 32 | u64::from(unsolved[(band + 2) % 3]);
        while cells != 0 {
            let position = cells.trailing_zeros();
            let (in_band, in_column) = PEERS[position as usize];
            let peers = (unsolved[band] & in_band).count_ones() + (others & in_column).count_ones();
            // The three numbers are packed in one, with the peers highest, so that comparing takes no branch.
            best = best.max(peers << 8 | (band as u32) << 5 | position);
            cells &= cells - 1;
        }
    }
    ((best >> 5 & 3) as usize, best & 31)
}

/// For each position of a board: its row and box, and its column in two other boards.
static PEERS: [(u32, u64); 32] = {
    let mut peers = [(0, 0); 32];
    let mut position = 0;
    while position < 29 {
        let (row, column) = (position / 10, position % 10 % 9);
        let rows: u32 = 1 | 1 << 10 | 1 << 20;
        let in_band = 0o777 << (row * 10) | (7 * rows) << (column / 3 * 3);
        peers[position] = (in_band, (rows << column) as u64 * (1 | 1 << 32));
        position += 1;
    }
    peers
};
