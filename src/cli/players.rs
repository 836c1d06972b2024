//! `chiffres players`

use std::io::ErrorKind;
use std::path::Path;

use super::args::PlayersCommand;
use super::batch::Report;
use super::failure::{Failure, complain};
use crate::files;
use crate::i18n::{Lang, t, words};
use crate::names::NameWords;
use crate::store::register::{LARGEST_REGISTER, Register};
use crate::store::{self, Enrolment, LONGEST_NAME, PlayerName, StoreError};
use crate::text::printable;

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
    point_out_lookalikes(&added, &earlier, lang);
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

/// Two registers of one class may write `DUPONT Léa` and `Lea Dupont`. But Martin Thomas is not Thomas Martin, so
/// it is for the teacher to say.
fn point_out_lookalikes(added: &[&PlayerName], earlier: &[PlayerName], lang: Lang) {
    let earlier: Vec<_> = earlier.iter().map(|name| (NameWords::of(name.as_str()), name)).collect();
    for name in added {
        let words = NameWords::of(name.as_str());
        let lookalike = earlier.iter().find(|(other, _)| words.are_within(other) || other.are_within(&words));
        if let Some((_, other)) = lookalike {
            complain(lang, &t!(lang, "register-lookalike", name = name.as_str(), other = other.as_str()));
        }
    }
}

/// The player whom `--player` means. Children give their first name alone, and that must not part their results
/// from those under the register's full name.
pub fn meant_by(name: PlayerName, lang: Lang) -> Result<PlayerName, Failure> {
    let Some(root) = store::usual_folder() else { return Ok(name) };
    let (name, mut players) = (name.or_known(&root), store::players(&root));
    if players.contains(&name) {
        return Ok(name);
    }

    let words = NameWords::of(name.as_str());
    players.retain(|full| full.as_str().contains(' ') && words.are_within(&NameWords::of(full.as_str())));
    match &players[..] {
        [] => Ok(name),
        [only] => {
            complain(lang, &t!(lang, "players-taken-for", name = name.as_str(), player = only.as_str()));
            Ok(only.clone())
        }
        several => {
            let choices = lang.choices(several.iter().map(PlayerName::as_str));
            Err(Failure::Usage(t!(lang, "players-which", name = name.as_str(), choices = choices)))
        }
    }
}
