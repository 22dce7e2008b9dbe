//! Exact play. Every turn hurts the enemy or nears the stall limit, so no position comes twice.

use super::lookahead::Lookahead;
use super::rules::SOLVED_KINDS;
use super::{DeckFight, DeckFightState, Move};
use itertools::Itertools;
use permille_config::Fault;
use permille_dice::{Count, Fraction};
use permille_math::work::{Effort, products};
use permille_rng::Stream;
use permille_sim::{Bot, Legal, Outcome, Status, View};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

type Position = DeckFightState<SOLVED_KINDS>;

const MAX_TURNS: u32 = 400;

/// A way to play a deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "DeckStyle"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Style {
    /// The best chance to win and, among equals, the most hit points left.
    #[default]
    Best,
    /// The most damage each turn, with no card that does none.
    #[serde(alias = "greedy")]
    Attacks,
    /// Any legal move, with equal chance. It has no exact answer.
    Random,
    /// The move that wins most in imagined futures. It plays any fight, and has no exact answer.
    Lookahead,
}

/// How a fight goes with some style of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospects {
    /// The chance to win.
    pub win: Fraction,
    /// The player's mean hit points at the end, counted as 0 unless the fight is won.
    pub hp_left: Fraction,
    /// The mean number of turns begun.
    pub turns: Fraction,
    /// The chance to win on each turn, from the first.
    pub win_by_turn: Vec<Fraction>,
}

/// The chance to win and the mean hit points left, from positions before a draw.
type Values = BTreeMap<Position, (Fraction, Fraction)>;

/// A style made ready for one fight. It is a [`Bot`] for that fight.
#[derive(Clone, Debug)]
pub struct Strategy {
    style: Style,
    solved: Arc<Values>,
    /// Positions that only a mistake leads to, solved as they come.
    strayed: Values,
    lookahead: Option<Lookahead>,
}

impl Strategy {
    /// Solves the fight if the style needs that. It gives up after some seconds' work.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn new(fight: &DeckFight, style: Style) -> Result<Self, Fault> {
        if matches!(style, Style::Best | Style::Attacks)
            && fight.0.cards.iter().any(|card| card.draw.get() > 0)
        {
            return Err(Fault::new("a deck with cards that draw cannot be solved exactly")
                .with_help("simulate it with the bot `lookahead`"));
        }
        if matches!(style, Style::Best | Style::Attacks) && fight.0.cards.len() > SOLVED_KINDS {
            return Err(Fault::new(format_args!(
                "a deck of more than {SOLVED_KINDS} kinds of card cannot be solved exactly"
            ))
            .with_help("simulate it with the bot `lookahead`"));
        }
        let mut solved = Values::new();
        if style == Style::Best {
            Search {
                fight,
                style,
                solved: &Values::new(),
                found: &mut solved,
                work: Effort::Full.work(),
            }
            .value(fight.opening(), 0)?;
        }
        Ok(Self {
            style,
            solved: solved.into(),
            strayed: Values::new(),
            lookahead: (style == Style::Lookahead).then(|| Lookahead::new(fight)),
        })
    }

    /// How the fight that this was made for goes, exactly.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn prospects(&self, fight: &DeckFight, effort: Effort) -> Result<Prospects, Fault> {
        if self.style == Style::Random {
            return Err(Fault::new("random play has no exact answer"));
        }
        if self.style == Style::Lookahead {
            return Err(Fault::new("looking ahead has no exact answer"));
        }
        let mut search = Search {
            fight,
            style: self.style,
            solved: &self.solved,
            found: &mut Values::new(),
            work: effort.work(),
        };
        let (mut playing, mut all) =
            (BTreeMap::from([(fight.opening(), Fraction::ONE)]), Prospects::default());
        while !playing.is_empty() {
            let (mut next, mut won) = (BTreeMap::<_, Fraction>::new(), Fraction::ZERO);
            for (state, reached) in playing {
                for (dealt, chance) in search.hands(state)? {
                    search
                        .spend(8.0 * products(1.0, reached.bits() as f64, reached.bits() as f64))?;
                    let (end, chance) = (search.choose(dealt, 0)?.0, chance * &reached);
                    match fight.judge(&end) {
                        Status::Turn(_) => *next.entry(end).or_default() += chance,
                        Status::Over(Outcome::Win) => {
                            all.hp_left += &chance * &i64::from(end.hp).into();
                            won += chance;
                        }
                        Status::Over(_) => {}
                    }
                }
                all.turns += reached;
            }
            all.win = all.win + &won;
            all.win_by_turn.push(won);
            playing = next;
        }
        Ok(all)
    }
}

impl Bot<DeckFight> for Strategy {
    fn choose(&mut self, view: &mut View<'_, DeckFight>, own: &mut Stream) -> Option<Legal<Move>> {
        if self.style == Style::Random {
            return view.random_action(own);
        }
        if let Some(lookahead) = &self.lookahead {
            return lookahead.choose(view, own);
        }
        // A banned card in hand is as good as discarded, so the rest of the turn is still solved.
        let mut state: Position = view.seen().resized();
        if view.has_ban() {
            let allowed = view.actions();
            for (kind, held) in (0..).zip(&mut state.hand) {
                *held *= u8::from(allowed.iter().any(|legal| **legal == Move::Play(kind)));
            }
        }
        let mut search = Search {
            fight: view.game(),
            style: self.style,
            solved: &self.solved,
            found: &mut self.strayed,
            work: Effort::Full.work(),
        };
        search.choose(state, 0).ok().map(|choice| Legal::vouch(choice.1))
    }

