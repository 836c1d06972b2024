//! The cells of a row that has bars around each cell or each box.

use super::token::Token;

/// With this many parts or more, each is a cell. Four can be cells or boxes, and fewer are boxes.
const FEWEST_CELL_PARTS: usize = 5;
/// The narrowest box of a 16×16 grid in which spaces show where the cells are: four cells with a space between.
const NARROWEST_LARGE_BOX: usize = 7;
/// As in `R1`.
const LONGEST_LABEL: usize = 2;

pub fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// `spaced` finds the cells of a text without bars.
pub fn cells(line: &str, spaced: fn(&str) -> Vec<Token>) -> Vec<Token> {
    let parts = inner_parts(line);
    let written = spaced(&parts.join(" ").replace([',', ';'], " "));
    let is_narrow =
        |part: &&str| part.chars().count() < NARROWEST_LARGE_BOX && part.trim().chars().count() <= 2;
    let are_cells = parts.len() >= FEWEST_CELL_PARTS || parts.len() == 4 && parts.iter().all(is_narrow);
    if !are_cells {
        return by_place(&parts, &written).unwrap_or(written);
    }
    // Bars may also part the rows of a puzzle that is written on one line.
    let are_rows = written.len() == 81 && parts.len() < 81
        || parts.iter().any(|part| part.contains('.') && part.trim().len() >= 9)
        || parts.iter().filter(|part| part.split_whitespace().count() > 2).count() > 1;
    if are_rows { written } else { parts.into_iter().map(Token::of_word).collect() }
}

/// The texts between the bars. Outside a frame there are only labels and other text.
fn inner_parts(line: &str) -> Vec<&str> {
    let parts: Vec<&str> = line.split(is_bar).collect();
    // A double bar is one thick bar, unless bars are all that separates the cells: `5|3||||7|||`.
    let is_padded = parts.iter().any(|part| part.chars().count() > 2 || *part == " ");
    let written = parts.iter().filter(|part| !part.is_empty()).count();
    if is_padded || ((11..=15).contains(&parts.len()) && written == 9) {
        let last = parts.len() - 1;
        let is_kept = |&(at, part): &(usize, &str)| at == 0 || at == last || !part.is_empty();
        let parts: Vec<&str> = parts.into_iter().enumerate().filter(is_kept).map(|(_, part)| part).collect();
        without_frame(&parts).into()
    } else if parts.len() == 9 {
        parts
    } else {
        without_frame(&parts).into()
    }
}

/// Drops what stands before the first bar and after the last, where that is no part of the row.
fn without_frame<'a, 'b>(parts: &'a [&'b str]) -> &'a [&'b str] {
    let is_void = |part: &str| part.trim().is_empty();
    let is_label =
        |part: &str| part.trim().chars().count() <= LONGEST_LABEL && part.split_whitespace().count() <= 1;
    let is_box = |part: &str| (part.chars().count() >= 3 && part.len() > 3) || !is_label(part);
    match parts {
        // `A |5|3|.|.|7|.|.|.|.| text`
        [_, cells @ .., _] if cells.len() == 9 => cells,
        // `| 5 3 . | . 7 . | . . . |`
        [start, inner @ .., end]
            if is_void(start) && is_void(end) && (start.is_empty() || inner.len() != 1) =>
        {
            inner
        }
        // `A |53.|.7.|...| text`
        [label, boxes @ .., _] if boxes.len() == 3 && is_label(label) && boxes[0].chars().count() >= 3 => {
            boxes
        }
        // `A | 5 3 . | . 7 . | . . .`
        [label, boxes @ ..]
            if boxes.len() == 3 && is_label(label) && is_box(boxes[0]) && !is_void(boxes[2]) =>
        {
            boxes
        }
        // `A | 1 . | . 4 |`
        [label, boxes @ .., end]
            if (2..FEWEST_CELL_PARTS).contains(&boxes.len())
                && is_label(label)
                && is_box(boxes[0])
                && is_void(end) =>
        {
            boxes
        }
        // `5 3 . | . 7 . | . . . |`
        [boxes @ .., end] if boxes.len() == 3 && is_void(end) && is_box(boxes[0]) => boxes,
        _ => parts,
    }
}

/// Where a blank is just a space, each digit's place in its box tells its cell. `None` if the row writes its
/// blanks, or if a digit stands between two cells.
fn by_place(boxes: &[&str], written: &[Token]) -> Option<Vec<Token>> {
    // The second box has a bar on its left and, but for a grid of two boxes, on its right.
    let width = boxes.get(1)?.chars().count();
    let across = match (boxes.len(), width) {
        (2, 5) => 2,
        (2, 7 | 11) | (3, 3..) => 3,
        (2, 9 | 15) | (4, NARROWEST_LARGE_BOX..) => 4,
        _ => return None,
    };
    let has_spaces_for_blanks = written.iter().all(|token| {
        matches!(token, Token::Figure(1..) | Token::Letter(_))
            || boxes.len() == 4 && *token == Token::Figure(0)
    });
    if written.len() >= across * boxes.len()
        || !has_spaces_for_blanks
        || boxes.len() == 2 && boxes[0].chars().count() != width
    {
        return None;
    }
    let left_width = boxes[0].chars().count();
    let mut tokens = vec![Token::Empty; across * boxes.len()];
    for (index, text) in boxes.iter().enumerate() {
        for (offset, character) in text.chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
            let offset = if index == 0 { (offset + width).checked_sub(left_width)? } else { offset };
            let token = &mut tokens[index * across + cell_at(offset, width, across)?];
            if *token != Token::Empty {
                return None;
            }
            *token = Token::of(character);
        }
    }
    Some(tokens)
}

/// Which of a box's cells a character is in. In a narrow box they are centred, with one space between.
fn cell_at(offset: usize, width: usize, across: usize) -> Option<usize> {
    let is_on_cell = match width {
        _ if width == 2 * across - 1 => offset.is_multiple_of(2),
        _ if width == 2 * across + 1 => !offset.is_multiple_of(2),
        _ => width.is_multiple_of(across) || width > 3 * across,
    };
    (is_on_cell && offset < width).then(|| offset * across / width)
}
