//! Entry and the solving tools, by keys and by mouse.

use ratatui::layout::Position;

use super::*;
use crate::job::to_the_end;
use crate::seeded;
use crate::sudoku::coach::walkthrough;
use crate::sudoku::{
    Alphabet, Board, Cage, Candidate, Cell, Digit, Filter, Level, Rules, Shape, Solutions, generate,
};

/// The textbook grid with its first two rows blank but for r2c9.
fn two_rows() -> Headless {
    Headless::new("", Opening::Puzzle(Puzzle::new(Grid::textbook_without(0..17), None)))
}

fn blank(rules: Rules, alphabet: Alphabet, settings: &str) -> Headless {
    let shape = Shape::new(rules).unwrap();
    // Shifting each row by a box's width, and each band by one more, fills any grid of boxes.
    let (rows, columns) = shape.rules().box_size().unwrap();
    let digit =
        |cell: Cell| Digit::nth((cell.column() + cell.row() * columns + cell.row() / rows) % shape.side());
    let givens = Grid::filled_by(&shape, |cell| (cell.row() > 0).then(|| digit(cell)));
    Headless::new(settings, Opening::Puzzle(Puzzle { alphabet, ..Puzzle::new(givens, None) }))
}

fn of_side(side: usize) -> Rules {
    Rules { side, ..Rules::default() }
}

impl Headless {
    fn board(&self) -> &Board {
        self.state().sudoku.game.board()
    }

    fn first_row(&self) -> String {
        self.board().digits().to_string()[..self.board().shape().side()].into()
    }

    fn marks_in(&self, row: usize, column: usize) -> String {
        self.board().marks(Cell::at(row - 1, column - 1)).into_iter().map(Digit::symbol).collect()
    }

    /// What a cell of a 9×9 grid shows at 80×24.
    fn cell_text(&self, cell: Cell) -> String {
        let Position { x, y } = middle(cell);
        (x - 2..=x + 2).map(|x| self.buffer()[(x, y)].symbol()).collect::<String>().trim().into()
    }

    fn pad_key(&self, digit: Digit) -> Position {
        let screen = self.screen();
        let (y, line) = screen.lines().find_position(|line| line.contains("1 2 3 4 5 6 7 8 9 ×")).unwrap();
        let first = line.chars().count() - "1 2 3 4 5 6 7 8 9 x".len();
        Position::new((first + 2 * digit.index()) as u16, y as u16)
    }
}

/// The middle of a cell of a 9×9 grid at 80×24.
fn middle(cell: Cell) -> Position {
    Position::new(5 + 6 * cell.column() as u16, 4 + 2 * cell.row() as u16)
}

/// A puzzle, and its digits in the order in which the coach finds them.
fn with_coachs_order(level: Level, seed: u64) -> (Headless, Vec<Candidate>) {
    let player = Headless::new("", Opening::Puzzle(generate(level, &mut seeded(seed))));
    let Solutions::One(solution) = player.state().sudoku.game.solutions() else { panic!("not unique") };
    let moments = to_the_end(|progress| walkthrough(player.board(), solution, true, progress));
    let order = moments.iter().filter_map(|moment| moment.step.placed()).collect();
    (player, order)
}

/// The player does only what the screen shows: chooses the digit, and types the letter that its cell bears.
#[test]
fn the_coachs_order_takes_at_most_three_keys_a_digit() {
    for level in [Level::Easy, Level::Hard] {
        let (mut player, order) = with_coachs_order(level, 1);
        let (mut keys, mut chosen) = (1, None);
        player.press("z");
        for &Candidate { cell, digit } in &order {
            if chosen.replace(digit) != Some(digit) {
                player.press(&digit.to_string());
                keys += 1;
            }
            let script = match player.cell_text(cell).chars().find(char::is_ascii_uppercase) {
                Some(letter) => letter.to_string(),
                None => format!("; {} {} enter", cell.row() + 1, cell.column() + 1),
            };
            keys += script.split(' ').count();
            player.press(&script);
        }
        player.sees("Solved in").sees("No mistake");
        assert!(keys <= 3 * order.len(), "{keys} keys for {} digits", order.len());
        println!("{keys} keys for {} digits", order.len());
    }
}

