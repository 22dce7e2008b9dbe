//! What pieces do to their cells, and what hits them.

use super::*;

/// What a wave does, as it was before any piece changed.
pub(super) struct Causes {
    /// The matched cells, with their colours.
    on: BTreeMap<At, Option<u8>>,
    blast: Cells,
    cleared: Cells,
    held: Cells,
    solid: Cells,
    /// Each cell's neighbours, but for those behind a wall.
    neighbours: BTreeMap<At, Cells>,
}

impl Twin {
    pub(super) fn key(&self, kind: usize, key: &str) -> &Value {
        &self.kinds[kind].1[key]
    }

    pub(super) fn is(&self, kind: usize, switch: &str) -> bool {
        *self.key(kind, switch) == true
    }

    pub(super) fn layer(&self, kind: usize) -> &str {
        self.key(kind, "layer").as_str().unwrap_or("tile")
    }

    /// The kinds with this name, or of this family.
    pub(super) fn kinds_named(&self, name: &Value) -> Vec<usize> {
        let is_named = |kind: &usize| {
            *name == self.kinds[*kind].0 || name.is_string() && name == self.key(*kind, "family")
        };
        (0..self.kinds.len()).filter(is_named).collect()
    }

    pub(super) fn is_large(&self, kind: usize) -> bool {
        ["width", "height"].iter().any(|side| self.key(kind, side).as_u64() > Some(1))
    }

    /// Whether it goes with the tiles.
    pub(super) fn travels(&self, kind: usize) -> bool {
        self.is(kind, "falls") && !self.is_large(kind)
    }

    pub(super) fn rides(&self, kind: usize) -> bool {
        self.is(kind, "falls") && self.layer(kind) == "over"
    }

    pub(super) fn full_hits(&self, kind: usize) -> u8 {
        let symbols = self.key(kind, "symbol").as_str().unwrap().chars().count();
        let implied = self.key(kind, "colors").as_array().map_or(symbols, Vec::len);
        self.key(kind, "hits").as_u64().unwrap_or(implied as u64) as u8
    }

    pub(super) fn causes(&self, kind: usize) -> Vec<&str> {
        let near = if self.layer(kind) == "tile" { "beside" } else { "on" };
        match self.key(kind, "hitBy").as_array() {
            Some(causes) => causes.iter().map(|cause| cause.as_str().unwrap()).collect(),
            None if self.key(kind, "color").is_null() && self.key(kind, "colors").is_null() => {
                vec![near, "blast"]
            }
            None => vec![near],
        }
    }

    /// Whether anything on this board can break it.
    pub(super) fn breaks(&self, kind: usize) -> bool {
        let damages = |trigger: &Trigger, effect: &Value| {
            effect["damage"].is_number()
                && self.targets(trigger, effect).is_some_and(|kinds| kinds.contains(&kind))
        };
        let is_damaged = self
            .triggers
            .iter()
            .any(|trigger| list(&trigger.keys["do"]).iter().any(|effect| damages(trigger, effect)));
        self.rides(kind)
            || !self.is(kind, "unbreakable") && (is_damaged || !self.causes(kind).is_empty())
    }

    pub(super) fn is_blastable(&self, kind: usize) -> bool {
        self.causes(kind).contains(&"blast") && self.breaks(kind)
    }

    /// The kinds of the pieces in a cell.
    pub(super) fn kinds_at(&self, at: At) -> impl Iterator<Item = usize> {
        self.things.iter().filter(move |thing| thing.cells.contains(&at)).map(|thing| thing.kind)
    }

    pub(super) fn is_solid(&self, at: At) -> bool {
        self.kinds_at(at).any(|kind| self.layer(kind) == "tile" && !self.travels(kind))
    }

    /// The pieces in a cell, but for those that have let go.
    pub(super) fn firm_at(&self, at: At) -> impl Iterator<Item = usize> {
        let is_firm = move |thing: &&Thing| {
            thing.cells.contains(&at) && (thing.hits > 1 || !self.is(thing.kind, "loosens"))
        };
        self.things.iter().filter(is_firm).map(|thing| thing.kind)
    }

    pub(super) fn is_gripped(&self, at: At, ways: &[&str]) -> bool {
        self.firm_at(at).any(|kind| ways.iter().any(|way| self.key(kind, "holds") == way))
    }

    /// Whether there is a wall on this side of a cell.
    pub(super) fn is_walled(&self, at: At, side: At) -> bool {
        let has = |at, side| {
            self.kinds_at(at).any(|kind| {
                list(self.key(kind, "walls")).iter().any(|wall| self.side(wall) == Some(side))
            })
        };
        has(at, side) || has(step(at, side), (-side.0, -side.1))
    }

    /// The cells beside these, with no wall between.
    pub(super) fn neighbours(&self, cells: &Cells) -> Cells {
        let open = |at| {
            SIDES
                .into_iter()
                .filter(move |&side| !self.is_walled(at, side))
                .map(move |side| step(at, side))
        };
        &cells.iter().copied().flat_map(open).collect() & &self.cells
    }

