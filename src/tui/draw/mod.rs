//! The canvas, the theme and the widgets. They know no game.

pub mod ascii;
pub mod canvas;
pub mod theme;
pub mod widgets;
