//! Turns pixels into the bytes that show them at the cursor, in each kind of graphics.

use icy_sixel::{EncodeOptions, sixel_encode};
use image::{DynamicImage, RgbaImage};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use ratatui_image::Image;
use ratatui_image::protocol::Protocol;
use ratatui_image::protocol::iterm2::Iterm2;
use ratatui_image::protocol::kitty::Kitty;
use tiny_skia::Pixmap;

use super::answers::Graphics;

/// Kitty knows an image by its number. Ours start here, away from those of whatever ran before us.
const FIRST_KITTY_IMAGE: u32 = 0x43_0000;

/// `size` is in characters. In kitty, an image replaces the last that had the same `number`.
pub fn encode(pixels: Pixmap, size: Size, number: usize, graphics: Graphics) -> Option<String> {
    let image = RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.take())?;
    match graphics {
        Graphics::Kitty => kitty(image.into(), size, FIRST_KITTY_IMAGE + number as u32),
        Graphics::Iterm2 => {
            // It begins by erasing the area, which would flash. Our pixels are opaque, and need no such thing.
            let data = Iterm2::new(image.into(), size, false).ok()?.data;
            Some(data[data.find("\x1b]")?..].into())
        }
        Graphics::Sixel { colours } => {
            // This is ratatui-image's own encoder, without the dithering that would speckle flat colours.
            let options = EncodeOptions { max_colors: colours, diffusion: 0.0, ..EncodeOptions::default() };
            sixel_encode(image.as_raw(), image.width() as usize, image.height() as usize, &options).ok()
        }
    }
}

pub fn delete_kitty_image(number: usize) -> String {
    format!("\x1b_Ga=d,d=I,i={},q=2\x1b\\", FIRST_KITTY_IMAGE + number as u32)
}

/// ratatui-image sends the image, and then shows it through placeholder characters (`U=1`). Kitty before 0.28
/// says that it has graphics and does not know those, so we keep the sending alone, and have the image put at
/// the cursor (`C=1`).
fn kitty(image: DynamicImage, size: Size, id: u32) -> Option<String> {
    let protocol = Protocol::Kitty(Kitty::new(image, size, id, false, true, false).ok()?);
    let mut cells = Buffer::empty(Rect::new(0, 0, size.width, size.height));
    Image::new(&protocol).render(cells.area, &mut cells);
    let (sending, _placeholder) = cells[(0, 0)].symbol().rsplit_once('\\')?;
    Some(sending.replacen("U=1", "C=1", 1) + "\\")
}