    /// The pieces of a kind, from the left and from the floor up.
    pub(super) fn things_of(&self, kind: usize) -> Vec<Thing> {
        let mut things =
            Vec::from_iter(self.things.iter().filter(|thing| thing.kind == kind).cloned());
        things.sort_by_key(Thing::anchor);
        things
    }

    pub(super) fn cells_of(&self, kinds: &[usize]) -> Cells {
        self.things
            .iter()
            .filter(|thing| kinds.contains(&thing.kind))
            .flat_map(|thing| thing.cells.clone())
            .collect()
    }

    /// The lower left cells of the pieces of a kind of which something is true.
    pub(super) fn anchors(&self, kind: usize, is_so: impl Fn(&Thing) -> bool) -> Cells {
        self.things
            .iter()
            .filter(|thing| thing.kind == kind && is_so(thing))
            .map(Thing::anchor)
            .collect()
    }

    pub(super) fn thing(&mut self, kind: usize, at: At) -> &mut Thing {
        self.things
            .iter_mut()
            .find(|thing| thing.kind == kind && thing.cells.contains(&at))
            .unwrap()
    }

    pub(super) fn put_thing(&mut self, kind: usize, hits: u8, cells: Cells) {
        if self.layer(kind) == "tile" {
            let riders = Vec::from_iter((0..self.kinds.len()).filter(|&kind| self.travels(kind)));
            self.things
                .retain(|thing| !riders.contains(&thing.kind) || thing.cells.is_disjoint(&cells));
            self.tiles.retain(|at, _| !cells.contains(at));
            self.tiles.extend(
                cells.first().filter(|_| riders.contains(&kind)).map(|&at| (at, Tile::Piece(kind))),
            );
        }
        let colors = list(self.key(kind, "colors"))
            .iter()
            .take(hits.into())
            .chain([self.key(kind, "color")]);
        let colors = colors.filter_map(|color| Some(color.as_u64()? as u8)).collect();
        let counter = self.key(kind, "counter").as_u64().unwrap_or(0) as u8;
        self.things.push(Thing { kind, cells, hits, counter, colors, ..Thing::default() });
    }

    /// Takes the piece of a kind off a cell.
    pub(super) fn lift(&mut self, kind: usize, at: At) {
        self.things.retain(|thing| thing.kind != kind || !thing.cells.contains(&at));
        if self.tiles.get(&at) == Some(&Tile::Piece(kind)) {
            self.tiles.remove(&at);
        }
    }

    pub(super) fn is_leaving(&self, thing: &Thing) -> bool {
        self.is(thing.kind, "exits")
            && thing.cells.iter().any(|&at| self.exits.contains(&at) && !self.is_held(at))
    }

    /// Whether one of these causes gets to a piece. With a colour, other matches do not count.
    pub(super) fn reaches(
        &self,
        causes: &Causes,
        thing: &Thing,
        by: &[&str],
        color: Option<u8>,
    ) -> bool {
        let matches =
            |at: &At| causes.on.get(at).is_some_and(|&own| color.is_none() || own == color);
        thing.cells.iter().any(|at| {
            let sides = || causes.neighbours[at].iter();
            let direct = by.contains(&"on") && matches(at)
                || by.contains(&"blast") && causes.blast.contains(at);
            let near = by.contains(&"beside")
                && sides().any(|side| matches(side) && !causes.held.contains(side))
                || by.contains(&"besideBlast")
                    && sides()
                        .any(|side| causes.blast.contains(side) && causes.cleared.contains(side));
            match self.layer(thing.kind) {
                "under" => {
                    direct && causes.cleared.contains(at)
                        || near && !causes.held.contains(at) && !causes.solid.contains(at)
                }
                "tile" => (direct || near) && !causes.held.contains(at),
                _ => direct || near,
            }
        })
    }

    /// Whether a wave hits a piece. One that needs several colours then needs one fewer.
    fn takes_hit(&mut self, causes: &Causes, thing: &Thing) -> bool {
        let by = self.causes(thing.kind);
        if self.key(thing.kind, "colors").is_null() {
            return self.reaches(causes, thing, &by, thing.colors.first().copied());
        }
        let (matches, blasts): (Vec<_>, Vec<_>) =
            by.into_iter().partition(|cause| matches!(*cause, "on" | "beside"));
        let matched =
            thing.colors.iter().find(|&&color| self.reaches(causes, thing, &matches, Some(color)));
        let is_hit = matched.is_some() || self.reaches(causes, thing, &blasts, None);
        if let Some(color) = matched.or(thing.colors.first()).filter(|_| is_hit) {
            self.note("hit with colors");
            self.thing(thing.kind, thing.anchor()).colors.remove(color);
        }
        is_hit
    }

