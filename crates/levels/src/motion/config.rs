use super::physics::Physics;
use permille_config::{Fault, Int};
use permille_math::Ratio;
use serde::{Deserialize, Serialize};

/// How the player moves. Speeds are in pixels a frame, and are floored to 256ths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "PlatformerPhysics")
)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct PhysicsConfig {
    /// The hitbox's width and height in pixels.
    pub(super) hitbox: [Int<1, 1024>; 2],
    /// The top speed across, on the ground and in the air.
    pub(super) run_speed: Ratio,
    /// How much that speed changes in a frame: at once unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) acceleration: Option<Ratio>,
    /// How much faster the player falls each frame.
    pub(super) gravity: Ratio,
    /// The top speed of a fall.
    pub(super) fall_speed: Ratio,
    /// The upward speed at take-off.
    pub(super) jump_speed: Ratio,
    /// The upward speed left when the button is let go. Unless set, every jump is full.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cut_speed: Option<Ratio>,
    /// The frames after leaving a ledge in which a jump still works.
    pub(super) coyote_frames: Int<0, 60, 4>,
    /// Further jumps in the air: 1 is a double jump.
    pub(super) air_jumps: Int<0, 7>,
    /// The speed of a level dash, which can be used once in each flight.
    pub(super) dash_speed: Ratio,
    /// How long a dash lasts: 0 for a player who has none.
    pub(super) dash_frames: Int<0, 60>,
    /// The speed on a ladder.
    pub(super) climb_speed: Ratio,
    /// The upward speed that a pedal gives.
    pub(super) pedal_speed: Ratio,
}

impl Default for PhysicsConfig {
    fn default() -> Self {
        let eighths = |count| Ratio::new(count, 8).unwrap_or(Ratio::ONE);
        Self {
            hitbox: [12, 14].map(|side| Int::new(side).unwrap_or_default()),
            run_speed: eighths(16),
            acceleration: None,
            gravity: eighths(3),
            fall_speed: eighths(64),
            jump_speed: eighths(52),
            cut_speed: None,
            coyote_frames: Int::default(),
            air_jumps: Int::default(),
            dash_speed: eighths(48),
            dash_frames: Int::default(),
            climb_speed: eighths(16),
            pedal_speed: eighths(76),
        }
    }
}

impl PhysicsConfig {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        Physics::new(self, 0).map(drop)
    }
}
