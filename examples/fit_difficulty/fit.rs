//! Finds the weights under which the records are likeliest.
//!
//! A record holds up to two facts: whether the round was found, and with which products. Both are predicted from
//! the same costs. The search is Newton's method, with the sum of the gradients' outer products for the curvature.

use chiffres::bench::compte::{Circumstance, Trait};
use strum::EnumCount;

use super::record::Record;

/// The weights are a cost for each trait, then the slope of the log of the rate on the ease, then the circumstances.
pub const SLOPE: usize = Trait::COUNT;
pub const WEIGHTS: usize = SLOPE + 1 + Circumstance::COUNT;

/// How much a contestant's products count, beside whether the round was found.
const METHOD_IMPORTANCE: f64 = 0.6;
/// A pull of each weight towards 0, which settles those that the data leaves open.
const SHRINKAGE: f64 = 1.0;
/// The search ends when a step gains less than this much log-likelihood.
const LEAST_GAIN: f64 = 0.3;
const SHORTEST_STEP: f64 = 0.01;

/// `exp(−cost)` for each trait.
pub fn factors(weights: &[f64]) -> Vec<f64> {
    weights[..SLOPE].iter().map(|cost| (-cost).exp()).collect()
}

/// How many solutions come to mind in the time allowed, on average. `ease` is the log of the weight of them all.
pub fn rate(weights: &[f64], ease: f64, record: &Record) -> f64 {
    let shift: f64 = weights[SLOPE + 1..].iter().zip(&record.circumstances).map(|(a, b)| a * b).sum();
    (weights[SLOPE] * ease + shift).exp()
}

pub fn chance(rate: f64) -> f64 {
    -(-rate).exp_m1()
}

/// The log-likelihood at some weights, with its gradient and curvature.
struct Likelihood {
    value: f64,
    gradient: Vec<f64>,
    curvature: Vec<Vec<f64>>,
}

impl Likelihood {
    fn at(weights: &[f64], records: &[&Record]) -> Self {
        let unit = |row| (0..WEIGHTS).map(|column| if row == column { SHRINKAGE } else { 0.0 }).collect();
        let mut sum = Self {
            value: -SHRINKAGE / 2.0 * weights.iter().map(|weight| weight * weight).sum::<f64>(),
            gradient: weights.iter().map(|weight| -SHRINKAGE * weight).collect(),
            curvature: (0..WEIGHTS).map(unit).collect(),
        };
        let factors = factors(weights);
        for record in records {
            let (ease, counts) = record.ways.weigh(&factors);
            let rate = rate(weights, ease, record);
            let of_costs = counts.iter().map(|count| -weights[SLOPE] * count);
            let direction: Vec<f64> =
                of_costs.chain([ease]).chain(record.circumstances.iter().copied()).collect();
            let pull_if_found = rate / rate.exp_m1();
            sum.value += if record.was_found { chance(rate).ln() } else { -rate };
            sum.add(&direction, if record.was_found { pull_if_found } else { -rate }, rate * pull_if_found);

            if let Some(ways) = &record.contestants_ways {
                let (their_ease, their_counts) = ways.weigh(&factors);
                let direction: Vec<f64> =
                    counts.iter().zip(their_counts).map(|(all, theirs)| all - theirs).collect();
                sum.value += METHOD_IMPORTANCE * (their_ease - ease);
                sum.add(&direction, METHOD_IMPORTANCE, METHOD_IMPORTANCE);
            }
        }
        sum
    }

    fn add(&mut self, direction: &[f64], pull: f64, bend: f64) {
        for ((gradient, row), along) in self.gradient.iter_mut().zip(&mut self.curvature).zip(direction) {
            *gradient += pull * along;
            row.iter_mut().zip(direction).for_each(|(cell, across)| *cell += bend * along * across);
        }
    }

    /// Solves `curvature × step = gradient` by elimination. The shrinkage keeps every pivot above zero.
    fn newton_step(&self) -> Vec<f64> {
        let (mut rows, mut step) = (self.curvature.clone(), self.gradient.clone());
        for at in 0..WEIGHTS {
            let pivot = rows[at].clone();
            for other in (0..WEIGHTS).filter(|&other| other != at) {
                let ratio = rows[other][at] / pivot[at];
                rows[other].iter_mut().zip(&pivot).for_each(|(cell, above)| *cell -= ratio * above);
                step[other] -= ratio * step[at];
            }
        }
        (0..WEIGHTS).map(|at| step[at] / rows[at][at]).collect()
    }
}

pub fn fit(records: &[&Record]) -> Vec<f64> {
    let mut weights = vec![0.0; WEIGHTS];
    weights[..=SLOPE].fill(0.5);
    let (mut here, mut length) = (Likelihood::at(&weights, records), 1.0);
    while length > SHORTEST_STEP {
        let next: Vec<f64> =
            weights.iter().zip(here.newton_step()).map(|(at, step)| at + length * step).collect();
        let there = Likelihood::at(&next, records);
        let gain = there.value - here.value;
        if gain > 0.0 {
            (weights, here, length) = (next, there, (2.0 * length).min(1.0));
            if gain < LEAST_GAIN {
                break;
            }
        } else {
            length /= 2.0;
        }
    }
    weights
}
