//! Groups of cells whose digits all differ.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::fault::check_cells;
use super::{ClueDrawing, ClueFault, Diagonal, LineStyle, Outline, Rule};
use crate::sudoku::shape::{Cell, Cells, Shape};

/// A cage with no sum, an extra region or a single diagonal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Different {
    pub cells: Vec<Cell>,
}

/// How a group of different digits is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum GroupLook {
    Area,
    Cage,
    Diagonal,
}

impl Different {
    pub fn look(&self, side: usize) -> GroupLook {
        let cells = self.cells(side);
        match Diagonal::of(cells, side) {
            Some(_) => GroupLook::Diagonal,
            None if cells.len() == side || !cells.is_connected() => GroupLook::Area,
            None => GroupLook::Cage,
        }
    }
}

impl Rule for Different {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 1..=side)
    }

    fn peers(&self, cell: Cell, shape: &Shape) -> Cells {
        self.cells(shape.side()) - cell
    }

    fn units(&self, shape: &Shape) -> Vec<Cells> {
        if self.cells.len() == shape.side() { vec![self.cells(shape.side())] } else { Vec::new() }
    }

    fn draw(&self, side: usize, drawing: &mut ClueDrawing) {
        let cells = self.cells(side);
        match self.look(side) {
            GroupLook::Area => drawing.areas.push(cells),
            GroupLook::Cage => drawing.outlines.push(Outline { cells, number: None }),
            GroupLook::Diagonal => drawing.add_line(LineStyle::Diagonal, &Vec::from(cells)),
        }
    }
}

/// The cells at the same place in their boxes differ. In a jigsaw, places count in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DisjointGroups;

impl Rule for DisjointGroups {
    fn is_general(&self) -> bool {
        true
    }

    fn peers(&self, cell: Cell, shape: &Shape) -> Cells {
        self.units(shape).into_iter().filter(|group| group.contains(cell)).collect::<Cells>() - cell
    }

    fn units(&self, shape: &Shape) -> Vec<Cells> {
        let at = |place| shape.boxes().filter_map(move |unit| shape.cells_of(unit).into_iter().nth(place));
        (0..shape.side()).map(|place| at(place).collect()).collect()
    }
}
