//! Configs ranked by their playability under two scalings.

mod output;

pub use output::{CompareResult, ComparedConfig};

use crate::playability::{Assessment, Changes, Lab, Playability};
use itertools::Itertools;
use permille_config::{Fault, Within};
use permille_playability::{Comparison, Metrics, Minima, Robustness};
use permille_study::{Failure, PairedGames, Study, StudyKind};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// Every config's games are built before any is played.
const MAX_GAMES: usize = 20_000;

/// Ranks configs by four proxy metrics, and says whether the ranking depends on their scaling.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Compare {
    /// Ready readings by id, in place of configs to measure.
    readings: Option<BTreeMap<String, Metrics>>,
    /// The keys of a `playability` study, by which each config is measured.
    base: Option<Playability>,
    /// The configs by id, each as changes to the game of `base`.
    configs: Option<BTreeMap<String, Changes>>,
    /// Values by path into the game of `base`. Every combination is a config.
    grid: Option<BTreeMap<String, Vec<Value>>>,
    /// The least that each metric should be, in place of any in `base`.
    minima: Option<Minima>,
    /// Compares readings even if their regimes differ.
    #[serde(default)]
    force: bool,
}

/// A config that is measured here.
struct Config<'a> {
    id: String,
    changes: Changes,
    lab: Lab<'a>,
}

impl Compare {
    /// The key that lists the configs, and each one built; none for ready readings.
    fn configs<'a>(&self, study: &'a Study<'a>) -> Result<(&'static str, Vec<Config<'a>>), Fault> {
        let (key, base, listed) = match (&self.readings, &self.base, &self.configs, &self.grid) {
            (Some(_), None, None, None) => return Ok(("readings", Vec::new())),
            (None, Some(base), Some(configs), None) => ("configs", base, configs.clone()),
            (None, Some(base), None, Some(grid)) => {
                ("grid", base, combinations(grid).within("grid")?)
            }
            _ => {
                return Err(Fault::new(
                    "expected either `readings`, or `base` with one of `configs` and `grid`",
                ));
            }
        };
        count(listed.len()).within(key)?;
        let games = listed.len() * Lab::new(base, base.game.clone(), study).within("base")?.size();
        if games > MAX_GAMES {
            let fault = Fault::at(
                key,
                format_args!("these make {games} games, and the limit is {MAX_GAMES}"),
            );
            return Err(fault.with_help("use fewer configs, scenarios or values of `difficulty`"));
        }
        let config = |(id, changes): (String, Changes)| match base
            .game
            .changed(&changes)
            .and_then(|game| Lab::new(base, game, study))
        {
            Ok(lab) => Ok(Config { id, changes, lab }),
            Err(cause) => {
                let fault = Fault::new(format_args!("`{id}` does not work: {cause}"));
                Err(fault.within(if key == "grid" { "" } else { &id }).within(key))
            }
        };
        Ok((key, listed.into_iter().map(config).try_collect()?))
    }
}

fn count(found: usize) -> Result<(), Fault> {
    match found {
        1..=Comparison::MAX_CONFIGS => Ok(()),
        _ => Err(Fault::new(format_args!(
            "expected 1 to {} configs, found {found}",
            Comparison::MAX_CONFIGS
        ))),
    }
}

/// Every combination, named c0, c1 and so on. The last path in alphabetical order moves fastest.
fn combinations(grid: &BTreeMap<String, Vec<Value>>) -> Result<BTreeMap<String, Changes>, Fault> {
    let total = grid.values().map(Vec::len).reduce(usize::saturating_mul).unwrap_or(0);
    count(total)?;
    let axes = grid
        .iter()
        .map(|(path, values)| values.iter().map(move |value| (path.clone(), value.clone())));
    let width = (total - 1).to_string().len();
    let named = |(at, changes)| (format!("c{at:0width$}"), Changes::from_iter(changes));
    Ok(axes.multi_cartesian_product().enumerate().map(named).collect())
}

impl StudyKind for Compare {
    const NAME: &'static str = "compare";

    type Result = CompareResult;

    fn solve(self, study: &Study<'_>) -> Result<CompareResult, Failure> {
        let (key, configs) = self.configs(study)?;
        let minima = self.minima.or(self.base.as_ref().map(|base| base.minima)).unwrap_or_default();
        let mut readings = self.readings.unwrap_or_default();
        let mut verdicts =
            readings.values().map(|reading| Robustness::new(reading, minima)).collect_vec();
        let mut measured: Vec<Assessment> = Vec::new();
        for (base, config) in self.base.iter().cartesian_product(&configs) {
            study.progress("configs", measured.len() as u64, configs.len() as u64)?;
            let found = base.measure(&config.lab, study.seed(), minima)?;
            readings.insert(config.id.clone(), found.findings.metrics().clone());
            verdicts.push(found.robustness.clone());
            measured.push(found);
        }
        let comparison = Comparison::new(&readings, self.force).within(key)?;
        let band = self.base.map(|base| base.band).unwrap_or_default();
        let measured = configs.iter().zip(measured);
        Ok(CompareResult::new(readings, verdicts, measured.collect(), comparison, minima, band))
    }

    fn paired_games(self, study: &Study<'_>) -> Result<Option<PairedGames>, Failure> {
        let mut games = Vec::new();
        for Config { id, lab, .. } in self.configs(study)?.1 {
            games.extend(
                lab.games()?.into_iter().map(|(name, game)| (format!("{id}, {name}"), game)),
            );
        }
        Ok(self.base.map(|base| PairedGames::new(games, base.trials())))
    }
}
