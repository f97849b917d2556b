//! Reads a graph as people type and save it. A line is understood or refused, never skipped.

use super::pairs::{is_header, items_of, name, span, words};
use crate::options::typed::{plain, whole};
use crate::problems::diagram::Edge;
use crate::text::{Message, message, shortened};

pub const MAX_NODES: usize = 100;
const MAX_BYTES: usize = 500_000;
const MAX_NAME: usize = 40;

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
            name if name.bytes().all(|it| it.is_ascii_alphanumeric()) => name.clone(),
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
        for item in items_of(line) {
            let names: Option<Vec<&str>> = item.iter().copied().map(name).collect();
            match names.as_deref() {
                Some(&[a, b]) if is_first && is_header(a, b) && !line.contains('-') => {}
                Some(&[a, b]) => {
                    let (from, to) = (self.node(a)?, self.node(b)?);
                    self.join(from, to, a)?;
                }
                Some(&[alone]) => _ = self.node(alone)?,
                _ => return Err(Fault::Unknown(span(line, &item))),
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
