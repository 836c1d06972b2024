//! The shape of a grid: all that follows from its rules, worked out once.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use super::clues::{Cage, Clue, ClueDrawing, Diagonal};
use super::conditions::{Condition, Demand};
use super::zones::{Leftovers, Zone, leftovers, zones};
use super::{Cell, Cells, Digit, Digits, MAX_SIDE, PerCell, Rules, RulesError, Unit};
use crate::sudoku::Kind;

/// A grid's cells, digits and units, and each cell's peers: the cells that cannot hold the same digit.
///
/// Units are lists of cells and not formulas, so code that asks the shape works on every kind of grid.
/// Take this 4×4 jigsaw, with a cage over r1c1, r2c1 and r2c2:
///
/// ```text
/// A A A B      It has 12 units: regions A to D, four rows and four columns.
/// C C A B      r1c1 lies in three: region A, row 1 and column 1.
/// C D B B      Its peers are the rest of its row and column, r2c3 through region A,
/// C D D D      and r2c2 through the cage.
/// ```
///
/// The cage makes its cells peers, but it is no unit, because it need not hold every digit.
pub struct Shape {
    rules: Rules,
    is_classic: bool,
    clues: Vec<Clue>,
    demands: Vec<Demand>,
    cells: Cells,
    units: Vec<Unit>,
    /// By kind of unit, then by number: see `slot`.
    unit_cells: [[Cells; MAX_SIDE]; 6],
    cell_units: PerCell<Vec<Unit>>,
    regions: PerCell<u8>,
    peers: PerCell<Cells>,
    // These are worked out when first asked for, since most shapes that a generator tries never are.
    drawing: OnceLock<ClueDrawing>,
    cell_demands: OnceLock<PerCell<Vec<usize>>>,
    zones: OnceLock<Vec<Zone>>,
    leftovers: OnceLock<Vec<Leftovers>>,
}

/// Why a text such as `r5c3=7` names no digit in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryError {
    NotThreeNumbers,
    /// What was typed, and the side that it should not pass.
    Row(String, usize),
    Column(String, usize),
    Value(String, usize),
}

/// Where a unit's cells are in `unit_cells`.
#[inline]
fn slot(unit: Unit) -> (usize, usize) {
    let (kind, index) = match unit {
        Unit::Row(index) => (0, index),
        Unit::Column(index) => (1, index),
        Unit::Box(index) | Unit::Region(index) => (2, index),
        Unit::Diagonal(index) => (3, index),
        Unit::Area(index) => (4, index),
        Unit::Group(index) => (5, index),
    };
    (kind, index.into())
}

