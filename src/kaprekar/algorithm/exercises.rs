//! The programs that lead a class to Kaprekar's: the answers to the worksheet's exercises.

use strum::{EnumIter, IntoStaticStr, VariantNames};

use super::one_step::ends_and_middle;
use super::program::Statement::{Else, For, If, Print, Read, Set};
use super::program::{Name, Operator, Program, Relation, Statement, number, variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Exercise {
    LargerOfTwo,
    LargestOfThree,
    SortThree,
    Division,
    Digits,
    AllStarts,
}

impl Exercise {
    fn inputs(self) -> &'static [Name] {
        match self {
            Self::LargerOfTwo | Self::Division => &['a', 'b'],
            Self::LargestOfThree | Self::SortThree => &['a', 'b', 'c'],
            Self::Digits => &['D'],
            Self::AllStarts => &[],
        }
    }

    pub fn answer(self) -> Program {
        let mut program = Program::default();
        self.inputs().iter().for_each(|&name| program.push(0, Read(name)));

        match self {
            Self::LargerOfTwo => {
                program.push(0, If(variable('a'), Relation::AtLeast, variable('b')));
                program.push(1, print(['a']));
                program.push(0, Else);
                program.push(1, print(['b']));
            }
            Self::LargestOfThree => {
                program.push(0, Set('M', variable('a')));
                for other in ['b', 'c'] {
                    program.push(0, If(variable('M'), Relation::Less, variable(other)));
                    program.push(1, Set('M', variable(other)));
                }
                program.push(0, print(['M']));
            }
            Self::SortThree => {
                ends_and_middle().into_iter().for_each(|statement| program.push(0, statement));
                program.push(0, print(['M', 'x', 'm']));
            }
            Self::Division => {
                program.push(0, Set('q', variable('a').with(Operator::IntegerPart, variable('b'))));
                program.push(0, Set('r', variable('a') - variable('b') * variable('q')));
                program.push(0, print(['q', 'r']));
            }
            Self::Digits => {
                three_digits().into_iter().for_each(|statement| program.push(0, statement));
                program.push(0, print(['a', 'b', 'c']));
            }
            Self::AllStarts => {
                program.push(0, For('D', 0, number(999)));
                let arrangements = [arrangement('G', ['M', 'x', 'm']), arrangement('P', ['m', 'x', 'M'])];
                for statement in three_digits().into_iter().chain(ends_and_middle()).chain(arrangements) {
                    program.push(1, statement);
                }
                program.push(1, Print(vec![variable('D'), variable('G') - variable('P')]));
            }
        }
        program
    }
}

fn print<const N: usize>(names: [Name; N]) -> Statement {
    Print(names.map(variable).into())
}

/// Puts the hundreds of `D` in `a`, its tens in `b` and its units in `c`.
fn three_digits() -> [Statement; 3] {
    let divided_by = |divisor| variable('D').with(Operator::IntegerPart, number(divisor));
    [
        Set('a', divided_by(100)),
        Set('b', divided_by(10) - number(10) * variable('a')),
        Set('c', variable('D') - number(100) * variable('a') - number(10) * variable('b')),
    ]
}

fn arrangement(name: Name, digits: [Name; 3]) -> Statement {
    let [hundreds, tens, units] = digits.map(variable);
    Set(name, number(100) * hundreds + number(10) * tens + units)
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::kaprekar::algorithm::Run;
    use crate::kaprekar::{Base, Number, Zeros};

    fn printed(exercise: Exercise, inputs: &[u128]) -> Vec<u128> {
        Run::new(&exercise.answer(), inputs).moments.into_iter().flat_map(|moment| moment.printed).collect()
    }

    #[test]
    fn every_answer_is_right() {
        for (a, b, c) in iproduct!(0..10, 0..10, 0..10) {
            let (mut falling, whole) = ([a, b, c], 100 * a + 10 * b + c);
            falling.sort_by(|a, b| b.cmp(a));

            assert_eq!(printed(Exercise::LargerOfTwo, &[a, b]), [a.max(b)]);
            assert_eq!(printed(Exercise::LargestOfThree, &[a, b, c]), [falling[0]]);
            assert_eq!(printed(Exercise::SortThree, &[a, b, c]), falling);
            assert_eq!(printed(Exercise::Division, &[whole, c + 1]), [whole / (c + 1), whole % (c + 1)]);
            assert_eq!(printed(Exercise::Digits, &[whole]), [a, b, c]);
        }

        let next = |start| Number::from_value(start, 3, Base::TEN).next(Zeros::Kept).value().unwrap();
        let table: Vec<u128> = (0..1000).flat_map(|start| [start, next(start)]).collect();
        assert_eq!(printed(Exercise::AllStarts, &[]), table);
    }
}
