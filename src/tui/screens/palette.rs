//! Finds any command by its name in the player's language, shows its key, and runs it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::IntoEnumIterator;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::config::keys::Command;
use crate::i18n::{t, words};
use crate::sorting::sorted_by;
use crate::tui::draw::canvas::{Canvas, below, row, width};
use crate::tui::draw::widgets::{Chosen, Field, Selection};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, Typing, tips_for_choosing};

const WIDTH: u16 = 74;
const KEY_WIDTH: usize = 10;

struct PaletteRow {
    command: Command,
    description: String,
    key: String,
    /// The description and the config's name for the command, as `folded` writes them.
    searched: String,
    /// Other words that people look it up by, written the same way.
    synonyms: String,
}

pub struct CommandPalette {
    entries: Vec<PaletteRow>,
    field: Field,
    selection: Selection,
}

/// In lower case, with no accents and with the keyboard's apostrophe, so that `l'etape` finds `L’étape`.
fn folded(text: &str) -> String {
    text.replace('’', "'")
        .nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Whether a command only moves about in a screen, so that nobody would look it up.
fn is_navigation(command: Command) -> bool {
    use Command::*;
    command.direction().is_some()
        || matches!(command, PageUp | PageDown | First | Last | Confirm | Select | Close | Palette)
}

impl CommandPalette {
    /// It shows no key that the screen below is `typing`.
    pub fn new(typing: Typing, cx: &Context) -> Self {
        let (lang, tab) = (cx.lang(), cx.state().tab);
        let entry = |command: Command| {
            let description = words::keys::description(lang, command, tab)?;
            let key = cx.config().keys.keys(command).iter().find(|&&key| !typing.takes(key));
            let key = key.map(|&key| words::keys::label(lang, key));
            let searched = folded(&format!("{description} {}", command.name()));
            let synonyms = folded(&words::keys::synonyms(lang, command, tab));
            Some(PaletteRow { command, description, key: key.unwrap_or_default(), searched, synonyms })
        };
        let commands = Command::iter().filter(|&command| command.works_in(tab) && !is_navigation(command));
        let commands =
            commands.filter(|&command| command != Command::AllPlayers || cx.session().has_named_players);
        Self {
            entries: commands.filter_map(entry).collect(),
            field: Field::default(),
            selection: Selection::default(),
        }
    }

    /// The commands that hold every word typed: first those that begin with the text, then those that have it
    /// for a synonym.
    fn found(&self) -> Vec<&PaletteRow> {
        let typed = folded(self.field.text().trim());
        let has_all_words = |entry: &&PaletteRow| {
            typed
                .split_whitespace()
                .all(|word| entry.searched.contains(word) || entry.synonyms.contains(word))
        };
        let rank =
            |entry: &&PaletteRow| (!entry.searched.starts_with(&typed), !entry.synonyms.contains(&typed));
        sorted_by(self.entries.iter().filter(has_all_words).collect(), &|a, b| rank(a).cmp(&rank(b)))
    }
}

impl Screen for CommandPalette {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Command(Command::Close) {
            cx.close();
        } else if self.field.edit(&input) {
            self.selection = Selection::default();
        } else if self.selection.handle(&input, self.found().len()) != Chosen::No {
            cx.close();
            cx.run(self.found()[self.selection.index].command);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let theme = canvas.theme;
        let inner = canvas.popup(area, WIDTH, self.entries.len() as u16 + 2, &t!(canvas, "palette-title"));
        self.field.draw(canvas, row(inner, 0));
        let line = |entry: &PaletteRow| {
            let padding = " ".repeat(KEY_WIDTH.saturating_sub(width(&entry.key).into()).max(1));
            Line::from(vec![
                Span::styled(entry.key.clone(), theme.key),
                padding.into(),
                entry.description.clone().into(),
            ])
        };
        let lines: Vec<Line> = self.found().into_iter().map(line).collect();
        if lines.is_empty() {
            canvas.text(row(inner, 2), &t!(canvas, "palette-none"), theme.dim);
        }
        self.selection.draw(canvas, below(inner, 2), lines.len(), |index| lines[index].clone());
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        tips_for_choosing()
    }

    fn typing(&self, _: &Context) -> Typing {
        Typing::Text
    }

    fn opened_by(&self) -> Option<Command> {
        Some(Command::Palette)
    }
}
