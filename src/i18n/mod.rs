//! The messages that people read, in English and French.

pub mod words;

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
pub use fluent_bundle::{FluentArgs, FluentResource};
use strum::{EnumIter, EnumString, IntoStaticStr};

/// `t!(lang, "message-id", name = value, …)`, where `lang` is anything with a `message` method.
macro_rules! t {
    ($lang:expr, $id:expr $(,)?) => {
        $lang.message($id, None)
    };
    ($lang:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::i18n::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $lang.message($id, Some(&args))
    }};
}
pub(crate) use t;

macro_rules! catalogue {
    ($code:literal) => {
        catalogue!($code: "shell" "cli" "sudoku" "files" "coach" "compte" "trainer" "kaprekar" "progress")
    };
    ($code:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../../assets/locales/", $code, "/", $file, ".ftl"))),+)
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    En,
    Fr,
}

impl Lang {
    /// The system's language, or English where we do not speak it.
    pub fn of_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        locale.split(['-', '_']).next().and_then(|code| code.parse().ok()).unwrap_or(Self::En)
    }

    fn catalogue(self) -> &'static str {
        match self {
            Self::En => catalogue!("en"),
            Self::Fr => catalogue!("fr"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(<&str>::from(self).parse().into_iter().collect());
            // Terminals print the invisible marks that would surround each value.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.catalogue().into());
            bundle.add_resource(resource.expect("valid messages")).expect("no message twice");
            bundle
        })
    }

    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    pub fn message(self, id: &str, args: Option<&FluentArgs>) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.into())
    }

    /// The message `{group}-{name}`, for the variants of an enum.
    pub fn name(self, group: &str, name: impl Into<&'static str>) -> String {
        self.message(&format!("{group}-{}", name.into()), None)
    }

    /// With its thousands apart: `10,000` or `10 000`.
    pub fn count(self, number: impl Display) -> String {
        let digits = number.to_string();
        let separator = if self == Self::Fr { '\u{a0}' } else { ',' };
        let parted = |(at, digit): (usize, char)| {
            (at > 0 && (digits.len() - at).is_multiple_of(3)).then_some(separator).into_iter().chain([digit])
        };
        digits.char_indices().flat_map(parted).collect()
    }

    pub fn decimal(self, number: f64, places: usize) -> String {
        let text = format!("{number:.places$}");
        if self == Self::Fr { text.replace('.', ",") } else { text }
    }

    /// `a, b and c`
    pub fn list<T: Display>(self, items: impl IntoIterator<Item = T>) -> String {
        self.joined(items, "list-and")
    }

    /// `a, b or c`
    pub fn choices<T: Display>(self, items: impl IntoIterator<Item = T>) -> String {
        self.joined(items, "list-or")
    }

    fn joined<T: Display>(self, items: impl IntoIterator<Item = T>, id: &str) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { t!(self, id, others = items.join(", "), last = last) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each message's id, with the values that it takes.
    fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in lang.catalogue().lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
            }
            let names = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            messages.entry(id).or_default().extend(names);
        }
        messages
    }

    fn sources(folder: &Path) -> String {
        let read =
            |path: &Path| if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_with_the_same_values() {
        let (english, french) = (messages(Lang::En), messages(Lang::Fr));
        assert!(english.keys().eq(french.keys()));
        for (id, names) in &english {
            assert_eq!(names, &french[id], "{id}");
        }
    }

    #[test]
    fn every_message_named_in_the_source_exists() {
        let source = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let calls = source.split("t!(").zip(source.split("t!(").skip(1));
        let calls = calls.filter(|(before, _)| !before.ends_with(char::is_alphabetic));
        let ids = calls.filter_map(|(_, call)| {
            call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next()
        });
        // This file has the pattern in its own text.
        let is_id =
            |id: &&str| id.starts_with(char::is_alphabetic) && !id.contains(' ') && *id != "message-id";
        let missing: Vec<&str> = ids.filter(is_id).filter(|id| !Lang::En.has(id)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn numbers_and_lists_follow_the_language() {
        assert_eq!(Lang::En.count(10_858_746), "10,858,746");
        assert_eq!(Lang::Fr.count(2400), "2\u{a0}400");
        assert_eq!(Lang::Fr.list([1, 2, 3]), "1, 2 et 3");
        assert_eq!(Lang::En.choices([7]), "7");
    }
}
