//! Deals rounds from the bag.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::easiest::Easiest;
use super::rules::is_large;
use super::subsets::Subsets;
use super::{Draw, Level, Method, Rules, USUAL_TARGETS, USUAL_TILES, Value};
use crate::Dice;
use crate::job::Progress;

/// The most large tiles that a player can ask for.
pub const MOST_LARGE: usize = 4;
/// An order that this many deals do not meet is taken to be impossible.
const ATTEMPTS: usize = 5000;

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
}

/// What the player wants to practise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DealFilter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Of the easiest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<Method>,
    /// How many tiles are large.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "large_count")]
    pub large: Option<usize>,
}

fn large_count<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<usize>, D::Error> {
    match Option::deserialize(deserializer)? {
        Some(count) if count > MOST_LARGE => Err(serde::de::Error::custom("more than four large tiles")),
        count => Ok(count),
    }
}

/// What kind of round to deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealRequest {
    pub rules: Rules,
    pub bag: Bag,
    pub targets: RangeInclusive<Value>,
    /// A level or a method implies it.
    pub only_reachable: bool,
    pub wish: DealFilter,
}

/// A reachable round of this level from the usual bag. It depends on the dice alone.
pub fn deal_at_level(level: Level, dice: &mut Dice) -> Draw {
    DealRequest {
        wish: DealFilter { level: Some(level), ..DealFilter::default() },
        ..DealRequest::standard()
    }
    .draw(dice)
}

impl DealRequest {
    /// As on French television.
    pub fn standard() -> Self {
        let (rules, bag, targets) = (Rules::Fr, Bag::USUAL, USUAL_TARGETS);
        Self { rules, bag, targets, only_reachable: false, wish: DealFilter::default() }
    }

    /// Deals fairly until a round meets the order. `None` if there seems to be no such round.
    pub fn try_draw(&self, dice: &mut Dice) -> Option<Draw> {
        std::iter::repeat_with(|| self.any_draw(dice)).take(ATTEMPTS).find(|draw| self.admits(draw))
    }

    /// A round that meets the order or, failing that, any round.
    pub fn draw(&self, dice: &mut Dice) -> Draw {
        self.try_draw(dice).unwrap_or_else(|| self.any_draw(dice))
    }

    /// Each tile is as likely as any other, unless the number of large ones is chosen.
    fn any_draw(&self, dice: &mut Dice) -> Draw {
        let mut tiles = self.bag.tiles();
        tiles.shuffle(dice);
        let fallen = tiles[..USUAL_TILES].iter().filter(|&&tile| is_large(tile)).count();
        let limit = (self.rules == Rules::Uk && fallen > MOST_LARGE).then_some(MOST_LARGE);
        if let Some(count) = self.wish.large.or(limit) {
            let (large, small): (Vec<Value>, Vec<Value>) = tiles.iter().partition(|&&tile| is_large(tile));
            tiles = large.into_iter().take(count).chain(small).collect();
        }
        tiles.truncate(USUAL_TILES);
        Draw::new(dice.random_range(self.targets.clone()), tiles).expect("settings within the limits")
    }

    fn admits(&self, draw: &Draw) -> bool {
        let DealFilter { level, method, .. } = self.wish;
        if !self.only_reachable && level.is_none() && method.is_none() {
            return true;
        }
        let way = Easiest::new(&Subsets::new(draw.tiles()), &Progress::default()).to(draw.target() as u64);
        // A target that lies on the table is no exercise.
        way.filter(|way| way.effort() > 0).is_some_and(|way| {
            level.is_none_or(|level| way.level() == level) && (method.is_none() || way.method() == method)
        })
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::compte::{Expr, easiest};
    use crate::job::to_the_end;

    fn wishing(wish: DealFilter) -> DealRequest {
        DealRequest { wish, ..DealRequest::standard() }
    }

    fn exact_way(draw: &Draw) -> Expr {
        let way = to_the_end(|progress| easiest(draw.target(), draw.tiles(), progress));
        assert_eq!(way.value(), draw.target());
        way
    }

    #[test]
    fn every_tile_of_the_bag_is_equally_likely() {
        let dice = &mut crate::seeded(3);
        for bag in [Bag::USUAL, Bag { large: [12, 37, 62, 87], doubled: true }] {
            let (order, tiles) = (DealRequest { bag, ..DealRequest::standard() }, bag.tiles());
            let dealt: Vec<Value> = (0..8000).flat_map(|_| order.draw(dice).tiles().to_vec()).collect();
            let count = |among: &[Value], tile| among.iter().filter(|&other| other == tile).count();
            for tile in &tiles {
                let (seen, expected) = (count(&dealt, tile), dealt.len() * count(&tiles, tile) / tiles.len());
                assert!(seen.abs_diff(expected) < 200, "{tile} came {seen} times");
            }
        }
    }

    #[test]
    fn the_number_of_large_tiles_can_be_chosen() {
        for large in 0..=MOST_LARGE {
            let order = wishing(DealFilter { large: Some(large), ..DealFilter::default() });
            assert_eq!(order.draw(&mut crate::seeded(1)).large_tiles(), large);
        }
    }

    #[test]
    fn british_rules_never_deal_five_large_tiles() {
        let order = DealRequest {
            rules: Rules::Uk,
            bag: Bag { doubled: true, ..Bag::USUAL },
            ..DealRequest::standard()
        };
        let dice = &mut crate::seeded(1);
        assert_eq!((0..3000).map(|_| order.draw(dice).large_tiles()).max(), Some(MOST_LARGE));
    }

    #[test]
    fn every_level_and_method_can_be_dealt() {
        let dice = &mut crate::seeded(2);
        for (level, method) in itertools::iproduct!(Level::iter(), Method::iter()) {
            let order = wishing(DealFilter { level: Some(level), method: Some(method), large: None });
            let way = exact_way(&order.try_draw(dice).unwrap());
            assert_eq!((way.level(), way.method()), (level, Some(method)));
        }
    }

    #[test]
    fn only_reachable_targets_are_dealt_if_there_are_any() {
        let dice = &mut crate::seeded(4);
        let order = DealRequest { only_reachable: true, targets: 2000..=9000, ..DealRequest::standard() };
        (0..30).for_each(|_| assert!(order.targets.contains(&exact_way(&order.draw(dice)).value())));
        let wish = DealFilter { level: Some(Level::Easy), large: Some(0), method: None };
        assert_eq!(DealRequest { targets: 99_991..=99_991, wish, ..order }.try_draw(dice), None);
    }

    #[test]
    fn a_seed_always_deals_the_same_round() {
        assert_eq!(Ok(deal_at_level(Level::Hard, &mut crate::seeded(7))), Draw::parse("589 5 5 50 2 6 1"));
    }
}
