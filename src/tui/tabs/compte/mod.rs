//! Le compte est bon's tab.

pub mod dealing;
mod entry;
mod insight;
mod map;
mod menus;
mod panels;
mod review;
mod score_sheet;
mod side_scores;
mod solutions;
mod solver;
mod tiles;

use std::time::Duration;

use ratatui::layout::Rect;

use self::entry::Entry;
use self::insight::Insight;
use crate::compte::{Contest, Ending, Mode, Phase, Round};
use crate::config;
use crate::config::keys::Command;
use crate::i18n::{msg, t};
use crate::state::{CompteAction, CompteState};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Scroll;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, TipKeys, Typing, tip};

/// The last seconds, which the bar and the bell count out.
const URGENT: Duration = Duration::from_secs(5);
/// How often the bar moves.
const BAR_STEP: Duration = Duration::from_millis(500);
/// A key this soon after typing was meant for the line, even if time has run out since.
const LATE_KEY: Duration = Duration::from_millis(800);

#[derive(Default)]
pub struct CompteTab {
    entry: Entry,
    insight: Insight,
    /// Of the review's two panels.
    scrolls: [Scroll; 2],
    was_urgent: bool,
    was_running: bool,
    typed_at: Option<Duration>,
    /// As last seen, to notice a change.
    settings: Option<config::Compte>,
}

fn game(cx: &Context) -> &CompteState {
    &cx.state().compte
}

fn round(cx: &Context) -> &Round {
    &game(cx).round
}

fn is_urgent(round: &Round) -> bool {
    round.is_running() && round.remaining().is_some_and(|left| left <= URGENT)
}

pub fn status(cx: &Context) -> String {
    let (game, round) = (game(cx), round(cx));
    let mode = t!(cx, "compte-mode-{}", round.mode);
    match (&game.contest, round.mode) {
        (Some(Contest::Match(game)), Mode::Match) => {
            let number = game.played.len() + usize::from(!round.is_over());
            t!(cx, "compte-status-match", mode = mode, number = number, length = game.length.get())
        }
        (_, Mode::Match | Mode::Sprint | Mode::Retry) => mode,
        _ => t!(cx, "compte-status", mode = mode, points = cx.state().history.totals().points),
    }
}

impl CompteTab {
    fn obey(&mut self, command: Command, cx: &mut Context) {
        let (phase, allows_help) = (round(cx).phase(), round(cx).mode.allows_help());
        match (command, phase) {
            (Command::Confirm | Command::Select, Phase::Ready | Phase::Paused)
            | (Command::Pause, Phase::Paused) => cx.act(CompteAction::Start),
            (Command::Confirm, Phase::Over(_)) => dealing::go_on(cx),
            (Command::Pause, _) => cx.act(CompteAction::Pause),
            (Command::Stop, Phase::Ready) => cx.act(CompteAction::Reveal),
            (Command::Stop, _) => cx.act(CompteAction::Stop),
            (Command::Close, _) => self.insight.stop_searching(),
            (Command::New, _) => dealing::new_round(cx),
            (Command::Train, _) => cx.open(menus::train(cx)),
            (Command::OwnRound, _) => cx.open(menus::own_round(cx)),
            (Command::Solutions, Phase::Over(_)) => solutions::open(round(cx).draw.clone(), cx),
            (Command::Targets, Phase::Over(_)) => map::open(cx),
            (Command::Retry, Phase::Over(_)) => dealing::retry(cx),
            (Command::Solutions | Command::Targets | Command::Retry, _) => {
                cx.say(t!(cx, "compte-after-round"))
            }
            (Command::Solver | Command::Hint, _) if !allows_help => cx.say(t!(cx, "compte-no-help")),
            (Command::Solver, _) => cx.act(CompteAction::ShowSolver(!round(cx).solver_shown)),
            (Command::Hint, Phase::Running) => self.insight.ask_hint(cx),
            (_, Phase::Ready) if let Some(count) = command.digit() => dealing::choose_large(count.into(), cx),
            _ => {}
        }
    }

    /// Whether the input is the end of a line that the clock cut short, and so must not leave the review.
    fn is_late(&mut self, input: &Input, cx: &Context) -> bool {
        let is_typing = match input {
            Input::Command(command) => *command == Command::Confirm || command.digit().is_some(),
            _ => false,
        };
        let is_soon = self.typed_at.take().is_some_and(|then| cx.now() - then < LATE_KEY);
        let is_late = is_typing && is_soon && round(cx).remaining() == Some(Duration::ZERO);
        self.typed_at = (is_late && *input != Input::Command(Command::Confirm)).then_some(cx.now());
        is_late
    }

