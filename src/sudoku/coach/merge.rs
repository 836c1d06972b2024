//! Makes one step of several that a player would see as one.

use super::pattern::Pattern;
use super::step::{Outcome, Reason, Step};

impl Step {
    /// The claims of a chain or a loop. Any other step has none.
    pub(super) fn length(&self) -> usize {
        if let Reason::Chain(claims) | Reason::Loop(claims) = &self.reason { claims.len() } else { 0 }
    }

    /// Whether it does all that the other does.
    pub(super) fn covers(&self, other: &Self) -> bool {
        match other.placed() {
            Some(entry) => self.placed() == Some(entry),
            None => other.eliminated().iter().all(|gone| self.eliminated().contains(gone)),
        }
    }

    /// The arguments that it is made of: itself, unless it is merged.
    pub fn parts(&self) -> &[Self] {
        if let Reason::Merged(parts) = &self.reason { parts } else { std::slice::from_ref(self) }
    }

    /// Whether both draw on the same cells: a wing that rules out two digits, a rectangle that works in two
    /// ways, a fish with two choices of fin.
    fn shares_pattern_with(&self, other: &Self) -> bool {
        match (&self.parts()[0].reason, &other.reason) {
            (Reason::Wing { cells: a, .. }, Reason::Wing { cells: b, .. })
            | (Reason::Deadly { cells: a, .. }, Reason::Deadly { cells: b, .. }) => a == b,
            (
                Reason::Pattern(Pattern::Fish { digit: a, bases: a_bases, .. }),
                Reason::Pattern(Pattern::Fish { digit: b, bases: b_bases, .. }),
            ) => (a, a_bases) == (b, b_bases),
            _ => false,
        }
    }

    fn absorb(&mut self, other: Self) {
        let mut eliminated = self.eliminated().to_vec();
        eliminated.extend(other.eliminated().iter().filter(|gone| !self.eliminated().contains(gone)));
        self.reason = Reason::Merged([self.parts(), &[other]].concat());
        self.outcome = Outcome::Eliminate(eliminated);
    }
}

/// Takes the steps of one technique, easiest first. Drops each that does only part of what another, no harder,
/// does, and joins those that share a pattern.
pub fn merged(steps: Vec<Step>) -> Vec<Step> {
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
