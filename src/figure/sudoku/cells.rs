//! What stands in the cells: digits, marks and signs.
//!
//! Colour only repeats what a shape says. A candidate that holds is on a disc, one that fails is on a square, and
//! one that goes is struck through. Box marks are underlined, and each of the player's colours has its own sign.

use super::places::{Places, SymbolPlace};
use super::square;
use crate::figure::{Area, Figure, Graphic, Ink, Point, Weight};
use crate::sudoku::display::{Role, Showing};
use crate::sudoku::{Alphabet, Candidate, Cell, Colour, Digit};

pub fn add(figure: &mut Figure, showing: &Showing, places: &Places, alphabet: Alphabet) {
    let mut contents = CellContents { figure, showing, places, alphabet };
    for cell in showing.board.shape().cells() {
        match (showing.board.digits()[cell], showing.placed(cell)) {
            (Some(digit), _) => contents.add_digit(Candidate::new(cell, digit)),
            (None, Some(digit)) => {
                contents.add_on_disc(digit, places.of_digit(cell), [Ink::Placed, Ink::OnPlaced])
            }
            (None, None) => contents.add_marks(cell),
        }
        contents.add_signs(cell);
    }
    showing.annotations.named_regions.iter().for_each(|&region| contents.add_region_number(region));
}

struct CellContents<'a> {
    figure: &'a mut Figure,
    showing: &'a Showing<'a>,
    places: &'a Places<'a>,
    alphabet: Alphabet,
}

