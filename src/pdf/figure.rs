//! Draws any figure on a page.

use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use super::sheet::Sheet;
use crate::figure::font::DIGIT_HEIGHT;
use crate::figure::{Area, DOT_LENGTH, Figure, Graphic, Palette, Point};

/// The figure fills the width of the area, from its top.
pub fn draw(sheet: &mut Sheet, figure: &Figure, area: Area) {
    let scale = area.width / figure.bounds.width;
    let origin = area.top_left() - figure.bounds.top_left() * scale;
    sheet.content.save_state().transform([scale, 0.0, 0.0, scale, origin.x, -origin.y]);
    sheet.content.set_line_join(LineJoinStyle::RoundJoin);
    let mut last_ink = None;
    for part in &figure.parts {
        if last_ink.replace(part.ink) != Some(part.ink) {
            // Nothing on paper lies under a wash but a pale tint, so it need not let that through.
            let (colour, opacity) = Palette::PAPER.colour(part.ink);
            let [red, green, blue] =
                colour.over(Palette::PAPER.paper, opacity).0.map(|byte| short(f32::from(byte) / 255.0));
            sheet.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        }
        draw_form(sheet, &part.form);
    }
    sheet.content.restore_state();
}

fn draw_form(sheet: &mut Sheet, form: &Graphic) {
    let content = &mut *sheet.content;
    match *form {
        Graphic::Block(Area { x, y, width, height }) => {
            content.rect(short(x), short(-y), short(width), short(-height)).fill_nonzero();
        }
        Graphic::Rule { ends, width, is_dotted } => {
            let cap = if is_dotted { LineCapStyle::ButtCap } else { LineCapStyle::ProjectingSquareCap };
            stroke(content, &ends, width, cap, is_dotted);
        }
        Graphic::Stroke { ref points, width, is_dotted } => {
            stroke(content, points, width, LineCapStyle::RoundCap, is_dotted)
        }
        Graphic::Polygon(ref points) => _ = trace(content, points).fill_nonzero(),
        // A line of no length with round ends is a disc.
        Graphic::Disc { centre, radius } => {
            stroke(content, &[centre; 2], 2.0 * radius, LineCapStyle::RoundCap, false)
        }
        Graphic::Symbol { centre, height, weight, symbol } => {
            let size = height / DIGIT_HEIGHT;
            let start =
                (short(centre.x - weight.advance(symbol) * size / 2.0), short(centre.y + height / 2.0));
            sheet.write(start, short(size), weight, &symbol.to_string());
        }
    }
}

fn stroke(content: &mut Content, points: &[Point], width: f32, cap: LineCapStyle, is_dotted: bool) {
    let dots = is_dotted.then_some(short(DOT_LENGTH * width));
    content.set_line_width(short(width)).set_line_cap(cap).set_dash_pattern(dots, 0.0);
    trace(content, points).stroke();
}

fn trace<'a>(content: &'a mut Content, points: &[Point]) -> &'a mut Content {
    for (index, point) in points.iter().enumerate() {
        let (x, y) = (short(point.x), short(-point.y));
        _ = if index == 0 { content.move_to(x, y) } else { content.line_to(x, y) };
    }
    content
}

/// A thousandth of a cell is finer than a printer's dot, and further digits would only swell the file.
fn short(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}
