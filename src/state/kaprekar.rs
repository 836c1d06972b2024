//! The Kaprekar tab's part of the state.

use super::Effect;
use crate::kaprekar::{Number, Orbit, Zeros};

#[derive(Clone, Debug, PartialEq)]
pub struct KaprekarState {
    pub start: Number,
    pub zeros: Zeros,
    pub orbit: Orbit,
}

#[derive(Debug)]
pub enum KaprekarAction {
    Trace(Number),
}

impl KaprekarState {
    pub fn new(start: Number, zeros: Zeros) -> Self {
        Self { orbit: Orbit::new(&start, zeros), start, zeros }
    }

    pub(super) fn update(&mut self, action: KaprekarAction) -> Vec<Effect> {
        match action {
            KaprekarAction::Trace(start) => *self = Self::new(start, self.zeros),
        }
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct QuizOutcome {}
