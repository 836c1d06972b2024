use std::sync::Arc;

use itertools::iproduct;
use proptest::prelude::*;

use super::*;

fn cells(places: &[(usize, usize)]) -> Cells {
    places.iter().map(|&(row, column)| Cell::at(row - 1, column - 1)).collect()
}

fn shape(json: &str) -> Result<Arc<Shape>, RulesError> {
    Shape::new(serde_json::from_str(json).unwrap())
}

#[test]
fn peers_share_a_row_a_column_or_a_box_at_every_size() {
    for (rows, columns) in [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)] {
        let side = rows * columns;
        let shape = Shape::new(Rules { side, ..Rules::default() }).unwrap();
        let corner = |cell: Cell| (cell.row() / rows, cell.column() / columns);
        for (a, b) in iproduct!(shape.cells(), shape.cells()) {
            let shares = a.row() == b.row() || a.column() == b.column() || corner(a) == corner(b);
            assert_eq!(shape.peers(a).contains(b), shares && a != b, "{side}: {a} {b}");
        }
        assert_eq!((shape.units().count(), shape.digits().len()), (3 * side, side));
        assert!(shape.units().all(|unit| shape.cells_of(unit).len() == side));
        assert_eq!(shape.is_classic(), side == 9);
    }
}

#[test]
fn the_centre_lies_on_both_diagonals() {
    let shape = shape(r#"{"diagonals": true}"#).unwrap();
    assert_eq!(shape.units_of(Cell::at(4, 4)).len(), 5);
    assert_eq!(
        [(4, 4), (0, 8), (0, 1)].map(|(row, column)| shape.peers(Cell::at(row, column)).len()),
        [32, 26, 20]
    );
}

#[test]
fn a_cage_makes_peers_but_is_no_unit() {
    let json = r#"{"size":4,"regions":[1,1,1,2,3,3,1,2,3,4,2,2,3,4,4,4],"cages":[{"sum":6,"cells":[[1,1],[2,1],[2,2]]}]}"#;
    let shape = shape(json).unwrap();
    assert_eq!(shape.units().count(), 12);
    let peers = cells(&[(1, 2), (1, 3), (1, 4), (2, 1), (3, 1), (4, 1), (2, 3), (2, 2)]);
    assert_eq!(shape.peers(Cell::at(0, 0)), peers);
    assert_eq!(shape.units_holding(cells(&[(1, 1), (2, 2)])).count(), 0);
    assert_eq!(serde_json::to_string(shape.rules()).unwrap(), json);
}

#[test]
fn wrong_rules_name_their_fault() {
    let cage = |cells: &str| {
        format!(r#"{{"size":4,"cages":[{{"sum":1,"cells":[[1,1]]}},{{"sum":3,"cells":{cells}}}]}}"#)
    };
    for (json, fault) in [
        (r#"{"size":17}"#.to_owned(), RulesError::Side(17)),
        (r#"{"size":7}"#.to_owned(), RulesError::NoBoxes(7)),
        (r#"{"regions":[1,2]}"#.to_owned(), RulesError::Labels(2)),
        (format!(r#"{{"size":4,"regions":{:?}}}"#, [0; 16]), RulesError::RegionSize { region: 1, cells: 0 }),
        (cage("[]"), RulesError::CageSize { cage: 2, cells: 0 }),
        (cage("[[5,1]]"), RulesError::OutsideGrid(Cell::at(4, 0))),
        (cage("[[1,1]]"), RulesError::InTwoCages(Cell::at(0, 0))),
    ] {
        assert_eq!(shape(&json), Err(fault));
    }
}

#[test]
fn an_entry_is_read_in_each_spelling() {
    for text in ["5 3 7", "r5c3=7", "L5C3 = 7", "537", " 5,3,7 "] {
        assert_eq!(Shape::classic().parse_entry(text), Ok((Cell::at(4, 2), Digit::new(7))), "{text}");
    }
    assert_eq!(Shape::classic().parse_entry("5 3 0"), Ok((Cell::at(4, 2), None)));
}

#[test]
fn an_entry_names_what_is_out_of_range() {
    assert_eq!(Shape::classic().parse_entry("10 3 7"), Err(EntryError::Row("10".into(), 9)));
    assert_eq!(Shape::classic().parse_entry("r5c0=7"), Err(EntryError::Column("0".into(), 9)));
    assert_eq!(Shape::classic().parse_entry("5 3 -1"), Err(EntryError::Value("-1".into(), 9)));
    assert_eq!(Shape::classic().parse_entry("5 3"), Err(EntryError::NotThreeNumbers));
    assert_eq!(Shape::classic().parse_entry("é5"), Err(EntryError::NotThreeNumbers));
}

proptest! {
    #![proptest_config(crate::testing::cases(500))]

    #[test]
    fn a_set_of_cells_agrees_with_a_sorted_list(
        places in proptest::collection::btree_set((0..MAX_SIDE, prop_oneof![Just(15), 0..MAX_SIDE]), 0..5),
    ) {
        let list: Vec<Cell> = places.into_iter().map(|(row, column)| Cell::at(row, column)).collect();
        let set = Cells::from(list.clone());
        prop_assert_eq!(set.len(), list.len());
        prop_assert_eq!(set.single(), list.first().copied().filter(|_| list.len() == 1));
        prop_assert!(list.iter().all(|&cell| set.contains(cell) && !(set - cell).contains(cell)));
        prop_assert_eq!(Vec::from(set), list);
    }
}
