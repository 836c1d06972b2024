//! Writes the puzzle to a file or to the clipboard.

use strum::IntoEnumIterator;

use crate::i18n::t;
use crate::pdf::sudoku::Printing;
use crate::sudoku::formats::{self, Format, Record};
use crate::tui::popups::{Menu, save_file};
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
    menu = menu.item("PDF".into(), t!(cx, "export-pdf"), |cx| print(false, cx));
    menu = menu.item(t!(cx, "export-pdf-with-solution"), t!(cx, "export-pdf-solution"), |cx| print(true, cx));
    for format in Format::iter() {
        // A pencil-mark grid or a HoDoKu line is of use once there is a position to show.
        let is_useful = record.has_position() || !matches!(format, Format::Marks | Format::Hodoku);
        let Some(text) = format.write(&record, puzzle.title.as_deref()).filter(|_| is_useful) else {
            continue;
        };
        menu = menu.item(t!(cx, "format-{}", format), t!(cx, "format-detail-{}", format), move |cx| {
            save_file(&format!("sudoku.{}", format.extension()), (text + "\n").into(), cx);
        });
    }
    // HoDoKu's line is the one that other programs take in.
    let position = [Format::Hodoku, Format::Json].into_iter().find_map(|format| format.write(&record, None));
    if let Some(line) = position.filter(|_| record.has_position()) {
        menu = copy_item(menu, t!(cx, "export-copy-position"), t!(cx, "export-copy-position-detail"), line);
    }
    menu
}

fn print(with_solutions: bool, cx: &mut Context) {
    let printing =
        Printing { paper: cx.config().ui.paper, columns_and_rows: (1, 1), with_solutions, lang: cx.lang() };
    let puzzle = cx.state().sudoku.game.log().puzzle.clone();
    save_file("sudoku.pdf", printing.pdf(&[(1, puzzle)]), cx);
}

fn copy_item(menu: Menu, name: String, detail: String, line: String) -> Menu {
    menu.item(name, detail, move |cx| {
        cx.copy(line);
        cx.praise(t!(cx, "export-copied"));
    })
}
