//! Runs a program, and keeps its variables as they stand after each line.

use std::ops::Range;

use super::program::{Expression, Name, Operator, Program, Relation, Statement};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u128),
    List(Vec<u128>),
}

/// A line that has just run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub line: usize,
    /// In the order of their first use.
    pub variables: Vec<(Name, Value)>,
    /// The variable that the line wrote to.
    pub written: Option<Name>,
    pub printed: Vec<u128>,
}

pub struct Run {
    pub moments: Vec<Moment>,
}

impl Run {
    /// `inputs` are what the program reads, in order. Programs are the game's own, so one that misuses a variable
    /// or lacks an input is a bug, and panics.
    pub fn new(program: &Program, inputs: &[u128]) -> Self {
        let mut machine =
            Machine { program, inputs: inputs.iter(), now: Moment::default(), past: Vec::new() };
        machine.run_lines(0..program.lines.len());
        Self { moments: machine.past }
    }
}

impl Moment {
    pub fn value(&self, name: Name) -> Option<&Value> {
        self.variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    pub fn number(&self, name: Name) -> u128 {
        match self.value(name) {
            Some(&Value::Number(number)) => number,
            other => unreachable!("{name} is {other:?}, not a number"),
        }
    }

    pub fn list(&self, name: Name) -> &[u128] {
        match self.value(name) {
            Some(Value::List(list)) => list,
            other => unreachable!("{name} is {other:?}, not a list"),
        }
    }

    fn set(&mut self, name: Name, value: Value) {
        self.written = Some(name);
        match self.variables.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = value,
            None => self.variables.push((name, value)),
        }
    }

    fn evaluate(&self, expression: &Expression) -> Value {
        match expression {
            Expression::List(items) => Value::List(self.compute_each(items).collect()),
            _ => Value::Number(self.compute(expression)),
        }
    }

    fn compute_each(&self, expressions: &[Expression]) -> impl Iterator<Item = u128> {
        expressions.iter().map(|expression| self.compute(expression))
    }

    fn compute(&self, expression: &Expression) -> u128 {
        match expression {
            Expression::Number(number) => *number,
            Expression::Variable(name) => self.number(*name),
            Expression::Item(list, index) => self.list(*list)[self.compute(index) as usize],
            Expression::Largest(items) => self.compute_each(items).max().unwrap_or(0),
            Expression::Smallest(items) => self.compute_each(items).min().unwrap_or(0),
            Expression::Occurrences(list, value) => {
                let value = self.compute(value);
                self.list(*list).iter().filter(|&&item| item == value).count() as u128
            }
            Expression::Arithmetic(left, operator, right) => {
                let (left, right) = (self.compute(left), self.compute(right));
                match operator {
                    Operator::Plus => left + right,
                    Operator::Minus => left - right,
                    Operator::Times => left * right,
                    Operator::Quotient | Operator::IntegerPart => left / right,
                    Operator::Remainder => left % right,
                }
            }
            Expression::List(_) => unreachable!("a list is not a number"),
        }
    }
}

struct Machine<'a> {
    program: &'a Program,
    inputs: std::slice::Iter<'a, u128>,
    now: Moment,
    past: Vec<Moment>,
}

impl Machine<'_> {
    fn run_lines(&mut self, lines: Range<usize>) {
        let mut line = lines.start;
        while line < lines.end {
            self.run_line(line);
            line = self.program.end_of(line);
        }
    }

    fn run_body(&mut self, line: usize) {
        self.run_lines(line + 1..self.program.end_of(line));
    }

    fn record(&mut self, line: usize) {
        let next = Moment { variables: self.now.variables.clone(), ..Moment::default() };
        self.past.push(Moment { line, ..std::mem::replace(&mut self.now, next) });
    }

    fn write(&mut self, line: usize, name: Name, value: Value) {
        self.now.set(name, value);
        self.record(line);
    }

    fn run_loop(&mut self, line: usize, counter: Name, values: impl Iterator<Item = u128>) {
        for value in values {
            self.write(line, counter, Value::Number(value));
            self.run_body(line);
        }
    }

    fn run_test(&mut self, line: usize, holds: bool) {
        self.record(line);

        if holds {
            self.run_body(line);
        } else if let Some(otherwise) = self.program.else_of(line) {
            self.record(otherwise);
            self.run_body(otherwise);
        }
    }

    fn run_line(&mut self, line: usize) {
        match &self.program.lines[line].statement {
            Statement::Read(name) => {
                let input = *self.inputs.next().expect("an input for each that is read");
                self.write(line, *name, Value::Number(input));
            }
            Statement::Print(items) => {
                self.now.printed = self.now.compute_each(items).collect();
                self.record(line);
            }
            Statement::Set(name, value) => self.write(line, *name, self.now.evaluate(value)),
            Statement::SetItem(name, index, value) => {
                let mut list = self.now.list(*name).to_vec();
                list[self.now.compute(index) as usize] = self.now.compute(value);
                self.write(line, *name, Value::List(list));
            }
            Statement::Append(name, value) => {
                let list = [self.now.list(*name), &[self.now.compute(value)]].concat();
                self.write(line, *name, Value::List(list));
            }
            Statement::For(counter, first, last) => {
                self.run_loop(line, *counter, *first..=self.now.compute(last));
            }
            Statement::CountDown(counter, first) => self.run_loop(line, *counter, (0..=*first).rev()),
            Statement::Repeat(times) => {
                for _ in 0..self.now.compute(times) {
                    self.record(line);
                    self.run_body(line);
                }
            }
            Statement::If(left, relation, right) => {
                let is_less = self.now.compute(left) < self.now.compute(right);
                self.run_test(line, is_less == (*relation == Relation::Less));
            }
            // Its test has run it already, or has passed over it.
            Statement::Else => {}
        }
    }
}
