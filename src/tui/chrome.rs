//! What surrounds every screen: the tabs above, the keys below, and the notice.

use ratatui::layout::{Margin, Rect};
use strum::IntoEnumIterator;

use super::draw::canvas::{Canvas, after, below, centred, row, width};
use super::draw::widgets::{Page, draw_tabs};
use super::screen::context::{Context, Tone};
use super::screen::{Screen, Spot, Tip, TipKeys, Typing, tip};
use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::state::Tab;

const LEAST_WIDTH: u16 = 80;
const LEAST_HEIGHT: u16 = 24;
/// How many of a screen's tips matter more than the key for the next game.
const MAIN_TIPS: usize = 5;

/// The room between the tabs and the footer, if the terminal is large enough.
pub fn body(area: Rect) -> Option<Rect> {
    (area.width >= LEAST_WIDTH && area.height >= LEAST_HEIGHT).then(|| area.inner(Margin::new(0, 1)))
}

pub fn draw_too_small(canvas: &mut Canvas, area: Rect) {
    let (needed, size) = (format!("{LEAST_WIDTH}×{LEAST_HEIGHT}"), format!("{}×{}", area.width, area.height));
    let mut page = Page::new(area.width.min(44));
    page.text(&t!(canvas, "too-small", needed = needed, size = size), canvas.theme.warning);
    page.draw(canvas, centred(area, 44, page.height()));
}

/// `status` goes in the header, and the keys of the `top` screen in the footer.
pub fn draw(canvas: &mut Canvas, area: Rect, status: &str, top: &dyn Screen, cx: &Context) {
    draw_header(canvas, row(area, 0).inner(Margin::new(1, 0)), status, cx);
    draw_footer(
        canvas,
        row(area, area.height - 1).inner(Margin::new(1, 0)),
        &top.tips(cx),
        top.typing(cx),
        cx,
    );
    draw_notice(canvas, cx);
}

fn draw_header(canvas: &mut Canvas, area: Rect, status: &str, cx: &Context) {
    let tabs = Tab::iter().map(|tab| (t!(cx, "tab-{}", tab), Spot::Tab(tab as usize)));
    draw_tabs(canvas, area, tabs, Spot::Tab(cx.state().tab as usize), canvas.theme.accent);
    let area = after(area, Tab::iter().map(|tab| width(&t!(cx, "tab-{}", tab)) + 3).sum());
    match cx.session.autosave.failure {
        Some(_) => canvas.right(area, &t!(cx, "store-unsaved"), canvas.theme.bad),
        None => canvas.right(area, status, canvas.theme.dim),
    }
}

/// The names of the keys as the player has bound them, or nothing if the screen would take them as text.
fn key_names(keys: TipKeys, typing: Typing, cx: &Context) -> Option<String> {
    let name = |command: Command| {
        let bound = cx.config().keys.keys(command);
        let key = bound.iter().find(|&&key| !typing.takes(key) || key.character().is_none());
        key.map(|key| words::keys::label(cx.lang(), *key))
    };
    match keys {
        TipKeys::Command(command) => name(command),
        TipKeys::Commands(commands) => {
            let names: Vec<String> = commands.iter().map(|&command| name(command)).collect::<Option<_>>()?;
            // Arrows are written with no space between them, as in `←→`; longer names need one.
            let spaced = |name: &String| if width(name) == 1 { name.clone() } else { format!(" {name}") };
            Some(names.iter().map(spaced).collect::<String>().trim_start().into())
        }
        TipKeys::Digits => Some(format!("{}-{}", name(Command::Digit1)?, name(Command::Digit9)?)),
        TipKeys::Range(first, last) => Some(format!("{first}-{last}")),
        TipKeys::None => Some(String::new()),
    }
}

fn draw_footer(canvas: &mut Canvas, mut area: Rect, tips: &[Tip], typing: Typing, cx: &Context) {
    let entry = |&Tip(keys, label): &Tip| {
        let (name, label) = (key_names(keys, typing, cx)?, t!(canvas, label));
        Some((keys, format!("{name} ").trim_start().to_string(), format!("{label}  ")))
    };
    let shell = [
        tip(Command::NextTab, msg!("tip-next-game")),
        tip(Command::Quit, msg!("tip-quit")),
        tip(Command::Help, msg!("tip-help")),
    ];
    let mut entries: Vec<_> = tips.iter().chain(&shell).map(entry).collect();
    // When room is short, entries are dropped in this order: quitting, the screen's tips after its main ones,
    // the next game, then the main tips from the last. Help always stays.
    let main = MAIN_TIPS.min(tips.len());
    let order = [tips.len() + 1]
        .into_iter()
        .chain((main..tips.len()).rev())
        .chain([tips.len()])
        .chain((0..main).rev());
    for index in order {
        let needed: u16 = entries.iter().flatten().map(|(_, name, label)| width(name) + width(label)).sum();
        if needed > area.width + 2 {
            entries[index] = None;
        }
    }
    for (keys, name, label) in entries.into_iter().flatten() {
        if let TipKeys::Command(command) = keys {
            canvas
                .clickable(Rect { width: width(&name) + width(&label) - 2, ..area }, Spot::Command(command));
        }
        area = canvas.text(area, &name, canvas.theme.key);
        area = canvas.text(area, &label, canvas.theme.dim);
    }
}

fn draw_notice(canvas: &mut Canvas, cx: &Context) {
    let Some((tone, text)) = &cx.shell.notice else { return };
    let style = match tone {
        Tone::Plain => canvas.theme.accent,
        Tone::Good => canvas.theme.good,
        Tone::Bad => canvas.theme.bad,
    };
    let aside = canvas.aside;
    let mut page = Page::new(aside.width - 2);
    page.text(text, style);
    let area = below(aside, aside.height.saturating_sub(page.height()));
    canvas.clear(area);
    page.draw(canvas, area.inner(Margin::new(1, 0)));
}
