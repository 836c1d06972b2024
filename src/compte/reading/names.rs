//! The names that people give to the columns of a file of rounds, in English and in French.

use itertools::Itertools;

/// Names that a column may have. Capitals do not matter.
#[derive(Clone, Copy)]
pub enum Names {
    /// One of these words, or its plural, anywhere in the cell: `Nombre à trouver`.
    Words(&'static [&'static str]),
    /// One of these words alone, then a number: `t1`.
    Numbered(&'static [&'static str]),
    /// One of these words alone.
    Alone(&'static [&'static str]),
}

/// The names of each kind of column come in ranks, the surest first. A rank counts only if no column has a name of
/// an earlier one: beside `tiles`, a column called `tirage` only numbers the rounds.
pub type Ranks = &'static [&'static [Names]];

pub const TARGET_NAMES: Ranks = &[
    &[Names::Words(&["target", "cible"])],
    &[Names::Words(&["total", "goal", "but", "objectif", "compte", "result", "résultat", "trouver"])],
];
pub const TILE_NAMES: Ranks = &[
    &[Names::Words(&["tile", "plaque", "jeton", "carte", "card"])],
    &[
        Names::Numbered(&["t", "p", "n", "number", "nombre"]),
        Names::Words(&["numbers", "nombres", "chiffres", "selection", "large", "small"]),
    ],
    &[Names::Words(&["tirage", "draw"]), Names::Alone(&["a", "b", "c", "d", "e", "f", "g", "h"])],
];
/// `Sum` is not one of them, since a child's round may be called that.
const TOTAL_NAMES: [&str; 7] =
    ["total", "totals", "grand total", "subtotal", "totaux", "total général", "sous-total"];
const AVERAGE_NAMES: [&str; 3] = ["average", "mean", "moyenne"];

impl Names {
    fn fit(self, cell: &str) -> bool {
        let cell = cell.to_lowercase();
        let words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect_vec();
        let is_alone_among = |names: &[&str]| matches!(words[..], [word] if names.contains(&word));
        match self {
            Self::Words(names) => words.iter().any(|word| {
                names.contains(word)
                    || word.strip_suffix('s').is_some_and(|singular| names.contains(&singular))
            }),
            Self::Numbered(names) => is_alone_among(names) && cell.ends_with(|c: char| c.is_ascii_digit()),
            Self::Alone(names) => is_alone_among(names),
        }
    }
}

/// The cells that have a name of the surest rank found, leaving out the one that is `taken`.
pub fn places(cells: &[String], ranks: Ranks, taken: Option<usize>) -> Vec<usize> {
    let of_rank = |rank: &&[Names]| {
        let is_named = |&at: &usize| Some(at) != taken && rank.iter().any(|names| names.fit(&cells[at]));
        (0..cells.len()).filter(is_named).collect_vec()
    };
    ranks.iter().map(of_rank).find(|places| !places.is_empty()).unwrap_or_default()
}

fn is_among(ranks: Ranks, text: &str) -> bool {
    ranks.iter().copied().flatten().any(|names| names.fit(text))
}

pub fn is_target(text: &str) -> bool {
    is_among(TARGET_NAMES, text)
}

pub fn is_tiles(text: &str) -> bool {
    is_among(TILE_NAMES, text)
}

pub fn is_operations(text: &str) -> bool {
    Names::Words(&["operation", "opération", "operator", "opérateur", "ops"]).fit(text)
}

fn is_label(labels: &[&str], cell: &str) -> bool {
    labels.contains(&cell.trim_end_matches([':', ' ', '\u{a0}']).to_lowercase().as_str())
}

pub fn is_total(cell: &str) -> bool {
    is_label(&TOTAL_NAMES, cell)
}

pub fn is_average(cell: &str) -> bool {
    is_label(&AVERAGE_NAMES, cell)
}
