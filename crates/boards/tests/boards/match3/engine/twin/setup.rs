//! The level's keys and its layout.

use super::*;
use permille_boards::Cell;

impl Twin {
    /// `used` is the names of the kinds that can be on the board.
    pub(in super::super) fn start(level: &Value, used: &[&str], luck: &mut Stream) -> Self {
        let library: Value = serde_json::from_str(super::super::LIBRARY).unwrap();
        let define = |&name: &&str| {
            let own = &level["pieces"][name];
            let base = if own.is_null() {
                &library[name]
            } else {
                &library[own["like"].as_str().unwrap_or_default()]
            };
            (
                name.to_owned(),
                Value::from_iter(
                    entries(base).chain(entries(own)).map(|(key, value)| (key, value.clone())),
                ),
            )
        };
        let mut kinds = Vec::from_iter(used.iter().map(define));
        kinds.sort_by_key(|(name, keys)| (keys["falls"] == true, name.clone()));
        let mut twin = Self {
            level: level.clone(),
            later_boards: list(&level["boards"]).to_vec(),
            kinds,
            counters: entries(&level["counters"])
                .map(|(name, start)| (name.clone(), start.as_i64().unwrap()))
                .collect(),
            moves_left: level["moves"].as_i64().unwrap(),
            ..Self::default()
        };
        twin.set_up(luck);
        twin
    }

    /// Starts the next board, if there is a move left.
    pub(super) fn go_on(&mut self, luck: &mut Stream) {
        if self.moves_left == 0 {
            self.outcome = Some(Outcome::Loss);
            return;
        }
        self.note("next board");
        let board = self.later_boards.remove(0);
        for key in
            ["goals", "layout", "layers", "paths", "triggers", "falling", "scatter", "covers"]
        {
            self.level[key] = board[key].clone();
        }
        (self.board_number, self.moves_made, self.done) =
            (self.board_number + 1, 0, BTreeMap::new());
        self.set_up(luck);
    }

    fn set_up(&mut self, luck: &mut Stream) {
        let mut typed: Vec<(At, char)> = Vec::new();
        for rows in [&self.level["layout"]]
            .into_iter()
            .chain(entries(&self.level["layers"]).map(|layer| layer.1))
        {
            for (row, text) in (0..).zip(list(rows)) {
                let symbols = (0..).zip(text.as_str().unwrap().chars());
                typed.extend(
                    symbols.map(|(column, symbol)| (self.at(Cell::new(column, row)), symbol)),
                );
            }
        }
        let with = |is_so: &dyn Fn(char) -> bool| {
            Cells::from_iter(typed.iter().filter(|entry| is_so(entry.1)).map(|entry| entry.0))
        };
        self.holes = with(&|symbol| symbol == '_');
        self.cells = &with(&|_| true) - &with(&|symbol| "_#".contains(symbol));
        self.tiles = self.cells.iter().map(|&at| (at, Tile::Gem(Some(0), None))).collect();
        (self.things, self.triggers) = (Vec::new(), self.list_triggers());
        for (at, color) in typed.iter().filter_map(|&(at, symbol)| Some((at, symbol.to_digit(8)?)))
        {
            self.tiles.insert(at, Tile::Gem(Some(color as u8), None));
        }
        typed.iter().for_each(|&(at, symbol)| self.put_typed(at, symbol));
        self.connect(&|wanted| with(&|symbol| symbol == wanted));
        let is_spawner = |symbol: char| {
            entries(&self.level["spawners"]).any(|(_, keys)| keys["symbol"] == symbol.to_string())
        };
        self.scatter(
            &self.cells - &with(&|symbol| !".=".contains(symbol) && !is_spawner(symbol)),
            luck,
        );
        (0..self.kinds.len())
            .for_each(|kind| self.draw_colors(kind, &self.anchors(kind, |_| true), luck));
        self.let_in_items(luck);
        self.note_arrivals();
        self.deal(
            Some(
                &self.only(|at| self.color(at).is_some())
                    - &with(&|symbol| symbol.is_ascii_digit()),
            ),
            luck,
        );
    }

