//! The few small things that clues ask of digits. The solver, the coach and the checker reason on these alone.

mod among;
mod combination;
mod equation;
mod filling;
mod holding;
mod interval;
mod pair;
mod rising;
mod run;

use std::ops::Deref;

pub use self::among::Among;
pub use self::combination::Combination;
pub use self::equation::Equation;
pub use self::filling::Filling;
pub use self::holding::Holding;
pub use self::interval::Interval;
pub use self::pair::{Pair, Relation};
pub use self::rising::Rising;
pub use self::run::Run;
use super::{Candidate, Cell, Cells, Digit, Digits, MAX_SIDE, PerCell, Shape};

/// A condition of any kind. It has all the methods of its [`Narrowing`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Among(Among),
    Pair(Pair),
    Rising(Rising),
    Run(Run),
    Interval(Interval),
    Holding(Holding),
    Combination(Combination),
    Equation(Equation),
    Filling(Filling),
}

impl Deref for Condition {
    type Target = dyn Narrowing;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Among(condition) => condition,
            Self::Pair(condition) => condition,
            Self::Rising(condition) => condition,
            Self::Run(condition) => condition,
            Self::Interval(condition) => condition,
            Self::Holding(condition) => condition,
            Self::Combination(condition) => condition,
            Self::Equation(condition) => condition,
            Self::Filling(condition) => condition,
        }
    }
}

impl Condition {
    /// The cell holds one of these digits.
    pub fn among(cell: Cell, digits: Digits) -> Self {
        Self::Among(Among { cell, digits })
    }

    pub fn pair(cells: [Cell; 2], relation: Relation, shape: &Shape) -> Self {
        Self::Pair(Pair::new(cells, relation, shape))
    }

    /// Each digit is greater than the one before.
    pub fn rising(cells: Vec<Cell>) -> Self {
        Self::Rising(Rising { cells })
    }

    /// The digits all differ, and follow one another in some order.
    pub fn run(cells: Cells) -> Self {
        Self::Run(Run { cells })
    }

    /// The inner digits lie strictly between those of the ends.
    pub fn interval(ends: [Cell; 2], inner: &[Cell], shape: &Shape) -> Self {
        Self::Interval(Interval { ends, groups: groups_of_peers(inner, shape) })
    }

    /// The cells hold these digits between them, each as often as it is listed.
    pub fn holding(cells: &[Cell], digits: &[Digit], shape: &Shape) -> Self {
        Self::Holding(Holding::new(cells, digits, shape))
    }

    /// The digits all differ, and add up to the sum.
    pub fn combination(cells: Cells, sum: usize) -> Self {
        Self::Combination(Combination { cells, sum })
    }

    /// The digits add up to the total, and only peers differ.
    pub fn sum(cells: &[Cell], total: usize, shape: &Shape) -> Self {
        Self::Equation(Equation::new(total).plus(1, cells, shape))
    }

    pub fn equal_sums(one: &[Cell], other: &[Cell], shape: &Shape) -> Self {
        Self::Equation(Equation::new(0).plus(1, one, shape).plus(-1, other, shape))
    }

    /// The digits of `cells` add up to the number whose figures are the digits of `number`.
    pub fn sum_spelt(cells: &[Cell], number: &[Cell], shape: &Shape) -> Self {
        let mut equation = Equation::new(0).plus(1, cells, shape);
        for (power, &figure) in (0..).zip(number.iter().rev()) {
            equation = equation.plus(-10_i32.pow(power), &[figure], shape);
        }
        Self::Equation(equation)
    }

    /// In a whole row or column, the digits between the 1 and the largest add up to the sum.
    pub fn filling(line: Vec<Cell>, sum: usize) -> Self {
        Self::Filling(Filling { line, sum })
    }
}

/// One of the conditions of a shape's clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    /// The index of the clue that asks for it.
    pub clue: usize,
    pub cells: Cells,
    pub condition: Condition,
}

impl Demand {
    /// The coach has techniques of its own for these.
    pub fn is_cage(&self) -> bool {
        matches!(self.condition, Condition::Combination(_))
    }
}

/// The digits that each cell may still take. A filled cell has its one digit.
pub type Possible = PerCell<Digits>;

/// What a condition can be asked, in a grid of so many rows: its `side`.
pub trait Narrowing {
    fn cells(&self) -> Cells;

    /// Adds the candidates that it forbids to `excluded`, and gives the digits that its cells must hold between
    /// them. `None` if it can no longer be kept. It may miss some of this, but never once its cells are all filled.
    fn narrow(&self, possible: &Possible, side: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits>;

    /// Whether the digits placed so far break it, other than by a digit that a peer repeats. This is what the player
    /// is shown, so it takes no reasoning: as a rule, the cells must all be filled.
    fn is_broken(&self, placed: &PerCell<Option<Digit>>, side: usize) -> bool;

    /// Candidates of its cells, each with what it would exclude from another of them. If one candidate excludes
    /// another, the reverse is listed too.
    fn clashes(&self, possible: &Possible, side: usize) -> Vec<(Candidate, Exclusion)> {
        let (mut clashes, mut supposed, mut excluded) = (Vec::new(), possible.clone(), Vec::new());
        for own in self.cells() {
            for digit in possible[own] {
                supposed[own] = digit.into();
                excluded.clear();
                self.narrow(&supposed, side, &mut excluded);
                for &exclusion in excluded.iter().filter(|exclusion| exclusion.cell != own) {
                    clashes.push((Candidate::new(own, digit), exclusion));
                    let back = Exclusion { cell: own, digits: digit.into() };
                    let others = exclusion.digits.into_iter();
                    clashes.extend(others.map(|other| (Candidate::new(exclusion.cell, other), back)));
                }
            }
            supposed[own] = possible[own];
        }
        clashes
    }

    /// Whether these two candidates are among its clashes.
    fn forbids(&self, [one, other]: [Candidate; 2], possible: &Possible, side: usize) -> bool {
        let mut clashes = self.clashes(possible, side).into_iter();
        clashes.any(|(at, gone)| at == one && gone.cell == other.cell && gone.digits.contains(other.digit))
    }
}

/// That a cell cannot hold these digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub cell: Cell,
    pub digits: Digits,
}

/// Adds to `excluded` what a cell has beyond the digits that it keeps. `None` if that leaves it none.
fn keep(cell: Cell, kept: Digits, possible: &Possible, excluded: &mut Vec<Exclusion>) -> Option<()> {
    let digits = possible[cell] - kept;
    if digits == possible[cell] {
        return None;
    }
    if !digits.is_empty() {
        excluded.push(Exclusion { cell, digits });
    }
    Some(())
}

/// Parts the cells into groups, in each of which all the digits differ. Each cell joins the first that it can.
fn groups_of_peers(cells: &[Cell], shape: &Shape) -> Vec<Cells> {
    let mut groups: Vec<Cells> = Vec::new();
    for &cell in cells {
        let has_room = |group: &&mut Cells| group.len() < shape.side() && group.within(shape.peers(cell));
        match groups.iter_mut().find(has_room) {
            Some(group) => *group = *group | cell,
            None => groups.push(cell.into()),
        }
    }
    groups
}

/// The candidates of each of some cells, and the number of cells. They are at most a row's.
fn choices_of(cells: impl IntoIterator<Item = Cell>, possible: &Possible) -> ([Digits; MAX_SIDE], usize) {
    let (mut choices, mut count) = ([Digits::NONE; _], 0);
    for cell in cells {
        choices[count] = possible[cell];
        count += 1;
    }
    (choices, count)
}
