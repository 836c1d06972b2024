//! Reads a round as television announces it: the tiles one by one, then the target.
//!
//! Nothing parts the two, so `100 75 3 8 2 7` must not pass for five tiles and a target of 7. The last number is the
//! target if it is too great for a tile, or if it follows six. In any other round, `=` marks it.

use super::line::{TARGET_MARKS, draw_from_fields, is_separator};
use crate::compte::rules::{Draw, DrawError, USUAL_TARGETS, USUAL_TILES, Value};

/// `DrawError::NoTarget` means that the tiles so far are right.
pub fn read_announced(line: &str) -> Result<Draw, DrawError> {
    let line = line.trim_matches(is_separator);
    let without_target = |tiles| draw_from_fields("1", tiles).and(Err(DrawError::NoTarget));
    if let Some(tiles) = line.strip_suffix(TARGET_MARKS) {
        return without_target(tiles.trim_end_matches(is_separator));
    }
    if line.contains(TARGET_MARKS) {
        return line.parse::<Draw>();
    }
    let words: Vec<_> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_great = |word: &str| word.parse::<Value>().is_ok_and(|number| number >= *USUAL_TARGETS.start());
    match words[..] {
        // A great number at the start may be a target that was written first.
        [first, _, .., last] if is_great(last) || (words.len() > USUAL_TILES && !is_great(first)) => {
            draw_from_fields(last, line[..line.len() - last.len()].trim_end_matches(is_separator))
        }
        _ => without_target(line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_number_is_the_target_only_where_it_cannot_be_a_tile() {
        for (line, target, tiles) in [
            ("100 75 3 8 2 7 642", 642, &[100, 75, 3, 8, 2, 7][..]),
            ("100, 75, 3, 8, 2, 7, 64 ", 64, &[100, 75, 3, 8, 2, 7]),
            ("100 3 7 721", 721, &[100, 3, 7]),
            ("3 5 8 = 24", 24, &[3, 5, 8]),
            ("899: 3 5 8", 899, &[3, 5, 8]),
        ] {
            assert_eq!(read_announced(line), Draw::new(target, tiles.into()), "{line}");
        }
        for line in ["100 75 3 8 2 7", "3 5 8 = ", "899 3 5 8 9 9 25", "2 300"] {
            assert_eq!(read_announced(line), Err(DrawError::NoTarget), "{line}");
        }
    }
}
