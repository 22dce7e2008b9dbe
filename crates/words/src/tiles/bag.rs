//! The set of tiles: letters, their values and their counts.

use super::gaddag::MAX_LETTERS;
use crate::text::{is_letter, letters, normalize};
use itertools::Itertools;
use permille_config::{Fault, Int};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A tile: a letter of the bag, or a blank, which stands for a letter once it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub(super) u8);

const BLANK_BIT: u8 = 64;
/// The kind of a blank, after those of the letters.
pub(super) const BLANK_KIND: usize = MAX_LETTERS;
/// How many tiles there are of each kind.
pub(super) type Counts = [u8; MAX_LETTERS + 1];

impl Tile {
    /// A blank on a rack.
    pub const BLANK: Self = Self(BLANK_BIT | BLANK_KIND as u8);

    /// A blank played as this tile's letter.
    #[must_use]
    #[inline(always)]
    pub fn as_blank(self) -> Self {
        Self(self.0 | BLANK_BIT)
    }

    /// Whether it is a blank, played or not.
    #[inline(always)]
    pub fn is_blank(self) -> bool {
        self.0 & BLANK_BIT != 0
    }

    #[inline(always)]
    pub(super) fn letter(self) -> u8 {
        self.0 & !BLANK_BIT
    }

    /// What it is in a rack or bag.
    #[inline(always)]
    pub(super) fn kind(self) -> usize {
        if self.is_blank() { BLANK_KIND } else { self.0.into() }
    }

    pub(super) fn of_kind(kind: usize) -> Self {
        if kind == BLANK_KIND { Self::BLANK } else { Self(kind as u8) }
    }
}

/// Which tiles a game has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BagConfig {
    /// How many there are of each letter. A key may be several letters; `?` is the blank.
    #[serde(default = "classic_counts")]
    counts: BTreeMap<String, Int<0, 100>>,
    /// What each letter is worth, with keys of the same form. A blank is worth 0.
    #[serde(default = "classic_values")]
    values: BTreeMap<String, Int<0, 1000>>,
}

fn table<const MAX: i64>(groups: &[(&str, i64)]) -> BTreeMap<String, Int<0, MAX>> {
    let each = groups
        .iter()
        .flat_map(|&(group, number)| letters(group).map(move |letter| (letter.to_owned(), number)));
    each.map(|(letter, number)| (letter, Int::new(number).unwrap_or_default())).collect()
}

fn classic_counts() -> BTreeMap<String, Int<0, 100>> {
    table(&[
        ("E", 12),
        ("AI", 9),
        ("O", 8),
        ("NRT", 6),
        ("DLSU", 4),
        ("G", 3),
        ("BCFHMPVWY?", 2),
        ("JKQXZ", 1),
    ])
}

fn classic_values() -> BTreeMap<String, Int<0, 1000>> {
    table(&[
        ("AEIOULNSTR", 1),
        ("DG", 2),
        ("BCMP", 3),
        ("FHVWY", 4),
        ("K", 5),
        ("JX", 8),
        ("QZ", 10),
    ])
}

impl Default for BagConfig {
    fn default() -> Self {
        Self { counts: classic_counts(), values: classic_values() }
    }
}

impl BagConfig {
    /// The tiles that a game record's `#tile-distribution` names, if they are known.
    pub(super) fn named(name: &str) -> Option<Self> {
        let (counts, values): (&[_], &[_]) = match &*name.to_lowercase() {
            "english" => return Some(Self::default()),
            "french" => (
                &[
                    ("E", 15),
                    ("A", 9),
                    ("I", 8),
                    ("NORSTU", 6),
                    ("L", 5),
                    ("DM", 3),
                    ("BCFGHPV?", 2),
                    ("JKQWXYZ", 1),
                ],
                &[("AEILNORSTU", 1), ("DGM", 2), ("BCP", 3), ("FHV", 4), ("JQ", 8), ("KWXYZ", 10)],
            ),
            "german" => (
                &[
                    ("E", 15),
                    ("N", 9),
                    ("S", 7),
                    ("IRTU", 6),
                    ("A", 5),
                    ("DHM", 4),
                    ("GLO", 3),
                    ("BCFK?", 2),
                    ("JPQVWXYZÄÖÜ", 1),
                ],
                &[
                    ("ADEINRSTU", 1),
                    ("GHLO", 2),
                    ("BMWZ", 3),
                    ("CFKP", 4),
                    ("JVÄÜ", 6),
                    ("XÖ", 8),
                    ("QY", 10),
                ],
            ),
            "polish" => (
                &[
                    ("A", 9),
                    ("I", 8),
                    ("E", 7),
                    ("O", 6),
                    ("NZ", 5),
                    ("RSWY", 4),
                    ("CDKLMPT", 3),
                    ("BGHJŁU?", 2),
                    ("ĄĆĘFŃÓŚŹŻ", 1),
                ],
                &[
                    ("AEINORSWZ", 1),
                    ("CDKLMPTY", 2),
                    ("BGHJŁU", 3),
                    ("ĄĘFÓŚŻ", 5),
                    ("Ć", 6),
                    ("Ń", 7),
                    ("Ź", 9),
                ],
            ),
            _ => return None,
        };
        Some(Self { counts: table(counts), values: table(values) })
    }

