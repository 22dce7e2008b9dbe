//! The one engine of fights: skills made of effects, statuses, passives with triggers, summons and waves.
//!
//! ```
//! use permille_combat::battle::{Battle, Priority};
//! use permille_combat::sim::{Player, Simulation};
//!
//! let battle = Battle::from_json(
//!     r#"{
//!         "skills": [{ "name": "potion", "target": "user", "uses": 1, "heal": 10, "when": "a.hpLeft < 8" }],
//!         "party": [{ "name": "knight", "hp": 20, "damage": "1d8", "skills": ["potion"] }],
//!         "enemies": [{ "name": "wolf", "hp": 20, "damage": "1d8" }]
//!     }"#,
//! )?;
//! assert!(Simulation::new(battle, [Player::new(Priority)], 1)?.run(0..1000)?.wins() > 700);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod cast;
mod cell;
mod choice;
mod config;
mod effects;
mod events;
mod exact;
mod game;
mod health;
mod kind;
mod rules;
mod save;
mod skill;
mod skill_config;
mod state;
mod turn;

pub use bots::{BattleBot, BattleBotConfig, Fight, Priority};
pub(crate) use cell::{Cell, Unhurt};
pub use choice::Tactic;
pub use config::{BattleConfig, SwingTarget, TurnOrder};
pub use events::BattleEvent;
pub use game::FighterMeans;
pub(crate) use kind::{ATTACK, DEFENSE, Kind};
pub use rules::Battle;
pub(crate) use rules::Checks;
#[doc(hidden)]
pub use rules::moved;
pub use skill_config::{SkillConfig, StatusConfig};
pub use state::{BattleAction, BattleState};

permille_sim::precompile!(Battle, BattleBot);
