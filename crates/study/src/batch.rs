//! A piece of work that any executor can play.

use crate::call::Converse;
use crate::setup::Setup;
use crate::simulation::DynSimulation;
use crate::version::{FORMAT_VERSION, READABLE_VERSIONS};
use permille_config::Fault;
use permille_sim::{ModelError, Reading};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::Range, sync::Arc};

/// Builds the game of a setup that was written in some version of the format.
type Rebuild<'a> = &'a dyn Fn(&Setup, u32) -> Result<Arc<dyn DynSimulation>, Fault>;

/// Some trials of one game with its players.
///
/// It is serialisable, as is the [`Reading`] that it gives, so it can be played by another
/// thread, process or machine. Both may hold integers past 2^53: pass them on as text.
#[derive(Clone, Serialize, Deserialize)]
pub struct Batch {
    version: u32,
    setup: Arc<Setup>,
    trials: Range<u64>,
    /// The game already built, while the batch has not left this process.
    #[serde(skip)]
    simulation: Option<Arc<dyn DynSimulation>>,
}

impl Batch {
    pub(crate) fn new(
        setup: Arc<Setup>,
        simulation: Arc<dyn DynSimulation>,
        trials: Range<u64>,
    ) -> Self {
        Self { version: FORMAT_VERSION, setup, trials, simulation: Some(simulation) }
    }

    /// The trials to play.
    pub fn trials(&self) -> Range<u64> {
        self.trials.clone()
    }

    /// Plays them. `rebuild` builds the game of a batch that came from another process.
    pub(crate) fn run_with(
        &self,
        rebuild: Rebuild<'_>,
        converse: Converse<'_>,
    ) -> Result<Reading, ModelError> {
        if !READABLE_VERSIONS.contains(&self.version) {
            let message = format_args!(
                "the batch has version {}, and this release plays up to {FORMAT_VERSION}",
                self.version
            );
            return Err(ModelError::Failed(Fault::new(message)));
        }
        let simulation = match &self.simulation {
            Some(simulation) => simulation.clone(),
            None => rebuild(&self.setup, self.version)?,
        };
        simulation.run(self.trials(), converse).map(Reading::from)
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("setup", &self.setup)
            .field("trials", &self.trials)
            .finish_non_exhaustive()
    }
}
