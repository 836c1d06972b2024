//! A game's rules, a worked example, and its keys as they are bound now.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Span;
use strum::IntoEnumIterator;

use crate::config::keys::Command;
use crate::i18n::t;
use crate::tui::draw::canvas::{Canvas, centred, columns};
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, UP_DOWN, tip};

const COLUMN: u16 = 74;

#[derive(Default)]
pub struct Help {
    scroll: Scroll,
}

fn write_rules(page: &mut Page, canvas: &Canvas, cx: &Context) {
    let (lang, tab) = (canvas.lang, cx.state().tab);
    for (heading, group) in
        [("help-rules", "rules"), ("help-example", "example"), ("help-playing", "playing")]
    {
        page.gap().text(&t!(lang, heading), canvas.theme.accent).plain(&lang.name(group, tab));
    }
}

fn write_keys(page: &mut Page, canvas: &Canvas, cx: &Context) {
    let theme = canvas.theme;
    let (lang, tab) = (cx.lang(), cx.state().tab);
    let is_own = |command: &Command| command.description(tab, lang).1;
    let commands = Command::iter().filter(|command| command.works_in(tab) && command.digit().is_none());
    let (own, common): (Vec<_>, Vec<_>) = commands.partition(is_own);
    for (heading, commands) in [("help-keys", own), ("help-everywhere", common)] {
        page.gap().text(&t!(lang, heading), theme.accent);
        for command in commands {
            let keys = cx.config().keys.keys(command).iter().map(|key| key.label(lang)).join(" ");
            page.entry(Span::styled(keys, theme.key), 18, command.description(tab, lang).0.into());
        }
    }
    let digits = Command::iter().filter(|command| command.digit().is_some());
    let keys =
        digits.map(|digit| cx.config().keys.keys(digit).iter().map(|key| key.label(lang)).join("")).join(" ");
    page.gap().text(&t!(lang, "help-digits"), theme.accent).text(&keys, theme.key);
}

impl Screen for Help {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if !self.scroll.handle(&input) && matches!(input, Input::Command(Command::Close | Command::Confirm)) {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let title = t!(canvas, "help-title", game = canvas.lang.name("tab", cx.state().tab));
        let is_wide = area.width >= 130 && area.height >= 36;
        let width = if is_wide { COLUMN.min((area.width - 10) / 2) } else { COLUMN };
        let (mut rules, mut keys) = (Page::new(width), Page::new(width));
        write_rules(&mut rules, canvas, cx);
        write_keys(if is_wide { &mut keys } else { &mut rules }, canvas, cx);
        let across = if is_wide { 2 * width + 4 } else { width };
        let inner = canvas.popup(area, across + 2, rules.height().max(keys.height()), &title);
        if is_wide {
            let (left, right) = columns(centred(inner, across, inner.height), width, 4);
            rules.draw(canvas, left);
            keys.draw_scrolled(canvas, right, &mut self.scroll);
        } else {
            rules.draw_scrolled(canvas, centred(inner, across, inner.height), &mut self.scroll);
        }
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![Tip(UP_DOWN, "tip-scroll"), tip(Command::Close, "tip-close")]
    }

    fn opened_by(&self) -> Option<Command> {
        Some(Command::Help)
    }
}
