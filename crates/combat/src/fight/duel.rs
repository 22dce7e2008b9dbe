use super::{Effort, Fighter, Odds, Stat, Swing, race};
use crate::battle::{Battle, BattleAction, BattleState, Checks, Tactic};
use permille_config::{Fault, Within};
use permille_rng::Chance;
use permille_sim::{Actions, Game, Legal, Observe, Positions, Status};
use serde::{Deserialize, Serialize};

crate::with_battle_rules! {
    /// A battle of one fighter against another.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Duel"))]
    pub struct DuelConfig {
        /// The player's fighter, and the opponent.
        fighters: [Fighter; 2],
        /// Whether the second fighter strikes first at the same `speed`.
        #[serde(default)]
        ambushed: bool,
    }
}

/// A checked duel: a [`Battle`] whose faults and config speak of two `fighters`.
#[derive(Clone, Debug)]
pub struct Duel {
    config: DuelConfig,
    battle: Battle,
    checks: Checks,
}

impl Duel {
    /// Reads a duel from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, permille_config::Error> {
        permille_config::Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks the config.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: DuelConfig) -> Result<Self, Fault> {
        Self::checked(config, Checks::BothSides)
    }

    /// The same for looking at the first fighter's swings alone, so that the second needs no stats to attack with.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn one_sided(config: DuelConfig) -> Result<Self, Fault> {
        Self::checked(config, Checks::PartyOnly)
    }

    fn checked(mut config: DuelConfig, checks: Checks) -> Result<Self, Fault> {
        if let Some(at) = config.fighters.iter().position(|fighter| fighter.count() > 1) {
            return Err(Fault::at("count", "a duel is one against one")
                .within(at)
                .within("fighters"));
        }
        let [party, enemies] = config.fighters.clone().map(|fighter| vec![fighter]);
        let keys =
            config.battle(party, enemies).with_enemies(Tactic::Front, config.ambushed, Vec::new());
        let battle = Battle::checked(keys, checks).map_err(in_fighters)?;
        config.fighters =
            [&battle.config().party, &battle.config().enemies].map(|side| side[0].clone());
        Ok(Self { config, battle, checks })
    }

    /// The config with its defaults filled in.
    pub fn config(&self) -> &DuelConfig {
        &self.config
    }

    /// The two fighters.
    pub fn fighters(&self) -> &[Fighter; 2] {
        &self.config.fighters
    }

    /// The hit points that the two start with.
    pub fn hp(&self) -> [i64; 2] {
        [1, 0].map(|side| self.swings()[side].hp())
    }

    /// The battle that it is.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Each fighter's plain attack on the other.
    pub fn swings(&self) -> [Swing<'_>; 2] {
        let [first, second] = self.battle.leaders();
        [self.battle.swing([first, second]), self.battle.swing([second, first])]
    }

    /// The hit that the first fighter makes with one of its skills.
    ///
    /// # Errors
    /// If it has no such skill, or the skill's damage is not one hit.
    pub fn swing_with(&self, skill: &str) -> Result<Swing<'_>, Fault> {
        self.battle.skill_swing(self.battle.leaders(), skill)
    }

    /// The exact odds.
    ///
    /// # Errors
    /// As [`Battle::odds`].
    pub fn odds(&self, effort: Effort) -> Result<Odds, Fault> {
        self.battle.odds(effort).map_err(in_fighters)
    }

    /// Its odds, those if the other one strikes first, and each fighter's mean swings to kill.
    #[doc(hidden)]
    pub fn analysis(&self, effort: Effort) -> Result<race::Analysis, Fault> {
        self.battle.check_solvable().map_err(in_fighters)?;
        let (mut odds, swings) = race::analysis(self.swings(), self.battle.round_limit(), effort)?;
        odds.swap(0, self.battle.is_ambush().into());
        Ok((odds.map(|odds| self.battle.with_time_out(odds)), swings))
    }

    /// The same duel with more points in a stat of one fighter, or fewer. `None` if that is out of range.
    pub fn raised(&self, side: usize, stat: Stat, points: i64) -> Option<Self> {
        let mut config = self.config.clone();
        let kind = &self.battle.kinds[self.battle.leaders()[side]];
        config.fighters[side].raise(kind, stat, points)?;
        Self::checked(config, self.checks).ok()
    }
}

fn in_fighters(fault: Fault) -> Fault {
    crate::battle::moved(fault, &[("party.0", "fighters.0"), ("enemies.0", "fighters.1")])
}

impl AsRef<Battle> for Duel {
    fn as_ref(&self) -> &Battle {
        &self.battle
    }
}

impl Game for Duel {
    type State = BattleState;
    type Action = BattleAction;

    fn start(&self, chance: &mut impl Chance) -> BattleState {
        self.battle.start(chance)
    }

    fn status(&self, state: &BattleState) -> Status {
        self.battle.status(state)
    }

    fn actions(&self, state: &BattleState, out: &mut Actions<BattleAction>) {
        self.battle.actions(state, out);
    }

    fn advance(
        &self,
        state: &mut BattleState,
        action: Legal<BattleAction>,
        chance: &mut impl Chance,
    ) {
        self.battle.advance(state, action, chance);
    }

    fn progress(&self, state: &BattleState) -> u32 {
        self.battle.progress(state)
    }

    fn must_end(&self) -> bool {
        self.battle.must_end()
    }

    fn is_cut_short(&self, state: &BattleState) -> bool {
        self.battle.is_cut_short(state)
    }

    fn counters(&self) -> &[&'static str] {
        &self.battle.counters()[..2]
    }

    fn count(&self, state: &BattleState, at: usize) -> i64 {
        self.battle.count(state, at)
    }

    fn add_totals(&self, state: &BattleState, totals: &mut Vec<u128>) {
        self.battle.add_totals(state, totals);
    }

    fn fault(&self, state: &BattleState) -> Option<Fault> {
        self.battle.fault(state).map(in_fighters)
    }

    fn show(&self, state: &BattleState) -> String {
        self.battle.show(state)
    }

    fn show_action(&self, state: &BattleState, action: &BattleAction) -> String {
        self.battle.show_action(state, action)
    }

    fn narrate(
        &self,
        step: Option<(&BattleState, &BattleAction)>,
        luck: permille_rng::Stream,
    ) -> String {
        self.battle.narrate(step, luck)
    }

    fn positions(&self) -> Option<&dyn Positions<BattleState>> {
        self.battle.positions()
    }
}

impl Observe for Duel {
    type Seen<'a> = &'a BattleState;

    fn observe<'a>(&'a self, state: &'a BattleState, _seat: u8) -> &'a BattleState {
        state
    }
}
