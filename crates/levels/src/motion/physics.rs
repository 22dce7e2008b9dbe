//! Movement frame by frame, in 256ths of a pixel.

use super::PhysicsConfig;
use super::{ANY_TIME, Body, FLOOR, Fate, Input, LADDER, PEDAL, SOLID, SUB, Stance, THING, World};
use crate::{Kind, Rect, Tile};
use permille_config::Fault;
use permille_math::Ratio;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Physics {
    pub(super) size: (i32, i32),
    pub(super) run: i32,
    acceleration: Option<i32>,
    gravity: i32,
    fall: i32,
    jump: i32,
    cut: Option<i32>,
    coyote: u8,
    air_jumps: u8,
    dash: i32,
    dash_frames: i8,
    climb: i32,
    pedal: i32,
}

impl Physics {
    pub(super) fn new(config: &PhysicsConfig, more_coyote: u8) -> Result<Self, Fault> {
        let speed = |key: &str, ratio: Ratio| {
            let parts = ratio.checked_mul(i64::from(SUB).into()).map(Ratio::floor);
            let parts = parts.filter(|parts| (1..=64 * i128::from(SUB)).contains(parts));
            let refuse = || Fault::at(key, "expected 1/256 to 64 pixels a frame");
            parts.map(|parts| parts as i32).ok_or_else(refuse)
        };
        let [width, height] = config.hitbox.map(|side| side.get() as i32 * SUB);
        let cut = |cut| if cut == Ratio::ZERO { Ok(0) } else { speed("cutSpeed", cut) };
        Ok(Self {
            size: (width, height),
            run: speed("runSpeed", config.run_speed)?,
            acceleration: config.acceleration.map(|by| speed("acceleration", by)).transpose()?,
            gravity: speed("gravity", config.gravity)?,
            fall: speed("fallSpeed", config.fall_speed)?,
            jump: speed("jumpSpeed", config.jump_speed)?,
            cut: config.cut_speed.map(cut).transpose()?,
            coyote: (config.coyote_frames.u32() as u8).saturating_add(more_coyote),
            air_jumps: config.air_jumps.u32() as u8,
            dash: speed("dashSpeed", config.dash_speed)?,
            dash_frames: config.dash_frames.u32() as i8,
            climb: speed("climbSpeed", config.climb_speed)?,
            pedal: speed("pedalSpeed", config.pedal_speed)?,
        })
    }

    /// The inputs that can differ in their effect over the next `frames`, the plainest first.
    pub(crate) fn choices(&self, world: &World, body: &Body, frames: i32, out: &mut Vec<Input>) {
        let mut across = |with: Input, ways: &[i32]| {
            out.extend(ways.iter().map(|&way| Input::toward(way).and(with)));
        };
        if body.dash != 0 {
            return across(Input::NONE, &[0]);
        }
        let ways = [1, -1, 0];
        if body.stance == Stance::Rising {
            across(Input::HOLD, &ways);
        }
        across(Input::NONE, &ways);
        let hitbox = world.hitbox(body);
        let reach = Rect { height: hitbox.height + 1, ..hitbox };
        if world.is_at_ladder(reach) {
            across(Input::UP, &[0]);
            across(Input::DOWN, &[0]);
        } else if !body.can_take_off() && frames > 1 {
            // A ladder may pass by between two decisions.
            for way in [1, -1] {
                let ahead = hitbox.moved(way * self.run * frames, 0);
                if world.flags_in(hitbox.union(ahead)) & LADDER != 0 {
                    across(Input::UP.and(Input::HOLD), &[way]);
                }
            }
        }
        if body.can_take_off() || body.air_jumps > 0 {
            across(Input::JUMP, &ways);
        }
        if self.dash_frames > 0 && !body.dashed && !body.is_footed() {
            across(Input::DASH, &[1, -1]);
        }
    }