    fn running_tips(&self, cx: &Context) -> Vec<Tip> {
        let round = round(cx);
        let typed = [tip(Command::Confirm, msg!("tip-play")), tip(Command::Close, msg!("tip-clear"))];
        let picked =
            Tip(TipKeys::Commands(&[Command::Left, Command::Right, Command::Select]), msg!("tip-pick"));
        let entry = if self.entry.is_typed(round) {
            typed
        } else {
            [Tip(TipKeys::None, msg!("tip-type-sum")), picked]
        };
        let stop = tip(
            Command::Stop,
            if round.mode == Mode::Sprint { msg!("tip-skip-round") } else { msg!("tip-stop") },
        );
        let hint = round.mode.allows_help().then_some(tip(Command::Hint, msg!("tip-round-hint")));
        let others = [
            hint,
            Some(stop),
            Some(tip(Command::Undo, msg!("tip-undo"))),
            Some(tip(Command::Pause, msg!("tip-pause"))),
        ];
        entry.into_iter().chain(others.into_iter().flatten()).chain(solver_tip(round)).collect()
    }
}

fn solver_tip(round: &Round) -> Option<Tip> {
    let label = if round.solver_shown { msg!("tip-hide-solver") } else { msg!("tip-show-solver") };
    round.mode.allows_help().then_some(tip(Command::Solver, label))
}

impl Screen for CompteTab {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if round(cx).is_running() && self.entry.handle(&input, cx) {
            self.typed_at = Some(cx.now());
            return;
        }
        if self.is_late(&input, cx) {
            return;
        }
        for scroll in &mut self.scrolls {
            scroll.handle(&input);
        }
        if let Input::Command(command) = input {
            self.obey(command, cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        if self.settings.as_ref() != Some(&cx.config().compte)
            && let Some(before) = self.settings.replace(cx.config().compte.clone())
        {
            dealing::follow_settings(&before, cx);
        }
        dealing::keep_sprinting(cx);
        self.insight.refresh(cx);
        if !std::mem::replace(&mut self.was_urgent, is_urgent(round(cx))) && self.was_urgent {
            cx.ring();
        }
        // What was said during the round has no place under its review.
        let was_running = std::mem::replace(&mut self.was_running, round(cx).is_running());
        if was_running && round(cx).phase() == Phase::Over(Ending::TimeUp) {
            cx.shell.notice = None;
        }
        if !round(cx).is_over() {
            self.scrolls = Default::default();
        }
        self.entry.refresh(round(cx));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let rest = tiles::draw(canvas, area, &self.entry, cx);
        panels::draw(canvas, rest, &self.insight, &mut self.scrolls, cx);
    }

    fn tips(&self, cx: &Context) -> Vec<Tip> {
        let (round, modes) = (round(cx), tip(Command::Train, msg!("tip-modes")));
        let (new, own) = (tip(Command::New, msg!("tip-new")), tip(Command::OwnRound, msg!("tip-own-round")));
        match round.phase() {
            Phase::Running => self.running_tips(cx),
            Phase::Paused => {
                vec![tip(Command::Confirm, msg!("tip-resume")), tip(Command::Stop, msg!("tip-stop")), modes]
            }
            Phase::Ready => {
                let second =
                    if round.mode == Mode::Own { tip(Command::Stop, msg!("tip-see-solved")) } else { new };
                [tip(Command::Confirm, msg!("tip-start")), second, modes, own]
                    .into_iter()
                    .chain(solver_tip(round))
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
                    own,
                ]
            }
        }
    }

    fn typing(&self, cx: &Context) -> Typing {
        if round(cx).is_running() { Typing::Sum } else { Typing::Nothing }
    }

    fn next_change(&self, cx: &Context) -> Option<Duration> {
        let round = round(cx);
        // The bar moves on the countdown's own half seconds, which a sprint carries from round to round.
        let to_next = match round.remaining() {
            Some(left) => left.as_millis().saturating_sub(1) % BAR_STEP.as_millis() + 1,
            None => BAR_STEP.as_millis() - round.elapsed().as_millis() % BAR_STEP.as_millis(),
        };
        round.is_running().then(|| Duration::from_millis(to_next as u64))
    }
}
