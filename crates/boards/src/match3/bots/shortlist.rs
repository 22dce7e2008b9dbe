//! Ranks many moves by a glance at their first match, so that only the best few need be pictured.

use super::judge::Scores;
use super::picture::LaneSet;
use super::plan::{BONUS, Measure, Plan};
use super::prices::{GoalWeight, dry_cells};
use super::weights::{Weight, Weights};
use crate::match3::cells::{Colors, Plane, Set, Word};
use crate::match3::config::PieceLayer;
use crate::match3::frame::Gesture;
use crate::match3::kind::Coloring;
use crate::match3::level::Level;
use crate::match3::position::Match3State;
use crate::match3::tiles::Tiles;

/// The goals that a glance tells apart. Any more share the last one's price.
const MAX_AIMS: usize = 4;
/// The low bits of a key, which make it unlike every other.
const INDEX_BITS: u32 = 9;

/// The cells where a match would do something for a goal, and what each is worth.
#[derive(Clone, Copy, Default)]
struct Aim {
    on: Plane,
    beside: Plane,
    /// A colour that counts wherever it is matched.
    color: Option<u8>,
    price: i32,
}

pub(super) struct Glance<'a> {
    level: &'a Level,
    state: &'a Match3State,
    weights: &'a Weights,
    aims: [Aim; MAX_AIMS],
    count: usize,
    hidden: Plane,
}

impl<'a> Glance<'a> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn new(
        (level, plan, state): (&'a Level, &Plan, &'a Match3State),
        weights: &'a Weights,
        needs: &[GoalWeight],
    ) -> Self {
        let board = &state.board;
        let hidden = level.planes.holds::<Plane>(board, false).hidden;
        let mut glance =
            Self { level, state, weights, aims: [Aim::default(); MAX_AIMS], count: 0, hidden };
        let bonus = plan.meters[BONUS]
            .targets
            .iter()
            .map(|target| target.rate)
            .chain(plan.clocks.iter().map(|_| 50_000))
            .max();
        let meters = needs
            .iter()
            .map(|need| (need.meter, need.price))
            .chain(bonus.map(|price| (BONUS, price.max(0))));
        for (index, price) in meters {
            let (meter, aim) =
                (&plan.meters[index], &mut glance.aims[glance.count.min(MAX_AIMS - 1)]);
            glance.count = MAX_AIMS.min(glance.count + 1);
            aim.price = price;
            let clocks =
                plan.clocks.iter().filter(|_| index == BONUS).map(|clock| (clock.kind, None));
            for (kind, target) in meter
                .targets
                .iter()
                .filter(|target| target.rate > 0)
                .map(|target| (target.kind, Some(target)))
                .chain(clocks)
            {
                let kind = &level.kinds[kind];
                let cells = kind.cells::<Plane>(board);
                let cells = target.map_or(cells, |target| target.within(level, board, cells));
                aim.on |= cells.when(kind.layer != PieceLayer::Tile);
                aim.beside |= cells.when(kind.hit_by.beside);
                if let (true, Coloring::Fixed(color)) = (kind.hit_by.collect, kind.coloring) {
                    aim.color = Some(color);
                }
            }
            match &meter.measure {
                &Measure::Color(color) => aim.color = Some(color),
                Measure::Score => aim.on = !Plane::NONE,
                &Measure::Spread(kind) => aim.on |= dry_cells::<Plane>(level, board, kind),
                Measure::Steps(route) => {
                    aim.on |= route.pieces::<Plane>(level, board).drip(level.grid(), !Plane::NONE)
                }
                _ => {}
            }
        }
        glance
    }

    /// What the swap with each lane's code seems to be worth.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn worth<S: LaneSet>(&self, codes: S::Word) -> S::Word {
        let (grid, rules, tiles) =
            (self.level.grid(), &self.level.specials, Tiles::<S>::load(&self.state.board.tiles));
        let (right, up) =
            (S::one(codes), S::one(codes.minus(S::Word::splat(Gesture::Up.at(0).into()))));
        let pair = right | right.right(grid) | up | up.shl(1);
        macro_rules! swapped {
            ($plane:expr) => {
                $plane ^ pair & ($plane & pair).boards() & (!$plane & pair).boards()
            };
        }
        let planes =
            [swapped!(tiles.colors[0]), swapped!(tiles.colors[1]), swapped!(tiles.colors[2])];
        let colors = Colors { planes, live: swapped!(tiles.colored) & !S::load(&self.hidden) };
        let runs = colors.pairs(grid).runs(grid, rules.homing);
        let (matched, [across, upright]) = (runs.cells(), runs.fours(grid));
        macro_rules! weigh_one {
            ($cells:expr, $weight:expr) => {
                $cells
                    .fold(0)
                    .nonzero()
                    .and(S::Word::splat(i64::from(self.weights[$weight]) as u64))
            };
        }
        // A tap, or a swap that matches nothing, sets a special off.
        let fires = tiles.specials() & (matched | pair) | !matched.boards();
        let above = !(!matched).stacked_on(S::load(&grid.floor)) & tiles.filled;
        let mut worth = (matched.counts().times(self.weights[Weight::GlanceTile]))
            .plus(above.counts().times(self.weights[Weight::GlanceStirred]))
            .plus(weigh_one!(runs.fives(grid).when(rules.color), Weight::Rainbow))
            .plus(weigh_one!(
                (across | upright).when(rules.line)
                    | (runs.across & runs.upright).when(rules.bomb)
                    | runs.squares,
                Weight::GlanceSpecial
            ))
            .plus(weigh_one!(fires, Weight::GlanceFired));
        let beside = matched.beside(grid);
        for aim in &self.aims[..self.count] {
            let mut cells = matched & S::load(&aim.on) | beside & S::load(&aim.beside);
            if let Some(color) = aim.color {
                cells |= matched & colors.of(color);
            }
            worth = worth.plus(cells.counts().times(aim.price));
        }
        worth
    }

    /// Keeps the `most` moves that seem best. `salt` is a random number, which settles ties.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn shorten<S: LaneSet>(&self, scores: &mut Scores, most: usize, salt: u32) {
        let count = scores.count;
        for first in (0..count).step_by(S::Word::LANES) {
            self.worth::<S>(S::Word::read(&scores.codes[first..]))
                .write(&mut scores.worths[first..]);
        }
        let Scores { codes, worths, gains: ranked, keys, .. } = scores;
        let chunks = count.div_ceil(16);
        for (index, (key, &worth)) in keys[..16 * chunks].iter_mut().zip(&*worths).enumerate() {
            let unlike = (index as u32).wrapping_mul(salt | 1).wrapping_add(salt >> INDEX_BITS)
                % (1 << INDEX_BITS);
            *key =
                (worth as i32).clamp(0, (1 << (31 - INDEX_BITS)) - 1) << INDEX_BITS | unlike as i32;
        }
        // Each move's rank is the number of keys above its own. That takes no branch, and sixteen are counted at a time.
        for (own, codes) in keys.as_chunks::<16>().0[..chunks].iter().zip(codes[..count].chunks(16))
        {
            let mut ranks = [0_u32; 16];
            for &other in &keys[..count] {
                for (rank, &key) in ranks.iter_mut().zip(own) {
                    *rank += u32::from(other > key);
                }
            }
            for (&rank, &code) in ranks.iter().zip(codes) {
                ranked[rank as usize % ranked.len()] = code;
            }
        }
        codes[..most].copy_from_slice(&ranked[..most]);
        scores.count = most;
    }
}
