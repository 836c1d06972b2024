//! Replays a log, and says what happened at each move that placed a digit or ruled one out.

use std::ops::RangeInclusive;
use std::time::Duration;

use itertools::Itertools;

use super::evidence::{Evidence, discount_luck};
use super::scenes::{Event, Scene};
use crate::job::Progress;
use crate::sorting::{sorted, sorted_by};
use crate::sudoku::coach::{Disproof, Outlook, Position};
use crate::sudoku::play::log::Log;
use crate::sudoku::play::log::Played;
use crate::sudoku::{Board, Candidate, Edit, Grid, Rating, Technique};

/// A stall is at least this long, and so many times the player's usual time for a move in that game.
const SHORTEST_STALL: Duration = Duration::from_secs(30);
const TIMES_THE_USUAL: u32 = 3;
/// More would bury the ones that matter.
const MOST_STALLS: usize = 5;
/// A move is credited to techniques up to the puzzle's own rating, but at least to naked pairs and at most to plain
/// chains: some forcing chain rules out almost any false candidate, so a mark is no evidence of one.
const CREDITED: RangeInclusive<Rating> = Rating(30)..=Rating(70);

/// A solved game's log, with what it takes to judge its moves.
pub struct Judge<'a> {
    pub log: &'a Log,
    /// The player's own, which matters where there are several.
    pub solution: Grid,
    pub is_unique: bool,
    pub progress: &'a Progress,
}

impl Judge<'_> {
    /// In the order of play. `None` once cancelled.
    pub fn scenes(&self) -> Option<Vec<Scene>> {
        let moves = self.log.moves();
        let mut undone = self.log.slips().iter().filter(|slip| !moves.contains(slip)).peekable();
        let (mut board, mut scenes) = (Board::new(self.log.puzzle.givens.clone()), Vec::new());
        self.progress.start(moves.len() as u64);
        for (index, played) in moves.iter().enumerate() {
            while let Some(slip) = undone.next_if(|slip| slip.clock <= played.clock) {
                scenes.extend(self.play(slip, &[], &mut board.clone()));
            }
            scenes.extend(self.play(played, &moves[index + 1..], &mut board));
            self.progress.advance(1);
            self.progress.proceed()?;
        }
        forgive_unfinished_marks(&mut scenes);
        discount_luck(&mut scenes);
        self.add_stalls(&mut scenes);
        self.progress.proceed().map(|()| scenes)
    }

    fn play(&self, played: &Played, later: &[Played], board: &mut Board) -> Option<Scene> {
        let before = board.clone();
        board.play(&played.edits);
        let is_new = |entry: &Candidate| before.digits()[entry.cell] != Some(entry.digit);
        let placed = played.edits.0.iter().filter_map(|edit| edit.placed()).filter(is_new);
        let event = match placed.at_most_one() {
            Ok(Some(entry)) => self.judge_digit(entry, &before),
            // What filling in the marks rules out is the program's work.
            Ok(None) if played.edits.0.contains(&Edit::FillMarks) => return None,
            Ok(None) => {
                let was_open = |at: &Candidate| before.candidates(at.cell).contains(at.digit);
                let struck = board.struck().filter(was_open).collect();
                self.judge_strikes(struck, &before, || before_next_digit(board, later))?
            }
            // A position that was opened from a file is one move, and no work of the player's.
            Err(_) => return None,
        };
        Some(Scene { clock: played.clock, board: board.clone(), event })
    }

    fn is_true(&self, candidate: Candidate) -> bool {
        self.solution[candidate.cell] == Some(candidate.digit)
    }

    fn hint_for(&self, edit: Edit) -> Option<Technique> {
        self.log.hinted().iter().find(|hinted| hinted.step.0.contains(&edit)).map(|hinted| hinted.technique)
    }

    fn judge_digit(&self, entry: Candidate, before: &Board) -> Event {
        if before.checkpoints() > 0 {
            return Event::Tried(entry);
        }
        let sound = self.without_mistakes(before);
        if !self.is_true(entry)
            && (self.is_unique || !before.digits().allowed(entry.cell).contains(entry.digit))
        {
            return Event::WrongDigit(Box::new(Disproof::of(entry, &sound)));
        }
        let hinted = |technique| Event::Hinted { candidates: vec![entry], places: true, technique };
        let evidence = self.evidence(&sound);
        if let Some(technique) = self.hint_for(Edit::Place(entry)) {
            hinted(technique)
        } else if let Some(single) = evidence.single(entry) {
            Event::Placed(entry, single)
        } else if let Some(technique) = self.hint_leading_to(entry, &evidence) {
            hinted(technique)
        } else if let Some(family) = evidence.read_from_clues(entry) {
            Event::Placed(entry, family)
        } else {
            evidence.only_way_to(entry).map_or(Event::Early(entry), |way| Event::Placed(entry, way))
        }
    }

    /// A player with no marks may read what a hint rules out, and go straight to the digit that this leaves.
    fn hint_leading_to(&self, entry: Candidate, evidence: &Evidence) -> Option<Technique> {
        let struck = |edit: &Edit| if let Edit::Strike(at) = *edit { Some(at) } else { None };
        let mut hints = self.log.hinted().iter();
        let found =
            hints.find(|hinted| evidence.follows_from(entry, hinted.step.0.iter().filter_map(struck)));
        found.map(|hinted| hinted.technique)
    }

    /// `settled` gives the board once the player has finished with the marks.
    fn judge_strikes(
        &self,
        mut struck: Vec<Candidate>,
        before: &Board,
        settled: impl FnOnce() -> Board,
    ) -> Option<Event> {
        if before.checkpoints() > 0 || struck.is_empty() {
            return None;
        }
        if self.is_unique
            && let Some(&wrong) = struck.iter().find(|&&at| self.is_true(at))
        {
            return Some(Event::WrongStrike(wrong));
        }
        // A list of marks that is half written rules out the digits still to come, and means nothing by it.
        let settled = settled();
        struck.retain(|&at| settled.rules_out(at));
        if let Some(technique) = self.hint_for(Edit::Strike(*struck.first()?)) {
            return Some(Event::Hinted { candidates: struck, places: false, technique });
        }
        let technique = self.evidence(&self.without_mistakes(before)).behind_marks(&struck, &settled);
        Some(Event::RuledOut(struck, technique))
    }

    fn evidence<'a>(&'a self, sound: &'a Board) -> Evidence<'a> {
        let rating = self.log.puzzle.grade.map(|grade| grade.rating).unwrap_or_default();
        let ceiling = rating.clamp(*CREDITED.start(), *CREDITED.end());
        Evidence { position: Position::of(sound, self.is_unique), ceiling, progress: self.progress }
    }

    /// The coach can reason only from what is true.
    fn without_mistakes(&self, board: &Board) -> Board {
        board.keeping(&|entry| self.is_true(entry), &|at| !self.is_true(at))
    }

    /// Puts a stall before each of the few moves that were long in coming.
    fn add_stalls(&self, scenes: &mut Vec<Scene>) {
        // From the last, so that the indices of the others hold.
        for TimeTaken { lasted, index } in stalls(scenes).into_iter().rev() {
            let board = match index.checked_sub(1) {
                Some(before) => self.without_mistakes(&scenes[before].board),
                None => Board::new(self.log.puzzle.givens.clone()),
            };
            let step = Outlook::new(&board, self.is_unique, None).next_step(self.progress).map(Box::new);
            let clock = clock_before(scenes, index);
            scenes.insert(index, Scene { clock, board, event: Event::Stall { lasted, step } });
        }
    }
}

