//! The step that this player would see first.
//!
//! A rating takes the step that is lowest on Sudoku Explainer's scale. A hint goes by *effort*, which is the
//! step's rating but for three things. A cell that shows a single pencil mark takes no effort, though a naked
//! single is rated 2.3. What a clue rules out comes after every single, since a player who can place a digit has
//! no need of it. And a chain's effort goes by its length, whether or not it is a loop. Of two steps of
//! equal effort, the one nearer to the player comes first.

use std::cell::RefCell;
use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::{FxHashMap, FxHashSet};
use strum::IntoEnumIterator;

use super::techniques::chains::summing;
use super::{Findings, Position, Rating, SearchScope, Step, Technique};
use crate::job::Progress;
use crate::sorting::{sorted, sorted_by};
use crate::sudoku::{Board, Candidate, Cell, Cells};

/// A chain of up to so many strong links takes the least effort of its kind. Each further link adds a tenth.
const SHORT_CHAIN: usize = 4;
/// A short X-chain or XY-chain comes after every pattern of the expert level. It comes before the almost locked
/// sets, which would tell the same cells in a harder way.
const SIMPLE_CHAIN: Rating = Rating(61);
/// A short chain that mixes kinds of link comes after the smaller patterns of almost locked sets.
const MIXED_CHAIN: Rating = Rating(70);
/// A position has hundreds of chains. So many of the shortest are enough to choose from.
const CHAINS_COMPARED: usize = 24;
/// The tenths that put a step after all those that are within the puzzle's rating.
const BEYOND_THE_PUZZLE: u8 = 120;

/// A position as one player sees it.
pub struct Outlook<'a> {
    pub(super) position: Position<'a>,
    /// The cells whose only candidate is also their only pencil mark.
    lone_marks: Cells,
    near: Option<Cell>,
    /// That of the puzzle, if it is to be kept to.
    rating: Option<Rating>,
    /// Whether a search from here is all the work that its progress is about.
    is_whole_job: bool,
}

impl<'a> Outlook<'a> {
    /// `near` is where the player is looking.
    pub fn new(board: &'a Board, is_unique: bool, near: Option<Cell>) -> Self {
        let position = Position::of(board, is_unique);
        // A player takes the last cell of a cage from its sum, whatever its marks say.
        let ends_cage = |cell| {
            board.shape().cage_of(cell).is_some_and(|cage| (cage.cells & position.blanks()).len() == 1)
        };
        let is_lone = |&cell: &Cell| {
            board.marks(cell).len() == 1 && board.marks(cell) == position.digits(cell) && !ends_cage(cell)
        };
        Self {
            lone_marks: position.blanks().into_iter().filter(is_lone).collect(),
            position,
            near,
            rating: None,
            is_whole_job: true,
        }
    }

    /// For no player in particular: with no pencil marks and no cursor.
    pub fn of(position: Position<'a>) -> Self {
        Self { position, lone_marks: Cells::NONE, near: None, rating: None, is_whole_job: true }
    }

    /// Puts last the steps that are rated above the puzzle, which has no need of them.
    pub(super) fn within(self, rating: Option<Rating>) -> Self {
        Self { rating, ..self }
    }

    /// For work that shows its own progress, which the searches then leave alone.
    pub(super) fn in_a_longer_job(self) -> Self {
        Self { is_whole_job: false, ..self }
    }

    /// The same position for no player in particular.
    pub(super) fn impersonal(&self) -> Self {
        Self { position: self.position.clone(), lone_marks: Cells::NONE, near: None, ..*self }
    }

    /// `None` if no technique applies, and once cancelled.
    pub fn next_step(&self, progress: &Progress) -> Option<Step> {
        self.another_step(&[], progress)
    }

    /// The next step of those that do something that none of `shown` does.
    pub fn another_step(&self, shown: &[Step], progress: &Progress) -> Option<Step> {
        self.easiest_of(Technique::Guess, shown, progress)
    }

    /// The next step, if a technique that comes before this one has any.
    pub(super) fn next_step_before(&self, limit: Technique, progress: &Progress) -> Option<Step> {
        self.easiest_of(limit, &[], progress)
    }

    fn easiest_of(&self, limit: Technique, shown: &[Step], progress: &Progress) -> Option<Step> {
        let is_new = |step: &Step| !shown.iter().any(|known| known.covers(step));
        let mut best: Option<Step> = None;
        for technique in Technique::iter().take_while(|&technique| technique < limit) {
            progress.proceed()?;
            if best.as_ref().is_none_or(|best| self.least_effort(technique) <= self.effort(best)) {
                let uses = self.uses(technique, &is_new, progress);
                best = best.into_iter().chain(uses).min_by_key(|step| self.rank(step));
            }
        }
        progress.proceed().and(best)
    }

    /// The easiest way to place the digit that is aimed at, or else any digit.
    pub(super) fn placement(&self, allowance: Rating, aim: Option<Candidate>) -> Option<Step> {
        let techniques = Technique::iter().filter(|technique| technique.places_digits());
        let steps = techniques.flat_map(|technique| self.position.steps(technique));
        let allowed = steps.filter(|step| self.effort(step) <= allowance);
        allowed.min_by_key(|step| (step.placed() != aim, self.rank(step)))
    }

