//! Opens what users stored with version 1. Nothing else uses this.
//!
//! Version 1 had two sets of rules. A level with any of the newer keys had today's, but its stones,
//! locks and blockers fed nothing. Any other had the classic rules, which today's match in all but
//! the deal and the order of their draws.

mod classic;

use super::config::{ColorTakes, Deal, Fire, GoalConfig, LineClears, Match3Config, PieceConfig};
use super::level::catalog::{CLASSIC, Catalog, LIBRARY, Origin};
use super::level::layout::{Legend, Mark};
use super::level::palette::Palette;
use super::level::selection::Selection;
use super::play::Rules;
use super::position::Match3State;
use super::save::{Position, fingerprint};
use super::{read, text, view};
use permille_config::order::Order;
use permille_config::{Value, save};
use permille_sim::rng::Stream;
use std::collections::BTreeMap;

const FEEDERS: [&str; 3] = ["stone", "lock", "blocker"];

/// Rewrites a level of version 1, by writing out what its keys implied, so that it keeps its pass rates.
///
/// A level that says how it is dealt is of version 2 already, and stays as it is. So does one that
/// cannot be read, which [`Match3::new`](super::Match3::new) will then refuse.
pub fn migrate(level: &mut Value) {
    let Some(config) = Match3Config::read(level).ok().filter(|config| config.deal.is_none()) else {
        return;
    };
    let Some(keys) = level.as_object_mut() else { return };
    let is_classic = !has_newer_keys(&config);
    keys.retain(|_, value| !value.is_null());
    keys.insert(
        "deal".to_owned(),
        save::to_value(&if is_classic { Deal::CellByCell } else { Deal::AllAtOnce }),
    );
    let key = keys
        .keys()
        .find(|key| key.eq_ignore_ascii_case("pieces"))
        .map_or("pieces", |key| key)
        .to_owned();
    for (name, piece) in feeders(&config).into_iter().flatten().filter(|_| !is_classic) {
        if let Some(pieces) =
            keys.entry(&key).or_insert_with(|| Value::Object(Default::default())).as_object_mut()
        {
            pieces.insert(name, save::to_value(&piece));
        }
    }
}

/// A key that only spelt out a default picked the newer rules too. That was a fault, so it does not count.
fn has_newer_keys(config: &Match3Config) -> bool {
    fn has_any<T>(map: &Option<BTreeMap<String, T>>) -> bool {
        map.as_ref().is_some_and(|map| !map.is_empty())
    }
    let specials = config.specials.unwrap_or_default();
    let was_refused = config.scatter.is_some() || config.covers.is_some();
    !was_refused
        && (has_any(&config.layers)
            || has_any(&config.pieces)
            || has_any(&config.spawners)
            || config.falling.is_some()
            || config.tap.is_some()
            || specials.homing == Some(true)
            || specials.colorless == Some(true)
            || specials.fire.is_some_and(|fire| fire != Fire::Match)
            || specials.line_clears.is_some_and(|clears| clears != LineClears::Across)
            || specials.color_takes == Some(ColorTakes::Random)
            || config
                .goals
                .iter()
                .any(|goal| matches!(goal, GoalConfig::Remove { .. } | GoalConfig::Spread { .. }))
            || config
                .layout
                .iter()
                .flat_map(|rows| &rows.0)
                .any(|row| row.contains(['#', '~', '=', '+'])))
}

