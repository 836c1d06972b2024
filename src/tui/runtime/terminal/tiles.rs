//! Keeps the picture on the terminal up to date, by sending only the parts that changed.
//!
//! The picture is cut into *tiles*, each one row high and a few characters wide. A tile's fingerprint comes from
//! the parts of the figure that touch it. So when the cursor moves one cell, the tiles round those two cells get
//! new fingerprints, and no pixel is worked out anywhere else.

use std::hash::BuildHasher;
use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use rustc_hash::FxBuildHasher;

use super::answers::Graphics;
use super::graphics::{delete_kitty_image, encode};
use crate::figure::Raster;
use crate::tui::draw::picture::{Picture, shows_picture};

/// More tiles would send fewer pixels, and more of what goes with each image.
const TILES_ACROSS: u16 = 14;
/// xterm cuts off a sixel image at 1,000 pixels. Smaller ones are also shared better between cores.
const WIDEST_IMAGE: u16 = 1000;
const TALLEST_IMAGE: u16 = 160;
/// A second thread is worth starting for so many characters of picture.
const WORTH_TWO_THREADS: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
struct PictureTile {
    /// Less than the whole tile, or nothing, where a popup lies over it.
    visible: Rect,
    fingerprint: u64,
}

/// The tiles that the terminal is showing.
#[derive(Default)]
pub struct Tiles {
    /// In reading order.
    shown: Vec<PictureTile>,
    has_kitty_images: bool,
}

impl Tiles {
    /// Writes what brings the terminal to this picture. `text` is the screen round it, which has just been
    /// written: that has already erased sixels and iTerm2's images wherever it took their place.
    pub fn paint(
        &mut self,
        picture: Option<(&Picture, Graphics)>,
        text: &Buffer,
        terminal: &mut impl Write,
    ) -> io::Result<()> {
        let next = picture.map(|(picture, graphics)| cut(picture, graphics, text)).unwrap_or_default();
        let is_kitty = matches!(picture, Some((_, Graphics::Kitty)));
        for (number, old) in self.shown.iter().enumerate() {
            let is_replaced = is_kitty && next.get(number).is_some_and(|new| !new.visible.is_empty());
            if self.has_kitty_images && !old.visible.is_empty() && !is_replaced {
                terminal.write_all(delete_kitty_image(number).as_bytes())?;
            }
        }
        if let Some((picture, graphics)) = picture {
            let changed =
                next.iter().enumerate().filter(|&(number, new)| self.shown.get(number) != Some(new));
            let changed =
                changed.map(|(number, tile)| (number, tile.visible)).filter(|(_, area)| !area.is_empty());
            // Kitty's images lie over one another, so each tile stays one image that the next can replace.
            let images = if is_kitty { changed.collect() } else { joined(changed, picture) };
            for ((_, area), bytes) in images.iter().zip(encode_all(&images, picture, graphics)) {
                queue!(terminal, MoveTo(area.x, area.y))?;
                terminal.write_all(bytes.as_bytes())?;
            }
        }
        (self.shown, self.has_kitty_images) = (next, is_kitty);
        Ok(())
    }

    /// The row below the picture.
    pub fn bottom(&self) -> u16 {
        self.shown.iter().map(|tile| tile.visible.bottom()).max().unwrap_or_default()
    }

    /// Makes the next painting send every tile.
    pub fn send_again(&mut self) {
        self.shown.iter_mut().for_each(|tile| tile.fingerprint = 0);
    }
}

fn cut(picture: &Picture, graphics: Graphics, text: &Buffer) -> Vec<PictureTile> {
    let Picture { area, character, placement, .. } = *picture;
    let width = area.width.div_ceil(TILES_ACROSS);
    let across = area.width.div_ceil(width);
    let fingerprint = FxBuildHasher.hash_one((area, character, placement, &picture.palette, graphics));
    let tile = |(y, index): (u16, u16)| {
        let whole = Rect::new(area.x + index * width, y, width, 1).intersection(area);
        let is_visible = |&position: &Position| text.cell(position).is_some_and(shows_picture);
        let visible = whole.positions().skip_while(|position| !is_visible(position)).take_while(is_visible);
        let visible = visible.map(|Position { x, y }| Rect::new(x, y, 1, 1)).reduce(Rect::union);
        PictureTile { visible: visible.unwrap_or_default(), fingerprint }
    };
    let mut tiles: Vec<PictureTile> =
        itertools::iproduct!(area.top()..area.bottom(), 0..across).map(tile).collect();
    let (tile_width, tile_height) = (i32::from(width * character.width), i32::from(character.height));
    for part in &picture.figure.parts {
        let (reach, own) = (placement.reach(&part.form), FxBuildHasher.hash_one(part));
        let columns =
            reach.left.max(0) / tile_width..=((reach.right - 1) / tile_width).min(i32::from(across) - 1);
        for row in reach.top.max(0) / tile_height
            ..=((reach.bottom - 1) / tile_height).min(i32::from(area.height) - 1)
        {
            for column in columns.clone() {
                let tile = &mut tiles[(row * i32::from(across) + column) as usize];
                tile.fingerprint = FxBuildHasher.hash_one((tile.fingerprint, own));
            }
        }
    }
    tiles
}

/// Joins tiles that make a rectangle, since each image brings a table of colours or a header with it. An image
/// keeps the number of its first tile.
fn joined(tiles: impl Iterator<Item = (usize, Rect)>, picture: &Picture) -> Vec<(usize, Rect)> {
    let (widest, tallest) =
        (WIDEST_IMAGE / picture.character.width, TALLEST_IMAGE / picture.character.height);
    let mut runs: Vec<(usize, Rect)> = Vec::new();
    for (number, tile) in tiles {
        match runs.last_mut() {
            Some((_, run))
                if (run.right(), run.y) == (tile.x, tile.y) && run.width + tile.width <= widest =>
            {
                run.width += tile.width;
            }
            _ => runs.push((number, tile)),
        }
    }
    let mut images: Vec<(usize, Rect)> = Vec::new();
    for (number, run) in runs {
        let is_just_above =
            |image: &Rect| (image.x, image.width, image.bottom()) == (run.x, run.width, run.y);
        match images.iter_mut().find(|(_, image)| is_just_above(image) && image.height < tallest) {
            Some((_, image)) => image.height += 1,
            None => images.push((number, run)),
        }
    }
    images
}

fn encode_all(images: &[(usize, Rect)], picture: &Picture, graphics: Graphics) -> Vec<String> {
    if images.is_empty() {
        return Vec::new();
    }
    // Each image takes and frees some 300 kB for its compressor. glibc would give that back to the system every
    // time, which triples the work, unless it has seen a larger block freed.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let raster = Raster::new(&picture.figure, &picture.palette, picture.placement);
    let encode_some = |images: &[(usize, Rect)]| -> Vec<String> {
        let encode_one = |&(number, area): &(usize, Rect)| {
            encode(raster.draw(picture.pixels_of(area)), area.as_size(), number, graphics).unwrap_or_default()
        };
        images.iter().map(encode_one).collect()
    };
    if images.iter().map(|(_, area)| area.area()).sum::<u32>() < WORTH_TWO_THREADS {
        return encode_some(images);
    }
    // A thread of its own, since the shared ones may all be busy with a long search.
    let (first, second) = images.split_at(images.len() / 2);
    std::thread::scope(|scope| {
        let second = scope.spawn(|| encode_some(second));
        [encode_some(first), second.join().unwrap_or_default()].concat()
    })
}
