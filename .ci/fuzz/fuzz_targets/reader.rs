//! Any bytes give grids or a fault, and each grid reads back the same from every format.

#![no_main]

use chiffres::bench::sudoku::formats::{Format, read};
use chiffres::bench::{Progress, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(found) = read(&decode(bytes.into()), &Progress::default()) else { return };
    let (index, grid) = found.first_grid().expect("a collection has a grid");
    assert!(!found.title(index).unwrap_or_default().contains(char::is_control));
    for format in [Format::Line, Format::Grid, Format::Sdk, Format::Ss, Format::Csv] {
        let again = read(&format.write(grid), &Progress::default()).expect("our own text");
        assert!(again.entries.iter().map(|entry| entry.read()).eq([Ok(grid)]), "{format:?} {grid}");
    }
});
