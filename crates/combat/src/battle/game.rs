//! A battle as a [`Game`].

use super::choice::{NoLuck, Tactic};
use super::state::{TOTALS, Total};
use super::{Battle, BattleAction, BattleState};
use itertools::Itertools;
use permille_config::Fault;
use permille_rng::{Chance, Stream};
use permille_sim::{Actions, DONE, Game, Legal, Mechanics, Observe, Positions, Status, Tally};

/// What the fighters of one name on one side do together in a mean battle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FighterMeans {
    /// Their name.
    pub name: String,
    /// Whether they are on the enemies' side.
    pub is_enemy: bool,
    /// The hit points that they take from foes, by statuses too.
    pub damage: f64,
    /// The hit points that they lose.
    pub taken: f64,
    /// The hit points that they restore.
    pub healing: f64,
    /// The shields that they raise.
    pub shielding: f64,
    /// The times that they fall.
    pub deaths: f64,
}

impl Battle {
    /// Each fighter's means over the battles of a tally.
    pub fn fighter_means(&self, tally: &Tally) -> Vec<FighterMeans> {
        let mut sums: Vec<(&str, usize, [u128; TOTALS])> = Vec::new();
        for (body, totals) in
            tally.totals().chunks(TOTALS).enumerate().take(self.opening.bodies.len())
        {
            let key = (self.kind(body).name.as_str(), self.side(body));
            let at = sums.iter().position(|sum| (sum.0, sum.1) == key).unwrap_or(sums.len());
            if at == sums.len() {
                sums.push((key.0, key.1, [0; TOTALS]));
            }
            sums[at].2.iter_mut().zip(totals).for_each(|(sum, total)| *sum += total);
        }
        let means = |(name, side, sums): (&str, usize, [u128; TOTALS])| {
            let mean = |total: Total| sums[total as usize] as f64 / tally.attempts() as f64;
            FighterMeans {
                name: name.to_owned(),
                is_enemy: side == 1,
                damage: mean(Total::Damage),
                taken: mean(Total::Taken),
                healing: mean(Total::Healing),
                shielding: mean(Total::Shielding),
                deaths: mean(Total::Deaths),
            }
        };
        sums.into_iter().map(means).collect()
    }

    /// A side's fighters but for its summons.
    fn regulars(&self, side: usize) -> impl Iterator<Item = usize> + '_ {
        self.members(side).take_while(|&body| self.kind(body).wave.is_some())
    }

    /// The share of its hit points that a side has left, out of [`DONE`]. A wave that is yet to come has all of its own.
    pub(super) fn health(&self, state: &BattleState, side: usize) -> u32 {
        let (mut left, mut full) = (0_u64, 0_u64);
        for body in self.regulars(side) {
            let kind = self.kind(body);
            left += (if kind.wave > Some(state.clock.wave) {
                kind.hp
            } else {
                state.hp[body].min(kind.fresh.max_hp)
            }) as u64;
            full += kind.fresh.max_hp as u64;
        }
        (left * u64::from(DONE) / full) as u32
    }

    /// The skills that are used with a turn.
    fn active_skills(&self) -> impl Iterator<Item = usize> + '_ {
        self.skills.iter().positions(|skill| skill.on.is_none())
    }
}

impl Game for Battle {
    type State = BattleState;
    type Action = BattleAction;

    fn start(&self, chance: &mut impl Chance) -> BattleState {
        let mut state = self.opening.clone();
        self.play(&mut state, None, chance, None);
        state
    }

    #[inline]
    fn status(&self, state: &BattleState) -> Status {
        state.status
    }

    fn actions(&self, state: &BattleState, out: &mut Actions<BattleAction>) {
        self.list_actions(state, out);
    }

    #[inline]
    fn advance(
        &self,
        state: &mut BattleState,
        action: Legal<BattleAction>,
        chance: &mut impl Chance,
    ) {
        self.play(state, Some(*action), chance, None);
    }

    #[inline]
    fn random_action(
        &self,
        state: &BattleState,
        scratch: &mut Actions<BattleAction>,
        chance: &mut impl Chance,
    ) -> Option<Legal<BattleAction>> {
        if self.is_plain && state.status == Status::Turn(0) {
            return self.preferred(state, Tactic::Random, None, chance).ok().map(Legal::vouch);
        }
        scratch.list(self, state);
        chance.pick(scratch).copied()
    }

    /// The share of the enemies' hit points that is gone. While the battle lasts, the party's own count as much, so
    /// that a bot which looks ahead sees the worth of a heal.
    fn progress(&self, state: &BattleState) -> u32 {
        let gone = DONE - self.health(state, 1);
        if state.status == Status::Turn(0) { gone.midpoint(self.health(state, 0)) } else { gone }
    }

