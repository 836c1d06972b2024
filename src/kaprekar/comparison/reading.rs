//! What the numbers that have no name may stand for.
//!
//! `100 6` is a wrong K(D), or a right number of steps. One line cannot say which, but a whole table can: the
//! reading under which it is right is the one that its author meant. A number that has a name keeps it in all.

use itertools::Itertools;

use super::column::Column;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The order that the manual asks for.
    Usual,
    /// After the start, these columns in this order.
    Columns([Column; 3]),
    /// A sequence, and its number of steps.
    Counted(CountPlace),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CountPlace {
    First,
    AfterStart,
    Last,
}

impl Reading {
    /// All but the usual one.
    pub fn others() -> impl Iterator<Item = Self> {
        let orders = [Column::Next, Column::Steps, Column::End].into_iter().permutations(3);
        let places = [CountPlace::Last, CountPlace::AfterStart, CountPlace::First];
        orders.map(|order| Self::Columns([order[0], order[1], order[2]])).chain(places.map(Self::Counted))
    }
}
