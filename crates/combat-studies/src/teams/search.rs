//! Successive halving: every team plays a little, and each round the better half plays as much again.
//!
//! Rivals play the same trial numbers, so they meet the same luck for as long as their battles go alike. The survey
//! is apart from that: its means over many teams are far closer if each team has luck of its own.

use super::{RankedTeam, Teams};
use crate::battles::{FighterResult, Mix};
use itertools::Itertools;
use permille_combat::battle::{Battle, FighterMeans};
use permille_config::order::{Order, Ordered};
use permille_math::Permille;
use permille_sim::{Measure, ModelError, Tally, map_in_order};
use permille_study::{Study, floor_permille};
use std::ops::Range;

/// The survey is played in this many blocks, whose spread gives the intervals of heroes and pairs.
pub(super) const BLOCKS: usize = 16;
/// The survey and the first round have about these shares of the trials.
const SURVEY_SHARE: u64 = 48;
const FIRST_SHARE: u64 = 72;
/// The fewest battles of all teams together on each stage in the survey, for a small roster's heroes.
const LEAST_SURVEY: u64 = 8000;
/// In the survey, each team's trials start this far after those of the team before.
const TEAM_TRIALS: u64 = 1 << 24;
/// Far from the trials that choose the teams.
const FIRST_FRESH_TRIAL: u64 = 1 << 48;
/// The teams between two reports of progress, and the trials between two looks at whether to stop.
const WAVE: usize = 256;
const BATCH: u64 = 1000;

/// What one team did in some blocks of trials.
pub(super) struct Record {
    /// By stage and block.
    pub(super) wins: Vec<Vec<u32>>,
    /// The trials of each stage.
    pub(super) trials: u64,
    /// The sum of how near it came to winning and how much it had left, which parts teams that win alike.
    margin: f64,
    cut_short: u64,
    /// The party's own, by stage.
    pub(super) fighters: Vec<Vec<FighterMeans>>,
}

impl Record {
    pub(super) fn total(&self) -> u64 {
        self.wins.iter().flatten().map(|&wins| u64::from(wins)).sum()
    }
}

