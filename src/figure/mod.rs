//! A drawing that is described once and shown on three surfaces: a PDF, a PNG and the terminal's graphics.
//!
//! A [`Figure`] is a list of shapes and symbols, each with an [`Ink`] that names its role. `sudoku` makes the
//! figure of a grid. A surface draws any figure with the colours of a [`Palette`], and knows nothing of sudoku.

pub mod font;
mod geometry;
mod palette;
mod raster;
pub mod sudoku;

use std::hash::{Hash, Hasher};

pub use self::font::Weight;
pub use self::geometry::{Area, Point};
pub use self::palette::{Badge, Hue, Ink, Palette, Rgb, SET_COLOURS};
pub use self::raster::{PixelArea, Placement, Raster, png};

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// All the parts lie inside.
    pub bounds: Area,
    /// From the bottom to the top.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Part {
    pub form: Graphic,
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Graphic {
    Block(Area),
    /// A horizontal or vertical line with square ends. On a screen it takes whole pixels, so it is always sharp.
    Rule {
        ends: [Point; 2],
        width: f32,
        is_dotted: bool,
    },
    /// A line through any points, with round ends.
    Stroke {
        points: Vec<Point>,
        width: f32,
        is_dotted: bool,
    },
    Polygon(Vec<Point>),
    Disc {
        centre: Point,
        radius: f32,
    },
    /// One character. `height` is that of a digit or a capital.
    Symbol {
        centre: Point,
        height: f32,
        weight: Weight,
        symbol: char,
    },
}

/// The length of a dot of a dotted line, and of the gap after it, in widths of the line.
pub const DOT_LENGTH: f32 = 2.5;

impl Figure {
    pub fn add(&mut self, ink: Ink, form: Graphic) {
        self.parts.push(Part { form, ink });
    }
}

impl Graphic {
    /// An area that holds all of it.
    pub fn bounds(&self) -> Area {
        match self {
            Self::Block(area) => *area,
            Self::Rule { ends, width, .. } => Area::round(ends).grown(width / 2.0),
            Self::Stroke { points, width, .. } => Area::round(points).grown(width / 2.0),
            Self::Polygon(points) => Area::round(points),
            Self::Disc { centre, radius } => Area::round(&[*centre]).grown(*radius),
            // A digit is narrow and keeps to its height, but a `W` is wide and a `g` has a tail.
            Self::Symbol { centre, height, symbol, .. } => {
                let half =
                    if symbol.is_ascii_digit() { Point::new(0.42, 0.53) } else { Point::new(0.85, 0.85) };
                Area::round(&[*centre - half * *height, *centre + half * *height])
            }
        }
    }
}

impl Hash for Graphic {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        match self {
            Self::Block(area) => [area.x, area.y, area.width, area.height].map(f32::to_bits).hash(state),
            Self::Rule { ends, width, is_dotted } => (ends, width.to_bits(), is_dotted).hash(state),
            Self::Stroke { points, width, is_dotted } => (points, width.to_bits(), is_dotted).hash(state),
            Self::Polygon(points) => points.hash(state),
            Self::Disc { centre, radius } => (centre, radius.to_bits()).hash(state),
            Self::Symbol { centre, height, weight, symbol } => {
                (centre, height.to_bits(), weight, symbol).hash(state)
            }
        }
    }
}
