//! Le compte est bon's tab.

mod analysis;
mod current;
pub mod dealing;
mod entry;
mod lessons;
mod map;
mod menus;
mod panel;
mod panels;
mod quick_drill;
mod review;
mod score_sheet;
mod side_scores;
mod solutions;
mod solver;
mod tiles;

use std::time::Duration;

use ratatui::layout::Rect;

use self::analysis::Analysis;
use self::current::{game, round};
use self::entry::Entry;
use self::score_sheet::Sheet;
use crate::compte::{Contest, Ending, Mode, Phase, Round};
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::state::{CompteAction, Effect};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Scroll;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, TipKeys, Typing, tip};

/// How often the clock's bar is redrawn.
const BAR_STEP: Duration = Duration::from_millis(500);
/// A key this soon after typing was meant for the line, even if time has run out since.
const LATE_KEY: Duration = Duration::from_millis(800);

#[derive(Default)]
pub struct CompteTab {
    entry: Entry,
    analysis: Analysis,
    /// How far each of the review's two panels is scrolled.
    scrolls: [Scroll; 2],
    /// When the player last typed into the line.
    typed_at: Option<Duration>,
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
    fn run_command(&mut self, command: Command, cx: &mut Context) {
        let (phase, allows_help) = (round(cx).phase(), round(cx).mode.allows_help());
        match (command, phase) {
            (Command::Confirm | Command::Select, Phase::Ready | Phase::Paused)
            | (Command::Pause, Phase::Paused) => cx.act(CompteAction::Start),
            (Command::Confirm, Phase::Over(_)) => match &game(cx).contest {
                Some(contest) if contest.is_over() => cx.open(Sheet::new(contest.clone())),
                _ => cx.act(CompteAction::Next),
            },
            (Command::Pause, _) => cx.act(CompteAction::Pause),
            (Command::Stop, Phase::Ready) => cx.act(CompteAction::Reveal),
            (Command::Stop, _) => cx.act(CompteAction::Stop),
            (Command::Close, _) => self.analysis.stop_searching(),
            (Command::New, _) => dealing::practise(game(cx).filter, cx),
            (Command::Train, _) => cx.open(menus::train(cx)),
            (Command::OwnRound, _) => cx.open(menus::own_round(cx)),
            (Command::Solutions, Phase::Over(_)) => solutions::open(round(cx).draw.clone(), cx),
            (Command::Targets, Phase::Over(_)) => map::open(cx),
            (Command::Retry, Phase::Over(_)) => cx.act(CompteAction::Retry),
            (Command::Solutions | Command::Targets | Command::Retry, _) => {
                cx.say(t!(cx, "compte-after-round"))
            }
            (Command::Solver | Command::Hint, _) if !allows_help => cx.say(t!(cx, "compte-no-help")),
            (Command::Solver, _) => cx.act(CompteAction::ShowSolver(!round(cx).solver_shown)),
            (Command::Hint, Phase::Running) => self.analysis.ask_hint(cx),
            (_, Phase::Ready) if let Some(count) = command.digit() => {
                cx.act(CompteAction::ChooseLarge(count.into()))
            }
            _ => {}
        }
    }

    /// Whether this key was meant for a line that the clock cut short. Such a key is ignored, since a late Enter
    /// would deal the next round before the player had seen the review.
    fn is_late_key(&mut self, input: &Input, cx: &Context) -> bool {
        let is_typing = match input {
            Input::Command(command) => *command == Command::Confirm || command.digit().is_some(),
            _ => false,
        };
        let is_soon = self.typed_at.take().is_some_and(|then| cx.now() - then < LATE_KEY);
        let is_late_key = is_typing && is_soon && round(cx).remaining() == Some(Duration::ZERO);
        self.typed_at = (is_late_key && *input != Input::Command(Command::Confirm)).then_some(cx.now());
        is_late_key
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
        if self.is_late_key(&input, cx) {
            return;
        }
        for scroll in &mut self.scrolls {
            scroll.handle(&input);
        }
        if let Input::Command(command) = input {
            self.run_command(command, cx);
        }
    }

    fn on_effect(&mut self, effect: &Effect, cx: &mut Context) {
        match effect {
            Effect::CannotDeal => cx.warn(words::sentence(&t!(cx, "compte-cannot-deal"))),
            Effect::LastSeconds => cx.ring(),
            // No key was pressed, so a notice from during the round would stay under its review.
            Effect::RoundEnded(Ending::TimeUp) => cx.shell.notice = None,
            Effect::SprintAdvanced { was_exact: true, best } => {
                cx.praise(t!(cx, "sprint-found", target = best.value().to_string()));
            }
            Effect::SprintAdvanced { was_exact: false, best } => {
                cx.say(t!(cx, "sprint-skipped", solution = format!("{} = {best}", best.value())));
            }
            _ => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.analysis.refresh(cx);
        if !round(cx).is_over() {
            self.scrolls = Default::default();
        }
        self.entry.refresh(round(cx));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let rest = tiles::draw(canvas, area, &self.entry, cx);
        panels::draw(canvas, rest, &self.analysis, &mut self.scrolls, cx);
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
