//! Playing an economy day by day, as a [`Game`].

use crate::keys::Buying;
use crate::rules::Reward;
use crate::spending::cents;
use crate::turn::Turn;
use crate::{DAY, Ledger, Progression, ProgressionState, RoutineConfig};
use itertools::Itertools;
use permille_config::{Fault, Int, Within, choose};
use permille_sim::math::Permille;
use permille_sim::rng::{Chance, Stream};
use permille_sim::{Actions, Bot, DONE, Game, Legal, NEVER, Outcome, Status, View};
use std::ops::Range;
use std::sync::Arc;

const USUAL_SESSION: u64 = 300;
const USUAL_PATIENCE: u64 = 2 * DAY;

/// How one kind of player spends a day. It is a [`Bot`] for the economy that it was made for.
#[derive(Clone, Debug)]
pub struct Routine(pub(crate) Arc<Habits>);

#[derive(Clone, Debug)]
pub(crate) struct Habits {
    /// There are `sessions` in each `period` of seconds, evenly spaced.
    pub(crate) period: u64,
    pub(crate) sessions: u64,
    pub(crate) length: u64,
    /// The odds of skipping a day.
    pub(crate) skips: (u32, u32),
    /// It is never above `quits_after`, so whoever quits has met a wall.
    pub(crate) patience: u64,
    pub(crate) quits_after: u64,
    pub(crate) daily: Arc<Reward>,
    /// Their actions that have no price, and those that have.
    pub(crate) order: Vec<usize>,
    pub(crate) offers: Vec<usize>,
    /// Those of both that have a cooldown.
    pub(crate) timed: Vec<usize>,
    pub(crate) saves_for: Vec<usize>,
    /// In hundredths.
    pub(crate) budget: i64,
    pub(crate) budget_days: u32,
    pub(crate) buys: Buying,
}

impl Habits {
    #[inline]
    pub(crate) fn start_of(&self, session: u64) -> u64 {
        session * self.period / self.sessions
    }

    #[inline]
    pub(crate) fn first_session_from(&self, dawn: u64) -> u64 {
        (dawn * self.sessions).div_ceil(self.period)
    }
}

/// The one action of the game: to play a day. With no routine it has one session, and no gifts.
#[derive(Clone, Debug)]
pub struct Day(pub Option<Routine>);

/// There is only one action, however it is played.
impl PartialEq for Day {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Routine {
    /// Checks a routine against an economy.
    ///
    /// # Errors
    /// If it names an action or a resource that the economy lacks, or has a key that can do nothing.
    pub fn new(game: &Progression, config: &RoutineConfig) -> Result<Self, Fault> {
        let (rules, actions) = (&game.0, game.actions());
        let numbers = |key: &str, names: &[String]| -> Result<Vec<usize>, Fault> {
            if names.len() > actions.len() {
                return Err(Fault::at(key, "this has more actions than the economy"));
            }
            let number = |(at, name): (usize, &String)| {
                choose("action", name, &actions).within(at).within(key)
            };
            names.iter().enumerate().map(number).collect()
        };
        let all: Vec<usize> = config
            .order
            .as_ref()
            .map_or_else(|| Ok((0..actions.len()).collect()), |order| numbers("order", order))?;
        let (order, offers): (Vec<usize>, Vec<usize>) =
            all.iter().partition(|&&at| rules.actions[at].price == 0);
        let saves_for = numbers("savesFor", &config.saves_for)?;
        if let Some(at) =
            saves_for.iter().position(|at| !all.contains(at) || rules.actions[*at].costs.is_empty())
        {
            return Err(
                Fault::at(at, "this has no `costs`, or is not in their `order`").within("savesFor")
            );
        }
        let (visits, sessions) = (config.visits.unwrap_or_default(), config.sessions_per_day.u64());
        let period = visits.every_seconds.map_or(DAY, Int::u64);
        let budget = config.budget.map(cents).transpose().within("budget")?;
        let cheapest = offers.iter().map(|&at| rules.actions[at].price).min();
        let no_progress = "the goal reads no resource, so this needs the economy's `progress`";
        let refusals = [
            (
                visits.every_seconds.is_some() && sessions > 1,
                "visits.everySeconds",
                "give this or `sessionsPerDay`, not both",
            ),
            (
                visits.seconds.is_some_and(|seconds| seconds.u64() * sessions > period),
                "visits.seconds",
                "a visit cannot last past the start of the next",
            ),
            (
                budget > Some(0) && cheapest.is_none(),
                "budget",
                "there is nothing to buy: none of their actions has a `price`",
            ),
            (
                budget.is_none() && config.budget_days.is_some(),
                "budgetDays",
                "this needs a `budget`",
            ),
            (budget.is_none() && config.buys.is_some(), "buys", "this needs a `budget`"),
            (rules.spans() == 0 && config.buys == Some(Buying::WhenStuck), "buys", no_progress),
            (
                rules.spans() == 0 && config.patience_seconds.is_some(),
                "patienceSeconds",
                no_progress,
            ),
            (
                rules.spans() == 0 && config.quits_after_seconds.is_some(),
                "quitsAfterSeconds",
                no_progress,
            ),
        ];
        if let Some((_, key, message)) = refusals.into_iter().find(|refusal| refusal.0) {
            return Err(Fault::at(key, message));
        }
        let quits_after = config.quits_after_seconds.map_or(u64::MAX, Int::u64);
        Ok(Self(Arc::new(Habits {
            period,
            sessions,
            length: visits.seconds.map_or(USUAL_SESSION, Int::u64),
            skips: config.skip_permille.map_or((0, 1), Permille::fraction),
            patience: config.patience_seconds.map_or(USUAL_PATIENCE, Int::u64).min(quits_after),
            quits_after,
            daily: Arc::new(rules.names.reward(
                &config.daily,
                "daily",
                rules.names.prizes.len(),
            )?),
            timed: all.iter().copied().filter(|&at| rules.actions[at].cooldown > 0).collect(),
            order,
            offers,
            saves_for,
            budget: budget.unwrap_or(0),
            budget_days: config.budget_days.map_or(30, Int::u32),
            buys: config.buys.unwrap_or_default(),
        })))
    }
}

impl Bot<Progression> for Routine {
    fn choose(&mut self, _: &mut View<'_, Progression>, _: &mut Stream) -> Option<Legal<Day>> {
        Some(Legal::vouch(Day(Some(self.clone()))))
    }
}

impl Progression {
    /// Plays the next day, or as much of it as the goal takes, and writes what flows into any ledger.
    ///
    /// # Errors
    /// If a formula fails, a cost is negative, or a session never ends.
    pub fn play_day(
        &self,
        player: &mut ProgressionState,
        routine: &Routine,
        chance: &mut impl Chance,
        ledger: Option<&mut Ledger>,
    ) -> Result<(), Fault> {
        if player.journey.quit_on.is_some() {
            return Ok(());
        }
        let mut turn = Turn::new(&self.0, player, chance);
        turn.ledger = ledger;
        turn.day(&routine.0)
    }
}

impl Game for Progression {
    type State = ProgressionState;
    type Action = Day;

