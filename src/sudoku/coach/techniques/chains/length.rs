//! What the length of a chain adds to its rating.

/// Sudoku Explainer adds a tenth for each of these lengths that a chain exceeds.
const THRESHOLDS: [usize; 19] =
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048];

/// In tenths. The length is the number of candidates that the chain finds true or false.
pub fn length_surcharge(length: usize) -> u8 {
    THRESHOLDS.iter().take_while(|&&threshold| length > threshold).count() as u8
}
