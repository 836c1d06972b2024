//! Turns a figure into pixels: all of it for a PNG, or the pieces that changed for a terminal.

use rustc_hash::FxHashMap;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use super::font::DIGIT_HEIGHT;
use super::{Area, DOT_LENGTH, Figure, Graphic, Palette, Point, Rgb, Weight};

/// The edge of a symbol has this many shades between its colour and the background. More look no smoother, and
/// each costs bytes on the way to a terminal.
const EDGE_SHADES: u32 = 5;
/// About how wide a PNG is, in pixels.
const PNG_WIDTH: f32 = 1200.0;

/// A rectangle of pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelArea {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelArea {
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

/// Where a figure lies among pixels. Both fields are whole numbers, so that all cells of a grid are drawn alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The pixels in a length of 1.
    pub scale: u16,
    /// The pixel of the figure's point (0, 0).
    pub origin: (i32, i32),
}

impl Placement {
    /// As large as fits in so many pixels, and in their middle.
    pub fn fit(bounds: Area, width: u32, height: u32) -> Self {
        let (width, height) = (width as f32, height as f32);
        let scale = (width / bounds.width).min(height / bounds.height).floor().max(1.0);
        let origin = Point::new(width, height) * 0.5 - bounds.centre() * scale;
        Self { scale: scale as u16, origin: (origin.x.round() as i32, origin.y.round() as i32) }
    }

    fn length(self, length: f32) -> f32 {
        length * f32::from(self.scale)
    }

    /// A length in whole pixels, and never none.
    fn whole(self, length: f32) -> i32 {
        (self.length(length).round() as i32).max(1)
    }

    fn point(self, point: Point) -> Point {
        point * f32::from(self.scale) + Point::new(self.origin.0 as f32, self.origin.1 as f32)
    }

    /// The nearest corner between pixels.
    pub fn corner(self, point: Point) -> (i32, i32) {
        // The nudge settles a tie the same way in every cell, whatever the error of its floating point.
        let nearest = |length: f32| (self.length(length) + 0.51).floor() as i32;
        (self.origin.0 + nearest(point.x), self.origin.1 + nearest(point.y))
    }

    pub fn area(self, area: Area) -> PixelArea {
        let ((left, top), (right, bottom)) = (self.corner(area.top_left()), self.corner(area.bottom_right()));
        PixelArea { left, top, right, bottom }
    }

    /// The pixels that a form may touch, once it is rounded and smoothed.
    pub fn reach(self, form: &Graphic) -> PixelArea {
        match form {
            Graphic::Block(area) => self.area(*area),
            _ => self.area(form.bounds().grown(2.0 / f32::from(self.scale))),
        }
    }
}

/// A symbol at one height in pixels.
type GlyphKey = (char, Weight, i32);

/// A figure that is ready to be drawn, piece by piece.
pub struct Raster<'a> {
    figure: &'a Figure,
    palette: &'a Palette,
    placement: Placement,
    /// The reach of each part.
    reaches: Vec<PixelArea>,
    /// A grid has hundreds of symbols but few that differ, so each is worked out once.
    glyphs: FxHashMap<GlyphKey, Mask>,
}

impl<'a> Raster<'a> {
    pub fn new(figure: &'a Figure, palette: &'a Palette, placement: Placement) -> Self {
        let mut glyphs = FxHashMap::default();
        for part in &figure.parts {
            if let Graphic::Symbol { height, weight, symbol, .. } = part.form {
                let key = (symbol, weight, placement.whole(height));
                glyphs.entry(key).or_insert_with(|| glyph(key));
            }
        }
        let reaches = figure.parts.iter().map(|part| placement.reach(&part.form)).collect();
        Self { figure, palette, placement, reaches, glyphs }
    }

    /// The pixels of an area, which must not be empty. They are all opaque.
    pub fn draw(&self, area: PixelArea) -> Pixmap {
        let (width, height) = ((area.right - area.left) as u32, (area.bottom - area.top) as u32);
        let mut pixels = Pixmap::new(width, height).expect("an area with pixels");
        let [red, green, blue] = self.palette.paper.0;
        pixels.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        let mut piece = Piece { pixels, area, placement: self.placement };
        for (part, reach) in self.figure.parts.iter().zip(&self.reaches) {
            if reach.overlaps(area) {
                self.draw_form(&mut piece, &part.form, self.palette.colour(part.ink));
            }
        }
        piece.pixels
    }

    fn draw_form(&self, piece: &mut Piece, form: &Graphic, colour: (Rgb, f32)) {
        let placement = self.placement;
        match *form {
            Graphic::Block(area) => piece.fill_block(placement.area(area), colour),
            Graphic::Rule { ends, width, is_dotted } => piece.rule(ends, width, is_dotted, colour),
            Graphic::Stroke { ref points, width, is_dotted } => {
                piece.stroke(points, width, is_dotted, colour)
            }
            Graphic::Polygon(ref points) => piece.fill_path(path_through(points, placement), colour),
            Graphic::Disc { centre, radius } => {
                let (x, y) = placement.corner(centre);
                piece.fill_path(
                    PathBuilder::from_circle(x as f32, y as f32, placement.length(radius)),
                    colour,
                );
            }
            Graphic::Symbol { centre, height, weight, symbol } => {
                let glyph = &self.glyphs[&(symbol, weight, placement.whole(height))];
                piece.stamp(glyph, placement.corner(centre), colour.0);
            }
        }
    }
}

/// The whole figure on white paper, as a PNG file.
pub fn png(figure: &Figure) -> Vec<u8> {
    let bounds = figure.bounds.grown(figure.bounds.width / 60.0);
    let scale = (PNG_WIDTH / bounds.width).round();
    let [right, bottom] = [bounds.width, bounds.height].map(|length| (length * scale).ceil() as i32);
    let placement = Placement::fit(bounds, right as u32, bottom as u32);
    let pixels =
        Raster::new(figure, &Palette::PAPER, placement).draw(PixelArea { left: 0, top: 0, right, bottom });
    pixels.encode_png().expect("room in memory")
}

