//! How far the player is with a technique, in three signs.

use ratatui::text::Span;

use crate::state::{MARKS_TO_MASTER, Mastery, Standing};
use crate::tui::draw::theme::Theme;

/// `●●○` while it is being learnt, `●●●` once mastered, and `●●↺` when its review is due.
pub fn marks(mastery: Mastery, standing: Standing, theme: &Theme) -> Span<'static> {
    let (filled, rest, style) = match standing {
        Standing::Untouched => (0, "·", theme.dim),
        Standing::Learning => (mastery.marks, "○", theme.accent),
        Standing::Mastered => (MARKS_TO_MASTER, "", theme.good),
        Standing::Due => (MARKS_TO_MASTER - 1, "↺", theme.warning),
    };
    Span::styled("●".repeat(filled.into()) + &rest.repeat((MARKS_TO_MASTER - filled).into()), style)
}
