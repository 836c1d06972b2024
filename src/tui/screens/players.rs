//! Chooses who is playing, adds a player, or removes one.

use std::path::PathBuf;

use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::store::{self, LONGEST_NAME, PlayerName, StoreError};
use crate::tui::popups::{Menu, Prompt, busy};
use crate::tui::screen::Typing;
use crate::tui::screen::context::{Context, Request};

pub fn open(cx: &mut Context) {
    let Some(root) = cx.session().data_folder.clone() else { return cx.warn(t!(cx, "store-unsaved")) };
    let work = move |_: &mut _, _: &_| Some((store::players(&root), root));
    busy::run(cx, msg!("players-title"), work, |(names, root), cx| cx.open(menu(names, root, cx)));
}

fn menu(names: Vec<PlayerName>, root: PathBuf, cx: &Context) -> Menu {
    let everyone: Vec<Option<PlayerName>> =
        [None].into_iter().chain(names.iter().cloned().map(Some)).collect();
    let current = everyone.iter().position(|player| *player == cx.session().player).unwrap_or(0);
    let mut menu = Menu::new(t!(cx, "players-title")).intro(t!(cx, "players-intro")).selected(current);
    for player in everyone {
        let label = player.as_ref().map_or_else(|| t!(cx, "players-default"), |name| name.as_str().into());
        let detail = if player == cx.session().player { t!(cx, "players-current") } else { String::new() };
        menu = menu.item(label, detail, |cx| switch(player, cx));
    }
    menu = menu.item(t!(cx, "players-new"), String::new(), ask_for_name);
    let others: Vec<PlayerName> =
        names.into_iter().filter(|name| Some(name) != cx.session().player.as_ref()).collect();
    if !others.is_empty() {
        menu =
            menu.item(t!(cx, "players-remove"), String::new(), |cx| cx.open(removal_menu(others, root, cx)));
    }
    menu.opened_by(Command::Players)
}

fn switch(player: Option<PlayerName>, cx: &mut Context) {
    if player != cx.session().player {
        cx.request(Request::Switch(player));
    }
}

fn ask_for_name(cx: &mut Context) {
    let submit = |text: &str, cx: &mut Context| {
        let name = PlayerName::new(text).ok_or_else(|| t!(cx, "players-bad-name", most = LONGEST_NAME))?;
        switch(Some(name), cx);
        Ok(())
    };
    cx.open(Prompt::new(t!(cx, "players-new"), t!(cx, "players-name"), Typing::Text, submit));
}

fn removal_menu(names: Vec<PlayerName>, root: PathBuf, cx: &Context) -> Menu {
    names.into_iter().fold(Menu::new(t!(cx, "players-remove")), |menu, name| {
        let root = root.clone();
        menu.item(name.as_str().into(), String::new(), |cx| {
            let title = t!(cx, "players-remove-title", name = name.as_str().to_owned());
            let yes = (t!(cx, "players-remove-yes"), t!(cx, "players-remove-cost"));
            cx.open(Menu::confirm(title, t!(cx, "players-remove-no"), yes, |cx| remove(name, root, cx)));
        })
    })
}

fn remove(player: PlayerName, root: PathBuf, cx: &mut Context) {
    let name = player.as_str().to_owned();
    let work = move |_: &mut _, _: &_| Some(player.remove(&root));
    busy::run(cx, msg!("players-remove"), work, move |removed, cx| match removed {
        Ok(()) => cx.say(t!(cx, "players-removed", name = name)),
        Err(StoreError::Io(_, error)) if error.kind() == std::io::ErrorKind::ResourceBusy => {
            cx.warn(t!(cx, "players-playing-elsewhere", name = name));
        }
        Err(error) => cx.warn(words::statistics::trouble(cx.lang(), &error)),
    });
}
