//! Supposes a candidate true, and places the singles that follow until they run out or nothing fits.
//!
//! This is what a player does who pencils in a guess. Where the singles run out, `lemmas` may rule out some more
//! candidates, and the trial goes on. It notes each event, so that `proof` can pick out those that mattered.

use super::bits::Bits;
use super::checks::Checks;
use super::graph::PackedGraph;

/// How far a grid is filled in, under some suppositions.
#[derive(Clone, Copy)]
pub struct TrialState<const WORDS: usize> {
    /// The candidates that are not ruled out. The placed ones stay among them.
    pub open: Bits<WORDS>,
    pub placed: Bits<WORDS>,
}

impl<const WORDS: usize> TrialState<WORDS> {
    /// With nothing supposed.
    pub fn of(graph: &PackedGraph<WORDS>) -> Self {
        Self { open: graph.all, placed: Bits::NONE }
    }

    pub fn undecided(&self) -> Bits<WORDS> {
        self.open - self.placed
    }
}

/// What a trial learns of one candidate.
#[derive(Clone, Copy)]
pub struct TrialEvent {
    pub candidate: usize,
    pub cause: TrialCause,
}

#[derive(Clone, Copy)]
pub enum TrialCause {
    Supposed,
    /// It is true, as the last member of the choice at this index.
    LastIn(usize),
    /// It is false, by a lemma that holds in the state at this index of [`Trial::stalls`].
    Lemma(usize),
    /// It is false, by the check at this index, in the state at this index of [`Trial::stalls`].
    Check {
        check: usize,
        stall: usize,
    },
}

pub struct Trial<'a, const WORDS: usize> {
    pub graph: &'a PackedGraph<'a, WORDS>,
    /// The state before the supposition.
    pub start: TrialState<WORDS>,
    pub state: TrialState<WORDS>,
    /// In the order in which they are followed up.
    pub events: Vec<TrialEvent>,
    /// The states in which the singles ran out, and checks or lemmas took over.
    pub stalls: Vec<TrialState<WORDS>>,
    followed: usize,
    /// The checks that have lost a candidate since they were made.
    unchecked: Checks,
    /// Room for making them.
    ways: Vec<u64>,
}

impl<'a, const WORDS: usize> Trial<'a, WORDS> {
    pub fn new(graph: &'a PackedGraph<'a, WORDS>, start: TrialState<WORDS>) -> Self {
        Self {
            graph,
            start,
            state: start,
            events: Vec::new(),
            stalls: Vec::new(),
            followed: 0,
            unchecked: Checks::NONE,
            ways: Vec::new(),
        }
    }

    /// Forgets any earlier supposition. Gives the index of the choice that the singles leave empty, if any.
    pub fn suppose(&mut self, candidate: usize) -> Option<usize> {
        self.events.clear();
        self.stalls.clear();
        (self.state, self.followed, self.unchecked) = (self.start, 0, Checks::NONE);
        self.place(candidate, TrialCause::Supposed);
        self.follow()
    }

    /// Goes on without the candidates that lemmas have refuted.
    pub fn rule_out(&mut self, refuted: Bits<WORDS>) -> Option<usize> {
        self.note_stall(refuted, TrialCause::Lemma(self.stalls.len()));
        self.follow()
    }

    fn note_stall(&mut self, refuted: Bits<WORDS>, cause: TrialCause) {
        self.stalls.push(self.state);
        self.events.extend(refuted.into_iter().map(|candidate| TrialEvent { candidate, cause }));
    }

    /// Whether an event makes this candidate false.
    pub fn rules_out(&self, event: TrialEvent, candidate: usize) -> bool {
        match event.cause {
            TrialCause::Lemma(_) | TrialCause::Check { .. } => event.candidate == candidate,
            _ => self.graph.clashes[event.candidate].contains(candidate),
        }
    }

    #[inline]
    fn place(&mut self, candidate: usize, cause: TrialCause) {
        self.state.placed.insert(candidate);
        self.events.push(TrialEvent { candidate, cause });
    }

    /// Singles come first, and then the simplest check that has something to say.
    fn follow(&mut self) -> Option<usize> {
        let mut dead_end = self.follow_singles();
        while dead_end.is_none()
            && let Some(check) = self.unchecked.into_iter().next()
        {
            let refuted = self.graph.checks[check].refuted(self.state.open, &mut self.ways);
            self.unchecked = self.unchecked - Checks::from_iter([check]);
            if !refuted.is_empty() {
                self.note_stall(refuted, TrialCause::Check { check, stall: self.stalls.len() });
                dead_end = self.follow_singles();
            }
        }
        dead_end
    }

    fn follow_singles(&mut self) -> Option<usize> {
        let graph = self.graph;
        while let Some(&TrialEvent { candidate, cause }) = self.events.get(self.followed) {
            self.followed += 1;
            let fallen = self.state.open
                & match cause {
                    TrialCause::Lemma(_) | TrialCause::Check { .. } => Bits::from_iter([candidate]),
                    _ => graph.clashes[candidate],
                };
            self.state.open = self.state.open - fallen;
            if !graph.checks.is_empty() {
                fallen.each(|node| self.unchecked |= graph.checks_of[node]);
            }
            for &choice in fallen.into_iter().flat_map(|fallen| graph.links.choices_of(fallen)) {
                let left = graph.choices[choice] & self.state.open;
                if left.has_several() {
                    continue;
                }
                match left.into_iter().next() {
                    None => return Some(choice),
                    Some(last) if self.state.placed.contains(last) => {}
                    Some(last) => self.place(last, TrialCause::LastIn(choice)),
                }
            }
        }
        None
    }
}
