//! The groups of whole units that a player adds up or lays over one another.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::cells::Cells;
use super::unit::Unit;
use crate::sorting::sorted;
use crate::sorting::sorted_by;

/// More boxes than this make a zone that nobody sees, and the rest of the grid tells as much.
const MOST_BOXES: usize = 4;

/// Units of one kind that lie side by side: rows 1 to 3, or boxes 1, 2 and 4. They share no cell, so the
/// zone holds each digit once for each of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    pub units: Vec<Unit>,
    pub cells: Cells,
}

/// The zones of a grid with these units, those of fewest units first. A run of lines stops at half the grid.
pub(super) fn zones(side: usize, units: &[(Unit, Cells)]) -> Vec<Zone> {
    let mut zones = units.iter().map(|&(unit, cells)| Zone { units: vec![unit], cells }).collect_vec();
    let mut latest = 0..zones.len();
    while !latest.is_empty() {
        let (mut grown, mut seen) = (Vec::new(), FxHashSet::default());
        for zone in &zones[latest.clone()] {
            let around = zone.cells.neighbours();
            let can_join = |unit: Unit| match (zone.units[0], unit) {
                (first, _) if first.is_box() && unit.is_box() => zone.units.len() < MOST_BOXES.min(side / 2),
                (Unit::Row(_), Unit::Row(_)) | (Unit::Column(_), Unit::Column(_)) => {
                    zone.units.len() < side.div_ceil(2)
                }
                _ => false,
            };
            for &(unit, cells) in units.iter().filter(|&&(unit, cells)| can_join(unit) && cells.meets(around))
            {
                let units = sorted([&zone.units[..], &[unit]].concat());
                grown.push(Zone { units, cells: zone.cells | cells });
            }
        }
        zones.extend(grown.into_iter().filter(|zone| seen.insert(zone.cells)));
        latest = latest.end..zones.len();
    }
    zones
}

/// Take some lines, and as many regions that lie mostly in them. Some cells of those regions stick out of the
/// lines, and as many cells of the lines belong to other regions. The two groups hold the same digits.
///
/// ```text
/// A A A B      Row 1 and region A share three cells. The row's fourth, r1c4, is `inside`, and the
/// C C A B      region's fourth, r2c3, is `outside`: they hold the same digit.
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftovers {
    pub lines: Vec<Unit>,
    pub regions: Vec<Unit>,
    /// In the lines, but in none of the regions.
    pub inside: Cells,
    /// In the regions, but in none of the lines. There are as many as inside.
    pub outside: Cells,
}

/// Lays over each run of lines the regions that cover most of it. The fewest cells left over come first.
pub(super) fn leftovers(zones: &[Zone], regions: &[(Unit, Cells)]) -> Vec<Leftovers> {
    let mut found = Vec::new();
    for zone in zones.iter().filter(|zone| !zone.units[0].is_box()) {
        let sticking_out = |&(_, cells): &(Unit, Cells)| (cells - zone.cells).len();
        let by_overlap = sorted_by(regions.to_vec(), &|a, b| sticking_out(a).cmp(&sticking_out(b)));
        let nearest = &by_overlap[..zone.units.len()];
        let covered: Cells = nearest.iter().map(|&(_, cells)| cells).collect();
        if covered != zone.cells {
            let regions = sorted(nearest.iter().map(|&(region, _)| region).collect());
            let (inside, outside) = (zone.cells - covered, covered - zone.cells);
            found.push(Leftovers { lines: zone.units.clone(), regions, inside, outside });
        }
    }
    sorted_by(found, &|a, b| a.inside.len().cmp(&b.inside.len()))
}
