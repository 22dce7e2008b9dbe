//! Ways to play a battle.

use super::choice::{NoLuck, Tactic};
use super::{Battle, BattleAction, BattleState};
use permille_config::{Fault, Int};
use permille_rng::{Chance, Purpose, Stream};
use permille_sim::{Bot, DONE, Game, Legal, Observe, Outcome, Status, View};
use serde::{Deserialize, Serialize};

const FUTURE: Purpose = Purpose::new("future");
/// The actions that go on from the short futures to be played to the end.
const SHORTLIST: usize = 3;
/// The futures between two looks at which of those are still ahead, and the least in all.
const LOOK: u64 = 4;
const LEAST_FUTURES: u64 = 16;
/// The most actions in a future, which bounds the cost of a very long battle.
const HORIZON: u32 = 200;
/// The standard errors by which an action must beat the list's own.
const CONFIDENCE: f64 = 1.5;

/// The bot that uses the first skill of a fighter's list whose condition holds, and aims at the weakest foe.
#[derive(Clone, Copy, Debug, Default)]
pub struct Priority;

/// Any of a battle's bots, so that they can share a mix.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum BattleBot {
    /// Any legal action, with equal chance.
    Random,
    /// Each fighter's list of skills, aimed by this tactic.
    List(Tactic),
    /// As [`Priority`], unless another action does clearly better in imagined futures that are played to the end.
    Lookahead {
        /// The short futures in which every action is tried.
        samples: u32,
        /// The actions in each of those.
        depth: u32,
    },
}

/// A player of a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "BattleBot"))]
#[serde(deny_unknown_fields)]
pub struct BattleBotConfig {
    /// How it plays.
    bot: Style,
    /// For `lookahead`: the short futures in which it tries every action (4 unless set).
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<Int<1, 1000>>,
    /// For `lookahead`: the actions in each of those (2 unless set). The best few are then played to the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<Int<1, 100>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "BattleStyle")
)]
#[serde(rename_all = "camelCase")]
enum Style {
    /// Any legal action, with equal chance.
    Random,
    /// The first skill of a fighter's list that is ready and whose `when` holds, aimed at the foe with the fewest hit points.
    Greedy,
    /// The same as `greedy`.
    Weakest,
    /// The same, aimed at the first foe who stands.
    Front,
    /// As `greedy`, unless another action does clearly better in imagined futures.
    Lookahead,
}

impl BattleBotConfig {
    /// The bot.
    ///
    /// # Errors
    /// If a key does not go with the bot that is named.
    pub fn build(&self) -> Result<BattleBot, Fault> {
        Ok(match (self.bot, self.samples.map(|_| "samples").or(self.depth.map(|_| "depth"))) {
            (Style::Lookahead, _) => BattleBot::Lookahead {
                samples: self.samples.map_or(4, Int::u32),
                depth: self.depth.map_or(2, Int::u32),
            },
            (_, Some(key)) => {
                return Err(Fault::at(key, format_args!("only the lookahead bot has `{key}`")));
            }
            (Style::Random, _) => BattleBot::Random,
            (Style::Greedy | Style::Weakest, _) => BattleBot::List(Tactic::Weakest),
            (Style::Front, _) => BattleBot::List(Tactic::Front),
        })
    }
}

/// A battle, or a game that is one.
pub trait Fight:
    for<'a> Observe<Action = BattleAction, Seen<'a> = &'a BattleState> + AsRef<Battle> + 'static
{
}

impl Fight for Battle {}
impl Fight for crate::fight::Duel {}

/// The skills that a ban leaves, if there is one.
#[inline]
fn allowed<G: Fight>(view: &mut View<'_, G>) -> Option<Vec<Option<u8>>> {
    view.has_ban().then(|| view.actions().iter().map(|action| action.skill).collect())
}

impl<G: Fight> Bot<G> for Tactic {
    #[inline]
    fn choose(&mut self, view: &mut View<'_, G>, own: &mut Stream) -> Option<Legal<BattleAction>> {
        let allowed = allowed(view);
        view.game()
            .as_ref()
            .preferred(view.seen(), *self, allowed.as_deref(), own)
            .ok()
            .map(Legal::vouch)
    }
}

