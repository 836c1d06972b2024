//! Every draw of the bag against every target from 101 to 999.
//!
//! The draws have few sub-draws between them, so the values of each are tabled once. A draw then needs only
//! its last step, which `reach` takes for all the targets at once.

use std::collections::BTreeMap;
use std::ops::Add;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::cuts::{Mask, Twins};
use super::reach::{GREATEST, Reach, Sieve, Table};
use super::rules::is_large;
use super::subsets::results;
use super::{Bag, USUAL_TARGETS, USUAL_TILES};
use crate::job::Progress;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub draws: usize,
    /// The pairs of a draw and a target that it makes.
    pub exact: usize,
    /// The draws that make every target.
    pub perfect_draws: usize,
}

impl Tally {
    pub fn pairs(&self) -> usize {
        self.draws * USUAL_TARGETS.count()
    }
}

impl Add for Tally {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            draws: self.draws + other.draws,
            exact: self.exact + other.exact,
            perfect_draws: self.perfect_draws + other.perfect_draws,
        }
    }
}

/// The tables of the sub-draws, each under its tiles packed into one number.
type Tables = FxHashMap<u64, Table>;

/// By number of large tiles. `None` when cancelled.
pub fn survey(bag: &Bag, progress: &Progress) -> Option<BTreeMap<usize, Tally>> {
    let bag: Vec<u64> = bag.tiles().into_iter().map(|tile| tile as u64).collect();
    let hands: Vec<_> = (1..=USUAL_TILES).map(|size| hands(&bag, size)).collect();
    progress.start(hands.iter().flatten().count() as u64);
    let (draws, sub_draws) = hands.split_last()?;
    let mut tables = Tables::default();
    for (size, hands) in (1..).zip(sub_draws) {
        // A value above this is too large for the other tiles to bring back among the targets.
        let ceiling = u64::from(GREATEST) * bag.last()?.pow(USUAL_TILES as u32 - size);
        let made =
            in_parallel(hands, progress, |hand| (key(hand, Mask::MAX), table(hand, &tables, ceiling)))?;
        tables.extend(made);
    }
    let mut tallies = BTreeMap::<usize, Tally>::new();
    for (draw, exact) in draws.iter().zip(in_parallel(draws, progress, |draw| reached(draw, &tables))?) {
        let tally = tallies.entry(draw.iter().filter(|&&tile| is_large(tile.into())).count()).or_default();
        *tally = *tally + Tally { draws: 1, exact, perfect_draws: (exact == USUAL_TARGETS.count()).into() };
    }
    Some(tallies)
}

fn in_parallel<T: Send>(
    hands: &[Vec<u64>],
    progress: &Progress,
    work: impl Fn(&[u64]) -> T + Sync,
) -> Option<Vec<T>> {
    let work = |hand: &Vec<u64>| {
        progress.advance(1);
        progress.proceed().map(|()| work(hand))
    };
    hands.par_iter().with_max_len(64).map(work).collect()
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

/// Some tiles of a hand, ten bits for each.
fn key(hand: &[u64], mask: Mask) -> u64 {
    (0..).zip(hand).filter(|(at, _)| mask >> at & 1 == 1).fold(0, |key, (_, tile)| key << 10 | tile)
}

/// The tables of both parts, for each way to cut a hand in two.
fn halves<'a>(hand: &'a [u64], tables: &'a Tables) -> impl Iterator<Item = (&'a Table, &'a Table)> {
    let splits = Twins::among(hand).splits((1 << hand.len()) - 1);
    splits.map(|(part, rest)| (&tables[&key(hand, part)], &tables[&key(hand, rest)]))
}

fn table(hand: &[u64], tables: &Tables, ceiling: u64) -> Table {
    let mut sieve = Sieve::new();
    // Three tiles make less than a thousand million, and for more the ceiling is lower than that.
    let mut keep = |value: u64| {
        if value <= ceiling {
            sieve.insert(value as u32);
        }
    };
    if let [tile] = *hand {
        keep(tile);
    }
    for (few, many) in halves(hand, tables) {
        for &a in few.values() {
            many.values().iter().for_each(|&b| results(a.into(), b.into(), |value, _| keep(value)));
        }
    }
    sieve.into_table()
}

fn reached(draw: &[u64], tables: &Tables) -> usize {
    let mut reach = Reach::new();
    halves(draw, tables).for_each(|(few, many)| reach.join(few, many));
    reach.count()
}
