//! The players of a study, and when each reaches its milestones.

use super::times::millis;
use crate::study::Study;
use itertools::Itertools;
use permille_config::{Fault, Within};
use permille_idle::{Big, Economy, Goal, Limits, Player, Timeline};
use permille_report::Report;
use permille_sim::ModelError;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicU64, Ordering};

const MAX_PLAYERS: usize = 16;
/// The most work in one study: some tens of seconds.
const MAX_STEPS: u64 = 500_000_000;

/// Checks the players, and gives each a name.
pub(super) fn names(economy: &Economy, players: &[Player]) -> Result<Vec<String>, Fault> {
    if !(1..=MAX_PLAYERS).contains(&players.len()) {
        let found = players.len();
        return Err(Fault::at(
            "players",
            format_args!("expected 1 to {MAX_PLAYERS} players, found {found}"),
        ));
    }
    let mut names = Vec::new();
    for (at, player) in players.iter().enumerate() {
        economy.first_offers(player).within(at).within("players")?;
        let name = player.name().map_or_else(|| format!("player {}", at + 1), str::to_owned);
        if names.contains(&name) {
            return Err(Fault::at(format_args!("players.{at}.name"), "this name is used twice"));
        }
        names.push(name);
    }
    Ok(names)
}

pub(super) fn warn_if_penniless(report: &mut Report, name: &str, line: &Timeline) {
    if line.earned_by(line.seconds()) == Big::ZERO {
        report.warn(format_args!(
            "{name} never earns anything: give them `clicksPerSecond`, or the economy a `start`"
        ));
    }
}

/// Each milestone with its time, for a result.
pub(super) fn milestones_json(economy: &Economy, arrivals: &[Option<f64>]) -> Value {
    let reached = economy.milestones().iter().zip(arrivals);
    reached.map(|((name, _), &at)| json!({ "name": name, "seconds": millis(at) })).collect()
}

/// The longest time between two purchases, or in a wall that play ended in.
pub(super) fn longest_wait(line: &Timeline) -> f64 {
    let times = [0.0].into_iter().chain(line.purchases().iter().map(|purchase| purchase.seconds));
    let waits = times.tuple_windows().map(|(from, until)| until - from);
    waits.chain(line.walls().map(|wall| wall.wait)).fold(0.0, f64::max)
}

/// The work that a study has done, which stops it at the limit or when the host cancels.
pub(super) struct Work<'a> {
    study: &'a Study<'a>,
    steps: AtomicU64,
}

impl<'a> Work<'a> {
    pub(super) fn new(study: &'a Study<'a>) -> Self {
        Self { study, steps: AtomicU64::new(0) }
    }

    pub(super) fn done(&self) -> u64 {
        self.steps.load(Ordering::Relaxed)
    }

    /// How many more pieces of work of this size a search may plan on.
    pub(super) fn room_for(&self, steps: u64) -> u64 {
        MAX_STEPS.saturating_sub(self.done()) / 3 / steps.max(1)
    }

    pub(super) fn add(&self, steps: u64) -> Result<(), ModelError> {
        if self.steps.fetch_add(steps, Ordering::Relaxed) + steps > MAX_STEPS {
            let fault = Fault::new(format_args!(
                "the study needs more than the limit of {MAX_STEPS} steps"
            ));
            return Err(ModelError::Failed(
                fault.with_help("use less time, or fewer players or bank milestones"),
            ));
        }
        self.study.progress("steps", self.done(), MAX_STEPS)
    }

    pub(super) fn counted(&self, line: Result<Timeline, Fault>) -> Result<Timeline, ModelError> {
        let line = line?;
        self.add(line.steps()).map(|()| line)
    }

    /// When each goal is met: on `line`, but for a sum in the bank, which is a race of its own.
    pub(super) fn arrivals(
        &self,
        (economy, player, limits): (&Economy, &Player, Limits),
        line: Option<&Timeline>,
        goals: &[Goal],
    ) -> Result<Vec<Option<f64>>, ModelError> {
        let arrival = |&goal: &Goal| match goal {
            Goal::Bank(sum) => Ok(self.counted(economy.race(player, sum, limits))?.reached(goal)),
            _ => Ok(line.and_then(|line| line.reached(goal))),
        };
        goals.iter().map(arrival).try_collect()
    }
}
