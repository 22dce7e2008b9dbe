//! The kind `fit`: what makes bots' pass rates match people's.

use super::Question;
use super::flow::check_level_count;
use super::template::template;
use crate::Answer;
use crate::error::Failure;
use crate::play::{GameKeys, PlayerKeys, Prepared, Retry, Setup, TurnLimit, floor_permille};
use crate::study::Study;
use itertools::{Itertools, izip};
use permille_calibration::{HumanMap, fit_mix};
use permille_config::{Fault, Int, Within};
use permille_math::Permille;
use permille_report::{Axis, Chart, Color, Datum, Report, Series, Table};
use permille_sim::PASS;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

const MAX_BOTS: usize = 20;

/// Finds the mix of bots, or the curve from bots' rates to people's, that explains known levels.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Fit {
    /// The template, for levels without their own.
    game: Option<GameKeys>,
    /// The levels that people have played.
    levels: Vec<PlayedLevel>,
    /// People's wins per attempt on each, for levels that do not give their own.
    human_permille: Option<Vec<Permille>>,
    /// The bots. A mix finds their weights, and a map keeps them.
    players: Vec<PlayerKeys>,
    /// What to find.
    #[serde(default)]
    find: Find,
    /// Makes weights shares of players who retry. Real players do.
    retry: Option<Retry>,
    /// The trials for each level and bot.
    #[serde(default)]
    trials: Int<1, 100_000_000, 4000>,
    /// The actions after which a game is stopped and counted as unfinished.
    #[serde(default)]
    turn_limit: TurnLimit,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum Find {
    /// The bots' weights.
    #[default]
    Mix,
    /// A rising curve from the bots' pass rate to people's.
    Map,
}

/// A level that people have played.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct PlayedLevel {
    /// What reports call it.
    name: Option<String>,
    /// People's wins per attempt.
    human_permille: Option<Permille>,
    /// Its own template.
    game: Option<GameKeys>,
    /// Changes to the template, by path into the game's config.
    set: Option<Map<String, Value>>,
}

impl Fit {
    fn human_rates(&self) -> Result<Vec<Permille>, Fault> {
        check_level_count(self.levels.len()).within("levels")?;
        if let Some(rates) =
            self.human_permille.as_ref().filter(|rates| rates.len() != self.levels.len())
        {
            return Err(Fault::at(
                "humanPermille",
                format_args!("there are {} rates for {} levels", rates.len(), self.levels.len()),
            ));
        }
        let rate = |(at, level): (usize, &PlayedLevel)| {
            let rate = level.human_permille.or(self.human_permille.as_ref().map(|rates| rates[at]));
            rate.ok_or_else(|| Fault::at(at, "the key `humanPermille` is missing").within("levels"))
        };
        self.levels.iter().enumerate().map(rate).collect()
    }

    fn prepare(&self, at: usize, study: &Study<'_>) -> Result<Prepared, Fault> {
        let prepare = |game| {
            Setup::new(game, Some(self.players.clone()), study.seed, self.turn_limit, self.retry)
                .prepare_on(study.host)
        };
        template(
            self.game.as_ref(),
            (&self.levels[at].game, &self.levels[at].set),
            Some(at),
            prepare,
        )
    }

    /// A level's pass rate: for each bot alone at one attempt if a mix is sought, else for them all.
    fn play(&self, level: &Prepared, study: &Study<'_>) -> Result<Vec<f64>, Failure> {
        let mut tables = vec![level.clone()];
        if self.find == Find::Mix {
            let alone = |player: &PlayerKeys| {
                let mut setup = (*level.setup).clone();
                (setup.players, setup.regime.give_up_after) = (vec![player.clone()], 1);
                setup.players[0].0["weight"] = 1.into();
                setup.prepare()
            };
            tables = level.setup.players.iter().map(alone).try_collect()?;
        }
        let pass = |table: &Prepared| {
            Ok(table.play(study.host, 0..self.trials.u64(), |_| Ok(()))?.measure(PASS)?.value())
        };
        tables.iter().map(pass).collect()
    }
}

impl Question for Fit {
    const KIND: &'static str = "fit";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let human = self.human_rates()?;
        if self.find == Find::Mix && !(2..=MAX_BOTS).contains(&self.players.len()) {
            return Err(Fault::at(
                "players",
                format_args!("a mix is found among 2 to {MAX_BOTS} players"),
            )
            .into());
        }
        let levels: Vec<_> = (0..human.len()).map(|at| self.prepare(at, study)).try_collect()?;
        let mut rates = Vec::new();
        for (level, human) in levels.iter().zip(&human) {
            study.progress("levels", rates.len() as u64, levels.len() as u64)?;
            rates.push((human.share().to_f64(), self.play(level, study)?));
        }

