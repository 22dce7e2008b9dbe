//! A level as a designer writes it, and its checks.

use super::{CAPACITY, Marbles, PIXEL};
use crate::clock;
use permille_config::{Document, Error, Fault, Int, Within};
use permille_sim::math::Ratio;
use serde::{Deserialize, Serialize};

/// A marble chain level. Lengths are in pixels, and speeds in pixels a sixtieth of a second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct MarblesConfig {
    /// From the start of the straight track to the hole.
    pub(super) track: Int<60, 10_000, 600>,
    /// Between the centres of neighbours.
    pub(super) spacing: Int<10, 100, 30>,
    /// The chain's speed.
    speed: Ratio,
    /// A shot's speed.
    pub(super) shot_speed: Int<1, 100, 8>,
    /// How far below the middle of the track the shooter stands.
    pub(super) shooter_distance: Int<50, 2000, 200>,
    /// Between the points of the track that can be aimed at.
    pub(super) aim_step: Int<1, 1000, 10>,
    /// How many colours there are.
    pub(super) colors: Int<2, 8, 5>,
    /// The marbles on the track at the start.
    pub(super) start_marbles: Int<1, 100, 6>,
    /// All the marbles that must be cleared, those included.
    pub(super) supply: Int<1, 10_000, 20>,
    /// The chance that a marble drawn with the colour of the one before gets another.
    pub(super) change_permille: Int<0, 1000, 600>,
    /// The time from one shot to the next, unless its flight is longer.
    seconds_per_shot: Ratio,
}

impl Default for MarblesConfig {
    fn default() -> Self {
        Self {
            track: Int::default(),
            spacing: Int::default(),
            speed: Ratio::new(2, 5).unwrap_or_default(),
            shot_speed: Int::default(),
            shooter_distance: Int::default(),
            aim_step: Int::default(),
            colors: Int::default(),
            start_marbles: Int::default(),
            supply: Int::default(),
            change_permille: Int::default(),
            seconds_per_shot: clock::second_and_a_half(),
        }
    }
}

impl Marbles {
    /// Reads a level from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks that the level makes sense.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: MarblesConfig) -> Result<Self, Fault> {
        let [track, spacing, start, supply] = [
            config.track.get(),
            config.spacing.get(),
            config.start_marbles.get(),
            config.supply.get(),
        ];
        let speed = config
            .speed
            .checked_mul(PIXEL.into())
            .and_then(Ratio::to_integer)
            .filter(|speed| (1..=10 * PIXEL as i128).contains(speed));
        let speed = speed.ok_or_else(|| {
            Fault::at("speed", "expected 0.001 to 10, with at most three decimals")
        })? as i64;
        let refusals = [
            (
                track / spacing + 2 > CAPACITY as i64,
                "track",
                format!("the track may hold at most {} marbles", CAPACITY - 2),
            ),
            (
                (start - 1) * spacing >= track,
                "startMarbles",
                format!("{start} marbles already reach the hole"),
            ),
            (
                supply < start,
                "supply",
                format!("the supply includes the {start} marbles at the start"),
            ),
            (
                config.shot_speed.get() > spacing,
                "shotSpeed",
                "a shot faster than the spacing could pass through the chain".to_owned(),
            ),
            (
                config.shooter_distance.get() <= spacing,
                "shooterDistance",
                "the shooter would touch the chain".to_owned(),
            ),
            (
                track / config.aim_step.get() > 1000,
                "aimStep",
                "there may be at most 1000 points to aim at".to_owned(),
            ),
        ];
        if let Some((_, key, message)) = refusals.into_iter().find(|refusal| refusal.0) {
            return Err(Fault::at(key, message));
        }
        let (rise, shot_speed) =
            (config.shooter_distance.get() * PIXEL, config.shot_speed.get() * PIXEL);
        let velocity = |aim: i64| {
            let across = aim * config.aim_step.get() * PIXEL - track * PIXEL / 2;
            let length = (across * across + rise * rise).isqrt();
            // Toward zero rather than down, so that left and right mirror each other.
            (across * shot_speed / length, rise * shot_speed / length)
        };
        let velocities = (0..=track / config.aim_step.get()).map(velocity).collect();
        let shot_frames = clock::frames(config.seconds_per_shot).within("secondsPerShot")?.into();
        Ok(Self {
            track: track * PIXEL,
            spacing: spacing * PIXEL,
            speed,
            shot_frames,
            velocities,
            config,
        })
    }
}
