//! The lines beneath the table, which say more of the chosen pupil.

use ratatui::layout::Rect;
use strum::IntoEnumIterator;

use crate::i18n::words::class_table::{self, Weakness};
use crate::i18n::{Lang, t, words};
use crate::state::Tab;
use crate::store::Pupil;
use crate::tui::draw::canvas::{Canvas, after, row, width};

/// A rule with the name, then a line for each game.
pub const HEIGHT: u16 = 4;
/// Narrower than this, a label before each weakness would push its reason off the line.
const ROOM_FOR_LABEL: u16 = 100;

/// A line across the area's first row.
pub fn draw_rule(canvas: &mut Canvas, area: Rect) {
    canvas.text(area, &"─".repeat(area.width.into()), canvas.theme.border);
}

pub fn draw(canvas: &mut Canvas, area: Rect, pupil: &Pupil) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    draw_rule(canvas, area);
    let rest = canvas.text(after(area, 1), &format!(" {} ", pupil.label), theme.accent);

    let Some(results) = &pupil.results else {
        if let Some(error) = &pupil.trouble {
            canvas.text(after(row(area, 1), 2), &class_table::trouble(lang, error), theme.warning);
        }
        return;
    };
    if pupil.trouble.is_some() {
        canvas.text(rest, &format!("! {} ", t!(lang, "pupils-incomplete")), theme.warning);
    } else if let Some(day) = results.last_played {
        canvas.text(
            rest,
            &format!("· {} ", t!(lang, "pupils-played-on", date = words::date(lang, day))),
            theme.dim,
        );
    }

    let played = |tab| played(lang, tab, results.stats.summary(tab).played);
    let column = Tab::iter().map(|tab| width(&played(tab))).max().unwrap_or(0) + 3;
    for (index, tab) in (1..).zip(Tab::iter()) {
        let line = after(row(area, index), 2);
        canvas.text(line, &played(tab), Default::default());
        if let Some(Weakness { what, why }) = Weakness::of(lang, results, tab) {
            let mut rest = after(line, column);
            if area.width >= ROOM_FOR_LABEL {
                rest = after(canvas.text(rest, &t!(lang, "pupils-weakness"), theme.dim), 2);
            }
            let rest = canvas.text(rest, &what, theme.title);
            canvas.text(rest, &format!(" ({why})"), theme.dim);
        }
    }
}

/// `12 rounds played`
fn played(lang: Lang, tab: Tab, count: usize) -> String {
    let what = match tab {
        Tab::Sudoku => t!(lang, "stats-figure-grids", count = count),
        Tab::Compte => t!(lang, "stats-figure-rounds", count = count),
        Tab::Kaprekar => t!(lang, "stats-figure-quizzes", count = count),
    };
    format!("{count} {what}")
}
