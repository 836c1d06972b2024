//! `chiffres players`

use std::io::ErrorKind;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::args::PlayersCommand;
use super::batch::Report;
use super::failure::{Failure, complain};
use crate::i18n::{Lang, t, words};
use crate::sorting::sorted;
use crate::store::register::{LARGEST_REGISTER, Register};
use crate::store::{self, Enrolment, LONGEST_NAME, PlayerName, StoreError};
use crate::text::printable;
use crate::{files, names};

/// The wrong file may have a fault on every line.
const MOST_FAULTS_SHOWN: usize = 10;

pub fn list(json: bool) -> Result<(), Failure> {
    let mut report = Report::default();
    for name in store::usual_folder().iter().flat_map(|root| store::players(root)) {
        if json {
            report.json(&serde_json::json!({ "name": name.as_str() }));
        } else {
            report.line(name.as_str());
        }
    }
    report.print()
}

pub fn run(PlayersCommand::Add { names, from }: PlayersCommand, lang: Lang) -> Result<(), Failure> {
    let names = match from {
        Some(path) => read_register(&path, lang)?,
        None => names.iter().map(|name| typed_name(name, lang)).collect::<Result<_, _>>()?,
    };

    let cannot_add = |error: StoreError| {
        Failure::Input(format!(
            "{} {}",
            words::statistics::trouble(lang, &error),
            t!(lang, "register-refused")
        ))
    };
    let root = store::usual_folder()
        .ok_or_else(|| cannot_add(StoreError::Io("XDG_DATA_HOME".into(), ErrorKind::NotFound.into())))?;
    let earlier = store::players(&root);
    let enrolments = store::add_players(&root, &names).map_err(cannot_add)?;

    let (mut report, mut added) = (Report::default(), Vec::new());
    for enrolment in &enrolments {
        match enrolment {
            Enrolment::Added(name) => {
                report.line(format!("+ {}", name.as_str()));
                added.push(name);
            }
            Enrolment::Known(name) => report.line(t!(lang, "register-known", name = name.as_str())),
        }
    }
    report.line(t!(lang, "register-added", count = added.len(), total = earlier.len() + added.len()));
    report.print()?;
    point_out_reversed(&added, &earlier, lang);
    Ok(())
}

fn typed_name(text: &str, lang: Lang) -> Result<PlayerName, Failure> {
    PlayerName::new(text).ok_or_else(|| {
        let rule = t!(lang, "players-bad-name", most = LONGEST_NAME);
        Failure::Usage(format!("\"{}\" — {rule} {}", printable(text), t!(lang, "register-refused")))
    })
}

fn read_register(path: &Path, lang: Lang) -> Result<Vec<PlayerName>, Failure> {
    let text = files::read_text_within(path, LARGEST_REGISTER)
        .map_err(|error| Failure::Input(words::register::file_error(lang, path, &error)))?;
    let register = Register::read(&text);

    if !register.faults.is_empty() {
        for (line, fault) in register.faults.iter().take(MOST_FAULTS_SHOWN) {
            complain(lang, &words::located(lang, path, *line, &words::register::fault(lang, fault)));
        }
        return Err(Failure::Input(t!(lang, "register-refused")));
    }
    for (line, remark) in &register.remarks {
        complain(lang, &words::located(lang, path, Some(*line), &words::register::remark(lang, remark)));
    }
    Ok(register.names)
}

/// Two registers of one class may write `DUPONT Léa` and `Léa Dupont`. But Martin Thomas is not Thomas Martin, so
/// it is for the teacher to say.
fn point_out_reversed(added: &[&PlayerName], earlier: &[PlayerName], lang: Lang) {
    let words_of =
        |name: &PlayerName| sorted(names::identity(name.as_str()).split(' ').map(String::from).collect());
    let earlier: FxHashMap<Vec<String>, &PlayerName> =
        earlier.iter().map(|name| (words_of(name), name)).collect();
    for name in added {
        if let Some(other) = earlier.get(&words_of(name)) {
            complain(lang, &t!(lang, "register-reversed", name = name.as_str(), other = other.as_str()));
        }
    }
}
