//! The thread that writes, so that no key waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::save_slot::Games;
use super::{Store, StoreError};
use crate::state::{Change, GameState};

enum DealRequest {
    Save(Games, Vec<Change>),
    /// Is dropped once all that came before is written.
    Flush(#[expect(dead_code, reason = "its end is the signal")] Sender<()>),
}

/// Dropping it, even in a panic, waits for the last save.
pub struct Saver {
    orders: Option<Sender<DealRequest>>,
    outcomes: Receiver<Result<(), StoreError>>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    /// `wake` is called when saving starts or ceases to fail.
    pub fn new(mut store: Store, wake: impl Fn() + Send + 'static) -> Self {
        let ((orders, received), (report, outcomes)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            let mut was_failing = false;
            while let Ok(first) = received.recv() {
                // Of the states that came during the last write, only the latest is worth writing.
                let (mut latest, mut flushes) = (None, Vec::new());
                for order in std::iter::once(first).chain(received.try_iter()) {
                    match order {
                        DealRequest::Save(games, changes) => {
                            latest = Some(games);
                            store.undelivered.extend(changes);
                        }
                        flush @ DealRequest::Flush(_) => flushes.push(flush),
                    }
                }
                let outcome = latest.map(|games| store.save(&games));
                if let Some(outcome) = outcome.filter(|outcome| outcome.is_err() != was_failing) {
                    was_failing = outcome.is_err();
                    let _ = report.send(outcome);
                    wake();
                }
            }
        });
        Self { orders: Some(orders), outcomes, thread: Some(thread) }
    }

    fn order(&self, order: DealRequest) {
        self.orders.as_ref().map(|orders| orders.send(order));
    }

    pub fn save(&self, state: &GameState, changes: Vec<Change>) {
        self.order(DealRequest::Save(Games::of(state), changes));
    }

    /// Waits until all is written.
    pub fn flush(&self) {
        let (signal, done) = mpsc::channel();
        self.order(DealRequest::Flush(signal));
        let _ = done.recv();
    }

    /// The latest news, if saving has started or ceased to fail.
    pub fn news(&self) -> Option<Result<(), StoreError>> {
        self.outcomes.try_iter().last()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.orders = None;
        self.thread.take().map(JoinHandle::join);
    }
}
