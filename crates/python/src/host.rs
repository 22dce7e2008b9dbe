//! The host of a study run from Python. Its threads never touch the interpreter: what needs
//! Python goes as a [`Request`] to the thread that called `run`.

use crate::error;
use crate::job::Event;
use permille::config::{Fault, files};
use permille::sim::{ModelError, Reading};
use permille::{Batch, Call, CallError, Host, Progress};
use pyo3::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

/// How long a waiting thread may take to notice Ctrl-C.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// What a job and its hosts both see.
#[derive(Default)]
pub(crate) struct Shared {
    pub(crate) cancelled: AtomicBool,
    pub(crate) progress: Mutex<Option<(String, u64, u64)>>,
}

#[derive(Clone)]
pub(crate) struct Relay {
    pub(crate) access: files::Access,
    /// How many batches the caller's executor plays at once, if it gave one.
    pub(crate) remote: Option<usize>,
    pub(crate) events: Sender<Event>,
    pub(crate) shared: Arc<Shared>,
}

/// Work for Python: texts to turn into other texts.
#[pyclass(module = "permille._native", frozen)]
pub(crate) struct Request {
    /// The command of an `external` game, whose one text is a line of input. None for batches.
    #[pyo3(get)]
    command: Option<Vec<String>>,
    #[pyo3(get)]
    texts: Vec<String>,
    reply: Sender<Vec<String>>,
}

#[pymethods]
impl Request {
    fn reply(&self, texts: Vec<String>) {
        // Nobody listens once the job is cancelled.
        self.reply.send(texts).ok();
    }
}

impl Relay {
    /// None if the job was cancelled.
    fn ask(&self, command: Option<Vec<String>>, texts: Vec<String>) -> Option<Vec<String>> {
        let (reply, replies) = channel();
        self.events.send(Event::Request(Request { command, texts, reply })).ok()?;
        loop {
            match replies.recv_timeout(POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) if !self.is_cancelled() => {}
                settled => return settled.ok(),
            }
        }
    }
}

type Hear<'a> = &'a mut dyn FnMut(&str) -> Result<bool, Fault>;
type Conversed = Result<(), CallError>;

/// Passes on what Python answered for an `external` game. No lines mean that it knows no such game.
fn forward_lines(lines: Option<Vec<String>>, hear: Hear<'_>) -> Conversed {
    let lines = lines.ok_or_else(|| CallError::Failed("was stopped".to_owned()))?;
    if lines.is_empty() {
        let fault = Fault::new("the Python package starts no programs");
        return Err(CallError::Refused(fault.with_help("give a function as the `command`")));
    }
    for line in lines {
        if !hear(&line).map_err(|fault| CallError::Failed(fault.to_string()))? {
            break;
        }
    }
    Ok(())
}

fn garbled(cause: serde_json::Error) -> ModelError {
    ModelError::Failed(Fault::new(format_args!("the executor's answer is no reading: {cause}")))
}

impl Host for Relay {
    fn read(&self, path: &str) -> Result<Vec<u8>, Fault> {
        self.access
            .resolve(path)
            .and_then(|file| files::read(&file, files::MAX_BYTES))
            .map_err(Fault::new)
    }

    fn open(&self, path: &str) -> Result<Box<dyn std::io::Read + '_>, Fault> {
        Ok(Box::new(
            self.access.resolve(path).and_then(|file| files::open(&file)).map_err(Fault::new)?,
        ))
    }

    fn converse(&self, command: &[String], call: &Call<'_>, hear: Hear<'_>) -> Conversed {
        let input = String::from_utf8_lossy(call.input).into_owned();
        forward_lines(self.ask(Some(command.to_vec()), vec![input]), hear)
    }

    fn progress(&self, Progress { unit, done, total, .. }: Progress<'_>) {
        *self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner) =
            Some((unit.to_owned(), done, total));
    }

    fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Ordering::Relaxed)
    }

    fn workers(&self) -> usize {
        self.remote.unwrap_or_else(rayon::current_num_threads)
    }

    fn execute(&self, batches: &[Batch]) -> Result<Vec<Reading>, ModelError> {
        if self.remote.is_none() {
            return Here(self).execute(batches);
        }
        let texts = batches.iter().map(serde_json::to_string).collect::<Result<_, _>>();
        let readings = self.ask(None, texts.map_err(garbled)?).ok_or(ModelError::Cancelled)?;
        readings.iter().map(|text| serde_json::from_str(text).map_err(garbled)?).collect()
    }
}

/// The relay, with the usual way of playing batches on this process's threads.
struct Here<'a>(&'a Relay);

impl Host for Here<'_> {
    fn play(&self, batch: &Batch) -> Result<Reading, ModelError> {
        batch.run_on(self.0)
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

/// The host in an executor's task, which calls Python itself and keeps what that raises.
struct Task {
    converse: Py<PyAny>,
    raised: OnceLock<PyErr>,
}

impl Host for Task {
    fn converse(&self, command: &[String], call: &Call<'_>, hear: Hear<'_>) -> Conversed {
        let input = String::from_utf8_lossy(call.input);
        let lines = Python::attach(|py| self.converse.call1(py, (command, input))?.extract(py));
        forward_lines(lines.map_err(|raised| self.raised.set(raised)).ok(), hear)
    }
}

/// Plays a batch on this thread. Its reading, or why there is none, comes back as text.
/// `converse(command, line)` gives an `external` game's lines.
#[pyfunction]
pub(crate) fn play(py: Python<'_>, batch: &str, converse: Py<PyAny>) -> PyResult<String> {
    let task = Task { converse, raised: OnceLock::new() };
    let played =
        py.detach(|| serde_json::to_string(&permille::play(&serde_json::from_str(batch)?, &task)));
    match task.raised.into_inner() {
        Some(raised) => Err(raised),
        None => played.map_err(|cause| error::plain(format_args!("this is no batch: {cause}"))),
    }
}
