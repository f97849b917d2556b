//! Sudoku grids as people paste and save them.

use crate::common::{refusal, seeded};
use proptest::prelude::*;
use unchoose::problems::sudoku::{puzzles, written};

const NINE_LINES: &str = include_str!("../samples/grid.txt");
const CSV: &str = include_str!("../samples/grid.csv");

fn one_line() -> String {
    NINE_LINES.replace(['\r', '\n'], "")
}

const SOLVED: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

fn read(text: &str) -> Vec<String> {
    puzzles(text).unwrap_or_else(|error| panic!("{error}\n{text}")).iter().map(written).collect()
}

fn nine_lines(cells: &str) -> String {
    (0..81).step_by(9).map(|at| format!("{}\n", &cells[at..at + 9])).collect()
}

/// The sample with each row opened, joined and closed in a way of its own.
fn spelled(open: &str, joint: &str, close: &str, blank: &str) -> String {
    each_line(NINE_LINES, |row| {
        let cells: Vec<_> = row.chars().map(|c| c.to_string().replace('.', blank)).collect();
        format!("{open}{}{close}", cells.join(joint))
    })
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
        assert_eq!(read(&form), [line.as_str()], "{form}");
    }
}

#[test]
fn grids_from_programs_and_tables_are_the_same_grid() {
    let table = spelled("| ", " | ", " |", " ");
    let rule = "|---".repeat(9) + "|";
    let numbered = |text: &str, joint: &str| -> String {
        (1..).zip(text.lines()).map(|(row, line)| format!("{row}{joint}{line}\n")).collect()
    };
    let forms = [
        NINE_LINES.replace('.', "-"),
        NINE_LINES.replace('.', "?"),
        NINE_LINES.replace("...", "…"),
        boxed("|", "+---+---+---+").replace('.', "-"),
        format!("grid = [{}]", spelled("[", ", ", "],", "0")),
        format!("grid = [{}]", spelled("[", ", ", "],", "0").replace('\n', " ")),
        format!("int grid[9][9]={{{}}};", spelled("{", ",", "},", "0")),
        format!("let grid: [[u8; 9]; 9] = [\n{}];", spelled("[", ", ", "],", "0")),
        format!("board = np.array([{}])", spelled("[", "., ", ".],", "0")),
        format!("[{}]", spelled("[", ". ", ".]", "0")),
        spelled("", ".000e+00 ", ".000e+00", "0"),
        spelled("", "E+00,", "E+00", "0"),
        format!("{}\n{}\nSudoku 12 of 100", &one_line()[..67], &one_line()[67..]),
        format!("[{}]", spelled("[", ", ", "],", "null").replace('\n', "")),
        spelled("(", ", ", "),", "None"),
        spelled("[", ", ", "],", "").replace('\n', " "),
        spelled("[\"", "\",\"", "\"],", ""),
        table.clone(),
        table.replace(' ', ""),
        table.replacen('\n', &format!("\n{rule}\n"), 1),
        format!("{}|\n{rule}\n{table}", "|   ".repeat(9)),
        format!(
            "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}\n{}",
            numbered(&table, " ").replace("\n", "\n| ").replacen('1', "| 1", 1)
        ),
        format!(",1,2,3,4,5,6,7,8,9\n{}", numbered(CSV, ",")),
        numbered(NINE_LINES, ": "),
        numbered(NINE_LINES, " | "),
        each_line(NINE_LINES, |row| format!("Row A {row}")),
    ];
    for form in forms {
        assert_eq!(read(&form), [one_line()], "{form}");
    }
}

#[test]
fn headings_and_notes_are_no_cells() {
    let spaced = spelled("", " ", "", ".");
    let grids = [NINE_LINES, &spaced, CSV, &NINE_LINES.replace('.', "0"), &one_line()];
    let headings = [
        "7",
        "12.",
        "20260131",
        "2026-01-31",
        "2026-1-31",
        "31.01.2026",
        "1.12.2026",
        "31/1/2026",
        "31 Jan 2026",
        "2026-01-31 12:00",
        "2026年1月31日",
        "--- 12 ---",
        "Puzzle001",
        "No. 123456789",
        "Sudoku 2026-01-31",
        "0000183b305c",
        "Rating: *********",
        "1 2 3 4 5 6 7 8 9",
        "012345678",
        "c1,c2,c3,c4,c5,c6,c7,c8,c9",
        "Puzzle,3,,,,,,,",
    ];
    for grid in grids {
        for heading in headings {
            let text = format!("{heading}\n{grid}\n");
            assert_eq!(read(&text), [one_line()], "{text}");
            assert_eq!(read(&text.repeat(9)), vec![one_line(); 9], "{text}");
        }
    }
    for (grid, note) in [
        (NINE_LINES, " <- start here"),
        (NINE_LINES, " 3 clues"),
        (NINE_LINES, " - easy"),
        (&spaced, "  (3 clues)"),
        (&spaced, " // row 1"),
        (CSV, ",check this"),
    ] {
        for row in 0..9 {
            let mut lines: Vec<String> = grid.lines().map(String::from).collect();
            lines[row] += note;
            for heading in ["", "1 2 3 4 5 6 7 8 9\n"] {
                let text = heading.to_string() + &lines.join("\n");
                assert_eq!(read(&text), [one_line()], "{text}");
            }
        }
    }
}

