//! What a move shows of the player's skill.
//!
//! The player's mind is not in the log. In a busy grid some X-Wing or some pair leads to almost any digit, so the
//! fact that a technique *could* have given a move shows nothing. A move is credited in these cases only:
//!
//! | The player | Credited |
//! |---|---|
//! | places a digit that is a single, given their own marks | that single |
//! | places a digit that is a single, given what the clues plainly say | that family of clues |
//! | rules out only what one family of clues does | that family |
//! | places a digit where there is no single at all, and the easiest way on leads to it | that way on |
//! | rules out all that one step rules out | that step's technique |
//!
//! The last two still happen by chance to a player who copies the solution. So they count only in a game where
//! such moves are seldom left unexplained.

use strum::IntoEnumIterator;

use super::scenes::{Event, Scene};
use crate::job::Progress;
use crate::sudoku::coach::{Position, Step};
use crate::sudoku::{Board, Candidate, Rating, Technique};

/// In the order in which a player sees them.
const SINGLES: [Technique; 5] = [
    Technique::LastCell,
    Technique::CageRemainder,
    Technique::ClueRemainder,
    Technique::HiddenSingle,
    Technique::NakedSingle,
];

/// What a player takes in without marking it, before looking for anything harder.
const AT_A_GLANCE: [Technique; 2] = [Technique::Pointing, Technique::Claiming];

/// How many times a player goes over the clues in their head.
const READINGS: usize = 2;

/// So many unexplained moves cast no doubt on the others, however few those are.
const FREE_LEAPS: usize = 3;

/// The position before a move. Its answers are `None` where the move shows nothing, and once cancelled.
pub struct Evidence<'a> {
    pub position: Position<'a>,
    /// No harder technique is credited.
    pub ceiling: Rating,
    pub progress: &'a Progress,
}

impl Evidence<'_> {
    /// The single that places this digit.
    pub fn single(&self, entry: Candidate) -> Option<Technique> {
        singles(&self.position).find(|step| step.placed() == Some(entry)).map(|step| step.technique)
    }

    /// The family of clues that leaves this digit as a single. A player needs no marks to pass over the odd cells, or
    /// to count along a thermometer.
    pub fn read_from_clues(&self, entry: Candidate) -> Option<Technique> {
        let mut read = self.position.clone();
        // One clue may start from what another leaves.
        for _ in 0..READINGS {
            for family in clue_families() {
                let steps = plain_steps(&read, family);
                read = without(&read, eliminated_by(&steps));
                if !steps.is_empty() && singles(&read).any(|step| step.placed() == Some(entry)) {
                    return Some(family);
                }
            }
        }
        None
    }

    /// Whether ruling these out leaves the digit as a single.
    pub fn follows_from(&self, entry: Candidate, gone: impl IntoIterator<Item = Candidate>) -> bool {
        singles(&without(&self.position, gone)).any(|step| step.placed() == Some(entry))
    }

    /// The technique that leads to this digit, if nothing easier leads to any digit.
    pub fn only_way_to(&self, entry: Candidate) -> Option<Technique> {
        if singles(&self.position).next().is_some() {
            return None;
        }
        let by_clues = clue_families().flat_map(|family| plain_steps(&self.position, family));
        let read = without(&self.position, eliminated_by(&Vec::from_iter(by_clues)));
        let seen = AT_A_GLANCE.map(|technique| read.steps(technique)).concat();
        let glanced = without(&read, eliminated_by(&seen));
        let digits_given_by = |technique: Technique| {
            let digits = digits_after(&read, technique);
            let may_glance = digits.is_empty() && technique >= Technique::Claiming;
            if may_glance { digits_after(&glanced, technique) } else { digits }
        };
        let easiest = self.beyond_singles().find(|&technique| !digits_given_by(technique).is_empty())?;
        // A player who sees direct pointing has seen the pointing, with all that it leaves.
        [easiest, easiest.parent()].into_iter().find(|&technique| digits_given_by(technique).contains(&entry))
    }

    /// The technique of the easiest step that rules out all of `struck`, and nothing that the player's marks still
    /// allow once they are `settled`.
    pub fn behind_marks(&self, struck: &[Candidate], settled: &Board) -> Option<Technique> {
        // To tidy the marks round a single takes no more than seeing it.
        let clears = |single: &Step, at: &Candidate| {
            let mut after = self.position.clone();
            after.apply(single);
            !after.digits(at.cell).contains(at.digit)
        };
        let open = Vec::from_iter(singles(&self.position));
        let cleared_by =
            |at: &Candidate| open.iter().find(|single| clears(single, at)).map(|it| it.technique);
        if let Some(singles) = struck.iter().map(cleared_by).collect::<Option<Vec<_>>>() {
            return singles.into_iter().max();
        }
        // A step reads a whole line at once, and a player may mark one cell of it.
        let rules_out_all = |&family: &Technique| {
            let gone = Vec::from_iter(eliminated_by(&plain_steps(&self.position, family)));
            struck.iter().all(|at| gone.contains(at))
        };
        if let Some(family) = clue_families().find(rules_out_all) {
            return Some(family);
        }
        let was_made = |step: &Step| {
            struck.iter().all(|at| step.eliminated().contains(at))
                && step.eliminated().iter().all(|&at| settled.rules_out(at))
        };
        self.beyond_singles().find(|&technique| self.position.steps(technique).iter().any(was_made))
    }

    fn beyond_singles(&self) -> impl Iterator<Item = Technique> {
        let others =
            Technique::iter().filter(|each| each.rating() <= self.ceiling && !SINGLES.contains(each));
        others.take_while(|_| self.progress.proceed().is_some())
    }
}

