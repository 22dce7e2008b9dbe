//! The result and report of the kind `economy`.

use super::players::{MilestoneTime, warn_of_penniless};
use super::times::{cell, spoken};
use indexmap::IndexMap;
use permille_idle::{Big, Fraction, ToBig};
use permille_report::{Axis, Chart, Series, Table};
use permille_report::{Datum, Report};
use permille_study::StudyResult;
use schemars::JsonSchema;
use serde::Serialize;

/// The pacing of an idle economy.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct EconomyResult {
    /// The time played.
    pub seconds: u64,
    /// What is for sale at the start.
    pub offers: Vec<FirstOffer>,
    /// The mean drop at each of the study's `lootLevels`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loot: Option<Vec<MeanDrop>>,
    /// Each player.
    pub players: Vec<PlayerSummary>,
    /// The race to each `bank` milestone, by every policy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub races: Option<Vec<Race>>,
}

/// Something for sale at the start.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FirstOffer {
    /// Its name.
    pub item: String,
    /// Its price.
    pub price: Big,
    /// What it adds to the income each second.
    pub gain: Big,
    /// The time in which it pays for itself.
    pub payback_seconds: Option<f64>,
}

/// The mean of the loot table at one level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MeanDrop {
    /// The level.
    pub level: u64,
    /// The mean.
    pub mean: Fraction,
    /// The mean of an hour of the first player's drops, before any multiplier.
    pub hour_mean: Big,
    /// The standard deviation of that hour's sum.
    pub hour_deviation: Big,
}

/// What one player did.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayerSummary {
    /// The player.
    pub name: String,
    /// When they reach each milestone.
    pub milestones: Vec<MilestoneTime>,
    /// How many purchases they make.
    pub purchases: usize,
    /// Whether play stopped at the limit on work.
    pub cut_short: bool,
    /// How many of each item they have at the end.
    pub owned: IndexMap<String, u64>,
    /// All that they earn.
    pub earned: Big,
    /// Their idle income a second at the end.
    pub income: Big,
    /// When that first passes what they click.
    pub idle_overtakes_seconds: Option<f64>,
    /// Their longest wait for a purchase.
    pub longest_wait_seconds: f64,
    /// How many waits are walls.
    pub wall_count: usize,
    /// The first ten.
    pub walls: Vec<ListedWall>,
    #[serde(skip)]
    pub(crate) seconds: f64,
    #[serde(skip)]
    pub(crate) income_steps: Vec<(f64, f64)>,
    #[serde(skip)]
    pub(crate) wait_steps: Vec<(f64, f64)>,
}

/// A wait that is too long.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ListedWall {
    /// When it starts.
    pub seconds: f64,
    /// How long it lasts.
    pub wait_seconds: f64,
    /// What is waited for.
    pub item: String,
}

/// The time to hold a sum.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Race {
    /// The milestone.
    pub milestone: String,
    /// Its sum.
    pub sum: Big,
    /// The fastest way that the search found.
    pub optimal: Option<OptimalRace>,
    /// The time under each policy, if it gets there.
    pub seconds: IndexMap<String, Option<f64>>,
}

/// The fastest way found to hold a sum.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OptimalRace {
    /// Its time.
    pub seconds: f64,
    /// Whether none is faster.
    pub proved: bool,
    /// How many of each item it buys.
    pub owned: IndexMap<String, u64>,
    /// The purchases, in order.
    pub order: String,
}

impl StudyResult for EconomyResult {
    fn title(&self) -> String {
        "Idle economy".to_owned()
    }

