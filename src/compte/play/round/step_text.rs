//! Stores steps as text, such as `25+5=30`. That is short, and holds results too large for a JSON number.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::compte::rules::{Expr, RoundStep};

pub fn serialize<S: Serializer>(steps: &[RoundStep], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(steps.iter().map(RoundStep::compact))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<RoundStep>, D::Error> {
    let step = |expr: Expr| match expr.steps()[..] {
        [step] => Ok(step),
        _ => Err(D::Error::custom("not one step")),
    };
    Vec::<Expr>::deserialize(deserializer)?.into_iter().map(step).collect()
}
