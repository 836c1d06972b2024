//! Puts rounds on the table, and asks first where that would cost the player something.

use std::num::NonZeroU8;

use super::score_sheet::Sheet;
use super::{game, round};
use crate::compte::{
    Contest, DealFilter, DealRequest, Draw, MOST_LARGE, Match, Mode, Phase, Round, Rules, Sprint, Strength,
};
use crate::config;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::state::{Action, CompteAction, Tab};
use crate::tui::popups::Menu;
use crate::tui::screen::context::Context;

/// Shows the tab with this draw as a single round. Where the mode is `Daily` or `Review`, the solver is
/// hidden until the round ends. A round that is already on the table is left as it is.
pub fn challenge(draw: Draw, mode: Mode, cx: &mut Context) {
    cx.act(Action::Show(Tab::Compte));
    let current = round(cx);
    if current.is_over() || (&current.draw, current.mode) != (&draw, mode) {
        leave(cx, move |cx| deal(draw, mode, cx));
    }
}

/// A round from the command line. What it replaces goes to the shelf.
pub fn open(round: Box<Round>, wish: DealFilter, cx: &mut Context) {
    cx.act(Action::SetAside(Tab::Compte));
    cx.act(CompteAction::DealFilter(wish));
    cx.act(CompteAction::Deal(round));
}

fn deal(draw: Draw, mode: Mode, cx: &mut Context) {
    let round = Round::new(draw, mode, cx.config().compte.clock(), round(cx).solver_shown);
    cx.act(CompteAction::Deal(Box::new(round)));
}

/// Goes on at once, unless something is under way. A round that is given up is stopped, so that it still counts.
fn leave(cx: &mut Context, then: impl FnOnce(&mut Context) + 'static) {
    let is_under_way = round(cx).is_under_way();
    let (question, consequence) = match game(cx).open_contest() {
        Some(contest) if is_under_way || !contest.played().is_empty() => match contest {
            Contest::Match(_) => (msg!("compte-leave-match"), msg!("compte-give-up-match")),
            Contest::Sprint(_) => (msg!("compte-leave-sprint"), msg!("compte-give-up-sprint")),
        },
        _ if is_under_way => (msg!("compte-leave-round"), msg!("compte-give-up-round")),
        _ => return then(cx),
    };
    let give_up = (t!(cx, "compte-give-up"), t!(cx, consequence));
    cx.open(Menu::confirm(t!(cx, question), t!(cx, "compte-keep-playing"), give_up, |cx| {
        cx.act(CompteAction::Stop);
        then(cx);
    }));
}

pub fn new_round(cx: &mut Context) {
    practise(game(cx).wish, cx);
}

pub fn practise(wish: DealFilter, cx: &mut Context) {
    leave(cx, move |cx| deal_wish(wish, cx));
}

fn deal_wish(wish: DealFilter, cx: &mut Context) {
    match (DealRequest { wish, ..cx.config().compte.order() }).try_draw(cx.dice()) {
        Some(draw) => {
            cx.act(CompteAction::DealFilter(wish));
            deal(draw, Mode::Practice, cx);
        }
        None => cx.warn(words::sentence(&t!(cx, "compte-cannot-deal"))),
    }
}

/// After a round: the next one, or the sheet of a contest that is over.
pub fn go_on(cx: &mut Context) {
    match game(cx).contest.clone() {
        Some(contest) if contest.is_over() => cx.open(Sheet::new(contest)),
        Some(contest) => {
            let next = contest_round(&contest, cx);
            cx.act(CompteAction::Deal(next));
        }
        None => deal_wish(game(cx).wish, cx),
    }
}

pub fn retry(cx: &mut Context) {
    cx.act(CompteAction::Deal(Box::new(round(cx).retry())));
    cx.act(CompteAction::Start);
}

/// New settings apply at once to a round that has not begun, but never to a contest.
pub fn follow_settings(before: &config::Compte, cx: &mut Context) {
    let now = &cx.config().compte;
    let (has_new_order, shows_solver) = (now.order() != before.order(), now.show_solver);
    if shows_solver != before.show_solver {
        cx.act(CompteAction::ShowSolver(shows_solver));
    }
    match round(cx).mode {
        _ if round(cx).phase() != Phase::Ready || game(cx).contest.is_some() => {}
        Mode::Practice if has_new_order => deal_wish(game(cx).wish, cx),
        mode => deal(round(cx).draw.clone(), mode, cx),
    }
}

/// Under British rules the player chooses the large tiles of a round that has not begun.
pub fn can_choose_large(cx: &Context) -> bool {
    match (&game(cx).contest, round(cx).mode) {
        (Some(Contest::Match(game)), Mode::Match) => game.rules == Rules::Uk,
        (_, mode) => mode == Mode::Practice && cx.config().compte.rules == Rules::Uk,
    }
}

pub fn choose_large(count: usize, cx: &mut Context) {
    if can_choose_large(cx) && count <= MOST_LARGE {
        cx.act(CompteAction::DealFilter(DealFilter { large: Some(count), ..game(cx).wish }));
        go_on(cx);
    }
}

pub fn new_match(strength: Strength, length: NonZeroU8, cx: &Context) -> Contest {
    let settings = &cx.config().compte;
    let (rules, clock) = (settings.rules, settings.clock().unwrap_or_default());
    Contest::Match(Match { strength, length, rules, scale: settings.scale(rules), clock, played: Vec::new() })
}

pub fn new_sprint() -> Contest {
    Contest::Sprint(Sprint::default())
}

pub fn begin(contest: Contest, cx: &mut Context) {
    leave(cx, move |cx| {
        let first = contest_round(&contest, cx);
        cx.act(CompteAction::Begin(contest, first));
    });
}

fn contest_round(contest: &Contest, cx: &mut Context) -> Box<Round> {
    let usual = cx.config().compte.order();
    let order = match contest {
        Contest::Match(Match { rules, .. }) => {
            let large = game(cx).wish.large.filter(|_| *rules == Rules::Uk);
            DealRequest { rules: *rules, wish: DealFilter { large, ..DealFilter::default() }, ..usual }
        }
        Contest::Sprint(_) => DealRequest { only_reachable: true, ..usual },
    };
    let draw = order.draw(cx.dice());
    let mut next = Round::new(draw, contest.mode(), contest.clock(), round(cx).solver_shown);
    if let Contest::Match(game) = contest {
        next.opponent = Some(game.strength.answer(&next.draw, contest.clock(), cx.dice()));
    }
    Box::new(next)
}

/// A sprint goes straight on to its next round, and leaves a word on the last one.
pub fn keep_sprinting(cx: &mut Context) {
    let ended = round(cx);
    if !ended.is_over() || !matches!(game(cx).open_contest(), Some(Contest::Sprint(_))) {
        return;
    }
    let solution = format!("{} = {}", ended.best().value(), ended.best());
    match ended.distance() {
        0 => cx.praise(t!(cx, "sprint-found", target = ended.draw.target().to_string())),
        _ => cx.say(t!(cx, "sprint-skipped", solution = solution)),
    }
    go_on(cx);
    cx.act(CompteAction::Start);
}
