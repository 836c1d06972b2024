//! The common settings, applied at once and written to the user's file.

use std::fs;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::config::keys::Command;
use crate::config::{self, Config, Editing, Name};
use crate::files;
use crate::i18n::t;
use crate::i18n::words;
use crate::tui::draw::canvas::{Canvas, below, rows};
use crate::tui::draw::widgets::{Chosen, Page, Selection};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, LEFT_RIGHT, Screen, Tip, UP_DOWN, tip};

const FLAG: &str = "true false";
const THEME: Name = ("ui", "theme");
const LANGUAGE: Name = ("ui", "language");

/// Each setting and its choices. The themes are found when the screen opens.
const SETTINGS: [(Name, &str); 21] = [
    (LANGUAGE, "auto en fr"),
    (THEME, ""),
    (("ui", "background"), "auto dark light"),
    (("ui", "ascii"), FLAG),
    (("ui", "motion"), FLAG),
    (("ui", "bell"), FLAG),
    (("ui", "mouse"), FLAG),
    (("ui", "paper"), "a4 letter"),
    (("sudoku", "level"), "warmup easy medium hard expert extreme"),
    (("sudoku", "highlight"), FLAG),
    (("sudoku", "show_conflicts"), FLAG),
    (("sudoku", "show_mistakes"), FLAG),
    (("sudoku", "clear_marks"), FLAG),
    (("sudoku", "show_clock"), FLAG),
    (("compte", "rules"), "fr uk"),
    (("compte", "seconds"), "rules 20 30 45 60 90 120 0"),
    (("compte", "show_solver"), FLAG),
    (("compte", "only_reachable"), FLAG),
    (("compte", "double_large"), FLAG),
    (("compte", "match_rounds"), "3 5 7 10 15"),
    (("kaprekar", "speed"), "1 2 3 4 5"),
];

pub struct Settings {
    file: Editing,
    themes: Vec<String>,
    selection: Selection,
}

impl Settings {
    pub fn new(cx: &Context) -> Self {
        Self {
            file: Editing::new(&cx.preferences.settings.text),
            themes: cx.preferences.look.names(),
            selection: Selection::default(),
        }
    }

    fn change(&mut self, forward: bool, cx: &mut Context) -> Result<(), String> {
        let (name, choices) = SETTINGS[self.selection.index];
        let mut choices = if name == THEME {
            self.themes.iter().map(String::as_str).collect_vec()
        } else {
            choices.split(' ').collect()
        };
        if !forward {
            choices.reverse();
        }
        // The file may have been edited since the start, and those edits must stay.
        let (lang, path) = (cx.lang(), cx.preferences.settings.path.clone());
        let wrong = |error| words::config_error(lang, &path.clone().unwrap_or_default(), &error);
        let on_disk =
            path.as_deref().filter(|_| !cx.preferences.settings.is_unwritten).map(config::read_if_any);
        let text = on_disk.unwrap_or_else(|| Ok(cx.preferences.settings.text.clone())).map_err(wrong)?;
        let before = Config::parse(&text).map_err(wrong)?;
        let (mut file, current) = (Editing::new(&text), self.file.get(name));
        let next =
            choices.iter().position(|&choice| choice == current).map_or(0, |at| (at + 1) % choices.len());
        file.set(name, choices[next]);
        let mut config = Config::parse(&file.text()).map_err(wrong)?;
        config.keep_overrides(&before, cx.config());
        match cx.preferences.look.switched(&config.ui.theme) {
            Ok(look) => cx.preferences.look = look,
            Err((path, error)) => {
                self.themes.retain(|theme| *theme != config.ui.theme);
                return Err(words::config_error(lang, &path, &error));
            }
        }
        if name == LANGUAGE {
            cx.preferences.lang = config.lang();
        }
        (cx.preferences.config, cx.preferences.settings.text, self.file) = (config, file.text(), file);
        let Some(path) = path else { return Ok(()) };
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = folder.and_then(|()| files::replace(&path, cx.preferences.settings.text.as_bytes()));
        cx.preferences.settings.is_unwritten = written.is_err();
        written.map_err(|error| t!(cx, "settings-unwritten", cause = words::io_error(cx.lang(), &error)))
    }
}

fn choice_name((_, key): Name, choice: &str, cx: &Context) -> String {
    let ids = [format!("choice-{key}-{choice}"), format!("choice-{choice}"), format!("{key}-{choice}")];
    match ids.iter().find(|id| cx.lang().has(id)) {
        Some(id) => t!(cx, id),
        None if key == "seconds" => format!("{choice} s"),
        None => choice.into(),
    }
}

impl Screen for Settings {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let forward = match input {
            Input::Command(Command::Close) => return cx.close(),
            Input::Command(Command::Left) => false,
            Input::Command(Command::Right | Command::Select) => true,
            _ if self.selection.handle(&input, SETTINGS.len()) == Chosen::Confirmed => true,
            _ => return,
        };
        self.change(forward, cx).unwrap_or_else(|reason| cx.warn(reason));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let theme = canvas.theme;
        let inner = canvas.popup(area, 74, SETTINGS.len() as u16 + 3, &t!(cx, "key-settings"));
        let (list, foot) = rows(inner, inner.height - 3);
        let selected = self.selection.index;
        self.selection.draw(canvas, list, SETTINGS.len(), |index| {
            let (name @ (table, key), _) = SETTINGS[index];
            let is_first = index == 0 || SETTINGS[index - 1].0.0 != table;
            let group = if is_first { cx.lang().name("settings", table) } else { String::new() };
            let (label, value) =
                (cx.lang().name("setting", key), choice_name(name, &self.file.get(name), cx));
            let value = if index == selected { format!("‹ {value} ›") } else { format!("  {value}") };
            let group = Span::styled(format!("{group:<11}"), theme.accent);
            Line::from(vec![group, format!("{label:<36}").into(), Span::styled(value, theme.title)])
        });
        if let Some(path) = &cx.preferences.settings.path {
            let place = t!(cx, "settings-file", file = files::shortened(path));
            Page::new(foot.width).text(&place, theme.dim).draw(canvas, below(foot, 1));
        }
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![Tip(UP_DOWN, "tip-move"), Tip(LEFT_RIGHT, "tip-change"), tip(Command::Close, "tip-close")]
    }

    fn opened_by(&self) -> Option<Command> {
        Some(Command::Settings)
    }
}
