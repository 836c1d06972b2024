//! A game from left to right: how full the grid was, the moments worth a look, and where the replay stands.
//!
//! ```text
//! ▁▁▂▃▃▃▃▃▃▄▅▆▇█
//! ─✗─▒▒▒▒▒─?────
//!     ▲
//! ```

use ratatui::layout::Rect;

use crate::sudoku::{Event, Review};
use crate::tui::draw::canvas::Canvas;
use crate::tui::screen::Spot;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The sign of a moment, on the time line and in the summary.
pub const STALL: char = '▒';
pub const MISTAKE: char = '✗';
pub const GUESS: char = '?';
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
        let eighths = (placed * 8 * usize::from(height)).div_ceil(blanks).max(1);
        let is_past = current.is_none_or(|index| x <= columns[index]);
        for (level, y) in (area.y..area.y + height).rev().enumerate() {
            let symbol = EIGHTHS[eighths.saturating_sub(8 * level).min(8)];
            canvas.put(area.x + x, y, symbol, if is_past { theme.accent } else { theme.border });
        }
        canvas.put(area.x + x, area.y + height, '─', theme.border);
        canvas.clickable(Rect { x: area.x + x, width: 1, ..area }, Spot::View(reached.unwrap_or(0)));
    }
    // Where two signs share a column, the graver is drawn last.
    for (sign, style) in
        [(HINT, theme.accent), (STALL, theme.warning), (GUESS, theme.warning), (MISTAKE, theme.bad)]
    {
        for (index, _) in
            review.scenes.iter().enumerate().filter(|(_, scene)| sign_of(&scene.event) == Some(sign))
        {
            let end =
                columns.get(index + 1).filter(|_| sign == STALL).map_or(0, |next| next.saturating_sub(1));
            (columns[index]..=end.max(columns[index]))
                .for_each(|x| canvas.put(area.x + x, area.y + height, sign, style));
        }
    }
    if let Some(index) = current {
        canvas.put(area.x + columns[index], area.y + height + 1, '▲', theme.key);
    }
}

pub fn sign_of(event: &Event) -> Option<char> {
    match event {
        Event::Stall { .. } => Some(STALL),
        Event::Guess(_) => Some(GUESS),
        Event::Hinted { .. } => Some(HINT),
        _ => event.is_mistake().then_some(MISTAKE),
    }
}
