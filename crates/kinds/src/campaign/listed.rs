//! A campaign's levels as an editor lists them, with no game built or checked.

use super::{Also, LevelAim, LevelKeys, Quantity, TargetKeys};
use permille_calibration::Ramp;
use permille_config::{Fault, Within, from_value_only};
use permille_math::{Permille, Ratio};
use permille_study::{GameKeys, Study};
use serde::Deserialize;
use serde_json::Value;

/// The keys that `simulate` and `calibrate` share, for targets that are pass rates.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Campaign {
    game: Option<GameKeys>,
    levels: Vec<LevelKeys>,
    targets_permille: Option<Vec<Permille>>,
    ramp: Option<Ramp>,
    also: Option<Vec<Also>>,
    tolerance_permille: Option<Value>,
    relative_tolerance: Option<Ratio>,
}

const KEYS: &[&str] = &[
    "game",
    "levels",
    "targetsPermille",
    "ramp",
    "also",
    "tolerancePermille",
    "relativeTolerance",
];

/// One of a study's `levels`.
#[derive(Clone)]
#[non_exhaustive]
pub struct ListedLevel {
    /// Its place, name and target.
    pub aim: LevelAim,
    /// Its own game or else the study's, with the changes in its `set`.
    pub game: GameKeys,
}

/// The `levels` of a `simulate` or `calibrate` study whose targets are pass rates.
///
/// # Errors
/// If it has none, or a key that gives a level its game or its target is wrong.
pub fn listed_levels(study: &Study<'_>) -> Result<Vec<ListedLevel>, Fault> {
    let keys: Campaign = from_value_only(study.value(), KEYS)?;
    let targets = TargetKeys {
        measure: None,
        targets_permille: keys.targets_permille.as_deref(),
        ramp: keys.ramp.as_ref(),
        targets: None,
        also: keys.also.as_deref(),
        tolerance_permille: keys.tolerance_permille.as_ref(),
        tolerance: None,
        relative_tolerance: keys.relative_tolerance,
    };
    let mut listed = Vec::new();
    for (at, level) in targets.levels(Some(keys.levels), study.seed(), false)?.iter().enumerate() {
        let game = level.keys.game.as_ref().or(keys.game.as_ref());
        let game = game.ok_or_else(|| Fault::new("the key `game` is missing")).and_then(|game| {
            level.keys.set.as_ref().map_or(Ok(game.clone()), |set| game.changed(set).within("set"))
        });
        let game = game.within(at).within("levels")?;
        listed.push(ListedLevel { aim: LevelAim::new(at, level, Quantity::Pass), game });
    }
    Ok(listed)
}
