//! Counts how many targets from 101 to 999 each possible draw of the bag can make.
//!
//! Different draws share most of their subsets, so the values of each hand of one to five tiles are listed
//! once. A draw then needs only its last step, which [`TargetSet`] takes for all the targets at once.

use std::collections::BTreeMap;
use std::ops::Add;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::subsets::each_result;
use super::target_set::{LAST_TARGET, TargetSet, ValueCollector, ValueTable};
use super::tile_splits::{EqualTiles, Mask};
use crate::compte::rules::{Bag, USUAL_TARGETS, USUAL_TILES, is_large};
use crate::job::{Progress, in_parallel};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SurveyCounts {
    pub draws: usize,
    /// How many pairs of a draw and a target have an exact solution.
    pub exact: usize,
    /// The draws that make every target.
    pub perfect_draws: usize,
}

impl SurveyCounts {
    pub fn pairs(&self) -> usize {
        self.draws * USUAL_TARGETS.count()
    }
}

impl Add for SurveyCounts {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            draws: self.draws + other.draws,
            exact: self.exact + other.exact,
            perfect_draws: self.perfect_draws + other.perfect_draws,
        }
    }
}

/// Enough bits for any tile, since tiles stop at 999.
const BITS_PER_TILE: u32 = 10;

/// The values of each hand of fewer than six tiles, under the hand's [`key`].
type Tables = FxHashMap<u64, ValueTable>;

/// The counts for each number of large tiles in a draw. `None` when cancelled.
pub fn survey(bag: &Bag, progress: &Progress) -> Option<BTreeMap<usize, SurveyCounts>> {
    let bag: Vec<u64> = bag.tiles().into_iter().map(|tile| tile as u64).collect();
    let hands: Vec<_> = (1..=USUAL_TILES).map(|size| hands(&bag, size)).collect();
    progress.start(hands.iter().flatten().count() as u64);
    let (draws, smaller_hands) = hands.split_last()?;
    let mut tables = Tables::default();
    for (size, hands) in (1..).zip(smaller_hands) {
        // A value above this is too large for the other tiles to bring back among the targets.
        let ceiling = u64::from(LAST_TARGET) * bag.last()?.pow(USUAL_TILES as u32 - size);
        let made =
            for_each_hand(hands, progress, |hand| (key(hand, Mask::MAX), table(hand, &tables, ceiling)))?;
        tables.extend(made);
    }
    let exact_counts = for_each_hand(draws, progress, |draw| count_targets(draw, &tables))?;
    let mut by_large_tiles = BTreeMap::<usize, SurveyCounts>::new();
    for (draw, exact) in draws.iter().zip(exact_counts) {
        let large_tiles = draw.iter().filter(|&&tile| is_large(tile.into())).count();
        let counts = by_large_tiles.entry(large_tiles).or_default();
        counts.draws += 1;
        counts.exact += exact;
        counts.perfect_draws += usize::from(exact == USUAL_TARGETS.count());
    }
    Some(by_large_tiles)
}

fn for_each_hand<T: Send + Sync>(
    hands: &[Vec<u64>],
    progress: &Progress,
    work: impl Fn(&[u64]) -> T + Sync,
) -> Option<Vec<T>> {
    let work = |index: usize| {
        progress.advance(1);
        progress.proceed().map(|()| work(&hands[index]))
    };
    in_parallel(hands.len(), work).into_iter().collect()
}

/// The different hands of a size that a sorted bag holds, each sorted.
fn hands(bag: &[u64], size: usize) -> Vec<Vec<u64>> {
    fn extend(hand: &mut Vec<u64>, bag: &[u64], size: usize, hands: &mut Vec<Vec<u64>>) {
        if hand.len() == size {
            return hands.push(hand.clone());
        }
        for at in (0..bag.len()).filter(|&at| at == 0 || bag[at] != bag[at - 1]) {
            hand.push(bag[at]);
            extend(hand, &bag[at + 1..], size, hands);
            hand.pop();
        }
    }
    let mut hands = Vec::new();
    extend(&mut Vec::new(), bag, size, &mut hands);
    hands
}

/// Packs the tiles that `mask` selects from a hand into one number.
fn key(hand: &[u64], mask: Mask) -> u64 {
    (0..)
        .zip(hand)
        .filter(|(at, _)| mask >> at & 1 == 1)
        .fold(0, |key, (_, tile)| key << BITS_PER_TILE | tile)
}

/// The tables of both parts, for each way to split a hand in two.
fn split_tables<'a>(
    hand: &'a [u64],
    tables: &'a Tables,
) -> impl Iterator<Item = (&'a ValueTable, &'a ValueTable)> {
    let splits = EqualTiles::among(hand).splits((1 << hand.len()) - 1);
    splits.map(|(part, rest)| (&tables[&key(hand, part)], &tables[&key(hand, rest)]))
}

fn table(hand: &[u64], tables: &Tables, ceiling: u64) -> ValueTable {
    let mut collector = ValueCollector::new();
    // A kept value fits in 32 bits: three tiles make less than 10⁹, and with more the ceiling is below that.
    let mut keep = |value: u64| {
        if value <= ceiling {
            collector.insert(value as u32);
        }
    };
    if let [tile] = *hand {
        keep(tile);
    }
    for (few, many) in split_tables(hand, tables) {
        for &a in few.values() {
            many.values().iter().for_each(|&b| each_result(a.into(), b.into(), |value, _| keep(value)));
        }
    }
    collector.into_table()
}

fn count_targets(draw: &[u64], tables: &Tables) -> usize {
    let mut targets = TargetSet::new();
    split_tables(draw, tables).for_each(|(few, many)| targets.join(few, many));
    targets.count()
}
