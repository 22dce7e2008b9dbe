//! A game with its type erased, as studies hold it.

use crate::call::Converse;
use crate::diagnosis::LossDiagnosis;
use crate::setup::Setup;
use permille_config::Fault;
use permille_playability::{Survey, SurveyLimits};
use permille_report::{Picture, Report};
use permille_sim::{ModelError, Reading, Tally};
use serde_json::{Map, Value};
use std::ops::Range;

/// A game with its players and regime, whatever its type.
pub(crate) trait DynSimulation: Send + Sync {
    /// The setup with its defaults filled in.
    fn setup(&self) -> &Setup;
    fn batch_trials(&self) -> u64;
    fn run(&self, trials: Range<u64>, converse: Converse<'_>) -> Result<Tally, ModelError>;
    /// For a game whose rules are not ours: checks that it repeats itself, and hashes its answers.
    fn vet(&self, _: Converse<'_>) -> Result<Option<String>, ModelError> {
        Ok(None)
    }
    fn is_economy(&self) -> bool {
        false
    }
    fn replay(&self, trial: u64) -> Result<String, ModelError>;
    fn film(&self, _trial: u64) -> Option<Value> {
        None
    }
    /// The position in which a trial starts.
    fn picture(&self, trial: u64) -> Option<Picture>;
    fn layout(&self) -> Option<Picture> {
        None
    }
    fn findings(&self, tally: &Tally) -> Map<String, Value>;
    fn describe(&self, _: &Tally, _: &mut Report) {}
    fn facts(&self) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    fn examine(&self, _: Range<u64>, _: &mut Report) -> Result<Map<String, Value>, Fault> {
        Ok(Map::new())
    }

    fn diagnosis(&self, _: &Tally) -> Option<LossDiagnosis> {
        None
    }

    /// Where the config has a limit that does nothing but end the game after that many actions.
    fn move_limit_path(&self) -> Option<String> {
        None
    }

    /// What endless trials would measure, if the game can work that out.
    fn exact(&self) -> Option<Reading>;
    /// What winners do and where play goes, if the game says what its mechanics are.
    fn survey(&self, _: Range<u64>, _: SurveyLimits) -> Option<Result<Survey, ModelError>> {
        None
    }
}
