//! One measure along each of some knobs, and the knobs ranked by their effect.

mod milestones;
mod swept;

pub use milestones::PlayerMilestones;
pub use swept::{BandWidth, KnobSweep, Spread, SweepPoint};
pub(super) use swept::{band_text, with_band_rules};

use crate::model::GameModel;
use crate::unit::Unit;
use permille_calibration::KnobConfig;
use permille_study::{
    Failure, GameKeys, PairedGames, PlayerKeys, RegimeSummary, Retry, Setup, Study, StudyKind,
    StudyResult, TurnLimit,
};
use serde::Serialize;

use itertools::Itertools;
use permille_config::{Fault, Int, Within, choose};
use permille_playability::{BandLimits, Sweep};
use permille_report::{Axis, Chart, Report, Series, Table};
use permille_sim::{Model, PASS};
use schemars::JsonSchema;
use serde::Deserialize;

const MAX_KNOBS: usize = 32;

/// Measures a game at every value of each knob, and ranks the knobs by their effect.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Sweeps {
    /// The game and its config.
    game: GameKeys,
    /// The mix of players: the crowd for match-3, one `greedy` bot for a battle, and otherwise one random bot, unless set.
    players: Option<Vec<PlayerKeys>>,
    /// What to sweep. Each knob moves alone, with the rest as in `game`.
    knobs: Vec<KnobConfig>,
    /// What to measure, such as `moves` or `score`: the pass rate unless set, or in an economy when the goal is met.
    measure: Option<String>,
    /// The trials at each value.
    #[serde(default)]
    trials: Int<1, 100_000_000, 2000>,
    /// The pass rates between which the game is in doubt.
    #[serde(default)]
    band: BandLimits,
    /// The actions after which a game is stopped and counted as unfinished.
    #[serde(default)]
    turn_limit: TurnLimit,
    /// Makes each trial a player who retries, not one attempt.
    retry: Option<Retry>,
}

impl Sweeps {
    fn models<'a>(&self, study: &'a Study<'a>) -> Result<Vec<GameModel<'a>>, Fault> {
        let count = self.knobs.len();
        if !(1..=MAX_KNOBS).contains(&count) {
            return Err(Fault::at(
                "knobs",
                format_args!("expected 1 to {MAX_KNOBS} knobs, found {count}"),
            ));
        }
        let (game, players) = (self.game.clone(), self.players.clone());
        let template =
            study.prepare(Setup::new(game, players, study.seed(), self.turn_limit, self.retry))?;
        let model =
            |(at, keys)| GameModel::swept(&template, keys, study).within(at).within("knobs");
        self.knobs.iter().enumerate().map(model).collect()
    }
}

/// One measure along each of some knobs.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SweepResult {
    /// What was measured.
    pub measure: String,
    /// The trials at each value.
    pub trials: u64,
    /// The knobs' paths, greatest effect first.
    pub ranking: Vec<String>,
    /// Each knob, in the study's order.
    pub knobs: Vec<KnobSweep>,
    /// The game, with its defaults filled in.
    pub game: GameKeys,
    /// The attempts that a limit ended early, if any did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut_short: Option<u64>,
    /// The conditions under which the figures hold.
    pub regime: RegimeSummary,
    #[serde(skip)]
    order: Vec<usize>,
    #[serde(skip)]
    unit: Unit,
    #[serde(skip)]
    limits: BandLimits,
    /// What an economy counts its milestones in.
    #[serde(skip)]
    time_unit: &'static str,
}

impl StudyResult for SweepResult {
    fn title(&self) -> String {
        format!("Sweep of {}", self.game.name())
    }

    fn report(&self, report: &mut Report) {
        let Self { measure, knobs, regime, .. } = self;
        report.fact("players", regime.players_text()).fact("seed", &regime.seed);
        let sampled = knobs.iter().any(|knob| !knob.exact);
        report.fact(
            "trials at each value",
            if sampled { self.trials.to_string() } else { "none: exact".into() },
        );
        if let Some(count) = self.cut_short {
            report.warn(format_args!(
                "{count} attempts were cut short by a limit, and count as not won"
            ));
        }
        if self.limits != BandLimits::default() && knobs.iter().all(|knob| knob.band.is_none()) {
            report.warn("`band` does nothing here: only a rate along an ordered knob has one");
        }
        rank(
            report,
            &self.order.iter().map(|&index| &knobs[index]).collect_vec(),
            measure,
            self.unit,
        );
        for knob in knobs {
            knob.describe(report, measure);
            milestones::describe(report, knob, self.time_unit);
        }
    }
}

