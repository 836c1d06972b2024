//! Givens that each come with their row and their column.

use super::cells::Token;
use super::draft::Draft;
use super::fault::Cause;
use super::gather::Found;
use super::reading::Reading;

/// Fewer than this are a small grid or stray numbers.
pub const FEWEST: usize = 5;
const SIDE: usize = 9;

#[derive(Clone, Debug)]
pub struct Triple {
    pub line: usize,
    pub place: [u8; 2],
    pub value: Token,
}

/// A 9×9 grid, of at least one triple.
pub fn grid(triples: &[Triple]) -> Found {
    match tokens(triples) {
        Ok(tokens) => {
            let draft = Draft::of(&tokens, SIDE).map_err(|(_, cause)| cause);
            Found::new(triples[0].line, draft.and_then(|draft| Reading::of(draft, false)))
        }
        Err((line, cause)) => Found::new(line, Err(cause)),
    }
}

fn tokens(triples: &[Triple]) -> Result<Vec<Token>, (usize, Cause)> {
    let is_outside =
        |triple: &&Triple| triple.place.into_iter().chain(triple.value.number()).any(|number| number > 9);
    if let Some(outside) = triples.iter().find(is_outside) {
        return Err((outside.line, Cause::OffTheGrid));
    }
    let first = first_number(triples)?;
    let mut tokens = vec![Token::Empty; SIDE * SIDE];
    for Triple { line, place: [row, column], value } in triples {
        let token = &mut tokens[usize::from(row - first) * SIDE + usize::from(column - first)];
        if !token.is_blank() && *token != Token::Figure(0) && token != value {
            return Err((*line, Cause::CellTwice));
        }
        *token = value.clone();
    }
    Ok(tokens)
}

/// A 0 or a 9 tells whether places count from 0 or from 1. Values may count from 0 too, unless there is a 9.
fn first_number(triples: &[Triple]) -> Result<u8, (usize, Cause)> {
    let with = |number: u8| triples.iter().filter(move |triple| triple.place.contains(&number));
    let has_value = |value: u8| triples.iter().any(|triple| triple.value == Token::Figure(value));
    // With no 7 or 8 anywhere, the list could be that of a smaller grid.
    match (with(0).next(), with(9).next()) {
        (None, Some(_)) => Ok(1),
        (Some(_), None)
            if has_value(9)
                || !has_value(0) && (with(8).next().is_some() || has_value(8) || has_value(7)) =>
        {
            Ok(0)
        }
        (Some(zero), Some(nine)) => {
            let odd_one = if with(0).count() < with(9).count() { zero } else { nine };
            Err((odd_one.line, Cause::OffTheGrid))
        }
        _ => Err((triples[0].line, Cause::Origin)),
    }
}
