//! Le compte est bon's part of the state.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Effect, History, Outcome, World};
use crate::compte::{
    Contest, DealFilter, Draw, Ending, Expr, Level, Method, Mode, Phase, Round, Strength, narrow,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompteState {
    pub round: Round,
    /// The match or sprint being played, or just finished.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "sound_contest")]
    pub contest: Option<Contest>,
    /// What the next practice rounds should be like.
    pub wish: DealFilter,
}

#[derive(Debug)]
pub enum CompteAction {
    /// Ends any contest, unless the round belongs to it or is a retry.
    Deal(Box<Round>),
    /// With its first round.
    Begin(Contest, Box<Round>),
    DealFilter(DealFilter),
    /// The result of the round's next search.
    Improve(Expr),
    Start,
    Pause,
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
    /// For a round played alone. Those of a match are in its score.
    pub points: u32,
    /// The match or sprint that this round ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    Match { strength: Strength, yours: u32, theirs: u32 },
    Sprint { exact: usize, was_paused: bool },
}

impl Score {
    fn of(contest: &Contest) -> Self {
        match contest {
            Contest::Match(game) => {
                let [yours, theirs] = game.totals();
                Self::Match { strength: game.strength, yours, theirs }
            }
            Contest::Sprint(sprint) => {
                Self::Sprint { exact: sprint.exact_answers(), was_paused: sprint.was_paused }
            }
        }
    }

    /// A match won, or a record in a sprint.
    fn is_a_win(self, before: Totals) -> bool {
        match self {
            Self::Match { yours, theirs, .. } => yours > theirs,
            Self::Sprint { exact, was_paused } => !was_paused && exact > before.best_sprint,
        }
    }
}

/// What all the rounds of a history add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Totals {
    pub points: u64,
    pub matches: usize,
    pub matches_won: usize,
    /// The most exact answers in a sprint that was never paused.
    pub best_sprint: usize,
}

impl Totals {
    pub(super) fn with(mut self, outcome: &Outcome) -> Self {
        let Outcome::Compte(round) = outcome else { return self };
        let is_a_win = round.ends.is_some_and(|score| score.is_a_win(self));
        self.points += u64::from(round.points);
        match round.ends {
            Some(Score::Match { .. }) => {
                (self.matches, self.matches_won) =
                    (self.matches + 1, self.matches_won + usize::from(is_a_win))
            }
            Some(Score::Sprint { exact, .. }) if is_a_win => self.best_sprint = exact,
            _ => {}
        }
        self
    }
}

fn sound_contest<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Contest>, D::Error> {
    match Option::<Contest>::deserialize(deserializer)? {
        Some(contest) if !contest.is_sound() => Err(serde::de::Error::custom("a contest past its limits")),
        contest => Ok(contest),
    }
}

impl RoundOutcome {
    fn of(round: &Round, points: u32, ends: Option<Score>) -> Self {
        Self {
            points,
            ends,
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
        Self { round, contest: None, wish: DealFilter::default() }
    }

    /// The match or sprint that has rounds still to play.
    pub fn open_contest(&self) -> Option<&Contest> {
        self.contest.as_ref().filter(|contest| !contest.is_over())
    }

    pub(super) fn update(&mut self, action: CompteAction, history: &History, world: &World) -> Vec<Effect> {
        let round = &mut self.round;
        let was_over = round.is_over();
        match action {
            CompteAction::Deal(dealt) => {
                self.contest.take_if(|contest| ![contest.mode(), Mode::Retry].contains(&dealt.mode));
                *round = *dealt;
            }
            CompteAction::Begin(contest, first) => (self.contest, *round) = (Some(contest), *first),
            CompteAction::DealFilter(wish) => self.wish = wish,
            CompteAction::Improve(best) => round.improve(best),
            CompteAction::Start => round.start(),
            CompteAction::Pause => round.pause(),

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
        let contest =
            self.contest.as_mut().filter(|contest| !contest.is_over() && contest.mode() == round.mode);
        let points = if contest.is_some() { 0 } else { world.solo_points.points(round.shortfall()) };
        let ends = contest.and_then(|contest| {
            contest.add(round);
            contest.is_over().then(|| Score::of(contest))
        });
        let has_won = round.distance() == 0 || ends.is_some_and(|score| score.is_a_win(history.totals()));
        let outcome =
            (round.mode != Mode::Retry).then(|| Outcome::Compte(RoundOutcome::of(round, points, ends)));
        has_won
            .then_some(Effect::Celebrate)
            .into_iter()
            .chain(outcome.map(|outcome| world.record(outcome)))
            .collect()
    }
}
