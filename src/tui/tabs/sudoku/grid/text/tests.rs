//! What must hold of the grid in text, read back from the characters that it draws.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use rand::seq::IndexedRandom;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use unicode_normalization::UnicodeNormalization;

use super::{COLOUR_SIGNS, TextLayout};
use crate::config::{Background, Config};
use crate::i18n::Lang;
use crate::job::to_the_end;
use crate::seeded;
use crate::sudoku::display::{Annotations, Link, Pen, Role, Showing};
use crate::sudoku::{
    Board, Cage, Candidate, Cell, Colour, Digit, Digits, Edit, Grid, Kind, Level, Move, Rules, Shape,
    Variant, generate_kind,
};
use crate::tui::chrome::body;
use crate::tui::draw::ascii::simplify;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::theme::{Abilities, Look, Theme};
use crate::tui::screen::Spot;

const VARIANTS: [Variant; 4] = [Variant::Classic, Variant::Diagonal, Variant::Jigsaw, Variant::Killer];
pub(super) const WINDOWS: [(u16, u16); 3] = [(80, 24), (120, 36), (160, 48)];

fn puzzle(variant: Variant, side: usize, seed: u64) -> Board {
    let kind = Kind { variant, side };
    Board::new(to_the_end(|progress| generate_kind(kind, Level::Easy, &mut seeded(seed), progress)).givens)
}

/// A board with no digit, so that every cell has every candidate.
fn emptied(board: &Board) -> Board {
    Board::new(Grid::empty(board.shape()))
}

pub(super) fn all_candidates() -> Annotations {
    Annotations { shows_candidates: true, ..Annotations::default() }
}

pub(super) fn theme(name: &str, abilities: Abilities, background: Background) -> Theme {
    let mut config = Config::default();
    config.ui.background = background;
    Look::load(name, None, abilities).unwrap().theme(&config).clone()
}

pub(super) struct Drawn {
    pub layout: TextLayout,
    pub buffer: Buffer,
    pub spots: Vec<(Rect, Spot)>,
    sum_colour: Option<Color>,
}

impl Drawn {
    pub fn new(board: &Board, annotations: &Annotations, window: (u16, u16)) -> Self {
        Self::in_theme(board, annotations, window, &theme("auto", Abilities::default(), Background::Dark))
    }

    pub fn in_theme(board: &Board, annotations: &Annotations, window: (u16, u16), theme: &Theme) -> Self {
        Self::in_characters(board, annotations, window, theme, false)
    }

    pub fn in_characters(
        board: &Board,
        annotations: &Annotations,
        (width, height): (u16, u16),
        theme: &Theme,
        is_ascii: bool,
    ) -> Self {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let layout = TextLayout::fit(body(buffer.area).unwrap(), board.shape());
        let showing = Showing::new(annotations, board, true);
        let mut canvas = Canvas::new(&mut buffer, theme, Lang::En, is_ascii, None);
        layout.draw(&mut canvas, &showing);
        let spots = canvas.spots;
        if is_ascii {
            simplify(&mut buffer, true);
        }
        Self { layout, buffer, spots, sum_colour: theme.sum.fg }
    }

    /// The character at a place, with a raised or lowered one made plain.
    fn plain(&self, place: Position) -> char {
        self.buffer[place].symbol().nfkd().next().unwrap().to_ascii_uppercase()
    }

    /// The marks in a cell and on the line below it. Sums are known by their colour.
    fn marks(&self, cell: Cell) -> Vec<(Digit, Position)> {
        let area = self.layout.cell(cell);
        let area =
            Rect { height: area.height + u16::from(self.layout.has_line_above(cell.row() + 1)), ..area };
        let places = area.positions().filter(|&place| Some(self.buffer[place].fg) != self.sum_colour);
        places.filter_map(|place| Some((Digit::from_symbol(self.plain(place))?, place))).collect()
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        self.marks(cell).into_iter().map(|(digit, _)| digit).collect()
    }

    pub fn text(&self, area: Rect) -> String {
        area.rows().map(|row| row.positions().map(|place| self.buffer[place].symbol()).join("")).join("\n")
    }

