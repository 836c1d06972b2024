//! A game from left to right: how full the grid was, the moments worth a look, and where the replay stands.
//!
//! ```text
//! ▁▁▂▃▃▃▃▃▃▄▅▆▇█
//! ─✗─▒▒▒▒▒─?────
//!     ▲
//! ```

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::sudoku::{Event, Review};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{EIGHTHS_IN_ROW, bar_piece};
use crate::tui::screen::Spot;

/// The sign of a moment, on the time line and in the summary.
pub const STALL: char = '▒';
pub const MISTAKE: char = '✗';
pub const EARLY: char = '?';
pub const HINT: char = '•';

/// How far through the game each scene is, from 0 to 1: by the clock or, where moves have none, by their order.
fn places(review: &Review) -> Vec<f64> {
    let (scenes, whole) = (&review.scenes, review.log.elapsed);
    let by_clock =
        scenes.iter().map(|scene| Some(scene.clock.filter(|_| !whole.is_zero())?.div_duration_f64(whole)));
    let by_order = || (1..=scenes.len()).map(|number| number as f64 / scenes.len() as f64).collect();
    by_clock.collect::<Option<_>>().unwrap_or_else(by_order)
}

/// The last two rows of `area` take the signs and the pointer. A click gives `Spot::View`, with a scene's index.
pub fn draw(canvas: &mut Canvas, area: Rect, review: &Review, current: Option<usize>) {
    let (Some(height @ 1..), Some(last)) = (area.height.checked_sub(2), area.width.checked_sub(1)) else {
        return;
    };
    let (theme, givens) = (canvas.theme, &review.log.puzzle.givens);
    let column = |place: f64| ((place * f64::from(last)).round() as u16).min(last);
    let columns: Vec<u16> = places(review).into_iter().map(column).collect();
    let blanks = givens.blanks().count().max(1);
    for x in 0..area.width {
        let reached = columns.iter().rposition(|&column| column <= x);
        let placed =
            reached.map_or(0, |index| review.scenes[index].board.digits().filled() - givens.filled());
        let eighths = (placed * usize::from(height * EIGHTHS_IN_ROW)).div_ceil(blanks).max(1) as u16;
        let is_past = current.is_none_or(|index| x <= columns[index]);
        for (level, y) in (0..).zip((area.y..area.y + height).rev()) {
            let symbol = bar_piece(eighths, level);
            canvas.put(area.x + x, y, symbol, if is_past { theme.accent } else { theme.border });
        }
        canvas.put(area.x + x, area.y + height, '─', theme.border);
        canvas.clickable(Rect { x: area.x + x, width: 1, ..area }, Spot::View(reached.unwrap_or(0)));
    }
    // Where two signs share a column, the graver is drawn last.
    let signs = [(HINT, theme.accent), (STALL, theme.warning), (EARLY, theme.warning), (MISTAKE, theme.bad)];
    for (sign, style) in signs {
        for index in review.scenes.iter().positions(|scene| sign_of(&scene.event) == Some(sign)) {
            let start = columns[index];
            // A stall lasts until the next scene.
            let end = if sign == STALL { columns.get(index + 1).copied().unwrap_or(start) } else { start };
            for x in start..end.max(start + 1) {
                canvas.put(area.x + x, area.y + height, sign, style);
            }
        }
    }
    if let Some(index) = current {
        canvas.put(area.x + columns[index], area.y + height + 1, '▲', theme.key);
    }
}

pub fn sign_of(event: &Event) -> Option<char> {
    match event {
        Event::Stall { .. } => Some(STALL),
        Event::Early(_) => Some(EARLY),
        Event::Hinted { .. } => Some(HINT),
        _ => event.is_mistake().then_some(MISTAKE),
    }
}
