//! Looks ahead to the nearest digit, and then back to see which steps it needs.
//!
//! It looks ahead in *rounds*. A round takes at once all the steps that are easy enough, and notes which of them
//! removes each candidate. After a few rounds some digit can be placed. Looking back from it, a step is needed if it
//! removes a candidate from the grounds of a step that is needed:
//!
//! ```text
//! round 1    a. pointing removes 5 from r1c1     b. pointing removes 7 from r9c2     c. a pair removes 3 from r4c4
//! round 2    d. the pair r1c1, r1c2 removes 8 from r1c9                              e. an X-Wing on 7
//! round 3    r1c9 has only its 4 left
//! ```
//!
//! The 4 needs d, and d needs a, without which r1c1 is no part of a pair. The player never hears of b, c or e.

use std::cmp::Reverse;

use strum::IntoEnumIterator;

use super::techniques::{clues, sums};
use super::{Grounds, Outlook, Position, Rating, Reason, SearchScope, Step, Technique};
use crate::job::Progress;
use crate::sorting::{sorted, sorted_set};
use crate::sudoku::{Candidate, MAX_SIDE, PerCell};

/// Looking back is the slow part, so it is done only from so many of the digits that seem nearest.
const DIGITS_COMPARED: usize = 8;

/// A step that was met on the way.
#[derive(Clone)]
pub struct Sighting {
    pub step: Step,
    /// The candidates of its grounds that earlier rounds had removed.
    pub gone: Vec<Candidate>,
    /// Its effort and that of all the steps behind it. A step that is behind it twice counts twice.
    cost: usize,
}

impl Sighting {
    /// What the same argument gives in another position. A clue says something whatever its candidates are, while a
    /// pattern is there or it is not.
    fn targets_in(&self, position: &Position) -> Vec<Candidate> {
        if self.is_by_a_clue() {
            return self.asked_again(position).map_or_else(Vec::new, |step| step.targets().collect());
        }
        let stands = !self.gone.iter().any(|&at| position.has(at));
        if stands { self.step.targets().collect() } else { Vec::new() }
    }

    /// Whether it removes candidates by a killer's sums, or by another clue.
    pub fn is_by_a_clue(&self) -> bool {
        matches!(self.step.reason, Reason::Sum { .. } | Reason::Clue(_)) && self.step.placed().is_none()
    }

    /// The step that the same clue gives in another position.
    pub fn asked_again(&self, position: &Position) -> Option<Step> {
        sums::again(&self.step, position).or_else(|| clues::again(&self.step, position))
    }
}

pub struct Lookahead<'a> {
    start: Position<'a>,
    /// The position after the rounds so far.
    outlook: Outlook<'a>,
    /// The most effort that a step may take. It is raised whenever a round would otherwise be empty.
    pub allowance: Rating,
    /// Each technique with what it has yet to search.
    techniques: Vec<(Technique, SearchScope)>,
    sightings: Vec<Sighting>,
    /// For each candidate that has gone, the index of the cheapest sighting that removes it.
    removers: PerCell<[u16; MAX_SIDE]>,
}

impl<'a> Lookahead<'a> {
    /// It leaves out the nested chains: a round of them can take a second, and a digit dozens of rounds.
    pub fn new(from: &Outlook<'a>, allowance: Rating) -> Self {
        let shape = from.position.shape();
        let techniques = Technique::iter().take_while(|&technique| technique < Technique::NestedForcingChain);
        Self {
            start: from.position.clone(),
            outlook: from.impersonal(),
            allowance,
            techniques: techniques.map(|technique| (technique, SearchScope::whole(shape))).collect(),
            sightings: Vec::new(),
            removers: PerCell::filled([0; MAX_SIDE]),
        }
    }

    /// The steps that the nearest digit needs, and last the one that places it. `None` if no digit is within reach,
    /// and once cancelled.
    pub fn route(&mut self, progress: &Progress) -> Option<Vec<Sighting>> {
        loop {
            let steps = self.next_round(progress);
            progress.proceed()?;
            let (digits, eliminations): (Vec<_>, Vec<_>) =
                steps.into_iter().map(|step| self.sight(step)).partition(|seen| seen.step.placed().is_some());
            if !digits.is_empty() {
                return self.shortest_route_to(digits);
            }
            if eliminations.is_empty() {
                return None;
            }
            self.take(eliminations);
        }
    }

    /// All the steps that are allowed, or else the easiest that there are.
    fn next_round(&mut self, progress: &Progress) -> Vec<Step> {
        let (outlook, mut searched) = (&self.outlook, Vec::new());
        // Once a step is found, this is the allowance that it would take.
        let (mut enough, mut places_a_digit) = (None::<Rating>, false);
        for (technique, scope) in &mut self.techniques {
            let is_too_hard = enough.is_some_and(|enough| outlook.least_effort(*technique) > enough);
            if is_too_hard || places_a_digit && !technique.places_digits() {
                continue;
            }
            let uses = outlook.search(*technique, *scope, &|_| true, progress);
            if let Some(least) = uses.iter().map(|step| outlook.effort(step)).min() {
                enough = enough.into_iter().chain([least.max(self.allowance)]).min();
                places_a_digit |= least <= self.allowance && technique.places_digits();
            }
            searched.push((scope, uses));
        }
        self.allowance = enough.unwrap_or(self.allowance);
        let mut round = Vec::new();
        for (scope, mut uses) in searched {
            let found = uses.len();
            uses.retain(|step| outlook.effort(step) <= self.allowance);
            // A step that was too hard must be found again, in case the allowance is raised.
            if uses.len() == found {
                *scope = SearchScope::default();
            }
            round.extend(uses);
        }
        round
    }

