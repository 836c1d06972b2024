//! A player's rating, on Elo's scale, with each round for an opponent.
//!
//! A round that television contestants find half of the time is rated 1500, and 400 points divide the odds of
//! finding it by ten. So a player rated 1500 does as well as two contestants together.

const TELEVISION_POINTS: f64 = 1500.0;
const POINTS_FOR_TENFOLD_ODDS: f64 = 400.0;
/// A newcomer is taken to find about half of the rounds that are just easy.
const FIRST_POINTS: f64 = 1200.0;
/// The most that a round moves the rating. The first rounds move it further, so that it soon comes near the truth.
const FIRST_ROUNDS: usize = 20;
const FIRST_STAKE: f64 = 64.0;
const STAKE: f64 = 24.0;
/// A round is at a player's edge if their chance is this close to even. It leaves some rounds at any rating.
const EDGE_WIDTH: f64 = 75.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerRating {
    points: f64,
    rounds: usize,
}

impl Default for PlayerRating {
    fn default() -> Self {
        Self { points: FIRST_POINTS, rounds: 0 }
    }
}

/// The rating of a round that contestants find this often.
fn round_points(percent: u8) -> f64 {
    let percent = f64::from(percent.clamp(1, 99));
    TELEVISION_POINTS + POINTS_FOR_TENFOLD_ODDS * ((100.0 - percent) / percent).log10()
}

impl PlayerRating {
    /// The points of a player who does as well as the contestants.
    pub const TELEVISION: i32 = TELEVISION_POINTS as i32;

    pub fn points(self) -> i32 {
        self.points.round() as i32
    }

    /// The rating after a round that contestants find `percent` times in 100.
    pub fn after(self, percent: u8, was_found: bool) -> Self {
        let expected =
            1.0 / (1.0 + 10_f64.powf((round_points(percent) - self.points) / POINTS_FOR_TENFOLD_ODDS));
        let stake = if self.rounds < FIRST_ROUNDS { FIRST_STAKE } else { STAKE };
        Self { points: self.points + stake * (f64::from(was_found) - expected), rounds: self.rounds + 1 }
    }
}

/// Whether a player with these points has about an even chance on such a round, or as near to it as rounds come.
pub fn is_at_edge(points: i32, percent: u8) -> bool {
    let (easiest, hardest) = (round_points(99), round_points(1));
    let points = f64::from(points).clamp(easiest, hardest);
    (points - round_points(percent)).abs() <= EDGE_WIDTH
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn a_hard_round_gains_more_and_loses_less_than_an_easy_one() {
        let after = |percent, was_found| PlayerRating::default().after(percent, was_found).points();
        assert!(
            [after(95, false), after(20, false), 1200, after(95, true), after(20, true)]
                .is_sorted_by(|a, b| a < b)
        );
    }

    #[test]
    fn a_player_who_does_as_the_contestants_do_comes_to_1500() {
        let dice = &mut crate::seeded(1);
        let rating = (0..400).fold(PlayerRating::default(), |rating, _| {
            let percent = dice.random_range(1..=99);
            rating.after(percent, dice.random_ratio(percent.into(), 100))
        });
        assert!((1400..1600).contains(&rating.points()), "{rating:?}");
    }

    #[test]
    fn every_rating_has_an_edge() {
        assert!((0..3000).all(|points| (1..=99).any(|percent| is_at_edge(points, percent))));
        assert!(is_at_edge(1500, 50) && !is_at_edge(1500, 70));
    }
}
