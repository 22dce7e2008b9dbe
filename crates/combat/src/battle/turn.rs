//! Rounds and turns, and the chains of passives that events set off.

use super::choice::Tactic;
use super::config::{SwingTarget, TurnOrder};
use super::kind::SPEED;
use super::skill_config::Trigger;
use super::state::NOBODY;
use super::{Battle, BattleAction, BattleEvent, BattleState, Checks};
use crate::fight::whole;
use permille_config::Fault;
use permille_formula::Number;
use permille_rng::Chance;
use permille_sim::{Outcome, Status};

/// A gauge is full at this, and gains its fighter's speed in thousandths at each tick.
pub(super) const FULL_GAUGE: i64 = 1_000_000_000_000_000_000;

/// A passive that an event has set off.
#[derive(Clone, Copy)]
pub(super) struct Reaction {
    pub(super) owner: usize,
    pub(super) skill: usize,
    /// The other fighter in the event, or the owner if there is none.
    pub(super) other: usize,
    pub(super) dealt: i64,
}

/// A battle being played on, with its luck.
pub(super) struct Play<'a, C> {
    pub(super) battle: &'a Battle,
    pub(super) state: &'a mut BattleState,
    pub(super) chance: &'a mut C,
    pub(super) events: Option<&'a mut Vec<BattleEvent>>,
    /// The passives of the present chain, in the order in which they were set off.
    pub(super) chain: Vec<Reaction>,
    pub(super) is_reacting: bool,
    /// Whether anyone has fallen since the battle was last judged.
    pub(super) has_news: bool,
}

impl Battle {
    /// Puts fighters in the order in which they act.
    pub(super) fn sort(&self, state: &BattleState, bodies: &mut [u8]) {
        // An insertion sort, since the order is nearly right already.
        for end in 1..bodies.len() {
            let mut at = end;
            while at > 0 && self.precedes(state, bodies[at].into(), bodies[at - 1].into()) {
                bodies.swap(at, at - 1);
                at -= 1;
            }
        }
    }

    fn precedes(&self, state: &BattleState, one: usize, other: usize) -> bool {
        let by_speed = match self.config.turn_order {
            TurnOrder::Sides => std::cmp::Ordering::Equal,
            _ => self.stat(state, other, SPEED).cmp(self.stat(state, one, SPEED)),
        };
        let place = |body: usize| (self.side(body) != usize::from(self.config.ambushed), body);
        by_speed.then(place(one).cmp(&place(other))).is_lt()
    }

    /// Plays an action, or with none the start, and on to the party's next choice or the end.
    #[inline]
    pub(super) fn play(
        &self,
        state: &mut BattleState,
        action: Option<BattleAction>,
        chance: &mut impl Chance,
        events: Option<&mut Vec<BattleEvent>>,
    ) {
        let mut play = Play {
            battle: self,
            state,
            chance,
            events,
            chain: Vec::new(),
            is_reacting: false,
            has_news: false,
        };
        if let Err(fault) = play.on_from(action) {
            (state.status, state.fault) = (Status::Over(Outcome::Unfinished), Some(fault));
        }
    }
}

