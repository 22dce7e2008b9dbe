//! Studies on threads of their own, so that the caller's stays free for signals and callbacks.

use crate::error;
use crate::host::{POLL_INTERVAL, Relay, Request, Shared};
use permille::config::{Document, files};
use permille::{Answer, Gate, Side};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};

/// A parsed study, and the way to its files.
#[pyclass(module = "permille._native", from_py_object)]
#[derive(Clone)]
pub(crate) struct Study {
    name: String,
    document: Document,
    access: files::Access,
}

/// The folders that reads are confined to, and for the gate what it may read besides.
type Reads = (Vec<PathBuf>, Option<Vec<PathBuf>>);

fn access(folder: &Path, (confine, gate_reads): Reads) -> PyResult<files::Access> {
    let access = files::Access::new(folder).confined_to(&confine).map_err(error::located)?;
    match gate_reads {
        Some(allowed) => access.gated(&allowed).map_err(error::located),
        None => Ok(access),
    }
}

#[pymethods]
impl Study {
    /// From JSON that the caller did not write, so that errors have a path but no line.
    #[new]
    fn new(name: String, json: &str, folder: PathBuf, reads: Reads) -> PyResult<Self> {
        let access = access(&folder, reads)?;
        let parsed = Document::parse(&name, json).map_err(error::located)?;
        Ok(Self { document: Document::from_value(&name, parsed.value().clone()), name, access })
    }

    #[staticmethod]
    fn read(py: Python<'_>, file: PathBuf, folder: PathBuf, reads: Reads) -> PyResult<Self> {
        let name = file.display().to_string();
        let access = access(&folder, reads)?;
        access.admit_study(&file).map_err(error::located)?;
        let read = || Document::parse(&name, files::read(&file, Document::MAX_BYTES)?);
        Ok(Self { document: py.detach(read).map_err(error::located)?, name, access })
    }

    fn set(&mut self, origin: &str, path: &str, value: &str) -> PyResult<()> {
        self.document.set(origin, path, value).map_err(error::located)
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

impl Finished {
    fn of(answer: &Answer) -> Self {
        let (text, markdown) = (answer.report().to_text(), answer.report().to_markdown());
        Self { yes: answer.is_yes(), text, files: answer.files(), markdown, junit: String::new() }
    }

    fn of_gate(gate: &Gate) -> Self {
        Self { junit: gate.to_junit(), ..Self::of(gate.answer()) }
    }
}

pub(crate) enum Event {
    Request(Request),
    Done(Result<Finished, permille::Error>),
}

#[pyclass(module = "permille._native", frozen)]
pub(crate) struct Job {
    events: Mutex<Receiver<Event>>,
    shared: Arc<Shared>,
}

#[pymethods]
impl Job {
    /// Starts `run` on one study, `diff` on two, or `check` on any number.
    #[new]
    #[pyo3(signature = (verb, studies, threads, remote, force = false, strict = false))]
    fn new(
        verb: String,
        studies: Vec<Study>,
        threads: usize,
        remote: Option<usize>,
        force: bool,
        strict: bool,
    ) -> PyResult<Self> {
        let ((sender, events), shared) = (channel(), Arc::<Shared>::default());
        let hosted = |study: Study| {
            let access = study.access.clone();
            (study, Relay { access, remote, events: sender.clone(), shared: shared.clone() })
        };
        let studies: Vec<_> = studies.into_iter().map(hosted).collect();
        // A pool for each job: rayon's global one would not survive a fork.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20);
        // A panic drops the sender, which `wait` reports. With no handler it would abort.
        pool.panic_handler(drop).build().map_err(error::plain)?.spawn(move || {
            sender.send(Event::Done(answer(&verb, &studies, force, strict))).ok();
        });
        Ok(Self { events: Mutex::new(events), shared })
    }

    /// A `Request`, the `Finished` answer, or None after a moment with neither.
    fn wait(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let next = || {
            self.events.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(POLL_INTERVAL)
        };
        match py.detach(next) {
            Ok(Event::Request(request)) => request.into_py_any(py),
            Ok(Event::Done(done)) => done.map_err(error::of_study)?.into_py_any(py),
            Err(RecvTimeoutError::Timeout) => Ok(py.None()),
            Err(_) => {
                Err(PyRuntimeError::new_err("the study broke off: this is a bug in Permille"))
            }
        }
    }

    /// The unit, the count done and the total, if they are new.
    fn progress(&self) -> Option<(String, u64, u64)> {
        self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }
}

fn answer(
    verb: &str,
    studies: &[(Study, Relay)],
    force: bool,
    strict: bool,
) -> Result<Finished, permille::Error> {
    match (verb, studies) {
        ("run", [(study, host)]) => Ok(Finished::of(&permille::run(&study.document, host)?)),
        ("diff", [old, new]) => {
            let [old, new] =
                [old, new].map(|(study, host)| Side::new(&study.name, &study.document, host));
            let mut options = permille::DiffOptions::default();
            (options.force, options.fail_on_change) = (force, strict);
            Ok(Finished::of_gate(&permille::diff(old, new, options)?))
        }
        _ => {
            let mut check = permille::check();
            studies.iter().for_each(|(study, host)| check.run(&study.name, &study.document, host));
            Ok(Finished::of_gate(&check.finish()))
        }
    }
}

#[pyfunction]
pub(crate) fn schema() -> String {
    permille::schema().to_string()
}

/// Writes files into a folder as `--out` does, and says what is not where the user would look for it.
#[pyfunction]
pub(crate) fn write(
    py: Python<'_>,
    folder: PathBuf,
    named: Vec<(String, Vec<u8>)>,
) -> PyResult<Vec<String>> {
    py.detach(|| files::write_results(&folder, &named, &|_| false)).map_err(error::located)
}
