//! What the registry keeps of a game, whatever its type.

use crate::describe::Describe;
use crate::host::Host;
use crate::setup::{Ladder, Setup};
use crate::simulation::DynSimulation;
use permille_calibration::generate::Designer;
use permille_config::{Fault, Within};
use serde_json::Value;
use std::any::TypeId;

type Designs = for<'a> fn(&Value, &'a dyn Host) -> Result<Box<dyn Designer + 'a>, Fault>;
type Build = fn(&Value, &Setup) -> Result<Box<dyn DynSimulation>, Fault>;

/// A game, whatever its type.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "schema"), expect(dead_code))]
pub(crate) struct GameEntry {
    pub(crate) name: &'static str,
    /// Two registries may give one name to different games.
    pub(super) id: TypeId,
    pub(super) build: Build,
    pub(super) ladder: Option<Ladder>,
    pub(super) usual_bot: &'static str,
    pub(super) migrate: fn(&mut Value) -> Result<(), Fault>,
    pub(super) file: fn(&Value) -> Option<String>,
    pub(super) complete_file: fn(&dyn Host, &str, String) -> Result<String, Fault>,
    pub(crate) designer: Designs,
    pub(crate) schema: Describe,
    pub(crate) bot_schema: Describe,
}

impl GameEntry {
    /// A config of version 1 as version 2 has it. A fault's path starts with `game`.
    pub(super) fn migrated(self, mut config: Value) -> Result<Value, Fault> {
        (self.migrate)(&mut config).within(self.name).within("game")?;
        Ok(config)
    }
}
