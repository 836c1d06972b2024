//! A link that holds a puzzle in its path, its query or its fragment.

use url::{Url, form_urlencoded};

use super::{f_puzzles, solo, sudoku_wiki};
use crate::sudoku::formats::fault::{Cause, ClosedLink, Doubt};
use crate::sudoku::formats::grids::views::{self, Bond};
use crate::sudoku::formats::grids::{self, SHORTEST_RUN};
use crate::sudoku::formats::names::{self, Meaning};
use crate::sudoku::formats::proposal::Proposal;

/// `None` for a word that is no link, or a link with no puzzle in it. `to_the_end` is the line from that word on.
pub fn read(line: usize, word: &str, to_the_end: &str) -> Option<Vec<Proposal>> {
    let address = word.split_once("://").map(|(_, rest)| rest).or_else(|| word.strip_prefix("www."))?;
    // Under a scheme of its own, the host stays as it is written. It is only looked at, never visited.
    let url = Url::parse(&format!("link://{address}")).ok()?;
    // A fragment may have a path and a query of its own.
    let rest = [url.path(), url.query().unwrap_or_default(), url.fragment().unwrap_or_default()];
    let fields: Vec<(String, String)> =
        form_urlencoded::parse(rest.join("&").replace('?', "&").as_bytes()).into_owned().collect();
    let value =
        |wanted: &str| fields.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str());
    let parts = || fields.iter().flat_map(|(name, value)| [name, value]);
    let site = url.host_str().unwrap_or_default();

    if let Some(closed) = closed(site, &url, word) {
        return Some(vec![Proposal::named(line, Err(Cause::Link(closed)))]);
    }
    if let Some(start) = word.find(f_puzzles::OPENING) {
        return Some(vec![f_puzzles::read_code(line, &to_the_end[start..])]);
    }
    if let Some(reading) = parts().find_map(|part| solo::read(part)) {
        return Some(vec![Proposal::named(line, reading)]);
    }
    let (long, short): (Vec<&str>, Vec<&str>) = parts()
        .flat_map(|part| part.split(['/', ',', ';', ':']))
        .partition(|part| part.len() >= SHORTEST_RUN);
    let mut puzzles = match value("bd").and_then(|board| sudoku_wiki::read_board(board, value("jigmap"))) {
        // Its own jigsaws have a number, in place of their regions.
        Some(Ok(reading)) if value("shape").is_some() && reading.rules.regions.is_none() => {
            vec![Proposal::named(line, Err(Cause::UnreadRule("shape".into())))]
        }
        Some(reading) => vec![Proposal::named(line, reading)],
        None => {
            let found: Vec<Vec<Proposal>> = long.iter().map(|part| grids::of_word(part, line)).collect();
            let unread = long.iter().zip(&found).find(|(_, grids)| grids.is_empty()).map(|(part, _)| *part);
            // The name of a page or of a parameter may be that of a rule: `windoku.htm`.
            let doubt =
                short.iter().copied().find(|part| could_name_a_rule(part)).or(unread).map(Doubt::unread);
            let mut puzzles = views::join(found.concat(), Bond::Fields);
            puzzles.iter_mut().for_each(|puzzle| puzzle.raise(doubt.clone()));
            puzzles
        }
    };
    puzzles
        .iter_mut()
        .for_each(|puzzle| puzzle.says_diagonal = short.iter().any(|part| names::says_diagonal(part)));
    (!puzzles.is_empty()).then_some(puzzles)
}

/// Languages and the names of parameters have a letter or two.
fn could_name_a_rule(part: &str) -> bool {
    let name = part.split('.').next().unwrap_or_default();
    name.len() > 2 && Meaning::of(name) == Meaning::Unknown
}

fn closed(site: &str, url: &Url, word: &str) -> Option<ClosedLink> {
    let is_sudoku_pad = site.contains("sudokupad") || site.contains("crackingthecryptic");
    let names_a_puzzle = url.path().len() > 1 || url.query().is_some();
    if url.path().contains("penpa") {
        Some(ClosedLink::Penpa)
    } else if ["scl", "ctc"].iter().any(|kind| word.contains(&format!("{kind}{}", f_puzzles::OPENING))) {
        Some(ClosedLink::Drawing)
    } else if is_sudoku_pad && names_a_puzzle
        || site.contains("f-puzzles") && url.query().is_some()
        || site == "tinyurl.com"
    {
        (!word.contains(f_puzzles::OPENING)).then_some(ClosedLink::Short)
    } else {
        None
    }
}
