//! States the clues on the cursor's cell, beside the grid of a game or of the editor.

use itertools::Itertools;

use crate::i18n::{Lang, t, words};
use crate::sudoku::{Cell, Clue, Shape};
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::Page;

/// A longer line is named by its ends, however much room there is.
pub const MOST_CELLS: usize = 9;

/// Each clue has its title and all its cells if that fits in so many rows, and is otherwise told in short. Cages are
/// left to the caller, which has more to say of them.
pub fn write(page: &mut Page, shape: &Shape, cell: Cell, rows: u16, lang: Lang, theme: &Theme) {
    let mut clues = shape.clue_parts_on(cell.into());
    clues.retain(|clue| !matches!(clue, Clue::Cage(_)));
    let (signs, others): (Vec<Clue>, Vec<Clue>) =
        clues.into_iter().partition(words::clues::speaks_for_itself);

    let write_all = |page: &mut Page, is_short: bool| {
        for sign in &signs {
            page.plain(&words::clues::stated(lang, sign, shape, MOST_CELLS));
        }
        for clue in &others {
            let title = words::clues::title(lang, clue);
            if is_short {
                let statement = words::clues::stated(lang, clue, shape, 2);
                page.plain(&t!(lang, "stated-titled", title = title, statement = statement));
            } else {
                page.text(&title, theme.title).plain(&words::clues::stated(lang, clue, shape, MOST_CELLS));
            }
        }
    };

    let mut in_full = Page::new(page.width);
    write_all(&mut in_full, false);
    if in_full.height() > 0 {
        let is_short = page.gap().height() + in_full.height() > rows;
        write_all(page, is_short);
    }
}

/// The rules of the whole puzzle, which nothing on the grid shows: `Anti-knight · Anti-king`.
pub fn general_rules(shape: &Shape, lang: Lang) -> Option<String> {
    let general = shape.rules().clues.iter().filter(|clue| clue.is_general());
    let titles: Vec<String> =
        general.map(|rule| words::clue_rules::general_title(lang, rule, shape)).unique().collect();
    (!titles.is_empty()).then(|| titles.join(" · "))
}
