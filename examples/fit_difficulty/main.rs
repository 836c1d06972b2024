//! Fits the weights of Le compte est bon's model of difficulty on records of real play.
//!
//! ```text
//! cargo run --release --example fit_difficulty -- ROUNDS.tsv src/compte/difficulty/weights.rs
//! ```
//!
//! The file has the columns `target`, `tiles`, `found` (1 or 0) and `method` (an expression, or empty). The tool
//! prints how well the model predicts rounds that it was not fitted on, then writes the weights fitted on them all.

mod fit;
mod judge;
mod record;
mod source;
mod ways;

use self::judge::Predictions;
use self::record::Record;

/// Each part of the records is predicted by a fit on the others.
const FOLDS: usize = 5;

fn main() -> Result<(), String> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, out] = &arguments[..] else {
        return Err("usage: fit_difficulty ROUNDS.tsv WEIGHTS.rs".into());
    };
    let records = record::read(rounds)?;
    if records.iter().all(|it| it.was_found) || !records.iter().any(|it| it.was_found) {
        return Err("the fit needs rounds that were found and rounds that were not".into());
    }
    let mut predictions = Predictions::default();
    for fold in 0..FOLDS {
        let part = |is_held_out| -> Vec<&Record> {
            (0..)
                .zip(&records)
                .filter(|(at, _)| (at % FOLDS == fold) == is_held_out)
                .map(|(_, it)| it)
                .collect()
        };
        predictions.add(&fit::fit(&part(false)), &part(true));
    }
    println!("{} rounds, cross-validated in {FOLDS} parts\n{predictions}", records.len());
    let weights = fit::fit(&records.iter().collect::<Vec<_>>());
    std::fs::write(out, source::weights_file(&weights, records.len())).map_err(|error| error.to_string())
}
