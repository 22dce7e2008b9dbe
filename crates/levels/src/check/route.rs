//! The most forgiving route, and its jumps.

use super::graph::Graph;
use super::plan::{Plan, Window};
use crate::agents::{Pilot, Skill};
use crate::motion::{Body, Fate, SUB};
use crate::{Cell, Input, Trace, World};
use permille_sim::rng::{Purpose, Stream};
use serde::Serialize;

/// A tight jump costs as much as three more, and one below the margin more than any dash.
const TOLLS: (u32, u32) = (600, 20_000);
const REPLANS: usize = 6;

/// A jump on the route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Jump {
    /// Where it takes off.
    pub from: Cell,
    /// Where it lands.
    pub to: Cell,
    /// The take-offs that work, one frame's run or with arcs one tile apart.
    pub window: u32,
    /// The pixels between the first and the last of them.
    pub slack: u32,
    /// Whether the slack is less than the level's `tightSlack`.
    pub tight: bool,
    /// Whether it needs a dash or a jump in the air.
    pub technique: bool,
    /// Its part of [`Route::points`].
    #[serde(skip)]
    pub points: std::ops::Range<usize>,
}

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[non_exhaustive]
pub struct Route {
    /// Inputs that have been replayed to the goal.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub trace: Trace,
    /// Its jumps in order.
    pub jumps: Vec<Jump>,
    /// The middle of the player, in pixels, at each frame or in each cell.
    #[serde(skip)]
    pub points: Vec<(i32, i32)>,
    #[serde(skip)]
    pub(crate) bodies: Vec<Body>,
}

impl World {
    /// The least slack that is allowed, and the least that is not tight, in pixels.
    pub(crate) fn margins(&self) -> (u32, u32) {
        let stride = self.stride() as u32;
        let (least, easy) = if self.has_arcs() { (0, stride) } else { (stride, 6 * stride) };
        let config = &self.config;
        (
            config.min_slack.map_or(least / SUB as u32, |slack| slack.u32()),
            config.tight_slack.map_or(easy / SUB as u32, |slack| slack.u32()),
        )
    }
}

/// Plans, makes the tight jumps of that plan dearer, and plans again while that helps.
pub(super) fn forgiving(world: &World, graph: &Graph) -> (Plan, Option<Route>) {
    let (least, _) = world.margins();
    let grade = |route: &Route| {
        let count = |test: &dyn Fn(&Jump) -> bool| route.jumps.iter().filter(|j| test(j)).count();
        (
            count(&|jump| jump.slack < least),
            count(&|jump| jump.technique),
            count(&|jump| jump.tight),
        )
    };
    let (mut tolls, mut best) = (Vec::new(), None::<(Plan, Route)>);
    for _ in 0..REPLANS {
        let plan = Plan::new(graph, &[], |_| false, &tolls);
        let flown = fly(world, graph, &plan).or_else(|| graph.first_trace(world));
        let Some((route, windows)) = flown.and_then(|trace| measure(world, graph, &plan, trace))
        else {
            return best.map_or((plan, None), |(plan, route)| (plan, Some(route)));
        };
        let mut changed = false;
        for (jump, (window, footed)) in route.jumps.iter().zip(windows) {
            if jump.tight || jump.slack < least {
                let toll = if jump.slack < least { TOLLS.1 } else { TOLLS.0 };
                tolls.resize(graph.bodies.len(), 0);
                changed |= charge(world, graph, &mut tolls, window, footed, toll);
            }
        }
        if best.as_ref().is_none_or(|(_, old)| grade(&route) < grade(old)) {
            best = Some((plan, route));
        } else if best.as_ref().is_some_and(|(_, old)| grade(old).0 == 0) {
            break;
        }
        if !changed {
            break;
        }
    }
    let (plan, route) = best.expect("the first round returns or keeps a route");
    (plan, Some(route))
}

