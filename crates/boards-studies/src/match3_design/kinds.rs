//! What designing needs to know of a level's pieces, worked out from what each does.

use permille_boards::match3::{Match3Config, PieceKind, PieceLayer};
use permille_config::from_value;
use serde_json::{Value, json};

/// What a piece is good for in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It stands still, stops tiles and breaks by a match, so it can wall off a chamber.
    Barrier,
    /// It breaks, but is too loose, large or particular to make a wall of.
    Filling,
    /// It lies under the tiles, and clears on it wear it down.
    Floor,
    /// It is collected once nothing lies on it.
    Buried,
    /// It is brought down to an exit.
    Item,
    /// It grows back, and so the goal is to leave none.
    Spreader,
    /// It floods cleared cells, and so the goal is to spread it.
    Flood,
    /// Its trigger breaks a lock.
    Key,
    /// Nothing but a key breaks it.
    Lock,
    /// It never breaks, and acts when it is hit or as moves pass.
    Machine,
    /// It rides on a tile or walks, so a few are enough.
    Stray,
    /// It is part of the board, and moves or stops tiles.
    Belt,
    /// It does nothing by itself.
    Inert,
}

/// What a machine makes.
pub(super) enum Product {
    Counter(String),
    Piece(String),
}

pub(super) struct Kind {
    pub(super) name: String,
    /// From the weakest to the whole piece.
    pub(super) symbols: Box<[char]>,
    pub(super) layer: PieceLayer,
    pub(super) size: (usize, usize),
    pub(super) role: Role,
    /// The hits that its weakest form takes.
    pub(super) least_hits: usize,
    pub(super) breaks: bool,
    pub(super) falls: bool,
    /// No tile falls past it.
    pub(super) blocks: bool,
    /// New tiles come in under it.
    pub(super) feeds: bool,
    /// Its tile cannot be swapped.
    pub(super) holds: bool,
    /// The piece that it is no use without: a key's lock, a lock's key, or what a flood spreads onto.
    pub(super) partner: Option<String>,
    pub(super) product: Option<Product>,
    pub(super) family: Option<String>,
    pub(super) fill: Option<u32>,
    pub(super) icon: Option<String>,
}

pub(super) fn list(value: &Value) -> impl Iterator<Item = &Value> + Clone {
    value.as_array().into_iter().flatten()
}

/// The place of a symbol. This is the designer's hottest loop, and below `opt-level = 2` a slice's own search is
/// linked from a crate that is not optimised at all.
pub(super) fn position(symbols: &[char], symbol: char) -> Option<usize> {
    let mut at = 0;
    while at < symbols.len() {
        if symbols[at] == symbol {
            return Some(at);
        }
        at += 1;
    }
    None
}

fn effects(keys: &Value) -> impl Iterator<Item = &Value> {
    list(&keys["triggers"]).flat_map(|trigger| list(&trigger["do"]))
}

/// The pieces that a piece puts on the board.
fn placed(keys: &Value) -> impl Iterator<Item = &str> {
    let placed = effects(keys).flat_map(|effect| list(&effect["place"]));
    placed.chain([&keys["produces"]]).filter_map(Value::as_str)
}

/// Whether the first piece has a trigger that breaks the second, which nothing else does.
fn opens(key: &Value, (name, lock): (&str, &Value)) -> bool {
    let is_aimed = |effect: &Value| {
        let is_named =
            |own: &str| effect["of"].as_str().is_some_and(|of| of.eq_ignore_ascii_case(own));
        ["damage", "remove", "become"].iter().any(|key| !effect[key].is_null())
            && (is_named(name) || lock["family"].as_str().is_some_and(is_named))
    };
    lock["hitBy"].as_array().is_some_and(Vec::is_empty) && effects(key).any(is_aimed)
}

/// The pieces that a config can type. It need have no moves or goals, and is not checked.
pub(super) fn kinds(config: &Value) -> Vec<Kind> {
    let keys = json!({
        "moves": 1, "goals": [], "colors": 8,
        "pieces": config["pieces"], "library": config["library"], "spawners": config["spawners"],
    });
    let read = from_value::<Match3Config>(&keys)
        .and_then(|config| Ok((config.palette()?, json!(config.definitions()?))));
    let Ok((palette, all)) = read else { return Vec::new() };
    let names = Vec::from_iter(palette.iter().map(|kind| kind.name.clone()));
    palette.into_iter().map(|kind| Kind::new(kind, &all, &names)).collect()
}