/// Takes the credit beyond singles from the digits, if more of them came early than were credited. The same goes
/// for the marks.
pub fn discount_luck(scenes: &mut [Scene]) {
    let count =
        |is_counted: &dyn Fn(&Event) -> bool| scenes.iter().filter(|it| is_counted(&it.event)).count();
    let is_skill = |technique: &Technique| !SINGLES.contains(technique) && !technique.reads_a_clue();
    let digits_are_luck = count(&|event| matches!(event, Event::Early(_)))
        > count(&|event| matches!(event, Event::Placed(_, way) if is_skill(way))).max(FREE_LEAPS);
    let marks_are_luck = count(&|event| matches!(event, Event::RuledOut(_, None)))
        > count(&|event| matches!(event, Event::RuledOut(_, Some(way)) if is_skill(way))).max(FREE_LEAPS);
    for Scene { event, .. } in scenes {
        match event {
            Event::Placed(entry, way) if digits_are_luck && is_skill(way) => *event = Event::Early(*entry),
            Event::RuledOut(_, way) if marks_are_luck => *way = way.filter(|way| !is_skill(way)),
            _ => {}
        }
    }
}

fn clue_families() -> impl Iterator<Item = Technique> {
    Technique::iter().filter(|technique| technique.reads_a_clue())
}

/// Those of a family's steps that go through no combinations.
fn plain_steps(position: &Position, family: Technique) -> Vec<Step> {
    let mut steps = position.steps(family);
    steps.retain(|step| step.rating < Technique::NakedSingle.rating());
    steps
}

fn singles(position: &Position) -> impl Iterator<Item = Step> {
    SINGLES.into_iter().flat_map(|single| position.steps(single))
}

/// The digits that a technique places, and the singles that it leaves.
fn digits_after(position: &Position, technique: Technique) -> Vec<Candidate> {
    let steps = position.steps(technique);
    let after = without(position, eliminated_by(&steps));
    steps.into_iter().chain(singles(&after)).filter_map(|step| step.placed()).collect()
}

fn eliminated_by(steps: &[Step]) -> impl Iterator<Item = Candidate> {
    steps.iter().flat_map(Step::eliminated).copied()
}

fn without<'a>(position: &Position<'a>, gone: impl IntoIterator<Item = Candidate>) -> Position<'a> {
    let mut after = position.clone();
    gone.into_iter().for_each(|candidate| after.remove(candidate));
    after
}
