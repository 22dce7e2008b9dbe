//! The kind `bubbleLevels`: a set of bubble shooter layouts, ranked by pass rate.

use itertools::Itertools;
use permille_boards::bubbles::{Bubbles, BubblesConfig};
use permille_config::LazySchema;
use permille_config::order::Ordered;
use permille_config::{Fault, Int, Within, path};
use permille_report::Report;
use permille_report::{Axis, Chart, Datum, Picture, Series, Table};
use permille_study::{
    Failure, GameKeys, Measured, PlayerKeys, PreparedGame, RegimeSummary, Setup, Study, StudyKind,
    StudyResult, TurnLimit,
};
use serde::Deserialize;
use serde::Serialize;
use serde_json::{Map, Value};

const MAX_LEVELS: usize = 10_000;
/// The levels drawn at each end of the ranking.
const DRAWN: usize = 3;

/// Plays each of many bubble shooter layouts, and ranks them from easiest to hardest.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BubbleLevels {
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
    fn prepare(
        &self,
        study: &Study<'_>,
        at: usize,
        layout: &[String],
    ) -> Result<PreparedGame, Fault> {
        let mut config = Value::from(self.bubbles.clone());
        path::set(&mut config, "layout", layout.into())?;
        let setup = Setup::new(
            GameKeys::new("bubbles", config),
            self.players.clone(),
            study.seed(),
            self.turn_limit,
            None,
        );
        study.prepare(setup).map_err(|fault| {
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

impl StudyKind for BubbleLevels {
    const NAME: &'static str = "bubbleLevels";
    const GAME: Option<&'static str> = Some("bubbles");

    type Result = BubbleLevelsResult;

    fn solve(self, study: &Study<'_>) -> Result<BubbleLevelsResult, Failure> {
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
            .map(|(at, layout)| self.prepare(study, at, layout))
            .try_collect()?;
        let mut levels = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let progress = |_| study.progress("levels", index as u64, games.len() as u64);
            let reading = game.play(study.host(), 0..self.trials.u64(), progress)?;
            let tally = reading.tally().ok_or_else(|| Fault::new("the host returned no tally"))?;
            levels.push(RankedLevel {
                index: index + 1,
                rank: 0,
                measured: Measured::new(game, tally, 0),
                opening: None,
            });
        }
        // Of levels passed equally often, the one that takes fewer shots is easier.
        let ease = |level: &&RankedLevel| {
            (std::cmp::Reverse(level.measured.wins), level.measured.moves_total)
        };
        let ranking = levels.iter().ordered_by_key(ease).map(|level| level.index).collect_vec();
        for (rank, &index) in (1..).zip(&ranking) {
            levels[index - 1].rank = rank;
            if rank <= DRAWN || rank + DRAWN > ranking.len() {
                levels[index - 1].opening = games[index - 1].picture(0);
            }
        }
        Ok(BubbleLevelsResult { regime: games[0].setup().summary(), ranking, levels })
    }
}

/// Bubble shooter layouts, ranked by their pass rates.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BubbleLevelsResult {
    /// The conditions under which the figures hold.
    pub regime: RegimeSummary,
    /// The levels' numbers, easiest first.
    pub ranking: Vec<usize>,
    /// Each level, in the study's order.
    pub levels: Vec<RankedLevel>,
}

/// One bubble shooter layout.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RankedLevel {
    /// Its number, from 1.
    pub index: usize,
    /// Its place from the easiest, from 1.
    pub rank: usize,
    /// How it went.
    pub measured: Measured,
    #[serde(skip)]
    opening: Option<Picture>,
}

impl StudyResult for BubbleLevelsResult {
    fn title(&self) -> String {
        "Bubble levels by pass rate".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let mut table = Table::new(
            "levels",
            "Easiest first",
            ["rank", "level", "pass ‰", "low", "high", "shots"],
        );
        let (mut points, mut ranges, mut ends) = (Vec::new(), Vec::new(), Vec::new());
        for &index in &self.ranking {
            let RankedLevel { rank, measured, opening, .. } = &self.levels[index - 1];
            let Measured { pass_permille: pass, low_permille: low, high_permille: high, .. } =
                *measured;
            let shots = Datum::decimal(measured.moves_total as f64 / measured.trials as f64, 1);
            table.row([(*rank).into(), index.into(), pass.into(), low.into(), high.into(), shots]);
            points.push((index as f64, pass as f64));
            ranges.push((low as f64, high as f64));
            ends.extend(
                opening.clone().map(|picture| picture.titled(&format!("Level {index}: {pass}‰"))),
            );
        }
        report
            .fact("players", self.regime.players_text())
            .fact("trials a level", self.levels[0].measured.trials)
            .fact("seed", &self.regime.seed);
        let y = Axis::new("pass rate, ‰").including(0.0).including(1000.0);
        report.chart(
            Chart::new("pass", "Pass rate by level", Axis::new("level"), y)
                .with(Series::dots("", points).with_ranges(ranges)),
        );
        report
            .picture(Picture::gallery("ends", "The easiest and the hardest", 3, &ends))
            .table(table);
    }
}
