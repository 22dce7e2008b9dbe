//! When players quit and what they buy, each as events over the occasions for them.

use super::Play;
use crate::Habits;
use permille_math::{Permille, Ratio};

/// The attempts after which a player who never gives up is taken to.
const NEVER: u32 = 10_000;
/// The players who must stop at the same count of losses, with none going past it, for that to be a limit.
const MIN_AT_LIMIT: u64 = 5;
/// The least share of players' steps that go to the very next level, in a log that follows them.
const MIN_STEPS_IN_ORDER: f64 = 0.8;

/// Events, and the occasions for them.
#[derive(Clone, Copy, Default)]
struct Hazard(u64, u64);

impl Hazard {
    fn add(&mut self, events: u64, occasions: u64) {
        *self = Self(self.0 + events, self.1 + occasions);
    }

    fn share(self) -> f64 {
        (self.0 as f64 / self.1.max(1) as f64).min(1.0)
    }

    /// To a hundredth of a permille.
    fn permille(self) -> Permille {
        let share = Ratio::new(libm::round(1e5 * self.share()) as i128, 100_000);
        share.and_then(|share| Permille::from_share(share).ok()).unwrap_or(Permille::ZERO)
    }
}

/// What the log shows after a level, for each player who starts the first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Funnel {
    /// The share who are left: the product of each level's share so far, as in Kaplan and Meier's estimate.
    pub left: f64,
    /// The purchases so far.
    pub purchases: f64,
}

/// The habits that a log shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FittedHabits {
    /// Quitting and buying.
    pub habits: Habits,
    /// The losses on one level that nobody goes past, or 10,000 if the log shows no such limit.
    pub give_up_after: u32,
    /// What happened on each level, to hold a prediction against.
    pub funnel: Vec<Funnel>,
}

/// A player's plays with each level's versions added together, and whether it is their last level.
fn by_level(plays: &[Play]) -> impl Iterator<Item = (Play, bool)> {
    let last = plays.last().map(|play| play.level);
    plays.chunk_by(|a, b| a.level == b.level).map(move |versions| {
        let sum = |count: fn(&Play) -> u32| versions.iter().map(count).fold(0, u32::saturating_add);
        let play = Play {
            attempts: sum(|play| play.attempts),
            wins: sum(|play| play.wins),
            bought: sum(|play| play.bought),
            bought_wins: sum(|play| play.bought_wins),
            is_recent: versions.iter().any(|play| play.is_recent),
            ..versions[0]
        };
        (play, Some(play.level) == last)
    })
}

impl FittedHabits {
    /// Fits each player's plays, which are in the order of this many levels. Recent plays are left out, whoever made them.
    ///
    /// It is `None` if the log does not follow players from level to level, as a sample of rows does not: then
    /// a player's last level is not where they quit.
    ///
    /// # Panics
    /// If a play names a level beyond those.
    pub fn fit(players: &[Vec<Play>], levels: usize) -> Option<Self> {
        let mut in_order = Hazard::default();
        for pair in players
            .iter()
            .flat_map(|plays| plays.windows(2))
            .filter(|pair| pair[0].level != pair[1].level)
        {
            in_order.add((pair[0].level + 1 == pair[1].level).into(), 1);
        }
        if in_order.share() < MIN_STEPS_IN_ORDER {
            return None;
        }
        let settled =
            || players.iter().flat_map(|plays| by_level(plays)).filter(|(play, _)| !play.is_recent);
        let losses = |play: &Play| play.attempts.saturating_sub(play.wins);
        let most = settled().map(|(play, _)| losses(&play)).max()?;
        let (mut stopped, mut at_limit) = (0, 0);
        let [mut after_loss, mut after_level, mut buy, mut rescue] = [Hazard::default(); 4];
        let mut each = vec![[Hazard::default(); 2]; levels];
        for (play, is_last) in settled() {
            let (is_passed, is_final) = (play.wins > 0, play.level as usize + 1 == levels);
            if losses(&play) == most {
                (at_limit, stopped) = (at_limit + 1, stopped + u64::from(is_last && !is_passed));
            }
            after_loss.add((is_last && !is_passed).into(), losses(&play).into());
            if is_passed && !is_final {
                after_level.add(is_last.into(), 1);
            }
            buy.add(play.bought.into(), u64::from(losses(&play)) + u64::from(play.bought_wins));
            rescue.add(play.bought_wins.into(), play.bought.into());
            let [stays, purchases] = &mut each[play.level as usize];
            stays.add((!is_last || is_final && is_passed).into(), 1);
            purchases.add(play.bought.into(), 1);
        }
        let has_limit =
            stopped == at_limit && stopped >= MIN_AT_LIMIT && (1..NEVER).contains(&most);
        if has_limit {
            after_loss = Hazard(after_loss.0 - stopped, after_loss.1 - stopped);
        }
        let mut so_far = Funnel { left: 1.0, purchases: 0.0 };
        let step = |[stays, purchases]: [Hazard; 2]| {
            so_far.purchases += so_far.left * purchases.0 as f64 / purchases.1.max(1) as f64;
            so_far.left *= if stays.1 > 0 { stays.share() } else { 1.0 };
            so_far
        };
        Some(Self {
            habits: Habits {
                quit_after_loss_permille: after_loss.permille(),
                quit_after_level_permille: after_level.permille(),
                buy_permille: buy.permille(),
                rescue_permille: rescue.permille(),
                lives: None,
            },
            give_up_after: if has_limit { most } else { NEVER },
            funnel: each.into_iter().map(step).collect(),
        })
    }
}
