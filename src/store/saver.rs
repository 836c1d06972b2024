//! The thread that writes, so that no key waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::error::StoreError;
use super::folder::Store;
use super::parts::SlotLine;
use crate::state::{Change, GameState};

enum SaverRequest {
    Save {
        parts: Vec<SlotLine>,
        changes: Vec<Change>,
    },
    /// The sender is dropped once every earlier request has been dealt with, which wakes whoever waits on it.
    Flush(Sender<()>),
}

/// Dropping it, even in a panic, waits for the last save.
pub struct Saver {
    requests: Option<Sender<SaverRequest>>,
    /// The latest outcome that was reported, until it is taken.
    news: Arc<Mutex<Option<Result<(), StoreError>>>>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    /// `wake` is called when saving begins to fail, or works again.
    pub fn new(store: Store, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, received) = mpsc::channel();
        let news = Arc::new(Mutex::new(None));
        let shared = news.clone();
        let report = move |outcome| {
            *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(outcome);
            wake();
        };
        let thread = thread::spawn(move || serve(store, &received, report));
        Self { requests: Some(requests), news, thread: Some(thread) }
    }

    fn request(&self, request: SaverRequest) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
    }

    pub fn save(&self, state: &GameState, changes: Vec<Change>) {
        self.request(SaverRequest::Save { parts: SlotLine::parts_of(state), changes });
    }

    /// Waits until every save asked for has been written, or has failed.
    pub fn flush(&self) {
        let (signal, done) = mpsc::channel();
        self.request(SaverRequest::Flush(signal));
        let _ = done.recv();
    }

    /// `Some` if saving has begun to fail, or to work again, since the last call.
    pub fn news(&self) -> Option<Result<(), StoreError>> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// The thread's loop. It reports a save only if that failed and the one before did not, or the reverse.
fn serve(mut store: Store, requests: &Receiver<SaverRequest>, report: impl Fn(Result<(), StoreError>)) {
    let mut was_failing = false;
    while let Ok(first) = requests.recv() {
        // Of the states that came during the last write, only the latest is worth writing.
        let mut latest = None;
        let mut flushes = Vec::new();
        for request in std::iter::once(first).chain(requests.try_iter()) {
            match request {
                SaverRequest::Save { parts, changes } => {
                    latest = Some(parts);
                    store.pending.extend(changes);
                }
                SaverRequest::Flush(signal) => flushes.push(signal),
            }
        }
        if let Some(parts) = latest {
            let outcome = store.save(&parts);
            if outcome.is_err() != was_failing {
                was_failing = outcome.is_err();
                report(outcome);
            }
        }
        // Only now may those who wait for a flush go on.
        drop(flushes);
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        // Closing the channel ends the thread's loop, once it has served what is waiting.
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
