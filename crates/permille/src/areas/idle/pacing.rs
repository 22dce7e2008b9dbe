//! The kind `pacing`: the prices that make milestones land at chosen times.

use super::players::{Work, longest_wait, milestones_json, names, warn_if_penniless};
use super::times::{MAX_SECONDS, Span, cell, millis};
use super::tuning::{Tuning, relative};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::play::KnobKeys;
use crate::study::{Study, VERSION};
use itertools::Itertools;
use permille_calibration::Target;
use permille_config::{Fault, Int, Within, choose};
use permille_idle::{Economy, EconomyConfig, Goal, Limits, Player};
use permille_math::Ratio;
use permille_report::{Axis, Chart, Color, Report, Series, Table};
use permille_sim::{Measure, ModelError, Reading};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

const MAX_TARGETS: usize = 64;
/// Play goes this many times past the last target, so that a late milestone shows how late.
const OVERTIME: u64 = 1000;

/// Tunes an idle economy so that its milestones land at chosen times.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Pacing {
    /// The template.
    economy: EconomyConfig,
    /// Who plays.
    players: Vec<Player>,
    /// What may be tuned, by paths into `economy`.
    knobs: Vec<KnobKeys>,
    /// The times that one setting must all meet.
    targets: Vec<PacingTarget>,
    /// The share of its time by which a milestone may miss: 5% unless set.
    relative_tolerance: Option<Ratio>,
    /// The most settings to read.
    #[serde(default)]
    max_settings: Int<1, 1_000_000, 5000>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct PacingTarget {
    /// The name of one of the economy's milestones.
    milestone: String,
    /// The name of a player: the first unless set.
    player: Option<String>,
    /// When it should be reached.
    at: Span,
    /// The time by which it may miss, in place of `relativeTolerance`.
    tolerance: Option<Span>,
}

/// A target with its names looked up.
struct Aim {
    milestone: usize,
    player: usize,
    seconds: f64,
    target: Target,
}

impl Pacing {
    fn aims(&self, economy: &Economy, players: &[String]) -> Result<Vec<Aim>, Fault> {
        if !(1..=MAX_TARGETS).contains(&self.targets.len()) {
            return Err(Fault::at("targets", format_args!("expected 1 to {MAX_TARGETS} targets")));
        }
        let milestones =
            economy.milestones().iter().map(|milestone| milestone.0.as_str()).collect_vec();
        let players = players.iter().map(String::as_str).collect_vec();
        let aim = |(at, keys): (usize, &PacingTarget)| {
            let player =
                keys.player.as_ref().map_or(Ok(0), |name| choose("player", name, &players));
            let tolerance = match keys.tolerance {
                Some(Span(seconds)) => seconds,
                None => relative(keys.at.0, self.relative_tolerance).within("relativeTolerance")?,
            };
            Ok(Aim {
                milestone: choose("milestone", &keys.milestone, &milestones)
                    .within(format_args!("targets.{at}.milestone"))?,
                player: player.within(format_args!("targets.{at}.player"))?,
                seconds: keys.at.0.to_f64(),
                target: Target::new(at.to_string(), keys.at.0, tolerance),
            })
        };
        self.targets.iter().enumerate().map(aim).collect()
    }

    /// When each aim's milestone is reached.
    fn times(
        &self,
        economy: &Economy,
        aims: &[Aim],
        work: &Work<'_>,
    ) -> Result<Vec<Option<f64>>, ModelError> {
        let last = self.targets.iter().map(|target| target.at.whole_seconds()).max();
        let (limits, mut times) =
            (Limits::until(OVERTIME * last.unwrap_or(1)), vec![None; aims.len()]);
        for (at, player) in self.players.iter().enumerate() {
            let own = aims.iter().positions(|aim| aim.player == at).collect_vec();
            let goal = |&aim: &usize| {
                economy.milestones().get(aims[aim].milestone).map(|milestone| milestone.1)
            };
            let goals: Option<Vec<_>> = own.iter().map(goal).collect();
            let goals = goals.ok_or_else(|| Fault::new("a knob removes a target's milestone"))?;
            let on_line = goals.iter().any(|goal| !matches!(goal, Goal::Bank(_)));
            let line = on_line
                .then(|| work.counted(economy.play_to(player, &goals, limits)))
                .transpose()?;
            let arrivals = work.arrivals((economy, player, limits), line.as_ref(), &goals)?;
            own.into_iter().zip(arrivals).for_each(|(aim, seconds)| times[aim] = seconds);
        }
        Ok(times)
    }

    /// Twice the last target, and at least a month, so that slower players get somewhere too.
    fn horizon(&self) -> u64 {
        let last = self.targets.iter().map(|target| 2 * target.at.whole_seconds());
        last.fold(Span::days(30).whole_seconds(), u64::max).min(MAX_SECONDS)
    }

