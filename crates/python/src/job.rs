//! Studies on threads of their own, so that the caller's stays free for signals and callbacks.

use crate::error::Result;
use permille_embed::jobs::{self, Access, Step, Task};
use permille_embed::{Error, parse_generated};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// How long a waiting thread may take to notice Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A parsed study, and the way to its files.
#[pyclass(module = "permille._native", from_py_object)]
#[derive(Clone)]
pub(crate) struct Study(jobs::Study);

/// The folders that reads are confined to, and for the gate what it may read besides.
type Reads = (Vec<PathBuf>, Option<Vec<PathBuf>>);

fn access(folder: &Path, (confine, gate_reads): Reads) -> permille_embed::Result<Access> {
    let access = Access::new(folder).confined_to(&confine)?;
    Ok(gate_reads.iter().try_fold(access, |access, allowed| access.gated(allowed))?)
}

#[pymethods]
impl Study {
    /// From JSON that the caller did not write, so that errors have a path but no line.
    #[new]
    fn new(name: &str, json: &str, folder: PathBuf, reads: Reads) -> Result<Self> {
        let access = access(&folder, reads)?;
        Ok(Self(jobs::Study::new(name, parse_generated(name, json)?, access)))
    }

    #[staticmethod]
    fn read(py: Python<'_>, file: PathBuf, folder: PathBuf, reads: Reads) -> Result<Self> {
        Ok(Self(py.detach(|| jobs::Study::read(&file, access(&folder, reads)?))?))
    }

    fn set(&mut self, origin: &str, path: &str, value: &str) -> Result<()> {
        Ok(self.0.set(origin, path, value)?)
    }
}

/// An answer, and for a gate its Markdown and JUnit XML.
#[pyclass(module = "permille._native", frozen, get_all)]
pub(crate) struct Finished {
    yes: bool,
    text: String,
    files: Vec<(String, Vec<u8>)>,
    markdown: String,
    junit: String,
}

/// Work for Python: texts to turn into other texts.
#[pyclass(module = "permille._native", frozen)]
pub(crate) struct Request(jobs::Request);

#[pymethods]
impl Request {
    /// The command of an `external` game, whose one text is a line of input. None for batches.
    #[getter]
    fn command(&self) -> Option<Vec<String>> {
        self.0.command().map(<[String]>::to_vec)
    }

    #[getter]
    fn texts(&self) -> Vec<String> {
        self.0.texts().to_vec()
    }

    fn reply(&self, texts: Vec<String>) {
        self.0.reply(texts);
    }
}

#[pyclass(module = "permille._native", frozen)]
pub(crate) struct Job(jobs::Job);

#[pymethods]
impl Job {
    /// Starts `run` on one study, `diff` on two, or `check` on any number.
    #[new]
    #[pyo3(signature = (verb, studies, threads, remote, force = false, strict = false))]
    fn new(
        verb: &str,
        studies: Vec<Study>,
        threads: usize,
        remote: Option<usize>,
        force: bool,
        strict: bool,
    ) -> Result<Self> {
        let studies = Vec::from_iter(studies.into_iter().map(|study| study.0));
        let task = match (verb, &studies[..]) {
            ("run", [study]) => Task::Run(Box::new(study.clone())),
            ("diff", [old, new]) => {
                let sides = Box::new([old.clone(), new.clone()]);
                Task::Diff { sides, force, fail_on_change: strict }
            }
            ("check", _) => Task::Check(studies),
            _ => return Err(Error::invalid("there is no such task").into()),
        };
        Ok(Self(jobs::Job::start(task, threads, remote)?))
    }

    /// A `Request`, the `Finished` answer, or None after a moment with neither.
    fn wait(&self, py: Python<'_>) -> Result<Py<PyAny>> {
        Ok(match py.detach(|| self.0.wait(POLL_INTERVAL))? {
            Some(Step::Request(request)) => Request(request).into_py_any(py)?,
            Some(Step::Finished(jobs::Finished { yes, text, files, markdown, junit, .. })) => {
                Finished { yes, text, files, markdown, junit }.into_py_any(py)?
            }
            None => py.None(),
        })
    }

    /// The unit, the count done and the total, if they are new.
    fn progress(&self) -> Option<(String, u64, u64)> {
        self.0.progress().map(|progress| (progress.unit, progress.done, progress.total))
    }

    fn cancel(&self) {
        self.0.cancel();
    }
}

/// Plays a batch on this thread. Its reading, or why there is none, comes back as text.
/// `converse(command, line)` gives an `external` game's lines.
#[pyfunction]
pub(crate) fn play(py: Python<'_>, batch: &str, converse: Py<PyAny>) -> Result<String> {
    let raised = OnceLock::<PyErr>::new();
    let played = py.detach(|| {
        jobs::play(batch, &|command, line| {
            let lines = Python::attach(|py| converse.call1(py, (command, line))?.extract(py));
            lines.map_err(|error| raised.set(error)).ok()
        })
    });
    raised.into_inner().map_or(Ok(played?), |raised| Err(raised.into()))
}

#[pyfunction]
pub(crate) fn schema() -> String {
    jobs::schema()
}

/// Writes files into a folder as `--out` does, and says what is not where the user would look for it.
#[pyfunction]
pub(crate) fn write(
    py: Python<'_>,
    folder: PathBuf,
    named: Vec<(String, Vec<u8>)>,
) -> Result<Vec<String>> {
    Ok(py.detach(|| jobs::write(&folder, &named))?)
}

/// Runs the command line, and gives its exit status.
#[pyfunction]
pub(crate) fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| permille_cli::run(&permille_cli::registry(), arguments))
}
