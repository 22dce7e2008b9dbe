//! Studies on threads of their own, which the caller polls. Nothing here calls back: whatever a study needs of the
//! caller, such as trials of the caller's own game, comes out of [`Job::wait`] as a [`Request`].

mod relay;

pub use permille_config::files::Access;
pub use relay::{Request, play};

use crate::{Document, Error, ErrorKind, Result};
use permille::{Answer, Gate, Side};
use permille_config::files;
use relay::{Relay, Shared};
use serde::Serialize;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// The most threads that a job may have.
pub const MAX_THREADS: usize = 1024;

/// A parsed study, and the way to its files.
#[derive(Clone)]
pub struct Study {
    name: String,
    document: Document,
    access: Access,
}

impl Study {
    /// `name` is what errors and the gate call it.
    pub fn new(name: &str, document: Document, access: Access) -> Self {
        Self { name: name.to_owned(), document, access }
    }

    /// Reads a study's file.
    ///
    /// # Errors
    /// If it may not or cannot be read, or is not JSON.
    pub fn read(file: &Path, access: Access) -> Result<Self> {
        let name = file.display().to_string();
        access.admit_study(file)?;
        let document = Document::parse(&name, files::read(file, Document::MAX_BYTES)?)?;
        Ok(Self { name, document, access })
    }

    /// Changes the value at a dotted path to some JSON. Errors in it will name `origin`.
    ///
    /// # Errors
    /// If the path matches nothing that it could.
    pub fn set(&mut self, origin: &str, path: &str, value: &str) -> Result<()> {
        Ok(self.document.set(origin, path, value)?)
    }
}

/// What to do.
#[derive(Clone)]
pub enum Task {
    /// Run a study.
    Run(Box<Study>),
    /// Run studies, and judge their `expect`.
    Check(Vec<Study>),
    /// Find what changed between two versions of a study.
    Diff {
        /// The old and the new.
        sides: Box<[Study; 2]>,
        /// Compares them even if their seeds, players or limits differ.
        force: bool,
        /// Makes a change beyond noise a no.
        fail_on_change: bool,
    },
}

/// An answer, and for the gate its Markdown and JUnit XML.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finished {
    /// False if the question was answered with a no.
    pub yes: bool,
    /// The report as the command line prints it.
    pub text: String,
    /// The name and content of all that `--out` writes.
    pub files: Vec<(String, Vec<u8>)>,
    /// The report as Markdown.
    pub markdown: String,
    /// JUnit XML, from the gate.
    pub junit: String,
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

/// Writes files into a folder as `--out` does, and says what is not where the user would look for it.
///
/// # Errors
/// If they cannot all be written. None is then.
pub fn write(folder: &Path, named: &[(String, Vec<u8>)]) -> Result<Vec<String>> {
    Ok(files::write_results(folder, named, &|_| false)?)
}

/// The JSON Schema of studies.
pub fn schema() -> String {
    permille::schema().to_string()
}

/// How far a study has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Progress {
    /// What is counted, such as `trials` or `levels`.
    pub unit: String,
    /// How many are finished.
    pub done: u64,
    /// How many there are.
    pub total: u64,
}

/// What a job has for its caller.
#[derive(Debug)]
pub enum Step {
    /// Work for the caller.
    Request(Request),
    /// The answer.
    Finished(Finished),
}

/// A task under way. Dropping it cancels it.
pub struct Job {
    steps: Mutex<Receiver<Result<Step>>>,
    shared: Arc<Shared>,
}

impl Job {
    /// Starts a task on so many threads, or with 0 on one for each core. With `remote`, the caller plays all batches
    /// of trials too, that many at a time.
    ///
    /// # Errors
    /// If the threads are too many, or cannot be started.
    pub fn start(task: Task, threads: usize, remote: Option<usize>) -> Result<Self> {
        if threads > MAX_THREADS {
            let message = format_args!("expected at most {MAX_THREADS} threads, found {threads}");
            return Err(Error::invalid(message));
        }
        let ((sender, steps), shared) = (channel(), Arc::<Shared>::default());
        let relay = Relay { access: Access::new(Path::new("")), remote, steps: sender, shared };
        let shared = relay.shared.clone();
        // A pool for each job: rayon's global one would not survive a fork.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20);
        // A panic drops the sender, which `wait` reports. With no handler it would abort.
        let pool = pool.panic_handler(drop).build();
        pool.map_err(|error| Error::new(ErrorKind::Failed, error))?.spawn(move || {
            let mut answer = answer(&task, &relay).map(Step::Finished);
            // What a study makes of its game's silence is no news to the one who stopped it.
            if relay.shared.cancelled.load(Ordering::Relaxed) {
                answer = Err(permille::Error::Cancelled.into());
            }
            relay.steps.send(answer).ok();
        });
        Ok(Self { steps: Mutex::new(steps), shared })
    }

    /// The next step, or `None` if there is none within this time.
    ///
    /// # Errors
    /// If the study is wrong, its game fails, or it was cancelled. The job is then over.
    pub fn wait(&self, patience: Duration) -> Result<Option<Step>> {
        match self.steps.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(patience) {
            Ok(step) => step.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                Err(Error::new(ErrorKind::Failed, "the study has ended, or broke off"))
            }
        }
    }

    /// How far it has come, if that is new.
    pub fn progress(&self) -> Option<Progress> {
        self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Asks it to stop, which it does between pieces of work.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn answer(task: &Task, relay: &Relay) -> Result<Finished> {
    let host = |study: &Study| Relay { access: study.access.clone(), ..relay.clone() };
    match task {
        Task::Run(study) => Ok(Finished::of(&permille::run(&study.document, &host(study))?)),
        Task::Diff { sides, force, fail_on_change } => {
            let hosts = sides.each_ref().map(host);
            let [old, new] =
                [0, 1].map(|at| Side::new(&sides[at].name, &sides[at].document, &hosts[at]));
            let mut options = permille::DiffOptions::default();
            (options.force, options.fail_on_change) = (*force, *fail_on_change);
            Ok(Finished::of_gate(&permille::diff(old, new, options)?))
        }
        Task::Check(studies) => {
            let mut check = permille::check();
            studies.iter().for_each(|study| check.run(&study.name, &study.document, &host(study)));
            Ok(Finished::of_gate(&check.finish()))
        }
    }
}
