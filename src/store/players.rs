//! Named players. Each has a data folder of their own inside the default player's, under `players/`.

use std::io;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::error::StoreError;
use super::save_slot;
use crate::sorting::sorted;
use crate::text::{Joined, printable};
use crate::{files, names};

/// In characters: it fits the header at 80 columns.
pub const LONGEST_NAME: usize = 30;
/// In bytes: what file systems allow.
const LONGEST_FOLDER_NAME: usize = 255;
/// Keeps a name such as `CON` from being one that Windows reserves.
const PREFIX: &str = "player-";

/// A name is text, never a path: the player `../Léa` has the folder `player-%2E%2E%2FLéa`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerName(String);

impl PlayerName {
    /// `None` for a name that shows nothing, is too long, or holds a control character. Invisible characters stay
    /// until `or_known` has looked for a folder that has them.
    pub fn new(text: &str) -> Option<Self> {
        let visible = Self::spelled(&names::visible(text))?;
        Some(Self::spelled(text).unwrap_or(visible))
    }

    fn spelled(text: &str) -> Option<Self> {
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
        Self::spelled(&percent_encoding::percent_decode_str(encoded).decode_utf8().ok()?)
    }

    /// `root` is the default player's folder.
    pub fn folder(&self, root: &Path) -> PathBuf {
        root.join("players").join(self.folder_name())
    }

    /// The player who has this name in any spelling, or else a new one: `ana` finds Ana's games.
    pub fn or_known(self, root: &Path) -> Self {
        let known = players(root);
        let identity = names::identity(&self.0);
        let namesakes = known.into_iter().filter(|other| names::identity(&other.0) == identity);

        // Release 2 could give `N'Golo` and `N’Golo` a folder each. Each spelling still opens its own.
        let distance = |other: &Self| (*other != self, other.0.to_lowercase() != self.0.to_lowercase());
        namesakes.min_by_key(distance).unwrap_or_else(|| self.visible())
    }

    fn visible(&self) -> Self {
        Self(names::visible(&self.0))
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

/// In alphabetical order.
pub fn players(root: &Path) -> Vec<PlayerName> {
    let Ok(entries) = root.join("players").read_dir() else { return Vec::new() };
    let names = entries.filter_map(|entry| PlayerName::of_folder(entry.ok()?.file_name().to_str()?));
    let keyed = names.map(|name| (names::unaccented(&name.0), name));
    sorted(keyed.collect()).into_iter().map(|(_, name)| name).collect()
}

/// The names to show. Where one name has two folders, the second is `Ana (2)`, as they might look alike.
pub fn player_labels(players: &[PlayerName]) -> Vec<String> {
    let mut folders_seen = FxHashMap::default();
    let label = |name: &PlayerName| {
        let seen: &mut usize = folders_seen.entry(names::identity(&name.0)).or_default();
        *seen += 1;
        if *seen == 1 { name.visible().0 } else { format!("{} ({seen})", name.visible().0) }
    };
    players.iter().map(label).collect()
}

/// What became of a name that was to be added.
pub enum Enrolment {
    Added(PlayerName),
    /// This player has that name already, perhaps spelled another way.
    Known(PlayerName),
}

/// Makes a folder for each name that has none. If one cannot be made, nobody is added.
pub fn add_players(root: &Path, names: &[PlayerName]) -> Result<Vec<Enrolment>, StoreError> {
    let mut known = FxHashMap::default();
    for player in players(root) {
        known.entry(names::identity(&player.0)).or_insert(player);
    }

    let (mut enrolments, mut made) = (Vec::new(), Vec::new());
    for name in names.iter().map(PlayerName::visible) {
        let identity = names::identity(&name.0);
        if let Some(player) = known.get(&identity) {
            enrolments.push(Enrolment::Known(player.clone()));
            continue;
        }
        let folder = name.folder(root);
        if let Err(error) = files::create_private_folder(&folder) {
            // This removes only empty folders, so it cannot lose a game begun meanwhile.
            made.iter().for_each(|folder| _ = std::fs::remove_dir(folder));
            return Err(StoreError::Io(folder, error));
        }
        made.push(folder);
        known.insert(identity, name.clone());
        enrolments.push(Enrolment::Added(name));
    }
    Ok(enrolments)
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
        assert_eq!(
            ["", "  ", "\u{200b}", "a\x1b[2J", &"a".repeat(31)].map(PlayerName::new),
            [const { None }; 5]
        );
        assert_eq!(PlayerName::new(" Le\u{301}a  B "), PlayerName::new("Léa B"));
    }
}