impl CellContents<'_> {
    fn add_symbol(
        &mut self,
        symbol: char,
        SymbolPlace { centre, height }: SymbolPlace,
        ink: Ink,
        weight: Weight,
    ) {
        self.figure.add(ink, Graphic::Symbol { centre, height, weight, symbol });
    }

    fn add_on_disc(&mut self, digit: Digit, place: SymbolPlace, [disc, ink]: [Ink; 2]) {
        self.figure.add(disc, Graphic::Disc { centre: place.centre, radius: place.radius() });
        self.add_symbol(self.alphabet.symbol(digit), place, ink, Weight::Bold);
    }

    fn add_digit(&mut self, entry @ Candidate { cell, digit }: Candidate) {
        let (showing, place) = (self.showing, self.places.of_digit(cell));
        if showing.role(entry).is_some() {
            return self.add_on_disc(digit, place, [Ink::Holds, Ink::OnHolds]);
        }
        let is_given = showing.board.is_given(cell);
        let ink = match is_given {
            _ if showing.annotations.faulty.contains(cell) => Ink::Bad,
            _ if showing.same.contains(digit) => Ink::Same,
            true => Ink::Given,
            false if showing.trial.contains(cell) => Ink::Trial,
            false => Ink::Entry,
        };
        let weight = if is_given { Weight::Bold } else { Weight::Plain };
        self.add_symbol(self.alphabet.symbol(digit), place, ink, weight);
    }

    fn add_marks(&mut self, cell: Cell) {
        let drawn = self.places.marks(cell);
        // A disc may reach into the next mark's place, so the plain marks go first.
        let with_role = drawn & self.showing.annotated(cell);
        for digit in (drawn - with_role).into_iter().chain(with_role) {
            self.add_mark(Candidate::new(cell, digit));
        }
        if drawn != self.showing.marks(cell) {
            self.add_symbol('⋯', self.places.of_more(cell), Ink::Mark, Weight::Bold);
        }
    }

    fn add_mark(&mut self, candidate: Candidate) {
        let (place, symbol) = (self.places.of(candidate), self.alphabet.symbol(candidate.digit));
        let on_square = |contents: &mut Self| {
            contents
                .figure
                .add(Ink::Fails, Graphic::Block(Area::round(&[place.centre]).grown(0.9 * place.radius())));
            contents.add_symbol(symbol, place, Ink::OnFails, Weight::Bold);
        };
        match self.showing.role(candidate) {
            Some(Role::Holds | Role::Placed) => {
                self.add_on_disc(candidate.digit, place, [Ink::Holds, Ink::OnHolds])
            }
            Some(Role::Fails) => on_square(self),
            Some(Role::Struck) => {
                on_square(self);
                self.strike(place, Ink::OnFails);
            }
            Some(Role::Removed) => {
                self.add_on_disc(candidate.digit, place, [Ink::Removed, Ink::OnRemoved]);
                self.strike(place, Ink::OnRemoved);
            }
            Some(Role::HeldEarlier) => self.add_symbol(symbol, place, Ink::Good, Weight::Bold),
            Some(Role::StruckEarlier) => {
                self.add_symbol(symbol, place, Ink::Faint, Weight::Plain);
                self.strike(place, Ink::Faint);
            }
            None => self.add_players_mark(candidate, place),
        }
    }

    fn strike(&mut self, SymbolPlace { centre, height }: SymbolPlace, ink: Ink) {
        let half = Point::new(0.6, -0.3) * height;
        let points = vec![centre - half, centre + half];
        self.figure.add(ink, Graphic::Stroke { points, width: 0.09 * height, is_dotted: false });
    }

    fn add_players_mark(&mut self, candidate @ Candidate { cell, digit }: Candidate, place: SymbolPlace) {
        let showing = self.showing;
        if let Some(colour) = showing.board.colours().of_candidate(candidate) {
            self.add_colour_sign(
                colour,
                SymbolPlace { height: 1.45 * place.height, ..place },
                Ink::MarkColour,
            );
        }
        let is_box_mark = showing.box_marks(cell).contains(digit);
        // The cursor's digit is lit among the placed digits alone: marks all over the grid that changed with
        // each move would flash, and would be most of the picture to send again.
        let is_lit = showing.annotations.filter.is_some() && showing.same.contains(digit);
        let (ink, weight) = match is_box_mark {
            _ if is_lit => (Ink::Same, Weight::Bold),
            true => (Ink::BoxMark, Weight::Bold),
            false => (Ink::Mark, Weight::Plain),
        };
        self.add_symbol(self.alphabet.symbol(digit), place, ink, weight);
        if is_box_mark {
            let ends = [-0.4, 0.35].map(|across| place.centre + Point::new(across, 0.62) * place.height);
            self.figure.add(ink, Graphic::Rule { ends, width: 0.09 * place.height, is_dotted: false });
        }
    }

    /// A disc, a triangle, a square or a diamond, as high as the place.
    fn add_colour_sign(
        &mut self,
        colour: Colour,
        SymbolPlace { centre, height }: SymbolPlace,
        ink: fn(u8) -> Ink,
    ) {
        let polygon = |corners: &[(f32, f32)]| {
            Graphic::Polygon(corners.iter().map(|&(x, y)| centre + Point::new(x, y) * height).collect())
        };
        let form = match colour.index() {
            0 => Graphic::Disc { centre, radius: height / 2.0 },
            1 => polygon(&[(0.0, -0.6), (0.6, 0.45), (-0.6, 0.45)]),
            2 => Graphic::Block(Area::round(&[centre]).grown(0.45 * height)),
            _ => polygon(&[(0.0, -0.6), (0.55, 0.0), (0.0, 0.6), (-0.55, 0.0)]),
        };
        self.figure.add(ink(colour.index() as u8), form);
    }

    fn add_signs(&mut self, cell: Cell) {
        let (showing, annotations) = (self.showing, self.showing.annotations);
        let letters = showing.letters(cell).map(|letter| (letter, Ink::Warning));
        let others = [
            showing.shortcut(cell).map(|key| (key, Ink::Accent)),
            annotations.faulty.contains(cell).then_some(('!', Ink::Bad)),
            showing.trial.contains(cell).then_some(('?', Ink::Trial)),
        ];
        for (index, (sign, ink)) in letters.chain(others.into_iter().flatten()).enumerate() {
            let place = self.places.of_sign(cell, index);
            // Where digits are letters too, a step's letter is on a tab, so that nobody takes it for a mark.
            if ink == Ink::Warning && showing.board.shape().side() > 9 {
                self.figure.add(ink, Graphic::Block(Area::round(&[place.centre]).grown(0.62 * place.height)));
                self.add_symbol(sign, place, Ink::Paper, Weight::Bold);
            } else {
                self.add_symbol(sign, place, ink, Weight::Bold);
            }
        }
        let in_corner =
            |x: f32| SymbolPlace { centre: square(cell).top_left() + Point::new(x, 0.9), height: 0.1 };
        if let Some(colour) = showing.board.colours().of_cell(cell) {
            self.add_colour_sign(colour, in_corner(0.1), Ink::Colour);
        }
        if showing.needs_dot(cell) {
            self.figure.add(Ink::Same, Graphic::Disc { centre: in_corner(0.9).centre, radius: 0.045 });
        }
    }

    /// On a tab in the corner of one of its cells, where possible one that has no marks to hide.
    fn add_region_number(&mut self, region: usize) {
        let (board, shape) = (self.showing.board, self.showing.board.shape());
        let cells = || shape.cells().into_iter().filter(|&cell| shape.region(cell) == region);
        let Some(cell) = cells().find(|&cell| board.digits()[cell].is_some()).or(cells().next()) else {
            return;
        };
        let label = format!("#{}", region + 1);
        let (height, pitch) = (0.19, 0.17);
        let width = pitch * label.len() as f32 + 0.06;
        let tab = Area { x: square(cell).x + 1.0 - width, y: square(cell).y + 0.73, width, height: 0.27 };
        self.figure.add(Ink::Accent, Graphic::Block(tab));
        for (index, symbol) in label.chars().enumerate() {
            let centre = tab.grown(-0.03).part(index, (label.len(), 1), 0.0).centre();
            self.add_symbol(symbol, SymbolPlace { centre, height }, Ink::Paper, Weight::Bold);
        }
    }
}
