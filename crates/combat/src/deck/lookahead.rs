//! A bot for fights too large to solve. It plays each move on to the end with a quick rule of thumb, in
//! futures that all the moves share, and drops a move once it is clearly behind.

use super::config::Card;
use super::{DeckFight, DeckFightState, Move};
use itertools::Itertools;
use permille_rng::{Chance, Purpose, Stream};
use permille_sim::{Game, Legal, Outcome, Status, View};

const FUTURE: Purpose = Purpose::new("future");
/// The futures between two looks at who is behind, and the most looks.
const FUTURES: u64 = 16;
const LOOKS: u64 = 12;
/// The most moves in a future, which bounds the cost of a fight of very many hit points.
const HORIZON: u32 = 300;
/// What a hit point of the player's may be worth, in the enemy's, as a multiple of the ratio of the two.
const CAUTIONS: [f64; 6] = [0.0, 0.25, 0.5, 0.8, 1.3, 3.0];
const TUNING_GAMES: u64 = 200;

#[derive(Clone, Debug)]
pub(super) struct Lookahead {
    /// What blocking a point of damage is worth, in damage done.
    caution: f64,
    /// The deck's mean damage and hits in a turn.
    damage: f64,
    hits: f64,
}

impl Lookahead {
    /// Tries the rule of thumb at each caution, and keeps the best.
    pub(super) fn new(fight: &DeckFight) -> Self {
        let config = &fight.0;
        let total = |of: &dyn Fn(&Card) -> i64| {
            config.cards.iter().map(|card| card.count.get() * of(card)).sum::<i64>() as f64
        };
        let played = (config.draw.get() as f64 / total(&|_| 1))
            .min(config.energy.get() as f64 / total(&|card| card.cost.get()).max(1.0));
        let damage = (played * total(&|card| card.damage.get() * card.hits.get())).max(1.0);
        let hits = played * total(&|card| i64::from(card.damage.get() > 0) * card.hits.get());
        let tried = CAUTIONS.map(|caution| {
            let this = Self {
                caution: caution * config.enemy.hp.get() as f64 / config.hp.get() as f64,
                damage,
                hits,
            };
            let games = (0..TUNING_GAMES).map(|game| Stream::new(0, FUTURE, game));
            (
                games
                    .map(|mut luck| this.play_out(fight, fight.start(&mut luck), &mut luck))
                    .sum::<f64>(),
                this,
            )
        });
        tried.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are cautions").1
    }

    /// The playable card that is worth most for its energy.
    fn rule_of_thumb(&self, fight: &DeckFight, state: &DeckFightState, caution: f64) -> Move {
        let unblocked = f64::from(fight.threat(state).saturating_sub(state.block));
        let turns_left =
            f64::from(state.enemy) / (self.damage + f64::from(state.strength) * self.hits);
        let worth = |card: &Card| {
            let damage =
                if card.damage.get() > 0 { f64::from(DeckFight::damage(state, card)) } else { 0.0 };
            let lasting =
                |turns: i64, held: u8| (turns as f64).min((turns_left - f64::from(held)).max(0.0));
            let saved = unblocked.min(card.block.get() as f64)
                + lasting(card.weak.get(), state.weak) * f64::from(fight.threat(state)) / 4.0;
            let later = card.strength.get() as f64 * self.hits * (turns_left - 0.5).max(0.0)
                + lasting(card.vulnerable.get(), state.vulnerable) * self.damage / 2.0;
            let tempo = (card.energy.get() as f64
                + if i64::from(state.energy()) > card.cost.get() {
                    card.draw.get() as f64 / 2.0
                } else {
                    0.0
                })
                * self.damage
                / 3.0;
            (damage + caution * saved + later + tempo) / (card.cost.get() as f64).max(0.1)
        };
        let cards = fight
            .playable(state)
            .map(|kind| (worth(&fight.0.cards[kind]), kind))
            .filter(|card| card.0 > 0.0);
        cards
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(Move::EndTurn, |(_, kind)| Move::Play(kind as u8))
    }

