//! Where a jigsaw's regions stick out of a run of lines.

use itertools::Itertools;

use super::cells::Cells;
use super::unit::Unit;
use super::zones::Zone;

/// Some lines, and as many regions that nearly cover them. Both hold each digit as many times, so what is
/// left over of the one holds the same digits as what is left over of the other.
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
