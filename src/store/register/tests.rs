use proptest::prelude::*;

use super::*;

#[track_caller]
fn names_in(text: &str) -> Vec<String> {
    let register = Register::read(text);
    assert_eq!(register.faults, [], "{text}");
    register.names.iter().map(|name| name.as_str().to_owned()).collect()
}

#[test]
fn each_layout_gives_the_same_two_pupils() {
    for text in [
        "Léa Dupont\nN’Golo Le Gall\n",
        "\r\n Léa  Dupont\u{200b}\r\rN’Golo\u{a0}Le Gall",
        "Dupont, Léa\nLe Gall, N’Golo\n",
        "Léa Dupont\nLe Gall, N’Golo\n",
        "1. Léa Dupont\n2) N’Golo Le Gall\n",
        "- Léa Dupont\n- N’Golo Le Gall\n",
        "Classe de 6e B, salle 12\nlundi 4 janvier 2027\n\n1 Léa Dupont\n2 N’Golo Le Gall\n2 élèves\n",
        "1;Léa Dupont;12/03/2015;F\n2;N’Golo Le Gall;01/11/2015;M\n",
        "1,Léa,Dupont,lea@example.org\n2,N’Golo,Le Gall,ngolo@example.org\n",
        "#N/A;Léa Dupont\n2;N’Golo Le Gall\n",
        "Qui;Classe\nLéa Dupont;6A\nN’Golo Le Gall;6A\n",
        "Élève\nDupont, Léa\n\"Le Gall, N’Golo\"\n",
        "Élèves\nPrénom et nom\nLéa Dupont\nN’Golo Le Gall\n",
        "Nom;Prénom;Classe\nDupont;Léa;6A\nLe Gall;N’Golo;6A\n;;\n",
        "sep=;\nPRENOM;NOM\nLéa;Dupont\nPRENOM;NOM\nN’Golo;Le Gall\n",
        "Collège Jean Moulin;;\nÉlèves;2;\n;;\nN°;Nom de l'élève;Prénom(s)\n1;Dupont;Léa\n2;Le Gall;N’Golo\nTotal;2;\n",
        "Nom élève;Nom d'usage élève;Prénom élève;Date naissance\nDupont;;Léa;2015-03-12\nLe Gall;Roy;N’Golo;\n",
        "Élèves;Encouragement;Né(e) le\n\"Léa Dupont\";\"Bravo;\ncontinue\";12/03/2015\nN’Golo Le Gall;;\n",
        "First name,Last name,Email\nLéa,Dupont,lea@example.org\nN’Golo, \"Le Gall\",\n",
        "Last Name,First Name,Email Address,Quiz\nDate,,,4-Jan\nPoints,,,20\nDupont,Léa,,12\nLe Gall,N’Golo,,9\n",
        "Student ID\tName\tSurname\tRole\n7\tLéa\tDupont\tStudent\n8\tN’Golo\tLe Gall\tStudent\n",
        "Student,Class\n\"Dupont, Léa\",6A\n\"Le Gall, N’Golo\",6A\n",
    ] {
        assert_eq!(names_in(text), ["Léa Dupont", "N’Golo Le Gall"], "{text}");
    }
}

#[test]
fn a_surname_in_capitals_moves_only_from_a_column_of_its_own() {
    assert_eq!(names_in("DUPONT Léa\nLE GALL Tom"), ["DUPONT Léa", "LE GALL Tom"]);
    assert_eq!(names_in("DUPONT;Léa\nLE GALL;Tom"), ["Léa DUPONT", "Tom LE GALL"]);
}

#[test]
fn unusual_names_are_names() {
    let names = [
        "April",
        "PAGE Tom",
        "Léa Janvier",
        "Léa 2",
        "Élève 12",
        "Student D",
        "李明",
        "=1+1",
        "-Ana",
        "@Ben",
        "No",
    ];
    assert_eq!(names_in(&names.join("\n")), names);
}

