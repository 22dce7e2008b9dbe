//! The kind `matchups`: who beats whom, what players would pick, and the numbers that even it out.

mod noise;
mod pairs;
mod report;
mod tuning;

use crate::battles::{Mix, drop_idle_stacks, imply};
use itertools::Itertools;
use pairs::{Pair, measure, pairs};
use permille_calibration::KnobConfig;
use permille_combat::matchups::{Matchups, Roster, RosterConfig};
use permille_config::LazySchema;
use permille_config::{Fault, Int, Within};
use permille_dice::Fraction;
use permille_math::{Permille, Ratio, Z95};
use permille_sim::ModelError;
use permille_study::{Failure, PlayerKeys, Study, StudyKind, VerdictName};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Plays a roster pair by pair, or takes its win rates, and finds the shares in which players would pick.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MatchupsStudy {
    /// The fighters, and the rules by which they meet.
    roster: Option<RosterConfig>,
    /// Who plays each fighter in turn, while the other follows its list: one `greedy` bot unless set.
    players: Option<Vec<PlayerKeys>>,
    /// Or each row's win rate against each column.
    win_permille: Option<Vec<Vec<Permille>>>,
    /// The names of those rows.
    names: Option<Vec<String>>,
    /// The trials from each side, for a pair that cannot be worked out exactly.
    #[serde(default)]
    trials: Int<1, 10_000_000, 2000>,
    /// In the smoothed shares, a pick that wins this much more is 2.7 times as common.
    #[serde(default)]
    softness_permille: Int<10, 1000, 50>,
    /// What may be tuned, by path into the roster.
    knobs: Option<Vec<KnobConfig>>,
    /// What tuning brings near 500‰.
    #[serde(default)]
    aim: Balance,
    /// How near: 100 unless set.
    #[serde(default)]
    tolerance_permille: Int<1, 500, 100>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "MatchupAim")]
enum Balance {
    /// The rate of every pair.
    #[default]
    Pairs,
    /// Each fighter's mean rate, which can hide a one-sided pair.
    Means,
}

/// Who beats whom, and what players would pick.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MatchupsResult {
    /// The picks.
    pub names: Vec<String>,
    /// Each row's wins against each column, over both sides.
    pub win_permille: Vec<Vec<Ratio>>,
    /// Their draws, if there are any. The means and the shares count a draw as half a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw_permille: Option<Vec<Vec<Ratio>>>,
    /// Whether every pair is even to within the noise of the trials. The equilibrium is then even too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub even_within_noise: bool,
    /// The trials from each side of each pair that was played, or 0 if none was.
    pub trials: u64,
    /// The battles that the round limit cut short, if any were. They are among the draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut_short: Option<u64>,
    /// Each pick's mean rate against the others.
    pub mean_permille: Vec<f64>,
    /// The most one-sided pair.
    pub worst_pair: WorstPair,
    /// For each pick, one that does at least as well against everyone, beyond the noise of the trials.
    pub dominated_by: Vec<Option<String>>,
    /// Shares of play that no pick beats more than half the time.
    pub equilibrium: Vec<Fraction>,
    /// The least and the most that each share came to, when the rates were drawn again within the noise of the trials.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub equilibrium_range_permille: Vec<[f64; 2]>,
    /// Each pick's rate against those shares.
    pub against_equilibrium_permille: Vec<f64>,
    /// The shares if players only lean toward what wins.
    pub smoothed_permille: Vec<f64>,
    /// What tuning found. All the other figures are then for that roster. The gate tunes nothing, and judges the one that is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tuned: Option<TunedRoster>,
}

/// The most one-sided pair of a roster.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WorstPair {
    /// The pick that wins more.
    pub winner: String,
    /// The other.
    pub loser: String,
    /// The winner's rate.
    pub win_permille: Ratio,
    /// The rate of draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw_permille: Option<Ratio>,
}

/// A roster whose numbers were searched.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TunedRoster {
    /// The version of the search.
    pub method: u32,
    /// Whether every target was met.
    pub verdict: VerdictName,
    /// The trials that the search played of each pair, from each side.
    pub trials_spent: u64,
    /// Each knob's value, by its path.
    pub knobs: Map<String, Value>,
    /// The whole roster, with those values in it.
    pub roster: Value,
}

