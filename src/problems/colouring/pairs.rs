//! Finds the pairs of names in a line of an edge list.

use crate::options::typed::whole;

const ARROWS: [&str; 7] = ["<->", "->", "--", "↔", "→", "—", " - "];
const BRACKETS: [&str; 6] = ["[", "]", "(", ")", "{", "}"];

/// The pairs and lone nodes in a line, each as its names. Any other count of names is a fault.
pub fn items_of(line: &str) -> Vec<Vec<&str>> {
    let line = split(line, &[" # "])[0];
    let quoted: Vec<&str> = line.split('"').skip(1).step_by(2).collect();
    // In `["a-b", "b-c"]` the quotes hold edges, not names.
    let groups = if line.starts_with("[\"") && quoted.iter().all(|it| it.contains('-')) {
        quoted
    } else if BRACKETS.iter().any(|bracket| line.starts_with(bracket)) {
        split(line, &BRACKETS)
    } else {
        vec![line]
    };
    let mut found = Vec::new();
    groups.into_iter().for_each(|group| found.append(&mut items(group)));
    found
}

/// Dashes, arrows and brackets are how links and scripts write a graph, with names that are exact.
pub fn is_exact(line: &str) -> bool {
    line.contains(['-', '↔', '→', '—', '[', '(', '{'])
}

/// The stretch of a line from which an item's names were cut.
pub fn span<'a>(line: &'a str, item: &[&str]) -> &'a str {
    let start = |name: &str| name.as_ptr().addr().wrapping_sub(line.as_ptr().addr());
    let ends = item.first().zip(item.last());
    ends.and_then(|(first, last)| line.get(start(first)..start(last) + last.len())).unwrap_or(line)
}

pub fn words(line: &str) -> Vec<&str> {
    line.split_ascii_whitespace().collect()
}

/// The cells of a table's row, the empty ones included.
pub fn fields(line: &str) -> Vec<&str> {
    let line = line.split_once(" # ").map_or(line, |(row, _)| row);
    split(line, &[",", ";", "\t"])
}

/// The trimmed pieces between separators that are not in quotes, the empty ones included.
fn split<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let (mut pieces, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, character) in text.char_indices() {
        is_quoted ^= character == '"';
        let separator = separators.iter().find(|it| text[at..].starts_with(**it));
        if let Some(separator) = separator.filter(|_| !is_quoted && at >= start) {
            pieces.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    pieces.push(text[start..].trim());
    pieces
}

fn pieces<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    split(text, separators).into_iter().filter(|piece| !piece.is_empty()).collect()
}

/// The items of a text that has no brackets.
fn items(text: &str) -> Vec<Vec<&str>> {
    let has_dash = |text| split(text, &["-", "↔", "→", "—"]).len() > 1;
    let mut items = Vec::new();
    for part in pieces(text, &[";"]) {
        let fields = pieces(part, &[",", "\t"]);
        // `WA NT, NT SA` is two pairs, where `New York, Los Angeles` is one.
        let is_short = |word: &&str| word.chars().count() <= 3 || whole(word).is_some();
        let is_pair = |field: &&str| match words(field) {
            words if words.len() == 2 => fields.len() > 2 || words.iter().all(is_short),
            _ => false,
        };
        if has_dash(part) {
            items.extend(fields.into_iter().flat_map(dashed));
        } else if fields.len() == 1 || fields.iter().all(is_pair) {
            items.extend(fields.into_iter().map(|field| pieces(field, &[" "])));
        } else if !fields.is_empty() {
            items.push(fields);
        }
    }
    match &items[..] {
        [a, b] if !has_dash(text) && a.len() + b.len() == 2 => vec![vec![a[0], b[0]]],
        _ => items,
    }
}

/// `a-b`, `a-b b-c`, or `Baden-Württemberg - Bayern`, where the spaces tell which dash joins.
fn dashed(field: &str) -> Vec<Vec<&str>> {
    let (by_arrow, words) = (split(field, &ARROWS), pieces(field, &[" "]));
    let pairs: Vec<Vec<&str>> = words.iter().map(|word| split(word, &["-"])).collect();
    if by_arrow.len() > 1 {
        vec![by_arrow]
    } else if pairs.iter().all(|pair| pair.len() == 2) {
        pairs
    } else {
        vec![split(field, &["-"])]
    }
}

/// `None` if the text is empty, or has the marks of some other format.
pub fn name(text: &str) -> Option<&str> {
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let is_bare = !text.contains([':', '#', '=', '"', '|', '[', ']', '(', ')', '{', '}']);
    let name = unquoted('"').or(unquoted('\'')).or(is_bare.then_some(text))?;
    (!name.is_empty() && !name.contains(|it: char| it == '"' || it.is_control())).then_some(name)
}
