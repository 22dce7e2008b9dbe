//! What triggers do.

use super::*;

const VERBS: [&str; 9] =
    ["damage", "place", "become", "recolor", "move", "shift", "add", "remove", "end"];

fn verb(effect: &Value) -> &'static str {
    VERBS.into_iter().find(|verb| !effect[verb].is_null()).unwrap()
}

/// All these cells, or as many as the effect takes at random.
fn some_of(mut cells: Cells, count: &Value, luck: &mut Stream) -> Cells {
    let Some(count) = count.as_u64() else { return cells };
    (0..count).filter_map(|_| pick(&cells, luck).and_then(|at| cells.take(&at))).collect()
}

impl Twin {
    pub(super) fn region_name<'a>(&self, effect: &'a Value) -> &'a str {
        let path = effect["shift"].as_str().filter(|way| self.level["paths"][way].is_string());
        let usual =
            if effect["of"].is_null() && effect["random"].is_null() { "self" } else { "board" };
        effect["at"].as_str().or(path).unwrap_or(usual)
    }

    /// The kinds that an effect is of, if it is not of cells.
    pub(super) fn targets(&self, trigger: &Trigger, effect: &Value) -> Option<Vec<usize>> {
        let is_about_pieces =
            effect["to"].is_null() && !matches!(verb(effect), "place" | "shift" | "end");
        let is_own =
            is_about_pieces && self.region_name(effect) == "self" && trigger.keys["on"] != "broken";
        match &effect["of"] {
            Value::Null => trigger.owner.filter(|_| is_own).map(|kind| vec![kind]),
            name => Some(self.kinds_named(&self.resolved(trigger, name))),
        }
    }

    fn resolved(&self, trigger: &Trigger, name: &Value) -> Value {
        trigger
            .owner
            .filter(|_| name == "self")
            .map_or(name.clone(), |kind| self.kinds[kind].0.as_str().into())
    }

    fn region(&self, effect: &Value, own: &Cells) -> Cells {
        let radius = effect["radius"].as_i64().unwrap_or(1) as i32;
        let cells = match self.region_name(effect) {
            "self" => own.clone(),
            "beside" => self.neighbours(own),
            "area" => own.iter().flat_map(|&at| self.around(at, "square", radius)).collect(),
            line @ ("row" | "column" | "cross") => {
                own.iter().flat_map(|&at| self.around(at, self.turned(line), 0)).collect()
            }
            "board" => self.cells.clone(),
            "cleared" => self.turn.just_cleared.as_ref().unwrap_or(&self.turn.cleared).clone(),
            path => self.path(path).into_iter().collect(),
        };
        &cells & &self.cells
    }

    /// Runs a trigger's effects for the pieces with these lower left cells.
    pub(super) fn act(&mut self, trigger: &Trigger, anchors: &Cells, luck: &mut Stream) {
        let mut own: Cells =
            anchors.iter().flat_map(|&at| self.body(trigger.owner.unwrap(), at)).collect();
        for effect in list(&trigger.keys["do"]) {
            let (region, targets, count) =
                (self.region(effect, &own), self.targets(trigger, effect), &effect["random"]);
            let name = self.region_name(effect);
            self.note(format!(
                "at {}",
                if self.level["paths"][name].is_string() { "path" } else { name }
            ));
            let with_targets =
                targets.as_ref().map_or(region.clone(), |kinds| &region & &self.cells_of(kinds));
            match (verb(effect), targets) {
                ("place", _) => {
                    let onto = self.kinds_named(&effect["onto"]);
                    let cells = if onto.is_empty() {
                        with_targets
                    } else {
                        &with_targets & &self.cells_of(&onto)
                    };
                    let vacated =
                        if trigger.keys["on"] == "broken" { own.clone() } else { Cells::new() };
                    let placed = self.place_from(trigger, (effect, count), &cells, &vacated, luck);
                    for at in
                        onto.first().map_or(Cells::new(), |&onto| &placed & &self.cells_of(&[onto]))
                    {
                        self.note("placed onto");
                        self.add(format!("removed {}", onto[0]), 1);
                        self.lift(onto[0], at);
                    }
                }
                ("shift", _) => self.shift(&some_of(with_targets, count, luck), &effect["shift"]),
                (_, Some(kinds)) => {
                    let touched = |&kind: &usize| {
                        self.anchors(kind, |thing| !thing.cells.is_disjoint(&region))
                    };
                    let found = Vec::from_iter(kinds.iter().map(touched));
                    let chosen = some_of(found.iter().flatten().copied().collect(), count, luck);
                    for (kind, anchors) in kinds
                        .into_iter()
                        .zip(found)
                        .filter(|(_, anchors)| !anchors.is_disjoint(&chosen))
                    {
                        let anchors = &(&anchors & &chosen) & &self.anchors(kind, |_| true);
                        self.act_on_pieces(trigger, effect, (kind, anchors), &mut own, luck);
                    }
                }
                ("add", None) => {
                    let times = match (name, trigger.owner) {
                        ("self", None) => 1,
                        ("self", _) => anchors
                            .len()
                            .min(count.as_u64().map_or(usize::MAX, |count| count as usize)),
                        _ => some_of(region, count, luck).len(),
                    };
                    self.add_to_total(effect, times);
                }
                ("end", None) if name == "self" || !region.is_empty() => self.end(effect),
                (_, None) => self.act_on_tiles(trigger, effect, region, luck),
            }
        }
    }

    fn act_on_pieces(
        &mut self,
        trigger: &Trigger,
        effect: &Value,
        (kind, anchors): (usize, Cells),
        own: &mut Cells,
        luck: &mut Stream,
    ) {
        let cells: Cells = anchors.iter().flat_map(|&at| self.body(kind, at)).collect();
        let color = self.key(kind, "color");
        let has_own_color = color == "random" || color.is_number() && !self.rides(kind);
        self.note(format!("{} pieces", verb(effect)));
        match verb(effect) {
            "damage" => self.damage(kind, &anchors, effect["damage"].as_u64().unwrap()),
            "remove" => {
                self.add(format!("removed {kind}"), anchors.len());
                self.take_away(kind, &anchors);
            }
            "become" => {
                self.take_away(kind, &anchors);
                self.place_from(trigger, (effect, &Value::Null), &cells, &cells, luck);
            }
            "recolor" if has_own_color => {
                for at in anchors {
                    let old = *self.thing(kind, at).colors.first().unwrap();
                    self.thing(kind, at).colors = [self.new_color(effect, old, luck)].into();
                }
            }
            "recolor" => self.recolor(effect, &cells, luck),
            "move" => {
                for from in anchors {
                    let to = self.step_piece(kind, from, &effect["move"], luck);
                    if let Some(to) =
                        to.filter(|_| trigger.owner == Some(kind) && own.contains(&from))
                    {
                        *own = &*own ^ &[from, to].into();
                    }
                }
            }
            "add" if effect["to"].is_null() => {
                for at in anchors {
                    let before = i64::from(self.thing(kind, at).counter);
                    let after = (before + effect["add"].as_i64().unwrap()).clamp(0, 99);
                    self.thing(kind, at).counter = after as u8;
                    for trigger in self.triggers_reached((&Value::Null, Some(kind)), before, after)
                    {
                        self.set_off(trigger, [at].into());
                    }
                }
            }
            "add" => self.add_to_total(effect, anchors.len()),
            _ => self.end(effect),
        }
    }

    fn act_on_tiles(
        &mut self,
        trigger: &Trigger,
        effect: &Value,
        region: Cells,
        luck: &mut Stream,
    ) {
        self.note(format!("{} tiles", verb(effect)));
        let count = &effect["random"];
        match verb(effect) {
            "damage" => {
                let cells = some_of(region, count, luck);
                for kind in
                    Vec::from_iter((0..self.kinds.len()).filter(|&kind| self.is_blastable(kind)))
                {
                    let anchors = self.anchors(kind, |thing| !thing.cells.is_disjoint(&cells));
                    self.damage(kind, &anchors, effect["damage"].as_u64().unwrap() - 1);
                }
                let spared = trigger.owner.filter(|&kind| self.is(kind, "unbreakable"));
                self.turn.aftermath.spared.extend(spared);
                self.turn.aftermath.blast.extend(cells);
            }
            "recolor" => {
                let cells =
                    some_of(&region & &self.only(|at| self.color(at).is_some()), count, luck);
                self.recolor(effect, &cells, luck);
            }
            "remove" => {
                for at in some_of(&region & &self.free_tiles(), count, luck) {
                    self.tiles.remove(&at);
                    self.turn.aftermath.disturbs = true;
                }
            }
            _ => {}
        }
    }

    fn damage(&mut self, kind: usize, anchors: &Cells, hits: u64) {
        for _ in 0..hits {
            let hit = anchors & &self.anchors(kind, |_| true);
            for &at in
                hit.iter().take(if self.key(kind, "colors").is_null() { 0 } else { usize::MAX })
            {
                self.thing(kind, at).colors.pop_first();
            }
            self.turn.aftermath.disturbs |= self.strike(kind, &hit, &Cells::new(), None);
        }
    }

    fn take_away(&mut self, kind: usize, anchors: &Cells) {
        let matters = self.layer(kind) != "under"
            || !list(self.key(kind, "walls")).is_empty()
            || (0..self.kinds.len()).any(|kind| self.waits(kind));
        anchors.iter().for_each(|&at| self.lift(kind, at));
        self.turn.aftermath.disturbs |= matters && !anchors.is_empty();
    }

    /// The ordinary tiles that nothing holds or rides on.
    pub(super) fn free_tiles(&self) -> Cells {
        self.only(|at| {
            self.is_ordinary(at)
                && !self.is_held(at)
                && !self.kinds_at(at).any(|kind| self.rides(kind))
        })
    }

    fn gaps(&self) -> Cells {
        self.only(|at| !self.tiles.contains_key(&at) && !self.is_solid(at) && !self.is_held(at))
    }

    /// Whether the pieces in a cell leave room for one of a kind, or else for a special.
    fn fits(&self, kind: Option<usize>, at: At) -> bool {
        let layer = kind.map_or("tile", |kind| self.layer(kind));
        let rides = kind.is_some_and(|kind| self.rides(kind));
        let is_rival = |other| {
            if layer == "under" {
                Some(other) == kind
            } else {
                self.layer(other) == layer || rides && self.layer(other) == "tile"
            }
        };
        !self.kinds_at(at).any(is_rival)
    }

    /// Returns the cells that got something.
    fn place_from(
        &mut self,
        trigger: &Trigger,
        (effect, count): (&Value, &Value),
        cells: &Cells,
        vacated: &Cells,
        luck: &mut Stream,
    ) -> Cells {
        let names = &effect[verb(effect)];
        let names = Vec::from_iter(
            names
                .as_array()
                .map_or(std::slice::from_ref(names), |names| names)
                .iter()
                .map(|name| self.resolved(trigger, name)),
        );
        let weights = Vec::from_iter(
            (0..names.len()).map(|index| effect["weights"][index].as_u64().unwrap_or(1) as u32),
        );
        let mut free = &self.free_tiles() | vacated;
        free.extend(self.gaps().into_iter().filter(|_| self.turn.just_cleared.is_some()));
        let has_room = |twin: &Self, name: &Value, at: At| {
            let kind = twin.kinds_named(name).first().copied();
            let goes_anywhere =
                kind.is_some_and(|kind| twin.layer(kind) == "under") && count.is_null();
            (goes_anywhere || free.contains(&at)) && twin.fits(kind, at)
        };
        let possible = cells
            .iter()
            .copied()
            .filter(|&at| names.iter().any(|name| has_room(self, name, at)))
            .collect();
        let mut placed = Cells::new();
        for at in some_of(possible, count, luck) {
            let name = &names[if names.len() > 1 { luck.weighted(&weights).unwrap() } else { 0 }];
            if has_room(self, name, at) {
                placed.insert(at);
                // One thing goes on all its cells at once.
                self.place(
                    trigger,
                    effect,
                    name,
                    (names.len() > 1).then_some(at).into_iter().collect(),
                    luck,
                );
            }
        }
        if let [name] = &names[..] {
            self.place(trigger, effect, name, placed.clone(), luck);
        }
        placed
    }

    fn place(
        &mut self,
        trigger: &Trigger,
        effect: &Value,
        name: &Value,
        cells: Cells,
        luck: &mut Stream,
    ) {
        self.seen.extend(cells.first().map(|_| "placed".to_owned()));
        self.put_named(name, &cells, &Value::Null, luck);
        if let Some(&kind) = self.kinds_named(name).first() {
            self.add(
                format!("spread {kind}"),
                if trigger.spreads && verb(effect) == "place" { cells.len() } else { 0 },
            );
            self.turn.offspring.extend(cells.into_iter().filter(|_| trigger.owner == Some(kind)));
        }
    }

    /// Puts a piece or a special on these cells. A special or a rider draws a tile where there is none.
    pub(super) fn put_named(
        &mut self,
        name: &Value,
        cells: &Cells,
        weights: &Value,
        luck: &mut Stream,
    ) {
        let kind = self.kinds_named(name).first().copied();
        for &at in cells {
            let is_bare = self.color(at).is_none();
            if is_bare && kind.is_none_or(|kind| self.rides(kind) && self.power(at).is_none()) {
                self.tiles.insert(at, Tile::Gem(Some(self.draw(weights, luck)), None));
            }
            match (kind, self.special(name.as_str().unwrap())) {
                (Some(kind), _) => self.put_thing(kind, self.full_hits(kind), [at].into()),
                (_, Some("line")) => self.empower(at, ["row", "column"][luck.below(2) as usize]),
                (_, power) => self.empower(at, power.unwrap()),
            }
        }
        kind.into_iter().for_each(|kind| self.draw_colors(kind, cells, luck));
    }

    pub(super) fn draw_colors(&mut self, kind: usize, anchors: &Cells, luck: &mut Stream) {
        if self.key(kind, "color") == "random" {
            anchors.iter().for_each(|&at| {
                self.thing(kind, at).colors = [self.draw(&Value::Null, luck)].into()
            });
        }
    }

    fn new_color(&self, effect: &Value, old: u8, luck: &mut Stream) -> u8 {
        let weights = self.weights(&Value::Null);
        match effect["recolor"].as_str() {
            Some("random") => self.draw(&Value::Null, luck),
            Some(_) => (old + 1..)
                .map(|color| color % 8)
                .find(|&color| weights.get(usize::from(color)) > Some(&0))
                .unwrap(),
            None => effect["recolor"].as_u64().unwrap() as u8,
        }
    }

    fn recolor(&mut self, effect: &Value, cells: &Cells, luck: &mut Stream) {
        for &at in cells {
            if let Some(old) = self.color(at) {
                self.tiles
                    .insert(at, Tile::Gem(Some(self.new_color(effect, old, luck)), self.power(at)));
                self.turn.aftermath.disturbs = true;
            }
        }
    }

    fn step_piece(&mut self, kind: usize, from: At, way: &Value, luck: &mut Stream) -> Option<At> {
        let takes_a_tile = self.travels(kind) || self.layer(kind) == "tile";
        let mut room = match self.layer(kind) {
            "under" => self.cells.clone(),
            _ if !takes_a_tile => self.free_tiles(),
            _ if self.is_held(from) => return None,
            _ => &self.free_tiles() | &self.gaps(),
        };
        room.retain(|&at| self.fits(Some(kind), at));
        let to = match self.side(way) {
            Some(side) => (!self.is_walled(from, side)).then(|| step(from, side)),
            None if way == "random" => pick(&(&self.neighbours(&[from].into()) & &room), luck),
            None => {
                let path = self.path(way.as_str().unwrap());
                Some(path[(path.iter().position(|&at| at == from)? + 1) % path.len()])
            }
        };
        let to = to.filter(|to| room.contains(to))?;
        if !self.travels(kind) {
            self.thing(kind, from).cells = [to].into();
        }
        if takes_a_tile {
            self.exchange(from, to);
        }
        self.note(format!("moved {}", self.layer(kind)));
        self.turn.aftermath.disturbs = true;
        Some(to)
    }

    fn shift(&mut self, cells: &Cells, way: &Value) {
        let open = cells & &self.only(|at| !self.is_solid(at) && !self.is_held(at));
        let mut rings = BTreeMap::<i32, Vec<At>>::new();
        match self.side(way) {
            Some((dx, dy)) => {
                open.iter().for_each(|&(x, y)| {
                    rings.entry(if dx == 0 { x } else { y }).or_default().push((x, y))
                });
                rings.values_mut().for_each(|ring| ring.sort_by_key(|&(x, y)| x * dx + y * dy));
            }
            None => rings.entry(0).or_default().extend(
                self.path(way.as_str().unwrap()).into_iter().filter(|at| open.contains(at)),
            ),
        }
        for ring in rings.into_values().filter(|ring| ring.len() > 1) {
            self.note(format!("shifted {}", self.side(way).is_some()));
            self.permute(&ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)).collect());
            self.turn.aftermath.disturbs = true;
        }
    }

    fn add_to_total(&mut self, effect: &Value, times: usize) {
        let (name, amount) = (&effect["to"], effect["add"].as_i64().unwrap() * times as i64);
        self.note(format!("added to {name}"));
        match name.as_str().unwrap() {
            "score" => self.score += amount,
            "moves" => self.moves_left = (self.moves_left + amount).max(0),
            counter => {
                let before = self.counter(name);
                self.counters.insert(counter.to_owned(), before + amount);
                for index in self.triggers_reached((name, None), before, before + amount) {
                    let anchors = self.triggers[index]
                        .owner
                        .map_or(Cells::new(), |kind| self.anchors(kind, |_| true));
                    self.set_off(index, anchors);
                }
            }
        }
    }

    fn end(&mut self, effect: &Value) {
        self.note(format!("ended {}", effect["end"]));
        self.turn.ending.get_or_insert(if effect["end"] == "win" {
            Outcome::Win
        } else {
            Outcome::Loss
        });
    }

    pub(super) fn let_in_items(&mut self, luck: &mut Stream) {
        let Some(goal) =
            list(&self.level["goals"]).iter().position(|goal| goal["drop"].is_number())
        else {
            return;
        };
        let (item, most) = (json!("item"), self.level["itemsAtOnce"].as_u64().unwrap_or(1) as u32);
        for _ in self.cells_of(&self.kinds_named(&item)).len() as u32..self.left()[goal].min(most) {
            if let Some(at) = pick(&(&(&self.free_tiles() & &self.sources) - &self.exits), luck) {
                self.note("item let in");
                self.put_named(&item, &[at].into(), &Value::Null, luck);
            }
        }
    }
}
