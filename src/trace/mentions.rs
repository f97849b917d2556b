//! How the search's lines use a variable.
//!
//! A recording shows writes only. Yet a path that is never shortened and a list of results differ
//! in how they are read: the search copies the one, and never looks at the other. What a variable
//! is called means nothing here; its name only finds the places where it is used.

mod lexing;

use super::calls::{CallKind, Calls};
use super::store::{Language, Store};
use lexing::*;

/// Ways of using a variable, as bits.
pub(crate) mod uses {
    /// All of it is taken at once: `path[:]`, `[...path]`, `print(path)`.
    pub const COPY: u16 = 1;
    /// A loop goes over it.
    pub const SCAN: u16 = 1 << 1;
    /// `x in seen`, `seen.has(x)`
    pub const MEMBER: u16 = 1 << 2;
    pub const LENGTH: u16 = 1 << 3;
    /// It, or one of its items, is read.
    pub const READ: u16 = 1 << 4;
    pub const WRITE: u16 = 1 << 5;
    /// It is written by adding to what it held: `+=`, `--`.
    pub const ADJUST: u16 = 1 << 6;
    /// It, or its length, is tested for being exactly something.
    pub const EQUAL: u16 = 1 << 7;
    /// It picks an item: `word[k]`.
    pub const PICK: u16 = 1 << 8;
    /// It picks the item that is assigned: `queens[row] = col`.
    pub const ADDRESS: u16 = 1 << 9;
    /// It is copied into a result or the output.
    pub const KEEP: u16 = 1 << 10;
    pub const ANY_READ: u16 = COPY | SCAN | MEMBER | LENGTH | READ;
}
use uses::*;

const WRITERS: &str = "append appendleft push unshift add extend insert set pop popleft shift \
    remove discard delete splice clear update sort reverse fill";
const COPIERS: &str = "slice copy join concat map reduce toString toSorted toReversed";
const KEEPERS: &str = "append push add extend join print log write yield";
const SCANNERS: &str = "some every forEach entries keys values items enumerate zip reversed";
const TESTERS: &str = "has includes indexOf index count get";
const KEYWORDS: &str = "if elif while for return and or not in switch";

/// Lines, each with the ways in which it uses a variable.
pub(crate) type Found = Vec<(u32, u16)>;

/// The longest line that is looked at.
const MAX_LINE: usize = 500;

/// Whose a line is.
#[derive(Clone, Copy, PartialEq)]
enum Belongs {
    Outside,
    /// To the search that begins with this function, or to one of its helpers.
    To(u32),
    /// To a helper of several searches; or to a function that was never called, which may be the
    /// one that would have shown the answer.
    ToAny,
}

pub(crate) struct Mentions<'a> {
    /// From line 1, without comments and plain strings.
    lines: Vec<(Belongs, String)>,
    functions: Vec<&'a str>,
}

impl<'a> Mentions<'a> {
    pub fn of(source: &str, store: &'a Store, calls: &Calls) -> Self {
        let mut owners = vec![None; store.functions.len()];
        let mut searches = vec![Belongs::Outside; store.calls.len()];
        for (place, call) in store.calls.iter().enumerate() {
            searches[place] = match searches[call.parent as usize] {
                Belongs::Outside if calls.kinds[place] == CallKind::Search => {
                    Belongs::To(call.function)
                }
                inherited => inherited,
            };
            let owner = &mut owners[call.function as usize];
            *owner = Some(match (*owner, searches[place]) {
                (None | Some(Belongs::Outside), now) => now,
                (Some(before), now) if now == before || now == Belongs::Outside => before,
                _ => Belongs::ToAny,
            });
        }
        let comment = if store.language == Language::Python { "#" } else { "//" };
        let code = |line: &str| code_of(if line.len() < MAX_LINE { line } else { "" }, comment);
        let mut lines: Vec<_> = source.split('\n').map(|it| (Belongs::Outside, code(it))).collect();
        for (function, owner) in store.functions.iter().zip(owners).filter(|it| !it.0.is_anonymous)
        {
            let own = lines.iter_mut().take(function.last_line as usize);
            for line in own.skip(function.first_line.saturating_sub(1) as usize) {
                line.0 = owner.unwrap_or(Belongs::ToAny);
            }
        }
        Self { lines, functions: store.functions.iter().map(|it| store.text(it.name)).collect() }
    }

