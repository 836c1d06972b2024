//! Lays cages over a full grid.
//!
//! Random cages seldom make a puzzle. So the cages around a cell that stays in doubt are laid again, and the
//! change is kept unless it leaves more in doubt, until nothing is.

use rand::seq::IndexedRandom;

use super::regions::any_of;
use crate::Dice;
use crate::sorting::sorted_by;
use crate::sudoku::solver::general::{Constraints, Deductions};
use crate::sudoku::{Cage, Cell, Cells, Grid, Rules, Shape};

/// The sizes that a cage aims at, each as often as it is listed. In printed killers two cages in three are pairs.
const SMALL: [usize; 8] = [2, 2, 2, 2, 2, 3, 3, 4];
/// The same for making a killer harder.
const LARGE: [usize; 8] = [2, 2, 3, 3, 3, 4, 4, 5];
/// Some full grids take no cages that make a puzzle of them. Most take fewer tries than this.
const MOST_TRIES: usize = 150;

/// An empty killer with this solution, which medium techniques solve.
pub fn medium_killer(solution: &Grid, dice: &mut Dice) -> Option<Grid> {
    let unsolved_with = |cages: &[Cells]| {
        let killer = killer(solution, cages);
        Constraints::new(killer.shape(), Deductions::Medium).unsolved(&killer)
    };
    let mut cages = random_cages(solution, dice);
    let mut unsolved = unsolved_with(&cages)?;
    for _ in 0..MOST_TRIES {
        let Some(cell) = any_of(unsolved.cells, dice) else { return Some(killer(solution, &cages)) };
        let changed = laid_again(&cages, cell, &SMALL, solution, dice);
        if let Some(after) = unsolved_with(&changed)
            && after.spare_candidates <= unsolved.spare_candidates
        {
            (cages, unsolved) = (changed, after);
        }
    }
    None
}

/// The killer with larger cages around a cell, unless that leaves less in doubt. It may have several solutions.
pub fn loosened(givens: &Grid, cell: Cell, solution: &Grid, dice: &mut Dice) -> Option<Grid> {
    let spare_candidates = |killer: &Grid| {
        let unsolved = Constraints::new(killer.shape(), Deductions::Full).unsolved(killer)?;
        Some(unsolved.spare_candidates)
    };
    let cages: Vec<Cells> = givens.shape().cages().iter().map(|cage| cage.cells).collect();
    let looser = killer(solution, &laid_again(&cages, cell, &LARGE, solution, dice));
    (looser != *givens && spare_candidates(&looser) >= spare_candidates(givens)).then_some(looser)
}

/// Lifts the cages of a cell and of its neighbours, and lays others in their place.
fn laid_again(cages: &[Cells], cell: Cell, sizes: &[usize], solution: &Grid, dice: &mut Dice) -> Vec<Cells> {
    let around = Cells::from(cell).neighbours() | cell;
    let (lifted, mut kept): (Vec<Cells>, Vec<Cells>) = cages.iter().partition(|cage| cage.meets(around));
    kept.extend(cut(lifted.into_iter().collect(), sizes, solution, dice));
    kept
}

pub fn random_cages(solution: &Grid, dice: &mut Dice) -> Vec<Cells> {
    cut(solution.shape().cells(), &SMALL, solution, dice)
}

/// The empty grid with these cages, and the sums that they have in the solution.
pub fn killer(solution: &Grid, cages: &[Cells]) -> Grid {
    let cages = cages.iter().map(|&cells| Cage { sum: solution.digits_in(cells).sum(), cells }).collect();
    let cages = sorted_by(cages, &|a: &Cage, b| a.cells.first().cmp(&b.cells.first()));
    let rules = Rules { cages, ..solution.shape().rules().clone() };
    Grid::empty(&Shape::new(rules).expect("the cages share no cell, and none holds a digit twice"))
}

/// Cuts an area that can be cut so into cages of two cells or more. A cage of one would be a given in disguise.
fn cut(area: Cells, sizes: &[usize], solution: &Grid, dice: &mut Dice) -> Vec<Cells> {
    loop {
        if let Some(cages) = try_to_cut(area, sizes, solution, dice) {
            return cages;
        }
    }
}

fn try_to_cut(mut free: Cells, sizes: &[usize], solution: &Grid, dice: &mut Dice) -> Option<Vec<Cells>> {
    let mut cages: Vec<Cells> = Vec::new();
    while let Some(first) = free.first() {
        let (mut cage, size) = (Cells::from(first), *sizes.choose(dice)?);
        while cage.len() < size {
            let beside = (cage.neighbours() & free).into_iter();
            let fitting = beside.filter(|&cell| can_join(cage, cell.into(), solution)).collect();
            let Some(next) = any_of(fitting, dice) else { break };
            cage = cage | next;
        }
        free = free - cage;
        if cage.len() > 1 {
            cages.push(cage);
        } else {
            // A lone cell joins the smallest cage that can take it.
            let hosts = cages.iter_mut().filter(|host| can_join(**host, cage, solution));
            let host = hosts.min_by_key(|host| host.len())?;
            *host = *host | cage;
        }
    }
    Some(cages)
}

/// Whether two cages touch, and have no digit in common.
fn can_join(one: Cells, other: Cells, solution: &Grid) -> bool {
    one.neighbours().meets(other) && (solution.digits_in(one) & solution.digits_in(other)).is_empty()
}
