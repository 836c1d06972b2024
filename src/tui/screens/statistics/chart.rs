//! Two bar charts side by side, with a bar for each of the latest results.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::i18n::t;
use crate::i18n::words;
use crate::state::{Point, Tab, WINDOW};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::theme::Theme;
use crate::tui::draw::widgets::{EIGHTHS_IN_ROW, Page, bar_piece};

/// The columns left of the bars, for the scale.
const AXIS: usize = 8;
const WIDEST_PITCH: usize = 4;

struct Bar {
    /// From 0 to 1. `None` for a result that has no such figure.
    size: Option<f64>,
    is_aided: bool,
}

impl Bar {
    /// A result that had help is shaded, to show even without colour. Shading comes in whole rows only.
    fn piece(&self, row: u16, height: u16) -> char {
        let Some(size) = self.size else { return ' ' };
        let eighths = ((size * f64::from(height * EIGHTHS_IN_ROW)).round() as u16).max(1);
        let fills_half = eighths >= row * EIGHTHS_IN_ROW + EIGHTHS_IN_ROW / 2;
        match self.is_aided {
            true if fills_half => '▒',
            true if row > 0 => ' ',
            _ => bar_piece(eighths, row),
        }
    }
}

struct Chart {
    /// What the top of the scale stands for.
    top: String,
    bars: Vec<Bar>,
    style: Style,
}

impl Chart {
    /// One row, counted from the foot, of a chart that is `width` columns wide.
    fn row(&self, row: u16, height: u16, width: usize, theme: &Theme) -> Vec<Span<'static>> {
        let label = match row {
            _ if row == height - 1 => self.top.as_str(),
            0 => "0",
            _ => "",
        };
        let pitch = ((width - AXIS - 1) / self.bars.len()).min(WIDEST_PITCH);
        let thickness = pitch.saturating_sub(1).max(1);
        let mut spans = vec![Span::styled(format!("{label:>0$.0$}│", AXIS - 1), theme.dim)];
        for bar in &self.bars {
            let piece = bar.piece(row, height).to_string().repeat(thickness);
            spans.push(Span::styled(
                format!("{piece:<pitch$}"),
                if bar.is_aided { theme.dim } else { self.style },
            ));
        }
        spans.push(" ".repeat(width - AXIS - pitch * self.bars.len()).into());
        spans
    }
}

pub fn write(page: &mut Page, canvas: &Canvas, trend: &[Point], tab: Tab, height: u16) {
    let (lang, theme, half) = (canvas.lang, canvas.theme, usize::from(page.width / 2));
    let points = &trend[trend.len().saturating_sub(half - AXIS - 1)..];
    let longest = points.iter().filter_map(|point| point.seconds).fold(1.0, f64::max);
    let bars = |size: &dyn Fn(&Point) -> Option<f64>| {
        points.iter().map(|point| Bar { size: size(point), is_aided: point.is_aided }).collect()
    };
    let shares = Chart {
        top: t!(lang, "stats-share", share = 100),
        bars: bars(&|point| Some(point.share)),
        style: theme.good,
    };
    let times = Chart {
        top: words::clock(Duration::from_secs(longest as u64)),
        bars: bars(&|point| Some(point.seconds? / longest)),
        style: theme.accent,
    };
    let shares_title = t!(lang, "chart-share", what = t!(lang, "chart-perfect-{}", tab), window = WINDOW);
    page.line(Span::styled(format!("{shares_title:<half$.half$}{}", t!(lang, "chart-time")), theme.title));
    for row in (0..height).rev() {
        page.line([shares.row(row, height, half, theme), times.row(row, height, half, theme)].concat());
    }
    page.text(&t!(lang, "chart-legend", count = points.len()), theme.dim);
}
