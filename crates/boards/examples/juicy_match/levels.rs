//! Juicy Match's level file, said in Permille's keys.

use roxmltree::{Document, Node};
use serde_json::{Map, Value, json};

/// The game's fruit, in the order of our colours. The fifth is the banana.
const FRUIT: [&str; 4] = ["cherry", "strawberry", "lemon", "coconut"];

/// What all the levels have in common.
pub(crate) fn rules() -> Value {
    let shell = |symbol: &str, width: u8, height: u8| {
        json!({
            "symbol": symbol, "family": "shell", "width": width, "height": height,
            "layer": "under", "hitBy": ["uncovered"],
        })
    };
    let generator = |symbol: &str, piece: &str| json!({ "symbol": symbol, "drops": [{ "piece": piece, "first": 3, "every": 12 }] });
    json!({
        "progress": "pieces",
        "specials": { "colorTakes": "random" },
        "pieces": {
            "cookie": { "symbol": "c", "falls": true },
            "candy": { "symbol": "dD", "falls": true },
            "cake": { "symbol": "xyz" },
            "pie": { "symbol": "pqrs", "width": 2, "height": 2 },
            "starfish": { "symbol": "f", "falls": true, "exits": true, "unbreakable": true },
            "ice": { "symbol": "iI", "layer": "under" },
            "sand": { "symbol": "aA", "layer": "under" },
            "comb": { "symbol": "o", "layer": "under", "unbreakable": true },
            "honey": {
                "symbol": "h", "layer": "under", "unbreakable": true,
                "spreads": "clears", "onto": "comb",
            },
            "lock": { "symbol": "X", "layer": "over", "holds": "tile" },
            "tallShell": shell("V", 1, 3),
            "wideShell": shell("H", 3, 1),
            "shell2": shell("M", 2, 2),
            "shell3": shell("L", 3, 3),
        },
        "spawners": {
            "rows": generator("R", "row"),
            "columns": generator("C", "column"),
            "lines": generator("T", "line"),
            "bombs": generator("E", "bomb"),
        },
    })
}

/// A level's name and its own keys.
pub(crate) type Level = (String, Map<String, Value>);

/// The levels, in the file's order.
pub(crate) fn read(xml: &str) -> Result<Vec<Level>, String> {
    let document = Document::parse(xml).map_err(|error| error.to_string())?;
    let mut levels = Vec::new();
    for node in document.root_element().children().filter(Node::is_element) {
        let name = node.tag_name().name();
        levels.push((name.to_owned(), level(node).map_err(|error| format!("{name}: {error}"))?));
    }
    if levels.is_empty() { Err("the file has no levels".to_owned()) } else { Ok(levels) }
}

fn text<'a>(level: Node<'a, '_>, tag: &str) -> Option<&'a str> {
    level.children().find(|child| child.has_tag_name(tag))?.text().map(str::trim)
}

fn number(level: Node<'_, '_>, tag: &str) -> Result<usize, String> {
    let number = text(level, tag).and_then(|text| text.parse().ok()).filter(|&number| number > 0);
    number.ok_or_else(|| format!("<{tag}> must hold a number above 0"))
}

fn level(node: Node<'_, '_>) -> Result<Map<String, Value>, String> {
    let (width, height) = (number(node, "column")?, number(node, "row")?);
    let mut layers = Map::new();
    for tag in ["tile", "ices", "sand", "hone", "lock", "entr", "shel", "gene"] {
        let Some(cells) = text(node, tag) else { continue };
        if Some(cells.chars().count()) != width.checked_mul(height) {
            return Err(format!("<{tag}> must hold {height} rows of {width} characters"));
        }
        let cells = layer(tag, cells, width).map_err(|error| format!("<{tag}> {error}"))?;
        layers.insert(tag.to_owned(), cells.chunks(width).map(String::from_iter).collect());
    }
    let weights = match number(node, "fruit_count")? {
        4 => vec![1; 4],
        5 => vec![93, 93, 93, 93, 28],
        _ => return Err("<fruit_count> must be 4 or 5".to_owned()),
    };
    Ok(Map::from_iter(
        [
            ("moves", json!(number(node, "move")?)),
            ("colors", json!(weights.len())),
            ("colorWeights", json!(weights)),
            ("goals", goals(node)?),
            ("layout", layers.remove("tile").ok_or("<tile> is missing")?),
            ("layers", layers.into()),
        ]
        .map(|(key, value)| (key.to_owned(), value)),
    ))
}

fn goals(level: Node<'_, '_>) -> Result<Value, String> {
    let [names, counts] = ["target_type", "target_count"]
        .map(|tag| Vec::from_iter(text(level, tag).unwrap_or_default().split_whitespace()));
    if names.len() != counts.len() {
        return Err("<target_count> must hold a number for each <target_type>".to_owned());
    }
    let goal = |(name, count): (&str, &str)| {
        let count: u32 = count.parse().map_err(|_| format!("`{count}` is no count"))?;
        Ok(match FRUIT.iter().position(|&fruit| fruit == name) {
            Some(color) => json!({ "collect": { "color": color, "count": count } }),
            None if name == "honey" => json!({ "spread": { "piece": name, "count": count } }),
            None => json!({ "remove": { "piece": name, "count": count } }),
        })
    };
    names.into_iter().zip(counts).map(goal).collect()
}

/// One layer in our characters. The file marks a large piece by a corner, and we fill it in.
fn layer(tag: &str, theirs: &str, width: usize) -> Result<Vec<char>, String> {
    let mut cells = Vec::new();
    for symbol in theirs.chars() {
        cells.push(translate(tag, symbol).ok_or(format!("has the unknown character {symbol:?}"))?);
    }
    for (index, symbol) in cells.clone().into_iter().enumerate() {
        let (column, row) = (index % width, index / width);
        let (left, top, columns, rows) = match symbol {
            'p' | 'q' | 'r' | 's' => (column.saturating_sub(1), row.saturating_sub(1), 2, 2),
            'V' => (column, row, 1, 3),
            'H' => (column, row, 3, 1),
            'M' => (column, row, 2, 2),
            'L' => (column, row, 3, 3),
            _ => continue,
        };
        if left + columns > width || (top + rows) * width > cells.len() {
            return Err(format!("has a piece that leaves the board in row {}", row + 1));
        }
        for row in top..top + rows {
            cells[row * width + left..][..columns].fill(symbol);
        }
    }
    Ok(cells)
}

fn translate(tag: &str, symbol: char) -> Option<char> {
    let coats = |one, two| Some(if symbol.is_uppercase() { two } else { one });
    let (theirs, ours) = match tag {
        "tile" => ("epwnhsloRCEIcd12367890x", "#_~.0123-|*@cDxyzpqrs.f"),
        _ if symbol == 'e' => return Some('.'),
        "ices" => return coats('i', 'I'),
        "sand" => return coats('a', 'A'),
        "hone" => return coats('o', 'h'),
        "lock" => ("X", "X"),
        "entr" => ("A", "="),
        "shel" => ("VHML", "VHML"),
        _ => ("RCME", "RCTE"),
    };
    ours.chars().nth(theirs.find(symbol)?)
}
