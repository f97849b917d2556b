//! Small pieces of English that sentences and messages share.

/// `1234567` as `1,234,567`.
pub fn grouped(number: i64) -> String {
    let mut text = number.to_string();
    let sign = usize::from(number < 0);
    let mut cut = text.len();
    while cut > 3 + sign {
        cut -= 3;
        text.insert(cut, ',');
    }
    text
}

/// `1 queen`, `2 queens`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as i64), plural(count))
}

pub fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// `a, b and c`, with a conjunction of the caller's choice.
pub fn series(parts: &[String], conjunction: &str) -> String {
    match parts {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", joined(rest, ", "))
        }
        _ => joined(parts, ""),
    }
}

/// The parts with a separator between them. The standard `join` is five times the wasm.
pub fn joined(parts: &[String], separator: &str) -> String {
    let mut text = String::new();
    for (place, part) in parts.iter().enumerate() {
        text += if place == 0 { "" } else { separator };
        text += part;
    }
    text
}

/// `count` parts, each made from its place.
pub fn each(count: usize, part: &dyn Fn(usize) -> String) -> Vec<String> {
    (0..count).map(part).collect()
}

/// `column 2`, `columns 0 and 3`, `columns 0 to 5`, for numbers in rising order.
pub fn numbered(noun: &str, numbers: &[usize]) -> String {
    let list = match numbers {
        [first, _, _, .., last] if last - first + 1 == numbers.len() => {
            format!("{first} to {last}")
        }
        _ => series(&each(numbers.len(), &|place| numbers[place].to_string()), "and"),
    };
    format!("{noun}{} {list}", plural(numbers.len() as u64))
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// At most `limit` characters, ending in `…` where some were cut.
pub fn shortened(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.into();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}
