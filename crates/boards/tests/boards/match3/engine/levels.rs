//! Random levels that use every key.

use permille_boards::Cell;
use permille_boards::match3::Match3;
use permille_sim::rng::{Chance, Purpose, Stream};
use serde_json::{Value, json};

const SPECIALS: [&str; 6] = ["row", "column", "line", "bomb", "homing", "color"];
const NAMES: [&str; 7] = ["a", "b", "c", "d", "e", "f", "g"];
const THINGS: [&str; 12] =
    ["c", "d", "e", "f", "jelly", "lock", "stone", "line", "bomb", "homing", "color", "row"];
const WAYS: [&str; 4] = ["left", "right", "up", "down"];

struct Dice(Stream);

impl Dice {
    fn one_in(&mut self, n: u32) -> bool {
        self.0.below(n) == 0
    }

    fn any<T: Clone>(&mut self, choices: &[T]) -> T {
        self.0.pick(choices).unwrap().clone()
    }

    /// Sets a key, one time in `n`, to one of these.
    fn maybe(&mut self, n: u32, keys: &mut Value, key: &str, choices: Value) {
        if self.one_in(n) {
            keys[key] = self.any(choices.as_array().unwrap());
        }
    }

    /// Piece `d` always falls, `e` is ground that others can spread onto, `f` rides on a tile, and `g` is scenery.
    fn piece(&mut self, name: &str) -> Value {
        let symbol = if self.one_in(2) {
            name.to_owned()
        } else {
            name.to_owned() + &name.to_uppercase().replace('B', "N")
        };
        let layer = match name {
            "d" => "tile",
            "e" | "g" => "under",
            "f" => "over",
            _ => self.any(&["under", "tile", "tile", "over"]),
        };
        let mut keys = json!({ "symbol": symbol, "layer": layer });
        self.maybe(4, &mut keys, "hits", json!([2, 3, 5, 8, 30]));
        let is_large = name < "c" && self.one_in(2);
        if is_large {
            (keys["width"], keys["height"]) =
                (self.any(&[1, 2, 3]).into(), self.any(&[2, 3]).into());
        }
        if name == "g" && self.one_in(2) {
            return json!({ "symbol": "g", "layer": layer, "unbreakable": true, "gravity": self.any(&WAYS) });
        } else if name == "d"
            || name == "f"
            || layer == "tile" && self.one_in(if is_large { 2 } else { 4 })
        {
            keys["falls"] = true.into();
            self.maybe(3, &mut keys, "exits", json!([layer == "tile"]));
        } else if !is_large && (name == "g" || self.one_in(6)) {
            keys["walls"] = WAYS.into_iter().filter(|_| self.one_in(2)).collect();
        } else if !is_large && name != "e" && self.one_in(2) {
            keys["spreads"] =
                if layer == "under" { self.any(&["clears", "clears", "idle"]) } else { "idle" }
                    .into();
            self.maybe(2, &mut keys, "onto", json!(["e"]));
        }
        if layer == "over" && !self.one_in(5) {
            keys["holds"] =
                self.any(&["swap", "tile", "all"][..if name == "f" { 1 } else { 3 }]).into();
            self.maybe(3, &mut keys, "loosens", json!([true]));
        }
        if layer == "under" && name < "d" && self.one_in(3) {
            (keys["symbol"], keys["hits"], keys["hitBy"]) =
                (name.into(), 1.into(), json!(["uncovered"]));
        } else if self.one_in(2) {
            let causes =
                ["on", "beside", "blast", "besideBlast"].into_iter().skip((layer == "tile").into());
            keys["hitBy"] = causes.filter(|_| self.one_in(2)).collect();
        } else if self.one_in(8) {
            (keys["hits"], keys["hitBy"]) = (9.into(), json!(["collect"]));
        }
        self.maybe(4, &mut keys, "color", json!([0, 1, 2, "random", "random"]));
        if keys["color"].is_null() && keys["hits"].is_null() && self.one_in(6) {
            keys["colors"] = json!([0, 2, 3]);
        }
        for (one_in, key, choices) in [
            (3, "points", json!([7, 100])),
            (3, "family", json!(["kin"])),
            (3, "feeds", json!([true])),
            (5, "stopsBeams", json!([true])),
        ] {
            self.maybe(one_in, &mut keys, key, choices);
        }
        match self.one_in(6) {
            true => keys["unbreakable"] = true.into(),
            false => self.maybe(4, &mut keys, "leaves", json!(THINGS)),
        }
        self.maybe(6, &mut keys, "produces", json!(THINGS));
        if keys["produces"].is_string() {
            self.maybe(2, &mut keys, "every", json!([1, 2, 3]));
        }
        keys
    }

