//! Each kind of player day by day, with a ledger and what holds them back.

use crate::blockers::{self, Blockers};
use crate::diagram::diagram;
use itertools::Itertools;
use permille_config::Fault;
use permille_progression::{Bottlenecks, Flow, Progression, Routine, Survey};
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::ops::Range;

/// The trials that are followed, over all kinds of player. The percentiles need no more.
const MAX_TRIALS: u64 = 300;
const MAX_CHARTS: usize = 12;
const MAX_DIAGRAMS: usize = 4;

/// One kind of player. Amounts are means for one of them, over all their days.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Followed<'a> {
    pub(crate) name: &'a str,
    trials: u64,
    pub(crate) resources: Vec<Account<'a>>,
    #[serde(flatten)]
    pub(crate) blockers: Blockers<'a>,
    shortages: Vec<Shortage<'a>>,
    days: Vec<u32>,
}

#[derive(Serialize)]
pub(crate) struct Account<'a> {
    pub(crate) name: &'a str,
    start: i64,
    pub(crate) sources: Vec<Entry<'a>>,
    pub(crate) sinks: Vec<Entry<'a>>,
    pub(crate) wasted: f64,
    end: f64,
    /// The percentiles on each of the player's `days`.
    p10: Vec<i64>,
    p50: Vec<i64>,
    p90: Vec<i64>,
}

#[derive(Serialize)]
pub(crate) struct Entry<'a> {
    pub(crate) name: &'a str,
    pub(crate) amount: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shortage<'a> {
    action: &'a str,
    lacks: &'a str,
    sessions_permille: u64,
}

fn follow<'a>(
    game: &'a Progression,
    name: &'a str,
    (Survey { ledger, ends, days, .. }, bottlenecks): (Survey, Bottlenecks),
    trials: u64,
) -> Followed<'a> {
    let (resources, actions) = (game.resources(), game.actions());
    let mean = |total: i128| (total as f64 / trials as f64 * 1e3).round() / 1e3;
    let entries = |total: &dyn Fn(Flow) -> i128| {
        let name = |flow| match flow {
            Flow::Action(action) => actions[action],
            Flow::Time => "(time)",
            _ => "(daily gifts)",
        };
        ledger
            .flows()
            .filter(|&flow| total(flow) > 0)
            .map(|flow| Entry { name: name(flow), amount: mean(total(flow)) })
            .collect()
    };
    let account = |(at, &start): (usize, &i64)| {
        let [p10, p50, p90] =
            [0, 1, 2].map(|which| days.iter().map(|(_, spreads)| spreads[at][which]).collect());
        Account {
            name: resources[at],
            start,
            sources: entries(&|flow| ledger.made(flow, at)),
            sinks: entries(&|flow| ledger.used(flow, at)),
            wasted: mean(ledger.wasted(at)),
            end: mean(ends[at]),
            p10,
            p50,
            p90,
        }
    };
    let shortage = |(action, resource): (usize, usize)| {
        let sessions_permille = (1000.0 * ledger.shortage(action, resource)) as u64;
        (sessions_permille > 0).then(|| Shortage {
            action: actions[action],
            lacks: resources[resource],
            sessions_permille,
        })
    };
    let shortages = (0..actions.len())
        .cartesian_product(0..resources.len())
        .filter_map(shortage)
        .sorted_by_key(|shortage| std::cmp::Reverse(shortage.sessions_permille))
        .collect_vec();
    Followed {
        name,
        trials,
        resources: game.new_player().amounts().iter().enumerate().map(account).collect(),
        blockers: Blockers::new(game, &ledger, &bottlenecks),
        shortages,
        days: days.iter().map(|day| day.0).collect(),
    }
}

