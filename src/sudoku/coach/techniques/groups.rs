//! The search under subsets, fish and wings: so many items that together span only so much.

use std::ops::BitOr;
use std::ops::ControlFlow::Continue;

use crate::sudoku::coach::table::Flow;
use crate::sudoku::{Cells, Digits};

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

/// Visits each choice of `count` items whose values together number `span`, with the unions of its keys and
/// of its values. There are nine items at most.
pub fn each_group<K: Set, V: Set>(
    items: impl Iterator<Item = (K, V)>,
    count: usize,
    span: usize,
    mut visit: impl FnMut(K, V) -> Flow,
) -> Flow {
    let (mut fitting, mut len) = ([<(K, V)>::default(); 9], 0);
    for item in items.filter(|(_, value)| (1..=span).contains(&value.size())) {
        fitting[len] = item;
        len += 1;
    }
    grow(&fitting[..len], Default::default(), count, span, &mut visit)
}

fn grow<K: Set, V: Set>(
    items: &[(K, V)],
    (keys, values): (K, V),
    missing: usize,
    span: usize,
    visit: &mut impl FnMut(K, V) -> Flow,
) -> Flow {
    for index in 0..(items.len() + 1).saturating_sub(missing) {
        let grown = (keys | items[index].0, values | items[index].1);
        match grown.1.size() {
            size if missing == 1 && size == span => visit(grown.0, grown.1)?,
            size if missing > 1 && size <= span => {
                grow(&items[index + 1..], grown, missing - 1, span, visit)?
            }
            _ => {}
        }
    }
    Continue(())
}
