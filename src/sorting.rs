//! A sort that is compiled once. The standard one is compiled again, at some two thousand lines of LLVM, for each
//! place that calls it. This one is slower to run, so a hot loop should use the standard one.

use std::cmp::Ordering;

/// Equal items keep their order.
pub fn sorted_by<T>(mut items: Vec<T>, compare: &dyn Fn(&T, &T) -> Ordering) -> Vec<T> {
    let swaps = swaps(items.len(), &|a, b| compare(&items[a], &items[b]));
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
    items
}

pub fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    sorted_by(items, &T::cmp)
}

/// In order, and with each item once.
pub fn sorted_set<T: Ord>(items: Vec<T>) -> Vec<T> {
    let mut items = sorted(items);
    items.dedup();
    items
}

/// For each place in turn, the place to swap it with.
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..len {
        // An item that began in an earlier place has been swapped away from it since.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn it_agrees_with_the_standard_sort(mut items: Vec<u8>) {
        let ours = sorted_by(items.clone(), &|a, b| (a % 8).cmp(&(b % 8)));
        items.sort_by_key(|item| item % 8);
        assert_eq!(ours, items);
    }
}