/// The pixels of one area, while they are being drawn.
struct Piece {
    pixels: Pixmap,
    area: PixelArea,
    placement: Placement,
}

impl Piece {
    fn transform(&self) -> Transform {
        Transform::from_translate(-self.area.left as f32, -self.area.top as f32)
    }

    fn fill_block(&mut self, block: PixelArea, colour: (Rgb, f32)) {
        let PixelArea { left, top, .. } = self.area;
        let edges = [block.left - left, block.top - top, block.right - left, block.bottom - top];
        let [left, top, right, bottom] = edges.map(|edge| edge.max(0) as f32);
        if let Some(rect) = Rect::from_ltrb(left, top, right, bottom).filter(|_| left < right && top < bottom)
        {
            self.pixels.fill_rect(
                rect,
                &Paint { anti_alias: false, ..paint(colour) },
                Transform::identity(),
                None,
            );
        }
    }

    fn rule(&mut self, ends: [Point; 2], width: f32, is_dotted: bool, colour: (Rgb, f32)) {
        let (thickness, line) = (self.placement.whole(width), self.placement.area(Area::round(&ends)));
        let (before, after) = (thickness / 2, thickness - thickness / 2);
        let whole = PixelArea {
            left: line.left - before,
            top: line.top - before,
            right: line.right + after,
            bottom: line.bottom + after,
        };
        if !is_dotted {
            return self.fill_block(whole, colour);
        }
        // The dots are counted from the edge of the picture, so that they keep step from one cell to the next.
        let dot = (thickness as f32 * DOT_LENGTH) as i32;
        let is_horizontal = line.top == line.bottom;
        let (start, end) = if is_horizontal { (whole.left, whole.right) } else { (whole.top, whole.bottom) };
        for first in (start - start.rem_euclid(2 * dot)..end).step_by(2 * dot as usize) {
            let (from, to) = (first.max(start), (first + dot).min(end));
            let block = match is_horizontal {
                true => PixelArea { left: from, right: to, ..whole },
                false => PixelArea { top: from, bottom: to, ..whole },
            };
            self.fill_block(block, colour);
        }
    }

    fn stroke(&mut self, points: &[Point], width: f32, is_dotted: bool, colour: (Rgb, f32)) {
        let width = self.placement.length(width).max(1.2);
        let dash = StrokeDash::new(vec![width * DOT_LENGTH; 2], 0.0).filter(|_| is_dotted);
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, dash, ..Stroke::default() };
        if let Some(path) = path_through(points, self.placement) {
            self.pixels.stroke_path(&path, &paint(colour), &stroke, self.transform(), None);
        }
    }

    fn fill_path(&mut self, path: Option<Path>, colour: (Rgb, f32)) {
        if let Some(path) = path {
            self.pixels.fill_path(&path, &paint(colour), FillRule::Winding, self.transform(), None);
        }
    }

    /// Puts colour through a glyph, with its middle at this corner.
    fn stamp(&mut self, glyph: &Mask, (x, y): (i32, i32), Rgb(colour): Rgb) {
        let (width, stride) = (glyph.width() as i32, self.pixels.width() as i32);
        let (left, top) = (x - width / 2, y - glyph.height() as i32 / 2);
        let (area, bytes) = (self.area, self.pixels.data_mut());
        for (y, row) in (top..).zip(glyph.data().chunks(width as usize)) {
            for (x, &coverage) in (left..).zip(row) {
                if coverage > 0 && area.contains((x, y)) {
                    let start = 4 * ((y - area.top) * stride + x - area.left) as usize;
                    for (byte, channel) in bytes[start..start + 3].iter_mut().zip(colour) {
                        let (own, rest) = (u32::from(coverage), u32::from(u8::MAX - coverage));
                        *byte = ((u32::from(channel) * own + u32::from(*byte) * rest) / 255) as u8;
                    }
                }
            }
        }
    }
}

fn paint((Rgb([red, green, blue]), opacity): (Rgb, f32)) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
    paint
}

fn path_through(points: &[Point], placement: Placement) -> Option<Path> {
    let mut path = PathBuilder::new();
    for Point { x, y } in points.iter().map(|&point| placement.point(point)) {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

/// How much of each pixel a symbol covers, with the middle of a digit in the middle. Its top and its foot fall
/// between pixels, which keeps small digits sharp.
fn glyph((symbol, weight, height): GlyphKey) -> Mask {
    let (size, half_side) = (height as f32 / DIGIT_HEIGHT, height * 17 / 20 + 2);
    let mut mask = Mask::new(2 * half_side as u32, 2 * half_side as u32).expect("a height above zero");
    let mut outline = GlyphOutline(PathBuilder::new());
    weight.face().outline_glyph(weight.glyph(symbol), &mut outline);
    if let Some(path) = outline.0.finish() {
        let scale = size / f32::from(weight.face().units_per_em());
        let left = half_side as f32 - weight.advance(symbol) * size / 2.0;
        let transform = Transform::from_row(scale, 0.0, 0.0, -scale, left, (half_side + height / 2) as f32);
        mask.fill_path(&path, FillRule::Winding, true, transform);
    }
    for coverage in mask.data_mut() {
        // Rounding a little upwards keeps a stroke of less than a pixel from fading.
        let shade = (u32::from(*coverage) * EDGE_SHADES + 170) / 255;
        *coverage = (shade * 255 / EDGE_SHADES) as u8;
    }
    mask
}

struct GlyphOutline(PathBuilder);

impl ttf_parser::OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
