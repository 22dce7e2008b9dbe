use permille_config::Int;
use serde::{Deserialize, Serialize};

/// A deck against one enemy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "DeckFight"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DeckFightConfig {
    /// The deck.
    pub(super) cards: Vec<Card>,
    /// The energy of each turn.
    #[serde(default)]
    pub(super) energy: Int<0, 100, 3>,
    /// The cards drawn each turn. The whole hand is discarded at its end.
    #[serde(default)]
    pub(super) draw: Int<1, 12, 5>,
    /// The player's hit points.
    pub(super) hp: Int<1, 1_000_000>,
    /// Who is fought.
    pub(super) enemy: Enemy,
    /// The turns in a row without hurting the enemy that make the fight a draw.
    #[serde(default)]
    pub(super) stall_limit: Int<1, 100, 20>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "DeckCard"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Card {
    /// What it is called.
    pub(super) name: String,
    /// How many the deck has.
    #[serde(default)]
    pub(super) count: Int<0, 100, 1>,
    /// The energy that it takes.
    #[serde(default)]
    pub(super) cost: Int<0, 100, 1>,
    /// Its damage, to which strength is added if it has any.
    #[serde(default)]
    pub(super) damage: Int<0, 1_000_000>,
    /// How many times it does that damage.
    #[serde(default)]
    pub(super) hits: Int<1, 100>,
    /// What it takes from the enemy's next attack.
    #[serde(default)]
    pub(super) block: Int<0, 1_000_000>,
    /// The strength that it gives, at once and for the whole fight.
    #[serde(default)]
    pub(super) strength: Int<0, 1_000_000>,
    /// The cards that it draws.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) draw: Int<0, 12>,
    /// The energy that it gives.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) energy: Int<0, 100>,
    /// The turns for which the enemy then takes half as much again, this one included.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) vulnerable: Int<0, 100>,
    /// The enemy's attacks that then do a quarter less.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) weak: Int<0, 100>,
    /// Whether it leaves the deck when played.
    #[serde(default)]
    pub(super) single_use: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "DeckEnemy"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Enemy {
    /// Its hit points.
    pub(super) hp: Int<1, 1_000_000>,
    /// Its damage on each turn, over and over.
    pub(super) attacks: Vec<Int<0, 1_000_000>>,
}

fn is_zero<const MAX: i64>(number: &Int<0, MAX>) -> bool {
    number.get() == 0
}
