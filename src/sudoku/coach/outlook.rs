//! Which step a hint gives: the one that this player would see next.
//!
//! A rating takes the step that is lowest on Sudoku Explainer's scale. A hint goes by *effort*, which is the
//! step's rating but for two things. A cell that shows a single pencil mark takes no effort, though a naked
//! single is rated 2.3. And a chain's effort goes by its length, whether or not it is a loop. Of two steps of
//! equal effort, the one nearer to the player comes first.

use std::ops::ControlFlow::{Break, Continue};

use strum::IntoEnumIterator;

use super::{Findings, Position, Rating, Step, Technique};
use crate::job::Progress;
use crate::sorting::sorted_by;
use crate::sudoku::{Board, Cell, Cells};

/// A chain of up to so many strong links takes the least effort of its kind. Each further link adds a tenth.
const SHORT_CHAIN: usize = 4;
/// A short X-chain or XY-chain comes after every pattern of the expert level. It comes before the almost locked
/// sets, which would tell the same cells in a harder way.
const SIMPLE_CHAIN: Rating = Rating(61);
/// A short chain that mixes kinds of link comes after the smaller patterns of almost locked sets.
const MIXED_CHAIN: Rating = Rating(70);
/// A position has hundreds of chains. So many of the shortest are enough to choose from.
const CHAINS_COMPARED: usize = 24;
/// A list of all steps goes past each of these only if it is still empty. Beside a single, nobody wants the
/// almost locked sets, nor the forcing chains beside a short chain.
const LIST_STOPS: [Rating; 3] = [Rating(60), Rating(79), Rating(89)];

/// A position as one player sees it.
pub struct Outlook<'a> {
    position: Position<'a>,
    /// The cells whose only candidate is also their only pencil mark.
    lone_marks: Cells,
    near: Option<Cell>,
}

impl<'a> Outlook<'a> {
    /// `near` is where the player is looking.
    pub fn new(board: &'a Board, is_unique: bool, near: Option<Cell>) -> Self {
        let position = Position::of(board, is_unique);
        let is_lone =
            |&cell: &Cell| board.marks(cell).len() == 1 && board.marks(cell) == position.digits(cell);
        Self { lone_marks: position.blanks().into_iter().filter(is_lone).collect(), position, near }
    }

    /// For no player in particular: with no pencil marks and no cursor.
    pub fn of(position: Position<'a>) -> Self {
        Self { position, lone_marks: Cells::NONE, near: None }
    }

    /// `None` if no technique applies, and once cancelled.
    pub fn next_step(&self, progress: &Progress) -> Option<Step> {
        self.another_step(&[], progress)
    }

    /// The next step of those that do something that none of `shown` does.
    pub fn another_step(&self, shown: &[Step], progress: &Progress) -> Option<Step> {
        let mut best: Option<Step> = None;
        for technique in Technique::iter() {
            progress.proceed()?;
            if best.as_ref().is_none_or(|best| self.least_effort(technique) <= self.effort(best)) {
                let uses = self.uses(technique, shown, progress);
                best = best.into_iter().chain(uses).min_by_key(|step| self.rank(step));
            }
        }
        progress.proceed().and(best)
    }

    /// The steps worth listing, the next one first, without those that repeat an earlier one's result. It is
    /// empty once cancelled.
    pub fn all_steps(&self, progress: &Progress) -> Vec<Step> {
        let stops_passed = |rating: Rating| LIST_STOPS.iter().filter(|&&stop| rating > stop).count();
        let mut steps: Vec<Step> = Vec::new();
        for technique in Technique::iter() {
            if progress.proceed().is_none() {
                return Vec::new();
            }
            let is_worth_listing =
                |first: &Step| stops_passed(technique.rating()) <= stops_passed(first.rating);
            if steps.first().is_none_or(is_worth_listing) {
                steps.extend(self.uses(technique, &[], progress));
            }
        }
        let mut listed: Vec<Step> = Vec::new();
        for step in sorted_by(steps, &|a, b| self.rank(a).cmp(&self.rank(b))) {
            if !listed.iter().any(|earlier| earlier.covers(&step)) {
                listed.push(step);
            }
        }
        listed
    }

    /// The uses of a technique that are worth comparing.
    fn uses(&self, technique: Technique, shown: &[Step], progress: &Progress) -> Vec<Step> {
        let most = match technique {
            // Each forcing chain is slow to find, and the first is the shortest.
            _ if technique >= Technique::CellForcingChain => 1,
            _ if is_chain(technique) => CHAINS_COMPARED,
            _ => usize::MAX,
        };
        let mut steps = Vec::new();
        let mut keep = |step: Step| {
            if !shown.iter().any(|known| known.covers(&step)) {
                steps.push(step);
            }
            if steps.len() < most && progress.proceed().is_some() { Continue(()) } else { Break(()) }
        };
        let _ =
            technique.search(&self.position, &mut Findings::new(technique, &mut keep).watched_by(progress));
        merged(steps)
    }

    /// No use of the technique takes less.
    fn least_effort(&self, technique: Technique) -> Rating {
        match technique {
            Technique::NakedSingle if !self.lone_marks.is_empty() => Technique::LastCell.rating(),
            Technique::XChain | Technique::XyChain => SIMPLE_CHAIN,
            Technique::AlternatingInferenceChain => MIXED_CHAIN,
            _ => technique.rating(),
        }
    }

    fn effort(&self, step: &Step) -> Rating {
        let is_showing = step.placed().is_some_and(|entry| self.lone_marks.contains(entry.cell));
        match step.technique {
            Technique::NakedSingle if is_showing => Technique::LastCell.rating(),
            technique if is_chain(technique) => {
                let further_links = (step.length() / 2).saturating_sub(SHORT_CHAIN);
                let tenths = u8::try_from(further_links).unwrap_or(u8::MAX);
                Rating(self.least_effort(technique).0.saturating_add(tenths))
            }
            _ => step.rating,
        }
    }

    /// The lowest comes first.
    fn rank(&self, step: &Step) -> impl Ord + use<> {
        let distance = |near: Cell| {
            let to = |cell: Cell| near.row().abs_diff(cell.row()) + near.column().abs_diff(cell.column());
            step.targets().map(|target| to(target.cell)).min()
        };
        (self.effort(step), is_chain(step.technique), self.near.and_then(distance))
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