    pub fn screen(&self) -> String {
        self.text(self.buffer.area)
    }
}

/// Every candidate, under a hint that letters every cell, gives most candidates a role and links many.
pub(super) fn under_a_busy_hint(board: &Board, seed: u64) -> Annotations {
    let (mut dice, cells) = (seeded(seed), board.digits().blanks().collect_vec());
    let of_cell =
        |&cell: &Cell| board.candidates(cell).into_iter().map(move |digit| Candidate::new(cell, digit));
    let candidates = cells.iter().flat_map(of_cell).collect_vec();
    let roles =
        [Role::Holds, Role::Fails, Role::Removed, Role::Struck, Role::HeldEarlier, Role::StruckEarlier];
    let mut any = || *candidates.choose(&mut dice).unwrap();
    Annotations {
        marks: roles.into_iter().cycle().take(candidates.len()).map(|role| (any(), role)).collect(),
        links: (0..12).map(|index| Link { from: any(), to: any(), is_strong: index % 2 == 0 }).collect(),
        pattern: cells.iter().copied().collect(),
        ..all_candidates()
    }
}

#[test]
fn no_cell_of_a_9x9_hides_a_mark_or_a_sum() {
    for (variant, window, seed) in iproduct!(VARIANTS, WINDOWS, 0..3) {
        let mut board = emptied(&puzzle(variant, 9, seed));
        let cells = board.shape().cells();
        let colours = iproduct!(cells, board.shape().digits())
            .map(|(cell, digit)| Edit::ColourCandidate(Candidate::new(cell, digit), Some(Colour::ALL[0])));
        board.play(&Move(colours.take(40 * seed as usize).collect()));
        let (cursor, pen) = (Some(Cell::at(8, 8)), Pen::Candidate);
        let named_regions = if variant == Variant::Jigsaw { (0..9).collect() } else { Vec::new() };
        let busy = Annotations { cursor, pen, named_regions, ..under_a_busy_hint(&board, seed) };
        for annotations in [all_candidates(), busy] {
            let drawn = Drawn::new(&board, &annotations, window);
            assert!(!drawn.layout.may_cut_marks());
            for cell in cells {
                assert_eq!(drawn.digits(cell), board.shape().digits(), "{cell:?}\n{}", drawn.screen());
            }
            for cage in board.shape().cages() {
                let area = drawn.layout.cell(cage.cells.first().unwrap());
                let corner = drawn.text(Rect::new(area.x - 1, area.y, 3, 1));
                assert!(corner.contains(&cage.sum.to_string()), "{cage:?}\n{}", drawn.screen());
            }
        }
    }
}

#[test]
fn from_120x36_marks_stand_in_three_rows_of_three() {
    for (variant, window) in iproduct!(VARIANTS, [(120, 36), (120, 50), (133, 39), (160, 48), (200, 55)]) {
        let board = emptied(&puzzle(variant, 9, 0));
        let drawn = Drawn::new(&board, &all_candidates(), window);
        for cell in board.shape().cells() {
            let marks = drawn.marks(cell);
            assert_eq!(marks.iter().map(|(digit, _)| digit.symbol()).join(""), "123456789");
            for (&(one, here), &(other, there)) in marks.iter().tuple_combinations() {
                assert_eq!(here.y == there.y, one.index() / 3 == other.index() / 3, "{}", drawn.screen());
                assert_eq!(here.x == there.x, one.index() % 3 == other.index() % 3, "{}", drawn.screen());
            }
        }
    }
}

#[test]
fn a_layout_says_that_it_may_cut_marks_exactly_when_it_does() {
    let windows = iproduct!([80, 100, 120, 160, 250], [24, 31, 36, 48, 72]);
    for (side, has_cages, window) in iproduct!([4, 6, 8, 9, 12, 16], [false, true], windows) {
        let cage = Cage { sum: 10, cells: (0..4).map(|column| Cell::at(1, column)).collect() };
        let rules = Rules { cages: Vec::from_iter(has_cages.then_some(cage)), ..Rules::of_side(side) };
        let board = Board::new(Grid::empty(&Shape::new(rules).unwrap()));
        let drawn = Drawn::new(&board, &all_candidates(), window);
        let is_cut =
            board.shape().cells().into_iter().any(|cell| drawn.digits(cell) != board.shape().digits());
        assert_eq!(drawn.layout.may_cut_marks(), is_cut, "{}", drawn.screen());
    }
}

