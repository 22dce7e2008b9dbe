//! The result of playing one game.

use crate::campaign::describe_losses;
use indexmap::IndexMap;
use itertools::Itertools;
use permille_config::Fault;
use permille_math::Permille;
use permille_report::{Axis, Chart, Datum, Picture, Replay, Report, Series, Table};
use permille_sim::{PASS, Tally};
use permille_study::{
    ExactValue, Failure, GameKeys, Measured, PreparedGame, RegimeSummary, Study, StudyResult,
};
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::Range;

/// How often a game is won.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SimulatedGame {
    /// The counts, the pass rate and the means.
    #[serde(flatten)]
    pub measured: Measured,
    /// The game, with its defaults filled in.
    pub game: GameKeys,
    /// The conditions under which the figures hold.
    pub regime: RegimeSummary,
    /// What endless trials would measure, if the game can work that out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<IndexMap<String, ExactValue>>,
    /// The lines of the trial that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<Vec<String>>,
    #[serde(skip)]
    tally: Tally,
    #[serde(skip)]
    opening: Option<Picture>,
    #[serde(skip)]
    closer_look: Report,
    #[serde(skip)]
    film: Option<String>,
}

impl SimulatedGame {
    pub(super) fn play(
        study: &Study<'_>,
        prepared: &PreparedGame,
        trials: Range<u64>,
        replay: Option<u64>,
    ) -> Result<Self, Failure> {
        let (first, count) = (trials.start, trials.end - trials.start);
        let reading = prepared
            .play(study.host(), trials.clone(), |done| study.progress("trials", done, count))?;
        let tally = reading.tally().ok_or_else(|| Fault::new("the host returned no tally"))?;
        let film = replay.and_then(|trial| prepared.film(trial)).map(|film| film.to_string());
        let replay = replay.map(|trial| prepared.replay(trial)).transpose()?;
        let (mut measured, mut closer_look) =
            (Measured::new(prepared, tally, first), Report::default());
        prepared.describe(tally, &mut closer_look);
        if prepared.setup().is_diagnosed() {
            measured.findings.extend(prepared.examine(trials, &mut closer_look)?);
        }
        Ok(Self {
            measured,
            closer_look,
            film,
            game: prepared.setup().game().clone(),
            regime: prepared.setup().summary(),
            exact: prepared.exact().as_ref().map(ExactValue::all),
            replay: replay.map(|text| text.lines().map(str::to_owned).collect()),
            tally: tally.clone(),
            opening: prepared.picture(first),
        })
    }
}

impl StudyResult for SimulatedGame {
    fn title(&self) -> String {
        format!("Simulation of {}", self.game.name())
    }

    fn report(&self, report: &mut Report) {
        if let Some(pass) = self.exact.as_ref().and_then(|exact| exact.get(PASS)?.value) {
            report.fact("exact pass rate", format_args!("{:.3}‰", 1000.0 * pass));
        }
        if self.measured.milestones.is_none() {
            describe(report, self);
        } else {
            report
                .fact("players", format_args!("{} in all", self.measured.trials))
                .fact("seed", &self.regime.seed);
            if let Some(warning) = self.measured.cut_short_text() {
                report.warn(warning);
            }
        }
        report.append(&self.closer_look);
        if let Some(picture) = &self.opening {
            report.picture(picture.clone());
        }
        if let Some(lines) = &self.replay {
            let text = lines.iter().map(|line| format!("{line}\n")).join("");
            report.replay("Replay", &Replay::new(&text, self.film.as_deref()));
        }
    }
}

fn describe(report: &mut Report, SimulatedGame { measured, regime, tally, .. }: &SimulatedGame) {
    let attempts = tally.attempts();
    report.fact("pass rate", measured.pass_text());
    report.fact("wins", format_args!("{} of {attempts} attempts", tally.wins()));
    if tally.wins() > 0 {
        report
            .fact("attempts per win", format_args!("{:.2}", attempts as f64 / tally.wins() as f64));
    }
    report
        .fact("near misses", format_args!("{} of {} losses", tally.near_misses(), tally.losses()));
    if tally.draws() > 0 {
        report.fact("draws", tally.draws());
    }
    for (name, value) in
        measured.findings.iter().filter(|(_, value)| !value.is_object() && !value[0].is_object())
    {
        let spaced = |c: char| {
            if c.is_ascii_uppercase() {
                format!(" {}", c.to_ascii_lowercase())
            } else {
                c.to_string()
            }
        };
        let name: String = name.chars().map(spaced).collect();
        report.fact(&name, value.to_string().replace(',', ", ").trim_matches(['[', ']', '"']));
    }
    report.fact("players", regime.players_text()).fact("seed", &regime.seed);
    if tally.unfinished() > 0 {
        let (count, limit) = (tally.unfinished(), regime.turn_limit);
        report.warn(format_args!("{count} attempts were unfinished (the turn limit is {limit}): they are neither wins nor losses"));
    } else if let Some(warning) = measured.cut_short_text() {
        report.warn(warning);
    }

    let mut won = 0;
    let by_move = tally.winning_moves().iter().map(|(moves, wins)| {
        won += wins;
        (moves as f64, 1000.0 * won as f64 / attempts as f64)
    });
    let (x, y) = (
        Axis::new("moves").including(0.0),
        Axis::new("attempts won, ‰").including(0.0).including(1000.0),
    );
    // With no win, the line lies at 0 for as long as an attempt lasts.
    let first_win = tally.winning_moves().iter().next().map(|(moves, _)| moves as f64);
    let start = first_win.unwrap_or(tally.moves_total() as f64 / attempts as f64);
    let wins = Series::steps("", [(0.0, 0.0), (start, 0.0)].into_iter().chain(by_move));
    let title =
        if first_win.is_some() { "Attempts won by each move" } else { "No attempt was won" };
    report.chart(Chart::new("wins-by-move", title, x, y).with(wins));

    let mut means = Table::new(
        "means",
        "Means per attempt",
        ["measure", "mean", "low", "high", "p10", "median", "p90"],
    );
    for (name, mean) in &measured.means {
        let figures = mean.figures();
        let spread = measured.percentiles.as_ref().and_then(|all| all.get(name));
        means.row(
            [name.as_str().into()]
                .into_iter()
                .chain(figures.map(|x| x.is_finite().then(|| Datum::decimal(x, 2)).into()))
                .chain(
                    spread
                        .into_iter()
                        .flat_map(|spread| [spread.p10, spread.p50, spread.p90])
                        .map(Datum::from),
                ),
        );
    }
    report.table(means);
    if let Some(losses) = &measured.diagnosis {
        describe_losses(report, losses);
    }
    if let Some(gap) = measured.skill_gap_permille {
        report
            .fact("skill gap", format_args!("{gap}‰ between the strongest player and the weakest"));
    }
    if regime.players.len() > 1 {
        let columns = ["player", "attempts", "wins", "pass ‰"]
            .into_iter()
            .chain(measured.means.keys().map(String::as_str));
        let mut players = Table::new("players", "By player", columns);
        for (index, (player, &(wins, attempts))) in
            regime.players.iter().zip(tally.by_player()).enumerate()
        {
            let means = tally
                .player_means(index)
                .map(|(_, mean)| (attempts > 0).then(|| Datum::decimal(mean.value(), 2)).into());
            players.row(
                [
                    player.label().into(),
                    attempts.into(),
                    wins.into(),
                    Permille::floored(wins, attempts).into(),
                ]
                .into_iter()
                .chain(means),
            );
        }
        report.table(players);
    }
}
