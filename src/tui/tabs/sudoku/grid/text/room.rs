//! Which characters of the grid are taken, so that what is drawn last can keep clear of them.

use ratatui::layout::{Position, Rect};

/// What a character of the grid holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holding {
    /// One of the grid's own lines.
    Line,
    /// Nothing, inside a cell.
    Space,
    /// The line of a link.
    Link,
    /// A character of a clue, behind which a link can pass.
    Clue,
    /// A digit, a mark, a number or a sign.
    Writing,
}

pub struct Room {
    frame: Rect,
    holdings: Vec<Holding>,
}

impl Room {
    pub fn new(frame: Rect) -> Self {
        Self { frame, holdings: vec![Holding::Line; frame.area() as usize] }
    }

    /// The place's rank in reading order, if it is on the grid.
    pub fn index(&self, place: Position) -> Option<usize> {
        let Rect { x, y, width, .. } = self.frame;
        self.frame
            .contains(place)
            .then(|| usize::from(place.y - y) * usize::from(width) + usize::from(place.x - x))
    }

    pub fn size(&self) -> usize {
        self.holdings.len()
    }

    pub fn at(&self, place: Position) -> Option<Holding> {
        Some(self.holdings[self.index(place)?])
    }

    pub fn is_free(&self, area: Rect) -> bool {
        area.positions()
            .all(|place| matches!(self.at(place), Some(Holding::Line | Holding::Space | Holding::Link)))
    }

    pub fn fill(&mut self, places: impl IntoIterator<Item = Position>, holding: Holding) {
        for place in places {
            if let Some(index) = self.index(place) {
                self.holdings[index] = holding;
            }
        }
    }
}
