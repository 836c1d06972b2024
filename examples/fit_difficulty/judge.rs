//! How well weights predict records that they were not fitted on.

use std::fmt;

use super::fit::{chance, factors, rate};
use super::record::Record;
use super::ways::Ways;

struct Prediction {
    chance: f64,
    was_found: bool,
    /// Whether the likeliest solution has the contestant's products, if they are known.
    has_their_products: Option<bool>,
}

#[derive(Default)]
pub struct Predictions(Vec<Prediction>);

impl Predictions {
    pub fn add(&mut self, weights: &[f64], records: &[&Record]) {
        let factors = factors(weights);
        self.0.extend(records.iter().map(|record| {
            let is_likeliest = |ways: &Ways| ways.heaviest(&factors) >= record.ways.heaviest(&factors);
            Prediction {
                chance: chance(rate(weights, record.ways.weigh(&factors).0, record)),
                was_found: record.was_found,
                has_their_products: record
                    .has_method
                    .then(|| record.contestants_ways.as_ref().is_some_and(is_likeliest)),
            }
        }));
        self.0.sort_by(|a, b| a.chance.total_cmp(&b.chance));
    }

    /// How often a round that was found has a higher chance than one that was not.
    fn area_under_curve(&self) -> f64 {
        let (mut missed, mut pairs_in_order) = (0, 0);
        for prediction in &self.0 {
            if prediction.was_found { pairs_in_order += missed } else { missed += 1 }
        }
        pairs_in_order as f64 / (missed * (self.0.len() - missed)) as f64
    }
}

fn percent(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    100.0 * sum / count
}

impl fmt::Display for Predictions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let products = percent(self.0.iter().filter_map(|it| it.has_their_products).map(f64::from));
        writeln!(f, "AUC {:.4}, the contestant's products {products:.1}%", self.area_under_curve())?;
        writeln!(f, "tenth  chance  found")?;
        for (tenth, rounds) in (1..).zip(self.0.chunks(self.0.len().div_ceil(10))) {
            let chance = percent(rounds.iter().map(|it| it.chance));
            let found = percent(rounds.iter().map(|it| it.was_found.into()));
            writeln!(f, "{tenth:>5} {chance:>6.1}% {found:>5.1}%")?;
        }
        Ok(())
    }
}
