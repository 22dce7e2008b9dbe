//! Inventories by slots, by shapes on a grid and by weight.

mod load;
mod save;
mod shape;

pub use load::Load;

use itertools::Itertools;
use permille_config::lists as check;
use permille_config::order::Ordered;
use permille_config::{Fault, FaultKind, Int, Within};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A kind of thing to carry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "InventoryItem")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Item {
    /// What it is called.
    name: String,
    /// What one is worth.
    #[serde(default)]
    value: Int<0, 1_000_000_000>,
    /// What one weighs.
    #[serde(default)]
    weight: Int<0, 1_000_000_000, 1>,
    /// Its rows on a grid, with `#` for a cell and `.` for a gap: one cell unless set.
    shape: Option<Vec<String>>,
    /// How many share one slot.
    #[serde(default)]
    stack: Int<1, 1_000_000>,
    /// How many there are to choose from, for the most valuable load.
    #[serde(default)]
    count: Int<0, 10_000, 1>,
    /// Where it is worn, such as `hand`, if it can be equipped.
    worn: Option<String>,
}

impl Item {
    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// What limits a bag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "InventoryContainer")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Container {
    /// Each stack takes one slot.
    Slots {
        /// The slots across.
        width: Int<1, 100>,
        /// The slots down.
        height: Int<1, 100>,
    },
    /// Each item takes cells in its own shape. There may be 128 cells.
    Grid {
        /// The cells across.
        width: Int<1, 128>,
        /// The cells down.
        height: Int<1, 128>,
        /// Whether items may be turned.
        #[serde(default)]
        rotate: bool,
    },
    /// The most weight.
    Weight(Int<0, 1_000_000_000>),
}

/// One item in a bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    item: usize,
    cells: u128,
}

impl Piece {
    /// The item's number.
    pub fn item(self) -> usize {
        self.item
    }

    /// The cells that it takes on a grid, numbered row by row; none in another container.
    pub fn cells(self) -> impl Iterator<Item = u32> {
        (0..128).filter(move |cell| self.cells >> cell & 1 == 1)
    }
}

/// A bag and what is worn. Items are numbered as listed; another number panics. A change that
/// is refused leaves everything as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inventory {
    items: Vec<Item>,
    container: Container,
    /// For each item, every set of cells that it could take on the grid.
    places: Vec<Vec<u128>>,
    bag: Vec<Piece>,
    worn: BTreeMap<String, usize>,
}

impl Inventory {
    /// An empty one. A fault's path starts with `items`, or with `grid`.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(items: Vec<Item>, container: Container) -> Result<Self, Fault> {
        check::names("items", items.iter().map(|item| &item.name), 1000)?;
        if let Container::Grid { width, height, .. } = container
            && width.get() * height.get() > 128
        {
            return Err(Fault::at("grid", "a grid may have at most 128 cells"));
        }
        let places = items.iter().enumerate().map(|(at, item)| {
            shape::places(item.shape.as_deref(), &container)
                .within(format_args!("items.{at}.shape"))
        });
        Ok(Self {
            places: places.try_collect()?,
            items,
            container,
            bag: Vec::new(),
            worn: BTreeMap::new(),
        })
    }

    /// The kinds of item.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// What is in the bag.
    pub fn bag(&self) -> &[Piece] {
        &self.bag
    }

    /// The item worn at a place.
    pub fn worn(&self, place: &str) -> Option<usize> {
        self.worn.get(place).copied()
    }

    /// Puts one in the bag; on a grid, at the first place where it fits.
    ///
    /// # Errors
    /// With the kind `BagFull`, if there is no room.
    pub fn add(&mut self, item: usize) -> Result<(), Fault> {
        let cells = match self.container {
            Container::Grid { .. } => {
                let taken = self.bag.iter().fold(0, |taken, piece| taken | piece.cells);
                self.places[item].iter().copied().find(|cells| cells & taken == 0)
            }
            _ => self.holds(self.bag.iter().map(|piece| piece.item).chain([item])).then_some(0),
        };
        let full = || {
            Fault::new(format_args!(
                "the inventory is full: there is no room for `{}`",
                self.items[item].name
            ))
            .with_kind(FaultKind::BagFull)
        };
        self.bag.push(Piece { item, cells: cells.ok_or_else(full)? });
        Ok(())
    }

    /// Takes one out of the bag.
    ///
    /// # Errors
    /// With the kind `NotOwned`, if there is none in the bag.
    pub fn remove(&mut self, item: usize) -> Result<(), Fault> {
        let missing = || {
            Fault::new(format_args!("there is no `{}` in the bag", self.items[item].name))
                .with_kind(FaultKind::NotOwned)
        };
        self.bag.remove(self.bag.iter().rposition(|piece| piece.item == item).ok_or_else(missing)?);
        Ok(())
    }

    /// Wears one from the bag, and puts in the bag what was worn there.
    ///
    /// # Errors
    /// With the kind `NotWearable`, `NotOwned`, or `BagFull` if what was worn does not fit in the bag.
    pub fn equip(&mut self, item: usize) -> Result<(), Fault> {
        let Item { name, worn, .. } = &self.items[item];
        let place = worn.clone().ok_or_else(|| {
            Fault::new(format_args!("`{name}` cannot be worn")).with_kind(FaultKind::NotWearable)
        })?;
        self.or_undo(|this| {
            this.remove(item)?;
            this.worn.insert(place, item).map_or(Ok(()), |old| this.add(old))
        })
    }

    /// Puts in the bag what is worn at a place.
    ///
    /// # Errors
    /// With the kind `NotOwned` if nothing is worn there, or `BagFull`.
    pub fn unequip(&mut self, place: &str) -> Result<(), Fault> {
        self.or_undo(|this| {
            let item = this.worn.remove(place).ok_or_else(|| {
                Fault::new(format_args!("nothing is worn at `{place}`"))
                    .with_kind(FaultKind::NotOwned)
            })?;
            this.add(item)
        })
    }

    /// Whether the slots or the weight allow a bag of these items. A grid is judged by its cells instead.
    fn holds(&self, items: impl Iterator<Item = usize>) -> bool {
        match self.container {
            Container::Slots { width, height } => {
                let stacks = items
                    .ordered()
                    .dedup_with_count()
                    .map(|(count, at)| count.div_ceil(self.items[at].stack.usize()));
                stacks.sum::<usize>() <= width.usize() * height.usize()
            }
            Container::Grid { .. } => true,
            // What is worn still has to be carried.
            Container::Weight(most) => {
                items
                    .chain(self.worn.values().copied())
                    .map(|at| self.items[at].weight.u64())
                    .sum::<u64>()
                    <= most.u64()
            }
        }
    }

    fn or_undo(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let before = (self.bag.clone(), self.worn.clone());
        change(self).inspect_err(|_| (self.bag, self.worn) = before)
    }
}
