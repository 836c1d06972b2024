//! How many starts take each number of steps, as upright bars.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::tui::draw::canvas::{Canvas, row, width};
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::{EIGHTHS_IN_ROW, bar_piece};
use crate::tui::screen::Spot;

const WIDEST_PITCH: u16 = 24;
/// Numbers of steps are sorted into this many levels, however many colours the theme has for them.
pub const HEAT_LEVELS: usize = 9;

pub fn heat_level(steps: usize, most: usize) -> usize {
    steps * (HEAT_LEVELS - 1) / most.max(1)
}

/// The colour of a level, unless the theme has no colours.
pub fn heat(theme: &Theme, heat_level: usize) -> Option<Color> {
    theme.heat.get(heat_level * theme.heat.len() / HEAT_LEVELS).copied()
}

/// The `marked` bar stands out, and stays in sight if not all fit.
pub fn draw_histogram(canvas: &mut Canvas, area: Rect, counts: &[u128], marked: usize) {
    if area.height < 2 || area.is_empty() {
        return;
    }
    let (lang, theme) = (canvas.lang, canvas.theme);
    let shown = counts.len().min(area.width.into());
    let first = (marked + 1).saturating_sub(shown).min(counts.len() - shown);
    let pitch = ((area.width + 1) / shown as u16).min(WIDEST_PITCH);
    let thickness = if pitch > 2 { pitch - (pitch / 6).max(1) } else { pitch };
    let tallest = counts.iter().copied().max().unwrap_or(0).max(1);
    // Counts go above the bars if they fit, with separators between thousands if those fit too.
    let styles: [&dyn Fn(u128) -> String; 2] = [&|count| lang.count(count), &|count| count.to_string()];
    let figure = styles.into_iter().find(|figure| width(&figure(tallest)) <= thickness && area.height > 3);
    let (floor, room) = (area.height - 1, area.height - 1 - u16::from(figure.is_some()));
    let label_every = usize::from((width(&counts.len().to_string()) + 1).div_ceil(pitch));
    let is_crowded =
        |steps: usize| !steps.is_multiple_of(label_every) || steps.abs_diff(marked) < label_every;
    for (slot, steps) in (0..).zip(first..first + shown) {
        let column = Rect { x: area.x + slot * pitch, width: thickness, ..area };
        let plain = if steps == marked { theme.accent } else { theme.dim };
        let style =
            heat(theme, heat_level(steps, counts.len() - 1)).map_or(plain, |colour| Style::new().fg(colour));
        let eighths =
            (counts[steps] as f64 / tallest as f64 * f64::from(room * EIGHTHS_IN_ROW)).ceil() as u16;
        let height = eighths.div_ceil(EIGHTHS_IN_ROW);
        for (up, x) in (0..height).cartesian_product(column.left()..column.right()) {
            canvas.put(x, area.y + floor - 1 - up, bar_piece(eighths, up), style);
        }
        if let Some(figure) = figure {
            let ink = if steps == marked { theme.accent } else { Style::new() };
            canvas.centre(row(column, floor - 1 - height), &figure(counts[steps]), ink);
        }
        if steps == marked || !is_crowded(steps) {
            let label =
                if steps == marked && thickness > 2 { format!("[{steps}]") } else { steps.to_string() };
            let place = row(Rect { width: thickness.max(width(&label)), ..column }, floor);
            canvas.centre(
                place,
                &label,
                if steps == marked && thickness <= 2 { theme.selected } else { plain },
            );
        }
        canvas.clickable(column, Spot::Choice(steps));
    }
}
