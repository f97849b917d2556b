//! Reads a graph as people type and save it. A line is understood or refused, never skipped.

use crate::options::typed::{plain, whole};
use crate::problems::diagram::Edge;
use crate::text::{Message, message, shortened};

pub const MAX_NODES: usize = 100;
const MAX_BYTES: usize = 500_000;
const MAX_NAME: usize = 40;
const ARROWS: [&str; 7] = ["<->", "->", "--", "↔", "→", "—", " - "];
const BRACKETS: [&str; 6] = ["[", "]", "(", ")", "{", "}"];
/// The first lines of spreadsheets.
const HEADERS: [[&str; 2]; 3] = [["source", "target"], ["from", "to"], ["node1", "node2"]];

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Graph {
    /// In order of first mention.
    pub names: Vec<String>,
    /// Each node's neighbours, as bits.
    pub neighbours: Vec<u128>,
}

impl Graph {
    pub fn read(text: &str) -> Result<Self, Message> {
        if text.len() > MAX_BYTES {
            return Err(message!("options.too-long", limit = MAX_BYTES));
        }
        let mut text: String = text.replace("\r\n", "\n").chars().map(plain).collect();
        if text.starts_with('[') {
            // An array from a script arrives as JSON.
            text = text.replace("\\\\", "\\");
        }
        let lines = text.split(['\n', '\r']).map(str::trim).zip(1usize..);
        let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with(['#', '%']));
        let lines: Vec<(&str, usize)> = lines.collect();
        let is_dimacs = lines
            .iter()
            .any(|(line, _)| matches!(words(line)[..], ["p", "edge" | "edges" | "col", _, _]));
        let mut graph = Graph::default();
        for (place, &(line, number)) in lines.iter().enumerate() {
            let read = if is_dimacs {
                graph.read_dimacs(line)
            } else {
                graph.read_pairs(line, place == 0)
            };
            read.map_err(|fault| fault.message(number))?;
        }
        if graph.names.is_empty() { Err(message!("graph.empty")) } else { Ok(graph) }
    }

    pub fn edges(&self) -> Vec<Edge> {
        let pairs = (0..self.names.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        pairs.filter(|&(a, b)| self.joins(a, b)).collect()
    }

    /// The graph on one line, from which [`read`](Self::read) gets the same nodes in the same order.
    pub fn written(&self) -> String {
        let name = |node: usize| match &self.names[node] {
            name if name.chars().all(char::is_alphanumeric) => name.clone(),
            name => format!("\"{name}\""),
        };
        let mut items = Vec::new();
        for b in 0..self.names.len() {
            let earlier = (0..b).filter(|&a| self.joins(a, b));
            let edges: Vec<String> = earlier.map(|a| format!("{}-{}", name(a), name(b))).collect();
            // A node is named alone unless the next edge names it first.
            let leads =
                b + 1 < self.names.len() && self.neighbours[b + 1].trailing_zeros() as usize == b;
            items.extend((edges.is_empty() && !leads).then(|| name(b)));
            items.extend(edges);
        }
        // With no dash, `a, b` would be read as a pair.
        let has_edges = self.neighbours.iter().any(|&nodes| nodes != 0);
        items.join(if has_edges { ", " } else { "\n" })
    }

    pub fn joins(&self, a: usize, b: usize) -> bool {
        self.neighbours[a] >> b & 1 == 1
    }

    fn read_dimacs<'a>(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        let unknown = Fault::NotDimacs(line);
        match words(line)[..] {
            ["c", ..] => Ok(()),
            ["p", _, nodes, _] if self.names.is_empty() => {
                let nodes = whole(nodes).ok_or(unknown)?;
                if nodes > MAX_NODES as i64 {
                    return Err(Fault::TooLarge(nodes));
                }
                (1..=nodes).for_each(|number| self.add(number.to_string()));
                Ok(())
            }
            ["e", a, b] => {
                let node = |text| match whole(text).ok_or(unknown)? {
                    number @ 1.. if number <= self.names.len() as i64 => Ok(number as usize - 1),
                    _ => Err(Fault::NoSuchNode(text, self.names.len())),
                };
                self.join(node(a)?, node(b)?, a)
            }
            _ => Err(unknown),
        }
    }

    fn read_pairs<'a>(&mut self, line: &'a str, is_first: bool) -> Result<(), Fault<'a>> {
        let line = split(line, &[" # "])[0];
        let has_brackets = line.starts_with(['[', ']', '(', '{', '}']);
        let mut groups = if has_brackets { split(line, &BRACKETS) } else { vec![line] };
        // In `["a-b", "b-c"]` the quotes hold edges, not names.
        let quoted: Vec<&str> = line.split('"').skip(1).step_by(2).collect();
        if line.starts_with("[\"") && quoted.iter().all(|it| it.contains('-')) {
            groups = quoted;
        }
        for item in groups.into_iter().flat_map(items) {
            let names: Option<Vec<&str>> = item.into_iter().map(name).collect();
            match names.as_deref() {
                Some(&[a, b]) if is_first && is_header(a, b) && !line.contains('-') => {}
                Some(&[a, b]) => {
                    let (from, to) = (self.node(a)?, self.node(b)?);
                    self.join(from, to, a)?;
                }
                Some(&[alone]) => _ = self.node(alone)?,
                _ => return Err(Fault::Unknown(line)),
            }
        }
        Ok(())
    }

    fn node<'a>(&mut self, name: &'a str) -> Result<usize, Fault<'a>> {
        if let Some(known) = self.names.iter().position(|it| it == name) {
            return Ok(known);
        }
        if name.chars().nth(MAX_NAME).is_some() {
            return Err(Fault::LongName(name));
        }
        if self.names.len() == MAX_NODES {
            return Err(Fault::OneTooMany(name));
        }
        self.add(name.into());
        Ok(self.names.len() - 1)
    }

    fn add(&mut self, name: String) {
        self.names.push(name);
        self.neighbours.push(0);
    }

    fn join<'a>(&mut self, a: usize, b: usize, name: &'a str) -> Result<(), Fault<'a>> {
        self.neighbours[a] |= 1 << b;
        self.neighbours[b] |= 1 << a;
        if a == b { Err(Fault::Loop(name)) } else { Ok(()) }
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split_ascii_whitespace().collect()
}

