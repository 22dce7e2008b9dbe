//! Reading files with a limit, and writing them whole or not at all.

use crate::{Error, Fault};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The most bytes in a file that a study or a command names.
pub const MAX_BYTES: usize = 256 << 20;

fn failed(verb: &str, name: impl std::fmt::Display, cause: &io::Error) -> Error {
    Error::new(name.to_string(), Fault::new(format_args!("cannot be {verb}: {cause}")))
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    read_from(&path.display().to_string(), open(path)?, limit)
}

/// Opens a file to be read as a stream.
pub fn open(path: &Path) -> Result<File, Error> {
    File::open(path).map_err(|cause| failed("read", path.display(), &cause))
}

/// Reads at most `limit` bytes from a source, such as standard input.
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

/// Writes named files into a folder. None is replaced until all are complete on disk.
pub fn write_all(folder: &Path, files: &[(String, impl AsRef<[u8]>)]) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(|cause| failed("written", folder.display(), &cause))?;
    replace(files.iter().map(|(name, text)| (folder.join(name), text.as_ref())))
}

/// Writes one file, whole or not at all, and makes its folder.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).map_err(|cause| failed("written", folder.display(), &cause))?;
    replace([(path.to_owned(), content.as_ref())])
}

fn replace<'a>(files: impl IntoIterator<Item = (PathBuf, &'a [u8])>) -> Result<(), Error> {
    let stage = |path: &Path, bytes: &[u8]| {
        // Writing whole means replacing, which must not happen to a device, a pipe or a link.
        if path == Path::new("-") || path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("expected an ordinary file"));
        }
        let mut builder = tempfile::Builder::new();
        // Temporary files are private by default, and these are to be ordinary ones.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.tempfile_in(path.parent().unwrap_or(Path::new("")))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(file.into_temp_path())
    };
    let mut staged = Vec::new();
    for (path, bytes) in files {
        staged.push((
            stage(&path, bytes).map_err(|cause| failed("written", path.display(), &cause))?,
            path,
        ));
    }
    staged.into_iter().try_for_each(|(file, path)| {
        file.persist(&path).map_err(|cause| failed("written", path.display(), &cause.error))
    })
}
