//! Falling, one tile and one step at a time.

use super::*;

/// Where tiles can go, as the pieces now are.
struct Ways {
    open: Cells,
    /// Where the tile of each cell falls straight to.
    below: BTreeMap<At, At>,
    sources: Cells,
    /// The tops of shafts that are kept open for a large piece.
    reserved: Cells,
}

impl Twin {
    /// Whether a portal or a bend takes the tile of this cell.
    pub(super) fn is_diverted(&self, at: At) -> bool {
        self.bends.contains_key(&at) || self.portals.iter().any(|portal| portal.0 == at)
    }

    /// Whether a portal or a bend brings tiles here.
    pub(super) fn is_arrival(&self, at: At) -> bool {
        self.portals.iter().any(|portal| portal.1 == at)
            || self.bends.iter().any(|(&from, &side)| step(from, side) == at)
    }

    fn is_floor(&self, at: At) -> bool {
        self.is_diverted(at) || self.is_walled(at, DOWN)
    }

    fn ways(&self) -> Ways {
        let open = self.only(|at| !self.is_solid(at) && !self.is_held(at));
        let under = |at: At| self.landing(step(at, DOWN)).filter(|_| !self.is_floor(at));
        let link = |&at: &At| {
            Some((at, under(at).filter(|&to| open.contains(&to) && !self.is_walled(to, (0, 1)))?))
        };
        let below: BTreeMap<At, At> = open.iter().filter_map(link).collect();
        let sinks = |kind| self.is(kind, "falls") && self.is_large(kind);
        let reserved = self.only(|at| self.kinds_at(step(at, (0, 1))).any(sinks));
        let mut mouths = &(&open - &below.values().copied().collect()) - &reserved;
        if self.level["falling"]["spawn"] != "segments" {
            mouths = &mouths
                & &self
                    .only(|at| self.firm_at(at).any(|kind| self.is(kind, "feeds")))
                    .into_iter()
                    .filter_map(under)
                    .collect();
        }
        Ways { sources: &(&self.sources & &open) | &mouths, open, below, reserved }
    }

    pub(super) fn fall(&mut self, luck: &mut Stream) {
        self.settle(luck);
        while self.sink() {
            self.settle(luck);
        }
        self.paint(
            &self.only(|at| self.tiles.get(&at) == Some(&Tile::Fresh)),
            &self.weights(&Value::Null),
            luck,
        );
    }

    /// Moves a tile if the other cell is open and empty.
    fn carry(&mut self, ways: &Ways, (from, to): (At, At), rule: &str) -> bool {
        let can = [from, to].iter().all(|at| ways.open.contains(at))
            && self.tiles.contains_key(&from)
            && !self.tiles.contains_key(&to);
        if can {
            self.note(rule);
            self.exchange(from, to);
        }
        can
    }

    fn settle(&mut self, luck: &mut Stream) {
        let ways = self.ways();
        for tick in 0.. {
            assert!(tick < 10_000, "falling must end");
            let mut has_moved = false;
            for (&from, &to) in &ways.below {
                has_moved |= self.carry(
                    &ways,
                    (from, to),
                    if from.1 - to.1 > 1 { "fell through a hole" } else { "fell" },
                );
            }
            for portal in self.portals.clone() {
                has_moved |= self.carry(&ways, portal, "portal");
            }
            for side in [(-1, 0), (0, 1), (1, 0)] {
                let mut stream =
                    Vec::from_iter(self.only(|at| {
                        self.bends.get(&at) == Some(&side) && !self.is_walled(at, side)
                    }));
                stream.sort_by_key(|&(x, y)| -(x * side.0 + y * side.1));
                stream
                    .into_iter()
                    .for_each(|at| has_moved |= self.carry(&ways, (at, step(at, side)), "bend"));
            }
            let born = Cells::from_iter(
                ways.sources.iter().copied().filter(|at| !self.tiles.contains_key(at)),
            );
            self.seen.extend((&born - &self.sources).first().map(|_| "fed".to_owned()));
            self.spawn(&born, luck);
            if !self.slide(&ways) && born.is_empty() && !has_moved {
                break;
            }
        }
        self.seen.extend(
            ways.open
                .iter()
                .find(|at| !self.tiles.contains_key(at))
                .map(|_| "stays empty".to_owned()),
        );
    }

