use itertools::Itertools;
use proptest::prelude::*;

use super::file::read_rounds;
use crate::compte::rules::{Draw, DrawError};

fn read(text: &str) -> Vec<Result<String, DrawError>> {
    read_rounds(text).into_iter().map(|line| line.draw.map(|draw| draw.to_string())).collect()
}

#[test]
fn every_spelling_gives_the_same_round() {
    for text in [
        "118 100 10 4",
        "118\t100\t10\t4\t\t",
        "118, 100, 10, 4",
        "118,100,10,4",
        "118 100,10,4",
        "118,100 10 4",
        "118;100,10,4",
        "118:100:10:4",
        "118\u{a0}100\u{a0}10\u{a0}4",
        "118.0;100,00;10.0;4",
        "\"118\", \"100\", \"10\", \"4\"",
        "118,\"100, 10, 4\"",
        "\"118 100 10 4\"",
        "\"100 10 4\",118",
        "100, 10, 4 : 118",
        "[100, 10, 4] = 118 # easy",
        "118 = 100 10 4",
        ";;118;100;10;4",
        "sep=;\nRounds for Monday\n\nN°;Plaque 1;Plaque 2;Plaque 3;Cible\n7;100;10;4;118",
        "#,tiles,,,target\n1,100,10,4,118",
        "tiles target\n100 10 4 118",
        "Tirage;Nombre à trouver;Plaques\n1;118;100;10;4",
        "target\ttiles\tfound\tmethod\n118\t100 10 4\t1\t100+10",
        "id,t1,t2,t3,t4,Total\n9,100,10,4,,118",
        "name,target,tiles\nhard; long,118,100,10,4",
        "name;target;tiles\nRound #1;118;100;10;4",
        "name,target,tiles\n\"#1, on\ntwo lines\",118,100 10 4",
        "target: 118, tiles: 100 10 4",
        "Plaques : 100, 10, 4 ; cible = 118",
        r#"{"target":118,"tiles":[100,10,4],"level":"easy #1"}"#,
        "# dealt\n{\"tiles\": \"100 10 4\", \"target\": 118.0}",
        "[\n {\n  \"target\": 118,\n  \"tiles\": [100, 10, 4]\n }\n]",
    ] {
        assert_eq!(read(text), [Ok("118: 100 10 4".into())], "{text}");
    }
}

#[test]
fn thousands_are_read_where_they_can_mean_nothing_else() {
    for text in [
        "1 250;25;50",
        "\"1,250\",25,50",
        "1\u{202f}250 25 50",
        "1.250\t25\t50",
        "25 50 = 1 250",
        "1,250: 25 50",
    ] {
        assert_eq!(read(text), [Ok("1250: 25 50".into())], "{text}");
    }
}

