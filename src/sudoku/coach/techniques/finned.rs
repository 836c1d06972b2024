//! Finned and franken fish.
//!
//! Row 1 has its 5 in c1 or c5, and row 5 in c1, c5 or c6. But for r5c6, the *fin*, that is an X-Wing. Either
//! the fin is a 5 or the X-Wing holds, and both rule out the 5 of r4c5, which is in column 5 and sees the fin.
//! A *sashimi* fish lacks a corner beside its fin, and a *franken* fish has boxes among its bases or covers.
//! The argument is the same for all.
//!
//! There are too many choices of bases and covers to try, so the search starts from a *target*: a candidate
//! that leaves no way to place its digit all over the grid. Most positions have few, or none.

use itertools::Itertools;

use super::shortlist::{PatternCost, Shortlist};
use crate::sorting::sorted;
use crate::sudoku::coach::{Findings, Flow, Pattern, Position};
use crate::sudoku::{Cell, Cells, Digit, Shape, Unit};

/// The bases of an X-Wing and of a jellyfish.
const SIZES: std::ops::RangeInclusive<usize> = 2..=4;
/// The tenths that a franken fish adds for each base past the second.
const EACH_FURTHER_BASE: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum FishFamily {
    /// Only lines, and at least one fin.
    Finned,
    /// At least one box, with or without fins.
    Franken,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Orientation {
    Rows,
    Columns,
}

pub fn finned<const BASES: usize>(position: &Position, findings: &mut Findings) -> Flow {
    search(position, BASES..=BASES, FishFamily::Finned, findings)
}

pub fn franken(position: &Position, findings: &mut Findings) -> Flow {
    search(position, SIZES, FishFamily::Franken, findings)
}

fn search(
    position: &Position,
    sizes: std::ops::RangeInclusive<usize>,
    family: FishFamily,
    findings: &mut Findings,
) -> Flow {
    let mut shortlist = Shortlist::default();
    for digit in position.shape().digits() {
        let targets = targets(position, digit);
        if targets.is_empty() {
            continue;
        }
        let directions =
            [(Orientation::Rows, Orientation::Columns), (Orientation::Columns, Orientation::Rows)];
        for (size, (base_lines, cover_lines)) in sizes.clone().cartesian_product(directions) {
            let search = FishSearch { position, digit, targets, size, base_lines, cover_lines, family };
            let units = position.shape().units().filter(|&unit| search.can_be_base(unit)).collect_vec();
            search.choose_bases(&units, &mut Fish::default(), &mut shortlist);
        }
    }
    shortlist.report(findings)
}

/// The places of a digit that belong to no way of giving it to every unit that lacks it.
fn targets(position: &Position, digit: Digit) -> Cells {
    let (shape, places) = (position.shape(), position.places(digit));
    let units =
        shape.units().map(|unit| shape.cells_of(unit)).filter(|unit| unit.meets(places)).collect_vec();
    let mut possible = Cells::NONE;
    for cell in places {
        if !possible.contains(cell) {
            let placed = place_everywhere(shape, &units, cell.into(), places - shape.peers(cell));
            possible = possible | placed.unwrap_or_default();
        }
    }
    places - possible
}

/// Adds `open` cells to those `placed` until each unit has one.
fn place_everywhere(shape: &Shape, units: &[Cells], placed: Cells, open: Cells) -> Option<Cells> {
    let lacking = units.iter().filter(|unit| !unit.meets(placed));
    let Some(choices) = lacking.map(|&unit| unit & open).min_by_key(|choices| choices.len()) else {
        return Some(placed);
    };
    choices
        .into_iter()
        .find_map(|cell| place_everywhere(shape, units, placed | cell, open - shape.peers(cell)))
}

/// A fish as far as it is chosen.
#[derive(Default)]
struct Fish {
    bases: Vec<Unit>,
    covers: Vec<Unit>,
    /// The digit's places in the bases.
    body: Cells,
    /// Places in two bases. One digit there would serve both, so they count as fins.
    shared: Cells,
}

struct FishSearch<'a> {
    position: &'a Position<'a>,
    digit: Digit,
    targets: Cells,
    size: usize,
    base_lines: Orientation,
    cover_lines: Orientation,
    family: FishFamily,
}

