//! A level as a game, so that its agents can be simulated and calibrated.

use super::{Pilot, Skill};
use crate::adapt::{KnobConfig, Knobs};
use crate::motion::{Body, Fate, Motion};
use crate::{Cell, Grade, Input, Kind, LevelConfig, Survey, World};
use permille_config::{Fault, Int, Within};
use permille_sim::rng::{Chance, Stream};
use permille_sim::{Actions, Bot, DONE, Game, Legal, Observe, Outcome, Status, View};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub(crate) type Lives = Int<1, 100, 3>;

/// A platformer level to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlatformerConfig {
    /// The level and its rules.
    level: LevelConfig,
    /// Changes to it, each at its `value`.
    #[serde(default)]
    knobs: Vec<KnobConfig>,
    /// The deaths that end an attempt.
    #[serde(default)]
    lives: Lives,
}

impl PlatformerConfig {
    /// The path of the level's file, for the caller to read.
    pub fn file(&self) -> Option<&str> {
        self.level.file()
    }
}

/// A level as a [`Game`], in which a move is a frame. Keys are kept after a death.
#[derive(Clone, Debug)]
pub struct Platformer {
    config: PlatformerConfig,
    survey: Arc<Survey>,
    inputs: Vec<Input>,
}

/// An attempt at a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(super) body: Body,
    /// The entity to come back to.
    checkpoint: usize,
    pub(super) deaths: u32,
    pub(super) won: bool,
    /// The last floor that it stood on.
    pub(super) footing: Cell,
}

impl Attempt {
    pub(super) fn new(world: &World) -> Self {
        let (body, checkpoint) = (world.start(), world.start_entity());
        Self { body, checkpoint, deaths: 0, won: false, footing: world.cell(&body) }
    }

    pub(super) fn step(&mut self, world: &World, input: Input) -> Fate {
        let fate = world.step(&mut self.body, input, &mut |entity| {
            if world.level.entities[entity].kind == Kind::Checkpoint {
                self.checkpoint = entity;
            }
        });
        match fate {
            Fate::Dead => {
                self.deaths += 1;
                self.body = world.spawn(self.checkpoint, self.body.keys);
            }
            Fate::Won => self.won = true,
            _ if self.body.is_footed() => self.footing = world.standing_cell(&self.body),
            _ => {}
        }
        fate
    }
}

impl Platformer {
    /// `text` is the content of the level's file, if it has one.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(mut config: PlatformerConfig, text: Option<&str>) -> Result<Self, Fault> {
        let file = config.level.read(text).within("level")?;
        let knobs =
            Knobs::new(&config.knobs, &file.level().map_err(Fault::new)?).within("knobs")?;
        let values = knobs.complete(&mut config.knobs).within("knobs")?;
        let (_, world) = knobs.build(&file, &config.level, &values).within("knobs")?;
        let survey = Survey::new(world);
        let unknown = |f: &&crate::Finding| f.rule >= crate::Rule::Unmodelled;
        if let Some(finding) = survey.check.findings.iter().find(unknown) {
            return Err(Fault::at("level", format_args!("agents cannot play it: {finding}")));
        }
        let inputs = match &survey.world.motion {
            Motion::Arcs(arcs) => arcs.inputs(),
            Motion::Frames(_) => {
                let buttons = [Input::NONE, Input::HOLD, Input::JUMP, Input::DASH];
                let all =
                    buttons.map(|one| [Input::NONE, Input::UP, Input::DOWN].map(|b| one.and(b)));
                let ways = |input: &Input| [1, -1, 0].map(|way| input.and(Input::toward(way)));
                all.as_flattened().iter().flat_map(ways).collect()
            }
        };
        Ok(Self { config, survey: survey.into(), inputs })
    }

    /// The config, with every knob's value filled in.
    pub fn config(&self) -> &PlatformerConfig {
        &self.config
    }

    /// The level with its knobs set, and what the validator found.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }
}

