//! The list of clues in our own JSON. Each is read by itself, so that a fault has its place and can be told in any
//! language.

use serde::Deserialize;
use serde_json::Value;
use strum::VariantNames;

use crate::sudoku::formats::fault::{Cause, FieldFault};
use crate::sudoku::{Cell, Clue, Digit, MOST_CLUES, RulesError};

/// These kinds have fields of their own in the puzzle, and no place in the list.
const NOT_LISTED: [&str; 2] = ["cage", "diagonal"];

/// Whether a field called `clues` is ours. Other programs call their givens so, or the number of them.
pub fn is_list(clues: &Value) -> bool {
    clues.get("rule").is_some()
        || clues.as_array().is_some_and(|clues| clues.iter().any(|clue| clue.get("rule").is_some()))
}

pub fn read(clues: Option<&Value>) -> Result<Vec<Clue>, Cause> {
    match clues {
        None | Some(Value::Null) => Ok(Vec::new()),
        Some(Value::Array(clues)) if clues.len() > MOST_CLUES => {
            Err(RulesError::ClueCount(clues.len()).into())
        }
        Some(Value::Array(clues)) => {
            (1..).zip(clues).map(|(number, written)| clue(number, written)).collect()
        }
        // The number of givens.
        Some(Value::Number(_)) => Ok(Vec::new()),
        Some(_) => Err(Cause::UnreadRule("clues".into())),
    }
}

fn clue(number: usize, written: &Value) -> Result<Clue, Cause> {
    let rule = written["rule"].as_str().ok_or(Cause::NamelessClue(number))?;
    if NOT_LISTED.contains(&rule) {
        return Err(Cause::UnreadRule(rule.into()));
    }
    let rule = *Clue::VARIANTS.iter().find(|&&own| own == rule).ok_or_else(|| Cause::unknown_rule(rule))?;

    Clue::deserialize(written).map_err(|error| {
        let (fault, subject) = what_is_wrong(written, &error);
        Cause::clue_field(number, rule, fault, &subject)
    })
}

/// The parser names a field that is missing or unknown, but not one that it cannot read.
fn what_is_wrong(written: &Value, error: &serde_json::Error) -> (FieldFault, String) {
    let words = error.to_string();
    let quoted_after = |start: &str| Some(words.strip_prefix(start)?.split('`').next()?.to_owned());
    if let Some(field) = quoted_after("missing field `") {
        return (FieldFault::Missing, field);
    }
    if let Some(field) = quoted_after("unknown field `") {
        return (FieldFault::Unknown, field);
    }

    let mut fields = written.as_object().into_iter().flatten().filter(|(name, _)| *name != "rule");
    let unreadable = fields.clone().find_map(|(name, value)| fault_in_field(name, value));
    // If all can be read, this is a rule of the whole puzzle, which takes no field.
    unreadable.unwrap_or_else(|| {
        (FieldFault::Unknown, fields.next().map(|(name, _)| name.clone()).unwrap_or_default())
    })
}

fn fault_in_field(name: &str, value: &Value) -> Option<(FieldFault, String)> {
    let fault = match name {
        "cells" | "circle" => match Vec::<[i64; 2]>::deserialize(value) {
            Ok(_) => {
                let outside = value.as_array()?.iter().find(|&place| Cell::deserialize(place).is_err())?;
                return Some((FieldFault::OutsideGrid, outside.to_string()));
            }
            Err(_) => FieldFault::NoCells,
        },
        "digits" => Vec::<Digit>::deserialize(value).is_err().then_some(FieldFault::NoDigits)?,
        "value" => usize::deserialize(value).is_err().then_some(FieldFault::NoNumber)?,
        _ => FieldFault::Unknown,
    };
    Some((fault, name.to_owned()))
}