#[test]
fn the_mouse_alone_plays_a_whole_game() {
    let (mut player, order) = with_coachs_order(Level::Easy, 2);
    let Candidate { cell, digit } = order[0];
    let key = player.pad_key(digit);
    player.send(LoopEvent::Click(middle(cell))).send(LoopEvent::RightClick(key));
    assert_eq!(player.board().marks(cell), digit.into());
    player.send(LoopEvent::RightClick(middle(order[1].cell)));
    assert_eq!(player.board().marks(order[1].cell), digit.into());
    for Candidate { cell, digit } in order {
        let key = player.pad_key(digit);
        player.send(LoopEvent::Click(middle(cell))).send(LoopEvent::Click(key));
    }
    player.sees("Solved in").press("u").sees("solved and recorded");
}

#[test]
fn the_cursor_jumps_to_a_cell_to_the_next_empty_one_and_to_the_next_box() {
    let mut player = two_rows();
    player.press("; 1 9 9 . 1 . 4 space 5 ; 2 1 , , 8");
    assert_eq!(player.first_row(), "1..45.8.9");
    player.press("; 1").sees("Type the column").press("esc 7");
    assert_eq!(player.first_row(), "1..45.7.9");
}

#[test]
fn a_chord_marks_on_either_keyboard_and_the_cursor_shows_the_mode() {
    let mut player = two_rows();
    for (keys, shown) in [("alt-1 alt-4", "┃ ¹⁴  │"), ("m", "( ¹⁴  )"), ("b", "[ ¹⁴  ]")] {
        assert!(player.press(keys).screen().contains(shown), "{}", player.screen());
    }
    let mut player = Headless::new("ui.keyboard = 'azerty'", nearly_solved());
    assert_eq!(player.press("alt-& alt-é").marks_in(1, 1), "12");
}

#[test]
fn a_selection_is_marked_coloured_and_erased_in_one_move() {
    let mut player = two_rows();
    player.press("alt-4 shift-right shift-down 4");
    let marks =
        |player: &Headless| [(1, 1), (1, 2), (2, 2)].map(|(row, column)| player.marks_in(row, column));
    assert_eq!(marks(&player), ["4", "4", "4"]);
    assert_eq!(player.press("y 2").cell_text(Cell::at(1, 1)), "ˆ⁴");
    player.press("backspace");
    assert_eq!(marks(&player), ["", "", ""]);
    assert_eq!(marks(player.press("u u u")), ["4", "", ""]);
    player.send(LoopEvent::Click(middle(Cell::at(0, 3)))).send(LoopEvent::Drag(middle(Cell::at(0, 4))));
    player.press("7");
    assert_eq!([player.marks_in(1, 4), player.marks_in(1, 5), player.marks_in(1, 1)], ["7", "7", "4"]);
}

#[test]
fn a_filter_stays_lit_with_or_without_marks() {
    let lit = |player: &Headless| {
        Shape::classic()
            .cells()
            .into_iter()
            .filter(|&cell| player.cell_text(cell).contains('•'))
            .collect_vec()
    };
    let mut player = two_rows();
    let ones = [Cell::at(0, 0), Cell::at(0, 6), Cell::at(1, 0), Cell::at(1, 6)];
    assert_eq!(lit(player.press("/ 1 down down")), ones);
    assert_eq!(lit(player.press("f V")), ones);
    assert_eq!(lit(player.press("esc")), []);
    assert_eq!(player.press("=").cell_text(Cell::at(0, 0)), "•¹⁴");
}

#[test]
fn a_filter_is_undone_and_redone_and_a_run_of_them_is_one_move() {
    let mut player = two_rows();
    let on_threes = Some(Filter::Digits(Digit::nth(2).into()));
    assert_eq!(player.press("1 / 1 / 2 = / 3").board().filter(), on_threes);
    assert_eq!(player.press("u").does_not_see("•").first_row(), "1........");
    assert_eq!(player.press("r").sees("•").board().filter(), on_threes);
    // A filter that was put out again leaves nothing to undo.
    assert_eq!(player.press("esc u").first_row(), ".........");
    // Nor does a filter cost the redo.
    assert_eq!(player.press("/ 3 r").first_row(), "1........");
    assert_eq!(player.board().filter(), on_threes);
    assert_eq!(player.press("S right 2 = S enter").board().filter(), Some(Filter::TwoCandidates));
}

