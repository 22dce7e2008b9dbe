//! Schemas that are made only when they are asked for.

use schemars::{Schema, SchemaGenerator};

pub(crate) type Describe = fn(&mut SchemaGenerator) -> Schema;

/// A function in a list is linked even if nothing calls it, so this leaves out what nothing can.
pub(crate) const fn if_described(describe: Describe) -> Describe {
    if cfg!(feature = "schema") { describe } else { |_| Schema::default() }
}
