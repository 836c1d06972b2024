//! What a Rust program may use. Every item here is a promise, so there are few, and they show no internal type.

use std::fmt;

use crate::compte::{self, Draw};
use crate::i18n::Lang;
use crate::i18n::words;
use crate::job::{Progress, to_the_end};
use crate::kaprekar::{Base, LONGEST_TRACE, Number, Orbit, Zeros};
use crate::sudoku::formats::{Cause, Fault, FileEntry};
use crate::sudoku::{ClassicGrid, Solutions, classic, formats};

/// Why an input was refused. It displays the cause, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// A 9×9 grid, which displays as 81 characters with `.` for a blank.
///
/// ```
/// let text = "...456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678";
/// let puzzles = chiffres::Sudoku::read(text)?;
/// assert_eq!(puzzles[0].count_solutions(2), 1);
/// assert!(puzzles[0].solve().unwrap().to_string().starts_with("123"));
/// # Ok::<(), chiffres::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku(ClassicGrid);

impl Sudoku {
    /// Every grid of a text, in any layout that the game reads. The first grid that is bad, or is not a
    /// classic 9×9 one, is an error.
    pub fn read(text: &str) -> Result<Vec<Self>, Error> {
        let found = formats::read(text, &Progress::default());
        let classic = |entry: &FileEntry| {
            entry.read()?.classic().map(Self).ok_or(Fault { line: entry.line, cause: Cause::NotClassic })
        };
        let grids = found.and_then(|found| found.entries.iter().map(classic).collect());
        grids.map_err(|fault| Error(words::sudoku::fault(Lang::En, &fault)))
    }

    /// The solution, if there is exactly one.
    pub fn solve(&self) -> Option<Self> {
        if let Solutions::One(solution) = classic::solve(&self.0) { Some(Self(solution)) } else { None }
    }

    /// How many solutions there are, counting no further than `limit`.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        classic::count_solutions(&self.0, limit)
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A best answer to a round of Le compte est bon.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The nearest value that the tiles can make.
    pub value: u32,
    /// One way to make it in the fewest steps, such as `(100 + 3) × 7`.
    pub expression: String,
}

/// Solves a round of 2 to 8 tiles, each from 1 to 999, with a target from 1 to 99,999.
///
/// ```
/// assert_eq!(chiffres::solve_round(999, &[1, 1, 2, 2, 3, 3])?.value, 81);
/// # Ok::<(), chiffres::Error>(())
/// ```
pub fn solve_round(target: u32, tiles: &[u32]) -> Result<Answer, Error> {
    let draw = Draw::new(target.into(), tiles.iter().map(|&tile| tile.into()).collect());
    let draw = draw.map_err(|error| Error(words::compte::draw_error(Lang::En, &error)))?;
    let best = to_the_end(|progress| compte::nearest(draw.target(), draw.tiles(), progress));
    Ok(Answer { value: compte::narrow(best.value()), expression: best.to_string() })
}

/// Where Kaprekar's routine takes a number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The start, and each number after it that never comes back.
    pub tail: Vec<String>,
    /// The cycle, from where it is entered. A fixed point is a cycle of one.
    pub cycle: Vec<String>,
}

/// Follows a number of up to 1,000 digits in a base from 2 to 36, with its leading zeros kept. It is an
/// error if no number comes back within 100,000 steps.
///
/// ```
/// let trace = chiffres::trace_kaprekar("5294", 10)?;
/// assert_eq!(trace.tail, ["5294", "7083", "8352"]);
/// assert_eq!(trace.cycle, ["6174"]);
/// # Ok::<(), chiffres::Error>(())
/// ```
pub fn trace_kaprekar(number: &str, base: u8) -> Result<Trace, Error> {
    let base = Base::try_from(base).map_err(|_| Error(format!("base {base} is not from 2 to 36")))?;
    let start = Number::parse(number, base)
        .map_err(|error| Error(words::kaprekar::number_error(Lang::En, &error)))?;
    let orbit = Orbit::within(&start, Zeros::Kept, LONGEST_TRACE);
    if orbit.cycle().is_empty() {
        return Err(Error(words::kaprekar::ending(Lang::En, &orbit)));
    }
    let [tail, cycle] =
        [orbit.tail(), orbit.cycle()].map(|numbers| numbers.iter().map(Number::to_string).collect());
    Ok(Trace { tail, cycle })
}
