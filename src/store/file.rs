//! What all stored files have in common: a header line with the format's version, then one JSON value a line.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::StoreError;
use super::migrations::{self, FIRST_VERSION, VERSION};
use crate::files;

#[derive(Serialize, Deserialize)]
struct VersionLine {
    version: usize,
}

pub struct FileContents<T> {
    /// The lines that could be read, in the current format.
    pub items: Vec<T>,
    pub is_damaged: bool,
}

/// The version that a file's first line gives, or `None` if that line is damaged. A later version is an error.
pub fn version_in(first_line: &[u8], path: &Path) -> Result<Option<usize>, StoreError> {
    // Some editors add a byte order mark.
    let line = first_line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(first_line);
    match serde_json::from_slice(line) {
        Ok(VersionLine { version }) if version > VERSION => Err(StoreError::Newer(path.into())),
        Ok(VersionLine { version }) if version >= FIRST_VERSION => Ok(Some(version)),
        _ => Ok(None),
    }
}

/// Reads every line that can be read, and changes nothing on the disk. A missing file counts as empty.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<FileContents<T>, StoreError> {
    let Some(bytes) = read_bytes(path).map_err(StoreError::at(path))? else {
        return Ok(FileContents { items: Vec::new(), is_damaged: false });
    };
    let mut lines =
        bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty()).peekable();
    let version = version_in(lines.peek().copied().unwrap_or_default(), path)?;
    if version.is_some() {
        // Any other first line is not skipped, as it may be an item whose header was lost.
        lines.next();
    }
    // With no header to go by, a line is read in the latest version that it fits.
    let versions = version.map_or(FIRST_VERSION..=VERSION, |version| version..=version);
    let mut contents = FileContents { items: Vec::new(), is_damaged: version.is_none() };
    for line in lines {
        match versions.clone().rev().find_map(|version| migrations::parse(line, version).ok()) {
            Some(item) => contents.items.push(item),
            None => contents.is_damaged = true,
        }
    }
    Ok(contents)
}

/// `None` if there is no such file.
fn read_bytes(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match path.metadata() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        // Reading a pipe or a device might never end.
        Ok(metadata) if !metadata.is_file() => Err(ErrorKind::InvalidInput.into()),
        _ => fs::read(path).map(Some),
    }
}

/// One line of JSON for each item.
pub fn lines(items: impl IntoIterator<Item = impl Serialize>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for item in items {
        serde_json::to_writer(&mut bytes, &item).expect("plain data written to memory");
        bytes.push(b'\n');
    }
    bytes
}

/// Replaces the file, in one step, with the current header and these lines.
pub fn write(path: &Path, body: &[u8]) -> Result<(), StoreError> {
    let header = lines([VersionLine { version: VERSION }]);
    files::replace(path, &[&header, body].concat()).map_err(StoreError::at(path))
}

/// Copies a damaged file to the first free name `NAME.damaged-N`, and returns that path.
pub fn back_up_damaged(path: &Path) -> Result<PathBuf, StoreError> {
    let mut names = (1u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let backup = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let bytes = fs::read(path).map_err(StoreError::at(path))?;
    files::replace(&backup, &bytes).map_err(StoreError::at(&backup))?;
    Ok(backup)
}

/// Opens the empty file that is locked in place of a stored one. A lock on the stored file itself would be lost
/// each time that it is replaced.
pub fn lock_file(path: &Path) -> io::Result<File> {
    let folder = path.with_file_name("locks");
    files::create_private_folder(&folder)?;
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(folder.join(path.file_stem().unwrap_or_default()))
}
