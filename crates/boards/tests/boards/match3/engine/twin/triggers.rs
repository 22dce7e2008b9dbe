//! When triggers act.

use super::pieces::Causes;
use super::*;

impl Twin {
    /// The level's triggers, then each kind's, with the short spellings written out.
    pub(super) fn list_triggers(&self) -> Vec<Trigger> {
        let listed = |owner, keys: &Value| {
            Vec::from_iter(list(&keys["triggers"]).iter().map(|keys| Trigger {
                owner,
                keys: keys.clone(),
                spreads: true,
            }))
        };
        let mut all = listed(None, &self.level);
        for (kind, (_, keys)) in self.kinds.iter().enumerate() {
            let one_beside = |name: &Value, onto: &Value| json!([{ "place": name, "onto": onto, "at": "beside", "random": 1 }]);
            let condition = keys["every"].is_null().then_some("hit");
            let short = [
                (
                    keys["leaves"].is_string(),
                    false,
                    json!({ "on": "broken", "do": [{ "place": keys["leaves"] }] }),
                ),
                (
                    keys["spreads"] == "idle",
                    true,
                    json!({ "on": "moveEnd", "if": "idle", "together": true, "do": one_beside(&json!("self"), &keys["onto"]) }),
                ),
                (
                    keys["produces"].is_string(),
                    false,
                    json!({ "on": "moveEnd", "every": keys["every"], "if": condition, "do": one_beside(&keys["produces"], &Value::Null) }),
                ),
            ];
            all.extend(
                short.into_iter().filter(|short| short.0).map(|(_, spreads, keys)| Trigger {
                    owner: Some(kind),
                    keys,
                    spreads,
                }),
            );
            all.extend(listed(Some(kind), keys));
        }
        all
    }

    pub(super) fn triggers_on(&self, moment: &str, owner: Option<usize>) -> Vec<usize> {
        let is_so = |trigger: &Trigger| {
            trigger.keys["on"] == moment && (owner.is_none() || trigger.owner == owner)
        };
        (0..self.triggers.len()).filter(|&index| is_so(&self.triggers[index])).collect()
    }

    pub(super) fn set_off(&mut self, trigger: usize, anchors: Cells) {
        if (!anchors.is_empty() || self.triggers[trigger].owner.is_none())
            && self.turn.queue.len() < 2000
        {
            self.turn.queue.push((trigger, anchors));
        }
    }

    pub(super) fn note_hits(&mut self, kind: usize, hit: &Cells, causes: Option<&Causes>) {
        let counts = causes.is_some() || !self.causes(kind).contains(&"uncovered");
        for &at in hit.iter().filter(|_| counts) {
            self.turn.struck.insert(kind);
            self.thing(kind, at).struck = true;
        }
        for index in self.triggers_on("hit", Some(kind)) {
            let keys = self.triggers[index].keys.clone();
            let color = keys["color"].as_u64().map(|color| color as u8);
            let mut by = keys["by"].as_array().map_or(self.causes(kind), |by| {
                by.iter().map(|cause| cause.as_str().unwrap()).collect()
            });
            by.retain(|cause| color.is_none() || matches!(*cause, "on" | "beside"));
            let counts = |thing: &Thing| {
                keys["by"].is_null() && color.is_none()
                    || causes.is_some_and(|causes| self.reaches(causes, thing, &by, color))
            };
            let mut due = hit & &self.anchors(kind, counts);
            if let Some(every) = keys["every"].as_u64().filter(|&every| every > 1) {
                due.retain(|&at| {
                    let counter = &mut self.thing(kind, at).counter;
                    *counter = if u64::from(*counter) + 1 < every { *counter + 1 } else { 0 };
                    *counter == 0
                });
            }
            self.set_off(index, due);
        }
    }

