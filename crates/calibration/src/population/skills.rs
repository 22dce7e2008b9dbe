//! The Rasch model: an attempt is won with log-odds of the player's skill less the level's difficulty.
//!
//! It is fitted by marginal maximum likelihood, with skill normal and integrated out on a grid (Bock and
//! Aitkin's EM algorithm). A skill for each player would overstate the spread, since most have few attempts.
//! That players stop at a win, or quit after losses, does not change the likelihood.

use super::Play;
use crate::odds::logistic;
use permille_math::{Interval, Z95};

const NODES: usize = 25;
/// The standard deviations between nodes of the grid.
const SPACING: f64 = 0.35;
const MAX_ROUNDS: usize = 80;
/// The fit ends when no parameter moves by more than this in a round.
const SETTLED: f64 = 5e-4;
/// A weak normal prior, which gives a difficulty to a level that is always or never won.
const DIFFICULTY_PRECISION: f64 = 0.04;
const MAX_SPREAD: f64 = 5.0;

type Grid = [f64; NODES];

fn node(at: usize) -> f64 {
    (at as f64 - (NODES / 2) as f64) * SPACING
}

/// The wins with no bought moves, and the other attempts.
fn outcomes(play: &Play) -> (f64, f64) {
    let wins = play.wins.saturating_sub(play.bought_wins);
    (wins.into(), play.attempts.saturating_sub(wins).into())
}

/// The weights that these logarithms are proportional to, and the logarithm of their sum before that.
fn normalised(logs: Grid) -> (Grid, f64) {
    let most = logs.into_iter().fold(f64::MIN, f64::max);
    let weights = logs.map(|log| if log > most - 20.0 { libm::exp(log - most) } else { 0.0 });
    let sum: f64 = weights.iter().sum();
    (weights.map(|weight| weight / sum), most + libm::log(sum))
}

/// The spread of players' skill, and each level's difficulty apart from who reached it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Skills {
    /// The standard deviation of skill, in log-odds.
    pub spread: f64,
    /// Its 95% interval.
    pub interval: Interval,
    /// For each item that was played, the log-odds against a middling player's winning an attempt.
    pub difficulties: Vec<Option<f64>>,
    /// The log loss for each attempt, when a player's attempts on a level are predicted from their other levels.
    pub left_out_loss: f64,
    /// The same when everyone is given the level's one pass rate.
    pub one_rate_loss: f64,
}

struct Rasch {
    spread: f64,
    difficulties: Vec<f64>,
    /// For each item, the logarithms of the chances of a win and of a loss at each node.
    logs: Vec<[Grid; 2]>,
}

impl Rasch {
    fn new(spread: f64, difficulties: Vec<f64>) -> Self {
        let logs = |&difficulty: &f64| {
            let odds: Grid = std::array::from_fn(|at| spread * node(at) - difficulty);
            let losses = odds.map(|odds| -libm::log1p(libm::exp(odds)));
            [std::array::from_fn(|at| odds[at] + losses[at]), losses]
        };
        Self { spread, logs: difficulties.iter().map(logs).collect(), difficulties }
    }

    /// Adds a play's log-likelihood at each node, or with a `sign` of -1 takes it away.
    fn add(&self, logs: &mut Grid, play: &Play, sign: f64) {
        let ((wins, losses), [of_win, of_loss]) = (outcomes(play), &self.logs[play.item as usize]);
        for at in 0..NODES {
            logs[at] += sign * (wins * of_win[at] + losses * of_loss[at]);
        }
    }

    /// The logarithm of a player's posterior, up to a constant.
    fn posterior(&self, plays: &[Play]) -> Grid {
        let mut logs = std::array::from_fn(|at| -node(at) * node(at) / 2.0);
        plays.iter().for_each(|play| self.add(&mut logs, play, 1.0));
        logs
    }

