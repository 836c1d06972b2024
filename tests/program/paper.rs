//! What is made to be read elsewhere: PDFs, the manual page and completions.

use crate::NEARLY_SOLVED;
use crate::home::Home;

#[test]
fn grids_fill_their_pages_and_the_solutions_follow() {
    let home = Home::new();
    let grids = home.run("sudoku generate --count 7 --seed 1", "").out;
    for (options, pages) in
        [("", 2), ("--per-page 1", 7), ("--per-page 2", 4), ("--per-page 6 --solutions", 3)]
    {
        assert_eq!(home.run(&format!("sudoku print - --out out.pdf {options}"), &grids).code, 0);
        assert!(home.pdf("out.pdf").contains(&format!("/Count {pages}\n")), "{options}");
    }
    assert_eq!(home.run("sudoku print - --out out.pdf --per-page 3", &grids).code, 2);
}

#[test]
fn a_worksheet_has_the_rounds_that_deal_gives_and_an_answer_key() {
    let home = Home::new();
    assert_eq!(home.run("compte print --out out.pdf --count 7 --seed 5 --level easy --lang fr", "").code, 0);
    assert!(home.pdf("out.pdf").contains("/Count 3\n"));
    for round in home.json("compte deal --count 7 --seed 5 --level easy", "") {
        assert!(home.pdf("out.pdf").contains(&format!("({}) Tj", round["target"])));
    }
}

#[test]
fn a_bad_grid_is_reported_and_the_good_ones_are_printed() {
    let home = Home::new();
    let line = home.run("sudoku convert -", NEARLY_SOLVED).out;
    let run = home.run("sudoku print - --out out.pdf --paper letter", &format!("{}{line}", &line[1..]));
    assert_eq!((run.code, run.err.contains("line 1 has 80 cells")), (1, true));
    assert!(home.pdf("out.pdf").contains("/MediaBox [0 0 612 792]"));
}

#[test]
fn a_png_shows_the_first_position() {
    let home = Home::new();
    let png = |input: &str| {
        assert_eq!(home.run("sudoku print - --out out.PNG", input).code, 0);
        tiny_skia::Pixmap::load_png(home.path("out.PNG")).unwrap()
    };
    let (puzzle, with_more) =
        (png(NEARLY_SOLVED), png(&format!("1{}\n{NEARLY_SOLVED}", &NEARLY_SOLVED[1..])));
    let side = puzzle.width();
    let differences = (0..side * side)
        .filter(|at| puzzle.pixel(at % side, at / side) != with_more.pixel(at % side, at / side));
    let last = differences.map(|at| (at % side).max(at / side)).max().unwrap();
    assert!(last < side / 8, "the two differ in their first cell alone");
    assert_eq!(home.run("sudoku print - --out out.png --solutions", NEARLY_SOLVED).code, 2);
}

#[test]
fn the_file_of_puzzles_is_never_the_output() {
    let home = Home::new();
    home.write("grid.txt", NEARLY_SOLVED);
    assert_eq!(home.run("sudoku print grid.txt --out ./grid.txt", "").code, 2);
    assert_eq!(std::fs::read_to_string(home.path("grid.txt")).unwrap(), NEARLY_SOLVED);
}

#[test]
fn the_manual_and_the_completions_know_every_level_of_command() {
    let home = Home::new();
    assert!(home.run("man --lang fr", "").out.contains(".SS \"chiffres sudoku print\"\nÉcrit"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(home.run(&format!("completions {shell}"), "").out.contains("per-page"), "{shell}");
    }
}

#[test]
fn a_teachers_own_rounds_make_a_worksheet() {
    let home = Home::new();
    let rounds = "721 100 3 7 2 9 4\n999 1 1 2 2 3 3\n24: 3 5 8 9 +-\n";
    assert_eq!(home.run("compte print --rounds - --out out.pdf", rounds).code, 0);
    for text in ["(721) Tj", "(999) Tj", "(24) Tj"] {
        assert!(home.pdf("out.pdf").contains(text), "{text}");
    }
    let run = home.run("compte print --rounds - --out out.pdf", "721 100 3 7\n899 x\n");
    assert_eq!((run.code, run.err.contains("line 2")), (1, true));
    assert_eq!(home.run("compte print --rounds - --out out.pdf --level easy", rounds).code, 2);
}
