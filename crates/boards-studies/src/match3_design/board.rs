//! A level's rows of characters, and the ways to thicken and thin one kind of piece on them.

use super::kinds::{Kind, Role, position};
use super::shapes::{Motif, SHELL};
use itertools::{Itertools, iproduct};
use permille_boards::match3::PieceLayer;
use permille_study::generate::Brief;
use serde_json::{Value, json};

pub(super) type Cell = (usize, usize);

const LAYOUT: &str = "";
/// The most of the cells that may have something under their tiles, or in the way of them, in per cent.
const MAX_UNDER: usize = 85;
const MAX_IN_THE_WAY: usize = 50;
const MAX_SOLITARY: usize = 8;

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub(super) size: (usize, usize),
    pub(super) kinds: &'a [Kind],
    /// Each layer's name and characters. The first is the layout.
    layers: Vec<(String, Vec<char>)>,
}

/// A change to the pieces that mirror each other.
pub(super) struct Change {
    /// Growing takes the lowest first, and shrinking the highest.
    pub(super) rank: i32,
    cells: Vec<Cell>,
    pub(super) symbol: char,
}

impl<'a> Board<'a> {
    pub(super) fn empty(size: (usize, usize), kinds: &'a [Kind]) -> Self {
        Self { size, kinds, layers: vec![(LAYOUT.to_owned(), vec!['.'; size.0 * size.1])] }
    }

