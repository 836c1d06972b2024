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
        prop_assert_eq!(Draw::parse(&row), Ok(draw.clone()));
        prop_assert_eq!(Draw::parse(&format!("{} = {target}", tiles.iter().join(&delimiter))), Ok(draw.clone()));
        let draw = draw.allowing(signs.parse().unwrap());
        prop_assert_eq!(Draw::parse(&draw.to_string()), Ok(draw));
    }

    #[test]
    fn any_text_gives_no_more_rounds_than_lines(text in "([0-9]{1,3}|[ ,;:=\t\n\"#.\u{a0}é+]|target|tiles){0,24}") {
        prop_assert!(read_rounds(&text).len() <= text.lines().count());
    }
}
