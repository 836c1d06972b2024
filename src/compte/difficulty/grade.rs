//! How hard a round is. Every command and screen asks here, so that they all agree.

use super::chance::{Chance, RoundLevel};
use super::easiest::{Easiest, EasiestSearch, easiest_ways};
use super::effort::{cost_of, weight};
use super::school::SchoolWay;
use crate::compte::rules::{Draw, Expr, USUAL_TARGETS};
use crate::compte::search::Subsets;
use crate::job::{Progress, to_the_end};

#[derive(Clone, Debug)]
pub struct RoundGrade {
    /// The best solution that a person would most likely find.
    pub best: Expr,
    pub chance: Chance,
    /// That of a short round, which goes by what it asks of a child and not by its chance.
    school_level: Option<RoundLevel>,
}

impl RoundGrade {
    /// With more than six tiles, the search leaves long solutions out, so only the easiest one counts.
    pub fn new(draw: &Draw, found: Easiest) -> Self {
        let weight = if draw.is_usual_size() { found.weight } else { weight(cost_of(&found.easiest)) };
        let school_level = SchoolWay::to(found.easiest.value(), draw).map(|way| way.level(draw));
        Self { best: found.easiest, chance: Chance::new(draw, weight), school_level }
    }

    /// The grade of a round whose easiest solution is known. It is quick with any number of tiles.
    pub fn knowing(draw: &Draw, best: &Expr) -> Self {
        match draw.is_usual_size() {
            true => to_the_end(|progress| grade(draw, progress)),
            false => Self {
                best: best.clone(),
                chance: Chance::new(draw, weight(cost_of(best))),
                school_level: None,
            },
        }
    }

    pub fn level(&self) -> RoundLevel {
        self.school_level.unwrap_or_else(|| self.chance.level())
    }

    pub fn is_for_school(&self) -> bool {
        self.school_level.is_some()
    }
}

/// `None` when cancelled.
pub fn grade(draw: &Draw, progress: &Progress) -> Option<RoundGrade> {
    Some(RoundGrade::new(draw, easiest_ways(draw.goal(), draw.tiles(), usize::MAX, progress)?))
}

/// The level of each of the usual targets with this draw's tiles, or `None` where it cannot be made. For up to
/// six tiles.
pub fn target_map(draw: &Draw, progress: &Progress) -> Option<Vec<Option<RoundLevel>>> {
    let mut subsets = Subsets::new(draw.tiles(), draw.operations());
    // With 899 targets to look up, it is faster to build tables for the larger subsets too.
    (1..subsets.tile_count()).for_each(|size| subsets.tabulate(size));
    let mut search = EasiestSearch::new(&subsets, progress);
    let level = |target| Some(RoundGrade::new(draw, search.ways_to(target as u64)?).level());
    let levels = USUAL_TARGETS.map(level).collect();
    progress.proceed().map(|()| levels)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn graded(numbers: &str) -> RoundGrade {
        to_the_end(|progress| grade(&numbers.parse::<Draw>().unwrap(), progress))
    }

    #[test]
    fn famous_rounds_are_at_the_ends_of_the_scale() {
        assert_eq!(graded("703 100 7 3 8 2 5").level(), RoundLevel::Easy);
        assert_eq!(graded("952 25 50 75 100 3 6").level(), RoundLevel::Expert);
    }

    #[test]
    fn fewer_operations_make_a_round_no_easier() {
        let [all, sums] = ["24 3 8 9 7 5", "24 3 8 9 7 5 +-"].map(graded);
        assert!(sums.best.steps().iter().all(|step| step.op.is_additive()));
        assert!(sums.chance.probability() < all.chance.probability());
    }

    #[test]
    fn the_map_agrees_with_each_round() {
        let tiles = vec![3, 7, 7, 25, 100];
        let map = to_the_end(|progress| target_map(&Draw::new(1, tiles.clone()).unwrap(), progress));
        for (target, level) in USUAL_TARGETS.zip(map) {
            let grade = to_the_end(|progress| grade(&Draw::new(target, tiles.clone()).unwrap(), progress));
            assert_eq!(level, (grade.best.value() == target).then(|| grade.level()), "{target}");
        }
    }
}
