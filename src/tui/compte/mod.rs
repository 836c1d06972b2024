//! Le compte est bon's tab.

mod entry;
mod panels;
mod table;

use std::time::Duration;

use ratatui::layout::Rect;

use self::entry::Entry;
use super::canvas::Canvas;
use super::context::Context;
use super::screen::{Input, Screen, Tip, TipKeys, Typing, tip};
use super::task::{Derived, Workers};
use crate::compte::{Expr, Phase, Round, USUAL_TILES, Value, nearest};
use crate::i18n::t;
use crate::keys::Command;
use crate::progress::to_the_end;
use crate::state::CompteAction;

/// The last seconds, which the bar and the bell count out.
const URGENT: Duration = Duration::from_secs(5);
/// How often the bar moves.
const BAR_STEP: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct CompteTab {
    entry: Entry,
    /// The best that the free tiles still allow.
    from_here: Derived<(Value, Vec<Value>), Option<Expr>>,
    was_urgent: bool,
}

fn round(cx: &Context) -> &Round {
    &cx.state().compte.round
}

fn is_urgent(round: &Round) -> bool {
    round.is_running() && round.remaining().is_some_and(|left| left <= URGENT)
}

pub fn status(cx: &Context) -> String {
    t!(cx, "compte-practice", points = cx.state().compte.points)
}

fn deal(cx: &mut Context) {
    let draw = cx.config.compte.order().draw(&mut cx.dice);
    let best = to_the_end(|progress| nearest(draw.target(), draw.tiles(), progress));
    cx.act(CompteAction::Deal(Box::new(Round::new(
        draw,
        best,
        cx.config.compte.clock(),
        round(cx).solver_shown,
    ))));
}

impl Screen for CompteTab {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if round(cx).is_running() && self.entry.handle(&input, cx) {
            return;
        }
        let Input::Command(command) = input else { return };
        match (command, round(cx).phase()) {
            (Command::Confirm | Command::Select, Phase::Ready | Phase::Paused)
            | (Command::Pause, Phase::Paused) => {
                cx.act(CompteAction::Start);
            }
            (Command::Pause, _) => cx.act(CompteAction::Pause),
            (Command::Stop, _) => cx.act(CompteAction::Stop),
            (Command::Solver, _) => cx.act(CompteAction::ShowSolver(!round(cx).solver_shown)),
            (Command::New, _) | (Command::Confirm, Phase::Over(_)) => deal(cx),
            _ => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let position = (round(cx).draw.target(), round(cx).hand().free());
        // Up to six tiles the answer takes less time than a thread would.
        let workers = if position.1.len() <= USUAL_TILES { &Workers(None) } else { &cx.workers };
        self.from_here
            .follow(position, workers, |(target, tiles), progress| Some(nearest(*target, tiles, progress)));
        if !std::mem::replace(&mut self.was_urgent, is_urgent(round(cx))) && self.was_urgent {
            cx.ring();
        }
        self.entry.refresh(round(cx));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rest = table::draw(canvas, area, &self.entry);
        panels::draw(canvas, rest, self.from_here.get().and_then(Option::as_ref));
    }

    fn tips(&self, cx: &Context) -> Vec<Tip> {
        let solver =
            tip(Command::Solver, if round(cx).solver_shown { "tip-hide-solver" } else { "tip-show-solver" });
        let (new, stop) = (tip(Command::New, "tip-new"), tip(Command::Stop, "tip-stop"));
        match round(cx).phase() {
            Phase::Ready => vec![tip(Command::Confirm, "tip-start"), new, solver],
            Phase::Paused => vec![tip(Command::Confirm, "tip-resume"), stop],
            Phase::Over(_) => vec![tip(Command::Confirm, "tip-next-round")],
            Phase::Running if self.entry.is_typed(round(cx)) => {
                vec![
                    tip(Command::Confirm, "tip-play"),
                    tip(Command::Close, "tip-clear"),
                    tip(Command::Undo, "tip-undo"),
                    stop,
                ]
            }
            Phase::Running => vec![
                Tip(TipKeys::None, "tip-type-sum"),
                Tip(TipKeys::Commands(&[Command::Left, Command::Right, Command::Select]), "tip-pick"),
                tip(Command::Undo, "tip-undo"),
                stop,
                tip(Command::Pause, "tip-pause"),
                solver,
            ],
        }
    }

    fn typing(&self, cx: &Context) -> Typing {
        if round(cx).is_running() { Typing::Sum } else { Typing::Nothing }
    }

    fn next_change(&self, cx: &Context) -> Option<Duration> {
        let round = round(cx);
        let into_step = round.elapsed().as_millis() % BAR_STEP.as_millis();
        round.is_running().then(|| BAR_STEP - Duration::from_millis(into_step as u64))
    }
}
