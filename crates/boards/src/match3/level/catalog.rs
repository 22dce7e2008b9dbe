//! The pieces that a level could use, by name: its own, and the library's.

use crate::match3::config::{
    Cause, ColorChoice, Covers, Hold, Match3Config, PieceConfig, PieceLayer, Spread,
};
use crate::match3::kind::PieceOrSpecial;
use crate::match3::tiles::Power;
use permille_config::order::Order;
use permille_config::{Fault, Int, Within, brief, choose, from_json};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The most pieces or spawners that a level may define, since a study's levels share their definitions.
pub(crate) const MAX_DEFINED: usize = 200;
pub(crate) const SPECIAL_NAMES: [&str; 6] = ["row", "column", "bomb", "homing", "color", "line"];
/// The library's pieces whose characters every layout has.
pub(crate) const CLASSIC: [&str; 6] = ["jelly", "ice", "stone", "lock", "blocker", "item"];
const MAX_ICON: usize = 2000;

pub(crate) static LIBRARY: LazyLock<BTreeMap<String, PieceConfig>> =
    LazyLock::new(|| from_json(include_str!("library.json")).expect("a test reads the library"));

/// Where a definition comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Own,
    /// Listed under `library`.
    Taken,
    Classic,
    /// The rest of the library, which other pieces can name but a layout cannot type.
    Library,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) name: Cow<'static, str>,
    pub(crate) config: Cow<'static, PieceConfig>,
    pub(crate) origin: Origin,
}

#[derive(Clone, Debug)]
pub(crate) struct Catalog {
    /// In the order of their names, so that where a piece is defined changes nothing.
    pub(crate) entries: Vec<Entry>,
}

impl Catalog {
    pub(crate) fn new(config: &Match3Config) -> Result<Self, Fault> {
        if config.pieces.as_ref().is_some_and(|pieces| pieces.len() > MAX_DEFINED) {
            return Err(Fault::at(
                "pieces",
                format_args!("at most {MAX_DEFINED} pieces may be defined"),
            ));
        }
        let mut entries = Vec::<Entry>::new();
        for (name, piece) in config.pieces.iter().flatten() {
            let others = entries.iter().map(|entry| &*entry.name);
            if others.chain(SPECIAL_NAMES).any(|other| other.eq_ignore_ascii_case(name)) {
                return Err(name_taken(name).within(name).within("pieces"));
            }
            let base = piece.like.as_deref().map(library_piece).transpose();
            let base = base.within("like").within(name).within("pieces")?;
            let config = base.map_or_else(|| piece.clone(), |(_, base)| altered(base, piece));
            entries.push(Entry {
                name: name.clone().into(),
                config: Cow::Owned(config),
                origin: Origin::Own,
            });
        }
        let mut taken = Vec::new();
        for (index, name) in config.library.iter().flatten().enumerate() {
            taken.push(library_piece(name).within(index).within("library")?.0);
        }
        let families: Vec<_> =
            entries.iter().filter_map(|entry| entry.config.family.clone()).collect();
        let own = entries.len();
        for (name, piece) in &*LIBRARY {
            let is_named = |other: &str| other.eq_ignore_ascii_case(name);
            let origin = match () {
                () if entries[..own].iter().any(|entry| is_named(&entry.name)) => continue,
                () if CLASSIC.contains(&&**name) => Origin::Classic,
                () if taken.contains(&name) => Origin::Taken,
                () if families.iter().any(|family| is_named(family)) => continue,
                () => Origin::Library,
            };
            entries.push(Entry {
                name: name.as_str().into(),
                config: Cow::Borrowed(piece),
                origin,
            });
        }
        entries.order_by(|a, b| a.name.cmp(&b.name));
        let mut catalog = Self { entries };
        catalog.apply_values(config.covers.as_ref());
        for entry in catalog.entries.iter().filter(|entry| entry.origin == Origin::Own) {
            catalog
                .check(&entry.config, config.colors.u32())
                .within(&entry.name)
                .within("pieces")?;
        }
        Ok(catalog)
    }

    /// `covers` can set the points of jelly and ice.
    fn apply_values(&mut self, covers: Option<&Covers>) {
        let (Some(covers), usual) = (covers, Covers::default()) else { return };
        let values = [
            ("jelly", covers.jelly_value.get(), usual.jelly_value.get()),
            ("ice", covers.ice_value.get(), usual.ice_value.get()),
        ];
        for (name, points, _) in values.into_iter().filter(|(_, given, usual)| given != usual) {
            for entry in
                self.entries.iter_mut().filter(|entry| entry.name.eq_ignore_ascii_case(name))
            {
                entry.config.to_mut().points = Int::new(points).ok();
            }
        }
    }

