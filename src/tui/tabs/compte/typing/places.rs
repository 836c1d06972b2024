//! Where each number lies in the row of tiles, so that none moves under the mouse.
//!
//! A step empties the place of its first number, and its result takes that of the second. From `6 100 6 3`, a click on
//! the first 6 and then on the 3 leaves `· 100 6 18`.

use crate::compte::{Round, RoundStep, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TilePlace {
    Dealt(Value),
    Result(Value),
    Empty,
}

impl TilePlace {
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Dealt(value) | Self::Result(value) => Some(value),
            Self::Empty => None,
        }
    }
}

/// The places that the player pointed at, for each step of the round that was picked and not typed. The rules make no
/// difference between two equal tiles, so only the screen needs them.
#[derive(Default)]
pub struct Picks(Vec<Option<[usize; 2]>>);

impl Picks {
    /// These places made the round's last step.
    pub fn note(&mut self, round: &Round, places: [usize; 2]) {
        self.0.resize(round.steps().len().saturating_sub(1), None);
        self.0.push(Some(places));
    }

    /// Forgets the steps that were undone.
    pub fn follow(&mut self, round: &Round) {
        self.0.truncate(round.steps().len());
    }

    /// One place for each dealt tile.
    pub fn places(&self, round: &Round) -> Vec<TilePlace> {
        let mut places: Vec<_> = round.draw.tiles().iter().copied().map(TilePlace::Dealt).collect();
        for (index, &RoundStep { a, b, result, .. }) in round.steps().iter().enumerate() {
            let picked = self.0.get(index).copied().flatten();
            for (side, (value, left)) in
                [(a, TilePlace::Empty), (b, TilePlace::Result(result))].into_iter().enumerate()
            {
                let holds_it = |&at: &usize| places.get(at).and_then(|place| place.value()) == Some(value);
                // As in a hand, a typed number is a result before it is a dealt tile.
                let found = |place| places.iter().position(|&other| other == place);
                let typed = found(TilePlace::Result(value)).or(found(TilePlace::Dealt(value)));
                if let Some(at) = picked.map(|picked| picked[side]).filter(holds_it).or(typed) {
                    places[at] = left;
                }
            }
        }
        places
    }
}
