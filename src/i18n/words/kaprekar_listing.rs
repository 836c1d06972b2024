//! A program written out, as the pseudo-code of schools or as Python.

use itertools::Itertools;

use crate::i18n::{Lang, t};
use crate::kaprekar::algorithm::{Expression, Operator, Program, Relation, Statement, Value};
use crate::text::Joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    PseudoCode,
    Python,
}

/// Python's `/` gives a float, which holds whole numbers exactly only below this.
const EXACT_IN_A_FLOAT: u128 = 1 << f64::MANTISSA_DIGITS;
const INDENT: &str = "    ";

pub struct ListingLine {
    /// With its indentation.
    pub text: String,
    /// The line of the program that it stands for. The line that closes a block stands for none.
    pub source: Option<usize>,
}

pub fn listing(lang: Lang, program: &Program, notation: Notation) -> Vec<ListingLine> {
    let has_exact_floats = program.largest_input.is_none_or(|largest| largest < EXACT_IN_A_FLOAT);
    let writer = ListingWriter { lang, notation, has_exact_floats };
    let indented = |index: usize, text: &str| INDENT.repeat(program.lines[index].depth) + text;

    let mut lines = Vec::new();
    for (index, line) in program.lines.iter().enumerate() {
        let text = indented(index, &writer.statement(&line.statement));
        lines.push(ListingLine { text, source: Some(index) });

        // Several blocks may end here, the innermost first. A test that has an `Else` ends with that.
        let ends_here =
            |&opener: &usize| program.end_of(opener) == index + 1 && program.else_of(opener).is_none();
        for opener in (0..index).rev().filter(ends_here) {
            let closing = writer.closing(&program.lines[opener].statement);
            lines.extend(closing.map(|text| ListingLine { text: indented(opener, &text), source: None }));
        }
    }
    lines
}

/// `63`, or `[4, 3, 6]`
pub fn value(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::List(items) => format!("[{}]", items.iter().joined(", ")),
    }
}

struct ListingWriter {
    lang: Lang,
    notation: Notation,
    has_exact_floats: bool,
}

impl ListingWriter {
    fn statement(&self, statement: &Statement) -> String {
        match self.notation {
            Notation::PseudoCode => self.pseudo_code(statement),
            Notation::Python => self.python(statement),
        }
    }

    fn pseudo_code(&self, statement: &Statement) -> String {
        let (lang, write) = (self.lang, |expression| self.expression(expression));
        match statement {
            Statement::Read(name) => t!(lang, "code-read", name = name.to_string()),
            Statement::Print(items) => t!(lang, "code-print", values = self.expressions(items)),
            Statement::Set(name, value) => format!("{name} ← {}", write(value)),
            Statement::SetItem(list, index, value) => format!("{list}[{}] ← {}", write(index), write(value)),
            Statement::Append(list, value) => {
                t!(lang, "code-append", list = list.to_string(), value = write(value))
            }
            Statement::For(name, first, last) => {
                t!(lang, "code-for", name = name.to_string(), first = first.to_string(), last = write(last))
            }
            Statement::CountDown(name, first) => {
                t!(lang, "code-count-down", name = name.to_string(), first = first.to_string())
            }
            Statement::Repeat(times) => t!(lang, "code-repeat", times = write(times)),
            Statement::If(left, relation, right) => {
                let sign = if *relation == Relation::Less { "<" } else { "≥" };
                t!(lang, "code-if", test = format!("{} {sign} {}", write(left), write(right)))
            }
            Statement::Else => t!(lang, "code-else"),
        }
    }

    fn python(&self, statement: &Statement) -> String {
        let write = |expression| self.expression(expression);
        match statement {
            Statement::Read(name) => format!("{name} = int(input())"),
            Statement::Print(items) => format!("print({})", self.expressions(items)),
            Statement::Set(name, value) => format!("{name} = {}", write(value)),
            Statement::SetItem(list, index, value) => format!("{list}[{}] = {}", write(index), write(value)),
            Statement::Append(list, value) => format!("{list}.append({})", write(value)),
            Statement::For(name, 0, last) => format!("for {name} in range({}):", self.one_more(last)),
            Statement::For(name, first, last) => {
                format!("for {name} in range({first}, {}):", self.one_more(last))
            }
            Statement::CountDown(name, first) => format!("for {name} in range({first}, -1, -1):"),
            Statement::Repeat(times) => format!("for _ in range({}):", write(times)),
            Statement::If(left, relation, right) => {
                let sign = if *relation == Relation::Less { "<" } else { ">=" };
                format!("if {} {sign} {}:", write(left), write(right))
            }
            Statement::Else => "else:".into(),
        }
    }

