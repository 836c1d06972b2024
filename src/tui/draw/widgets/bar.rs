//! An upright bar, whose top is exact to an eighth of a row.

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub const EIGHTHS_IN_ROW: u16 = 8;

/// What one row shows of a bar that is so many eighths high. Rows count up from the foot, so a bar of 12 is `█`
/// in row 0, `▄` in row 1, and blank above.
pub fn bar_piece(eighths: u16, row: u16) -> char {
    EIGHTHS[usize::from(eighths.saturating_sub(row * EIGHTHS_IN_ROW).min(EIGHTHS_IN_ROW))]
}