    fn must_end(&self) -> bool {
        self.round_limit.is_some()
    }

    /// A draw is the round limit's, unless both sides have fallen or there is no limit.
    fn is_cut_short(&self, state: &BattleState) -> bool {
        self.round_limit.is_some() && state.standing[0] > 0
    }

    fn counters(&self) -> &[&'static str] {
        &["rounds", "hpLeft", "fallen"]
    }

    fn count(&self, state: &BattleState, at: usize) -> i64 {
        let party = self.regulars(0).map(|body| state.hp[body]);
        match at {
            0 => {
                // A battle that is stopped between rounds has not had the one that it is waiting for.
                let is_waiting = state.status == Status::Turn(0)
                    && !state.clock.has_acted
                    && state.clock.swung == 0;
                i64::from(state.clock.round) - i64::from(is_waiting)
            }
            1 => party.sum(),
            _ => party.filter(|&hp| hp == 0).count() as i64,
        }
    }

    fn add_totals(&self, state: &BattleState, totals: &mut Vec<u128>) {
        totals.resize(TOTALS * state.bodies.len(), 0);
        for (sums, body) in totals.chunks_exact_mut(TOTALS).zip(&state.bodies) {
            sums.iter_mut().zip(body.totals).for_each(|(sum, total)| *sum += u128::from(total));
        }
    }

    /// A bot gives up at a skill whose condition fails, so that is looked for here.
    fn fault(&self, state: &BattleState) -> Option<Fault> {
        if state.status != Status::Turn(0) {
            return state.fault.clone();
        }
        [Tactic::Weakest, Tactic::Front]
            .into_iter()
            .find_map(|tactic| self.preferred(state, tactic, None, &mut NoLuck).err())
    }

    fn show(&self, state: &BattleState) -> String {
        let fighter = |body: usize| {
            let is_held = |at: &usize| state.held(body).iter().any(|held| held.status == *at);
            let held: String = (0..self.statuses.len())
                .rev()
                .filter(is_held)
                .map(|at| format!(" [{}]", self.config.statuses[at].name))
                .collect();
            format!("{} {}{held}", self.kind(body).name, state.hp[body])
        };
        let [party, enemies] = [0, 1].map(|side| {
            self.members(side).filter(|&body| state.bodies[body].is_here).map(fighter).join(", ")
        });
        format!("round {}: {party} against {enemies}", state.clock.round)
    }

    fn show_action(&self, state: &BattleState, action: &BattleAction) -> String {
        let (user, target) = (self.name(state.actor()), self.name(action.target.into()));
        match action.skill.and_then(|skill| self.config.skills.get(usize::from(skill))) {
            Some(skill) => format!("{user} uses {} on {target}", skill.name),
            None => format!("{user} attacks {target}"),
        }
    }

    fn narrate(&self, step: Option<(&BattleState, &BattleAction)>, mut luck: Stream) -> String {
        let events = match step {
            Some((state, action)) => {
                self.apply_with_events(&mut state.clone(), *action, &mut luck).unwrap_or_default()
            }
            None => self.start_with_events(&mut luck).1,
        };
        // The move's own line has named its skill already.
        let named = usize::from(step.is_some_and(|(_, action)| action.skill.is_some()));
        events.iter().skip(named).map(|event| format!("  {}\n", self.show_event(event))).collect()
    }

    fn positions(&self) -> Option<&dyn Positions<BattleState>> {
        Some(self)
    }
}

impl AsRef<Self> for Battle {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Observe for Battle {
    type Seen<'a> = &'a BattleState;

    fn observe<'a>(&'a self, state: &'a BattleState, _: u8) -> &'a BattleState {
        state
    }
}

/// The attack and each skill are kinds of action. A situation is each side's hit points in quarters, and whose turn it is.
impl Mechanics for Battle {
    fn kinds(&self) -> Vec<String> {
        ["attack".to_owned()]
            .into_iter()
            .chain(self.active_skills().map(|at| self.config.skills[at].name.clone()))
            .collect()
    }

    fn kind(&self, _: &BattleState, action: &BattleAction) -> usize {
        action
            .skill
            .map_or(0, |skill| self.active_skills().take_while(|&at| at <= skill.into()).count())
    }

    fn abstract_state(&self, state: &BattleState) -> u64 {
        let [own, other] =
            [0, 1].map(|side| u64::from(self.health(state, side).div_ceil(DONE / 4)));
        u64::from(state.clock.actor) << 6 | own << 3 | other
    }

    fn rules(&self) -> u32 {
        (4 + self.skills.len() + self.statuses.len()) as u32
    }
}
