//! The enumeration that students write first, rule for rule, so that they can check their own count.

use crate::compte::rules::{Draw, Op, Operations, RoundStep, USUAL_TILES, Value, narrow};

/// Sums and products must stay under this. The game itself has no such limit.
const RESULT_LIMIT: u32 = 1000;

/// Calls `found` on each sequence of steps that reaches the target, and stops at its first error.
/// The draw has no more than six tiles.
pub fn enumerate<E>(draw: &Draw, found: impl FnMut(&[RoundStep]) -> Result<(), E>) -> Result<(), E> {
    let tiles: Vec<u32> = draw.tiles().iter().copied().map(narrow).collect();
    Enumeration { target: narrow(draw.target()), operations: draw.operations(), steps: Vec::new(), found }
        .visit(&tiles)
}

pub fn count(draw: &Draw) -> u64 {
    let mut count = 0;
    let Ok(()) = enumerate(draw, |_| {
        count += 1;
        Ok::<_, std::convert::Infallible>(())
    });
    count
}

struct Enumeration<F> {
    target: u32,
    operations: Operations,
    steps: Vec<RoundStep>,
    found: F,
}

fn apply(a: u32, op: Op, b: u32) -> Option<u32> {
    match op {
        Op::Add => Some(a + b).filter(|&sum| sum < RESULT_LIMIT),
        Op::Subtract => (a > b).then(|| a - b),
        Op::Multiply => Some(a * b).filter(|&product| product < RESULT_LIMIT),
        Op::Divide => (b > 1 && a.is_multiple_of(b)).then(|| a / b),
    }
}

impl<E, F: FnMut(&[RoundStep]) -> Result<(), E>> Enumeration<F> {
    fn visit(&mut self, tiles: &[u32]) -> Result<(), E> {
        if tiles.contains(&self.target) {
            return (self.found)(&self.steps);
        }
        let count = tiles.len();
        for (i, j) in itertools::iproduct!(0..count, 0..count).filter(|(i, j)| i != j) {
            let mut next = [0; USUAL_TILES];
            let others = (0..count).filter(|&at| at != i && at != j);
            next.iter_mut().zip(others).for_each(|(place, at)| *place = tiles[at]);
            for op in self.operations.iter() {
                let Some(result) = apply(tiles[i], op, tiles[j]) else { continue };
                next[count - 2] = result;
                let [a, b, result] = [tiles[i], tiles[j], result].map(Value::from);
                self.steps.push(RoundStep { a, op, b, result });
                self.visit(&next[..count - 1])?;
                self.steps.pop();
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_counts() {
        let counts = ["355 1 4 5 7 7 9", "722 3 5 8 9 9 25", "25 3 25 25", "1000 10 100"];
        assert_eq!(counts.map(|numbers| count(&numbers.parse::<Draw>().unwrap())), [2460, 0, 1, 0]);
    }

    #[test]
    fn a_round_with_some_operations_counts_the_sequences_that_use_no_other() {
        let round = "24 1 3 4 6 8".parse::<Draw>().unwrap();
        for signs in ["+-", "x/", "+x"] {
            let (allowed, mut wanted): (Operations, u64) = (signs.parse().unwrap(), 0);
            let Ok(()) = enumerate(&round, |steps| {
                wanted += u64::from(steps.iter().all(|step| allowed.allows(step.op)));
                Ok::<_, std::convert::Infallible>(())
            });
            assert!(wanted < count(&round));
            assert_eq!(count(&round.clone().allowing(allowed)), wanted, "{signs}");
        }
    }
}
