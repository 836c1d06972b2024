//! How well the player knows one technique.
//!
//! A drill found unaided earns a mark, and any other takes one back. With three marks the technique is mastered,
//! and comes back for review:
//!
//! | Day | Drill          | Marks | Review on day |
//! |-----|----------------|-------|---------------|
//! | 1   | found 3 times  | 3     | 2             |
//! | 2   | found          | 3     | 5             |
//! | 5   | needed a hint  | 2     |               |
//! | 5   | found          | 3     | 6             |

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::state::schedule::next_review;

/// One right answer may be luck, and more than three of a kind are a chore.
pub const MARKS_TO_MASTER: u8 = 3;

/// How the player came to the end of a drill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// They asked where to look, or for the answer.
    pub was_hinted: bool,
    /// They gave a wrong answer first.
    pub has_slipped: bool,
}

impl Attempt {
    pub fn is_unaided(self) -> bool {
        !self.was_hinted && !self.has_slipped
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mastery {
    pub has_seen_example: bool,
    pub marks: u8,
    /// The drills finished, and those among them that were found unaided.
    pub tried: u32,
    pub found: u32,
    /// The reviews passed since it was mastered.
    reviews: u8,
    /// `None` while it is being learnt, and after the last review.
    pub due: Option<Date>,
    /// The last day on which a drill showed it to be mastered.
    pub proven: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Untouched,
    Learning,
    Mastered,
    /// Mastered, and to be reviewed.
    Due,
}

impl Mastery {
    pub fn is_mastered(self) -> bool {
        self.marks >= MARKS_TO_MASTER
    }

    pub fn standing(self, today: Date) -> Standing {
        match self.is_mastered() {
            true if self.due.is_some_and(|due| due <= today) => Standing::Due,
            true => Standing::Mastered,
            false if self.has_seen_example || self.tried > 0 => Standing::Learning,
            false => Standing::Untouched,
        }
    }

    /// With the work of another window. The drills of both count, and the standing is the further of the two.
    pub(super) fn plus(self, other: Self) -> Self {
        let further = std::cmp::max_by_key(other, self, |copy| (copy.marks, copy.reviews, copy.proven));
        Self {
            has_seen_example: self.has_seen_example || other.has_seen_example,
            marks: further.marks,
            tried: self.tried.saturating_add(other.tried),
            found: self.found.saturating_add(other.found),
            reviews: further.reviews,
            due: further.due,
            proven: self.proven.max(other.proven),
        }
    }

    pub(super) fn note(&mut self, attempt: Attempt, today: Date) {
        let is_found = attempt.is_unaided();
        match (self.standing(today), is_found) {
            // Practice before a review is due neither earns nor costs anything.
            (Standing::Mastered, _) => {}
            (Standing::Due, true) => self.schedule(self.reviews.saturating_add(1), today),
            (_, true) => {
                self.marks += 1;
                if self.is_mastered() {
                    self.schedule(0, today);
                }
            }
            (_, false) => {
                self.marks = self.marks.min(MARKS_TO_MASTER).saturating_sub(1);
                self.due = None;
            }
        }
        self.tried = self.tried.saturating_add(1);
        self.found = self.found.saturating_add(is_found.into());
        if is_found && self.is_mastered() {
            self.proven = Some(today);
        }
    }

    fn schedule(&mut self, reviews: u8, today: Date) {
        self.reviews = reviews;
        self.due = next_review(reviews.into(), today);
    }
}
