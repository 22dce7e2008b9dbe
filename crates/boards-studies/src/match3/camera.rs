//! Turns a match-3 game's events into a film.

use crate::film::{Film, Frame, Look, Step, Terrain, outcome};
use itertools::Itertools;
use permille_boards::match3::{Ground, Match3, Match3State, Move, PieceKind, PieceLayer};
use permille_boards::{Animate, Cell, Event, Piece, Special};
use permille_rng::Stream;
use permille_sim::{Diagnose, Game, IllegalAction, Watch};
use std::collections::BTreeMap;

/// A cell, and the kind of a piece in it or else `None` for its tile.
type Slot = (Cell, Option<u8>);

#[derive(Clone, Copy)]
struct Sprite {
    /// The cells of a large piece have none, but for its top left one.
    number: Option<u32>,
    look: Look,
}

/// Films a match-3 game, a move at a time.
pub struct Match3Camera<'a> {
    game: &'a Match3,
    kinds: Vec<PieceKind>,
    film: Film,
    sprites: BTreeMap<Slot, Sprite>,
    sprites_made: u32,
    step: Step,
    steps: Vec<Step>,
    /// The luck of the move to come, while it watches a trial.
    luck: Option<Stream>,
    is_retry: bool,
}

fn tile_look(tile: Piece) -> Option<Look> {
    let name = |special| match special {
        Special::Row => "row",
        Special::Column => "column",
        Special::Bomb => "bomb",
        _ => "homing",
    };
    let (color, special) = match tile {
        Piece::Plain(color) => (Some(color), None),
        Piece::Special(color, special) => (Some(color), Some(name(special))),
        Piece::Colorless(special) => (None, Some(name(special))),
        Piece::Rainbow => (None, Some("color")),
        _ => return None,
    };
    Some(Look { color, special, ..Look::default() })
}

impl<'a> Match3Camera<'a> {
    /// A camera that has filmed nothing yet.
    pub fn new(game: &'a Match3) -> Self {
        let film = Film {
            width: game.width(),
            height: game.height(),
            kinds: game.piece_kinds().into_iter().map(Into::into).collect(),
            goals: game.goal_names(),
            ..Film::default()
        };
        Self {
            game,
            kinds: game.piece_kinds(),
            film,
            sprites: BTreeMap::new(),
            sprites_made: 0,
            step: Step::default(),
            steps: Vec::new(),
            luck: None,
            is_retry: false,
        }
    }

    /// Films the position in which the game starts.
    pub fn deal(&mut self, state: &Match3State) {
        self.step.terrain = Some(self.terrain(state));
        self.end_frame(state, None);
    }

    /// Plays a move, and films it.
    ///
    /// # Errors
    /// If the game is over, or the move is not legal now.
    pub fn play(
        &mut self,
        state: &mut Match3State,
        action: Move,
        luck: &mut Stream,
    ) -> Result<(), IllegalAction> {
        let (mut events, mut belt) = (Vec::new(), Vec::new());
        self.game.animate(state, action, luck, &mut events)?;
        for event in events.into_iter().chain([Event::Step]) {
            match event {
                Event::Carried { from, to } => belt.push((from, Some(to))),
                Event::Step => {
                    self.carry(&std::mem::take(&mut belt));
                    self.end_step();
                }
                Event::NextBoard(_) => {
                    let slots = self.sprites.keys().copied().collect_vec();
                    slots.into_iter().for_each(|slot| self.remove(slot));
                    self.step.terrain = Some(self.terrain(state));
                    self.catch_up(state);
                }
                event => self.act_out(event),
            }
        }
        self.end_frame(state, Some(action));
        Ok(())
    }

    /// All that it has filmed.
    pub fn finish(self) -> Film {
        self.film
    }

    fn act_out(&mut self, event: Event) {
        match event {
            Event::Swapped(a, b) => {
                self.carry(&[(a, Some(b)), (b, Some(a))]);
                self.end_step();
            }
            Event::Cleared(cell) | Event::Dropped(cell) => self.carry(&[(cell, None)]),
            Event::Fell { from, to } => self.carry(&[(from, Some(to))]),
            Event::Spawned(cell, tile) => {
                self.remove((cell, None));
                tile_look(tile).into_iter().for_each(|look| self.add((cell, None), look, true));
            }
            Event::Hit(cell, kind) => self.change((cell, Some(kind)), |look| {
                look.hits = look.hits.map(|hits| hits - 1);
            }),
            Event::Placed { cell, piece, hits } => {
                self.remove((cell, Some(piece)));
                let kind = &self.kinds[usize::from(piece)];
                let look =
                    Look { kind: Some(piece), hits: kind.wears.then_some(hits), ..Look::default() };
                if hits > 0 {
                    // An event does not say which cell of a large piece is its corner, so it shows when the move ends.
                    self.add((cell, Some(piece)), look, kind.size == (1, 1));
                }
            }
            Event::Moved { from, to, piece } => {
                if let Some(sprite) = self.sprites.remove(&(from, Some(piece))) {
                    if self.kinds[usize::from(piece)].layer == PieceLayer::Tile {
                        self.carry(&[(to, Some(from))]);
                    }
                    self.put((to, Some(piece)), sprite);
                }
            }
            Event::Tinted { cell, piece, colors } => self
                .change((cell, Some(piece)), |look| look.colors = (colors > 0).then_some(colors)),
            Event::Ticked { cell, piece, value } => {
                self.change((cell, Some(piece)), |look| look.counter = (value > 0).then_some(value))
            }
            Event::Blasted(cell) | Event::Targeted(cell) | Event::Struck(cell, _) => {
                self.step.flash.push(self.film.number(cell));
            }
            _ => {}
        }
    }

