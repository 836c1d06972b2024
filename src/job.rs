//! How slow work tells its caller how far it is, and learns that it is no longer wanted. Also how it is shared
//! between cores.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// `None` once cancelled, so that a loop can leave with `progress.proceed()?`.
    pub fn proceed(&self) -> Option<()> {
        (!self.cancelled.load(Relaxed)).then_some(())
    }

    /// Begins a stage of `total` units of work.
    pub fn start(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub fn advance(&self, by: u64) {
        self.done.fetch_add(by, Relaxed);
    }

    /// From 0 to 1, for work that knows its size.
    pub fn fraction(&self) -> Option<f64> {
        let total = self.total.load(Relaxed);
        (total > 0).then(|| (self.done.load(Relaxed) as f64 / total as f64).min(1.0))
    }
}

/// Runs work that takes a [`Progress`], for a caller that will neither watch nor cancel it.
pub fn to_the_end<T>(work: impl FnOnce(&Progress) -> Option<T>) -> T {
    work(&Progress::default()).expect("work stops early only when it is cancelled")
}

/// The result of the work for each index below `count`, in order. Each is a task of its own, so that a few slow
/// ones do not leave cores idle.
pub fn in_parallel<T: Send + Sync>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let results: Vec<OnceLock<T>> = (0..count).map(|_| OnceLock::new()).collect();
    share_out(count, &|index| _ = results[index].set(work(index)));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Rayon takes long to compile for each closure and each type of result, so it is given only this one.
fn share_out(count: usize, task: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().with_max_len(1).for_each(task);
}