    /// What a name stands for, on the designer's board. A piece's number is its place in the catalog.
    pub(crate) fn find(&self, name: &str) -> Result<PieceOrSpecial, Fault> {
        if let Some(index) =
            SPECIAL_NAMES.iter().position(|special| special.eq_ignore_ascii_case(name.trim()))
        {
            return Ok(special(index));
        }
        if let Some(index) = self.entries.iter().position(|entry| entry.name == name) {
            return Ok(PieceOrSpecial::Piece(index));
        }
        let pieces = self.entries.iter().map(|entry| &*entry.name);
        let names: Vec<_> = pieces.chain(SPECIAL_NAMES).collect();
        let index = choose("piece", name, &names)?;
        Ok(index.checked_sub(self.entries.len()).map_or(PieceOrSpecial::Piece(index), special))
    }

    /// The number of a piece, which must be no special.
    pub(crate) fn piece(&self, name: &str) -> Result<usize, Fault> {
        match self.find(name)? {
            PieceOrSpecial::Piece(index) => Ok(index),
            _ => Err(Fault::new(format_args!(
                "`{}` is a special, and this must be a piece",
                brief(name)
            ))),
        }
    }

    pub(crate) fn has_family(&self, name: &str) -> bool {
        let mut families = self.entries.iter().filter_map(|entry| entry.config.family.as_ref());
        families.any(|family| family.eq_ignore_ascii_case(name))
    }

    fn check(&self, piece: &PieceConfig, colors: u32) -> Result<(), Fault> {
        if let Some(family) = piece.family.as_ref().filter(|family| self.find(family).is_ok()) {
            return Err(name_taken(family).within("family"));
        }
        check_keys(piece, colors)?;
        let links =
            [("leaves", &piece.leaves), ("produces", &piece.produces), ("onto", &piece.onto)];
        for (key, name) in links.into_iter().filter_map(|(key, name)| Some((key, name.as_ref()?))) {
            let other = match self.find(name).within(key)? {
                PieceOrSpecial::Piece(index) => Some(&*self.entries[index].config),
                _ => None,
            };
            if other.is_some_and(PieceConfig::is_large) {
                return Err(Fault::at(key, "this must be a piece of one cell"));
            }
            let is_ground =
                |other: &PieceConfig| other.layer == Some(PieceLayer::Under) && other != piece;
            if key == "onto" && !other.is_some_and(is_ground) {
                return Err(Fault::at(key, "this must be another piece, under the tiles"));
            }
        }
        Ok(())
    }
}

fn name_taken(name: &str) -> Fault {
    Fault::new(format_args!("`{}` already names a piece or a special", brief(name)))
}

fn library_piece(name: &str) -> Result<(&'static String, &'static PieceConfig), Fault> {
    let mut pieces: Vec<_> = LIBRARY.iter().collect();
    let names: Vec<_> = pieces.iter().map(|piece| piece.0.as_str()).collect();
    Ok(pieces.swap_remove(choose("library piece", name, &names)?))
}

/// A library piece with some keys replaced. New characters do not change its hits, and fewer hits
/// keep only the last of its characters.
fn altered(base: &PieceConfig, changes: &PieceConfig) -> PieceConfig {
    let mut piece = changes.or(base);
    if piece.hits.is_none() && piece.colors.is_none() {
        piece.hits = Int::new(base.whole_hits().max(piece.whole_hits()).into()).ok();
    }
    if changes.symbol.is_none() {
        let surplus = piece.symbols().count().saturating_sub(piece.whole_hits().into());
        piece.symbol = Some(piece.symbols().skip(surplus).collect());
    }
    piece
}

/// The special at this place in [`SPECIAL_NAMES`].
pub(crate) fn special(index: usize) -> PieceOrSpecial {
    Power::ALL.get(index).map_or(PieceOrSpecial::Line, |&power| PieceOrSpecial::Special(power))
}

