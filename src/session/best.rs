//! A search for the best answer.

use super::Session;
use crate::options::Options;
use crate::problems::AnyPuzzle;
use crate::text::Language;
use crate::view::frame::Best;
use crate::{Error, Search};

/// The search, as the option `find` wants it.
pub(super) fn finding(
    search: Search<AnyPuzzle>,
    options: &mut Options,
) -> Result<Search<AnyPuzzle>, Error> {
    Ok(search.with_find(options.find()?))
}

impl Session {
    pub(super) fn best(&self, _language: &dyn Language) -> Option<Best> {
        None
    }
}
