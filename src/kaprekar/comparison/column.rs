//! What a printed number can be, and the words that say so.

use crate::printout::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Start,
    Largest,
    Smallest,
    Next,
    Steps,
    /// A member of the cycle that the start ends in.
    End,
}

/// In a name of several words the first match wins, so « nombre d'étapes » is the steps and "final result" the end.
const NAMES: [(Column, &[&str]); 6] = [
    (
        Column::Steps,
        &[
            "steps",
            "step",
            "etapes",
            "etape",
            "iterations",
            "iteration",
            "iter",
            "coups",
            "tours",
            "duree",
            "soustractions",
        ],
    ),
    (
        Column::End,
        &[
            "end",
            "ends",
            "fin",
            "final",
            "finale",
            "finit",
            "cycle",
            "arrive",
            "arriver",
            "arrivee",
            "atteint",
            "atteindre",
            "reach",
            "reaches",
            "converge",
            "converges",
            "limite",
        ],
    ),
    (
        Column::Next,
        &[
            "k",
            "kd",
            "kn",
            "next",
            "suivant",
            "resultat",
            "result",
            "res",
            "difference",
            "diff",
            "image",
            "kaprekar",
        ],
    ),
    (Column::Largest, &["g", "largest", "biggest", "max", "grand", "decroissant", "desc", "descending"]),
    (Column::Smallest, &["p", "smallest", "min", "petit", "croissant", "asc", "ascending"]),
    (Column::Start, &["d", "n", "x", "start", "depart", "nombre", "number", "num", "nb", "entree", "input"]),
];

impl Column {
    /// In the order of our own table.
    pub const ALL: [Self; 6] =
        [Self::Start, Self::Largest, Self::Smallest, Self::Next, Self::Steps, Self::End];

    /// The column that a header's cell, or the text before a number, names.
    pub fn named_in(text: &str) -> Option<Self> {
        let mut is_named = [false; Self::ALL.len()];
        for word in words(text) {
            let found = NAMES.iter().find(|(_, names)| names.contains(&word.as_str()));
            if let Some(&(column, _)) = found {
                is_named[column as usize] = true;
            }
        }
        // `G − P` is the difference.
        is_named[Self::Next as usize] |=
            is_named[Self::Largest as usize] && is_named[Self::Smallest as usize];
        NAMES.iter().map(|&(column, _)| column).find(|&column| is_named[column as usize])
    }
}

pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(folded)
}
