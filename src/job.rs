//! How slow work tells its caller how far it is, and learns that it is no longer wanted.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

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
