//! Reading files with a limit, and writing them whole or not at all.

mod access;
mod lock;
mod results;
mod write;

pub use access::Access;
pub use results::write_results;
pub use write::{write, write_all};

use crate::{Error, Fault};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The most bytes in a file that a study or a command names.
pub const MAX_BYTES: usize = 256 << 20;

fn failed(verb: &str, name: impl std::fmt::Display, cause: &io::Error) -> Error {
    Error::new(name.to_string(), Fault::new(format_args!("cannot be {verb}: {cause}")))
}

/// Reads a file of at most `limit` bytes.
///
/// # Errors
/// If it cannot be read, or passes any limit.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    read_from(&path.display().to_string(), open(path)?, limit)
}

/// Opens a file to be read as a stream.
///
/// # Errors
/// If it cannot be read, or passes any limit.
pub fn open(path: &Path) -> Result<File, Error> {
    File::open(path).map_err(|cause| failed("read", path.display(), &cause))
}

/// Reads at most `limit` bytes from a source, such as standard input.
///
/// # Errors
/// If it cannot be read, or passes any limit.
pub fn read_from(name: &str, source: impl Read, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    source
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| failed("read", name, &cause))?;
    if bytes.len() > limit {
        return Err(Error::new(
            name,
            Fault::new(format_args!("larger than the limit of {limit} bytes")),
        ));
    }
    Ok(bytes)
}
