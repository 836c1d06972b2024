//! Slow work on another thread.
//!
//! Each task has a slot of its own for its result. Dropping the `Task` lets go of that slot and asks the
//! worker to stop, so a result that is no longer wanted can never be mistaken for a fresh one.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::event::LoopEvent;
use crate::job::Progress;

/// Starts tasks, which wake the event loop through this channel when they finish. Without a channel, as in
/// most tests, a task runs on the calling thread.
#[derive(Clone, Default)]
pub struct Workers(pub Option<Sender<LoopEvent>>);

impl Workers {
    /// Makes the event loop look for results. A loop that has ended needs no waking.
    pub fn wake_loop(&self) {
        if let Some(events) = &self.0 {
            let _ = events.send(LoopEvent::Wake);
        }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> Option<T> + Send + 'static,
    ) -> Task<T> {
        let slot = Slot::default();
        let filled = slot.clone();
        let (done, progress) =
            self.start(Box::new(move |progress| work(progress).map(|result| filled.put(result))));
        Task { slot, done, progress }
    }

    /// A channel and a thread take long to compile for each type that they carry, so these carry none.
    fn start(&self, work: Work) -> (Receiver<()>, Arc<Progress>) {
        let (sender, done) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let (shared, workers) = (progress.clone(), self.clone());
        let run = move || {
            if work(&shared).is_some() && sender.send(()).is_ok() {
                workers.wake_loop();
            }
        };
        if self.0.is_some() {
            drop(thread::spawn(run))
        } else {
            run()
        }
        (done, progress)
    }
}

/// Gives `None` if it was cancelled.
type Work = Box<dyn FnOnce(&Progress) -> Option<()> + Send>;

/// Where a worker leaves its result. Its clones are the same place.
pub struct Slot<T>(Arc<Mutex<Option<T>>>);

impl<T> Slot<T> {
    pub fn put(&self, value: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
    }

    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The handle of work under way.
pub struct Task<T> {
    slot: Slot<T>,
    /// Tells when the slot has been filled.
    done: Receiver<()>,
    progress: Arc<Progress>,
}

impl<T> Task<T> {
    /// The result, if it has come. Only one call gets it.
    pub fn result(&self) -> Option<T> {
        self.done.try_recv().ok()?;
        self.slot.take()
    }

    /// The same, but waits at most `time` for it.
    pub fn wait(&self, time: Duration) -> Option<T> {
        self.done.recv_timeout(time).ok()?;
        self.slot.take()
    }

    pub fn fraction(&self) -> Option<f64> {
        self.progress.fraction()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A value that a worker computes from a key, and computes again whenever the key changes.
///
/// The Kaprekar census is one, with the size of the numbers for its key. `follow` with four digits starts a
/// worker, and `get` gives nothing until a later `follow` finds its result. If the player goes to five digits
/// meanwhile, the first worker is dropped, so `get` never gives the census of the wrong size.
pub struct Derived<K, V> {
    key: Option<K>,
    task: Option<Task<V>>,
    value: Option<V>,
}

impl<K, V> Default for Derived<K, V> {
    fn default() -> Self {
        Self { key: None, task: None, value: None }
    }
}

impl<K: Clone + PartialEq + Send + 'static, V: Send + 'static> Derived<K, V> {
    /// Starts the work if the key has changed, and takes its result if it has come. Call it after every event.
    pub fn follow(&mut self, key: K, workers: &Workers, work: fn(&K, &Progress) -> Option<V>) {
        if self.key.as_ref() != Some(&key) {
            let task = workers.spawn({
                let key = key.clone();
                move |progress| work(&key, progress)
            });
            *self = Self { key: Some(key), task: Some(task), value: None };
        }
        if let Some(value) = self.task.as_ref().and_then(Task::result) {
            (self.value, self.task) = (Some(value), None);
        }
    }

    /// The same for a value that is not always wanted. With no key, it is dropped.
    pub fn follow_if(&mut self, key: Option<K>, workers: &Workers, work: fn(&K, &Progress) -> Option<V>) {
        match key {
            Some(key) => self.follow(key, workers, work),
            None => *self = Self::default(),
        }
    }

    pub fn get(&self) -> Option<&V> {
        self.value.as_ref()
    }

    /// The work under way.
    pub fn task(&self) -> Option<&Task<V>> {
        self.task.as_ref()
    }

    /// Stops the work, until the key changes.
    pub fn cancel(&mut self) {
        self.task = None;
    }
}
