//! How the map's rows and columns of starts fall on the screen.

use std::ops::Range;

use itertools::Itertools;

use crate::tui::tabs::kaprekar::study_view::scrolled;

/// The map's scale in one direction, counted in dots. A dot is one column wide, and half a line high where
/// half blocks can be coloured (a whole line otherwise). To fit 100 starts into 50 dots the stride is 2 and the
/// size 1; into 200 dots, the stride is 1 and the size 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapScale {
    /// One start in this many is shown.
    pub stride: u64,
    /// The dots that each start shown takes.
    pub size: u16,
}

impl Default for MapScale {
    fn default() -> Self {
        Self { stride: 1, size: 1 }
    }
}

impl MapScale {
    /// Fits `count` starts into `dots`. Enlarged, a start takes a whole number of `unit` dots.
    pub fn fitting(count: u64, dots: u16, unit: u16) -> Self {
        let size = (u64::from(dots) / count) as u16;
        Self { stride: count.div_ceil(dots.into()), size: (size - size % unit).max(1) }
    }

    fn closer(self) -> Self {
        Self { stride: self.stride.div_ceil(3), ..self }
    }

    fn at_least(self, size: u16) -> Self {
        Self { size: self.size.max(size), ..self }
    }
}

/// The scales, across and down, of every zoom level: from the whole map to starts large enough to be written.
pub fn zooms(whole: [MapScale; 2], digits: u16, dots_per_line: u16) -> Vec<[MapScale; 2]> {
    let closer =
        |scales: &[MapScale; 2]| Some(scales.map(MapScale::closer)).filter(|closer| closer != scales);
    let sampled = std::iter::successors(Some(whole), closer).collect_vec();
    let [across, down] = sampled[sampled.len() - 1];
    let enlarged = [2, digits + 2].map(|size| [across.at_least(size), down.at_least(dots_per_line)]);
    sampled.into_iter().chain(enlarged).dedup().collect()
}

/// The rows or the columns in sight. The cursor's is always one of them.
pub struct Axis {
    pub scale: MapScale,
    first: u64,
    pub shown: u16,
    /// The cursor's place among those shown.
    pub cursor: u16,
    /// How many have scrolled out of sight before the first, not counting those that the stride leaves out.
    pub skipped: u64,
    pub has_more: bool,
}

impl Axis {
    pub fn new(all: Range<u64>, cursor: u64, scale: MapScale, dots: u16, skipped: u64) -> Self {
        let (before, phase) = ((cursor - all.start) / scale.stride, (cursor - all.start) % scale.stride);
        let count = (all.end - all.start - phase).div_ceil(scale.stride);
        let shown = count.min((dots / scale.size).max(1).into());
        let skipped = scrolled(skipped, before, shown, count);
        Self {
            scale,
            first: all.start + phase + skipped * scale.stride,
            shown: shown as u16,
            cursor: (before - skipped) as u16,
            skipped,
            has_more: shown < count,
        }
    }

    pub fn dots(&self) -> u16 {
        self.shown * self.scale.size
    }

    /// The row or column at this dot.
    pub fn at(&self, dot: u16) -> Option<u64> {
        (dot < self.dots()).then(|| self.first + u64::from(dot / self.scale.size) * self.scale.stride)
    }
}