    fn sight(&self, step: Step) -> Sighting {
        let (grounds, mut gone) = (Grounds::of(&step, self.start.shape()), Vec::new());
        for digit in self.start.shape().digits() {
            let cells = grounds.cells_for(digit) - self.outlook.position.places(digit);
            gone.extend(self.start.among(cells, digit));
        }
        let behind = self.removers_of(&gone).into_iter().map(|index| self.sightings[index].cost);
        let cost = behind.fold(self.outlook.effort(&step).0.into(), usize::saturating_add);
        Sighting { step, gone, cost }
    }

    fn remover(&self, candidate: Candidate) -> usize {
        self.removers[candidate.cell][candidate.digit.index()].into()
    }

    fn removers_of(&self, candidates: &[Candidate]) -> Vec<usize> {
        sorted_set(candidates.iter().map(|&at| self.remover(at)).collect())
    }

    /// Only a step that is the first to remove something is kept, so there are no more of them than candidates.
    fn take(&mut self, mut round: Vec<Sighting>) {
        round.sort_by_key(|seen| (seen.cost, Reverse(seen.step.eliminated().len())));
        for seen in round {
            let position = &mut self.outlook.position;
            let changed = SearchScope::of(&seen.step, position);
            let mut is_kept = false;
            for &at in seen.step.eliminated() {
                if position.has(at) {
                    self.removers[at.cell][at.digit.index()] = self.sightings.len() as u16;
                    position.remove(at);
                    is_kept = true;
                }
            }
            if is_kept {
                self.techniques.iter_mut().for_each(|(_, scope)| scope.widen(changed));
                self.sightings.push(seen);
            }
        }
    }

    fn shortest_route_to(&mut self, digits: Vec<Sighting>) -> Option<Vec<Sighting>> {
        let first = self.sightings.len();
        self.sightings.extend(digits);
        let nearest =
            sorted((first..self.sightings.len()).map(|index| (self.sightings[index].cost, index)).collect());
        let routes =
            nearest.iter().take(DIGITS_COMPARED).map(|&(_, goal)| self.without_detours(self.behind(goal)));
        let effort_of = |&index: &usize| usize::from(self.outlook.effort(&self.sightings[index].step).0);
        let shortest = routes.min_by_key(|route| route.iter().map(effort_of).sum::<usize>())?;
        Some(shortest.into_iter().map(|index| self.sightings[index].clone()).collect())
    }

    /// The indices of the sightings that this one rests on, in order, and then its own.
    fn behind(&self, goal: usize) -> Vec<usize> {
        // For each sighting, those of its targets that a later one needs.
        let mut wanted = vec![Vec::new(); goal + 1];
        wanted[goal].extend(self.sightings[goal].step.targets());
        for index in (0..=goal).rev() {
            if !wanted[index].is_empty() {
                for at in self.needed_by(index, &wanted) {
                    wanted[self.remover(at)].push(at);
                }
            }
        }
        (0..=goal).filter(|&index| !wanted[index].is_empty()).collect()
    }

    /// The candidates that must have gone for a sighting to do what is wanted of it.
    ///
    /// A pattern needs all of its grounds. A clue seldom does: that a cage of 17 has no 1 owes nothing to any other
    /// step. So each step behind a clue is left out in turn, those that nothing else wants first.
    fn needed_by(&self, index: usize, wanted: &[Vec<Candidate>]) -> Vec<Candidate> {
        let seen = &self.sightings[index];
        let mut needed = seen.gone.clone();
        if !seen.is_by_a_clue() {
            return needed;
        }
        let by_burden =
            |remover: usize| (!wanted[remover].is_empty(), Reverse(self.sightings[remover].cost), remover);
        for (.., remover) in sorted(self.removers_of(&needed).into_iter().map(by_burden).collect()) {
            let fewer: Vec<_> = needed.iter().copied().filter(|&at| self.remover(at) != remover).collect();
            let mut position = self.start.clone();
            fewer.iter().for_each(|&at| position.remove(at));
            let targets = seen.targets_in(&position);
            if wanted[index].iter().all(|at| targets.contains(at)) {
                needed = fewer;
            }
        }
        needed
    }

    /// Leaves out each step whose part is also played by the others.
    fn without_detours(&self, mut route: Vec<usize>) -> Vec<usize> {
        let take = |index: usize, position: &mut Position| {
            self.sightings[index].targets_in(position).into_iter().for_each(|at| position.remove(at))
        };
        let (goal, mut before, mut next) = (&self.sightings[route[route.len() - 1]], self.start.clone(), 0);
        while next + 1 < route.len() {
            let mut position = before.clone();
            route[next + 1..route.len() - 1].iter().for_each(|&index| take(index, &mut position));
            if goal.targets_in(&position).is_empty() {
                take(route[next], &mut before);
                next += 1;
            } else {
                route.remove(next);
            }
        }
        route
    }
}
