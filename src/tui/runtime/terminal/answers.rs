//! What we ask the terminal about itself, and what it answers. Nothing waits for an answer: the game starts as if
//! there were none, and adapts when one comes.

use std::env;

use ratatui_image::picker::ProtocolType;
use ratatui_image::picker::cap_parser::{Parser, QueryStdioOptions, Response};

use crate::figure::Rgb;
use crate::tui::draw::picture::CharacterSize;

const ASK_BACKGROUND: &str = "\x1b]11;?\x07";
const ASK_NAME: &str = "\x1b[>q";
const ASK_SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
const ASK_PIXEL_MOUSE: &str = "\x1b[?1016$p";
pub const ASK_CHARACTER_SIZE: &str = "\x1b[16t";

/// iTerm2's images have no question of their own, so a terminal's name has to tell. These show them better than
/// any other kind that they know.
const NAMES_WITH_ITERM2: [&str; 4] = ["iTerm2", "WezTerm", "Konsole", "mintty"];
/// As many as the encoder uses.
const MOST_SIXEL_COLOURS: u16 = 255;

/// A way to show pictures in a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Graphics {
    Kitty,
    Iterm2,
    Sixel { colours: u16 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub background: Option<Rgb>,
    pub character: Option<CharacterSize>,
    /// It can report the mouse to the pixel.
    pub has_pixel_mouse: bool,
    /// We run inside tmux or screen. They may claim sixels whether or not the terminal round them has any.
    pub is_multiplexed: bool,
    /// The last question has been answered.
    pub is_complete: bool,
    has_kitty: bool,
    has_iterm2: bool,
    has_sixels: bool,
    sixel_colours: Option<u16>,
}

fn is_multiplexed() -> bool {
    env::var("TERM").is_ok_and(|term| term.starts_with("tmux") || term.starts_with("screen"))
        || env::var_os("TMUX").is_some()
}

/// They go out before the screen is first cleared, so a terminal that prints them leaves nothing to see.
pub fn questions() -> String {
    // These two terminals answer none of them.
    if !cfg!(unix) || matches!(env::var("TERM").as_deref(), Ok("linux" | "dumb")) {
        return String::new();
    }
    // A multiplexer would take kitty's question for the title of its window.
    let blacklist_protocols = is_multiplexed().then_some(ProtocolType::Kitty).into_iter().collect();
    let graphics = Parser::query(false, QueryStdioOptions { blacklist_protocols, ..Default::default() });
    [ASK_BACKGROUND, ASK_NAME, ASK_SIXEL_COLOURS, ASK_PIXEL_MOUSE, &graphics].concat()
}

impl Answers {
    pub fn none_yet() -> Self {
        Self { is_multiplexed: is_multiplexed(), ..Self::default() }
    }

    pub fn graphics(&self) -> Option<Graphics> {
        let colours = self.sixel_colours.unwrap_or(u16::MAX).min(MOST_SIXEL_COLOURS);
        match *self {
            Self { has_iterm2: true, .. } => Some(Graphics::Iterm2),
            Self { has_kitty: true, .. } => Some(Graphics::Kitty),
            _ => self.has_sixels.then_some(Graphics::Sixel { colours }),
        }
    }

    /// Takes in one whole answer, such as `ESC [ ? 62 ; 4 c`, which says that there are sixels.
    #[cfg_attr(not(unix), allow(dead_code))]
    pub fn learn(&mut self, answer: &str) {
        let between = |start, end| answer.strip_prefix(start)?.strip_suffix(end);
        if let Some(colour) = answer.strip_prefix("\x1b]11;") {
            self.background = colour_of(colour.trim_end_matches(['\x07', '\x1b', '\\'])).or(self.background);
        } else if let Some(name) = answer.strip_prefix("\x1bP>|") {
            self.has_iterm2 = NAMES_WITH_ITERM2.iter().any(|known| name.starts_with(known));
        } else if let Some(count) = between("\x1b[?1;0;", "S") {
            self.sixel_colours = count.parse().ok();
        } else if let Some(state) = between("\x1b[?1016;", "$y") {
            // The mode is known if it is on or off. The other states are "unknown" and "cannot be changed".
            self.has_pixel_mouse = matches!(state, "1" | "2");
        } else {
            let mut parser = Parser::new();
            for response in answer.chars().flat_map(|character| parser.push(character)) {
                match response {
                    Response::Kitty => self.has_kitty = true,
                    Response::Sixel => self.has_sixels = true,
                    Response::CellSize(size) => {
                        self.character = size.and_then(|(width, height)| CharacterSize::new(width, height));
                    }
                    Response::Status => self.is_complete = true,
                    _ => {}
                }
            }
        }
    }
}

/// Reads `rgb:1e1e/1e1e/1e1e`, where each channel has one to four digits.
fn colour_of(text: &str) -> Option<Rgb> {
    let channel = |hex: &str| {
        let value = u16::from_str_radix(hex, 16).ok()?;
        Some((255.0 * f64::from(value) / (16f64.powi(hex.len() as i32) - 1.0)).round() as u8)
    };
    let mut channels = text.split_once(':')?.1.split('/').map(channel);
    Some(Rgb([channels.next()??, channels.next()??, channels.next()??]))
}
