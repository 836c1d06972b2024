//! Fits the estimate of a sudoku's solving time on records of real play.
//!
//! ```text
//! cargo run --release --example fit_minutes -- TIMES.tsv
//! ```
//!
//! The file has the columns `puzzle` and `mean_seconds`. The tool prints how well the model predicts puzzles that
//! it was not fitted on, then the weights fitted on them all, for `src/sudoku/coach/minutes.rs`.

use std::error::Error;

use chiffres::bench::sudoku::coach::{Features, time_features};
use chiffres::bench::sudoku::{Grid, Puzzle, complete};

/// Each part of the records is predicted by a fit on the others.
const FOLDS: usize = 10;

#[derive(serde::Deserialize)]
struct Row {
    puzzle: String,
    mean_seconds: f64,
}

/// The features of a puzzle, and the logarithm of its minutes.
type Record = (Features, f64);

fn record(row: &Row) -> Option<Record> {
    let givens: Grid = row.puzzle.parse().ok()?;
    let rating = Puzzle::new(givens.clone(), None).grade?.rating;
    let features = time_features(&givens, &complete(&givens, [])?, rating)?;
    (row.mean_seconds > 0.0).then(|| (features, (row.mean_seconds / 60.0).ln()))
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Least squares, by Gauss-Jordan elimination on the normal equations.
fn fit(records: &[Record]) -> Features {
    let sum = |term: &dyn Fn(&Record) -> f64| records.iter().map(term).sum::<f64>();
    let mut weights: Features = std::array::from_fn(|i| sum(&|(x, y)| x[i] * y));
    let mut matrix: Vec<Features> =
        (0..weights.len()).map(|i| std::array::from_fn(|j| sum(&|(x, _)| x[i] * x[j]))).collect();
    for pivot in 0..weights.len() {
        for row in (0..weights.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] = std::array::from_fn(|j| matrix[row][j] - factor * matrix[pivot][j]);
            weights[row] -= factor * weights[pivot];
        }
    }
    std::array::from_fn(|i| weights[i] / matrix[i][i])
}

/// Ranks centred on zero. Equal values share theirs.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |a: &f64| values.iter().map(|b| f64::from(a.total_cmp(b) as i8)).sum();
    values.iter().map(rank).collect()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (ranks(a), ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: fit_minutes TIMES.tsv")?;
    let rows: Vec<Row> = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .from_path(path)?
        .deserialize()
        .collect::<Result<_, _>>()?;
    let records: Vec<Record> = rows.iter().filter_map(record).collect();
    if records.len() < FOLDS {
        return Err("too few puzzles are within the model's range".into());
    }
    let fit_without = |fold| {
        let others = records.iter().enumerate().filter(|(at, _)| at % FOLDS != fold);
        fit(&others.map(|(_, record)| *record).collect::<Vec<_>>())
    };
    let fits: Vec<Features> = (0..FOLDS).map(fit_without).collect();
    let (predicted, actual): (Vec<f64>, Vec<f64>) = records
        .iter()
        .enumerate()
        .map(|(at, (features, time))| (dot(features, &fits[at % FOLDS]), *time))
        .unzip();
    let mut errors: Vec<f64> = predicted.iter().zip(&actual).map(|(a, b)| (a - b).abs()).collect();
    errors.sort_by(f64::total_cmp);
    println!("{} of {} puzzles, cross-validated in {FOLDS} parts", records.len(), rows.len());
    println!("Spearman correlation: {:.3}", spearman(&predicted, &actual));
    println!("Median error: a factor of {:.2}", errors[errors.len() / 2].exp());
    println!("const WEIGHTS: Features = {:.4?};", fit(&records));
    Ok(())
}
