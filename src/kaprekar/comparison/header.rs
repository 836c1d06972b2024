//! A line that names the columns.

use super::column::Column;
use super::field::{Field, fits, runs};
use super::row::Row;
use crate::kaprekar::{Base, Size};

const DELIMITERS: [char; 4] = [';', '\t', '|', ','];

pub struct Header {
    /// Without one, spaces part the cells.
    delimiter: Option<char>,
    columns: Vec<Option<Column>>,
    /// A data frame numbers its rows, and leaves a blank above that column.
    may_have_index: bool,
    /// The names that mean nothing to us. Their columns are not compared.
    pub unknown: Vec<String>,
}

impl Header {
    pub fn read(line: &str, size: Size) -> Option<Self> {
        let is_all_numbers = runs(line).all(|run| fits(&line[run], size));
        if is_all_numbers || line.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        if let Some(delimiter) = DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter)) {
            return Self::of(cells(line, delimiter).collect(), Some(delimiter));
        }

        let header = Self::of_words(line)?;
        Some(Self { may_have_index: line.starts_with(' '), ..header })
    }

    fn of_words(line: &str) -> Option<Self> {
        let is_a_name = |name: &&str| name.contains(char::is_alphabetic);
        let wide_apart = Self::of(line.split("  ").filter(is_a_name).collect(), None);
        wide_apart.or_else(|| {
            // Words with single spaces between them are a title, unless each is a name.
            let names: Vec<&str> = line.split_whitespace().filter(is_a_name).collect();
            let are_all_known = names.iter().all(|name| Column::named_in(name).is_some());
            Self::of(names, None).filter(|header| are_all_known && header.unknown.is_empty())
        })
    }

    fn of(mut names: Vec<&str>, delimiter: Option<char>) -> Option<Self> {
        // Before a column of starts, `n°` numbers the rows.
        if let [first, second, _, ..] = &mut names[..]
            && ["n", "n°", "num", "#"].contains(&first.trim().to_lowercase().as_str())
            && Column::named_in(second) == Some(Column::Start)
        {
            *first = "";
        }

        let mut columns = Vec::new();
        for name in &names {
            let column = Column::named_in(name).filter(|&column| !columns.contains(&Some(column)));
            columns.push(column);
        }
        if columns.iter().all(Option::is_none) {
            return None;
        }

        // A name that we do not know is taken to stand where its column usually does.
        let usual = [Column::Start, Column::Next, Column::Steps];
        for (place, column) in usual.into_iter().enumerate().take(names.len()) {
            let is_named = !names[place].is_empty();
            if is_named && columns[place].is_none() && !columns.contains(&Some(column)) {
                columns[place] = Some(column);
            }
        }

        let unknown =
            names.iter().zip(&columns).filter(|(name, column)| column.is_none() && !name.is_empty());
        let unknown = unknown.map(|(name, _)| name.trim().to_string()).collect();
        let is_a_table = columns.contains(&Some(Column::Start)) && columns.iter().flatten().count() > 1;
        is_a_table.then_some(Self { delimiter, columns, may_have_index: false, unknown })
    }

    /// The row, if the line has a cell for each column.
    pub fn row(&self, line: usize, text: &str, fields: &[Field], base: Base) -> Option<Row> {
        let texts: Vec<&str> = match self.delimiter {
            Some(delimiter) if text.contains(delimiter) => cells(text, delimiter).collect(),
            _ if fields.iter().any(|field| field.before.contains(char::is_alphabetic)) => return None,
            _ => {
                let index = usize::from(self.may_have_index && fields.len() == self.columns.len() + 1);
                fields[index..].iter().map(|field| field.text).collect()
            }
        };
        if texts.len() < self.columns.len() || texts[self.columns.len()..].iter().any(|text| !text.is_empty())
        {
            return None;
        }

        let mut row = Row::new(line);
        for (column, text) in self.columns.iter().zip(texts) {
            if let Some(column) = *column {
                row.set(column, text, base);
            }
        }
        Some(row)
    }
}

/// No cell that we compare holds a delimiter, so quotes need only be trimmed.
fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let padding = |c: char| c.is_whitespace() || "\"'=()[]".contains(c);
    line.split(delimiter).map(move |cell| cell.trim_matches(padding))
}
