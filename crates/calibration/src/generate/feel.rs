//! How a level feels to play, apart from its pass rate.

use super::{Blocked, Evaluation, Playtest, Wish};
use crate::odds::logit;
use crate::search::crossing::square;
use permille_math::{Permille, Ratio};
use serde::{Deserialize, Serialize};

/// A loss is close if this many more moves would have won it.
const CLOSE: u32 = 3;
/// The least rise in the log-odds of a pass that those moves should bring.
const CLOSE_RISE: f64 = 0.3;
const MOST_RESHUFFLES: f64 = 0.3;
const MOST_IDLE_MOVES: f64 = 0.6;
/// What the usual crowd's spread should be.
const CROWD_SPREAD: (f64, f64) = (0.45, 0.85);
/// The share of a lesson's games in which its piece must act at once.
const LEAST_SHOWN: f64 = 0.8;
/// The means of the fifths of the standard normal distribution.
const FIFTHS: [f64; 5] = [-1.4, -0.53, 0.0, 0.53, 1.4];

/// Wishes for how each level feels. One that is not set has a default, which holds only for new designs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub struct FeelWishes {
    /// At least this share of losses would be won with three more moves.
    pub close_losses_permille: Option<Permille>,
    /// There are at most this many reshuffles in 1,000 games.
    pub reshuffles_permille: Option<Permille>,
    /// At most this share of moves does nothing for a goal.
    pub idle_moves_permille: Option<Permille>,
    /// A win leaves at most this share of the moves, on average.
    pub moves_left_permille: Option<Permille>,
    /// The gap between weak and strong players, as the standard deviation of their log-odds of a pass.
    pub skill_spread: Option<SpreadRange>,
}

/// A range of standard deviations, in log-odds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SpreadRange {
    /// The least.
    #[cfg_attr(feature = "schema", schemars(with = "Option<f64>"))]
    pub min: Option<Ratio>,
    /// The most.
    #[cfg_attr(feature = "schema", schemars(with = "Option<f64>"))]
    pub max: Option<Ratio>,
}

/// How a level feels. What its game or its players cannot show is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Feel {
    /// The share of losses that three more moves would win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub close_losses_permille: Option<u32>,
    /// The reshuffles in 1,000 games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reshuffles_permille: Option<u32>,
    /// The share of moves that do nothing for a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idle_moves_permille: Option<u32>,
    /// The share of the moves that a win leaves, on average.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves_left_permille: Option<u32>,
    /// The standard deviation of its players' log-odds of a pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill_spread: Option<f64>,
    /// In a piece's first level, the share of games in which the piece acts within three moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown_permille: Option<u32>,
}

/// How the default wishes apply to a level.
#[derive(Clone, Copy)]
pub(super) struct Defaults {
    pub(super) target: f64,
    /// How far inside its range the spread must measure, so that it is in range on other luck too.
    pub(super) margin: f64,
    /// The share by which the other bounds are eased.
    pub(super) slack: f64,
}

/// A value and its standard error.
type Reading = Option<(f64, f64)>;

/// The readings behind a [`Feel`].
pub(super) struct Readings {
    close_losses: Reading,
    reshuffles: Reading,
    idle_moves: Reading,
    moves_left: Reading,
    spread: Reading,
    shown: Reading,
    is_usual_crowd: bool,
}

fn share(hits: u64, tries: u64) -> (f64, f64) {
    let (hits, tries) = (hits as f64, tries as f64);
    (hits / tries, ((hits + 1.0) * (tries - hits + 1.0) / (tries + 2.0)).sqrt() / (tries + 2.0))
}

fn spread(played: &Evaluation) -> Reading {
    let players = played.tally.by_player().iter().filter(|player| player.1 > 0);
    let odds = Vec::from_iter(players.map(|&(wins, attempts)| {
        let (wins, losses) = (wins as f64 + 0.5, (attempts - wins) as f64 + 0.5);
        (libm::log(wins / losses), 1.0 / wins + 1.0 / losses)
    }));
    let count = odds.len() as f64;
    if played.is_crowd && odds.len() == FIFTHS.len() {
        // The slope of a line through the fifths, which noise does not inflate as it does their deviation.
        let scale: f64 = FIFTHS.map(square).iter().sum();
        let slope: f64 = odds.iter().zip(FIFTHS).map(|(own, place)| own.0 * place).sum();
        let noise: f64 = odds.iter().zip(FIFTHS).map(|(own, place)| own.1 * square(place)).sum();
        return Some((slope / scale, noise.sqrt() / scale));
    }
    let mean = odds.iter().map(|own| own.0).sum::<f64>() / count;
    let variance = odds.iter().map(|own| square(own.0 - mean)).sum::<f64>() / count;
    let noise = odds.iter().map(|own| own.1).sum::<f64>();
    (odds.len() > 1).then(|| (variance.sqrt(), noise.sqrt() / count))
}