impl<G: Fight> Bot<G> for Priority {
    fn choose(&mut self, view: &mut View<'_, G>, own: &mut Stream) -> Option<Legal<BattleAction>> {
        Tactic::Weakest.choose(view, own)
    }
}

impl<G: Fight> Bot<G> for BattleBot {
    #[inline]
    fn choose(&mut self, view: &mut View<'_, G>, own: &mut Stream) -> Option<Legal<BattleAction>> {
        match *self {
            Self::Random => view.random_action(own),
            Self::List(mut tactic) => tactic.choose(view, own),
            Self::Lookahead { samples, depth } => {
                let usual = *Priority.choose(view, own)?;
                let others = view
                    .actions()
                    .iter()
                    .map(|action| **action)
                    .filter(|&action| action != usual)
                    .collect();
                let (battle, seed) = (view.game().as_ref(), own.below_u64(u64::MAX));
                let skills = (0..battle.skills.len()).map(|skill| Some(skill as u8));
                let allowed = view.has_ban().then(|| {
                    skills
                        .filter(|&skill| !view.is_banned(&BattleAction { skill, target: 0 }))
                        .collect()
                });
                let futures = Futures { battle, state: view.seen(), seed, allowed };
                Some(Legal::vouch(futures.best(usual, others, samples.into(), depth)))
            }
        }
    }
}

/// Imagined futures of one position. Every action meets the same luck in the future of one number.
struct Futures<'a> {
    battle: &'a Battle,
    state: &'a BattleState,
    seed: u64,
    allowed: Option<Vec<Option<u8>>>,
}

impl Futures<'_> {
    /// How well it goes after an action and some more by the list: mostly whether it is won, and a little by how much.
    fn worth(&self, first: BattleAction, future: u64, depth: u32) -> f64 {
        let (battle, mut state, mut luck) =
            (self.battle, self.state.clone(), Stream::new(self.seed, FUTURE, future));
        battle.advance(&mut state, Legal::vouch(first), &mut luck);
        for _ in 1..depth {
            let next = (state.status == Status::Turn(0)).then(|| {
                battle.preferred(&state, Tactic::Weakest, self.allowed.as_deref(), &mut NoLuck)
            });
            let Some(Ok(action)) = next else { break };
            battle.advance(&mut state, Legal::vouch(action), &mut luck);
        }
        let [own, other] =
            [0, 1].map(|side| f64::from(battle.health(&state, side)) / f64::from(DONE));
        match state.status {
            Status::Over(Outcome::Win) => 1.0 + own / 2.0,
            Status::Over(_) => -other / 2.0,
            Status::Turn(_) => 0.5 + (own - other) / 2.0,
        }
    }

    /// Short futures misjudge whatever pays later, so they only pick the actions that are worth playing out.
    #[inline(never)]
    fn best(
        &self,
        usual: BattleAction,
        others: Vec<BattleAction>,
        samples: u64,
        depth: u32,
    ) -> BattleAction {
        let mut scored = Vec::new();
        for &action in &others {
            let futures = 0..if others.len() > SHORTLIST { samples } else { 0 };
            scored.push((
                action,
                futures.map(|future| self.worth(action, !future, depth)).sum::<f64>(),
            ));
        }
        // Each with the sum of its gains over the usual action, and the sum of their squares.
        let mut rivals = Vec::new();
        while let Some(best) = (0..scored.len())
            .max_by(|&a, &b| scored[a].1.total_cmp(&scored[b].1))
            .filter(|_| rivals.len() < SHORTLIST)
        {
            rivals.push((scored.remove(best).0, 0.0, 0.0));
        }
        let count = samples.max(LEAST_FUTURES);
        for future in 0..count {
            if rivals.is_empty() {
                break;
            }
            let baseline = self.worth(usual, future, HORIZON);
            for (action, gain, squares) in &mut rivals {
                let own = self.worth(*action, future, HORIZON) - baseline;
                (*gain, *squares) = (*gain + own, *squares + own * own);
            }
            if (future + 1) % LOOK == 0 {
                rivals.retain(|rival| rival.1 > 0.0);
            }
        }
        let is_clear = |&&(_, gain, squares): &&(BattleAction, f64, f64)| {
            gain > CONFIDENCE * (squares - gain * gain / count as f64).max(0.0).sqrt()
        };
        rivals
            .iter()
            .filter(is_clear)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(usual, |rival| rival.0)
    }
}
