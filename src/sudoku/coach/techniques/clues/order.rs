//! Cells whose digits rise: along a thermometer, or through a network of greater-than signs.

use itertools::Itertools;

use super::sketch::Sketch;
use crate::sudoku::coach::{Limit, Remark};
use crate::sudoku::shape::Demand;
use crate::sudoku::shape::conditions::Condition;
use crate::sudoku::{Candidate, Cell, Cells, Digits, PerCell, Shape, Unit};

/// Two cells of which the first sets a limit to the second.
type Rung = (Cell, Cell);

pub fn is_sign(demand: &Demand) -> bool {
    matches!(&demand.condition, Condition::Rising(rising) if rising.cells.len() == 2)
}

/// Whether the cell is on a rising line that meets another.
pub fn is_in_a_network(cell: Cell, shape: &Shape) -> bool {
    let lines_on = |cell| {
        let demands = shape.demands_on(cell).iter().map(|&demand| &shape.demands()[demand]);
        demands.filter(|demand| matches!(demand.condition, Condition::Rising(_)))
    };
    lines_on(cell).any(|line| line.cells.into_iter().any(|other| lines_on(other).count() > 1))
}

/// The least of a cell limits the next, and the most of a cell limits the one before.
fn rungs(demand: &Demand, limit: Limit) -> impl Iterator<Item = Rung> {
    let cells = if let Condition::Rising(rising) = &demand.condition { &rising.cells[..] } else { &[] };
    cells.windows(2).map(move |pair| match limit {
        Limit::AtLeast => (pair[0], pair[1]),
        Limit::AtMost => (pair[1], pair[0]),
    })
}

pub fn line(sketch: &mut Sketch, demand: usize) {
    for limit in Limit::BOTH {
        climb(sketch, &rungs(sketch.demand(demand), limit).collect_vec(), limit);
    }
}

pub fn signs(sketch: &mut Sketch, unit: Unit, limit: Limit) {
    let (shape, cells) = (sketch.shape(), sketch.shape().cells_of(unit));
    let signs = shape.demands().iter().filter(|demand| demand.cells.meets(cells) && is_sign(demand));
    climb(sketch, &signs.flat_map(|sign| rungs(sign, limit)).collect_vec(), limit);
}

/// Pushes the limits along the rungs as far as they go. Then it tells them as ladders, the longest first, each of which
/// starts from a cell whose limit was known or has been told.
fn climb(sketch: &mut Sketch, rungs: &[Rung], limit: Limit) {
    let (mut pushed_by, mut excluded) = (PerCell::filled(None), Vec::new());
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for &(from, to) in rungs {
            let Some(digit) = limit.of(sketch.possible[from]) else { return };
            let kept = limit.past(digit, sketch.possible[to]);
            if kept != sketch.possible[to] {
                excluded.extend(sketch.keep(to, kept));
                (pushed_by[to], has_changed) = (Some(from), true);
            }
        }
    }

    // Each cell's limit is now past that of the cell that pushed it, so no way down comes back on itself.
    while !excluded.is_empty() {
        let way_down = |top: Cell| std::iter::successors(Some(top), |&cell| pushed_by[cell]);
        let tops = excluded.iter().map(|gone| gone.cell).dedup();
        let Some(top) = tops.max_by_key(|&top| way_down(top).count()) else { return };
        let ladder = way_down(top).collect_vec();
        let pushed: Cells = ladder[..ladder.len() - 1].iter().copied().collect();

        let with_limit = |&cell: &Cell| Some(Candidate::new(cell, limit.of(sketch.possible[cell])?));
        let rungs = ladder.iter().rev().filter_map(with_limit).collect();
        let own = excluded.extract_if(.., |gone| pushed.contains(gone.cell)).collect();
        sketch.note(Remark::Ladder { limit, rungs }, ladder.into_iter().collect(), own);
        pushed.into_iter().for_each(|cell| pushed_by[cell] = None);
    }
}

/// A cell that is greater than three others of its box is at least 4, even if no one ladder has all three.
pub fn rank(sketch: &mut Sketch, cell: Cell, limit: Limit) {
    let shape = sketch.shape();
    let outranked = outranked_by(cell, limit, shape) & sketch.position.blanks();
    let groups = shape.units_of(cell).iter().map(|&unit| shape.cells_of(unit) & outranked);
    let Some(others) = groups.max_by_key(|group| group.len()).filter(|group| group.len() > 1) else { return };

    let open: Digits = others.into_iter().map(|other| sketch.possible[other]).collect();
    let digits = limit.first_few(others.len(), open);
    if let Some(nearest) = limit.opposite().of(digits) {
        let excluded = sketch.keep(cell, limit.past(nearest, shape.digits()));
        sketch.note(Remark::Outranks { cell, limit, others, digits }, others | cell, excluded);
    }
}

/// The cells that limit this one, directly or through others.
fn outranked_by(cell: Cell, limit: Limit, shape: &Shape) -> Cells {
    let (mut found, mut unvisited) = (Cells::NONE, Cells::from(cell));
    while let Some(next) = unvisited.first() {
        let rungs = shape.demands_on(next).iter().flat_map(|&demand| rungs(&shape.demands()[demand], limit));
        let limiting: Cells = rungs.filter(|&(_, to)| to == next).map(|(from, _)| from).collect();
        unvisited = (unvisited - next) | (limiting - found);
        found = found | limiting;
    }
    found - cell
}