impl Readings {
    pub(super) fn new(played: &Evaluation, limit: u32, playtest: Option<Playtest>) -> Self {
        let tally = &played.tally;
        let redeals = tally.means().find(|(name, _)| *name == "redeals");
        let wins = tally.wins() as f64;
        let used: f64 =
            tally.winning_moves().iter().map(|(moves, count)| moves as f64 * count as f64).sum();
        Self {
            close_losses: tally
                .diagnosis()
                .filter(|losses| losses.losses() > 0)
                .map(|losses| share(losses.saved_by(CLOSE), losses.losses())),
            reshuffles: redeals.map(|(_, mean)| (mean.value(), mean.interval().width() / 4.0)),
            idle_moves: playtest.map(|seen| (seen.idle_moves, 0.0)),
            // Such shares are spread by about a fifth.
            moves_left: (wins > 0.0)
                .then(|| ((1.0 - used / wins / f64::from(limit)).max(0.0), 0.2 / wins.sqrt())),
            spread: spread(played),
            shown: playtest.and_then(|seen| Some((seen.shown?, 0.0))),
            is_usual_crowd: played.is_crowd && played.has_usual_spread,
        }
    }

    /// Only those that do not depend on the move limit.
    pub(super) fn flow(self) -> Self {
        Self { close_losses: None, moves_left: None, spread: None, ..self }
    }

    pub(super) fn feel(&self) -> Feel {
        let permille = |reading: Reading| reading.map(|(value, _)| (1000.0 * value + 1e-9) as u32);
        Feel {
            close_losses_permille: permille(self.close_losses),
            reshuffles_permille: permille(self.reshuffles),
            idle_moves_permille: permille(self.idle_moves),
            moves_left_permille: permille(self.moves_left),
            skill_spread: self.spread.map(|(value, _)| libm::round(100.0 * value) / 100.0),
            shown_permille: permille(self.shown),
        }
    }

    /// The first wish that is missed by more than `doubt` standard errors.
    pub(super) fn fault(
        &self,
        wishes: &FeelWishes,
        defaults: Option<Defaults>,
        doubt: f64,
    ) -> Option<Blocked> {
        let (target, slack) =
            (defaults.map(|own| own.target), defaults.map_or(0.0, |own| own.slack));
        let (less, more) = (1.0 - slack, 1.0 + slack);
        let bound = |given: Option<Permille>, usual: &dyn Fn(f64) -> f64| {
            given.map(|given| given.share().to_f64()).or(target.map(usual))
        };
        let close = |rate: f64| {
            less * (1.0 / (1.0 + libm::exp(-logit(rate) - CLOSE_RISE)) - rate) / (1.0 - rate)
        };
        let (least_spread, most_spread) = match wishes.skill_spread {
            Some(range) => (range.min.map(Ratio::to_f64), range.max.map(Ratio::to_f64)),
            None => defaults
                .filter(|_| self.is_usual_crowd)
                .map(|own| (CROWD_SPREAD.0 + own.margin, CROWD_SPREAD.1 - own.margin))
                .unzip(),
        };
        let checks = [
            (Wish::Teaches, self.shown, target.map(|_| less * LEAST_SHOWN), None),
            (
                Wish::CloseLosses,
                self.close_losses,
                bound(wishes.close_losses_permille, &close),
                None,
            ),
            (
                Wish::Reshuffles,
                self.reshuffles,
                None,
                bound(wishes.reshuffles_permille, &|_| more * MOST_RESHUFFLES),
            ),
            (
                Wish::IdleMoves,
                self.idle_moves,
                None,
                bound(wishes.idle_moves_permille, &|_| more * MOST_IDLE_MOVES),
            ),
            // An easy level is bound to be won with more to spare.
            (
                Wish::MovesLeft,
                self.moves_left,
                None,
                bound(wishes.moves_left_permille, &|rate| more * (0.25 + 0.25 * rate)),
            ),
            (Wish::SkillSpread, self.spread, least_spread, most_spread),
        ];
        checks.into_iter().find_map(|(wish, reading, least, most)| {
            let Some((value, error)) = reading else {
                let is_unknown = doubt == 0.0 && wishes.asks_for(wish);
                let why = "this game and these players do not show it";
                return is_unknown.then(|| Blocked::new(wish, why));
            };
            let low = least.filter(|&least| value + doubt * error < least);
            let high = most.filter(|&most| value - doubt * error > most);
            let (side, bound) = low.map(|low| ("least", low)).or(high.map(|high| ("most", high)))?;
            let text = |number: f64| match wish {
                Wish::SkillSpread => format!("{number:.2}"),
                _ => format!("{:.0}‰", 1000.0 * number),
            };
            let why = format_args!(
                "it measures {}, and should be at {side} {}",
                text(value),
                text(bound)
            );
            Some(Blocked::new(wish, why))
        })
    }
}

impl FeelWishes {
    fn asks_for(&self, wish: Wish) -> bool {
        match wish {
            Wish::CloseLosses => self.close_losses_permille.is_some(),
            Wish::Reshuffles => self.reshuffles_permille.is_some(),
            Wish::IdleMoves => self.idle_moves_permille.is_some(),
            Wish::MovesLeft => self.moves_left_permille.is_some(),
            Wish::SkillSpread => self.skill_spread.is_some(),
            _ => false,
        }
    }
}
