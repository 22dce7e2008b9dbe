//! What blocks progress, found by giving a little more of each thing in turn to players with the same luck.

use crate::probe::{Boost, Lever, Trace};
use crate::routine::Habits;
use crate::turn::Turn;
use crate::{DAY, Flow, Ledger, Progression, Routine};
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_sim::math::Z95;
use permille_sim::rng::{Purpose, Stream};
use permille_sim::{Game, Status};
use std::ops::Range;

/// The players with whom every lever is tried, and those with whom the most promising are.
const SCREENED: u64 = 12;
const FINAL: u64 = 64;
const FINALISTS: usize = 4;
/// The actions that the screening may take in all, before it uses fewer players.
const SCREENING_WORK: u64 = 5_000_000;
const MAX_STRETCHES: usize = 8;

/// How many days sooner players get as far.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DaysSaved {
    /// The mean.
    pub days: f64,
    /// How far its 95% interval reaches on each side.
    pub margin: f64,
    /// Whether some got further than they otherwise do in all the days, so that the saving is at least this.
    pub is_at_least: bool,
}

impl DaysSaved {
    fn of(savings: impl Iterator<Item = (f64, bool)> + Clone) -> Self {
        let count = savings.clone().count() as f64;
        let days = savings.clone().map(|own| own.0).sum::<f64>() / count;
        let squares: f64 = savings.clone().map(|own| (own.0 - days) * (own.0 - days)).sum();
        let margin = Z95 * (squares / (count - 1.0).max(1.0) / count).sqrt();
        Self { days, margin, is_at_least: savings.into_iter().any(|own| own.1 && own.0 > 0.0) }
    }

    /// Whether the whole interval is a saving.
    pub fn is_real(&self) -> bool {
        self.days > self.margin
    }
}

/// Where a stretch of the game ends. It begins where the one before ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stretch {
    /// At the milestone of this number.
    Milestone(usize),
    /// After this many thirds of the way that a player gets.
    Thirds(u8),
    /// At the goal, or as far as a player gets.
    End,
}

/// What one lever does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Effect {
    /// The lever.
    pub lever: Lever,
    /// The players that it was tried with.
    pub trials: u64,
    /// Whether it was among the most promising, which are tried with the most.
    pub is_finalist: bool,
    /// What it saves over the whole game.
    pub saved: DaysSaved,
    /// What it saves in each stretch.
    pub by_stretch: Vec<DaysSaved>,
}

/// What real money does for one kind of player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoneysWorth {
    /// Whether they have no budget, and were tried with one of the cheapest offer's price.
    pub is_imagined: bool,
    /// The mean that they spend, in hundredths.
    pub spent_cents: f64,
    /// What that saves, against the same players spending nothing.
    pub saved: DaysSaved,
}

/// What holds one kind of player back.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bottlenecks {
    /// How much more of each thing was given: 25, or 100 if that little helped nowhere.
    pub more_per_cent: u32,
    /// The stretches of the game, in order.
    pub stretches: Vec<Stretch>,
    /// Each lever: the finalists and then the rest, each by the days saved.
    pub effects: Vec<Effect>,
    /// What money buys, if they have offers.
    pub money: Option<MoneysWorth>,
}

impl Bottlenecks {
    /// The lever that saves most in a stretch, or with none in the whole game, if it saves anything beyond noise.
    pub fn worst(&self, stretch: Option<usize>) -> Option<(Lever, DaysSaved)> {
        let finalists = self.effects.iter().filter(|effect| effect.is_finalist);
        let savings = finalists
            .map(|effect| (effect.lever, stretch.map_or(effect.saved, |at| effect.by_stretch[at])));
        savings.filter(|own| own.1.is_real()).min_by(|a, b| b.1.days.total_cmp(&a.1.days))
    }
}

struct Lab<'a> {
    game: &'a Progression,
    habits: &'a Habits,
    seed: u64,
    first: u64,
    /// The players with nothing changed.
    controls: Vec<Trace>,
}

