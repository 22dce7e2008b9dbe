//! Loot tables, and banners with pity.

use crate::chance::Stream;
use crate::{Document, Result};
use serde::Serialize;
use std::sync::Arc;

/// Checked loot tables. An opening is of the first.
#[derive(Clone, Debug)]
pub struct Loot(Arc<permille_loot::Loot>);

/// Some of one item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Drop {
    /// The item's name.
    pub item: String,
    /// How many.
    pub amount: u64,
}

impl Loot {
    /// Reads the list that a study has under `tables`.
    ///
    /// # Errors
    /// If a key is wrong, or a table leads to itself.
    #[inline]
    pub fn new(tables: &Document) -> Result<Self> {
        Ok(Self(Arc::new(tables.read(permille_loot::Loot::new)?)))
    }

    /// Each item's name.
    pub fn items(&self) -> &[String] {
        self.0.items()
    }

    /// Opens it, and gives what drops in the order drawn.
    pub fn open(&self, stream: &mut Stream) -> Vec<Drop> {
        let drop = |(item, amount): (usize, u64)| Drop { item: self.items()[item].clone(), amount };
        self.0.open_amounts(stream).into_iter().map(drop).collect()
    }
}

/// The checked rules of a banner.
#[derive(Clone, Debug)]
pub struct Banner(Arc<permille_loot::Banner>);

impl Banner {
    /// Reads what a study has under `game.banner`.
    ///
    /// # Errors
    /// If a key is wrong, or the prize can never come.
    #[inline]
    pub fn new(config: &Document) -> Result<Self> {
        Ok(Self(Arc::new(config.read(permille_loot::Banner::new)?)))
    }
}

/// What one pull gave. The numbers are those of the C interface, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[repr(u8)]
pub enum Pull {
    /// No prize.
    Nothing = 0,
    /// A prize other than the featured one.
    Other = 1,
    /// The featured prize, or one of a box's wanted items.
    Featured = 2,
}

/// A player's counters on one banner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[repr(C)]
pub struct PityCounts {
    /// All their pulls.
    pub pulls: u64,
    /// The featured prizes that they have won.
    pub copies: u64,
    /// The free copies that so many pulls have earned.
    pub sparks: u64,
    /// The pulls since a prize, or since the box was filled.
    pub failures: u64,
    /// The prizes since a featured one, or the wanted items drawn from this box.
    pub misses: u64,
}

/// One player on one banner.
#[derive(Clone, Debug)]
pub struct Pity {
    banner: Banner,
    counters: permille_loot::Pity,
}

impl Pity {
    /// A player with the banner's starting pity.
    pub fn new(banner: &Banner) -> Self {
        Self { banner: banner.clone(), counters: banner.0.new_player() }
    }

    /// The player as they were saved.
    ///
    /// # Errors
    /// If the save is damaged or newer, or its counters are past this banner's guarantees.
    #[inline]
    pub fn load(banner: &Banner, save: &str) -> Result<Self> {
        Ok(Self { banner: banner.clone(), counters: banner.0.load(save)? })
    }

    /// The counters as versioned JSON.
    pub fn save(&self) -> String {
        self.banner.0.save(&self.counters)
    }

    /// Pulls once.
    pub fn pull(&mut self, stream: &mut Stream) -> Pull {
        match self.banner.0.pull(&mut self.counters, stream) {
            permille_loot::Pull::Nothing => Pull::Nothing,
            permille_loot::Pull::Other => Pull::Other,
            permille_loot::Pull::Featured => Pull::Featured,
        }
    }

    /// A copy of the counters.
    pub fn counts(&self) -> PityCounts {
        let permille_loot::Pity { pulls, copies, failures, misses, .. } = self.counters;
        let sparks = self.banner.0.sparks(pulls);
        PityCounts { pulls, copies, sparks, failures, misses: misses.into() }
    }
}