    fn trigger(&mut self) -> Value {
        let mut keys = json!({ "on": self.any(&["hit", "hit", "broken", "moveEnd", "moveEnd", "arrive", "counter"]) });
        let options = match keys["on"].as_str().unwrap() {
            "hit" => {
                json!({ "by": [["blast"], ["beside"], ["on"]], "color": [0, 1], "every": [2, 3] })
            }
            "moveEnd" => json!({ "every": [2, 3], "if": ["hit", "idle"] }),
            "arrive" => json!({ "where": ["road", "b2", "e", "e"] }),
            "counter" => json!({ "counter": ["n"] }),
            _ => json!({}),
        };
        options.as_object().unwrap().iter().for_each(|(key, choices)| {
            self.maybe(if keys["on"] == "hit" { 4 } else { 2 }, &mut keys, key, choices.clone())
        });
        self.maybe(5, &mut keys, "together", json!([true]));
        keys["do"] = (0..1 + self.0.below(3)).map(|_| self.effect()).collect();
        if keys["on"] == "counter" {
            keys["reaches"] = self.any(&[0, 1, 4]).into();
        }
        keys
    }

    fn effect(&mut self) -> Value {
        let (one, other, way) = (
            self.any(&THINGS),
            self.any(&THINGS),
            self.any(&["left", "right", "up", "down", "road", "road"]),
        );
        let (amount, color) =
            (self.any(&[-2, -1, 1, 1, 3]), self.any(&[json!(1), json!("next"), json!("random")]));
        let (ending, hits) = (self.any(&["win", "lose"]), self.any(&[1, 1, 2]));
        let mut keys = self.any(&[
            json!({ "damage": hits }),
            json!({ "damage": hits }),
            json!({ "place": one }),
            json!({ "place": ["self", one], "onto": "e" }),
            json!({ "place": [one, other], "weights": [3, 1] }),
            json!({ "become": one }),
            json!({ "become": [one, other] }),
            json!({ "recolor": color }),
            json!({ "move": way }),
            json!({ "move": "random" }),
            json!({ "shift": way }),
            json!({ "add": amount }),
            json!({ "add": amount }),
            json!({ "add": amount, "to": "n" }),
            json!({ "add": amount, "to": "n" }),
            json!({ "add": 50 * amount, "to": "score" }),
            json!({ "add": amount.min(1), "to": "moves" }),
            json!({ "remove": true }),
            json!({ "end": ending, "at": "beside", "of": "d" }),
        ]);
        self.maybe(
            2,
            &mut keys,
            "at",
            json!(["self", "beside", "area", "row", "column", "cross", "board", "cleared", "road"]),
        );
        self.maybe(4, &mut keys, "of", json!(["self", "kin", "a", "d", "e", "f"]));
        self.maybe(4, &mut keys, "random", json!([1, 3]));
        if keys["at"] == "area" {
            self.maybe(3, &mut keys, "radius", json!([2]));
        }
        keys
    }

    fn specials(&mut self, tapping: bool) -> Value {
        let mut keys = json!({});
        for switch in ["line", "bomb", "color", "combine", "chain"] {
            self.maybe(7, &mut keys, switch, json!([false]));
        }
        self.maybe(2, &mut keys, "homing", json!([true]));
        self.maybe(2, &mut keys, "colorless", json!([true, false]));
        self.maybe(
            2,
            &mut keys,
            "lineClears",
            json!(["across", "along", "row", "column", "random"]),
        );
        self.maybe(2, &mut keys, "colorTakes", json!(["random", "commonest"]));
        if !tapping {
            self.maybe(2, &mut keys, "fire", json!(["swap", "tap", "tapOrSwap"]));
        }
        keys
    }

