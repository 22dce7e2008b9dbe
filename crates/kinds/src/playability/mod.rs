//! The four proxy metrics of one config, their robustness, and the price of each mechanic.

mod lab;
mod output;
mod verdicts;

pub(super) use lab::Lab;
pub(super) use output::PROXIES;
pub use output::{ActionCount, ActionPrice, Details, PlayabilityResult, StateCount, StrategyRates};
pub use verdicts::{Flips, PerturbedReading, RobustnessResult, Shift};
pub(super) use verdicts::{Perturbations, verdict_text};

use crate::sweep::KnobSweep;
use crate::unit::Unit;
use permille_calibration::KnobConfig;
use permille_config::{Fault, Int, Within};
use permille_playability::{BandLimits, Findings, Minima, Protocol, Robustness};
use permille_sim::Regime;
use permille_study::{Failure, GameKeys, PairedGames, PlayerKeys, Study, StudyKind, TurnLimit};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

const MAX_PERTURBATIONS: usize = 32;

/// Changes to a game, by path into its config.
pub(super) type Changes = Map<String, Value>;

/// Measures four proxies of how a game plays, and whether its verdict survives small changes.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Playability {
    /// The game and its config.
    pub(super) game: GameKeys,
    /// The strategies: the crowd for match-3, one `greedy` bot for a battle, and otherwise one random bot, unless set. Their mix plays the sweep and the bans.
    players: Option<Vec<PlayerKeys>>,
    /// Other situations in which strategies are compared: by name, changes to the game's config.
    #[serde(default)]
    scenarios: BTreeMap<String, Changes>,
    /// The knob that the band is measured on.
    difficulty: Option<KnobConfig>,
    /// The size of the seed pool: the trials of each strategy, scenario and knob value.
    #[serde(default)]
    trials: Int<1, 100_000_000, 1000>,
    /// The actions after which a game is stopped, and is no win.
    #[serde(default)]
    turn_limit: TurnLimit,
    /// The actions of each game in which states are counted: all unless set.
    step_limit: Option<Int<0, 1_000_000>>,
    /// The most states that are counted.
    #[serde(default)]
    max_states: Int<1, 1_000_000, 100_000>,
    /// The win rates that bound the band.
    #[serde(default)]
    pub(super) band: BandLimits,
    /// The least that each metric should be.
    #[serde(default)]
    pub(super) minima: Minima,
    /// Other turn limits to measure under: 2, 3, 4 and 5 unless set.
    turn_limits: Option<Vec<TurnLimit>>,
    /// Shifts of the seed to measure with: 100, 200 and 400 unless set.
    seed_shifts: Option<Vec<u64>>,
}

/// One config's metrics, and what became of its verdict.
#[derive(Clone)]
pub(crate) struct Assessment {
    pub(super) findings: Findings,
    pub(super) robustness: Robustness,
    pub(super) swept: Option<KnobSweep>,
}

impl Playability {
    fn protocol(&self, seed: u64) -> Protocol {
        let mut regime = Regime::new(seed);
        regime.turn_limit = self.turn_limit.u32();
        let mut protocol = Protocol::new(regime, self.trials.u64());
        protocol.limits.steps = self.step_limit.map_or(u32::MAX, Int::u32);
        (protocol.limits.states, protocol.band) = (self.max_states.u32(), self.band);
        protocol
    }

    /// The turn limits and seed shifts to try.
    fn perturbations(&self) -> Result<(Vec<u32>, Vec<u64>), Fault> {
        self.band.checked().within("band")?;
        let limits =
            self.turn_limits.as_ref().map(|all| all.iter().map(|limit| limit.u32()).collect());
        let limits: Vec<_> = limits.unwrap_or_else(|| Robustness::TURN_LIMITS.into());
        let shifts = self.seed_shifts.clone().unwrap_or_else(|| Robustness::SEED_SHIFTS.into());
        for (key, count) in [("turnLimits", limits.len()), ("seedShifts", shifts.len())] {
            if count > MAX_PERTURBATIONS {
                return Err(Fault::at(
                    key,
                    format_args!("expected at most {MAX_PERTURBATIONS}, found {count}"),
                ));
            }
        }
        Ok((limits, shifts))
    }

    pub(super) fn measure(
        &self,
        lab: &Lab<'_>,
        seed: u64,
        minima: Minima,
    ) -> Result<Assessment, Failure> {
        let (protocol, (limits, shifts)) = (self.protocol(seed), self.perturbations()?);
        let findings = protocol.measure(lab)?;
        let robustness = Robustness::new(findings.metrics(), minima)
            .replayed(&protocol, lab, &limits, &shifts)?;
        let swept = lab.knob().zip(findings.sweep());
        let swept = swept
            .map(|(model, sweep)| KnobSweep::new(model, sweep.clone(), Unit::Permille, self.band));
        Ok(Assessment { findings, robustness, swept })
    }

    pub(super) fn trials(&self) -> std::ops::Range<u64> {
        0..self.trials.u64()
    }
}

impl StudyKind for Playability {
    const NAME: &'static str = "playability";

    type Result = PlayabilityResult;

    fn solve(self, study: &Study<'_>) -> Result<PlayabilityResult, Failure> {
        let lab = Lab::new(&self, self.game.clone(), study)?;
        study.progress("parts", 0, 2)?;
        let measured = self.measure(&lab, study.seed(), self.minima)?;
        study.progress("parts", 1, 2)?;
        let prices = self.protocol(study.seed()).prices(&lab)?;
        study.progress("parts", 2, 2)?;
        Ok(PlayabilityResult::new(&lab, measured, prices, self.minima))
    }

    fn paired_games(self, study: &Study<'_>) -> Result<Option<PairedGames>, Failure> {
        let games = Lab::new(&self, self.game.clone(), study)?.games()?;
        Ok(Some(PairedGames::new(games, self.trials())))
    }
}
