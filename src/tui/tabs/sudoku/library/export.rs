//! Writes the puzzle to a file or to the clipboard.

use std::path::PathBuf;

use strum::IntoEnumIterator;

use crate::files;
use crate::i18n::words;
use crate::i18n::{msg, t};
use crate::pdf::sudoku::Printing;
use crate::sudoku::formats::{self, Format, Record};
use crate::tui::popups::{Menu, Prompt};
use crate::tui::screen::Typing;
use crate::tui::screen::context::Context;

pub fn menu(cx: &Context) -> Menu {
    let game = &cx.state().sudoku.game;
    let puzzle = &game.log().puzzle;
    let record = Record::of_board(game.board()).in_alphabet(puzzle.alphabet);
    let line = formats::line(&record);
    let mut menu = copy_item(
        Menu::new(t!(cx, "export-title")),
        t!(cx, "export-copy"),
        t!(cx, "export-copy-detail"),
        line,
    );
    for format in Format::iter() {
        // A pencil-mark grid or a HoDoKu line is of use once there is a position to show.
        let is_useful = record.has_position() || !matches!(format, Format::Marks | Format::Hodoku);
        let Some(text) = format.write(&record, puzzle.title.as_deref()).filter(|_| is_useful) else {
            continue;
        };
        menu = menu.item(t!(cx, "format-{}", format), t!(cx, "format-detail-{}", format), move |cx| {
            ask_for_name(format.extension(), (text + "\n").into(), cx);
        });
    }
    // HoDoKu's line is the one that other programs take in.
    let position = [Format::Hodoku, Format::Json].into_iter().find_map(|format| format.write(&record, None));
    if let Some(line) = position.filter(|_| record.has_position()) {
        menu = copy_item(menu, t!(cx, "export-copy-position"), t!(cx, "export-copy-position-detail"), line);
    }
    [(false, msg!("export-pdf")), (true, msg!("export-pdf-solution"))].into_iter().fold(
        menu,
        |menu, (with_solutions, detail)| {
            menu.item("PDF".into(), t!(cx, detail), move |cx| {
                let printing = Printing {
                    paper: cx.config().ui.paper,
                    columns_and_rows: (1, 1),
                    with_solutions,
                    lang: cx.lang(),
                };
                ask_for_name("pdf", printing.pdf(&[(1, cx.state().sudoku.game.log().puzzle.clone())]), cx);
            })
        },
    )
}

fn copy_item(menu: Menu, name: String, detail: String, line: String) -> Menu {
    menu.item(name, detail, move |cx| {
        cx.copy(line);
        cx.praise(t!(cx, "export-copied"));
    })
}

fn ask_for_name(extension: &str, bytes: Vec<u8>, cx: &mut Context) {
    let folder = files::shortened(&std::env::current_dir().unwrap_or_default());
    let submit = move |name: &str, cx: &mut Context| {
        let path = files::typed_path(name);
        if path.is_file() {
            cx.open(overwrite_menu(path, bytes.clone(), cx));
            return Ok(());
        }
        // Writing to a pipe could hold the game up for ever.
        if path.exists() {
            return Err(words::located(cx.lang(), &path, None, &t!(cx, "export-not-a-file")));
        }
        write(path, &bytes, cx)
    };
    let prompt =
        Prompt::new(t!(cx, "export-name"), t!(cx, "export-folder", folder = folder), Typing::Text, submit);
    cx.open(prompt.filled(&format!("sudoku.{extension}")));
}

fn overwrite_menu(path: PathBuf, bytes: Vec<u8>, cx: &Context) -> Menu {
    let (intro, yes) = (
        t!(cx, "export-exists", file = path.display().to_string()),
        (t!(cx, "export-overwrite"), String::new()),
    );
    let overwrite = move |cx: &mut Context| write(path, &bytes, cx).unwrap_or_else(|reason| cx.warn(reason));
    Menu::confirm(t!(cx, "export-title"), t!(cx, "export-keep"), yes, overwrite).intro(intro)
}

fn write(path: PathBuf, bytes: &[u8], cx: &mut Context) -> Result<(), String> {
    let lang = cx.lang();
    files::replace(&path, bytes)
        .map_err(|error| words::located(lang, &path, None, &words::io_error(lang, &error)))?;
    cx.praise(t!(cx, "export-written", file = path.display().to_string()));
    Ok(())
}