impl<C: Chance> Play<'_, C> {
    #[inline]
    pub(super) fn tell(&mut self, event: BattleEvent) {
        if let Some(events) = &mut self.events {
            Self::push(events, event);
        }
    }

    #[cold]
    fn push(events: &mut Vec<BattleEvent>, event: BattleEvent) {
        events.push(event);
    }

    #[inline]
    pub(super) fn is_on(&self) -> bool {
        matches!(self.state.status, Status::Turn(_))
    }

    /// Whether a fighter stands, and has a foe who does.
    #[inline]
    fn can_act(&self, body: usize) -> bool {
        self.is_on() && self.state.hp[body] > 0 && self.state.standing[1] > 0
    }

    #[inline]
    fn on_from(&mut self, mut action: Option<BattleAction>) -> Result<(), Fault> {
        let battle = self.battle;
        if action.is_none() {
            self.open()?;
        }
        loop {
            if let Some(chosen) = action
                && self.act(chosen)?
            {
                self.end_turn()?;
            }
            let is_between_swings = self.state.clock.swung > 0;
            if !is_between_swings && !self.next_turn()? || self.state.actor() < battle.first_enemy {
                return Ok(());
            }
            action = Some(battle.preferred(
                self.state,
                battle.config.enemy_tactic,
                None,
                self.chance,
            )?);
        }
    }

    fn open(&mut self) -> Result<(), Fault> {
        if self.battle.may_stall {
            self.judge();
        }
        self.announce(0)
    }

    /// Sets off what those of a wave do on entering.
    fn announce(&mut self, wave: u8) -> Result<(), Fault> {
        if self.battle.triggers & 1 << Trigger::Start as u16 != 0 {
            for body in self.battle.order.iter().map(|&body| usize::from(body)) {
                if self.battle.kind(body).wave == Some(wave) {
                    self.set_off(Trigger::Start, body, body, 0);
                }
            }
        }
        self.settle()
    }

    /// Goes on to the next fighter who can act, and says whether there is one.
    #[inline]
    fn next_turn(&mut self) -> Result<bool, Fault> {
        while self.is_on() {
            if self.state.standing[1] == 0 {
                self.next_wave()?;
            } else if self.state.clock.left == 0 {
                self.next_round()?;
            } else {
                let actor = self.next_actor();
                if self.state.hp[actor] > 0 {
                    self.state.clock.actor = actor as u8;
                    if self.battle.is_plain || self.begin_turn()? {
                        return Ok(true);
                    }
                    self.end_turn()?;
                }
            }
        }
        Ok(false)
    }

    #[inline]
    fn next_actor(&mut self) -> usize {
        let battle = self.battle;
        match battle.config.turn_order {
            TurnOrder::Gauge => return self.fill_gauges(),
            TurnOrder::Dynamic if self.state.clock.is_stale => self.sort_rest(),
            _ => {}
        }
        let clock = &mut self.state.clock;
        let order = if clock.order.is_empty() { &battle.order } else { &clock.order };
        clock.left -= 1;
        order[order.len() - 1 - usize::from(clock.left)].into()
    }

    /// Sorts those who have yet to act in this round.
    fn sort_rest(&mut self) {
        let mut order = std::mem::take(&mut self.state.clock.order);
        if order.is_empty() {
            order.clone_from(&self.battle.order);
        }
        let first = order.len() - usize::from(self.state.clock.left);
        self.battle.sort(self.state, &mut order[first..]);
        self.state.clock.order = order;
    }

    /// Lets time pass until a gauge is full, and empties that.
    #[inline(never)]
    fn fill_gauges(&mut self) -> usize {
        let (battle, state) = (self.battle, &mut *self.state);
        let pace = |state: &BattleState, body: usize| {
            let thousandths = battle.stat(state, body, SPEED).checked_mul(&1000.into());
            whole(&thousandths.unwrap_or(Number::ONE)).max(1)
        };
        let (mut first, mut ticks) = (0, i64::MAX);
        for body in state.standing(0..state.hp.len()) {
            let own = ((FULL_GAUGE - state.bodies[body].gauge).max(0) as u64)
                .div_ceil(pace(state, body) as u64) as i64;
            if own < ticks || own == ticks && battle.precedes(state, body, first) {
                (first, ticks) = (body, own);
            }
        }
        for body in 0..state.hp.len() {
            if state.hp[body] > 0 {
                state.bodies[body].gauge += pace(state, body) * ticks;
            }
        }
        state.bodies[first].gauge -= FULL_GAUGE;
        state.clock.left -= 1;
        first
    }

    fn next_round(&mut self) -> Result<(), Fault> {
        let battle = self.battle;
        if battle.round_limit.is_some_and(|limit| self.state.clock.round >= limit) {
            self.state.status = Status::Over(if battle.config.round_limit_loses {
                Outcome::Loss
            } else {
                Outcome::Draw
            });
            return Ok(());
        }
        if battle.triggers & 1 << Trigger::Start as u16 != 0 {
            self.end_statuses(NOBODY)?;
        }
        let BattleState { clock, standing, hp, .. } = &mut *self.state;
        (clock.round, clock.has_acted) = (clock.round.saturating_add(1), false);
        if battle.config.turn_order == TurnOrder::Gauge {
            clock.left = standing[0] + standing[1];
        } else {
            clock.left = hp.len() as u8;
            if std::mem::take(&mut clock.is_stale) {
                self.sort_rest();
            }
        }
        self.tell(BattleEvent::Round(self.state.clock.round));
        Ok(())
    }

    #[cold]
    fn next_wave(&mut self) -> Result<(), Fault> {
        let clock = &mut self.state.clock;
        (clock.wave, clock.left, clock.actor) = (clock.wave + 1, 0, NOBODY);
        let wave = clock.wave;
        for body in self.battle.members(1) {
            self.state.bodies[body].is_here = false;
            if self.battle.kind(body).wave == Some(wave) {
                self.enter(body);
            }
        }
        self.has_news = true;
        self.announce(wave)
    }

    /// Ends the actor's spent statuses, lets the rest act, and says whether it may act itself.
    fn begin_turn(&mut self) -> Result<bool, Fault> {
        let body = self.state.actor();
        self.state.bodies[body].turns += 1;
        let is_stunned = !self.state.held[body].is_empty() && self.tick_statuses(body)?;
        self.settle()?;
        if self.can_act(body) {
            self.set_off(Trigger::TurnStart, body, body, 0);
            self.settle()?;
        }
        if is_stunned && self.can_act(body) {
            self.tell(BattleEvent::Stunned { fighter: body });
        }
        Ok(!is_stunned && self.can_act(body))
    }

    #[inline(always)]
    fn end_turn(&mut self) -> Result<(), Fault> {
        let body = self.state.actor();
        (self.state.clock.swung, self.state.clock.has_acted) = (0, true);
        if self.battle.is_plain || !self.is_on() {
            return Ok(());
        }
        if self.state.hp[body] > 0 {
            self.set_off(Trigger::TurnEnd, body, body, 0);
            self.settle()?;
        }
        if std::mem::take(&mut self.state.bodies[body].ends_statuses)
            && self.battle.checks != Checks::OldSave
        {
            self.end_statuses(body as u8)?;
        }
        Ok(())
    }

    /// Plays the actor's action, and says whether its turn is over.
    #[inline]
    fn act(&mut self, action: BattleAction) -> Result<bool, Fault> {
        let (battle, user, mut target) =
            (self.battle, self.state.actor(), usize::from(action.target));
        if let Some(skill) = action.skill {
            return self.use_skill(user, skill.into(), target, 0).map(|()| true);
        }
        let kind = battle.kind(user);
        loop {
            for foe in if kind.hits_all { battle.foes(user) } else { target..target + 1 } {
                if self.state.hp[foe] > 0 {
                    self.strike([user, foe], battle.attack.as_ref(), None, 0)?;
                }
            }
            self.settle()?;
            self.state.clock.swung += 1;
            if self.state.clock.swung >= kind.swings || !self.can_act(user) {
                return Ok(true);
            } else if battle.config.swing_target == SwingTarget::Each {
                return Ok(false);
            } else if self.state.hp[target] == 0 {
                target =
                    battle.pick_foe(self.state, user, Tactic::Front, self.chance).unwrap_or(target);
            }
        }
    }

    /// Queues a fighter's passives that answer an event.
    #[inline]
    pub(super) fn set_off(&mut self, trigger: Trigger, owner: usize, other: usize, dealt: i64) {
        if self.battle.triggers & 1 << trigger as u16 != 0 {
            self.queue(trigger, owner, other, dealt);
        }
    }

    /// A passive that is in the chain already does not answer what other passives do, so every chain ends.
    fn queue(&mut self, trigger: Trigger, owner: usize, other: usize, dealt: i64) {
        let (battle, first) = (self.battle, self.chain.len());
        let BattleState { bodies, held, timers, hp, .. } = &mut *self.state;
        let own = &battle.kind(owner).phases[usize::from(bodies[owner].phase)].passives;
        for &skill in own
            .iter()
            .chain(held[owner].iter().flat_map(|held| &battle.statuses[held.status].passives))
        {
            let rules = &battle.skills[skill];
            let is_below = |hp: i64| super::health::is_below(hp, bodies[owner].max_hp, rules.below);
            if rules.on != Some(trigger)
                || trigger == Trigger::LowHp
                    && (is_below(hp[owner] + dealt) || !is_below(hp[owner]))
            {
                continue;
            }
            let was_in_chain =
                std::mem::replace(&mut timers[battle.timer(owner, skill)].is_in_chain, true);
            if !(was_in_chain && self.is_reacting
                || self.chain[first..].iter().any(|queued| queued.skill == skill))
            {
                self.chain.push(Reaction { owner, skill, other, dealt });
            }
        }
    }

    /// Plays the passives that are waiting, and then sees whether the battle is over.
    #[inline]
    pub(super) fn settle(&mut self) -> Result<(), Fault> {
        if !self.chain.is_empty() {
            self.react()?;
        }
        if self.has_news {
            self.judge();
        }
        Ok(())
    }

    #[inline(never)]
    fn react(&mut self) -> Result<(), Fault> {
        let (battle, mut next) = (self.battle, 0);
        self.is_reacting = true;
        while let Some(&Reaction { owner, skill, other, dealt }) = self.chain.get(next) {
            next += 1;
            let rules = &battle.skills[skill];
            let is_able = (self.state.hp[owner] > 0 || rules.on == Some(Trigger::Death))
                && battle.is_ready(self.state, owner, skill);
            if is_able
                && self.holds(&rules.when, [owner, other], dealt)?
                && self.happens(&rules.chance, [owner, other], dealt)?
            {
                self.use_skill(owner, skill, other, dealt)?;
            }
        }
        for Reaction { owner, skill, .. } in self.chain.drain(..) {
            self.state.timers[battle.timer(owner, skill)].is_in_chain = false;
        }
        self.is_reacting = false;
        Ok(())
    }

    fn judge(&mut self) {
        let (battle, state) = (self.battle, &mut *self.state);
        self.has_news = false;
        let is_cleared =
            state.standing[1] == 0 && usize::from(state.clock.wave) == battle.config.waves.len();
        let is_stalled = || {
            let kinds = |side| {
                state
                    .standing(battle.members(side))
                    .map(|body| usize::from(state.bodies[body].kind))
            };
            state.standing[1] > 0
                && !kinds(0).any(|a| kinds(1).any(|b| battle.may_hurt_each_other([a, b])))
        };
        state.status = Status::Over(match (state.standing[0] == 0, is_cleared) {
            (true, true) => Outcome::Draw,
            (true, false) => Outcome::Loss,
            (false, true) => Outcome::Win,
            _ if battle.may_stall && is_stalled() => Outcome::Draw,
            _ => return,
        });
    }
}
