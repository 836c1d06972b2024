//! What the editor asks: a cage's sum, what a selection is to become, and the size of the grid.

use crate::i18n::{t, words};
use crate::sorting::sorted;
use crate::state::ExtrasAction;
use crate::sudoku::{Cage, Cells, Draft, Kind, possible_sums};
use crate::tui::popups::{Menu, Prompt};
use crate::tui::screen::Typing;
use crate::tui::screen::context::Context;

/// `typed` is the beginning of the sum.
pub fn ask_sum(cells: Cells, typed: &str, cx: &mut Context) {
    let side = cx.state().extras.edited().shape().side();
    if cells.len() > side {
        return cx.warn(t!(cx, "editor-cage-too-large", most = side));
    }
    let sums = possible_sums(cells.len(), side);
    let range = t!(cx, "editor-sums", cells = cells.len(), least = *sums.start(), most = *sums.end());
    let refusal = range.clone();
    let submit = move |text: &str, cx: &mut Context| {
        let sum = text.trim().parse().ok().filter(|sum| sums.contains(sum)).ok_or_else(|| refusal.clone())?;
        cx.act(ExtrasAction::Draft(cx.state().extras.edited().with_cage(Cage { sum, cells })));
        Ok(())
    };
    cx.open(Prompt::new(t!(cx, "editor-sum"), range, Typing::Numbers, submit).filled(typed).beside_game());
}

pub fn group(cells: Cells, cx: &Context) -> Menu {
    let make_region = move |cx: &mut Context| match cx.state().extras.edited().with_region(cells) {
        Some(draft) => cx.act(ExtrasAction::Draft(draft)),
        None => cx.warn(t!(cx, "editor-too-many-regions", most = cx.state().extras.edited().shape().side())),
    };
    let draft = cx.state().extras.edited();
    let looks_like_region = cells.len() == draft.shape().side() && !draft.has_clue_on(draft.shape().cells());
    Menu::new(t!(cx, "editor-selected", cells = cells.len()))
        .item(t!(cx, "editor-cage"), t!(cx, "editor-cage-detail"), move |cx| ask_sum(cells, "", cx))
        .item(t!(cx, "editor-region"), t!(cx, "editor-region-detail"), make_region)
        .selected(usize::from(looks_like_region || !draft.outside_regions().is_empty()))
}

pub fn size(cx: &Context) -> Menu {
    let draft = cx.state().extras.edited();
    let current = draft.shape().side();
    let mut sides = sorted(Kind::offered().map(|kind| kind.side).collect());
    sides.dedup();
    let resize = |menu: Menu, &side: &usize| {
        menu.item(words::kinds::size(side), String::new(), move |cx| {
            if side != current {
                cx.act(ExtrasAction::Draft(Draft::empty(side)));
            }
        })
    };
    let toggled = draft.with_diagonals(!draft.shape().has_diagonals());
    let label = if draft.shape().has_diagonals() {
        t!(cx, "editor-no-diagonals")
    } else {
        t!(cx, "editor-diagonals")
    };
    let menu = Menu::new(t!(cx, "editor-size")).intro(t!(cx, "editor-size-intro"));
    let menu = menu.selected(sides.iter().position(|&side| side == current).unwrap_or_default());
    sides.iter().fold(menu, resize).item(label, String::new(), |cx| cx.act(ExtrasAction::Draft(toggled)))
}