    /// Finds the portals, bends, exits and sources.
    fn connect(&mut self, with: &dyn Fn(char) -> Cells) {
        let end = |name: &Value| self.cell_named(name.as_str().unwrap());
        self.portals = list(&self.level["falling"]["portals"])
            .iter()
            .map(|portal| (end(&portal["from"]), end(&portal["to"])))
            .collect();
        let bend = |thing: &Thing| {
            Some((
                thing.anchor(),
                self.side(self.key(thing.kind, "gravity")).filter(|&side| side != DOWN)?,
            ))
        };
        self.bends = self.things.iter().filter_map(bend).collect();
        let is_edge = |at: At, way: i32| {
            self.bends
                .get(&at)
                .is_some_and(|side| !self.cells.contains(&step(at, (way * side.0, way * side.1))))
        };
        let is_lowest = |(x, y): At| (0..y).all(|below| !self.cells.contains(&(x, below)));
        let usual_exits = self.only(|at| is_lowest(at) && !self.is_diverted(at) || is_edge(at, 1));
        let is_fed = |at: At| {
            self.cells.iter().any(|&above| {
                !self.is_diverted(above) && self.landing(step(above, DOWN)) == Some(at)
            })
        };
        let top = self
            .at(Cell::new(0, 0))
            .1
            .max(self.at(Cell::new(self.size().0 as u8 - 1, self.size().1 as u8 - 1)).1);
        let is_source = |at: At| {
            (self.landing((at.0, top)) == Some(at) || is_edge(at, -1) && !is_fed(at))
                && !self.is_arrival(at)
        };
        self.sources = self.only(|at| self.level["falling"]["spawn"] != "typed" && is_source(at));
        self.exits = if with('=').is_empty() { usual_exits } else { with('=') };
        let (mut claimed, mut spawners) = (Cells::new(), Vec::new());
        for (_, keys) in entries(&self.level["spawners"]) {
            let cells: Cells = with(keys["symbol"].as_str().unwrap().parse().unwrap())
                .into_iter()
                .filter_map(|at| self.landing(at))
                .collect();
            spawners.push((keys.clone(), &cells - &claimed, 0));
            claimed.extend(cells);
        }
        self.spawners = spawners;
        self.sources.extend(claimed);
    }

    fn put_typed(&mut self, at: At, symbol: char) {
        if let Some(index) = "-|*+@".find(symbol) {
            let name = ["row", "column", "bomb", "homing", "color"][index];
            return self.empower(at, self.special(name).unwrap());
        }
        if symbol == '~' {
            self.tiles.remove(&at);
        }
        for kind in 0..self.kinds.len() {
            let worn = self
                .key(kind, "symbol")
                .as_str()
                .unwrap()
                .chars()
                .rev()
                .position(|own| own == symbol);
            if let Some(worn) = worn.filter(|_| !self.kinds_at(at).any(|other| other == kind)) {
                let ([width, height], Cell { column, row }) = (self.extent(kind), self.cell(at));
                let body = (0..width * height)
                    .map(|n| self.at(Cell::new(column + n % width, row + n / width)));
                self.put_thing(kind, self.full_hits(kind) - worn as u8, body.collect());
            }
        }
    }

    fn extent(&self, kind: usize) -> [u8; 2] {
        ["width", "height"].map(|key| self.key(kind, key).as_u64().unwrap_or(1) as u8)
    }

    /// The cells of a piece of this kind whose lower left cell is `at`.
    pub(super) fn body(&self, kind: usize, at: At) -> Cells {
        let [width, height] = self.extent(kind).map(i32::from);
        let (across, up) =
            if self.turned("row") == "row" { (width, height) } else { (height, width) };
        (0..across * up).map(|n| step(at, (n % across, n / across))).collect()
    }

