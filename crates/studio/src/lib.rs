//! Permille Studio: a folder of studies, served to the browser on this machine. A designer draws a level, plays
//! it, and watches its pass rate while painting. `permille studio` is this crate behind a few flags.
//!
//! ```
//! use permille_studio::Studio;
//!
//! let server = Studio::new(permille_studio::permille::registry(), ".".as_ref())?.listen(0)?;
//! assert!(server.address().starts_with("http://127.0.0.1:"));
//! // `server.wait()` would now serve until the process ends.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod changes;
mod drafts;
mod folder;
mod home;
mod host;
mod jobs;
mod level;
mod opened;
mod palette;
mod pending;
mod play;
mod problem;
mod save;
mod server;
mod tasks;
mod text;

pub use permille;
pub use server::Server;

use folder::Folder;
use permille::config::Error;
use permille::{Host, Registry};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

type Programs = Box<dyn Fn(&Path) -> Result<Box<dyn Host>, Error> + Send + Sync>;

/// A folder, and the games and kinds that its studies may name.
pub struct Studio {
    registry: Registry,
    folder: Folder,
    /// The study that the first page shows.
    first_study: Option<String>,
    programs: Option<Programs>,
    /// The studies that were opened last.
    recent: Mutex<Vec<Arc<opened::Opened>>>,
    jobs: jobs::Jobs,
    /// Held while anything is written, so that two pages cannot both find a file unchanged.
    writing: Mutex<()>,
}

impl Studio {
    /// A studio for a folder, or for the folder of a study, which it then opens first. It reads and writes nowhere else.
    ///
    /// # Errors
    /// If nothing is at the path.
    pub fn new(registry: Registry, path: &Path) -> Result<Self, Error> {
        let (folder, first_study) = Folder::holding(path)?;
        Ok(Self {
            registry,
            folder,
            first_study,
            programs: None,
            recent: Mutex::default(),
            jobs: jobs::Jobs::default(),
            writing: Mutex::default(),
        })
    }

    /// Has the host that this gives for a study's file run its commands and call its endpoints. Otherwise all are refused.
    #[must_use]
    pub fn with_programs(
        mut self,
        host: impl Fn(&Path) -> Result<Box<dyn Host>, Error> + Send + Sync + 'static,
    ) -> Self {
        self.programs = Some(Box::new(host));
        self
    }

    /// Starts to serve on a port of the loopback address. Port 0 is any free one.
    ///
    /// # Errors
    /// If the port is taken.
    pub fn listen(self, port: u16) -> Result<Server, Error> {
        Server::start(self, port)
    }
}

/// No lock here guards a value that a panic could leave half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
