//! The popup that shows the progress of slow work, and cancels it on Esc.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::Dice;
use crate::config::keys::Command;
use crate::i18n::{Message, msg, t};
use crate::job::Progress;
use crate::tui::draw::canvas::{Canvas, centred, row};
use crate::tui::runtime::task::Task;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, tip};

/// The popup stays hidden this long, so that quick work makes no flicker. It is also redrawn at this pace.
const DELAY: Duration = Duration::from_millis(120);

type Finish<T> = Box<dyn FnOnce(T, &mut Context)>;

/// Runs `work` on another thread behind a popup that can cancel it, then calls `finish` with its result.
pub fn run<T: Send + 'static>(
    cx: &mut Context,
    label: Message,
    work: impl FnOnce(&mut Dice, &Progress) -> Option<T> + Send + 'static,
    finish: impl FnOnce(T, &mut Context) + 'static,
) {
    let mut dice = crate::seeded(rand::RngExt::random(cx.dice()));
    let task = cx.workers().spawn(move |progress| work(&mut dice, progress));
    cx.open(Busy { label, task, finish: Some(Box::new(finish)), shown_from: cx.now() + DELAY });
}

struct Busy<T> {
    label: Message,
    task: Task<T>,
    finish: Option<Finish<T>>,
    shown_from: Duration,
}

impl<T> Busy<T> {
    fn wait(&mut self, time: Duration, cx: &mut Context) {
        if let Some(result) = self.task.wait(time)
            && let Some(finish) = self.finish.take()
        {
            cx.close();
            finish(result, cx);
        }
    }
}

impl<T> Screen for Busy<T> {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Command(Command::Close) {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let Some(shown_for) = cx.now().checked_sub(self.shown_from) else { return };
        let inner = canvas.panel(centred(area, 44, 5), &t!(canvas, self.label));
        // Work of unknown size has a bar that fills every two seconds.
        let sweep = if cx.config().ui.motion { shown_for.as_secs_f64() / 2.0 % 1.0 } else { 0.0 };
        canvas.gauge(row(inner, 1), self.task.fraction().unwrap_or(sweep), canvas.theme.accent);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![tip(Command::Close, msg!("tip-cancel"))]
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.wait(Duration::ZERO, cx);
    }

    fn next_change(&self, _: &Context) -> Option<Duration> {
        Some(DELAY)
    }

    fn before_key(&mut self, cx: &mut Context) {
        // A key waits for the work only while the popup is hidden. Showing it from here on keeps a burst of
        // keys from waiting once for each key.
        let patience = std::mem::take(&mut self.shown_from).saturating_sub(cx.now());
        self.wait(patience, cx);
    }
}
