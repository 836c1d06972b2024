//! The layouts that a grid can be written in.

use itertools::Itertools;
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use crate::sudoku::ClassicGrid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Line,
    Grid,
    Sdk,
    Ss,
    Csv,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Grid => "txt",
            Self::Sdk | Self::Ss | Self::Csv => self.into(),
        }
    }

    /// The grid's text, with no final line end.
    pub fn write(self, grid: &ClassicGrid) -> String {
        let line = grid.to_string();
        let rows = || (0..9).map(|row| &line[row * 9..][..9]);
        let ruled = |between_cells: &str, bar: &str, rule: &str| {
            let row = |row: &str| (0..3).map(|at| row[at * 3..][..3].chars().join(between_cells)).join(bar);
            rows().map(row).chunks(3).into_iter().map(|mut band| band.join("\n")).join(&format!("\n{rule}\n"))
        };
        match self {
            Self::Line => line.clone(),
            Self::Grid => ruled(" ", " | ", "------+-------+------"),
            Self::Sdk => rows().join("\n"),
            Self::Ss => ruled("", "|", "-----------"),
            Self::Csv => rows().map(|row| row.replace('.', "0").chars().join(",")).join("\n"),
        }
    }
}