#[test]
fn what_stands_beside_81_cells_is_no_part_of_them() {
    let line = one_line();
    for form in ["@ 3.4", "12 @", "12,@,3.4", "0000183b305c @  1.2", "#12 @", "1. @", "@;easy"] {
        assert_eq!(read(&form.replace('@', &line)), [line.as_str()], "{form}");
    }
    assert_eq!(read(&format!("# {SOLVED}\n{line}")), [line.as_str()]);
}

#[test]
fn a_solution_beside_its_puzzle_is_not_another_puzzle() {
    let puzzle = SOLVED.replace(['1', '5', '9'], "0");
    let file = format!("puzzle,solution\n{puzzle},{SOLVED}\n{SOLVED},{puzzle}\n");
    assert_eq!(read(&file), vec![puzzle.replace('0', "."); 2]);
    assert_eq!(read(&format!("{},{SOLVED}", one_line())), [one_line().as_str(), SOLVED]);
}

#[test]
fn a_line_that_breaks_a_table_of_solved_puzzles_is_refused() {
    let puzzle = SOLVED.replace(['1', '5', '9'], "0");
    for odd in [
        format!("Total,{}", SOLVED.replace('1', "2").replace('5', "0")),
        format!("{puzzle},{}", SOLVED.replacen('2', "7", 1)),
        format!("#N/A,{SOLVED}"),
        format!(",{SOLVED}"),
    ] {
        let error = puzzles(&format!("puzzle,solution\n{puzzle},{SOLVED}\n{odd}\n")).unwrap_err();
        assert!(error.to_string().contains("but not on line 3."), "{error}");
    }
}

#[test]
fn columns_that_are_named_out_of_order_are_refused() {
    for heading in ["I,H,G,F,E,D,C,B,A", "c2,c1,c3,c4,c5,c6,c7,c8,c9"] {
        let error = puzzles(&format!("{heading}\n{CSV}")).unwrap_err();
        assert!(error.to_string().contains("out of order on line 1."), "{error}");
    }
}

#[test]
fn grids_side_by_side_are_told_from_long_lines_that_were_broken() {
    let line = one_line();
    let beside = |third: bool| -> String {
        let rows = (0..81).step_by(9).map(|at| (&line[at..at + 9], &SOLVED[at..at + 9]));
        rows.map(|(a, b)| format!("{a}   {b}   {}\n", if third { a } else { "" })).collect()
    };
    assert_eq!(read(&beside(false)), [&line, SOLVED]);
    assert_eq!(read(&beside(true)), [&line, SOLVED, &line]);
    let in_thirds = format!("{}\n{}\n{}\n", &line[..27], &line[27..54], &line[54..]);
    assert_eq!(read(&in_thirds.repeat(3)), vec![line.clone(); 3]);
}

#[test]
fn a_row_that_could_be_a_heading_or_a_rule_is_a_row_where_one_is_missing() {
    assert_eq!(read(&nine_lines(SOLVED).repeat(9)), [SOLVED; 9]);
    let sparse = format!("{}{}", ".".repeat(9), &one_line()[9..]);
    assert_eq!(read(&nine_lines(&sparse).replace('.', "-")), [sparse]);
}

#[test]
fn a_stray_among_cells_is_refused_with_its_line() {
    let line = one_line();
    let spaced = spelled("", " ", "", ".");
    for (text, stray, at) in [
        (format!("{line}\n{}\n{line}", line.replacen('.', "o", 1)), "o", 2),
        (format!("{line}\r\n\r\nhard {} 3.4", line.replace('.', "o")), "o", 3),
        (format!("{line},{}", SOLVED.replacen('1', "l", 1)), "l", 1),
        (format!("{NINE_LINES}{}", NINE_LINES.replace('.', "o")), "o", 10),
        (format!("123456789\n{}", spaced.replacen("7 8 .", "7 B o", 1)), "B", 6),
        (CSV.replacen("7,8", "7,B", 1), "B", 5),
        (CSV.replacen("7,8", "#N/A,8", 1), "#", 5),
        (CSV.replacen("7,8", "about 7,8", 1), "a", 5),
        (NINE_LINES.replacen("78", "7\u{200e}8", 1), "U+200E", 5),
    ] {
        let error = puzzles(&text).expect_err(&text).to_string();
        assert!(error.contains(stray) && error.contains(&format!("line {at}.")), "{error}\n{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// One slip in a file of three grids may change that cell, but never costs a grid.
    #[test]
    fn a_slip_is_refused_or_changes_one_cell(
        form in prop::sample::select(vec![NINE_LINES.to_string(), CSV.to_string(), one_line() + "\n", spelled("", " ", "", "0")]),
        heading in prop::sample::select(&["", "Grid 1\n", "7\n", "1 2 3 4 5 6 7 8 9\n"]),
        place in any::<prop::sample::Index>(),
        slip in "[a-zA-Z0-9./:=é-]{0,2}",
    ) {
        let cells: Vec<_> = form.match_indices(|c: char| c == '.' || c.is_ascii_digit()).collect();
        let mut spoilt = form.clone();
        let at = place.get(&cells).0;
        spoilt.replace_range(at..=at, &slip);
        let text = format!("{heading}{form}{heading}{spoilt}{heading}{form}");
        if let Ok(grids) = puzzles(&text) {
            let changes = |grid| written(grid).chars().zip(one_line().chars()).filter(|(a, b)| a != b).count();
            prop_assert!(grids.len() == 3 && grids.iter().map(changes).sum::<usize>() <= 1, "{}", text);
        }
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
