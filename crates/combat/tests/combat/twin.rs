//! A slow plain battle, written from the chapter's order of events, against the engine on random battles.

use permille_combat::battle::{Battle, BattleEvent, Priority};
use permille_combat::rng::{Chance, Purpose, Stream};
use permille_combat::sim::{
    Actions, Bot, Game, Outcome, Player, Playthrough, Random, Simulation, Status, View, laws,
};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const TRIGGERS: [&str; 9] =
    ["start", "turnStart", "turnEnd", "hit", "beingHit", "kill", "death", "allyDeath", "lowHp"];
const ACTIVES: usize = 5;
const ROUNDS: i64 = 12;

/// Draws nothing where there is no choice, so that the twin need not know which certain rolls the engine makes.
struct Luck(Stream);

impl Chance for Luck {
    fn below(&mut self, n: u32) -> u32 {
        if n > 1 { self.0.below(n) } else { 0 }
    }
}

fn random_battle(luck: &mut Stream) -> Value {
    let effect = |luck: &mut Stream| {
        let (foe, ally) = (
            *luck.pick(&["foe", "allFoes", "randomFoe", "weakestFoe"]).unwrap(),
            *luck.pick(&["user", "allAllies", "weakestAlly"]).unwrap(),
        );
        let (amount, status) = (luck.between(1, 9), format!("t{}", luck.below(4)));
        match luck.below(11) {
            0 => json!({ "target": foe, "attack": true }),
            1 | 2 => json!({ "target": foe, "damage": amount }),
            3 => json!({ "target": foe, "directDamage": "dealt / 2 + 1" }),
            4 => json!({ "target": ally, "heal": amount }),
            5 => json!({ "target": ally, "shield": amount }),
            6 => json!({ "target": "fallenAlly", "revive": amount }),
            7 => json!({ "target": ally, "cleanse": ["harmful"], "heal": 1 }),
            8 => json!({ "target": "user", "summon": "pet", "shield": 1 }),
            9 => json!({ "target": ally, "status": status }),
            _ => json!({ "target": foe, "status": status, "chance": "50%" }),
        }
    };
    let skills = Vec::from_iter((0..ACTIVES + TRIGGERS.len()).map(|at| {
        let effects = Vec::from_iter((0..luck.between(1, 2)).map(|_| effect(luck)));
        let mut skill = json!({ "name": format!("s{at}"), "target": "foe", "cooldown": luck.below(3), "uses": luck.between(1, 9), "effects": effects });
        if let Some(trigger) = at.checked_sub(ACTIVES) {
            skill["on"] = TRIGGERS[trigger].into();
            skill["belowPermille"] = (TRIGGERS[trigger] == "lowHp").then_some(500).into();
        }
        skill
    }));
    let statuses = Vec::from_iter((0..4).map(|at| {
        let mut status = json!({
            "name": format!("t{at}"), "turns": luck.between(1, 3), "damage": luck.between(-1, 2), "stun": luck.odds(1, 6), "taunt": luck.odds(1, 4),
            "changes": { "attack": luck.between(-2, 2), "speed": luck.between(-1, 1) }, "stacking": luck.pick(&["refresh", "stack"]),
            "passives": [format!("s{}", ACTIVES + luck.below(9) as usize)],
        });
        status["maxStacks"] = if status["stacking"] == "stack" { 2 } else { 1 }.into();
        status
    }));
    let mut group = |name: &str, most: i64| {
        Value::from_iter((0..luck.between(1, most)).map(|_| {
            let skills = Vec::from_iter((0..skills.len()).filter(|_| luck.odds(1, 4)).map(|at| format!("s{at}")));
            json!({ "name": name, "hp": luck.between(8, 30), "attack": luck.between(2, 7), "speed": luck.between(1, 6), "hitPermille": 750, "element": luck.pick(&["fire", "ice"]), "skills": skills })
        }))
    };
    json!({
        "party": group("hero", 4), "enemies": group("orc", 2), "waves": [group("imp", 2)], "summons": group("pet", 1),
        "skills": skills, "statuses": statuses, "elements": { "fire": { "ice": 2 }, "ice": { "fire": 0.5 } },
        "turnOrder": luck.pick(&["speed", "dynamic", "gauge"]), "ambushed": luck.odds(1, 2), "roundLimit": ROUNDS,
    })
}

fn int(value: &Value) -> i64 {
    value.as_i64().unwrap_or(0)
}

