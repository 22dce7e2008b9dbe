//! A game that is ready to play, and the cutting of its trials into batches.

use super::entry::GameEntry;
use crate::batch::Batch;
use crate::host::Host;
use crate::setup::{GameKeys, PlayerKeys, Setup};
use crate::simulation::DynSimulation;
use itertools::Itertools;
use permille_config::{Fault, path};
use permille_playability::{Survey, SurveyLimits};
use permille_report::{Picture, Report};
use permille_sim::{ModelError, Reading};
use serde_json::{Map, Value};
use std::{ops::Range, sync::Arc};

/// Batches handed over at a time for each worker: enough that workers seldom wait at the end.
const BATCHES_A_WORKER: u64 = 32;

/// A checked setup with its game built.
#[derive(Clone)]
pub struct PreparedGame {
    /// With its defaults filled in.
    setup: Arc<Setup>,
    pub(crate) simulation: Arc<dyn DynSimulation>,
    entry: GameEntry,
    /// The config as a study of version 1 wrote it.
    pub(super) unmigrated: Option<Arc<Value>>,
}

impl PreparedGame {
    /// Checks a setup of this game, and builds it. A fault's path starts with `game` or `players`.
    pub(super) fn new(entry: GameEntry, setup: &Setup) -> Result<Self, Fault> {
        let simulation: Arc<dyn DynSimulation> =
            (entry.build)(setup.game.entry()?.1, setup)?.into();
        Ok(Self {
            setup: Arc::new(simulation.setup().clone()),
            simulation,
            entry,
            unmigrated: None,
        })
    }

    /// The setup, with its defaults filled in.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The position in which a trial starts, if the game draws it.
    pub fn picture(&self, trial: u64) -> Option<Picture> {
        self.simulation.picture(trial)
    }

    /// Its fixed layout with nothing dealt on it, if the game draws that.
    pub fn layout(&self) -> Option<Picture> {
        self.simulation.layout()
    }

    /// One trial, move by move.
    ///
    /// # Errors
    /// If the game fails in play.
    pub fn replay(&self, trial: u64) -> Result<String, ModelError> {
        self.simulation.replay(trial)
    }

    /// One trial as the board component plays it, if the game is [filmed](crate::StudyGame::film).
    pub fn film(&self, trial: u64) -> Option<Value> {
        self.simulation.film(trial)
    }

    /// What endless trials would measure, if the game can work that out.
    pub fn exact(&self) -> Option<Reading> {
        self.simulation.exact()
    }

    /// The game's own [closer look](crate::StudyGame::examine) at these trials.
    ///
    /// # Errors
    /// If the game fails in play.
    pub fn examine(
        &self,
        trials: Range<u64>,
        report: &mut Report,
    ) -> Result<Map<String, Value>, Fault> {
        self.simulation.examine(trials, report)
    }

    /// Adds what the game [says](crate::StudyGame::describe) of a tally to a report.
    pub fn describe(&self, tally: &permille_sim::Tally, report: &mut Report) {
        self.simulation.describe(tally, report);
    }

    /// The game's own [facts](crate::StudyGame::facts).
    pub fn facts(&self) -> Vec<(&'static str, f64)> {
        self.simulation.facts()
    }

    /// Where its config has a limit that does nothing but end the game after that many actions.
    pub fn move_limit_path(&self) -> Option<String> {
        self.simulation.move_limit_path()
    }

    /// What winners do and where play goes, if the game says what its mechanics are. It plays on this thread.
    pub fn survey(
        &self,
        trials: Range<u64>,
        limits: SurveyLimits,
    ) -> Option<Result<Survey, ModelError>> {
        self.simulation.survey(trials, limits)
    }

    /// Whether a trial is one player's whole stay, with [milestones](permille_sim::Game::milestone_counters).
    pub fn is_economy(&self) -> bool {
        self.simulation.is_economy()
    }

    /// The most trials in one batch.
    pub fn batch_trials(&self) -> u64 {
        self.simulation.batch_trials()
    }

    /// The same game with `config`, which is its own but for the values at these paths.
    ///
    /// # Errors
    /// If a key is wrong. The fault's path names it.
    pub fn with_knobs(&self, mut config: Value, paths: &[&str]) -> Result<Self, Fault> {
        if let Some(unmigrated) = self.unmigrated.as_deref() {
            // A knob may change what a version-1 config implied. Only then is it migrated afresh,
            // since that also lets the game's defaults follow the knob.
            let turned = |mut base: Value| {
                paths.iter().for_each(|path| copy_path(&config, &mut base, path));
                base
            };
            let migrated = self.entry.migrated(turned(unmigrated.clone()))?;
            if migrated != turned(self.entry.migrated(unmigrated.clone())?) {
                config = migrated;
            }
        }
        self.with_setup(&self.setup().clone().with_game(GameKeys::new(self.entry.name, config)))
    }

