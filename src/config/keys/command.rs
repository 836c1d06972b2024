//! Everything that a key can do. The default keys are in `config.toml`, under these names.

use serde::Deserialize;
use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::i18n::Lang;
use crate::state::Tab;

/// In the order of the help.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case", parse_err_ty = String, parse_err_fn = String::from)]
#[serde(try_from = "String")]
pub enum Command {
    Marks,
    FillMarks,
    Hint,
    Undo,
    Redo,
    Check,
    EnterCell,
    Restart,
    Walkthrough,
    Open,
    Collection,
    Shelf,
    Editor,
    Export,
    Stop,
    Solver,
    OwnRound,
    Solutions,
    Targets,
    Retry,
    EditNumber,
    NextView,
    Working,
    Zeros,
    Base,
    Longer,
    Shorter,
    Faster,
    Slower,
    Colouring,
    ZoomIn,
    ZoomOut,
    New,
    Train,
    Pause,
    Confirm,
    Select,
    Erase,
    Close,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    NextTab,
    PreviousTab,
    Daily,
    Progress,
    Settings,
    Help,
    Suspend,
    Quit,
    #[strum(serialize = "digit_0")]
    Digit0,
    #[strum(serialize = "digit_1")]
    Digit1,
    #[strum(serialize = "digit_2")]
    Digit2,
    #[strum(serialize = "digit_3")]
    Digit3,
    #[strum(serialize = "digit_4")]
    Digit4,
    #[strum(serialize = "digit_5")]
    Digit5,
    #[strum(serialize = "digit_6")]
    Digit6,
    #[strum(serialize = "digit_7")]
    Digit7,
    #[strum(serialize = "digit_8")]
    Digit8,
    #[strum(serialize = "digit_9")]
    Digit9,
}

impl Command {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn works_in(self, tab: Tab) -> bool {
        use Command::*;
        match self {
            Undo | Hint => tab != Tab::Kaprekar,
            Redo | Marks | FillMarks | Check | EnterCell | Restart | Walkthrough | Open | Collection
            | Shelf | Editor | Export => tab == Tab::Sudoku,
            Stop | Solver | OwnRound | Solutions | Targets | Retry => tab == Tab::Compte,
            EditNumber | NextView | Working | Zeros | Base | Longer | Shorter | Faster | Slower
            | Colouring | ZoomIn | ZoomOut => tab == Tab::Kaprekar,
            _ => true,
        }
    }

    /// What it does in a game, and whether that is particular to this game.
    pub fn description(self, tab: Tab, lang: Lang) -> (String, bool) {
        let own = format!("key-{}-{}", <&str>::from(tab), self.name());
        if lang.has(&own) { (lang.message(&own, None), true) } else { (lang.name("key", self), false) }
    }

    pub fn digit(self) -> Option<u8> {
        (self as u8).checked_sub(Self::Digit0 as u8)
    }

    /// The rows and columns that an arrow moves by.
    pub fn direction(self) -> Option<(isize, isize)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }
}

impl TryFrom<String> for Command {
    type Error = String;
    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}
