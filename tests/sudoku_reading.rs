//! Sudoku grids as people paste and save them.

mod common;

use common::refusal;
use unchoose::problems::sudoku::{puzzles, written};

const NINE_LINES: &str = include_str!("samples/grid.txt");
const CSV: &str = include_str!("samples/grid.csv");

fn one_line() -> String {
    NINE_LINES.replace(['\r', '\n'], "")
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn boxed(bar: &str, rule: &str) -> String {
    let mut lines: Vec<String> = NINE_LINES
        .lines()
        .map(|row| format!("{bar} {} {bar} {} {bar} {} {bar}", &row[..3], &row[3..6], &row[6..]))
        .collect();
    for place in [9, 6, 3, 0] {
        lines.insert(place, rule.into());
    }
    lines.join("\n")
}

#[test]
fn every_usual_form_is_the_same_grid() {
    let line = one_line();
    let zeros = each_line(&NINE_LINES.replace('.', "0"), |row| {
        row.chars().map(|c| format!("{c},")).collect()
    });
    let mut forms = vec![
        line.clone(),
        format!("{}\n{}", &line[..40], &line[40..]),
        format!("Puzzle 12: {line} (rated 3.4)"),
        each_line(NINE_LINES, |row| row.chars().map(|c| format!("{c} ")).collect()),
        each_line(NINE_LINES, |row| format!("\t{row}  # row 5\n")),
        boxed("|", "+-----+-----+-----+"),
        boxed("!", ".-----.-----.-----."),
        boxed("│", "├─────┼─────┼─────┤"),
        format!("Grid 01\n2026-01-31\n# 17 clues\n{NINE_LINES}"),
        format!(
            "[Properties]\n12345\n[Puzzle]\n{NINE_LINES}[State]\n{}",
            NINE_LINES.replace('.', "1")
        ),
        format!("\u{feff}{}", NINE_LINES.replace('\n', "\r\n")),
        NINE_LINES.replace('\n', "\r"),
        CSV.trim_end().replace('\n', ","),
        format!("My puzzle 3,,,,,,,,\n,,,,,,,,\n{CSV},,,,,,,,\n"),
        format!("A,B,C,D,E,F,G,H,I\n{CSV}"),
        each_line(CSV, |row| format!("{row},")),
        each_line(CSV, |row| format!(",{row},,")),
        each_line(CSV, |row| format!("\"{}\"", row.replace(',', "\",\""))),
        each_line(CSV, |row| row.replace(',', ", ")),
        CSV.chars().map(|c| if c.is_ascii_digit() { format!("{c}.0") } else { c.into() }).collect(),
        format!("[{}]", each_line(&zeros, |row| format!("[{row}],"))),
        zeros,
    ];
    forms.extend(["0", "X", "x", "_"].map(|blank| NINE_LINES.replace('.', blank)));
    forms.extend([",", ";", "\t"].map(|delimiter| CSV.replace(',', delimiter)));
    for form in forms {
        let grids = puzzles(&form).unwrap_or_else(|error| panic!("{error}\n{form}"));
        assert_eq!(grids.iter().map(written).collect::<Vec<_>>(), [line.as_str()], "{form}");
    }
}

#[test]
fn an_empty_row_of_a_spreadsheet_is_a_row_of_blanks() {
    for row in [0, 4, 8] {
        let mut lines: Vec<&str> = CSV.lines().collect();
        lines[row] = ",,,,,,,,";
        let mut expected = one_line();
        expected.replace_range(row * 9..row * 9 + 9, ".........");
        assert_eq!(written(&puzzles(&lines.join("\n")).unwrap()[0]), expected);
    }
}

#[test]
fn a_wrong_count_is_named() {
    let error = |text: &str| puzzles(text).unwrap_err().to_string();
    assert!(error(&one_line()[..80]).contains("81 cells in rows of 9, but it has 80"));
    assert!(error(&(one_line() + ".")).contains("it has 82"));
    assert!(error("").contains("it has 0"));
    assert!(
        error(&NINE_LINES.replacen("823.", "823", 1).replacen("495", "495.", 1))
            .contains("has 8 cells")
    );
    assert!(error(&NINE_LINES.replacen("823.", "823O", 1)).contains("\"O\""));
    assert!(error(&".".repeat(1_000_001)).contains("1 MB"));
}

#[test]
fn a_file_may_hold_many_puzzles_but_a_search_takes_one() {
    let file = format!("Grid 1\n{NINE_LINES}\nGrid 2\n{CSV}\n{}\n", one_line());
    assert_eq!(puzzles(&file).unwrap().len(), 3);
    assert!(refusal(&format!("problem=sudoku&puzzle={file}")).contains("it holds 3 puzzles"));
}

#[test]
fn a_clash_is_refused_before_any_search() {
    let message = refusal(&format!("problem=sudoku&puzzle=11{}", ".".repeat(79)));
    assert!(message.contains("1 is twice in one row, at row 0, column 0 and at row 0, column 1"));
}
