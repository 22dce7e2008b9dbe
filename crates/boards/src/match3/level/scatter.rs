//! The pieces that `scatter` and `covers` put on the board at random, afresh in each game.

use super::selection::Selection;
use crate::match3::cells::{Plane, Single};
use crate::match3::config::{Match3Config, PieceLayer};
use crate::match3::kind::Kind;
use permille_config::Fault;

/// The first four are counts, and the rest are chances in permille.
pub(crate) fn wanted(config: &Match3Config) -> [(&'static str, u32); 7] {
    let scatter = config.scatter.unwrap_or_default();
    let [ice, double, single] = config.covers.as_ref().map_or([0; 3], |covers| {
        [covers.ice_permille, covers.double_jelly_permille, covers.jelly_permille]
            .map(|share| share.u32())
    });
    [
        ("stone", scatter.stones.u32()),
        ("lock", scatter.locks.u32()),
        ("blocker", scatter.blockers.u32()),
        ("jelly", scatter.jellies.u32()),
        ("ice", ice),
        ("jelly", double),
        ("jelly", single),
    ]
}

/// Some pieces of one kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprinkle {
    pub(crate) kind: usize,
    pub(crate) hits: u8,
    /// How many there are, or each cell's chance of one in permille.
    pub(crate) amount: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scatter {
    /// The cells on which nothing was typed.
    pub(crate) room: Plane,
    pub(crate) counted: Vec<Sprinkle>,
    /// For the cells that are still free.
    pub(crate) by_chance: Vec<Sprinkle>,
}

impl Scatter {
    /// `open` is the cells that no typed piece closes.
    pub(crate) fn new(
        config: &Match3Config,
        (selection, kinds): (&Selection<'_>, &[Kind]),
        room: Plane,
        open: Plane,
    ) -> Result<Self, Fault> {
        let mut scatter = Self { room, ..Self::default() };
        for (index, (name, amount)) in
            wanted(config).into_iter().enumerate().filter(|(_, wanted)| wanted.1 > 0)
        {
            let (key, list) = if index < 4 {
                ("scatter", &mut scatter.counted)
            } else {
                ("covers", &mut scatter.by_chance)
            };
            let kind = selection.kinds_named(name)?.trailing_zeros() as usize;
            let is_static = |kind: &Kind| kind.is_large() || kind.config.gravity.is_some();
            if kinds.get(kind).is_none_or(is_static) {
                return Err(Fault::at(
                    key,
                    format_args!("this level's `{name}` can only be typed"),
                ));
            }
            let hits = if matches!(index, 3 | 6) { 1 } else { kinds[kind].hits };
            list.push(Sprinkle { kind, hits, amount });
        }
        let total = |list: &[Sprinkle], keep: &dyn Fn(&Kind) -> bool| -> u32 {
            list.iter()
                .filter(|sprinkle| keep(&kinds[sprinkle.kind]))
                .map(|sprinkle| sprinkle.amount)
                .sum()
        };
        let (count, room) = (total(&scatter.counted, &|_| true), room.count());
        if count > room {
            return Err(Fault::at(
                "scatter",
                format_args!("{count} obstacles do not fit on {room} plain cells"),
            ));
        }
        let fixed = total(&scatter.counted, &Kind::blocks);
        let free = open.count().saturating_sub(fixed);
        let all_covered = total(&scatter.by_chance, &|kind| kind.layer == PieceLayer::Over) == 1000;
        if fixed > 0 && free < 4 || all_covered && room - count + 2 > free {
            let key = if fixed > 0 { "scatter" } else { "covers" };
            return Err(Fault::at(key, "nothing can move: too few tiles are left free"));
        }
        match total(&scatter.by_chance, &|_| true) {
            shares @ 1001.. => Err(Fault::at(
                "covers",
                format_args!("the chances add up to {shares}‰, which is more than 1000"),
            )),
            _ => Ok(scatter),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.counted.is_empty() && self.by_chance.is_empty()
    }

    /// The most pieces of a kind that a game can get.
    pub(crate) fn most(&self, kind: usize) -> u32 {
        let counted = self
            .counted
            .iter()
            .filter(|sprinkle| sprinkle.kind == kind)
            .map(|sprinkle| sprinkle.amount);
        if self.by_chance.iter().any(|sprinkle| sprinkle.kind == kind) {
            self.room.count()
        } else {
            counted.sum()
        }
    }

    /// The pieces of a kind that a game gets on average, and their hits, both in thousandths.
    pub(crate) fn expected(&self, kind: usize) -> (u32, u32) {
        let free =
            self.room.count() - self.counted.iter().map(|sprinkle| sprinkle.amount).sum::<u32>();
        let all = self
            .counted
            .iter()
            .map(|sprinkle| (sprinkle, 1000))
            .chain(self.by_chance.iter().map(|sprinkle| (sprinkle, free)));
        all.filter(|(sprinkle, _)| sprinkle.kind == kind).fold(
            (0, 0),
            |(pieces, hits), (sprinkle, scale)| {
                (
                    pieces + scale * sprinkle.amount,
                    hits + scale * sprinkle.amount * u32::from(sprinkle.hits),
                )
            },
        )
    }
}