#[test]
fn a_fault_is_given_with_its_line() {
    let long = "Marie-Charlotte de La Rochefoucauld";
    let namesakes = Fault::Namesakes { name: "léa Roy".into(), earlier_line: 2 };
    for (text, line, fault) in [
        ("", None, Fault::NoPupil),
        ("Nom;Prénom\n", None, Fault::NoPupil),
        ("12/03/2015\n2015-03-12\n12 mars 2015\n", None, Fault::NoPupil),
        ("Ana,Ben,Chloé\n", Some(1), Fault::NoHeader),
        ("Léa Roy;Paris\nTom Gall;Lyon\n", Some(1), Fault::NoHeader),
        ("6e B\nNom;Prénom;Nom;Prénom\nRoy;Léa;Gall;Tom\n", Some(2), Fault::HeadingTwice("Prénom".into())),
        ("Élève;Avis\n\nLéa;\"Bien\nTom;Bien\n", Some(3), Fault::OpenQuote),
        ("Élève,Classe\nRoy, Léa,6A\n", Some(2), Fault::MoreCellsThanHeadings),
        ("N°;Élève;Classe\n1;Léa;6A\n2;;6A\n", Some(3), Fault::NameMissing),
        ("Nom;Prénom\nRoy;Léa\r\n\r\n\r\nGarçons;\n", Some(5), Fault::HalfAName("Garçons".into())),
        ("Nom;Prénom;Né le\nRoy;12/03/2015;\n", Some(2), Fault::NotAName("12/03/2015".into())),
        ("Prénom;Nom\nTom;Last\nLéa;Roy\n", Some(2), Fault::NotAName("Last".into())),
        ("Nom;1er prénom\nRoy;Léa\n", Some(1), Fault::UnclearHeading("1er prénom".into())),
        (&"Ana\n".repeat(MOST_ROWS + 1), None, Fault::TooManyPupils),
        ("Ana\n#REF!\n", Some(2), Fault::NotAName("#REF!".into())),
        ("Ana\nB\x1b[2Jen\n", Some(2), Fault::NotAName("B\x1b[2Jen".into())),
        (&format!("Ana\n{long}\n"), Some(2), Fault::TooLong(long.into())),
        ("Nom;Prénom;Classe\nRoy;Léa;6A\nRoy;léa;6B\n", Some(3), namesakes),
    ] {
        assert_eq!(Register::read(text).faults, [(line, fault)], "{text}");
    }
}

#[test]
fn a_line_that_gives_no_player_is_remarked_on() {
    let register = Register::read("CM2 B\nN'Golo\nAna\nN’Golo\n");
    let repeated = Remark::Repeated { name: "N’Golo".into(), earlier_line: 2 };
    assert_eq!(register.remarks, [(1, Remark::LeftOut("CM2 B".into())), (4, repeated)]);
    assert_eq!(register.names.len(), 2);
}

#[test]
fn the_limit_is_exact() {
    let list = |count: usize| (0..count).map(|number| format!("Ana {number}")).joined("\n");
    assert_eq!(names_in(&list(MOST_PUPILS)).len(), MOST_PUPILS);
    assert_eq!(
        Register::read(&list(MOST_PUPILS + 1)).faults,
        [(Some(MOST_PUPILS + 1), Fault::TooManyPupils)]
    );
}

proptest! {
    #![proptest_config(crate::testing::cases(300))]
    #[test]
    fn any_text_gives_names_or_a_fault(text in "(Nom|Prénom|Élève|Léa|12/03|[;,\t\"\n\r =é1.\u{feff}-]){0,30}") {
        let register = Register::read(&text);
        prop_assert!(!register.names.is_empty() || !register.faults.is_empty());
        prop_assert!(register.names.iter().all(|name| !["Nom", "Prénom", "Élève", "12/03"].contains(&name.as_str())));
    }
}