impl Kind {
    /// `all` has every piece's keys, and `typed` names those that a layout can have.
    fn new(kind: PieceKind, all: &Value, typed: &[String]) -> Self {
        let keys = &all[&kind.name];
        let text = |key: &str| keys[key].as_str().map(str::to_owned);
        let others = || typed.iter().filter(|other| **other != kind.name);
        let lock = others().find(|other| opens(keys, (other, &all[other.as_str()])));
        let key = others().find(|other| opens(&all[other.as_str()], (&kind.name, keys)));
        let is_hit_by = |cause: &str| list(&keys["hitBy"]).any(|own| own == cause);
        let is_particular = !keys["colors"].is_null()
            || !keys["color"].is_null() && !is_hit_by("collect")
            || keys["hitBy"].is_array() && !["on", "beside", "collect"].into_iter().any(is_hit_by);
        let is_under = kind.layer == PieceLayer::Under;
        let blocks = !kind.falls
            && (kind.layer == PieceLayer::Tile
                || keys["holds"] == "tile"
                || keys["holds"] == "all");
        let acts = effects(keys).next().is_some() || placed(keys).next().is_some();
        let role = match () {
            () if lock.is_some() => Role::Key,
            () if key.is_some() => Role::Lock,
            () if kind.exits => Role::Item,
            () if kind.floods => Role::Flood,
            () if !kind.wears && is_under && (acts || kind.gravity.is_some()) => Role::Belt,
            () if !kind.wears && !kind.walls.is_empty() => Role::Belt,
            () if !kind.wears && acts => Role::Machine,
            () if !kind.wears => Role::Inert,
            () if kind.creeps || placed(keys).any(|name| name.eq_ignore_ascii_case(&kind.name)) => {
                Role::Spreader
            }
            () if is_under && is_hit_by("uncovered") => Role::Buried,
            () if is_under => Role::Floor,
            () if kind.layer == PieceLayer::Over && kind.falls => Role::Stray,
            () if effects(keys).any(|effect| effect["move"].is_string()) => Role::Stray,
            () if blocks && kind.size == (1, 1) && !is_particular => Role::Barrier,
            () => Role::Filling,
        };
        let counter = effects(keys)
            .filter(|effect| effect["add"].as_i64() > Some(0))
            .filter_map(|effect| effect["to"].as_str())
            .find(|to| !["score", "moves"].iter().any(|own| own.eq_ignore_ascii_case(to)));
        let product = counter.map(|name| Product::Counter(name.to_owned()));
        let product = product.or(placed(keys).next().map(|name| Product::Piece(name.to_owned())));
        Self {
            size: (kind.size.0.into(), kind.size.1.into()),
            role,
            least_hits: (usize::from(kind.hits) + 1).saturating_sub(kind.symbols.len()),
            breaks: kind.wears,
            falls: kind.falls,
            blocks,
            feeds: keys["feeds"] == true,
            holds: keys["holds"].is_string() && keys["holds"] != "nothing",
            partner: lock.or(key).cloned().or(text("onto").filter(|_| kind.floods)),
            product: product.filter(|_| role == Role::Machine),
            family: text("family"),
            fill: kind.fill,
            icon: kind.icon,
            layer: kind.layer,
            symbols: kind.symbols.into(),
            name: kind.name,
        }
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub(super) fn has_symbol(&self, symbol: char) -> bool {
        position(&self.symbols, symbol).is_some()
    }

    /// Whether one of it makes sense with nothing beside it.
    pub(super) fn is_solitary(&self) -> bool {
        matches!(self.role, Role::Item | Role::Key | Role::Machine | Role::Stray)
    }

    /// Whether more of it makes this goal harder.
    pub(super) fn counts_for(&self, goal: &Value) -> bool {
        let named = goal["remove"]["piece"]
            .as_str()
            .or(goal["spread"]["piece"].as_str())
            .or(goal["clear"].as_str());
        let is_cover = self.layer != PieceLayer::Tile && self.name != "lock";
        match named {
            Some("all") => self.breaks,
            Some("covers") => self.breaks && is_cover,
            Some("obstacles") => self.breaks && !is_cover,
            Some(name) => {
                self.is_named(name)
                    || self.is_named(name.trim_end_matches('s'))
                    || self.family.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name))
            }
            None => self.role == Role::Item && goal.get("drop").is_some(),
        }
    }
}

/// A spawner that a config defines.
pub(super) struct Spawner {
    pub(super) name: String,
    pub(super) symbol: char,
    /// The names of the pieces and specials that it drops.
    pub(super) drops: Vec<String>,
}

pub(super) fn spawners(config: &Value) -> Vec<Spawner> {
    let spawner = |(name, keys): (&String, &Value)| {
        let drops = list(&keys["drops"]).filter_map(|drop| drop["piece"].as_str());
        let symbol = keys["symbol"].as_str()?.chars().next()?;
        Some(Spawner { name: name.clone(), symbol, drops: drops.map(str::to_owned).collect() })
    };
    config["spawners"].as_object().into_iter().flatten().filter_map(spawner).collect()
}
