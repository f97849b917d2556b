//! Finds the Sudoku grids in pasted text or a file.

use crate::Error;
use crate::options::typed::{pieces, plain, tokens};
use crate::words::counted;

/// Digits in reading order, with 0 for a blank.
pub type Grid = [u8; 81];

const MAX_BYTES: usize = 1_000_000;
const BLANKS: &str = ".0Xx_*·";
const DELIMITERS: &str = ",;\t";
/// What may stand between cells and means nothing.
const FILLER: &str = " \t,;|!+[](){}\"'│┃║";

/// A digit, 0 for a written blank, or `None` for an empty field, which may be mere padding.
type Cell = Option<u8>;

/// A grid on one line, with `.` for a blank.
pub fn written(grid: &Grid) -> String {
    grid.iter().map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) }).collect()
}

/// Every grid in the text; at least one.
pub fn puzzles(text: &str) -> Result<Vec<Grid>, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::verbatim("puzzle must be at most 1 MB of text.".into()));
    }
    if text.contains('\0') {
        return Err(Error::verbatim(
            "puzzle must be UTF-8 text, but it looks like UTF-16 or a binary file.".into(),
        ));
    }
    let text: String = text.chars().map(plain).collect();
    let (mut rows, mut titles) = (Vec::new(), Vec::new());
    for line in puzzle_lines(&text) {
        match row(line) {
            Ok(cells) if cells.is_empty() => {}
            Ok(cells) => rows.push(cells),
            Err(stray) => titles.push((line, stray)),
        }
    }
    let digits = readings(&rows).into_iter().find_map(|rows| whole_grids(&rows));
    let Some(digits) = digits else { return Err(miscount(&rows, &titles)) };
    Ok(digits.as_chunks().0.to_vec())
}

/// The lines without comments; in a file with sections, only those under `[Puzzle]`.
fn puzzle_lines(text: &str) -> Vec<&str> {
    let heading = |line: &str| {
        let name = line.trim_ascii().strip_prefix('[')?.strip_suffix(']')?;
        let is_name =
            name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ');
        is_name.then(|| name.trim_ascii().eq_ignore_ascii_case("puzzle"))
    };
    let mut lines = pieces(text, "\r\n");
    let has_sections = lines.iter().any(|line| heading(line) == Some(true));
    let mut counts = !has_sections;
    lines.retain_mut(|line| {
        *line = pieces(line, "#")[0];
        let heading = heading(line).filter(|_| has_sections);
        counts = heading.unwrap_or(counts);
        counts && heading.is_none()
    });
    lines
}

/// A line's cells, or the character that makes it a title.
fn row(line: &str) -> Result<Vec<Cell>, char> {
    let is_rule = line.chars().filter(|c| "-=─━═".contains(*c)).count() >= 3;
    if is_rule && !line.contains(|c: char| c.is_ascii_digit()) {
        return Ok(Vec::new());
    }
    let fields = pieces(line, DELIMITERS);
    let mut cells = Vec::new();
    for field in &fields {
        // Spreadsheets write 5 as 5.0 in a column that has gaps.
        let field = field.trim_matches([' ', '"']);
        let field = field
            .strip_suffix(".0")
            .filter(|it| it.len() == 1 && fields.len() >= 9)
            .unwrap_or(field);
        if field.is_empty() && fields.len() > 1 {
            cells.push(None);
        }
        match run(field) {
            Ok(run) => cells.extend(run),
            // A whole grid on one line may have a name or a rating beside it.
            Err(stray) => {
                let mut runs = tokens(line, ",;:").into_iter().filter_map(|token| run(token).ok());
                return runs.find(|cells| cells.len() == 81).ok_or(stray);
            }
        }
    }
    Ok(cells)
}

fn run(text: &str) -> Result<Vec<Cell>, char> {
    let mut cells = Vec::new();
    for character in text.chars().filter(|c| !FILLER.contains(*c)) {
        let digit = if BLANKS.contains(character) { Some(0) } else { character.to_digit(10) };
        cells.push(Some(digit.ok_or(character)? as u8));
    }
    Ok(cells)
}

/// The ways to understand empty fields, the likeliest first.
fn readings(rows: &[Vec<Cell>]) -> [Vec<Vec<Cell>>; 4] {
    let has_content = |row: &Vec<Cell>| row.iter().any(Option::is_some);
    let without_empties =
        rows.iter().map(|row| row.iter().copied().filter(Option::is_some).collect());

    // A spreadsheet pads a grid with empty columns at its sides, and empty rows around or inside it.
    let left =
        rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min().unwrap_or(0);
    let right =
        rows.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max().unwrap_or(0);
    let columns = if right == left + 8 { left..right + 1 } else { 0..usize::MAX };
    let cropped: Vec<Vec<Cell>> = rows
        .iter()
        .map(|row| row.iter().copied().take(columns.end).skip(columns.start).collect())
        .collect();
    let top = cropped.iter().position(has_content).unwrap_or(0);
    let bottom = cropped.iter().rposition(has_content).map_or(0, |last| last + 1);
    let mut packed = cropped.clone();
    packed.retain(has_content);
    let is_whole = whole_grids(&cropped).is_some();
    let framed = if is_whole { cropped } else { cropped[top..bottom].to_vec() };
    let as_written = if rows.iter().all(|row| row.len() == 9 || row.len() == 81) {
        rows.to_vec()
    } else {
        Vec::new()
    };
    [as_written, without_empties.collect(), framed, packed]
}

/// All the digits, if the rows make whole grids.
fn whole_grids(rows: &[Vec<Cell>]) -> Option<Vec<u8>> {
    let digits: Vec<u8> = rows.iter().flatten().map(|cell| cell.unwrap_or(0)).collect();
    let is_ragged = rows.iter().any(|row| !row.len().is_multiple_of(9));
    // One long line may have been wrapped anywhere, but among nine a short one is a slip.
    let is_wrapped = digits.len() == 81 && rows.len() != 9;
    (!digits.is_empty() && digits.len().is_multiple_of(81) && (!is_ragged || is_wrapped))
        .then_some(digits)
}

fn miscount(rows: &[Vec<Cell>], titles: &[(&str, char)]) -> Error {
    let count = rows.iter().map(Vec::len).sum::<usize>();
    let mut message = format!("puzzle must have 81 cells in rows of 9, but it has {count}.");
    if let Some(odd) =
        rows.iter().position(|row| !row.len().is_multiple_of(9)).filter(|_| rows.len() > 1)
    {
        message += &format!(
            " Its line of cells number {} has {}.",
            odd + 1,
            counted(rows[odd].len() as u64, "cell")
        );
    }
    let is_cell = |c: &char| c.is_ascii_digit() || BLANKS.contains(*c);
    if let Some((_, stray)) =
        titles.iter().max_by_key(|(line, _)| line.chars().filter(is_cell).count())
    {
        message += &format!(" A line with \"{stray}\" in it was taken for a title.");
    }
    Error::verbatim(message)
}