#[test]
fn the_sign_for_more_marks_always_follows_a_mark() {
    let board = puzzle(Variant::Classic, 16, 0);
    for (annotations, window) in iproduct!(&[all_candidates(), under_a_busy_hint(&board, 0)], WINDOWS) {
        let drawn = Drawn::new(&board, annotations, window);
        for cell in board.digits().blanks() {
            let has_sign = drawn.text(drawn.layout.cell(cell)).contains('⁺');
            assert!(!has_sign || !drawn.digits(cell).is_empty(), "{}", drawn.screen());
        }
    }
}

#[test]
fn a_removed_candidate_is_struck_through_and_takes_no_more_room() {
    for (name, variant, window) in iproduct!(["auto", "mono"], VARIANTS, WINDOWS) {
        let (board, theme) =
            (emptied(&puzzle(variant, 9, 0)), theme(name, Abilities::default(), Background::Dark));
        let marks = vec![(Candidate::new(Cell::at(4, 4), Digit::nth(7)), Role::Removed)];
        let before = Drawn::in_theme(&board, &all_candidates(), window, &theme);
        let after = Drawn::in_theme(&board, &Annotations { marks, ..all_candidates() }, window, &theme);
        let [(_, _, changed)] = before.buffer.diff(&after.buffer)[..] else { panic!("{}", after.screen()) };
        assert!(changed.symbol() == "8" && changed.modifier.contains(Modifier::CROSSED_OUT));
    }
}

#[test]
fn a_link_is_one_unbroken_line_that_covers_nothing_and_keeps_off_digits() {
    for (variant, window, seed) in iproduct!(VARIANTS, WINDOWS, 0..2) {
        let board = puzzle(variant, 9, seed);
        let bare = Drawn::new(&board, &all_candidates(), window);
        for link in
            under_a_busy_hint(&board, seed).links.into_iter().filter(|link| link.from.cell != link.to.cell)
        {
            let place_of =
                |end: Candidate| bare.marks(end.cell).iter().find(|mark| mark.0 == end.digit).unwrap().1;
            let (from, to) = (place_of(link.from), place_of(link.to));
            let drawn = Drawn::new(&board, &Annotations { links: vec![link], ..all_candidates() }, window);
            let changes = bare.buffer.diff(&drawn.buffer);
            let line: BTreeSet<_> = changes.into_iter().map(|(x, y, _)| Position::new(x, y)).collect();
            for &place in &line {
                assert!(!bare.plain(place).is_alphanumeric(), "{}", drawn.screen());
                for entry in board.digits().entries() {
                    let digit = drawn.layout.middle(entry.cell);
                    assert!(place.y != digit.y || place.x.abs_diff(digit.x) > 1, "{}", drawn.screen());
                }
            }
            // Each end may be walled in by the other marks of its cell, so the line need only come that near.
            let touch = |a: Position, b: Position, reach| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= reach;
            let mut reached = line.iter().copied().filter(|&place| touch(place, from, 2)).collect_vec();
            while let Some(&next) = line
                .iter()
                .find(|next| !reached.contains(next) && reached.iter().any(|&at| touch(at, **next, 1)))
            {
                reached.push(next);
            }
            let is_joined = touch(from, to, 2) || reached.iter().any(|&place| touch(place, to, 2));
            assert!(is_joined, "{from} to {to}\n{}", drawn.screen());
        }
    }
}

