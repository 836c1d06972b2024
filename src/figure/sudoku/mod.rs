//! The figure of a sudoku. A cell is a square of side 1, and the grid's top left corner is at (0, 0).

mod cells;
mod clues;
mod lines;
mod links;
mod places;
#[cfg(test)]
mod tests;

pub use self::clues::sample as line_sample;
use self::places::Places;
pub use self::places::has_room_for_marks;
use super::{Area, Figure, Graphic, Ink, Point, Weight, font};
use crate::sudoku::display::{Annotations, Pen, Showing, tints};
use crate::sudoku::{Alphabet, Board, Cell, Shape};

/// The room round the grid for the outer half of its wall.
const BORDER: f32 = 0.07;

/// How a grid is to be drawn.
#[derive(Clone, Copy)]
pub struct GridStyle {
    pub alphabet: Alphabet,
    /// Rows and columns have their numbers in the margin.
    pub has_headings: bool,
    /// Each mark has a place of its own. Otherwise a cell lists a few, in larger type.
    pub has_mark_places: bool,
}

impl GridStyle {
    pub fn on_paper(alphabet: Alphabet) -> Self {
        Self { alphabet, has_headings: false, has_mark_places: true }
    }
}

/// The room that a grid's figure takes.
pub fn bounds(shape: &Shape, has_headings: bool) -> Area {
    let room = clues::room_with_numbers(shape);
    let (left, top) = if has_headings { margins(shape) } else { (BORDER, BORDER) };
    Area {
        x: room.x - left,
        y: room.y - top,
        width: left + room.width + BORDER,
        height: top + room.height + BORDER,
    }
}

pub fn square(cell: Cell) -> Area {
    Area { x: cell.column() as f32, y: cell.row() as f32, width: 1.0, height: 1.0 }
}

/// A board with nothing laid over it.
pub fn plain(board: &Board, style: GridStyle) -> Figure {
    figure(&Showing::new(&Annotations::default(), board, false), style)
}

/// The grid's lines and headings alone, which give nothing of the puzzle away.
pub fn frame(shape: &Shape) -> Figure {
    let mut figure = Figure { bounds: bounds(shape, true), parts: Vec::new() };
    lines::add_grid(&mut figure, shape);
    add_headings(&mut figure, shape, &Annotations::default());
    figure
}

pub fn figure(showing: &Showing, style: GridStyle) -> Figure {
    let (annotations, shape) = (showing.annotations, showing.board.shape());
    let mut figure = Figure { bounds: bounds(shape, style.has_headings), parts: Vec::new() };
    let places = Places::new(showing, style);
    add_backgrounds(&mut figure, showing);
    clues::add_beneath(&mut figure, showing);
    fill_cells(&mut figure, shape, |cell| wash(cell, showing));
    clues::add_diagonals(&mut figure, shape);
    clues::add_outlines(&mut figure, shape);
    lines::add_grid(&mut figure, shape);
    lines::add_pattern(&mut figure, showing);
    lines::add_selection(&mut figure, annotations, shape);
    clues::add_above(&mut figure, showing, style.alphabet);
    links::add(&mut figure, showing, &places);
    cells::add(&mut figure, showing, &places, style.alphabet);
    if style.has_headings {
        add_headings(&mut figure, shape, annotations);
    }
    figure
}

fn add_backgrounds(figure: &mut Figure, showing: &Showing) {
    // Tints would muddy any other colour that lies over many cells, so they give way. Outlines and walls stay.
    let is_tinted =
        showing.annotations.area.is_empty() && showing.lit.is_empty() && showing.board.colours().is_empty();
    let shape = showing.board.shape();
    let tints = tints(shape);
    fill_cells(figure, shape, |cell| {
        let colour =
            showing.board.colours().of_cell(cell).map(|colour| Ink::ColourWash(colour.index() as u8));
        let colour = colour.or(showing.annotations.set_of(cell).map(|index| Ink::SetWash(index as u8)));
        colour.or(tints[cell].filter(|_| is_tinted).map(Ink::Tint))
    });
}

