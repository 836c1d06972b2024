//! Saves a contest's rounds as a file for a friend, and plays such a file.

use std::path::PathBuf;

use crate::compte::{Contest, Player, Scoring};
use crate::files;
use crate::i18n::words::players;
use crate::i18n::{msg, t};
use crate::text::Joined;
use crate::tui::popups::{Prompt, busy, save_file};
use crate::tui::screen::Typing;
use crate::tui::screen::context::Context;
use crate::tui::tabs::compte::dealing::begin;
use crate::tui::tabs::compte::panels::score_table::verdict;

/// The file has the score to beat in a comment, and no solution.
fn text_of(contest: &Contest, cx: &Context) -> String {
    let score = match contest {
        Contest::Match(game) => {
            let total =
                |(index, player)| format!("{} {}", players::name(cx.lang(), player), game.total(index));
            game.players.iter().enumerate().map(total).joined(", ")
        }
        Contest::Sprint(_) => verdict(contest, cx).0,
    };
    let rounds = contest.played().iter().map(|round| &round.draw).joined("\n");
    format!("# {}\n# {score}\n{rounds}\n", t!(cx, "rounds-file-heading"))
}

pub fn save(contest: &Contest, cx: &mut Context) {
    save_file(&t!(cx, "rounds-file-name"), text_of(contest, cx).into(), cx);
}

/// `-` would be standard input, which is the keyboard.
fn path_of(typed: &str, cx: &Context) -> Result<PathBuf, String> {
    if matches!(typed.trim(), "" | "-") {
        Err(t!(cx, "rounds-no-name"))
    } else {
        Ok(files::typed_path(typed))
    }
}

/// Asks for a file, and plays its rounds alone.
pub fn open(cx: &Context) -> Prompt {
    Prompt::new(t!(cx, "match-file"), t!(cx, "rounds-open-help"), Typing::Text, |typed, cx| {
        let (path, lang) = (path_of(typed, cx)?, cx.lang());
        let work =
            move |_: &mut _, _: &_| Some(players::prepared_rounds(lang, &path, files::read_text(&path)));
        busy::run(cx, msg!("busy-reading-rounds"), work, |rounds, cx| match rounds {
            Err(reason) => cx.warn(reason),
            Ok(rounds) => {
                let game = cx.config().compte.new_match(vec![Player::You], rounds.len(), Scoring::Duplicate);
                begin(Contest::Match(game), rounds, cx);
            }
        });
        Ok(())
    })
}
