//! The things that clues draw, and the colours that each takes.

use itertools::{chain, iproduct};
use ratatui::style::Style;

use crate::sudoku::display::Showing;
use crate::sudoku::{
    Badge, Cell, Cells, ClueDrawing, ClueLine, CornerDigits, LineStyle, Outline, OutsideNumber, PerCell,
    Shape, WallSign,
};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::theme::Theme;

/// What a character of a clue belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Source<'a> {
    Line(&'a ClueLine),
    Sign(&'a WallSign),
    Corner(&'a CornerDigits),
    Outside(&'a OutsideNumber),
    Outline(&'a Outline),
}

/// The lines but for the diagonals, which every layout draws through the corners of its cells.
pub fn winding_lines(drawing: &ClueDrawing) -> impl Iterator<Item = &ClueLine> {
    drawing.lines.iter().filter(|line| line.style != LineStyle::Diagonal)
}

/// Whether the clues need a line of characters between any two cells.
pub fn has_clues_between_cells(drawing: &ClueDrawing) -> bool {
    Source::all_in(drawing).any(|source| !matches!(source, Source::Outline(_)))
}

impl<'a> Source<'a> {
    pub fn all_in(drawing: &'a ClueDrawing) -> impl Iterator<Item = Self> {
        chain!(
            winding_lines(drawing).map(Self::Line),
            drawing.signs.iter().map(Self::Sign),
            drawing.corners.iter().map(Self::Corner),
            drawing.outside.iter().map(Self::Outside),
            drawing.outlines.iter().map(Self::Outline),
        )
    }

    pub fn is_in(self, drawing: &'a ClueDrawing) -> bool {
        Self::all_in(drawing).any(|other| other == self)
    }

    /// The cells that it is about.
    pub fn cells(self, side: usize) -> Cells {
        match self {
            Self::Line(line) => line.cells.iter().copied().collect(),
            Self::Sign(sign) => sign.cells.into_iter().collect(),
            Self::Corner(corner) => {
                iproduct!(0..=1, 0..=1).filter_map(|step| corner.top_left.shifted(step, side)).collect()
            }
            Self::Outside(number) => cells_along(number, side).collect(),
            Self::Outline(outline) => outline.cells,
        }
    }

    pub fn style(self, showing: &'a Showing, canvas: &Canvas) -> Style {
        let theme = canvas.theme;
        let style = match self {
            // The number of an outline looks as it does in any killer.
            Self::Outline(_) if canvas.is_ascii() => return theme.sum.reversed(),
            Self::Outline(_) => return theme.sum,
            _ if self.is_in(&showing.broken_clues) => theme.conflict,
            // Reversed, a white dot would pass for a black one, so a sign takes no background.
            Self::Sign(_) if self.is_in(&showing.lit_clues) => {
                Style { bg: None, ..theme.lit_clue }.not_reversed()
            }
            _ if self.is_in(&showing.lit_clues) => theme.lit_clue,
            Self::Line(line) => line_style(line.style, theme),
            Self::Sign(_) | Self::Corner(_) | Self::Outside(_) => theme.sum,
        };
        // In ASCII the marks that run on into the same line are full size too.
        if matches!(self, Self::Corner(_)) && canvas.is_ascii() { style.reversed() } else { style }
    }
}

/// The cells from a number outside the grid to the far edge.
pub fn cells_along(number: &OutsideNumber, side: usize) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(number.first), move |cell| cell.shifted(number.step, side))
}

fn line_style(style: LineStyle, theme: &Theme) -> Style {
    match style {
        LineStyle::Diagonal => theme.diagonal,
        LineStyle::Thermometer => theme.thermometer,
        LineStyle::Ring | LineStyle::Arrow => theme.arrow,
        LineStyle::Whisper => theme.whisper,
        LineStyle::Renban => theme.renban,
        LineStyle::Palindrome => theme.palindrome,
        LineStyle::Between => theme.between,
        LineStyle::RegionSum => theme.region_sum,
    }
}

/// The cells that have a clue, other than a diagonal or a cage with its sum.
pub fn cells_with_clues(shape: &Shape) -> Cells {
    let drawing = shape.drawing();
    let is_cage = |source: &Source| matches!(source, Source::Outline(Outline { number: Some(_), .. }));
    let drawn = Source::all_in(drawing).filter(|source| !is_cage(source));
    let drawn = drawn.map(|source| source.cells(shape.side())).chain(drawing.areas.iter().copied());
    drawn.flatten().chain(drawing.badges.iter().map(|&(cell, _)| cell)).collect()
}

/// The cells of the clues that are lit.
pub fn lit_cells(showing: &Showing) -> impl Iterator<Item = Cell> {
    let side = showing.board.shape().side();
    Source::all_in(&showing.lit_clues).flat_map(move |source| source.cells(side))
}

/// The background that the clues give each cell, if any. The later ones here cover the earlier.
pub fn clue_shades(showing: &Showing, theme: &Theme) -> PerCell<Option<Style>> {
    let (drawing, side) = (showing.board.shape().drawing(), showing.board.shape().side());
    let mut shades = PerCell::filled(None);
    let mut shade = |cells: Cells, style: Style| {
        let Some(background) = style.bg else { return };
        cells.into_iter().for_each(|cell| shades[cell] = Some(Style::new().bg(background)));
    };

    for line in winding_lines(drawing) {
        shade(Source::Line(line).cells(side), line_style(line.style, theme));
    }
    drawing.areas.iter().for_each(|&area| shade(area, theme.shaded));
    for (cell, badge) in showing.badges() {
        shade(cell.into(), if badge == Badge::Odd { theme.odd } else { theme.shaded });
    }

    // A sign touches both its cells, and an outline has a tint, so neither needs more to be seen.
    let lit = Source::all_in(&showing.lit_clues);
    for source in lit.filter(|source| !matches!(source, Source::Sign(_) | Source::Outline(_))) {
        shade(source.cells(side), theme.lit_clue);
    }
    showing.lit_clues.areas.iter().for_each(|&area| shade(area, theme.lit_clue));
    shades
}