/// Definitions that feed nothing, for those of the built-in stone, lock and blocker that a level uses.
fn feeders(config: &Match3Config) -> Option<Vec<(String, PieceConfig)>> {
    let mut config = config.clone();
    let size = super::level::layout::read_size(&mut config).ok()?;
    let catalog = Catalog::new(&config).ok()?;
    let legend = Legend::new(&config, &catalog).ok()?;
    let used =
        Selection::new(&catalog, &[(&config, legend.read(&config, size).ok()?)]).ok()?.entries;
    let unfed = |index: usize| {
        let entry = &catalog.entries[index];
        // The level may have given some of the piece's characters to its own.
        let own = legend
            .0
            .iter()
            .filter(|(_, mark)| matches!(mark, Mark::Piece(kind, _) if *kind == index));
        let symbol: String = entry
            .config
            .symbols()
            .rev()
            .zip(own)
            .take_while(|(all, own)| *all == own.0)
            .map(|pair| pair.0)
            .collect();
        let symbol = (symbol.chars().count() < entry.config.symbols().count()).then_some(symbol);
        let piece = PieceConfig {
            like: Some(entry.name.to_string()),
            symbol,
            feeds: Some(false),
            ..PieceConfig::default()
        };
        (entry.origin == Origin::Classic && FEEDERS.contains(&&*entry.name))
            .then(|| (entry.name.to_string(), piece))
    };
    Some(used.into_iter().filter_map(unfed).collect())
}

/// Plays the moves of a save again under either set of rules, and gives the position under today's.
pub(super) fn replay(
    config: &Match3Config,
    rules: &Rules,
    luck: &Stream,
    moves: &[usize],
    is_it: &dyn Fn(&str, &Stream) -> bool,
) -> Option<(Match3State, Stream)> {
    let mut attempts = [classic::replay, replay_with_own_pieces].into_iter().filter_map(|replay| {
        let mut luck = luck.clone();
        let (board, position) = replay(config, rules, moves, &mut luck)?;
        let Position { score, moves_left, goals_left, .. } = &position;
        let shown =
            format!("{board}\nscore {score}, moves left {moves_left}, goals left {goals_left:?}");
        is_it(&shown, &luck).then_some((position, luck))
    });
    let (position, luck) = attempts.next()?;
    Some((Position { level: fingerprint(rules), ..position }.state(rules).ok()?, luck))
}

/// Today's rules still play as these did, given a draw for each tile, and the pieces as they then were and in their old order.
fn replay_with_own_pieces(
    config: &Match3Config,
    _: &Rules,
    moves: &[usize],
    luck: &mut Stream,
) -> Option<(String, Position)> {
    let config = Match3Config { deal: Some(Deal::AllAtOnce), ..config.clone() };
    let mut catalog = Catalog::new(&config).ok()?;
    for entry in &mut catalog.entries {
        // Only the migration of a level writes `like`.
        if config
            .pieces
            .as_ref()
            .and_then(|pieces| pieces.get(&*entry.name))
            .is_some_and(|piece| piece.like.is_some())
        {
            (entry.origin, entry.config) =
                (Origin::Classic, std::borrow::Cow::Borrowed(LIBRARY.get(&*entry.name)?));
        }
        let piece = entry.config.to_mut();
        if entry.origin == Origin::Classic {
            (piece.hits, piece.feeds) =
                (permille_config::Int::new(piece.whole_hits().into()).ok(), None);
            piece.symbol =
                Some(piece.symbols().filter(|symbol| !matches!(symbol, 's' | 'i')).collect());
        }
        piece.points = piece.points.filter(|_| piece.unbreakable != Some(true));
    }
    catalog.entries.order_by_key(|entry| {
        CLASSIC.iter().position(|name| entry.origin == Origin::Classic && *name == entry.name)
    });
    let mut rules = read::read(&config, &catalog).ok()?;
    let level = rules.boards.first_mut()?;
    [&mut level.palette, &mut level.even_palette].into_iter().for_each(Palette::draw_singly);
    // A hit was remembered by its cell, even if the piece was replaced.
    level
        .kinds
        .iter_mut()
        .filter(|kind| !kind.moves)
        .for_each(|kind| kind.planes.all.end = kind.planes.struck.start);
    let mut state = rules.start(luck);
    for &place in moves {
        let mut legal = state.legal.iter().zip(0..).flat_map(|(cells, gesture)| {
            cells.bits().map(move |bit| gesture << 8 | u16::from(bit))
        });
        let code = legal.nth(place)?;
        drop(legal);
        rules.play(&mut state, code, luck);
    }
    let level = rules.level(&state);
    Some((
        text::board(level, |cell| text::cell(&view::spot(level, &state.board, cell))),
        Position::of(&rules, &state),
    ))
}
