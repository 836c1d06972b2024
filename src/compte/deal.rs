//! Deals rounds from the bag.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Draw, USUAL_TILES, Value};
use crate::Dice;

/// 1 to 10 twice, and the large tiles once or twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag {
    pub large: [Value; 4],
    pub doubled: bool,
}

impl Bag {
    pub const USUAL: Self = Self { large: [25, 50, 75, 100], doubled: false };

    /// In rising order.
    pub fn tiles(&self) -> Vec<Value> {
        let mut tiles: Vec<Value> = (1..=10).chain(1..=10).collect();
        tiles.extend(self.large.repeat(if self.doubled { 2 } else { 1 }));
        tiles.sort_unstable();
        tiles
    }

    /// Six tiles, each as likely as any other unless the number of large ones is chosen.
    fn draw(&self, large: Option<usize>, dice: &mut Dice) -> Vec<Value> {
        let mut tiles = self.tiles();
        tiles.shuffle(dice);
        if let Some(large) = large {
            let (big, small): (Vec<Value>, Vec<Value>) = tiles.iter().partition(|&&tile| tile > 10);
            tiles = big.into_iter().take(large).chain(small).collect();
        }
        tiles.truncate(USUAL_TILES);
        tiles
    }
}

/// What kind of round to deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub bag: Bag,
    pub targets: RangeInclusive<Value>,
    /// How many tiles are large, from 0 to 4.
    pub large: Option<usize>,
    pub only_reachable: bool,
}

impl Order {
    pub fn new(bag: Bag, targets: RangeInclusive<Value>) -> Self {
        Self { bag, targets, large: None, only_reachable: false }
    }

    pub fn draw(&self, dice: &mut Dice) -> Draw {
        let tiles = self.bag.draw(self.large, dice);
        Draw::new(dice.random_range(self.targets.clone()), tiles).expect("settings within the limits")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_of_the_bag_is_equally_likely() {
        let (order, dice) = (Order::new(Bag::USUAL, 101..=999), &mut crate::seeded(3));
        let dealt: Vec<Value> = (0..8000).flat_map(|_| order.draw(dice).tiles().to_vec()).collect();
        for tile in Bag::USUAL.tiles() {
            let expected = if tile > 10 { 2000 } else { 4000 };
            let seen = dealt.iter().filter(|&&other| other == tile).count();
            assert!(seen.abs_diff(expected) < 200, "{tile} came {seen} times");
        }
    }

    #[test]
    fn the_number_of_large_tiles_can_be_chosen() {
        for large in 0..=4 {
            let order = Order { large: Some(large), ..Order::new(Bag::USUAL, 101..=999) };
            assert_eq!(order.draw(&mut crate::seeded(1)).large_tiles(), large);
        }
    }
}
