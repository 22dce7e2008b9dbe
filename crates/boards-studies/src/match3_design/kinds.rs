//! What designing needs to know of a level's pieces.

use permille_boards::match3::{Match3Config, PieceKind, PieceLayer};
use permille_config::from_value;
use serde_json::{Value, json};

pub(super) struct Kind {
    pub(super) name: String,
    /// From the weakest to the whole piece.
    pub(super) symbols: Vec<char>,
    pub(super) layer: PieceLayer,
    pub(super) size: (usize, usize),
    /// It is brought down to an exit.
    pub(super) is_item: bool,
    pub(super) breaks: bool,
    /// It floods cleared cells, and so the goal is to spread it.
    pub(super) floods: bool,
    /// It grows back, and so the goal is to leave none.
    pub(super) creeps: bool,
    pub(super) fill: Option<u32>,
}

/// The pieces that a config can type. It need have no moves or goals, and is not checked.
pub(super) fn kinds(config: &Value) -> Vec<Kind> {
    let keys = json!({
        "moves": 1, "goals": [], "colors": 8,
        "pieces": config["pieces"], "library": config["library"], "spawners": config["spawners"],
    });
    let kind = |kind: PieceKind| Kind {
        size: (kind.size.0.into(), kind.size.1.into()),
        is_item: kind.exits,
        breaks: kind.wears,
        floods: kind.floods,
        creeps: kind.creeps,
        fill: kind.fill,
        layer: kind.layer,
        symbols: kind.symbols,
        name: kind.name,
    };
    let palette = from_value::<Match3Config>(&keys).and_then(|config| config.palette());
    palette.into_iter().flatten().map(kind).collect()
}

impl Kind {
    pub(super) fn can_be_goal(&self) -> bool {
        self.breaks || self.is_item || self.floods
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
            Some(name) => [name, name.trim_end_matches('s')]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(&self.name)),
            None => self.is_item && goal.get("drop").is_some(),
        }
    }
}
