//! Tells when rows that read well as rounds were probably meant as something else.
//!
//! Any row of numbers is a legal round with its first number for the target. Yet `1;899;3;5;8` more likely holds the
//! number of a row, and `25 50 75 100 3 6 952` a target at its end. Such rows are refused, and the message says how
//! to write each meaning.

use itertools::Itertools;

use crate::compte::rules::{Draw, DrawError, USUAL_TARGETS, USUAL_TILES, Value, is_large};

const LARGE_TILES: [Value; 4] = [25, 50, 75, 100];

fn is_usual_tile(number: Value) -> bool {
    !is_large(number) || LARGE_TILES.contains(&number)
}

/// The two places where a target may stand when it is not the first number.
#[derive(Clone, Copy)]
pub enum TargetPlace {
    Second,
    Last,
}

impl TargetPlace {
    pub const BOTH: [Self; 2] = [Self::Last, Self::Second];

    fn number(self, draw: &Draw) -> Value {
        match self {
            Self::Second => draw.tiles()[0],
            Self::Last => draw.tiles()[draw.tiles().len() - 1],
        }
    }

    /// Whether the number here stands out from the tiles as a target does: it is in no usual bag, it is the
    /// largest, and the others are small enough to be tiles.
    fn stands_out(self, draw: &Draw) -> bool {
        let number = self.number(draw);
        let bound = number.min(*USUAL_TARGETS.start());
        !is_usual_tile(number) && draw.tiles().iter().filter(|&&tile| tile >= bound).count() == 1
    }

    /// Whether the number here is a likelier target than the first.
    pub fn has_likelier_target(self, draw: &Draw) -> bool {
        self.stands_out(draw) && self.number(draw) > draw.target()
    }

    pub fn doubt(self, draw: &Draw) -> DrawError {
        DrawError::WhichTarget { first: draw.target(), other: self.number(draw) }
    }
}

/// Whether the first number is plainly the target, whatever the other rows of its file look like.
pub fn has_plain_target(draw: &Draw) -> bool {
    draw.target() >= *USUAL_TARGETS.start() && draw.tiles().iter().all(|&tile| tile < draw.target())
}

/// The doubt about six usual tiles followed by a usual target.
pub fn television_order(draw: &Draw) -> Option<DrawError> {
    let (last, others) = draw.tiles().split_last()?;
    let are_usual = is_usual_tile(draw.target()) && others.iter().copied().all(is_usual_tile);
    (draw.tiles().len() == USUAL_TILES && are_usual && USUAL_TARGETS.contains(last))
        .then(|| TargetPlace::Last.doubt(draw))
}

/// Whether the "targets" count up one by one, as the numbers of rows do. A list of every target for one set of tiles
/// counts up too, so the tiles must change. And it must start from 1, or most rows must have another target.
pub fn are_numbered(draws: &[&Draw]) -> bool {
    let counts_up = draws.iter().tuple_windows().all(|(above, below)| below.target() == above.target() + 1);
    if draws.len() < 2 || !counts_up || draws.iter().map(|draw| draw.tiles()).all_equal() {
        return false;
    }
    let is_target_place =
        |place: TargetPlace| 2 * draws.iter().filter(|draw| place.stands_out(draw)).count() > draws.len();
    (draws[0].target() == 1 && draws.len() > 2) || TargetPlace::BOTH.into_iter().any(is_target_place)
}

/// Whether each number of the last round is the sum of those above it, in two rounds or more.
pub fn ends_with_sums(draws: &[&Draw]) -> bool {
    let [above @ .., last] = draws else { return false };
    let column = |at: usize| above.iter().filter_map(|draw| draw.tiles().get(at)).sum::<Value>();
    above.len() > 1
        && last.target() == above.iter().map(|draw| draw.target()).sum::<Value>()
        && last.tiles().iter().enumerate().all(|(at, &tile)| tile == column(at))
}
