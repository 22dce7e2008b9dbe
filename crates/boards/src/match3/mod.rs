//! Match-3: swap neighbours to line up three or more of a colour, or tap groups of them.
//!
//! | module | job, each using only those above it |
//! |---|---|
//! | `config`, `moves` | a level as a designer writes it, and what a player does |
//! | `cells`, `frame` | sets of cells as bits, on a board turned so that tiles fall down |
//! | `tiles`, `board`, `kind` | one board type, and how it holds each kind of piece |
//! | `level`, `position`, `view` | checked rules, a game in progress, and what a front end sees of it |
//! | `stages` | the one text of the rules |
//! | `play`, `bots` | a real move, and a bot's picture of one |
//! | `checks`, `read`, `help`, `boosters`, `save` | levels that make no sense, boosters and saves |

mod board;
mod boosters;
mod bots;
mod cells;
mod checks;
mod config;
mod diagnose;
mod frame;
mod help;
mod kind;
mod level;
mod mechanics;
mod moves;
mod play;
mod players;
mod position;
mod read;
mod save;
mod stages;
mod text;
mod tiles;
mod version1;
mod view;

#[doc(hidden)]
pub use bots::inspect;
pub use config::{Match3Config, PieceLayer, Side};
pub use moves::{Move, Swap};
pub use players::{Greedy, Match3Bot, Match3BotConfig, Search, Skilled};
pub use position::Match3State;
pub use version1::migrate;
pub use view::{GoalProgress, Ground, PieceKind, PlacedPiece, Spot};

use crate::{Animate, Cell, Event, Piece};
use bots::Plans;
use cells::Plane;
use frame::MoveCode;
use level::Level;
use level::catalog::Catalog;
use level::layout::{Legend, Mark, read_size};
use permille_config::{Document, Error, Fault, FaultKind, Value};
use permille_sim::math::{Permille, Ratio};
use permille_sim::rng::{Chance, Stream};
use permille_sim::{Actions, DONE, Game, IllegalAction, Legal, Observe, Positions, Status};
use play::Rules;

/// The rules of one level.
#[derive(Clone, Debug)]
pub struct Match3 {
    config: Match3Config,
    rules: Rules,
    plans: Plans,
}

