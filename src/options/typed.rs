//! Reads text as people type and paste it. `None` means that it is not the thing asked for.

use crate::text::{Message, message};

/// The plain ASCII behind a character that keyboards and word processors substitute.
pub fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '−' | '–' | '‐' | '‑' => '-',
        '“' | '”' => '"',
        '’' => '\'',
        '\u{a0}' | '\u{202f}' | '\u{2009}' | '\u{3000}' | '\u{feff}' | '\u{200b}' => ' ',
        _ => character,
    }
}

pub fn tidy(text: &str) -> String {
    text.chars().map(plain).collect::<String>().trim_ascii().into()
}

/// Whether `text` is `word`, ignoring case and what joins its parts: `Place First`, `placeFirst`.
pub fn is_word(text: &str, word: &str) -> bool {
    let letters = |text: &str| -> String {
        let text = tidy(text).to_ascii_lowercase();
        let is_joint = |&(place, c): &(usize, char)| place > 0 && " -_'".contains(c);
        text.char_indices().filter(|pair| !is_joint(pair)).map(|(_, c)| c).collect()
    };
    letters(text) == letters(word)
}

/// A whole number such as `8`, `+8`, `8.0` or `21,889`. One too large for `i64` saturates.
pub fn whole(text: &str) -> Option<i64> {
    let text = tidy(text);
    // Three zeros are left out: in much of the world `8.000` is eight thousand.
    let text = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text);
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let is_grouped = digits.contains(',');
    let mut number: i64 = 0;
    for (place, byte) in digits.bytes().enumerate() {
        if is_grouped && (digits.len() - place).is_multiple_of(4) {
            (byte == b',' && place > 0).then_some(())?;
        } else {
            let digit = char::from(byte).to_digit(10)?;
            number = number.saturating_mul(10).saturating_add(digit.into());
        }
    }
    (!digits.is_empty()).then_some(if text.starts_with('-') { -number } else { number })
}

/// A number such as `2`, `0.5` or `.25`. The standard parser would add kilobytes of tables.
pub fn decimal(text: &str) -> Option<f64> {
    let text = tidy(text);
    let (units, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let mut number =
        if units.is_empty() && !fraction.is_empty() { 0 } else { whole(units)? } as f64;
    let mut scale = 1.0;
    for digit in fraction.chars().take(15) {
        number = number * 10.0 + f64::from(digit.to_digit(10)?);
        scale *= 10.0;
    }
    (!text.starts_with('-')).then_some(number / scale)
}

/// The pieces of `text` between any of the `separators`, the empty ones included.
pub fn pieces<'a>(text: &'a str, separators: &str) -> Vec<&'a str> {
    text.split(|c| separators.contains(c)).collect()
}

/// The non-empty pieces between separators and white space.
pub fn tokens<'a>(text: &'a str, separators: &str) -> Vec<&'a str> {
    let mut tokens = pieces(text, &format!("{separators} \t\r\n"));
    tokens.retain(|token| !token.is_empty());
    tokens
}

/// Pairs of numbers: `4,1 3,3`, `4, 1; 3, 3`, `(4 1) (3 3)` or `[[4,1],[3,3]]`.
pub fn pairs(text: &str) -> Option<Vec<(i64, i64)>> {
    let text = tidy(text);
    let mut pairs = Vec::new();
    for group in pieces(&text, "[]();\r\n") {
        let numbers = tokens(group, ",\"");
        // Commas must agree with the pairing, or `1,2,3 4` would pass as two squares.
        let is_split = |run: &&str| {
            let count = tokens(run, ",\"").len();
            count > 1 && !count.is_multiple_of(2)
        };
        if !numbers.len().is_multiple_of(2) || tokens(group, "").iter().any(is_split) {
            return None;
        }
        for pair in numbers.chunks_exact(2) {
            pairs.push((whole(pair[0])?, whole(pair[1])?));
        }
    }
    Some(pairs)
}

/// The items of a list. Commas, semicolons, tabs or lines separate them, or else spaces do.
/// Double quotes keep an item whole, and `""` inside them is one quote.
pub fn list(text: &str) -> Option<Vec<String>> {
    let text = text.trim_matches(|c| plain(c).is_ascii_whitespace());
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let separators = ",;\t\r\n";
    let mut outside_quotes = pieces(text, "\"").into_iter().step_by(2);
    let has_separators =
        outside_quotes.any(|run| run.chars().any(|c| separators.contains(plain(c))));
    let separates = |c: char| if has_separators { separators } else { " " }.contains(plain(c));

    let mut items = Vec::new();
    let mut characters = text.chars().peekable();
    while let Some(first) = characters.next() {
        let mut item = String::new();
        if first == '"' {
            loop {
                let character = characters.next()?;
                if character == '"' && characters.next_if_eq(&'"').is_none() {
                    break;
                }
                item.push(character);
            }
            items.push(item);
        } else if !separates(first) && plain(first) != ' ' {
            item.push(first);
            while let Some(character) = characters.next_if(|&c| !separates(c)) {
                item.push(character);
            }
            items.push(item.trim_matches(|c| plain(c) == ' ').into());
        }
    }
    Some(items)
}

/// `text` with each character that `swap` knows replaced.
pub fn escaped(text: &str, swap: &dyn Fn(char) -> Option<&'static str>) -> String {
    let mut result = String::new();
    for character in text.chars() {
        match swap(character) {
            Some(replacement) => result += replacement,
            None => result.push(character),
        }
    }
    result
}

/// An item written so that [`list`] reads it back.
pub fn list_item(item: &str) -> String {
    if !item.is_empty() && !item.chars().any(|c| " ,;\t\r\n\"[]".contains(plain(c))) {
        return item.into();
    }
    format!("\"{}\"", escaped(item, &|c| (c == '"').then_some("\"\"")))
}

/// The labels in a list.
pub fn labels(text: &str) -> Result<Vec<String>, Message> {
    list(text).ok_or_else(|| message!("input.open-quote"))
}

/// The whole numbers in a list.
pub fn numbers(text: &str) -> Result<Vec<i64>, Message> {
    let text = tidy(text);
    let runs = tokens(&text, ";[]{}()\"");
    // In `1,200, 350` a comma both groups digits and separates items; `2,000` is no `2, 0`.
    let has_grouping = |run: &&str| {
        let run = run.strip_suffix(',').unwrap_or(run);
        let has_padding = run.split(',').any(|piece| piece.len() == 3 && piece.starts_with('0'));
        run.contains(',') && whole(run).is_some() && (runs.len() > 1 || has_padding)
    };
    if runs.iter().any(has_grouping) {
        return Err(message!("input.thousands"));
    }
    let number = |token| whole(token).ok_or_else(|| message!("input.not-whole"));
    tokens(&text, ",;[]{}()\"").into_iter().map(number).collect()
}
