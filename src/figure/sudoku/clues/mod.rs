//! The clues, as solvers know them.
//!
//! Wide things are pale and lie beneath the grid, so that digits and marks can be read over them. Small things
//! stand on the walls and the corners, which the marks leave free.

mod areas;
mod badges;
mod bands;
mod outside;
mod rings;
mod signs;
#[cfg(test)]
mod tests;

pub use self::areas::add_outlines;
pub use self::bands::{add_diagonals, sample};
pub use self::outside::room_with_numbers;
use crate::figure::{Figure, Ink};
use crate::sudoku::display::Showing;
use crate::sudoku::{Alphabet, ClueDrawing};

/// What lies beneath the cursor's shading and the grid's lines.
pub fn add_beneath(figure: &mut Figure, showing: &Showing) {
    areas::add_shading(figure, showing.board.shape());
    areas::add_borders(figure, showing);
    badges::add_shapes(figure, showing.board.shape());
    bands::add(figure, showing);
}

/// What lies over the grid's lines, and over the cursor's frame.
pub fn add_above(figure: &mut Figure, showing: &Showing, alphabet: Alphabet) {
    badges::add_lists(figure, showing, alphabet);
    areas::add_letters(figure, showing.board.shape());
    signs::add(figure, showing, alphabet);
    outside::add(figure, showing);
}

/// The ink in which a drawn thing stands out, if its clue is broken or is the cursor's. `among` gives the things of
/// its kind in a drawing.
fn emphasis<T: PartialEq>(showing: &Showing, thing: &T, among: fn(&ClueDrawing) -> &[T]) -> Option<Ink> {
    if among(&showing.broken_clues).contains(thing) {
        return Some(Ink::Bad);
    }
    among(&showing.lit_clues).contains(thing).then_some(Ink::Accent)
}
