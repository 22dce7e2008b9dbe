use crate::batch::Batch;
use crate::call::{Call, CallError};
use permille_config::Fault;
use permille_sim::{ModelError, Reading, map_in_order};
use std::sync::atomic::{AtomicUsize, Ordering};

/// How a study reaches the world. No choice made here changes a result.
pub trait Host: Sync {
    /// Reads a file that the study names, by a path relative to the study's own.
    ///
    /// # Errors
    /// If the file cannot be read, or the host does not allow that.
    fn read(&self, path: &str) -> Result<Vec<u8>, Fault> {
        Err(Fault::new(format_args!("`{path}` cannot be read: this host has no files")))
    }

    /// Opens such a file as a stream, for one too long to hold.
    ///
    /// # Errors
    /// If the file cannot be read, or the host does not allow that.
    fn open(&self, path: &str) -> Result<Box<dyn std::io::Read + '_>, Fault> {
        Ok(Box::new(std::io::Cursor::new(self.read(path)?)))
    }

    /// Posts JSON to an address that the study names, and gives the reply's body. The host adds
    /// any key, and may try again a bounded number of times.
    ///
    /// # Errors
    /// If the host refuses the call, or it fails or passes a limit.
    fn post(&self, _url: &str, _call: &Call<'_>) -> Result<Vec<u8>, CallError> {
        Err(CallError::Refused(Fault::new("this host does not call endpoints")))
    }

    /// Runs a program and its arguments, and gives its standard output.
    ///
    /// # Errors
    /// If the host refuses the call, or it fails or passes a limit.
    fn exec(&self, _command: &[String], _call: &Call<'_>) -> Result<Vec<u8>, CallError> {
        Err(CallError::Refused(Fault::new("this host does not run commands")))
    }

    /// Sends a line to a program that stays running, and gives `hear` each line of its answer until
    /// that returns false. The call's time and size limits are for each line.
    ///
    /// A failure says what the program did, as in `ended with status 1`. Further lines of it, such
    /// as the program's own log, are shown as they are.
    ///
    /// # Errors
    /// If the host refuses the call, or it fails or passes a limit.
    fn converse(
        &self,
        _command: &[String],
        _call: &Call<'_>,
        _hear: &mut dyn FnMut(&str) -> Result<bool, Fault>,
    ) -> Result<(), CallError> {
        Err(CallError::Refused(Fault::new("this host does not run commands")))
    }

    /// Hears how far the work has come.
    fn progress(&self, _progress: Progress<'_>) {}

    /// Whether to stop. It is asked between pieces of work.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// How many batches it can play at once.
    fn workers(&self) -> usize {
        #[cfg(feature = "parallel")]
        return rayon::current_num_threads();
        #[cfg(not(feature = "parallel"))]
        1
    }

    /// Plays one batch for [`execute`](Self::execute), on the calling thread.
    ///
    /// # Errors
    /// If the game cannot be built or fails in play, or the work is cancelled.
    fn play(&self, batch: &Batch) -> Result<Reading, ModelError> {
        batch.run_on(self)
    }

    /// Plays each batch, anywhere and in any order, and returns the readings in the order given.
    ///
    /// # Errors
    /// If the game cannot be built or fails in play, or the work is cancelled.
    fn execute(&self, batches: &[Batch]) -> Result<Vec<Reading>, ModelError> {
        // Batches after one that failed are not started, since each could wait out a time limit.
        let first_failed = AtomicUsize::new(usize::MAX);
        let play = |&index: &usize| {
            if self.is_cancelled() || first_failed.load(Ordering::Relaxed) < index {
                return Err(ModelError::Cancelled);
            }
            let played = self.play(&batches[index]);
            played.inspect_err(|_| _ = first_failed.fetch_min(index, Ordering::Relaxed))
        };
        map_in_order(&Vec::from_iter(0..batches.len()), play).into_iter().collect()
    }
}

impl Batch {
    /// Plays it on this thread, with a host to talk to an external game. A batch that another
    /// process made needs [`Registry::play`](crate::Registry::play), which can build its game.
    ///
    /// # Errors
    /// If the game fails in play, or the work is cancelled.
    pub fn run_on(&self, host: &(impl Host + ?Sized)) -> Result<Reading, ModelError> {
        self.run_with(
            &|_, _| Err(Fault::new("a batch from another process needs a registry to play it")),
            &|command, call, hear| host.converse(command, call, hear),
        )
    }
}

/// The plainest host: this process, with no files and no progress.
#[derive(Clone, Copy, Debug, Default)]
pub struct Local;

impl Host for Local {}

/// How far a study has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What is counted, such as `trials` or `levels`.
    pub unit: &'a str,
    /// How many are finished.
    pub done: u64,
    /// How many there are, or as many as are finished if that is not known.
    pub total: u64,
}

impl<'a> Progress<'a> {
    /// `done` of `total`, counted in this unit.
    pub fn new(unit: &'a str, done: u64, total: u64) -> Self {
        Self { unit, done, total }
    }
}
