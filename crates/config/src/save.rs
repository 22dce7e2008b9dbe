//! The envelope of every save: a version, the state, and a checksum.

use crate::{Document, Fault, from_value};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u32,
    state: T,
    checksum: String,
}

/// Why a save was not loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// It is cut short, altered, or not a save.
    Damaged(Fault),
    /// A later release wrote it, in this version of the format.
    Newer(u32),
    /// It is sound, but holds something that these rules do not have.
    OtherRules(Fault),
}

impl std::fmt::Display for LoadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Damaged(cause) => write!(f, "the save is damaged: {cause}"),
            Self::Newer(version) => {
                write!(f, "the save has version {version}, which needs a later release")
            }
            Self::OtherRules(cause) => write!(f, "the save does not fit these rules: {cause}"),
        }
    }
}

impl std::error::Error for LoadError {}

fn json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("a state must be JSON")
}

/// A state as JSON, with its keys in order, so that its checksum is the same in every build.
///
/// # Panics
/// If the state cannot be JSON, as a map whose keys are not text.
pub fn to_value(state: &impl Serialize) -> serde_json::Value {
    let mut value = serde_json::to_value(state).expect("a state must be JSON");
    value.sort_all_objects();
    value
}

/// The version that a save says it has, if it is one.
pub fn version(save: &[u8]) -> Option<u32> {
    from_value(&Document::parse("save", save).ok()?.value()["version"]).ok()
}

/// FNV-1a of the state as it is written, so that reformatting a save does not break it. It finds
/// accidents, not cheating.
pub fn checksum(state: &(impl Serialize + ?Sized)) -> String {
    crate::manifest::checksum(json(state).as_bytes())
}

/// The state as the text of a save.
///
/// # Panics
/// If the state cannot be JSON, as a map whose keys are not text.
pub fn seal(version: u32, state: impl Serialize) -> String {
    json(&Envelope { version, checksum: checksum(&state), state })
}

/// The state in a save of version `known`.
///
/// # Errors
/// If the save is damaged, or is from a later release.
pub fn open<T: Serialize + DeserializeOwned>(known: u32, save: &[u8]) -> Result<T, LoadError> {
    let document =
        Document::parse("save", save).map_err(|e| LoadError::Damaged(e.fault().clone()))?;
    // A newer save may have keys that mean nothing here, so its version is read first.
    if let Ok(version) = from_value::<u32>(&document.value()["version"])
        && version > known
    {
        return Err(LoadError::Newer(version));
    }
    let envelope: Envelope<T> = from_value(document.value()).map_err(LoadError::Damaged)?;
    if envelope.version != known || envelope.checksum != checksum(&envelope.state) {
        return Err(LoadError::Damaged(Fault::new("its checksum or version does not match")));
    }
    Ok(envelope.state)
}
