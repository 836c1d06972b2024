//! One sort for the whole engine.
//!
//! The standard sort is compiled anew for each type and each closure, and it is large. This one sorts plain numbers,
//! whatever the items are, so it is compiled once.

const MOST_NUMBERS: usize = 4;

/// An item's numbers, and then its index.
type SortKey = [usize; MOST_NUMBERS + 1];

/// Sorts by the first number that `key` gives, then by the second, and so on. Equal items keep their order.
pub fn sorted_by<T, const NUMBERS: usize>(items: Vec<T>, key: impl Fn(&T) -> [usize; NUMBERS]) -> Vec<T> {
    const { assert!(NUMBERS <= MOST_NUMBERS) };
    let (mut keys, mut unsorted) = (Vec::with_capacity(items.len()), Vec::with_capacity(items.len()));
    for item in items {
        let mut numbers: SortKey = [keys.len(); _];
        numbers[..NUMBERS].copy_from_slice(&key(&item));
        keys.push(numbers);
        unsorted.push(Some(item));
    }
    keys.sort_unstable();
    keys.into_iter().filter_map(|numbers| unsorted[numbers[MOST_NUMBERS]].take()).collect()
}

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    let mut numbers: Vec<usize> = (0..200).map(|index| index * 37 % 101).collect();
    let sorted = sorted_by(numbers.clone(), |number| [number % 3, number % 5]);
    numbers.sort_by_key(|number| (number % 3, number % 5));
    assert_eq!(sorted, numbers);
}
