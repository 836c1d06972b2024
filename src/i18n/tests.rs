use std::collections::HashSet;
use std::path::Path;

use strum::IntoEnumIterator;

use super::message::MESSAGES;
use super::{FluentArgs, Lang, Message, checked};

/// The prefixes of the ids that go through `Message::find`: the command line's help, the keys and the settings.
const BUILT_AT_RUN_TIME: [&str; 8] =
    ["about", "examples", "arg-", "key-", "keycap-", "settings-", "setting-", "choice-"];

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        Some(extension) if extension == "rs" => std::fs::read_to_string(path).unwrap(),
        _ if path.is_dir() => sources(path),
        _ => String::new(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let source = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let quoted: HashSet<&str> = source.split('"').collect();
    let families =
        quoted.iter().filter_map(|text| text.strip_suffix("{}")).filter(|text| text.ends_with('-'));
    let prefixes: Vec<&str> = families.chain(BUILT_AT_RUN_TIME).collect();
    let is_used = |id: &&str| quoted.contains(id) || prefixes.iter().any(|prefix| id.starts_with(prefix));
    let unused: Vec<&str> = MESSAGES.iter().map(|&(id, _)| id).filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn every_message_is_found_and_can_be_written_in_every_language() {
    for &(id, names) in MESSAGES {
        assert_eq!(checked(id, names), id);
        assert_eq!(Message::find(id).is_some(), names.is_empty(), "{id}");
        let args: FluentArgs = names.iter().map(|&name| (name, 2)).collect();
        Lang::iter().for_each(|lang| assert!(!lang.message(id, Some(&args)).is_empty(), "{id}"));
    }
}

#[test]
fn a_wrong_id_or_argument_is_named() {
    let complaint = |id, names: &'static [&str]| {
        *std::panic::catch_unwind(|| checked(id, names)).unwrap_err().downcast::<String>().unwrap()
    };
    assert_eq!(complaint("tip-qui", &[]), "no message `tip-qui` in assets/locales");
    assert_eq!(complaint("in-file", &["file"]), "the message `in-file` needs the argument `cause`");
    assert_eq!(complaint("tip-quit", &["key"]), "the message `tip-quit` has no argument `key`");
}

#[test]
fn numbers_and_lists_follow_the_language() {
    assert_eq!(Lang::En.count(10_858_746), "10,858,746");
    assert_eq!(Lang::Fr.count(2400), "2\u{a0}400");
    assert_eq!([Lang::En, Lang::Fr].map(|lang| lang.decimal(4.2, 1)), ["4.2", "4,2"]);
    assert_eq!(Lang::Fr.list([1, 2, 3]), "1, 2 et 3");
    assert_eq!(Lang::En.choices([7]), "7");
}
