//! `chiffres kaprekar algorithm`, whose Python is run by `python3`.

use assert_cmd::Command;
use itertools::{Itertools, iproduct};

use crate::home::Home;

/// Runs the program that it is given once for each line of its input, which that program reads itself.
const DRIVER: &str = "import sys\nprogram = compile(sys.argv[1], 'shown', 'exec')\nfor _ in range(int(sys.argv[2])): exec(program, {})";

/// What the Python that is shown for these arguments prints for each start.
fn results(arguments: &str, starts: &[u128]) -> Vec<u128> {
    let shown = Home::new().run(&format!("kaprekar algorithm {arguments} --python"), "");
    assert_eq!(shown.code, 0, "{}", shown.err);

    let mut python = Command::new("python3");
    python.args(["-c", DRIVER, &shown.out, &starts.len().to_string()]).write_stdin(starts.iter().join("\n"));
    let output = python.output().expect("this test needs python3");
    assert!(output.status.success(), "{}{}", shown.out, String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_python_of_every_method_agrees_with_the_table() {
    for (digits, base) in [(1, 10), (2, 10), (3, 10), (4, 10), (3, 12), (7, 2)] {
        let table = Home::new().json(&format!("kaprekar table {digits} --base {base}"), "");
        let column = |name: &str| {
            table
                .iter()
                .map(|row| u128::from_str_radix(row[name].as_str().unwrap(), base).unwrap())
                .collect_vec()
        };
        let sorts = &["exchanges", "counting", "nested", "sum"][..if digits == 3 { 4 } else { 2 }];

        for (extraction, sorting) in iproduct!(["remainder", "integer-part"], sorts) {
            let arguments = format!("{digits} --base {base} --extraction {extraction} --sorting {sorting}");
            assert_eq!(results(&arguments, &column("start")), column("next"), "{arguments}");
        }
    }
}

#[test]
fn the_integer_part_stays_exact_past_what_a_float_holds() {
    for digits in [15, 16, 20] {
        // 99…98 − 89…99 = 09…99
        let start = 10u128.pow(digits) - 2;
        let expected = 10u128.pow(digits - 1) - 1;
        assert_eq!(results(&format!("{digits} --extraction integer-part"), &[start]), [expected]);
    }
}

#[test]
fn pseudo_code_closes_each_block_at_its_own_depth() {
    let shown = Home::new().run("kaprekar algorithm 3 --sorting nested --lang fr", "").out;
    let ending = "
        Sinon
            L ← [c, b, a]
        Fin Si
    Fin Si
Fin Si
G ← 0
";
    assert!(shown.starts_with("Saisir D\n") && shown.contains(ending), "{shown}");
    assert_eq!(shown.matches("Fin Si").count(), shown.matches("alors").count());
}

#[test]
fn a_sort_of_three_digits_is_refused_for_four() {
    let run = Home::new().run("kaprekar algorithm 4 --sorting sum", "");
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains("three digits only"), "{}", run.err);
}
