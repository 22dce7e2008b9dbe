use crate::MAX_LEVELS;
use permille_config::Int;
use permille_math::Permille;
use permille_rng::Lcg32;
use serde::{Deserialize, Serialize};

/// Target pass rates that run in a straight line, with a seeded wobble.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Ramp {
    /// How many levels there are.
    pub(crate) count: Int<1, MAX_LEVELS>,
    /// The first level's target.
    pub(crate) start_permille: Int<0, 1000>,
    /// The last level's target.
    pub(crate) end_permille: Int<0, 1000>,
    /// The most that the wobble moves a target, either way.
    #[serde(default)]
    pub(crate) jitter_permille: Int<0, 1000>,
    /// Makes the line a saw-tooth: runs of levels that grow harder, each followed by relief.
    pub(crate) saw: Option<Saw>,
}

/// The teeth of a saw-tooth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Saw {
    /// The levels in each tooth. Its first lies on the line.
    every: Int<2, MAX_LEVELS>,
    /// How far below the line its last lies, as a share of the line: 400 is four tenths lower.
    depth_permille: Int<0, 1000>,
}

impl Ramp {
    /// Each level's target. The wobble is that of a [`Curve`](crate::Curve) with the same seed.
    pub fn targets(&self, seed: u64) -> Vec<Permille> {
        let target = |(line, jitter): (i64, i64)| Permille::clamped((line + jitter).max(0) as u32);
        self.steps(Lcg32::new(seed as u32)).map(target).collect()
    }

    /// Each level's point on the line, and its jitter.
    pub(crate) fn steps(&self, mut lcg: Lcg32) -> impl Iterator<Item = (i64, i64)> + use<> {
        let (count, reach) = (self.count.get(), self.jitter_permille.get());
        let (start, end) = (self.start_permille.get(), self.end_permille.get());
        let (every, depth) =
            self.saw.as_ref().map_or((2, 0), |saw| (saw.every.get(), saw.depth_permille.get()));
        (0..count).map(move |level| {
            let line = start + ((end - start) * level).div_euclid((count - 1).max(1));
            let line = line - line * depth * (level % every) / (1000 * (every - 1));
            (line, i64::from(lcg.next_u32()) % (2 * reach + 1) - reach)
        })
    }
}
