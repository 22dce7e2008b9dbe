use crate::{FlowConfig, MAX_LEVELS, Ramp};
use itertools::Itertools;
use permille_config::{Fault, Int, Within};
use permille_rng::Lcg32;
use serde::{Deserialize, Serialize};

const WORD: i64 = u32::MAX as i64;

/// A straight-line model of pass rate, and the targets to solve it for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CurveConfig {
    /// The game's name, for the report.
    game: Option<String>,
    /// The player's ability at the first level.
    ability_start: Int<-1_000_000_000, 1_000_000_000>,
    /// What each level adds to it.
    ability_gain_per_level: Int<-1_000_000_000, 1_000_000_000>,
    /// A point of ability over difficulty is worth `slopeNum / slopeDen` permille.
    slope_num: Int<1, 1000>,
    /// See `slopeNum`.
    #[serde(default)]
    slope_den: Int<1, 1_000_000_000>,
    /// The pass rate when ability equals difficulty.
    #[serde(default)]
    pass_mid_permille: Int<0, 1000, 500>,
    /// The lowest pass rate that the model gives.
    #[serde(default)]
    pass_min_permille: Int<0, 1000>,
    /// The highest pass rate that the model gives.
    #[serde(default)]
    pass_max_permille: Int<0, 1000, 1000>,
    /// The most that jitter moves a target, either way, in permille.
    #[serde(default)]
    jitter_pass_max: Int<0, 1000>,
    /// How far the modelled rate may be from its target.
    #[serde(default)]
    tolerance_permille: Int<0, 1000, 20>,
    /// How many levels there are.
    level_count: Int<1, MAX_LEVELS>,
    /// The first level's target, in permille.
    target_pass_start: Int<0, 1000>,
    /// The last level's target, in permille.
    target_pass_end: Int<0, 1000>,
    /// The multiplier of the generator that makes the jitter.
    #[serde(default)]
    rng_multiplier: Int<0, WORD, { Lcg32::MULTIPLIER as i64 }>,
    /// Its increment.
    #[serde(default)]
    rng_increment: Int<0, WORD, { Lcg32::INCREMENT as i64 }>,
    /// The pass rates between which a level is in flow.
    #[serde(default)]
    flow: FlowConfig,
}

/// The closed-form difficulty curve. All of it is integers, and every division floors.
#[derive(Clone, Debug)]
pub struct Curve(CurveConfig);

/// One level of a [`Curve`]. Rates are in permille.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CurveLevel {
    /// Its number, from 1.
    pub index: u32,
    /// The player's ability on reaching it.
    pub ability: i64,
    /// The target on the straight line.
    pub target_pass: i64,
    /// The wobble added to that.
    pub jitter: i64,
    /// Their sum, kept a margin inside the model's bounds.
    pub target_jitter: i64,
    /// The difficulty that gives `target_jitter`. It may be negative.
    pub difficulty: i64,
    /// The model's pass rate at that difficulty.
    pub modeled_pass: i64,
    /// Whether `modeled_pass` is within the tolerance of `target_jitter`.
    pub in_tolerance: bool,
    /// `modeled_pass − target_pass`: how far the level is from the straight line.
    pub line_error: i64,
}

