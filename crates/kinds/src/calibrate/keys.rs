//! What a `calibrate` study may say.

use crate::campaign::{Also, LevelKeys, OneOrEach, TargetKeys};
use crate::people::Fitted;
use crate::telemetry::Telemetry;
use permille_calibration::{Amount, FlowConfig, Habits, KnobConfig, Population, Ramp, Smoothing};
use permille_config::Int;
use permille_math::{Permille, Ratio};
use permille_study::{GameKeys, PlayerKeys, Retry, TurnLimit};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

/// Tunes a game's knobs until each level meets its target, and confirms that on fresh trials.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Calibrate {
    /// The template, for levels without their own.
    pub(super) game: Option<GameKeys>,
    /// The mix of players. Unless set, it is the crowd for match-3, one `greedy` bot for a battle, and one random bot for other games.
    pub(super) players: Option<Vec<PlayerKeys>>,
    /// What may be tuned, for levels without their own knobs.
    pub(super) knobs: Option<Vec<KnobConfig>>,
    /// Each level's target pass rate.
    pub(super) targets_permille: Option<Vec<Permille>>,
    /// Target pass rates along a line, in place of a list.
    pub(super) ramp: Option<Ramp>,
    /// What to tune in place of the pass rate: `attemptsPerWin`, a mean such as `moves`, or a statistic such as `p90(moves)` or `share(rounds, 5, 8)`.
    pub(super) measure: Option<String>,
    /// Each level's target for `measure`.
    pub(super) targets: Option<Vec<Ratio>>,
    /// Other means that each level must meet with the same setting, such as `rounds`.
    pub(super) also: Option<Vec<Also>>,
    /// The levels as a table. What a row leaves out comes from the keys beside this one.
    pub(super) levels: Option<Vec<LevelKeys>>,
    /// How far a pass rate may be from its target, for all levels or as a list: 20 unless set.
    #[schemars(with = "Option<OneOrEach>")]
    pub(super) tolerance_permille: Option<Value>,
    /// How far `measure` may be from its target.
    pub(super) tolerance: Option<Amount>,
    /// The tolerance as a share of each target, such as "10%".
    pub(super) relative_tolerance: Option<Ratio>,
    /// The trials after which a level is left undecided.
    #[serde(default)]
    pub(super) max_trials_per_level: Int<1, 100_000_000, 1_000_000>,
    /// The settings after which a level is left undecided.
    #[serde(default)]
    pub(super) max_settings_per_level: Int<1, 100_000, 20_000>,
    /// The actions after which a game is stopped and counted as unfinished.
    #[serde(default)]
    pub(super) turn_limit: TurnLimit,
    /// Makes each trial a player who retries, not one attempt.
    pub(super) retry: Option<Retry>,
    /// The result.json of a `fit` study, which gives `players`, `retry`, and any map or regression. Targets are then people's.
    pub(super) fit: Option<String>,
    /// A log of real players, with the keys of a `telemetry` study. Each level is retuned from the rate that it has there.
    pub(super) log: Option<Telemetry>,
    /// Fixes the board's luck: every attempt is dealt from this seed.
    pub(super) board_seed: Option<u64>,
    /// Rising pairs of the bots' pass rate and people's. Targets are then people's.
    pub(super) human_map: Option<Vec<[Permille; 2]>>,
    /// The pass rates between which a level is in flow.
    #[serde(default)]
    pub(super) flow: FlowConfig,
    /// With `retry`: quitting, buying extra moves and lives, for working out who is left.
    pub(super) habits: Option<Habits>,
    /// With `retry`: tunes each level for the mix of players that is left when it is reached.
    #[serde(default)]
    pub(super) for_survivors: bool,
    #[serde(skip)]
    pub(super) has_live: bool,
    #[serde(skip)]
    pub(super) population: Option<Population>,
    #[serde(skip)]
    pub(super) fitted: Option<Fitted>,
    /// Ties each level's setting to that of the level before.
    #[serde(default)]
    pub(super) smooth: Smoothing,
    /// A verdict on a mean plays enough trials to have met an event that happens once in this many.
    #[serde(default)]
    pub(super) rarest_one_in: Int<1, 10_000_000, 2000>,
}

impl Calibrate {
    pub(super) fn target_keys(&self) -> TargetKeys<'_> {
        TargetKeys {
            measure: self.measure.as_deref(),
            targets_permille: self.targets_permille.as_deref(),
            ramp: self.ramp.as_ref(),
            targets: self.targets.as_deref(),
            also: self.also.as_deref(),
            tolerance_permille: self.tolerance_permille.as_ref(),
            tolerance: self.tolerance,
            relative_tolerance: self.relative_tolerance,
        }
    }
}
