//! The program of one step: it reads D, takes its digits out into the list C, sorts them, and prints G − P.

use serde::Deserialize;
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::program::Statement::{Append, CountDown, Else, For, If, Print, Read, Repeat, Set, SetItem};
use super::program::{Expression, Name, Operator, Program, Relation, Statement, item, number, variable};
use crate::kaprekar::Base;

/// How the last digit of a number is found. Both give the same quotient and remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Extraction {
    /// 634 = 63 × 10 + 4
    Remainder,
    /// 634 − 10 × 63, where 63 is the integer part of 634 ÷ 10. It suits a calculator with no `mod`.
    IntegerPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Sorting {
    /// Neighbours change places until all are in order: a bubble sort.
    Exchanges,
    /// How many times each digit appears.
    Counting,
    /// Tests within tests, which choose among the six orders of three digits.
    Nested,
    /// The largest and the smallest of three digits, then the middle one from their sum.
    Sum,
}

impl Sorting {
    pub fn suits(self, digits: usize) -> bool {
        digits == 3 || matches!(self, Self::Exchanges | Self::Counting)
    }

    /// A method that does not suit the number's length gives way to exchanges.
    pub fn or_exchanges(self, digits: usize) -> Self {
        if self.suits(digits) { self } else { Self::Exchanges }
    }
}

/// A line of the program after which the working has something to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// `N` has been divided into `Q` and the last digit of `C`.
    Division,
    /// `C[j]` has been compared with its neighbour.
    Neighbours,
    /// The digits at these places of `C` have been compared, inside `depth` earlier tests.
    Test { depth: usize, places: [usize; 2] },
    /// It is in `M`.
    Largest,
    /// It is in `m`.
    Smallest,
    /// It is in `x`.
    Middle,
    /// The digit `v` has been counted into `n`.
    Count,
    /// This list is in order.
    Sorted(Name),
    /// `G` and `P` are complete, and their difference has been printed.
    Difference,
}

/// What the methods for three digits call them.
const THREE_DIGITS: [Name; 3] = ['a', 'b', 'c'];

pub struct OneStep {
    pub program: Program,
    /// Each with the index of its line.
    landmarks: Vec<(usize, Landmark)>,
    radix: u128,
    /// The index of the last digit.
    last: u128,
}

impl OneStep {
    pub fn new(base: Base, digits: usize, extraction: Extraction, sorting: Sorting) -> Self {
        let (radix, last) = (base.get().into(), digits as u128 - 1);
        let program = Program { largest_input: Some(u128::pow(radix, digits as u32) - 1), lines: Vec::new() };
        let mut step = Self { program, landmarks: Vec::new(), radix, last };

        step.program.push(0, Read('D'));
        step.take_digits_out(extraction);
        let sorted = match sorting.or_exchanges(digits) {
            Sorting::Exchanges => step.sort_by_exchanges(),
            Sorting::Counting => step.sort_by_counting(),
            Sorting::Nested => step.sort_by_nested_tests(),
            Sorting::Sum => step.sort_by_sum(),
        };
        step.subtract(sorted);
        step
    }

    pub fn landmark(&self, line: usize) -> Option<Landmark> {
        self.landmarks.iter().find(|&&(marked, _)| marked == line).map(|&(_, landmark)| landmark)
    }

    /// Marks the line that was added last.
    fn mark(&mut self, landmark: Landmark) {
        self.landmarks.push((self.program.lines.len() - 1, landmark));
    }

    fn take_digits_out(&mut self, extraction: Extraction) {
        let divided = |operator| variable('N').with(operator, number(self.radix));
        let (quotient, digit) = match extraction {
            Extraction::Remainder => (divided(Operator::Quotient), divided(Operator::Remainder)),
            Extraction::IntegerPart => {
                (divided(Operator::IntegerPart), variable('N') - number(self.radix) * variable('Q'))
            }
        };

        self.program.push(0, Set('N', variable('D')));
        self.program.push(0, Set('C', Expression::List(Vec::new())));
        self.program.push(0, Repeat(number(self.last + 1)));
        self.program.push(1, Set('Q', quotient));
        self.program.push(1, Append('C', digit));
        self.mark(Landmark::Division);
        self.program.push(1, Set('N', variable('Q')));
    }

