//! When to start again.

use super::{Limits, Player, Timeline};
use crate::{Big, Economy, Prestige};
use permille_config::Fault;

/// The most moments to compare in one run, after the first as many whole points.
const CANDIDATES: u32 = 1000;

/// A run that ends at the best time to reset.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reset {
    /// How long the run lasts.
    pub seconds: f64,
    /// What it earns.
    pub earned: Big,
    /// The points held after it.
    pub points: Big,
    /// The multiplier that they give.
    pub multiplier: Big,
    /// How many times sooner the next run earns as much.
    pub speed_up: f64,
    /// The work that it took.
    pub steps: u64,
}

fn too_many_purchases() -> Fault {
    Fault::new("a run has too many purchases to follow to its end")
        .with_help("allow less time for each run, or ask for fewer")
}

impl Economy {
    /// Plays up to `runs` runs of at least `shortest` seconds, and stops early if one gains no
    /// point within `limits`.
    ///
    /// Each is reset when the multiplier has grown fastest: at the greatest
    /// `log(new multiplier / old) / seconds`, or at the first wall that gains a point if the player `resetsAtWall`. Each has the whole limit on work.
    ///
    /// # Errors
    /// If the player's keys, or the goal, do not suit this economy.
    pub fn resets(
        &self,
        player: &Player,
        runs: u32,
        shortest: u64,
        limits: Limits,
    ) -> Result<Vec<Reset>, Fault> {
        let prestige =
            self.prestige().ok_or_else(|| Fault::new("the economy has no `prestige`"))?;
        let play =
            |multiplier, owned| self.timeline(player, limits, (multiplier, owned), None, &[]);
        let (mut resets, mut line) = (Vec::new(), play(Big::ONE, self.opening().1)?);
        let (mut held, mut before) = (Big::ZERO, Big::ZERO);
        for _ in 0..runs {
            if line.is_cut_short() {
                return Err(too_many_purchases());
            }
            let at_wall = |wall: super::Wall| {
                let seconds = (wall.seconds + player.patience()).min(line.seconds());
                let points = prestige.after_reset(held, before, line.earned_by(seconds));
                (seconds >= shortest as f64 && points > held)
                    .then(|| (seconds, line.earned_by(seconds), points))
            };
            let moment = if player.resets_at_wall {
                line.walls().find_map(at_wall)
            } else {
                best_moment(prestige, &line, shortest, held, before)
            };
            let Some((seconds, earned, points)) = moment else {
                break;
            };
            let (multiplier, steps) =
                (prestige.multiplier(points), line.steps() + 8 * u64::from(CANDIDATES));
            if multiplier.magnitude() > 1_000_000_000_000 {
                return Err(Fault::new("the multiplier passes the limit of 10^(10^12)"));
            }
            line = play(multiplier, self.after_reset(&line.owned_at(seconds)))?;
            let again = match line.earning(earned) {
                Some((again, _)) => again,
                None if line.is_cut_short() => return Err(too_many_purchases()),
                None => seconds,
            };
            resets.push(Reset {
                seconds,
                earned,
                points,
                multiplier,
                speed_up: seconds / again,
                steps,
            });
            (held, before) = (points, before + earned);
        }
        Ok(resets)
    }
}

/// The time, earnings and points of the best reset. Only a moment at which a point comes in can
/// be best, so those are compared: each of the first thousand, then a thousand more, spread out.
fn best_moment(
    prestige: &Prestige,
    line: &Timeline,
    shortest: u64,
    held: Big,
    before: Big,
) -> Option<(f64, Big, Big)> {
    let gained = |earned| prestige.after_reset(held, before, earned) - held;
    let earliest = line.earned_by(shortest as f64);
    let least = gained(earliest);
    let most = gained(line.earned_by(line.seconds())) - least;
    let stride = (most / CANDIDATES.into()).max(Big::ONE).root(CANDIDATES)?;
    let spread =
        (1..=CANDIDATES).map(|at| (stride.pow(at.into()) * CANDIDATES.into()).floor().min(most));
    let candidates = (0..=CANDIDATES)
        .map(Big::from)
        .chain(spread)
        .take_while(|&more| more <= most)
        .map(|more| least + more);
    let old = prestige.multiplier(held);
    // A hair more makes up for rounding, so that the point is surely earned.
    let hair = Big::new(1_000_000_000_000_001, -15)?;
    let moment = |more: Big| {
        let needed = prestige.needed(held, before, more).max(earliest);
        let (seconds, earned) = line.earning((needed + before) * hair - before)?;
        let growth = (prestige.multiplier(held + more) / old).log10();
        (seconds > 0.0 && growth > 0.0).then_some((growth / seconds, seconds, earned))
    };
    let (_, seconds, earned) = candidates.filter_map(moment).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((seconds, earned, prestige.after_reset(held, before, earned)))
}
