//! A theme's colours as the terminal's codes, and as the palette of a picture.

use anstyle::AnsiColor;
use ratatui::style::{Color, Style};

use super::theme::Theme;
use crate::figure::{Badge, Palette, Rgb};

/// `None` for the terminal's own colour.
pub fn ansi_colour(colour: Color) -> Option<anstyle::Color> {
    Some(match colour {
        Color::Reset => return None,
        Color::Rgb(red, green, blue) => (red, green, blue).into(),
        Color::Indexed(index) => anstyle::Ansi256Color(index).into_ansi().map_or(index.into(), Into::into),
        Color::Black => AnsiColor::Black.into(),
        Color::Red => AnsiColor::Red.into(),
        Color::Green => AnsiColor::Green.into(),
        Color::Yellow => AnsiColor::Yellow.into(),
        Color::Blue => AnsiColor::Blue.into(),
        Color::Magenta => AnsiColor::Magenta.into(),
        Color::Cyan => AnsiColor::Cyan.into(),
        Color::Gray => AnsiColor::White.into(),
        Color::DarkGray => AnsiColor::BrightBlack.into(),
        Color::LightRed => AnsiColor::BrightRed.into(),
        Color::LightGreen => AnsiColor::BrightGreen.into(),
        Color::LightYellow => AnsiColor::BrightYellow.into(),
        Color::LightBlue => AnsiColor::BrightBlue.into(),
        Color::LightMagenta => AnsiColor::BrightMagenta.into(),
        Color::LightCyan => AnsiColor::BrightCyan.into(),
        Color::White => AnsiColor::BrightWhite.into(),
    })
}

/// The sixteen named colours as most terminals now show them. A picture cannot ask for them by name.
const NAMED: anstyle_lossy::palette::Palette = anstyle_lossy::palette::WIN10_CONSOLE;

fn rgb(colour: Option<Color>) -> Option<Rgb> {
    let anstyle::RgbColor(red, green, blue) = anstyle_lossy::color_to_rgb(ansi_colour(colour?)?, NAMED);
    Some(Rgb([red, green, blue]))
}

/// A role that the theme gives no colour takes a shade between the text's and the paper's.
pub fn palette(theme: &Theme, paper: Rgb) -> Palette {
    let text = if paper.is_light() { Rgb::hex(0x161616) } else { Rgb::hex(0xf0f0f0) };
    let ink = |style: Style, strength: f32| rgb(style.fg).unwrap_or(text.over(paper, strength));
    let badge = |style: Style, strength: f32| match rgb(style.bg) {
        Some(disc) => Badge { disc, digit: ink(style, 1.0) },
        None => Badge { disc: text.over(paper, strength), digit: paper },
    };
    Palette {
        paper,
        tints: std::array::from_fn(|index| rgb(theme.tint(index).bg).unwrap_or(paper)),
        thin_line: ink(theme.border, 0.3),
        wall: ink(theme.frame, 0.8),
        faint: ink(theme.dim, 0.55),
        accent: ink(theme.accent, 1.0),
        warning: ink(theme.warning, 1.0),
        good: ink(theme.good, 1.0),
        bad: ink(theme.bad, 1.0),
        given: ink(theme.given, 1.0),
        entry: ink(theme.entry, 0.85),
        trial: ink(theme.trial, 0.85),
        same: ink(theme.same, 1.0),
        mark: ink(theme.mark, 0.85),
        box_mark: ink(theme.box_mark, 1.0),
        clue: ink(theme.sum, 0.85),
        hues: [Style::new(), theme.whisper, theme.renban, theme.region_sum].map(|style| ink(style, 0.6)),
        colours: std::array::from_fn(|index| rgb(theme.colour(index).bg).unwrap_or(text.over(paper, 0.25))),
        sets: std::array::from_fn(|index| rgb(theme.set_shade(index).bg).unwrap_or(text.over(paper, 0.2))),
        holds: badge(theme.holds, 1.0),
        fails: badge(theme.fails, 0.65),
        removed: badge(theme.removed, 0.8),
        placed: badge(theme.placed, 1.0),
    }
}
