//! What was played, and how it went.

use crate::diagnosis::LossDiagnosis;
use crate::estimate::{ExactValue, MeanEstimate, ceil_permille, floor_permille};
use crate::play::PreparedGame;
use indexmap::IndexMap;
use itertools::{Itertools, MinMaxResult};
use permille_math::{Permille, Ratio};
use permille_sim::{Histogram, Measure, PASS, Reading, Tally};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Map;
use serde_json::Value;

/// How one player of the mix fared.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayerTally {
    /// Its attempts.
    pub attempts: u64,
    /// Its wins.
    pub wins: u64,
    /// Its wins per attempt, floored.
    pub pass_permille: u64,
    /// Its own mean of each measure, if the mix has other players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub means: Option<IndexMap<String, MeanEstimate>>,
    /// In an economy, the spread of each of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub percentiles: Option<IndexMap<String, Percentiles>>,
    /// In an economy, who reaches each milestone, and when.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub milestones: Option<IndexMap<String, Reached>>,
}

/// The players who reach a milestone.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reached {
    /// How many do.
    pub reached: u64,
    /// Their share of all, floored.
    pub reached_permille: u64,
    /// When those do, on average.
    pub mean: MeanEstimate,
    /// The spread of that.
    pub percentiles: Percentiles,
}

impl Reached {
    /// Each milestone of an economy's tally.
    pub fn all(tally: &Tally) -> Option<IndexMap<String, Self>> {
        let (names, reading) = (tally.milestones()?, Reading::from(tally.clone()));
        let one = |(name, values): (&str, &Histogram)| {
            let values = values.if_reached();
            let reached = values.iter().map(|(_, count)| count).sum();
            let this = Self {
                reached,
                reached_permille: Permille::floored(reached, tally.attempts()),
                mean: MeanEstimate::new(&reading.if_reached(name)?),
                percentiles: Percentiles::new(&values),
            };
            Some((name.to_owned(), this))
        };
        Some(tally.spreads().filter(|(name, _)| names.contains(name)).filter_map(one).collect())
    }
}

/// The least value that each share of attempts does not exceed, to three significant digits. It is null if that share never got there.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Percentiles {
    /// For one attempt in twenty.
    pub p5: Option<i64>,
    /// For one in ten.
    pub p10: Option<i64>,
    /// For a quarter.
    pub p25: Option<i64>,
    /// For half, which is the median.
    pub p50: Option<i64>,
    /// For three quarters.
    pub p75: Option<i64>,
    /// For nine in ten.
    pub p90: Option<i64>,
    /// For nineteen in twenty.
    pub p95: Option<i64>,
    /// For ninety-nine in a hundred.
    pub p99: Option<i64>,
}

impl Percentiles {
    /// Those of some values.
    pub fn new(values: &Histogram) -> Self {
        let [p5, p10, p25, p50, p75, p90, p95, p99] = [50, 100, 250, 500, 750, 900, 950, 990]
            .map(|share| values.percentile(Permille::clamped(share)));
        Self { p5, p10, p25, p50, p75, p90, p95, p99 }
    }

    fn all(tally: &Tally) -> IndexMap<String, Self> {
        tally.spreads().map(|(name, values)| (name.to_owned(), Self::new(values))).collect()
    }
}

/// How a game went. If it was worked out exactly, `trials` is 0 and the other counts are left out.
#[derive(Clone, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Measured {
    /// The trials played.
    pub trials: u64,
    /// The number of the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_trial: Option<u64>,
    /// The attempts, which are more than the trials if players retry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts: Option<u64>,
    /// The attempts that were won.
    pub wins: u64,
    /// Those lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub losses: Option<u64>,
    /// Those drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draws: Option<u64>,
    /// Those stopped at the turn limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<u64>,
    /// The draws that came about only because a limit of the game's own stopped play, if any did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut_short: Option<u64>,
    /// The losses that came close to a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near_misses: Option<u64>,
    /// Wins per attempt, floored.
    pub pass_permille: u64,
    /// The low end of its 95% interval.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
    /// Attempts per win as a fraction, or null with no wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts_per_win: Option<Option<String>>,
    /// The moves of all attempts.
    pub moves_total: u64,
    /// The mean of each measure, by its name.
    pub means: IndexMap<String, MeanEstimate>,
    /// Each player of the mix.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_player: Option<Vec<PlayerTally>>,
    /// The mean progress towards the goals when an attempt ended, floored. A win counts as 1000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress_permille: Option<u64>,
    /// The spread of each measure, by its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub percentiles: Option<IndexMap<String, Percentiles>>,
    /// In an economy, who reaches each milestone, and when.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub milestones: Option<IndexMap<String, Reached>>,
    /// The strongest player's pass rate less the weakest's, if several played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill_gap_permille: Option<u64>,
    /// Why attempts were lost, if any were and the game can say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<Box<LossDiagnosis>>,
    /// Each measure exactly, if nothing was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<IndexMap<String, ExactValue>>,
    /// Keys of the game's own.
    #[serde(flatten)]
    pub findings: Map<String, Value>,
}