    /// Returns whether any piece changed.
    pub(super) fn wear(&mut self, wave: &Wave, cleared: &Cells) -> bool {
        let causes = Causes {
            on: wave.matched.union(&wave.swept).map(|&at| (at, self.color(at))).collect(),
            blast: wave.area.clone(),
            cleared: cleared.clone(),
            held: self.only(|at| self.is_held(at)),
            solid: self.only(|at| self.is_solid(at)),
            neighbours: self
                .cells_of(&Vec::from_iter(0..self.kinds.len()))
                .into_iter()
                .map(|at| (at, self.neighbours(&[at].into())))
                .collect(),
        };
        let (kinds, mut changed) = (0..self.kinds.len(), false);
        let leaving = Vec::from_iter(
            kinds.clone().map(|kind| self.anchors(kind, |thing| self.is_leaving(thing))),
        );
        for (kind, mut leaving) in leaving.into_iter().enumerate() {
            let exposed = self
                .things_of(kind)
                .into_iter()
                .filter(|thing| !leaving.contains(&thing.anchor()) && !wave.spared.contains(&kind));
            let hit = exposed
                .filter(|thing| self.takes_hit(&causes, thing))
                .map(|thing| thing.anchor())
                .collect();
            self.seen.extend(leaving.first().map(|_| "exit".to_owned()));
            leaving.extend(
                self.anchors(kind, |thing| self.rides(kind) && thing.cells.is_subset(cleared)),
            );
            changed |= self.strike(kind, &hit, &leaving, Some(&causes));
        }
        let mut colors = Vec::from_iter(cleared.iter().filter_map(|&at| self.color(at)));
        colors.sort_unstable();
        for kind in
            Vec::from_iter(kinds.clone().filter(|&kind| self.causes(kind).contains(&"collect")))
        {
            for color in &colors {
                let hit = self
                    .anchors(kind, |thing| thing.colors.is_empty() || thing.colors.contains(color));
                self.seen.extend(hit.first().map(|_| "collected".to_owned()));
                changed |= self.strike(kind, &hit, &Cells::new(), None);
            }
        }
        for kind in
            Vec::from_iter(kinds.clone().filter(|&kind| self.key(kind, "spreads") == "clears"))
        {
            self.flood(kind, cleared);
        }
        for kind in Vec::from_iter(kinds.filter(|&kind| self.waits(kind))) {
            let bare = self.anchors(kind, |thing| {
                !thing.cells.iter().any(|&at| self.kinds_at(at).any(|other| self.buries(other)))
            });
            self.seen.extend(bare.first().map(|_| "uncovered".to_owned()));
            changed |= self.strike(kind, &bare, &Cells::new(), None);
        }
        changed
    }

    /// Whether it goes when it is uncovered.
    pub(super) fn waits(&self, kind: usize) -> bool {
        self.causes(kind).contains(&"uncovered") && !self.is(kind, "unbreakable")
    }

    fn buries(&self, kind: usize) -> bool {
        let is_belt = list(self.key(kind, "triggers"))
            .iter()
            .flat_map(|trigger| list(&trigger["do"]))
            .any(|effect| effect["shift"].is_string());
        let has_a_job = is_belt
            || self.key(kind, "gravity").is_string()
            || !list(self.key(kind, "walls")).is_empty();
        let is_ground = self.layer(kind) == "under" && self.is(kind, "unbreakable") && has_a_job;
        !self.travels(kind)
            && self.layer(kind) != "over"
            && !self.causes(kind).contains(&"uncovered")
            && !is_ground
    }

    fn flood(&mut self, kind: usize, cleared: &Cells) {
        let (own, onto) = (self.cells_of(&[kind]), self.kinds_named(self.key(kind, "onto")));
        let room = &(cleared
            & &if onto.is_empty() { self.cells.clone() } else { self.cells_of(&onto) })
            - &own;
        let mut wet = &own & cleared;
        while let Some(&at) = (&(&self.neighbours(&wet) & &room) - &wet).first() {
            wet.insert(at);
        }
        for at in &wet - &own {
            self.note(format!("flooded {}", onto.len()));
            self.add(format!("spread {kind}"), 1);
            self.put_thing(kind, self.full_hits(kind), [at].into());
            for &onto in &onto {
                self.add(format!("removed {onto}"), 1);
                self.lift(onto, at);
            }
        }
    }

    /// Hits some pieces of a kind, and takes others away. Returns whether any changed.
    pub(super) fn strike(
        &mut self,
        kind: usize,
        hit: &Cells,
        leaving: &Cells,
        causes: Option<&Causes>,
    ) -> bool {
        let (wears, mut gone) = (!self.is(kind, "unbreakable"), leaving.clone());
        self.note_hits(kind, hit, causes);
        for &at in hit {
            self.score += self.key(kind, "points").as_i64().unwrap_or(0);
            self.note(format!(
                "hit {} {}",
                if self.is_large(kind) { "large" } else { "small" },
                self.layer(kind)
            ));
            let keys = ["falls", "color", "loosens"]
                .into_iter()
                .filter(|key| !self.key(kind, key).is_null());
            self.seen.extend(Vec::from_iter(keys.map(|key| format!("hit with {key}"))));
            let thing = self.thing(kind, at);
            thing.hits -= u8::from(wears);
            gone.extend((thing.hits == 0).then_some(at));
        }
        gone.iter().for_each(|&at| self.lift(kind, at));
        self.add(format!("removed {kind}"), gone.len());
        for trigger in self.triggers_on("broken", Some(kind)) {
            self.set_off(trigger, gone.clone());
        }
        !gone.is_empty() || wears && !hit.is_empty()
    }
}
