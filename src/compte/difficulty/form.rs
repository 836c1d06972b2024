//! Decides when two calculations count as the same solution.
//!
//! A calculation's form ignores order, grouping and which of two equal tiles is used. `(100 + 9) − 8` and
//! `100 + (9 − 8)` both have the form "a sum of +100, +9 and −8", so they are listed once.

use std::rc::Rc;

use crate::compte::rules::{Op, Value};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum FormKind {
    Tile,
    Sum,
    Product,
}

/// A tile, a sum or a product, with its terms sorted. A sum inside a sum is merged into it, and likewise a
/// product inside a product.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form {
    value: u64,
    kind: FormKind,
    terms: Vec<Term>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Term {
    /// Subtracted, or divided by.
    is_inverse: bool,
    form: Rc<Form>,
}

impl Form {
    pub fn tile(value: u64) -> Self {
        Self { value, kind: FormKind::Tile, terms: Vec::new() }
    }

    /// The form of the step that makes `value` from `a` and `b`. The larger of the two is the left operand.
    pub fn join(a: &Rc<Self>, op: Op, b: &Rc<Self>, value: u64) -> Self {
        let (high, low) = if a.value >= b.value { (a, b) } else { (b, a) };
        let kind = if op.is_additive() { FormKind::Sum } else { FormKind::Product };
        let mut terms = Vec::new();
        for (form, is_inverse) in [(high, false), (low, !op.commutes())] {
            if form.kind == kind {
                let merged = |term: &Term| Term { is_inverse: term.is_inverse != is_inverse, ..term.clone() };
                terms.extend(form.terms.iter().map(merged));
            } else {
                terms.push(Term { is_inverse, form: form.clone() });
            }
        }
        terms.sort_unstable();
        Self { value, kind, terms }
    }

    /// Whether some of its terms cancel out (`+ 5 − 5`, `× 1`), or only make again a number that went into
    /// them (`6 − 3`). Each term was checked when it was built, so only this level is checked.
    pub fn has_useless_step(&self) -> bool {
        // Each bit mask up to `all` chooses some of the terms.
        let all: usize = (1 << self.terms.len()) - 1;
        (1..=all).any(|chosen| {
            let (direct, inverse) = (self.side(chosen, false), self.side(chosen, true));
            let cancel_out = direct == inverse && chosen != all;
            let are_several = !chosen.is_power_of_two();
            let is_remade = |net| self.chosen_terms(chosen).any(|term| term.form.holds(net));
            cancel_out || (are_several && self.net(direct, inverse).is_some_and(is_remade))
        })
    }

    fn chosen_terms(&self, chosen: usize) -> impl Iterator<Item = &Term> {
        self.terms.iter().enumerate().filter(move |(at, _)| chosen >> at & 1 == 1).map(|(_, term)| term)
    }

    /// The sum or the product of the chosen terms that are inverse, or of those that are not.
    fn side(&self, chosen: usize, is_inverse: bool) -> Value {
        let terms = self.chosen_terms(chosen).filter(|term| term.is_inverse == is_inverse);
        let values = terms.map(|term| Value::from(term.form.value));
        if self.kind == FormKind::Sum { values.sum() } else { values.product() }
    }

    /// The difference of two sides or, in a product, their quotient if it is whole.
    fn net(&self, direct: Value, inverse: Value) -> Option<Value> {
        let (high, low) = (direct.max(inverse), direct.min(inverse));
        match self.kind {
            FormKind::Sum => Some(high - low),
            _ => high.is_multiple_of(low).then(|| high / low),
        }
    }

    fn holds(&self, value: Value) -> bool {
        Value::from(self.value) == value || self.terms.iter().any(|term| term.form.holds(value))
    }
}