#[test]
fn a_filter_is_saved_but_is_no_work_to_shelve() {
    let folder = tempfile::tempdir().unwrap();
    for keys in ["/ 3", "/ 3 5", "=", "z 4"] {
        let mut player = Headless::with_data("", Opening::WhereLeft, Some(folder.path()));
        let filter = player.press(keys).board().filter();
        drop(player);
        let reopened = Headless::with_data("", Opening::WhereLeft, Some(folder.path()));
        assert!(filter.is_some() && reopened.board().filter() == filter, "{keys}");
        assert!(!reopened.state().sudoku.game.is_under_way());
    }
}

#[test]
fn a_drill_has_the_filters() {
    let mut player = Headless::new("", nearly_solved());
    player.app.cx.start(crate::tui::screen::context::Activity::Drill(crate::sudoku::Technique::XWing));
    player.wait(Duration::ZERO).does_not_see("•").press("=").sees("•");
}

#[test]
fn colours_and_box_marks_stay_distinct_with_no_colour() {
    let mut player =
        Headless::new("ui.theme = 'mono'", Opening::Puzzle(Puzzle::new(Grid::textbook_without(0..17), None)));
    player.press("y 1 right y 2 right y 3 right y 4 right Y 5 2 right b 6");
    let shown = (0..6).map(|column| player.cell_text(Cell::at(0, column))).collect_vec();
    assert_eq!(shown, ["˚", "ˆ", "˜", "ˇ", "⁵ˆ", "₆"]);
}

#[test]
fn a_checkpoint_shows_what_came_after_it() {
    let mut player = two_rows();
    player.press("1 S right 5").sees("1 digit tried");
    assert_eq!([0, 1].map(|column| player.cell_text(Cell::at(0, column))), ["1", "5 ?"]);
    player.press("S enter");
    assert_eq!(player.does_not_see("Checkpoint").first_row(), "1........");
    assert_eq!(player.press("u S 2").does_not_see("5 ?").first_row(), "15.......");
}

#[test]
fn capitals_are_digits_in_each_alphabet_and_small_letters_stay_commands() {
    for (alphabet, keys, shown) in [
        (Alphabet::Usual, "1 l A l G l F u", "1  A! G! ·"),
        (Alphabet::Hex, "0 l 9 l F l E u", "0  9! F! ·"),
        (Alphabet::Letters, "A l J l P l O u", "A  J! P! ·"),
    ] {
        let mut player = blank(of_side(16), alphabet, "");
        assert!(player.press(keys).screen().contains(shown), "{}", player.screen());
        assert_eq!(player.press("; 1 G 2 backspace alt-C").first_row(), "1AG.............");
        assert_eq!(player.marks_in(1, 16).len(), 1);
    }
}

#[test]
fn the_panel_lists_the_open_combinations_of_the_cursors_cage() {
    let cage = |sum, cells: &[Cell]| Cage { sum, cells: cells.iter().copied().collect() };
    let cages = vec![cage(3, &[Cell::at(0, 0), Cell::at(0, 1)]), cage(4, &[Cell::at(0, 2), Cell::at(1, 2)])];
    let mut player = blank(Rules { cages, ..of_side(4) }, Alphabet::Usual, "");
    player.sees("Cage 3 in 2 cells").sees("1+2").press("4").sees("No combination is left");
}

/// The cells of an empty grid in which these keys write, with their digits.
fn written(side: usize, settings: &str, keys: &str) -> String {
    let givens = Grid::empty(&Shape::new(of_side(side)).unwrap());
    let mut player = Headless::new(settings, Opening::Puzzle(Puzzle::ungraded(givens)));
    player.press(keys).board().digits().entries().map(|at| format!("{}={}", at.cell, at.digit)).join(" ")
}

#[test]
fn rows_and_columns_above_nine_are_typed_as_they_are_labelled() {
    for (keys, entry) in [
        (";1213 5", "r12c13=5"),
        (";112 5", "r11c2=5"),
        (";1 space 12 5", "r1c12=5"),
        (";12 space 10 5", "r12c10=5"),
        (";1,1 enter 5", "r1c1=5"),
        (";17 5", "r1c7=5"),
        (";51 9", "r5c1=9"),
        (";51 right 3", "r5c2=3"),
        (";51 backspace 4 3", "r5c4=3"),
        (";0203 5", "r2c3=5"),
        (";CD 5", "r12c13=5"),
        (";11", ""),
        (";111", ""),
    ] {
        assert_eq!(written(16, "", keys), entry, "{keys}");
    }
    assert_eq!(written(16, "ui.keyboard = 'azerty'", ";&é&à ("), "r12c10=5");
    assert_eq!(written(12, "", ";13 5"), "r1c3=5");
    assert_eq!(written(6, "", ";72"), "", "there is no row 7, and the 2 is not meant for a cell");
}

