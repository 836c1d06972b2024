//! Finds and reads the user's config file.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::error::{ConfigError, Problem};
use crate::files::{self, FileError};

/// In bytes. A real config is a few thousand, so anything past this is some other file.
const LARGEST_CONFIG: usize = 1 << 20;

pub fn usual_path() -> Option<PathBuf> {
    Some(files::program_folder("XDG_CONFIG_HOME", BaseStrategy::config_dir)?.join("config.toml"))
}

/// The text of a config or theme file.
pub fn read(path: &Path) -> Result<String, ConfigError> {
    files::read_text_within(path, LARGEST_CONFIG).map_err(|error| match error {
        FileError::TooLarge => ConfigError::whole(Problem::TooLarge),
        error => ConfigError::whole(Problem::File(error)),
    })
}

/// The text of the user's file, which need not exist.
pub fn read_if_any(path: &Path) -> Result<String, ConfigError> {
    match read(path) {
        Err(ConfigError { problem: Problem::File(FileError::Io(error)), .. })
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Ok(String::new())
        }
        result => result,
    }
}
