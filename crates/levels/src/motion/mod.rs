//! A level together with the way its player moves.

mod arcs;
mod config;
mod input;
mod physics;

pub use arcs::ArcsConfig;
pub use config::PhysicsConfig;
pub use input::{Input, Trace};

use crate::{Cell, Entity, Kind, Level, LevelConfig, Rect, Tile};
use arcs::Arcs;
use permille_config::order::Order;
use permille_config::{Fault, Within};
use physics::Physics;

/// The parts of a pixel in which positions and speeds are counted.
pub(crate) const SUB: i32 = 256;
/// The time of a body that could have waited for any moment in the movers' cycle.
pub(crate) const ANY_TIME: u16 = u16::MAX;
const MAX_KEYS: usize = 16;

// What a cell holds. THING marks the cells near an entity, so that most frames look at none.
const SOLID: u8 = 1;
const FLOOR: u8 = 2;
const LADDER: u8 = 4;
const HAZARD: u8 = 8;
const PEDAL: u8 = 16;
const THING: u8 = 32;

/// What holds a body up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stance {
    #[default]
    Air,
    /// In the air and rising from a jump, which letting go of the button cuts short.
    Rising,
    Ground,
    Ladder,
}

/// All that changes in one life. `x` and `y` are the hitbox's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Body {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) vx: i16,
    pub(crate) vy: i16,
    pub(crate) keys: u16,
    /// The frame of the movers' cycle.
    pub(crate) time: u16,
    pub(crate) stance: Stance,
    pub(crate) coyote: u8,
    pub(crate) air_jumps: u8,
    /// The frames of dash left, signed by its direction.
    pub(crate) dash: i8,
    pub(crate) dashed: bool,
}

impl Body {
    pub(crate) fn is_footed(&self) -> bool {
        matches!(self.stance, Stance::Ground | Stance::Ladder)
    }

    /// Whether a jump now is an ordinary one.
    pub(crate) fn can_take_off(&self) -> bool {
        self.is_footed() || self.coyote > 0
    }
}

/// How a frame ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Alive,
    Dead,
    Won,
    /// A body of [`ANY_TIME`] came near a mover, where the time matters.
    NeedsTime,
}

#[derive(Clone, Debug)]
pub(crate) enum Motion {
    Frames(Physics),
    Arcs(Arcs),
}

/// An entity in parts of a pixel.
#[derive(Clone, Copy, Debug)]
struct Thing {
    kind: Kind,
    rect: Rect,
    travel: (i32, i32),
    /// The bit of a key, or of a door's key.
    key: u16,
    /// Where a mover makes the time matter.
    zone: Option<Rect>,
}

/// A level that can be played.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) level: Level,
    pub(crate) config: LevelConfig,
    pub(crate) motion: Motion,
    /// The names of the keys, by bit.
    pub(crate) keys: Vec<String>,
    /// The side of a tile, and the size of the hitbox.
    pub(crate) unit: i32,
    size: (i32, i32),
    /// 1 if nothing moves.
    pub(crate) cycle: u16,
    flags: Vec<u8>,
    things: Vec<Thing>,
}

