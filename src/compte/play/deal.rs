//! Deals rounds from the bag.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::phase::Allowance;
use crate::Dice;
use crate::compte::difficulty::{EasiestSearch, Method, RoundGrade, RoundLevel, is_at_edge, method_of};
use crate::compte::rules::{
    Bag, Draw, Op, Operations, RoundRules, USUAL_TARGETS, USUAL_TILES, Value, is_large,
};
use crate::compte::search::Subsets;
use crate::job::Progress;

/// The most large tiles that a player can ask for.
pub const MOST_LARGE: usize = 4;
/// Targets that go no higher than this are for young pupils, who are dealt no tile above them.
const SMALL_TARGETS: Value = 50;
/// A request is taken to be impossible after this many deals fail to meet it, so that dealing always ends.
const MOST_ATTEMPTS: usize = 5000;
/// Seven or eight tiles take far longer to grade.
const MOST_ATTEMPTS_WITH_MANY_TILES: usize = 500;

/// What the player wants to practise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DealFilter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<RoundLevel>,
    /// The method of the round's easiest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<Method>,
    /// How many tiles are large.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "large_count")]
    pub large: Option<usize>,
    /// Rounds on which a player with this rating has an even chance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edge: Option<i32>,
    /// The level is the one that the player has reached with the method, and moves with them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_drill: bool,
}

impl DealFilter {
    pub fn drill(method: Method) -> Self {
        Self { method: Some(method), is_drill: true, ..Self::default() }
    }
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
    pub rules: RoundRules,
    pub bag: Bag,
    /// How many tiles to deal.
    pub tiles: usize,
    pub targets: RangeInclusive<Value>,
    pub operations: Operations,
    /// Whether the target must have an exact solution. A filter on the level or the method requires one anyway.
    pub only_reachable: bool,
    pub filter: DealFilter,
}

/// A reachable round of this level from the usual bag. No setting affects it, so a seed gives everyone the
/// same round.
pub fn deal_at_level(level: RoundLevel, dice: &mut Dice) -> Draw {
    let filter = DealFilter { level: Some(level), ..DealFilter::default() };
    DealRequest { filter, ..DealRequest::standard() }.draw(dice)
}

impl DealRequest {
    /// A preset deals only targets that can be made, since a child should not look for what is not there.
    pub fn with_preset(self, preset: Preset) -> Self {
        let (tiles, targets, ops): (_, _, &[Op]) = match preset {
            Preset::None => return self,
            Preset::Sums => (4, 10..=30, &[Op::Add, Op::Subtract]),
            Preset::Tables => (4, 20..=100, &[Op::Add, Op::Subtract, Op::Multiply]),
            Preset::Junior => (5, 50..=300, &Op::ALL),
        };
        Self { tiles, targets, operations: Operations::of(ops), only_reachable: true, ..self }
    }

    /// As on French television.
    pub fn standard() -> Self {
        Self {
            rules: RoundRules::Fr,
            bag: Bag::USUAL,
            tiles: USUAL_TILES,
            targets: USUAL_TARGETS,
            operations: Operations::ALL,
            only_reachable: false,
            filter: DealFilter::default(),
        }
    }

    /// Deals fairly until a round meets the request. `None` if there seems to be no such round.
    pub fn try_draw(&self, dice: &mut Dice) -> Option<Draw> {
        self.search(dice, &Progress::default())
    }

    /// The same, for a caller that may cancel it.
    pub fn search(&self, dice: &mut Dice, progress: &Progress) -> Option<Draw> {
        if self.filter.large.is_some_and(|large| large > self.tiles) {
            return None;
        }
        let attempts = if self.tiles <= USUAL_TILES { MOST_ATTEMPTS } else { MOST_ATTEMPTS_WITH_MANY_TILES };
        for _ in 0..attempts {
            progress.proceed()?;
            let draw = self.any_draw(dice);
            if self.accepts(&draw) {
                return Some(draw);
            }
        }
        None
    }

    /// A round that meets the request or, failing that, any round.
    pub fn draw(&self, dice: &mut Dice) -> Draw {
        self.try_draw(dice).unwrap_or_else(|| self.any_draw(dice))
    }

    /// Each tile is as likely as any other, unless the number of large ones is chosen.
    pub fn any_draw(&self, dice: &mut Dice) -> Draw {
        let mut tiles = self.bag.tiles();
        tiles.shuffle(dice);
        let for_method = (self.filter.method == Some(Method::FourLarge)).then_some(MOST_LARGE);
        let large_wanted = self.filter.large.or(for_method);
        // A child who is to make 24 has no use for a 75, unless large tiles were asked for.
        if large_wanted.is_none() && *self.targets.end() <= SMALL_TARGETS {
            tiles.retain(|tile| !is_large(*tile) || tile <= self.targets.end());
        }
        let large_dealt = tiles[..self.tiles].iter().filter(|&&tile| is_large(tile)).count();
        // A British round never has more than four large tiles, even from a bag that holds more.
        let limit = (self.rules == RoundRules::Uk && large_dealt > MOST_LARGE).then_some(MOST_LARGE);
        if let Some(count) = large_wanted.or(limit) {
            let (large, small): (Vec<Value>, Vec<Value>) = tiles.iter().partition(|&&tile| is_large(tile));
            tiles = large.into_iter().take(count).chain(small).collect();
        }
        tiles.truncate(self.tiles);
        Draw::new(dice.random_range(self.targets.clone()), tiles)
            .expect("settings within the limits")
            .allowing(self.operations)
    }

