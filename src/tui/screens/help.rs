//! A game's rules, a worked example, and its keys as they are bound now.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Span;
use strum::IntoEnumIterator;

use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::state::Tab;
use crate::tui::draw::canvas::{Canvas, centred, columns};
use crate::tui::draw::widgets::{Page, Scroll};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, UP_DOWN, tip};

const COLUMN: u16 = 74;

#[derive(Default)]
pub struct HelpScreen {
    scroll: Scroll,
}

fn write_rules(page: &mut Page, canvas: &Canvas, cx: &Context) {
    let (lang, tab) = (canvas.lang, cx.state().tab);
    let shape = cx.state().sudoku.game.shape();
    let is_variant = tab == Tab::Sudoku && !shape.is_classic();
    let rules = if is_variant { words::kinds::rules(lang, shape) } else { t!(lang, "rules-{}", tab) };
    let sections = [
        (msg!("help-rules"), rules),
        (msg!("help-example"), t!(lang, "example-{}", tab)),
        (msg!("help-playing"), t!(lang, "playing-{}", tab)),
    ];
    for (heading, text) in sections {
        page.gap().text(&t!(lang, heading), canvas.theme.accent).plain(&text);
    }
}

fn write_keys(page: &mut Page, canvas: &Canvas, cx: &Context) {
    let theme = canvas.theme;
    let (lang, tab) = (cx.lang(), cx.state().tab);
    let is_own = |&command: &Command| words::keys::is_particular(command, tab);
    let labels = |command| cx.config().keys.keys(command).iter().map(|&key| words::keys::label(lang, key));
    let has_key = |&command: &Command| !cx.config().keys.keys(command).is_empty();
    let commands =
        Command::iter().filter(|command| command.works_in(tab) && command.digit().is_none()).filter(has_key);
    let (own, common): (Vec<_>, Vec<_>) = commands.partition(is_own);
    for (heading, commands) in [(msg!("help-keys"), own), (msg!("help-everywhere"), common)] {
        page.gap().text(&t!(lang, heading), theme.accent);
        for command in commands {
            let description = words::keys::description(lang, command, tab).unwrap_or_default();
            page.entry(Span::styled(labels(command).join(" "), theme.key), 18, description.into());
        }
    }
    page.gap().text(&t!(lang, "help-palette", key = cx.key(Command::Palette)), theme.dim);
    if cx.preferences().is_azerty() {
        let digits = Command::iter().filter(|command| command.digit().is_some());
        let keys = digits.map(|digit| labels(digit).join("")).join(" ");
        page.gap().text(&t!(lang, "help-digits"), theme.accent).text(&keys, theme.key);
    }
}

impl Screen for HelpScreen {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if !self.scroll.handle(&input) && matches!(input, Input::Command(Command::Close | Command::Confirm)) {
            cx.close();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let title = t!(canvas, "help-title", game = t!(canvas, "tab-{}", cx.state().tab));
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
        vec![Tip(UP_DOWN, msg!("tip-scroll")), tip(Command::Close, msg!("tip-close"))]
    }

    fn opened_by(&self) -> Option<Command> {
        Some(Command::Help)
    }
}
