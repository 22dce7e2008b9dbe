//! Studies of dice, fights, characters and loot.
//!
//! [`register`] adds them to a registry. Each kind has a struct of keys and a struct of results.

use permille_study::Registry;

mod battles;
mod challenge;
mod damage;
mod deck;
mod dice;
mod drops;
mod duel;
mod encounters;
mod games;
mod growth;
mod inventory;
mod loot;
mod matchups;
mod show;
mod skills;
mod spells;
mod teams;
mod waits;

pub use battles::FighterResult;
pub use challenge::*;
pub use damage::*;
pub use deck::*;
pub use dice::*;
pub use drops::*;
pub use duel::*;
pub use encounters::*;
pub use growth::*;
pub use inventory::*;
pub use loot::*;
pub use matchups::*;
pub use skills::*;
pub use spells::*;
pub use teams::*;
pub use waits::*;

/// Adds this genre's games and kinds to a registry.
// Inline, so that schemas, readers and writers are compiled in the caller, which is not optimised.
#[inline]
pub fn register(registry: &mut Registry) {
    registry
        .game::<battles::DuelGame>()
        .game::<battles::BattleGame<true>>()
        .game::<games::DeckFightGame>()
        .game::<games::SkirmishGame>()
        .game::<battles::BattleGame<false>>()
        .game::<games::BannerGame>();
    registry
        .kind::<Dice>()
        .kind::<Damage>()
        .kind::<ExactDuel>()
        .kind::<Growth>()
        .kind::<Encounters>()
        .kind::<Skills>()
        .kind::<Spells>()
        .kind::<InventoryStudy>()
        .kind::<LootStudy>()
        .kind::<Drops>()
        .kind::<Deck>()
        .kind::<MatchupsStudy>()
        .kind::<Challenge>()
        .kind::<Teams>();
}