    pub(super) fn cell_named(&self, name: &str) -> At {
        self.at(Cell::new(name.as_bytes()[0] - b'a', name[1..].parse::<u8>().unwrap() - 1))
    }

    pub(super) fn path(&self, name: &str) -> Vec<At> {
        let mut cells = Vec::new();
        for stretch in self.level["paths"][name].as_str().unwrap().split(' ') {
            let [from, to] = <[_; 2]>::from(stretch.split_once('-').unwrap_or((stretch, stretch)))
                .map(|name| self.cell_named(name));
            let next = |&at: &At| {
                (at != to).then(|| step(at, ((to.0 - at.0).signum(), (to.1 - at.1).signum())))
            };
            cells.extend(std::iter::successors(Some(from), next));
        }
        cells.dedup();
        cells
    }

    /// A designer's direction, on the turned board.
    pub(super) fn side(&self, name: &Value) -> Option<At> {
        let (_, column, row) = [("left", 0, 1), ("right", 2, 1), ("up", 1, 0), ("down", 1, 2)]
            .into_iter()
            .find(|side| name == side.0)?;
        let (from, to) = (self.at(Cell::new(1, 1)), self.at(Cell::new(column, row)));
        Some((to.0 - from.0, to.1 - from.1))
    }

    /// The first cell at or below this one, through holes.
    pub(super) fn landing(&self, mut at: At) -> Option<At> {
        while self.holes.contains(&at) {
            at.1 -= 1;
        }
        self.cells.contains(&at).then_some(at)
    }

    fn size(&self) -> At {
        let rows = list(&self.level["layout"]);
        (rows[0].as_str().unwrap().len() as i32, rows.len() as i32)
    }

    pub(in super::super) fn at(&self, cell: Cell) -> At {
        let (column, row, (width, height)) = (cell.column.into(), cell.row.into(), self.size());
        match self.level["falling"]["gravity"].as_str() {
            Some("up") => (column, row),
            Some("left") => (row, column),
            Some("right") => (row, width - 1 - column),
            _ => (column, height - 1 - row),
        }
    }

    pub(in super::super) fn cell(&self, at: At) -> Cell {
        let ((x, y), (width, height)) = (at, self.size());
        let (column, row) = match self.level["falling"]["gravity"].as_str() {
            Some("up") => (x, y),
            Some("left") => (y, x),
            Some("right") => (width - 1 - y, x),
            _ => (x, height - 1 - y),
        };
        Cell::new(column as u8, row as u8)
    }

    /// A special's name on the turned board, or back.
    pub(in super::super) fn turned<'a>(&self, name: &'a str) -> &'a str {
        match (name, matches!(self.level["falling"]["gravity"].as_str(), Some("left" | "right"))) {
            ("row", true) => "column",
            ("column", true) => "row",
            _ => name,
        }
    }

    pub(super) fn special(&self, name: &str) -> Option<&'static str> {
        ["row", "column", "bomb", "homing", "color", "line"]
            .into_iter()
            .find(|&it| it == self.turned(name))
    }

    pub(super) fn is_tapping(&self) -> bool {
        self.level["tap"].is_object()
    }

    pub(super) fn is_on(&self, switch: &str) -> bool {
        let specials = &self.level["specials"];
        specials[switch].as_bool().unwrap_or(match switch {
            "homing" => false,
            "colorless" => self.is_tapping(),
            "combine" | "chain" => true,
            _ => specials.is_object() || self.is_tapping(),
        })
    }

    pub(super) fn fires_by(&self, way: &str) -> bool {
        let usual = if self.is_on("colorless") { "tapOrSwap" } else { "match" };
        let fire = self.level["specials"]["fire"].as_str().unwrap_or(usual);
        if self.is_tapping() { way == "tap" } else { fire.to_lowercase().contains(way) }
    }
}
