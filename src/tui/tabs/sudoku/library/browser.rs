//! The file browser: folders, a filter or a path, recent files and a preview.

use std::path::{Path, PathBuf, is_separator};

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::collection::offer;
use super::listing::{Item, Place, Target};
use super::opened::load;
use super::picker::Picker;
use super::source::Source;
use crate::config::keys::{Command, Key};
use crate::files;
use crate::i18n::words;
use crate::i18n::{Lang, msg, t};
use crate::sudoku::formats::Collection;
use crate::tui::draw::canvas::{Canvas, after, below, row, width};
use crate::tui::draw::widgets::{Chosen, Field, Page, Selection};
use crate::tui::runtime::task::Derived;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Screen, Tip, TipKeys, Typing, UP_DOWN, tip};

type Preview = Result<(Collection, bool), String>;

pub struct Browser {
    /// Where a typed path starts from.
    folder: PathBuf,
    /// The samples and the recent files, shown above the first folder.
    shortcuts: Vec<Item>,
    /// What is listed: the folder, the samples, or the folder of a typed path.
    place: Place,
    items: Result<Vec<Item>, String>,
    shown: Vec<Item>,
    field: Field,
    selection: Selection,
    preview: Derived<(Option<Source>, Lang), Option<Preview>>,
}

impl Browser {
    pub fn new(cx: &Context) -> Self {
        let folder = std::env::current_dir().unwrap_or_default();
        let recent = cx.state().extras.recent.iter().filter_map(|path| Item::recent(Path::new(path)));
        let samples = Item::new(&t!(cx, "open-samples"), Target::Enter(Place::Samples));
        let mut browser = Self {
            shortcuts: recent.chain([samples]).collect(),
            place: Place::Samples,
            items: Ok(Vec::new()),
            shown: Vec::new(),
            field: Field::default(),
            selection: Selection::default(),
            preview: Derived::default(),
            folder: folder.clone(),
        };
        browser.list(Place::Folder(folder), cx.lang());
        browser.filter(cx.lang());
        browser
    }

    fn list(&mut self, place: Place, lang: Lang) {
        self.items = place.items().map_err(|error| words::sentence(&words::io_error(lang, &error)));
        self.place = place;
    }

    fn enter(&mut self, place: Place, lang: Lang) {
        if let Place::Folder(folder) = &place {
            self.folder = folder.canonicalize().unwrap_or_else(|_| folder.clone());
        }
        self.shortcuts.clear();
        self.field = Field::default();
        self.list(if place == Place::Samples { place } else { Place::Folder(self.folder.clone()) }, lang);
        self.filter(lang);
    }

    fn parent(&self) -> Option<Place> {
        match self.place {
            Place::Samples => Some(Place::Folder(self.folder.clone())),
            Place::Folder(_) => Some(Place::Folder(self.folder.parent()?.into())),
        }
    }

    /// What is typed up to its last slash names a folder, and the rest filters it.
    fn filter(&mut self, lang: Lang) {
        let typed = files::typed_path(self.field.text()).to_string_lossy().into_owned();
        let (folder, filter) = typed.split_at(typed.rfind(is_separator).map_or(0, |slash| slash + 1));
        let place = Place::Folder(self.folder.join(folder));
        if place != self.place && !(self.place == Place::Samples && folder.is_empty()) {
            self.list(place, lang);
        }
        let parent = self.parent().map(|parent| Item::new("..", Target::Enter(parent)));
        let extras = self.shortcuts.iter().chain(&parent).filter(|_| folder.is_empty());
        let filter = filter.to_lowercase();
        let fitting =
            extras.chain(self.items.iter().flatten()).filter_map(|item| Some((item.fit(&filter)?, item)));
        self.shown = fitting.sorted_by_key(|&(fit, _)| fit).map(|(_, item)| item.clone()).collect();
        self.selection = Selection::default();
    }

    fn selected(&self) -> Option<&Target> {
        self.shown.get(self.selection.index).map(|item| &item.target)
    }

