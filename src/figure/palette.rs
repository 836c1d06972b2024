//! The roles that a figure's parts have, and the colours that they are given.

use crate::sudoku::display::TINTS;

/// As many as the longest ALS chain has sets.
pub const SET_COLOURS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour laid over another, with an opacity from 0 to 1.
    pub fn over(self, beneath: Self, opacity: f32) -> Self {
        let mix = |own: u8, other: u8| f32::from(own) * opacity + f32::from(other) * (1.0 - opacity);
        Self(std::array::from_fn(|channel| mix(self.0[channel], beneath.0[channel]).round() as u8))
    }

    /// Whether it is over half as bright as white, by the weights of Rec. 601.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue > 127.5
    }
}

/// The colours by which solvers know the kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    Grey,
    Green,
    Purple,
    Blue,
}

/// What a part of a figure is for. A *wash* is a colour that lets what is beneath show through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Paper,
    /// The background of an outline or a region.
    Tint(u8),
    ThinLine,
    Wall,
    /// The numbers of rows and columns, and whatever else should not catch the eye.
    Faint,
    /// The cursor, a key to press, and a weak link.
    Accent,
    /// A step's letters and signs, and the cursor while it writes marks.
    Warning,
    /// A strong link, and what held earlier in a chain.
    Good,
    /// A mistake.
    Bad,
    Given,
    Entry,
    Trial,
    Same,
    Mark,
    BoxMark,
    ClueOutline,
    ClueNumber,
    ClueLine,
    /// A wide line, pale enough to write on.
    Band(Hue),
    /// The inside of a band that has edges.
    PaleBand(Hue),
    /// Those edges, and a line too thin to be pale.
    BandEdge(Hue),
    /// The shape behind an odd or an even digit, and the label of a list.
    Badge,
    AreaShade,
    /// A dot is white or black on any paper.
    White,
    Black,
    /// Round a dot or a circle of digits.
    Rim,
    PeerWash,
    AreaWash,
    LitWash,
    SelectionWash,
    PencilWash,
    MistakeWash,
    WinWash,
    /// The sign of one of the player's colours, in a cell that has it.
    Colour(u8),
    /// The background of that cell.
    ColourWash(u8),
    /// The background of one of a step's sets.
    SetWash(u8),
    /// The sign behind a mark that the player has coloured.
    MarkColour(u8),
    /// The disc behind a digit of a step, and that digit.
    Holds,
    OnHolds,
    Fails,
    OnFails,
    Removed,
    OnRemoved,
    Placed,
    OnPlaced,
}

/// A disc with a digit on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Badge {
    pub disc: Rgb,
    pub digit: Rgb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    pub paper: Rgb,
    pub tints: [Rgb; TINTS],
    pub thin_line: Rgb,
    pub wall: Rgb,
    pub faint: Rgb,
    pub accent: Rgb,
    pub warning: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub given: Rgb,
    pub entry: Rgb,
    pub trial: Rgb,
    pub same: Rgb,
    pub mark: Rgb,
    pub box_mark: Rgb,
    pub clue: Rgb,
    /// Each [`Hue`] at its full strength.
    pub hues: [Rgb; 4],
    /// The player's four, as backgrounds.
    pub colours: [Rgb; 4],
    pub sets: [Rgb; SET_COLOURS],
    pub holds: Badge,
    pub fails: Badge,
    pub removed: Badge,
    pub placed: Badge,
}

