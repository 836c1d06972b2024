//! The parts of the state that a save slot holds.
//!
//! Each part is one line of the file, such as `{"tab":"compte"}`, so damage to one spares the others. A part that
//! is missing from a file keeps the value that a new player has.

use serde::{Deserialize, Serialize};

use crate::state::{Change, CompteState, Course, Extras, GameState, KaprekarState, SudokuState, Tab};

/// Takes `Name(Type) = field` for each saved field of [`GameState`]. The name, in snake case, is the line's key.
macro_rules! saved_parts {
    ($($(#[$attribute:meta])* $name:ident($type:ty) = $field:ident,)*) => {
        /// A line of a save slot.
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum SlotLine {
            $($(#[$attribute])* $name(Box<$type>),)*
            /// A change that has yet to be made to the shelf or the history.
            Pending(Change),
        }

        impl SlotLine {
            /// Copies every saved part, so that another thread can write them.
            pub fn parts_of(state: &GameState) -> Vec<Self> {
                // With no `..`, a field of the state that is not listed below does not compile.
                let GameState { $($field,)* shelf: _, history: _ } = state;
                vec![$(Self::$name(Box::new($field.clone())),)*]
            }

            /// Puts a part back in the state, or adds a change to `pending`.
            pub fn restore(self, state: &mut GameState, pending: &mut Vec<Change>) {
                match self {
                    $(Self::$name(part) => state.$field = *part,)*
                    Self::Pending(change) => pending.push(change),
                }
            }
        }
    };
}

// Each of these also has a `Merge`, which says what becomes of the copies of two windows.
saved_parts! {
    Tab(Tab) = tab,
    Sudoku(SudokuState) = sudoku,
    Compte(CompteState) = compte,
    Kaprekar(KaprekarState) = kaprekar,
    #[serde(rename = "desk")]
    Extras(Extras) = extras,
    Course(Course) = course,
}
