//! What a calculation costs a person to find: the sum of the costs of its steps' traits.

use super::traits::{Operand, StepTraits};
use crate::compte::rules::{Expr, Value};

/// In hundredths. A solution that costs 100 more than another is found e, or 2.7, times less often.
pub type Cost = i32;
/// A cost as people see it, on a coarser scale.
pub type Effort = u32;

const COST_UNIT: f64 = 100.0;
/// This puts most rounds between 10 and 25.
const COST_OF_ONE_EFFORT: Cost = 50;

/// How readily something of this cost is found, beside something that costs nothing.
pub fn weight(cost: Cost) -> f64 {
    (-f64::from(cost) / COST_UNIT).exp()
}

pub fn cost_of(expr: &Expr) -> Cost {
    let (_, cost) = weigh(expr, true);
    cost
}

/// 0 for a lone tile, and for nothing else.
pub fn effort_of(expr: &Expr) -> Effort {
    let least = Cost::from(matches!(expr, Expr::Made(_)));
    ((cost_of(expr) + COST_OF_ONE_EFFORT / 2) / COST_OF_ONE_EFFORT).max(least).unsigned_abs()
}

/// What this calculation is as an operand of the next step, and what it costs.
fn weigh(expr: &Expr, is_final: bool) -> (Operand, Cost) {
    let value = expr.value().min(Value::from(u64::MAX)) as u64;
    let Expr::Made(made) = expr else { return (Operand { value, tiles: 1 }, 0) };
    let (left, left_cost) = weigh(&made.left, false);
    let (right, right_cost) = weigh(&made.right, false);
    let step_cost = StepTraits::of(left, made.step.op, right, value, is_final).cost();
    (Operand { value, tiles: left.tiles + right.tiles }, left_cost + right_cost + step_cost)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compte::difficulty::traits::Trait;
    use crate::compte::difficulty::weights;

    fn cost(text: &str) -> Cost {
        cost_of(&Expr::try_from(text.to_string()).unwrap())
    }

    #[test]
    fn a_cost_is_the_sum_of_its_traits() {
        let traits = [Trait::Sum, Trait::Product, Trait::UnroundFactor, Trait::AdjustedFactor];
        assert_eq!(cost("(100+3)*7"), traits.map(weights::cost).iter().sum::<Cost>());
    }

    #[test]
    fn familiar_calculations_cost_less() {
        assert!(["100*7", "75*8", "100*7+3", "(100+3)*7", "(25+4)*(25+6)"].map(cost).is_sorted());
    }

    #[test]
    fn the_order_of_two_terms_does_not_matter() {
        assert_eq!((cost("7*103"), cost("8+94")), (cost("103*7"), cost("94+8")));
    }

    #[test]
    fn the_largest_products_do_not_overflow() {
        assert!(cost(&["999"; 8].join("*")) > cost("999*999"));
    }
}