impl Curve {
    /// Checks that the bounds leave room for a target.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: CurveConfig) -> Result<Self, Fault> {
        let (min, max, num) =
            (config.pass_min_permille, config.pass_max_permille, config.slope_num);
        if min.get() > max.get() {
            let message = format_args!("the lowest pass rate ({min}) is above the highest ({max})");
            return Err(Fault::at("passMinPermille", message));
        }
        if min.get() + num.get() > max.get() - num.get() {
            let message = format_args!(
                "targets stay {num} inside the bounds {min} and {max}, which leaves no room"
            );
            return Err(Fault::at("slopeNum", message)
                .with_help("reduce the slope's fraction, or widen the bounds"));
        }
        config.flow.bounds().within("flow")?;
        Ok(Self(config))
    }

    /// The game's name, if the config gives one.
    pub fn name(&self) -> Option<&str> {
        self.0.game.as_deref()
    }

    /// The thresholds by which to read its levels.
    pub fn flow(&self) -> FlowConfig {
        self.0.flow
    }

    /// How far a modelled rate may be from its target, in permille.
    pub fn tolerance(&self) -> i64 {
        self.0.tolerance_permille.get()
    }

    /// The modelled pass rate in permille.
    pub fn pass(&self, ability: i64, difficulty: i64) -> i64 {
        let lead =
            (i128::from(ability) - i128::from(difficulty)) * i128::from(self.0.slope_num.get());
        let pass = i128::from(self.0.pass_mid_permille.get())
            + lead.div_euclid(self.0.slope_den.get().into());
        pass.clamp(self.0.pass_min_permille.get().into(), self.0.pass_max_permille.get().into())
            as i64
    }

    /// The difficulty that gives a target pass rate; `None` on overflow.
    pub fn difficulty(&self, ability: i64, target: i64) -> Option<i64> {
        let lead = target
            .checked_sub(self.0.pass_mid_permille.get())?
            .checked_mul(self.0.slope_den.get())?;
        ability.checked_sub(lead.div_euclid(self.0.slope_num.get()))
    }

    /// The levels. Only the seed's low 32 bits count.
    pub fn levels(&self, seed: u64) -> Vec<CurveLevel> {
        let config = &self.0;
        let ramp = Ramp {
            count: config.level_count,
            start_permille: config.target_pass_start,
            end_permille: config.target_pass_end,
            jitter_permille: config.jitter_pass_max,
            saw: None,
        };
        let lcg = Lcg32::with_constants(
            seed as u32,
            config.rng_multiplier.u32(),
            config.rng_increment.u32(),
        );
        let (margin, min, max) =
            (config.slope_num.get(), config.pass_min_permille, config.pass_max_permille);
        let level = |((target_pass, jitter), index): ((i64, i64), u32)| {
            let ability = config.ability_start.get()
                + config.ability_gain_per_level.get() * i64::from(index - 1);
            let target_jitter =
                (target_pass + jitter).clamp(min.get() + margin, max.get() - margin);
            let difficulty =
                self.difficulty(ability, target_jitter).expect("the config's ranges keep it small");
            let modeled_pass = self.pass(ability, difficulty);
            CurveLevel {
                index,
                ability,
                target_pass,
                jitter,
                target_jitter,
                difficulty,
                modeled_pass,
                in_tolerance: (modeled_pass - target_jitter).abs() <= self.tolerance(),
                line_error: modeled_pass - target_pass,
            }
        };
        ramp.steps(lcg).zip(1..).map(level).collect()
    }

    /// What a designer should know about these levels.
    pub fn warnings(&self, levels: &[CurveLevel]) -> Vec<String> {
        let (num, den) = (self.0.slope_num.get(), self.0.slope_den.get());
        let clamped =
            levels.iter().filter(|level| level.target_jitter != level.target_pass + level.jitter);
        // Counting over `tuple_windows` crashes Rust 1.95's vectoriser for aarch64.
        let stalled = levels
            .windows(2)
            .filter(|pair| pair[1].difficulty <= pair[0].difficulty)
            .map(|pair| &pair[1]);
        // Flooring the difficulty loses up to (num − 1)/den, which flooring the rate rounds up.
        let worst = (num - 1 + den - 1) / den;
        let coarse = format!(
            "one point of difficulty moves the pass rate by {num}/{den}‰, so a level can miss its target by up to {worst}‰: more than the tolerance of {}‰",
            self.tolerance()
        );
        let warnings = [
            listed(clamped).map(|at| {
                format!(
                    "the target was clamped at {at}, to stay {num}‰ (`slopeNum`) inside the bounds"
                )
            }),
            (worst > self.tolerance()).then_some(coarse),
            listed(stalled).map(|at| format!("difficulty does not rise at {at}")),
        ];
        warnings.into_iter().flatten().collect()
    }
}

fn listed<'a>(mut levels: impl Iterator<Item = &'a CurveLevel>) -> Option<String> {
    let first = levels.by_ref().take(10).map(|level| level.index).collect_vec();
    match (first.len(), levels.count()) {
        (0, _) => None,
        (1, _) => Some(format!("level {}", first[0])),
        (_, 0) => Some(format!("levels {}", first.iter().join(", "))),
        (_, more) => Some(format!("levels {} and {more} more", first.iter().join(", "))),
    }
}
