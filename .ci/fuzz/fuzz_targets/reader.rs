//! Any bytes give puzzles or a fault, and each puzzle reads back the same from the formats that hold its rules.

#![no_main]

use chiffres::bench::sudoku::formats::{Format, read};
use chiffres::bench::{Progress, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(found) = read(&decode(bytes.into()), &Progress::default()) else { return };
    let (index, record) = found.likeliest().expect("a collection has a reading");
    assert!(!found.title(index).unwrap_or_default().contains(char::is_control));
    for format in [Format::Line, Format::Json, Format::Hodoku, Format::Ss] {
        let Ok(text) = format.write(record, &Default::default()) else { continue };
        let again = read(&text, &Progress::default()).expect(&text);
        // A grid with no solution whose first row counts from 1 to 9 comes back in doubt, but as it was.
        let givens = again.entries.iter().flat_map(|entry| entry.readings().first()).map(|record| record.givens());
        assert!(givens.eq([record.givens()]), "{format:?} {text}");
    }
});
