//! Reads a cell and a digit as a player types them.

use super::cell::Cell;
use super::digit::Digit;
use super::geometry::Shape;

/// Why a text such as `r5c3=7` names no digit in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryError {
    NotThreeNumbers,
    /// What was typed, and the side that it should not pass.
    Row(String, usize),
    Column(String, usize),
    Value(String, usize),
}

impl Shape {
    /// Reads `5 3 7`, `537`, `r5c3=7` or the French `l5c3=7`. A value of 0 gives no digit.
    pub fn parse_entry(&self, text: &str) -> Result<(Cell, Option<Digit>), EntryError> {
        let is_separator = |c: char| c.is_whitespace() || "rRlLcC=,;:".contains(c);
        let mut numbers: Vec<&str> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
        if !numbers.iter().all(|part| part.trim_start_matches('-').bytes().all(|b| b.is_ascii_digit())) {
            return Err(EntryError::NotThreeNumbers);
        }
        if let [joined] = numbers[..]
            && joined.len() == 3
        {
            numbers = vec![&joined[..1], &joined[1..2], &joined[2..]];
        }
        let [row, column, value] = numbers[..] else { return Err(EntryError::NotThreeNumbers) };
        let digit = |number: &str| number.parse().ok().and_then(|value| self.digit(value));
        let row = digit(row).ok_or_else(|| EntryError::Row(row.into(), self.side()))?;
        let column = digit(column).ok_or_else(|| EntryError::Column(column.into(), self.side()))?;
        if value != "0" && digit(value).is_none() {
            return Err(EntryError::Value(value.into(), self.side()));
        }
        Ok((Cell::at(row.index(), column.index()), digit(value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_read_in_each_spelling() {
        for text in ["5 3 7", "r5c3=7", "L5C3 = 7", "537", " 5,3,7 "] {
            assert_eq!(Shape::classic().parse_entry(text), Ok((Cell::at(4, 2), Digit::new(7))), "{text}");
        }
        assert_eq!(Shape::classic().parse_entry("5 3 0"), Ok((Cell::at(4, 2), None)));
    }

    #[test]
    fn an_entry_names_what_is_out_of_range() {
        assert_eq!(Shape::classic().parse_entry("10 3 7"), Err(EntryError::Row("10".into(), 9)));
        assert_eq!(Shape::classic().parse_entry("r5c0=7"), Err(EntryError::Column("0".into(), 9)));
        assert_eq!(Shape::classic().parse_entry("5 3 -1"), Err(EntryError::Value("-1".into(), 9)));
        assert_eq!(Shape::classic().parse_entry("5 3"), Err(EntryError::NotThreeNumbers));
        assert_eq!(Shape::classic().parse_entry("é5"), Err(EntryError::NotThreeNumbers));
    }
}