impl Lab<'_> {
    fn play(
        &self,
        habits: &Habits,
        boost: Option<Boost>,
        players: Range<u64>,
    ) -> Result<Vec<Trace>, Fault> {
        let one = |player: u64| {
            let (mut state, mut trace) = (self.game.new_player(), Trace::default());
            let mut luck = Stream::new(self.seed, Purpose::new("world"), self.first + player);
            let mut turn = Turn::new(&self.game.0, &mut state, &mut luck);
            (turn.boost, turn.trace) = (boost, Some(&mut trace));
            while self.game.status(turn.state) == Status::Turn(0) {
                turn.day(habits)?;
            }
            Ok(trace)
        };
        players.map(one).collect()
    }

    /// The days that `other` is ahead of `control` at the end of a stretch, unless neither gets there. One that does not
    /// get there would take longer than all the days, which gives a least saving and is marked.
    fn lead(&self, control: &Trace, other: &Trace, end: Stretch) -> Option<(f64, bool)> {
        let distances = [control.distance(), other.distance()];
        let times = [control, other].map(|trace| match end {
            Stretch::Milestone(at) => trace.milestones.get(at).copied().flatten(),
            Stretch::Thirds(thirds) => {
                let way =
                    control.steps.iter().rfind(|step| step.0 < i64::MAX).map_or(0, |step| step.0);
                trace.time_to(((i128::from(way) + 1) * i128::from(thirds) / 3) as i64)
            }
            Stretch::End => trace
                .time_to(distances[0].min(distances[1]) + i64::from(distances[0] != distances[1])),
        });
        let [slow, quick] =
            times.map(|time| time.map_or(self.game.days().into(), |time| time as f64 / DAY as f64));
        (times != [None; 2]).then(|| (slow - quick, times.contains(&None)))
    }

    fn saved(&self, controls: &[Trace], others: &[Trace]) -> DaysSaved {
        DaysSaved::of(
            controls.iter().zip(others).map(|(control, other)| {
                self.lead(control, other, Stretch::End).unwrap_or_default()
            }),
        )
    }

    /// Those milestones that most players reach, in the order of their median times, or else thirds.
    fn stretches(&self) -> Vec<Stretch> {
        let median = |time: &dyn Fn(&Trace) -> Option<u64>| {
            self.controls
                .iter()
                .map(|trace| time(trace).unwrap_or(u64::MAX))
                .ordered()
                .nth(self.controls.len() / 2)
        };
        let end = median(&|trace| trace.time_to(trace.distance()));
        let times = (0..self.game.0.milestones.len())
            .map(|at| (median(&|trace| *trace.milestones.get(at)?), at));
        let marks = times
            .filter(|mark| Some(0) < mark.0 && mark.0 < end)
            .ordered()
            .dedup_by(|a, b| a.0 == b.0)
            .collect_vec();
        let marks = match marks.len() {
            0 => vec![Stretch::Thirds(1), Stretch::Thirds(2)],
            count => marks
                .iter()
                .step_by(count.div_ceil(MAX_STRETCHES - 1))
                .map(|mark| Stretch::Milestone(mark.1))
                .collect(),
        };
        [marks, vec![Stretch::End]].concat()
    }

    fn effect(&self, lever: Lever, traces: &[Trace], stretches: &[Stretch]) -> Effect {
        let savings = |(control, other): (&Trace, &Trace)| {
            let mut before = 0.0;
            let saving = |&end: &Stretch| {
                let (lead, is_at_least) = self.lead(control, other, end).unwrap_or((before, false));
                (lead - std::mem::replace(&mut before, lead), is_at_least)
            };
            stretches.iter().map(saving).collect_vec()
        };
        let savings = self.controls.iter().zip(traces).map(savings).collect_vec();
        Effect {
            lever,
            trials: traces.len() as u64,
            is_finalist: traces.len() == self.controls.len(),
            saved: self.saved(&self.controls, traces),
            by_stretch: (0..stretches.len())
                .map(|at| DaysSaved::of(savings.iter().map(|own| own[at])))
                .collect(),
        }
    }

    fn effects(
        &self,
        levers: &[Lever],
        quarters: i64,
        screened: u64,
        stretches: &[Stretch],
    ) -> Vec<Effect> {
        // More of something can break an economy, as by closing a loop. That lever is then left out.
        let play = |lever, players| {
            self.play(self.habits, Some(Boost::new(lever, quarters)), players).ok()
        };
        let tried = levers.iter().filter_map(|&lever| Some((lever, play(lever, 0..screened)?)));
        let mut tried = tried
            .map(|(lever, traces)| (self.effect(lever, &traces, stretches), traces))
            .collect_vec();
        let best = |days: &dyn Fn(&Effect) -> f64, count: usize| {
            let helpful = (0..tried.len()).filter(|&at| days(&tried[at].0) > 0.0);
            helpful.ordered_by(|&a, &b| days(&tried[b].0).total_cmp(&days(&tried[a].0))).take(count)
        };
        let of_stretches =
            (0..stretches.len()).flat_map(|at| best(&|effect| effect.by_stretch[at].days, 1));
        for at in
            best(&|effect| effect.saved.days, FINALISTS).chain(of_stretches).unique().collect_vec()
        {
            let (effect, traces) = &mut tried[at];
            traces.extend(play(effect.lever, screened..FINAL).into_iter().flatten());
            *effect = self.effect(effect.lever, traces, stretches);
        }
        let rank = |a: &Effect, b: &Effect| {
            b.is_finalist.cmp(&a.is_finalist).then(b.saved.days.total_cmp(&a.saved.days))
        };
        tried.into_iter().map(|own| own.0).ordered_by(rank).collect()
    }

    fn money(&self) -> Result<Option<MoneysWorth>, Fault> {
        let prices = self.habits.offers.iter().map(|&at| self.game.0.actions[at].price);
        let Some(cheapest) = prices.min() else { return Ok(None) };
        let is_imagined = self.habits.budget == 0;
        let other =
            Habits { budget: if is_imagined { cheapest } else { 0 }, ..self.habits.clone() };
        let others = self.play(&other, None, 0..FINAL)?;
        let [free, paying] =
            if is_imagined { [&self.controls, &others] } else { [&others, &self.controls] };
        let spent_cents = paying.iter().map(|trace| trace.spent as f64).sum::<f64>() / FINAL as f64;
        Ok(Some(MoneysWorth { is_imagined, spent_cents, saved: self.saved(free, paying) }))
    }
}