    /// Controls, then the move across, then the move up or down, then what is touched.
    pub(super) fn step(
        &self,
        world: &World,
        body: &mut Body,
        input: Input,
        touch: &mut impl FnMut(usize),
    ) -> Fate {
        let (before, then) = (world.hitbox(body), body.time);
        if then != ANY_TIME {
            body.time = if then + 1 >= world.cycle { 0 } else { then + 1 };
        }
        let (mut dx, mut dy) = self.control(world, body, input);
        if let Some(carried) = world.ride(before, then, body.time).filter(|_| dy > 0) {
            (dx, dy) = (dx + carried.0, dy.max(carried.1 + 1));
        }
        let flags = world.flags_in(before.union(before.moved(dx, dy)));
        let mut landed = false;
        if flags & (SOLID | FLOOR | THING) == 0 {
            (body.x, body.y) = (body.x + dx, body.y + dy);
        } else {
            let across = world.slide(before, dx, body.keys);
            if across != dx {
                body.vx = 0;
            }
            body.x += across;
            let down = world.drop(body, dy, then);
            (body.y, landed) = (body.y + down, down < dy && dy >= 0);
            if down != dy {
                body.vy = 0;
            }
            if down < 0 && landed && world.is_blocked(world.hitbox(body), body.keys) {
                // A rising platform has pressed it into a ceiling.
                return Fate::Dead;
            }
        }
        self.settle(world, body, landed);
        let swept = before.union(world.hitbox(body));
        if flags & THING != 0 && then == ANY_TIME {
            // With a margin, so that standing on a platform's path counts as near it.
            let near = |zone: Rect| zone.overlaps(swept);
            if world.things.iter().any(|thing| thing.zone.is_some_and(near)) {
                return Fate::NeedsTime;
            }
        }
        if flags & !(SOLID | FLOOR | LADDER) == 0 {
            return world.meet(body, swept, 0, touch);
        }
        let flags = world.flags_in(swept);
        if body.vy >= 0 && world.is_in(world.hitbox(body), PEDAL, Tile::Pedal) {
            self.refresh(body);
            (body.vy, body.stance, body.coyote, body.dash) =
                (-self.pedal as i16, Stance::Air, 0, 0);
        }
        world.meet(body, swept, flags, touch)
    }

    /// Applies the buttons and gravity, and gives the move that the body wants to make.
    fn control(&self, world: &World, body: &mut Body, input: Input) -> (i32, i32) {
        let way = input.direction();
        if input.has(Input::DASH) && way != 0 && !body.dashed && !body.is_footed() {
            body.dash = self.dash_frames * way as i8;
        }
        if body.dash != 0 {
            let way = body.dash.signum();
            body.dash -= way;
            (body.dashed, body.vy, body.stance, body.coyote) = (true, 0, Stance::Air, 0);
            return (self.dash * i32::from(way), 0);
        }
        let climb = i32::from(input.has(Input::DOWN)) - i32::from(input.has(Input::UP));
        if input.has(Input::JUMP) && (body.can_take_off() || body.air_jumps > 0) {
            body.air_jumps -= u8::from(!body.can_take_off());
            body.stance = if self.cut.is_some() { Stance::Rising } else { Stance::Air };
            (body.vy, body.coyote) = (-self.jump as i16, 0);
        } else if climb != 0 && world.is_at_ladder(world.hitbox(body).moved(0, climb.max(0))) {
            (body.stance, body.vx, body.vy) = (Stance::Ladder, 0, 0);
            return (0, climb * self.climb);
        } else if body.stance == Stance::Rising && !input.has(Input::HOLD) {
            body.vy = body.vy.max(-self.cut.unwrap_or(0) as i16);
            body.stance = Stance::Air;
        }
        let mut dx = way * self.run;
        if let Some(by) = self.acceleration {
            dx = dx.clamp(i32::from(body.vx) - by, i32::from(body.vx) + by);
            body.vx = dx as i16;
        }
        if body.stance != Stance::Ladder {
            body.vy = (i32::from(body.vy) + self.gravity).min(self.fall) as i16;
        }
        (dx, body.vy.into())
    }

    /// Works out what holds the body up after its move.
    fn settle(&self, world: &World, body: &mut Body, landed: bool) {
        let hitbox = world.hitbox(body);
        if landed || body.stance == Stance::Ladder && world.is_at_ladder(hitbox) {
            body.stance = if landed { Stance::Ground } else { Stance::Ladder };
            body.coyote = 0;
            self.refresh(body);
        } else if body.is_footed() {
            body.coyote = if body.stance == Stance::Ground { self.coyote } else { 0 };
            body.stance = Stance::Air;
        } else {
            body.coyote = body.coyote.saturating_sub(1);
            if self.cut.is_none_or(|cut| i32::from(body.vy) >= -cut) {
                body.stance = Stance::Air;
            }
        }
    }

    fn refresh(&self, body: &mut Body) {
        (body.air_jumps, body.dashed) = (self.air_jumps, false);
    }
}

