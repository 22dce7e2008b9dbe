//! Loot, banners and progressions. Each is made from the JSON that a study has for it.

use crate::chance::PermilleStream;
use crate::error::kept;
use crate::values::{config, count, dictionary};
use godot::prelude::*;
use permille_embed::Result;
use permille_embed::loot::{Banner, Loot, Pity, Pull};
use permille_embed::progression::{Player, Progression};

/// Loot tables. An opening is of the first.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleLoot {
    loot: Loot,
}

#[godot_api]
impl PermilleLoot {
    #[func]
    fn parse(tables: GString) -> Option<Gd<Self>> {
        kept(config(&tables).and_then(|tables| Loot::new(&tables)))
            .map(|loot| Gd::from_object(Self { loot }))
    }

    /// Each `item` that drops with its `amount`, in the order drawn.
    #[func]
    fn open(&self, mut luck: Gd<PermilleStream>) -> Array<VarDictionary> {
        self.loot.open(&mut luck.bind_mut().stream).iter().map(dictionary).collect()
    }
}

/// One player on one banner.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermillePity {
    pity: Pity,
}

impl PermillePity {
    fn of(banner: &GString, player: impl FnOnce(&Banner) -> Result<Pity>) -> Option<Gd<Self>> {
        let pity = config(banner).and_then(|banner| player(&Banner::new(&banner)?));
        kept(pity).map(|pity| Gd::from_object(Self { pity }))
    }
}

#[godot_api]
impl PermillePity {
    #[constant]
    const NOTHING: i32 = Pull::Nothing as i32;
    #[constant]
    const OTHER: i32 = Pull::Other as i32;
    #[constant]
    const FEATURED: i32 = Pull::Featured as i32;

    #[func]
    fn start(banner: GString) -> Option<Gd<Self>> {
        Self::of(&banner, |banner| Ok(Pity::new(banner)))
    }

    #[func]
    fn restore(banner: GString, save: GString) -> Option<Gd<Self>> {
        Self::of(&banner, |banner| Pity::load(banner, &save.to_string()))
    }

    #[func]
    fn save(&self) -> GString {
        self.pity.save().as_str().into()
    }

    /// Its `pulls`, `copies`, `sparks`, `failures` and `misses`.
    #[func]
    fn get_state(&self) -> VarDictionary {
        dictionary(&self.pity.counts())
    }

    /// One of this class's constants.
    #[func]
    fn pull(&mut self, mut luck: Gd<PermilleStream>) -> i32 {
        self.pity.pull(&mut luck.bind_mut().stream) as i32
    }
}

/// One player of a progression.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct PermillePlayer {
    player: Player,
    base: Base<RefCounted>,
}

impl PermillePlayer {
    fn of(
        rules: &GString,
        player: impl FnOnce(&Progression) -> Result<Player>,
    ) -> Option<Gd<Self>> {
        let player = config(rules).and_then(|rules| player(&Progression::new(&rules)?));
        kept(player).map(|player| Gd::from_init_fn(|base| Self { player, base }))
    }

    fn change<T>(&mut self, work: impl FnOnce(&mut Player) -> Result<T>) -> Option<T> {
        let before = self.player.view().resources;
        let done = kept(work(&mut self.player));
        for (before, after) in before.iter().zip(self.player.view().resources) {
            if *before != after {
                self.signals().amount_changed().emit(&GString::from(&after.name), after.amount);
            }
        }
        done
    }
}

#[godot_api]
impl PermillePlayer {
    #[signal]
    fn amount_changed(resource: GString, amount: i64);

    #[func]
    fn start(progression: GString) -> Option<Gd<Self>> {
        Self::of(&progression, |rules| Ok(Player::new(rules)))
    }

    #[func]
    fn restore(progression: GString, save: GString) -> Option<Gd<Self>> {
        Self::of(&progression, |rules| Player::load(rules, &save.to_string()))
    }

    #[func]
    fn save(&self) -> GString {
        self.player.save().as_str().into()
    }

    /// Its `resources`, the `available` actions, `seconds`, `day`, `milestones` and `hasWon`.
    #[func]
    fn get_state(&self) -> VarDictionary {
        dictionary(&self.player.view())
    }

    #[func]
    fn get_amount(&self, resource: GString) -> i64 {
        kept(self.player.amount(&resource.to_string())).unwrap_or(0)
    }

    #[func]
    fn can_take(&self, action: GString) -> bool {
        kept(self.player.check(&action.to_string())).is_some()
    }

    /// Whether the action was taken and its `chance` came up. If it was refused, there is a last error.
    #[func]
    fn take(&mut self, action: GString, mut luck: Gd<PermilleStream>) -> bool {
        self.change(|player| player.take(&action.to_string(), &mut luck.bind_mut().stream))
            == Some(true)
    }

    #[func]
    fn give(&mut self, prize: GString, amount: i64, mut luck: Gd<PermilleStream>) -> bool {
        self.change(|player| player.give(&prize.to_string(), amount, &mut luck.bind_mut().stream))
            .is_some()
    }

    #[func]
    fn wait(&mut self, seconds: i64, mut luck: Gd<PermilleStream>) -> bool {
        self.change(|player| player.wait(count("seconds", seconds)?, &mut luck.bind_mut().stream))
            .is_some()
    }
}
