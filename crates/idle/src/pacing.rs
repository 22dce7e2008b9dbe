//! When a player gets somewhere, and how long they wait on the way.

use crate::{Economy, Goal, Limits, Player, Timeline};
use permille_config::Fault;

impl Economy {
    /// When a player meets each goal, in seconds, or `None` for one that is not met within the limits.
    ///
    /// A sum in the bank is a race of its own, since a player who keeps spending might never hold it.
    /// The other goals are read from `played`, or else from one run to them all. `worked` hears the
    /// steps of each run, and may stop the work.
    ///
    /// # Errors
    /// If the player's keys, or the goal, do not suit this economy.
    pub fn arrivals<E: From<Fault>>(
        &self,
        player: &Player,
        goals: &[Goal],
        limits: Limits,
        played: Option<&Timeline>,
        worked: &mut dyn FnMut(u64) -> Result<(), E>,
    ) -> Result<Vec<Option<f64>>, E> {
        self.arrivals_watched(player, goals, limits, played, &mut |line| worked(line.steps()))
    }

    /// [`arrivals`](Self::arrivals), where `worked` sees each run whole, and so whether it was cut short.
    ///
    /// # Errors
    /// If the player's keys, or the goal, do not suit this economy.
    pub fn arrivals_watched<E: From<Fault>>(
        &self,
        player: &Player,
        goals: &[Goal],
        limits: Limits,
        played: Option<&Timeline>,
        worked: &mut dyn FnMut(&Timeline) -> Result<(), E>,
    ) -> Result<Vec<Option<f64>>, E> {
        let mut own = None;
        if played.is_none() && goals.iter().any(|goal| !matches!(goal, Goal::Bank(_))) {
            worked(own.insert(self.play_to(player, goals, limits)?))?;
        }
        let line = played.or(own.as_ref());
        let mut times = Vec::new();
        for &goal in goals {
            if let Goal::Bank(sum) = goal {
                let race = self.race(player, sum, limits)?;
                worked(&race)?;
                times.push(race.reached(goal));
            } else {
                times.push(line.and_then(|line| line.reached(goal)));
            }
        }
        Ok(times)
    }
}

impl Timeline {
    /// The longest time between two purchases, or in a wall that play ended in, in seconds.
    pub fn longest_wait(&self) -> f64 {
        let times = || self.purchases().iter().map(|purchase| purchase.seconds);
        let waits = [0.0].into_iter().chain(times()).zip(times()).map(|(from, until)| until - from);
        waits.chain(self.walls().map(|wall| wall.wait)).fold(0.0, f64::max)
    }
}
