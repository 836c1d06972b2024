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
