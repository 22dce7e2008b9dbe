//! Random pieces and colours.

use super::*;

impl Twin {
    /// These weights, or else the level's, in their lowest terms.
    pub(super) fn weights(&self, given: &Value) -> Vec<u32> {
        let given = if given.is_null() { &self.level["colorWeights"] } else { given };
        let colors = 0..self.level["colors"].as_u64().unwrap_or(6) as usize;
        let weights = Vec::from_iter(colors.map(|color| given[color].as_u64().unwrap_or(1) as u32));
        let divides = |divisor: &u32| weights.iter().all(|weight| weight % divisor == 0);
        let divisor = (1..=*weights.iter().max().unwrap()).rfind(divides).unwrap();
        weights.iter().map(|weight| weight / divisor).collect()
    }

    pub(super) fn draw(&self, weights: &Value, luck: &mut Stream) -> u8 {
        luck.weighted(&self.weights(weights)).unwrap() as u8
    }

    /// Colours these cells. One draw serves up to four, as the digits of a number.
    pub(super) fn paint(&mut self, cells: &Cells, weights: &[u32], luck: &mut Stream) {
        let tickets = Vec::from_iter(
            (0..).zip(weights).flat_map(|(color, &weight)| vec![color; weight as usize]),
        );
        let base = tickets.len() as u64;
        let digits = (2..=4).rfind(|&digits| base.pow(digits) <= 1296).unwrap_or(1);
        for batch in Vec::from_iter(cells).chunks(digits as usize) {
            let mut number = u64::from(luck.below(base.pow(digits) as u32));
            for &&at in batch {
                self.tiles
                    .insert(at, Tile::Gem(Some(tickets[(number % base) as usize]), self.power(at)));
                number /= base;
            }
        }
    }

    /// `room` is the cells on which nothing was typed.
    pub(super) fn scatter(&mut self, mut room: Cells, luck: &mut Stream) {
        let put = |twin: &mut Self, name: &str, hits: u8, at: At| {
            let kind = twin.kinds_named(&name.into())[0];
            twin.note("scattered");
            twin.put_thing(kind, twin.full_hits(kind).min(hits), [at].into());
        };
        for (key, name, hits) in [
            ("stones", "stone", 99),
            ("locks", "lock", 99),
            ("blockers", "blocker", 99),
            ("jellies", "jelly", 1),
        ] {
            for _ in 0..self.level["scatter"][key].as_u64().unwrap_or(0) {
                let at = pick(&room, luck).and_then(|at| room.take(&at));
                put(self, name, hits, at.unwrap());
            }
        }
        let [ice, double, single] = ["icePermille", "doubleJellyPermille", "jellyPermille"]
            .map(|key| self.level["covers"][key].as_u64().unwrap_or(0) as u32);
        for at in room.into_iter().filter(|_| ice + double + single > 0) {
            if let Some(&(name, hits)) = [("ice", 99), ("jelly", 99), ("jelly", 1)]
                .get(luck.weighted(&[ice, double, single, 1000 - ice - double - single]).unwrap())
            {
                put(self, name, hits, at);
            }
        }
    }

    /// The first deal has only the `undealt` cells to colour.
    pub(super) fn deal(&mut self, undealt: Option<Cells>, luck: &mut Stream) {
        let loose = self.only(|at| self.is_ordinary(at) && !self.is_held(at));
        for attempt in 0..50 {
            let cells = undealt.as_ref().filter(|_| attempt < 25).unwrap_or(&loose);
            let is_quiet = match self.level["deal"] == "cellByCell" && !self.is_tapping() {
                true => self.deal_cell_by_cell(cells, luck),
                false => self.deal_all_at_once(cells, luck),
            };
            if is_quiet && !self.moves().is_empty() {
                return;
            }
        }
        self.outcome = Some(Outcome::Loss);
    }

    fn deal_all_at_once(&mut self, cells: &Cells, luck: &mut Stream) -> bool {
        let mut again = cells.clone();
        (0..200).any(|round| {
            let weights = Vec::from_iter(
                self.weights(&Value::Null)
                    .into_iter()
                    .map(|weight| if round < 10 { weight } else { weight.min(1) }),
            );
            self.paint(&again, &weights, luck);
            let shapes = self.shapes(|at| self.color(at).filter(|_| !self.is_tapping()));
            again = &shapes.runs.iter().flat_map(|run| &run[1..run.len() - 1]).copied().collect()
                & cells;
            if again.is_empty() {
                again = &shapes.cells() & cells;
            }
            again.is_empty()
        })
    }

    fn deal_cell_by_cell(&mut self, cells: &Cells, luck: &mut Stream) -> bool {
        self.note("cell by cell");
        let mut colors: BTreeMap<_, _> = (&self.cells - cells)
            .into_iter()
            .filter_map(|at| Some((at, self.color(at)?)))
            .collect();
        let (weights, mut draws) = (self.weights(&Value::Null), BTreeMap::<i32, u32>::new());
        for &at in cells {
            let is_barred =
                |color: u8| self.completes(at, |other| colors.get(&other) == Some(&color));
            let color = loop {
                let (color, draws) =
                    (self.draw(&Value::Null, luck), draws.entry(at.0).or_default());
                *draws += 1;
                if !is_barred(color) {
                    break color;
                }
                if *draws % 32 == 0
                    && (0..).zip(&weights).all(|(color, &weight)| weight == 0 || is_barred(color))
                {
                    return false;
                }
            };
            colors.insert(at, color);
        }
        for &at in cells {
            self.tiles.insert(at, Tile::Gem(Some(colors[&at]), self.power(at)));
        }
        true
    }
}
