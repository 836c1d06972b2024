//! Looks back on a solved game: what each move took, where the player stalled, and what to practise.

mod evidence;
mod judge;
mod scenes;
#[cfg(test)]
mod tests;

use std::time::Duration;

use itertools::Itertools;

use self::judge::Judge;
pub use self::scenes::{Event, Scene};
use crate::job::Progress;
use crate::sorting::sorted;
use crate::sudoku::play::log::Log;
use crate::sudoku::{Hardness, Level, Solutions, Technique};

/// In choosing a drill, the hardest hint of a game weighs as much as a stall of this length. The easier hints do
/// not count: a player who follows hints takes most of them for singles that they could have found.
const COST_OF_A_HINT: Duration = Duration::from_secs(180);
/// What it weighs if it is more than a level below the puzzle, whose hard steps the player then found alone.
const COST_OF_AN_EASY_HINT: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Review {
    pub log: Log,
    pub scenes: Vec<Scene>,
}

impl Review {
    /// For a solved game. `None` once cancelled.
    pub fn of(log: Log, progress: &Progress) -> Option<Self> {
        let (solution, is_unique) =
            (log.board().digits().clone(), log.puzzle.solutions() != Solutions::Several);
        let scenes = Judge { log: &log, solution, is_unique, progress }.scenes()?;
        Some(Self { log, scenes })
    }

    pub fn count(&self, is_counted: impl Fn(&Event) -> bool) -> usize {
        self.scenes.iter().filter(|scene| is_counted(&scene.event)).count()
    }

    /// The techniques that the moves show with no hint, hardest first, each with its number of moves.
    pub fn techniques(&self) -> Vec<(usize, Technique)> {
        let used = self.scenes.iter().filter_map(|scene| match scene.event {
            Event::Placed(_, technique) | Event::RuledOut(_, Some(technique)) => {
                Some(Hardness::of(technique))
            }
            _ => None,
        });
        sorted(used.collect()).into_iter().rev().map(Hardness::technique).dedup_with_count().collect()
    }

    /// The hardest technique that the moves show with no hint. The puzzle's grade may rest on another.
    pub fn hardest_found(&self) -> Option<Technique> {
        self.techniques().first().map(|&(_, technique)| technique)
    }

    /// The technique that cost the most time. After a game with no stall and no hint, the hardest that the puzzle
    /// needs, unless the moves show it.
    pub fn drill(&self) -> Option<Technique> {
        let mut costs: Vec<(Technique, Duration)> = Vec::new();
        let is_taught = |technique: &Technique| *technique != Technique::Guess;
        if let Some(hardest) = self.log.hints().filter(is_taught).map(Hardness::of).max() {
            let levels_below = |level: Level| (level as u8).saturating_sub(hardest.level() as u8);
            let is_easy = self.log.puzzle.level().is_some_and(|level| levels_below(level) > 1);
            let cost = if is_easy { COST_OF_AN_EASY_HINT } else { COST_OF_A_HINT };
            costs.push((hardest.technique().parent(), cost));
        }
        for scene in &self.scenes {
            if let Event::Stall { lasted, step: Some(step) } = &scene.event {
                costs.push((step.technique.parent(), *lasted));
            }
        }
        let total = |technique: Technique| {
            let own = costs.iter().filter(|(other, _)| *other == technique);
            own.fold(Duration::ZERO, |total, &(_, cost)| total.saturating_add(cost))
        };
        let costliest = costs.iter().map(|&(technique, _)| technique).max_by_key(|&it| (total(it), it));
        let is_unseen = |hardest: &Technique| self.techniques().iter().all(|(_, found)| found != hardest);
        costliest
            .or(self.log.puzzle.grade.and_then(|grade| grade.hardest).filter(is_unseen))
            .filter(is_taught)
            .map(Technique::parent)
    }
}