#[test]
fn a_doubt_or_a_fault_is_refused_by_name() {
    for (text, error) in [
        ("899;2,5;3;4", DrawError::NotANumber("2,5".into())),
        ("899 2,5 3 4", DrawError::NotANumber("2,5".into())),
        ("899: 2,5 3 4", DrawError::NotANumber("2,5".into())),
        ("899,\"2,5\",3", DrawError::NotANumber("2,5".into())),
        ("89.9 2 3", DrawError::NotANumber("89.9".into())),
        ("899 3 4 -", DrawError::NotANumber("-".into())),
        ("#N/A;100;7", DrawError::NotANumber("#N/A".into())),
        ("899;1 250;3", DrawError::Tile("1 250".into())),
        ("1 250,25,50", DrawError::Thousands("1 250".into())),
        ("1,250 25 50", DrawError::Thousands("1,250".into())),
        ("1 2 : 3 4", DrawError::TwoTargets("1 2 : 3 4".into())),
        (";100;7;2", DrawError::NoTarget),
        ("cible;plaques\n;100;7;2", DrawError::NoTarget),
        ("899;3;;4", DrawError::EmptyCell),
        ("t1,t2,target\n3,4,1,250", DrawError::ExtraCells),
        ("100000 1 2", DrawError::Target("100000".into())),
        ("100 1 1000", DrawError::Tile("1000".into())),
        ("100 1 -2", DrawError::Tile("-2".into())),
        ("100 1", DrawError::TileCount(1)),
        ("100 1 2 3 4 5 6 7 8 9", DrawError::TileCount(9)),
        ("25 50 75 100 3 6 952", DrawError::WhichTarget { first: 25, other: 952 }),
        ("3;5;2;17", DrawError::WhichTarget { first: 3, other: 17 }),
        ("12,899,3,5,8", DrawError::WhichTarget { first: 12, other: 899 }),
        ("target,tiles,operations\n17,3 5 2,plus", DrawError::Operations("plus".into())),
        (r#"{"target":118,"tiles":[100,10"#, DrawError::Json),
        (r#"{"target":118,"tiles":[100,2.5]}"#, DrawError::NotANumber("2.5".into())),
        (r#"{"tiles":[100,10]}"#, DrawError::NoTarget),
        ("100 1 two", DrawError::NotANumber("two".into())),
    ] {
        assert_eq!(read(text), [Err(error)], "{text}");
    }
}

#[test]
fn a_column_is_a_margin_only_if_it_is_empty_on_every_line() {
    assert_eq!(read("700;;100;7\n12;;3;4"), [Ok("700: 100 7".into()), Ok("12: 3 4".into())]);
    assert_eq!(read("700;100;7\n;200;3;4"), [Ok("700: 100 7".into()), Err(DrawError::NoTarget)]);
}

fn targets(text: &str) -> Vec<Option<u128>> {
    read_rounds(text).into_iter().map(|line| line.draw.ok().map(|draw| draw.target())).collect()
}

#[test]
fn rows_whose_first_number_may_not_be_the_target_are_all_refused() {
    for text in [
        "1;899;3;5;8\n2;952;25;50;75",
        "700;101;3;5;8\n701;152;25;50;75",
        "1 10 3 5 2\n2 8 4 4\n3 9 3 3",
        "1: 899 3 5 8\n2: 952 25 50",
        "7,899,3,5,8\n3,100,25,4",
        "3 5 2 17\n10 2 8",
        "id,numbers\n1,3 5 2",
        "x;y;z;target\n30;5;2;17",
        "id numbers\n1 3 5 2",
        "left right aim\n30 5 6",
    ] {
        assert_eq!(targets(text), vec![None; text.lines().count()], "{text}");
    }
}

#[test]
fn unusual_rounds_are_read_where_the_target_is_plain() {
    for (text, wanted) in [
        ("25: 50 75 100 3 6 952", &[25][..]),
        ("target tiles\n25 50 75 100 3 6 952", &[25]),
        ("1 4 4 4 4\n2 4 4 4 4\n3 4 4 4 4", &[1, 2, 3]),
        ("101 3 5 25\n102 4 6 50\n103 1 2 100", &[101, 102, 103]),
        ("1: 3 2\n2: 5 3\n3: 9 3", &[1, 2, 3]),
        ("24 1 5 100", &[24]),
        ("24 200 176", &[24]),
        ("24 1 5 13\n10 1 5 13\n24 3 8", &[24, 10, 24]),
    ] {
        assert_eq!(targets(text), wanted.iter().copied().map(Some).collect_vec(), "{text}");
    }
}

#[test]
fn a_row_of_totals_is_no_round() {
    let rows = "name,target,t1,t2,t3\nA,17,3,5,2\nB,28,4,6,1\n";
    for total in
        ["Total,45,7,11,3", "TOTAL :,45,,,", "Moyenne,22.5,3.5,5.5,1.5", "Mean,23,4,6,2", ",45,7,11,Total"]
    {
        assert_eq!(targets(&format!("{rows}{total}")), [Some(17), Some(28)], "{total}");
    }
    for sums in [",45,7,11,3", "Both,45,7,11,3"] {
        assert_eq!(read(&format!("{rows}{sums}"))[2], Err(DrawError::Sums), "{sums}");
    }
    for round in ["Total recall,45,7,11,4", "average,45,7,11,4"] {
        assert_eq!(targets(&format!("{rows}{round}")), [17, 28, 45].map(Some), "{round}");
    }
}

#[test]
fn a_title_is_not_taken_for_a_header() {
    assert_eq!(targets("Year 4, Monday\n17,3,5,2"), [None, Some(17)]);
    assert_eq!(targets("Numbers round\n899 3 5 8"), [None, Some(899)]);
}

#[test]
fn operations_are_read_from_a_column_or_a_field() {
    for text in
        ["cible;plaques;opérations\n24;3 5 8;+-", r#"{"target":24,"tiles":[3,5,8],"operations":"+-"}"#]
    {
        assert_eq!(read(text), [Ok("24: 3 5 8 +−".into())], "{text}");
    }
}

#[test]
fn a_stray_quote_or_a_bad_object_costs_no_other_line() {
    assert_eq!(targets("target,tiles,note\n17,3 5 2,\"oops\n28,4 6 1,fine"), [Some(17), Some(28)]);
    assert_eq!(targets("{\"target\":1\n{\"target\":17,\"tiles\":[3,5]}"), [None, Some(17)]);
    let numbers = read_rounds("[\n{\"target\":\n1},\n\n{}]").into_iter().map(|line| line.number);
    assert_eq!(numbers.collect_vec(), [2, 5]);
}

proptest! {
    #![proptest_config(crate::testing::cases(300))]

    #[test]
    fn a_written_round_reads_back(
        target in 1..100_000u128,
        tiles in proptest::collection::vec(1..1000u128, 2..=8),
        signs in "[-+*/]{1,4}",
        delimiter in "[ ,;\t]",
    ) {
        let draw = Draw::new(target, tiles.clone()).unwrap();
        let row = [target].iter().chain(&tiles).join(&delimiter);
        prop_assert_eq!(row.parse::<Draw>(), Ok(draw.clone()));
        prop_assert_eq!(format!("{} = {target}", tiles.iter().join(&delimiter)).parse::<Draw>(), Ok(draw.clone()));
        let draw = draw.allowing(signs.parse().unwrap());
        prop_assert_eq!(draw.to_string().parse::<Draw>(), Ok(draw));
    }

    #[test]
    fn any_text_gives_no_more_rounds_than_lines(text in "([0-9]{1,3}|[ ,;:=\t\n\"#.\u{a0}é+{}]|Total|target|tiles){0,24}") {
        prop_assert!(read_rounds(&text).len() <= text.lines().count());
    }
}