    fn spawner(&mut self, symbol: &str, colors: u32) -> Value {
        let mut keys = json!({ "symbol": symbol });
        if self.one_in(2) {
            keys["colorWeights"] =
                (0..colors).map(|color| self.0.below(3) + u32::from(color < 3)).collect();
        }
        let drop = |_| {
            let mut drop = json!({ "piece": self.any(&SPECIALS), "every": 2 + self.0.below(6) });
            self.maybe(2, &mut drop, "first", json!([1, 9]));
            if self.one_in(2) {
                drop["piece"] = self.any(&["d", "f", "item"]).into();
                self.maybe(2, &mut drop, "atOnce", json!([1, 3]));
            }
            drop
        };
        keys["drops"] = (0..2).map(drop).collect();
        keys
    }

    fn goal(&mut self) -> Value {
        let count = 1 + self.0.below(4);
        let piece = self.any(&["a", "b", "c", "d", "e", "kin", "jelly"]);
        let special = self.any(&SPECIALS);
        self.any(&[
            json!({ "collect": { "color": 1, "count": 10 * count } }),
            json!({ "clear": "all" }),
            json!({ "drop": count }),
            json!({ "reach": { "counter": "n", "count": 2 + count } }),
            json!({ "remove": { "piece": piece } }),
            json!({ "remove": { "piece": piece, "count": count } }),
            json!({ "remove": { "piece": special, "count": count } }),
            json!({ "spread": { "piece": "c", "count": count } }),
        ])
    }
}

/// A level that the rules accept. Every other one has triggers.
pub(super) fn random_level(number: u64) -> (Value, Match3) {
    let mut dice = Dice(Stream::new(5, Purpose::new("level"), number));
    loop {
        let mut level = draft(&mut dice, number);
        loop {
            drop_nulls(&mut level);
            match Match3::from_json(&level.to_string()) {
                Ok(rules) => return (level, rules),
                Err(error) if drop_culprit(&mut level, &error.fault().path()) => {}
                Err(_) => break,
            }
        }
    }
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        Value::Object(keys) => {
            keys.retain(|_, value| !value.is_null());
            keys.values_mut().for_each(drop_nulls);
        }
        _ => {}
    }
}

/// Takes out the key or the item of a list that an error names, unless that is a row of the board.
fn drop_culprit(level: &mut Value, path: &str) -> bool {
    let steps = Vec::from_iter(path.split(['.', '[', ']']).filter(|step| !step.is_empty()));
    let last =
        steps.iter().rposition(|step| step.parse::<usize>().is_ok()).unwrap_or(steps.len() - 1);
    let parent =
        level.pointer_mut(&String::from_iter(steps[..last].iter().map(|step| format!("/{step}"))));
    match parent.filter(|_| last > 0 && !path.contains("lay")) {
        Some(Value::Array(items)) => !items.remove(steps[last].parse().unwrap()).is_null(),
        Some(Value::Object(keys)) => keys.remove(steps[last]).is_some(),
        _ => false,
    }
}