impl StudyKind for MatchupsStudy {
    const NAME: &'static str = "matchups";
    type Result = MatchupsResult;

    fn migrate(study: &mut Value) -> Result<(), Fault> {
        let roster = study
            .as_object_mut()
            .into_iter()
            .flatten()
            .find(|(key, _)| key.eq_ignore_ascii_case("roster"));
        if let Some((_, roster)) = roster {
            imply(roster, "swingTarget", "same".into());
            drop_idle_stacks(roster);
        }
        Ok(())
    }

    fn solve(self, study: &Study<'_>) -> Result<MatchupsResult, Failure> {
        let (mut tuned, mut trials, mut cut_short) = (None, 0, None);
        let (mut draws, mut even_within_noise) = (None::<Vec<Vec<Ratio>>>, false);
        let mut errors = Vec::new();
        let (names, matchups) = match (&self.roster, &self.win_permille) {
            (Some(config), None) if self.names.is_none() => {
                let mix = Mix::new(self.players.as_deref())?;
                let mut roster = Roster::new(config.clone()).within("roster")?;
                if let Some(knobs) = &self.knobs {
                    let found = tuning::tune(&self, &roster, &mix, knobs, study)?;
                    (roster, tuned) = (found.0, Some(found.1));
                }
                study.progress("pairs", 0, pairs(&roster).len() as u64)?;
                let rates =
                    measure(&roster, &mix, study, 0..self.trials.u64()).map_err(in_roster)?;
                let stopped: u64 = rates.iter().map(|pair| pair.cut_short).sum();
                if stopped > 0 {
                    cut_short = Some(stopped);
                    tuned.iter_mut().for_each(|tuned| tuned.verdict = VerdictName::Undecided);
                }
                trials = if rates.iter().all(|pair| pair.score.is_exact()) {
                    0
                } else {
                    self.trials.u64()
                };
                let mut rows =
                    vec![vec![Permille::clamped(500); roster.names().len()]; roster.names().len()];
                even_within_noise = trials > 0 && Pair::are_even(&rates);
                for ([one, other], pair) in pairs(&roster).into_iter().zip(rates) {
                    if !pair.score.is_exact() && !even_within_noise {
                        errors.push(([one, other], pair.score.interval().width() / (2.0 * Z95)));
                    }
                    // The wins of each are whole permille, and so the score is in halves of one.
                    let drawn = (1000.0 * pair.draws).round() as i128;
                    let wins = ((1000.0 * (pair.score.value() - pair.draws / 2.0)).round() as i128)
                        .clamp(0, 1000 - drawn);
                    let share = |halves| {
                        Permille::from_share(Ratio::new(halves, 2000).unwrap_or_default())
                            .unwrap_or_default()
                    };
                    (rows[one][other], rows[other][one]) =
                        (share(2 * wins + drawn), share(2000 - 2 * wins - drawn));
                    if drawn > 0 {
                        let draws = draws
                            .get_or_insert_with(|| vec![vec![Ratio::ZERO; rows.len()]; rows.len()]);
                        [draws[one][other], draws[other][one]] = [Ratio::from(drawn as i64); 2];
                    }
                }
                (roster.names().into_iter().map(str::to_owned).collect(), Matchups::new(&rows)?)
            }
            (None, Some(rows)) if self.knobs.is_none() && self.players.is_none() => {
                (self.names_of(rows, study)?, Matchups::new(rows).within("winPermille")?)
            }
            _ => {
                return Err(Fault::new(
                    "give either a `roster` with any `knobs` and `players`, or `winPermille` with any `names`",
                )
                .into());
            }
        };
        let permille = |share: f64| (share * 1e5).round() / 100.0;
        let drawn = |one: usize, other: usize| {
            Some(draws.as_ref()?[one][other]).filter(|&drawn| drawn > Ratio::ZERO)
        };
        let rate = |one, other| {
            let half = drawn(one, other).unwrap_or_default().checked_div(2.into());
            half.and_then(|half| {
                matchups.rate(one, other).checked_mul(1000.into())?.checked_sub(half)
            })
            .unwrap_or_default()
        };
        let (picks, (winner, loser)) = (0..matchups.picks(), matchups.worst_pair());
        // The equilibrium goes all to whoever is ahead, by however little, so it must not follow noise.
        let equilibrium = match even_within_noise {
            true => vec![Fraction::new(1_u64, picks.len() as u64); picks.len()],
            false => matchups.equilibrium(),
        };
        let redrawn = noise::redrawn(&matchups, &errors, study.seed())?;
        let shares = redrawn.iter().map(Matchups::equilibrium).collect_vec();
        let range = |pick: usize| {
            let all = shares.iter().chain([&equilibrium]).map(|own| permille(own[pick].to_f64()));
            [all.clone().fold(1000.0, f64::min), all.fold(0.0, f64::max)]
        };
        let is_sure = |pick, better| {
            let is_ahead = |own: &Matchups| {
                picks.clone().all(|other| own.rate(better, other) >= own.rate(pick, other))
            };
            !even_within_noise && redrawn.iter().all(is_ahead)
        };
        Ok(MatchupsResult {
            equilibrium_range_permille: picks
                .clone()
                .filter(|_| !shares.is_empty())
                .map(range)
                .collect(),
            win_permille: picks
                .clone()
                .map(|one| picks.clone().map(|other| rate(one, other)).collect())
                .collect(),
            trials,
            cut_short,
            mean_permille: picks.clone().map(|pick| permille(matchups.mean(pick))).collect(),
            worst_pair: WorstPair {
                winner: names[winner].clone(),
                loser: names[loser].clone(),
                win_permille: rate(winner, loser),
                draw_permille: drawn(winner, loser),
            },
            dominated_by: picks
                .clone()
                .map(|pick| {
                    matchups
                        .dominated_by(pick)
                        .filter(|&better| is_sure(pick, better))
                        .map(|better| names[better].clone())
                })
                .collect(),
            against_equilibrium_permille: picks
                .map(|pick| permille(matchups.against(pick, &equilibrium).to_f64()))
                .collect(),
            smoothed_permille: matchups
                .smoothed(Permille::clamped(self.softness_permille.u32()))
                .into_iter()
                .map(permille)
                .collect(),
            draw_permille: draws,
            even_within_noise,
            equilibrium,
            names,
            tuned,
        })
    }
}

