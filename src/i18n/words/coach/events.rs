//! What happened at a moment of a game, in words.

use super::names::entry;
use crate::i18n::words::sudoku::cell;
use crate::i18n::words::time::clock;
use crate::i18n::{Lang, t};
use crate::sudoku::{Candidate, Event, Technique};

/// What the player did, and what the coach has to say of it.
pub fn event(lang: Lang, event: &Event) -> (String, Option<String>) {
    let name = |technique: Technique| t!(lang, "technique-{}", technique);
    let struck = |candidates: &[Candidate]| {
        lang.list(candidates.iter().map(|at| format!("{}≠{}", cell(lang, at.cell), at.digit)))
    };
    match *event {
        Event::Stall { lasted, ref step } => (
            t!(lang, "replay-stall", time = clock(lasted)),
            step.is_some().then(|| t!(lang, "replay-there-was")),
        ),
        Event::Placed(at, technique) => (entry(lang, at), Some(name(technique))),
        Event::RuledOut(ref candidates, technique) => (struck(candidates), technique.map(name)),
        Event::Hinted { ref candidates, places, technique } => {
            let what = if places { entry(lang, candidates[0]) } else { struck(candidates) };
            (what, Some(t!(lang, "replay-hinted", technique = name(technique))))
        }
        Event::Guess(at) => (entry(lang, at), Some(t!(lang, "replay-guess"))),
        Event::Tried(at) => (entry(lang, at), Some(t!(lang, "replay-tried"))),
        Event::WrongDigit(at) => (entry(lang, at), Some(t!(lang, "replay-wrong-digit"))),
        Event::WrongStrike(at) => (struck(&[at]), Some(t!(lang, "replay-wrong-strike"))),
    }
}
