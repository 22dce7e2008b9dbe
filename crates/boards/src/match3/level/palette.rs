//! The colours of new tiles.

use crate::match3::cells::{Plane, Single, deposit};
use crate::match3::tiles::Tiles;
use permille_config::{Fault, Int};
use permille_sim::rng::Chance;

/// The tiles painted in one go: a word holds this many bits of each of three planes.
const BATCH: u32 = 21;
/// The most tickets for several tiles, which is four tiles of six even colours. More would crowd the cache.
const MAX_TICKETS: usize = 1296;
const MAX_PER_DRAW: u32 = 4;

/// Draws colours as `Chance::weighted` would, by table.
#[derive(Clone, Debug)]
pub(crate) struct Palette {
    /// Each ticket's colour, with its three bits `BATCH` apart.
    tickets: Vec<u64>,
    /// One draw colours this many tiles, by a table like `tickets`. The first tile is the lowest digit.
    per_draw: u32,
    joint_tickets: Vec<u64>,
    /// A bit for each colour that has a weight.
    pub(crate) colors: u8,
}

impl Palette {
    pub(crate) fn new(weights: &[u32]) -> Self {
        // Only the weights' ratios matter, so 2, 2, 2 must give the bits that 1, 1, 1 does.
        let is_common = |divisor: &u32| weights.iter().all(|weight| weight % divisor == 0);
        let divisor =
            (1..=weights.iter().copied().max().unwrap_or(1)).rfind(is_common).unwrap_or(1);
        let (mut tickets, mut colors) = (Vec::new(), 0);
        for (&weight, color) in weights.iter().zip(0_u64..) {
            let spread = color & 1 | (color >> 1 & 1) << BATCH | (color >> 2) << (2 * BATCH);
            tickets.resize(tickets.len() + (weight / divisor) as usize, spread);
            colors |= u8::from(weight > 0) << color;
        }
        let (mut joint_tickets, mut per_draw) = (tickets.clone(), 1);
        while per_draw < MAX_PER_DRAW && joint_tickets.len() * tickets.len() <= MAX_TICKETS {
            joint_tickets = joint_tickets
                .iter()
                .flat_map(|rest| tickets.iter().map(move |first| rest << 1 | first))
                .collect();
            per_draw += 1;
        }
        Self { tickets, per_draw, joint_tickets, colors }
    }

    /// Makes it draw once for each tile.
    pub(crate) fn draw_singly(&mut self) {
        (self.per_draw, self.joint_tickets) = (1, self.tickets.clone());
    }

    /// Each colour's weight. At least `least` colours must have one.
    pub(crate) fn weights(
        given: Option<&[Int<0, 1000>]>,
        colors: usize,
        least: usize,
    ) -> Result<Vec<u32>, Fault> {
        let Some(given) = given else { return Ok(vec![1; colors]) };
        if given.len() != colors {
            return Err(Fault::new(format_args!(
                "there are {} weights for {colors} colours",
                given.len()
            )));
        }
        // With two, a cell can have both barred and the deal would never end.
        if given.iter().filter(|weight| weight.get() > 0).count() < least {
            let needs = if least == 1 { "one colour needs" } else { "three colours need" };
            return Err(Fault::new(format_args!("at least {needs} a weight above 0")));
        }
        Ok(given.iter().map(|weight| weight.u32()).collect())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn draw(&self, chance: &mut impl Chance) -> u8 {
        let spread = self.tickets[chance.below(self.tickets.len() as u32) as usize];
        (spread | spread >> (BATCH - 1) | spread >> (2 * BATCH - 2)) as u8 & 7
    }

    /// Draws a colour for each of these cells, in the order of their bits. What is left of the last draw is not used.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn paint<S: Single>(
        &self,
        tiles: &mut Tiles<S>,
        cells: S,
        chance: &mut impl Chance,
    ) {
        let (mut rest, mut planes, mut count) = (cells.store().0, [Plane::NONE; 3], cells.count());
        while count > 0 {
            let (mut drawn, mut batch) = (0, 0);
            while batch < count.min(BATCH + 1 - MAX_PER_DRAW) {
                drawn |= self.joint_tickets[chance.below(self.joint_tickets.len() as u32) as usize]
                    << batch;
                batch += self.per_draw;
            }
            count = count.saturating_sub(batch);
            let mut unplaced = (1 << batch) - 1;
            for (word, rest) in rest[..S::WORDS].iter_mut().enumerate() {
                let places = deposit::<S::Word>(unplaced, *rest);
                planes[0].0[word] |= deposit::<S::Word>(drawn, places);
                planes[1].0[word] |= deposit::<S::Word>(drawn >> BATCH, places);
                planes[2].0[word] |= deposit::<S::Word>(drawn >> (2 * BATCH), places);
                *rest ^= places;
                drawn >>= places.count_ones();
                unplaced >>= places.count_ones();
            }
        }
        let [a, b, c] = tiles.colors;
        tiles.colors = [
            a & !cells | S::from_words(planes[0].0),
            b & !cells | S::from_words(planes[1].0),
            c & !cells | S::from_words(planes[2].0),
        ];
        tiles.colored |= cells;
    }
}
