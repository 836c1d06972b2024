//! Where the player is in the course.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mastery::{Attempt, Mastery, Standing};
use super::syllabus::syllabus;
use crate::sudoku::Technique;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    lessons: BTreeMap<Technique, Mastery>,
    /// The lesson last worked on while it was not yet mastered. The course carries on from there, so that a
    /// player who skips ahead is not sent back.
    current: Option<Technique>,
}

#[derive(Debug)]
pub enum CourseAction {
    SawExample(Technique),
    Drilled(Technique, Attempt),
}

impl Course {
    pub fn mastery(&self, technique: Technique) -> Mastery {
        self.lessons.get(&technique).copied().unwrap_or_default()
    }

    /// The lesson to carry on with: a review that is due, or else the next one that is not mastered. `None` once
    /// all are mastered and none is due.
    pub fn next(&self, today: Date) -> Option<Technique> {
        let mut lessons = syllabus();
        let is_due = |&lesson: &Technique| self.mastery(lesson).standing(today) == Standing::Due;
        if let Some(due) = lessons.iter().copied().find(is_due) {
            return Some(due);
        }
        let current = lessons.iter().position(|&lesson| Some(lesson) == self.current);
        // The lessons that were skipped come last.
        lessons.rotate_left(current.unwrap_or(0));
        lessons.into_iter().find(|&lesson| !self.mastery(lesson).is_mastered())
    }

    /// Adds the work that was done in another window.
    pub(in crate::state) fn add(&mut self, Self { lessons, current }: Self) {
        for (technique, theirs) in lessons {
            self.lessons.insert(technique, self.mastery(technique).plus(theirs));
        }
        self.current = self.current.or(current);
    }

    pub(in crate::state) fn update(&mut self, action: CourseAction, today: Date) {
        let (CourseAction::SawExample(technique) | CourseAction::Drilled(technique, _)) = action;
        let mastery = self.lessons.entry(technique).or_default();
        // A lesson that lapses in a review is taken up again too, so it is looked at before and after.
        let was_mastered = mastery.is_mastered();
        match action {
            CourseAction::SawExample(_) => mastery.has_seen_example = true,
            CourseAction::Drilled(_, attempt) => mastery.note(attempt, today),
        }
        if !was_mastered || !mastery.is_mastered() {
            self.current = Some(technique);
        }
    }
}