    fn start(&self, _: &mut impl Chance) -> ProgressionState {
        self.new_player()
    }

    fn status(&self, state: &ProgressionState) -> Status {
        match state {
            ProgressionState { fault: Some(_), .. } => Status::Over(Outcome::Unfinished),
            ProgressionState { has_won: true, .. } => Status::Over(Outcome::Win),
            _ if state.days_played >= self.0.days || state.journey.quit_on.is_some() => {
                Status::Over(Outcome::Loss)
            }
            _ => Status::Turn(0),
        }
    }

    fn actions(&self, _: &ProgressionState, out: &mut Actions<Day>) {
        out.push(Day(None));
    }

    fn advance(&self, state: &mut ProgressionState, day: Legal<Day>, chance: &mut impl Chance) {
        let routine =
            day.into_inner().0.map_or_else(|| Routine::new(self, &RoutineConfig::default()), Ok);
        state.fault =
            routine.and_then(|routine| self.play_day(state, &routine, chance, None)).err();
    }

    /// The share of the milestones that have been reached, with the goal as the last.
    fn progress(&self, state: &ProgressionState) -> u32 {
        DONE / (state.reached.len() as u32 + 1) * state.milestones().flatten().count() as u32
    }

    fn counters(&self) -> &[&'static str] {
        &self.0.measures
    }

    fn milestone_counters(&self) -> Option<Range<usize>> {
        let goal = self.0.resources.len() + 1;
        Some(goal..goal + self.0.milestones.len() + 3)
    }

    fn count(&self, state: &ProgressionState, at: usize) -> i64 {
        let Some(at) = at.checked_sub(self.0.resources.len() + 1) else { return state.values[at] };
        let (journey, wall) = (&state.journey, state.journey.wall);
        let value = match at.checked_sub(1 + state.reached.len()) {
            None if at == 0 => state.has_won.then(|| state.day() as i64),
            None => Some(state.reached[at - 1].into()).filter(|&day| day > 0),
            Some(0) => wall.map(|wall| wall.day.into()),
            Some(1) => journey.quit_on.map(i64::from),
            Some(2) => wall.map(|wall| wall.at),
            Some(3) => Some(journey.spent),
            Some(_) => wall.map(|wall| wall.spent),
        };
        value.unwrap_or(NEVER)
    }

    fn fault(&self, state: &ProgressionState) -> Option<Fault> {
        state.fault.clone()
    }

    fn show(&self, state: &ProgressionState) -> String {
        format!(
            "day {}: {}",
            state.day(),
            self.0
                .resources
                .iter()
                .zip(state.amounts())
                .map(|(resource, amount)| format!("{} {amount}", resource.name))
                .join(", ")
        )
    }

    fn show_action(&self, state: &ProgressionState, _: &Day) -> String {
        format!("play day {}", state.days_played + 1)
    }
}

permille_sim::precompile!(Progression, Routine);
