//! Reads a graph as people type and save it. A line is understood or refused, never skipped.

use super::fault::GraphError;
use super::graph::Graph;
use super::pairs::{is_exact, items_of, name, span, words};
use super::table::{Columns, Opening, is_header, is_title, opening};
use crate::options::typed::{is_wrapping, plain, split_comment, whole, whole_float};
use crate::text::{Message, message};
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
        let mut text: String = text.replace("\r\n", "\n").chars().map(plain).collect();
        if text.starts_with('[') {
            // An array from a script arrives as JSON.
            text = text.replace("\\\\", "\\");
        }
        // A tab at the start of a line ends an empty cell.
        let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(' ')).zip(1usize..);
        let lines: Vec<Line> = lines.filter(|(line, _)| has_content(line)).collect();
        let is_dimacs = lines
            .iter()
            .any(|(line, _)| matches!(words(line)[..], ["p", "edge" | "edges" | "col", _, _]));
        let header =
            lines.iter().enumerate().find_map(|(at, it)| Some((at, Columns::named_by(it.0)?)));
        let mut graph = Graph::default();
        // A link's one line may name lone nodes `from` and `to`.
        match header.filter(|_| lines.len() > 1 || !text.contains('-')) {
            _ if is_dimacs => each(&lines, |line| graph.read_dimacs(line))?,
            Some((at, columns)) if lines[..at].iter().all(|(line, _)| is_title(line)) => {
                each(&lines[at + 1..], |line| graph.read_row(line, columns))?;
            }
            Some((at, _)) => return Err(GraphError::LateHeader(lines[at].0).message(lines[at].1)),
            None => graph.read_list(&lines)?,
        }
        if graph.names.is_empty() { Err(message!("graph.empty")) } else { Ok(graph) }
    }

    fn read_dimacs<'a>(&mut self, line: &'a str) -> Result<(), GraphError<'a>> {
        let unknown = GraphError::NotDimacs(line);
        match words(line)[..] {
            ["c", ..] => Ok(()),
            ["p", _, nodes, _] if self.names.is_empty() => {
                self.add_numbered(1..=whole(nodes).ok_or(unknown)?)
            }
            ["e", a, b] => {
                let node = |text| match whole(text).ok_or(unknown)? {
                    number @ 1.. if number <= self.names.len() as i64 => Ok(number as usize - 1),
                    _ => Err(GraphError::NoSuchNode(text, self.names.len())),
                };
                self.join(node(a)?, node(b)?, a)
            }
            _ => Err(unknown),
        }
    }

    fn read_list(&mut self, lines: &[Line]) -> Result<(), Message> {
        let texts: Vec<&str> = lines.iter().map(|(line, _)| line.trim()).collect();
        let edges = match opening(&texts) {
            Opening::Edge => lines,
            Opening::Doubtful => return Err(GraphError::Doubtful(texts[0]).message(lines[0].1)),
            Opening::Counts(nodes) => {
                self.add_numbered(nodes).map_err(|fault| fault.message(lines[0].1))?;
                &lines[1..]
            }
        };
        each(edges, |line| self.read_pairs(line))
    }

    fn read_pairs<'a>(&mut self, line: &'a str) -> Result<(), GraphError<'a>> {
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

    fn read_row<'a>(&mut self, line: &'a str, columns: Columns) -> Result<(), GraphError<'a>> {
        match columns.names_in(line) {
            Some(names) if names.is_empty() || Columns::named_by(line).is_some() => Ok(()),
            Some(names) => self.read_item(&names, line, false),
            None => self.read_pairs(line),
        }
    }

    /// An edge or a lone node.
    fn read_item<'a>(
        &mut self,
        item: &[&'a str],
        text: &'a str,
        is_exact: bool,
    ) -> Result<(), GraphError<'a>> {
        let names: Option<Vec<&str>> = item.iter().copied().map(name).collect();
        match names.as_deref() {
            Some(&[a, b]) => {
                let find = if is_exact { Self::node } else { Self::node_in_cell };
                let (from, to) = (find(self, a)?, find(self, b)?);
                self.join(from, to, a)
            }
            Some(&[alone]) => self.node(alone).map(drop),
            _ => Err(GraphError::Unknown(text)),
        }
    }

    /// In a table `1.0` is the node `1`, and `wa` or `WA.` beside `WA` is likely a slip.
    fn node_in_cell<'a>(&mut self, name: &'a str) -> Result<usize, GraphError<'a>> {
        if let Some(number) = whole_float(name) {
            return self.node(&number.to_string()).map_err(|_| GraphError::OneTooMany(name));
        }
        let bare = name.trim_end_matches('.');
        let is_twin = |known: &String| known.trim_end_matches('.').eq_ignore_ascii_case(bare);
        let is_new = !self.names.iter().any(|known| known == name);
        if is_new && bare.len() > 1 && self.names.iter().any(is_twin) {
            return Err(GraphError::Twin(name));
        }
        self.node(name)
    }

    fn node<'a>(&mut self, name: &'a str) -> Result<usize, GraphError<'a>> {
        if let Some(known) = self.names.iter().position(|it| it == name) {
            return Ok(known);
        }
        if name.chars().nth(MAX_NAME).is_some() {
            return Err(GraphError::LongName(name));
        }
        if self.names.len() == MAX_NODES {
            return Err(GraphError::OneTooMany(name));
        }
        self.add(name.into());
        Ok(self.names.len() - 1)
    }

    fn add_numbered(&mut self, numbers: RangeInclusive<i64>) -> Result<(), GraphError<'static>> {
        let count = (numbers.end() - numbers.start()).saturating_add(1);
        if count > MAX_NODES as i64 {
            return Err(GraphError::TooLarge(count));
        }
        numbers.for_each(|number| self.add(number.to_string()));
        Ok(())
    }

    fn add(&mut self, name: String) {
        self.names.push(name);
        self.neighbours.push(0);
    }

    fn join<'a>(&mut self, a: usize, b: usize, name: &'a str) -> Result<(), GraphError<'a>> {
        self.neighbours[a] |= 1 << b;
        self.neighbours[b] |= 1 << a;
        if a == b { Err(GraphError::Loop(name)) } else { Ok(()) }
    }
}

fn has_content(line: &str) -> bool {
    let text = split_comment(line).0.trim();
    !(text.is_empty() || text.starts_with('%') || is_wrapping(line))
}

fn each<'a>(
    lines: &[Line<'a>],
    mut read: impl FnMut(&'a str) -> Result<(), GraphError<'a>>,
) -> Result<(), Message> {
    lines.iter().try_for_each(|&(line, number)| read(line).map_err(|fault| fault.message(number)))
}