impl Palette {
    /// For a PDF and a PNG. The tints are pale enough to write on, and to vanish in a photocopy.
    pub const PAPER: Self = Self {
        paper: Rgb::hex(0xffffff),
        tints: [
            Rgb::hex(0xeaf2fc),
            Rgb::hex(0xeaf7ea),
            Rgb::hex(0xfdf0e4),
            Rgb::hex(0xf5ecfa),
            Rgb::hex(0xfbf9e0),
        ],
        thin_line: Rgb::hex(0x909090),
        wall: Rgb::hex(0x000000),
        faint: Rgb::hex(0x707070),
        accent: Rgb::hex(0x005faf),
        warning: Rgb::hex(0xaf5f00),
        good: Rgb::hex(0x008700),
        bad: Rgb::hex(0xd70000),
        given: Rgb::hex(0x000000),
        entry: Rgb::hex(0x1d5fd0),
        trial: Rgb::hex(0xd75f00),
        same: Rgb::hex(0xd75f00),
        mark: Rgb::hex(0x444444),
        box_mark: Rgb::hex(0xaf00af),
        clue: Rgb::hex(0x000000),
        hues: [Rgb::hex(0x707070), Rgb::hex(0x16b83a), Rgb::hex(0xb040e0), Rgb::hex(0x1e90ff)],
        colours: [Rgb::hex(0xb5e2b5), Rgb::hex(0xf8cfa0), Rgb::hex(0xe0bfee), Rgb::hex(0xa5dde2)],
        sets: [
            Rgb::hex(0xe6cff5),
            Rgb::hex(0xb9e6ea),
            Rgb::hex(0xd9f0b8),
            Rgb::hex(0xfbcfdb),
            Rgb::hex(0xcfd6fb),
            Rgb::hex(0xfbdcb4),
        ],
        holds: Badge { disc: Rgb::hex(0x87d787), digit: Rgb::hex(0x000000) },
        fails: Badge { disc: Rgb::hex(0xafd7ff), digit: Rgb::hex(0x000000) },
        removed: Badge { disc: Rgb::hex(0xd70000), digit: Rgb::hex(0xffffff) },
        placed: Badge { disc: Rgb::hex(0xffd700), digit: Rgb::hex(0x000000) },
    };

    /// An ink's colour, and its opacity from 0 to 1.
    pub fn colour(&self, ink: Ink) -> (Rgb, f32) {
        let solid = |colour| (colour, 1.0);
        let paled = |hue: Hue, strength| solid(self.hues[hue as usize].over(self.paper, strength));
        match ink {
            Ink::Paper => solid(self.paper),
            Ink::Tint(index) => solid(self.tints[usize::from(index)]),
            Ink::ThinLine => solid(self.thin_line),
            Ink::Wall => solid(self.wall),
            Ink::Faint => solid(self.faint),
            Ink::Accent => solid(self.accent),
            Ink::Warning => solid(self.warning),
            Ink::Good => solid(self.good),
            Ink::Bad => solid(self.bad),
            Ink::Given => solid(self.given),
            Ink::Entry => solid(self.entry),
            Ink::Trial => solid(self.trial),
            Ink::Same => solid(self.same),
            Ink::Mark => solid(self.mark),
            Ink::BoxMark => solid(self.box_mark),
            Ink::ClueOutline => solid(self.clue.over(self.paper, 0.78)),
            Ink::ClueNumber => solid(self.clue),
            Ink::ClueLine => (self.clue, 0.28),
            Ink::Band(hue) => paled(hue, 0.42),
            Ink::PaleBand(hue) => paled(hue, 0.26),
            Ink::BandEdge(hue) => paled(hue, 0.75),
            Ink::Badge => paled(Hue::Grey, 0.3),
            Ink::AreaShade => (self.hues[Hue::Grey as usize], 0.22),
            Ink::White => solid(Rgb::hex(0xffffff)),
            Ink::Black => solid(Rgb::hex(0x000000)),
            Ink::Rim => solid(if self.paper.is_light() { self.given } else { self.wall }),
            Ink::PeerWash => (self.given, 0.065),
            Ink::AreaWash => (self.warning, 0.15),
            Ink::LitWash => (self.same, 0.2),
            Ink::SelectionWash => (self.accent, 0.22),
            Ink::PencilWash => (self.warning, 0.2),
            Ink::MistakeWash => (self.bad, 0.22),
            Ink::WinWash => (self.good, 0.45),
            Ink::Colour(index) => solid(self.given.over(self.colours[usize::from(index)], 0.6)),
            Ink::ColourWash(index) => (self.colours[usize::from(index)], 0.8),
            Ink::SetWash(index) => solid(self.sets[usize::from(index) % SET_COLOURS]),
            Ink::MarkColour(index) => solid(self.colours[usize::from(index)]),
            Ink::Holds => solid(self.holds.disc),
            Ink::OnHolds => solid(self.holds.digit),
            Ink::Fails => solid(self.fails.disc),
            Ink::OnFails => solid(self.fails.digit),
            Ink::Removed => solid(self.removed.disc),
            Ink::OnRemoved => solid(self.removed.digit),
            Ink::Placed => solid(self.placed.disc),
            Ink::OnPlaced => solid(self.placed.digit),
        }
    }
}
