//! The solver's hot kernel: the places left for every digit, narrowed on all bands at once.
//!
//! A *board* is one `u32`: where one digit may still go in one band (three rows). Column `c` of the band's
//! row `r` is bit `10·r + c`. The spare tenth bit of each row catches a carry, which tests three rows for
//! emptiness in one addition. A vector of eight lanes holds two digits, each as three bands and an unused
//! lane, so five vectors hold the grid.
//!
//! A pass applies the same straight-line code to every board, whatever changed. That does more arithmetic
//! than a work list would, but has no branch to mispredict.

use fearless_simd::prelude::*;
use fearless_simd::{u32x4, u32x8};

use crate::sudoku::{Cell, ClassicGrid, Digit, Digits};

/// The first bit of each row.
const ROWS: u32 = 1 | 1 << 10 | 1 << 20;
const BAND: u32 = 0o777 * ROWS;
const CARRIES: u32 = ROWS << 9;
/// The first bit of each triad, the three cells where a row crosses a box.
const TRIADS: u32 = 0o111 * ROWS;

/// One bit for each cell of the grid, as three boards.
pub type Bands = [u32; 3];

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Boards([[u32; 8]; 5]);

pub enum Standstill {
    Broken,
    Solved,
    /// The cells with several digits left, and those with exactly two.
    Open {
        unsolved: Bands,
        pairs: Bands,
    },
}

/// The bit of the cell at this place in reading order.
const fn bit(index: usize) -> u32 {
    1 << (index % 27 / 9 * 10 + index % 9)
}

/// A cell's band, and its bit in that band's boards.
fn locate(cell: Cell) -> (usize, u32) {
    (cell.row() / 3, bit(cell.row() * 9 + cell.column()))
}

impl Boards {
    #[inline(always)]
    pub fn new(grid: &ClassicGrid) -> Self {
        // Index 0 collects the blanks.
        let mut given = [[0; 3]; 10];
        for (band, cells) in grid.cells().chunks_exact(27).enumerate() {
            for (index, digit) in cells.iter().enumerate() {
                given[digit.map_or(0, |digit| usize::from(digit.get()))][band] |= bit(index);
            }
        }
        let mut boards = Self([[0; 8]; 5]);
        for digit in 0..9 {
            for (band, blanks) in given[0].into_iter().enumerate() {
                *boards.board_mut(digit, band) = blanks | given[digit + 1][band];
            }
        }
        boards
    }

    #[inline(always)]
    pub fn board(&self, digit: usize, band: usize) -> u32 {
        self.0.as_flattened()[digit * 4 + band]
    }

    #[inline(always)]
    fn board_mut(&mut self, digit: usize, band: usize) -> &mut u32 {
        &mut self.0.as_flattened_mut()[digit * 4 + band]
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        let (band, bit) = locate(cell);
        (0..9).filter(|&digit| self.board(digit, band) & bit != 0).map(Digit::nth).collect()
    }

    pub fn forbid(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = locate(cell);
        self.remove(digit.index(), band, bit);
    }

    #[inline(always)]
    pub fn remove(&mut self, digit: usize, band: usize, cells: u32) {
        *self.board_mut(digit, band) &= !cells;
    }

    /// The grid, once `narrow` has found it solved.
    pub fn grid(&self) -> ClassicGrid {
        let mut digits = [None; 81];
        for digit in 0..9 {
            for band in 0..3 {
                let mut board = self.board(digit, band);
                for _ in 0..3 {
                    let position = board.trailing_zeros() as usize;
                    digits[band * 27 + position - position / 10] = Some(Digit::nth(digit));
                    board &= board - 1;
                }
            }
        }
        ClassicGrid::from_fn(|index| digits[index])
    }

