//! One cell on each line, as an indented JSON array has them.

use super::row::{self, Field};
use super::{Collection, Entry};

/// `None` unless the cells make whole grids.
pub fn read(text: &str) -> Option<Collection> {
    let (mut entries, mut fields, mut first_line) = (Vec::<Entry>::new(), Vec::new(), 1);
    for (number, line) in (1..).zip(crate::text::lines(text)) {
        let word = line.trim_matches(|c: char| c.is_whitespace() || "[]{},;\"'".contains(c));
        match Field::of_word(word) {
            Field::Empty => continue,
            cell @ (Field::Digit(_) | Field::Blank(_)) => fields.push(cell),
            // Names may stand between grids, but not within one.
            _ if fields.is_empty() => continue,
            _ => return None,
        }
        if fields.len() == 1 {
            first_line = number;
        } else if fields.len() == 81 {
            let entry = Entry::new(first_line, row::grid(&std::mem::take(&mut fields)));
            entries.extend((!entry.solves(entries.last())).then_some(entry));
        }
    }
    (fields.is_empty() && !entries.is_empty()).then(|| Collection { entries, ..Collection::default() })
}
