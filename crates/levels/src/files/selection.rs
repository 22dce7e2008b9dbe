//! Which layers are read.

use permille_config::{Fault, unknown};
use std::cell::RefCell;
use std::collections::BTreeSet;

/// The names under `layers`, and those that the file turned out to have.
pub(super) struct Selection<'a> {
    wanted: Option<&'a [String]>,
    seen: RefCell<BTreeSet<String>>,
}

impl<'a> Selection<'a> {
    pub(super) fn new(wanted: Option<&'a [String]>) -> Self {
        Self { wanted, seen: RefCell::default() }
    }

    pub(super) fn is_all(&self) -> bool {
        self.wanted.is_none()
    }

    /// Whether `layers` has this very name.
    pub(super) fn names(&self, layer: &str) -> bool {
        !self.is_all() && self.keeps(layer)
    }

    pub(super) fn keeps(&self, layer: &str) -> bool {
        self.seen.borrow_mut().insert(layer.to_owned());
        self.wanted.is_none_or(|names| names.iter().any(|name| name.eq_ignore_ascii_case(layer)))
    }

    /// A misspelt name would leave a layer of hazards out, and the level would pass.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let seen = self.seen.borrow();
        let seen: Vec<_> = seen.iter().map(String::as_str).collect();
        let is_absent = |name: &&String| !seen.iter().any(|layer| layer.eq_ignore_ascii_case(name));
        match self.wanted.into_iter().flatten().find(is_absent) {
            Some(name) => Err(unknown("layer", name, &seen)),
            None => Ok(()),
        }
    }
}
