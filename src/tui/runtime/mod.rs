//! The terminal, work on other threads, and saving. Nothing here knows a screen.

pub mod autosave;
pub mod event;
pub mod settings_writer;
pub mod task;
pub mod terminal;
