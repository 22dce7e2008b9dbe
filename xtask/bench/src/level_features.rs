//! What match-3 levels have on them, read from their configs by code that shares none with the generator.
//! The command's tests use this file too.

use serde_json::{Value, json};

pub(crate) const FEATURES: [&str; 8] = [
    "chambers",
    "empty cells",
    "an obstacle that is no goal",
    "four colours",
    "spawners",
    "placed specials",
    "colour goals",
    "portals",
];

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Each cell's characters in all layers, row by row.
pub(crate) fn cells(game: &Value) -> Vec<Vec<String>> {
    let more = game["layers"].as_object().into_iter().flat_map(|layers| layers.values());
    let layers = Vec::from_iter([&game["layout"]].into_iter().chain(more));
    let row = |layer: &Value, y: usize| Vec::from_iter(layer[y].as_str().unwrap_or("").chars());
    let cell =
        |x, y| layers.iter().map(|layer| row(layer, y)[x]).filter(|&own| own != '.').collect();
    let (width, height) = (row(layers[0], 0).len(), list(layers[0]).count());
    (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect()
}

/// The name and keys of each piece that it defines or takes from the library.
pub(crate) fn pieces(game: &Value) -> Vec<(String, Value)> {
    let text = include_str!("../../../crates/boards/src/match3/level/library.json");
    let library: Value = serde_json::from_str(text).unwrap_or_default();
    let taken = list(&game["library"])
        .filter_map(Value::as_str)
        .map(|name| (name.to_owned(), library[name].clone()));
    let own = game["pieces"].as_object().into_iter().flatten().map(|(name, own)| {
        let mut keys = own["like"].as_str().map_or(json!({}), |like| library[like].clone());
        own.as_object().into_iter().flatten().for_each(|(key, value)| keys[key] = value.clone());
        (name.clone(), keys)
    });
    taken.chain(own).collect()
}

pub(crate) fn is_on(keys: &Value, cell: &str) -> bool {
    keys["symbol"].as_str().is_some_and(|symbols| cell.contains(|own| symbols.contains(own)))
}

/// The groups of three or more cells that join side to side.
fn rooms(board: &[Vec<String>], is_open: &dyn Fn(&str) -> bool) -> usize {
    let mut left = Vec::from_iter(
        board.iter().map(|row| Vec::from_iter(row.iter().map(|cell| is_open(cell)))),
    );
    fn take(left: &mut [Vec<bool>], x: usize, y: usize) -> usize {
        if !left.get_mut(y).and_then(|row| row.get_mut(x)).is_some_and(std::mem::take) {
            return 0;
        }
        let beside = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        1 + beside.into_iter().map(|(x, y)| take(left, x, y)).sum::<usize>()
    }
    let all = (0..board.len()).flat_map(|y| (0..board[0].len()).map(move |x| (x, y)));
    all.filter(|&(x, y)| take(&mut left, x, y) >= 3).count()
}

fn features(game: &Value) -> [bool; FEATURES.len()] {
    let (board, pieces) = (cells(game), pieces(game));
    let all = board.concat().concat();
    let is_cell = |cell: &str| !cell.contains(['_', '#']);
    let is_wall = |keys: &Value| {
        let is_tile = keys["layer"].is_null() || keys["layer"] == "tile";
        keys["falls"] != true && (is_tile || keys["holds"] == "tile" || keys["holds"] == "all")
    };
    let is_open = |cell: &str| {
        is_cell(cell) && !pieces.iter().any(|own| is_wall(&own.1) && is_on(&own.1, cell))
    };
    let is_goal = |(name, keys): &(String, Value)| {
        let mut named = list(&game["goals"]).filter_map(|goal| {
            goal["remove"]["piece"].as_str().or(goal["spread"]["piece"].as_str())
        });
        named.any(|piece| piece == name || keys["family"] == piece)
    };
    let is_obstacle = |keys: &Value| is_on(keys, &all) && keys["triggers"].is_null();
    [
        rooms(&board, &is_open) > rooms(&board, &is_cell),
        all.contains('~'),
        pieces.iter().any(|own| is_obstacle(&own.1) && !is_goal(own)),
        game["colors"] == 4,
        game["spawners"].as_object().into_iter().flatten().any(|(_, keys)| is_on(keys, &all)),
        all.contains(['-', '|', '*', '+', '@']),
        list(&game["goals"]).any(|goal| goal["collect"].is_object()),
        list(&game["falling"]["portals"]).next().is_some(),
    ]
}

/// The per cent of these levels that have each of [`FEATURES`].
pub(crate) fn shares(games: &[Value]) -> [usize; FEATURES.len()] {
    let all = Vec::from_iter(games.iter().map(features));
    std::array::from_fn(|at| 100 * all.iter().filter(|own| own[at]).count() / all.len())
}

/// The least per cent of its cells in which a level differs from any of its size, dealt colours apart.
pub(crate) fn least_difference(game: &Value, others: &[Value]) -> usize {
    let plain = |cell: &String| {
        let mut symbols =
            Vec::from_iter(cell.replace('#', "_").chars().filter(|own| !own.is_ascii_digit()));
        symbols.sort_unstable();
        symbols
    };
    let ours = cells(game);
    let alike = others
        .iter()
        .map(cells)
        .filter(|own| (own.len(), own[0].len()) == (ours.len(), ours[0].len()));
    let ours = ours.concat();
    let differences = alike
        .map(|own| own.concat().iter().zip(&ours).filter(|(a, b)| plain(a) != plain(b)).count());
    differences.min().map_or(100, |least| 100 * least / ours.len())
}
