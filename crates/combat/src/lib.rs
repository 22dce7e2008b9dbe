//! The rules of fights, characters and loot. Each type plays at run time and gives exact odds.
//!
//! ```
//! use permille_combat::fight::{Duel, Effort};
//!
//! let duel = Duel::from_json(
//!     r#"{ "fighters": [
//!         { "name": "knight", "hp": 20, "damage": "1d8+3", "hitPermille": 650 },
//!         { "name": "brute", "hp": 15, "damage": "2d6+2", "hitPermille": 550 }
//!     ] }"#,
//! )?;
//! let odds = duel.odds(Effort::Full)?;
//! assert_eq!(format!("{:.6}", odds.wins[0].to_f64()), "0.736868");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[rustfmt::skip]
pub mod builders;
pub mod battle;
pub mod bestiary;

pub mod deck;
pub mod fight;
pub mod growth;
pub mod inventory;

pub mod matchups;
pub mod skills;
pub mod skirmish;
pub mod spells;

pub use permille_dice as dice;
pub use permille_formula as formula;
pub use permille_loot as loot;
pub use permille_sim::{self as sim, config, math, rng};