    fn begin(&mut self) {
        self.strayed.clear();
    }
}

struct Search<'a> {
    fight: &'a DeckFight,
    style: Style,
    solved: &'a Values,
    found: &'a mut Values,
    work: f64,
}

impl Search<'_> {
    fn spend(&mut self, cost: f64) -> Result<(), Fault> {
        self.work -= cost;
        if self.work < 0.0 {
            return Err(Fault::new("this fight has too many positions to solve exactly")
                .with_help("use fewer kinds of card or fewer hit points, or simulate it with the bot `lookahead`"));
        }
        Ok(())
    }

    /// Each hand that can be drawn, with its chance.
    fn hands(&mut self, mut state: Position) -> Result<Vec<(Position, Fraction)>, Fault> {
        let wanted = state.draw_forced(self.fight.hand_size());
        let mut later: u32 = state.pile.iter().map(|&count| u32::from(count)).sum();
        let all = Count::choose(later, wanted);
        let mut hands = vec![(state, wanted, Count::ONE)];
        for kind in (0..SOLVED_KINDS).filter(|&kind| state.pile[kind] > 0) {
            let there = u32::from(state.pile[kind]);
            later -= there;
            let more = hands.iter().flat_map(|(state, wanted, ways)| {
                (wanted.saturating_sub(later)..=there.min(*wanted)).map(move |got| {
                    let mut state = *state;
                    state.pile[kind] -= got as u8;
                    state.hand[kind] += got as u8;
                    (state, wanted - got, ways * &Count::choose(there, got))
                })
            });
            hands = more.collect();
            self.spend(hands.len() as f64 * if hands.len() > 100_000 { f64::MAX } else { 100.0 })?;
        }
        Ok(hands
            .into_iter()
            .map(|(state, _, ways)| (state, Fraction::new(ways, all.clone())))
            .collect())
    }

    /// The ways to finish this turn that no other beats, the most forceful first, each as the
    /// position after it and its first move.
    fn finishes(&mut self, start: Position) -> Result<Vec<(Position, Move)>, Fault> {
        let (fight, mut seen, mut ends) = (self.fight, BTreeSet::new(), Vec::new());
        let mut open = vec![(start, None)];
        while let Some((mut state, first)) = open.pop() {
            self.spend(400.0)?;
            for kind in fight
                .playable(&state)
                .filter(|&kind| self.style == Style::Best || fight.0.cards[kind].damage.get() > 0)
            {
                let (mut next, first) = (state, first.unwrap_or(Move::Play(kind as u8)));
                fight.play(&mut next, kind);
                if next.enemy == 0 {
                    return Ok(vec![(next, first)]);
                }
                open.extend(seen.insert(next).then_some((next, Some(first))));
            }
            fight.end_turn(&mut state);
            // These make no difference to what follows.
            (state.turn, state.strength) = (1, state.strength.min(state.enemy));
            ends.push((state, first.unwrap_or(Move::EndTurn)));
        }
        let mut kept: Vec<(Position, Move)> = Vec::new();
        for (end, first) in ends
            .into_iter()
            .sorted_by_key(|(end, _)| (end.enemy, Reverse((end.hp, end.strength, end.owned))))
        {
            self.spend(5.0 * kept.len() as f64)?;
            if !kept.iter().any(|(other, _)| {
                other.owned == end.owned
                    && other.vulnerable >= end.vulnerable
                    && other.weak >= end.weak
                    && other.hp >= end.hp
                    && other.strength >= end.strength.min(other.enemy)
            }) {
                kept.push((end, first));
            }
        }
        Ok(kept)
    }

    fn choose(&mut self, state: Position, depth: u32) -> Result<(Position, Move), Fault> {
        let finishes = self.finishes(state)?;
        let (mut best, mut most) = (finishes[0], None);
        for &finish in finishes
            .iter()
            .filter(|_| finishes.len() > 1)
            .take(if self.style == Style::Best { usize::MAX } else { 0 })
        {
            let value = Some(self.value(finish.0, depth)?);
            if value > most {
                (best, most) = (finish, value);
            }
        }
        Ok(best)
    }

    fn value(&mut self, state: Position, depth: u32) -> Result<(Fraction, Fraction), Fault> {
        if let Status::Over(outcome) = self.fight.judge(&state) {
            let won = i64::from(outcome == Outcome::Win);
            return Ok((won.into(), (won * i64::from(state.hp)).into()));
        }
        if let Some(value) = self.solved.get(&state).or_else(|| self.found.get(&state)) {
            return Ok(value.clone());
        }
        self.spend(if depth > MAX_TURNS { f64::MAX } else { 8000.0 })?;
        let mut mean = (Fraction::ZERO, Fraction::ZERO);
        for (dealt, chance) in self.hands(state)? {
            let end = self.choose(dealt, depth + 1)?.0;
            let (win, hp) = self.value(end, depth + 1)?;
            self.spend(1000.0 + 8.0 * products(1.0, hp.bits() as f64, hp.bits() as f64))?;
            mean.0 += win * &chance;
            mean.1 += hp * &chance;
        }
        self.found.insert(state, mean.clone());
        Ok(mean)
    }
}