    /// Takes each tile, and all that goes with it, to another cell or off the board.
    fn carry(&mut self, ways: &[(Cell, Option<Cell>)]) {
        let goes_too = |kind: &u8| {
            let kind = &self.kinds[usize::from(*kind)];
            kind.falls && kind.size == (1, 1)
        };
        let travellers = (0..self.kinds.len() as u8).filter(goes_too).map(Some).chain([None]);
        let mut lifted = Vec::new();
        for (kind, &(from, to)) in travellers.cartesian_product(ways) {
            lifted.extend(self.sprites.remove(&(from, kind)).map(|sprite| (to, kind, sprite)));
        }
        for (to, kind, sprite) in lifted {
            match to {
                Some(to) => self.put((to, kind), sprite),
                None => self.step.remove.extend(sprite.number),
            }
        }
    }

    fn put(&mut self, slot: Slot, sprite: Sprite) {
        self.remove(slot);
        self.sprites.insert(slot, sprite);
        self.step.r#move.extend(sprite.number.map(|number| (number, self.film.number(slot.0))));
    }

    fn add(&mut self, slot: Slot, look: Look, is_shown: bool) {
        let number = is_shown.then_some(self.sprites_made);
        if let Some(number) = number {
            self.sprites_made += 1;
            self.step.add.push((number, self.film.number(slot.0), self.film.look_number(look)));
        }
        self.sprites.insert(slot, Sprite { number, look });
    }

    fn remove(&mut self, slot: Slot) {
        self.step.remove.extend(self.sprites.remove(&slot).and_then(|sprite| sprite.number));
    }

    fn change(&mut self, slot: Slot, change: impl FnOnce(&mut Look)) {
        let Some(sprite) = self.sprites.get_mut(&slot) else { return };
        change(&mut sprite.look);
        match *sprite {
            Sprite { look: Look { hits: Some(0), .. }, .. } => self.remove(slot),
            Sprite { number: Some(number), look } => {
                self.step.change.push((number, self.film.look_number(look)));
            }
            _ => {}
        }
    }

    /// Shows what no event has: a new board, and the corners of large pieces.
    fn catch_up(&mut self, state: &Match3State) {
        let mut wanted = BTreeMap::new();
        for cell in self.film.cells() {
            let spot = self.game.spot(state, cell);
            wanted.extend(spot.tile.and_then(tile_look).map(|look| ((cell, None), (look, true))));
            for piece in spot.pieces {
                let look = Look {
                    kind: Some(piece.kind),
                    hits: piece.hits,
                    colors: Some(piece.colors).filter(|&colors| colors > 0),
                    counter: piece.counter.filter(|&count| count > 0),
                    ..Look::default()
                };
                wanted.insert((cell, Some(piece.kind)), (look, piece.corner == cell));
            }
        }
        let is_stale = |(slot, sprite): &(&Slot, &Sprite)| {
            wanted.get(slot).is_none_or(|&(_, is_shown)| is_shown != sprite.number.is_some())
        };
        let stale = self.sprites.iter().filter(is_stale).map(|(slot, _)| *slot).collect_vec();
        stale.into_iter().for_each(|slot| self.remove(slot));
        for (slot, (look, is_shown)) in wanted {
            match self.sprites.get(&slot) {
                None => self.add(slot, look, is_shown),
                Some(sprite) if sprite.look != look => self.change(slot, |old| *old = look),
                Some(_) => {}
            }
        }
    }

    fn terrain(&self, state: &Match3State) -> Terrain {
        let (mut terrain, mut portals) = (Terrain::default(), BTreeMap::<u8, (u16, u16)>::new());
        for cell in self.film.cells() {
            let (spot, number) = (self.game.spot(state, cell), self.film.number(cell));
            terrain.ground.push(match spot.ground {
                Ground::Cell => '.',
                Ground::Wall => '#',
                _ => '_',
            });
            terrain.exits.extend(spot.exit.then_some(number));
            terrain.spawners.extend(spot.spawner.then_some(number));
            spot.portal_from.into_iter().for_each(|at| portals.entry(at).or_default().0 = number);
            spot.portal_to.into_iter().for_each(|at| portals.entry(at).or_default().1 = number);
        }
        Terrain { portals: portals.into_values().collect(), ..terrain }
    }

    fn end_step(&mut self) {
        let step = std::mem::take(&mut self.step);
        self.steps.extend((step != Step::default()).then_some(step));
    }

    fn end_frame(&mut self, state: &Match3State, action: Option<Move>) {
        self.catch_up(state);
        self.end_step();
        let cells = action.into_iter().flat_map(|action| <[Cell; 2]>::from(action.cells()));
        let frame = Frame {
            action: action.map(|action| action.to_string()).unwrap_or_default(),
            cells: cells.dedup().map(|cell| self.film.number(cell)).collect(),
            steps: std::mem::take(&mut self.steps),
            goals_left: self.game.goals_left(state).to_vec(),
            moves_left: state.moves_left(),
            score: Some(state.score()),
            outcome: outcome(self.game.status(state)),
        };
        self.film.frames.push(frame);
    }
}

/// It films a trial's first attempt.
impl Watch<Match3> for Match3Camera<'_> {
    fn luck(&mut self, world: &Stream) {
        self.luck = Some(world.clone());
    }

    fn begun(&mut self, state: &Match3State, _: usize, attempt: u32) {
        self.is_retry = attempt > 1;
        if !self.is_retry {
            self.deal(state);
        }
    }

    fn chosen(&mut self, state: &Match3State, _: u8, action: &Move) -> bool {
        match self.luck.take().filter(|_| !self.is_retry) {
            Some(mut luck) => self.play(&mut state.clone(), *action, &mut luck).is_ok(),
            None => true,
        }
    }
}
