//! The thread that writes, so that no key waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::error::StoreError;
use super::folder::Store;
use super::parts::Line;
use crate::state::{Change, GameState};

enum Request {
    Save(Vec<Line>, Vec<Change>),
    /// The sender is dropped once every earlier request has been dealt with, which wakes whoever waits on it.
    Flush(Sender<()>),
}

/// Dropping it, even in a panic, waits for the last save.
pub struct Saver {
    requests: Option<Sender<Request>>,
    outcomes: Receiver<Result<(), StoreError>>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    /// `wake` is called when saving begins to fail, or works again.
    pub fn new(mut store: Store, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, received), (report, outcomes)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            let mut was_failing = false;
            while let Ok(first) = received.recv() {
                // Of the states that came during the last write, only the latest is worth writing.
                let (mut latest, mut flushes) = (None, Vec::new());
                for request in std::iter::once(first).chain(received.try_iter()) {
                    match request {
                        Request::Save(parts, changes) => {
                            latest = Some(parts);
                            store.pending.extend(changes);
                        }
                        Request::Flush(signal) => flushes.push(signal),
                    }
                }
                let outcome = latest.map(|parts| store.save(&parts));
                if let Some(outcome) = outcome.filter(|outcome| outcome.is_err() != was_failing) {
                    was_failing = outcome.is_err();
                    let _ = report.send(outcome);
                    wake();
                }
            }
        });
        Self { requests: Some(requests), outcomes, thread: Some(thread) }
    }

    fn request(&self, request: Request) {
        self.requests.as_ref().map(|requests| requests.send(request));
    }

    pub fn save(&self, state: &GameState, changes: Vec<Change>) {
        self.request(Request::Save(Line::parts_of(state), changes));
    }

    /// Waits until every save asked for has been written, or has failed.
    pub fn flush(&self) {
        let (signal, done) = mpsc::channel();
        self.request(Request::Flush(signal));
        let _ = done.recv();
    }

    /// `Some` if saving has begun to fail, or to work again, since the last call.
    pub fn news(&self) -> Option<Result<(), StoreError>> {
        self.outcomes.try_iter().last()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.requests = None;
        self.thread.take().map(JoinHandle::join);
    }
}
