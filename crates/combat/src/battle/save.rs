//! A battle's positions in saves.

use super::config::{SwingTarget, TurnOrder};
use super::kind::{ATTACK, DEFENSE, MAX_HP};
use super::rules::USUAL_ROUND_LIMIT;
use super::state::{Body, Clock, Held, Timer};
use super::turn::FULL_GAUGE;
use super::{Battle, BattleState, Checks};
use crate::fight::MAX_AMOUNT;
use permille_config::{Fault, Int, Value, builder, from_value, save};
use permille_formula::Number;
use permille_rng::Stream;
use permille_sim::{Actions, Game, Outcome, Positions, Status};
use serde::{Deserialize, Serialize};

const ENDINGS: [Status; 5] = [
    Status::Turn(0),
    Status::Over(Outcome::Win),
    Status::Over(Outcome::Loss),
    Status::Over(Outcome::Draw),
    Status::Over(Outcome::Unfinished),
];

/// Stats with their amounts, which are stored as the text of fractions.
pub(super) mod amounts {
    use permille_formula::{Formula, Number, Scope};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(crate) fn serialize<S: Serializer>(
        amounts: &[(usize, Number)],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_seq(amounts.iter().map(|(stat, amount)| (stat, amount.to_string())))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<(usize, Number)>, D::Error> {
        let read = |(stat, text): (usize, String)| {
            Some((stat, Formula::parse(&text, &Scope::default()).ok()?.constant()?.clone()))
        };
        let amounts: Option<_> = Vec::deserialize(from)?.into_iter().map(read).collect();
        amounts.ok_or_else(|| D::Error::custom("expected a fraction"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    /// A hash of the config, since all else is by number.
    rules: String,
    hp: Vec<i64>,
    bodies: Vec<Body>,
    /// The changing stats of all the fighters, by their places.
    #[serde(with = "amounts")]
    stats: Vec<(usize, Number)>,
    held: Vec<Vec<Held>>,
    timers: Vec<Timer>,
    clock: Clock,
    ending: usize,
    fault: Option<Fault>,
}

impl Battle {
    /// A hash of what the numbers in a position stand for. Retuning a value leaves it as it is.
    fn shape(&self) -> String {
        let fighters = Vec::from_iter(
            (0..self.opening.bodies.len()).map(|body| (&self.kind(body).name, self.side(body))),
        );
        let skills = Vec::from_iter(self.config.skills.iter().map(|skill| &skill.name));
        let statuses = Vec::from_iter(self.config.statuses.iter().map(|status| &status.name));
        save::checksum(&format!("{:?}", (fighters, skills, statuses, &self.columns)))
    }

    /// Whether play can go on from a position without leaving a list or a range.
    fn allows_position(&self, state: &BattleState) -> bool {
        let (opening, clock, count) = (&self.opening, &state.clock, self.opening.bodies.len());
        let lengths = |state: &BattleState| {
            [
                state.hp.len(),
                state.bodies.len(),
                state.stats.len(),
                state.held.len(),
                state.timers.len(),
            ]
        };
        let is_sound = |(body, own): (usize, &Body)| {
            own.kind == opening.bodies[body].kind
                && usize::from(own.phase) < self.kind(body).phases.len()
                && (1..=MAX_AMOUNT).contains(&own.max_hp)
                && (0..=own.max_hp).contains(&state.hp[body])
                && (0..=MAX_AMOUNT).contains(&own.shield)
                && (0..2 * FULL_GAUGE).contains(&own.gauge)
                && own.turns < u32::MAX / 2
        };
        let is_known = |held: &Held| {
            held.status < self.statuses.len()
                && usize::from(held.source) < count
                && (-MAX_AMOUNT..=MAX_AMOUNT).contains(&held.damage)
                && held.changes.iter().all(|change| change.0 < self.columns.len())
        };
        let is_order = clock.order.is_empty()
            || clock.order.len() == count
                && (0..count as u8).all(|body| clock.order.contains(&body));
        lengths(state) == lengths(opening)
            && state.bodies.iter().enumerate().all(is_sound)
            && state.held.iter().flatten().all(is_known)
            && is_order
            && usize::from(clock.left) <= count
            && usize::from(clock.wave) <= self.config.waves.len()
            && clock.swung < u8::MAX
            && (state.status != Status::Turn(0)
                || state.actor() < self.first_enemy
                    && state.hp[state.actor()] > 0
                    && state.standing(self.members(1)).next().is_some())
    }

    /// Works out again what follows from a position's hit points and stats.
    fn refresh(&self, state: &mut BattleState) {
        let is_stale = state.clock.is_stale;
        for body in 0..state.hp.len() {
            let Body { attack, defense, max_hp, .. } = self.kind(body).fresh;
            state.bodies[body] = Body { attack, defense, max_hp, changed: 0, ..state.bodies[body] };
            for stat in (0..self.columns.len()).filter(|&stat| self.columns[stat].is_some()) {
                let value = self.stat(state, body, stat).clone();
                if value != self.kind(body).stats[stat]
                    || ![ATTACK, DEFENSE, MAX_HP].contains(&stat)
                {
                    self.set_stat(state, body, stat, value);
                }
            }
            state.hp[body] = state.hp[body].min(state.bodies[body].max_hp);
        }
        state.standing = [0, 1].map(|side| state.standing(self.members(side)).count() as u8);
        state.clock.is_stale = is_stale;
    }

    /// The rules by which a save of version 1 was played, as a `battle` or else as a `party` or a `duel`.
    fn of_old_save(&self, was_battle: bool) -> Option<Self> {
        let mut config = self.config.clone();
        if was_battle {
            config.swing_target = SwingTarget::Same;
            config.round_limit = config.round_limit.or(Int::new(USUAL_ROUND_LIMIT.into()).ok());
        } else {
            config.turn_order = TurnOrder::Sides;
        }
        let mut old = Self::checked(config, Checks::OldSave).ok()?;
        let listed = old.config.party.iter().chain(&old.config.enemies);
        for (kind, fighter) in old.kinds.iter_mut().zip(listed) {
            (kind.hp_is_left, kind.fresh.max_hp) = (false, kind.hp);
            if !was_battle
                && old.attack.is_some()
                && fighter.stats.keys().any(|name| name.eq_ignore_ascii_case("attack"))
            {
                kind.fresh.attack = 0;
            }
        }
        old.place_fighters();
        Some(old)
    }
}

impl Positions<BattleState> for Battle {
    fn store(&self, state: &BattleState) -> Value {
        let BattleState { hp, bodies, stats, held, timers, clock, status, fault, .. } =
            state.clone();
        let (stats, ending) = (
            stats.into_iter().enumerate().collect(),
            ENDINGS.iter().position(|own| *own == status).unwrap_or(0),
        );
        builder::value(Stored {
            rules: self.shape(),
            hp,
            bodies,
            stats,
            held,
            timers,
            clock,
            ending,
            fault,
        })
    }

    fn restore(&self, position: &Value) -> Result<BattleState, Fault> {
        let Stored { rules, hp, bodies, stats, held, timers, clock, ending, fault } =
            from_value(position)?;
        let stats = stats.into_iter().map(|(_, value)| value).collect();
        let state = ENDINGS.get(ending).map(|&status| BattleState {
            hp,
            bodies,
            stats,
            held,
            timers,
            clock,
            standing: [0; 2],
            status,
            fault,
        });
        let mut state = state
            .filter(|state| rules == self.shape() && self.allows_position(state))
            .ok_or_else(|| Fault::new("it is of other fighters, skills or statuses"))?;
        self.refresh(&mut state);
        Ok(state)
    }

    fn replay(
        &self,
        luck: &Stream,
        moves: &[usize],
        is_it: &dyn Fn(&str, &Stream) -> bool,
    ) -> Option<(BattleState, Stream)> {
        [false, true].into_iter().find_map(|was_battle| {
            let (old, mut luck, mut actions) =
                (self.of_old_save(was_battle)?, luck.clone(), Actions::new());
            let mut state = old.start(&mut luck);
            for &place in moves {
                actions.list(&old, &state);
                old.advance(&mut state, *actions.get(place)?, &mut luck);
            }
            is_it(&old.show(&state), &luck).then_some(())?;
            // The round is finished in the order in which it began.
            if state.clock.order.is_empty() && old.order != self.order {
                state.clock.order = old.order;
            }
            state.clock.is_stale |= !state.clock.order.is_empty();
            self.refresh(&mut state);
            Some((state, luck))
        })
    }
}