    /// What the tuned economy is like for every player, with a target or without.
    fn experience(
        &self,
        economy: &Economy,
        names: &[String],
        study: &Study<'_>,
        report: &mut Report,
    ) -> Result<Value, Failure> {
        let (work, limits) = (Work::new(study), Limits::until(self.horizon()));
        let (milestones, goals): (Vec<_>, Vec<_>) = economy.milestones().iter().cloned().unzip();
        let columns = milestones.iter().map(String::as_str);
        let mut table = Table::new(
            "players",
            "Each player, after tuning",
            ["player"].into_iter().chain(columns).chain(["longest wait"]),
        );
        let mut players = Vec::new();
        for (player, name) in self.players.iter().zip(names) {
            let line = work.counted(economy.play_to(player, &goals, limits))?;
            warn_if_penniless(report, name, &line);
            let times = work.arrivals((economy, player, limits), Some(&line), &goals)?;
            let longest = longest_wait(&line);
            let cells = times.iter().copied().chain([Some(longest)]).map(cell);
            table.row([name.as_str().into()].into_iter().chain(cells));
            players.push(json!({ "name": name, "milestones": milestones_json(economy, &times), "longestWaitSeconds": millis(longest) }));
        }
        report.table(table);
        Ok(players.into())
    }
}

impl Question for Pacing {
    const KIND: &'static str = "pacing";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let template = Economy::new(self.economy.clone()).within("economy")?;
        let players = names(&template, &self.players)?;
        let (aims, work) = (self.aims(&template, &players)?, Work::new(study));
        let targets = aims.iter().map(|aim| aim.target.clone()).collect_vec();
        let before = self.times(&template, &aims, &work)?;
        let tuning = Tuning::search(
            &template,
            ("knobs", &self.knobs),
            &targets,
            self.max_settings.u64(),
            &work,
            |economy| {
                let times = targets.iter().zip(self.times(economy, &aims, &work)?);
                Ok(times.fold(Reading::default(), |reading, (target, seconds)| {
                    reading.with(target.measure(), Measure::exact(seconds.unwrap_or(f64::INFINITY)))
                }))
            },
        )?;
        let after = self.times(&tuning.economy, &aims, &work)?;

        let mut report = study.report("Pacing");
        let mut result = tuning.describe(&mut report);
        if let Some(aim) = tuning.joint.blocked.map(|at| &aims[at]) {
            let (milestone, player) =
                (&template.milestones()[aim.milestone].0, &players[aim.player]);
            let limits = tuning.at_limits.iter().map(|limit| format!("; {limit}")).join("");
            report
                .warn(format_args!("no setting has {player} reach `{milestone}` on time{limits}"));
        }
        let columns = ["milestone", "player", "target", "was", "now", "met"];
        let (mut table, mut rows, mut labels) =
            (Table::new("targets", "Targets", columns), Vec::new(), Vec::new());
        for (at, aim) in aims.iter().enumerate() {
            let (milestone, player) =
                (template.milestones()[aim.milestone].0.as_str(), players[aim.player].as_str());
            let met = tuning.joint.met[at];
            table.row([
                milestone.into(),
                player.into(),
                cell(Some(aim.seconds)),
                cell(before[at]),
                cell(after[at]),
                met.into(),
            ]);
            rows.push(json!({
                "milestone": milestone,
                "player": player,
                "targetSeconds": millis(aim.seconds),
                "toleranceSeconds": millis(aim.target.band().width() / 2.0),
                "templateSeconds": millis(before[at]),
                "seconds": millis(after[at]),
                "met": met,
            }));
            labels.push(milestone);
        }
        result["targets"] = rows.into();
        chart(report.table(table), &labels, &aims, [&before, &after]);
        result["players"] = self.experience(&tuning.economy, &players, study, &mut report)?;
        let note = if tuning.is_hit() {
            "Tuned to meet its targets."
        } else {
            "The nearest setting found: it misses its targets."
        };
        let next = json!({ "version": VERSION, "kind": "economy", "note": note, "economy": result["economy"], "players": self.players, "time": self.horizon() });
        report.attach("tuned-economy", "json", format!("{next:#}\n"));
        let tuned = result["knobs"].as_object().into_iter().flatten();
        let tuned = tuned.map(|(knob, value)| (vec![format!("economy.{knob}")], value.clone()));
        study.tables.write_back(&mut report, &tuned.collect_vec())?;
        Ok(Answer::new(result, report).yes_if(tuning.is_hit()))
    }
}

fn chart(report: &mut Report, labels: &[&str], aims: &[Aim], [before, after]: [&[Option<f64>]; 2]) {
    let points = |times: &[Option<f64>]| {
        (0..).zip(times).filter_map(|(at, &time)| Some((f64::from(at), time?))).collect_vec()
    };
    let wanted =
        Series::line("target", (0..).zip(aims).map(|(at, aim)| (f64::from(at), aim.seconds)));
    let bands = aims.iter().map(|aim| (aim.target.band().low(), aim.target.band().high()));
    let chart = Chart::new(
        "pacing",
        "Time to each milestone",
        Axis::categories("milestone", labels.iter().copied()),
        Axis::time("time"),
    )
    .with(wanted.with_ranges(bands))
    .with(Series::dots("tuned", points(after)))
    .with(Series::dots("template", points(before)).with_color(Color::GREY));
    report.chart(chart);
}
