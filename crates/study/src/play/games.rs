//! The games that studies may name, and building one from its keys.

use super::crowds::with_fifths;
use super::entry::GameEntry;
use super::external::EXTERNAL;
use super::prepared::PreparedGame;
use crate::host::Host;
use crate::registry::Elsewhere;
use crate::setup::{GameKeys, MAX_PLAYERS, PlayerKeys, Setup};
use crate::simulation::DynSimulation;
use crate::version::FORMAT_VERSION;
use permille_config::{Fault, Within, choose};
use permille_sim::ModelError;
use std::{any::TypeId, cell::RefCell, sync::Arc};

/// How many games of other processes' batches each thread keeps built.
const GAMES_KEPT: usize = 8;

#[derive(Clone)]
pub(crate) struct Games {
    pub(crate) entries: Vec<GameEntry>,
    pub(crate) elsewhere: Elsewhere,
}

impl Games {
    pub(crate) fn new() -> Self {
        Self { entries: vec![EXTERNAL], elsewhere: Elsewhere::default() }
    }

    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.entries.iter().map(|game| game.name).collect()
    }

    /// The game that these keys name. A fault's path starts with `game`.
    pub(crate) fn find(&self, keys: &GameKeys) -> Result<GameEntry, Fault> {
        let names = [&self.names()[..], self.elsewhere.games].concat();
        let with_names =
            |fault: Fault| fault.with_help(format_args!("allowed: {}", names.join(", ")));
        let (name, _) = keys.entry().within("game").map_err(with_names)?;
        let index = choose("game", name, &names).within(name).within("game")?;
        let missing = || (self.elsewhere.wanted)(names[index]).within(name).within("game");
        self.entries.get(index).copied().ok_or_else(missing)
    }

    /// A game that was written in this version of the format, as the present version has it.
    pub(crate) fn migrate(&self, game: GameKeys, version: u32) -> Result<GameKeys, Fault> {
        if version == FORMAT_VERSION {
            return Ok(game);
        }
        let (entry, (name, config)) = (self.find(&game)?, game.entry()?);
        Ok(GameKeys::new(name, entry.migrated(config.clone())?))
    }

    /// Builds a game, once any file that it names has been read with `text` and any program tried.
    pub(crate) fn prepare(
        &self,
        mut setup: Setup,
        version: u32,
        host: &dyn Host,
        text: &dyn Fn(&str) -> Result<String, Fault>,
    ) -> Result<PreparedGame, Fault> {
        let entry = self.find(&setup.game)?;
        let config = setup.game.entry()?.1;
        let unmigrated = (version < FORMAT_VERSION).then(|| Arc::new(config.clone()));
        setup.game = self.migrate(setup.game, version)?;
        if let Some(path) = (entry.file)(setup.game.entry()?.1) {
            let text = text(&path)
                .and_then(|text| (entry.complete_file)(host, &path, text))
                .within(entry.name)
                .within("game")?;
            setup.file = Some((path, text.into()));
        }
        if std::mem::take(&mut setup.has_no_players) && version > 1 {
            setup.players = vec![
                entry
                    .ladder
                    .map_or_else(|| PlayerKeys::new(entry.usual_bot), |_| PlayerKeys::crowd()),
            ];
        }
        // In version 1, a program's players are its own affair, whatever they are called.
        if setup.players.len() <= MAX_PLAYERS && (version > 1 || entry.id != EXTERNAL.id) {
            setup.players = with_fifths(entry, &setup, host)?;
        }
        let mut prepared = PreparedGame::new(entry, &setup)?;
        let vetted =
            prepared.simulation.vet(&|command, call, hear| host.converse(command, call, hear));
        setup.fingerprint = vetted.map_err(|error| match error {
            ModelError::Invalid(fault) | ModelError::Failed(fault) => fault,
            other => Fault::new(other),
        })?;
        if setup.fingerprint.is_some() {
            prepared = PreparedGame::new(entry, &setup)?;
        }
        prepared.unmigrated = unmigrated;
        Ok(prepared)
    }

    /// The game of a batch that came from elsewhere. Building one may take far longer than playing a
    /// batch, so each thread keeps its last few.
    pub(crate) fn rebuild(
        &self,
        setup: &Setup,
        version: u32,
    ) -> Result<Arc<dyn DynSimulation>, Fault> {
        type Kept = (TypeId, Setup, Arc<dyn DynSimulation>);
        thread_local! {
            static KEPT: RefCell<Vec<Kept>> = const { RefCell::new(Vec::new()) };
        }
        let entry = self.find(&setup.game)?;
        let setup = setup.clone().with_game(self.migrate(setup.game.clone(), version)?);
        let known = KEPT.with_borrow_mut(|kept| {
            let index = kept.iter().position(|game| game.0 == entry.id && game.1 == setup)?;
            Some(kept.remove(index).2)
        });
        let simulation = match known {
            Some(simulation) => simulation,
            None => PreparedGame::new(entry, &setup)?.simulation,
        };
        KEPT.with_borrow_mut(|kept| {
            kept.insert(0, (entry.id, setup, simulation.clone()));
            kept.truncate(GAMES_KEPT);
        });
        Ok(simulation)
    }
}
