//! The rows of the settings screen in words.

use crate::compte::{Op, Operations};
use crate::config::{Expected, Setting};
use crate::i18n::{Lang, Message, t};

/// The heading over the settings of its table.
pub fn group(lang: Lang, setting: &Setting) -> String {
    let (table, _) = setting.name;
    Message::find(&format!("settings-{table}")).map_or_else(|| table.into(), |heading| t!(lang, heading))
}

pub fn label(lang: Lang, setting: &Setting) -> String {
    let (_, key) = setting.name;
    Message::find(&format!("setting-{key}")).map_or_else(|| key.into(), |label| t!(lang, label))
}

/// One of a setting's values. A number, or the name of the user's own theme, stands as it is.
pub fn choice(lang: Lang, setting: &Setting, value: &str) -> String {
    if let Some(message) = choice_message(setting, value) {
        return t!(lang, message);
    }
    // At their defaults these follow the preset, so their values would mislead.
    let follows_preset = matches!(setting.name, ("compte", "draw" | "targets" | "operations"));
    if follows_preset && value.replace(' ', "") == setting.default.replace([' ', '"'], "") {
        return t!(lang, "choice-as-usual");
    }
    if let (Expected::Targets, Some((least, most))) =
        (&setting.accepts, value.trim_matches(['[', ']']).split_once(','))
    {
        return t!(lang, "choice-range", least = least.trim(), most = most.trim());
    }
    if let (Expected::Operations, Ok(operations)) = (&setting.accepts, value.parse::<Operations>()) {
        return itertools::join(operations.iter().map(Op::sign), " ");
    }
    match value.parse::<Lang>() {
        Ok(named) if setting.name == ("ui", "language") => t!(named, "language-name"),
        _ if setting.accepts == Expected::Seconds => format!("{value} s"),
        _ => value.into(),
    }
}

/// The first that exists of, for example, `choice-level-easy`, `choice-easy` and `level-easy`.
fn choice_message(setting: &Setting, value: &str) -> Option<Message> {
    let (_, key) = setting.name;
    let ids = [format!("choice-{key}-{value}"), format!("choice-{value}"), format!("{key}-{value}")];
    ids.iter().find_map(|id| Message::find(id))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::listed_settings;

    #[test]
    fn every_listed_setting_has_its_words() {
        for setting in listed_settings() {
            let (table, key) = setting.name;
            assert_ne!(group(Lang::En, setting), table, "no message `settings-{table}`");
            assert_ne!(label(Lang::En, setting), key, "no message `setting-{key}`");
            for word in setting.choices().iter().filter(|value| value.contains(char::is_alphabetic)) {
                assert_ne!(choice(Lang::Fr, setting, word), *word, "no message `choice-{key}-{word}`");
            }
        }
    }
}
