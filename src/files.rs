//! Reads a user's text file, within limits.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::text;

pub const LARGEST_FILE: usize = 256 << 20;
pub const LONGEST_LINE: usize = 1 << 20;

#[derive(Debug)]
pub enum FileError {
    Io(io::Error),
    Folder,
    Binary,
    TooLarge,
    LineTooLong { line: usize },
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    if path == Path::new("-") {
        return read_limited(io::stdin().lock(), 0);
    }
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(FileError::Folder);
    }
    let size = usize::try_from(metadata.len()).ok().filter(|&size| size <= LARGEST_FILE);
    read_limited(File::open(path)?, size.ok_or(FileError::TooLarge)?)
}

/// Checks each piece as it comes, so that an endless source is refused early.
fn read_limited(mut source: impl Read, size: usize) -> Result<String, FileError> {
    let mut bytes = Vec::with_capacity(size + 1);
    let mut line_start = 0;
    loop {
        let checked = bytes.len();
        // No piece is long enough to hold a whole line that is too long.
        if source.by_ref().take(LONGEST_LINE as u64).read_to_end(&mut bytes)? == 0 {
            return Ok(text::decode(bytes));
        }
        let piece = &bytes[checked..];
        let is_binary = match text::utf16(&bytes) {
            Some(_) => piece.chunks_exact(2).any(|unit| unit == [0, 0]),
            None => memchr::memchr(0, piece).is_some(),
        };
        if is_binary {
            return Err(FileError::Binary);
        }
        if bytes.len() > LARGEST_FILE {
            return Err(FileError::TooLarge);
        }
        if checked + memchr::memchr2(b'\n', b'\r', piece).unwrap_or(piece.len()) - line_start > LONGEST_LINE {
            return Err(FileError::LineTooLong {
                line: memchr::memchr_iter(b'\n', &bytes[..line_start]).count() + 1,
            });
        }
        line_start = memchr::memrchr2(b'\n', b'\r', piece).map_or(line_start, |end| checked + end + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_sources_are_refused() {
        assert!(matches!(read_limited(io::repeat(0), 0), Err(FileError::Binary)));
        assert!(matches!(read_limited(io::repeat(b'\n'), 0), Err(FileError::TooLarge)));
        let long_third_line = b"a\nb\n".chain(io::repeat(b'1'));
        assert!(matches!(read_limited(long_third_line, 0), Err(FileError::LineTooLong { line: 3 })));
    }

    #[test]
    fn a_line_may_be_exactly_as_long_as_the_limit() {
        let line = |length| b"a\n".chain(io::repeat(b'1').take(length as u64)).chain(&b"\nb"[..]);
        assert!(read_limited(line(LONGEST_LINE), 0).is_ok());
        assert!(read_limited(line(LONGEST_LINE + 1), 0).is_err());
    }
}
