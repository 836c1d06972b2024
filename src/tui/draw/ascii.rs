//! Swaps a finished drawing's symbols for ASCII, so that no view has to think of it. Letters keep their
//! accents, which every console font has.

use ratatui::buffer::Buffer;

const STAND_INS: [(&str, char); 30] = [
    ("⁰", '0'),
    ("¹", '1'),
    ("²", '2'),
    ("³", '3'),
    ("⁴", '4'),
    ("⁵", '5'),
    ("⁶", '6'),
    ("⁷", '7'),
    ("⁸", '8'),
    ("⁹", '9'),
    ("─−–—", '-'),
    ("━═⇔", '='),
    ("│┃║▏", '|'),
    ("█▓▉▊▋▌▍▎▇▆▅", '#'),
    ("▀«»“”", '"'),
    ("▄▃▂▁", '_'),
    ("▒╎", ':'),
    ("░·…╌", '.'),
    ("×✗", 'x'),
    ("÷", '/'),
    ("→▸›⇒≥", '>'),
    ("←◂‹", '<'),
    ("↑▲", '^'),
    ("↓▼✓", 'v'),
    ("↺", '@'),
    ("’", '\''),
    ("\u{a0}", ' '),
    ("≠", '!'),
    ("○", 'o'),
    ("★●•◆", '*'),
];

pub fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let symbol = cell.symbol().chars().next().unwrap_or(' ');
        match STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)) {
            Some(&(_, stand_in)) => cell.set_char(stand_in),
            None if symbol.is_alphabetic() => continue,
            None if ('\u{2500}'..='\u{257f}').contains(&symbol) => cell.set_char('+'),
            None => cell.set_char('?'),
        };
    }
}
