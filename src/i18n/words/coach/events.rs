//! What happened at a moment of a game, in words.

use super::chains::outline;
use super::clues;
use super::passage::run_on;
use super::patterns::reasoning;
use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::time::clock;
use crate::sudoku::coach::{Disproof, Objection, Reason, Statement};
use crate::sudoku::{Candidate, Cells, Event, Technique};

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
        Event::Early(at) => (voice.entry(at), Some(t!(voice, "replay-early"))),
        Event::Tried(at) => (voice.entry(at), Some(t!(voice, "replay-tried"))),
        Event::WrongDigit(ref why) => (
            voice.entry(why.entry),
            Some(format!("{} {}", t!(voice, "replay-wrong-digit"), objection(voice, why))),
        ),
        Event::WrongStrike(at) => (struck(&[at]), Some(t!(voice, "replay-wrong-strike"))),
    }
}

/// Why a digit is wrong, in a sentence or two.
pub fn objection(voice: Voice, Disproof { entry, board, objection }: &Disproof) -> String {
    match objection {
        Objection::Repeats(twin) => {
            let (digit, other) = (voice.digit(entry.digit), voice.cell(*twin));
            match board.shape().units_holding(Cells::from(entry.cell) | *twin).next() {
                Some(unit) => {
                    t!(voice, "wrong-repeats", digit = digit, unit = voice.unit(unit), other = other)
                }
                None => {
                    let sights = clues::sights(voice, board.shape(), entry.cell.into(), (*twin).into());
                    [vec![t!(voice, "wrong-sees", digit = digit, other = other)], sights].concat().join(" ")
                }
            }
        }
        Objection::Step(step) => match &step.reason {
            Reason::Contradiction(proof) if proof.claims.len() > 1 => {
                outline(voice, board, &Statement::all_of(step, board))
            }
            _ => run_on(reasoning(voice, board, step)),
        },
        Objection::LongLookAhead => t!(voice, "wrong-far-ahead"),
    }
}