fn charge(
    world: &World,
    graph: &Graph,
    tolls: &mut [u32],
    window: Window,
    footed: Body,
    toll: u32,
) -> bool {
    let (left, right) = (window.first_x.min(window.last_x), window.first_x.max(window.last_x));
    let xs = left - world.stride() + 1..right + world.stride();
    let mut changed = false;
    for (body, old) in graph.bodies.iter().zip(tolls) {
        let level = (body.y - footed.y).abs() < world.unit;
        if xs.contains(&body.x) && level && body.can_take_off() && *old < toll {
            (*old, changed) = (toll, true);
        }
    }
    changed
}

/// Has a faultless pilot follow the plan in the real physics. Merged states can mislead it.
fn fly(world: &World, graph: &Graph, plan: &Plan) -> Option<Trace> {
    let (mut pilot, mut body) = (Pilot::new(Skill::FAULTLESS), world.start());
    let (mut inputs, mut unused) = (Vec::new(), Stream::new(0, Purpose::new("route"), 0));
    let cost = plan.cost[super::graph::START as usize];
    for _ in
        0..if cost == super::plan::NEVER { 0 } else { cost.saturating_mul(8).min(1 << 20) + 7200 }
    {
        let input = pilot.input(world, graph, plan, &body, &mut unused);
        inputs.push(input);
        match world.step(&mut body, input, &mut |_| {}) {
            Fate::Alive => {}
            fate => return (fate == Fate::Won).then_some(Trace(inputs)),
        }
    }
    None
}

/// Replays a trace, and finds each jump's window and the last place on foot before it.
fn measure(
    world: &World,
    graph: &Graph,
    plan: &Plan,
    trace: Trace,
) -> Option<(Route, Vec<(Window, Body)>)> {
    let (bodies, inputs) = (world.follow(&trace)?, &trace.0);
    let (points, places) = points(world, &bodies, inputs);
    let (mut jumps, mut windows) = (Vec::new(), Vec::new());
    for at in
        (0..inputs.len()).filter(|&at| inputs[at].has(Input::JUMP) && bodies[at].can_take_off())
    {
        let footed = (0..=at).rfind(|&frame| bodies[frame].is_footed()).unwrap_or(at);
        let end = (at + 1..bodies.len()).find(|&frame| bodies[frame].is_footed());
        let end = end.unwrap_or(inputs.len());
        let flown = if footed < at { at } else { end };
        let way = if bodies[flown].x < bodies[footed].x { -1 } else { 1 };
        let window = plan.window(world, graph, bodies[footed], (at - footed) as i32, way);
        let slack = (window.last_x - window.first_x).unsigned_abs() / SUB as u32;
        let special = |input: &Input| input.has(Input::JUMP) || input.has(Input::DASH);
        jumps.push(Jump {
            from: world.standing_cell(&bodies[footed]),
            to: world.standing_cell(&bodies[end]),
            window: window.steps,
            slack,
            tight: slack < world.margins().1,
            technique: inputs[at + 1..end].iter().any(special),
            points: places[at]..places[end] + 1,
        });
        windows.push((window, bodies[footed]));
    }
    Some((Route { trace, jumps, points, bodies }, windows))
}

/// The line of a route, and each body's place in it. A jump along an arc has a point in each cell.
fn points(world: &World, bodies: &[Body], inputs: &[Input]) -> (Vec<(i32, i32)>, Vec<usize>) {
    let (mut points, mut places) = (Vec::new(), Vec::new());
    for (body, input) in bodies.iter().zip(inputs.iter().chain([&Input::NONE])) {
        places.push(points.len());
        points.push(world.centre(body));
        let (arc, steps) = input.arc_steps();
        for steps in 1..steps {
            let (mut body, part) = (*body, Input::arc(arc, steps));
            world.step(&mut body, part.and(Input::toward(input.direction())), &mut |_| {});
            points.push(world.centre(&body));
        }
    }
    (points, places)
}
