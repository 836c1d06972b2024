//! A line chart of a sequence's values, which shows them settle on one number or go round a cycle.

use ratatui::layout::Rect;

use crate::i18n::{msg, t};
use crate::kaprekar::{Number, Orbit};
use crate::sorting::sorted;
use crate::tui::draw::canvas::{Canvas, below, row, rows};

/// Longer numbers share so many first digits that their values would make a flat line. Their ranks are drawn
/// instead.
const LONGEST_BY_VALUE: usize = 12;
/// How often the cycle is drawn, so that it is seen to repeat.
const LAPS: usize = 3;

#[derive(Default)]
pub struct SequenceChart {
    /// For each number, from 0 for the least to 1 for the greatest.
    heights: Vec<f64>,
}

fn is_by_value(orbit: &Orbit) -> bool {
    orbit.numbers()[0].len() <= LONGEST_BY_VALUE
}

impl SequenceChart {
    pub fn of(orbit: &Orbit) -> Self {
        let numbers = orbit.numbers();
        let sorted = sorted(numbers.iter().map(|number| (number.len(), number)).collect());
        let measure = |number: &Number| match number.value() {
            Some(value) if is_by_value(orbit) => value as f64,
            _ => sorted.partition_point(|&other| other < (number.len(), number)) as f64,
        };
        let (least, most) = (measure(sorted[0].1), measure(sorted[sorted.len() - 1].1));
        Self {
            heights: numbers
                .iter()
                .map(|number| (measure(number) - least) / (most - least).max(1.0))
                .collect(),
        }
    }

    /// Draws the values up to `steps`, and more laps of the cycle once all steps are done.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, orbit: &Orbit, steps: usize) {
        let (theme, (title, plot)) = (canvas.theme, rows(area, 1));
        if plot.height < 2 {
            return;
        }
        let name = if is_by_value(orbit) { msg!("sequence-values") } else { msg!("sequence-ranks") };
        canvas.text(title, &t!(canvas, name), theme.dim);
        let (tail, cycle, len) = (orbit.tail().len(), orbit.cycle().len(), orbit.numbers()[0].len() as u16);
        let fit = usize::from(plot.width / 2);
        let all = (tail + LAPS * cycle).min(fit.max(tail + cycle + cycle.min(1)));
        let shown = if steps == tail + cycle { all } else { steps + 1 };
        let pitch = plot.width / all.min(fit) as u16;
        // With room for it, each point has its number above it.
        let has_names = pitch > len + 1 && plot.height > 4;
        let line = below(plot, u16::from(has_names));
        let index = |point: usize| if point < tail { point } else { tail + (point - tail) % cycle };
        let level = |point| {
            line.bottom() - 1 - (self.heights[index(point)] * f64::from(line.height - 1)).round() as u16
        };
        for (slot, point) in (0..).zip(shown.saturating_sub(fit)..shown) {
            let (x, y) = (line.x + slot * pitch, level(point));
            let style = if point < tail { theme.accent } else { theme.good };
            canvas.put(x, y, if point < tail { '○' } else { '●' }, style);
            if has_names {
                let name = row(Rect { x, width: len, ..plot }, y - 1 - plot.y);
                canvas.text(name, &orbit.numbers()[index(point)].to_string(), theme.dim);
            }
            if point + 1 < shown {
                let (turn, next, style) = (x + pitch - 1, level(point + 1), style.not_bold());
                (x + 1..=turn).for_each(|x| canvas.put(x, y, '─', style));
                (y.min(next) + 1..y.max(next)).for_each(|y| canvas.put(turn, y, '│', style));
                if next != y {
                    let (leaving, arriving) = if next < y { ('╯', '╭') } else { ('╮', '╰') };
                    canvas.put(turn, y, leaving, style);
                    canvas.put(turn, next, arriving, style);
                }
            }
        }
    }
}
