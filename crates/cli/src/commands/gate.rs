//! `check` and `diff`, and the files that they write for a build server.

use super::Outcome;
use crate::diagnostic::render;
use crate::host::{HostFlags, Terminal};
use crate::inputs::{expanded, read_study, refuse_overwrite};
use crate::output::{Output, Threads, tell};
use permille::config::{Document, Error, files};
use permille::{Gate, Registry, Side};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Check {
    /// The studies' files, or - for standard input
    #[arg(required = true, value_name = "STUDY")]
    studies: Vec<PathBuf>,
    #[command(flatten)]
    delivery: Delivery,
}

#[derive(clap::Args)]
pub(crate) struct Diff {
    /// The study as it was, or - for standard input
    old: PathBuf,
    /// The study as it is
    new: PathBuf,
    /// Replace both studies' seeds
    #[arg(long)]
    seed: Option<u64>,
    /// Compare them even if their seeds, players or limits differ
    #[arg(long)]
    force: bool,
    /// Exit with 1 if anything changed beyond noise
    #[arg(long)]
    fail_on_change: bool,
    #[command(flatten)]
    delivery: Delivery,
}

#[derive(clap::Args)]
struct Delivery {
    /// Write the report as Markdown, for a pull request
    #[arg(long, value_name = "FILE", value_parser = report_file)]
    markdown: Option<PathBuf>,
    /// Write JUnit XML, for a build server
    #[arg(long, value_name = "FILE", value_parser = report_file)]
    junit: Option<PathBuf>,
    /// Read this file or folder too, though it is hidden or outside the project. May be repeated
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    #[command(flatten)]
    host_flags: HostFlags,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

/// In `--junit *.json` the report's own name was forgotten, and a study would be lost.
fn report_file(name: &str) -> Result<PathBuf, &'static str> {
    match name.to_lowercase().ends_with(".json") {
        true => Err("this looks like a study; give the report's own name first"),
        false => Ok(name.into()),
    }
}

impl Check {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        self.delivery.threads.start()?;
        let hosts = self.delivery.host_flags.hosts(Some(&self.delivery.allow_read))?;
        let mut check = permille::Check::new(registry);
        for file in &expanded(&self.studies) {
            match self.delivery.open(file, &hosts) {
                Ok((name, study, host)) => check.run(&name, &study, &host),
                Err(error) => check.unreadable(&file.display().to_string(), error.into()),
            }
        }
        let gate = check.finish();
        let passed = self.delivery.deliver(&gate)?;
        let Some((last, others)) = gate.errors().split_last() else { return Ok(passed) };
        others.iter().for_each(|error| tell(&render(error, &[])));
        Err(last.clone())
    }
}

impl Diff {
    pub(super) fn run(self, registry: &Registry) -> Outcome {
        self.delivery.threads.start()?;
        let hosts = self.delivery.host_flags.hosts(Some(&self.delivery.allow_read))?;
        let mut sides =
            [self.delivery.open(&self.old, &hosts)?, self.delivery.open(&self.new, &hosts)?];
        if let Some(seed) = self.seed {
            sides
                .iter_mut()
                .try_for_each(|(_, study, _)| study.set("--seed", "seed", &seed.to_string()))?;
        }
        let [old, new] = sides.each_ref().map(|(name, study, host)| Side::new(name, study, host));
        let mut options = permille::DiffOptions::default();
        (options.force, options.fail_on_change) = (self.force, self.fail_on_change);
        let gate = permille::kinds::diff(registry, old, new, options)?;
        // The progress bar goes before anything is printed.
        drop(sides);
        self.delivery.deliver(&gate)
    }
}

impl Delivery {
    /// A study's name, the study, and a host for its files.
    fn open(
        &self,
        file: &Path,
        hosts: impl Fn(&Path) -> Result<Terminal, Error>,
    ) -> Result<(String, Document, Terminal), Error> {
        let host = hosts(file)?;
        let (name, study) = read_study(file)?;
        Ok((name, study, host))
    }

    fn deliver(&self, gate: &Gate) -> Outcome {
        let write = |file: &Path, text| {
            refuse_overwrite(file, "give the report another name")
                .and_then(|()| files::write(file, text))
        };
        // Each is tried even if another fails, so that a long run is not lost.
        let written = [(&self.markdown, gate.to_markdown()), (&self.junit, gate.to_junit())]
            .map(|(file, text)| file.as_deref().map_or(Ok(()), |file| write(file, text)));
        self.output.deliver(gate.answer())?;
        written.into_iter().collect::<Result<(), _>>()?;
        Ok(gate.answer().is_yes())
    }
}
