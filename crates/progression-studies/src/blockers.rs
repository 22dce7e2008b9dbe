//! The experiments on an economy, in words: what blocks each kind of player, and what money buys them.

use crate::answers::money;
use crate::report::Followed;
use itertools::Itertools;
use permille_progression::{Bottlenecks, DaysSaved, Flow, Ledger, Lever, Progression, Stretch};
use permille_report::{Datum, Report, Table};
use serde::Serialize;

/// The levers of each kind of player that the report shows. Its files have them all.
const SHOWN: usize = 3;

/// What holds one kind of player back.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Blockers<'a> {
    /// The resource, or else the action, of the change that saves most.
    blocked_by: Option<&'a str>,
    more_per_cent: u32,
    experiments: Vec<Change<'a>>,
    stretches: Vec<StretchResult<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    money: Option<Money>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Saving {
    days_saved: f64,
    low: f64,
    high: f64,
    at_least: bool,
}

#[derive(Serialize)]
struct Change<'a> {
    change: String,
    of: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    trials: Option<u64>,
    #[serde(flatten)]
    saving: Saving,
}

#[derive(Serialize)]
struct StretchResult<'a> {
    name: String,
    best: Option<Change<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Money {
    /// Whether the player has no budget, and was tried with the cheapest offer's price.
    imagined: bool,
    spent_cents: f64,
    #[serde(flatten)]
    saving: Saving,
    days_per_unit: Option<f64>,
}

fn rounded(figure: f64) -> f64 {
    (figure * 1e3).round() / 1e3 + 0.0
}

impl Saving {
    fn new(saved: DaysSaved) -> Self {
        let [days_saved, low, high] =
            [0.0, -saved.margin, saved.margin].map(|off| rounded(saved.days + off));
        Self { days_saved, low, high, at_least: saved.is_at_least }
    }

    fn text(&self, days: f64, places: usize) -> String {
        format!("{}{days:.places$}", if self.at_least && self.low > 0.0 { "at least " } else { "" })
    }

    fn cells(&self) -> [Datum; 3] {
        [
            Datum::number(self.text(self.days_saved, 1)),
            Datum::decimal(self.low, 1),
            Datum::decimal(self.high, 1),
        ]
    }
}

impl<'a> Blockers<'a> {
    pub(crate) fn new(game: &'a Progression, ledger: &Ledger, found: &Bottlenecks) -> Self {
        let (resources, actions, milestones, more) =
            (game.resources(), game.actions(), game.milestones(), found.more_per_cent);
        // More turns at an action are more of what it gives, if that is one thing to spend.
        let yield_of = |action: usize| {
            let made = (0..resources.len()).filter(|&at| ledger.made(Flow::Action(action), at) > 0);
            let is_spent = |&at: &usize| ledger.flows().any(|flow| ledger.used(flow, at) > 0);
            made.exactly_one().ok().filter(is_spent).map_or(actions[action], |at| resources[at])
        };
        let change = |lever: Lever, saved: DaysSaved, trials: Option<u64>| {
            let (change, of) = match lever {
                Lever::Source(Flow::Action(action), at) => (
                    format!("{more}% more {} from {}", resources[at], actions[action]),
                    resources[at],
                ),
                Lever::Source(Flow::Gift, at) => {
                    (format!("{more}% more {} in daily gifts", resources[at]), resources[at])
                }
                Lever::Source(_, at) | Lever::Regain(at) => {
                    (format!("{} regaining {more}% faster", resources[at]), resources[at])
                }
                Lever::Cap(at) => {
                    (format!("a {more}% higher cap on {}", resources[at]), resources[at])
                }
                Lever::Limit(at) => {
                    (format!("a {more}% higher limit on {}", resources[at]), resources[at])
                }
                Lever::PerDay(at) => {
                    (format!("{more}% more of {} a day", actions[at]), yield_of(at))
                }
                Lever::Timer(at) => {
                    (format!("a {more}% faster timer on {}", actions[at]), yield_of(at))
                }
            };
            Change { change, of, trials, saving: Saving::new(saved) }
        };
        let stretch = |(at, end): (usize, &Stretch)| StretchResult {
            name: match (at.checked_sub(1).map(|before| found.stretches[before]), *end) {
                (Some(Stretch::Milestone(from)), Stretch::Milestone(to)) => {
                    format!("{} to {}", milestones[from], milestones[to])
                }
                (_, Stretch::Milestone(to)) => format!("up to {}", milestones[to]),
                (Some(Stretch::Milestone(from)), _) => format!("after {}", milestones[from]),
                _ => format!("the {} third of the way", ["first", "second", "last"][at.min(2)]),
            },
            best: found.worst(Some(at)).map(|(lever, saved)| change(lever, saved, None)),
        };
        Self {
            blocked_by: found.worst(None).map(|(lever, saved)| change(lever, saved, None).of),
            more_per_cent: more,
            experiments: found
                .effects
                .iter()
                .map(|effect| change(effect.lever, effect.saved, Some(effect.trials)))
                .collect(),
            stretches: found.stretches.iter().enumerate().map(stretch).collect(),
            money: found.money.map(|money| Money {
                imagined: money.is_imagined,
                spent_cents: rounded(money.spent_cents),
                saving: Saving::new(money.saved),
                days_per_unit: (money.spent_cents > 0.0)
                    .then(|| rounded(100.0 * money.saved.days / money.spent_cents)),
            }),
        }
    }