    /// Plays the rest of the turn, but for its end.
    fn play_cards(
        &self,
        fight: &DeckFight,
        mut state: DeckFightState,
        caution: f64,
        luck: &mut Stream,
    ) -> (DeckFightState, u32) {
        let mut moves = 1;
        while state.enemy > 0
            && let play @ Move::Play(_) = self.rule_of_thumb(fight, &state, caution)
        {
            fight.advance(&mut state, Legal::vouch(play), luck);
            moves += 1;
        }
        (state, moves)
    }

    /// How well the fight ends: mostly whether it is won, and a little by how much.
    fn play_out(&self, fight: &DeckFight, mut state: DeckFightState, luck: &mut Stream) -> f64 {
        let mut moves = 0;
        while moves < HORIZON && fight.status(&state) == Status::Turn(0) {
            let is_deadly = |state: &DeckFightState| {
                state.enemy > 0 && fight.threat(state).saturating_sub(state.block) >= state.hp
            };
            let mut turn = self.play_cards(fight, state, self.caution, luck);
            // Near the end it goes for a kill if there is one, and else blocks all it can if it must.
            if turn.0.enemy > 0
                && f64::from(state.enemy)
                    < 4.0 * (self.damage + f64::from(state.strength) * self.hits)
            {
                turn = Some(self.play_cards(fight, state, 0.0, luck))
                    .filter(|reckless| reckless.0.enemy == 0)
                    .unwrap_or(turn);
            }
            if is_deadly(&turn.0) {
                turn = self.play_cards(fight, state, 1e9, luck);
            }
            (state, moves) = (turn.0, moves + turn.1);
            if state.enemy > 0 {
                fight.advance(&mut state, Legal::vouch(Move::EndTurn), luck);
            }
        }
        let lead = f64::from(state.hp) / fight.0.hp.get() as f64
            - f64::from(state.enemy) / fight.0.enemy.hp.get() as f64;
        f64::from(fight.status(&state) == Status::Over(Outcome::Win)) + 0.5 * lead
    }

    pub(super) fn choose(
        &self,
        view: &mut View<'_, DeckFight>,
        own: &mut Stream,
    ) -> Option<Legal<Move>> {
        let (fight, state, seed) = (view.game(), *view.seen(), own.below_u64(u64::MAX));
        let mut moves = view.actions().iter().map(|&legal| (legal, Vec::new())).collect_vec();
        // Playing a card can only do harm if it is then gone for good, or moves others out of the pile.
        let is_harmless = |legal: &Legal<Move>| matches!(**legal, Move::Play(kind) if !fight.0.cards[usize::from(kind)].single_use && fight.0.cards[usize::from(kind)].draw.get() == 0);
        if moves.iter().any(|(legal, _)| is_harmless(legal)) {
            moves.retain(|(legal, _)| **legal != Move::EndTurn);
        }
        for look in 0..LOOKS {
            if moves.len() == 1 {
                break;
            }
            for (legal, results) in &mut moves {
                results.extend((look * FUTURES..(look + 1) * FUTURES).map(|future| {
                    let (mut state, mut luck) = (state, Stream::new(seed, FUTURE, future));
                    fight.advance(&mut state, *legal, &mut luck);
                    self.play_out(fight, state, &mut luck)
                }));
            }
            moves.sort_by(|a, b| b.1.iter().sum::<f64>().total_cmp(&a.1.iter().sum()));
            let (leader, best) = moves[0].clone();
            moves.retain(|(legal, results)| {
                let gaps = || best.iter().zip(results).map(|(best, own)| best - own);
                let (gap, squares) =
                    (gaps().sum::<f64>(), gaps().map(|gap| gap * gap).sum::<f64>());
                *legal == leader || gap < 2.0 * squares.sqrt()
            });
        }
        moves.first().map(|best| best.0)
    }
}
