//! How a screen waits for its worker: unseen at first, then with a bar.

use std::time::Duration;

use ratatui::layout::Rect;

use super::context::Context;
use crate::config::keys::Command;
use crate::tui::draw::canvas::Canvas;

/// Most work is over within this time. Until then nothing shows, so that quick work makes no flicker, and
/// keys are kept for the result.
const BRIEF: Duration = Duration::from_millis(120);
const BAR_PACE: Duration = Duration::from_millis(80);
/// The bar of work whose size is unknown fills again and again, in this time.
const SWEEP: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Wait {
    shown_from: Duration,
}

impl Wait {
    pub fn from_now(cx: &Context) -> Self {
        Self { shown_from: cx.now() + BRIEF }
    }

    pub fn is_brief(&self, cx: &Context) -> bool {
        cx.now() < self.shown_from
    }

    /// For `Screen::defers`. Esc is never kept waiting, since it cancels the work.
    pub fn defers(&self, command: Option<Command>, cx: &Context) -> bool {
        command != Some(Command::Close) && self.is_brief(cx)
    }

    pub fn next_change(&self, cx: &Context) -> Duration {
        if self.is_brief(cx) { self.shown_from - cx.now() } else { BAR_PACE }
    }

    /// `done` is from 0 to 1, for work that knows its size.
    pub fn draw_bar(&self, canvas: &mut Canvas, area: Rect, done: Option<f64>, cx: &Context) {
        let sweeps = cx.now().saturating_sub(self.shown_from).div_duration_f64(SWEEP);
        let sweep = if cx.config().ui.motion { sweeps.fract() } else { 0.0 };
        canvas.gauge(area, done.unwrap_or(sweep), canvas.theme.accent);
    }
}
