//! Where a technique reports the steps that it finds.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Position, Rating, Reason, SearchScope, Step, StepOutcome, Technique};
use crate::job::Progress;
use crate::sorting::sorted_by;
use crate::sudoku::Candidate;

/// Whether to go on searching. A hint wants one step and then breaks; a technique passes that on with `?`.
pub type Flow = ControlFlow<()>;

/// Makes a step of each pattern reported, and hands it to whoever asked for the search.
///
/// A `surcharge` is the tenths that a harder form adds to the technique's rating: a hidden single is 1.2 in
/// a box, and 1.5, a surcharge of 3, in a line.
pub struct Findings<'a> {
    technique: Technique,
    scope: Option<SearchScope>,
    progress: Option<&'a Progress>,
    /// Whether this search is all the work that the progress is about.
    is_whole_job: bool,
    visit: &'a mut dyn FnMut(Step) -> Flow,
}

impl<'a> Findings<'a> {
    pub fn new(technique: Technique, visit: &'a mut dyn FnMut(Step) -> Flow) -> Self {
        Self { technique, scope: None, progress: None, is_whole_job: false, visit }
    }

    /// Tells the search that it would find nothing outside this scope.
    pub fn within(self, scope: SearchScope) -> Self {
        Self { scope: Some(scope), ..self }
    }

    /// Lets a long search show how far it is, and be cancelled.
    pub fn watched_by(self, progress: &'a Progress) -> Self {
        Self { progress: Some(progress), is_whole_job: true, ..self }
    }

    /// Lets a search be cancelled, as a part of some work that shows its own progress.
    pub fn stopped_by(self, progress: &'a Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    pub fn scope(&self, position: &Position) -> SearchScope {
        self.scope.unwrap_or_else(|| SearchScope::whole(position.shape()))
    }

    /// Breaks once the search is cancelled.
    pub fn proceed(&self) -> Flow {
        self.progress.map_or(Some(()), Progress::proceed).map_or(Break(()), Continue)
    }

    /// Shows that `done` parts of the `total` are done, and breaks once the search is cancelled.
    pub fn show_progress(&self, done: usize, total: usize) -> Flow {
        if let Some(progress) = self.progress.filter(|_| self.is_whole_job) {
            progress.start(total as u64);
            progress.advance(done as u64);
        }
        self.proceed()
    }

    /// Runs a search to its end.
    pub fn gather(technique: Technique, search: &mut dyn FnMut(&mut Findings) -> Flow) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut keep = |step| {
            steps.push(step);
            Continue(())
        };
        let _ = search(&mut Findings::new(technique, &mut keep));
        steps
    }

    /// The technique that is asked for.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    pub fn place(&mut self, surcharge: u8, entry: Candidate, reason: Reason) -> Flow {
        self.report(surcharge, StepOutcome::Place(entry), reason)
    }

    /// Most patterns eliminate nothing. They make no step, and their reason is never built.
    pub fn eliminate(
        &mut self,
        surcharge: u8,
        eliminated: Vec<Candidate>,
        reason: impl FnOnce() -> Reason,
    ) -> Flow {
        if eliminated.is_empty() {
            return Continue(());
        }
        self.report(surcharge, StepOutcome::Eliminate(eliminated), reason())
    }

    /// Reports easiest first the steps of a search that meets them in another order.
    pub fn sorted(&mut self, search: &mut dyn FnMut(&mut Findings) -> Flow) -> Flow {
        let steps = Self::gather(self.technique, &mut |findings| {
            findings.scope = self.scope;
            search(findings)
        });
        sorted_by(steps, &|a, b| a.rating.cmp(&b.rating)).into_iter().try_for_each(&mut self.visit)
    }

    fn report(&mut self, surcharge: u8, outcome: StepOutcome, reason: Reason) -> Flow {
        let rating = Rating(self.technique.rating().0 + surcharge);
        (self.visit)(Step { technique: self.technique, rating, outcome, reason })
    }
}
