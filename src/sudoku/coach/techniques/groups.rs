//! Finds `count` items whose sets, taken together, have `span` members.
//!
//! Three cells that hold {1,2}, {2,3} and {1,3} span three digits: a naked triple. Several techniques are
//! this one search:
//!
//! | technique     | an item | its set                           | `span`                     |
//! |---------------|---------|-----------------------------------|----------------------------|
//! | naked subset  | a cell  | its candidates                    | `count`                    |
//! | hidden subset | a digit | its places in a unit              | `count`                    |
//! | fish          | a row   | the columns where it has a digit  | the cells of `count` lines |
//! | wing          | a cell  | its candidates                    | `count + 1`                |

use std::ops::BitOr;
use std::ops::ControlFlow::Continue;

use crate::sudoku::coach::{Flow, Position};
use crate::sudoku::{Cells, Digits, MAX_SIDE};

/// Cells or digits.
pub trait Set: Copy + Default + BitOr<Output = Self> {
    fn size(self) -> usize;
}

impl Set for Cells {
    fn size(self) -> usize {
        self.len()
    }
}

impl Set for Digits {
    fn size(self) -> usize {
        self.len()
    }
}

/// Each blank among these cells as an item, with its candidates as its set.
pub fn by_cell(position: &Position, cells: Cells) -> impl Iterator<Item = (Cells, Digits)> {
    (position.blanks() & cells).into_iter().map(|cell| (cell.into(), position.digits(cell)))
}

/// Visits each group of `count` items whose sets have `span` members in all.
///
/// An item is a key and a set. The key is a set too, so that `visit` can be given a group as the union of
/// its keys and the union of its sets. There are no more items than a unit has cells.
pub fn each_group<K: Set, V: Set>(
    items: impl Iterator<Item = (K, V)>,
    count: usize,
    span: usize,
    mut visit: impl FnMut(K, V) -> Flow,
) -> Flow {
    let (mut fitting, mut len) = ([<(K, V)>::default(); MAX_SIDE], 0);
    for item in items.filter(|(_, set)| (1..=span).contains(&set.size())) {
        fitting[len] = item;
        len += 1;
    }
    grow(&fitting[..len], Default::default(), count, span, &mut visit)
}

/// Adds `missing` more of the items to a group, and gives up on it as soon as it spans too much.
fn grow<K: Set, V: Set>(
    items: &[(K, V)],
    (keys, members): (K, V),
    missing: usize,
    span: usize,
    visit: &mut impl FnMut(K, V) -> Flow,
) -> Flow {
    for index in 0..(items.len() + 1).saturating_sub(missing) {
        let (key, set) = items[index];
        let (keys, members) = (keys | key, members | set);
        let size = members.size();
        if missing == 1 && size == span {
            visit(keys, members)?;
        } else if missing > 1 && size <= span {
            grow(&items[index + 1..], (keys, members), missing - 1, span, visit)?;
        }
    }
    Continue(())
}