    /// The steps of every technique, in groups that place or remove the same candidates. The easiest comes first, of
    /// the groups and within each, and a group has one step of a technique. It is empty once cancelled.
    pub fn all_steps(&self, progress: &Progress) -> Vec<Vec<Step>> {
        let mut steps = Vec::new();
        for technique in Technique::iter() {
            if progress.proceed().is_none() {
                return Vec::new();
            }
            // A chain is found by many routes, which must not use up the places of the others.
            let results = RefCell::new(FxHashSet::default());
            let is_wanted = |step: &Step| {
                !has_hundreds(technique) || results.borrow_mut().insert(sorted(step.targets().collect()))
            };
            steps.extend(self.search(
                technique,
                SearchScope::whole(self.position.shape()),
                &is_wanted,
                progress,
            ));
        }
        let (mut groups, mut numbers) = (Vec::<Vec<Step>>::new(), FxHashMap::default());
        for step in sorted_by(steps, &|a, b| self.rank(a).cmp(&self.rank(b))) {
            let number = *numbers.entry(sorted(step.targets().collect())).or_insert(groups.len());
            match groups.get_mut(number) {
                Some(group) if group.iter().any(|known| known.technique == step.technique) => {}
                Some(group) => group.push(step),
                None => groups.push(vec![step]),
            }
        }
        groups
    }

    /// The uses of a technique that are worth comparing, among those that are wanted.
    pub(super) fn uses(
        &self,
        technique: Technique,
        is_wanted: &dyn Fn(&Step) -> bool,
        progress: &Progress,
    ) -> Vec<Step> {
        merged(self.search(technique, SearchScope::whole(self.position.shape()), is_wanted, progress))
    }

    /// The same before they are merged, for a caller that knows that there are none outside this scope.
    pub(super) fn search(
        &self,
        technique: Technique,
        scope: SearchScope,
        is_wanted: &dyn Fn(&Step) -> bool,
        progress: &Progress,
    ) -> Vec<Step> {
        let (most, mut steps) =
            (if has_hundreds(technique) { CHAINS_COMPARED } else { usize::MAX }, Vec::new());
        let mut keep = |step: Step| {
            if is_wanted(&step) {
                steps.push(step);
            }
            if steps.len() < most && progress.proceed().is_some() { Continue(()) } else { Break(()) }
        };
        let mut findings = self.following(Findings::new(technique, &mut keep).within(scope), progress);
        let _ = technique.search(&self.position, &mut findings);
        steps
    }

    /// Chains that use a killer's sums, to take one after another.
    pub(super) fn run_of_summing_chains(&self, progress: &Progress) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut keep = |step| {
            steps.push(step);
            Continue(())
        };
        let mut findings = self.following(Findings::new(Technique::NestedForcingChain, &mut keep), progress);
        let _ = summing::report(&self.position, summing::LONGEST_RUN, &mut findings);
        steps
    }

    fn following<'f>(&self, findings: Findings<'f>, progress: &'f Progress) -> Findings<'f> {
        if self.is_whole_job { findings.watched_by(progress) } else { findings.stopped_by(progress) }
    }

    /// No use of the technique takes less.
    pub(super) fn least_effort(&self, technique: Technique) -> Rating {
        match technique {
            Technique::NakedSingle if !self.lone_marks.is_empty() => Technique::LastCell.rating(),
            _ => self.put_off_if_beyond(technique.rating(), plainest_effort(technique)),
        }
    }

    pub(super) fn effort(&self, step: &Step) -> Rating {
        let is_showing = step.placed().is_some_and(|entry| self.lone_marks.contains(entry.cell));
        let effort = match step.technique {
            Technique::NakedSingle if is_showing => return Technique::LastCell.rating(),
            technique if is_chain(technique) => {
                let further_links = (step.length() / 2).saturating_sub(SHORT_CHAIN);
                let tenths = u8::try_from(further_links).unwrap_or(u8::MAX);
                Rating(plainest_effort(technique).0.saturating_add(tenths))
            }
            technique if technique.narrows_by_clues() => step.rating.max(plainest_effort(technique)),
            _ => step.rating,
        };
        self.put_off_if_beyond(step.rating, effort)
    }

    fn put_off_if_beyond(&self, rating: Rating, effort: Rating) -> Rating {
        let is_beyond = self.rating.is_some_and(|puzzles| rating > puzzles);
        if is_beyond { Rating(effort.0.saturating_add(BEYOND_THE_PUZZLE)) } else { effort }
    }

    /// The lowest comes first.
    fn rank(&self, step: &Step) -> impl Ord + use<> {
        let distance = |near: Cell| {
            let to = |cell: Cell| near.row().abs_diff(cell.row()) + near.column().abs_diff(cell.column());
            step.targets().map(|target| to(target.cell)).min()
        };
        let yields_a_tie = is_chain(step.technique) || step.technique.narrows_by_clues();
        (self.effort(step), yields_a_tie, self.near.and_then(distance))
    }
}

fn has_hundreds(technique: Technique) -> bool {
    is_chain(technique) || technique >= Technique::CellForcingChain
}

fn plainest_effort(technique: Technique) -> Rating {
    match technique {
        Technique::XChain | Technique::XyChain => SIMPLE_CHAIN,
        Technique::AlternatingInferenceChain => MIXED_CHAIN,
        _ if technique.narrows_by_clues() => technique.rating().max(Technique::NakedSingle.rating()),
        _ => technique.rating(),
    }
}

fn is_chain(technique: Technique) -> bool {
    matches!(technique, Technique::XChain | Technique::XyChain | Technique::AlternatingInferenceChain)
}

/// Takes the steps of one technique, easiest first. Drops each that does only part of what another, no harder,
/// does, and joins those that share a pattern.
pub(super) fn merged(steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    for step in steps {
        if kept.iter().any(|known| known.covers(&step)) {
            continue;
        }
        let is_alike = |known: &Step| known.rating == step.rating && known.length() >= step.length();
        kept.retain(|known| !(is_alike(known) && step.covers(known)));
        match kept.iter_mut().find(|known| is_alike(known) && known.shares_pattern_with(&step)) {
            Some(known) => known.absorb(step),
            None => kept.push(step),
        }
    }
    kept
}