    /// The board of a config that the game has accepted.
    pub(super) fn read(config: &Value, kinds: &'a [Kind]) -> Option<Self> {
        let symbols = |rows: &Value| {
            rows.as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_str)
                .flat_map(str::chars)
                .collect_vec()
        };
        let named = config["layers"]
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, rows)| (name.clone(), symbols(rows)));
        let layers = [(LAYOUT.to_owned(), symbols(&config["layout"]))]
            .into_iter()
            .chain(named)
            .collect_vec();
        let height = config["layout"].as_array()?.len();
        let size = (layers[0].1.len().checked_div(height)?, height);
        layers.iter().all(|layer| layer.1.len() == size.0 * size.1).then_some(Self {
            size,
            kinds,
            layers,
        })
    }

    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        self.layers
            .iter()
            .map(|layer| layer.1.chunks(self.size.0).map(String::from_iter).collect())
            .collect()
    }

    /// The rows with only their pieces and missing cells, which is all that the rules on shapes should see.
    pub(super) fn shapes(&self) -> Vec<Vec<String>> {
        let is_shape = |symbol: &char| {
            *symbol != '.'
                && ("_#".contains(*symbol)
                    || self.kinds.iter().any(|kind| kind.has_symbol(*symbol)))
        };
        let row = |row: &[char]| {
            row.iter().map(|symbol| if is_shape(symbol) { *symbol } else { '.' }).collect()
        };
        self.layers.iter().map(|layer| layer.1.chunks(self.size.0).map(row).collect()).collect()
    }

    /// A text that is the same for boards with the same cells.
    pub(super) fn outline(&self) -> String {
        let cells: String =
            self.cells().map(|cell| if self.is_cell(cell) { '.' } else { '_' }).collect();
        format!("{}{cells}", self.size.0)
    }

    pub(super) fn without(mut self, layer: &str) -> Self {
        self.layers.retain(|own| own.0 != layer);
        self
    }

    pub(super) fn write(&self, config: &mut Value) {
        for ((name, _), rows) in self.layers.iter().zip(self.rows()) {
            *(if name == LAYOUT { &mut config["layout"] } else { &mut config["layers"][name] }) =
                json!(rows);
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        iproduct!(0..self.size.1, 0..self.size.0).map(|(y, x)| (x, y))
    }

    pub(super) fn symbols(&self, (x, y): Cell) -> impl Iterator<Item = char> {
        let layers = if x < self.size.0 && y < self.size.1 { &self.layers[..] } else { &[] };
        layers.iter().map(move |layer| layer.1[y * self.size.0 + x])
    }

    /// The layout's character.
    pub(super) fn ground(&self, cell: Cell) -> char {
        self.symbols(cell).next().unwrap_or('_')
    }

    pub(super) fn is_typed(&self, symbol: char) -> bool {
        self.layers.iter().any(|layer| position(&layer.1, symbol).is_some())
    }

    /// The kinds that are on it.
    pub(super) fn present(&self) -> impl Iterator<Item = &'a Kind> {
        self.kinds.iter().filter(|kind| kind.symbols.iter().any(|&symbol| self.is_typed(symbol)))
    }

    pub(super) fn partner(&self, kind: &Kind) -> Option<&'a Kind> {
        let name = kind.partner.as_ref()?;
        self.kinds.iter().find(|other| other.is_named(name) && !other.symbols.is_empty())
    }

    /// Whether something lies on a cell that would keep a buried piece in it.
    pub(super) fn is_covered(&self, cell: Cell) -> bool {
        self.has(cell, |kind| kind.role == Role::Floor || kind.blocks)
    }

    /// The groups of these cells that are joined side to side.
    pub(super) fn regions(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let (mut left, mut regions) = (self.cells().map(is_wanted).collect_vec(), Vec::new());
        for first in self.cells() {
            let (mut open, mut region) = (vec![first], Vec::new());
            while let Some((x, y)) = open.pop() {
                if x < self.size.0
                    && y < self.size.1
                    && std::mem::take(&mut left[y * self.size.0 + x])
                {
                    region.push((x, y));
                    open.extend(Self::beside((x, y)));
                }
            }
            regions.extend(Some(region).filter(|region| !region.is_empty()));
        }
        regions
    }

    /// Deals a tile to each empty cell that tiles could reach anyway, since it would fill at the first move.
    pub(super) fn fill_open_gaps(&mut self, brief: &Brief) {
        if !self.is_typed('~') {
            return;
        }
        // For each column: whether a tile can come down from the row above, and whether one can slide from it.
        let mut above = vec![(true, false); self.size.0];
        for y in 0..self.size.1 {
            let row = (0..self.size.0).map(|x| {
                let slides = [x.wrapping_sub(1), x + 1]
                    .iter()
                    .any(|&x| above.get(x).is_some_and(|own| own.1));
                match self.ground((x, y)) {
                    '_' => (above[x].0, false),
                    '#' => (false, false),
                    _ if self.has((x, y), |kind| kind.blocks) => {
                        (self.has((x, y), |kind| kind.feeds), false)
                    }
                    '~' => (above[x].0 || slides, above[x].0 || slides),
                    _ => (true, true),
                }
            });
            above = row.collect_vec();
            for (x, own) in above.iter().enumerate() {
                if own.0 && self.ground((x, y)) == '~' && brief.lock((x, y)).is_none() {
                    brief
                        .symmetry
                        .images((x, y), self.size)
                        .for_each(|image| self.put(None, image, '.'));
                }
            }
        }
    }

    /// Puts a kind on as many of these cells as will take it, from the floor up. `strength` is asked of each corner.
    pub(super) fn stamp(
        &mut self,
        kind: &Kind,
        zone: &[Cell],
        brief: &Brief,
        strength: impl Fn(Cell) -> usize,
    ) {
        for &corner in zone.iter().sorted_by_key(|cell| (usize::MAX - cell.1, cell.0)) {
            let fits = |cells: &Vec<Cell>| {
                cells.iter().all(|&cell| zone.contains(&cell) && self.is_blank(kind, cell, brief))
            };
            let cells = self.orbit(kind, corner, brief).filter(fits);
            let symbol = kind.symbols[strength(corner).min(kind.symbols.len() - 1)];
            cells.into_iter().flatten().for_each(|cell| self.put(Some(kind), cell, symbol));
        }
    }

    pub(super) fn put_spawner(&mut self, cell: Cell, symbol: char, brief: &Brief) {
        if self.is_cell(cell) && brief.lock(cell).is_none() {
            let layer = self.layer("spawners".to_owned());
            self.layers[layer].1[cell.1 * self.size.0 + cell.0] = symbol;
        }
    }

    /// The place of a layer, which is added if need be.
    fn layer(&mut self, name: String) -> usize {
        self.layers.iter().position(|layer| layer.0 == name).unwrap_or_else(|| {
            self.layers.push((name, vec!['.'; self.size.0 * self.size.1]));
            self.layers.len() - 1
        })
    }

    pub(super) fn is_cell(&self, cell: Cell) -> bool {
        self.symbols(cell).next().is_some_and(|symbol| !matches!(symbol, '_' | '#'))
    }

    /// How many hits above the weakest the kind has on a cell, if it is there.
    pub(super) fn strength(&self, kind: &Kind, cell: Cell) -> Option<usize> {
        self.symbols(cell).find_map(|symbol| position(&kind.symbols, symbol))
    }

    pub(super) fn count(&self, kind: &Kind) -> usize {
        self.cells().filter(|&cell| self.strength(kind, cell).is_some()).count()
    }

    /// The layer that has the kind already, or else the usual one for it.
    fn layer_of(&self, kind: &Kind) -> &str {
        let found =
            self.layers.iter().find(|layer| layer.1.iter().any(|symbol| kind.has_symbol(*symbol)));
        found.map(|layer| layer.0.as_str()).unwrap_or(match kind.layer {
            _ if kind.role == Role::Buried => "buried",
            PieceLayer::Under if matches!(kind.role, Role::Belt | Role::Inert) => "ground",
            PieceLayer::Under => "under",
            PieceLayer::Over => "over",
            _ => LAYOUT,
        })
    }

    /// Types a character of a kind, or else any character in the layout. `.` takes the kind away.
    pub(super) fn put(&mut self, kind: Option<&Kind>, cell: Cell, symbol: char) {
        let index = cell.1 * self.size.0 + cell.0;
        let holder = kind
            .and_then(|kind| self.layers.iter().position(|layer| kind.has_symbol(layer.1[index])));
        let name = kind.map_or(LAYOUT, |kind| self.layer_of(kind)).to_owned();
        let layer = holder.unwrap_or_else(|| self.layer(name));
        self.layers[layer].1[index] = symbol;
    }

    pub(super) fn has(&self, cell: Cell, is_wanted: impl Fn(&Kind) -> bool) -> bool {
        self.symbols(cell).any(|symbol| {
            symbol != '.'
                && self.kinds.iter().any(|kind| kind.has_symbol(symbol) && is_wanted(kind))
        })
    }

    /// Whether two kinds would be in each other's way in one cell.
    fn clash(kind: &Kind, other: &Kind) -> bool {
        let depth = |kind: &Kind| match kind.role {
            _ if kind.layer != PieceLayer::Under => 0,
            Role::Buried => 3,
            Role::Belt | Role::Inert => 2,
            _ => 1,
        };
        depth(kind) == depth(other)
    }

    fn is_blank(&self, kind: &Kind, cell: Cell, brief: &Brief) -> bool {
        let (is_under, name) = (kind.layer == PieceLayer::Under, self.layer_of(kind));
        let mut layers = self.layers.iter().zip(self.symbols(cell));
        self.is_cell(cell)
            && layers.all(|(layer, symbol)| {
                (layer.0 != name || symbol == '.')
                    && (is_under || !matches!(symbol, '~' | '-' | '|' | '*' | '+' | '@'))
            })
            && brief.lock(cell).is_none()
            && !self.has(cell, |other| Self::clash(kind, other))
    }

    fn is_free(&self, kind: &Kind, cell: Cell, brief: &Brief) -> bool {
        let is_under = kind.layer == PieceLayer::Under;
        // New tiles need room to come in, and an item some way to fall.
        let depth = |rows: &mut dyn Iterator<Item = usize>| {
            rows.filter(|&y| self.is_cell((cell.0, y))).count()
        };
        let has_room = match kind.role == Role::Item {
            true => depth(&mut (cell.1 + 1..self.size.1)) >= 2,
            false => is_under || depth(&mut (0..cell.1)) >= 1 && cell.1 >= 2,
        };
        has_room && self.is_blank(kind, cell, brief)
    }

    fn body((x, y): Cell, kind: &Kind) -> impl Iterator<Item = Cell> + use<> {
        iproduct!(x..x + kind.size.0, y..y + kind.size.1)
    }

    /// The top left cell of each piece of a kind.
    pub(super) fn corners(&self, kind: &Kind) -> Vec<Cell> {
        let (mut corners, mut covered) = (Vec::new(), Vec::new());
        for cell in self.cells().filter(|&cell| self.strength(kind, cell).is_some()) {
            if !covered.contains(&cell) {
                corners.push(cell);
                covered.extend(Self::body(cell, kind));
            }
        }
        corners
    }

    /// The cells of a piece and of its images, unless those would overlap in part.
    fn orbit(&self, kind: &Kind, corner: Cell, brief: &Brief) -> Option<Vec<Cell>> {
        let room =
            (self.size.0.checked_sub(kind.size.0)? + 1, self.size.1.checked_sub(kind.size.1)? + 1);
        let corners = (corner.0 < room.0 && corner.1 < room.1)
            .then(|| brief.symmetry.images(corner, room).unique())?;
        let cells = corners.flat_map(|corner| Self::body(corner, kind)).collect_vec();
        cells.iter().all_unique().then_some(cells)
    }

    pub(super) fn beside((x, y): Cell) -> [Cell; 4] {
        [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
    }

    /// The cells of a kind that have no other beside them.
    pub(super) fn loners(&self, kind: &Kind) -> Vec<Cell> {
        let has = |cell| self.strength(kind, cell).is_some();
        self.cells().filter(|&cell| has(cell) && !Self::beside(cell).into_iter().any(has)).collect()
    }

    /// A drawn level has no motif, so its pieces fill their hollows first and lose their fringes first.
    fn rank(&self, kind: &Kind, cells: &[Cell], motif: Option<Motif>) -> i32 {
        let crowding = |(x, y): Cell| {
            iproduct!(x.saturating_sub(1)..=x + 1, y.saturating_sub(1)..=y + 1)
                .filter(|&cell| cell != (x, y) && self.strength(kind, cell).is_some())
                .count() as i32
        };
        let ranks = cells.iter().map(|&cell| {
            motif.map_or_else(|| -crowding(cell) * SHELL / 2, |motif| motif.rank(cell, self.size))
        });
        ranks.min().unwrap_or(0)
    }

    /// Each way to add pieces or hits of a kind, best first. A further hit ranks `depth` later than the piece itself.
    pub(super) fn thickenings(
        &self,
        kind: &Kind,
        brief: &Brief,
        motif: Option<Motif>,
        depth: i32,
    ) -> Vec<Change> {
        let is_under = kind.layer == PieceLayer::Under;
        let used =
            self.cells().filter(|&cell| self.has(cell, |other| Self::clash(kind, other))).count();
        let allowed = self.cells().filter(|&cell| self.is_cell(cell)).count()
            * if is_under { MAX_UNDER } else { MAX_IN_THE_WAY }
            / 100;
        let room = allowed.saturating_sub(used).min(if kind.is_solitary() {
            MAX_SOLITARY.saturating_sub(self.count(kind))
        } else {
            usize::MAX
        });
        let corners = self.corners(kind);
        let change = |corner: Cell| {
            let cells = self.orbit(kind, corner, brief)?;
            let strength = match self.strength(kind, corner) {
                Some(now) if corners.contains(&corner) => cells
                    .iter()
                    .all(|&cell| {
                        self.strength(kind, cell) == Some(now) && brief.lock(cell).is_none()
                    })
                    .then_some(now + 1)?,
                _ => (cells.len() <= room
                    && cells.iter().all(|&cell| self.is_free(kind, cell, brief)))
                .then_some(0)?,
            };
            Some(Change {
                rank: self.rank(kind, &cells, motif) + depth * strength as i32,
                cells,
                symbol: *kind.symbols.get(strength)?,
            })
        };
        self.cells()
            .filter_map(change)
            .unique_by(|change| change.cells.iter().min().copied())
            .sorted_by_key(|change| change.rank)
            .collect()
    }

    /// Each way to take pieces or hits of a kind away, best first.
    pub(super) fn thinnings(
        &self,
        kind: &Kind,
        brief: &Brief,
        motif: Option<Motif>,
        depth: i32,
    ) -> Vec<Change> {
        let change = |corner: Cell| {
            let now = self.strength(kind, corner)?;
            // An image that was drawn differently is left alone.
            let own = || Self::body(corner, kind).collect_vec();
            let cells = self
                .orbit(kind, corner, brief)
                .filter(|cells| cells.iter().all(|&cell| self.strength(kind, cell) == Some(now)))
                .unwrap_or_else(own);
            let symbol = now.checked_sub(1).map_or('.', |weaker| kind.symbols[weaker]);
            cells.iter().all(|&cell| brief.lock(cell).is_none()).then(|| Change {
                rank: self.rank(kind, &cells, motif) + depth * now as i32,
                cells,
                symbol,
            })
        };
        self.corners(kind)
            .into_iter()
            .filter_map(change)
            .unique_by(|change| change.cells.iter().min().copied())
            .sorted_by_key(|change| -change.rank)
            .collect()
    }

    pub(super) fn apply(&mut self, kind: &Kind, change: &Change) {
        change.cells.iter().for_each(|&cell| self.put(Some(kind), cell, change.symbol));
    }
}
