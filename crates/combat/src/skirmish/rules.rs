use permille_config::lists as check;
use permille_config::{Fault, Int};
use permille_math::Permille;
use permille_rng::Chance;
use permille_sim::{Actions, DONE, Game, Legal, Mechanics, Observe, Outcome, Status};
use serde::{Deserialize, Serialize};

const MAX_MOVES: usize = 16;

type Amount = Int<0, 1_000_000>;

/// A hero with a few moves against one enemy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Skirmish"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SkirmishConfig {
    /// The hero's hit points.
    hp: Int<1, 1_000_000>,
    /// What the hero can do. Each is a kind of action.
    moves: Vec<Move>,
    /// Who is fought.
    enemy: Enemy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "SkirmishMove")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Move {
    /// What it is called.
    name: String,
    /// Its least damage, before the enemy's defense.
    #[serde(default)]
    damage: Amount,
    /// The most that luck adds to that.
    #[serde(default)]
    spread: Amount,
    /// Its chance to work: 1000 unless set. A miss does nothing at all.
    #[serde(default = "crate::fight::always")]
    hit_permille: Permille,
    /// What it adds to the enemy's loss on this and every later turn. Defense does not stop it.
    #[serde(default)]
    poison: Amount,
    /// What it adds to the next move that does damage.
    #[serde(default)]
    boost: Amount,
    /// What it takes from the enemy's attack this turn.
    #[serde(default)]
    block: Amount,
    /// The hit points that it restores.
    #[serde(default)]
    heal: Amount,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "SkirmishEnemy")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Enemy {
    /// Its hit points.
    hp: Int<1, 1_000_000>,
    /// Its least damage each turn.
    damage: Amount,
    /// The most that luck adds to that.
    #[serde(default)]
    spread: Amount,
    /// What it takes from each move's damage.
    #[serde(default)]
    defense: Amount,
}

/// A checked skirmish. An action is the number of a move, as the config lists them.
#[derive(Clone, Debug)]
pub struct Skirmish(SkirmishConfig);

/// A skirmish in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkirmishState {
    hp: u32,
    enemy: u32,
    poison: u32,
    boost: u32,
    pub(super) turns: u32,
}

impl Skirmish {
    /// Reads a fight from JSON text.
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
    pub fn new(config: SkirmishConfig) -> Result<Self, Fault> {
        check::names("moves", config.moves.iter().map(|each| &each.name), MAX_MOVES)?;
        Ok(Self(config))
    }

    /// The config with its defaults filled in.
    pub fn config(&self) -> &SkirmishConfig {
        &self.0
    }

    /// About what a move takes from the enemy this turn, in 2000ths of a hit point.
    pub(super) fn promise(&self, state: &SkirmishState, action: u8) -> u64 {
        let chosen = &self.0.moves[usize::from(action)];
        let doubled = self.hit(state, chosen, 0) + self.hit(state, chosen, chosen.spread.u32());
        let (hits, tries) = chosen.hit_permille.fraction();
        (doubled + 2 * chosen.poison.u64()) * Permille::floored(hits.into(), tries.into())
    }

    fn hit(&self, state: &SkirmishState, chosen: &Move, luck: u32) -> u64 {
        let boost = if chosen.hurts() { state.boost.into() } else { 0 };
        (chosen.damage.u64() + u64::from(luck) + boost).saturating_sub(self.0.enemy.defense.u64())
    }
}

impl Move {
    fn hurts(&self) -> bool {
        self.damage.get() + self.spread.get() > 0
    }
}

impl Game for Skirmish {
    type State = SkirmishState;
    type Action = u8;

    fn start(&self, _: &mut impl Chance) -> SkirmishState {
        let (hp, enemy) = (self.0.hp.u32(), self.0.enemy.hp.u32());
        SkirmishState { hp, enemy, poison: 0, boost: 0, turns: 0 }
    }

