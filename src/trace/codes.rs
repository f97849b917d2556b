//! The numbers of the recording format. The build writes the recorders' copies from this file.

use super::outline::{PartKind, StatementKind};
use super::store::Event;
use super::value::Shape;

/// The events that are steps, in the order of their codes.
pub(super) const EVENT: [Event; 8] = {
    use Event::*;
    [Line, Held, Failed, LoopEnd, Call, Return, Raise, Yield]
};
pub(super) const EVENT_PAUSE: u32 = 8;
pub(super) const EVENT_RESUME: u32 = 9;
pub(super) const EVENT_FUNCTION: u32 = 10;
pub(super) const EVENT_OBJECT: u32 = 11;
pub(super) const EVENT_ITEMS: u32 = 12;
pub(super) const EVENT_SET: u32 = 13;
pub(super) const EVENT_LET: u32 = 14;
pub(super) const EVENT_PRINT: u32 = 15;
pub(super) const EVENT_OUTPUT_CUT: u32 = 16;
pub(super) const EVENT_RESULT: u32 = 17;
pub(super) const EVENT_STATEMENT: u32 = 18;
/// A step's first word is its event, plus this much times the number of its statement.
pub(super) const EVENT_STRIDE: u32 = 32;

pub(super) const STATEMENT: [StatementKind; 10] = {
    use StatementKind::*;
    [Other, If, While, For, Break, Continue, Return, BareReturn, Raise, Call]
};
pub(super) const PART: [PartKind; 3] = [PartKind::All, PartKind::Any, PartKind::Term];

pub(super) const SHAPE: [Shape; 5] =
    [Shape::List, Shape::Tuple, Shape::Set, Shape::Map, Shape::Instance];

pub(super) const FLAG_ANONYMOUS: u32 = 1;
pub(super) const FLAG_METHOD: u32 = 2;
pub(super) const FLAG_GENERATOR: u32 = 4;
pub(super) const FLAG_NEGATED: u32 = 1;
