//! The one folder that the studio reads and writes.

use permille::config::files::{self, Access};
use permille::config::{Error, Fault};
use std::path::{Path, PathBuf};

pub(crate) struct Folder {
    /// With its links resolved.
    root: PathBuf,
    access: Access,
}

impl Folder {
    /// The folder at a path, or else the one that holds the file there, with that file's name.
    pub(crate) fn holding(path: &Path) -> Result<(Self, Option<String>), Error> {
        let missing = |cause| {
            Error::new(
                path.display().to_string(),
                Fault::new(format_args!("cannot be found: {cause}")),
            )
        };
        let (mut root, mut file) = (path.canonicalize().map_err(missing)?, None);
        if !root.is_dir() {
            file = root.file_name().map(|name| name.to_string_lossy().into_owned());
            root.pop();
        }
        let access = Access::new(&root).confined_to(std::slice::from_ref(&root))?.gated(&[])?;
        Ok((Self { root, access }, file))
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// The file at a path from the top of the folder, unless it lies outside, even through a link, or is hidden.
    pub(crate) fn resolve(&self, path: &str) -> Result<PathBuf, Error> {
        let refusal = |_| {
            let fault = Fault::new("this is hidden, or outside the studio's folder")
                .with_help("start the studio on a folder that holds both a study and its sheets");
            Error::new(path, fault)
        };
        // Joining steps one by one also resolves `..` under a Windows path that has been made canonical.
        let file: PathBuf = self.root.components().chain(Path::new(path).components()).collect();
        let file = self.access.resolve(&file.to_string_lossy()).map_err(refusal)?;
        Ok(file.canonicalize().unwrap_or(file))
    }

    /// A pipe or a device could be read for ever, so only an ordinary file is.
    pub(crate) fn existing(&self, path: &str) -> Result<PathBuf, Error> {
        let file = self.resolve(path)?;
        file.is_file()
            .then_some(file)
            .ok_or_else(|| Error::new(path, Fault::new("there is no such file")))
    }

    pub(crate) fn read(&self, path: &str) -> Result<Vec<u8>, Error> {
        files::read_from(path, files::open(&self.existing(path)?)?, files::MAX_BYTES)
    }

    /// A file's path from the top of the folder, with `/` between its steps.
    pub(crate) fn name(&self, file: &Path) -> String {
        let steps = file.strip_prefix(&self.root).unwrap_or(file).iter();
        Vec::from_iter(steps.map(|step| step.to_string_lossy())).join("/")
    }

    /// The first of `stem`, `stem-2` and so on that nothing has, with this ending.
    pub(crate) fn free_name(&self, stem: &str, ending: &str) -> String {
        let numbered = (2_u64..).map(|number| format!("{stem}-{number}{ending}"));
        let mut names = [format!("{stem}{ending}")].into_iter().chain(numbered);
        names.find(|name| self.root.join(name).symlink_metadata().is_err()).unwrap_or_default()
    }
}

/// The path from the top of the folder to a file that a study names.
pub(crate) fn beside(study: &str, path: &str) -> String {
    Path::new(study).with_file_name(path).to_string_lossy().into_owned()
}
