//! A view of all starts, and the study behind it: under way, cancelled, too large, or ready.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::job::Progress;
use crate::kaprekar::{Number, Size, Study};
use crate::tui::draw::canvas::{Canvas, centred, row};
use crate::tui::draw::widgets::Page;
use crate::tui::runtime::task::Derived;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Tip, tip};

/// How often progress is drawn. Work that ends within this is never seen to have run.
const PULSE: Duration = Duration::from_millis(120);

/// A picture of a study `S`, with its cursor.
pub trait Picture<S>: Default {
    const STUDY: Study;

    fn study(size: &Size, progress: &Progress) -> Option<S>;

    /// Puts the cursor on this start.
    fn aim(&mut self, study: &S, cx: &Context);

    /// Returns a number that the player chose to trace.
    fn handle(&mut self, input: &Input, study: &S) -> Option<Number>;

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, study: &S, cx: &Context);

    fn tips(&self) -> Vec<Tip>;
}

pub struct Pending<S, P> {
    study: Derived<Size, S>,
    /// The size asked for, and when.
    asked: Option<(Size, Duration)>,
    picture: P,
    /// The start that the picture was last aimed at.
    aimed_at: Option<Number>,
}

impl<S, P: Default> Default for Pending<S, P> {
    fn default() -> Self {
        Self { study: Derived::default(), asked: None, picture: P::default(), aimed_at: None }
    }
}

impl<S: Send + 'static, P: Picture<S>> Pending<S, P> {
    /// Call it after every event. Work that is no longer wanted stops.
    pub fn follow(&mut self, is_wanted: bool, cx: &Context) {
        let state = &cx.state().kaprekar;
        let size = state.size();
        if self.asked.is_some_and(|(asked, _)| asked != size) || !is_wanted && self.get().is_none() {
            self.forget();
        }
        if is_wanted && P::STUDY.allows(size) {
            self.asked.get_or_insert((size, cx.now()));
            self.study.follow(size, cx.workers(), P::study);
        }
        if let Some(study) = self.study.get().filter(|_| self.aimed_at.as_ref() != Some(&state.start)) {
            self.picture.aim(study, cx);
            self.aimed_at = Some(state.start.clone());
        }
    }

    fn forget(&mut self) {
        (self.study, self.asked, self.aimed_at) = (Derived::default(), None, None);
    }

    pub fn get(&self) -> Option<&S> {
        self.study.get()
    }

    pub fn handle(&mut self, input: &Input) -> Option<Number> {
        match (self.study.get(), input) {
            (Some(study), _) => return self.picture.handle(input, study),
            (None, Input::Command(Command::Close)) => self.study.cancel(),
            (None, Input::Command(Command::Confirm)) if self.study.task().is_none() => self.forget(),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let mut page = Page::new(60);
        match (self.study.get(), self.study.task(), self.asked) {
            (Some(study), ..) => return self.picture.draw(canvas, area, study, cx),
            (_, Some(task), Some((_, since))) if cx.now() >= since + PULSE => {
                let inner = canvas.panel(centred(area, 54, 5), &t!(cx, "study-under-way"));
                return canvas.gauge(row(inner, 1), task.fraction().unwrap_or(0.0), canvas.theme.accent);
            }
            (_, Some(_), _) => return,
            (.., Some(_)) => page.plain(&t!(cx, "study-cancelled", key = cx.key(Command::Confirm))),
            (.., None) => {
                let limit = words::kaprekar::limit(cx.lang(), P::STUDY, cx.state().kaprekar.size());
                page.text(&words::sentence(&limit), canvas.theme.warning).gap();
                page.plain(&t!(cx, "study-too-large", key = cx.key(Command::Shorter)))
            }
        };
        page.draw(canvas, centred(area, page.width, page.height()));
    }

    pub fn tips(&self) -> Vec<Tip> {
        match (self.get(), self.study.task(), self.asked) {
            (Some(_), ..) => self.picture.tips(),
            (_, Some(_), _) => vec![tip(Command::Close, msg!("tip-cancel"))],
            (.., Some(_)) => vec![tip(Command::Confirm, msg!("tip-resume"))],
            (.., None) => Vec::new(),
        }
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.study.task().map(|_| PULSE)
    }
}
