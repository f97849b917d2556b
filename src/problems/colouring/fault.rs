//! Why a line of a graph is refused.

use super::reading::{MAX_NAME, MAX_NODES};
use crate::text::{Message, message, shortened};

#[derive(Clone, Copy)]
pub enum GraphError<'a> {
    Unknown(&'a str),
    NotDimacs(&'a str),
    Doubtful(&'a str),
    LateHeader(&'a str),
    Twin(&'a str),
    Loop(&'a str),
    LongName(&'a str),
    NoSuchNode(&'a str, usize),
    OneTooMany(&'a str),
    TooLarge(i64),
}

impl GraphError<'_> {
    pub fn message(self, line: usize) -> Message {
        let short = |text| shortened(text, MAX_NAME);
        let message = match self {
            GraphError::Unknown(text) => message!("graph.unknown", text = short(text)),
            GraphError::NotDimacs(text) => message!("graph.not-dimacs", text = short(text)),
            GraphError::Doubtful(text) => message!("graph.doubtful", text = short(text)),
            GraphError::LateHeader(text) => message!("graph.late-header", text = short(text)),
            GraphError::Twin(name) => message!("graph.twin", name = short(name)),
            GraphError::Loop(name) => message!("graph.loop", name = short(name)),
            GraphError::LongName(name) => {
                message!("graph.long-name", name = short(name), limit = MAX_NAME)
            }
            GraphError::NoSuchNode(name, nodes) => {
                message!("graph.no-such-node", name = short(name), nodes = nodes)
            }
            GraphError::OneTooMany(name) => {
                message!("graph.one-too-many", name = name, limit = MAX_NODES)
            }
            GraphError::TooLarge(nodes) => {
                message!("graph.too-large", nodes = nodes, limit = MAX_NODES)
            }
        };
        message.with("line", line.into())
    }
}
