//! Le compte est bon's part of the state.

use std::time::Duration;

use super::{Effect, World};
use crate::compte::Round;

#[derive(Clone, Debug, PartialEq)]
pub struct CompteState {
    pub round: Round,
    pub points: u32,
}

#[derive(Debug)]
pub enum CompteAction {
    Deal(Box<Round>),
    Start,
    Pause,
    LookAway,
    SetLine(String),
    Enter,
    Undo,
    Stop,
    ShowSolver(bool),
    Tick(Duration),
}

impl CompteState {
    pub fn new(round: Round) -> Self {
        Self { round, points: 0 }
    }

    pub(super) fn update(&mut self, action: CompteAction, world: &World) -> Vec<Effect> {
        let round = &mut self.round;
        let was_over = round.is_over();
        match action {
            CompteAction::Deal(dealt) => *round = *dealt,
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
            CompteAction::Stop => round.stop(),
            CompteAction::ShowSolver(shown) => round.show_solver(shown),
            CompteAction::Tick(time) => round.tick(time),
        }
        if was_over || !round.is_over() {
            return Vec::new();
        }
        self.points += world.solo_points.points(round.shortfall());
        if round.distance() == 0 { vec![Effect::Celebrate] } else { Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct RoundOutcome {}