impl FishSearch<'_> {
    fn is_allowed(&self, unit: Unit, lines: Orientation) -> bool {
        match unit {
            Unit::Row(_) => lines == Orientation::Rows,
            Unit::Column(_) => lines == Orientation::Columns,
            Unit::Box(_) | Unit::Region(_) => self.family == FishFamily::Franken,
            Unit::Diagonal(_) | Unit::Area(_) | Unit::Group(_) => false,
        }
    }

    fn can_be_base(&self, unit: Unit) -> bool {
        self.is_allowed(unit, self.base_lines) && self.position.places_in(unit, self.digit).len() > 1
    }

    fn covers_of(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        let units = self.position.shape().units_of(cell).iter().copied();
        units.filter(|&unit| self.is_allowed(unit, self.cover_lines))
    }

    fn choose_bases(&self, units: &[Unit], fish: &mut Fish, shortlist: &mut Shortlist) {
        if fish.bases.len() == self.size {
            let targets = self.targets & self.position.shape().common_peers(fish.shared);
            return targets.into_iter().for_each(|target| self.aim_at(target, fish, shortlist));
        }
        let (body, shared) = (fish.body, fish.shared);
        for (index, &unit) in units.iter().enumerate() {
            let places = self.position.places_in(unit, self.digit);
            (fish.body, fish.shared) = (body | places, shared | (body & places));
            fish.bases.push(unit);
            self.choose_bases(&units[index + 1..], fish, shortlist);
            fish.bases.pop();
        }
    }

    /// The target is in a cover. If it is also in a base, it has to be in two.
    fn aim_at(&self, target: Cell, fish: &mut Fish, shortlist: &mut Shortlist) {
        let unseen = fish.body - self.position.shape().peers(target) - target;
        if fish.body.contains(target) {
            fish.covers.extend(self.covers_of(target));
            if fish.covers.len() > 1 {
                self.choose_covers(unseen, fish, shortlist);
            }
        } else {
            for cover in self.covers_of(target) {
                fish.covers.clear();
                fish.covers.push(cover);
                self.choose_covers(unseen, fish, shortlist);
            }
        }
        fish.covers.clear();
    }

    /// What the target does not see cannot be a fin, and so needs a cover.
    fn choose_covers(&self, uncovered: Cells, fish: &mut Fish, shortlist: &mut Shortlist) {
        match (uncovered.first(), fish.covers.len() == self.size) {
            (None, true) => self.conclude(fish, shortlist),
            (Some(cell), false) => {
                for cover in self.covers_of(cell) {
                    fish.covers.push(cover);
                    self.choose_covers(uncovered - self.position.shape().cells_of(cover), fish, shortlist);
                    fish.covers.pop();
                }
            }
            _ => {}
        }
    }

    fn conclude(&self, fish: &Fish, shortlist: &mut Shortlist) {
        let (shape, digit) = (self.position.shape(), self.digit);
        let (mut covered, mut covered_twice) = (Cells::NONE, Cells::NONE);
        for cover in fish.covers.iter().map(|&cover| shape.cells_of(cover)) {
            (covered, covered_twice) = (covered | cover, covered_twice | (covered & cover));
        }
        let fins = (fish.body - covered) | fish.shared;
        let mut units = fish.bases.iter().chain(&fish.covers);
        let (is_wanted, surcharge) = match self.family {
            FishFamily::Finned => (!fins.is_empty(), 0),
            FishFamily::Franken => {
                let further_bases = (self.size - SIZES.start()) as u8;
                (units.clone().any(|unit| unit.is_box()), further_bases * EACH_FURTHER_BASE)
            }
        };
        // A unit that is there twice, or only for its fins, pads a smaller pattern.
        if !is_wanted
            || fish.covers.iter().any(|cover| fish.bases.contains(cover))
            || !units.all(|&unit| shape.cells_of(unit).meets(fish.body - fins))
        {
            return;
        }
        let closed = ((covered - fish.body) | covered_twice) & shape.common_peers(fins);
        let in_order = |units: &[Unit]| sorted(units.to_vec());
        shortlist.offer(
            PatternCost::new(surcharge, fish.body.len() + fins.len()),
            self.position.among(closed, digit),
            || Pattern::Fish { digit, bases: in_order(&fish.bases), covers: in_order(&fish.covers), fins },
        );
    }
}
