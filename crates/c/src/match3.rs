//! Match-3: levels, bots and games.

use crate::arguments::{Buffer, Out, Reply, Text, json};
use crate::handles::{Handle, make};
use crate::status::{Status, guard};
use permille_embed::match3::Session as Match3;
use permille_embed::match3::{Cases, Episode, Ground, Layer, Level, Move, Player as Bot};
use permille_embed::{Cell, Deal, Event, Outcome, Tile};

/// Reads the levels of a study's `result.json`, of a `simulate` study, or one level's own keys.
#[unsafe(no_mangle)]
pub extern "C" fn permille_episode_new(json: Text, episode: Out<Handle<Episode>>) -> Status {
    make(episode, || Ok(Episode::from_json(json.bytes()?)?))
}

/// How many levels it has.
#[unsafe(no_mangle)]
pub extern "C" fn permille_episode_count(episode: Handle<Episode>, count: Out<usize>) -> Status {
    guard(|| count.fill(|| episode.with(|episode| Ok(episode.levels().len()))))
}

/// Its level at a place, from 0.
#[unsafe(no_mangle)]
pub extern "C" fn permille_episode_level(
    episode: Handle<Episode>,
    index: usize,
    level: Out<Handle<Level>>,
) -> Status {
    make(level, || episode.with(|episode| episode.level(index).cloned()))
}

/// Reads a level's own keys, or a study or a result that holds one level.
#[unsafe(no_mangle)]
pub extern "C" fn permille_level_new(json: Text, level: Out<Handle<Level>>) -> Status {
    make(level, || Ok(Level::from_json(json.bytes()?)?))
}

/// A level's size, and its study's seed.
#[repr(C)]
pub struct LevelInfo {
    /// The seed of its study: 0 if it came from none.
    pub seed: u64,
    /// The columns.
    pub width: u8,
    /// The rows.
    pub height: u8,
}

/// Its size and seed.
#[unsafe(no_mangle)]
pub extern "C" fn permille_level_info(level: Handle<Level>, info: Out<LevelInfo>) -> Status {
    let of = |level: Level| LevelInfo {
        seed: level.seed(),
        width: level.width(),
        height: level.height(),
    };
    guard(|| info.fill(|| level.get().map(of)))
}

/// What its study calls it.
#[unsafe(no_mangle)]
pub extern "C" fn permille_level_name(level: Handle<Level>, name: Out<Reply>) -> Status {
    guard(|| name.fill(|| Ok(Reply::new(level.get()?.name()))))
}

/// Its kinds of piece as a JSON list, in the order that numbers them.
#[unsafe(no_mangle)]
pub extern "C" fn permille_level_kinds(level: Handle<Level>, json: Out<Reply>) -> Status {
    guard(|| json.fill(|| Ok(json!(&level.get()?.piece_kinds()))))
}

/// Its conformance cases as JSON, at most so many for each rule.
#[unsafe(no_mangle)]
pub extern "C" fn permille_level_cases(
    level: Handle<Level>,
    per_rule: u32,
    json: Out<Reply>,
) -> Status {
    guard(|| json.fill(|| Ok(json!(&Cases::new(&level.get()?, per_rule as usize)?))))
}

/// The player to whom its study gives a trial.
#[unsafe(no_mangle)]
pub extern "C" fn permille_level_bot(
    level: Handle<Level>,
    seed: u64,
    trial: u64,
    bot: Out<Handle<Bot>>,
) -> Status {
    make(bot, || Ok(level.get()?.player_of(Deal { seed, trial })?.clone()))
}

/// Reads one of a study's `players`, such as `{ "bot": "skilled", "strengthPermille": 300 }`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_bot_new(json: Text, bot: Out<Handle<Bot>>) -> Status {
    make(bot, || Ok(Bot::from_json(json.get()?)?))
}

/// Deals a level, with the luck of this trial in a study with this seed.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_new(
    level: Handle<Level>,
    seed: u64,
    trial: u64,
    game: Out<Handle<Match3>>,
) -> Status {
    make(game, || Ok(Match3::new(&level.get()?, Deal { seed, trial })))
}

/// The same for a bot, which brings the boosters in its `help`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_new_for_bot(
    level: Handle<Level>,
    seed: u64,
    trial: u64,
    bot: Handle<Bot>,
    game: Out<Handle<Match3>>,
) -> Status {
    make(game, || Ok(Match3::for_player(&level.get()?, Deal { seed, trial }, &bot.get()?)?))
}

