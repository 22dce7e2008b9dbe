//! Who is left after each level. It is arithmetic on pass rates and habits.

use permille_config::Int;
use permille_math::Permille;
use serde::{Deserialize, Serialize};

/// What players do besides trying again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Habits {
    /// The chance of quitting after each loss.
    pub quit_after_loss_permille: Permille,
    /// The chance of quitting after each level that is passed.
    pub quit_after_level_permille: Permille,
    /// The chance of buying extra moves at a loss.
    pub buy_permille: Permille,
    /// The chance that extra moves win, for a level that has no diagnosis to say.
    pub rescue_permille: Permille,
    /// The lives that losses cost, which set the days to finish.
    pub lives: Option<Lives>,
}

/// Lives that regain with time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Lives {
    /// The most that a player holds.
    #[serde(default)]
    cap: Int<1, 1_000_000, 5>,
    /// The time to regain one.
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    regain_seconds: Int<1, 100_000_000, 1800>,
    /// The sessions of a day. They are evenly spaced, and each lasts until the lives run out.
    #[serde(default)]
    sessions_per_day: Int<1, 1440, 3>,
}

impl Lives {
    fn per_day(&self) -> f64 {
        (86_400.0 / self.regain_seconds.get() as f64)
            .min((self.cap.get() * self.sessions_per_day.get()) as f64)
    }
}

/// Who is left after a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Survivors {
    /// The share of those who started.
    pub left_permille: f64,
    /// Each kind of player's share of those who are left.
    pub mix_permille: Vec<f64>,
    /// The mean attempts that one of them has made so far.
    pub attempts: f64,
    /// The mean days that those took, if there are lives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<f64>,
    /// The purchases so far, for each player who started.
    pub purchases: f64,
}

/// What a level takes of one player.
struct Effort {
    /// The chance that an attempt is won, with bought moves or without.
    pass: f64,
    /// The mean attempts.
    attempts: f64,
    /// The sum of each attempt's chance of being made, times its number.
    numbered: f64,
}

fn chance(rate: Permille) -> f64 {
    rate.share().to_f64()
}

/// Players of several kinds, carried from level to level.
#[derive(Clone, Debug)]
pub struct Cohort {
    habits: Habits,
    give_up_after: u32,
    /// For each kind, its share of the starters that is left, and the mean attempts of one who is.
    kinds: Vec<(f64, f64)>,
    levels: f64,
    purchases: f64,
}

impl Cohort {
    /// Kinds of player in these proportions, who give up after this many attempts at one level.
    pub fn new(weights: &[u32], give_up_after: u32, habits: Habits) -> Self {
        let total = weights.iter().map(|&weight| f64::from(weight)).sum::<f64>().max(1.0);
        Self {
            habits,
            give_up_after,
            kinds: weights.iter().map(|&weight| (f64::from(weight) / total, 0.0)).collect(),
            levels: 0.0,
            purchases: 0.0,
        }
    }

    /// Carries everyone through a level. `rates` has each kind's chance of passing an attempt, and `rescue`
    /// is the chance that extra moves win a loss, if that is known.
    pub fn play(&mut self, rates: &[f64], rescue: Option<f64>) -> Survivors {
        let stays_after_level = 1.0 - chance(self.habits.quit_after_level_permille);
        for (at, &rate) in rates.iter().enumerate().take(self.kinds.len()) {
            let Effort { pass, attempts, numbered } = self.effort(rate, rescue);
            let (share, attempts_so_far) = &mut self.kinds[at];
            self.purchases += *share * attempts * (1.0 - rate) * chance(self.habits.buy_permille);
            *share *= pass * attempts * stays_after_level;
            *attempts_so_far += numbered / attempts;
        }
        self.levels += 1.0;
        self.survivors()
    }

    fn effort(&self, rate: f64, rescue: Option<f64>) -> Effort {
        let rescue = rescue.unwrap_or(chance(self.habits.rescue_permille));
        let pass = rate + (1.0 - rate) * chance(self.habits.buy_permille) * rescue;
        let stays_after_loss = 1.0 - chance(self.habits.quit_after_loss_permille);
        let (mut reached, mut attempts, mut numbered) = (1.0, 0.0, 0.0);
        for number in 1..=self.give_up_after.max(1) {
            attempts += reached;
            numbered += f64::from(number) * reached;
            reached *= (1.0 - pass) * stays_after_loss;
            if reached < 1e-18 {
                break;
            }
        }
        Effort { pass, attempts, numbered }
    }

    /// Wins per attempt, with no bought moves, of those who are left. Weak players make more of the attempts.
    pub(crate) fn pass_rate(&self, rates: &[f64]) -> f64 {
        let (mut wins, mut attempts) = (0.0, 0.0);
        for ((share, _), &rate) in self.kinds.iter().zip(rates) {
            let own = share * self.effort(rate, None).attempts;
            (wins, attempts) = (wins + own * rate, attempts + own);
        }
        wins / attempts
    }

    fn survivors(&self) -> Survivors {
        let round = |value: f64| libm::round(value * 1e6) / 1e6;
        let left: f64 = self.kinds.iter().map(|kind| kind.0).sum();
        let of_left = |amount: f64| if left > 0.0 { amount / left } else { 0.0 };
        let attempts = of_left(self.kinds.iter().map(|(share, attempts)| share * attempts).sum());
        Survivors {
            left_permille: round(1000.0 * left),
            mix_permille: self.kinds.iter().map(|kind| round(1000.0 * of_left(kind.0))).collect(),
            attempts: round(attempts),
            days: self
                .habits
                .lives
                .as_ref()
                .map(|lives| round((attempts - self.levels).max(0.0) / lives.per_day())),
            purchases: round(self.purchases),
        }
    }
}