impl Measured {
    /// The figures of a game's tally, whose trials start at `first_trial`.
    pub fn new(game: &PreparedGame, tally: &Tally, first_trial: u64) -> Self {
        let interval = tally.pass().interval();
        let player = |(index, &(wins, attempts)): (usize, &(u64, u64))| {
            let alone = tally.of_player(index).filter(|_| attempts > 0);
            PlayerTally {
                percentiles: alone.as_ref().map(Percentiles::all),
                milestones: alone.as_ref().and_then(Reached::all),
                means: (tally.by_player().len() > 1 && attempts > 0)
                    .then(|| means(tally.player_means(index))),
                attempts,
                wins,
                pass_permille: Permille::floored(wins, attempts),
            }
        };
        let players = tally.by_player().iter().enumerate().map(player).collect_vec();
        let rates =
            players.iter().filter(|player| player.attempts > 0).map(|player| player.pass_permille);
        let skill_gap = match rates.minmax() {
            MinMaxResult::MinMax(least, most) => Some(most - least),
            _ => None,
        };
        let attempts_per_win = Ratio::new(tally.attempts().into(), tally.wins().into());
        Self {
            trials: tally.trials(),
            first_trial: Some(first_trial),
            attempts: Some(tally.attempts()),
            wins: tally.wins(),
            losses: Some(tally.losses()),
            draws: Some(tally.draws()),
            unfinished: Some(tally.unfinished()),
            cut_short: Some(tally.cut_short() - tally.unfinished()).filter(|&count| count > 0),
            near_misses: Some(tally.near_misses()),
            pass_permille: Permille::floored(tally.wins(), tally.attempts()),
            low_permille: floor_permille(interval.low()),
            high_permille: ceil_permille(interval.high()),
            attempts_per_win: Some(attempts_per_win.map(|ratio| ratio.to_string())),
            moves_total: tally.moves_total(),
            means: means(tally.means()),
            by_player: Some(players),
            progress_permille: Some(tally.progress_permille()),
            percentiles: Some(Percentiles::all(tally)),
            milestones: Reached::all(tally),
            skill_gap_permille: skill_gap,
            diagnosis: game.simulation.diagnosis(tally).map(Box::new),
            exact: None,
            findings: game.simulation.findings(tally),
        }
    }

    /// The figures of a reading that was worked out.
    pub fn unplayed(reading: &Reading) -> Self {
        let pass = reading.measure(PASS).map_or(0, |pass| floor_permille(pass.value()));
        Self {
            pass_permille: pass,
            low_permille: pass,
            high_permille: pass,
            means: means(reading.measures().filter(|(name, _)| *name != PASS)),
            exact: Some(ExactValue::all(reading)),
            ..Self::default()
        }
    }

    /// Leaves out the figures that would make a very long campaign too large to hold.
    pub fn drop_details(&mut self) {
        (self.percentiles, self.diagnosis) = (None, None);
        self.by_player
            .iter_mut()
            .flatten()
            .for_each(|player| (player.means, player.percentiles) = (None, None));
    }

    /// The attempts that any limit ended early.
    pub fn all_cut_short(&self) -> u64 {
        self.unfinished.unwrap_or(0) + self.cut_short.unwrap_or(0)
    }

    /// How many attempts a limit ended early, for a report, if any did.
    pub fn cut_short_text(&self) -> Option<String> {
        let how = if self.cut_short.is_some() {
            "cut short at the game's own limit"
        } else {
            "unfinished"
        };
        let (count, attempts) = (self.all_cut_short(), self.attempts?);
        (count > 0).then(|| format!("{count} of {attempts} attempts were {how}"))
    }

    /// The pass rate with its interval, for a report.
    pub fn pass_text(&self) -> String {
        format!(
            "{}‰ (95% interval {} to {})",
            self.pass_permille, self.low_permille, self.high_permille
        )
    }
}

fn means<'a>(measures: impl Iterator<Item = (&'a str, Measure)>) -> IndexMap<String, MeanEstimate> {
    measures.map(|(name, mean)| (name.to_owned(), MeanEstimate::new(&mean))).collect()
}
