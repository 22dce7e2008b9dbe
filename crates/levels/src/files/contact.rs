//! What a file's properties and shapes say of touching a tile or an object, beside what it is mapped to.

use crate::{Kind, Tile};

// The names by which games say these things, without case or punctuation.
const COLLIDES: &str = "collides collide collision collisions collidable collider collisionenabled \
    hascollision solid issolid blocking blocks";
const PASSES: &str = "sensor issensor trigger istrigger passable nocollision nocollide";
const ONE_WAY: &str = "oneway isoneway onewayplatform jumpthrough semisolid";
const HARMS: &str =
    "damage deadly isdeadly lethal hazard ishazard harmful kill kills hurts spike spikes lava";

/// A collision shape of a tile's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    #[default]
    Whole,
    /// A box along all of its top edge.
    Top,
    Other,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Contact {
    collides: Option<bool>,
    is_one_way: Option<bool>,
    harms: Option<bool>,
    pub(super) shape: Shape,
}

impl Contact {
    /// Takes note of a property, if its name is about contact.
    pub(super) fn note(&mut self, name: &str, value: &str) {
        let name = name.replace(['_', '-', ' '], "").to_ascii_lowercase();
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        let is_off = value.parse() == Ok(0.0_f64)
            || ["false", "no", "none", "off"].iter().any(|off| off.eq_ignore_ascii_case(value));
        if value.is_empty() {
            return;
        }
        if is_among(COLLIDES) {
            self.collides = Some(!is_off && self.collides != Some(false));
        } else if is_among(PASSES) && !is_off {
            self.collides = Some(false);
        } else if is_among(ONE_WAY) {
            self.is_one_way = Some(!is_off);
        } else if is_among(HARMS) {
            self.harms = Some(!is_off);
        }
    }

    pub(super) fn says_anything(self) -> bool {
        self.collides.or(self.is_one_way).or(self.harms).is_some()
    }

    pub(super) fn or(self, inherited: Self) -> Self {
        Self {
            collides: self.collides.or(inherited.collides),
            is_one_way: self.is_one_way.or(inherited.is_one_way),
            harms: self.harms.or(inherited.harms),
            shape: if self.shape == Shape::Whole { inherited.shape } else { self.shape },
        }
    }

    /// What something that is mapped to `kind` comes to, or why that cannot be told, as the end of a sentence.
    pub(super) fn applied_to(self, kind: Kind) -> Result<Kind, &'static str> {
        let is_harmless = !matches!(
            kind,
            Kind::Block(Tile::Hazard | Tile::Empty) | Kind::Enemy | Kind::Unmodelled
        );
        let is_footing = matches!(kind, Kind::Block(Tile::Solid | Tile::OneWay) | Kind::Platform);
        let is_one_way = kind != Kind::Block(Tile::Solid) || self.is_one_way == Some(true);
        if is_harmless && self.harms == Some(true) {
            Err("has a property about harm, but is not mapped to `hazard` or `enemy`")
        } else if !is_footing {
            Ok(kind)
        } else if self.collides == Some(false) {
            Ok(Kind::Block(Tile::Empty))
        } else if self.shape == Shape::Other || self.shape == Shape::Top && !is_one_way {
            Err(
                "has a collision shape of its own, and only whole tiles are read: map it to `unmodelled` or `empty`",
            )
        } else if kind == Kind::Block(Tile::Solid) && is_one_way {
            Ok(Kind::Block(Tile::OneWay))
        } else {
            Ok(kind)
        }
    }
}
