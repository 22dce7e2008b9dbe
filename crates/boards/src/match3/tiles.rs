//! The tiles of a board: their colours, and which are specials.

use super::cells::{Colors, Plane, Set, StoredSet};

/// What a special does. Rows and columns are those of the turned board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Power {
    Row,
    Column,
    Bomb,
    Homing,
    Color,
}

impl Power {
    pub(crate) const ALL: [Self; 5] =
        [Self::Row, Self::Column, Self::Bomb, Self::Homing, Self::Color];

    /// From the designer's board to the turned one, or back.
    pub(crate) fn turned(self, turned: bool) -> Self {
        match self {
            Self::Row if turned => Self::Column,
            Self::Column if turned => Self::Row,
            other => other,
        }
    }

    pub(crate) fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// Three planes that say what is special about each tile.
///
/// | `across` | `upright` | `odd` | is |
/// |---|---|---|---|
/// | 1 | 0 | 0 | a row piece |
/// | 0 | 1 | 0 | a column piece |
/// | 1 | 1 | 0 | a bomb |
/// | 0 | 0 | 1 | a homing piece |
/// | 1 | 0 | 1 | a colour piece |
/// | 0 | 1 | 1 | a falling piece of the level's, in the place of a tile |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks<S> {
    pub(crate) across: S,
    pub(crate) upright: S,
    pub(crate) odd: S,
}

impl<S: Set> Marks<S> {
    /// For specials in these cells, in the order of [`Power::ALL`].
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn of([rows, columns, bombs, homing, rainbows]: [S; 5]) -> Self {
        Self { across: rows | bombs | rainbows, upright: columns | bombs, odd: homing | rainbows }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn cells(&self) -> S {
        self.across | self.upright | self.odd
    }
}

/// Everything that falls and takes up a cell. An empty cell is in no plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiles<S> {
    /// A plane for each bit of a colour's number.
    pub(crate) colors: [S; 3],
    pub(crate) colored: S,
    pub(crate) marks: Marks<S>,
    /// Also has the new tiles whose colour is not yet known.
    pub(crate) filled: S,
}

/// Tiles with an expression for each plane, written out so that the planes stay in registers.
macro_rules! map_tiles {
    ($tiles:expr, |$plane:ident| $value:expr) => {
        $crate::match3::tiles::Tiles {
            colors: [
                map_tiles!($plane = &$tiles.colors[0], $value),
                map_tiles!($plane = &$tiles.colors[1], $value),
                map_tiles!($plane = &$tiles.colors[2], $value),
            ],
            colored: map_tiles!($plane = &$tiles.colored, $value),
            marks: $crate::match3::tiles::Marks {
                across: map_tiles!($plane = &$tiles.marks.across, $value),
                upright: map_tiles!($plane = &$tiles.marks.upright, $value),
                odd: map_tiles!($plane = &$tiles.marks.odd, $value),
            },
            filled: map_tiles!($plane = &$tiles.filled, $value),
        }
    };
    ($plane:ident = $old:expr, $value:expr) => {{
        let $plane = $old;
        $value
    }};
}

impl<S: Set> Tiles<S> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn get(stored: &Tiles<StoredSet<S>>) -> Self {
        map_tiles!(stored, |plane| S::get(plane))
    }

    /// The same tiles on every board.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn load(tiles: &Tiles<Plane>) -> Self {
        map_tiles!(tiles, |plane| S::load(plane))
    }

    /// On a `plain` board there are no marks, and so they are left as they are.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn put(&self, stored: &mut Tiles<StoredSet<S>>, plain: bool) {
        self.colors[0].put(&mut stored.colors[0]);
        self.colors[1].put(&mut stored.colors[1]);
        self.colors[2].put(&mut stored.colors[2]);
        self.colored.put(&mut stored.colored);
        self.filled.put(&mut stored.filled);
        if !plain {
            self.marks.across.put(&mut stored.marks.across);
            self.marks.upright.put(&mut stored.marks.upright);
            self.marks.odd.put(&mut stored.marks.odd);
        }
    }

    /// The falling pieces.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn pieces(&self) -> S {
        self.marks.upright & self.marks.odd
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn specials(&self) -> S {
        self.marks.cells() & !self.pieces()
    }

    /// The tiles with nothing special about them.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn ordinary(&self) -> S {
        self.colored & !self.marks.cells()
    }

    /// The new tiles whose colour is not yet known.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn unknown(&self) -> S {
        self.filled & !(self.colored | self.marks.cells())
    }

    /// The specials of each power, in the order of [`Power::ALL`].
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn powers(&self) -> [S; 5] {
        let Marks { across, upright, odd } = self.marks;
        [
            across & !(upright | odd),
            upright & !(across | odd),
            across & upright,
            odd & !(across | upright),
            odd & across,
        ]
    }

    /// The colours, without those of the `hidden` cells.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn colors(&self, hidden: S) -> Colors<S> {
        Colors { planes: self.colors, live: self.colored & !hidden }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn remove(&mut self, cells: S) {
        *self = map_tiles!(self, |plane| *plane & !cells);
    }

    /// Gives these cells a colour. Any special there stays one.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn paint(&mut self, cells: S, color: u8) {
        let [a, b, c] = self.colors;
        self.colors = [
            a & !cells | cells.when(color & 1 != 0),
            b & !cells | cells.when(color & 2 != 0),
            c & !cells | cells.when(color & 4 != 0),
        ];
        self.colored |= cells;
        self.filled |= cells;
    }

    /// Marks some tiles. A falling piece, a colour piece and a `colorless` special lose their colour.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn mark(&mut self, new: Marks<S>, colorless: bool) {
        let (cells, old) = (new.cells(), self.marks);
        let keep = !(cells.when(colorless) | new.odd & (new.across | new.upright));
        self.colors = [self.colors[0] & keep, self.colors[1] & keep, self.colors[2] & keep];
        self.colored &= keep;
        self.marks = Marks {
            across: old.across & !cells | new.across,
            upright: old.upright & !cells | new.upright,
            odd: old.odd & !cells | new.odd,
        };
        self.filled |= cells;
    }

    /// Makes these tiles specials.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn empower(&mut self, cells: S, power: Power, colorless: bool) {
        let mut powers = [S::none(); 5];
        powers[power as usize] = cells;
        self.mark(Marks::of(powers), colorless);
    }
}

impl Tiles<Plane> {
    pub(crate) fn color_at(&self, bit: u8) -> Option<u8> {
        let color =
            self.colors.iter().rev().fold(0, |color, set| color << 1 | u8::from(set.has(bit)));
        self.colored.has(bit).then_some(color)
    }

    pub(crate) fn power_at(&self, bit: u8) -> Option<Power> {
        self.powers().iter().position(|cells| cells.has(bit)).map(|index| Power::ALL[index])
    }
}
