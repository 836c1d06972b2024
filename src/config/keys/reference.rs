//! Makes `docs/keys.md` from the key table, and fails when the page has drifted from it.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::Command;
use crate::config::Config;
use crate::i18n::Lang;
use crate::state::Tab;

const INTRODUCTION: &str = "# Keys

<!-- Made from the key table by `UPDATE_KEYS=1 cargo test keys`. -->

These are the defaults. To change one, put its name under `[keys]` in your
[configuration](configuration.md#keys). `?` shows the keys as they are bound now.
";

fn table(title: &str, tab: Tab, commands: impl Iterator<Item = Command>) -> String {
    let keymap = Config::default().keys;
    let row = |command: Command| {
        let keys = keymap.keys(command).iter().map(|key| format!("`{}`", key.label(Lang::En))).join(" ");
        let purpose = match command.digit() {
            Some(digit) => format!("The digit {digit}"),
            None if title == "Everywhere" => Lang::En.name("key", command),
            None => command.description(tab, Lang::En).0,
        };
        format!("| {keys} | `{}` | {purpose} |\n", command.name())
    };
    format!("\n## {title}\n\n| Keys | Name | Does |\n|---|---|---|\n{}", commands.map(row).join(""))
}

fn page() -> String {
    let is_own = |command: Command, tab| {
        command.digit().is_none() && command.works_in(tab) && command.description(tab, Lang::En).1
    };
    let is_common =
        |command: &Command| command.digit().is_some() || Lang::En.has(&format!("key-{}", command.name()));
    let games = Tab::iter()
        .map(|tab| table(&Lang::En.name("tab", tab), tab, Command::iter().filter(|&c| is_own(c, tab))));
    let common = table("Everywhere", Tab::Sudoku, Command::iter().filter(is_common));
    [INTRODUCTION.into(), common].into_iter().chain(games).collect()
}

#[test]
fn the_page_of_keys_is_up_to_date_and_names_every_command() {
    let (path, page) = (concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md"), page());
    if std::env::var_os("UPDATE_KEYS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(written == page, "run UPDATE_KEYS=1 cargo test keys");
    Command::iter()
        .for_each(|command| assert!(page.contains(&format!("| `{}` |", command.name())), "{command:?}"));
}