impl Game for Platformer {
    type State = Attempt;
    type Action = Input;

    fn start(&self, _: &mut impl Chance) -> Attempt {
        Attempt::new(&self.survey.world)
    }

    fn status(&self, state: &Attempt) -> Status {
        match (state.won, state.deaths >= self.config.lives.u32()) {
            (true, _) => Status::Over(Outcome::Win),
            (_, true) => Status::Over(Outcome::Loss),
            _ => Status::Turn(0),
        }
    }

    fn actions(&self, _: &Attempt, out: &mut Actions<Input>) {
        out.extend(self.inputs.iter().copied());
    }

    fn advance(&self, state: &mut Attempt, action: Legal<Input>, _: &mut impl Chance) {
        state.step(&self.survey.world, *action);
    }

    fn progress(&self, state: &Attempt) -> u32 {
        let level = &self.survey.world.level;
        let left =
            |from: Cell| level.all(Kind::Goal).map(|goal| from.distance(level.place(goal))).min();
        let whole = left(Attempt::new(&self.survey.world).footing).unwrap_or(0).max(1) as u64;
        let gone = whole.saturating_sub(left(state.footing).unwrap_or(0) as u64);
        if state.won { DONE } else { (gone * u64::from(DONE - 1) / whole) as u32 }
    }

    fn counters(&self) -> &[&'static str] {
        &["deaths"]
    }

    fn count(&self, state: &Attempt, _: usize) -> i64 {
        state.deaths.into()
    }

    fn show(&self, state: &Attempt) -> String {
        let (world, body) = (&self.survey.world, &state.body);
        let ((x, y), keys) = (world.centre(body), body.keys.count_ones());
        format!("tile {}, pixel {x},{y}; keys {keys}, deaths {}", world.cell(body), state.deaths)
    }

    fn show_action(&self, _: &Attempt, action: &Input) -> String {
        action.to_string()
    }
}

impl Observe for Platformer {
    type Seen<'a> = &'a Attempt;

    fn observe<'a>(&'a self, state: &'a Attempt, _: u8) -> &'a Attempt {
        state
    }
}

/// A player of a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "PlatformerAgent")
)]
#[serde(deny_unknown_fields)]
pub struct AgentConfig {
    /// Its skill, or random buttons.
    bot: AgentName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "PlatformerSkill")
)]
#[serde(rename_all = "camelCase")]
enum AgentName {
    Low,
    Middle,
    High,
    Random,
}

/// A bot that follows the most forgiving route, with the errors of its grade.
#[derive(Clone, Debug)]
pub struct Agent {
    /// Without one it presses at random.
    pilot: Option<Pilot>,
    deaths: u32,
}

impl Agent {
    /// An agent of a grade.
    pub fn new(grade: Grade) -> Self {
        Self { pilot: Some(Pilot::new(Skill::of(grade))), deaths: 0 }
    }
}

impl From<&AgentConfig> for Agent {
    fn from(config: &AgentConfig) -> Self {
        match config.bot {
            AgentName::Low => Self::new(Grade::Low),
            AgentName::Middle => Self::new(Grade::Middle),
            AgentName::High => Self::new(Grade::High),
            AgentName::Random => Self { pilot: None, deaths: 0 },
        }
    }
}

impl Bot<Platformer> for Agent {
    fn choose(
        &mut self,
        view: &mut View<'_, Platformer>,
        own: &mut Stream,
    ) -> Option<Legal<Input>> {
        let Some(pilot) = &mut self.pilot else { return view.random_action(own) };
        let (Survey { world, graph, plan, .. }, attempt) = (&*view.game().survey, view.seen());
        if std::mem::replace(&mut self.deaths, attempt.deaths) != attempt.deaths {
            pilot.reset();
        }
        Some(Legal::vouch(pilot.input(world, graph, plan, &attempt.body, own)))
    }

    fn begin(&mut self) {
        self.pilot.iter_mut().for_each(Pilot::reset);
        self.deaths = 0;
    }
}