impl World {
    /// Joins a level to the movement that the config gives.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(level: Level, config: &LevelConfig) -> Result<Self, Fault> {
        Self::assisted(level, config, 0)
    }

    /// The same with a jump window that is wider by some frames of coyote time.
    ///
    /// # Errors
    /// If the movement that results is not valid.
    pub fn assisted(level: Level, config: &LevelConfig, frames: u8) -> Result<Self, Fault> {
        config.check()?;
        let unit = level.tile * SUB;
        let (motion, size) = match &config.arcs {
            Some(arcs) => (Motion::Arcs(Arcs::new(arcs)), (unit, unit)),
            None => {
                let own = config.physics.clone().unwrap_or_default();
                let physics = Physics::new(&own, frames).within("physics")?;
                (Motion::Frames(physics), physics.size)
            }
        };
        if size.0.max(size.1) > 16 * unit {
            return Err(Fault::at("physics.hitbox", "the player may be at most 16 tiles across"));
        }
        let mut keys: Vec<_> = level.all(Kind::Key).map(|key| key.name.clone()).collect();
        keys.order_by(Ord::cmp);
        keys.dedup();
        if keys.len() > MAX_KEYS {
            return Err(Fault::new(format_args!(
                "a level may have at most {MAX_KEYS} kinds of key"
            )));
        }
        let timed = matches!(motion, Motion::Frames(_));
        let thing = |entity: &Entity| {
            let moves = timed && entity.travel != (0, 0);
            Thing {
                kind: entity.kind,
                rect: entity.rect.scaled(SUB),
                travel: (entity.travel.0 * SUB, entity.travel.1 * SUB),
                key: keys.iter().position(|key| *key == entity.name).map_or(0, |bit| 1 << bit),
                zone: moves.then(|| entity.sweep().grown(1).scaled(SUB)),
            }
        };
        let things: Vec<_> = level.entities.iter().map(thing).collect();
        let moving = things.iter().any(|thing| thing.zone.is_some());
        let cycle = if moving { config.cycle_frames.u32() as u16 } else { 1 };
        let (flags, config) = (flags(&level), config.clone());
        Ok(Self { level, config, motion, keys, unit, size, cycle, flags, things })
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Whether these inputs take the player from the start to the goal.
    pub fn replays(&self, trace: &Trace) -> bool {
        self.follow(trace).is_some()
    }

    /// The body before each input and after the last, if they win.
    pub(crate) fn follow(&self, trace: &Trace) -> Option<Vec<Body>> {
        let mut body = self.start();
        let mut bodies = vec![body];
        for &input in &trace.0 {
            let fate = self.step(&mut body, input, &mut |_| {});
            bodies.push(body);
            if fate != Fate::Alive {
                return (fate == Fate::Won).then_some(bodies);
            }
        }
        None
    }

    pub(crate) fn start_entity(&self) -> usize {
        self.things.iter().position(|thing| thing.kind == Kind::Start).unwrap_or(0)
    }

    pub(crate) fn start(&self) -> Body {
        self.spawn(self.start_entity(), 0)
    }

    /// A body that stands at the foot of an entity, at the start of the movers' cycle.
    pub(crate) fn spawn(&self, entity: usize, keys: u16) -> Body {
        let rect = self.things[entity].rect;
        let mut body = Body { keys, ..Body::default() };
        if let Motion::Arcs(arcs) = &self.motion {
            let Cell(x, y) = rect.foot(self.unit);
            arcs.put(self, &mut body, Cell(x, y));
        } else {
            body.x = (rect.x + (rect.width - self.size.0) / 2).div_euclid(SUB) * SUB;
            body.y = rect.bottom() - self.size.1;
        }
        body
    }

    /// Plays one frame, or one move along arcs. `touch` hears of each entity that is touched.
    #[inline]
    pub(crate) fn step(
        &self,
        body: &mut Body,
        input: Input,
        touch: &mut impl FnMut(usize),
    ) -> Fate {
        match &self.motion {
            Motion::Frames(physics) => physics.step(self, body, input, touch),
            Motion::Arcs(arcs) => arcs.step(self, body, input, touch),
        }
    }

    /// How far one step of running goes.
    pub(crate) fn stride(&self) -> i32 {
        match &self.motion {
            Motion::Frames(physics) => physics.run,
            Motion::Arcs(_) => self.unit,
        }
    }

    pub(crate) fn has_arcs(&self) -> bool {
        matches!(self.motion, Motion::Arcs(_))
    }

    pub(crate) fn hitbox(&self, body: &Body) -> Rect {
        Rect { x: body.x, y: body.y, width: self.size.0, height: self.size.1 }
    }

    pub(crate) fn cell(&self, body: &Body) -> Cell {
        self.hitbox(body).foot(self.unit)
    }

    /// The cell where a body stands: at a ledge its middle may be past the floor.
    pub(crate) fn standing_cell(&self, body: &Body) -> Cell {
        let (middle, rect) = (self.cell(body), self.hitbox(body));
        let sides = [rect.x, rect.right() - 1].map(|x| Cell(x.div_euclid(self.unit), middle.1));
        [middle].into_iter().chain(sides).find(|&c| self.level.has_footing(c)).unwrap_or(middle)
    }

    /// The middle of a body, in pixels.
    pub(crate) fn centre(&self, body: &Body) -> (i32, i32) {
        ((body.x + self.size.0 / 2) / SUB, (body.y + self.size.1 / 2).div_euclid(SUB))
    }

    /// Whether a body can stay as it is for any time.
    pub(crate) fn can_wait(&self, body: &Body) -> bool {
        let mut later = Body { time: ANY_TIME, ..*body };
        body.is_footed()
            && self.step(&mut later, Input::NONE, &mut |_| {}) == Fate::Alive
            && later == Body { time: ANY_TIME, ..*body }
    }

    /// The sides of the level are walls, a wall in the top row goes on up, and below is a pit.
    #[inline(always)]
    fn flags_at(&self, x: i32, y: i32) -> u8 {
        if x < 0 || x >= self.level.width {
            SOLID
        } else if y < 0 {
            self.flags[x as usize] & (SOLID | THING)
        } else if y < self.level.height {
            self.flags[(y * self.level.width + x) as usize]
        } else {
            0
        }
    }

    #[inline]
    fn flags_in(&self, rect: Rect) -> u8 {
        let (left, right) = (self.index(rect.x), self.index(rect.right() - 1));
        let mut flags = 0;
        for y in self.index(rect.y)..self.index(rect.bottom() - 1) + 1 {
            for x in left..right + 1 {
                flags |= self.flags_at(x, y);
            }
        }
        flags
    }

    /// The column or row of a coordinate.
    #[inline]
    fn index(&self, at: i32) -> i32 {
        at.div_euclid(self.unit)
    }

    /// Where a thing is at a frame of the cycle, to a whole pixel.
    fn rect_at(&self, thing: &Thing, time: u16) -> Rect {
        if thing.zone.is_none() || time == ANY_TIME {
            return thing.rect;
        }
        let out = 2 * i64::from(time.min(self.cycle - time));
        let along = |way: i32| (i64::from(way / SUB) * out / i64::from(self.cycle)) as i32 * SUB;
        thing.rect.moved(along(thing.travel.0), along(thing.travel.1))
    }

    /// Deals with all that a body touches in `swept`, where `flags` are that box's own. Harm
    /// counts anywhere along the way, and gains only where the body is.
    #[inline(always)]
    fn meet(&self, body: &mut Body, swept: Rect, flags: u8, touch: &mut impl FnMut(usize)) -> Fate {
        if flags & HAZARD != 0 || body.y >= self.level.height * self.unit {
            return Fate::Dead;
        } else if flags & THING == 0 {
            return Fate::Alive;
        }
        self.meet_things(body, swept, touch)
    }

    fn meet_things(&self, body: &mut Body, swept: Rect, touch: &mut impl FnMut(usize)) -> Fate {
        let (hitbox, mut fate) = (self.hitbox(body), Fate::Alive);
        for (at, thing) in self.things.iter().enumerate() {
            match thing.kind {
                Kind::Enemy | Kind::Block(Tile::Hazard) => {
                    let known = thing.zone.is_none() || body.time != ANY_TIME;
                    if known && self.rect_at(thing, body.time).overlaps(swept) {
                        return Fate::Dead;
                    }
                }
                Kind::Door if thing.rect.grown(SUB).overlaps(hitbox) => touch(at),
                _ if !thing.rect.overlaps(hitbox) => {}
                Kind::Goal => fate = Fate::Won,
                Kind::Key => body.keys |= thing.key,
                _ => touch(at),
            }
        }
        fate
    }
}

impl Thing {
    fn blocks(&self, keys: u16) -> bool {
        self.kind == Kind::Block(Tile::Solid) || self.kind == Kind::Door && self.key & keys == 0
    }
}

fn flags(level: &Level) -> Vec<u8> {
    let of_tile = |cell: Cell| match level.tile(cell) {
        Tile::Empty => 0,
        Tile::Solid => SOLID,
        Tile::OneWay => FLOOR,
        Tile::Ladder if level.tile(Cell(cell.0, cell.1 - 1)) == Tile::Ladder => LADDER,
        Tile::Ladder => LADDER | FLOOR,
        Tile::Hazard => HAZARD,
        Tile::Pedal => PEDAL,
    };
    let mut flags: Vec<_> = level.cells().map(of_tile).collect();
    let inert = |entity: &&Entity| matches!(entity.kind, Kind::Start | Kind::Landmark);
    for entity in level.entities.iter().filter(|entity| !inert(entity)) {
        let near = entity.sweep().grown(2);
        // What is above the level is found through the top row.
        let near = near.union(Rect { y: near.y.max(0), height: 1, ..near });
        level.cells_in(near).filter_map(|cell| level.index(cell)).for_each(|at| flags[at] |= THING);
    }
    flags
}