    // Each sort returns the name of the list that it leaves in falling order.

    fn sort_by_exchanges(&mut self) -> Name {
        let (here, next) = (|| variable('j'), || variable('j') + number(1));

        self.program.push(0, For('i', 1, number(self.last)));
        self.program.push(1, For('j', 0, number(self.last) - variable('i')));
        self.program.push(2, If(item('C', here()), Relation::Less, item('C', next())));
        self.mark(Landmark::Neighbours);
        self.program.push(3, Set('t', item('C', here())));
        self.program.push(3, SetItem('C', here(), item('C', next())));
        self.program.push(3, SetItem('C', next(), variable('t')));
        'C'
    }

    fn sort_by_counting(&mut self) -> Name {
        self.program.push(0, Set('L', Expression::List(Vec::new())));
        self.program.push(0, CountDown('v', self.radix - 1));
        self.program.push(1, Set('n', Expression::Occurrences('C', Box::new(variable('v')))));
        self.mark(Landmark::Count);
        self.program.push(1, Repeat(variable('n')));
        self.program.push(2, Append('L', variable('v')));
        'L'
    }

    fn name_three_digits(&mut self) {
        for (place, name) in (0..).zip(THREE_DIGITS) {
            self.program.push(0, Set(name, item('C', number(place))));
        }
    }

    fn sort_by_nested_tests(&mut self) -> Name {
        self.name_three_digits();
        self.test(0, [0, 1]);
        self.place_third_digit(0, 1);
        self.program.push(0, Else);
        self.place_third_digit(1, 0);
        'L'
    }

    /// The first two digits are known to be in this order. The third goes after, between or before them.
    fn place_third_digit(&mut self, higher: usize, lower: usize) {
        let order = |places: [usize; 3]| {
            Set('L', Expression::List(places.map(|place| variable(THREE_DIGITS[place])).into()))
        };

        self.test(1, [lower, 2]);
        self.program.push(2, order([higher, lower, 2]));
        self.program.push(1, Else);
        self.test(2, [higher, 2]);
        self.program.push(3, order([higher, 2, lower]));
        self.program.push(2, Else);
        self.program.push(3, order([2, higher, lower]));
    }

    fn test(&mut self, depth: usize, places: [usize; 2]) {
        let [left, right] = places.map(|place| variable(THREE_DIGITS[place]));
        self.program.push(depth, If(left, Relation::AtLeast, right));
        self.mark(Landmark::Test { depth, places });
    }

    fn sort_by_sum(&mut self) -> Name {
        self.name_three_digits();
        let landmarks = [Landmark::Largest, Landmark::Smallest, Landmark::Middle];
        for (statement, landmark) in ends_and_middle().into_iter().zip(landmarks) {
            self.program.push(0, statement);
            self.mark(landmark);
        }
        self.program.push(0, Set('L', Expression::List(['M', 'x', 'm'].map(variable).into())));
        'L'
    }

    fn subtract(&mut self, sorted: Name) {
        let append = |name, place| Set(name, number(self.radix) * variable(name) + item(sorted, place));
        let falling = append('G', variable('i'));
        let rising = append('P', number(self.last) - variable('i'));

        self.program.push(0, Set('G', number(0)));
        self.mark(Landmark::Sorted(sorted));
        self.program.push(0, Set('P', number(0)));
        self.program.push(0, For('i', 0, number(self.last)));
        self.program.push(1, falling);
        self.program.push(1, rising);
        self.program.push(0, Print(vec![variable('G') - variable('P')]));
        self.mark(Landmark::Difference);
    }
}

/// Puts the largest of `a`, `b` and `c` in `M`, the smallest in `m`, and the third in `x`.
pub(super) fn ends_and_middle() -> [Statement; 3] {
    let all = || THREE_DIGITS.map(variable).into();
    let sum = variable('a') + variable('b') + variable('c');
    [
        Set('M', Expression::Largest(all())),
        Set('m', Expression::Smallest(all())),
        Set('x', sum - variable('M') - variable('m')),
    ]
}
