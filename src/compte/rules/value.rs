//! The type of the game's numbers.

/// A tile or a result. It has 128 bits because the product of eight tiles of 999 does not fit in 64.
pub type Value = u128;

/// Converts a target, an answer or a distance for storage, since not every JSON reader takes 128 bits.
/// A value that does not fit becomes `u32::MAX`.
pub fn narrow(value: Value) -> u32 {
    value.try_into().unwrap_or(u32::MAX)
}