/// Resumes a save, from any language.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_load(
    level: Handle<Level>,
    save: Text,
    game: Out<Handle<Match3>>,
) -> Status {
    make(game, || Ok(Match3::load(&level.get()?, save.bytes()?)?))
}

/// The game as versioned JSON, with its luck.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_save(game: Handle<Match3>, save: Out<Reply>) -> Status {
    guard(|| save.fill(|| game.with(|game| Ok(Reply::new(game.save())))))
}

/// The whole position as JSON, with the names of goals, counters and pieces.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_view(game: Handle<Match3>, json: Out<Reply>) -> Status {
    guard(|| json.fill(|| game.with(|game| Ok(json!(&game.view())))))
}

/// Only the view's `goals`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_goals(game: Handle<Match3>, json: Out<Reply>) -> Status {
    guard(|| json.fill(|| game.with(|game| Ok(json!(&game.goals())))))
}

/// Only the view's `counters`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_counters(game: Handle<Match3>, json: Out<Reply>) -> Status {
    guard(|| json.fill(|| game.with(|game| Ok(json!(&game.counters())))))
}

/// Whether a game goes on.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Phase {
    /// It does.
    Playing = 0,
    /// The player has won.
    Won = 1,
    /// The player has lost only for want of moves, so more moves or a hammer can still win it.
    OutOfMoves = 2,
    /// The player has lost for good.
    Lost = 3,
}

/// All of a game that is not on the board, but for its goals and counters.
#[repr(C)]
pub struct Match3Info {
    /// The points scored.
    pub score: i64,
    /// The moves that the player still has.
    pub moves_left: u32,
    /// Whether it goes on.
    pub phase: Phase,
    /// Which of the level's boards is in play, from 0.
    pub board: u8,
}

/// Its score, moves and phase.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_info(game: Handle<Match3>, info: Out<Match3Info>) -> Status {
    let of = |game: &mut Match3| {
        let phase = match game.outcome() {
            None => Phase::Playing,
            Some(Outcome::Win) => Phase::Won,
            Some(_) if game.is_out_of_moves() => Phase::OutOfMoves,
            Some(_) => Phase::Lost,
        };
        let board = game.state().board_number() as u8;
        Ok(Match3Info { score: game.score(), moves_left: game.moves_left(), phase, board })
    };
    guard(|| info.fill(|| game.with(of)))
}

/// How much of each goal is still to do, in the view's order.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_goals_left(
    game: Handle<Match3>,
    left: Buffer<u32>,
    capacity: usize,
    count: Out<usize>,
) -> Status {
    guard(|| {
        let list = left.list(capacity, count)?;
        game.within(|game| {
            list.put(game.level().rules().goals_left(game.state()).iter().copied());
            Ok(())
        })
    })
}

/// One place on a board, without its pieces.
#[repr(C)]
pub struct Spot {
    /// What the place is.
    pub ground: Ground,
    /// The tile, special or falling piece in it.
    pub tile: Tile,
    /// 1 if items leave from here.
    pub exit: u8,
    /// 1 if a spawner with its own colours or drops feeds it.
    pub spawner: u8,
    /// The number of the portal that leaves from here, or -1.
    pub portal_from: i16,
    /// The number of a portal that leads here, or -1.
    pub portal_to: i16,
}

/// What is at a place. Off the board, that is a hole.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_spot(
    game: Handle<Match3>,
    column: u8,
    row: u8,
    spot: Out<Spot>,
) -> Status {
    let of = |game: &mut Match3| {
        let spot = game.spot(Cell::new(column, row));
        Ok(Spot {
            ground: spot.ground,
            tile: spot.tile,
            exit: spot.exit.into(),
            spawner: spot.spawner.into(),
            portal_from: or_none(spot.portal_from),
            portal_to: or_none(spot.portal_to),
        })
    };
    guard(|| spot.fill(|| game.with(of)))
}

fn or_none(number: Option<u8>) -> i16 {
    number.map_or(-1, i16::from)
}

/// An obstacle, a cover or an item. A large one is in each of its cells.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Piece {
    /// The hits that it can still take, or -1 if nothing breaks it.
    pub hits: i16,
    /// Its own counter, or -1.
    pub counter: i16,
    /// The number of its kind.
    pub kind: u8,
    /// Where it lies.
    pub layer: Layer,
    /// A bit for each colour whose matches hit it, or 0 if any do.
    pub colors: u8,
    /// Its top left cell.
    pub corner: Cell,
}

