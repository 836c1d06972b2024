//! Deals rounds from the bag.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::compte::difficulty::{EasiestSearch, Level, Method};
use crate::compte::rules::{Bag, Draw, Rules, USUAL_TARGETS, USUAL_TILES, Value, is_large};
use crate::compte::search::Subsets;
use crate::job::Progress;

/// The most large tiles that a player can ask for.
pub const MOST_LARGE: usize = 4;
/// A request is taken to be impossible after this many deals fail to meet it, so that dealing always ends.
const MOST_ATTEMPTS: usize = 5000;

/// What the player wants to practise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DealFilter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The method of the round's easiest solution.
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
    /// Whether the target must have an exact solution. A filter on the level or the method requires one anyway.
    pub only_reachable: bool,
    pub filter: DealFilter,
}

/// A reachable round of this level from the usual bag. No setting affects it, so a seed gives everyone the
/// same round.
pub fn deal_at_level(level: Level, dice: &mut Dice) -> Draw {
    DealRequest {
        filter: DealFilter { level: Some(level), ..DealFilter::default() },
        ..DealRequest::standard()
    }
    .draw(dice)
}

impl DealRequest {
    /// As on French television.
    pub fn standard() -> Self {
        let (rules, bag, targets) = (Rules::Fr, Bag::USUAL, USUAL_TARGETS);
        Self { rules, bag, targets, only_reachable: false, filter: DealFilter::default() }
    }

    /// Deals fairly until a round meets the request. `None` if there seems to be no such round.
    pub fn try_draw(&self, dice: &mut Dice) -> Option<Draw> {
        std::iter::repeat_with(|| self.any_draw(dice)).take(MOST_ATTEMPTS).find(|draw| self.accepts(draw))
    }

    /// A round that meets the request or, failing that, any round.
    pub fn draw(&self, dice: &mut Dice) -> Draw {
        self.try_draw(dice).unwrap_or_else(|| self.any_draw(dice))
    }

    /// Each tile is as likely as any other, unless the number of large ones is chosen.
    fn any_draw(&self, dice: &mut Dice) -> Draw {
        let mut tiles = self.bag.tiles();
        tiles.shuffle(dice);
        let large_dealt = tiles[..USUAL_TILES].iter().filter(|&&tile| is_large(tile)).count();
        let limit = (self.rules == Rules::Uk && large_dealt > MOST_LARGE).then_some(MOST_LARGE);
        if let Some(count) = self.filter.large.or(limit) {
            let (large, small): (Vec<Value>, Vec<Value>) = tiles.iter().partition(|&&tile| is_large(tile));
            tiles = large.into_iter().take(count).chain(small).collect();
        }
        tiles.truncate(USUAL_TILES);
        Draw::new(dice.random_range(self.targets.clone()), tiles).expect("settings within the limits")
    }

    fn accepts(&self, draw: &Draw) -> bool {
        let DealFilter { level, method, .. } = self.filter;
        if !self.only_reachable && level.is_none() && method.is_none() {
            return true;
        }
        let way = EasiestSearch::new(&Subsets::new(draw.tiles(), draw.operations()), &Progress::default())
            .way_to(draw.target() as u64);
        // An effort of 0 means that a tile equals the target, which leaves nothing to practise.
        way.filter(|way| way.effort() > 0).is_some_and(|way| {
            level.is_none_or(|level| way.level() == level) && (method.is_none() || way.method() == method)
        })
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::compte::difficulty::easiest;
    use crate::compte::rules::Expr;
    use crate::job::to_the_end;

    fn request_for(filter: DealFilter) -> DealRequest {
        DealRequest { filter, ..DealRequest::standard() }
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
            let (request, tiles) = (DealRequest { bag, ..DealRequest::standard() }, bag.tiles());
            let dealt: Vec<Value> = (0..8000).flat_map(|_| request.draw(dice).tiles().to_vec()).collect();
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
            let request = request_for(DealFilter { large: Some(large), ..DealFilter::default() });
            assert_eq!(request.draw(&mut crate::seeded(1)).large_tiles(), large);
        }
    }

    #[test]
    fn british_rules_never_deal_five_large_tiles() {
        let request = DealRequest {
            rules: Rules::Uk,
            bag: Bag { doubled: true, ..Bag::USUAL },
            ..DealRequest::standard()
        };
        let dice = &mut crate::seeded(1);
        assert_eq!((0..3000).map(|_| request.draw(dice).large_tiles()).max(), Some(MOST_LARGE));
    }

    #[test]
    fn every_level_and_method_can_be_dealt() {
        let dice = &mut crate::seeded(2);
        for (level, method) in itertools::iproduct!(Level::iter(), Method::iter()) {
            let request = request_for(DealFilter { level: Some(level), method: Some(method), large: None });
            let way = exact_way(&request.try_draw(dice).unwrap());
            assert_eq!((way.level(), way.method()), (level, Some(method)));
        }
    }

    #[test]
    fn only_reachable_targets_are_dealt_if_there_are_any() {
        let dice = &mut crate::seeded(4);
        let request = DealRequest { only_reachable: true, targets: 2000..=9000, ..DealRequest::standard() };
        (0..30).for_each(|_| assert!(request.targets.contains(&exact_way(&request.draw(dice)).value())));
        let filter = DealFilter { level: Some(Level::Easy), large: Some(0), method: None };
        assert_eq!(DealRequest { targets: 99_991..=99_991, filter, ..request }.try_draw(dice), None);
    }

    #[test]
    fn a_seed_always_deals_the_same_round() {
        assert_eq!(Ok(deal_at_level(Level::Hard, &mut crate::seeded(7))), Draw::parse("589 5 5 50 2 6 1"));
    }
}
