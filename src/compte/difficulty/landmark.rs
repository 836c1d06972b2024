//! The way through 937.5, which players of four large tiles know by heart.
//!
//! `25 × 50 × 75 ÷ 100` is 937.5, and a small number put in before the last factor moves it by a quarter, a half or
//! three quarters of itself. So 937 is `(75 × 50 − 2) × 25 ÷ 100`.

use itertools::{Itertools, iproduct};

use super::effort::cost_of;
use crate::compte::rules::{Draw, Expr, Op, Value};

const FACTORS: [Value; 3] = [25, 50, 75];
const DIVISOR: Value = 100;
const SIGNS: [Op; 2] = [Op::Add, Op::Subtract];
/// Dividing more than this is long work in one's head.
const LARGEST_EASY_DIVIDEND: Value = 1000;

/// The solution that the hints lead to. It is the likeliest, `best`, unless that has a long division: one that
/// is known by heart is then a simpler thought than one that must be found.
pub fn hinted_solution(draw: &Draw, best: &Expr) -> Expr {
    let has_long_division =
        best.steps().iter().any(|step| step.op == Op::Divide && step.a > LARGEST_EASY_DIVIDEND);
    let known = has_long_division.then(|| through_landmark(draw, best.value())).flatten();
    known.unwrap_or_else(|| best.clone())
}

/// The easiest such way to this value, if there is one.
fn through_landmark(draw: &Draw, value: Value) -> Option<Expr> {
    let mut others = draw.tiles().to_vec();
    for large in FACTORS.into_iter().chain([DIVISOR]) {
        others.remove(others.iter().position(|&tile| tile == large)?);
    }

    let join = |a: &Expr, op: Op, b: &Expr| {
        Expr::combine(a.clone(), op, b.clone()).ok().filter(|_| draw.operations().allows(op))
    };
    let moved_by = |change: &Expr| {
        let way = |(last, sign): (Value, Op)| {
            let (low, high) = FACTORS.into_iter().filter(|&factor| factor != last).collect_tuple()?;
            let product = join(&Expr::Tile(high), Op::Multiply, &Expr::Tile(low))?;
            let dividend = join(&join(&product, sign, change)?, Op::Multiply, &Expr::Tile(last))?;
            join(&dividend, Op::Divide, &Expr::Tile(DIVISOR))
        };
        iproduct!(FACTORS, SIGNS).filter_map(way).collect_vec()
    };

    // One other tile goes in on the way. A second one may be joined to it first, or finish the count.
    let others = others.into_iter().map(Expr::Tile).collect_vec();
    let mut ways = others.iter().flat_map(moved_by).collect_vec();
    for (first, second) in others.iter().tuple_combinations().flat_map(|(a, b)| [(a, b), (b, a)]) {
        let changes = Op::ALL.into_iter().filter_map(|op| join(first, op, second));
        ways.extend(changes.flat_map(|change| moved_by(&change)));
        ways.extend(iproduct!(moved_by(first), SIGNS).filter_map(|(way, sign)| join(&way, sign, second)));
    }
    ways.into_iter().filter(|way| way.value() == value).min_by_key(cost_of)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compte::difficulty::{easiest, idea};
    use crate::compte::rules::Hand;
    use crate::job::to_the_end;

    fn hinted(numbers: &str) -> Expr {
        let draw: Draw = numbers.parse().unwrap();
        let best = to_the_end(|progress| easiest(draw.goal(), draw.tiles(), progress));
        let hinted = hinted_solution(&draw, &best);
        assert!(hinted.value() == best.value() && Hand::after(draw.tiles(), &hinted.steps()).is_ok());
        hinted
    }

    #[test]
    fn a_hard_division_gives_way_to_the_one_that_is_known() {
        for (numbers, expected) in [
            ("937 25 50 75 100 8 4", "937 = 937.5 − 0.5; 937.5 = 75 × 50 × 25 ÷ 100"),
            ("938 25 50 75 100 8 4", "938 = 937.5 + 0.5; 937.5 = 75 × 50 × 25 ÷ 100"),
            ("939 25 50 75 100 6", "939 = 937.5 + 1.5; 937.5 = 75 × 50 × 25 ÷ 100"),
            ("933 25 50 75 100 9", "933 = 937.5 − 4.5; 937.5 = 75 × 25 × 50 ÷ 100"),
        ] {
            assert_eq!(idea(&hinted(numbers)).unwrap().equations.join("; "), expected);
        }
    }

    #[test]
    fn a_plain_way_is_kept_and_so_is_one_that_lacks_the_tiles() {
        assert!(hinted("935 25 50 75 100 10 9").steps().iter().all(|step| step.op != Op::Divide));
        assert_eq!(hinted("937 75 100 8 4").to_string(), "(100 × 75 − 4) ÷ 8");
    }
}