/// Each pair of neighbours, with whether they share their cage or region, and the characters between them.
fn neighbours(board: &Board, layout: &TextLayout) -> Vec<([Cell; 2], bool, Rect)> {
    let shape = board.shape();
    let pairs = iproduct!(shape.cells(), [(0, 1), (1, 0)])
        .filter_map(|(cell, step)| Some([cell, cell.shifted(step, shape.side())?]));
    let describe = |pair @ [one, other]: [Cell; 2]| {
        let are_together = match shape.is_jigsaw() {
            true => shape.region(one) == shape.region(other),
            false => shape.cage_of(one) == shape.cage_of(other),
        };
        let (first, second) = (layout.cell(one), layout.cell(other));
        let gap = match first.y == second.y {
            true => Rect { x: first.right(), width: second.x - first.right(), ..first },
            false => Rect { y: first.bottom(), height: second.y - first.bottom(), ..first },
        };
        (pair, are_together, gap)
    };
    pairs.map(describe).collect()
}

#[test]
fn tints_fill_cages_and_regions_in_every_theme_that_has_colours() {
    let themes = iproduct!(["auto", "colour-blind", "high-contrast"], [Background::Dark, Background::Light]);
    for ((name, background), no_true_colour) in iproduct!(themes, [false, true]) {
        let theme = theme(name, Abilities { no_true_colour, ..Abilities::default() }, background);
        for (variant, window) in iproduct!([Variant::Killer, Variant::Jigsaw], WINDOWS) {
            let board = puzzle(variant, 9, 1);
            let drawn = Drawn::in_theme(&board, &all_candidates(), window, &theme);
            let tint = |cell| drawn.buffer[drawn.layout.middle(cell)].bg;
            for ([one, other], are_together, gap) in neighbours(&board, &drawn.layout) {
                assert_eq!(matches!(tint(one), Color::Indexed(_)), no_true_colour);
                assert!(tint(one) != Color::Reset && Some(tint(one)) != theme.among_tints.bg);
                assert_eq!(tint(one) == tint(other), are_together, "{name}");
                assert!(!are_together || gap.positions().all(|place| drawn.buffer[place].bg == tint(one)));
            }
        }
    }
}

#[test]
fn without_tints_a_bright_line_parts_two_cells_exactly_at_a_border() {
    let themes = [
        theme("mono", Abilities::default(), Background::Dark),
        theme("auto", Abilities { no_colour: true, ..Abilities::default() }, Background::Dark),
        theme("auto", Abilities { only_16_colours: true, ..Abilities::default() }, Background::Light),
    ];
    for (theme, variant, window) in iproduct!(&themes, [Variant::Killer, Variant::Jigsaw], WINDOWS) {
        let board = emptied(&puzzle(variant, 9, 2));
        let drawn = Drawn::in_theme(&board, &Annotations::default(), window, theme);
        for ([one, _], are_together, gap) in neighbours(&board, &drawn.layout) {
            let has_line = match gap.is_empty() {
                true => drawn.buffer[(gap.x, gap.y - 1)].modifier.contains(Modifier::UNDERLINED),
                // A box's wall is dashed where a cage crosses it.
                false => drawn.text(gap).contains(['─', '━', '│', '┃', '▏']),
            };
            assert_eq!(has_line, !are_together, "{one:?}\n{}", drawn.screen());
        }
    }
}

#[test]
fn a_named_region_bears_its_number() {
    for (window, region, seed) in iproduct!(WINDOWS, 0..9, 0..2) {
        let board = puzzle(Variant::Jigsaw, 9, seed);
        let drawn =
            Drawn::new(&board, &Annotations { named_regions: vec![region], ..all_candidates() }, window);
        let sign =
            drawn.layout.frame.positions().filter(|&place| drawn.plain(place) == '#').exactly_one().ok();
        let Position { x, y } = sign.unwrap_or_else(|| panic!("{}", drawn.screen()));
        assert_eq!(drawn.text(Rect::new(x, y, 2, 1)), format!("#{}", region + 1));
        let is_near = |cell: &Cell| drawn.layout.tile(*cell).intersects(Rect::new(x, y, 2, 2));
        assert!(
            board
                .shape()
                .cells()
                .into_iter()
                .filter(is_near)
                .any(|cell| board.shape().region(cell) == region)
        );
    }
}

#[test]
fn the_signs_of_colours_stay_apart_in_ascii() {
    let mut buffer = Buffer::with_lines([String::from_iter(COLOUR_SIGNS)]);
    simplify(&mut buffer, true);
    assert_eq!(buffer, Buffer::with_lines(["o^~v"]));
}
