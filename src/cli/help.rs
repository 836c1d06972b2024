//! Gives clap's help and errors in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};
use itertools::Itertools;

use super::args::Cli;
use crate::i18n::{Lang, Message, t};
use crate::text::Joined;
use crate::text::printable;

pub fn command(lang: Lang) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    translate(
        Cli::command().disable_help_flag(true).disable_version_flag(true).args([help, version]),
        "",
        lang,
    )
}

/// `path` is the command's place in a message's id: empty, `-sudoku`, or `-sudoku-solve`.
fn translate(command: Command, path: &str, lang: Lang) -> Command {
    let describe = |arg: Arg| {
        let own = format!("arg{path}-{}", arg.get_id());
        let id = if Message::find(&own).is_some() { own } else { format!("arg-{}", arg.get_id()) };
        let mut text = help_text(lang, &id);
        if arg.get_action().takes_values() {
            let values =
                arg.get_possible_values().iter().map(|value| value.get_name().to_string()).collect_vec();
            text.extend((!values.is_empty()).then(|| format!(" [{}]", values.join(", "))));
            let default = arg.get_default_values().first().map(|value| value.to_string_lossy().into_owned());
            text.extend(default.map(|value| format!(" ({})", t!(lang, "cli-default", value = value))));
        }
        let heading = if arg.is_positional() { t!(lang, "cli-arguments") } else { t!(lang, "cli-options") };
        let takes_values = arg.get_action().takes_values();
        // The options of every command come after a command's own.
        let arg = if arg.is_global_set() { arg.display_order(usize::MAX) } else { arg };
        arg.help(text)
            .help_heading(heading)
            .hide_possible_values(takes_values)
            .hide_default_value(takes_values)
    };
    let examples =
        help_text(lang, &format!("examples{path}")).lines().map(|line| format!("  {line}")).joined("\n");
    command
        .about(help_text(lang, &format!("about{path}")))
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            t!(lang, "cli-usage")
        ))
        .after_help(format!("{}\n{examples}", t!(lang, "cli-examples")))
        .subcommand_help_heading(t!(lang, "cli-commands"))
        .subcommand_value_name(t!(lang, "cli-command-name"))
        .disable_help_subcommand(true)
        .mut_args(describe)
        .mut_subcommands(|sub| {
            let path = format!("{path}-{}", sub.get_name());
            translate(sub, &path, lang)
        })
}

/// These ids come from clap's names, so the build cannot check them. The test below asks for every one.
fn help_text(lang: Lang, id: &str) -> String {
    let message = Message::find(id);
    debug_assert!(message.is_some(), "no message `{id}`");
    message.map(|message| t!(lang, message)).unwrap_or_default()
}

pub fn usage_error(lang: Lang, error: &clap::Error) -> String {
    let part =
        |kind| error.get(kind).map(|value| printable(&value.to_string()).into_owned()).unwrap_or_default();
    let (arg, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => t!(lang, "usage-no-value", arg = arg),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let expected = error.source().map_or_else(|| part(ContextKind::ValidValue), ToString::to_string);
            t!(lang, "usage-value", arg = arg, value = value, expected = expected)
        }
        ErrorKind::MissingRequiredArgument => t!(lang, "usage-missing", arg = arg),
        ErrorKind::ArgumentConflict => {
            t!(lang, "usage-conflict", arg = arg, other = part(ContextKind::PriorArg))
        }
        _ => t!(lang, "usage-unexpected", arg = arg + &part(ContextKind::InvalidSubcommand)),
    };
    format!("{cause}\n{}", t!(lang, "usage-see-help"))
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_example_in_the_help_is_a_valid_command_line() {
        fn examples(command: &Command) -> Vec<String> {
            let own = command.get_after_help().unwrap().to_string();
            let own = own.lines().filter_map(|line| line.trim().strip_prefix("chiffres ")).map(String::from);
            own.chain(command.get_subcommands().flat_map(examples)).collect()
        }
        for lang in Lang::iter() {
            command(lang).debug_assert();
            for example in examples(&command(lang)) {
                let words = example.split(['#', '>', '|']).next().unwrap().split_whitespace();
                let parsed = command(lang).try_get_matches_from(["chiffres"].into_iter().chain(words));
                assert!(!parsed.is_err_and(|error| error.use_stderr()), "{example}");
            }
        }
    }
}