    /// The line that ends the block which this statement opens.
    fn closing(&self, opener: &Statement) -> Option<String> {
        match opener {
            _ if self.notation == Notation::Python => None,
            Statement::For(..) | Statement::CountDown(..) => Some(t!(self.lang, "code-end-for")),
            Statement::Repeat(_) => Some(t!(self.lang, "code-end-repeat")),
            Statement::If(..) | Statement::Else => Some(t!(self.lang, "code-end-if")),
            _ => None,
        }
    }

    /// A Python range stops short of its bound, so a loop that goes to `2 − i` has the bound `3 - i`.
    fn one_more(&self, last: &Expression) -> String {
        match last {
            Expression::Number(number) => (number + 1).to_string(),
            Expression::Arithmetic(left, Operator::Minus, right) => {
                format!("{} - {}", self.one_more(left), self.expression(right))
            }
            _ => format!("{} + 1", self.expression(last)),
        }
    }

    fn expressions(&self, items: &[Expression]) -> String {
        items.iter().map(|item| self.expression(item)).join(", ")
    }

    fn expression(&self, expression: &Expression) -> String {
        match expression {
            Expression::Number(number) => number.to_string(),
            Expression::Variable(name) => name.to_string(),
            Expression::Item(list, index) => format!("{list}[{}]", self.expression(index)),
            Expression::List(items) => format!("[{}]", self.expressions(items)),
            Expression::Largest(items) => format!("max({})", self.expressions(items)),
            Expression::Smallest(items) => format!("min({})", self.expressions(items)),
            Expression::Occurrences(list, value) => match (self.notation, self.expression(value)) {
                (Notation::Python, value) => format!("{list}.count({value})"),
                (_, value) => t!(self.lang, "code-occurrences", list = list.to_string(), value = value),
            },
            Expression::Arithmetic(left, operator, right) => {
                self.arithmetic(self.expression(left), *operator, self.expression(right))
            }
        }
    }

    fn arithmetic(&self, left: String, operator: Operator, right: String) -> String {
        use Notation::{PseudoCode, Python};
        match (self.notation, operator) {
            (_, Operator::Plus) => format!("{left} + {right}"),
            (PseudoCode, Operator::Minus) => format!("{left} − {right}"),
            (PseudoCode, Operator::Times) => format!("{left} × {right}"),
            (PseudoCode, Operator::Quotient) => format!("{left} div {right}"),
            (PseudoCode, Operator::Remainder) => format!("{left} mod {right}"),
            (PseudoCode, Operator::IntegerPart) => {
                t!(self.lang, "code-integer-part", division = format!("{left} ÷ {right}"))
            }
            (Python, Operator::Minus) => format!("{left} - {right}"),
            (Python, Operator::Times) => format!("{left} * {right}"),
            (Python, Operator::IntegerPart) if self.has_exact_floats => format!("int({left} / {right})"),
            (Python, Operator::Quotient | Operator::IntegerPart) => format!("{left} // {right}"),
            (Python, Operator::Remainder) => format!("{left} % {right}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::kaprekar::algorithm::{Exercise, Run};

    #[test]
    fn the_python_of_each_exercise_prints_what_its_program_does() {
        for (exercise, inputs) in Exercise::iter().cartesian_product([[634, 7, 52], [7, 80, 9], [5, 5, 9]]) {
            let program = exercise.answer();
            let source =
                listing(Lang::En, &program, Notation::Python).into_iter().map(|line| line.text).join("\n");
            let moments = Run::new(&program, &inputs).moments;
            let printed = moments.iter().flat_map(|moment| &moment.printed).join(" ");

            let mut python = assert_cmd::Command::new("python3");
            python.args(["-c", &source]).write_stdin(inputs.iter().join("\n"));
            let output = python.output().expect("this test needs python3").stdout;
            assert_eq!(String::from_utf8(output).unwrap().split_whitespace().join(" "), printed, "{source}");
        }
    }
}