fn number(name: &Value) -> usize {
    name.as_str().unwrap()[1..].parse().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |items| items)
}

#[derive(Clone)]
struct Held {
    status: usize,
    turns: i64,
    source: usize,
    left_in_turn_of: Option<usize>,
}

#[derive(Clone, Default)]
struct One {
    keys: Value,
    side: usize,
    /// −1 for a summon.
    wave: i64,
    hp: i64,
    is_here: bool,
    shield: i64,
    gauge: i64,
    turns: i64,
    held: Vec<Held>,
    /// For each skill, the turn from which it is ready and how often it has been used.
    used: BTreeMap<usize, (i64, i64)>,
}

struct Twin<'a> {
    keys: &'a Value,
    all: Vec<One>,
    luck: Luck,
    actor: Option<usize>,
    wave: i64,
    waiting: VecDeque<(usize, usize, usize, i64)>,
    in_chain: BTreeSet<(usize, usize)>,
    is_reacting: bool,
    outcome: Option<Outcome>,
}

impl Twin<'_> {
    fn status(&self, held: &Held) -> &Value {
        &self.keys["statuses"][held.status]
    }

    fn stat(&self, who: usize, name: &str) -> i64 {
        int(&self.all[who].keys[name])
            + self.all[who]
                .held
                .iter()
                .map(|held| int(&self.status(held)["changes"][name]))
                .sum::<i64>()
    }

    fn standing(&self, side: usize) -> Vec<usize> {
        (0..self.all.len()).filter(|&at| self.all[at].side == side && self.all[at].hp > 0).collect()
    }

    fn exposed(&self, user: usize) -> Vec<usize> {
        let foes = self.standing(1 - self.all[user].side);
        let taunting = Vec::from_iter(foes.iter().copied().filter(|&foe| {
            self.all[foe].held.iter().any(|held| self.status(held)["taunt"] == true)
        }));
        if taunting.is_empty() { foes } else { taunting }
    }

    fn rank(&self, who: usize) -> (i64, bool, usize) {
        (
            -self.stat(who, "speed"),
            (self.all[who].side == 1) != (self.keys["ambushed"] == true),
            who,
        )
    }

    fn is_ready(&self, user: usize, skill: usize) -> bool {
        let (from, count) = self.all[user].used.get(&skill).copied().unwrap_or_default();
        from <= self.all[user].turns && count < int(&self.keys["skills"][skill]["uses"])
    }

    fn event(&mut self, trigger: &str, owner: usize, other: usize, dealt: i64) {
        let granted =
            self.all[owner].held.iter().flat_map(|held| list(&self.status(held)["passives"]));
        let has = |skill: usize| {
            list(&self.all[owner].keys["skills"])
                .iter()
                .chain(granted.clone())
                .any(|name| number(name) == skill)
        };
        let skill = ACTIVES + TRIGGERS.iter().position(|&own| own == trigger).unwrap();
        if has(skill) && (self.in_chain.insert((owner, skill)) || !self.is_reacting) {
            self.waiting.push_back((owner, skill, other, dealt));
        }
    }

    fn settle(&mut self) {
        self.is_reacting = true;
        while let Some((owner, skill, other, dealt)) = self.waiting.pop_front() {
            if (self.all[owner].hp > 0 || self.keys["skills"][skill]["on"] == "death")
                && self.is_ready(owner, skill)
            {
                self.cast(owner, skill, other, dealt);
            }
        }
        (self.is_reacting, self.in_chain) = (false, BTreeSet::new());
        self.outcome =
            match (self.standing(0).is_empty(), self.standing(1).is_empty() && self.wave == 1) {
                (true, true) => Some(Outcome::Draw),
                (true, false) => Some(Outcome::Loss),
                (false, true) => Some(Outcome::Win),
                (false, false) => None,
            };
    }

    fn hurt(&mut self, target: usize, cause: usize, damage: i64, is_hit: bool) -> i64 {
        let one = &mut self.all[target];
        let (absorbed, before, most) = (damage.min(one.shield), one.hp, int(&one.keys["hp"]));
        (one.shield, one.hp) = (one.shield - absorbed, (one.hp - damage + absorbed).max(0));
        let (after, side) = (one.hp, one.side);
        let lost = before - after;
        if is_hit {
            self.event("hit", cause, target, lost);
            self.event("beingHit", target, cause, lost);
        }
        if 2 * before >= most && 2 * after < most {
            self.event("lowHp", target, target, lost);
        }
        if after == 0 {
            self.all[target].is_here = self.all[target].wave >= 0;
            self.event("death", target, cause, lost);
            if self.all[cause].side != side {
                self.event("kill", cause, target, lost);
            }
            self.standing(side)
                .into_iter()
                .for_each(|ally| self.event("allyDeath", ally, target, lost));
        }
        lost
    }

    fn swing(&mut self, user: usize, target: usize, damage: Option<i64>) -> Option<i64> {
        self.luck.odds(3, 4).then_some(())?;
        let damage = damage.unwrap_or(self.stat(user, "attack").max(0));
        let elements = [user, target].map(|who| self.all[who].keys["element"].as_str().unwrap());
        let factor = self.keys["elements"][elements[0]][elements[1]].as_f64().unwrap_or(1.0);
        Some(self.hurt(target, user, (damage as f64 * factor) as i64, true))
    }

    fn heal(&mut self, who: usize, amount: i64) {
        self.all[who].hp = (self.all[who].hp + amount).min(int(&self.all[who].keys["hp"]));
    }

    fn enter(&mut self, who: usize) {
        let One { keys, side, wave, .. } = self.all[who].clone();
        self.all[who] =
            One { hp: int(&keys["hp"]), is_here: true, keys, side, wave, ..One::default() };
    }

    fn cast(&mut self, user: usize, skill: usize, chosen: usize, mut dealt: i64) {
        let (keys, side, is_passive) =
            (&self.keys["skills"][skill], self.all[user].side, self.is_reacting);
        let ready = self.all[user].turns + int(&keys["cooldown"]) + i64::from(!is_passive);
        let used = self.all[user].used.entry(skill).or_default();
        *used = (ready, used.1 + 1);
        let foe = if self.all[chosen].side == side {
            self.exposed(user).first().copied()
        } else {
            Some(chosen)
        };
        let mut missed = BTreeSet::new();
        for effect in list(&keys["effects"]) {
            if self.outcome.is_some() || self.all[user].hp == 0 && keys["on"] != "death" {
                return;
            }
            let fallen = Vec::from_iter((0..self.all.len()).filter(|&at| {
                self.all[at].side == side && self.all[at].hp == 0 && self.all[at].is_here
            }));
            let share = |&at: &usize| self.all[at].hp * 1_000_000 / int(&self.all[at].keys["hp"]);
            let targets = match effect["target"].as_str().unwrap() {
                "foe" => Vec::from_iter(foe),
                "allFoes" => self.standing(1 - side),
                "randomFoe" => Vec::from_iter(
                    self.exposed(user)
                        .get(self.luck.below(self.exposed(user).len() as u32) as usize)
                        .copied(),
                ),
                "weakestFoe" => {
                    Vec::from_iter(self.exposed(user).into_iter().min_by_key(|&at| self.all[at].hp))
                }
                "user" => vec![user],
                "allAllies" => self.standing(side),
                "weakestAlly" => Vec::from_iter(self.standing(side).into_iter().min_by_key(share)),
                _ => Vec::from_iter(if fallen.contains(&chosen) {
                    Some(chosen)
                } else {
                    fallen.first().copied()
                }),
            };
            let direct = dealt / 2 + 1;
            for target in targets {
                if effect["revive"].is_number() {
                    let one = &mut self.all[target];
                    (one.held, one.shield, one.gauge) = (Vec::new(), 0, 0);
                    self.heal(target, int(&effect["revive"]));
                } else if self.all[target].hp == 0 {
                } else if effect["attack"] == true || effect["damage"].is_number() {
                    missed.remove(&target);
                    match self.swing(user, target, effect["damage"].as_i64()) {
                        Some(lost) => dealt += lost,
                        None => drop(missed.insert(target)),
                    }
                } else if missed.contains(&target)
                    || effect["chance"].is_string() && !self.luck.odds(1, 2)
                {
                } else if effect["directDamage"].is_string() {
                    dealt += self.hurt(target, user, direct, false);
                } else {
                    self.help(user, target, effect);
                }
            }
            let free = (0..self.all.len()).find(|&at| {
                self.all[at].side == side && self.all[at].wave < 0 && self.all[at].hp == 0
            });
            if let Some(pet) = free.filter(|_| effect["summon"].is_string()) {
                self.enter(pet);
                self.event("start", pet, pet, 0);
            }
            if !is_passive {
                self.settle();
            }
        }
    }

    fn help(&mut self, user: usize, target: usize, effect: &Value) {
        self.heal(target, int(&effect["heal"]));
        self.all[target].shield += int(&effect["shield"]);
        if effect["cleanse"].is_array() {
            let sides = Vec::from_iter(self.all.iter().map(|one| one.side));
            self.all[target].held.retain(|held| sides[held.source] == sides[target]);
        }
        if effect["status"].is_string() {
            let (status, held) = (number(&effect["status"]), &mut self.all[target].held);
            let keys = &self.keys["statuses"][status];
            if held.iter().filter(|held| held.status == status).count()
                == if keys["stacking"] == "stack" { 2 } else { 1 }
            {
                held.remove(held.iter().position(|held| held.status == status).unwrap());
            }
            held.push(Held {
                status,
                turns: int(&keys["turns"]),
                source: user,
                left_in_turn_of: self.actor,
            });
        }
    }

    fn end_statuses(&mut self, actor: Option<usize>) {
        self.all.iter_mut().for_each(|one| {
            one.held.retain(|held| held.turns > 0 || held.left_in_turn_of != actor)
        });
    }

    fn tick(&mut self, who: usize) -> bool {
        self.all[who].held.retain(|held| held.turns > 0);
        self.all[who].held.iter_mut().for_each(|held| held.turns -= 1);
        let held = self.all[who].held.clone();
        let damage: i64 = held.iter().map(|held| int(&self.status(held)["damage"])).sum();
        if damage > 0 {
            // The kill goes to the last foe whose status took any of the hit points.
            let (mut left, mut cause) =
                ((damage - self.all[who].shield).clamp(0, self.all[who].hp), who);
            for held in &held {
                let share = int(&self.status(held)["damage"]).clamp(0, left);
                cause = if share > 0 && self.all[held.source].side != self.all[who].side {
                    held.source
                } else {
                    cause
                };
                left -= share;
            }
            self.hurt(who, cause, damage, false);
        } else {
            self.heal(who, -damage);
        }
        held.iter().any(|held| self.status(held)["stun"] == true)
    }

    fn turn(&mut self, who: usize) {
        let can_act = |twin: &Self| {
            twin.outcome.is_none() && twin.all[who].hp > 0 && !twin.standing(1).is_empty()
        };
        (self.actor, self.all[who].turns) = (Some(who), self.all[who].turns + 1);
        let is_stunned = self.tick(who);
        self.settle();
        if can_act(self) {
            self.event("turnStart", who, who, 0);
            self.settle();
        }
        if can_act(self) && !is_stunned {
            let foes = self.exposed(who);
            let foe = if self.all[who].side == 0 {
                *foes.iter().min_by_key(|&&at| self.all[at].hp).unwrap()
            } else {
                *self.luck.pick(&foes).unwrap()
            };
            match list(&self.all[who].keys["skills"])
                .iter()
                .map(number)
                .find(|&skill| skill < ACTIVES && self.is_ready(who, skill))
            {
                Some(skill) => self.cast(who, skill, foe, 0),
                None => {
                    self.swing(who, foe, None);
                    self.settle();
                }
            }
        }
        if self.outcome.is_none() && self.all[who].hp > 0 {
            self.event("turnEnd", who, who, 0);
            self.settle();
        }
        self.end_statuses(Some(who));
    }

    fn begin_wave(&mut self) {
        self.actor = None;
        let mut newcomers =
            Vec::from_iter((0..self.all.len()).filter(|&at| self.all[at].wave == self.wave));
        self.all.iter_mut().filter(|one| one.side == 1).for_each(|one| one.is_here = false);
        newcomers.iter().for_each(|&at| self.enter(at));
        newcomers.sort_by_key(|&at| self.rank(at));
        newcomers.into_iter().for_each(|at| self.event("start", at, at, 0));
        self.settle();
    }

    fn fullest_gauge(&mut self) -> usize {
        const FULL: i64 = 1_000_000_000_000_000_000;
        let standing = [self.standing(0), self.standing(1)].concat();
        let pace =
            Vec::from_iter((0..self.all.len()).map(|at| (1000 * self.stat(at, "speed")).max(1)));
        let wait = |at: usize| ((FULL - self.all[at].gauge).max(0) + pace[at] - 1) / pace[at];
        let first = *standing.iter().min_by_key(|&&at| (wait(at), self.rank(at))).unwrap();
        let ticks = wait(first);
        standing.into_iter().for_each(|at| self.all[at].gauge += pace[at] * ticks);
        self.all[first].gauge -= FULL;
        first
    }

    /// How it ends, in which round, and with what hit points.
    fn play(keys: &Value, luck: Luck) -> (Outcome, i64, Vec<i64>) {
        let groups = [
            (&keys["party"], 0, 0),
            (&keys["summons"], 0, -1),
            (&keys["enemies"], 1, 0),
            (&keys["waves"][0], 1, 1),
            (&keys["summons"], 1, -1),
        ];
        let all = groups.iter().flat_map(|&(group, side, wave)| {
            list(group).iter().map(move |keys| One {
                keys: keys.clone(),
                side,
                wave,
                ..One::default()
            })
        });
        let mut twin = Twin {
            keys,
            all: all.collect(),
            luck,
            actor: None,
            wave: 0,
            waiting: VecDeque::new(),
            in_chain: BTreeSet::new(),
            is_reacting: false,
            outcome: None,
        };
        let (mut round, mut to_act) = (0, Vec::new());
        twin.begin_wave();
        while twin.outcome.is_none() {
            if twin.standing(1).is_empty() {
                (twin.wave, to_act) = (1, Vec::new());
                twin.begin_wave();
            } else if to_act.is_empty() && round == ROUNDS {
                twin.outcome = Some(Outcome::Draw);
            } else if to_act.is_empty() {
                twin.end_statuses(None);
                round += 1;
                to_act = (0..twin.all.len())
                    .filter(|&at| keys["turnOrder"] != "gauge" || twin.all[at].hp > 0)
                    .collect();
                to_act.sort_by_key(|&at| twin.rank(at));
            } else {
                if keys["turnOrder"] == "dynamic" {
                    to_act.sort_by_key(|&at| twin.rank(at));
                }
                let next = to_act.remove(0);
                let who = if keys["turnOrder"] == "gauge" { twin.fullest_gauge() } else { next };
                if twin.all[who].hp > 0 {
                    twin.turn(who);
                }
            }
        }
        (twin.outcome.unwrap(), round, twin.all.iter().map(|one| one.hp).collect())
    }
}