        let (mut setup, mut report) =
            ((*levels[0].setup).clone(), study.report("Bots fitted to people"));
        let (fitted, left_out, map) = if self.find == Find::Mix {
            let mix = fit_mix(&rates, setup.regime.give_up_after).within("levels")?;
            setup
                .players
                .iter_mut()
                .zip(mix.model)
                .for_each(|(player, weight)| player.0["weight"] = weight.into());
            (mix.fitted, mix.left_out, None)
        } else {
            let pairs = rates.iter().map(|(human, bots)| (bots[0], *human)).collect_vec();
            let map = HumanMap::fit(&pairs).within("levels")?;
            report.chart(map_chart(&map.model, &pairs));
            (map.fitted, map.left_out, Some(map.model))
        };
        let error = |predicted: &[f64]| {
            floor_permille(
                predicted
                    .iter()
                    .zip(&rates)
                    .map(|(predicted, level)| (predicted - level.0).abs())
                    .sum::<f64>()
                    / rates.len() as f64,
            )
        };
        report.fact("players", setup.players_text());
        report.fact(
            "mean error",
            format_args!(
                "{}‰ on levels left out of the fit, {}‰ on those in it",
                error(&left_out),
                error(&fitted)
            ),
        );
        report
            .fact("trials", format_args!("{} for each level and bot", self.trials))
            .fact("seed", study.seed);
        chart(&mut report, &rates, &left_out);

        let bots = if map.is_some() {
            vec!["bots".to_owned()]
        } else {
            setup.players.iter().map(PlayerKeys::label).collect()
        };
        let mut table = Table::new(
            "levels",
            "Pass rates, ‰",
            ["level", "name", "people", "fitted", "left out"]
                .map(str::to_owned)
                .into_iter()
                .chain(bots),
        );
        let mut rows = Vec::new();
        for (index, level, human, (_, bots), &fitted, &left_out) in
            izip!(1_u64.., &self.levels, human, &rates, &fitted, &left_out)
        {
            let ([fitted, left_out], bots) = (
                [fitted, left_out].map(floor_permille),
                bots.iter().copied().map(floor_permille).collect_vec(),
            );
            table.row(
                [
                    index.into(),
                    level.name.clone().into(),
                    Datum::number(human),
                    fitted.into(),
                    left_out.into(),
                ]
                .into_iter()
                .chain(bots.iter().map(|&rate| rate.into())),
            );
            rows.push(json!({ "index": index, "name": level.name, "humanPermille": human, "fittedPermille": fitted, "leftOutPermille": left_out, "botPermille": bots }));
        }
        report.table(table.without_empty_columns());
        let result = json!({
            "find": self.find,
            "errorPermille": error(&fitted),
            "leftOutErrorPermille": error(&left_out),
            "players": setup.players,
            "retry": { "giveUpAfter": setup.regime.give_up_after },
            "humanMap": map.as_ref().map(HumanMap::points),
            "trials": self.trials,
            "regime": setup.regime_json(),
            "levels": rows,
        });
        Ok(Answer::new(result, report))
    }
}

fn chart(report: &mut Report, rates: &[(f64, Vec<f64>)], left_out: &[f64]) {
    let line = |rates: &mut dyn Iterator<Item = f64>| {
        (1..).map(f64::from).zip(rates.map(|rate| 1000.0 * rate)).collect_vec()
    };
    let chart = Chart::new(
        "fit",
        "People's pass rates, and the fit's guess at each unseen",
        Axis::new("level"),
        Axis::new("pass rate, ‰").including(0.0),
    );
    let people = Series::line("people", line(&mut rates.iter().map(|level| level.0)));
    report.chart(
        chart.with(people).with(
            Series::dots("predicted, with the level left out", line(&mut left_out.iter().copied()))
                .with_color(Color::INK),
        ),
    );
}

fn map_chart(map: &HumanMap, levels: &[(f64, f64)]) -> Chart {
    let own =
        map.points().iter().map(|pair| pair.map(|rate| 1000.0 * rate.share().to_f64()).into());
    Chart::new(
        "map",
        "From the bots' pass rate to people's",
        Axis::new("bots, ‰"),
        Axis::new("people, ‰"),
    )
    .with(Series::line("map", [(0.0, 0.0)].into_iter().chain(own).chain([(1000.0, 1000.0)])))
    .with(
        Series::dots("levels", levels.iter().map(|level| (1000.0 * level.0, 1000.0 * level.1)))
            .with_color(Color::INK),
    )
}