    /// Drops by a cell each large piece that has only gaps under it.
    fn sink(&mut self) -> bool {
        let mut has_sunk = false;
        for kind in Vec::from_iter(
            (0..self.kinds.len()).filter(|&kind| self.is(kind, "falls") && self.is_large(kind)),
        ) {
            let gaps = self.only(|at| {
                !self.tiles.contains_key(&at) && !self.is_solid(at) && !self.is_held(at)
            });
            let is_loose = |thing: &Thing| {
                let can_drop = |&at: &At| {
                    at.1 > thing.anchor().1 || !self.is_floor(at) && gaps.contains(&step(at, DOWN))
                };
                thing.cells.iter().all(|at| can_drop(at) && !self.is_held(*at))
            };
            for at in self.anchors(kind, is_loose) {
                self.note("sank");
                self.thing(kind, at).cells = self.body(kind, step(at, DOWN));
                has_sunk = true;
            }
        }
        has_sunk
    }

    fn spawn(&mut self, born: &Cells, luck: &mut Stream) {
        self.tiles.extend(born.iter().map(|&at| (at, Tile::Fresh)));
        for (index, (keys, cells, _)) in self.spawners.clone().into_iter().enumerate() {
            for &at in born.intersection(&cells) {
                self.spawners[index].2 += 1;
                let is_due = |drop: &&Value| {
                    let every = drop["every"].as_u64().unwrap();
                    let since =
                        self.spawners[index].2.checked_sub(drop["first"].as_u64().unwrap_or(every));
                    let on_board = self.cells_of(&self.kinds_named(&drop["piece"])).len() as u64;
                    since.is_some_and(|since| since % every == 0)
                        && drop["atOnce"].as_u64().is_none_or(|most| on_board < most)
                };
                let weights = &keys["colorWeights"];
                if let Some(drop) = list(&keys["drops"]).iter().find(is_due) {
                    self.note("spawner's drop");
                    self.put_named(&drop["piece"], &[at].into(), weights, luck);
                } else if weights.is_array() {
                    self.note("spawner's colour");
                    self.tiles.insert(at, Tile::Gem(Some(self.draw(weights, luck)), None));
                }
            }
        }
    }

    /// Each gap that nothing can feed from straight above takes a tile at rest from a corner.
    fn slide(&mut self, ways: &Ways) -> bool {
        let mode = self.level["falling"]["slide"].as_str().unwrap_or("diagonal").to_owned();
        let above = |at: &At| ways.below.iter().find(|link| link.1 == at).map(|link| *link.0);
        let is_dry = |at: At| {
            let is_fed = ways.sources.contains(&at)
                || ways.reserved.contains(&at)
                || self.bends.contains_key(&at)
                || self.is_arrival(at);
            !self.tiles.contains_key(&at) && !is_fed
        };
        let is_gap = |&at: &At| match mode.as_str() {
            "diagonal" => std::iter::successors(Some(at), above).all(is_dry),
            "corners" => is_dry(at) && above(&at).is_none(),
            _ => false,
        };
        let rests = |at: At| {
            !self.is_diverted(at)
                && std::iter::successors(Some(at), |at| ways.below.get(at).copied())
                    .all(|at| self.tiles.contains_key(&at))
        };
        let gaps = Vec::from_iter(ways.open.iter().copied().filter(is_gap));
        let corners = gaps.iter().flat_map(|&gap| [step(gap, (1, 1)), step(gap, (-1, 1))]);
        let mut resting: Cells = corners.filter(|&at| rests(at)).collect();
        let mut has_slid = false;
        for (dx, gap) in [1, -1].into_iter().flat_map(|dx| gaps.iter().map(move |&gap| (dx, gap))) {
            let (from, across) = (step(gap, (dx, 1)), (-dx, 0));
            let is_barred = |first, second| {
                self.is_walled(from, first) || self.is_walled(step(from, first), second)
            };
            if resting.contains(&from)
                && !(is_barred(across, DOWN) && is_barred(DOWN, across))
                && self.carry(ways, (from, gap), &format!("slide {mode} {dx}"))
            {
                has_slid = resting.remove(&from);
            }
        }
        has_slid
    }
}
