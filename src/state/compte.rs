//! Le compte est bon's part of the state.

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Effect, Outcome, World};
use crate::compte::{Contest, Draw, Ending, Expr, Level, Method, Mode, Phase, Round, Wish, narrow};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompteState {
    pub round: Round,
    /// The match or sprint being played, or just finished.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "sound_contest")]
    pub contest: Option<Contest>,
    /// What the next practice rounds should be like.
    pub wish: Wish,
    /// Of all the rounds played alone.
    pub points: u32,
    /// The most exact answers in a sprint that was never paused.
    pub best_sprint: usize,
}

#[derive(Debug)]
pub enum CompteAction {
    /// Ends any contest, unless the round belongs to it or is a retry.
    Deal(Box<Round>),
    /// With its first round.
    Begin(Contest, Box<Round>),
    Wish(Wish),
    /// The result of the round's next search.
    Improve(Expr),
    Start,
    Pause,
    LookAway,
    SetLine(String),
    Enter,
    Undo,
    Hint,
    Stop,
    Reveal,
    ShowSolver(bool),
    Tick(Duration),
}

/// A round that was played to its end. Retries are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundOutcome {
    pub draw: Draw,
    pub mode: Mode,
    /// From the target: of the player's answer, and of the best one.
    pub distance: u32,
    pub best_distance: u32,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
    /// 0 for none. In a sprint, the time that was left.
    #[serde(rename = "clock_ms", with = "crate::millis")]
    pub clock: Duration,
    /// The level and the method are those of the easiest best solution.
    pub level: Level,
    pub method: Option<Method>,
    pub large_tiles: usize,
    pub assisted: bool,
    pub hinted: bool,
    pub was_paused: bool,
}

fn sound_contest<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Contest>, D::Error> {
    match Option::<Contest>::deserialize(deserializer)? {
        Some(contest) if !contest.is_sound() => Err(serde::de::Error::custom("a contest past its limits")),
        contest => Ok(contest),
    }
}

impl RoundOutcome {
    fn of(round: &Round) -> Self {
        Self {
            draw: round.draw.clone(),
            mode: round.mode,
            distance: narrow(round.distance()),
            // The player may have beaten a search that was not finished.
            best_distance: narrow(round.best_distance().min(round.distance())),
            elapsed: round.elapsed(),
            clock: round.clock().unwrap_or_default(),
            level: round.best().level(),
            method: round.best().method(),
            large_tiles: round.draw.large_tiles(),
            assisted: round.assisted,
            hinted: round.hinted,
            was_paused: round.was_paused,
        }
    }
}

impl CompteState {
    pub fn new(round: Round) -> Self {
        Self { round, contest: None, wish: Wish::default(), points: 0, best_sprint: 0 }
    }

    /// The match or sprint that has rounds still to play.
    pub fn open_contest(&self) -> Option<&Contest> {
        self.contest.as_ref().filter(|contest| !contest.is_over())
    }

    pub(super) fn update(&mut self, action: CompteAction, world: &World) -> Vec<Effect> {
        let round = &mut self.round;
        let was_over = round.is_over();
        match action {
            CompteAction::Deal(dealt) => {
                self.contest.take_if(|contest| ![contest.mode(), Mode::Retry].contains(&dealt.mode));
                *round = *dealt;
            }
            CompteAction::Begin(contest, first) => (self.contest, *round) = (Some(contest), *first),
            CompteAction::Wish(wish) => self.wish = wish,
            CompteAction::Improve(best) => round.improve(best),
            CompteAction::Start => round.start(),
            CompteAction::Pause => round.pause(),
            CompteAction::LookAway => round.was_paused |= round.is_running(),
            CompteAction::SetLine(line) => round.line = line,
            CompteAction::Enter => {
                if let Err(illegal) = round.enter() {
                    return vec![Effect::Refuse(illegal)];
                }
            }
            CompteAction::Undo => round.undo(),
            CompteAction::Hint => round.take_hint(),
            CompteAction::Stop => round.stop(),
            CompteAction::Reveal => round.reveal(),
            CompteAction::ShowSolver(shown) => round.show_solver(shown),
            CompteAction::Tick(time) => round.tick(time),
        }
        if was_over || !round.is_over() || round.phase() == Phase::Over(Ending::Revealed) {
            return Vec::new();
        }
        let has_won = self.score(world);
        let celebration = (has_won || self.round.distance() == 0).then_some(Effect::Celebrate);
        let outcome =
            (self.round.mode != Mode::Retry).then(|| Outcome::Compte(RoundOutcome::of(&self.round)));
        celebration.into_iter().chain(outcome.map(Effect::Record)).collect()
    }

    /// Counts the round that has just ended. Says whether it won a match, or set a record in a sprint.
    fn score(&mut self, world: &World) -> bool {
        let round = &self.round;
        let Some(contest) = &mut self.contest else {
            if round.mode != Mode::Retry {
                self.points = self.points.saturating_add(world.solo_points.points(round.shortfall()));
            }
            return false;
        };
        if contest.is_over() || contest.mode() != round.mode {
            return false;
        }
        contest.add(round);
        match contest {
            _ if !contest.is_over() => false,
            Contest::Match(game) => game.lead() == Ordering::Greater,
            Contest::Sprint(sprint) => {
                let is_record = !sprint.was_paused && sprint.exact_answers() > self.best_sprint;
                if is_record {
                    self.best_sprint = sprint.exact_answers();
                }
                is_record
            }
        }
    }
}
