//! Keeps a cursor in sight in a picture that is larger than the screen.

/// Where a window of `shown` items out of `all` should start, if it started at `first`. It moves just enough
/// to keep a third of itself on each side of the cursor: a window of 9 that starts at 0 stays there until
/// the cursor passes 5, and starts at 1 when the cursor is on 6.
pub fn scrolled(first: u64, cursor: u64, shown: u64, all: u64) -> u64 {
    let margin = shown / 3;
    first.max((cursor + margin + 1).saturating_sub(shown)).min(cursor.saturating_sub(margin)).min(all - shown)
}
