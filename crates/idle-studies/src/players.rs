//! The players of a study, and when each reaches its milestones.

use super::times::millis;
use permille_config::{Fault, Within};
use permille_idle::{Big, Economy, Goal, Limits, Player, Timeline};
use permille_report::Report;
use permille_sim::ModelError;
use permille_study::Study;
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

const MAX_PLAYERS: usize = 16;
/// The most work in one study: some tens of seconds.
const MAX_STEPS: u64 = 500_000_000;

/// Checks the players, and gives each a name.
pub(crate) fn names(economy: &Economy, players: &[Player]) -> Result<Vec<String>, Fault> {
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

pub(crate) fn is_penniless(line: &Timeline) -> bool {
    line.earned_by(line.seconds()) == Big::ZERO
}

pub(crate) fn warn_of_penniless(report: &mut Report, name: &str) {
    report.warn(format_args!(
        "{name} never earns anything: give them `clicksPerSecond`, or the economy a `start`"
    ));
}

/// When a milestone is reached.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MilestoneTime {
    /// The milestone.
    pub name: String,
    /// The time, if it is reached.
    pub seconds: Option<f64>,
}

impl MilestoneTime {
    /// Each of the economy's milestones, with its time.
    pub(crate) fn all(economy: &Economy, arrivals: &[Option<f64>]) -> Vec<Self> {
        let reached = economy.milestones().iter().zip(arrivals);
        reached
            .map(|((name, _), seconds)| Self { name: name.clone(), seconds: seconds.map(millis) })
            .collect()
    }
}

/// The work that a study has done, which stops it at the limit or when the host cancels.
pub(crate) struct Work<'a> {
    study: &'a Study<'a>,
    steps: AtomicU64,
    limit: AtomicU64,
    cut_short: AtomicBool,
}

impl<'a> Work<'a> {
    pub(crate) fn new(study: &'a Study<'a>) -> Self {
        Self { study, steps: AtomicU64::new(0), limit: MAX_STEPS.into(), cut_short: false.into() }
    }

    pub(crate) fn study(&self) -> &'a Study<'a> {
        self.study
    }

    /// For a study that has said how much work it wants.
    pub(crate) fn lift_limit(&self) {
        self.limit.store(u64::MAX, Ordering::Relaxed);
    }

    /// Whether any play for [`arrivals`](Self::arrivals) stopped at the limit on work.
    pub(crate) fn was_cut_short(&self) -> bool {
        self.cut_short.load(Ordering::Relaxed)
    }

    pub(crate) fn done(&self) -> u64 {
        self.steps.load(Ordering::Relaxed)
    }

    /// How many more pieces of work of this size a search may plan on.
    pub(crate) fn room_for(&self, steps: u64) -> u64 {
        MAX_STEPS.saturating_sub(self.done()) / 3 / steps.max(1)
    }

    pub(crate) fn add(&self, steps: u64) -> Result<(), ModelError> {
        if self.steps.fetch_add(steps, Ordering::Relaxed) + steps
            > self.limit.load(Ordering::Relaxed)
        {
            let fault = Fault::new(format_args!(
                "the study needs more than the limit of {MAX_STEPS} steps"
            ));
            return Err(ModelError::Failed(
                fault.with_help("use less time, or fewer players or bank milestones"),
            ));
        }
        self.study.progress("steps", self.done(), MAX_STEPS.max(self.done()))
    }

    pub(crate) fn counted(&self, line: Result<Timeline, Fault>) -> Result<Timeline, ModelError> {
        let line = line?;
        self.add(line.steps()).map(|()| line)
    }

    /// When each goal is met: on `line`, but for a sum in the bank, which is a race of its own.
    pub(crate) fn arrivals(
        &self,
        (economy, player, limits): (&Economy, &Player, Limits),
        line: Option<&Timeline>,
        goals: &[Goal],
    ) -> Result<Vec<Option<f64>>, ModelError> {
        economy.arrivals_watched(player, goals, limits, line, &mut |line| {
            self.cut_short.fetch_or(line.is_cut_short(), Ordering::Relaxed);
            self.add(line.steps())
        })
    }
}
