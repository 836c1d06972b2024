//! What the outputs of the `kaprekar` commands share.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputStyle {
    Text,
    Csv,
    Json,
}

impl OutputStyle {
    /// The parser lets no more than one of the two flags through.
    pub fn of_flags(json: bool, csv: bool) -> Self {
        match (json, csv) {
            (true, _) => Self::Json,
            (_, true) => Self::Csv,
            _ => Self::Text,
        }
    }
}

/// Numbers go in JSON as strings, which keep their leading zeros and have no largest value.
pub fn strings<T: ToString>(items: &[T]) -> Vec<String> {
    items.iter().map(T::to_string).collect()
}
