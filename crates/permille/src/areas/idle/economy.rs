//! The kind `economy`: when players reach each milestone, and where they wait too long.

use super::players::{Work, longest_wait, milestones_json, names, warn_if_penniless};
use super::times::{Span, cell, millis, spoken};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_config::{Fault, Int, Within};
use permille_idle::{
    Big, Economy, EconomyConfig, Goal, Limits, Player, Policy, Purchase, Timeline,
};
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

const WALLS_LISTED: usize = 10;
const MAX_LEVELS: usize = 100;

/// Plays an idle economy, and reports its pacing.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Survey {
    /// The rules.
    economy: EconomyConfig,
    /// Who plays.
    players: Vec<Player>,
    /// How long they play: 30 days unless set.
    time: Option<Span>,
    /// Races the first player to each `bank` milestone by every policy and by the optimal search.
    #[serde(default)]
    compare_policies: bool,
    /// The levels at which to give the mean of the loot table.
    #[serde(default)]
    loot_levels: Vec<Int<1, 1_000_000_000>>,
}

/// What one player did, without the purchases, which may be many.
struct Played {
    arrivals: Vec<Option<f64>>,
    income: Series,
    waits: Series,
    result: Value,
}

impl Question for Survey {
    const KIND: &'static str = "economy";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let economy = Economy::new(self.economy).within("economy")?;
        let names = names(&economy, &self.players)?;
        let limits = Limits::until(self.time.unwrap_or(Span::days(30)).whole_seconds());
        let (work, mut report) = (Work::new(study), study.report("Idle economy"));
        report.fact("time played", spoken(limits.seconds as f64));
        let mut result = Map::from_iter([("seconds".to_owned(), limits.seconds.into())]);
        result.insert("offers".to_owned(), offers(&economy, &self.players[0], &mut report)?);
        if !self.loot_levels.is_empty() {
            let means = loot(&economy, &self.loot_levels, &mut report).within("lootLevels")?;
            result.insert("loot".to_owned(), means);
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
        let mut tables = [
            Table::new("players", "At the end", columns),
            Table::new("walls", "First walls", ["player", "from", "wait", "for"]),
        ];
        let goals = economy.milestones().iter().map(|milestone| milestone.1).collect_vec();
        let mut played = Vec::new();
        for (player, name) in self.players.iter().zip(&names) {
            let line = work.counted(economy.play(player, limits))?;
            if line.is_cut_short() {
                let (count, end) = (line.purchases().len(), spoken(line.seconds()));
                report.warn(format_args!("{name}: play stopped at the limit on work, after {count} purchases and {end}; if income outgrows prices, it never ends"));
            }
            warn_if_penniless(&mut report, name, &line);
            let arrivals = work.arrivals((&economy, player, limits), Some(&line), &goals)?;
            played.push(describe(&economy, name, &line, arrivals, &mut tables));
        }

        let mut milestones = Table::new(
            "milestones",
            "Milestones",
            ["milestone"].into_iter().chain(names.iter().map(String::as_str)),
        );
        for (at, (name, _)) in economy.milestones().iter().enumerate() {
            milestones.row(
                [name.as_str().into()]
                    .into_iter()
                    .chain(played.iter().map(|p| cell(p.arrivals[at]))),
            );
        }
        if !goals.is_empty() {
            report.table(milestones);
        }
        let [summary, walls] = tables;
        report.table(summary);
        if played.iter().any(|played| played.result["wallCount"] != 0) {
            report.table(walls);
        }
        let mut income =
            Chart::new("income", "Idle income", Axis::time("time"), Axis::exponents("a second"));
        let mut waits = Chart::new(
            "waits",
            "Longest wait for a purchase so far",
            Axis::time("time"),
            Axis::time("wait"),
        );
        let mut players = Vec::new();
        for played in played {
            (income, waits) = (income.with(played.income), waits.with(played.waits));
            players.push(played.result);
        }
        report.chart(income).chart(waits);
        result.insert("players".to_owned(), players.into());
        if self.compare_policies {
            result.insert(
                "races".to_owned(),
                races(&economy, &self.players[0], limits, &work, &mut report)?,
            );
        }
        Ok(Answer::new(result.into(), report))
    }
}

fn holdings(economy: &Economy, owned: &[u64]) -> Map<String, Value> {
    economy
        .items()
        .into_iter()
        .zip(owned)
        .map(|(name, &count)| (name.to_owned(), count.into()))
        .collect()
}

fn offers(economy: &Economy, player: &Player, report: &mut Report) -> Result<Value, Fault> {
    let mut table = Table::new(
        "offers",
        "For sale at the start",
        ["item", "price", "gain a second", "payback"],
    );
    let (items, mut offers) = (economy.items(), Vec::new());
    for offer in economy.first_offers(player)? {
        let (item, payback) = (items[offer.item], offer.payback().map(Big::to_f64));
        let [price, gain] = [offer.price, offer.gain].map(|sum| Datum::number(sum.short()));
        table.row([item.into(), price, gain, payback.map(|seconds| cell(Some(seconds))).into()]);
        offers.push(json!({ "item": item, "price": offer.price, "gain": offer.gain, "paybackSeconds": millis(payback) }));
    }
    report.table(table);
    Ok(offers.into())
}

