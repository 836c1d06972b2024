//! What the least and the most of a sum allow, before any combination is tried.

use itertools::{Itertools, iproduct};

use super::sketch::Sketch;
use crate::sudoku::coach::{Limit, Remark, SumBound};
use crate::sudoku::shape::Possible;
use crate::sudoku::shape::conditions::{Condition, Equation, Filling};
use crate::sudoku::{Cell, Cells, Digit, Digits};

pub fn bounds(sketch: &mut Sketch, demand: usize) {
    match &sketch.demand(demand).condition {
        Condition::Equation(equation) => of_sum(sketch, demand, equation),
        Condition::Filling(filling) => of_sandwich(sketch, demand, filling),
        _ => {}
    }
}

fn of_sum(sketch: &mut Sketch, demand: usize, equation: &Equation) {
    let mut bounds: Vec<SumBound> = Vec::new();
    // An arrow's circle is among the last terms, and is where a player starts.
    for (term, limit) in iproduct!(equation.terms.iter().rev(), Limit::BOTH) {
        for cell in term.cells & sketch.position.blanks() {
            let Some(bound) = bound_on(cell, term.weight, limit, demand, equation, sketch) else { continue };
            let is_alike = |known: &&mut SumBound| {
                (known.limit, known.value, &known.opposite) == (limit, bound.value, &bound.opposite)
                    && known.rest.iter().sorted().eq(bound.rest.iter().sorted())
                    && equation.weight_of(known.cells) == Some(term.weight)
            };
            match bounds.iter_mut().find(is_alike) {
                Some(known) => known.cells = known.cells | cell,
                None => bounds.push(bound),
            }
        }
    }

    for bound in bounds {
        let kept = within(bound.limit, bound.value, sketch.shape().digits());
        let excluded = bound.cells.into_iter().flat_map(|cell| sketch.keep(cell, kept)).collect();
        sketch.note(Remark::SumBound(bound), sketch.demand(demand).cells, excluded);
    }
}

fn within(limit: Limit, value: usize, digits: Digits) -> Digits {
    let is_within = |digit: &Digit| match limit {
        Limit::AtLeast => digit.value() >= value,
        Limit::AtMost => digit.value() <= value,
    };
    digits.into_iter().filter(is_within).collect()
}

/// `None` unless it takes a candidate from the cell.
fn bound_on(
    cell: Cell,
    weight: i32,
    limit: Limit,
    demand: usize,
    equation: &Equation,
    sketch: &Sketch,
) -> Option<SumBound> {
    let side = |is_added: bool, limit: Limit| {
        let mut addends = Vec::new();
        for term in equation.terms.iter().filter(|term| (term.weight > 0) == is_added) {
            let digits = extreme_digits(term.cells - cell, limit, &sketch.possible);
            addends
                .extend(digits.into_iter().map(|digit| digit.value() * term.weight.unsigned_abs() as usize));
        }
        addends.extend(usize::try_from(equation.total).ok().filter(|&total| !is_added && total > 0));
        addends
    };
    let (opposite, rest) = (side(weight < 0, limit), side(weight > 0, limit.opposite()));

    let left = opposite.iter().sum::<usize>().checked_sub(rest.iter().sum())?;
    let value = match limit {
        Limit::AtLeast => left.div_ceil(weight.unsigned_abs() as usize),
        Limit::AtMost => left / weight.unsigned_abs() as usize,
    };
    let candidates = sketch.position.digits(cell);
    let bound = SumBound { demand, cells: cell.into(), limit, value, opposite, rest };
    (within(limit, value, candidates) != candidates).then_some(bound)
}

/// Digits whose sum is the least, or the most, that cells which all differ can make. Three blanks make at least
/// 1 + 2 + 3, unless their own lowest candidates make more.
fn extreme_digits(cells: Cells, limit: Limit, possible: &Possible) -> Vec<Digit> {
    let choices = || cells.into_iter().map(|cell| possible[cell]);
    let settled = choices().filter_map(Digits::single).collect_vec();
    let taken: Digits = settled.iter().copied().collect();
    let open = || choices().filter(|digits| digits.len() > 1).map(|digits| digits - taken);

    let one_by_one = open().filter_map(|digits| limit.of(digits)).collect_vec();
    let together = Vec::from_iter(limit.first_few(open().count(), open().collect()));
    let sum = |digits: &[Digit]| digits.iter().map(|digit| digit.value()).sum::<usize>();
    let is_tighter = match limit {
        Limit::AtLeast => sum(&together) > sum(&one_by_one),
        Limit::AtMost => sum(&together) < sum(&one_by_one),
    };
    [settled, if is_tighter { together } else { one_by_one }].concat()
}

/// A sandwich of 30 has at least five cells inside, so in a row of nine the 1 and the 9 are not in the middle three.
fn of_sandwich(sketch: &mut Sketch, demand: usize, filling: &Filling) {
    let (lengths, [lowest, largest]) = (filling.lengths(), filling.crusts());
    let mut excluded = Vec::new();
    for (crust, other) in [(lowest, largest), (largest, lowest)] {
        // A crust that is placed has no other place, even for one who looks at no candidates.
        let places = match filling.line.iter().position(|&far| sketch.position.placed(far) == Some(other)) {
            Some(place) => vec![place],
            None => filling.line.iter().positions(|&far| sketch.possible[far].contains(other)).collect(),
        };
        for (index, &cell) in filling.line.iter().enumerate() {
            if !places.iter().any(|far| lengths.iter().any(|length| far.abs_diff(index) == length + 1)) {
                excluded.extend(sketch.keep(cell, sketch.shape().digits() - crust));
            }
        }
    }
    sketch.note(Remark::Crusts { demand, lengths }, sketch.demand(demand).cells, excluded);
}
