//! Two bar charts side by side, with a bar for each of the latest results.

use std::time::Duration;

use ratatui::text::Span;

use crate::i18n::t;
use crate::i18n::words;
use crate::state::{Point, Tab, WINDOW};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Page;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The columns left of the bars, for the scale.
const AXIS: usize = 8;

/// The character for one row of a bar. A result that had help is shaded, to show even without colour.
fn piece(fraction: f64, row_from_foot: u16, height: u16, is_aided: bool) -> &'static str {
    let eighths = ((fraction * f64::from(height) * 8.0).round() as usize).max(1);
    match eighths.saturating_sub(usize::from(row_from_foot) * 8).min(8) {
        4.. if is_aided => "▒",
        1.. if is_aided && row_from_foot > 0 => " ",
        part => EIGHTHS[part],
    }
}

pub fn write(page: &mut Page, canvas: &Canvas, trend: &[Point], tab: Tab, height: u16) {
    let (lang, theme, half) = (canvas.lang, canvas.theme, usize::from(page.width / 2));
    let room = half - AXIS - 1;
    let points = &trend[trend.len().saturating_sub(room)..];
    let pitch = (room / points.len()).min(4);
    let longest = points.iter().filter_map(|point| point.seconds).fold(1.0, f64::max);
    let titles = [
        t!(lang, "chart-share", what = t!(lang, "chart-perfect-{}", tab), window = WINDOW),
        t!(lang, "chart-time"),
    ];
    page.line(Span::styled(format!("{:<half$.half$}{}", titles[0], titles[1]), theme.title));
    let tops = [t!(lang, "stats-share", share = 100), words::clock(Duration::from_secs(longest as u64))];
    for row in (0..height).rev() {
        let mut spans = Vec::new();
        for (chart, top) in tops.iter().enumerate() {
            let label = if row == height - 1 {
                top
            } else if row == 0 {
                "0"
            } else {
                ""
            };
            spans.push(Span::styled(format!("{label:>0$.0$}│", AXIS - 1), theme.dim));
            for point in points {
                let fraction = [Some(point.share), point.seconds.map(|seconds| seconds / longest)][chart];
                let bar = fraction.map_or(" ", |fraction| piece(fraction, row, height, point.is_aided));
                let bar = format!("{:<pitch$}", bar.repeat(pitch.saturating_sub(1).max(1)));
                spans.push(Span::styled(
                    bar,
                    if point.is_aided { theme.dim } else { [theme.good, theme.accent][chart] },
                ));
            }
            spans.push(" ".repeat(half - AXIS - pitch * points.len()).into());
        }
        page.line(spans);
    }
    page.text(&t!(lang, "chart-legend", count = points.len()), theme.dim);
}