/// The pieces at a place, from the lowest layer up.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_pieces(
    game: Handle<Match3>,
    column: u8,
    row: u8,
    pieces: Buffer<Piece>,
    capacity: usize,
    count: Out<usize>,
) -> Status {
    guard(|| {
        let list = pieces.list(capacity, count)?;
        let spot = game.with(|game| Ok(game.spot(Cell::new(column, row))))?;
        list.put(spot.pieces.iter().map(|piece| Piece {
            hits: or_none(piece.hits),
            counter: or_none(piece.counter),
            kind: piece.piece,
            layer: piece.layer,
            colors: piece.colors,
            corner: piece.corner,
        }));
        Ok(())
    })
}

/// The legal moves: none once the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_legal_moves(
    game: Handle<Match3>,
    moves: Buffer<Move>,
    capacity: usize,
    count: Out<usize>,
) -> Status {
    guard(|| {
        let list = moves.list(capacity, count)?;
        game.within(|game| {
            list.put(game.legal_moves().iter().copied());
            Ok(())
        })
    })
}

/// Says whether a move is legal, by the status that playing it would give.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_check(game: Handle<Match3>, action: Move) -> Status {
    guard(|| game.with(|game| game.check(action)))
}

fn unless_over(action: Option<Move>) -> permille_embed::Result<Move> {
    action.ok_or_else(|| {
        permille_embed::Error::new(permille_embed::ErrorKind::GameOver, "the game is over")
    })
}

/// A good move. Asking changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_hint(game: Handle<Match3>, action: Out<Move>) -> Status {
    guard(|| action.fill(|| game.with(|game| unless_over(game.hint()))))
}

/// The move that a bot makes here in this trial of a study. It never draws on the board's luck.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_choose(
    game: Handle<Match3>,
    bot: Handle<Bot>,
    action: Out<Move>,
) -> Status {
    guard(|| {
        let bot = bot.get()?;
        action.fill(|| game.with(|game| unless_over(game.choose(&bot)?)))
    })
}

/// Does something that has events, and lists them.
fn act(
    game: Handle<Match3>,
    (events, capacity, count): (Buffer<Event>, usize, Out<usize>),
    action: impl FnOnce(&mut Match3) -> permille_embed::Result<&[Event]>,
) -> crate::status::Result<()> {
    let list = events.list(capacity, count)?;
    game.with(|game| action(game).map(|events| list.put(events.iter().copied())))
}

/// Plays a move, and lists what happened. If the events did not all fit, `permille_match3_events` gives them again.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_play(
    game: Handle<Match3>,
    action: Move,
    events: Buffer<Event>,
    capacity: usize,
    count: Out<usize>,
) -> Status {
    guard(|| act(game, (events, capacity, count), |game| game.play(action)))
}

/// The events of the last move or booster.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_events(
    game: Handle<Match3>,
    events: Buffer<Event>,
    capacity: usize,
    count: Out<usize>,
) -> Status {
    guard(|| act(game, (events, capacity, count), |game| Ok(game.events())))
}

/// Blasts one cell. It costs no move, and may follow the last one.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_hammer(
    game: Handle<Match3>,
    column: u8,
    row: u8,
    events: Buffer<Event>,
    capacity: usize,
    count: Out<usize>,
) -> Status {
    guard(|| act(game, (events, capacity, count), |game| game.hammer(Cell::new(column, row))))
}

/// Gives the player more moves. A game that was lost for want of them goes on.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_add_moves(
    game: Handle<Match3>,
    moves: u32,
    events: Buffer<Event>,
    capacity: usize,
    count: Out<usize>,
) -> Status {
    guard(|| act(game, (events, capacity, count), |game| game.add_moves(moves)))
}

/// Puts a special on a random ordinary tile: `row`, `column`, `line`, `bomb`, `homing` or `color`.
#[unsafe(no_mangle)]
pub extern "C" fn permille_match3_add_special(
    game: Handle<Match3>,
    special: Text,
    events: Buffer<Event>,
    capacity: usize,
    count: Out<usize>,
) -> Status {
    guard(|| {
        let special = special.get()?;
        act(game, (events, capacity, count), |game| game.add_special(special))
    })
}