fn in_roster(error: ModelError) -> ModelError {
    match error {
        ModelError::Invalid(fault) if !fault.path().starts_with("players") => {
            ModelError::Invalid(fault.within("roster"))
        }
        other => other,
    }
}

impl MatchupsStudy {
    /// The names of a matrix's rows, after a word on any rates that do not mirror each other.
    fn names_of(&self, rows: &[Vec<Permille>], study: &Study<'_>) -> Result<Vec<String>, Fault> {
        let names = self
            .names
            .clone()
            .unwrap_or_else(|| (1..=rows.len()).map(|number| format!("pick {number}")).collect());
        if names.len() != rows.len() {
            return Err(Fault::at(
                "names",
                format_args!("there are {} names for {} rows", names.len(), rows.len()),
            ));
        }
        let sum = |[one, other]: [usize; 2]| {
            rows[one].get(other)?.value().checked_add(rows[other].get(one)?.value())
        };
        let pairs = || (0..rows.len()).array_combinations();
        // Going first may be worth something, but no pair loses more than half of its games.
        let is_far_off = |pair: &[usize; 2]| sum(*pair).is_some_and(|sum| sum < 500.into());
        let is_empty = |[one, other]: [usize; 2]| rows[other].get(one) == Some(&Permille::ZERO);
        let is_half_filled =
            pairs().all(is_empty) || pairs().all(|[one, other]| is_empty([other, one]));
        let uneven = pairs().find(|&pair| sum(pair).is_some_and(|sum| sum != 1000.into()));
        if let Some([one, other]) = pairs().find(is_far_off).or(uneven.filter(|_| is_half_filled)) {
            let message = format_args!(
                "the rates of `{}` and `{}` against each other add up to {:#}, and should to 1000",
                names[one],
                names[other],
                sum([one, other]).unwrap_or_default()
            );
            return Err(Fault::at(format_args!("winPermille.{one}.{other}"), message)
                .with_help("give both sides of each pair in permille: 600 or \"60%\" for 60, with a draw as half a win"));
        } else if let Some([one, other]) = uneven {
            study.warn(format_args!("the rates of `{}` and `{}` against each other do not add up to 1000‰, so each pair's two sides are averaged", names[one], names[other]));
        }
        Ok(names)
    }
}