impl Match3 {
    /// Reads a level from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks that the level makes sense, and that no goal is plainly out of reach.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(mut config: Match3Config) -> Result<Self, Fault> {
        read_size(&mut config)?;
        let rules = read::read(&config, &Catalog::new(&config)?)?;
        config.write_out();
        Ok(Self { config, plans: Plans::new(&rules), rules })
    }

    /// The level with its defaults filled in.
    pub fn config(&self) -> &Match3Config {
        &self.config
    }

    /// The columns.
    pub fn width(&self) -> u8 {
        self.first().frame.width
    }

    /// The rows.
    pub fn height(&self) -> u8 {
        self.first().frame.height
    }

    /// What takes up a cell; `None` for a hole or an empty cell.
    pub fn piece(&self, state: &Match3State, cell: Cell) -> Option<Piece> {
        let spot = self.spot(state, cell);
        let fixed = spot.pieces.iter().find(|piece| piece.layer == PieceLayer::Tile);
        spot.tile.or(fixed.map(|piece| Piece::Custom(piece.kind)))
    }

    /// Everything at one place. Off the board, that is a hole.
    pub fn spot(&self, state: &Match3State, cell: Cell) -> Spot<'_> {
        view::spot(self.rules.level(state), &state.board, cell)
    }

    /// The names of the kinds of piece that the level uses, in the order that numbers them.
    pub fn piece_names(&self) -> Vec<&str> {
        self.first().kinds.iter().map(|kind| &*kind.name).collect()
    }

    /// Those kinds, in the same order.
    pub fn piece_kinds(&self) -> Vec<PieceKind> {
        self.first().kinds.iter().map(|kind| PieceKind::new(&kind.name, &kind.config)).collect()
    }

    /// Each of the level's counters with its value, in the order that numbers them.
    pub fn counter_values<'a>(
        &'a self,
        state: &'a Match3State,
    ) -> impl Iterator<Item = (&'a str, i32)> {
        self.first().counters.iter().map(|counter| &*counter.name).zip(state.ledger.counters)
    }

    /// How much of each goal is still to do, in the level's order, with those of later boards last.
    pub fn goals_left<'a>(&self, state: &'a Match3State) -> &'a [u32] {
        &state.ledger.left[..self.rules.boards.iter().map(|level| level.goals.len()).sum()]
    }

    /// The same goals, each with what it asks for.
    pub fn goal_progress<'a>(
        &'a self,
        state: &'a Match3State,
    ) -> impl Iterator<Item = GoalProgress<'a>> {
        self.rules.boards.iter().enumerate().flat_map(move |(board, level)| {
            level.numbered_goals().map(move |(index, goal)| view::goal(goal, board, state, index))
        })
    }

    /// The layers that a game starts with on average: covers, and the hits that obstacles take.
    pub fn layers_expected(&self) -> Ratio {
        let of_board = |level: &Level| {
            let kinds = cells::each_bit(level.kinds_where(|kind| kind.breaks));
            kinds.map(|kind| i128::from(level.expected_hits(kind))).sum::<i128>()
        };
        Ratio::new(self.rules.boards.iter().map(of_board).sum(), 1000).unwrap_or_default()
    }

    /// The layers that each move must strip, on average, to clear them all.
    pub fn layers_per_move(&self) -> Ratio {
        self.layers_expected().checked_div(self.config.moves.u32().into()).unwrap_or_default()
    }

    /// For each star, the share of wins that should score less than it needs.
    pub fn stars(&self) -> &[Permille] {
        self.config.stars_permille.as_deref().unwrap_or_default()
    }

    /// [`Game::check`], with the reason that a game would show: a shake for no match, or a clank for a held tile.
    ///
    /// # Errors
    /// If the move is not legal. The kind is `GameOver`, `CannotMove` or `NoMatch`.
    pub fn check_move(&self, state: &Match3State, action: Move) -> Result<(), Fault> {
        let (level, board, (a, b)) = (self.rules.level(state), &state.board, action.cells());
        let (frame, movable) = (
            &level.frame,
            stages::legal::movable::<Plane>(level, board, &level.planes.holds(board, false)),
        );
        let stuck =
            [a, b].into_iter().find(|&cell| !frame.contains(cell) || !movable.has(frame.bit(cell)));
        let is_walled = || {
            let (code, swaps) =
                (frame.code(action), stages::legal::swappable(level, board, movable, false));
            swaps.get(usize::from(code >> 8)).is_some_and(|cells| !cells.has(code as u8))
        };
        Err(match (self.check(state, action), stuck) {
            (Ok(_), _) => return Ok(()),
            (Err(over @ IllegalAction::GameOver), _) => {
                Fault::new(over).with_kind(FaultKind::GameOver)
            }
            (_, Some(cell)) => Fault::new(format_args!("nothing at {cell} can be moved"))
                .with_kind(FaultKind::CannotMove),
            _ if is_walled() => Fault::new(format_args!("there is a wall between {a} and {b}"))
                .with_kind(FaultKind::CannotMove),
            _ => Fault::new(format_args!("{action} makes no match")).with_kind(FaultKind::NoMatch),
        })
    }

    fn first(&self) -> &Level {
        &self.rules.boards[0]
    }

    #[inline(always)]
    fn parts(&self) -> (&Rules, &Plans) {
        (&self.rules, &self.plans)
    }

    #[inline(never)]
    fn play_with_help(&self, state: &mut Match3State, code: MoveCode, chance: &mut impl Chance) {
        help::play_with_help(self.parts(), state, code, &mut |state, code| {
            self.rules.play(state, code, chance)
        });
    }
}

impl Match3Config {
    /// Reads a level's keys with the reader that this crate has compiled already.
    #[doc(hidden)]
    pub fn read(keys: &Value) -> Result<Self, Fault> {
        permille_config::from_value(keys)
    }

    /// The kinds of piece that a level can take from the library.
    pub fn library() -> Vec<PieceKind> {
        level::catalog::LIBRARY.iter().map(|(name, piece)| PieceKind::new(name, piece)).collect()
    }

    /// Each piece that it can name, with all its keys: its own, and those of the library piece that it is `like`.
    ///
    /// # Errors
    /// If a piece's keys make no sense.
    pub fn definitions(&self) -> Result<impl serde::Serialize + use<>, Fault> {
        let entries = Catalog::new(self)?.entries.into_iter();
        let named = entries.map(|entry| (entry.name.into_owned(), entry.config.into_owned()));
        Ok(std::collections::BTreeMap::from_iter(named))
    }

