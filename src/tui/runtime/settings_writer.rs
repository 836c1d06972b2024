//! Writes changed settings to the user's file, in order, on another thread.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::task::{Task, Workers};
use crate::config::{self, Config, ConfigError, Editing, SettingName};
use crate::files;

/// A setting and its new value.
type SettingChange = (SettingName, String);

pub enum WriteError {
    /// The file has become wrong since the start, and is left for its owner to mend.
    Invalid(ConfigError),
    Io(io::Error),
}

struct WriteOutcome {
    /// The file's text as it was written.
    text: Result<String, WriteError>,
    unwritten: Vec<SettingChange>,
}

#[derive(Default)]
pub struct SettingsWriter {
    /// The latest write. It waits for the one before, so that the file ends with the latest values.
    task: Option<Task<WriteOutcome>>,
    /// What could not be written, to be tried again with the next change.
    unwritten: Vec<SettingChange>,
}

impl SettingsWriter {
    pub fn write(&mut self, path: PathBuf, edit: SettingChange, workers: &Workers) {
        let (earlier, mut edits) = (self.task.take(), std::mem::take(&mut self.unwritten));
        self.task = Some(workers.spawn(move |_| {
            edits.extend(
                earlier.and_then(|task| task.wait(Duration::MAX)).into_iter().flat_map(|done| done.unwritten),
            );
            edits.push(edit);
            let text = edit_file(&path, &edits);
            Some(WriteOutcome { unwritten: if text.is_ok() { Vec::new() } else { edits }, text })
        }));
    }

    /// The file's text, once, if every write ends within `time`.
    pub fn finish(&mut self, time: Duration) -> Option<Result<String, WriteError>> {
        let WriteOutcome { text, unwritten } = self.task.as_ref()?.wait(time)?;
        *self = Self { task: None, unwritten };
        Some(text)
    }
}

/// The file is read again first: it may have been edited since the start, and those edits must stay.
fn edit_file(path: &Path, edits: &[SettingChange]) -> Result<String, WriteError> {
    let text = config::read_if_any(path).map_err(WriteError::Invalid)?;
    Config::parse(&text).map_err(WriteError::Invalid)?;
    let mut file = Editing::new(&text);
    edits.iter().for_each(|(name, value)| file.set(*name, value));
    let text = file.text();
    path.parent().map_or(Ok(()), files::create_private_folder).map_err(WriteError::Io)?;
    files::replace(path, text.as_bytes()).map_err(WriteError::Io)?;
    Ok(text)
}
