//! The kind `pacing`: the prices that make milestones land at chosen times.

use super::players::{MilestoneTime, Work, is_penniless, names, warn_of_penniless};
use super::times::{MAX_SECONDS, Span, cell, millis};
use super::tuning::{TunedEconomy, Tuning, relative};
use itertools::Itertools;
use permille_calibration::KnobConfig;
use permille_calibration::Target;
use permille_config::{Fault, Int, Within, choose};
use permille_idle::{Economy, EconomyConfig, Limits, Player};
use permille_math::Ratio;
use permille_report::{Axis, Chart, Color, Report, Series, Table};
use permille_sim::{Measure, ModelError, Reading};
use permille_study::{
    FORMAT_VERSION, Failure, GateDetails, Study, StudyKind, StudyResult, TunedValue,
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::Serialize;
use serde_json::json;

const MAX_TARGETS: usize = 64;
/// Play goes this many times past the last target, so that a late milestone shows how late.
const OVERTIME: u64 = 1000;

/// Tunes an idle economy so that its milestones land at chosen times.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Pacing {
    /// The template.
    economy: EconomyConfig,
    /// Who plays.
    players: Vec<Player>,
    /// What may be tuned, by paths into `economy`.
    knobs: Vec<KnobConfig>,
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

            let arrivals = work.arrivals((economy, player, limits), None, &goals)?;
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
    ) -> Result<Vec<PacedPlayer>, Failure> {
        let work = Work::new(study);
        let limits = Limits::until(self.horizon());
        let goals = economy.milestones().iter().map(|&(_, goal)| goal).collect_vec();
        let mut players = Vec::new();
        for (player, name) in self.players.iter().zip(names) {
            let line = work.counted(economy.play_to(player, &goals, limits))?;
            let times = work.arrivals((economy, player, limits), Some(&line), &goals)?;
            players.push(PacedPlayer {
                name: name.clone(),
                milestones: MilestoneTime::all(economy, &times),
                longest_wait_seconds: millis(line.longest_wait()),
                penniless: is_penniless(&line),
            });
        }
        Ok(players)
    }
}

impl StudyKind for Pacing {
    const NAME: &'static str = "pacing";

    type Result = PacingResult;

    fn solve(self, study: &Study<'_>) -> Result<PacingResult, Failure> {
        let template = Economy::new(self.economy.clone()).within("economy")?;
        let players = names(&template, &self.players)?;
        let (aims, work) = (self.aims(&template, &players)?, Work::new(study));
        let targets = aims.iter().map(|aim| aim.target.clone()).collect_vec();
        let before = self.times(&template, &aims, &work)?;
        let tuning = Tuning::search(
            &template,
            ("", &self.knobs),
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

        let target = |(index, aim): (usize, &Aim)| PacedTarget {
            milestone: template.milestones()[aim.milestone].0.clone(),
            player: players[aim.player].clone(),
            target_seconds: millis(aim.seconds),
            tolerance_seconds: millis(aim.target.band().width() / 2.0),
            template_seconds: before[index].map(millis),
            seconds: after[index].map(millis),
            met: tuning.met[index],
        };
        Ok(PacingResult {
            targets: aims.iter().enumerate().map(target).collect(),
            players: self.experience(&tuning.economy, &players, study)?,
            tuned: tuning.result,
            at_limits: tuning.at_limits,
            horizon: self.horizon(),
            player_keys: self.players,
        })
    }
}

/// The economy whose milestones land nearest to their targets.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PacingResult {
    /// The setting.
    #[serde(flatten)]
    pub tuned: TunedEconomy,
    /// Each target.
    pub targets: Vec<PacedTarget>,
    /// What the tuned economy is like for each player.
    pub players: Vec<PacedPlayer>,
    #[serde(skip)]
    at_limits: Vec<String>,
    #[serde(skip)]
    horizon: u64,
    #[serde(skip)]
    player_keys: Vec<Player>,
}

