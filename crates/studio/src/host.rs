//! How a study reaches the world from the studio.

use crate::folder::beside;
use crate::jobs::Job;
use crate::{Studio, lock};
use permille::config::{Error, Fault, files, manifest};
use permille::{Call, CallError, Host, Local, Progress};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

/// A file's size and time, which are cheap to compare with those that it had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp(Option<(u64, Option<SystemTime>)>);

impl Stamp {
    pub(crate) fn of(file: &Path) -> Self {
        Self(fs::metadata(file).ok().map(|found| (found.len(), found.modified().ok())))
    }
}

/// Each file that was asked for, with its stamp and checksum.
pub(crate) type Sources = BTreeMap<PathBuf, (Stamp, String)>;

pub(crate) struct StudioHost<'a> {
    studio: &'a Studio,
    study: &'a str,
    programs: Box<dyn Host>,
    /// Files as they would be once saved.
    pub(crate) unsaved: BTreeMap<PathBuf, Vec<u8>>,
    pub(crate) job: Option<&'a Job>,
    sources: Mutex<Sources>,
}

impl<'a> StudioHost<'a> {
    pub(crate) fn new(studio: &'a Studio, study: &'a str) -> Result<Self, Error> {
        let programs = match &studio.programs {
            Some(host) => host(&studio.folder.resolve(study)?)?,
            None => Box::new(Local),
        };
        Ok(Self {
            studio,
            study,
            programs,
            unsaved: BTreeMap::new(),
            job: None,
            sources: Mutex::default(),
        })
    }

    pub(crate) fn for_job(studio: &'a Studio, study: &'a str, job: &'a Job) -> Result<Self, Error> {
        Ok(Self { job: Some(job), ..Self::new(studio, study)? })
    }

    /// Reads a file by its path from the top of the folder.
    pub(crate) fn load(&self, path: &str) -> Result<Vec<u8>, Error> {
        let file = self.studio.folder.resolve(path)?;
        if let Some(bytes) = self.unsaved.get(&file) {
            return Ok(bytes.clone());
        }
        // The stamp comes first, so that a change during the reading is seen later.
        let (stamp, bytes) = (Stamp::of(&file), self.studio.folder.read(path));
        let checksum = bytes.as_deref().map(manifest::checksum).unwrap_or_default();
        lock(&self.sources).insert(file, (stamp, checksum));
        bytes
    }

    pub(crate) fn sources(&self) -> Sources {
        lock(&self.sources).clone()
    }
}

impl Host for StudioHost<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>, Fault> {
        self.load(&beside(self.study, path)).map_err(Fault::new)
    }

    fn open(&self, path: &str) -> Result<Box<dyn std::io::Read + '_>, Fault> {
        let file = self.studio.folder.existing(&beside(self.study, path));
        Ok(Box::new(file.and_then(|file| files::open(&file)).map_err(Fault::new)?))
    }

    fn post(&self, url: &str, call: &Call<'_>) -> Result<Vec<u8>, CallError> {
        self.programs.post(url, call)
    }

    fn exec(&self, command: &[String], call: &Call<'_>) -> Result<Vec<u8>, CallError> {
        self.programs.exec(command, call)
    }

    fn converse(
        &self,
        command: &[String],
        call: &Call<'_>,
        hear: &mut dyn FnMut(&str) -> Result<bool, Fault>,
    ) -> Result<(), CallError> {
        self.programs.converse(command, call, hear)
    }

    fn progress(&self, progress: Progress<'_>) {
        self.job.into_iter().for_each(|job| job.progress(progress));
    }

    fn is_cancelled(&self) -> bool {
        self.job.is_some_and(Job::is_cancelled)
    }
}