#[test]
fn the_engine_agrees_with_a_plain_twin_on_random_battles_with_every_trigger() {
    let (mut fired, mut wins) = ([0; TRIGGERS.len()], 0);
    for case in 0..600 {
        let keys = random_battle(&mut Stream::new(1, Purpose::new("battles"), case));
        let battle = Battle::from_json(&keys.to_string()).unwrap();
        let luck = || Luck(Stream::new(1, Purpose::new("world"), case));
        let (mut own, mut world) = (luck().0, luck());
        let (mut state, mut events) = battle.start_with_events(&mut world);
        while battle.status(&state) == Status::Turn(0) {
            let action = Priority
                .choose(&mut View::new(&battle, &state, 0, &mut Actions::new()), &mut own)
                .unwrap();
            events.extend(battle.apply_with_events(&mut state, *action, &mut world).unwrap());
        }
        let (outcome, round, hp) = Twin::play(&keys, luck());
        // The engine keeps no place for a summon that nobody can call.
        let left = |hp: &[i64]| Vec::from_iter(hp.iter().copied().filter(|&hp| hp > 0));
        assert_eq!(
            (battle.status(&state), state.round().into(), left(state.hp())),
            (Status::Over(outcome), round, left(&hp)),
            "case {case}: {keys}"
        );
        wins += u32::from(outcome == Outcome::Win);
        for event in events {
            if let BattleEvent::Used { skill: skill @ ACTIVES.., .. } = event {
                fired[skill - ACTIVES] += 1;
            }
        }
    }
    assert!(
        fired.iter().all(|&count| count > 100) && (100..500).contains(&wins),
        "{fired:?}, {wins}"
    );
}

#[test]
fn random_battles_keep_the_laws_and_resume_from_saves() {
    for case in 0..30 {
        let battle = Battle::from_json(
            &random_battle(&mut Stream::new(2, Purpose::new("battles"), case)).to_string(),
        )
        .unwrap();
        laws::check(&Simulation::new(battle.clone(), [Player::new(Random)], case).unwrap(), 2)
            .unwrap();
        let mut game = Playthrough::new(battle.clone(), case);
        while let Some(&action) = game.actions().last() {
            game.play(*action).unwrap();
            assert_eq!(
                Playthrough::load(battle.clone(), game.save()).unwrap().state(),
                game.state()
            );
        }
    }
}
