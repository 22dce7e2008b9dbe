//! Drawing and editing match-3 levels, for swapping and for tapping.
//!
//! A first design is an outline with one shape for each kind of piece. An edit grows or shrinks one shape
//! along its own lines, or changes the hits of its inner pieces, and so it stays a shape.

mod board;
mod kinds;
mod picture;
mod shapes;

pub(crate) use picture::picture;

use board::Board;
use itertools::Itertools;
use kinds::{Kind, kinds};
use permille_boards::match3::{Match3, Match3Config, PieceLayer};
use permille_config::{Fault, choose, from_value, path};
use permille_rng::{Chance, Purpose, Stream};
use permille_study::generate::{Brief, Design, Designer, Edit};
use serde_json::{Value, json};
use shapes::{Motif, OUTLINES, SHELL};
use std::collections::BTreeMap;

/// Each kind's shape, and how much later than its cells it gains further hits.
type Notes = BTreeMap<String, (Motif, i32)>;

/// The keys that each level has for itself.
const OWN_KEYS: [&str; 8] =
    ["layout", "layers", "goals", "width", "height", "scatter", "covers", "boards"];
const SIDES: std::ops::RangeInclusive<usize> = 4..=12;

/// The [`Designer`] of the game `match3`.
pub struct Match3Designer {
    template: Value,
    kinds: Vec<Kind>,
}

/// A config with its keys spelt as the game spells them. It need have no moves or goals.
fn respelt(config: &Value) -> Result<Value, Fault> {
    let mut whole: Value = from_value::<serde_json::Map<String, Value>>(config)?.into();
    let missing = [("moves", json!(1)), ("goals", json!([]))]
        .into_iter()
        .filter(|(key, _)| path::get(config, key).is_err())
        .collect_vec();
    missing.iter().for_each(|(key, value)| whole[key] = value.clone());
    whole = json!(from_value::<Match3Config>(&whole)?);
    if let Some(keys) = whole.as_object_mut() {
        keys.retain(|key, value| {
            !value.is_null() && !missing.iter().any(|(absent, _)| absent == key)
        });
    }
    Ok(whole)
}

fn build(config: &Value) -> Result<Match3, Fault> {
    let mut config = config.clone();
    config["moves"] = 1.into();
    Match3::new(from_value(&config)?)
}

fn goal_for(kind: &Kind, board: &Board<'_>) -> Value {
    if kind.floods {
        let count = board.cells().filter(|&cell| board.is_cell(cell)).count() / 2;
        json!({ "spread": { "piece": kind.name, "count": count } })
    } else if kind.creeps {
        json!({ "remove": { "piece": kind.name } })
    } else {
        json!({ "remove": { "piece": kind.name, "count": board.corners(kind).len() } })
    }
}

impl Match3Designer {
    /// A designer of levels that share these keys of a match-3 config, such as `colors` and `pieces`.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(template: &Value) -> Result<Self, Fault> {
        let template = respelt(template)?;
        if let Some(key) = OWN_KEYS.into_iter().find(|key| template.get(key).is_some()) {
            return Err(Fault::at(key, format_args!("each generated level gets its own `{key}`")).with_help("use `sizes` for the board, and `levels` for a level that you drew or cells to lock"));
        }
        // Faults in the shared keys show on any board.
        let mut plain = template.clone();
        (plain["layout"], plain["goals"]) =
            (json!(vec!["............"; 12]), json!([{ "score": 1 }]));
        build(&plain)?;
        Ok(Self { kinds: kinds(&template), template })
    }

    fn kind(&self, name: &str) -> Result<&Kind, Fault> {
        Ok(&self.kinds[choose(
            "piece",
            name,
            &self.kinds.iter().map(|kind| kind.name.as_str()).collect_vec(),
        )?])
    }

    fn outline(&self, brief: &Brief, stream: &mut Stream) -> Result<Board<'_>, Fault> {
        let size = brief.size.cells();
        if !SIDES.contains(&size.0) || !SIDES.contains(&size.1) {
            return Err(Fault::at(
                if brief.locked.is_empty() { "sizes" } else { "locked" },
                format_args!(
                    "a generated match-3 board has from {} to {} cells each way",
                    SIDES.start(),
                    SIDES.end()
                ),
            ));
        }
        let (mut board, outline) = (Board::empty(size, &self.kinds), stream.below(OUTLINES));
        for cell in board.cells() {
            let is_cut =
                brief.symmetry.images(cell, size).any(|image| shapes::is_cut(outline, image, size));
            let symbol = brief.lock(cell).unwrap_or(if is_cut { '_' } else { '.' });
            let kind = self.kinds.iter().find(|kind| kind.symbols.contains(&symbol));
            if kind.is_none() && !"._#~=01234567-|*+@".contains(symbol) {
                return Err(Fault::at(
                    "locked",
                    format_args!("`{symbol}` is no piece of this game"),
                ));
            }
            board.put(kind, cell, symbol);
        }
        Ok(board)
    }
}

impl Designer for Match3Designer {
    fn check_piece(&self, name: &str) -> Result<(), Fault> {
        match self.kind(name)? {
            kind if kind.symbols.is_empty() => Err(Fault::new(format_args!(
                "`{name}` has no `symbol`, so it cannot be put on a board"
            ))),
            kind if !kind.can_be_goal() => {
                Err(Fault::new(format_args!("nothing removes a `{name}`, so it cannot be a goal"))
                    .with_help("put it on a level with `locked`"))
            }
            _ => Ok(()),
        }
    }

