//! What heroes and pairs are worth, from the survey. Each figure's interval comes from its spread over the blocks.

use super::search::{BLOCKS, Record};
use super::{HeroWorth, PairWorth, RankedTeam};
use itertools::Itertools;
use permille_combat::battle::FighterMeans;
use permille_config::order::Ordered;
use permille_math::z_for_tail;
use std::collections::BTreeMap;

/// The passes of the fit over the heroes, and the most log-odds by which one step moves a hero.
const PASSES: usize = 40;
const MAX_STEP: f64 = 1.0;

type Blocks = [f64; BLOCKS];

/// A team's rate in each block, over all the stages.
fn rates(record: &Record) -> Blocks {
    let battles = battles(record) / BLOCKS as f64;
    std::array::from_fn(|block| {
        record.wins.iter().map(|wins| f64::from(wins[block])).sum::<f64>() / battles
    })
}

/// The battles that a team played, which are as many for each in the survey.
fn battles(record: &Record) -> f64 {
    (record.trials * record.wins.len() as u64) as f64
}

fn rounded(value: f64) -> f64 {
    (10.0 * value).round() / 10.0 + 0.0
}

/// The mean of the blocks and the ends of its interval, in permille. `tail` is the chance of each end being passed.
fn estimate(blocks: &Blocks, battles: f64, tail: f64) -> [f64; 3] {
    let (count, z) = (BLOCKS as f64, z_for_tail(tail));
    let mean = blocks.iter().sum::<f64>() / count;
    let variance =
        blocks.iter().map(|block| (block - mean) * (block - mean)).sum::<f64>() / (count - 1.0);
    // Student's t, by the first terms of Fisher's series in the degrees of freedom.
    let (square, freedom) = (z * z, count - 1.0);
    let t = z
        * (1.0
            + (square + 1.0) / (4.0 * freedom)
            + (5.0 * square * square + 16.0 * square + 3.0) / (96.0 * freedom * freedom));
    // Blocks that are all won agree, but show no more than so many wins in a row do.
    let margin = (t * (variance / count).sqrt()).max(square / (battles + square));
    [mean, mean - margin, mean + margin].map(|share| rounded(1000.0 * share))
}

pub(super) fn mean_permille(survey: &[Record]) -> f64 {
    rounded(1000.0 * survey.iter().flat_map(rates).sum::<f64>() / (BLOCKS * survey.len()) as f64)
}

pub(super) fn heroes(
    names: &[&str],
    teams: &[Vec<usize>],
    survey: &[Record],
    strongest: &[RankedTeam],
) -> Vec<HeroWorth> {
    let rates = survey.iter().map(rates).collect_vec();
    let worth = |(hero, &name): (usize, &&str)| {
        let (with, without): (Vec<_>, Vec<_>) =
            (0..teams.len()).partition(|&team| teams[team].contains(&hero));
        let mean = |teams: &[usize], block: usize| {
            teams.iter().map(|&team| rates[team][block]).sum::<f64>() / teams.len() as f64
        };
        let [worth_permille, low_permille, high_permille] = estimate(
            &std::array::from_fn(|block| mean(&with, block) - mean(&without, block)),
            with.len() as f64 * battles(&survey[0]),
            0.025,
        );
        let own = with
            .iter()
            .flat_map(|&team| &survey[team].fighters)
            .flatten()
            .filter(|own| own.name == name)
            .collect_vec();
        let mean = |of: fn(&FighterMeans) -> f64| {
            (100.0 * own.iter().map(|own| of(own)).sum::<f64>() / own.len() as f64).round() / 100.0
        };
        HeroWorth {
            name: name.to_owned(),
            worth_permille,
            low_permille,
            high_permille,
            in_top: strongest
                .iter()
                .filter(|team| team.heroes.iter().any(|own| own == name))
                .count(),
            damage: mean(|own| own.damage),
            healing: mean(|own| own.healing),
            deaths: mean(|own| own.deaths),
        }
    };
    names
        .iter()
        .enumerate()
        .map(worth)
        .ordered_by(|a, b| {
            b.worth_permille.total_cmp(&a.worth_permille).then(b.in_top.cmp(&a.in_top))
        })
        .collect()
}

/// Each team's rate on a stage if its log-odds were the sum of its heroes' strengths, by logistic regression. A sum
/// of rates would call any two strong heroes a pair wherever most teams lose.
fn predicted(members: &[Vec<usize>], observed: &[f64]) -> Vec<f64> {
    let logistic = |odds: f64| 1.0 / (1.0 + libm::exp(-odds));
    let mut odds = vec![0.0; observed.len()];
    for teams in std::iter::repeat_n(members, PASSES).flatten() {
        let (mut slope, mut curvature) = (0.0, 1e-9);
        for &team in teams {
            let rate = logistic(odds[team]);
            (slope, curvature) = (slope + observed[team] - rate, curvature + rate * (1.0 - rate));
        }
        let step = (slope / curvature).clamp(-MAX_STEP, MAX_STEP);
        teams.iter().for_each(|&team| odds[team] += step);
    }
    odds.into_iter().map(logistic).collect()
}

pub(super) fn pairs(names: &[&str], teams: &[Vec<usize>], survey: &[Record]) -> Vec<PairWorth> {
    let members = (0..names.len())
        .map(|hero| teams.iter().positions(|team| team.contains(&hero)).collect_vec())
        .collect_vec();
    let (mut residuals, stages) = (survey.iter().map(rates).collect_vec(), survey[0].wins.len());
    for stage in 0..stages {
        let observed = survey
            .iter()
            .map(|record| f64::from(record.wins[stage].iter().sum::<u32>()) / record.trials as f64);
        for (blocks, rate) in residuals.iter_mut().zip(predicted(&members, &observed.collect_vec()))
        {
            blocks.iter_mut().for_each(|block| *block -= rate / stages as f64);
        }
    }
    let mut sums = BTreeMap::<[usize; 2], (Blocks, f64)>::new();
    for (team, blocks) in teams.iter().zip(&residuals) {
        for pair in team.iter().copied().array_combinations() {
            let (sum, count) = sums.entry(pair).or_default();
            (0..BLOCKS).for_each(|block| sum[block] += blocks[block]);
            *count += 1.0;
        }
    }
    let worth = |(pair, (sum, count)): (&[usize; 2], &(Blocks, f64))| {
        let [synergy_permille, low_permille, high_permille] = estimate(
            &sum.map(|sum| sum / count),
            count * battles(&survey[0]),
            0.025 / sums.len() as f64,
        );
        (low_permille > 0.0).then(|| PairWorth {
            heroes: pair.map(|hero| names[hero].to_owned()),
            synergy_permille,
            low_permille,
            high_permille,
        })
    };
    sums.iter()
        .filter_map(worth)
        .ordered_by(|a, b| b.synergy_permille.total_cmp(&a.synergy_permille))
        .collect()
}
