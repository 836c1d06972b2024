//! What the model of difficulty notices in a step. Each trait has a cost, in `weights.rs`.
//!
//! In `(100 + 3) × 7`, the first step is only a `Sum`. The second is a `Product` with an `UnroundFactor`, 103,
//! which makes it dearer, but that factor is also an `AdjustedFactor`, which makes it cheaper again.

use strum::{EnumCount, VariantArray};

use super::effort::Cost;
use super::weights;
use crate::compte::rules::{Draw, Op};
use crate::compte::search::LastStep;

/// A number is round if it is a multiple of 10 or of 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Trait {
    Sum,
    Difference,
    Product,
    Quotient,
    /// The result is one of the operands: `6 − 3`.
    Repeat,

    // Of sums and differences.
    /// The units carry or borrow, past 10.
    Carry,
    CrossesHundred,
    /// The smaller term is above 25, and no multiple of it.
    AwkwardTerm,
    /// Both terms are above 10, and neither is round.
    TwoUnroundTerms,
    /// Both terms are above 100.
    TwoLargeTerms,
    /// Both terms are results: the usual way to join a product and its correction.
    TwoResults,
    /// The smaller term is a large tile.
    LargeTileTerm,
    /// The smaller term is the tile 1.
    ByOne,
    /// The difference is less than what was taken away, which is above 10.
    MostlyCancels,
    /// The larger term is a result from 11 to 100, which is changed again.
    ChangedAgain,
    /// The last step starts from a multiple of 25.
    FinishFromRound,
    /// The last step moves by more than 10.
    FarFinish,

    // Of products.
    Doubling,
    ByTen,
    ByHundred,
    /// The larger factor is a multiple of 25, and a result.
    MadeQuarters,
    ByLargeTile,
    /// The product is at most 100.
    SmallProduct,
    /// The larger factor is a multiple of 10, but not of 25 and not 10 itself.
    TensFactor,
    /// The larger factor is above 12 and not round.
    UnroundFactor,
    /// Both factors are above 10, and neither is round.
    TwoUnroundFactors,
    /// The larger factor is above 40, no multiple of 25, and made from two tiles: `100 + 3`.
    AdjustedFactor,
    /// The smaller factor is a result.
    MadeMultiplier,

    // Of quotients.
    /// Both numbers are tiles.
    TwoTiles,
    /// The dividend is above 100.
    LargeDividend,
    /// The divisor is a multiple of 25.
    ByQuarters,
    /// A number is divided by itself.
    ToOne,
}

/// What makes a whole round more or less often found than its solutions alone suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Circumstance {
    AnyRound,
    NoLargeTile,
    TwoOrThreeLargeTiles,
    FourLargeTiles,
}

impl Circumstance {
    pub fn holds_in(self, draw: &Draw) -> bool {
        match self {
            Self::AnyRound => true,
            Self::NoLargeTile => draw.large_tiles() == 0,
            Self::TwoOrThreeLargeTiles => (2..=3).contains(&draw.large_tiles()),
            Self::FourLargeTiles => draw.large_tiles() >= 4,
        }
    }
}

/// A number that goes into a step, and how many tiles made it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Operand {
    pub value: u64,
    pub tiles: u32,
}

impl Operand {
    fn is_tile(self) -> bool {
        self.tiles == 1
    }

    fn is_unround(self) -> bool {
        self.value > 10 && !self.value.is_multiple_of(10) && !self.value.is_multiple_of(25)
    }

    fn is_quarters(self) -> bool {
        self.value.is_multiple_of(25)
    }
}

/// A set of traits, a bit for each.
#[derive(Clone, Copy)]
pub struct StepTraits(u32);

impl StepTraits {
    pub fn cost(self) -> Cost {
        self.iter().map(weights::cost).sum()
    }

    /// The operands may come in either order. `is_final` marks the step that gives the answer.
    pub fn of(a: Operand, op: Op, b: Operand, result: u64, is_final: bool) -> Self {
        let (high, low) = (a.max(b), a.min(b));
        let own = match op {
            Op::Add | Op::Subtract => Self::of_sum(high, op, low, result, is_final),
            Op::Multiply => Self::of_product(high, low, result),
            Op::Divide => Self::from([
                (Trait::Quotient, true),
                (Trait::TwoTiles, high.is_tile() && low.is_tile()),
                (Trait::LargeDividend, high.value > 100),
                (Trait::ByQuarters, low.is_quarters()),
                (Trait::ToOne, result == 1),
            ]),
        };
        Self(own.0 | Self::from([(Trait::Repeat, result == low.value)]).0)
    }

    pub fn of_last(last: &LastStep, result: u64, is_final: bool) -> Self {
        let a = Operand { value: last.a, tiles: last.part.count_ones() };
        let b = Operand { value: last.b, tiles: last.rest.count_ones() };
        Self::of(a, last.op, b, result, is_final)
    }

    fn of_sum(high: Operand, op: Op, low: Operand, result: u64, is_final: bool) -> Self {
        // A subtraction borrows where the addition that undoes it carries.
        let other = if op == Op::Add { high.value } else { result };
        Self::from([
            (Trait::Sum, op == Op::Add),
            (Trait::Difference, op == Op::Subtract),
            (Trait::Carry, high.value > 10 && other % 10 + low.value % 10 > 9),
            (Trait::CrossesHundred, other % 100 + low.value % 100 > 100),
            (Trait::AwkwardTerm, low.value > 25 && !low.is_quarters()),
            (Trait::TwoUnroundTerms, high.is_unround() && low.is_unround()),
            (Trait::TwoLargeTerms, low.value > 100),
            (Trait::TwoResults, !high.is_tile() && !low.is_tile()),
            (Trait::LargeTileTerm, low.is_tile() && low.value > 10),
            (Trait::ByOne, low.value == 1 && low.is_tile()),
            (Trait::MostlyCancels, result < low.value && low.value > 10),
            (Trait::ChangedAgain, !high.is_tile() && (11..=100).contains(&high.value)),
            (Trait::FinishFromRound, is_final && high.is_quarters()),
            (Trait::FarFinish, is_final && low.value > 10),
        ])
    }

    fn of_product(high: Operand, low: Operand, result: u64) -> Self {
        Self::from([
            (Trait::Product, true),
            (Trait::Doubling, low.value == 2),
            (Trait::ByTen, high.value == 10 || low.value == 10),
            (Trait::ByHundred, high.value == 100),
            (Trait::MadeQuarters, high.is_quarters() && !high.is_tile()),
            (Trait::ByLargeTile, [high, low].iter().any(|factor| factor.is_tile() && factor.value > 10)),
            (Trait::SmallProduct, result <= 100),
            (Trait::TensFactor, high.value > 10 && high.value.is_multiple_of(10) && !high.is_quarters()),
            (Trait::UnroundFactor, high.value > 12 && high.is_unround()),
            (Trait::TwoUnroundFactors, high.is_unround() && low.is_unround()),
            (Trait::AdjustedFactor, high.value > 40 && !high.is_quarters() && high.tiles == 2),
            (Trait::MadeMultiplier, !low.is_tile()),
        ])
    }

    pub fn iter(self) -> impl Iterator<Item = Trait> {
        // Each turn clears the lowest bit that is set.
        let rests = std::iter::successors(Some(self.0), |&bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| Trait::VARIANTS[bits.trailing_zeros() as usize])
    }
}

impl<const N: usize> From<[(Trait, bool); N]> for StepTraits {
    #[inline]
    fn from(tests: [(Trait, bool); N]) -> Self {
        Self(tests.iter().map(|&(which, holds)| u32::from(holds) << which as u32).sum())
    }
}