fn draft(dice: &mut Dice, number: u64) -> Value {
    let (width, height) = (3 + number as usize % 10, 3 + number as usize / 10 % 10);
    let (colors, tapping) = (4 + dice.0.below(5) * dice.0.below(2), dice.one_in(3));
    let mut level =
        json!({ "colors": colors, "moves": 10, "falling": {}, "itemsAtOnce": 1 + dice.0.below(3) });
    level["colorWeights"] =
        dice.one_in(2).then(|| Value::from_iter((0..colors).map(|_| 2 + dice.0.below(3)))).into();
    level["pieces"] = NAMES.map(|name| (name, dice.piece(name))).into_iter().collect();
    if number.count_ones() % 2 == 1 {
        for name in NAMES {
            level["pieces"][name]["triggers"] =
                (0..dice.0.below(4)).map(|_| dice.trigger()).collect();
            dice.maybe(3, &mut level["pieces"][name], "counter", json!([2]));
        }
        level["triggers"] = (0..dice.0.below(4)).map(|_| dice.trigger()).collect();
        (level["paths"], level["counters"]) = (json!({ "road": "a2-c2 c3-a3" }), json!({ "n": 2 }));
    }
    dice.maybe(3, &mut level, "deal", json!(["cellByCell"]));
    dice.maybe(
        8,
        &mut level,
        "scatter",
        json!([{ "stones": 1, "jellies": 2 }, { "locks": 1, "blockers": 1 }]),
    );
    dice.maybe(
        8,
        &mut level,
        "covers",
        json!([{ "icePermille": 100, "doubleJellyPermille": 100, "jellyPermille": 200 }]),
    );
    level["spawners"] =
        json!({ "one": dice.spawner("X", colors), "two": dice.spawner("Y", colors) });
    if !dice.one_in(8) {
        level["specials"] = dice.specials(tapping);
    }
    if tapping {
        level["tap"] =
            dice.any(&[json!({}), json!({ "homing": 3, "line": 4, "bomb": 5, "color": 6 })]);
    }
    let falling = &mut level["falling"];
    dice.maybe(2, falling, "gravity", json!(["up", "left", "right"]));
    dice.maybe(3, falling, "spawn", json!(["segments", "typed"]));
    dice.maybe(2, falling, "slide", json!(["corners", "off"]));
    let mut cell = || {
        Cell::new(dice.0.below(width as u32) as u8, dice.0.below(height as u32) as u8).to_string()
    };
    let portals = [(); 2].map(|()| json!({ "from": cell(), "to": cell() }));
    falling["portals"] = portals[..dice.any(&[0, 0, 1, 2])].into();

    // The layout, covers, marks, and a layer for each piece that lies under the tiles.
    let mut layers = vec![vec![vec!['.'; width]; height]; 3 + NAMES.len()];
    let standard = [
        dice.any(&["", "#", "_", "#_~", "-|*+@", "-|*+@@+*", "SsBv~012", "#_S-@+"]),
        dice.any(&["", "", "", "LIi"]),
        dice.any(&["", "", "XY=", "X=", "jJ"]),
    ];
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        for (layer, symbols) in standard.iter().enumerate() {
            let is_cell = !"#_".contains(layers[0][row][column]);
            if !symbols.is_empty() && is_cell && dice.one_in([4, 10, 8][layer]) {
                layers[layer][row][column] = dice.any(symbols.as_bytes()).into();
            }
        }
    }
    for (index, name) in NAMES.into_iter().enumerate() {
        let keys = &level["pieces"][name];
        let [across, down] =
            ["width", "height"].map(|key| keys[key].as_u64().unwrap_or(1) as usize);
        let layer =
            ["tile", "over"].iter().position(|layer| keys["layer"] == *layer).unwrap_or(3 + index);
        let crowd = if name == "e" { 30 } else { 3 + 3 * usize::from(name == "g") };
        for _ in 0..dice.any(&[0, 1, 1]) * (1 + crowd * width * height / 50) {
            let left = dice.0.below((width - across + 1) as u32) as usize;
            let top = dice.0.below((height - down + 1) as u32) as usize;
            let body =
                Vec::from_iter((0..across * down).map(|n| (top + n / across, left + n % across)));
            let symbol = dice.any(keys["symbol"].as_str().unwrap().as_bytes()).into();
            if body
                .iter()
                .all(|&(y, x)| layers[layer][y][x] == '.' && !"#_".contains(layers[0][y][x]))
            {
                body.iter().for_each(|&(y, x)| layers[layer][y][x] = symbol);
            }
        }
    }
    let mut layers = layers.iter().map(|rows| Value::from_iter(rows.iter().map(String::from_iter)));
    level["layout"] = layers.next().into();
    level["layers"] =
        layers.enumerate().map(|(index, rows)| (format!("layer{index}"), rows)).collect();
    let score = json!({ "score": dice.any(&[500, 3000, 100_000]) });
    level["goals"] = [score].into_iter().chain((0..dice.0.below(3)).map(|_| dice.goal())).collect();
    if dice.one_in(6) {
        let (rows, layers) = (&level["layout"], &level["layers"]);
        let board = json!({ "layout": rows, "layers": layers, "paths": level["paths"], "falling": level["falling"], "goals": level["goals"] });
        (level["boards"], level["goals"]) =
            (json!([board]), json!([{ "collect": { "color": 0, "count": 3 } }]));
    }
    level
}
