//! How to reach the best result from the player's own steps, for a hint and for the review alike.

use crate::compte::difficulty::easiest;
use crate::compte::rules::{Draw, Expr, Hand, RoundStep};
use crate::job::Progress;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundAdvice {
    /// How many of the player's first steps still allow the best result. The step after them, if any, lost it.
    pub kept: usize,
    /// The easiest way to finish after those steps, with the tiles that are then free.
    pub finish: Expr,
}

/// `best` is the solution to advise from the start. `None` when cancelled.
pub fn advise(draw: &Draw, best: &Expr, steps: &[RoundStep], progress: &Progress) -> Option<RoundAdvice> {
    let still_best = |kept| {
        let free = Hand::after(draw.tiles(), &steps[..kept]).ok()?.free();
        let finish = easiest(draw.goal(), &free, progress)?;
        (draw.distance(finish.value()) <= draw.distance(best.value())).then_some(RoundAdvice { kept, finish })
    };
    let advice = (1..=steps.len()).rev().find_map(still_best);
    progress.proceed()?;
    Some(advice.unwrap_or_else(|| RoundAdvice { kept: 0, finish: best.clone() }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::to_the_end;

    fn advice(numbers: &str, played: &str) -> (usize, String) {
        let draw = numbers.parse::<Draw>().unwrap();
        let best = to_the_end(|progress| easiest(draw.target(), draw.tiles(), progress));
        let steps = Hand::new(draw.tiles()).read(played).unwrap().steps();
        let advice = to_the_end(|progress| advise(&draw, &best, &steps, progress));
        (advice.kept, advice.finish.to_string())
    }

    #[test]
    fn it_goes_back_to_the_last_position_that_allowed_the_best() {
        assert_eq!(advice("723 100 3 7 2", "100+3"), (1, "103 × 7 + 2".into()));
        assert_eq!(advice("723 100 3 7 2", "(100+3+2)*7"), (1, "103 × 7 + 2".into()));
        assert_eq!(advice("723 100 3 7 2", "100*7"), (0, "(100 + 3) × 7 + 2".into()));
    }

    #[test]
    fn a_result_past_64_bits_is_only_a_lost_position() {
        assert_eq!(advice("1 999 999 999 999 999 999 999 999", &["999"; 8].join("*")).0, 5);
    }
}
