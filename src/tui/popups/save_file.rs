//! Asks for a file's name, and writes the file on another thread. It asks again before it replaces one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::busy;
use super::menu::Menu;
use super::prompt::Prompt;
use crate::files;
use crate::i18n::{Lang, msg, t, words};
use crate::tui::screen::Typing;
use crate::tui::screen::context::Context;

enum SaveAttempt {
    Written,
    WouldReplace,
    Failed(String),
}

/// `name` is the one that is suggested. A name that is typed with no extension gets this one's.
pub fn save_file(name: &str, bytes: Vec<u8>, cx: &mut Context) {
    cx.open(ask_for_name(name, bytes.into(), cx));
}

fn ask_for_name(name: &str, bytes: Arc<[u8]>, cx: &Context) -> Prompt {
    let folder = files::shortened(&std::env::current_dir().unwrap_or_default());
    let extension = Path::new(name).extension().map(|extension| extension.display().to_string());
    let submit = move |name: &str, cx: &mut Context| {
        let path = files::typed_path(name);
        let name = match extension.as_ref().filter(|_| path.extension().is_none() && !path.exists()) {
            Some(extension) => format!("{}.{extension}", path.display()),
            None => name.into(),
        };
        write(name, bytes.clone(), false, cx);
        Ok(())
    };
    Prompt::new(t!(cx, "export-name"), t!(cx, "export-folder", folder = folder), Typing::Text, submit)
        .filled(name)
}

fn write(name: String, bytes: Arc<[u8]>, may_replace: bool, cx: &mut Context) {
    let path: PathBuf = files::typed_path(&name);
    let (lang, file, written) = (cx.lang(), path.display().to_string(), bytes.clone());
    let work = move |_: &mut _, _: &_| Some(attempt(&path, &written, may_replace, lang));
    busy::run(cx, msg!("busy-writing"), work, move |attempt, cx| match attempt {
        SaveAttempt::Written => cx.praise(t!(cx, "export-written", file = file)),
        SaveAttempt::Failed(reason) => cx.open(ask_for_name(&name, bytes, cx).refused(reason)),
        SaveAttempt::WouldReplace => {
            let yes = (t!(cx, "export-overwrite"), String::new());
            let menu = Menu::confirm(t!(cx, "export-title"), t!(cx, "export-keep"), yes, |cx| {
                write(name, bytes, true, cx)
            });
            cx.open(menu.intro(t!(cx, "export-exists", file = file)));
        }
    });
}

fn attempt(path: &Path, bytes: &[u8], may_replace: bool, lang: Lang) -> SaveAttempt {
    let failed = |cause: String| SaveAttempt::Failed(words::located(lang, path, None, &cause));
    match path.metadata() {
        // Writing to a pipe could last for ever.
        Ok(found) if !found.is_file() => failed(t!(lang, "export-not-a-file")),
        Ok(_) if !may_replace => SaveAttempt::WouldReplace,
        _ => match files::replace(path, bytes) {
            Ok(()) => SaveAttempt::Written,
            Err(error) => failed(words::io_error(lang, &error)),
        },
    }
}
