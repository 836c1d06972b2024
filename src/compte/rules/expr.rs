//! A legal calculation as a tree, and its two written forms: steps, and one expression.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::parser::parse;
use super::step::{Illegal, Op, RoundStep};
use super::value::Value;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Expr {
    Tile(Value),
    Made(Arc<Made>),
}

/// A step, with the calculations that made its two operands.
#[derive(Debug, PartialEq, Eq)]
pub struct Made {
    pub left: Expr,
    pub right: Expr,
    pub step: RoundStep,
}

/// The terms of a sum or the factors of a product, whatever their brackets, each list largest first.
/// In `50 − (9 − 3)`, 50 and 3 are direct and 9 is inverse.
pub struct Terms<'a> {
    pub is_sum: bool,
    /// What is added or multiplied.
    pub direct: Vec<&'a Expr>,
    /// What is subtracted or divided by.
    pub inverse: Vec<&'a Expr>,
}

impl Expr {
    pub fn combine(left: Self, op: Op, right: Self) -> Result<Self, Illegal> {
        let step = RoundStep::new(left.value(), op, right.value())?;
        Ok(Self::Made(Arc::new(Made { left, right, step })))
    }

    pub fn value(&self) -> Value {
        match self {
            Self::Tile(value) => *value,
            Self::Made(made) => made.step.result,
        }
    }

    /// Its steps, each one after those whose results it uses.
    pub fn steps(&self) -> Vec<RoundStep> {
        match self {
            Self::Tile(_) => Vec::new(),
            Self::Made(made) => [made.left.steps(), made.right.steps(), vec![made.step]].concat(),
        }
    }

    /// Flattens the outermost sum or product. `None` for a lone tile.
    pub fn terms(&self) -> Option<Terms<'_>> {
        let Self::Made(made) = self else { return None };
        let mut terms = Terms { is_sum: made.step.op.is_additive(), direct: Vec::new(), inverse: Vec::new() };
        self.gather(&mut terms, true);
        Some(terms)
    }

    fn gather<'a>(&'a self, terms: &mut Terms<'a>, is_direct: bool) {
        match self {
            Self::Made(made) if made.step.op.is_additive() == terms.is_sum => {
                made.left.gather(terms, is_direct);
                // A subtraction or a division turns its right side over.
                made.right.gather(terms, is_direct == made.step.op.commutes());
            }
            _ => {
                let list = if is_direct { &mut terms.direct } else { &mut terms.inverse };
                list.insert(list.partition_point(|term| term.value() >= self.value()), self);
            }
        }
    }

    pub fn is_sum(&self) -> bool {
        matches!(self, Self::Made(made) if made.step.op.is_additive())
    }
}

/// Writes it for people, as it was worked out: reading from left to right gives its steps in their order. So
/// `700 + (5 + 4)` keeps its brackets, and `(700 + 5) + 4` needs none.
impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Made(made) = self else { return self.value().fmt(f) };
        let is_product = !made.step.op.is_additive();
        let written =
            |part: &Self, needs_brackets| if needs_brackets { format!("({part})") } else { part.to_string() };
        let left = written(&made.left, is_product && made.left.is_sum());
        let right_is_a_step = matches!(made.right, Self::Made(_));
        let right = written(&made.right, made.right.is_sum() || (is_product && right_is_a_step));
        write!(f, "{left} {} {right}", made.step.op.sign())
    }
}

/// Writes it for storage, with every bracket, so that parsing it gives the same steps.
impl From<Expr> for String {
    fn from(expr: Expr) -> Self {
        let Expr::Made(made) = expr else { return expr.value().to_string() };
        format!(
            "({}{}{})",
            Self::from(made.left.clone()),
            made.step.op.ascii(),
            Self::from(made.right.clone())
        )
    }
}

impl TryFrom<String> for Expr {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        parse(&text, |_| Ok(())).map_err(|_| "not a legal expression")
    }
}
