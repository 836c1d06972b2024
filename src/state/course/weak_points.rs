//! The techniques that the player finds hard.
//!
//! Counting hints would mislead. A player who is stuck on an extreme puzzle and follows the hints to its end takes
//! forty for hidden singles and two for chains, and it is the chains that stopped them. So a game counts each
//! technique once, its hardest most, and a technique is forgiven once the player has shown that they know it.

use itertools::Itertools;
use jiff::civil::Date;

use super::progress::Course;
use super::syllabus::{Lesson, syllabus};
use crate::sorting::{sorted, sorted_by};
use crate::state::history::{GameRecord, History, Outcome, SudokuOutcome};
use crate::sudoku::{Hardness, Review, Technique};

/// Older results say little of the player as they are today, and a long history must not be read whole.
const LATEST_RESULTS: usize = 500;
/// What a game weighs beside the next one played: half as much after about six.
const EARLIER_GAME: f64 = 0.9;
/// What a hinted technique weighs beside the next harder one of the same game.
const EASIER_TECHNIQUE: f64 = 0.5;
/// Below this, a technique is not worth naming: one hint some twenty games ago, say.
const LEAST_WEIGHT: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty {
    pub technique: Technique,
    /// The recent games in which it needed a hint.
    pub games: usize,
    /// The drills in which it was not found unaided, while it is not mastered.
    pub missed_drills: u32,
    weight: f64,
}

/// The hardest for this player first.
pub fn weak_points(history: &History, course: &Course) -> Vec<Difficulty> {
    let mut found = Difficulties::default();
    found.add_hints(history, course);
    found.add_missed_drills(course);
    let worth_naming = found.0.into_iter().filter(|difficulty| difficulty.weight >= LEAST_WEIGHT);
    sorted_by(worth_naming.collect(), &|a, b| {
        b.weight.total_cmp(&a.weight).then(a.technique.cmp(&b.technique))
    })
}

/// The latest sudoku's result, with the weak points that its review shows the player to have overcome. `None` if
/// there are none, or if that result is not this game's.
pub(in crate::state) fn with_overcome(
    history: &History,
    course: &Course,
    review: &Review,
) -> Option<GameRecord> {
    let mut record = history.records().rfind(|record| matches!(record.outcome, Outcome::Sudoku(_)))?.clone();
    let Outcome::Sudoku(game) = &mut record.outcome else { return None };
    if game.givens != review.log.puzzle.givens || game.assisted {
        return None;
    }
    let found = Vec::from_iter(review.techniques().into_iter().map(|(_, technique)| technique.parent()));
    let was_hinted = |technique: Technique| game.hints.iter().any(|hinted| hinted.parent() == technique);
    let weak = weak_points(history, course).into_iter().filter(|difficulty| difficulty.games > 0);
    let overcome = weak.map(|each| each.technique).filter(|&each| found.contains(&each) && !was_hinted(each));
    let overcome = Vec::from_iter(overcome);
    game.overcame.extend(&overcome);
    (!overcome.is_empty()).then_some(record)
}

#[derive(Default)]
struct Difficulties(Vec<Difficulty>);

impl Difficulties {
    fn entry(&mut self, technique: Technique) -> &mut Difficulty {
        let place = self.0.iter().position(|known| known.technique == technique).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push(Difficulty { technique, games: 0, missed_drills: 0, weight: 0.0 });
        }
        &mut self.0[place]
    }

    fn add_hints(&mut self, history: &History, course: &Course) {
        // The latest game comes first, so this has what the player found alone after the game in hand.
        let mut found_since = Vec::new();
        let mut game_weight = 1.0;
        for (date, game) in latest_games(history) {
            let mut weight = game_weight;
            for technique in stumbling_blocks(game) {
                let is_drilled_since = course.mastery(technique).proven.is_some_and(|proven| proven >= date);
                if !found_since.contains(&technique) && !is_drilled_since {
                    let difficulty = self.entry(technique);
                    difficulty.games += 1;
                    difficulty.weight += weight;
                }
                weight *= EASIER_TECHNIQUE;
            }
            found_since.extend(game.overcame.iter().copied());
            game_weight *= EARLIER_GAME;
        }
    }

    fn add_missed_drills(&mut self, course: &Course) {
        for technique in syllabus().into_iter().filter_map(Lesson::technique) {
            let mastery = course.mastery(technique);
            let missed = mastery.tried.saturating_sub(mastery.found);
            if missed > 0 && !mastery.is_mastered() {
                let difficulty = self.entry(technique);
                difficulty.missed_drills = missed;
                // The extra try keeps one miss in one drill from weighing as much as ten in ten.
                difficulty.weight += f64::from(missed) / (f64::from(mastery.tried) + 1.0);
            }
        }
    }
}

fn latest_games(history: &History) -> impl Iterator<Item = (Date, &SudokuOutcome)> {
    history.records().rev().take(LATEST_RESULTS).filter_map(|record| match &record.outcome {
        Outcome::Sudoku(game) => Some((record.stamp.at.date(), game)),
        _ => None,
    })
}

/// The techniques hinted in a game, hardest first. Those more than a level below the hardest are left out: the
/// player was by then following the hints, not stuck on them.
fn stumbling_blocks(game: &SudokuOutcome) -> Vec<Technique> {
    let level = |hardness: &Hardness| hardness.level() as u8;
    let taught = game.hints.iter().filter(|&&each| each != Technique::Guess);
    let hinted = sorted(taught.map(|each| Hardness::of(each.parent())).collect());
    let highest = hinted.iter().map(level).max().unwrap_or(0);
    let blocks = hinted.into_iter().rev().dedup().filter(|hardness| level(hardness) + 1 >= highest);
    blocks.map(Hardness::technique).collect()
}