    /// The kinds of piece that its layouts can type, each with the characters that it has there.
    ///
    /// # Errors
    /// If a piece's keys make no sense, or two pieces have one character.
    pub fn palette(&self) -> Result<Vec<PieceKind>, Fault> {
        let catalog = Catalog::new(self)?;
        let legend = Legend::new(self, &catalog)?;
        let kinds = catalog.entries.iter().enumerate().map(|(index, entry)| {
            let own = legend
                .0
                .iter()
                .rev()
                .filter(|(_, mark)| matches!(mark, Mark::Piece(kind, _) if *kind == index));
            (
                entry.origin,
                PieceKind {
                    symbols: own.map(|entry| entry.0).collect(),
                    ..PieceKind::new(&entry.name, &entry.config)
                },
            )
        });
        let is_offered = |(origin, kind): &(_, PieceKind)| {
            *origin == level::catalog::Origin::Own || !kind.symbols.is_empty()
        };
        Ok(kinds.filter(is_offered).map(|(_, kind)| kind).collect())
    }
}

impl Game for Match3 {
    type State = Match3State;
    type Action = Move;

    #[inline]
    fn start(&self, chance: &mut impl Chance) -> Match3State {
        self.rules.start(chance)
    }

    #[inline]
    fn status(&self, state: &Match3State) -> Status {
        state.ledger.outcome.map_or(Status::Turn(0), Status::Over)
    }

    fn actions(&self, state: &Match3State, out: &mut Actions<Move>) {
        let frame = &self.rules.level(state).frame;
        for (legal, gesture) in state.legal.iter().zip(0..) {
            out.extend(legal.bits().map(|bit| frame.action(gesture << 8 | MoveCode::from(bit))));
        }
    }

    #[inline]
    fn advance(&self, state: &mut Match3State, action: Legal<Move>, chance: &mut impl Chance) {
        let code = self.rules.level(state).frame.code(*action);
        match state.ledger.stock {
            Some(_) => self.play_with_help(state, code, chance),
            None => self.rules.play(state, code, chance),
        }
    }

    fn allows(&self, state: &Match3State, action: &Move) -> bool {
        let (frame, (a, b)) = (&self.rules.level(state).frame, action.cells());
        let code = frame.code(*action);
        frame.contains(a)
            && frame.contains(b)
            && state.legal[usize::from(code >> 8)].has(code as u8)
    }

    #[inline]
    fn random_action(
        &self,
        state: &Match3State,
        _: &mut Actions<Move>,
        chance: &mut impl Chance,
    ) -> Option<Legal<Move>> {
        self.rules
            .any_move(state, chance)
            .map(|code| Legal::vouch(self.rules.level(state).frame.action(code)))
    }

    fn must_end(&self) -> bool {
        !self.rules.boards.iter().any(Level::gives_moves)
    }

    fn progress(&self, state: &Match3State) -> u32 {
        self.rules.progress(state, DONE)
    }

    fn score(&self, state: &Match3State) -> Option<i64> {
        Some(state.ledger.score)
    }

    fn counters(&self) -> &[&'static str] {
        &["cleared", "redeals"]
    }

    fn count(&self, state: &Match3State, at: usize) -> i64 {
        [state.ledger.cleared, state.ledger.redeals].get(at).map_or(0, |&count| count.into())
    }

    fn show(&self, state: &Match3State) -> String {
        let board = text::board(self.first(), |cell| text::cell(&self.spot(state, cell)));
        let counters: String =
            self.counter_values(state).map(|(name, value)| format!(", {name} {value}")).collect();
        let (score, moves, goals) = (state.score(), state.moves_left(), self.goals_left(state));
        format!("{board}\nscore {score}, moves left {moves}, goals left {goals:?}{counters}")
    }

    fn show_action(&self, _: &Match3State, action: &Move) -> String {
        action.to_string()
    }

    fn positions(&self) -> Option<&dyn Positions<Match3State>> {
        Some(self)
    }
}

impl Positions<Match3State> for Match3 {
    fn store(&self, state: &Match3State) -> Value {
        save::store(&self.rules, state)
    }

    fn restore(&self, position: &Value) -> Result<Match3State, Fault> {
        save::restore(&self.rules, position)
    }

    fn replay(
        &self,
        luck: &Stream,
        moves: &[usize],
        is_it: &dyn Fn(&str, &Stream) -> bool,
    ) -> Option<(Match3State, Stream)> {
        version1::replay(&self.config, &self.rules, luck, moves, is_it)
    }
}

impl Observe for Match3 {
    type Seen<'a> = &'a Match3State;

    #[inline]
    fn observe<'a>(&'a self, state: &'a Match3State, _: u8) -> &'a Match3State {
        state
    }
}

impl Animate for Match3 {
    fn animate(
        &self,
        state: &mut Match3State,
        action: Move,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        let code = self.rules.level(state).frame.code(*self.check(state, action)?);
        help::play_with_help(self.parts(), state, code, &mut |state, code| {
            self.rules.animate(state, code, chance, events)
        });
        Ok(())
    }
}

permille_sim::precompile!(Match3, Match3Bot);
