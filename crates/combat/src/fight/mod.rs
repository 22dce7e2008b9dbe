//! Fighters and their damage, and duels with exact odds. Every fight is played as a [`Battle`](crate::battle::Battle).

mod damage;
mod duel;
mod fighter;
pub(crate) mod race;
mod swing;
mod weapon;
mod wear;

pub use crate::battle::{Battle as PartyFight, Tactic};
pub use damage::{Damage, Rounding};
pub use duel::{Duel, DuelConfig};
pub use fighter::{Fighter, Stat};
pub(crate) use fighter::{Phase, Stats, always};
pub use permille_math::work::Effort;
pub use race::Odds;
pub use swing::Swing;
pub(crate) use weapon::{MAX_AMOUNT, Weapon, refuse_fraction, whole};

permille_sim::precompile!(Duel, crate::battle::BattleBot);