    fn status(&self, state: &SkirmishState) -> Status {
        match (state.enemy, state.hp) {
            (0, _) => Status::Over(Outcome::Win),
            (_, 0) => Status::Over(Outcome::Loss),
            _ => Status::Turn(0),
        }
    }

    fn actions(&self, _: &SkirmishState, out: &mut Actions<u8>) {
        out.extend(0..self.0.moves.len() as u8);
    }

    fn advance(&self, state: &mut SkirmishState, action: Legal<u8>, chance: &mut impl Chance) {
        let (chosen, enemy) = (&self.0.moves[usize::from(*action)], &self.0.enemy);
        // Every turn makes the same three draws, so that paired runs stay in step.
        let (hits, tries) = chosen.hit_permille.fraction();
        let missed = chance.below(tries) < tries - hits;
        let [luck, enemy_luck] =
            [chosen.spread, enemy.spread].map(|most| chance.below(most.u32() + 1));
        let (hit, mut block) = (if missed { 0 } else { self.hit(state, chosen, luck) }, 0);
        if chosen.hurts() {
            state.boost = 0;
        }
        if !missed {
            state.poison = state.poison.saturating_add(chosen.poison.u32());
            state.boost = state.boost.saturating_add(chosen.boost.u32());
            state.hp = self.0.hp.u32().min(state.hp + chosen.heal.u32());
            block = chosen.block.u32();
        }
        state.enemy = u64::from(state.enemy).saturating_sub(hit + u64::from(state.poison)) as u32;
        if state.enemy > 0 {
            state.hp =
                state.hp.saturating_sub((enemy.damage.u32() + enemy_luck).saturating_sub(block));
        }
        state.turns = state.turns.saturating_add(1);
    }

    fn progress(&self, state: &SkirmishState) -> u32 {
        DONE - (u64::from(state.enemy) * u64::from(DONE) / self.0.enemy.hp.u64()) as u32
    }

    fn counters(&self) -> &[&'static str] {
        &["hpLeft"]
    }

    fn count(&self, state: &SkirmishState, _: usize) -> i64 {
        i64::from(state.hp) * i64::from(state.enemy == 0)
    }

    fn show(&self, state: &SkirmishState) -> String {
        let SkirmishState { hp, enemy, poison, boost, .. } = state;
        format!("{hp} HP against {enemy}; poison {poison}, boost {boost}")
    }

    fn show_action(&self, _: &SkirmishState, action: &u8) -> String {
        self.0.moves.get(usize::from(*action)).map_or("nothing", |chosen| &chosen.name).to_owned()
    }
}

impl Observe for Skirmish {
    type Seen<'a> = &'a SkirmishState;

    fn observe<'a>(&'a self, state: &'a SkirmishState, _: u8) -> &'a SkirmishState {
        state
    }
}

/// A situation is each side's hit points in quarters, and whether poison and a boost are on.
/// The rules are winning, losing, the enemy's attack, its armour, and each effect of each move.
impl Mechanics for Skirmish {
    fn kinds(&self) -> Vec<String> {
        self.0.moves.iter().map(|each| each.name.clone()).collect()
    }

    fn kind(&self, _: &SkirmishState, action: &u8) -> usize {
        (*action).into()
    }

    fn abstract_state(&self, state: &SkirmishState) -> u64 {
        let [ours, theirs] = [(state.hp, self.0.hp), (state.enemy, self.0.enemy.hp)]
            .map(|(left, full)| (4 * u64::from(left)).div_ceil(full.u64()));
        ours << 5 | theirs << 2 | u64::from(state.poison > 0) << 1 | u64::from(state.boost > 0)
    }

    fn rules(&self) -> u32 {
        let effects = self.0.moves.iter().flat_map(|each| {
            let amounts = [each.poison, each.boost, each.block, each.heal].map(|n| n.get() > 0);
            [each.hurts(), each.hit_permille < Permille::ALL].into_iter().chain(amounts)
        });
        3 + u32::from(self.0.enemy.defense.get() > 0) + effects.map(u32::from).sum::<u32>()
    }
}
