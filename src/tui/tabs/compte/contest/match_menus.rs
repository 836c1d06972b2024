//! Sets up a match: who plays, how it is scored, and how long it lasts.

use strum::IntoEnumIterator;

use super::rounds_file;
use crate::compte::{Contest, Player, Scoring, Strength};
use crate::i18n::t;
use crate::i18n::words::{self, capitalised, players};
use crate::sorting::sorted;
use crate::text::Joined;
use crate::tui::popups::{Menu, Prompt};
use crate::tui::screen::Typing;
use crate::tui::screen::context::Context;
use crate::tui::tabs::compte::current::game;
use crate::tui::tabs::compte::dealing::begin;

/// On offer beside the length in the settings.
const MATCH_LENGTHS: [usize; 4] = [1, 3, 5, 10];

pub fn opponents(cx: &Context) -> Menu {
    let item = |menu: Menu, strength| {
        let (name, about) = (t!(cx, "opponent-{}", strength), t!(cx, "opponent-about-{}", strength));
        let players = vec![Player::You, Player::Computer(strength)];
        menu.item(name, about, move |cx| cx.open(lengths(players, cx.config().compte.scoring, cx)))
    };
    Strength::iter()
        .fold(Menu::new(t!(cx, "match-opponent")), item)
        .item(t!(cx, "match-people"), t!(cx, "match-about-people"), |cx| cx.open(names(cx)))
        .item(t!(cx, "match-file"), t!(cx, "match-about-file"), |cx| cx.open(rounds_file::open(cx)))
}

/// The names of the last match are already filled in.
fn names(cx: &Context) -> Prompt {
    let last = game(cx)
        .contest
        .iter()
        .flat_map(Contest::players)
        .filter(|player| matches!(player, Player::Named(_)));
    let last = last.map(|player| players::name(cx.lang(), player)).joined(", ");
    let submit = |text: &str, cx: &mut Context| {
        let players =
            Player::named(text).map_err(|error| words::sentence(&players::names_error(cx.lang(), &error)))?;
        cx.open(scorings(players, cx));
        Ok(())
    };
    Prompt::new(t!(cx, "match-people"), t!(cx, "match-names-help"), Typing::Text, submit).filled(&last)
}

fn scorings(players: Vec<Player>, cx: &Context) -> Menu {
    let item = |menu: Menu, scoring| {
        let (name, about) =
            (capitalised(&t!(cx, "scoring-{}", scoring)), t!(cx, "scoring-about-{}", scoring));
        let players = players.clone();
        menu.item(name, about, move |cx| cx.open(lengths(players, scoring, cx)))
    };
    Scoring::iter()
        .fold(Menu::new(t!(cx, "setting-scoring")), item)
        .selected(cx.config().compte.scoring as usize)
}

fn lengths(players: Vec<Player>, scoring: Scoring, cx: &Context) -> Menu {
    let usual = usize::from(cx.config().compte.match_rounds);
    let mut lengths = sorted([&MATCH_LENGTHS[..], &[usual]].concat());
    lengths.dedup();
    let item = |menu: Menu, &length: &usize| {
        let game = cx.config().compte.new_match(players.clone(), length, scoring);
        menu.item(t!(cx, "match-rounds", count = length), String::new(), |cx| {
            begin(Contest::Match(game), Vec::new(), cx)
        })
    };
    lengths
        .iter()
        .fold(Menu::new(t!(cx, "match-length")), item)
        .selected(lengths.partition_point(|&it| it < usual))
}
