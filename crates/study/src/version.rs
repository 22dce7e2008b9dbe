//! The version of the study and result formats.

use permille_config::{Fault, from_value, path};
use serde_json::Value;
use std::ops::RangeInclusive;

/// The version of the studies and results that this release writes.
pub const FORMAT_VERSION: u32 = 2;

/// The versions that it reads. Version 1 is migrated as it is read.
pub const READABLE_VERSIONS: RangeInclusive<u32> = 1..=FORMAT_VERSION;

/// This comes before any other check, since a newer study may have keys that mean nothing here.
pub(crate) fn read_version(study: &Value) -> Result<u32, Fault> {
    let missing = |_| {
        Fault::new("the key `version` is missing")
            .with_help(format_args!("add \"version\": {FORMAT_VERSION}"))
    };
    match from_value::<u32>(path::get(study, "version").map_err(missing)?) {
        Ok(version) if READABLE_VERSIONS.contains(&version) => Ok(version),
        Ok(newer) if newer > FORMAT_VERSION => {
            let message = format_args!(
                "the study has version {newer}, and this release reads up to {FORMAT_VERSION}"
            );
            Err(Fault::at("version", message).with_help("upgrade Permille"))
        }
        _ => Err(Fault::at("version", format_args!("expected the version {FORMAT_VERSION}"))),
    }
}
