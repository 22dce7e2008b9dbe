use super::{Plays, Question};
use crate::Answer;
use crate::error::Failure;
use crate::play::{
    GameKeys, PlayerKeys, Prepared, Retry, Setup, TurnLimit, exact_json, measured_json, pass_text,
};
use crate::study::Study;
use permille_config::{Fault, Int};
use permille_math::Permille;
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use permille_sim::{PASS, Tally};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

type TrialNumber = Int<0, 1_000_000_000_000_000>;

/// Plays one game many times, and measures how often it is won.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Simulate {
    /// The game and its config.
    game: GameKeys,
    /// The mix of players: one random bot unless set.
    players: Option<Vec<PlayerKeys>>,
    /// How many trials to play.
    trials: Int<1, 10_000_000_000>,
    /// The number of the first.
    #[serde(default)]
    first_trial: TrialNumber,
    /// The actions after which a game is stopped and counted as unfinished.
    #[serde(default)]
    turn_limit: TurnLimit,
    /// Makes each trial a player who retries, not one attempt.
    retry: Option<Retry>,
    /// The number of a trial to show move by move.
    replay: Option<TrialNumber>,
}

impl Question for Simulate {
    const KIND: &'static str = "simulate";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let prepared = Setup::new(self.game, self.players, study.seed, self.turn_limit, self.retry)
            .prepare_on(study.host)?;
        let (first, trials) = (self.first_trial.u64(), self.trials.u64());
        let reading = prepared.play(study.host, first..first + trials, |done| {
            study.progress("trials", done, trials)
        })?;
        let tally = reading.tally().ok_or_else(|| Fault::new("the host returned no tally"))?;

        let mut result = measured_json(&prepared, tally, first);
        result.insert("game".to_owned(), json!(prepared.setup.game));
        result.insert("regime".to_owned(), prepared.setup.regime_json());
        let mut report = study.report(&format!("Simulation of {}", prepared.setup.game.entry()?.0));
        if let Some(exact) = prepared.arena.exact() {
            let pass = 1000.0 * exact.measure(PASS)?.value();
            report.fact("exact pass rate", format_args!("{pass:.3}‰"));
            result.insert("exact".to_owned(), exact_json(&exact));
        }
        describe(&mut report, &prepared, tally);
        if let Some(picture) = prepared.arena.picture(first) {
            report.picture(picture);
        }
        if let Some(trial) = self.replay {
            let replay = prepared.arena.replay(trial.u64())?;
            report.listing("Replay", &replay);
            result.insert("replay".to_owned(), replay.lines().collect());
        }
        Ok(Answer::new(result.into(), report))
    }

    fn plays(self, study: &Study<'_>) -> Result<Option<Plays>, Failure> {
        let setup = Setup::new(self.game, self.players, study.seed, self.turn_limit, self.retry);
        let (first, games) =
            (self.first_trial.u64(), vec![(String::new(), setup.prepare_on(study.host)?)]);
        Ok(Some(Plays { games, trials: first..first + self.trials.u64() }))
    }
}

fn describe(report: &mut Report, prepared: &Prepared, tally: &Tally) {
    let (setup, attempts) = (&prepared.setup, tally.attempts());
    report.fact("pass rate", pass_text(tally));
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
    for (name, value) in prepared.arena.findings(tally) {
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
    report.fact("players", setup.players_text()).fact("seed", setup.regime.seed);
    if tally.unfinished() > 0 {
        let (count, limit) = (tally.unfinished(), setup.regime.turn_limit);
        report.warn(format_args!("{count} attempts were unfinished (the turn limit is {limit}): they are neither wins nor losses"));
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
    let start = tally.winning_moves().iter().next().map(|(moves, _)| (moves as f64, 0.0));
    let wins = Series::steps("", [(0.0, 0.0)].into_iter().chain(start).chain(by_move));
    report.chart(Chart::new("wins-by-move", "Attempts won by each move", x, y).with(wins));

    let mut means = Table::new("means", "Means per attempt", ["measure", "mean", "low", "high"]);
    for (name, mean) in tally.means() {
        let figures = [mean.value(), mean.interval().low(), mean.interval().high()];
        means.row(
            [name.into()]
                .into_iter()
                .chain(figures.map(|x| x.is_finite().then(|| Datum::decimal(x, 2)).into())),
        );
    }
    report.table(means);
    if setup.players.len() > 1 {
        let mut players =
            Table::new("players", "By player", ["player", "attempts", "wins", "pass ‰"]);
        for (player, &(wins, attempts)) in setup.players.iter().zip(tally.by_player()) {
            players.row([
                player.label().into(),
                attempts.into(),
                wins.into(),
                Permille::floored(wins, attempts).into(),
            ]);
        }
        report.table(players);
    }
}
