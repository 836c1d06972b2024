//! Random clues of every kind that a full grid keeps, for the tests.

use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use strum::VariantNames;

use super::*;
use crate::Dice;
use crate::sudoku::shape::Digit;
use crate::sudoku::{Grid, Rules};

/// The kinds that a puzzle's list of clues can hold.
pub fn kinds() -> impl Iterator<Item = &'static str> + Clone {
    Clue::VARIANTS.iter().copied().filter(|kind| !["diagonal", "cage"].contains(kind))
}

/// A line of up to so many cells, each a king's move from the one before.
fn walk(length: usize, side: usize, dice: &mut Dice) -> Vec<Cell> {
    let mut cells = Vec::from_iter(Cells::square(side).into_iter().choose(dice));
    while cells.len() < length {
        let around = iproduct!(-1..=1, -1..=1).filter_map(|step| cells.last()?.shifted(step, side));
        match around.filter(|cell| !cells.contains(cell)).choose(dice) {
            Some(next) => cells.push(next),
            None => break,
        }
    }
    cells
}

fn digits(count: usize, side: usize, dice: &mut Dice) -> Vec<Digit> {
    (0..count).map(|_| Digit::nth(dice.random_range(0..side))).collect()
}

/// A clue of this kind that makes sense in a grid of this side. No digits need be able to keep it.
pub fn any_clue(kind: &str, side: usize, dice: &mut Dice) -> Clue {
    loop {
        let clue = proposed(kind, side, dice);
        if clue.check(side).is_ok() {
            return clue;
        }
    }
}

fn proposed(kind: &str, side: usize, dice: &mut Dice) -> Clue {
    let (cells, two) = (walk(dice.random_range(1..=5), side, dice), walk(2, side, dice));
    let (value, count) = (dice.random_range(1..=side), dice.random_range(1..=4));
    let from =
        |first: Cell, step| std::iter::successors(Some(first), |cell| cell.shifted(step, side)).collect_vec();
    match kind {
        "anti-knight" => Clue::AntiKnight(AntiKnight),
        "anti-king" => Clue::AntiKing(AntiKing),
        "disjoint-groups" => Clue::DisjointGroups(DisjointGroups),
        "non-consecutive" => Clue::NonConsecutive(NonConsecutive),
        "all-ratios" => Clue::AllRatios(AllRatios),
        "all-xv" => Clue::AllXv(AllXv),
        "different" => Clue::Different(Different { cells: walk(value, side, dice) }),
        "odd" => Clue::Odd(Odd { cells: two }),
        "even" => Clue::Even(Even { cells: two }),
        "one-of" => Clue::OneOf(OneOf { cells: two, digits: digits(count, side, dice) }),
        "greater" => Clue::Greater(Greater { cells: two }),
        "difference" => Clue::Difference(Difference { cells: two, value }),
        "ratio" => Clue::Ratio(Ratio { cells: two, value }),
        "xv" => Clue::Xv(Xv { cells: two, value: 5 * count }),
        "thermometer" => Clue::Thermometer(Thermometer { cells }),
        "whisper" => Clue::Whisper(Whisper { cells, value }),
        "renban" => Clue::Renban(Renban { cells }),
        "palindrome" => Clue::Palindrome(Palindrome { cells }),
        "between" => Clue::Between(Between { cells }),
        "region-sum" => Clue::RegionSum(RegionSum { cells }),
        "arrow" => {
            let (circle, cells) = cells.split_at(cells.len().min(1 + count / 4));
            Clue::Arrow(Arrow { circle: circle.to_vec(), cells: cells.to_vec() })
        }
        "quadruple" => {
            let cells = iproduct!(0..=1, 0..=1).filter_map(|step| two[0].shifted(step, side)).collect();
            Clue::Quadruple(Quadruple { cells, digits: digits(count, side, dice) })
        }
        "little-killer" => {
            let cells = from(Cell::at(0, value.min(5) - 1), (1, -1));
            Clue::LittleKiller(LittleKiller { value: dice.random_range(1..=cells.len() * side), cells })
        }
        "sandwich" => {
            let lines = [from(Cell::at(0, value - 1), (1, 0)), from(Cell::at(value - 1, 0), (0, 1))];
            let cells = lines.choose(dice).unwrap().clone();
            Clue::Sandwich(Sandwich { cells, value: dice.random_range(0..side * (side - 1) / 2) })
        }
        _ => panic!("no sample of {kind}"),
    }
}

/// The same digits, with one more clue of this kind that they keep. `None` if some tries find no such clue.
pub fn with_a_kept_clue(solution: &Grid, kind: &str, dice: &mut Dice) -> Option<Grid> {
    (0..200).find_map(|_| {
        let mut rules: Rules = solution.shape().rules().clone();
        rules.clues.push(any_clue(kind, rules.side, dice));
        let shape = Shape::new(rules).unwrap();
        Some(Grid::filled_by(&shape, |cell| solution[cell])).filter(Grid::is_solved)
    })
}
