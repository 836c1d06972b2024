//! The methods that players know by name, and the idea behind a solution.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::compte::rules::{Expr, Op, Value, is_large};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// Get near and adjust: `100 × 9 − 1`.
    Near,
    /// Factor the target: `29 × 31`.
    Factor,
    /// Adjust before multiplying: `(100 + 3) × 7`.
    AdjustFirst,
}

impl Expr {
    pub fn method(&self) -> Option<Method> {
        if let Some(main) = main_term(self) {
            Some(if adjusted_factor(main).is_some() { Method::AdjustFirst } else { Method::Near })
        } else if adjusted_factor(self).is_some() {
            Some(Method::AdjustFirst)
        } else {
            factors(self).map(|_| Method::Factor)
        }
    }
}

/// The outline of a solution, as a hint gives it: for `100 × 9 − 1` it is `899 = 900 − 1`, which does not say
/// how to make 900. `None` for a lone tile.
pub fn idea(expr: &Expr) -> Option<String> {
    let Expr::Made(made) = expr else { return None };
    let value = expr.value();
    let times = |product: &Expr| {
        adjusted_factor(product).map(|factor| format!("{factor} × {}", product.value() / factor))
    };
    let body = match main_term(expr) {
        Some(main) => {
            let op = if value > main.value() { Op::Add } else { Op::Subtract };
            let near = times(main).unwrap_or_else(|| main.value().to_string());
            format!("{near} {} {}", op.sign(), value.abs_diff(main.value()))
        }
        None => {
            times(expr).unwrap_or_else(|| format!("{} {} {}", made.step.a, made.step.op.sign(), made.step.b))
        }
    };
    Some(format!("{value} = {body}"))
}

/// The largest term of a sum, if the others change it by at most half: 900 in 900 − 1, but none in 72 + 70.
fn main_term(expr: &Expr) -> Option<&Expr> {
    let main = *expr.terms().filter(|terms| terms.is_sum)?.direct.first()?;
    (expr.value().abs_diff(main.value()) <= main.value() / 2).then_some(main)
}

/// The factors of a product. `None` if it is no product, or has a division.
fn factors(expr: &Expr) -> Option<Vec<&Expr>> {
    expr.terms().filter(|terms| !terms.is_sum && terms.inverse.is_empty()).map(|terms| terms.direct)
}

/// The factor that was adjusted before multiplying: 103 in (100 + 3) × 7. It must be the product's only sum,
/// and its main term must be a large tile or a round number.
fn adjusted_factor(product: &Expr) -> Option<Value> {
    let sums: Vec<&Expr> = factors(product)?.into_iter().filter(|factor| factor.is_sum()).collect();
    let [sum] = sums[..] else { return None };
    let main = main_term(sum)?;
    let is_round = main.value().is_multiple_of(10) || main.value().is_multiple_of(25);
    (is_large(main.value()) && (is_round || matches!(main, Expr::Tile(_)))).then(|| sum.value())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_has_its_method_and_its_idea() {
        for (text, method, expected) in [
            ("100*9-1", Some(Method::Near), "899 = 900 − 1"),
            ("100*(5+4)+3-4", Some(Method::Near), "899 = 900 − 1"),
            ("(25+6)*(5*6-1)", Some(Method::Factor), "899 = 31 × 29"),
            ("75*8", Some(Method::Factor), "600 = 75 × 8"),
            ("(100+3)*7", Some(Method::AdjustFirst), "721 = 103 × 7"),
            ("(75-2)*4*2+5", Some(Method::AdjustFirst), "589 = 73 × 8 + 5"),
            ("((100+6)*3*75-50)/25", None, "952 = 23800 ÷ 25"),
            ("9*8+7*10", None, "142 = 72 + 70"),
        ] {
            let expr = Expr::try_from(text.to_string()).unwrap();
            assert_eq!((expr.method(), idea(&expr).as_deref()), (method, Some(expected)), "{text}");
        }
        assert_eq!((Expr::Tile(100).method(), idea(&Expr::Tile(100))), (None, None));
    }
}
