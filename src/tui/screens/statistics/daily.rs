//! Today's three tasks, the streak, and a result to share.

use itertools::Itertools;
use jiff::ToSpan;
use strum::IntoEnumIterator;

use crate::compte::Mode;
use crate::config::keys::Command;
use crate::i18n::t;
use crate::i18n::words;
use crate::i18n::words::statistics as say;
use crate::state::{Action, Daily, ExtrasAction, Tab};
use crate::tui::popups::Menu;
use crate::tui::screen::context::{Activity, Context};

/// How many days the row of dots goes back.
const FORTNIGHT: i32 = 14;

/// Shows the day's task for a game. One that is already under way is not started again.
fn start(tab: Tab, Daily { mut puzzle, draw, number, date }: Daily, cx: &mut Context) {
    cx.reveal(tab);
    let quiz = &cx.state().kaprekar;
    match tab {
        Tab::Sudoku => {
            puzzle.title = Some(t!(cx, "daily-title", date = words::date(cx.lang(), date)));
            cx.act(Action::StartSudoku(puzzle));
        }
        Tab::Compte => cx.start(Activity::Round(draw, Mode::Daily)),
        Tab::Kaprekar if quiz.start != number || quiz.quiz.is_none() => cx.start(Activity::Quiz(number)),
        Tab::Kaprekar => {}
    }
}

pub fn menu(cx: &mut Context) -> Menu {
    let (lang, today) = (cx.lang(), cx.session.calendar.today());
    let daily = cx
        .state()
        .extras
        .daily
        .clone()
        .filter(|daily| daily.date == today)
        .unwrap_or_else(|| Daily::of(today));
    cx.act(ExtrasAction::TakeUp(Box::new(daily.clone())));
    let history = &cx.state().history;
    let streaks = history.streaks(today);
    let days = (0..FORTNIGHT).rev().map(|back| today.saturating_sub(back.days()));
    let strip = days.map(|day| if streaks.dates.contains(&day) { "●" } else { "○" }).join(" ");
    let (title, streak) =
        (t!(cx, "daily-title", date = words::date(lang, today)), say::streaks(lang, &streaks));
    let intro = format!("{}\n\n{}\n{streak}", t!(cx, "daily-intro"), t!(cx, "daily-strip", days = strip));
    let (mut menu, mut shared) =
        (Menu::new(title.clone()).intro(intro).opened_by(Command::Daily), Vec::new());
    for tab in Tab::iter() {
        let (name, daily) = (t!(lang, "tab-{}", tab), daily.clone());
        let verdict = history.daily_outcome(today, tab).map(|outcome| {
            format!("{} {}", if outcome.is_perfect() { '✓' } else { '●' }, say::verdict(lang, outcome))
        });
        shared.extend(verdict.as_ref().map(|verdict| format!("{name} {verdict}")));
        menu = menu.item(name, verdict.unwrap_or_else(|| t!(lang, "daily-task-{}", tab)), move |cx| {
            start(tab, daily, cx)
        });
    }
    let next =
        Tab::iter().position(|tab| history.daily_outcome(today, tab).is_none()).unwrap_or(shared.len());
    if !shared.is_empty() {
        let text = format!("chiffres · {title}\n{}\n{streak}", shared.join("\n"));
        menu = menu.item(t!(cx, "daily-copy"), t!(cx, "daily-copy-detail"), move |cx| {
            cx.copy(text);
            cx.praise(t!(cx, "export-copied"));
        });
    }
    menu.selected(next)
}
