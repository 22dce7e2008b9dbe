//! Agents of three grades: how often they pass, where they fall, and what they can skip.

mod game;
mod pilot;

pub(crate) use game::Lives;
pub use game::{Agent, AgentConfig, Attempt, Platformer, PlatformerConfig};
pub(crate) use pilot::{Pilot, Skill};

use crate::check::graph::START;
use crate::check::plan::{NEVER, Plan};
use crate::motion::{Body, Fate};
use crate::{Cell, Grade, Kind, Rect, Region, Survey, Tile};
use permille_config::order::Order;
use permille_math::Permille;
use permille_sim::rng::{Purpose, Stream};
use serde::Serialize;
use std::collections::BTreeMap;

const AGENT: Purpose = Purpose::new("platformer agent");

/// How the agent of one grade did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tier {
    /// Its grade.
    pub grade: Grade,
    /// Its attempts.
    pub trials: u32,
    /// Those that reached the goal.
    pub wins: u32,
    /// The same in permille, floored.
    pub pass_permille: u64,
    /// Those stopped at the limit of frames, neither won nor lost.
    pub unfinished: u32,
    /// The floors that it last stood on before dying, and how often: the worst first.
    pub falls: Vec<(Cell, u32)>,
}

/// A landmark that the high-skill agent gets past without setting foot on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[non_exhaustive]
pub struct Shortcut {
    /// The landmark's name.
    pub skips: String,
    /// Its place.
    pub at: Cell,
    /// The attempts that got past it.
    pub wins: u32,
}

impl Survey {
    /// Has an agent make attempts. Attempt `i` depends only on the seed and `i`.
    pub fn play(&self, skill: Grade, seed: u64, trials: u32, lives: u32) -> Tier {
        let (mut wins, mut unfinished, mut falls) = (0, 0, BTreeMap::new());
        for trial in 0..trials {
            let own = Stream::new(seed, AGENT, trial.into());
            let fell = |cell| *falls.entry(cell).or_default() += 1;
            let end = self.attempt(&self.plan, skill, own, lives, |_| false, fell);
            wins += u32::from(end.won);
            unfinished += u32::from(!end.won && end.deaths < lives);
        }
        let mut falls: Vec<(Cell, u32)> = falls.into_iter().collect();
        falls.order_by_key(|&(_, count)| std::cmp::Reverse(count));
        let pass_permille = Permille::floored(wins.into(), trials.max(1).into());
        Tier { grade: skill, trials, wins, pass_permille, unfinished, falls }
    }

    fn attempt(
        &self,
        plan: &Plan,
        skill: Grade,
        mut own: Stream,
        lives: u32,
        stop: impl Fn(&Body) -> bool,
        mut fell: impl FnMut(Cell),
    ) -> Attempt {
        let (mut attempt, mut pilot) = (Attempt::new(&self.world), Pilot::new(Skill::of(skill)));
        let route = self.check.route.as_ref().map_or(0, |route| route.trace.frames() as u64);
        for _ in 0..(4 * route + 600) * u64::from(lives) {
            let input = pilot.input(&self.world, &self.graph, plan, &attempt.body, &mut own);
            if attempt.step(&self.world, input) == Fate::Dead {
                fell(attempt.footing);
                pilot.reset();
            }
            if attempt.won || attempt.deaths >= lives || stop(&attempt.body) {
                break;
            }
        }
        attempt
    }

    /// Being thrown by a floor's pedal counts as standing on it.
    fn stands_in(&self, body: &Body, floor: Region) -> bool {
        let (world, level) = (&self.world, &self.world.level);
        let on_pedal = |cell| {
            level.tile(cell) == Tile::Pedal
                && Rect::of_cell(cell, world.unit).overlaps(world.hitbox(body))
        };
        floor.rect(world.unit).overlaps(world.hitbox(body))
            && (body.is_footed() || level.cells_in(floor.rect(level.tile)).any(on_pedal))
    }

    /// The landmarks in the order in which the route first stands on them.
    pub(crate) fn landmark_order(&self) -> Vec<String> {
        let level = &self.world.level;
        let bodies = self.check.route.as_ref().map_or(&[][..], |route| &route.bodies);
        let first = |landmark| {
            let floor = level.stretch(landmark);
            Some((
                bodies.iter().position(|body| self.stands_in(body, floor))?,
                landmark.name.clone(),
            ))
        };
        let mut order: Vec<_> = level.all(Kind::Landmark).filter_map(first).collect();
        order.order_by(Ord::cmp);
        order.into_iter().map(|(_, name)| name).collect()
    }

    /// Sends the high-skill agent past each landmark of `order`, to a later one or the goal.
    pub(crate) fn shortcuts(&self, order: &[String], seed: u64, trials: u32) -> Vec<Shortcut> {
        let level = &self.world.level;
        let named =
            |name: &String| level.all(Kind::Landmark).find(|landmark| landmark.name == *name);
        let marks: Vec<_> = order.iter().filter_map(named).map(|l| (l, level.stretch(l))).collect();
        let which = |body: &Body| marks.iter().position(|mark| self.stands_in(body, mark.1));
        let places: Vec<_> = self.graph.bodies.iter().map(which).collect();
        let hunt = |skipped: usize| {
            let later = |node: &u32| places[*node as usize] > Some(skipped);
            let targets: Vec<_> = (START..places.len() as u32).filter(later).collect();
            let closed = |node: u32| places[node as usize] == Some(skipped);
            let plan = Plan::new(&self.graph, &targets, closed, &[]);
            let succeeds = |&trial: &u32| {
                let own = Stream::new(seed, AGENT.numbered(skipped as u32), trial.into());
                let end =
                    self.attempt(&plan, Grade::High, own, 1, |b| which(b) >= Some(skipped), drop);
                end.won || end.deaths == 0 && which(&end.body) > Some(skipped)
            };
            let possible = plan.cost[START as usize] != NEVER;
            let wins = (0..trials).take_while(|_| possible).filter(succeeds).count() as u32;
            let landmark = marks[skipped].0;
            (wins > 0).then(|| Shortcut {
                skips: landmark.name.clone(),
                at: level.place(landmark),
                wins,
            })
        };
        (0..marks.len()).filter_map(hunt).collect()
    }
}

permille_sim::precompile!(Platformer, Agent);