    fn report(&self, report: &mut Report) {
        report.fact("time played", spoken(self.seconds as f64));
        let mut table = Table::new(
            "offers",
            "For sale at the start",
            ["item", "price", "gain a second", "payback"],
        );
        for offer in &self.offers {
            table.row([
                offer.item.as_str().into(),
                short(offer.price),
                short(offer.gain),
                offer.payback_seconds.map(|seconds| cell(Some(seconds))).into(),
            ]);
        }
        report.table(table);
        if let Some(loot) = &self.loot {
            let mut table = Table::new(
                "loot",
                "Mean drop",
                ["level", "exact", "mean", "an hour", "its deviation"],
            );
            for MeanDrop { level, mean, hour_mean, hour_deviation } in loot {
                table.row([
                    (*level).into(),
                    Datum::number(mean),
                    short(mean.to_big()),
                    short(*hour_mean),
                    short(*hour_deviation),
                ]);
            }
            report.table(table);
        }
        for PlayerSummary { name, purchases, cut_short, earned, seconds, .. } in &self.players {
            if *cut_short {
                report.warn(format_args!("{name}: play stopped at the limit on work, after {purchases} purchases and {}; if income outgrows prices, it never ends", spoken(*seconds)));
            }
            if *earned == Big::ZERO {
                warn_of_penniless(report, name);
            }
        }
        describe_players(report, &self.players);
        if let Some(races) = &self.races {
            report.table(races_table(races));
        }
    }
}

fn short(sum: Big) -> Datum {
    Datum::number(sum.short())
}

fn describe_players(report: &mut Report, players: &[PlayerSummary]) {
    if !players[0].milestones.is_empty() {
        let columns =
            ["milestone"].into_iter().chain(players.iter().map(|player| player.name.as_str()));
        let mut table = Table::new("milestones", "Milestones", columns);
        for (index, milestone) in players[0].milestones.iter().enumerate() {
            let times = players.iter().map(|player| cell(player.milestones[index].seconds));
            table.row([milestone.name.as_str().into()].into_iter().chain(times));
        }
        report.table(table);
    }
    let columns = [
        "player",
        "purchases",
        "earned",
        "idle income",
        "idle overtakes clicks",
        "walls",
        "longest wait",
    ];
    let mut summary = Table::new("players", "At the end", columns);
    let mut walls = Table::new("walls", "First walls", ["player", "from", "wait", "for"]);
    let mut income =
        Chart::new("income", "Idle income", Axis::time("time"), Axis::exponents("a second"));
    let mut waits = Chart::new(
        "waits",
        "Longest wait for a purchase so far",
        Axis::time("time"),
        Axis::time("wait"),
    );
    for player in players {
        let name = player.name.as_str();
        summary.row([
            name.into(),
            player.purchases.into(),
            short(player.earned),
            short(player.income),
            cell(player.idle_overtakes_seconds),
            player.wall_count.into(),
            cell(Some(player.longest_wait_seconds)),
        ]);
        for wall in &player.walls {
            walls.row([
                name.into(),
                cell(Some(wall.seconds)),
                cell(Some(wall.wait_seconds)),
                wall.item.as_str().into(),
            ]);
        }
        income = income.with(Series::steps(name, player.income_steps.iter().copied()));
        waits = waits.with(Series::steps(name, player.wait_steps.iter().copied()));
    }
    report.table(summary);
    if players.iter().any(|player| player.wall_count > 0) {
        report.table(walls);
    }
    report.chart(income).chart(waits);
}

fn races_table(races: &[Race]) -> Table {
    let columns = ["goal", "optimal", "proved"]
        .into_iter()
        .chain(races[0].seconds.keys().map(String::as_str));
    let mut table = Table::new("policies", "Seconds to hold a sum, by policy", columns);
    let figure =
        |seconds: Option<f64>| seconds.map_or(cell(None), |seconds| Datum::decimal(seconds, 3));
    for race in races {
        let best = race.optimal.as_ref();
        let first = [
            race.milestone.as_str().into(),
            figure(best.map(|best| best.seconds)),
            best.is_some_and(|best| best.proved).into(),
        ];
        table.row(first.into_iter().chain(race.seconds.values().copied().map(figure)));
    }
    table
}
