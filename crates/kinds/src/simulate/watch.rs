//! One level measured as `simulate` measures it, with its figures told as they narrow.

use super::Simulate;
use crate::campaign::{Judgement, Quantity, play_until_judged};
use permille_calibration::Budget;
use permille_config::Fault;
use permille_math::Permille;
use permille_sim::{Diagnosis, ModelError, Reading};
use permille_study::{Failure, Measured, PreparedGame, Study};
use serde::Serialize;
use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

/// The trials between two readings. They double, so that the first comes at once.
const TRIALS_BETWEEN: RangeInclusive<u64> = 64..=2048;

/// How a level has gone so far.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Interim {
    /// The counts, the pass rate and the means.
    #[serde(flatten)]
    pub measured: Measured,
    /// What reports call each player.
    pub players: Vec<String>,
    /// The pass rate with one to five moves fewer, for as long as a move is left.
    pub pass_with_fewer_moves_permille: Vec<u64>,
    /// Whether it meets its targets. Only the last reading has a verdict.
    pub verdict: Option<Judgement>,
}

impl Interim {
    fn new(game: &PreparedGame, reading: &Reading, first: u64) -> Result<Self, Fault> {
        let tally = reading.tally().ok_or_else(|| Fault::new("the host returned no tally"))?;
        let limit = game
            .move_limit_path()
            .and_then(|path| game.setup().game().entry().ok()?.1[path].as_i64());
        // A win that took more moves than the level has was given some, so the counts do not say what it had to spare.
        let limit = limit.filter(|&limit| {
            tally.regime().give_up_after == 1
                && tally.winning_moves().iter().all(|(moves, _)| moves <= limit)
        });
        let pass_within = |limit: i64| {
            let wins = tally.winning_moves().iter().filter(|&(moves, _)| moves <= limit);
            Permille::floored(wins.map(|(_, count)| count).sum(), tally.attempts())
        };
        let limits = (1..limit.unwrap_or(0)).rev().take(Diagnosis::EXTRA_MOVES as usize);
        Ok(Self {
            measured: Measured::new(game, tally, first),
            players: game.setup().summary().labels(),
            pass_with_fewer_moves_permille: limits.map(pass_within).collect(),
            verdict: None,
        })
    }
}

impl Simulate {
    /// Measures a study's first level on the trials that running it would play, and tells `hear` how it has gone so far.
    ///
    /// # Errors
    /// If the study is wrong or has no `levels`, or the host cancels.
    pub fn watch(study: &Study<'_>, hear: &dyn Fn(Interim)) -> Result<Interim, Failure> {
        let mut keys: Self = study.keys()?;
        let levels = keys.take_levels(study)?.unwrap_or_default();
        let level = levels.first().ok_or_else(|| Fault::new("the key `levels` is missing"))?;
        let (game, first) = (keys.level_game(study, 0, level)?, keys.first_trial.u64());
        let targets = level.targets(Quantity::of(keys.measure.as_deref()))?;
        let so_far = RefCell::new(Reading::default());
        let play = |trials: Range<u64>| {
            let (mut reading, mut next) = (Reading::default(), trials.start);
            while next < trials.end {
                let count = (next - first).clamp(*TRIALS_BETWEEN.start(), *TRIALS_BETWEEN.end());
                let part =
                    game.play(study.host(), next..trials.end.min(next + count), |_| Ok(()))?;
                reading.merge(&part)?;
                so_far.borrow_mut().merge(&part)?;
                hear(Interim::new(&game, &so_far.borrow(), first).map_err(ModelError::Failed)?);
                next += count;
            }
            Ok(reading)
        };
        let reading = match keys.trials {
            Some(count) => play(keys.trial_range(count.u64()))?,
            None => play_until_judged(&play, &targets, first, Budget::default().rarest)?,
        };
        let verdict = Judgement::of(&targets, &reading)?;
        Ok(Interim { verdict, ..Interim::new(&game, &reading, first)? })
    }
}