    fn draft(&self, brief: &Brief, seed: u32) -> Result<Option<Design>, Fault> {
        if brief.pieces.is_empty() {
            return Err(Fault::at("pieces", "expected the pieces that levels are made of")
                .with_help(r#"as in [{ "name": "jelly", "from": 1 }]"#));
        }
        let mut stream = Stream::new(seed.into(), Purpose::new("match3 design"), 0);
        let (mut board, mut notes) = (self.outline(brief, &mut stream)?, Notes::new());
        let wanted: Vec<&Kind> = brief.pieces.iter().map(|name| self.kind(name)).try_collect()?;
        let cells = board.cells().filter(|&cell| board.is_cell(cell)).count();
        // Items and large pieces have fewest places to go.
        for &kind in wanted.iter().sorted_by_key(|kind| (!kind.is_item, kind.size == (1, 1))) {
            let motifs = Motif::suiting(kind.layer, kind.is_item);
            let unused = motifs
                .iter()
                .filter(|&&motif| notes.values().all(|note| note.0 != motif))
                .collect_vec();
            let motif = stream.pick(&unused).map_or(motifs[0], |&&motif| motif);
            let depth = SHELL * stream.between(1, 3) as i32 - 1;
            let per_cent = match kind.layer {
                _ if kind.floods => 5,
                PieceLayer::Under => 50,
                _ => 30,
            };
            let share = if kind.is_item {
                2
            } else {
                (cells * per_cent * 2 / (100 * (1 + wanted.len()))).max(2)
            };
            while board.count(kind) < share
                || !board.loners(kind).iter().all(|&cell| brief.lock(cell).is_some())
            {
                let changes = board.thickenings(kind, brief, Some(motif), depth);
                let Some(first) = changes.first() else { return Ok(None) };
                board.apply(kind, first);
            }
            notes.insert(kind.name.clone(), (motif, depth));
        }
        let mut config = self.template.clone();
        config["goals"] = wanted.iter().map(|kind| goal_for(kind, &board)).collect();
        board.write(&mut config);
        let mut design = Design::new(config, board.rows());
        design.notes = json!(notes);
        Ok(Some(design))
    }

    fn edit(&self, brief: &Brief, design: &Design, edit: Edit) -> Result<Option<Design>, Fault> {
        let mut stream = Stream::new(edit.seed.into(), Purpose::new("match3 edit"), 0);
        let kinds = kinds(&design.config);
        let Some(board) = Board::read(&design.config, &kinds) else { return Ok(None) };
        let is_wanted = |kind: &&Kind| {
            kind.can_be_goal()
                && board.count(kind) > 0
                && edit.goal.is_none_or(|goal| kind.counts_for(&design.config["goals"][goal]))
        };
        let Some(&kind) = stream.pick(&kinds.iter().filter(is_wanted).collect_vec()) else {
            return Ok(None);
        };
        let note = from_value::<(Motif, i32)>(&design.notes[&kind.name]).ok();
        let (motif, depth) = (note.map(|note| note.0), note.map_or(SHELL, |note| note.1));
        // More of a piece that floods gives it a start, and so makes its goal easier.
        let changes = match edit.harder != kind.floods {
            true => board.thickenings(kind, brief, motif, depth),
            false => board.thinnings(kind, brief, motif, depth),
        };
        let loners = board.loners(kind);
        let changed = |change| {
            let mut next = board.clone();
            next.apply(kind, change);
            let is_new =
                |cell: &(usize, usize)| !loners.contains(cell) && brief.lock(*cell).is_none();
            // A piece that is left alone goes too.
            let left = next.loners(kind).into_iter().filter(is_new).collect_vec();
            left.iter().for_each(|&cell| next.put(Some(kind), cell, '.'));
            let mut edited = design.clone();
            next.write(&mut edited.config);
            recount(&mut edited.config, kind, board.corners(kind).len(), next.corners(kind).len());
            edited.layers = next.rows();
            (next.count(kind) > 0 && edited.layers != board.rows() && build(&edited.config).is_ok())
                .then_some(edited)
        };
        // Now and then the second best, so that a search which turns back does not retrace its steps.
        let mut best = changes.iter().filter_map(changed);
        let first = best.next();
        Ok(if stream.odds(1, 5) { best.next().or(first) } else { first })
    }

    fn adopt(&self, config: &Value) -> Result<Design, Fault> {
        let mut config = respelt(config)?;
        let kinds = kinds(&config);
        let board = Board::read(&config, &kinds);
        if let (None, Some(board)) = (config.get("goals"), &board) {
            config["goals"] = kinds
                .iter()
                .filter(|kind| kind.can_be_goal() && board.count(kind) > 0)
                .map(|kind| goal_for(kind, board))
                .collect();
        }
        build(&config)?;
        Ok(Design::new(config, board.map_or(Vec::new(), |board| board.rows())))
    }
}

/// Keeps each counted goal on a kind at the same share of its pieces.
fn recount(config: &mut Value, kind: &Kind, before: usize, after: usize) {
    for goal in
        config["goals"].as_array_mut().into_iter().flatten().filter(|goal| kind.counts_for(goal))
    {
        let pointer = if goal.get("drop").is_some() { "/drop" } else { "/remove/count" };
        if let Some(count) = goal.pointer_mut(pointer) {
            *count =
                (count.as_u64().unwrap_or(1) * after as u64).div_ceil(before as u64).max(1).into();
        }
    }
}
