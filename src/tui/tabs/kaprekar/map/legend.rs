//! What the map's colours and symbols stand for.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::i18n::words::kaprekar as say;
use crate::i18n::{msg, t};
use crate::kaprekar::{Census, Destination};
use crate::tui::draw::canvas::{Canvas, after, row};
use crate::tui::tabs::kaprekar::histogram::{HEAT_LEVELS, heat, heat_level};

/// The symbols that stand for colours in a theme without any, from few steps to many.
const SHADES: [char; HEAT_LEVELS] = ['.', ':', '-', '=', '+', '*', '%', '#', '@'];
const MOST_CLASSES: usize = HEAT_LEVELS;
/// The symbols of the destinations, from the one that most starts reach.
const PATTERNS: [char; MOST_CLASSES] = ['.', '#', 'o', '+', '@', 'x', '=', '%', '/'];
/// The heat levels that colour the destinations, ordered so that the commonest ones differ most.
const CONTRASTING: [usize; MOST_CLASSES] = [2, 7, 4, 8, 0, 6, 3, 5, 1];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum MapColouring {
    #[default]
    Steps,
    Destination,
}

/// One line of the legend: the starts that share a colour and a symbol.
pub struct Class {
    pub symbol: char,
    pub colour: Color,
    /// For text on that colour.
    pub style: Style,
    label: String,
    starts: u128,
}

pub struct MapLegend<'a> {
    census: &'a Census,
    colouring: MapColouring,
    classes: Vec<Class>,
    /// How many numbers of steps share a class: with 2, the classes are 0–1, 2–3 and so on.
    band: usize,
}

impl<'a> MapLegend<'a> {
    pub fn new(canvas: &Canvas, census: &'a Census, colouring: MapColouring) -> Self {
        let class = |level: usize, symbol, label, starts| {
            let colour = heat(canvas.theme, level);
            let ink = if level < 3 { Color::White } else { Color::Black };
            let style = colour.map_or_else(Style::new, |colour| Style::new().fg(ink).bg(colour));
            Class { symbol, colour: colour.unwrap_or_default(), style, label, starts }
        };
        let band = census.steps.len().div_ceil(MOST_CLASSES);
        let by_steps = |(at, counts): (usize, &[u128])| {
            let (first, last) = (at * band, at * band + counts.len() - 1);
            let level = heat_level(at, census.most_steps() / band);
            let label = if band == 1 {
                t!(canvas, "map-steps", steps = first)
            } else if first == last {
                first.to_string()
            } else {
                format!("{first}–{last}")
            };
            let digit =
                char::from_digit(at as u32, 10).filter(|_| band == 1 && !canvas.theme.heat.is_empty());
            class(level, digit.unwrap_or(SHADES[level]), label, counts.iter().sum())
        };
        let by_destination = |at: usize| {
            let is_the_rest = at + 1 == MOST_CLASSES && census.basins.len() > MOST_CLASSES;
            let basins = &census.by_share[at..if is_the_rest { census.basins.len() } else { at + 1 }];
            let label = match &census.basins[basins[0]].members[..] {
                _ if is_the_rest => t!(canvas, "map-others"),
                [fixed] => say::short(fixed, 11),
                members => format!("{} ↺{}", say::short(&members[0], 9), members.len()),
            };
            let starts = basins.iter().map(|&basin| census.basins[basin].starts).sum();
            class(CONTRASTING[at], PATTERNS[at], label, starts)
        };
        let classes = match colouring {
            MapColouring::Steps => census.steps.chunks(band).enumerate().map(by_steps).collect(),
            MapColouring::Destination => {
                (0..census.basins.len().min(MOST_CLASSES)).map(by_destination).collect()
            }
        };
        Self { census, colouring, classes, band }
    }

    pub fn class(&self, ending: Destination) -> &Class {
        let named = &self.census.by_share[..self.census.by_share.len().min(MOST_CLASSES - 1)];
        &self.classes[match self.colouring {
            MapColouring::Steps => ending.steps / self.band,
            MapColouring::Destination => named.iter().take_while(|&&basin| basin != ending.basin).count(),
        }]
    }

    pub fn height(&self) -> u16 {
        self.classes.len() as u16 + 1
    }

    /// Draws the legend, with an arrow at the class of the `marked` ending.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, marked: Destination) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let title = if self.colouring == MapColouring::Steps {
            msg!("map-by-steps")
        } else {
            msg!("map-by-destination")
        };
        canvas.text(area, &t!(canvas, title), theme.title);
        for (y, class) in (1..).zip(&self.classes) {
            let (line, is_marked) = (row(area, y), class.symbol == self.class(marked).symbol);
            let style = if is_marked { theme.accent } else { Style::new() };
            let rest = canvas.text(line, if is_marked { "▸" } else { " " }, style);
            let rest = canvas.text(rest, &format!(" {} ", class.symbol), class.style);
            canvas.text(after(rest, 1), &class.label, style);
            canvas.right(line, &say::share(lang, class.starts, self.census.starts), theme.dim);
        }
    }
}