/// Refuses keys that contradict each other.
pub(crate) fn check_keys(piece: &PieceConfig, colors: u32) -> Result<(), Fault> {
    let is = |switch: Option<bool>| switch == Some(true);
    let (layer, holds, hits) =
        (piece.layer.unwrap_or_default(), piece.holds.unwrap_or_default(), piece.whole_hits());
    let (large, falls, causes) = (piece.is_large(), is(piece.falls), piece.causes());
    let (in_place, under) = (layer == PieceLayer::Tile, layer == PieceLayer::Under);
    let holds_still = matches!(holds, Hold::Tile | Hold::All);
    let each: Vec<_> = piece.colors.iter().flatten().map(|color| color.u32()).collect();
    let has_color = |color: u32| color < colors;
    let has_triggers = piece.triggers.as_ref().is_some_and(|triggers| !triggers.is_empty());
    let is_hex = |text: &str| {
        text.len() == 7 && text.starts_with('#') && text[1..].bytes().all(|b| b.is_ascii_hexdigit())
    };
    let is_icon = |text: &str| {
        let is_path = |c: char| c.is_ascii_digit() || "MmLlHhVvCcSsQqTtAaZz .,-".contains(c);
        text.chars().count() <= 2
            || text.len() <= MAX_ICON && text.starts_with(['M', 'm']) && text.chars().all(is_path)
    };
    let conflicts = [
        (piece.symbols().count() > hits.into(), "symbol", "there are more characters than hits"),
        (falls && under, "falls", "a piece under the tiles cannot fall"),
        (falls && !in_place && large, "falls", "only a piece of one cell can ride on a tile"),
        (falls && holds_still, "falls", "a piece that rides on a tile cannot hold it still"),
        (
            is(piece.exits) && !(falls && in_place),
            "exits",
            "only a piece that `falls` in a tile's place can reach an exit",
        ),
        (
            holds != Hold::Nothing && layer != PieceLayer::Over,
            "holds",
            "only a piece whose `layer` is `over` can hold a tile",
        ),
        (
            is(piece.loosens) && holds == Hold::Nothing,
            "loosens",
            "it `holds` nothing, so it cannot let go",
        ),
        (
            is(piece.feeds) && (falls || !in_place && !holds_still),
            "feeds",
            "only a fixed piece that stops tiles can feed the cells below it",
        ),
        (
            piece.walls.iter().flatten().count() > 0 && (falls || large),
            "walls",
            "only a fixed piece of one cell can have walls",
        ),
        (
            piece.gravity.is_some() && !(under && is(piece.unbreakable) && !large),
            "gravity",
            "only an `unbreakable` piece of one cell, `under` the tiles, can bend gravity",
        ),
        (
            causes.contains(&Cause::On) && in_place,
            "hitBy",
            "no match can be `on` a piece in a tile's place: use `beside`",
        ),
        (
            causes.contains(&Cause::Uncovered) && (!under || hits > 1),
            "hitBy",
            "only a piece under the tiles, with one hit, can be `uncovered`",
        ),
        (
            causes.contains(&Cause::Collect) && piece.colors.is_some(),
            "hitBy",
            "`collect` goes with one `color`, or with none",
        ),
        (
            matches!(piece.color, Some(ColorChoice::Number(color)) if !has_color(color.into())),
            "color",
            "the level has no such colour: they are numbered from 0",
        ),
        (
            piece.color == Some(ColorChoice::Next),
            "color",
            "expected a colour's number, or `random`",
        ),
        (
            piece.colors.is_some() && piece.color.is_some(),
            "colors",
            "a piece has `color` or `colors`, not both",
        ),
        (
            !each.iter().all(|&color| has_color(color)),
            "colors",
            "the level lacks one of these colours: they are numbered from 0",
        ),
        (
            piece.colors.is_some() && (each.is_empty() || !each.is_sorted_by(|a, b| a < b)),
            "colors",
            "expected one or more colours, each once and in rising order",
        ),
        (
            piece.colors.is_some() && usize::from(hits) != each.len(),
            "hits",
            "a piece with `colors` takes one hit for each",
        ),
        (
            piece.colors.is_some() && is(piece.unbreakable),
            "colors",
            "an unbreakable piece never uses up its `colors`",
        ),
        (
            piece.counter.is_some() && !has_triggers,
            "counter",
            "a `counter` needs `triggers` that use it",
        ),
        (
            piece.spreads.is_some() && (large || falls),
            "spreads",
            "only a fixed piece of one cell can spread",
        ),
        (
            piece.spreads == Some(Spread::Clears) && !under,
            "spreads",
            "only a piece under the tiles can spread by `clears`",
        ),
        (
            piece.spreads == Some(Spread::Clears) && piece.color == Some(ColorChoice::Random),
            "color",
            "a piece that spreads by `clears` cannot draw its colour",
        ),
        (piece.onto.is_some() && piece.spreads.is_none(), "onto", "`onto` needs `spreads`"),
        (piece.every.is_some() && piece.produces.is_none(), "every", "`every` needs `produces`"),
        (
            piece.leaves.is_some() && is(piece.unbreakable),
            "leaves",
            "an unbreakable piece never leaves anything",
        ),
        (!piece.fill.as_deref().is_none_or(is_hex), "fill", "expected a colour such as `#e0a458`"),
        (
            !piece.icon.as_deref().is_none_or(is_icon),
            "icon",
            "expected one or two characters, or an SVG path that starts with `M`",
        ),
    ];
    match conflicts.into_iter().find(|conflict| conflict.0) {
        Some((_, key, message)) => Err(Fault::at(key, message)),
        None => Ok(()),
    }
}
