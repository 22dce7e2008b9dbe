//! Dice, fights, characters and loot.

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
mod show;
mod skills;
mod spells;

use super::Area;
use crate::kinds::Kind;
use crate::play::GameEntry;
use permille_combat::deck::DeckFight;
use permille_combat::fight::{Duel, DuelConfig, PartyFight};
use permille_combat::skirmish::Skirmish;

pub(super) const AREA: Area = Area {
    kinds: &[
        Kind::of::<dice::Dice>(),
        Kind::of::<damage::Damage>(),
        Kind::of::<DuelConfig>(),
        Kind::of::<growth::Growth>(),
        Kind::of::<encounters::Encounters>(),
        Kind::of::<skills::Skills>(),
        Kind::of::<spells::Spells>(),
        Kind::of::<inventory::Loads>(),
        Kind::of::<loot::Tables>(),
        Kind::of::<drops::Drops>(),
        Kind::of::<deck::Deck>(),
    ],
    games: &[
        GameEntry::of::<Duel>(),
        GameEntry::of::<PartyFight>(),
        GameEntry::of::<DeckFight>(),
        GameEntry::of::<Skirmish>(),
    ],
};