    /// A whole typed path wins over the first line that resembles it.
    fn confirm(&mut self, cx: &mut Context) {
        let typed = self.folder.join(files::typed_path(self.field.text()));
        let is_meant = !self.field.text().trim().is_empty() && self.selection.index == 0 && typed.exists();
        match self.selected().filter(|_| !is_meant).cloned() {
            Some(Target::Enter(place)) => self.enter(place, cx.lang()),
            None if typed.is_dir() => self.enter(Place::Folder(typed), cx.lang()),
            Some(Target::Open(source)) => open(source, cx),
            None => open(Source::File(typed), cx),
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, picker: &Picker, cx: &Context) {
        let theme = canvas.theme;
        let mut page = Page::new(picker.preview.width);
        let mut board = None;
        match self.preview.get() {
            Some(Some(Ok((collection, is_whole)))) if let Some((index, record)) = collection.first_grid() => {
                board = Some(record.board());
                let count = collection.entries.len();
                let many = || t!(cx, "collection-large");
                page.text(
                    &if *is_whole { t!(cx, "collection-count", count = count) } else { many() },
                    theme.accent,
                );
                page.plain(&collection.title(index).unwrap_or_default());
            }
            Some(Some(Err(reason))) => drop(page.text(reason, theme.warning)),
            Some(None) => drop(page.text(&t!(cx, "open-advice"), theme.dim)),
            _ => {}
        }
        picker.draw_preview(canvas, board.as_ref(), &page);
    }
}

/// The browser stays if the file cannot be read.
fn open(source: Source, cx: &mut Context) {
    load(source, cx, |opened, cx| {
        cx.close();
        offer(opened, cx);
    });
}

impl Screen for Browser {
    fn handle(&mut self, input: Input, cx: &mut Context) {
        let is_key = |name| {
            self.field.text().is_empty() && Key::parse(name).map(Input::Typed).as_ref() == Some(&input)
        };
        match &input {
            Input::Command(Command::Close) => cx.close(),
            Input::Command(Command::Confirm) => self.confirm(cx),
            Input::Paste(text) if text.trim().contains(['\n', '\r']) => open(Source::of_paste(text), cx),
            _ if is_key("backspace") || is_key("left") => {
                self.parent().into_iter().for_each(|up| self.enter(up, cx.lang()))
            }
            _ if is_key("right") && matches!(self.selected(), Some(Target::Enter(_))) => self.confirm(cx),
            _ if self.field.edit(&input) => self.filter(cx.lang()),
            _ if self.selection.handle(&input, self.shown.len()) == Chosen::Confirmed => self.confirm(cx),
            _ => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let source =
            if let Some(Target::Open(source)) = self.selected() { Some(source.clone()) } else { None };
        self.preview.follow((source, cx.lang()), cx.workers(), |(source, lang), progress| {
            Some(source.as_ref().map(|source| source.glance(*lang, progress)))
        });
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let theme = canvas.theme;
        let picker = Picker::draw(canvas, area, &t!(cx, "open-title"));
        let place = match &self.place {
            Place::Folder(folder) => files::shortened(folder),
            Place::Samples => t!(cx, "open-samples"),
        };
        // The end of a long path says the most.
        let excess = usize::from(width(&place).saturating_sub(picker.list.width));
        let place = if excess > 0 {
            ['…'].into_iter().chain(place.chars().skip(excess + 1)).collect()
        } else {
            place
        };
        canvas.text(row(picker.list, 0), &place, theme.title);
        self.field.draw(canvas, row(picker.list, 1));
        if self.field.text().is_empty() {
            canvas.text(after(row(picker.list, 1), 4), &t!(cx, "open-help"), theme.dim);
        }
        let list = below(picker.list, 3);
        self.selection.draw(canvas, list, self.shown.len(), |index| match &self.shown[index] {
            Item { name, recent_in: Some(folder), .. } => {
                let remark = format!("  {}", t!(cx, "open-recent", folder = folder));
                Line::from(vec![name.into(), Span::styled(remark, theme.dim)])
            }
            Item { name, target: Target::Enter(_), .. } => Line::styled(format!("{name}/"), theme.key),
            Item { name, .. } => Line::from(name.as_str()),
        });
        match &self.items {
            Err(reason) => drop(canvas.text(row(list, self.shown.len() as u16), reason, theme.bad)),
            Ok(_) if self.shown.is_empty() => drop(canvas.text(list, &t!(cx, "open-no-match"), theme.dim)),
            Ok(_) => {}
        }
        self.draw_preview(canvas, &picker, cx);
    }

    fn tips(&self, _: &Context) -> Vec<Tip> {
        vec![
            Tip(UP_DOWN, msg!("tip-move")),
            tip(Command::Confirm, msg!("tip-open")),
            Tip(TipKeys::Command(Command::Erase), msg!("tip-parent")),
            tip(Command::Close, msg!("tip-cancel")),
        ]
    }

    fn typing(&self, _: &Context) -> Typing {
        Typing::Text
    }
}
