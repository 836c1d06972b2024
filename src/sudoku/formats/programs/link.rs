//! A link that holds a puzzle in its path, its query or its fragment.

use percent_encoding::percent_decode_str;

use super::{f_puzzles, killer_codes, solo};
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::formats::runs::{self, SHORTEST_PUZZLE};
use crate::sudoku::formats::{rule_names, siblings};

/// `None` for a word that is no link, or a link with no puzzle in it.
pub fn read(word: &str) -> Option<Vec<Result<Reading, Cause>>> {
    let address = word.split_once("://").map(|(_, rest)| rest).or_else(|| word.strip_prefix("www."))?;
    // A fragment may have a path and a query of its own.
    let (path, query) = address.split_once(['?', '#']).unwrap_or((address, ""));
    let path = percent_decode_str(path.split_once('/').map_or("", |(_, path)| path)).decode_utf8_lossy();
    let query = query.replace(['?', '#'], "&");
    // The values are cells or base 64, in which a plus sign is itself and not a space.
    let pairs: Vec<(String, String)> =
        form_urlencoded::parse(query.replace('+', "%2B").as_bytes()).into_owned().collect();
    let parts = || pairs.iter().flat_map(|(name, value)| [name.as_str(), value]).chain([&*path]);

    let compressed = |part: &str| Some(f_puzzles::read_compressed(&part[part.find(f_puzzles::OPENING)?..]));
    let is_killer = |(name, board): &&(String, String)| name == "bd" && board.contains(',');
    let killer = || pairs.iter().find(is_killer).map(|(_, board)| killer_codes::read_sudoku_wiki(board));
    if let Some(record) =
        parts().find_map(compressed).or_else(killer).or_else(|| parts().find_map(solo::read))
    {
        return Some(vec![record.map(Reading::Puzzle)]);
    }

    let words = parts()
        .flat_map(|part| part.split(['/', ',', ';', ':']))
        .filter(|word| word.len() >= SHORTEST_PUZZLE);
    let grids = words.filter_map(runs::grids).flat_map(|grids| match grids {
        Ok(grids) => grids.into_iter().map(Ok).collect(),
        Err(cause) => vec![Err(cause)],
    });
    // The page's name says which rules the grid is under: `sudokux.htm`, `jigsaw.htm`.
    let short_parts = || parts().flat_map(|part| part.split('/')).filter(|name| name.len() < SHORTEST_PUZZLE);
    let under_rules = |grid: Result<Reading, Cause>| short_parts().try_fold(grid?, rule_names::apply);
    let puzzles: Vec<_> = siblings::fold(grids.collect()).into_iter().map(under_rules).collect();
    (!puzzles.is_empty()).then_some(puzzles)
}
