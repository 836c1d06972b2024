//! Which of the three games is meant.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    Sudoku,
    Compte,
    Kaprekar,
}

impl Tab {
    pub fn next(self) -> Self {
        match self {
            Self::Sudoku => Self::Compte,
            Self::Compte => Self::Kaprekar,
            Self::Kaprekar => Self::Sudoku,
        }
    }
}