    /// The same game with other players, another regime, or another config of the present version.
    ///
    /// # Errors
    /// If a key is wrong. The fault's path names it.
    pub fn with_setup(&self, setup: &Setup) -> Result<Self, Fault> {
        Self::new(self.entry, setup)
    }

    /// The same game, which knobs turn as before, with another mix of players.
    ///
    /// # Errors
    /// If a key is wrong. The fault's path names it.
    pub fn with_players(&self, players: Vec<PlayerKeys>) -> Result<Self, Fault> {
        let game = self.with_setup(&self.setup().clone().with_players(players))?;
        Ok(Self { unmigrated: self.unmigrated.clone(), ..game })
    }

    /// Whether its game has a [`Ladder`](crate::Ladder) of skill.
    pub fn has_ladder(&self) -> bool {
        self.entry.ladder.is_some()
    }

    /// The game for each player of the mix alone, at one attempt a trial.
    ///
    /// # Errors
    /// If the game cannot be built for one of them.
    pub fn each_player_alone(&self) -> Result<Vec<Self>, Fault> {
        let alone = |player: &PlayerKeys| {
            let mut setup = Setup {
                players: vec![player.clone().with_weight(1)],
                diagnosed: None,
                ..Setup::clone(&self.setup)
            };
            setup.regime.give_up_after = 1;
            self.with_setup(&setup)
        };
        self.setup.players.iter().map(alone).collect()
    }

    /// Has the host play the trials, a bounded number of batches at a time. `played` hears the
    /// count so far, and may stop the work.
    ///
    /// # Errors
    /// If the game cannot be built or fails in play, or the work is cancelled.
    pub fn play(
        &self,
        host: &dyn Host,
        trials: Range<u64>,
        mut played: impl FnMut(u64) -> Result<(), ModelError>,
    ) -> Result<Reading, ModelError> {
        let (count, workers) = (trials.end - trials.start, host.workers().max(1) as u64);
        let size = count.div_ceil(4 * workers).clamp(1, self.simulation.batch_trials());
        let (mut total, mut next) = (Reading::default(), trials.start);
        while next < trials.end {
            played(next - trials.start)?;
            let end = trials.end.min(next + size * BATCHES_A_WORKER * workers);
            let batch = |first: u64| self.batch(first..end.min(first + size));
            let batches = (next..end).step_by(size as usize).map(batch).collect_vec();
            host.execute(&batches)?.iter().try_for_each(|reading| total.merge(reading))?;
            next = end;
        }
        whole(&total, &trials)?;
        played(count).map(|()| total)
    }

    /// One reading for each of a few hundred ranges, which the host plays side by side.
    ///
    /// # Errors
    /// If the game fails in play, or the work is cancelled.
    pub fn play_each(
        &self,
        host: &dyn Host,
        ranges: &[Range<u64>],
    ) -> Result<Vec<Reading>, ModelError> {
        let size = self.simulation.batch_trials().max(1);
        let pieces = ranges.iter().enumerate().flat_map(|(at, range)| {
            let piece = move |first: u64| (at, self.batch(first..range.end.min(first + size)));
            range.clone().step_by(size as usize).map(piece)
        });
        let mut totals = vec![Reading::default(); ranges.len()];
        for wave in &pieces.chunks(ranges.len().max(BATCHES_A_WORKER as usize * host.workers())) {
            if host.is_cancelled() {
                return Err(ModelError::Cancelled);
            }
            let (owners, batches): (Vec<_>, Vec<_>) = wave.unzip();
            for (at, reading) in owners.into_iter().zip(host.execute(&batches)?) {
                totals[at].merge(&reading)?;
            }
        }
        totals.iter().zip(ranges).try_for_each(|(total, range)| whole(total, range))?;
        Ok(totals)
    }

    fn batch(&self, trials: Range<u64>) -> Batch {
        Batch::new(self.setup.clone(), self.simulation.clone(), trials)
    }
}

fn whole(total: &Reading, trials: &Range<u64>) -> Result<(), ModelError> {
    if total.tally().map_or(0, |tally| tally.trials()) != trials.end - trials.start {
        return Err(ModelError::Failed(Fault::new("the host did not play each trial once")));
    }
    Ok(())
}

/// Copies the value at a path. If `to` lacks the way there, as when a list was left to its default, it
/// copies all of what holds that value.
fn copy_path(from: &Value, to: &mut Value, mut at: &str) {
    while let Some((parent, _)) = at.rsplit_once('.') {
        match path::get(to, parent) {
            Ok(Value::Object(_)) => break,
            Ok(_) if path::get(to, at).is_ok() => break,
            _ => at = parent,
        }
    }
    if let Ok(value) = path::get(from, at) {
        // It fails only if `to` is no object, and then no game was built from it.
        let _ = path::set(to, at, value.clone());
    }
}
