//! `chiffres man` and `chiffres completions`, both made from the help.

use std::io::{self, Write, stdout};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, italic, roman};

use super::help;
use crate::i18n::{Lang, msg, t};

pub fn completions(shell: Shell, lang: Lang) -> io::Result<()> {
    // Given a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::command(lang), "chiffres", &mut script);
    stdout().write_all(&script)
}

/// One page for all the commands.
pub fn man(lang: Lang) -> io::Result<()> {
    let (command, mut page) = (help::command(lang), Roff::new());
    let heading = |page: &mut Roff, id| {
        page.control("SH", [t!(lang, id).trim_end().to_uppercase().as_str()]);
    };
    heading(&mut page, msg!("man-name"));
    page.text([roman(format!("chiffres - {}", t!(lang, "about")))]);
    heading(&mut page, msg!("man-description"));
    page.text([roman(t!(lang, "man-introduction"))]);
    heading(&mut page, msg!("cli-commands"));
    describe(&command, "chiffres", &mut page);
    for (id, text) in [(msg!("man-exit"), msg!("man-exit-codes")), (msg!("man-files"), msg!("man-file-list"))]
    {
        heading(&mut page, id);
        page.text([roman(t!(lang, text))]);
    }
    // French accents would be read as Latin-1 without this line.
    writeln!(stdout(), ".\\\" -*- coding: UTF-8 -*-")?;
    Man::new(command).render_title(&mut stdout())?;
    stdout().write_all(page.to_roff().as_bytes())
}

fn describe(command: &Command, name: &str, page: &mut Roff) {
    let text = |text: Option<&clap::builder::StyledStr>| text.map(ToString::to_string).unwrap_or_default();
    page.control("SS", [name]).text([roman(text(command.get_about()))]);
    for argument in command.get_arguments() {
        let value = argument.get_value_names().filter(|_| argument.get_action().takes_values());
        let flag = argument.get_long().map(|long| format!("--{long} ")).unwrap_or_default();
        page.control("TP", []).text([bold(flag), italic(value.unwrap_or_default().join(" "))]);
        page.text([roman(text(argument.get_help()))]);
    }
    page.control("PP", []).control("nf", []).text([roman(text(command.get_after_help()))]).control("fi", []);
    for sub in command.get_subcommands() {
        describe(sub, &format!("{name} {}", sub.get_name()), page);
    }
}
