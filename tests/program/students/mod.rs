//! `--compare`, on the output of small programs written here as a student would write them.

mod compte;
mod kaprekar;

use serde_json::{Value, json};

use crate::home::Home;

/// The fields that both commands print, once the exit code is seen to agree with them.
fn verdict(command: &str, printout: &str) -> Value {
    let run = Home::new().run(&format!("{command} --compare - --json"), printout);
    let all: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err));
    assert_eq!(run.code, i32::from(all["same"] != true), "{all}");
    assert_eq!(all.get("error"), None, "{printout:.300}");
    ["same", "wrong", "missing", "line", "cause"].into_iter().map(|name| (name, all[name].clone())).collect()
}

fn same() -> Value {
    json!({"same": true, "wrong": 0, "missing": 0, "line": null, "cause": null})
}

/// All that the command says, on one line.
fn said(command: &str, printout: &str) -> String {
    let run = Home::new().run(&format!("{command} --compare -"), printout);
    (run.out + &run.err).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(command: &str, printout: &str, words: &str) {
    let text = said(command, printout);
    assert!(text.contains(words), "{text}");
}

const TRACEBACK: &str = "Traceback (most recent call last):\n  File \"tp.py\", line 12, in <module>\n    \
                         f(100, 999, ['1+2=3'])\nZeroDivisionError: division by zero\n";

const COMMANDS: [(&str, &str); 2] =
    [("compte count 6 2 4", "2+4=6\n4+2=6\n"), ("kaprekar table 3", "634 297\n")];

#[test]
fn a_file_from_powershell_is_read() {
    for (command, printout) in COMMANDS {
        let home = Home::new();
        let text = format!("\u{feff}Résultats\n{printout}").replace('\n', "\r\n");
        home.write("out.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
        let run = home.run(&format!("{command} --compare out.txt"), "");
        assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    }
}

#[test]
fn a_traceback_is_no_result_and_is_pointed_out() {
    for (command, printout) in COMMANDS {
        let printout = format!("{TRACEBACK}{printout}");
        assert_eq!(verdict(command, &printout), same());
        assert_says(command, &printout, "error, on line 4 of its output: ZeroDivisionError");
        assert_says(command, TRACEBACK, "ZeroDivisionError");
    }
}

#[test]
fn nothing_to_compare_fails_with_an_example_that_compares() {
    for (command, _) in COMMANDS {
        for printout in ["", "Bonjour\n", "Tested 990 numbers in 3 seconds\n"] {
            let run = Home::new().run(&format!("{command} --compare -"), printout);
            assert_eq!((run.code, run.out.as_str()), (1, ""));
            assert!(run.err.contains("nothing to compare"), "{}", run.err);
            let example: Vec<&str> = run.err.lines().filter(|line| line.starts_with("    ")).collect();
            assert_eq!(verdict(command, &example.join("\n"))["wrong"], 0);
        }
        let run = Home::new().run(&format!("{command} --compare - --json"), "");
        let object: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!((run.code, &object["same"]), (1, &json!(false)));
        assert_eq!(object["error"], "there is nothing to compare");
    }
}

#[test]
fn a_quoted_line_stays_short_text() {
    let junk = format!("\x1b]0;title\x07\u{202e}{}", "z".repeat(5000));
    for (command, printout) in [("compte count 6 2 4", "2+4=6\n(2+4)*1=6 "), ("kaprekar table 3", "634 298 ")]
    {
        let text = said(command, &format!("{printout}{junk}"));
        assert!(text.contains("title") && !text.contains(['\x1b', '\x07', '\u{202e}']), "{text:?}");
        assert!(text.len() < 600, "{text}");
    }
}

#[test]
fn a_wrong_command_line_is_told_from_a_wrong_program() {
    let code = |command: &str| Home::new().run(command, "").code;
    assert_eq!(code("compte count 6 2 4 --compare - --list"), 2);
    assert_eq!(code("compte count 6 1 2 3 4 5 6 7 --compare -"), 2);
    assert_eq!(code("kaprekar table 7 --compare -"), 2);
    assert_eq!(code("kaprekar table 3 --compare - --csv"), 2);
    assert_eq!(code("kaprekar table 3 --compare absent.txt"), 1);
    assert_eq!(code("compte count 6 2 4 --compare absent.txt"), 1);
}
