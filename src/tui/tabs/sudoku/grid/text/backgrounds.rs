//! What lies behind the cells: the tints of outlines and regions, and the shades that a player or a hint adds.

use itertools::iproduct;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::clues::clue_shades;
use super::frame::Edges;
use super::layout::TextLayout;
use crate::sudoku::display::{Showing, tints};
use crate::sudoku::{Cell, Cells, LineStyle, PerCell, Shape};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::theme::Theme;

/// The shade of the cells where a hint says to look. Among tints it must be stronger than they are.
pub fn area_shade(shape: &Shape, theme: &Theme) -> Style {
    if is_tinted(shape, theme) || has_shaded_clues(shape, theme) { theme.among_tints } else { theme.area }
}

fn is_tinted(shape: &Shape, theme: &Theme) -> bool {
    (shape.is_jigsaw() || shape.drawing().has_outlines()) && theme.tint(0).bg.is_some()
}

/// Whether the clues give some cells a background, which a faint shade would not stand out from.
fn has_shaded_clues(shape: &Shape, theme: &Theme) -> bool {
    let drawing = shape.drawing();
    let has_lines = drawing.lines.iter().any(|line| line.style != LineStyle::Diagonal);
    (has_lines || !drawing.areas.is_empty() || !drawing.badges.is_empty()) && theme.shaded.bg.is_some()
}

fn cells_on_diagonals(shape: &Shape) -> Cells {
    let diagonals = shape.drawing().lines.iter().filter(|line| line.style == LineStyle::Diagonal);
    diagonals.flat_map(|line| &line.cells).copied().collect()
}

pub struct Backgrounds {
    tints: PerCell<Style>,
    /// A cell's tint, or the shade that covers it.
    shown: PerCell<Style>,
}

impl Backgrounds {
    pub fn new(showing: &Showing, theme: &Theme) -> Self {
        let (board, shape) = (showing.board, showing.board.shape());
        let (indices, on_diagonals) = (tints(shape), cells_on_diagonals(shape));
        let (is_tinted, of_clues) = (is_tinted(shape, theme), clue_shades(showing, theme));
        let has_shaded_clues = has_shaded_clues(shape, theme);
        let (mut tints, mut shown) = (PerCell::filled(Style::new()), PerCell::filled(Style::new()));
        for cell in shape.cells() {
            tints[cell] = indices[cell].map_or(Style::new(), |index| theme.tint(index.into()));
            shown[cell] = match board.colours().of_cell(cell) {
                Some(colour) => theme.colour(colour.index()),
                None if let Some(set) = showing.annotations.set_of(cell) => theme.set_shade(set),
                None if showing.annotations.area.contains(cell) => area_shade(shape, theme),
                None if showing.lit.contains(cell) && (is_tinted || has_shaded_clues) => theme.among_tints,
                None if showing.lit.contains(cell) => theme.lit,
                // The tints of outlines and regions tell where they end, so no clue covers them.
                None if let Some(shade) = of_clues[cell].filter(|_| tints[cell].bg.is_none()) => shade,
                // Shading the cursor's peers would cut every region in pieces.
                None if is_tinted => tints[cell],
                None if on_diagonals.contains(cell) => theme.diagonal,
                None if showing.peers.contains(cell) => theme.peer,
                None => Style::new(),
            };
        }
        Self { tints, shown }
    }

    pub fn of(&self, cell: Cell) -> Style {
        self.shown[cell]
    }

    pub fn has_tint(&self, cell: Cell) -> bool {
        self.tints[cell].bg.is_some()
    }

    pub fn paint(&self, canvas: &mut Canvas, layout: &TextLayout, edges: &Edges) {
        for cell in layout.shape.cells() {
            let (tile, row, column) = (layout.tile(cell), cell.row(), cell.column());
            canvas.paint(tile, self.shown[cell]);
            let has_gap_above = row > 0 && layout.has_line_above(row);
            let has_gap_left =
                column > 0 && layout.has_line_left_of(column) && !layout.has_hairline_left_of(column);
            // The gap between this cell and those so many rows up and columns to the left.
            let mut paint_gap = |gap: Rect, up: usize, left: usize| {
                let around = iproduct!(row - up..=row, column - left..=column);
                let around: Vec<_> = around.map(|(row, column)| Cell::at(row, column)).collect();
                if around.iter().all(|&other| edges.are_together(cell, other)) {
                    let is_alike = around.iter().all(|&other| self.shown[other] == self.shown[cell]);
                    canvas.paint(gap, if is_alike { self.shown[cell] } else { self.tints[cell] });
                }
            };
            if self.tints[cell].bg.is_none() {
                continue;
            }
            let Position { x, y } = tile.as_position();
            if has_gap_above {
                paint_gap(Rect::new(x, y - 1, tile.width, 1), 1, 0);
            }
            if has_gap_left {
                paint_gap(Rect::new(x - 1, y, 1, tile.height), 0, 1);
            }
            if has_gap_above && has_gap_left {
                paint_gap(Rect::new(x - 1, y - 1, 1, 1), 1, 1);
            }
        }
    }
}