/// Collisions. Each looks along the whole of a move, so that nothing is tunnelled through.
impl World {
    /// Whether a box touches a tile, or a block that acts as one.
    fn is_in(&self, rect: Rect, flag: u8, tile: Tile) -> bool {
        let flags = self.flags_in(rect);
        let block =
            |thing: &super::Thing| thing.kind == Kind::Block(tile) && thing.rect.overlaps(rect);
        flags & flag != 0 || flags & THING != 0 && self.things.iter().any(block)
    }

    /// A ladder is held by the middle of the body.
    fn is_at_ladder(&self, hitbox: Rect) -> bool {
        self.is_in(
            Rect { x: hitbox.x + hitbox.width / 2, width: 1, ..hitbox },
            LADDER,
            Tile::Ladder,
        )
    }

    pub(crate) fn is_blocked(&self, rect: Rect, keys: u16) -> bool {
        let flags = self.flags_in(rect);
        let blocks = |thing: &super::Thing| thing.blocks(keys) && thing.rect.overlaps(rect);
        flags & SOLID != 0 || flags & THING != 0 && self.things.iter().any(blocks)
    }

    /// How the platform under a body moves in this frame.
    fn ride(&self, hitbox: Rect, then: u16, now: u16) -> Option<(i32, i32)> {
        if then == ANY_TIME || self.cycle == 1 {
            return None;
        }
        self.things.iter().filter(|thing| thing.kind == Kind::Platform).find_map(|platform| {
            let (old, new) = (self.rect_at(platform, then), self.rect_at(platform, now));
            (old.y == hitbox.bottom() && old.overlaps(hitbox.moved(0, 1)))
                .then_some((new.x - old.x, new.y - old.y))
        })
    }

    /// How much of a move across is free.
    fn slide(&self, from: Rect, dx: i32, keys: u16) -> i32 {
        let (mut free, mut seen) = (dx.abs(), 0);
        let x = if dx > 0 { from.right() } else { from.x + dx };
        let lane = Rect { x, width: free, ..from };
        let room = |wall: Rect| if dx > 0 { wall.x - from.right() } else { from.x - wall.right() };
        for column in self.index(lane.x)..self.index(lane.right() - 1) + 1 {
            let wall = Rect { x: column * self.unit, width: self.unit, ..from };
            let flags = self.flags_in(wall);
            seen |= flags;
            if flags & SOLID != 0 {
                free = free.min(room(wall));
            }
        }
        if seen & THING != 0 {
            let walls = self.things.iter().filter(|t| t.blocks(keys) && t.rect.overlaps(lane));
            free = walls.fold(free, |free, wall| free.min(room(wall.rect)));
        }
        free.max(0) * dx.signum()
    }

    /// How far a body gets of a move up or down. A rising platform can make it negative.
    fn drop(&self, body: &Body, dy: i32, then: u16) -> i32 {
        let from = self.hitbox(body);
        let (mut free, mut seen) = (dy.abs(), self.flags_in(from));
        let y = if dy > 0 { from.bottom() } else { from.y + dy };
        let lane = Rect { y, height: free, ..from };
        let room =
            |wall: Rect| if dy > 0 { wall.y - from.bottom() } else { from.y - wall.bottom() };
        let climbing = body.stance == Stance::Ladder;
        for row in self.index(lane.y)..self.index(lane.bottom() - 1) + 1 {
            let wall = Rect { y: row * self.unit, height: self.unit, ..from };
            let flags = self.flags_in(wall);
            seen |= flags;
            let floor = flags & FLOOR != 0 && !(climbing && flags & LADDER != 0);
            if flags & SOLID != 0 || floor && dy > 0 && room(wall) >= 0 {
                free = free.min(room(wall).max(0));
            }
        }
        for thing in self.things.iter().take_while(|_| seen & THING != 0) {
            let floor = match thing.kind {
                Kind::Platform => then != ANY_TIME || thing.zone.is_none(),
                Kind::Block(Tile::OneWay) => true,
                Kind::Block(Tile::Ladder) => !climbing,
                _ => false,
            };
            if thing.blocks(body.keys) && thing.rect.overlaps(lane) {
                free = free.min(room(thing.rect).max(0));
            } else if floor && dy > 0 && self.rect_at(thing, then).y >= from.bottom() {
                let top = self.rect_at(thing, body.time);
                if top.x < from.right() && from.x < top.right() {
                    free = free.min(room(top));
                }
            }
        }
        free * dy.signum()
    }
}