impl Progression {
    /// Each source, cap and timer that was in use. Of levers that do the same, the first is named, so sources lead.
    fn levers(&self, ledger: &Ledger) -> Vec<Lever> {
        let (resources, actions) =
            (self.0.resources.iter().enumerate(), self.0.actions.iter().enumerate());
        let mut levers = Vec::new();
        for ((at, resource), flow) in
            resources.clone().cartesian_product(ledger.flows().collect_vec())
        {
            // A level or a stage is earned one at a time and is never spent: more of that is no source but the progress itself.
            let is_earned = |action: usize| {
                let action = &self.0.actions[action];
                !action.costs.is_empty() || action.chance.is_some() || action.when.is_some()
            };
            let is_count = matches!(flow, Flow::Action(action) if is_earned(action) && ledger.made(flow, at) <= ledger.taken(action).into());
            match flow {
                _ if ledger.made(flow, at) == 0 || is_count && !resource.is_spent => {}
                Flow::Time if resource.cap.is_some() => levers.push(Lever::Regain(at)),
                _ => levers.push(Lever::Source(flow, at)),
            }
        }
        for (at, resource) in resources.filter(|(at, _)| ledger.wasted(*at) > 0) {
            levers.extend(resource.cap.as_ref().map(|_| Lever::Cap(at)));
            levers.extend(resource.limit.as_ref().map(|_| Lever::Limit(at)));
        }
        for (at, action) in actions.filter(|(at, _)| ledger.taken(*at) > 0) {
            levers.extend((action.per_day < u32::MAX).then_some(Lever::PerDay(at)));
            levers.extend((action.cooldown + action.takes > 0).then_some(Lever::Timer(at)));
        }
        levers
    }

    /// Gives a little more of each source, cap and timer in turn, and measures the days saved by the players from trial
    /// `first` on. `ledger` is that of a [survey](Self::survey) of this many of them.
    ///
    /// # Errors
    /// As [`play_day`](Self::play_day).
    pub fn bottlenecks(
        &self,
        routine: &Routine,
        (ledger, surveyed): (&Ledger, u64),
        seed: u64,
        first: u64,
    ) -> Result<Bottlenecks, Fault> {
        let mut lab = Lab { game: self, habits: &routine.0, seed, first, controls: Vec::new() };
        // With nothing to get on toward, nothing blocks the way.
        let has_way = self.0.spans() + self.0.milestones.len() > 0;
        let levers = if has_way { self.levers(ledger) } else { Vec::new() };
        lab.controls = lab.play(lab.habits, None, 0..FINAL)?;
        let work = (ledger.taken.iter().sum::<u64>() + ledger.sessions) / surveyed.max(1)
            * levers.len() as u64;
        let screened = (SCREENING_WORK / work.max(1)).clamp(1, SCREENED);
        let mut found = Bottlenecks {
            more_per_cent: 0,
            stretches: lab.stretches(),
            effects: Vec::new(),
            money: lab.money()?,
        };
        for quarters in [1, 4] {
            if found.worst(None).is_none() {
                found.more_per_cent = 25 * quarters;
                found.effects = lab.effects(&levers, quarters.into(), screened, &found.stretches);
            }
        }
        Ok(found)
    }
}
