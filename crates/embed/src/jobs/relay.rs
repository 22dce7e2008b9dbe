//! The host of a job. What needs the caller goes as a [`Request`] to whichever thread polls the job.

use super::{Access, Progress, Step};
use crate::{Error, Result};
use permille::{Batch, Call, CallError, Host};
use permille_config::{Fault, files};
use permille_sim::{ModelError, Reading};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How long a thread that waits for the caller may take to notice that the job was cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// What a job and its hosts both see.
#[derive(Default)]
pub(super) struct Shared {
    pub(super) cancelled: AtomicBool,
    pub(super) progress: Mutex<Option<Progress>>,
}

#[derive(Clone)]
pub(super) struct Relay {
    pub(super) access: Access,
    /// How many batches the caller plays at once, if it plays them.
    pub(super) remote: Option<usize>,
    pub(super) steps: Sender<Result<Step>>,
    pub(super) shared: Arc<Shared>,
}

/// Work for the caller: texts to turn into other texts.
#[derive(Debug)]
pub struct Request {
    command: Option<Vec<String>>,
    texts: Vec<String>,
    reply: Sender<Vec<String>>,
}

impl Request {
    /// The command of an `external` game, whose one text is a line of its protocol. `None` if the texts are batches.
    pub fn command(&self) -> Option<&[String]> {
        self.command.as_deref()
    }

    /// What is asked.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// Gives the game's lines, or what [`play`] gave for each batch. No lines mean that the caller has no such game.
    pub fn reply(&self, texts: Vec<String>) {
        // Nobody listens once the job is cancelled.
        self.reply.send(texts).ok();
    }
}

impl Relay {
    /// None if the job was cancelled.
    fn ask(&self, command: Option<Vec<String>>, texts: Vec<String>) -> Option<Vec<String>> {
        let (reply, replies) = channel();
        self.steps.send(Ok(Step::Request(Request { command, texts, reply }))).ok()?;
        loop {
            match replies.recv_timeout(POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) if !self.is_cancelled() => {}
                settled => return settled.ok(),
            }
        }
    }
}

type Hear<'a> = &'a mut dyn FnMut(&str) -> std::result::Result<bool, Fault>;
type Conversed = std::result::Result<(), CallError>;
type Played<T> = std::result::Result<T, ModelError>;

/// Passes on what the caller answered for an `external` game.
fn forward_lines(lines: Option<Vec<String>>, hear: Hear<'_>) -> Conversed {
    let lines = lines.ok_or_else(|| CallError::Failed("was stopped".to_owned()))?;
    if lines.is_empty() {
        let fault = Fault::new("this package starts no programs");
        return Err(CallError::Refused(
            fault.with_help("give it the game as a function or an object"),
        ));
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
    fn read(&self, path: &str) -> std::result::Result<Vec<u8>, Fault> {
        let file = self.access.resolve(path);
        file.and_then(|file| files::read(&file, files::MAX_BYTES)).map_err(Fault::new)
    }

    fn open(&self, path: &str) -> std::result::Result<Box<dyn std::io::Read + '_>, Fault> {
        let file = self.access.resolve(path);
        Ok(Box::new(file.and_then(|file| files::open(&file)).map_err(Fault::new)?))
    }

    fn converse(&self, command: &[String], call: &Call<'_>, hear: Hear<'_>) -> Conversed {
        let input = String::from_utf8_lossy(call.input).into_owned();
        forward_lines(self.ask(Some(command.to_vec()), vec![input]), hear)
    }

    fn progress(&self, permille::Progress { unit, done, total, .. }: permille::Progress<'_>) {
        *self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(Progress { unit: unit.to_owned(), done, total });
    }

    fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Ordering::Relaxed)
    }

    fn workers(&self) -> usize {
        self.remote.unwrap_or_else(rayon::current_num_threads)
    }

    fn execute(&self, batches: &[Batch]) -> Played<Vec<Reading>> {
        if self.remote.is_none() {
            return Here(self).execute(batches);
        }
        let texts = batches.iter().map(serde_json::to_string).collect::<serde_json::Result<_>>();
        let readings = self.ask(None, texts.map_err(garbled)?).ok_or(ModelError::Cancelled)?;
        readings.iter().map(|text| serde_json::from_str(text).map_err(garbled)?).collect()
    }
}

/// The relay, with the usual way of playing batches on this process's threads.
struct Here<'a>(&'a Relay);

impl Host for Here<'_> {
    fn play(&self, batch: &Batch) -> Played<Reading> {
        batch.run_on(self.0)
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

/// Gives an `external` game's lines for its command and a line of input, or `None` to stop.
type Converse<'a> = &'a (dyn Fn(&[String], &str) -> Option<Vec<String>> + Sync);

/// The host of one batch, on the thread of an executor's task.
struct Worker<'a>(Converse<'a>);

impl Host for Worker<'_> {
    fn converse(&self, command: &[String], call: &Call<'_>, hear: Hear<'_>) -> Conversed {
        forward_lines(self.0(command, &String::from_utf8_lossy(call.input)), hear)
    }
}

/// Plays a batch of a [`Request`] on this thread, in any process. Its reading, or why there is none, comes back as text.
///
/// # Errors
/// If the text is no batch.
pub fn play(batch: &str, converse: Converse<'_>) -> Result<String> {
    let batch = serde_json::from_str(batch);
    let batch = batch.map_err(|cause| Error::invalid(format_args!("this is no batch: {cause}")))?;
    Ok(crate::to_json(&permille::play(&batch, &Worker(converse))))
}