    pub(super) fn note_arrivals(&mut self) {
        for index in self.triggers_on("arrive", None) {
            let Trigger { owner, keys, .. } = &self.triggers[index];
            let place = match keys["where"].as_str().unwrap_or("exit") {
                "exit" => self.exits.clone(),
                name if self.level["paths"][name].is_string() => {
                    self.path(name).into_iter().collect()
                }
                name if name.ends_with(char::is_numeric) => [self.cell_named(name)].into(),
                _ => self.cells_of(&self.kinds_named(&keys["where"])),
            };
            let (kind, mut new) = (owner.unwrap(), Cells::new());
            for thing in self.things.iter_mut().filter(|thing| thing.kind == kind) {
                if thing.cells.is_disjoint(&place) {
                    thing.arrived.remove(&index);
                } else if thing.arrived.insert(index) {
                    new.insert(thing.anchor());
                }
            }
            self.set_off(index, new);
        }
    }

    pub(super) fn counter(&self, name: &Value) -> i64 {
        self.counters.get(name.as_str().unwrap()).copied().unwrap_or(0)
    }

    /// The triggers that a change of one of the level's counters sets off, or with no name of a piece's own.
    pub(super) fn triggers_reached(
        &self,
        (name, kind): (&Value, Option<usize>),
        before: i64,
        after: i64,
    ) -> Vec<usize> {
        let mut triggers = self.triggers_on("counter", kind);
        let start = kind.map_or_else(
            || &self.level["counters"][name.as_str().unwrap()],
            |kind| self.key(kind, "counter"),
        );
        triggers.retain(|&index| {
            let keys = &self.triggers[index].keys;
            let value = keys["reaches"].as_i64().unwrap();
            let way = (value - start.as_i64().unwrap_or(0)).signum();
            keys["counter"] == *name && way * before < way * value && way * after >= way * value
        });
        triggers
    }

    /// Runs the triggers that are waiting. After a wave, `just_cleared` is its cells.
    pub(super) fn run_queue(
        &mut self,
        just_cleared: Option<Cells>,
        luck: &mut Stream,
    ) -> Aftermath {
        self.turn.just_cleared = just_cleared;
        self.drain(luck);
        self.turn.just_cleared = None;
        std::mem::take(&mut self.turn.aftermath)
    }

    fn drain(&mut self, luck: &mut Stream) {
        while let Some((trigger, anchors)) = self.turn.queue.get(self.turn.acted).cloned() {
            self.turn.acted += 1;
            self.fire(trigger, &anchors, luck);
        }
    }

    fn fire(&mut self, index: usize, anchors: &Cells, luck: &mut Stream) {
        let trigger = self.triggers[index].clone();
        let keys = ["by", "color", "every", "if", "counter", "together"]
            .into_iter()
            .filter(|key| !trigger.keys[key].is_null());
        self.seen.extend(keys.chain([""]).map(|key| format!("on {} {key}", trigger.keys["on"])));
        let is_on_itself = |effect: &Value| {
            self.region_name(effect) == "self"
                && effect["random"].is_null()
                && effect["shift"].is_null()
        };
        if trigger.owner.is_none()
            || trigger.keys["together"] == true
            || list(&trigger.keys["do"]).iter().all(is_on_itself)
        {
            self.act(&trigger, anchors, luck);
        } else {
            anchors.iter().for_each(|&at| self.act(&trigger, &[at].into(), luck));
        }
    }

    pub(super) fn end_move(&mut self, luck: &mut Stream) -> Aftermath {
        let (struck, mut last_owner) = (self.turn.struck.clone(), None);
        for index in self.triggers_on("moveEnd", None) {
            let Trigger { owner, keys, .. } = self.triggers[index].clone();
            if owner != last_owner {
                (last_owner, self.turn.offspring) = (owner, Cells::new());
            }
            let is_due = |thing: &Thing| match keys["if"].as_str() {
                Some("hit") => thing.struck,
                Some(_) => !struck.contains(&thing.kind),
                None => true,
            };
            let anchors = &owner.map_or(Cells::new(), |kind| self.anchors(kind, is_due))
                - &self.turn.offspring;
            if (owner.is_none() || !anchors.is_empty())
                && self.moves_made.is_multiple_of(keys["every"].as_u64().unwrap_or(1))
            {
                self.fire(index, &anchors, luck);
                self.drain(luck);
            }
        }
        self.let_in_items(luck);
        self.note_arrivals();
        self.run_queue(None, luck)
    }
}