fn fill_cells(figure: &mut Figure, shape: &Shape, ink_of: impl Fn(Cell) -> Option<Ink>) {
    for cell in shape.cells() {
        if let Some(ink) = ink_of(cell) {
            figure.add(ink, Graphic::Block(square(cell)));
        }
    }
}

fn wash(cell: Cell, showing: &Showing) -> Option<Ink> {
    let annotations = showing.annotations;
    let is_selected = annotations.cursor == Some(cell) || annotations.selection.contains(cell);
    let is_in_cursors_outline = || {
        annotations.cursor.and_then(|cursor| showing.board.shape().drawing().outline_round(cursor)).is_some()
    };
    match annotations.pen {
        _ if showing.wave.contains(cell) => Some(Ink::WinWash),
        _ if annotations.faulty.contains(cell) => Some(Ink::MistakeWash),
        _ if annotations.set_of(cell).is_some() => None,
        _ if annotations.area.contains(cell) => Some(Ink::AreaWash),
        Pen::Digit if is_selected => Some(Ink::SelectionWash),
        _ if is_selected => Some(Ink::PencilWash),
        _ if showing.lit.contains(cell) => Some(Ink::LitWash),
        // A whole row, column and box would be half of the picture to send at each move, so the headings show
        // the cursor's lines, and only its outline is shaded.
        _ => (showing.peers.contains(cell) && is_in_cursors_outline()).then_some(Ink::PeerWash),
    }
}

/// The room for the headings, on the left and at the top. They keep one size on the screen, whatever the grid's.
fn margins(shape: &Shape) -> (f32, f32) {
    let top = shape.side() as f32 / 25.0;
    (if shape.side() > 9 { 1.3 * top } else { top }, top)
}

/// They stand beyond any numbers outside the grid, which belong next to their rows.
fn add_headings(figure: &mut Figure, shape: &Shape, annotations: &Annotations) {
    let ((left, top), beyond) = (margins(shape), clues::room_with_numbers(shape).top_left());
    for index in 0..shape.side() {
        let middle = index as f32 + 0.5;
        let is_at_cursor = |line: fn(Cell) -> usize| annotations.cursor.map(line) == Some(index);
        let headings = [
            (Point::new(beyond.x - (left + BORDER) / 2.0, middle), is_at_cursor(Cell::row)),
            (Point::new(middle, beyond.y - (top + BORDER) / 2.0), is_at_cursor(Cell::column)),
        ];
        for (centre, is_at_cursor) in headings {
            if is_at_cursor {
                let half = if centre.x < 0.0 {
                    Point::new(left / 2.0 - 0.08, 0.5)
                } else {
                    Point::new(0.5, top / 2.0 - 0.06)
                };
                figure.add(
                    Ink::SelectionWash,
                    Graphic::Block(Area::round(&[centre - half, centre + half]).grown(0.02)),
                );
            }
            let is_lit = is_at_cursor || annotations.shows_coordinates;
            let (ink, weight) =
                if is_lit { (Ink::Accent, Weight::Bold) } else { (Ink::Faint, Weight::Plain) };
            add_text(figure, ink, &(index + 1).to_string(), centre, 0.54 * top, weight);
        }
    }
}

/// The room that a short text takes along its line. Each symbol has that of a digit.
fn text_width(text: &str, height: f32) -> f32 {
    text.chars().count() as f32 * Weight::Plain.advance('0') * height / font::DIGIT_HEIGHT
}

fn add_text(figure: &mut Figure, ink: Ink, text: &str, centre: Point, height: f32, weight: Weight) {
    let pitch = text_width("0", height);
    let first = centre.x - (text_width(text, height) - pitch) / 2.0;
    for (index, symbol) in text.chars().enumerate() {
        let centre = Point::new(first + index as f32 * pitch, centre.y);
        figure.add(ink, Graphic::Symbol { centre, height, weight, symbol });
    }
}
