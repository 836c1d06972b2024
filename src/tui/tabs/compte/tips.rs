//! The footer in each stage of a round.

use super::current::{game, round};
use super::typing::entry::StepEntry;
use crate::compte::{Contest, Mode, Phase, Round, Stage};
use crate::config::keys::Command;
use crate::i18n::msg;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Tip, TipKeys, tip};

pub fn of(entry: &StepEntry, cx: &Context) -> Vec<Tip> {
    let (round, modes) = (round(cx), tip(Command::Train, msg!("tip-modes")));
    let (new, own) = (tip(Command::New, msg!("tip-new")), tip(Command::OwnRound, msg!("tip-own-round")));
    match round.phase() {
        Phase::Running => running(entry, round),
        Phase::Paused => {
            vec![tip(Command::Confirm, msg!("tip-resume")), tip(Command::Stop, msg!("tip-stop")), modes]
        }
        Phase::Ready => {
            let second =
                if round.mode == Mode::Own { tip(Command::Stop, msg!("tip-see-solved")) } else { new };
            [tip(Command::Confirm, msg!("tip-start")), second, modes, own]
                .into_iter()
                .chain(solver(round))
                .collect()
        }
        Phase::Over(_) => {
            let has_result = game(cx).contest.as_ref().is_some_and(Contest::is_over);
            vec![
                tip(
                    Command::Confirm,
                    if has_result { msg!("tip-score-sheet") } else { msg!("tip-next-round") },
                ),
                tip(Command::Solutions, msg!("tip-solutions")),
                tip(Command::Targets, msg!("tip-targets")),
                tip(Command::Retry, msg!("tip-retry")),
                modes,
                if round.mode == Mode::Own { new } else { own },
            ]
        }
    }
}

fn running(entry: &StepEntry, round: &Round) -> Vec<Tip> {
    let pause = tip(Command::Pause, msg!("tip-pause"));
    let confirm = match round.stage() {
        _ if round.typed_count().is_some() => msg!("tip-declare"),
        Stage::Declaring(_) if round.is_shared() => msg!("tip-pass"),
        Stage::Declaring(_) if round.line.is_empty() && round.count().is_none() => msg!("tip-pass"),
        Stage::Declaring(_) if round.line.is_empty() => msg!("tip-keep"),
        _ => msg!("tip-play"),
    };
    let typed = [tip(Command::Confirm, confirm), tip(Command::Close, msg!("tip-clear"))];
    let stop = match round.stage() {
        Stage::Declaring(_) => return typed.into_iter().chain([pause]).collect(),
        Stage::Showing(_) => msg!("tip-cannot-show"),
        Stage::Thinking if round.is_shared() => {
            return vec![tip(Command::Stop, msg!("tip-all-ready")), pause];
        }
        Stage::Thinking if round.mode == Mode::Sprint => msg!("tip-skip-round"),
        Stage::Thinking => msg!("tip-stop"),
    };
    let picked = match round.hides_steps() {
        true => tip(Command::Solver, msg!("tip-uncover")),
        false => Tip(TipKeys::Commands(&[Command::Left, Command::Right, Command::Select]), msg!("tip-pick")),
    };
    let entry =
        if entry.is_typed(round) { typed } else { [Tip(TipKeys::None, msg!("tip-type-sum")), picked] };
    let has_help = round.offers_help();
    let others = [
        has_help.then_some(tip(Command::Hint, msg!("tip-round-hint"))),
        Some(tip(Command::Stop, stop)),
        Some(tip(Command::Undo, msg!("tip-undo"))),
        Some(pause),
        solver(round).filter(|_| has_help),
    ];
    entry.into_iter().chain(others.into_iter().flatten()).collect()
}

fn solver(round: &Round) -> Option<Tip> {
    let label = if round.solver_shown { msg!("tip-hide-solver") } else { msg!("tip-show-solver") };
    round.mode.allows_help().then_some(tip(Command::Solver, label))
}
