//! Why a line of a graph is refused.

use super::reading::{MAX_NAME, MAX_NODES};
use crate::text::{Message, message, shortened};

#[derive(Clone, Copy)]
pub enum Fault<'a> {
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

impl Fault<'_> {
    pub fn message(self, line: usize) -> Message {
        let short = |text| shortened(text, MAX_NAME);
        let message = match self {
            Fault::Unknown(text) => message!("graph.unknown", text = short(text)),
            Fault::NotDimacs(text) => message!("graph.not-dimacs", text = short(text)),
            Fault::Doubtful(text) => message!("graph.doubtful", text = short(text)),
            Fault::LateHeader(text) => message!("graph.late-header", text = short(text)),
            Fault::Twin(name) => message!("graph.twin", name = short(name)),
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