    /// Applies singles and locked candidates until nothing changes.
    #[inline(always)]
    pub fn narrow<S: Simd>(&mut self, simd: S) -> Standstill {
        let zero = u32x8::splat(simd, 0);
        let grid = u32x8::load_array(simd, [BAND, BAND, BAND, 0, BAND, BAND, BAND, 0]);
        let tenth_digit = u32x8::load_array(simd, [0, 0, 0, 0, BAND, BAND, BAND, 0]);
        let mut boards = [zero; 5];
        for (board, lanes) in boards.iter_mut().zip(self.0) {
            *board = u32x8::load_array(simd, lanes);
        }
        loop {
            let before = boards;
            let (mut once, mut twice) = (zero, zero);
            for board in boards {
                twice |= once & board;
                once |= board;
            }
            twice = twice | other_digit(twice) | once & other_digit(once);
            once |= other_digit(once);
            let least = boards[0].min(boards[1]).min(boards[2].min(boards[3])).min(boards[4] | tenth_digit);
            // A cell with no digit, or a digit with no place.
            if (once.simd_ne(grid) | (least | !grid & BAND).simd_eq(zero)).any_true() {
                return Standstill::Broken;
            }

            let mut placed = [zero; 5];
            let mut taken = zero;
            for (board, placed) in boards.iter_mut().zip(&mut placed) {
                // A cell's last digit leaves the rest of its row, even a second such cell.
                let last = *board & !twice;
                *board &= !(whole_rows(last) ^ last & !((last | CARRIES) - ROWS));
                *board = lock_stacks(lock_band(*board));
                *placed = *board & !whole_rows(*board & (*board - ROWS));
                // With XOR, two digits that claim one cell evict each other.
                taken ^= *placed;
            }
            taken ^= other_digit(taken);
            let mut changed = zero;
            for ((board, placed), before) in boards.iter_mut().zip(placed).zip(before) {
                *board &= !(taken ^ placed);
                changed |= *board ^ before;
            }
            if changed.simd_eq(zero).all_true() {
                for (lanes, board) in self.0.iter_mut().zip(boards) {
                    *lanes = board.to_array();
                }
                return verdict(simd, &boards);
            }
        }
    }
}

#[inline(always)]
fn verdict<S: Simd>(simd: S, boards: &[u32x8<S>; 5]) -> Standstill {
    let zero = u32x4::splat(simd, 0);
    let (mut once, mut twice, mut thrice) = (zero, zero, zero);
    for vector in boards {
        let (first, second) = vector.split();
        for board in [first, second] {
            thrice |= twice & board;
            twice |= once & board;
            once |= board;
        }
    }
    if twice.simd_eq(zero).all_true() {
        return Standstill::Solved;
    }
    let pairs = twice & !thrice;
    Standstill::Open { unsolved: [twice[0], twice[1], twice[2]], pairs: [pairs[0], pairs[1], pairs[2]] }
}

/// Swaps the two digits of a vector.
#[inline(always)]
fn other_digit<S: Simd>(boards: u32x8<S>) -> u32x8<S> {
    let (first, second) = boards.split();
    second.combine(first)
}

/// All nine cells of each row that has any.
#[inline(always)]
fn whole_rows<S: Simd>(boards: u32x8<S>) -> u32x8<S> {
    let carries = (boards + BAND) & CARRIES;
    carries - (carries >> 9)
}

/// In a band a digit takes three triads, one in each row and each box. A triad stays only if the two other
/// rows can take the two other boxes, one way round or the other. The shifts spill into bits that `TRIADS`
/// masks off.
#[inline(always)]
fn lock_band<S: Simd>(boards: u32x8<S>) -> u32x8<S> {
    let triads = (boards | boards >> 1 | boards >> 2) & TRIADS;
    let (next, previous) = (triads >> 3 | triads << 6, triads >> 6 | triads << 3);
    let kept = next_row(next & next_row(previous) | previous & next_row(next)) & TRIADS;
    boards & ((kept << 3) - kept)
}

/// The same rule down each stack, with bands for rows and columns for boxes.
#[inline(always)]
fn lock_stacks<S: Simd>(boards: u32x8<S>) -> u32x8<S> {
    let columns = boards | boards >> 10 | boards >> 20;
    let next = columns >> 1 & 0o333 | columns << 2 & 0o444;
    let previous = columns >> 2 & 0o111 | columns << 1 & 0o666;
    let kept = next_band(next & next_band(previous) | previous & next_band(next));
    boards & (kept * ROWS)
}

#[inline(always)]
fn next_row<S: Simd>(boards: u32x8<S>) -> u32x8<S> {
    boards >> 10 | boards << 20
}

#[inline(always)]
fn next_band<S: Simd>(boards: u32x8<S>) -> u32x8<S> {
    const ORDER: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
    boards.swizzle_dyn_within_blocks(std::array::from_fn::<u8, 32, _>(|byte| ORDER[byte % 16]))
}
