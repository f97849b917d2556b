//! Reads a graph as people type and save it. A line is understood or refused, never skipped.

use super::graph::Graph;
use super::pairs::{from_code, is_exact, items_of, name, span, tidied, words};
use super::table::{Columns, Opening, is_header, is_title, opening};
use crate::options::typed::{is_wrapping, split_comment, tidy, whole, whole_float};
use crate::text::{Message, message, shortened};
use std::ops::RangeInclusive;

pub const MAX_NODES: usize = 100;
const MAX_BYTES: usize = 500_000;
pub const MAX_NAME: usize = 40;

/// A line's text, and its number from 1.
type Line<'a> = (&'a str, usize);

impl Graph {
    pub fn read(text: &str) -> Result<Self, Message> {
        if text.len() > MAX_BYTES {
            return Err(message!("options.too-long", limit = MAX_BYTES));
        }
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if tidy(&text).starts_with(['[', '(', '{']) {
            text = from_code(&text);
        }
        let lines: Vec<String> = text.split('\n').map(tidied).collect();
        // A tab at the start of a line ends an empty cell.
        let lines = lines.iter().map(|line| line.trim_matches(' ')).zip(1usize..);
        let lines: Vec<Line> = lines.filter(|(line, _)| has_content(line)).collect();
        let is_dimacs = lines
            .iter()
            .any(|(line, _)| matches!(words(line)[..], ["p", "edge" | "edges" | "col", _, _]));
        let header =
            lines.iter().enumerate().find_map(|(at, it)| Some((at, Columns::named_by(it.0)?)));
        let mut graph = Graph::default();
        // A link's one line may name lone nodes `from` and `to`.
        match header
            .filter(|_| lines.len() > 1 || !lines.iter().any(|(line, _)| line.contains('-')))
        {
            _ if is_dimacs => each(&lines, |line| graph.read_dimacs(line))?,
            Some((at, columns)) if lines[..at].iter().all(|(line, _)| is_title(line)) => {
                each(&lines[at + 1..], |line| graph.read_row(line, columns))?;
            }
            Some((at, _)) => each(&lines[at..], |line| Err(refusal("graph.late-header", line)))?,
            None => graph.read_list(&lines)?,
        }
        if graph.names.is_empty() { Err(message!("graph.empty")) } else { Ok(graph) }
    }

    fn read_dimacs(&mut self, line: &str) -> Result<(), Message> {
        let unknown = || refusal("graph.not-dimacs", line);
        match words(line)[..] {
            ["c", ..] => Ok(()),
            ["p", _, nodes, _] if self.names.is_empty() => {
                self.add_numbered(1..=whole(nodes).ok_or_else(unknown)?)
            }
            ["e", a, b] => {
                let count = self.names.len() as i64;
                let node = |text| match whole(text).ok_or_else(unknown)? {
                    number @ 1.. if number <= count => Ok(number as usize - 1),
                    _ => Err(refusal("graph.no-such-node", text).with("nodes", count.into())),
                };
                self.join(node(a)?, node(b)?, a)
            }
            _ => Err(unknown()),
        }
    }

    fn read_list(&mut self, lines: &[Line]) -> Result<(), Message> {
        let texts: Vec<&str> = lines.iter().map(|(line, _)| line.trim()).collect();
        let edges = match opening(&texts) {
            Opening::Edge => lines,
            Opening::Doubtful => {
                return each(lines, |line| Err(refusal("graph.doubtful", line.trim())));
            }
            Opening::Counts(nodes) => {
                each(&lines[..1], |_| self.add_numbered(nodes.clone()))?;
                &lines[1..]
            }
        };
        each(edges, |line| self.read_pairs(line))?;
        // Only now can a name with a space be told from several names.
        each(edges, |line| {
            let ambiguous =
                items_of(line.trim()).concat().into_iter().find(|it| self.could_be_split(it, line));
            ambiguous.map_or(Ok(()), |name| Err(refusal("graph.spaced", name)))
        })
    }

    /// Whether the words of a name with no quotes could be nodes: each is a node by itself, or the
    /// graph is only loose pairs that those words would join, as in `Rome Oslo, Oslo Bern`.
    fn could_be_split(&self, name: &str, line: &str) -> bool {
        let parts = words(name);
        if parts.len() < 2 || name.starts_with(['"', '\'']) {
            return false;
        }
        let shares_a_word =
            |other: &String| other != name && words(other).iter().any(|it| parts.contains(it));
        let is_loose_pairs = self.neighbours.iter().all(|nodes| nodes.count_ones() == 1)
            && self.names.iter().all(|name| words(name).len() == 2);
        parts.iter().all(|part| self.names.iter().any(|known| known == part))
            || !is_exact(line) && is_loose_pairs && self.names.iter().any(shares_a_word)
    }

