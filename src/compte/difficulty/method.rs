//! The methods that players know by name. Each is a shape, and a solution has every method whose shape it has.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::compte::rules::{Expr, Op, Value, is_large};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// Get near and adjust: `100 × 9 − 1`.
    Near,
    /// Factor the target: `29 × 31`.
    Factor,
    /// Adjust before multiplying: `(100 + 3) × 7`.
    AdjustFirst,
    /// Divide large tiles by another: `(100 × 50 + 75) ÷ 25`.
    FourLarge,
}

/// Finding a factor above this is as hard as the round itself: nobody sees 974 as 487 × 2.
pub(super) const LARGEST_FACTOR: Value = 100;
/// A player adjusts a number whose table they know, by a multiplier that they can count in.
const LARGEST_BASE: Value = 200;
const LARGEST_MULTIPLIER: Value = 20;

/// A product of an adjusted number: in `(100 + 3) × 7`, the base 100 becomes 103, and the multiplier is 7.
pub struct Adjustment {
    pub base: Value,
    pub adjusted: Value,
    pub multiplier: Value,
}

/// A solution's methods, the most telling first.
pub fn methods_of(expr: &Expr) -> Vec<Method> {
    let is_factored =
        factors(expr).is_some_and(|factors| factors.iter().all(|factor| factor.value() <= LARGEST_FACTOR));
    let shapes = [
        (Method::FourLarge, large_division(expr).is_some()),
        (Method::AdjustFirst, adjustment(main_term(expr).unwrap_or(expr)).is_some()),
        (Method::Factor, is_factored),
        (Method::Near, main_term(expr).is_some()),
    ];
    shapes.into_iter().filter_map(|(method, fits)| fits.then_some(method)).collect()
}

/// The first of its methods, under which it is dealt and counted.
pub fn method_of(expr: &Expr) -> Option<Method> {
    methods_of(expr).first().copied()
}

/// The largest term of a sum, if the others change it by at most half: 900 in 900 − 1, but none in 72 + 70.
pub fn main_term(expr: &Expr) -> Option<&Expr> {
    let main = *expr.terms().filter(|terms| terms.is_sum)?.direct.first()?;
    (expr.value().abs_diff(main.value()) <= main.value() / 2).then_some(main)
}

/// The factors of a calculation that ends in a multiplication, largest first.
fn factors(expr: &Expr) -> Option<Vec<&Expr>> {
    let Expr::Made(made) = expr else { return None };
    (made.step.op == Op::Multiply).then_some(expr.terms()?.direct)
}

/// The first factor that is a large tile or a round number, adjusted.
pub fn adjustment(product: &Expr) -> Option<Adjustment> {
    factors(product)?.into_iter().find_map(|factor| adjustment_of(factor, product.value()))
}

fn adjustment_of(factor: &Expr, product: Value) -> Option<Adjustment> {
    let main = main_term(factor)?;
    let (base, adjusted) = (main.value(), factor.value());
    let multiplier = product / adjusted;
    let is_round_or_tile =
        base.is_multiple_of(10) || base.is_multiple_of(25) || matches!(main, Expr::Tile(_));
    let has_known_table = is_round_or_tile && is_large(base) && base <= LARGEST_BASE;
    let is_easy_multiple = product.is_multiple_of(adjusted) && multiplier <= LARGEST_MULTIPLIER.min(base);
    // `(100 + 50) × 6` is thought of as 150 × 6, a round number like any other.
    let is_adjusted = base != adjusted && !adjusted.is_multiple_of(25);
    (has_known_table && is_easy_multiple && is_adjusted).then_some(Adjustment { base, adjusted, multiplier })
}

fn is_quarter_tile(expr: &Expr) -> bool {
    matches!(expr, Expr::Tile(tile) if tile.is_multiple_of(25))
}

fn uses_quarter_tile(expr: &Expr) -> bool {
    match expr {
        Expr::Tile(_) => is_quarter_tile(expr),
        Expr::Made(made) => uses_quarter_tile(&made.left) || uses_quarter_tile(&made.right),
    }
}

/// The outermost part that divides by one of 25, 50, 75 and 100 something made with another of them.
pub fn large_division(expr: &Expr) -> Option<&Expr> {
    let Expr::Made(made) = expr else { return None };
    if made.step.op == Op::Divide && is_quarter_tile(&made.right) && uses_quarter_tile(&made.left) {
        return Some(expr);
    }
    large_division(&made.left).or_else(|| large_division(&made.right))
}

#[cfg(test)]
mod tests {
    use super::Method::{AdjustFirst, Factor, FourLarge, Near};
    use super::*;

    #[test]
    fn each_shape_has_its_methods() {
        for (text, methods) in [
            ("100*9-1", &[Near][..]),
            ("100*(5+4)+3-4", &[Near]),
            ("(100+50)*6-(75+4)", &[Near]),
            ("(25+6)*(5*6-1)", &[Factor]),
            ("75*8", &[Factor]),
            ("(100+3)*7", &[AdjustFirst]),
            ("(100+4)*(4+1)", &[AdjustFirst]),
            ("(75-2)*8", &[AdjustFirst, Factor]),
            ("(75-2)*4*2+5", &[AdjustFirst, Near]),
            ("(100*5-10-3)*2", &[]),
            ("((100+6)*3*75-50)/25", &[FourLarge]),
            ("100*9-75/25", &[FourLarge, Near]),
            ("9*8+7*10", &[]),
            ("100", &[]),
        ] {
            assert_eq!(methods_of(&Expr::try_from(text.to_string()).unwrap()), methods, "{text}");
        }
    }
}
