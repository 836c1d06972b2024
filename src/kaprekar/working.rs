//! One step as pupils are asked to program it: the program, its run, and the lines that tell what happened.

use itertools::Itertools;

use super::algorithm::{Extraction, Landmark, Moment, OneStep, Program, Run, Sorting};
use super::number::{Base, Number, Subtraction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    Divide {
        dividend: u128,
        quotient: u128,
        remainder: u8,
    },
    /// The two lit neighbours change places if the second is larger.
    Exchange,
    /// Whether the first lit digit is at least the second, inside `depth` earlier tests.
    Test {
        depth: usize,
    },
    Largest,
    Smallest,
    /// The sum of the three digits, less the largest and the smallest.
    Middle {
        largest: u8,
        smallest: u8,
        middle: u8,
    },
    /// The lit digits are all those of one value.
    Count,
    /// The digits are in order.
    Sorted,
    /// The digits are those of the difference.
    Subtract(Subtraction),
}

/// One line of the working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkingLine {
    pub operation: Operation,
    /// The digits that are out of the number so far, as they stand before the operation.
    pub digits: Vec<u8>,
    /// The places of those that the operation is about.
    pub lit: Vec<usize>,
    /// The index of the moment of the run that it tells of.
    pub moment: usize,
}

pub struct Working {
    pub program: Program,
    pub run: Run,
    /// The digits come out from the last to the first, are sorted from largest to smallest, and are subtracted.
    pub lines: Vec<WorkingLine>,
}

impl Working {
    /// Beyond this the divisions outgrow a line, and the comparisons anyone's patience.
    pub const MOST_DIGITS: usize = 20;

    pub fn new(number: &Number, extraction: Extraction, sorting: Sorting) -> Option<Self> {
        let value = number.value().filter(|_| number.len() <= Self::MOST_DIGITS)?;
        let step = OneStep::new(number.base(), number.len(), extraction, sorting);
        let run = Run::new(&step.program, &[value]);

        let tell = |(index, moment): (usize, &Moment)| {
            WorkingLine::at(step.landmark(moment.line)?, moment, index, number.base())
        };
        let lines = run.moments.iter().enumerate().filter_map(tell).collect();
        Some(Self { program: step.program, run, lines })
    }
}

impl WorkingLine {
    /// Reads the line off the program's variables. A digit that is counted no times has none.
    fn at(landmark: Landmark, moment: &Moment, index: usize, base: Base) -> Option<Self> {
        let digit = |name| moment.number(name) as u8;
        let list = |name| moment.list(name).iter().map(|&digit| digit as u8).collect_vec();
        let places_of = |name| list('C').into_iter().positions(move |other| other == digit(name));
        let mut digits = list('C');

        let (operation, lit) = match landmark {
            Landmark::Division => {
                let (dividend, quotient) = (moment.number('N'), moment.number('Q'));
                let place = digits.len() - 1;
                (Operation::Divide { dividend, quotient, remainder: digits[place] }, vec![place])
            }
            Landmark::Neighbours => {
                let place = moment.number('j') as usize;
                (Operation::Exchange, vec![place, place + 1])
            }
            Landmark::Test { depth, places } => (Operation::Test { depth }, places.into()),
            Landmark::Largest => (Operation::Largest, places_of('M').collect()),
            Landmark::Smallest => (Operation::Smallest, places_of('m').collect()),
            Landmark::Middle => {
                let [largest, smallest, middle] = ['M', 'm', 'x'].map(digit);
                (Operation::Middle { largest, smallest, middle }, places_of('x').collect())
            }
            Landmark::Count if moment.number('n') == 0 => return None,
            Landmark::Count => (Operation::Count, places_of('v').collect()),
            Landmark::Sorted(name) => {
                digits = list(name);
                (Operation::Sorted, (0..digits.len()).collect())
            }
            Landmark::Difference => {
                let values = [moment.number('G'), moment.number('P'), moment.printed[0]];
                let [falling, rising, difference] =
                    values.map(|value| Number::from_value(value, digits.len(), base));
                digits = difference.digits().into();
                (Operation::Subtract(Subtraction { falling, rising, difference }), Vec::new())
            }
        };
        Some(Self { operation, digits, lit, moment: index })
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn the_digits_come_out_last_first_and_are_sorted_by_neighbours() {
        let number = Number::parse("634", Base::TEN).unwrap();
        let lines = Working::new(&number, Extraction::Remainder, Sorting::Exchanges).unwrap().lines;
        assert_eq!(lines[0].operation, Operation::Divide { dividend: 634, quotient: 63, remainder: 4 });
        let states = lines[3..7].iter().map(|line| (&line.digits[..], line.lit[0]));
        assert!(states.eq([(&[4, 3, 6][..], 0), (&[4, 3, 6], 1), (&[4, 6, 3], 0), (&[6, 4, 3], 0)]));
    }

    #[test]
    fn every_method_gives_the_written_subtraction() {
        let short = (1..=4).flat_map(|length| {
            (0..10u128.pow(length as u32)).map(move |value| Number::from_value(value, length, Base::TEN))
        });
        let longest = Base::RANGE.map(|base| {
            Number::random(Working::MOST_DIGITS, base.try_into().unwrap(), &mut crate::seeded(1))
        });
        for (number, extraction, sorting) in
            iproduct!(short.chain(longest), Extraction::iter(), Sorting::iter())
        {
            if sorting.suits(number.len()) {
                let last = Working::new(&number, extraction, sorting).unwrap().lines.pop().unwrap();
                let expected = Operation::Subtract(number.subtraction());
                assert_eq!(last.operation, expected, "{number} by {extraction:?} and {sorting:?}");
            }
        }
    }
}
