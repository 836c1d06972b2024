//! The groups of whole units that a player adds up or lays over one another.

use itertools::Itertools;

use super::cells::Cells;
use super::unit::Unit;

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
        let mut grown = Vec::new();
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
                let units = zone.units.iter().copied().chain([unit]).sorted().collect();
                grown.push(Zone { units, cells: zone.cells | cells });
            }
        }
        zones.extend(grown.into_iter().unique_by(|zone| zone.cells));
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
    let over = |zone: &Zone| {
        let by_overlap = regions.iter().sorted_by_cached_key(|&&(_, cells)| (cells - zone.cells).len());
        let (mut regions, cells): (Vec<Unit>, Vec<Cells>) =
            by_overlap.take(zone.units.len()).copied().unzip();
        regions.sort();
        let covered: Cells = cells.into_iter().collect();
        Leftovers {
            lines: zone.units.clone(),
            regions,
            inside: zone.cells - covered,
            outside: covered - zone.cells,
        }
    };
    let found = zones.iter().filter(|zone| !zone.units[0].is_box()).map(over);
    found.filter(|found| !found.inside.is_empty()).sorted_by_key(|found| found.inside.len()).collect()
}