    pub(super) fn of(tiles: &[(String, i64, i64)]) -> Self {
        let column = |pick: fn(&(String, i64, i64)) -> i64| {
            tiles.iter().map(|tile| (tile.0.as_str(), pick(tile))).collect_vec()
        };
        Self { counts: table(&column(|tile| tile.1)), values: table(&column(|tile| tile.2)) }
    }
}

/// A checked set of tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag {
    /// In order, and normalised.
    pub(super) alphabet: Vec<String>,
    pub(super) counts: Counts,
    /// By a tile's byte, so that a blank's is 0 with no test.
    values: [i32; 256],
}

fn by_letter<const MAX: i64>(
    key: &str,
    groups: &BTreeMap<String, Int<0, MAX>>,
) -> Result<BTreeMap<String, i64>, Fault> {
    let mut each = BTreeMap::new();
    for (group, number) in groups {
        for letter in letters(&normalize(group)).filter(|letter| *letter != " ") {
            let fault = |why: &str| {
                Fault::at(format_args!("{key}.{group}"), format_args!("`{letter}` {why}"))
            };
            if letter != "?" && !is_letter(letter) {
                return Err(fault("is not a letter or `?`"));
            }
            if each.insert(letter.to_owned(), number.get()).is_some() {
                return Err(fault("is given twice").with_help("a tile is one letter, so the key `CH` means C and H; for a tile of two letters use a spare one, such as `Ç`, here and in the word list"));
            }
        }
    }
    Ok(each)
}

impl Bag {
    /// Checks that each letter has a count and a value.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: &BagConfig) -> Result<Self, Fault> {
        let (mut counts, values) =
            (by_letter("counts", &config.counts)?, by_letter("values", &config.values)?);
        let mut bag = Self { alphabet: Vec::new(), counts: [0; _], values: [0; _] };
        bag.counts[BLANK_KIND] = counts.remove("?").unwrap_or(0) as u8;
        if values.get("?").is_some_and(|&value| value > 0) {
            return Err(Fault::at("values", "a blank is always worth 0"));
        }
        if counts.values().all(|&count| count == 0) || counts.len() > MAX_LETTERS {
            return Err(Fault::at(
                "counts",
                format_args!("a bag needs tiles of 1 to {MAX_LETTERS} letters"),
            ));
        }
        for (at, (letter, count)) in counts.into_iter().enumerate() {
            let value = values
                .get(&letter)
                .ok_or_else(|| Fault::at("values", format_args!("`{letter}` has no value")))?;
            (bag.counts[at], bag.values[at]) = (count as u8, *value as i32);
            bag.alphabet.push(letter);
        }
        Ok(bag)
    }

    /// Each kind of tile, the blank last.
    pub fn kinds(&self) -> impl Iterator<Item = Tile> + use<> {
        (0..self.alphabet.len()).chain([BLANK_KIND]).map(Tile::of_kind)
    }

    /// The tile of a letter in either case, or the blank for `?`.
    pub fn tile(&self, letter: &str) -> Option<Tile> {
        if letter == "?" {
            Some(Tile::BLANK)
        } else {
            self.alphabet.binary_search(&normalize(letter)).ok().map(Tile::of_kind)
        }
    }

    /// Tiles as records write them: upper case, a played blank in lower case, and `?` for one
    /// not yet played.
    pub fn spell(&self, tiles: impl IntoIterator<Item = Tile>) -> String {
        let one = |tile: Tile| match self.alphabet.get(usize::from(tile.letter())) {
            None => "?".to_owned(),
            // The upper case of ß is two letters.
            Some(letter) if tile.is_blank() || letters(&letter.to_uppercase()).count() > 1 => {
                letter.clone()
            }
            Some(letter) => letter.to_uppercase(),
        };
        tiles.into_iter().map(one).collect()
    }

    /// How many tiles there are of this kind.
    pub fn count(&self, tile: Tile) -> u32 {
        self.counts[tile.kind()].into()
    }

    /// What a tile is worth.
    #[inline(always)]
    pub fn value(&self, tile: Tile) -> i32 {
        self.values[usize::from(tile.0)]
    }

    /// How many tiles there are in all.
    pub fn size(&self) -> u32 {
        total(&self.counts)
    }

    pub(super) fn worth(&self, counts: &Counts) -> i32 {
        self.kinds().map(|tile| self.value(tile) * i32::from(counts[tile.kind()])).sum()
    }
}

pub(super) fn total(counts: &Counts) -> u32 {
    counts.iter().map(|&count| u32::from(count)).sum()
}

/// Each tile, in order of kind.
pub(super) fn each(counts: &Counts) -> impl Iterator<Item = Tile> {
    counts
        .iter()
        .enumerate()
        .flat_map(|(kind, &count)| std::iter::repeat_n(Tile::of_kind(kind), count.into()))
}
