//! A level's rules for specials and for tapping, with their defaults filled in.

use crate::match3::config::{ColorTakes, Fire, LineClears, Match3Config, Specials};
use crate::match3::tiles::Power;
use permille_config::order::Order;
use permille_config::{Fault, Within};

#[derive(Clone, Debug)]
pub(crate) struct SpecialRules {
    pub(crate) line: bool,
    pub(crate) bomb: bool,
    pub(crate) color: bool,
    pub(crate) homing: bool,
    pub(crate) makes_any: bool,
    pub(crate) combine: bool,
    pub(crate) chain: bool,
    pub(crate) colorless: bool,
    pub(crate) swap_fires: bool,
    pub(crate) tap_fires: bool,
    pub(crate) line_clears: LineClears,
    pub(crate) color_takes: ColorTakes,
    /// Moves tap groups, and there are no swaps or runs.
    pub(crate) tapping: bool,
    /// The sizes of tapped group that earn a special, from the smallest. A row piece stands for either line.
    pub(crate) ladder: Vec<(u32, Power)>,
}

impl SpecialRules {
    pub(crate) fn new(config: &Match3Config) -> Result<Self, Fault> {
        let tapping = config.tap.is_some();
        let keys = config.specials.unwrap_or(if tapping {
            Specials::default()
        } else {
            Specials::NONE_MADE
        });
        let (colorless, homing) = (keys.colorless.unwrap_or(tapping), keys.homing == Some(true));
        let fire = match keys.fire {
            None | Some(Fire::Tap) if tapping => Ok(Fire::Tap),
            Some(_) if tapping => Err(Fault::new("in a tapping level, specials fire by `tap`")),
            Some(Fire::Match) if colorless => Err(Fault::new("a colourless special cannot match")),
            Some(fire) => Ok(fire),
            None if colorless => Ok(Fire::TapOrSwap),
            None => Ok(Fire::Match),
        };
        let fire = fire.within("specials.fire")?;
        let rungs = config.tap.into_iter().flat_map(|sizes| {
            [
                homing.then_some((sizes.homing.u32(), Power::Homing)),
                keys.line.then_some((sizes.line.u32(), Power::Row)),
                keys.bomb.then_some((sizes.bomb.u32(), Power::Bomb)),
                keys.color.then_some((sizes.color.u32(), Power::Color)),
            ]
        });
        let mut ladder: Vec<_> = rungs.flatten().collect();
        ladder.order_by_key(|rung| rung.0);
        Ok(Self {
            line: keys.line,
            bomb: keys.bomb,
            color: keys.color,
            homing,
            makes_any: keys.line || keys.bomb || keys.color || homing,
            combine: keys.combine,
            chain: keys.chain,
            colorless,
            swap_fires: matches!(fire, Fire::Swap | Fire::TapOrSwap),
            tap_fires: matches!(fire, Fire::Tap | Fire::TapOrSwap),
            line_clears: keys.line_clears.unwrap_or_default(),
            color_takes: keys.color_takes.unwrap_or_default(),
            tapping,
            ladder,
        })
    }

    /// Whether matches make specials of this power.
    pub(crate) fn makes(&self, power: Power) -> bool {
        match power {
            Power::Row | Power::Column => self.line,
            Power::Bomb => self.bomb,
            Power::Homing => self.homing,
            Power::Color => self.color,
        }
    }
}
