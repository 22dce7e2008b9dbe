//! One measure along each of some knobs, and the knobs ranked by their effect.

mod swept;

pub(super) use swept::{Swept, band_text, with_band_rules};

use super::{Plays, Question};
use crate::Answer;
use crate::error::Failure;
use crate::play::{GameKeys, KnobKeys, PlayerKeys, Retry, Setup, Tuned, TurnLimit, Unit};
use crate::study::Study;
use itertools::Itertools;
use permille_config::{Fault, Int, Within, choose};
use permille_playability::{BandLimits, Sweep};
use permille_report::{Axis, Chart, Report, Series, Table};
use permille_sim::{Model, PASS};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

const MAX_KNOBS: usize = 32;

/// Measures a game at every value of each knob, and ranks the knobs by their effect.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Sweeps {
    /// The game and its config.
    game: GameKeys,
    /// The mix of players: one random bot unless set.
    players: Option<Vec<PlayerKeys>>,
    /// What to sweep. Each knob moves alone, with the rest as in `game`.
    knobs: Vec<KnobKeys>,
    /// What to measure, such as `moves` or `score`: the pass rate unless set.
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
    fn models<'a>(&self, study: &Study<'a>) -> Result<Vec<Tuned<'a>>, Fault> {
        let count = self.knobs.len();
        if !(1..=MAX_KNOBS).contains(&count) {
            return Err(Fault::at(
                "knobs",
                format_args!("expected 1 to {MAX_KNOBS} knobs, found {count}"),
            ));
        }
        let (game, players) = (self.game.clone(), self.players.clone());
        let template = Setup::new(game, players, study.seed, self.turn_limit, self.retry)
            .prepare_on(study.host)?;
        let model =
            |(at, keys)| Tuned::swept(&template, keys, study.host).within(at).within("knobs");
        self.knobs.iter().enumerate().map(model).collect()
    }
}

impl Question for Sweeps {
    const KIND: &'static str = "sweep";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let (limits, models) = (self.band.checked().within("band")?, self.models(study)?);
        let template = models[0].template.clone();
        let probe = template.play(study.host, 0..1, |_| Ok(()))?;
        let (names, measures): (Vec<_>, Vec<_>) = probe.measures().unzip();
        let at =
            choose("measure", self.measure.as_deref().unwrap_or(PASS), &names).within("measure")?;
        let (name, unit) = (names[at], Unit::of(names[at], &measures[at]));
        let (total, mut swept) = (models.len() as u64, Vec::new());
        for (at, model) in models.into_iter().enumerate() {
            study.progress("knobs", at as u64, total)?;
            let model = model.exact_for([name]);
            let (was_exact, sweep) =
                (model.is_exact(), || Sweep::of(&model, 0, name, 0..self.trials.u64()));
            let found = sweep()
                .or_else(|error| if was_exact && !model.is_exact() { sweep() } else { Err(error) });
            let sweep = found.map_err(|error| match model.each() {
                Err(fault) => fault.within(at).within("knobs").into(),
                Ok(_) => error,
            })?;
            swept.push(Swept::new(&model, sweep, unit, limits));
        }
        study.progress("knobs", total, total)?;

        let order = Sweep::rank(swept.iter().map(|swept| &swept.sweep));
        let mut report = study.report(&format!("Sweep of {}", template.setup.game.entry()?.0));
        report.fact("players", template.setup.players_text()).fact("seed", study.seed);
        let sampled = swept.iter().any(|swept| !swept.is_exact());
        report.fact(
            "trials at each value",
            if sampled { self.trials.to_string() } else { "none: exact".into() },
        );
        if limits != BandLimits::default() && !swept.iter().any(Swept::may_have_band) {
            report.warn("`band` does nothing here: only a rate along an ordered knob has one");
        }
        rank(&mut report, &order.iter().map(|&at| &swept[at]).collect_vec(), name, unit);
        swept.iter().for_each(|swept| swept.describe(&mut report, name));
        let result = json!({
            "measure": name,
            "trials": self.trials,
            "ranking": order.iter().map(|&at| &swept[at].path).collect_vec(),
            "knobs": swept.iter().map(Swept::json).collect_vec(),
            "game": template.setup.game,
            "regime": template.setup.regime_json(),
        });
        Ok(Answer::new(result, report))
    }

    fn plays(self, study: &Study<'_>) -> Result<Option<Plays>, Failure> {
        let mut games = Vec::new();
        for (at, model) in self.models(study)?.iter().enumerate() {
            games.extend(model.each().within(at).within("knobs")?);
        }
        Ok(Some(Plays { games, trials: 0..self.trials.u64() }))
    }
}

fn rank(report: &mut Report, ranked: &[&Swept], name: &str, unit: Unit) {
    let effect = unit.label("effect");
    let columns = ["knob", &effect, "low", "high", "direction", "band"];
    let mut table = Table::new("ranking", &format!("Knobs by their effect on {name}"), columns);
    for swept in ranked {
        let direction = swept.ordered.then(|| swept.sweep.direction());
        let rest = [direction.into(), swept.band.map(band_text).into()];
        table.row(
            [swept.path.as_str().into()]
                .into_iter()
                .chain(unit.cells(&swept.sweep.effect()))
                .chain(rest),
        );
    }
    report.table(table.without_empty_columns());
    if ranked.len() > 1 {
        let effects = ranked.iter().map(|swept| swept.sweep.effect());
        let bars = (0..)
            .zip(effects.clone())
            .map(|(at, change)| (at.into(), unit.scaled(change.difference())));
        let bars =
            Series::bars("", bars).with_ranges(effects.map(|change| unit.ends(change.interval())));
        let x = Axis::categories("knob", ranked.iter().map(|swept| &swept.path));
        let title = format!("How far each knob moves {name} over its range");
        report.chart(Chart::new("ranking", &title, x, Axis::new(&effect)).with(bars));
    }
}