impl Shape {
    pub fn classic() -> &'static Arc<Self> {
        static CLASSIC: LazyLock<Arc<Shape>> =
            LazyLock::new(|| Shape::new(Rules::default()).expect("the classic rules are valid"));
        &CLASSIC
    }

    pub fn new(rules: Rules) -> Result<Arc<Self>, RulesError> {
        let shape = Self::unfinished(rules)?;
        shape.rules.check_region_sizes()?;
        Ok(shape)
    }

    /// For a draft, whose regions may be of any size. It can be drawn, but not solved.
    pub(in crate::sudoku) fn unfinished(rules: Rules) -> Result<Arc<Self>, RulesError> {
        let (side, labels) = (rules.side, rules.region_of_each_cell()?);
        let cells = Cells::square(side);
        rules.check_cages(cells)?;
        rules.check_clues(cells)?;
        let mut shape = Self {
            is_classic: rules == Rules::default(),
            clues: rules.all_clues(),
            demands: Vec::new(),
            rules,
            cells,
            units: Vec::new(),
            unit_cells: [[Cells::NONE; MAX_SIDE]; 6],
            cell_units: PerCell::from_fn(|_| Vec::new()),
            regions: PerCell::filled(0),
            peers: PerCell::filled(Cells::NONE),
            drawing: OnceLock::new(),
            cell_demands: OnceLock::new(),
            zones: OnceLock::new(),
            leftovers: OnceLock::new(),
        };
        for (cell, label) in cells.into_iter().zip(labels) {
            shape.regions[cell] = label;
        }
        for unit in shape.boxes().chain(shape.rows()).chain(shape.columns()) {
            let is_member = |&cell: &Cell| match unit {
                Unit::Row(row) => cell.row() == usize::from(row),
                Unit::Column(column) => cell.column() == usize::from(column),
                _ => shape.region(cell) == slot(unit).1,
            };
            shape.add_unit(unit, cells.into_iter().filter(is_member).collect());
        }
        shape.clues.clone().iter().for_each(|clue| shape.add_peers_and_units(clue));
        for (index, clue) in shape.clues.iter().enumerate() {
            let demand = |condition: Condition| Demand { clue: index, cells: condition.cells(), condition };
            let conditions = clue.conditions(&shape);
            shape.demands.extend(conditions.into_iter().map(demand));
        }
        Ok(Arc::new(shape))
    }

    fn add_peers_and_units(&mut self, clue: &Clue) {
        let side = self.side();
        for cell in clue.cells(side) {
            self.peers[cell] = self.peers[cell] | clue.peers(cell, self);
        }
        for (index, members) in (0..).zip(clue.units(self)) {
            let areas = self.units().filter(|unit| matches!(unit, Unit::Area(_))).count();
            let unit = match Diagonal::of(members, side) {
                // A draft's regions may be unfinished. Past the room for areas, their cells are only peers.
                _ if members.len() != side || self.units().any(|unit| self.cells_of(unit) == members) => {
                    continue;
                }
                Some(diagonal) => Unit::Diagonal(diagonal as u8),
                None if clue.is_general() => Unit::Group(index),
                None if areas < MAX_SIDE => Unit::Area(areas as u8),
                None => continue,
            };
            self.add_unit(unit, members);
        }
    }

    fn add_unit(&mut self, unit: Unit, members: Cells) {
        let (kind, index) = slot(unit);
        self.units.push(unit);
        self.unit_cells[kind][index] = members;
        for cell in members {
            self.cell_units[cell].push(unit);
            self.peers[cell] = self.peers[cell] | (members - cell);
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether this is the 9×9 grid with boxes and no other rule.
    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    pub fn kind(&self) -> Kind {
        Kind::of(&self.rules)
    }

    pub fn is_jigsaw(&self) -> bool {
        self.rules.regions.is_some()
    }

    pub fn has_diagonals(&self) -> bool {
        self.rules.diagonals
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// What the clues ask beyond keeping peers apart, in their order.
    pub fn demands(&self) -> &[Demand] {
        &self.demands
    }

    /// The indices of the demands that have this cell.
    pub fn demands_on(&self, cell: Cell) -> &[usize] {
        let by_cell = self.cell_demands.get_or_init(|| {
            let mut by_cell = PerCell::from_fn(|_| Vec::new());
            for (index, demand) in self.demands.iter().enumerate() {
                demand.cells.into_iter().for_each(|cell| by_cell[cell].push(index));
            }
            by_cell
        });
        &by_cell[cell]
    }

    /// The clues that are set on any of these cells. A general rule, such as the diagonals, is not among them.
    pub fn clues_on(&self, cells: Cells) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(move |clue| !clue.is_general() && clue.cells(self.side()).meets(cells))
    }

    /// The same as the player sees them: of a list of odd cells, only those that are among these.
    pub fn clue_parts_on(&self, cells: Cells) -> Vec<Clue> {
        let parts = self.clues_on(cells).flat_map(Clue::parts);
        parts.filter(|part| part.cells(self.side()).meets(cells)).collect()
    }

    /// The index of a clue that by itself makes each of the first cells a peer of each of the others.
    pub fn clue_between(&self, first: Cells, others: Cells) -> Option<usize> {
        let side = self.side();
        self.clues.iter().position(|clue| {
            first.within(clue.cells(side))
                && first.into_iter().all(|cell| others.within(clue.peers(cell, self)))
        })
    }

    pub fn drawing(&self) -> &ClueDrawing {
        self.drawing.get_or_init(|| ClueDrawing::of(&self.clues, self.side()))
    }

    /// For what is special to sums. Anything else goes through `clues`.
    pub fn cages(&self) -> &[Cage] {
        &self.rules.cages
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().iter().find(|cage| cage.cells.contains(cell))
    }

    /// The number of rows, of columns, of boxes and of digits.
    #[inline]
    pub fn side(&self) -> usize {
        self.rules.side
    }

    #[inline]
    pub fn digits(&self) -> Digits {
        Digits::lowest(self.side())
    }

    /// The digit with this value, if the grid has it.
    pub fn digit(&self, value: u8) -> Option<Digit> {
        Digit::new(value).filter(|&digit| self.digits().contains(digit))
    }

    #[inline]
    pub fn cells(&self) -> Cells {
        self.cells
    }

    /// The cell at this place in reading order, from 0.
    pub fn nth(&self, index: usize) -> Cell {
        Cell::at(index / self.side(), index % self.side())
    }

    /// A cell's place in reading order, from 0.
    pub fn index_of(&self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    /// Where a half turn of the grid takes a cell.
    pub fn opposite(&self, cell: Cell) -> Cell {
        let last = self.side() - 1;
        Cell::at(last - cell.row(), last - cell.column())
    }

    /// The cell so many rows and columns away, wrapping round the edges.
    pub fn moved(&self, cell: Cell, (rows, columns): (isize, isize)) -> Cell {
        let wrap = |at: usize, by: isize| (at as isize + by).rem_euclid(self.side() as isize) as usize;
        Cell::at(wrap(cell.row(), rows), wrap(cell.column(), columns))
    }

    /// The number of a cell's box or jigsaw region, from 0.
    pub fn region(&self, cell: Cell) -> usize {
        self.regions[cell].into()
    }

    /// Whether a region ends along the top of this place. The row may be one past the last, for the
    /// bottom edge of the grid.
    pub fn has_wall_above(&self, row: usize, column: usize) -> bool {
        row == 0
            || row == self.side()
            || self.region(Cell::at(row - 1, column)) != self.region(Cell::at(row, column))
    }

    /// The same for the left of a place. The column may be one past the last.
    pub fn has_wall_left_of(&self, row: usize, column: usize) -> bool {
        column == 0
            || column == self.side()
            || self.region(Cell::at(row, column - 1)) != self.region(Cell::at(row, column))
    }

    /// Boxes first, which is where people look first; then rows, columns and those of the clues.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.units.iter().copied()
    }

    pub fn boxes(&self) -> impl Iterator<Item = Unit> + Clone + use<> {
        (0..self.side() as u8).map(if self.is_jigsaw() { Unit::Region } else { Unit::Box })
    }

    pub fn rows(&self) -> impl Iterator<Item = Unit> + Clone + use<> {
        (0..self.side() as u8).map(Unit::Row)
    }

    pub fn columns(&self) -> impl Iterator<Item = Unit> + Clone + use<> {
        (0..self.side() as u8).map(Unit::Column)
    }

    /// Every unit that is not a box: rows, columns, then those of the clues.
    pub fn lines(&self) -> impl Iterator<Item = Unit> + Clone {
        self.units[self.side()..].iter().copied()
    }

    #[inline]
    pub fn cells_of(&self, unit: Unit) -> Cells {
        let (kind, index) = slot(unit);
        self.unit_cells[kind][index]
    }

    /// A cell's box, row and column, then any unit of a clue that it lies in.
    #[inline]
    pub fn units_of(&self, cell: Cell) -> &[Unit] {
        &self.cell_units[cell]
    }

    /// The units that hold all of these cells. There are none for no cell.
    #[inline]
    pub fn units_holding(&self, cells: Cells) -> impl Iterator<Item = Unit> + Clone {
        let of_first = cells.first().map_or(&[][..], |cell| self.units_of(cell));
        of_first.iter().copied().filter(move |&unit| cells.within(self.cells_of(unit)))
    }

    /// Whether these cells lie where two units cross. Any single cell does.
    #[inline]
    pub fn is_in_a_crossing(&self, cells: Cells) -> bool {
        self.units_holding(cells).nth(1).is_some()
    }

    /// The other cells of every unit that holds all of these.
    #[inline]
    pub fn rest_of_units_holding(&self, cells: Cells) -> Cells {
        self.units_holding(cells).map(|unit| self.cells_of(unit)).collect::<Cells>() - cells
    }

    /// The other cells that share a unit with this one, or that a clue keeps from holding the same digit.
    #[inline]
    pub fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell]
    }

    /// The cells that are peers of every one of these.
    #[inline]
    pub fn common_peers(&self, cells: Cells) -> Cells {
        cells.into_iter().fold(self.cells, |common, cell| common & self.peers(cell))
    }

    /// Whether no two of these cells can hold the same digit.
    pub fn are_all_peers(&self, cells: Cells) -> bool {
        cells.into_iter().all(|cell| (cells - cell).within(self.peers(cell)))
    }

    /// The groups of units that the rule of 45 adds up, those of fewest units first.
    pub fn zones(&self) -> &[Zone] {
        self.zones.get_or_init(|| zones(self.side(), &self.with_cells(self.units())))
    }

    /// What the law of leftovers compares, the fewest cells first.
    pub fn leftovers(&self) -> &[Leftovers] {
        self.leftovers.get_or_init(|| leftovers(self.zones(), &self.with_cells(self.boxes())))
    }

    fn with_cells(&self, units: impl Iterator<Item = Unit>) -> Vec<(Unit, Cells)> {
        units.map(|unit| (unit, self.cells_of(unit))).collect()
    }

    /// Reads `5 3 7`, `537`, `r5c3=7` or the French `l5c3=7`. A value of 0 gives no digit.
    pub fn parse_entry(&self, text: &str) -> Result<(Cell, Option<Digit>), EntryError> {
        let is_separator = |c: char| c.is_whitespace() || "rRlLcC=,;:".contains(c);
        let mut numbers: Vec<&str> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
        if !numbers.iter().all(|part| part.trim_start_matches('-').bytes().all(|b| b.is_ascii_digit())) {
            return Err(EntryError::NotThreeNumbers);
        }
        if let [joined] = numbers[..]
            && joined.len() == 3
        {
            numbers = vec![&joined[..1], &joined[1..2], &joined[2..]];
        }
        let [row, column, value] = numbers[..] else { return Err(EntryError::NotThreeNumbers) };
        let digit = |number: &str| number.parse().ok().and_then(|value| self.digit(value));
        let row = digit(row).ok_or_else(|| EntryError::Row(row.into(), self.side()))?;
        let column = digit(column).ok_or_else(|| EntryError::Column(column.into(), self.side()))?;
        if value != "0" && digit(value).is_none() {
            return Err(EntryError::Value(value.into(), self.side()));
        }
        Ok((Cell::at(row.index(), column.index()), digit(value)))
    }
}

// The rules decide all the rest, so they alone are compared, hashed and shown.

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules.hash(state);
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.fmt(f)
    }
}
