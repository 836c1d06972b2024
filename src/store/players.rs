//! Named players. Each has a data folder of their own inside the default player's, under `players/`.

use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::error::StoreError;
use super::save_slot;
use crate::sorting::sorted_by;
use crate::text::Joined;
use crate::text::printable;

/// In characters: it fits the header at 80 columns.
pub const LONGEST_NAME: usize = 30;
/// In bytes: what file systems allow.
const LONGEST_FOLDER_NAME: usize = 255;
/// Keeps a name such as `CON` from being one that Windows reserves.
const PREFIX: &str = "player-";

/// A name is text, never a path: the player `../Léa` has the folder `player-%2E%2E%2FLéa`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(String);

impl PlayerName {
    /// `None` for a name that is empty, too long, or holds a control character.
    pub fn new(text: &str) -> Option<Self> {
        let name = Self(text.split_whitespace().joined(" ").nfc().collect());
        let fits = (1..=LONGEST_NAME).contains(&name.0.chars().count())
            && name.folder_name().len() <= LONGEST_FOLDER_NAME;
        (fits && printable(&name.0) == name.0).then_some(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn folder_name(&self) -> String {
        let mut folder = String::from(PREFIX);
        for letter in self.0.chars() {
            if letter.is_alphanumeric() {
                folder.push(letter);
            } else {
                folder.extend(letter.to_string().bytes().map(percent_encoding::percent_encode_byte));
            }
        }
        folder
    }

    fn of_folder(folder: &str) -> Option<Self> {
        let encoded = folder.strip_prefix(PREFIX)?;
        Self::new(&percent_encoding::percent_decode_str(encoded).decode_utf8().ok()?)
    }

    /// `root` is the default player's folder.
    pub fn folder(&self, root: &Path) -> PathBuf {
        root.join("players").join(self.folder_name())
    }

    /// The player who already has this name but for its capitals, or else this one: `ana` finds Ana's games.
    pub fn or_known(self, root: &Path) -> Self {
        players(root)
            .into_iter()
            .find(|known| known.0.to_lowercase() == self.0.to_lowercase())
            .unwrap_or(self)
    }

    /// Deletes all that the player has stored, unless they are playing in another window.
    pub fn remove(&self, root: &Path) -> Result<(), StoreError> {
        let folder = self.folder(root);
        if save_slot::is_any_held(&folder) {
            return Err(StoreError::Io(folder, io::ErrorKind::ResourceBusy.into()));
        }
        std::fs::remove_dir_all(&folder).map_err(StoreError::at(&folder))
    }
}

/// In alphabetical order. Accents are split from their letters to sort, so that `Éva` comes before `Fred`.
pub fn players(root: &Path) -> Vec<PlayerName> {
    let Ok(entries) = root.join("players").read_dir() else { return Vec::new() };
    let names = entries.filter_map(|entry| PlayerName::of_folder(entry.ok()?.file_name().to_str()?));
    let key = |name: &PlayerName| name.0.to_lowercase().nfd().collect::<String>();
    sorted_by(names.collect(), &|a, b| key(a).cmp(&key(b)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::cases(500))]
        #[test]
        fn any_name_is_one_folder_and_reads_back(text in r"[./\\%:a-cé \x00\x1b]{0,8}|\PC{0,32}") {
            let Some(name) = PlayerName::new(&text) else { return Ok(()) };
            let folder = name.folder(Path::new("root"));
            prop_assert_eq!(folder.parent().unwrap(), Path::new("root/players"));
            prop_assert_eq!(PlayerName::of_folder(folder.file_name().unwrap().to_str().unwrap()), Some(name));
        }
    }

    #[test]
    fn only_printable_text_of_a_fair_length_is_a_name() {
        assert_eq!(["", "  ", "a\x1b[2J", &"a".repeat(31)].map(PlayerName::new), [const { None }; 4]);
        assert_eq!(PlayerName::new(" Le\u{301}a  B "), PlayerName::new("Léa B"));
    }
}
