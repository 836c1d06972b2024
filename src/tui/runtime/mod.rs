//! The terminal, the event loop, work on other threads, and saving.

pub mod autosave;
pub mod event_loop;
pub mod task;
pub mod terminal;