impl StudyKind for Sweeps {
    const NAME: &'static str = "sweep";

    type Result = SweepResult;

    fn solve(self, study: &Study<'_>) -> Result<SweepResult, Failure> {
        let (limits, models) = (self.band.checked().within("band")?, self.models(study)?);
        let template = models[0].template.clone();
        let probe = template.play(study.host(), 0..1, |_| Ok(()))?;
        let goal = probe.tally().and_then(|tally| tally.milestones()?.first().copied());
        let asked = self.measure.as_deref().or(goal).unwrap_or(PASS);
        let (names, measure) = (
            probe.measures().map(|own| own.0).collect_vec(),
            probe.measure(asked).within("measure")?,
        );
        if asked.contains('(')
            && !measure.is_rate()
            && !asked.to_lowercase().starts_with("ifreached")
        {
            return Err(Fault::at(
                "measure",
                "a sweep is of a mean or a share, and not of a percentile",
            )
            .into());
        }
        let name = choose("measure", asked, &names).map_or(asked, |at| names[at]);
        let unit = Unit::of(name, &measure);
        let (total, mut swept, mut cut_short) = (models.len() as u64, Vec::new(), 0);
        for (at, model) in models.into_iter().enumerate() {
            study.progress("knobs", at as u64, total)?;
            let model = model.exact_for([name]);
            let mut totals = Vec::new();
            let found = if template.is_economy() {
                milestones::sweep(&model, name, self.trials.u64(), &mut totals)
            } else {
                let (was_exact, sweep) =
                    (model.is_exact(), || Sweep::of(&model, 0, name, 0..self.trials.u64()));
                sweep().or_else(
                    |error| if was_exact && !model.is_exact() { sweep() } else { Err(error) },
                )
            };
            let sweep = found.map_err(|error| match model.each() {
                Err(fault) => fault.within(at).within("knobs").into(),
                Ok(_) => error,
            })?;
            cut_short += model.cut_short();
            let mut knob = KnobSweep::new(&model, sweep, unit, limits);
            for (point, total) in knob.points.iter_mut().zip(&totals) {
                point.players = milestones::PlayerMilestones::all(total);
            }
            swept.push(knob);
        }
        study.progress("knobs", total, total)?;

        let order = Sweep::rank(swept.iter().map(|swept| &swept.sweep));
        Ok(SweepResult {
            measure: name.to_owned(),
            trials: self.trials.u64(),
            ranking: order.iter().map(|&index| swept[index].path.clone()).collect(),
            knobs: swept,
            cut_short: (cut_short > 0).then_some(cut_short),
            game: template.setup().game().clone(),
            regime: template.setup().summary(),
            time_unit: if names.contains(&"day") { "days" } else { "seconds" },
            order,
            unit,
            limits,
        })
    }

    fn paired_games(self, study: &Study<'_>) -> Result<Option<PairedGames>, Failure> {
        let mut games = Vec::new();
        for (at, model) in self.models(study)?.iter().enumerate() {
            games.extend(model.each().within(at).within("knobs")?);
        }
        Ok(Some(PairedGames::new(games, 0..self.trials.u64())))
    }
}

fn rank(report: &mut Report, ranked: &[&KnobSweep], name: &str, unit: Unit) {
    let effect = unit.label("effect");
    let columns = ["knob", &effect, "low", "high", "direction", "band"];
    let mut table = Table::new("ranking", &format!("Knobs by their effect on {name}"), columns);
    for swept in ranked {
        let rest = [swept.direction.into(), swept.found_band.map(band_text).into()];
        table.row(
            [swept.name.as_str().into()]
                .into_iter()
                .chain(unit.cells(&swept.sweep.effect()))
                .chain(rest),
        );
    }
    report.table(table.without_empty_columns());
    if ranked.len() > 1 {
        let ranked = ranked
            .iter()
            .filter(|swept| swept.sweep.effect().difference().is_finite())
            .collect_vec();
        let effects = ranked.iter().map(|swept| swept.sweep.effect());
        let bars = (0..)
            .zip(effects.clone())
            .map(|(at, change)| (at.into(), unit.scaled(change.difference())));
        let bars =
            Series::bars("", bars).with_ranges(effects.map(|change| unit.ends(change.interval())));
        let x = Axis::categories("knob", ranked.iter().map(|swept| &swept.name));
        let title = format!("How far each knob moves {name} over its range");
        report.chart(Chart::new("ranking", &title, x, Axis::new(&effect)).with(bars));
    }
}
