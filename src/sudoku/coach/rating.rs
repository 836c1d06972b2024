//! How hard a step is.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A difficulty on Sudoku Explainer's scale, in tenths: `Rating(32)` is 3.2. The hardest puzzles known
/// are rated 11.9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Rating(pub u8);

/// A stored number above this is damage: it leaves ample room over any known puzzle.
const HIGHEST: f64 = 20.0;

/// How hard a step a search may look for. A low ceiling spares the slow techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ceiling {
    /// This rating is the highest allowed.
    At(Rating),
    Unlimited,
}

impl Ceiling {
    pub fn allows(self, rating: Rating) -> bool {
        match self {
            Self::At(highest) => rating <= highest,
            Self::Unlimited => true,
        }
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl TryFrom<f64> for Rating {
    type Error = &'static str;
    fn try_from(value: f64) -> Result<Self, Self::Error> {
        (0.0..=HIGHEST).contains(&value).then(|| Self((value * 10.0).round() as u8)).ok_or("not a rating")
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Level;

    #[test]
    fn the_scale_goes_on_past_the_rating_of_a_guess() {
        let hardest: Rating = serde_json::from_str("11.9").unwrap();
        assert_eq!((hardest, hardest.to_string().as_str()), (Rating(119), "11.9"));
        assert_eq!(Level::of(hardest), Level::Extreme);
        assert!(Level::Extreme.ceiling().allows(hardest));
    }
}
