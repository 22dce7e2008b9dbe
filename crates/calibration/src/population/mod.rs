//! Real players as a population: how their skill is spread, when they quit, and what they buy.

mod habits;
mod skills;

pub use habits::{FittedHabits, Funnel};
pub use skills::Skills;

use crate::odds::{SKILLS, logistic};
use crate::{Cohort, Habits, Survivors};

/// What one player did on one version of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Play {
    /// The level's place in the game, from 0.
    pub level: u32,
    /// The version's place among those of all levels.
    pub item: u32,
    /// The attempts.
    pub attempts: u32,
    /// Those won, of which there are no more.
    pub wins: u32,
    /// Those in which moves were bought.
    pub bought: u32,
    /// Those of them that were won.
    pub bought_wins: u32,
    /// Whether the last was so near the log's end that the player may yet come back.
    pub is_recent: bool,
}

/// Players whose skill is normal in log-odds, with their habits.
#[derive(Clone, Debug)]
pub struct Population {
    spread: f64,
    give_up_after: u32,
    habits: Habits,
}

impl Population {
    /// `spread` is the standard deviation of their skill.
    pub fn new(spread: f64, give_up_after: u32, habits: Habits) -> Self {
        Self { spread, give_up_after, habits }
    }

    fn cohort(&self) -> Cohort {
        Cohort::new(&[1; SKILLS.len()], self.give_up_after, self.habits.clone())
    }

    fn rates(&self, difficulty: f64) -> [f64; SKILLS.len()] {
        SKILLS.map(|skill| logistic(self.spread * skill - difficulty))
    }

    /// Who is left after each level of these difficulties, with the mix in fifths.
    pub fn survivors(&self, difficulties: impl IntoIterator<Item = f64>) -> Vec<Survivors> {
        let mut cohort = self.cohort();
        let play = |difficulty| {
            let mut left = cohort.play(&self.rates(difficulty), None);
            let fifths = left.mix_permille.chunks(SKILLS.len() / 5);
            left.mix_permille =
                fifths.map(|fifth| libm::round(1e6 * fifth.iter().sum::<f64>()) / 1e6).collect();
            left
        };
        difficulties.into_iter().map(play).collect()
    }

    /// The share of its players who get past a level on which they have these wins per attempt with no bought moves.
    pub fn share_past(&self, rate: f64) -> f64 {
        let (mut easy, mut hard) = (-20.0_f64, 20.0);
        for _ in 0..30 {
            let middle = easy.midpoint(hard);
            if self.cohort().pass_rate(&self.rates(middle)) > rate {
                easy = middle
            } else {
                hard = middle
            }
        }
        self.cohort().play(&self.rates(easy), None).left_permille / 1000.0
    }
}
