//! The common settings, applied at once and written to the user's file.

use std::fs;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::config::keys::Command;
use crate::config::{self, Config, Editing, Name, Setting};
use crate::files;
use crate::i18n::words;
use crate::i18n::{Lang, msg, t};
use crate::tui::draw::canvas::{Canvas, below, rows};
use crate::tui::draw::widgets::{Chosen, Page, Selection};
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, LEFT_RIGHT, Screen, Tip, UP_DOWN, tip};

const THEME: Name = ("ui", "theme");
const LANGUAGE: Name = ("ui", "language");

pub struct Settings {
    rows: Vec<&'static Setting>,
    file: Editing,
    themes: Vec<String>,
    selection: Selection,
}

impl Settings {
    pub fn new(cx: &Context) -> Self {
        Self {
            rows: config::listed_settings(),
            file: Editing::new(&cx.preferences.settings.text),
            themes: cx.preferences.look.names(),
            selection: Selection::default(),
        }
    }

    fn change(&mut self, forward: bool, cx: &mut Context) -> Result<(), String> {
        let setting = self.rows[self.selection.index];
        let name = setting.name;
        let mut choices = if name == THEME { self.themes.clone() } else { setting.choices() };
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
            choices.iter().position(|choice| *choice == current).map_or(0, |at| (at + 1) % choices.len());
        file.set(name, &choices[next]);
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
            cx.preferences.lang = Lang::of_setting(&config.ui.language);
        }
        cx.set_config(config);
        (cx.preferences.settings.text, self.file) = (file.text(), file);
        let Some(path) = path else { return Ok(()) };
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = folder.and_then(|()| files::replace(&path, cx.preferences.settings.text.as_bytes()));
        cx.preferences.settings.is_unwritten = written.is_err();
        written.map_err(|error| t!(cx, "settings-unwritten", cause = words::io_error(cx.lang(), &error)))
    }
}

impl Screen for Settings {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let forward = match input {
            Input::Command(Command::Close) => return cx.close(),
            Input::Command(Command::Left) => false,
            Input::Command(Command::Right | Command::Select) => true,
            _ if self.selection.handle(&input, self.rows.len()) == Chosen::Confirmed => true,
            _ => return,
        };
        self.change(forward, cx).unwrap_or_else(|reason| cx.warn(reason));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let theme = canvas.theme;
        let inner = canvas.popup(area, 74, self.rows.len() as u16 + 3, &t!(cx, "key-settings"));
        let (list, foot) = rows(inner, inner.height - 3);
        let selected = self.selection.index;
        self.selection.draw(canvas, list, self.rows.len(), |index| {
            let (lang, setting) = (cx.lang(), self.rows[index]);
            let opens_group = index == 0 || self.rows[index - 1].name.0 != setting.name.0;
            let group = if opens_group { words::settings::group(lang, setting) } else { String::new() };
            let label = words::settings::label(lang, setting);
            let value = words::settings::choice(lang, setting, &self.file.get(setting.name));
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
        vec![
            Tip(UP_DOWN, msg!("tip-move")),
            Tip(LEFT_RIGHT, msg!("tip-change")),
            tip(Command::Close, msg!("tip-close")),
        ]
    }

    fn opened_by(&self) -> Option<Command> {
        Some(Command::Settings)
    }
}
