//! Tints a grid as a map is coloured, so that no two outlines or regions that touch look alike.

use crate::sudoku::{Cells, PerCell, Shape};

/// Four would do for any map, but finding how takes a search.
pub const TINTS: usize = 5;

/// Each cell's tint, below [`TINTS`]. It follows the outlines if there are any, or else a jigsaw's regions.
/// Ordinary boxes need none.
pub fn tints(shape: &Shape) -> PerCell<Option<u8>> {
    let areas = areas(shape);
    let mut tinted = [Cells::NONE; TINTS];
    for area in in_order_of_tinting(areas, shape) {
        let around = touching(area, shape);
        // Among the tints that are free here, the one used least keeps the grid even.
        let cost = |&tint: &usize| ((tinted[tint] & around).len(), tinted[tint].len());
        let tint = (0..TINTS).min_by_key(cost).unwrap_or_default();
        tinted[tint] = tinted[tint] | area;
    }
    let mut tints = PerCell::filled(None);
    for (tint, cells) in (0..).zip(tinted) {
        cells.into_iter().for_each(|cell| tints[cell] = Some(tint));
    }
    tints
}

fn areas(shape: &Shape) -> Vec<Cells> {
    match &shape.drawing().outlines[..] {
        [] if shape.is_jigsaw() => shape.boxes().map(|region| shape.cells_of(region)).collect(),
        outlines => outlines.iter().map(|outline| outline.cells).collect(),
    }
}

/// The cells outside an area that share an edge with it.
fn touching(area: Cells, shape: &Shape) -> Cells {
    let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    let neighbours = area.into_iter().flat_map(|cell| sides.map(|side| cell.shifted(side, shape.side())));
    neighbours.flatten().collect::<Cells>() - area
}

/// Sets aside the area with the fewest neighbours, again and again, and gives them in the reverse order. Each
/// then has few neighbours that are tinted before it.
fn in_order_of_tinting(areas: Vec<Cells>, shape: &Shape) -> Vec<Cells> {
    let neighbours_of = |&area: &Cells| -> Vec<usize> {
        // Outlines may overlap, and then each is the other's neighbour even if one lies inside the other.
        let reach = area | touching(area, shape);
        (0..areas.len()).filter(|&other| areas[other] != area && areas[other].meets(reach)).collect()
    };
    let neighbours: Vec<Vec<usize>> = areas.iter().map(neighbours_of).collect();
    let mut counts: Vec<usize> = neighbours.iter().map(Vec::len).collect();
    let (mut left, mut order): (Vec<usize>, _) = ((0..areas.len()).collect(), Vec::new());
    while let Some(place) = (0..left.len()).min_by_key(|&place| counts[left[place]]) {
        let area = left.remove(place);
        neighbours[area].iter().for_each(|&other| counts[other] -= 1);
        order.push(areas[area]);
    }
    order.reverse();
    order
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::job::to_the_end;
    use crate::sudoku::{Cell, Kind, Level, Variant, generate_kind};

    #[test]
    fn two_neighbours_share_a_tint_exactly_when_they_share_a_cage_or_a_region() {
        for (variant, side, seed) in iproduct!([Variant::Killer, Variant::Jigsaw], [4, 6, 8, 9], 0..25) {
            let (kind, mut dice) = (Kind { variant, side }, crate::seeded(seed));
            let puzzle = to_the_end(|progress| generate_kind(kind, Level::Easy, &mut dice, progress));
            let shape = puzzle.givens.shape();
            let tints = tints(shape);
            let are_together = |one: Cell, other: Cell| match variant {
                Variant::Killer => shape.cage_of(one) == shape.cage_of(other),
                _ => shape.region(one) == shape.region(other),
            };
            for (cell, step) in iproduct!(shape.cells(), [(0, 1), (1, 0)]) {
                assert!(tints[cell].is_some_and(|tint| usize::from(tint) < TINTS));
                let Some(next) = cell.shifted(step, side) else { continue };
                assert_eq!(tints[cell] == tints[next], are_together(cell, next), "{kind:?}, seed {seed}");
            }
        }
    }

    #[test]
    fn boxes_have_no_tint() {
        let tints = tints(Shape::classic());
        assert!(Shape::classic().cells().into_iter().all(|cell| tints[cell].is_none()));
    }
}
