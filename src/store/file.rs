//! What all stored files share: a line with the version, then one JSON value a line.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::StoreError;
use crate::files;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u64,
}

pub struct Contents<T> {
    pub items: Vec<T>,
    pub is_damaged: bool,
}

pub fn trouble(path: &Path) -> impl Fn(io::Error) -> StoreError {
    |error| StoreError::Io(path.into(), error)
}

/// Whether a file's first line is this version's. A later version's is refused.
pub fn check_header(line: &[u8], path: &Path) -> Result<bool, StoreError> {
    match serde_json::from_slice(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)) {
        Ok(Header { version }) if version > VERSION => Err(StoreError::Newer(path.into())),
        header => Ok(header.is_ok_and(|header| header.version == VERSION)),
    }
}

/// Every line that can be read. A file that is not there is empty.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Contents<T>, StoreError> {
    let bytes = match path.metadata() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Contents { items: Vec::new(), is_damaged: false });
        }
        // A pipe or a device might never end.
        Ok(metadata) if !metadata.is_file() => Err(ErrorKind::InvalidInput.into()),
        _ => fs::read(path),
    };
    let bytes = bytes.map_err(trouble(path))?;
    let mut lines =
        bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty()).peekable();
    let has_header = check_header(lines.peek().copied().unwrap_or_default(), path)?;
    let mut is_damaged = !has_header;
    let values = lines.skip(has_header.into()).map(serde_json::from_slice);
    let items = values.filter_map(|value| value.inspect_err(|_| is_damaged = true).ok()).collect();
    Ok(Contents { items, is_damaged })
}

pub fn lines(items: impl IntoIterator<Item = impl Serialize>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for item in items {
        serde_json::to_writer(&mut bytes, &item).expect("plain data written to memory");
        bytes.push(b'\n');
    }
    bytes
}

/// Replaces the file with the header and these lines.
pub fn write(path: &Path, body: &[u8]) -> Result<(), StoreError> {
    files::replace(path, &[&lines([Header { version: VERSION }]), body].concat()).map_err(trouble(path))
}

/// Copies a damaged file to a name that is never used again.
pub fn set_aside(path: &Path) -> Result<PathBuf, StoreError> {
    let mut names = (1u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let kept = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    files::replace(&kept, &fs::read(path).map_err(trouble(path))?).map_err(trouble(&kept))?;
    Ok(kept)
}

/// The empty file whose lock stands for a stored one, which cannot hold a lock as it is replaced.
pub fn lock_file(path: &Path) -> io::Result<File> {
    let folder = path.with_file_name("locks");
    fs::create_dir_all(&folder)?;
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(folder.join(path.file_stem().unwrap_or_default()))
}
