//! The last row of the screen, which names as many of the keys that matter now as fit.

use ratatui::layout::Rect;

use super::draw::canvas::{Canvas, after, width};
use super::screen::context::Context;
use super::screen::{Screen, Spot, Tip, TipKeys, Typing, tip};
use crate::config::keys::Command;
use crate::i18n::{msg, t, words};

/// How many of a screen's tips matter more than the key for the next game.
const MAIN_TIPS: usize = 5;
const GAP: u16 = 2;

/// When room is short, the least needed entry is dropped. Of two that are needed alike, the later goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Quit,
    OtherTip,
    NextGame,
    MainTip,
    Help,
}

struct FooterItem {
    keys: TipKeys,
    /// With a space after them, if there are any.
    key_names: String,
    label: String,
    need: Need,
}

impl FooterItem {
    fn width(&self) -> u16 {
        width(&self.key_names) + width(&self.label)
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

fn entries(screen: &dyn Screen, cx: &Context) -> Vec<FooterItem> {
    let need = |index| if index < MAIN_TIPS { Need::MainTip } else { Need::OtherTip };
    let own = screen.tips(cx).into_iter().enumerate().map(|(index, tip)| (tip, need(index)));
    // On a screen with tabs of its own, the key turns those.
    let next_game = screen
        .own_tabs(cx)
        .is_none()
        .then_some((tip(Command::NextTab, msg!("tip-next-game")), Need::NextGame));
    let everywhere = [
        (tip(Command::Quit, msg!("tip-quit")), Need::Quit),
        (tip(Command::Help, msg!("tip-help")), Need::Help),
    ];
    let entry = |(Tip(keys, label), need)| {
        let names = key_names(keys, screen.typing(cx), cx)?;
        let key_names = if names.is_empty() { names } else { names + " " };
        Some(FooterItem { keys, key_names, label: t!(cx, label), need })
    };
    own.chain(next_game).chain(everywhere).filter_map(entry).collect()
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, screen: &dyn Screen, cx: &Context) {
    let mut entries = entries(screen, cx);
    while entries.iter().map(|entry| entry.width() + GAP).sum::<u16>() > area.width + GAP
        && let Some(least_needed) = (0..entries.len()).rev().min_by_key(|&index| entries[index].need)
    {
        entries.remove(least_needed);
    }
    for entry in entries {
        if let TipKeys::Command(command) = entry.keys {
            canvas.clickable(Rect { width: entry.width(), ..area }, Spot::Command(command));
        }
        area = canvas.text(area, &entry.key_names, canvas.theme.key);
        area = after(canvas.text(area, &entry.label, canvas.theme.dim), GAP);
    }
}