pub(crate) fn examine(
    game: &Progression,
    players: &[(String, Routine)],
    seed: u64,
    trials: Range<u64>,
    report: &mut Report,
) -> Result<Map<String, Value>, Fault> {
    let count = (trials.end - trials.start).min((MAX_TRIALS / players.len() as u64).max(100));
    let surveys = permille_sim::map_in_order(players, |(_, routine)| {
        let survey = game.survey(routine, seed, trials.start..trials.start + count)?;
        game.bottlenecks(routine, (&survey.ledger, count), seed, trials.start)
            .map(|found| (survey, found))
    });
    let followed: Vec<_> = players
        .iter()
        .zip(surveys)
        .map(|((name, _), survey)| survey.map(|survey| follow(game, name, survey, count)))
        .try_collect()?;
    let free_loop = game.free_loop();
    if let Some((actions, gained)) = &free_loop {
        report.warn(format_args!(
            "at the starting values, the loop {} makes {} from nothing",
            actions.iter().map(|name| format!("`{name}`")).join(" → "),
            gained.join(" and ")
        ));
    }
    blockers::describe(&followed, report);
    for (at, resource) in game.resources().into_iter().enumerate().take(MAX_CHARTS) {
        report.chart(by_day(resource, at, &followed));
    }
    if game.resources().len() > MAX_CHARTS {
        report.note(format_args!(
            "Only the first {MAX_CHARTS} resources have charts. days.csv has them all."
        ));
    }
    tables(&followed, report);
    for player in followed.iter().take(MAX_DIAGRAMS) {
        report.picture(diagram(player));
    }
    Ok(Map::from_iter([(
        "economy".to_owned(),
        json!({ "players": followed, "freeLoop": free_loop.map(|(actions, _)| actions) }),
    )]))
}

fn by_day(resource: &str, at: usize, players: &[Followed<'_>]) -> Chart {
    let chart = Chart::new(
        &format!("days-{resource}"),
        &format!("{resource} by day: the median, and the 10th to 90th percentile"),
        Axis::new("day"),
        Axis::new(resource).including(0.0),
    );
    players.iter().enumerate().fold(chart, |chart, (number, player)| {
        let Account { p10, p50, p90, .. } = &player.resources[at];
        let line = Series::line(
            player.name,
            player.days.iter().zip(p50).map(|(&day, &amount)| (day.into(), amount as f64)),
        );
        chart.with(
            line.with_ranges(p10.iter().zip(p90).map(|(&low, &high)| (low as f64, high as f64)))
                .with_color(Color::series(number)),
        )
    })
}

fn tables(players: &[Followed<'_>], report: &mut Report) {
    let mut ledger = Table::new(
        "ledger",
        "Ledger, for one player",
        ["player", "resource", "start", "sources", "sinks", "wasted", "end"],
    );
    let mut flows = Table::new(
        "flows",
        "Sources and sinks, for one player",
        ["player", "resource", "through", "made", "used"],
    );
    let mut shortages = Table::new(
        "shortages",
        "What actions wait for when a session ends",
        ["player", "action", "lacks", "sessions ‰"],
    );
    let mut days = Table::new(
        "days",
        "Resources by day",
        ["player", "resource", "day", "p10", "median", "p90"],
    );
    let cell = |amount: f64| Datum::decimal(amount, 1);
    for player in players {
        for account in &player.resources {
            let row = |cells: Vec<Datum>| {
                [player.name.into(), account.name.into()].into_iter().chain(cells)
            };
            let [made, used] = [&account.sources, &account.sinks]
                .map(|entries| cell(entries.iter().map(|entry| entry.amount).sum()));
            ledger.row(row(vec![
                account.start.into(),
                made,
                used,
                cell(account.wasted),
                cell(account.end),
            ]));
            account
                .sources
                .iter()
                .for_each(|entry| flows.row(row(vec![entry.name.into(), cell(entry.amount)])));
            account.sinks.iter().for_each(|entry| {
                flows.row(row(vec![entry.name.into(), Datum::default(), cell(entry.amount)]))
            });
            for (at, &day) in player.days.iter().enumerate() {
                days.row(row(vec![
                    day.into(),
                    account.p10[at].into(),
                    account.p50[at].into(),
                    account.p90[at].into(),
                ]));
            }
        }
        for shortage in &player.shortages {
            shortages.row([
                player.name.into(),
                shortage.action.into(),
                shortage.lacks.into(),
                shortage.sessions_permille.into(),
            ]);
        }
    }
    report
        .table(ledger)
        .table(shortages.files_only())
        .table(flows.files_only())
        .table(days.files_only());
}