    /// One round of EM, with one Newton step for each parameter.
    fn improved(&self, players: &[Vec<Play>]) -> Self {
        let mut counts = vec![[[0.0; NODES]; 2]; self.difficulties.len()];
        let (mut sum, mut squares) = (0.0, 0.0);
        for plays in players {
            let weights = normalised(self.posterior(plays)).0;
            for (at, weight) in weights.iter().enumerate() {
                (sum, squares) = (sum + weight * node(at), squares + weight * node(at) * node(at));
            }
            for play in plays {
                let ((won, lost), [wins, losses]) =
                    (outcomes(play), &mut counts[play.item as usize]);
                for at in 0..NODES {
                    wins[at] += won * weights[at];
                    losses[at] += lost * weights[at];
                }
            }
        }
        // For each item: its score, its information, and the information that it shares with the spread.
        let (mut items, mut spread_score, mut spread_information) = (Vec::new(), 0.0, 1e-9);
        for ([wins, losses], &difficulty) in counts.iter().zip(&self.difficulties) {
            let (mut score, mut information, mut shared) =
                (DIFFICULTY_PRECISION * difficulty, DIFFICULTY_PRECISION, 0.0);
            for at in 0..NODES {
                let (pass, attempts) =
                    (logistic(self.spread * node(at) - difficulty), wins[at] + losses[at]);
                let (surprise, weight) =
                    (wins[at] - attempts * pass, attempts * pass * (1.0 - pass));
                (score, information, shared) =
                    (score + surprise, information + weight, shared + weight * node(at));
                spread_score += surprise * node(at);
                spread_information += weight * node(at) * node(at);
            }
            spread_score -= shared * score / information;
            spread_information -= shared * shared / information;
            items.push((score, information, shared));
        }
        let step = (spread_score / spread_information.max(1e-9)).clamp(-0.5, 0.5);
        // Standardising the posterior skills (parameter expansion) saves hundreds of rounds where players have many attempts.
        let mean = sum / players.len() as f64;
        let deviation = (squares / players.len() as f64 - mean * mean).max(0.0).sqrt();
        let spread = (self.spread + step).abs();
        let difficulty = |(&(score, information, shared), old): (&(f64, f64, f64), &f64)| {
            old - ((score - shared * step) / information).clamp(-1.0, 1.0) - spread * mean
        };
        let difficulties = items.iter().zip(&self.difficulties).map(difficulty).collect();
        Self::new((spread * deviation).min(MAX_SPREAD), difficulties)
    }
}

impl Skills {
    /// Fits each player's plays of this many items. `None` if there are not two players.
    ///
    /// # Panics
    /// If a play names an item beyond those.
    pub fn fit(players: &[Vec<Play>], items: usize) -> Option<Self> {
        if players.len() < 2 {
            return None;
        }
        let mut totals = vec![(0.0, 0.0); items];
        for play in players.iter().flatten() {
            let (own, total) = (outcomes(play), &mut totals[play.item as usize]);
            *total = (total.0 + own.0, total.1 + own.1);
        }
        let pooled = |(wins, losses): &(f64, f64)| libm::log((losses + 0.5) / (wins + 0.5));
        let mut model = Rasch::new(0.7, totals.iter().map(pooled).collect());
        for _ in 0..MAX_ROUNDS {
            let next = model.improved(players);
            let moves = next
                .difficulties
                .iter()
                .zip(&model.difficulties)
                .map(|(new, old)| (new - old).abs());
            let mean_move = moves.sum::<f64>() / items as f64;
            let is_settled = mean_move.max((next.spread - model.spread).abs()) < SETTLED;
            model = next;
            if is_settled {
                break;
            }
        }
        let (mut left_out, mut information) = (0.0, 1e-9);
        for plays in players {
            let logs = model.posterior(plays);
            let ((weights, with_all), mut score) = (normalised(logs), 0.0);
            for play in plays {
                let mut others = logs;
                model.add(&mut others, play, -1.0);
                left_out += normalised(others).1 - with_all;
                let ((wins, losses), difficulty) =
                    (outcomes(play), model.difficulties[play.item as usize]);
                for at in (0..NODES).filter(|&at| weights[at] > 1e-4) {
                    let expected = (wins + losses) * logistic(model.spread * node(at) - difficulty);
                    score += weights[at] * node(at) * (wins - expected);
                }
            }
            information += score * score;
        }
        let one_rate = |&(wins, losses): &(f64, f64)| {
            let part = |count: f64| {
                if count > 0.0 { -count * libm::log(count / (wins + losses)) } else { 0.0 }
            };
            part(wins) + part(losses)
        };
        let attempts = totals.iter().map(|total| total.0 + total.1).sum::<f64>().max(1.0);
        // Near 0 the likelihood is flat in the spread, and it is its square that is nearly normal.
        let (square, reach) =
            (model.spread * model.spread, Z95 * 2.0 * model.spread / information.sqrt());
        let played = |(total, &difficulty): (&(f64, f64), &f64)| {
            (total.0 + total.1 > 0.0).then_some(difficulty)
        };
        Some(Self {
            spread: model.spread,
            interval: Interval::new(
                (square - reach).max(0.0).sqrt(),
                (square + reach).sqrt().min(MAX_SPREAD),
            ),
            difficulties: totals.iter().zip(&model.difficulties).map(played).collect(),
            left_out_loss: left_out / attempts,
            one_rate_loss: totals.iter().map(one_rate).sum::<f64>() / attempts,
        })
    }
}
