//! The ways to practise.

mod lessons;
pub mod own_round;
mod quick_drill;

use strum::IntoEnumIterator;

use self::own_round::OwnRound;
use super::contest::match_menus;
use super::current::game;
use super::dealing::{begin, begin_class, new_sprint, practise};
use crate::compte::{DealFilter, MOST_LARGE, Method, RoundLevel, USUAL_TILES};
use crate::config::keys::Command;
use crate::i18n::words::capitalised;
use crate::i18n::{Message, msg, t};
use crate::state::CompteAction;
use crate::tui::popups::Menu;
use crate::tui::screen::context::Context;

pub fn menu(cx: &Context) -> Menu {
    type Run = fn(&mut Context);
    let entries: [(Message, Message, Run); _] = [
        (msg!("train-any"), msg!("train-about-any"), |cx| practise(DealFilter::default(), cx)),
        (msg!("train-level"), msg!("train-about-level"), |cx| cx.open(levels(cx))),
        (msg!("train-method"), msg!("train-about-method"), |cx| cx.open(methods(cx))),
        (msg!("train-large"), msg!("train-about-large"), |cx| cx.open(large_tiles(cx))),
        (msg!("train-match"), msg!("train-about-match"), |cx| {
            cx.open(match_menus::opponents(cx).intro(rules(cx)))
        }),
        (msg!("train-sprint"), msg!("train-about-sprint"), |cx| begin(new_sprint(), Vec::new(), cx)),
        (msg!("train-own"), msg!("train-about-own"), |cx| cx.open(OwnRound::default())),
        (msg!("train-lessons"), msg!("train-about-lessons"), |cx| cx.open(lessons::menu(cx))),
        (msg!("train-class"), msg!("train-about-class"), begin_class),
    ];
    let item = |menu: Menu, (label, about, run)| menu.item(t!(cx, label), t!(cx, about), run);
    entries.into_iter().fold(Menu::new(t!(cx, "train-title")).intro(rules(cx)), item)
}

fn rules(cx: &Context) -> String {
    let settings = &cx.config().compte;
    let (rules, key) = (t!(cx, "compte-rules-{}", settings.rules), cx.key(Command::Settings));
    t!(cx, "train-rules", rules = rules, seconds = settings.clock().unwrap_or_default().as_secs(), key = key)
}

/// Each choice is a label, a remark and what it deals.
fn filter_menu(title: String, choices: Vec<(String, String, DealFilter)>, cx: &Context) -> Menu {
    // A drill is the same one, whatever level it has reached.
    let chosen =
        |filter: DealFilter| DealFilter { level: filter.level.filter(|_| !filter.is_drill), ..filter };
    let current =
        choices.iter().position(|&(.., filter)| chosen(filter) == chosen(game(cx).filter)).unwrap_or(0);
    let item = |menu: Menu, (label, remark, filter): (String, String, DealFilter)| {
        menu.item(capitalised(&label), remark, move |cx| practise(filter, cx))
    };
    choices.into_iter().fold(Menu::new(title), item).selected(current)
}

fn levels(cx: &Context) -> Menu {
    let any_level = DealFilter { large: game(cx).filter.large, ..DealFilter::default() };
    let choice = |level| {
        let filter = DealFilter { level: Some(level), ..any_level };
        let about = match cx.config().compte.deal_request().tiles < USUAL_TILES {
            true => t!(cx, "school-about-{}", level),
            false => t!(cx, "compte-about-{}", level),
        };
        (t!(cx, "compte-level-{}", level), about, filter)
    };
    let points = cx.state().history.totals().rating.points();
    let edge = DealFilter { edge: Some(points), ..any_level };
    filter_menu(t!(cx, "train-level"), RoundLevel::iter().map(choice).collect(), cx)
        .item(t!(cx, "train-edge"), t!(cx, "train-about-edge", points = points.to_string()), move |cx| {
            // A round played with the solver in sight would not move the rating.
            cx.act(CompteAction::ShowSolver(false));
            practise(edge, cx);
        })
        .intro(t!(cx, "train-level-intro"))
}

fn methods(cx: &Context) -> Menu {
    let choice = |method| {
        let filter = DealFilter { large: game(cx).filter.large, ..DealFilter::drill(method) };
        (t!(cx, "compte-method-{}", method), t!(cx, "compte-example-{}", method), filter)
    };
    filter_menu(t!(cx, "train-method"), Method::iter().map(choice).collect(), cx)
        .intro(t!(cx, "train-method-intro"))
}

/// In the order of the menu's own numbers, so that 2 asks for two.
fn large_tiles(cx: &Context) -> Menu {
    let choice = |large: Option<usize>| {
        let label =
            large.map_or_else(|| t!(cx, "train-large-any"), |count| t!(cx, "compte-large", count = count));
        (label, String::new(), DealFilter { large, ..game(cx).filter })
    };
    let counts = (1..=MOST_LARGE).map(Some).chain([Some(0), None]);
    filter_menu(t!(cx, "train-large"), counts.map(choice).collect(), cx)
}
