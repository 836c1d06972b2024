//! A language: its messages, and how it writes numbers and lists.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::argument::Arguments;
use super::message::t;

// `enum Lang`, with a variant for each folder of `assets/locales`, and `CATALOGUES`, the text of each folder.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

type Bundle = FluentBundle<FluentResource>;

/// Tags such as `fr-BE`, the preferred one first. `LC_ALL=C` asks for no locale, and so ends the list.
pub fn system_locales() -> Vec<String> {
    sys_locale::get_locales().take_while(|locale| locale != "C" && locale != "POSIX").collect()
}

impl Lang {
    /// The first of the system's languages that we speak, or else English.
    pub fn of_system() -> Self {
        system_locales().iter().find_map(|locale| locale.split('-').next()?.parse().ok()).unwrap_or(Self::En)
    }

    /// The language that `ui.language` asks for: a code, or "auto".
    pub fn of_setting(setting: &str) -> Self {
        setting.parse().unwrap_or_else(|_| Self::of_system())
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; CATALOGUES.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(<&str>::from(self).parse().into_iter().collect());
            // Fluent would put invisible direction marks around each value, and terminals print them.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(CATALOGUES[self as usize].into());
            bundle.add_resource(resource.expect("the build parsed it")).expect("the build found no id twice");
            bundle
        })
    }

    /// What `t!` calls once it has checked the id and the arguments. Use `t!`, not this.
    pub fn message(self, id: &str, arguments: &Arguments) -> String {
        let args: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.into())
    }

    /// A whole number in groups of three digits: `10,000` or `10 000`.
    pub fn count(self, number: impl Display) -> String {
        self.grouped(&number.to_string())
    }

    fn grouped(self, digits: &str) -> String {
        let separator = t!(self, "thousands-separator");
        let mut text = String::new();
        for (at, digit) in digits.char_indices() {
            if at > 0 && (digits.len() - at).is_multiple_of(3) {
                text += &separator;
            }
            text.push(digit);
        }
        text
    }

    /// `4.2` or `4,2`
    pub fn decimal(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &t!(self, "decimal-separator"))
    }

    /// `a, b and c`
    pub fn list<T: Display>(self, items: impl IntoIterator<Item = T>) -> String {
        self.joined(written(&mut items.into_iter()), Conjunction::And)
    }

    /// `a, b or c`
    pub fn choices<T: Display>(self, items: impl IntoIterator<Item = T>) -> String {
        self.joined(written(&mut items.into_iter()), Conjunction::Or)
    }

    fn joined(self, mut items: Vec<String>, conjunction: Conjunction) -> String {
        let last = items.pop().unwrap_or_default();
        match conjunction {
            _ if items.is_empty() => last,
            Conjunction::And => t!(self, "list-and", others = items.join(", "), last = last),
            Conjunction::Or => t!(self, "list-or", others = items.join(", "), last = last),
        }
    }
}

enum Conjunction {
    And,
    Or,
}

/// It takes `dyn` so that it is compiled once for each type of item, and not for each caller.
fn written<T: Display>(items: &mut dyn Iterator<Item = T>) -> Vec<String> {
    items.map(|item| item.to_string()).collect()
}
