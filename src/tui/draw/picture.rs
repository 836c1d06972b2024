//! A figure that stands among the characters of a screen.

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use crate::figure::{Figure, Palette, PixelArea, Placement};

/// A blank with this modifier stands for the picture, so that whatever is drawn later is seen to cover it.
pub const PICTURE_MARKER: Modifier = Modifier::HIDDEN;

pub fn shows_picture(cell: &Cell) -> bool {
    cell.modifier.contains(PICTURE_MARKER) && cell.symbol() == " "
}

/// The pixels of one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CharacterSize {
    pub width: u16,
    pub height: u16,
}

impl CharacterSize {
    /// `None` for a size that no font has.
    pub fn new(width: u16, height: u16) -> Option<Self> {
        ((4..=80).contains(&width) && (8..=160).contains(&height)).then_some(Self { width, height })
    }
}

pub struct Picture {
    /// The characters that it covers.
    pub area: Rect,
    pub character: CharacterSize,
    pub figure: Figure,
    /// Pixels are counted from the top left corner of `area`.
    pub placement: Placement,
    pub palette: Palette,
    /// The things in it that can be clicked, each with a character that stands for it.
    pub targets: Vec<(PixelArea, Position)>,
}

impl Picture {
    /// The pixels under some of its characters.
    pub fn pixels_of(&self, part: Rect) -> PixelArea {
        let across = |x: u16| i32::from(x - self.area.x) * i32::from(self.character.width);
        let down = |y: u16| i32::from(y - self.area.y) * i32::from(self.character.height);
        PixelArea {
            left: across(part.x),
            top: down(part.y),
            right: across(part.right()),
            bottom: down(part.bottom()),
        }
    }

    /// The character that a click on this pixel of the screen counts for. One character can lie across two cells
    /// of a grid, and then the pixel tells which is meant.
    pub fn character_at(&self, pixel: Position) -> Position {
        let CharacterSize { width, height } = self.character;
        let inside =
            |pixel: u16, start: u16, size: u16| i32::from(pixel) - i32::from(start) * i32::from(size);
        let own = (inside(pixel.x, self.area.x, width), inside(pixel.y, self.area.y, height));
        let target = self.targets.iter().find(|(pixels, _)| pixels.contains(own));
        target.map_or(Position::new(pixel.x / width, pixel.y / height), |&(_, character)| character)
    }
}

/// What a screen needs to know to draw a picture.
#[derive(Clone, Copy)]
pub struct Easel {
    pub character: CharacterSize,
    pub palette: Palette,
}
