//! What a review shows: the events of a game, each with its board.

use std::time::Duration;

use crate::sudoku::coach::{Disproof, Step};
use crate::sudoku::{Board, Candidate, Technique};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The player made no progress for a long time. `step` is what there was to see.
    Stall {
        lasted: Duration,
        step: Option<Box<Step>>,
    },
    /// A right digit, with the technique that it shows.
    Placed(Candidate, Technique),
    /// False candidates, with the technique that they show, if they show one.
    RuledOut(Vec<Candidate>, Option<Technique>),
    /// A move that a hint gave. It `places` its one candidate, or else rules them all out.
    Hinted {
        candidates: Vec<Candidate>,
        places: bool,
        technique: Technique,
    },
    /// A right digit that was no single yet, with nothing to show how the player found it.
    Early(Candidate),
    /// A digit, right or wrong, that was tried after a checkpoint.
    Tried(Candidate),
    WrongDigit(Box<Disproof>),
    /// A true candidate was ruled out.
    WrongStrike(Candidate),
}

#[derive(Clone, Debug)]
pub struct Scene {
    /// `None` for a move that release 1 stored.
    pub clock: Option<Duration>,
    /// After the move. For a stall, without any mistake that it had, since the step was found so.
    pub board: Board,
    pub event: Event,
}

impl Event {
    pub fn is_mistake(&self) -> bool {
        matches!(self, Self::WrongDigit(_) | Self::WrongStrike(_))
    }

    pub fn places_a_digit(&self) -> bool {
        match self {
            Self::Placed(..) | Self::Early(_) | Self::Tried(_) | Self::WrongDigit(_) => true,
            Self::Hinted { places, .. } => *places,
            Self::Stall { .. } | Self::RuledOut(..) | Self::WrongStrike(_) => false,
        }
    }

    /// Whether it is worth stopping at.
    pub fn is_notable(&self) -> bool {
        self.is_mistake() || matches!(self, Self::Stall { .. } | Self::Early(_))
    }

    pub fn candidates(&self) -> &[Candidate] {
        match self {
            Self::Stall { .. } => &[],
            Self::RuledOut(candidates, _) | Self::Hinted { candidates, .. } => candidates,
            Self::WrongDigit(disproof) => std::slice::from_ref(&disproof.entry),
            Self::Placed(at, _) | Self::Early(at) | Self::Tried(at) | Self::WrongStrike(at) => {
                std::slice::from_ref(at)
            }
        }
    }
}