    fn read_pairs(&mut self, line: &str) -> Result<(), Message> {
        let mut items = items_of(line.trim());
        if self.names.is_empty()
            && !line.contains('-')
            && items.first().is_some_and(|it| is_header(it))
        {
            items.remove(0);
        }
        let is_exact = is_exact(line);
        items.iter().try_for_each(|item| self.read_item(item, span(line, item), is_exact))
    }

    fn read_row(&mut self, line: &str, columns: Columns) -> Result<(), Message> {
        match columns.names_in(line) {
            Some(names) if names.is_empty() || Columns::named_by(line).is_some() => Ok(()),
            Some(names) => self.read_item(&names, line, false),
            None => self.read_pairs(line),
        }
    }

    /// An edge or a lone node.
    fn read_item(&mut self, item: &[&str], text: &str, is_exact: bool) -> Result<(), Message> {
        let names: Option<Vec<String>> = item.iter().copied().map(name).collect();
        let names = names.filter(|names| (1..=2).contains(&names.len()));
        let names = names.ok_or_else(|| refusal("graph.unknown", text))?;
        let mut nodes = Vec::new();
        for (name, typed) in names.iter().zip(item) {
            let number = whole_float(name).filter(|_| !is_exact && names.len() == 2);
            let name = number.map_or(name.clone(), |number| number.to_string());
            if !self.names.contains(&name) {
                self.check_new_name(&name, name == *typed, item, is_exact)?;
            }
            nodes.push(self.node(&name)?);
        }
        if let [from, to] = nodes[..] { self.join(from, to, &names[0]) } else { Ok(()) }
    }

    /// Refuses a name that is likely a typo, or that has taken in a line's number or an edge's weight.
    fn check_new_name(
        &self,
        name: &str,
        is_bare: bool,
        item: &[&str],
        is_exact: bool,
    ) -> Result<(), Message> {
        let is_number =
            |word: &&str| word.trim_matches(|it: char| it.is_ascii_digit() || it == '.').is_empty();
        let ends_in_number =
            |name: &str| words(name).iter().skip(1).next_back().is_some_and(is_number);
        let is_list_mark =
            |word: &&str| word.ends_with('.') && is_number(word) || "*•".contains(word);
        // `Room 1-Room 2` has no weight, as both its names end in a number.
        let has_weight =
            is_exact && item[1..] == [name] && ends_in_number(name) && !ends_in_number(item[0]);
        if is_bare && (has_weight || words(name).first().is_some_and(is_list_mark)) {
            return Err(refusal("graph.numbered", name));
        }
        let stem = name.trim_end_matches('.');
        let is_twin = |known: &String| match known.trim_end_matches('.') {
            known if is_exact => is_bare && known == stem,
            known => item.len() == 2 && stem.len() > 1 && known.eq_ignore_ascii_case(stem),
        };
        if self.names.iter().any(is_twin) { Err(refusal("graph.twin", name)) } else { Ok(()) }
    }

    fn node(&mut self, name: &str) -> Result<usize, Message> {
        if let Some(known) = self.names.iter().position(|it| it == name) {
            return Ok(known);
        }
        if name.chars().nth(MAX_NAME).is_some() {
            return Err(refusal("graph.long-name", name).with("limit", MAX_NAME.into()));
        }
        if self.names.len() == MAX_NODES {
            return Err(refusal("graph.one-too-many", name).with("limit", MAX_NODES.into()));
        }
        self.add(name.into());
        Ok(self.names.len() - 1)
    }

    fn add_numbered(&mut self, numbers: RangeInclusive<i64>) -> Result<(), Message> {
        let count = (numbers.end() - numbers.start()).saturating_add(1);
        if count > MAX_NODES as i64 {
            return Err(message!("graph.too-large", nodes = count, limit = MAX_NODES));
        }
        numbers.for_each(|number| self.add(number.to_string()));
        Ok(())
    }

    fn add(&mut self, name: String) {
        self.names.push(name);
        self.neighbours.push(0);
    }

    fn join(&mut self, a: usize, b: usize, name: &str) -> Result<(), Message> {
        self.neighbours[a] |= 1 << b;
        self.neighbours[b] |= 1 << a;
        if a == b { Err(refusal("graph.loop", name)) } else { Ok(()) }
    }
}

/// The line calls its `text` a `name` where it is one.
fn refusal(id: &'static str, text: &str) -> Message {
    let text = shortened(text, MAX_NAME);
    message!(id, name = text.clone(), text = text)
}

fn has_content(line: &str) -> bool {
    let text = split_comment(line).0.trim();
    !(text.is_empty() || text.starts_with('%') || is_wrapping(line))
}

fn each(lines: &[Line], mut read: impl FnMut(&str) -> Result<(), Message>) -> Result<(), Message> {
    lines.iter().try_for_each(|&(line, number)| {
        read(line).map_err(|fault| fault.with("line", number.into()))
    })
}
