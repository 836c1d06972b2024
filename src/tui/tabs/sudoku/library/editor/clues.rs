//! Sets a clue on the selected cells, after asking for its number or its digits.

use super::draft;
use crate::config::keys::Command;
use crate::i18n::{t, words};
use crate::state::ExtrasAction;
use crate::sudoku::{Cell, Clue, Digit, Draft, MOST_CLUES, Making, Stencil};
use crate::tui::popups::Prompt;
use crate::tui::screen::Typing;
use crate::tui::screen::context::Context;

/// The stencil of the clue that was set last, which one key repeats.
pub fn last_stencil(draft: &Draft) -> Option<&'static Stencil> {
    Stencil::of(draft.last_clue()?, draft.shape().side())
}

/// Takes a draft that has gained a clue, or says that it had too many for that.
pub fn adopt(changed: Option<Draft>, cx: &mut Context) {
    match changed {
        Some(draft) => cx.act(ExtrasAction::Draft(draft)),
        None => cx.warn(t!(cx, "editor-too-many-clues", most = MOST_CLUES)),
    }
}

pub fn make(stencil: &Stencil, selected: &[Cell], cx: &mut Context) {
    let side = draft(cx).shape().side();
    let Some((sample, cells)) = stencil.sample(selected, side).zip(stencil.cells(selected, side)) else {
        let opens_menu = if selected.len() > 1 { Command::Confirm } else { super::ADD_CLUE };
        return cx.warn(t!(cx, "editor-cannot-repeat", key = cx.key(opens_menu)));
    };

    match stencil.making {
        Making::Plain(_) => adopt(draft(cx).with_clue(&sample), cx),
        Making::WithValue(make) => {
            let read = move |text: &str| Some(make(cells.clone(), text.trim().parse().ok()?));
            ask(&sample, t!(cx, "editor-value"), read, cx);
        }
        Making::WithDigits(make) => {
            let read = move |text: &str| Some(make(cells.clone(), digits_in(text)?));
            ask(&sample, t!(cx, "editor-digits"), read, cx);
        }
    }
}

/// Reads `124`, `1 2 4` or `1,2,4`. Past 9 the digits are letters, as in the grid.
fn digits_in(text: &str) -> Option<Vec<Digit>> {
    let symbols = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
    symbols.map(|symbol| Digit::from_symbol(symbol.to_ascii_uppercase())).collect()
}

/// `read` makes the clue of what was typed, if that is of the form that `help` asks for.
fn ask(sample: &Clue, help: String, read: impl Fn(&str) -> Option<Clue> + 'static, cx: &mut Context) {
    let refusal = help.clone();
    let submit = move |text: &str, cx: &mut Context| {
        let clue = read(text).ok_or_else(|| refusal.clone())?;
        let checked = clue.check(draft(cx).shape().side());
        checked.map_err(|fault| words::sentence(&words::clues::fault(cx.lang(), fault)))?;
        adopt(draft(cx).with_clue(&clue), cx);
        Ok(())
    };
    cx.open(Prompt::new(words::clues::title(cx.lang(), sample), help, Typing::Numbers, submit).beside_game());
}
