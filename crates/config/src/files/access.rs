//! Which files a study may read.

use super::failed;
use crate::{Error, Fault};
use std::path::{Component, Path, PathBuf};

/// What version control keeps at the top of a working copy.
const PROJECT_MARKS: [&str; 6] = [".git", ".hg", ".svn", ".jj", ".plastic", ".p4config"];
const SHEETS: [&str; 4] = ["csv", "tsv", "xlsx", "xlsm"];

/// The way from the paths in one study to its files.
#[derive(Clone, Debug)]
pub struct Access {
    /// What its paths are relative to.
    folder: PathBuf,
    /// The only folders that may be read, if there is such a limit. All these paths have their links resolved.
    roots: Option<Vec<PathBuf>>,
    /// Whether the user gave the roots, in place of the project.
    is_confined: bool,
    /// Whether what is hidden inside a root may not be read.
    is_gated: bool,
    /// A folder whose sub-folders' sheets may be read too.
    sheets_under: Option<PathBuf>,
}

fn resolved(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let resolve = |path: &PathBuf| {
        path.canonicalize().map_err(|cause| failed("found", path.display(), &cause))
    };
    paths.iter().map(resolve).collect()
}

fn working_copy(folder: &Path) -> Option<PathBuf> {
    let is_top = |above: &&Path| PROJECT_MARKS.iter().any(|mark| above.join(mark).exists());
    folder.ancestors().find(is_top).map(Path::to_owned)
}

/// Whether a folder holds all sorts of things, so that its sub-folders are not of one project.
fn is_shared(folder: &Path) -> bool {
    let shared = [std::env::home_dir(), Some(std::env::temp_dir())];
    folder.parent().is_none()
        || shared
            .iter()
            .flatten()
            .any(|own| own.canonicalize().is_ok_and(|own| own.starts_with(folder)))
}

fn is_hidden(path: &Path) -> bool {
    let is_dotted = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    path.components().any(|part| matches!(part, Component::Normal(name) if is_dotted(name)))
}

/// Where a path leads. A missing file is placed by its nearest folder, so that a study cannot learn
/// what exists where it may not read.
fn place(file: &Path) -> Option<PathBuf> {
    let file = Path::new(".").join(file);
    let found = file.ancestors().find(|above| above.symlink_metadata().is_ok())?;
    let rest = file.strip_prefix(found).ok()?;
    Some(found.canonicalize().ok()?.components().chain(rest.components()).collect())
}

impl Access {
    /// For a study whose paths are relative to `folder`. It may read any file.
    pub fn new(folder: &Path) -> Self {
        let folder = folder.to_owned();
        Self { folder, roots: None, is_confined: false, is_gated: false, sheets_under: None }
    }

    /// Refuses every file outside these folders, if there are any.
    ///
    /// # Errors
    /// If a folder does not exist.
    pub fn confined_to(self, folders: &[PathBuf]) -> Result<Self, Error> {
        let is_confined = !folders.is_empty();
        Ok(Self { roots: Some(resolved(folders)?).filter(|_| is_confined), is_confined, ..self })
    }

    /// For `check` and `diff`, whose reports are published. It refuses what is hidden, and unless it is
    /// confined already, what is outside the project. It `allows` these files and folders besides.
    ///
    /// # Errors
    /// If one of those does not exist.
    pub fn gated(mut self, allows: &[PathBuf]) -> Result<Self, Error> {
        let mut roots = match self.roots.take() {
            Some(confined) => confined,
            None => self.project()?,
        };
        roots.extend(resolved(allows)?);
        Ok(Self { roots: Some(roots), is_gated: true, ..self })
    }

    /// The working copy that holds the working folder, or else that folder; and the same for the study's.
    fn project(&mut self) -> Result<Vec<PathBuf>, Error> {
        let working = resolved(&[".".into()])?.remove(0);
        let mut roots = vec![working_copy(&working).unwrap_or_else(|| working.clone())];
        let Some(own) = place(&self.folder) else { return Ok(roots) };
        // Whoever names a study elsewhere has chosen its folder. One that only a link puts there was not chosen.
        let is_elsewhere = !own.starts_with(&working)
            && (self.folder.components().any(|part| part == Component::ParentDir)
                || self.folder.is_absolute()
                    && !self
                        .folder
                        .ancestors()
                        .any(|above| place(above).as_ref() == Some(&working)));
        let is_plain =
            std::path::absolute(working.join(&self.folder)).is_ok_and(|path| path == own);
        if is_elsewhere || is_plain {
            roots.extend(working_copy(&own));
            if is_elsewhere && !roots.iter().any(|root| own.starts_with(root)) {
                self.sheets_under =
                    own.parent().filter(|above| !is_shared(above)).map(Path::to_owned);
            }
            roots.push(own);
        }
        Ok(roots)
    }

    /// What the study's paths are relative to.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The file that a path in the study names, if it may be read.
    ///
    /// # Errors
    /// If it may not.
    pub fn resolve(&self, path: &str) -> Result<PathBuf, Error> {
        let file = self.folder.join(path);
        self.admit(&file).map(|()| file)
    }

    /// Checks that the study's own file may be read. The user named it, so it may be hidden or a pipe,
    /// but a link to a file is judged by where it leads.
    ///
    /// # Errors
    /// If it may not be read.
    pub fn admit_study(&self, file: &Path) -> Result<(), Error> {
        if !self.is_confined && file.metadata().is_ok_and(|found| !found.is_file()) {
            return Ok(());
        }
        self.admit(if file.is_symlink() { file } else { file.parent().unwrap_or(file) })
    }

    fn admit(&self, file: &Path) -> Result<(), Error> {
        let Some(roots) = &self.roots else { return Ok(()) };
        let place = place(file).unwrap_or_default();
        let is_sheet = place
            .extension()
            .is_some_and(|own| SHEETS.iter().any(|end| own.eq_ignore_ascii_case(end)));
        let sheet = self.sheets_under.iter().filter_map(|root| place.strip_prefix(root).ok());
        let sheet = sheet.filter(|rest| is_sheet && rest.components().count() > 1);
        let mut inside = roots.iter().filter_map(|root| place.strip_prefix(root).ok()).chain(sheet);
        let why = match inside.clone().next() {
            _ if inside.any(|rest| !self.is_gated || !is_hidden(rest)) => return Ok(()),
            Some(_) => "this is hidden, or in a hidden folder, so the gate does not read it",
            None if self.is_confined => "this is outside the folder that reads are confined to",
            None => "this is outside the project, so the gate does not read it",
        };
        let help =
            self.is_gated.then_some("if its text may be published, name it with --allow-read");
        Err(Error::new(
            file.display().to_string(),
            help.into_iter().fold(Fault::new(why), Fault::with_help),
        ))
    }
}
