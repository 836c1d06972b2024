//! Reads rounds in the JSON that `compte deal --json` prints: `{"target":118,"tiles":[100,10,4]}`.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::numbers;
use crate::compte::rules::{Draw, DrawError};

/// Its values are read as the cells of a spreadsheet are, so that a fault gets the same message. Other fields, such
/// as a level or a solution, are left out.
#[derive(Deserialize)]
struct JsonRound {
    #[serde(default, alias = "cible")]
    target: Value,
    #[serde(default, alias = "numbers", alias = "plaques")]
    tiles: Value,
    operations: Option<Value>,
}

pub fn is_object(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => itertools::join(items.iter().map(cell), " "),
        other => other.to_string(),
    }
}

pub fn draw(object: &str) -> Result<Draw, DrawError> {
    let JsonRound { target, tiles, operations } =
        serde_json::from_str(object).map_err(|_| DrawError::Json)?;
    let target = numbers::target(&cell(&target))?;
    let draw = match &tiles {
        Value::Array(tiles) => numbers::draw(target, &Vec::from_iter(tiles.iter().map(cell)))?,
        Value::Null => return Err(DrawError::TileCount(0)),
        list => numbers::draw(target, &[cell(list)])?,
    };
    match operations {
        Some(signs) => Ok(draw.allowing(numbers::operations(&cell(&signs))?)),
        None => Ok(draw),
    }
}

/// The objects of a text that is all JSON, each with the number of its first line. They may be in an array, and
/// spread over several lines. `None` for any other text, which is then read line by line.
pub fn objects(text: &str) -> Option<Vec<(usize, &str)>> {
    let values: Vec<&RawValue> = match text.trim_start().strip_prefix('[') {
        Some(inside) if is_object(inside) => serde_json::from_str(text).ok()?,
        _ if is_object(text) => {
            serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().ok()?
        }
        _ => return None,
    };
    let (mut line, mut counted) = (1, 0);
    let located = values.into_iter().map(RawValue::get).map(|object| {
        // Each value is a slice of the text.
        let start = object.as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..start].matches('\n').count();
        counted = start;
        (line, object)
    });
    Some(located.collect())
}
