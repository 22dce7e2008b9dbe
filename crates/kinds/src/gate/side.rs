//! One of the two versions that `diff` compares.

use permille_config::{Document, Fault};
use permille_report::Report;
use permille_study::{Error, Failure, Host, OpenStudy, Registry};

/// One version of a study, for [`diff`](crate::diff).
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub(super) name: &'a str,
    study: &'a Document,
    pub(super) host: &'a dyn Host,
}

impl<'a> Side<'a> {
    /// Reports call it `name`. Each side has its own host, since its paths are relative to its file.
    pub fn new(name: &'a str, study: &'a Document, host: &'a dyn Host) -> Self {
        Self { name, study, host }
    }

    pub(super) fn open(&self, registry: &'a Registry) -> Result<OpenStudy<'a>, Error> {
        registry.open(self.study, self.host)
    }

    pub(super) fn blame(&self, failure: impl Into<Failure>) -> Error {
        failure.into().locate(self.study)
    }
}

/// Refuses regimes that differ in these `conditions`, or with `force` warns of them.
pub(super) fn same_regime(
    conditions: &[String],
    new: &Side<'_>,
    force: bool,
    report: &mut Report,
) -> Result<(), Error> {
    let message = format!("the two studies' regimes differ in {}", conditions.join(", "));
    if !conditions.is_empty() {
        if !force {
            return Err(new.blame(Fault::new(message).with_help("make them alike, or set `force`")));
        }
        report.warn(format_args!("forced: {message}"));
    }
    Ok(())
}
