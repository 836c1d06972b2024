//! What happened at a moment of a game, in words.

use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::time::clock;
use crate::sudoku::{Candidate, Event, Technique};

/// What the player did, and what the coach has to say of it.
pub fn event(voice: Voice, event: &Event) -> (String, Option<String>) {
    let name = |technique: Technique| t!(voice, "technique-{}", technique);
    let struck = |candidates: &[Candidate]| {
        voice.list(candidates.iter().map(|at| format!("{}≠{}", voice.cell(at.cell), voice.digit(at.digit))))
    };
    match *event {
        Event::Stall { lasted, ref step } => (
            t!(voice, "replay-stall", time = clock(lasted)),
            step.is_some().then(|| t!(voice, "replay-there-was")),
        ),
        Event::Placed(at, technique) => (voice.entry(at), Some(name(technique))),
        Event::RuledOut(ref candidates, technique) => (struck(candidates), technique.map(name)),
        Event::Hinted { ref candidates, places, technique } => {
            let what = if places { voice.entry(candidates[0]) } else { struck(candidates) };
            (what, Some(t!(voice, "replay-hinted", technique = name(technique))))
        }
        Event::Guess(at) => (voice.entry(at), Some(t!(voice, "replay-guess"))),
        Event::Tried(at) => (voice.entry(at), Some(t!(voice, "replay-tried"))),
        Event::WrongDigit(at) => (voice.entry(at), Some(t!(voice, "replay-wrong-digit"))),
        Event::WrongStrike(at) => (struck(&[at]), Some(t!(voice, "replay-wrong-strike"))),
    }
}
