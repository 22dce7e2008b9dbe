//! Exact chances for an opening rack, and a set of tiles made to suit a word list.

use super::bag::{BLANK_KIND, Bag, BagConfig, Tile};
use super::gaddag::MAX_LETTERS;
use super::moves::{MAX_RACK, Tiles};
use crate::{WordList, letters};
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_sim::math::Ratio;

/// The chances of a rack drawn from a full bag.
#[derive(Clone, Copy, Debug)]
pub struct Odds<'a> {
    bag: &'a Bag,
    size: u32,
}

/// At most 8 of 6,300, which fits with room to spare.
fn ways(from: u32, take: u32) -> i128 {
    (0..take).fold(1, |ways, taken| {
        ways * i128::from(from.saturating_sub(taken)) / i128::from(taken + 1)
    })
}

impl<'a> Odds<'a> {
    /// For racks of 1 to 8 tiles.
    ///
    /// # Errors
    /// If the rack's size is out of range.
    pub fn new(bag: &'a Bag, rack_size: u32) -> Result<Self, Fault> {
        if !(1..=bag.size().min(MAX_RACK as u32)).contains(&rack_size) {
            return Err(Fault::new(format_args!(
                "a rack of {rack_size} cannot be drawn from {} tiles",
                bag.size()
            )));
        }
        Ok(Self { bag, size: rack_size })
    }

    fn share(&self, racks: i128) -> Ratio {
        Ratio::new(racks, ways(self.bag.size(), self.size)).unwrap_or_default()
    }

    /// What all the tiles are worth.
    pub fn total_value(&self) -> i32 {
        self.bag.worth(&self.bag.counts)
    }

    /// The mean value of a tile.
    pub fn mean_tile(&self) -> Ratio {
        Ratio::new(self.total_value().into(), self.bag.size().into()).unwrap_or_default()
    }

    /// The mean value of a rack.
    pub fn mean_rack(&self) -> Ratio {
        self.mean_tile().checked_mul(self.size.into()).unwrap_or_default()
    }

    /// The chance of holding none of these kinds, such as no vowel.
    pub fn none_of(&self, tiles: &[Tile]) -> Ratio {
        let unwanted: u32 = self
            .bag
            .kinds()
            .filter(|kind| tiles.contains(kind))
            .map(|kind| self.bag.count(kind))
            .sum();
        self.share(ways(self.bag.size() - unwanted, self.size))
    }

    /// The chance of holding at least one of this kind.
    pub fn holding(&self, tile: Tile) -> Ratio {
        Ratio::ONE.checked_sub(self.none_of(&[tile])).unwrap_or_default()
    }

    /// The chance that the whole rack spells a word of the list, blanks included.
    pub fn bingo(&self, list: &WordList) -> Ratio {
        let words = list.iter().filter(|word| letters(word.text()).count() == self.size as usize);
        let spelt = words.filter_map(|word| {
            letters(word.text()).map(|letter| self.bag.tile(letter)).collect::<Option<Vec<_>>>()
        });
        let (mut racks, mut total) =
            (spelt.map(|tiles| tiles.into_iter().ordered().collect()).collect::<Vec<Tiles>>(), 0);
        for blanks in 0..=self.size.min(self.bag.count(Tile::BLANK)) {
            racks.sort_unstable();
            racks.dedup();
            let draws = |rack: &Tiles| {
                rack.chunk_by(|a, b| a == b)
                    .map(|run| ways(self.bag.count(run[0]), run.len() as u32))
                    .product::<i128>()
            };
            total += ways(self.bag.counts[BLANK_KIND].into(), blanks)
                * racks.iter().map(draws).sum::<i128>();
            // With one more blank, any one letter may be missing.
            let shorter = |rack: Tiles| {
                (0..rack.len()).map(move |gone| {
                    (0..rack.len()).filter(|&at| at != gone).map(|at| rack[at]).collect()
                })
            };
            racks = racks.into_iter().flat_map(shorter).collect();
        }
        self.share(total)
    }
}

impl BagConfig {
    /// Tiles to suit a list, from how often each letter occurs in its words of 2 to 8 letters.
    ///
    /// Counts are in proportion, with at least one of each letter. A value is the square root of
    /// how much rarer the letter is than the commonest, rounded, and at most 10.
    ///
    /// # Errors
    /// If the list cannot give that many tiles.
    pub fn derived(list: &WordList, tiles: u32, blanks: u32) -> Result<Self, Fault> {
        let short = list.iter().filter(|word| (2..=8).contains(&letters(word.text()).count()));
        let found = short
            .flat_map(|word| letters(word.text()))
            .sorted_unstable()
            .dedup_with_count()
            .collect_vec();
        if !(1..=MAX_LETTERS).contains(&found.len()) {
            return Err(Fault::at(
                "words",
                format_args!(
                    "the list's short words have {} letters, and a bag has 1 to {MAX_LETTERS}",
                    found.len()
                ),
            ));
        }
        let Some(spare) = tiles.checked_sub(blanks + found.len() as u32) else {
            return Err(Fault::new(format_args!(
                "{tiles} tiles are too few for {} letters and {blanks} blanks",
                found.len()
            )));
        };
        // Sainte-Laguë's rule: each further tile goes to the letter that is then most short of them.
        let mut counts = vec![1; found.len()];
        for _ in 0..spare {
            let need = |at: usize| found[at].0 as f64 / (2 * counts[at] + 1) as f64;
            let neediest = (0..found.len())
                .rev()
                .filter(|&at| counts[at] < 100)
                .max_by(|&a, &b| need(a).total_cmp(&need(b)));
            counts[neediest.ok_or_else(|| Fault::new("a letter may have at most 100 tiles"))?] += 1;
        }
        let most = found.iter().map(|letter| letter.0).max().unwrap_or(1) as f64;
        let value = |occurs: usize| (most / occurs as f64).sqrt().round().min(10.0) as i64;
        let rows = found
            .iter()
            .zip(counts)
            .map(|(&(occurs, letter), count)| (letter.to_owned(), count, value(occurs)));
        Ok(Self::of(&rows.chain([("?".to_owned(), blanks.into(), 0)]).collect_vec()))
    }
}
