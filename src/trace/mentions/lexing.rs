//! Just enough reading of a line of Python or JavaScript to see what stands around a name.

pub(super) fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_$#".contains(character) || !character.is_ascii()
}

pub(super) fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

pub(super) fn first_word(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_letter).len()]
}

pub(super) fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_letter).len()..]
}

pub(super) fn is_assignment(text: &str) -> bool {
    text.starts_with('=') && !text[1..].starts_with(['=', '>'])
}

/// What follows any `[i][j]` at the start.
pub(super) fn past_brackets(text: &str) -> &str {
    let mut depth = 0;
    text.trim_start_matches(|character| {
        let was_inside = depth > 0;
        depth += i32::from(character == '[') - i32::from(character == ']' && was_inside);
        was_inside || depth > 0 || character == ' '
    })
}

/// The name before the innermost `(` that is still open.
pub(super) fn callee_of(before: &str) -> &str {
    let mut depth = 0;
    let outside = before.trim_end_matches(|character| {
        depth += i32::from(character == ')') - i32::from(character == '(');
        depth >= 0
    });
    last_word(outside.strip_suffix('(').unwrap_or("").trim_end())
}

/// A line without its comment, and with nothing left of its strings but what they fill in.
pub(super) fn code_of(line: &str, comment: &str) -> String {
    let (mut code, mut quote, mut is_filling) = (String::new(), None, false);
    for (at, character) in line.char_indices() {
        if quote.is_none() && line[at..].starts_with(comment) {
            break;
        }
        is_filling = quote.is_some() && (character == '{' || is_filling && character != '}');
        if quote == Some(character) {
            quote = None;
        } else if quote.is_none() && "\"'`".contains(character) {
            quote = Some(character);
        } else if quote.is_none() || is_filling {
            code.push(character);
        }
    }
    code.trim_end().into()
}
