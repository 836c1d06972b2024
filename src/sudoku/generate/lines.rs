//! Draws the paths of thermometers, arrows and other lines, as a setter would.
//!
//! A line is straight, or has one bend. It is drawn with its images under a symmetry of the grid, and no two lines
//! share a cell or cross. Of a few lines that fit, the one that touches the others least is kept, which spreads them.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Dice;
use crate::sudoku::{Cell, Cells};

/// Rows down and columns to the right, going round the compass. Those at even places follow a row or a column.
const HEADINGS: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const SHARE_SLANTING: f64 = 0.25;
const SHARE_BENT: f64 = 0.45;
/// Each line is the best of so many that fit.
const CHOICES: usize = 3;
/// A grid in which so many tries find no room for a line is full.
const MOST_TRIES: usize = 200;

#[derive(Clone, Copy)]
pub enum Symmetry {
    HalfTurn,
    QuarterTurn,
    /// Between the left and the right.
    Mirror,
}

impl Symmetry {
    /// A half turn is the most common, and is that of the givens too.
    pub fn random(dice: &mut Dice) -> Self {
        [Self::HalfTurn, Self::HalfTurn, Self::QuarterTurn, Self::Mirror][dice.random_range(0..4)]
    }

    fn image(self, cell: Cell, side: usize) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), side - 1);
        match self {
            Self::HalfTurn => Cell::at(last - row, last - column),
            Self::QuarterTurn => Cell::at(column, last - row),
            Self::Mirror => Cell::at(row, last - column),
        }
    }

    /// A path, and each other path that the symmetry takes it to.
    pub fn copies(self, path: Vec<Cell>, side: usize) -> Vec<Vec<Cell>> {
        let next = |last: &Vec<Cell>| {
            let image = last.iter().map(|&cell| self.image(cell, side)).collect_vec();
            (image != path).then_some(image)
        };
        std::iter::successors(Some(path.clone()), next).collect()
    }
}

/// The room that some lines take.
#[derive(Clone, Copy, Default)]
struct Taken {
    cells: Cells,
    /// Those that a slanting step goes through, each named by the cell above it and to its left.
    corners: Cells,
}

impl Taken {
    /// With these lines too. `None` if one of them would share a cell with another, or cross it.
    fn with(mut self, lines: &[Vec<Cell>]) -> Option<Self> {
        for line in lines {
            let cells: Cells = line.iter().copied().collect();
            let corners: Cells =
                line.windows(2).filter_map(|step| corner_between(step[0], step[1])).collect();
            if cells.meets(self.cells) || corners.meets(self.corners) {
                return None;
            }
            self = Self { cells: self.cells | cells, corners: self.corners | corners };
        }
        Some(self)
    }
}

fn corner_between(from: Cell, to: Cell) -> Option<Cell> {
    let is_slanting = from.row() != to.row() && from.column() != to.column();
    is_slanting.then(|| Cell::at(from.row().min(to.row()), from.column().min(to.column())))
}

/// Lines of these lengths, in cells, that cover about so many cells of a grid. Each path `suits` their rule.
pub fn random_lines(
    side: usize,
    lengths: RangeInclusive<usize>,
    cover: usize,
    suits: &dyn Fn(&[Cell]) -> bool,
    dice: &mut Dice,
) -> Vec<Vec<Cell>> {
    let symmetry = Symmetry::random(dice);
    let (mut lines, mut taken) = (Vec::new(), Taken::default());

    while taken.cells.len() < cover {
        // The length is drawn first, or short lines, which fit more often, would crowd out the long ones.
        let length = dice.random_range(lengths.clone());
        let fitting = (0..MOST_TRIES).filter_map(|_| {
            let copies = symmetry.copies(random_path(length, side, dice).filter(|path| suits(path))?, side);
            Some((taken.with(&copies)?, copies))
        });
        let contacts = |(after, copies): &(Taken, Vec<Vec<Cell>>)| {
            let own: Cells = copies[0].iter().copied().collect();
            (own.neighbours() & (after.cells - own)).len()
        };
        let Some((after, copies)) = fitting.take(CHOICES).min_by_key(contacts) else { break };
        taken = after;
        lines.extend(copies);
    }
    lines
}

/// `None` if it runs off the grid.
fn random_path(length: usize, side: usize, dice: &mut Dice) -> Option<Vec<Cell>> {
    let is_slanting = dice.random_bool(SHARE_SLANTING);
    let mut heading = 2 * dice.random_range(0..4) + usize::from(is_slanting);
    let bend = (length > 2 && dice.random_bool(SHARE_BENT)).then(|| dice.random_range(2..length));
    // In eighths of a turn. A right angle between two slanting steps would look like a zigzag.
    let turns: &[usize] = if is_slanting { &[1, 7] } else { &[1, 2, 6, 7] };

    let mut path = vec![Cell::at(dice.random_range(0..side), dice.random_range(0..side))];
    while path.len() < length {
        if bend == Some(path.len()) {
            heading = (heading + turns.choose(dice)?) % HEADINGS.len();
        }
        path.push(path.last()?.shifted(HEADINGS[heading], side)?);
    }
    Some(path)
}
