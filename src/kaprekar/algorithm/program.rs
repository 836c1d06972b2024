//! The little language of school algorithms: whole numbers, lists, loops and tests.

use std::ops::{Add, Mul, Sub};

/// A variable.
pub type Name = char;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Number(u128),
    Variable(Name),
    /// `C[i]`. Lists count from 0, as in Python.
    Item(Name, Box<Self>),
    List(Vec<Self>),
    Arithmetic(Box<Self>, Operator, Box<Self>),
    Largest(Vec<Self>),
    Smallest(Vec<Self>),
    /// How many times a list holds a value.
    Occurrences(Name, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Quotient,
    Remainder,
    /// The same value as `Quotient`, written as the integer part of a division.
    IntegerPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtLeast,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Read(Name),
    Print(Vec<Expression>),
    Set(Name, Expression),
    /// `C[i] ← value`
    SetItem(Name, Expression, Expression),
    Append(Name, Expression),
    /// A counter, its first value and its last.
    For(Name, u128, Expression),
    /// A counter that goes from this value down to zero.
    CountDown(Name, u128),
    Repeat(Expression),
    If(Expression, Relation, Expression),
    Else,
}

/// As in Python, the body of a loop or of a test is the lines below it that are deeper than it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    pub lines: Vec<ProgramLine>,
    /// The largest number that it is meant to read, if there is one.
    pub largest_input: Option<u128>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramLine {
    pub depth: usize,
    pub statement: Statement,
}

impl Program {
    pub(super) fn push(&mut self, depth: usize, statement: Statement) {
        self.lines.push(ProgramLine { depth, statement });
    }

    /// The index of the first line after this one and its body.
    pub fn end_of(&self, index: usize) -> usize {
        let is_deeper = |line: &&ProgramLine| line.depth > self.lines[index].depth;
        index + 1 + self.lines[index + 1..].iter().take_while(is_deeper).count()
    }

    /// The index of the `Else` that belongs to this line, if it has one.
    pub fn else_of(&self, index: usize) -> Option<usize> {
        let end = self.end_of(index);
        let next = self.lines.get(end)?;
        (next.statement == Statement::Else && next.depth == self.lines[index].depth).then_some(end)
    }
}

pub(super) fn number(value: u128) -> Expression {
    Expression::Number(value)
}

pub(super) fn variable(name: Name) -> Expression {
    Expression::Variable(name)
}

pub(super) fn item(list: Name, index: Expression) -> Expression {
    Expression::Item(list, Box::new(index))
}

impl Expression {
    pub(super) fn with(self, operator: Operator, right: Self) -> Self {
        Self::Arithmetic(Box::new(self), operator, Box::new(right))
    }
}

// Programs are built with Rust's operators and with no brackets, so they are printed with none.

impl Add for Expression {
    type Output = Self;
    fn add(self, right: Self) -> Self {
        self.with(Operator::Plus, right)
    }
}

impl Sub for Expression {
    type Output = Self;
    fn sub(self, right: Self) -> Self {
        self.with(Operator::Minus, right)
    }
}

impl Mul for Expression {
    type Output = Self;
    fn mul(self, right: Self) -> Self {
        self.with(Operator::Times, right)
    }
}