fn is_header(a: &str, b: &str) -> bool {
    HEADERS.iter().any(|[from, to]| a.eq_ignore_ascii_case(from) && b.eq_ignore_ascii_case(to))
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

/// The pairs and lone nodes in a text, each as its names. Any other count of names is a fault.
fn items(text: &str) -> Vec<Vec<&str>> {
    let has_dash = |text| split(text, &["-", "↔", "→", "—"]).len() > 1;
    let mut items = Vec::new();
    for part in pieces(text, &[";"]) {
        let fields = pieces(part, &[",", "\t"]);
        // `a b, b c` is two pairs, where `New York, Los Angeles` is one.
        let is_short = |word: &&str| word.len() == 1 || whole(word).is_some();
        let is_pair = |field: &&str| words(field).len() == 2 && words(field).iter().all(is_short);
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
fn name(text: &str) -> Option<&str> {
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let is_bare = !text.contains([':', '#', '=', '"', '|', '[', ']', '(', ')', '{', '}']);
    let name = unquoted('"').or(unquoted('\'')).or(is_bare.then_some(text))?;
    (!name.is_empty() && !name.contains(|it: char| it == '"' || it.is_control())).then_some(name)
}

#[derive(Clone, Copy)]
enum Fault<'a> {
    Unknown(&'a str),
    NotDimacs(&'a str),
    Loop(&'a str),
    LongName(&'a str),
    NoSuchNode(&'a str, usize),
    OneTooMany(&'a str),
    TooLarge(i64),
}

impl Fault<'_> {
    fn message(self, line: usize) -> Message {
        let short = |text| shortened(text, MAX_NAME);
        let message = match self {
            Fault::Unknown(text) => message!("graph.unknown", text = short(text)),
            Fault::NotDimacs(text) => message!("graph.not-dimacs", text = short(text)),
            Fault::Loop(name) => message!("graph.loop", name = short(name)),
            Fault::LongName(name) => {
                message!("graph.long-name", name = short(name), limit = MAX_NAME)
            }
            Fault::NoSuchNode(name, nodes) => {
                message!("graph.no-such-node", name = short(name), nodes = nodes)
            }
            Fault::OneTooMany(name) => {
                message!("graph.one-too-many", name = name, limit = MAX_NODES)
            }
            Fault::TooLarge(nodes) => message!("graph.too-large", nodes = nodes, limit = MAX_NODES),
        };
        message.with("line", line.into())
    }
}
