//! The keys with the most work behind them. Target: none holds the input thread for more than 16 ms.
//!
//! Each sample sets up a game of its own, then times one key and its drawing, with real worker threads.

use std::fs;

use chiffres::bench::kaprekar::Number;
use chiffres::bench::{Headless, Opening, dice};
use divan::Bencher;
use tempfile::TempDir;

use crate::launch::first_frame;

/// `sign` is text that shows once the game is set up.
fn time_key(bencher: Bencher, sign: &str, key: &str, set_up: impl Fn() -> Headless) {
    let ready = || {
        let mut player = set_up();
        assert!(player.screen().contains(sign), "{}", player.screen());
        player.use_threads();
        player.paint();
        player
    };
    bencher.with_inputs(ready).bench_local_refs(|player| player.press(key).paint());
}

fn after(settings: &str, keys: &str) -> Headless {
    let mut player = Headless::new(settings, Opening::WhereLeft);
    player.press(keys);
    player
}

/// Its sequence does not close within the limit on steps.
fn long_number() -> Opening {
    Opening::Numbers(vec![Number::random(1000, 33.try_into().unwrap(), &mut dice(1))])
}

/// Another number, a digit fewer, zeros dropped, the next view and the last step.
#[divan::bench(args = ["n", "s", "z", "v", "end"], sample_count = 10, sample_size = 1)]
fn thousand_digits_in_base_33(bencher: Bencher, key: &str) {
    time_key(bencher, "[Sequence]", key, || Headless::new("", long_number()));
}

/// The real program, from its launch to its first frame. Target: 30 ms, as for any start.
#[divan::bench(sample_count = 20, sample_size = 1)]
fn start_with_thousand_digits_saved(bencher: Bencher) {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("chiffres");
    Headless::with_data("", long_number(), Some(&folder)).press("tab");
    let mut reopened = Headless::with_data("", Opening::WhereLeft, Some(&folder));
    assert!(reopened.press("shift-tab").screen().contains("base 33"));
    reopened.press("tab");
    drop(reopened);
    bencher.bench_local(|| first_frame(home.path()));
}

/// The same digit goes in three blank cells, and the hint looks through every move for the mistake.
#[divan::bench(sample_count = 5, sample_size = 1)]
fn mistake_hint_after_5_000_moves(bencher: Bencher) {
    let keys = format!("space 1 space 1 space 1 space {}", "f X ".repeat(2500));
    time_key(bencher, "i hint", "i", || after("", &keys));
}

/// The slash that ends the folder's name opens it. The filter `g` fits every file, so all are ranked.
#[divan::bench(args = ["opening", "filter"], sample_count = 10, sample_size = 1)]
fn folder_of_50_000_files(bencher: Bencher, case: &str) {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("puzzles");
    fs::create_dir(&folder).unwrap();
    (0..50_000).for_each(|number| fs::write(folder.join(format!("grid-{number}.txt")), "123").unwrap());
    let (ending, sign, key) =
        if case == "opening" { ("", "puzzles/", "/") } else { ("/", "grid-0.txt", "g") };
    time_key(bencher, sign, key, || after("", &format!("o {}{ending}", folder.display())));
}

#[divan::bench(sample_count = 20, sample_size = 1)]
fn changing_a_setting(bencher: Bencher) {
    let home = TempDir::new().unwrap();
    time_key(bencher, "Settings", "right", || {
        let mut player = after("", "c down");
        player.keep_settings_in(home.path().join("config.toml"));
        player
    });
}

/// The third choice of the menu lays out a PDF with its solution, and the file's name then has it written.
#[divan::bench(args = ["layout", "writing"], sample_count = 20, sample_size = 1)]
fn export(bencher: Bencher, case: &str) {
    let home = TempDir::new().unwrap();
    if case == "layout" {
        return time_key(bencher, "With its solution", "enter", || after("", "x down down"));
    }
    time_key(bencher, "Name of the file", "enter", || {
        let file = home.path().join(format!("{}.pdf", rand::random::<u64>()));
        after("", &format!("x 3 ctrl-u {}", file.display()))
    });
}

/// The first key starts the search for a killer, and the second comes long before its result.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn key_typed_ahead_of_slow_work(bencher: Bencher) {
    time_key(bencher, "Killer", "enter right", || after("", "n 7 4 3"));
}

/// A round of sums alone is never solved by a product, so the search runs to its limit.
#[divan::bench(sample_count = 5, sample_size = 1)]
fn impossible_deal(bencher: Bencher) {
    time_key(bencher, "By method", "2", || after("compte.preset = 'sums'", "tab t 3"));
}
