//! Today's three tasks, the streak, and a result to share.

use itertools::Itertools;
use jiff::ToSpan;
use strum::IntoEnumIterator;

use crate::compte::Mode;
use crate::config::keys::Command;
use crate::i18n::words;
use crate::i18n::words::statistics as say;
use crate::i18n::{msg, t};
use crate::state::{Action, Daily, Tab};
use crate::sudoku::{Kind, Level};
use crate::tui::popups::{Menu, busy};
use crate::tui::screen::context::{Activity, Context};
use crate::tui::tabs::sudoku::kind_menu;

/// How many days the row of dots goes back.
const FORTNIGHT: i32 = 14;

/// Shows the day's task for a game. One that is already under way is not started again.
fn start(tab: Tab, daily: Daily, cx: &mut Context) {
    cx.reveal(tab);
    let quiz = &cx.state().kaprekar;
    match tab {
        Tab::Sudoku => start_sudoku(daily, cx),
        Tab::Compte => cx.start(Activity::Round(daily.draw, Mode::Daily)),
        Tab::Kaprekar if quiz.start != daily.number || quiz.quiz.is_none() => {
            cx.start(Activity::Quiz(daily.number))
        }
        Tab::Kaprekar => {}
    }
}

fn start_sudoku(mut daily: Daily, cx: &mut Context) {
    let deal = move |_: &mut _, progress: &_| Some((daily.deal_sudoku(progress)?, daily));
    busy::run(cx, msg!("busy-generating"), deal, |(mut puzzle, daily), cx| {
        puzzle.title = Some(t!(cx, "daily-title", date = words::date(cx.lang(), daily.date)));
        cx.act(Action::TakeUp(Box::new(daily)));
        cx.act(Action::StartSudoku(puzzle));
    });
}

fn todays(cx: &Context) -> Daily {
    Daily::following(cx.state().extras.daily.as_ref(), cx.session().calendar.today())
}

/// Keeps a choice of kind or of level, and goes back to the tasks.
fn choose(daily: Daily, cx: &mut Context) {
    cx.act(Action::TakeUp(Box::new(daily)));
    let tasks = menu(cx);
    cx.open(tasks);
}

fn choose_kind(kind: Kind, cx: &mut Context) {
    choose(todays(cx).of_kind(kind), cx);
}

/// A warm-up is left out: six blanks make no challenge.
fn level_menu(daily: &Daily, cx: &Context) -> Menu {
    let levels = daily.kind().levels().into_iter().filter(|&level| level != Level::Warmup).collect_vec();
    let mut choices = Menu::new(t!(cx, "daily-level")).opened_by(Command::Daily);
    for &level in &levels {
        let daily = daily.clone().at_level(level);
        let needs = words::kinds::needs(cx.lang(), daily.kind(), level);
        choices = choices.item(t!(cx, "level-{}", level), needs, |cx| choose(daily, cx));
    }
    choices.selected(levels.iter().position(|&level| level == daily.level()).unwrap_or(0))
}

pub fn menu(cx: &mut Context) -> Menu {
    let (lang, daily) = (cx.lang(), todays(cx));
    let (today, kind) = (daily.date, daily.kind());
    cx.act(Action::TakeUp(Box::new(daily.clone())));
    let history = &cx.state().history;
    let streaks = history.streaks(today);
    let days = (0..FORTNIGHT).rev().map(|back| today.saturating_sub(back.days()));
    let strip = days.map(|day| if streaks.dates.contains(&day) { "●" } else { "○" }).join(" ");
    let title = t!(cx, "daily-title", date = words::date(lang, today));
    let streak =
        [say::streaks(lang, &streaks), say::sudoku_streaks(lang, &history.sudoku_streaks(today))].join("\n");
    let level = t!(lang, "level-{}", daily.level());
    let intro = format!("{}\n\n{}\n{streak}", t!(cx, "daily-intro"), t!(cx, "daily-strip", days = strip));
    let (mut menu, mut shared) =
        (Menu::new(title.clone()).intro(intro).opened_by(Command::Daily), Vec::new());
    for tab in Tab::iter() {
        let (name, daily) = (t!(lang, "tab-{}", tab), daily.clone());
        let verdict = history.daily_outcome(today, tab).map(|outcome| {
            format!("{} {}", if outcome.is_perfect() { '✓' } else { '●' }, say::verdict(lang, outcome))
        });
        let played = match history.daily_outcome(today, tab) {
            Some(outcome) if tab == Tab::Sudoku => say::task(lang, outcome),
            _ => name.clone(),
        };
        shared.extend(verdict.as_ref().map(|verdict| format!("{played} {verdict}")));
        menu = menu.item(name, verdict.unwrap_or_else(|| t!(lang, "daily-task-{}", tab)), move |cx| {
            start(tab, daily, cx)
        });
    }
    let is_to_do = |&tab: &Tab| history.daily_outcome(today, tab).is_none();
    let next = [cx.state().tab].into_iter().chain(Tab::iter()).find(is_to_do);
    let next = next.map_or(shared.len(), |tab| tab as usize);
    if !shared.is_empty() {
        let text = format!("chiffres · {title}\n{}\n{streak}", shared.join("\n"));
        menu = menu.item(t!(cx, "daily-copy"), t!(cx, "daily-copy-detail"), move |cx| {
            cx.copy(text);
            cx.praise(t!(cx, "export-copied"));
        });
    }
    menu.item(t!(cx, "daily-level"), level, move |cx| cx.open(level_menu(&daily, cx)))
        .item(t!(cx, "daily-kind"), words::kinds::kind(lang, kind), move |cx| {
            cx.open(kind_menu(kind, choose_kind, cx).opened_by(Command::Daily))
        })
        .selected(next)
}
