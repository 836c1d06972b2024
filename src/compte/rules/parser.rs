//! Reads a typed expression, such as `(25 + 5) x 3 = 90`.

use super::expr::Expr;
use super::step::{Illegal, Op};
use super::value::Value;

/// The most characters in an expression. It also limits how deep brackets can make the parser recurse.
pub const LONGEST_SUM: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum SumToken {
    Number(Value),
    Sign(char),
}

const EQUALS: SumToken = SumToken::Sign('=');

impl SumToken {
    fn number(&self) -> Option<Value> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

pub fn is_expression_character(character: char) -> bool {
    character.is_ascii_digit() || Op::of(character).is_some() || "()=".contains(character)
}

/// `check_tiles` is given the numbers before anything is calculated. For `25/0`, the player is then told that
/// there is no tile 0, which helps more than being told that the division fails.
pub fn parse(text: &str, check_tiles: impl Fn(&[Value]) -> Result<(), Illegal>) -> Result<Expr, Illegal> {
    let tokens = tokens(text)?;
    let tokens = tokens.strip_suffix(&[EQUALS]).unwrap_or(&tokens);
    let mut sides: Vec<&[SumToken]> = tokens.split(|token| *token == EQUALS).collect();
    if sides.len() > 1 && sides.iter().any(|side| side.is_empty()) {
        return Err(Illegal::Unexpected('='));
    }
    // `18 = 10 + 8` gives its result first.
    if let [[SumToken::Number(_)], [_, _, ..]] = sides[..] {
        sides.reverse();
    }

    let mut tiles = numbers(sides[0]);
    check_tiles(&tiles)?;
    let mut sum = whole_sum(sides[0])?;
    let mut earlier_sums = Vec::new();
    for side in &sides[1..] {
        let (next, actual) = (whole_sum(side)?, sum.value());
        match numbers(side)[..] {
            // A true equality, such as `10 + 5 + 3 = 15 + 3`, adds no step.
            _ if next.value() == actual => {}
            [first, ref others @ ..] if first == actual => {
                tiles.extend(others);
                check_tiles(&tiles)?;
                earlier_sums.push(std::mem::replace(&mut sum, next));
            }
            ref numbers => {
                return Err(Illegal::WrongResult { claimed: claimed(&next, numbers, actual), actual });
            }
        }
    }

    if earlier_sums.is_empty() {
        return Ok(sum);
    }
    earlier_sums.push(sum);
    Err(Illegal::RunOn(earlier_sums))
}

/// What a wrong side of an `=` gives for the result. After `10 + 5`, the side `16 + 3` takes it for 16. After
/// `10 + 5 + 3`, the side `15 + 4` takes it for 19. Whichever is nearer the truth is what was meant.
fn claimed(side: &Expr, numbers: &[Value], actual: Value) -> Value {
    let first =
        numbers.first().copied().filter(|first| first.abs_diff(actual) < side.value().abs_diff(actual));
    first.unwrap_or(side.value())
}

fn numbers(tokens: &[SumToken]) -> Vec<Value> {
    tokens.iter().filter_map(SumToken::number).collect()
}

fn whole_sum(tokens: &[SumToken]) -> Result<Expr, Illegal> {
    let mut parser = Parser(tokens);
    let sum = parser.sum()?;
    parser.expect(None).map(|()| sum)
}

fn tokens(text: &str) -> Result<Vec<SumToken>, Illegal> {
    if text.chars().nth(LONGEST_SUM).is_some() {
        return Err(Illegal::TooLong);
    }
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        tokens.push(match first {
            _ if digits > 0 => SumToken::Number(rest[..digits].parse().map_err(|_| Illegal::TooLong)?),
            _ if is_expression_character(first) => SumToken::Sign(first),
            _ => return Err(Illegal::Unexpected(first)),
        });
        rest = rest[digits.max(first.len_utf8())..].trim_start();
    }
    Ok(tokens)
}

/// Holds the tokens that are still to be read.
struct Parser<'a>(&'a [SumToken]);

impl Parser<'_> {
    /// Reads products joined by `+` and `−`.
    fn sum(&mut self) -> Result<Expr, Illegal> {
        let mut expr = self.product()?;
        while let Some(op) = self.take_sign_of([Op::Add, Op::Subtract]) {
            expr = Expr::combine(expr, op, self.product()?)?;
        }
        Ok(expr)
    }

    /// Reads atoms joined by `×` and `÷`.
    fn product(&mut self) -> Result<Expr, Illegal> {
        let mut expr = self.atom()?;
        while let Some(op) = self.take_sign_of([Op::Multiply, Op::Divide]) {
            expr = Expr::combine(expr, op, self.atom()?)?;
        }
        Ok(expr)
    }

    /// Reads the next token if it is the sign of one of these operations.
    fn take_sign_of(&mut self, ops: [Op; 2]) -> Option<Op> {
        let [SumToken::Sign(sign), rest @ ..] = self.0 else { return None };
        let op = Op::of(*sign).filter(|op| ops.contains(op))?;
        self.0 = rest;
        Some(op)
    }

    /// Reads a number, or a sum in brackets.
    fn atom(&mut self) -> Result<Expr, Illegal> {
        match *self.0.split_off_first().ok_or(Illegal::Incomplete)? {
            SumToken::Number(value) => Ok(Expr::Tile(value)),
            SumToken::Sign('(') => {
                let inner = self.sum()?;
                self.expect(Some(SumToken::Sign(')'))).map(|()| inner)
            }
            SumToken::Sign(sign) => Err(Illegal::Unexpected(sign)),
        }
    }

    /// Reads this token or, for `None`, checks that none is left.
    fn expect(&mut self, wanted: Option<SumToken>) -> Result<(), Illegal> {
        match self.0.split_off_first().copied() {
            found if found == wanted => Ok(()),
            Some(SumToken::Sign(')')) => Err(Illegal::Unexpected(')')),
            _ => Err(Illegal::Incomplete),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_reads_back_as_the_same_steps() {
        for (typed, shown) in [
            ("((100+3)*7)", "(100 + 3) × 7"),
            ("50-(9-3)", "50 − (9 − 3)"),
            ("100/(10/2)", "100 ÷ (10 ÷ 2)"),
            ("(4*(25+5))-(2*3)", "4 × (25 + 5) − 2 × 3"),
        ] {
            let expr = Expr::try_from(typed.to_string()).unwrap();
            assert_eq!(expr.to_string(), shown);
            assert_eq!(Expr::try_from(expr.to_string()).as_ref(), Ok(&expr));
            assert_eq!(Expr::try_from(String::from(expr.clone())), Ok(expr));
        }
    }
}
