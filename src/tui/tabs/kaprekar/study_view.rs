//! What the Census, Flow and Map views share. Each draws a study of all the starts of one size, which a worker
//! makes. Until it is ready, the view shows that it is under way, was cancelled, or would be too large.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::job::Progress;
use crate::kaprekar::{Number, Size, Study};
use crate::tui::draw::canvas::{Canvas, centred, row};
use crate::tui::draw::widgets::Page;
use crate::tui::runtime::task::Derived;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Tip, Wait, tip};

/// A picture of a study `S`, with its cursor.
pub trait StudyPicture<S>: Default {
    const STUDY: Study;

    fn study(size: &Size, progress: &Progress) -> Option<S>;

    /// Puts the cursor on the player's start.
    fn place_cursor(&mut self, study: &S, cx: &Context);

    /// Returns a number that the player chose to trace.
    fn handle(&mut self, input: &Input, study: &S) -> Option<Number>;

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, study: &S, cx: &Context);

    fn tips(&self) -> Vec<Tip>;
}

pub struct StudyView<S, P> {
    study: Derived<Size, S>,
    /// The size asked for, and the wait for it.
    asked: Option<(Size, Wait)>,
    picture: P,
    /// Whether the picture's cursor has been put on the start, since that start or the study last changed.
    has_cursor: bool,
}

impl<S, P: Default> Default for StudyView<S, P> {
    fn default() -> Self {
        Self { study: Derived::default(), asked: None, picture: P::default(), has_cursor: false }
    }
}

impl<S: Send + 'static, P: StudyPicture<S>> StudyView<S, P> {
    /// Starts the study if it is wanted, and stops it if it no longer is. Call it after every event.
    pub fn follow(&mut self, is_wanted: bool, cx: &Context) {
        let size = cx.state().kaprekar.size();
        if self.asked.is_some_and(|(asked, _)| asked != size) || !is_wanted && self.get().is_none() {
            self.forget();
        }
        if is_wanted && P::STUDY.allows(size) {
            self.asked.get_or_insert((size, Wait::from_now(cx)));
            self.study.follow(size, cx.workers(), P::study);
        }
        if let Some(study) = self.study.get().filter(|_| !self.has_cursor) {
            self.picture.place_cursor(study, cx);
            self.has_cursor = true;
        }
    }

    /// Makes the next `follow` put the cursor back on the start.
    pub fn forget_cursor(&mut self) {
        self.has_cursor = false;
    }

    fn forget(&mut self) {
        (self.study, self.asked, self.has_cursor) = (Derived::default(), None, false);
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
            (_, Some(task), Some((_, wait))) if !wait.is_brief(cx) => {
                let inner = canvas.panel(centred(area, 54, 5), &t!(cx, "study-under-way"));
                return wait.draw_bar(canvas, row(inner, 1), task.fraction(), cx);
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

    pub fn next_change(&self, cx: &Context) -> Option<Duration> {
        self.study.task().and(self.asked).map(|(_, wait)| wait.next_change(cx))
    }
}

/// Where a window of `shown` items out of `all` should start, if it started at `first`. It moves just enough
/// to keep a third of itself on each side of the cursor: a window of 9 that starts at 0 stays there until
/// the cursor passes 5, and starts at 1 when the cursor is on 6.
pub fn scrolled(first: u64, cursor: u64, shown: u64, all: u64) -> u64 {
    let margin = shown / 3;
    first.max((cursor + margin + 1).saturating_sub(shown)).min(cursor.saturating_sub(margin)).min(all - shown)
}