fn before_next_digit(board: &Board, later: &[Played]) -> Board {
    let mut board = board.clone();
    let marking = later.iter().take_while(|played| played.edits.0.iter().all(|edit| edit.placed().is_none()));
    marking.for_each(|played| board.play(&played.edits));
    board
}

/// A player who pencils 4, 6 and then the true 9 rules the 9 out for a moment. So wrong marks are a mistake only
/// if they still stand once the next digit is placed.
fn forgive_unfinished_marks(scenes: &mut Vec<Scene>) {
    let mut after_next_digit: Option<Board> = None;
    for index in (0..scenes.len()).rev() {
        let Scene { board, event, .. } = &scenes[index];
        if event.places_a_digit() {
            after_next_digit = Some(board.clone());
        } else if let Event::WrongStrike(at) = *event
            && !after_next_digit.as_ref().is_some_and(|board| board.struck().contains(&at))
        {
            scenes.remove(index);
        }
    }
}

/// The time that the player took over the scene at this index. The shortest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TimeTaken {
    lasted: Duration,
    index: usize,
}

/// The waits that are long enough to be stalls, in the order of play.
fn stalls(scenes: &[Scene]) -> Vec<TimeTaken> {
    let wait = |index: usize| {
        let lasted = scenes[index].clock?.saturating_sub(clock_before(scenes, index)?);
        Some(TimeTaken { lasted, index })
    };
    let waits = sorted((0..scenes.len()).filter_map(wait).collect());
    let Some(median) = waits.get(waits.len().saturating_sub(1) / 2) else { return Vec::new() };
    let shortest = SHORTEST_STALL.max(median.lasted.saturating_mul(TIMES_THE_USUAL));
    let longest = waits.into_iter().rev().take(MOST_STALLS);
    sorted_by(longest.filter(|wait| wait.lasted >= shortest).collect(), &|a, b| a.index.cmp(&b.index))
}

/// What the clock read when the player began to think about the scene at this index.
fn clock_before(scenes: &[Scene], index: usize) -> Option<Duration> {
    match index.checked_sub(1) {
        Some(before) => scenes[before].clock,
        None => Some(Duration::ZERO),
    }
}
