//! Explaining people's pass rates by bots': as a mix of them, or through a rising curve.

use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_math::Permille;

/// With more levels than this, each of this many groups is left out in turn.
const FOLDS: usize = 20;

/// Something fitted to levels, and how well it predicts those that it did not see.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fitted<T> {
    /// The fit to every level.
    pub model: T,
    /// Each level's rate under that, as a share of 1.
    pub fitted: Vec<f64>,
    /// Each level's rate under a fit that left it out.
    pub left_out: Vec<f64>,
}

/// How well a fit predicts levels that it did not see, beside guessing the mean of the others.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Accuracy {
    /// The fit's mean absolute error, as a share of 1.
    pub error: f64,
    /// That of guessing the mean.
    pub error_of_mean: f64,
    /// Whether the fit's is lower by more than luck would explain.
    pub beats_mean: bool,
}

impl Accuracy {
    /// From people's rate on each of two or more levels, and the prediction made without that level.
    pub fn of(levels: &[(f64, f64)]) -> Self {
        let (count, total) = (levels.len() as f64, levels.iter().map(|level| level.0).sum::<f64>());
        let errors = levels.iter().map(|&(human, predicted)| {
            ((predicted - human).abs(), ((total - human) / (count - 1.0) - human).abs())
        });
        let mean = |term: &dyn Fn((f64, f64)) -> f64| errors.clone().map(term).sum::<f64>() / count;
        let (error, error_of_mean) = (mean(&|errors| errors.0), mean(&|errors| errors.1));
        let gain = error_of_mean - error;
        let variance =
            mean(&|(own, other)| (other - own - gain) * (other - own - gain)) / (count - 1.0);
        Self {
            error,
            error_of_mean,
            beats_mean: gain > (2.0 * variance.sqrt()).max(0.02 * error_of_mean).max(1e-6),
        }
    }
}

fn validate<T>(
    levels: usize,
    least: usize,
    fit: impl Fn(&[usize]) -> T,
    predict: impl Fn(&T, usize) -> f64,
) -> Result<Fitted<T>, Fault> {
    if levels < least {
        return Err(Fault::new(format_args!(
            "{levels} levels are too few to fit and to check: give at least {least}"
        )));
    }
    let folds = levels.min(FOLDS);
    let without = (0..folds)
        .map(|fold| fit(&(0..levels).filter(|level| level % folds != fold).collect_vec()))
        .collect_vec();
    let model = fit(&(0..levels).collect_vec());
    let fitted = (0..levels).map(|level| predict(&model, level)).collect();
    Ok(Fitted {
        model,
        fitted,
        left_out: (0..levels).map(|level| predict(&without[level % folds], level)).collect(),
    })
}

/// The weights, out of 1000, of the mix of bots whose pass rates are nearest to people's, by least
/// squares. Each level gives its human rate and each bot's own, as shares of 1.
///
/// Players retry until they win or have made `give_up_after` attempts, so weights are shares of
/// players, and weak ones make more of the attempts. At 1 they are shares of attempts.
///
/// # Errors
/// If there are no levels to fit, or their figures do not match up.
pub fn fit_mix(levels: &[(f64, Vec<f64>)], give_up_after: u32) -> Result<Fitted<Vec<u32>>, Fault> {
    let bots = levels.first().map_or(0, |level| level.1.len());
    if !levels.is_empty() && (bots < 2 || levels.iter().any(|level| level.1.len() != bots)) {
        return Err(Fault::new("a mix needs two or more players, each with a rate on every level"));
    }
    // What one player adds to a level's wins and attempts.
    let effort = |&pass: &f64| {
        let wins = 1.0 - libm::pow(1.0 - pass, give_up_after.max(1).into());
        (wins, if pass > 0.0 { wins / pass } else { give_up_after.max(1).into() })
    };
    let efforts = levels.iter().map(|level| level.1.iter().map(effort).collect_vec()).collect_vec();
    let sums = |weights: &[u32], level: usize| {
        let each = efforts[level].iter().zip(weights);
        each.fold((0.0, 0.0), |sum, (own, &weight)| {
            (sum.0 + own.0 * f64::from(weight), sum.1 + own.1 * f64::from(weight))
        })
    };
    let fit = |seen: &[usize]| {
        let mut weights = (0..bots).map(|bot| ((1000 + bot) / bots) as u32).collect_vec();
        // Weight is moved from one bot to another while that helps, in ever finer steps.
        for step in (0..9).rev().map(|power| 1 << power) {
            for _ in 0..1000 {
                let now = seen.iter().map(|&level| sums(&weights, level)).collect_vec();
                let error = |from: usize, to: usize, amount: u32| {
                    let miss = |(&level, (wins, attempts)): (&usize, &(f64, f64))| {
                        let (gain, loss, amount) =
                            (efforts[level][to], efforts[level][from], f64::from(amount));
                        (wins + amount * (gain.0 - loss.0))
                            / (attempts + amount * (gain.1 - loss.1))
                            - levels[level].0
                    };
                    seen.iter().zip(&now).map(miss).map(|miss| miss * miss).sum::<f64>()
                };
                let moves = (0..bots)
                    .cartesian_product(0..bots)
                    .filter(|&(from, to)| from != to && weights[from] > 0);
                let tried =
                    moves.map(|(from, to)| (error(from, to, weights[from].min(step)), from, to));
                let best = tried
                    .min_by(|a, b| a.0.total_cmp(&b.0))
                    .filter(|best| best.0 < error(0, 0, 0) - 1e-12);
                let Some((_, from, to)) = best else { break };
                let amount = weights[from].min(step);
                (weights[from], weights[to]) = (weights[from] - amount, weights[to] + amount);
            }
        }
        weights
    };
    validate(levels.len(), bots.max(2) + 1, fit, |weights, level| {
        let (wins, attempts) = sums(weights, level);
        wins / attempts
    })
}