fn loot(
    economy: &Economy,
    levels: &[Int<1, 1_000_000_000>],
    report: &mut Report,
) -> Result<Value, Fault> {
    let loot = economy.loot().ok_or_else(|| Fault::new("the economy has no `click.loot`"))?;
    if levels.len() > MAX_LEVELS {
        return Err(Fault::new(format_args!("expected at most {MAX_LEVELS} levels")));
    }
    let mut table = Table::new("loot", "Mean drop", ["level", "exact", "mean"]);
    let row = |level: u64| {
        let mean = loot.mean(level);
        table.row([level.into(), Datum::number(&mean), Datum::number(mean.to_big().short())]);
        json!({ "level": level, "mean": mean })
    };
    let means = levels.iter().map(|level| level.u64()).map(row).collect();
    report.table(table);
    Ok(means)
}

fn describe(
    economy: &Economy,
    name: &str,
    line: &Timeline,
    arrivals: Vec<Option<f64>>,
    [summary, walls]: &mut [Table; 2],
) -> Played {
    let (items, earned, wall_count) =
        (economy.items(), line.earned_by(line.seconds()), line.walls().count());
    let [total, income] = [earned, line.income()].map(|sum| Datum::number(sum.short()));
    let longest = longest_wait(line);
    summary.row([
        name.into(),
        line.purchases().len().into(),
        total,
        income,
        cell(line.idle_overtakes()),
        wall_count.into(),
        cell(Some(longest)),
    ]);
    let listed = line.walls().take(WALLS_LISTED).map(|wall| {
        walls.row([name.into(), cell(Some(wall.seconds)), cell(Some(wall.wait)), items[wall.item].into()]);
        json!({ "seconds": millis(wall.seconds), "waitSeconds": millis(wall.wait), "item": items[wall.item] })
    });
    let result = json!({
        "name": name,
        "milestones": milestones_json(economy, &arrivals),
        "purchases": line.purchases().len(),
        "cutShort": line.is_cut_short(),
        "owned": holdings(economy, line.owned()),
        "earned": earned,
        "income": line.income(),
        "idleOvertakesSeconds": millis(line.idle_overtakes()),
        "longestWaitSeconds": millis(longest),
        "wallCount": wall_count,
        "walls": listed.collect_vec(),
    });

    // Time is on a logarithmic axis, where the first instants would take most of the room.
    let shown = || line.purchases().iter().filter(|purchase| purchase.seconds >= 1.0);
    let end = shown().next_back().map(|last| (line.seconds(), last.idle.log10()));
    let income =
        Series::steps(name, thinned(shown().map(|p| (p.seconds, p.idle.log10())).chain(end)));
    let longest = |(before, longest): &mut (f64, f64), purchase: &Purchase| {
        (*before, *longest) = (purchase.seconds, longest.max(purchase.seconds - *before));
        Some((purchase.seconds, *longest))
    };
    Played {
        arrivals,
        income,
        waits: Series::steps(name, thinned(shown().scan((0.0, 0.0), longest))),
        result,
    }
}

/// Of points whose times agree to 8 bits, the last. That is finer than a pixel, and bounds memory.
fn thinned(points: impl Iterator<Item = (f64, f64)>) -> impl Iterator<Item = (f64, f64)> {
    let coarse = |point: (f64, f64)| point.0.to_bits() >> 44;
    points.coalesce(move |a, b| if coarse(a) == coarse(b) { Ok(b) } else { Err((a, b)) })
}

fn races(
    economy: &Economy,
    player: &Player,
    limits: Limits,
    work: &Work<'_>,
    report: &mut Report,
) -> Result<Value, Failure> {
    let policies = Policy::ALL
        .iter()
        .map(|policy| json!(policy).as_str().unwrap_or_default().to_owned())
        .collect_vec();
    let columns =
        ["goal", "optimal", "proved"].into_iter().chain(policies.iter().map(String::as_str));
    let (mut table, mut races) =
        (Table::new("policies", "Seconds to hold a sum, by policy", columns), Vec::new());
    let figure =
        |seconds: Option<f64>| seconds.map_or(cell(None), |seconds| Datum::decimal(seconds, 3));
    for (name, goal) in economy.milestones() {
        let &Goal::Bank(sum) = goal else { continue };
        let race =
            |&policy| work.arrivals((economy, &player.with_policy(policy), limits), None, &[*goal]);
        let times: Vec<_> = Policy::ALL.iter().map(race).flatten_ok().try_collect()?;
        let best = economy.fastest(player, sum, limits).within("players.0")?;
        let proved = best.as_ref().is_some_and(|best| best.proved);
        work.add(best.as_ref().map_or(limits.steps, |best| best.steps))?;
        let optimal =
            [name.as_str().into(), figure(best.as_ref().map(|best| best.seconds)), proved.into()];
        table.row(optimal.into_iter().chain(times.iter().copied().map(figure)));
        let items = economy.items();
        let optimal = best.map(|best| {
            let order = best.order.iter().map(|&item| items[item]).join(", ");
            json!({ "seconds": millis(best.seconds), "proved": proved, "owned": holdings(economy, &best.owned), "order": order })
        });
        let seconds: Map<_, _> =
            policies.iter().cloned().zip(times.into_iter().map(millis)).collect();
        races
            .push(json!({ "milestone": name, "sum": sum, "optimal": optimal, "seconds": seconds }));
    }
    if races.is_empty() {
        return Err(
            Fault::at("comparePolicies", "the economy has no `bank` milestone to race to").into()
        );
    }
    report.table(table);
    Ok(races.into())
}