/// When a milestone should land, and when it does.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PacedTarget {
    /// The milestone.
    pub milestone: String,
    /// For whom.
    pub player: String,
    /// When it should.
    pub target_seconds: f64,
    /// How far from that it may be.
    pub tolerance_seconds: f64,
    /// When it did before tuning.
    pub template_seconds: Option<f64>,
    /// When it does now.
    pub seconds: Option<f64>,
    /// Whether that is near enough.
    pub met: bool,
}

/// One player in the tuned economy.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PacedPlayer {
    /// The player.
    pub name: String,
    /// When they reach each milestone.
    pub milestones: Vec<MilestoneTime>,
    /// Their longest wait for a purchase.
    pub longest_wait_seconds: f64,
    #[serde(skip)]
    penniless: bool,
}

impl StudyResult for PacingResult {
    fn title(&self) -> String {
        "Pacing".to_owned()
    }

    fn is_work(&self) -> bool {
        true
    }

    fn report(&self, report: &mut Report) {
        self.tuned.describe(report);
        if let Some(number) = self.tuned.blocked_target {
            let PacedTarget { milestone, player, .. } = &self.targets[number - 1];
            let limits = self.at_limits.iter().map(|limit| format!("; {limit}")).join("");
            report
                .warn(format_args!("no setting has {player} reach `{milestone}` on time{limits}"));
        }
        let met = self.targets.iter().filter(|target| target.met).count();
        report.fact("targets met", format_args!("{met} of {}", self.targets.len()));
        let mut table = Table::new(
            "targets",
            "Targets",
            ["milestone", "player", "target", "was", "now", "met"],
        );
        for target in &self.targets {
            table.row([
                target.milestone.as_str().into(),
                target.player.as_str().into(),
                cell(Some(target.target_seconds)),
                cell(target.template_seconds),
                cell(target.seconds),
                target.met.into(),
            ]);
        }
        report.table(table).chart(chart(&self.targets));
        let milestones = self.players[0].milestones.iter().map(|milestone| milestone.name.as_str());
        let mut table = Table::new(
            "players",
            "Each player, after tuning",
            ["player"].into_iter().chain(milestones).chain(["longest wait"]),
        );
        for player in &self.players {
            if player.penniless {
                warn_of_penniless(report, &player.name);
            }
            let times = player
                .milestones
                .iter()
                .map(|milestone| milestone.seconds)
                .chain([Some(player.longest_wait_seconds)]);
            table.row([player.name.as_str().into()].into_iter().chain(times.map(cell)));
        }
        report.table(table);
        let note = if self.is_yes() {
            "Tuned to meet its targets."
        } else {
            "The nearest setting found: it misses its targets."
        };
        let next = json!({
            "version": FORMAT_VERSION, "kind": "economy", "note": note,
            "economy": self.tuned.economy, "players": self.player_keys, "time": self.horizon,
        });
        report.attach("tuned-economy", "json", format!("{next:#}\n"));
    }

    fn gate_details(&self) -> Option<GateDetails> {
        Some(self.tuned.verdict.expectation("verdict"))
    }

    fn is_yes(&self) -> bool {
        self.tuned.is_hit()
    }

    fn tuned_values(&self) -> Vec<TunedValue> {
        let homes = |knob: &String| vec![format!("economy.{knob}"), format!("sheets.{knob}")];
        self.tuned
            .knobs
            .iter()
            .map(|(knob, value)| TunedValue::new(homes(knob), value.clone()))
            .collect()
    }
}

fn chart(targets: &[PacedTarget]) -> Chart {
    let points = |time: fn(&PacedTarget) -> Option<f64>| {
        (0..).zip(targets).filter_map(move |(x, target)| Some((f64::from(x), time(target)?)))
    };
    let bands = targets.iter().map(|target| {
        (
            target.target_seconds - target.tolerance_seconds,
            target.target_seconds + target.tolerance_seconds,
        )
    });
    let x = Axis::categories("milestone", targets.iter().map(|target| &target.milestone));
    Chart::new("pacing", "Time to each milestone", x, Axis::time("time"))
        .with(
            Series::line("target", points(|target| Some(target.target_seconds))).with_ranges(bands),
        )
        .with(Series::dots("tuned", points(|target| target.seconds)))
        .with(
            Series::dots("template", points(|target| target.template_seconds))
                .with_color(Color::GREY),
        )
}