    fn accepts(&self, draw: &Draw) -> bool {
        let DealFilter { level, method, edge, .. } = self.filter;
        if !self.only_reachable && level.is_none() && method.is_none() && edge.is_none() {
            return true;
        }
        let subsets = Subsets::new(draw.tiles(), draw.operations());
        let Some(found) = EasiestSearch::new(&subsets, &Progress::default()).ways_to(draw.target() as u64)
        else {
            return false;
        };
        let grade = RoundGrade::new(draw, found);

        !is_given_away(draw, &subsets)
            && level.is_none_or(|level| grade.level() == level)
            && (method.is_none() || method_of(&grade.best) == method)
            && edge.is_none_or(|points| is_at_edge(points, grade.chance.percent()))
    }
}

/// A tile that equals the target leaves nothing to practise. Nor does a short round that one step solves, unless
/// it has only the two tiles for that step.
fn is_given_away(draw: &Draw, subsets: &Subsets) -> bool {
    let takes_one_step = || subsets.of_size(2).any(|pair| subsets.can_make(pair, draw.target() as u64));
    draw.tiles().contains(&draw.target()) || (draw.is_short() && draw.tiles().len() > 2 && takes_one_step())
}

/// Ready-made rounds for young pupils.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    /// Leaves the tiles, the targets and the operations as they are set.
    None,
    Sums,
    Tables,
    Junior,
}

/// The settings that decide what a new round is like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSettings {
    /// The rules, the bag and the targets, with no filter.
    pub request: DealRequest,
    /// The time for a round outside a contest, if there is a limit.
    pub clock: Option<Duration>,
    pub show_solver: bool,
    pub allowance: Allowance,
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::compte::difficulty::grade;
    use crate::compte::play::deal::Preset;
    use crate::compte::search::nearest;
    use crate::job::to_the_end;

    fn request_for(filter: DealFilter) -> DealRequest {
        DealRequest { filter, ..DealRequest::standard() }
    }

    fn exact_way(draw: &Draw) -> RoundGrade {
        let grade = to_the_end(|progress| grade(draw, progress));
        assert_eq!(grade.best.value(), draw.target());
        grade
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
            rules: RoundRules::Uk,
            bag: Bag { doubled: true, ..Bag::USUAL },
            ..DealRequest::standard()
        };
        let dice = &mut crate::seeded(1);
        assert_eq!((0..3000).map(|_| request.draw(dice).large_tiles()).max(), Some(MOST_LARGE));
    }

    #[test]
    fn every_level_and_method_can_be_dealt() {
        let dice = &mut crate::seeded(2);
        for (level, method) in itertools::iproduct!(RoundLevel::iter(), Method::iter()) {
            let request =
                request_for(DealFilter { level: Some(level), method: Some(method), ..DealFilter::default() });
            let way = exact_way(&request.try_draw(dice).unwrap());
            assert_eq!((way.level(), method_of(&way.best)), (level, Some(method)));
        }
    }

    #[test]
    fn only_reachable_targets_are_dealt_if_there_are_any() {
        let dice = &mut crate::seeded(4);
        let request = DealRequest { only_reachable: true, targets: 2000..=9000, ..DealRequest::standard() };
        (0..30).for_each(|_| assert!(request.targets.contains(&exact_way(&request.draw(dice)).best.value())));
        let filter = DealFilter { level: Some(RoundLevel::Easy), large: Some(0), ..DealFilter::default() };
        assert_eq!(DealRequest { targets: 99_991..=99_991, filter, ..request }.try_draw(dice), None);
    }

    #[test]
    fn a_cancelled_search_deals_nothing() {
        let progress = Progress::default();
        progress.cancel();
        assert_eq!(DealRequest::standard().search(&mut crate::seeded(1), &progress), None);
    }

    #[test]
    fn the_edge_follows_the_rating() {
        let dice = &mut crate::seeded(6);
        let mut percent = |points| {
            let request = request_for(DealFilter { edge: Some(points), ..DealFilter::default() });
            exact_way(&request.try_draw(dice).unwrap()).chance.percent()
        };
        assert!(percent(0) >= 98 && (39..=61).contains(&percent(1500)) && percent(3000) <= 2);
    }

    #[test]
    fn rounds_for_young_pupils_can_be_made_with_their_operations() {
        let dice = &mut crate::seeded(8);
        for request in Preset::iter().skip(1).map(|preset| DealRequest::standard().with_preset(preset)) {
            for draw in std::iter::repeat_with(|| request.try_draw(dice).unwrap()).take(30) {
                assert!(draw.tiles().iter().all(|tile| tile <= request.targets.end()));
                assert!(draw.tiles().len() == request.tiles && request.targets.contains(&draw.target()));
                assert!(exact_way(&draw).best.steps().iter().all(|step| request.operations.allows(step.op)));
            }
        }
    }

    #[test]
    fn every_preset_has_every_level_and_no_round_of_one_step() {
        let dice = &mut crate::seeded(9);
        for preset in Preset::iter().skip(1) {
            let mut steps_by_level = Vec::new();
            for level in RoundLevel::iter() {
                let filter = DealFilter { level: Some(level), ..DealFilter::default() };
                let request = request_for(filter).with_preset(preset);
                let mut steps = 0;
                for draw in std::iter::repeat_with(|| request.try_draw(dice).unwrap()).take(20) {
                    let shortest = to_the_end(|progress| nearest(draw.goal(), draw.tiles(), progress));
                    assert!(shortest.steps().len() >= 2, "{draw}");
                    steps += shortest.steps().len();
                }
                steps_by_level.push(steps);
            }
            assert!(
                steps_by_level[0] < steps_by_level[2].min(steps_by_level[3]),
                "{preset:?}: {steps_by_level:?}"
            );
        }
    }

    #[test]
    fn a_seed_always_deals_the_same_round() {
        assert_eq!(
            Ok(deal_at_level(RoundLevel::Hard, &mut crate::seeded(7))),
            "646 100 8 6 4 3 8".parse::<Draw>()
        );
    }
}