#[test]
fn the_panel_shows_how_much_of_a_row_and_column_is_understood() {
    let mut player = blank(of_side(16), Alphabet::Usual, "");
    player.press(";1").sees("Go to row 1_").sees("Space row 1").press("1").sees("Go to r11c_");
    player.press("1").sees("Go to r11c1_").press("esc").does_not_see("Go to");
    blank(of_side(6), Alphabet::Usual, FRENCH)
        .press(";2")
        .sees("Aller en l2c_")
        .press("7")
        .sees("pas de colonne");
}

#[test]
fn a_filter_takes_several_digits_until_another_key_or_a_digit_that_it_has() {
    let mut player = two_rows();
    player.press("/ 1 2").sees("Places of 1, 2");
    let lit = player.board().lit_by(player.board().filter().unwrap());
    let columns = [0, 1, 6, 7];
    assert_eq!(lit, (0..2).cartesian_product(columns).map(|(row, column)| Cell::at(row, column)).collect());
    assert_eq!(
        player.press("1 / 3 right 2 / 4 5 enter right").sees("Places of 4, 5").first_row(),
        "12......."
    );
}

#[test]
fn scattered_cells_are_selected_by_a_key_or_by_ctrl_and_a_click() {
    let marked = |player: &Headless| (1..=9).map(|column| player.marks_in(1, column)).join(",");
    let mut player = two_rows();
    assert_eq!(marked(player.press("* right right * right * * ; 1 7 * down 4")), "4,,4,,,,4,,");
    assert_eq!(player.press("esc up 7").first_row(), "......7..");
    let mut player = two_rows();
    for column in [2, 4, 5, 4] {
        player.send(LoopEvent::CtrlClick(middle(Cell::at(0, column))));
    }
    assert_eq!(marked(player.press("6")), "6,,6,,,6,,,");
}

#[test]
fn the_panel_adds_up_the_selected_cells_and_cages() {
    let cage = |sum, columns: [usize; 2]| Cage {
        sum,
        cells: columns.map(|column| Cell::at(0, column)).into_iter().collect(),
    };
    let rules = Rules { cages: vec![cage(17, [0, 1]), cage(5, [3, 4])], ..Rules::default() };
    let givens = Grid::empty(&Shape::new(rules).unwrap());
    let mut player = Headless::new("", Opening::Puzzle(Puzzle::ungraded(givens)));
    player.press("$ ; 1 4 $").sees("4 cells: sum 22").sees("2 whole cages: 22");
    player.sees("17 = 8+9").sees("5 = 1+4 2+3").press("down *").sees("5 cells: sum 23 to 31");
    player.press("up $").sees("3 cells: sum 18 to 26");
    // The textbook grid lacks 1 and 4 in its first column, and 2 and 5 in its second.
    two_rows().press("shift-right").sees("2 cells: sum 3 to 9").sees("6 = 1+5 2+4");
}

#[test]
fn a_large_grid_in_a_small_window_says_that_its_marks_need_room() {
    let mut player = blank(of_side(16), Alphabet::Usual, "");
    player.does_not_see("larger").press("f").sees("larger").press("V").does_not_see("larger");
    player.press("V").resize(240, 90).does_not_see("larger");
}

#[test]
fn every_size_fits_whole_on_any_screen_with_every_tool_on() {
    for (side, settings) in [4, 6, 8, 9, 12, 16].into_iter().zip(["", "ui.ascii = true"].into_iter().cycle())
    {
        let mut player = blank(of_side(side), Alphabet::Usual, settings);
        player.press("f y 1 S right Y 2 3 right 3 b z shift-right");
        for (width, height) in [(80, 24), (100, 31), (81, 60), (200, 55)] {
            let screen = player.resize(width, height).screen();
            let body = screen.lines().take(usize::from(height) - 1).join("\n");
            assert!(body.contains("Checkpoint 1"), "{screen}");
            assert!(
                !settings.is_empty() || ['┏', '┓', '┗', '┛'].iter().all(|&corner| body.contains(corner)),
                "{screen}"
            );
            assert!(settings.is_empty() || body.matches('?').count() <= 2, "{screen}");
        }
    }
}
