//! Chooses who is playing, adds a player, or removes one.

use std::path::PathBuf;

use super::all_players;
use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::store::{self, LONGEST_NAME, PlayerName, StoreError};
use crate::tui::popups::{Menu, Prompt, busy};
use crate::tui::screen::Typing;
use crate::tui::screen::context::{Context, Request};

/// With more players than this, the end of the menu is out of reach of the digit keys.
const FEW_PLAYERS: usize = 5;

/// A player, and the name to show.
type Labelled = (PlayerName, String);

pub fn open(cx: &mut Context) {
    let Some(root) = cx.session().data_folder.clone() else { return cx.warn(t!(cx, "store-unsaved")) };
    let work = move |_: &mut _, _: &_| {
        let names = store::players(&root);
        let labels = store::player_labels(&names);
        Some((Vec::from_iter(names.into_iter().zip(labels)), root))
    };
    busy::run(cx, msg!("players-title"), work, |(named, root), cx| {
        cx.session_mut().has_named_players = !named.is_empty();
        cx.open(menu(named, root, cx));
    });
}

fn menu(named: Vec<Labelled>, root: PathBuf, cx: &Context) -> Menu {
    let with_table = |menu: Menu| menu.item(t!(cx, "pupils-menu"), String::new(), all_players::open);
    let is_table_first = named.len() > FEW_PLAYERS;
    let is_table_last = !is_table_first && !named.is_empty();
    let mut menu = Menu::new(t!(cx, "players-title")).intro(t!(cx, "players-intro"));
    if is_table_first {
        menu = with_table(menu);
    }

    let default = (None, t!(cx, "players-default"));
    let everyone =
        [default].into_iter().chain(named.iter().cloned().map(|(name, label)| (Some(name), label)));
    for (index, (player, label)) in everyone.enumerate() {
        let mut detail = String::new();
        if player == cx.session().player {
            detail = t!(cx, "players-current");
            menu = menu.selected(index + usize::from(is_table_first));
        }
        menu = menu.item(label, detail, |cx| switch(player, cx));
    }

    menu = menu.item(t!(cx, "players-new"), String::new(), ask_for_name);
    let others: Vec<Labelled> =
        named.into_iter().filter(|(name, _)| Some(name) != cx.session().player.as_ref()).collect();
    if !others.is_empty() {
        menu =
            menu.item(t!(cx, "players-remove"), String::new(), |cx| cx.open(removal_menu(others, root, cx)));
    }
    if is_table_last {
        menu = with_table(menu);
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

fn removal_menu(named: Vec<Labelled>, root: PathBuf, cx: &Context) -> Menu {
    named.into_iter().fold(Menu::new(t!(cx, "players-remove")), |menu, (name, label)| {
        let root = root.clone();
        menu.item(label.clone(), String::new(), move |cx| {
            let title = t!(cx, "players-remove-title", name = label);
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
