//! The kind `bubbleLevels`: a set of bubble shooter layouts, ranked by pass rate.

use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::play::{
    GameKeys, PlayerKeys, Prepared, Setup, TurnLimit, floor_permille, measured_json,
};
use crate::study::Study;
use itertools::Itertools;
use permille_boards::bubbles::{Bubbles, BubblesConfig};
use permille_config::{Fault, Int, Within, path};
use permille_math::Permille;
use permille_report::{Axis, Chart, Datum, Picture, Series, Table};
use permille_sim::Tally;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

const MAX_LEVELS: usize = 10_000;

/// Plays each of many bubble shooter layouts, and ranks them from easiest to hardest.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct BubbleLevels {
    /// The layouts, each as its rows.
    layouts: Option<Vec<Vec<String>>>,
    /// Or a file of them, with blank lines between.
    file: Option<String>,
    /// The rules that they share.
    #[serde(default)]
    #[schemars(with = "BubblesConfig")]
    bubbles: Map<String, Value>,
    /// The mix of players: one random bot unless set.
    players: Option<Vec<PlayerKeys>>,
    /// The trials for each level.
    trials: Int<1, 1_000_000_000>,
    /// The shots after which a game is stopped and counted as unfinished.
    #[serde(default)]
    turn_limit: TurnLimit,
}

impl BubbleLevels {
    fn prepare(&self, seed: u64, at: usize, layout: &[String]) -> Result<Prepared, Fault> {
        let mut config = Value::from(self.bubbles.clone());
        path::set(&mut config, "layout", layout.into())?;
        let setup = Setup::new(
            GameKeys(json!({ "bubbles": config })),
            self.players.clone(),
            seed,
            self.turn_limit,
            None,
        );
        setup.prepare().map_err(|fault| {
            let path = fault.path();
            match (path.strip_prefix("game.bubbles.layout"), &self.file) {
                (Some(row), None) => fault.detached().within(row).within(at).within("layouts"),
                (Some(_), Some(_)) => {
                    Fault::at("file", format_args!("level {}: {}", at + 1, fault.message()))
                }
                (None, _) => fault.detached().within(path.trim_start_matches("game.")),
            }
        })
    }
}

impl Question for BubbleLevels {
    const KIND: &'static str = "bubbleLevels";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let layouts = match (&self.layouts, &self.file) {
            (Some(layouts), None) => layouts.clone(),
            (None, Some(path)) => super::parse_file(study, path, Bubbles::parse_layouts)?,
            _ => return Err(Fault::new("give one of `layouts` and `file`").into()),
        };
        if !(1..=MAX_LEVELS).contains(&layouts.len()) {
            return Err(Fault::at(
                "layouts",
                format_args!("expected 1 to {MAX_LEVELS} levels, found {}", layouts.len()),
            )
            .into());
        }
        let games: Vec<_> = layouts
            .iter()
            .enumerate()
            .map(|(at, layout)| self.prepare(study.seed, at, layout))
            .try_collect()?;
        let mut levels = Vec::new();
        for (at, game) in games.iter().enumerate() {
            let reading = game.play(study.host, 0..self.trials.u64(), |_| {
                study.progress("levels", at as u64, games.len() as u64)
            })?;
            levels.extend(reading.tally().map(|tally| (at + 1, game, tally.clone())));
        }
        // Of levels passed equally often, the one that takes fewer shots is easier.
        levels.sort_by_key(|(_, _, tally)| (std::cmp::Reverse(tally.wins()), tally.moves_total()));
        Ok(present(study, &levels))
    }
}

fn present(study: &Study<'_>, ranked: &[(usize, &Prepared, Tally)]) -> Answer {
    let mut table =
        Table::new("levels", "Easiest first", ["rank", "level", "pass ‰", "low", "high", "shots"]);
    let (mut rows, mut points, mut ranges) = (Vec::new(), Vec::new(), Vec::new());
    for ((index, game, tally), rank) in ranked.iter().zip(1_u32..) {
        let (pass, interval) =
            (Permille::floored(tally.wins(), tally.attempts()), tally.pass().interval());
        let [low, high] = [interval.low(), interval.high()].map(floor_permille);
        let shots = Datum::decimal(tally.moves_total() as f64 / tally.attempts() as f64, 1);
        table.row([rank.into(), (*index).into(), pass.into(), low.into(), high.into(), shots]);
        rows.push((
            index,
            json!({ "index": index, "rank": rank, "measured": measured_json(game, tally, 0) }),
        ));
        points.push((*index as f64, pass as f64));
        ranges.push((low as f64, high as f64));
    }
    let ends =
        ranked.iter().enumerate().filter(|(at, _)| *at < 3 || at + 3 >= ranked.len()).filter_map(
            |(_, (index, game, tally))| {
                Some(game.arena.picture(0)?.titled(&format!(
                    "Level {index}: {}‰",
                    Permille::floored(tally.wins(), tally.attempts())
                )))
            },
        );
    let (setup, y) =
        (&ranked[0].1.setup, Axis::new("pass rate, ‰").including(0.0).including(1000.0));
    let mut report = study.report("Bubble levels by pass rate");
    report
        .fact("players", setup.players_text())
        .fact("trials a level", ranked[0].2.trials())
        .fact("seed", study.seed);
    report.chart(
        Chart::new("pass", "Pass rate by level", Axis::new("level"), y)
            .with(Series::dots("", points).with_ranges(ranges)),
    );
    report
        .picture(Picture::gallery("ends", "The easiest and the hardest", 3, &ends.collect_vec()))
        .table(table);
    let levels = rows.into_iter().sorted_by_key(|row| row.0).map(|row| row.1).collect_vec();
    Answer::new(
        json!({ "regime": setup.regime_json(), "ranking": ranked.iter().map(|level| level.0).collect_vec(), "levels": levels }),
        report,
    )
}