/// A rising curve from a bot's pass rate to people's: straight lines through some points, from
/// (0, 0) to (1000, 1000).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HumanMap(Vec<[Permille; 2]>);

impl HumanMap {
    /// Through these pairs of a bot's rate and people's, in which both must rise.
    ///
    /// # Errors
    /// If they do not.
    pub fn new(points: Vec<[Permille; 2]>) -> Result<Self, Fault> {
        match points
            .windows(2)
            .position(|pair| pair[0][0] >= pair[1][0] || pair[0][1] >= pair[1][1])
        {
            Some(at) => Err(Fault::at(at + 1, "both rates must be above those of the pair before")),
            None => Ok(Self(points)),
        }
    }

    /// The nearest such curve to levels' (bot, human) rates, as shares of 1: where people's rates
    /// fail to rise, neighbouring levels are pooled.
    ///
    /// # Errors
    /// If there are no levels to fit, or their figures do not match up.
    pub fn fit(levels: &[(f64, f64)]) -> Result<Fitted<Self>, Fault> {
        let fit = |seen: &[usize]| {
            let point = |&(bot, human, count): &(f64, f64, f64)| {
                [bot, human].map(|sum| Permille::clamped(libm::round(1000.0 * sum / count) as u32))
            };
            let mut pools: Vec<(f64, f64, f64)> = Vec::new();
            for (bot, human) in
                seen.iter().map(|&level| levels[level]).ordered_by(|a, b| a.0.total_cmp(&b.0))
            {
                let mut pool = (bot, human, 1.0);
                while let Some(last) =
                    pools.pop_if(|last| (0..2).any(|side| point(last)[side] >= point(&pool)[side]))
                {
                    pool = (pool.0 + last.0, pool.1 + last.1, pool.2 + last.2);
                }
                pools.push(pool);
            }
            Self(pools.iter().map(point).collect())
        };
        validate(levels.len(), 3, fit, |map, level| map.human(levels[level].0))
    }

    /// The pairs of a bot's rate and people's.
    pub fn points(&self) -> &[[Permille; 2]] {
        &self.0
    }

    /// People's rate where the bot has this one.
    pub fn human(&self, bot: f64) -> f64 {
        self.across(bot, 0)
    }

    /// The bot's rate where people have this one.
    pub fn bot(&self, human: f64) -> f64 {
        self.across(human, 1)
    }

    fn across(&self, rate: f64, from: usize) -> f64 {
        let (rate, own) = (
            rate.clamp(0.0, 1.0),
            self.0.iter().map(|pair| pair.map(|rate| rate.share().to_f64())),
        );
        let mut lines = [[0.0; 2]].into_iter().chain(own).chain([[1.0; 2]]).tuple_windows();
        let line = lines.find(|(low, high)| low[from] < high[from] && rate <= high[from]);
        line.map_or(rate, |(low, high)| {
            low[1 - from]
                + (high[1 - from] - low[1 - from]) * (rate - low[from]) / (high[from] - low[from])
        })
    }
}