pub(super) struct Search<'a> {
    keys: &'a Teams,
    teams: &'a [Vec<usize>],
    mix: &'a Mix,
    study: &'a Study<'a>,
    /// The trials of each stage that measure one of the strongest teams.
    most: u64,
    pub(super) played: u64,
    pub(super) cut_short: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        keys: &'a Teams,
        teams: &'a [Vec<usize>],
        mix: &'a Mix,
        study: &'a Study<'a>,
    ) -> Self {
        Self {
            keys,
            teams,
            mix,
            study,
            most: keys.trials.u64().div_ceil(keys.stages.len() as u64),
            played: 0,
            cut_short: 0,
        }
    }

    fn record(&self, team: usize, blocks: &[Range<u64>]) -> Result<Record, ModelError> {
        let trials = blocks.iter().map(|block| block.end - block.start).sum();
        let mut record =
            Record { wins: Vec::new(), trials, margin: 0.0, cut_short: 0, fighters: Vec::new() };
        for stage in 0..self.keys.stages.len() {
            // Each stage has luck of its own, so that a team's battles are independent.
            let simulation = self.mix.seat(
                self.keys.fight(&self.teams[team], stage)?,
                self.study.seed().wrapping_add((stage as u64) << 32),
            )?;
            let (mut all, mut wins): (Tally, _) =
                (Battle::run_trials(&simulation, 0..0)?, Vec::new());
            for block in blocks {
                let before = all.wins();
                for first in block.clone().step_by(BATCH as usize) {
                    if self.study.host().is_cancelled() {
                        return Err(ModelError::Cancelled);
                    }
                    all.merge(&Battle::run_trials(
                        &simulation,
                        first..block.end.min(first + BATCH),
                    )?)?;
                }
                wins.push((all.wins() - before) as u32);
            }
            let fallen =
                all.means().find(|mean| mean.0 == "fallen").map_or(0.0, |mean| mean.1.value());
            record.margin += trials as f64
                * (all.progress_permille() as f64 / 1000.0 - fallen / self.keys.size.get() as f64);
            record.cut_short += all.cut_short();
            record.wins.push(wins);
            record.fighters.push(
                simulation
                    .game()
                    .fighter_means(&all)
                    .into_iter()
                    .filter(|own| !own.is_enemy)
                    .collect(),
            );
        }
        Ok(record)
    }

    /// Each team's trials are shifted by a multiple of `apart`.
    fn play(
        &mut self,
        teams: &[usize],
        blocks: &[Range<u64>],
        apart: u64,
    ) -> Result<Vec<Record>, ModelError> {
        let mut records = Vec::new();
        for wave in teams.chunks(WAVE) {
            self.study.progress("teams", records.len() as u64, teams.len() as u64)?;
            let record = |&team: &usize| {
                let shift = (team as u64 + 1) * apart;
                self.record(
                    team,
                    &blocks
                        .iter()
                        .map(|block| block.start + shift..block.end + shift)
                        .collect_vec(),
                )
            };
            for record in map_in_order(wave, record) {
                records.push(record?);
            }
        }
        self.played +=
            records.iter().map(|record| record.trials * record.wins.len() as u64).sum::<u64>();
        self.cut_short += records.iter().map(|record| record.cut_short).sum::<u64>();
        Ok(records)
    }

    /// A few battles of every team.
    pub(super) fn survey(&mut self) -> Result<Vec<Record>, ModelError> {
        let trials =
            (self.most / SURVEY_SHARE).max(self.most.min(LEAST_SURVEY / self.teams.len() as u64));
        let size = (trials / BLOCKS as u64).max(1);
        let blocks = (0..BLOCKS as u64).map(|block| block * size..(block + 1) * size).collect_vec();
        self.play(&(0..self.teams.len()).collect_vec(), &blocks, TEAM_TRIALS)
    }

    /// Halves the teams until the strongest are left, and measures those afresh, since those who are chosen were lucky.
    pub(super) fn strongest(&mut self, survey: &[Record]) -> Result<Vec<RankedTeam>, ModelError> {
        let mut left = survey
            .iter()
            .enumerate()
            .map(|(team, record)| (team, record.total(), record.margin))
            .collect_vec();
        let (mut played, top) = (0, self.keys.top.usize());
        while left.len() > top {
            let more = played..self.most.min((2 * played).max(self.most.div_ceil(FIRST_SHARE)));
            let records = self.play(
                &left.iter().map(|team| team.0).collect_vec(),
                std::slice::from_ref(&more),
                0,
            )?;
            for (team, record) in left.iter_mut().zip(records) {
                (team.1, team.2) = (team.1 + record.total(), team.2 + record.margin);
            }
            played = more.end;
            left.order_by(|a, b| b.1.cmp(&a.1).then(b.2.total_cmp(&a.2)));
            left.truncate(if played >= self.most { top } else { left.len().div_ceil(2).max(top) });
        }
        let (teams, fresh) = (
            left.iter().map(|team| team.0).collect_vec(),
            FIRST_FRESH_TRIAL..FIRST_FRESH_TRIAL + self.most,
        );
        let records = self.play(&teams, &[fresh], 0)?;
        let ranked = teams.iter().zip(records).ordered_by(|a, b| {
            b.1.total().cmp(&a.1.total()).then(b.1.margin.total_cmp(&a.1.margin))
        });
        let result = |(&team, record): (&usize, Record)| {
            let trials = record.trials * record.wins.len() as u64;
            let interval = Measure::rate(record.total(), trials).interval();
            RankedTeam {
                heroes: self.teams[team]
                    .iter()
                    .map(|&hero| self.keys.heroes[hero].name().to_owned())
                    .collect(),
                trials,
                pass_permille: Permille::floored(record.total(), trials),
                low_permille: floor_permille(interval.low()),
                high_permille: (1000.0 * interval.high()).ceil() as u64,
                by_stage_permille: record
                    .wins
                    .iter()
                    .map(|wins| Permille::floored(wins[0].into(), record.trials))
                    .collect(),
                fighters: FighterResult::of(&record.fighters),
            }
        };
        Ok(ranked.map(result).collect())
    }
}