    /// The changes that save days beyond noise, of those that were tried on the most players.
    fn clear(&self) -> impl Iterator<Item = &Change<'a>> {
        let most = self.experiments.first().and_then(|first| first.trials);
        self.experiments.iter().filter(move |own| {
            self.blocked_by.is_some() && own.trials == most && own.saving.low > 0.0
        })
    }
}

pub(crate) fn describe(players: &[Followed<'_>], report: &mut Report) {
    let columns = ["player", "change", "days saved", "low", "high", "players tried"];
    let mut best = Table::new(
        "blockers",
        "What blocks progress: days saved on the same luck",
        columns[..5].to_vec(),
    );
    let mut all = Table::new("experiments", "Every experiment", columns);
    let mut stretches = Table::new(
        "stretches",
        "What saves most in each stretch",
        ["player", "stretch", "change", "days saved", "low", "high"],
    );
    let mut worth = Table::new(
        "money",
        "What money buys, against spending nothing",
        ["player", "spends", "days saved", "low", "high", "days for each unit"],
    );
    for Followed { name, blockers, .. } in
        players.iter().filter(|player| !player.blockers.experiments.is_empty())
    {
        let row = |own: &Change<'_>| {
            [Datum::from(*name), own.change.as_str().into()].into_iter().chain(own.saving.cells())
        };
        report.fact(
            &format!("what blocks {name}"),
            match blockers.clear().next() {
                Some(Change { of, change, saving, .. }) => {
                    format!("{of}: {change} saves {} days", saving.text(saving.days_saved, 1))
                }
                None => {
                    "no one source, cap or timer: twice as much of each saves nothing beyond noise"
                        .to_owned()
                }
            },
        );
        blockers.clear().take(SHOWN).for_each(|own| best.row(row(own)));
        blockers.experiments.iter().for_each(|own| all.row(row(own).chain([own.trials.into()])));
        for StretchResult { name: stretch, best } in &blockers.stretches {
            let change = best.as_ref().map_or("nothing beyond noise", |best| &best.change);
            stretches.row(
                [*name, stretch, change]
                    .map(Datum::from)
                    .into_iter()
                    .chain(best.iter().flat_map(|best| best.saving.cells())),
            );
        }
    }
    for (name, own) in
        players.iter().filter_map(|player| Some((player.name, player.blockers.money.as_ref()?)))
    {
        let name = if own.imagined {
            format!("{name}, with a budget of the cheapest offer")
        } else {
            name.to_owned()
        };
        let rate = own.days_per_unit.map(|days| Datum::number(own.saving.text(days, 2)));
        worth.row(
            [name.into(), money(own.spent_cents)]
                .into_iter()
                .chain(own.saving.cells())
                .chain([rate.into()]),
        );
    }
    if players.iter().any(|player| player.blockers.money.is_some()) {
        report.table(worth);
    }
    if players.iter().any(|player| player.blockers.blocked_by.is_some()) {
        report.table(best).table(stretches);
    }
    report.table(all.files_only());
}
