//! Makes the regions of a jigsaw.

use rand::RngExt;

use crate::Dice;
use crate::sudoku::shape::numbered_in_reading_order;
use crate::sudoku::{Cell, Cells, Shape};

/// The exchanges made for each region before the regions are looked at. Fewer leave boxes with a dent, and
/// more give the same mix of shapes.
const EXCHANGES_PER_REGION: usize = 3;

/// Starts from the regions of a plain shape, and has neighbours exchange cells until none is a rectangle. Each
/// stays in one piece. Gives the region of each cell in reading order, from 1.
pub fn random_regions(plain: &Shape, dice: &mut Dice) -> Vec<u8> {
    let mut regions: Vec<Cells> = plain.boxes().map(|region| plain.cells_of(region)).collect();
    let mut exchanges = 0;
    while exchanges < EXCHANGES_PER_REGION * regions.len() || regions.iter().copied().any(is_rectangle) {
        exchanges += usize::from(exchange(&mut regions, dice).is_some());
    }
    let label = |cell| regions.iter().position(|region| region.contains(cell));
    let labels: Vec<usize> = plain.cells().into_iter().filter_map(label).collect();
    numbered_in_reading_order(&labels)
}

/// One try at moving a cell from one region to another, and a different one back.
fn exchange(regions: &mut [Cells], dice: &mut Dice) -> Option<()> {
    let indices = [(); 2].map(|()| dice.random_range(0..regions.len()));
    let [one, other] = regions.get_disjoint_mut(indices).ok()?;
    let given = any_of(*one & other.neighbours(), dice)?;
    let taken = any_of(*other & (*one - given).neighbours(), dice)?;
    let (new_one, new_other) = ((*one - given) | taken, (*other - taken) | given);
    if !new_one.is_connected() || !new_other.is_connected() {
        return None;
    }
    (*one, *other) = (new_one, new_other);
    Some(())
}

pub(super) fn any_of(cells: Cells, dice: &mut Dice) -> Option<Cell> {
    if cells.is_empty() { None } else { cells.into_iter().nth(dice.random_range(0..cells.len())) }
}

/// For cells in one piece.
pub(super) fn is_rectangle(cells: Cells) -> bool {
    let count = |line: fn(Cell) -> usize| {
        cells.into_iter().fold(0u32, |lines, cell| lines | 1 << line(cell)).count_ones()
    };
    (count(Cell::row) * count(Cell::column)) as usize == cells.len()
}