    /// The lines of a search that use any of these names, and how.
    pub fn find(&self, search: u32, names: &[&str]) -> Found {
        let mut found = Vec::new();
        for (line, (belongs, text)) in (1..).zip(&self.lines) {
            if *belongs == Belongs::To(search) || *belongs == Belongs::ToAny {
                let starts =
                    text.char_indices().filter(|(at, _)| !text[..*at].ends_with(is_letter));
                let named = starts.filter(|(at, _)| names.contains(&first_word(&text[*at..])));
                let how = named.fold(0, |all, (at, _)| all | self.use_at(text, at));
                found.extend((how != 0).then_some((line, how)));
            }
        }
        found
    }

    /// Whether two lines are indented under one loop. A loop that never came round shows no other way.
    pub fn share_a_loop(&self, line: u32, later: u32) -> bool {
        let indent = |text: &str| text.len() - text.trim_start().len();
        let mut least = usize::MAX;
        for (number, (_, text)) in self.lines.iter().enumerate().take(later as usize).rev() {
            if !text.is_empty() && indent(text) < least {
                least = indent(text);
                if number + 1 < line as usize && is_in("for while", first_word(&text[least..])) {
                    return line <= later;
                }
            }
        }
        false
    }

    fn use_at(&self, line: &str, at: usize) -> u16 {
        let mut before = &line[..at];
        while let Some(owner) = before.strip_suffix('.').filter(|it| it.ends_with(is_letter)) {
            before = owner.trim_end_matches(is_letter);
        }
        let before = before.trim_end();
        let after = line[at..].trim_start_matches(is_letter).trim_start();
        let is_kept = line.split(|it| !is_letter(it)).any(|word| is_in(KEEPERS, word));
        let how = match self.plain_use(before, after) {
            SCAN | COPY if is_kept => COPY | KEEP,
            COPY if first_word(line.trim_start()) == "return" => READ,
            how => how,
        };
        let rest = after.trim_start_matches(|it| is_letter(it) || "). +-".contains(it));
        let is_equal = rest.starts_with("==")
            || rest.starts_with("!=")
            || before.ends_with(['=']) && before[..before.len() - 1].ends_with(['=', '!'])
            || before.ends_with('!')
            || last_word(before) == "not";
        let picks = before.ends_with('[') && !before.ends_with(" [") && rest.starts_with(']');
        let addresses = picks && is_assignment(after[1..].trim_start());
        [(is_equal, EQUAL), (picks, PICK), (addresses, ADDRESS)]
            .iter()
            .fold(how, |how, (applies, bit)| if *applies { how | bit } else { how })
    }

    fn plain_use(&self, before: &str, after: &str) -> u16 {
        let rest = past_brackets(after);
        let is_whole = rest.len() == after.len();
        let method = rest.strip_prefix('.').map_or("", first_word);
        let callee = callee_of(before);
        let adjusts =
            ["+=", "-=", "|=", "^=", "&=", "++", "--"].iter().any(|it| rest.starts_with(it));
        if adjusts || before.ends_with("++") || before.ends_with("--") {
            WRITE | ADJUST
        } else if after.starts_with("[:") && !is_assignment(rest) || is_in(COPIERS, method) {
            COPY
        } else if is_assignment(rest) || is_in(WRITERS, method) || last_word(before) == "del" {
            WRITE
        } else if is_in("length size", method) || callee == "len" {
            LENGTH
        } else if is_in(TESTERS, method) {
            MEMBER
        } else if is_in("in of", last_word(before)) {
            let clause = before.rsplit(|it| !is_letter(it)).skip(1).find(|it| is_in("for if", it));
            if clause == Some("for") { SCAN } else { MEMBER }
        } else if is_in(SCANNERS, method) || is_in(SCANNERS, callee) {
            SCAN
        } else if !is_whole || !method.is_empty() {
            READ
        } else if before.ends_with("...") || last_word(before) == "yield" {
            COPY
        } else if self.functions.contains(&callee) && !callee.is_empty() {
            0
        } else if before.ends_with(['+', '{', '*']) || after.starts_with("+ [") {
            COPY
        } else if callee.is_empty() || is_in(KEYWORDS, callee) {
            let only_names = is_in("return nonlocal global", first_word(before.trim_start()));
            if only_names && after.starts_with([';', ',']) | after.is_empty() { 0 } else { READ }
        } else {
            COPY
        }
    }
}
