//! The studies against brute force, and against published counts.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};

use super::*;
use crate::job::{Progress, to_the_end};

fn size(base: u8, digits: usize, zeros: Zeros) -> Size {
    Size { base: base.try_into().unwrap(), digits, zeros }
}

fn census(size: Size) -> Census {
    to_the_end(|progress| Census::new(size, progress))
}

fn cycles_of(size: Size) -> Vec<Vec<Number>> {
    to_the_end(|progress| cycles(size.base, size.digits, progress)).iter().map(|c| c.members()).collect()
}

fn small_sizes() -> impl Iterator<Item = Size> {
    iproduct!([2u8, 3, 4, 5, 6, 7, 10, 16, 36], 1..=11, [Zeros::Kept, Zeros::Dropped])
        .filter(|&(base, digits, _)| u64::from(base).pow(digits) <= 10_000)
        .map(|(base, digits, zeros)| size(base, digits as usize, zeros))
}

/// Each start, followed by written subtractions.
fn every_orbit(Size { base, digits, zeros }: Size) -> Vec<Orbit> {
    let starts = std::iter::repeat_n(0..base.get(), digits).multi_cartesian_product();
    let starts = starts.filter(|digits| zeros == Zeros::Kept || digits[0] > 0);
    starts.map(|digits| Orbit::new(&Number::from_digits(digits, base), zeros)).collect()
}

fn from_least(cycle: &[Number]) -> Vec<Number> {
    let mut members = cycle.to_vec();
    members.rotate_left(cycle.iter().position_min().unwrap());
    members
}

#[test]
fn every_study_agrees_with_brute_force() {
    for size in small_sizes() {
        let (orbits, census) = (every_orbit(size), census(size));
        check_census(&census, &orbits);
        check_map(size, &orbits);
        check_flow(size, &orbits);
    }
}

fn check_census(census: &Census, orbits: &[Orbit]) {
    let mut expected = BTreeMap::<_, Vec<u128>>::new();
    for orbit in orbits {
        let steps = expected.entry(from_least(orbit.cycle())).or_default();
        steps.resize(steps.len().max(orbit.tail().len() + 1), 0);
        steps[orbit.tail().len()] += 1;
    }
    let found = census.basins.iter().map(|basin| (basin.members.clone(), basin.steps.clone()));
    assert_eq!(found.collect_vec(), expected.into_iter().collect_vec(), "{:?}", census.size);
    let slowest = orbits.iter().max_set_by_key(|orbit| orbit.tail().len());
    let is_slowest = |start: &Number| slowest.iter().any(|orbit| orbit.numbers()[0] == *start);
    assert!(!census.slowest.is_empty() && census.slowest.iter().all(is_slowest), "{census:?}");
}

fn check_map(size: Size, orbits: &[Orbit]) {
    let map = to_the_end(|progress| Map::new(size, progress));
    for (start, orbit) in map.starts.clone().zip_eq(orbits) {
        let ending = map.ending(start);
        assert_eq!(
            (&map.number(start), ending.steps, &map.census.basins[ending.basin].members),
            (&orbit.numbers()[0], orbit.tail().len(), &from_least(orbit.cycle()))
        );
    }
}

fn check_flow(size: Size, orbits: &[Orbit]) {
    let flow = to_the_end(|progress| Flow::new(size, progress));
    let expected = orbits.iter().counts_by(|orbit| orbit.after(0).clone());
    assert_eq!(flow.nodes.len(), expected.len(), "{size:?}");
    for (at, node) in flow.nodes.iter().enumerate() {
        let orbit = Orbit::new(&flow.number(at), size.zeros);
        assert_eq!(flow.starts(at), expected[&flow.number(at)] as u128);
        assert_eq!(node.steps, orbit.tail().len());
        assert_eq!(flow.path(at).iter().map(|&node| flow.number(node)).collect_vec(), orbit.numbers());
    }
    let places: BTreeSet<_> = flow.nodes.iter().map(|node| (node.steps, node.row)).collect();
    assert!(places.into_iter().eq(flow.nodes.iter().map(|node| (node.steps, node.row))));
}

#[test]
fn the_search_finds_the_cycles_of_the_census() {
    let larger = [(2, 60), (3, 41), (4, 30), (7, 17), (10, 13), (11, 12), (16, 9), (35, 6), (36, 7)];
    let larger = larger.map(|(base, digits)| size(base, digits, Zeros::Kept));
    for size in small_sizes().filter(|size| size.zeros == Zeros::Kept).chain(larger) {
        let expected = census(size).basins.into_iter().skip(1).map(|basin| basin.members).collect_vec();
        assert_eq!(cycles_of(size), expected, "{size:?}");
    }
}

#[test]
fn known_counts() {
    let ten = |digits| size(10, digits, Zeros::Kept);
    assert_eq!(census(ten(4)).basins[1].steps, [1, 383, 576, 2400, 1272, 1518, 1656, 2184]);
    assert_eq!(
        census(ten(5)).basins.iter().map(|basin| basin.starts).collect_vec(),
        [10, 3190, 48_480, 48_320]
    );
    assert_eq!(census(size(10, 4, Zeros::Dropped)).basins[0].starts, 77);
    // OEIS A164731.
    assert_eq!([20, 31, 40].map(|digits| cycles_of(ten(digits)).len()), [110, 132, 1939]);
}

#[test]
fn large_censuses_count_every_start_once() {
    for (base, digits) in [(2, 127), (3, 80), (4, 63), (10, 20)] {
        let all = u128::from(base).pow(digits as u32);
        assert_eq!(census(size(base, digits, Zeros::Kept)).starts, all);
        assert_eq!(census(size(base, digits, Zeros::Dropped)).starts, all - all / u128::from(base));
    }
}

#[test]
fn limits_depend_on_the_base() {
    let limits = |base: u8| {
        [Study::Census, Study::Flow, Study::Map].map(|study| study.most_digits(base.try_into().unwrap()))
    };
    assert_eq!([2, 10, 36].map(limits), [[127, 127, 34], [38, 21, 10], [13, 9, 5]]);
    assert!(!Study::Cycles.allows(size(10, usize::MAX, Zeros::Kept)));
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    progress.cancel();
    assert!(Census::new(size(10, 38, Zeros::Kept), &progress).is_none());
    assert!(cycles(Base::TEN, 100, &progress).is_none());
}
