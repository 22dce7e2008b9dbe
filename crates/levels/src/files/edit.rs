//! Edits as splices, so that every other byte of a file stays as it was.

use super::sheet::{Layer, Patrol, Sheet, Span, Style};
use super::{Format, LevelFile, MARK, tiled};
use crate::{Cell, Kind, Rect, Tile};
use permille_config::Fault;
use permille_config::order::Order;

/// An entity is named by the cell where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// `like` is a cell whose token to copy, so that stone is extended with stone.
    Tile {
        cell: Cell,
        tile: Tile,
        like: Option<Cell>,
    },
    Add(Kind, Cell),
    Remove(Kind, Cell),
    /// To the right, by this many tiles.
    Shift(Kind, Cell, i32),
}

type Splice = (Span, String);

impl LevelFile {
    /// The file after some edits, read afresh from its new text.
    pub(crate) fn edited(&self, edits: &[Edit]) -> Result<Self, Fault> {
        let clears = |edit: &Edit| match edit {
            Edit::Tile { tile, .. } => Some(*tile == Tile::Empty),
            _ => None,
        };
        // An entity's edit moves the commas that the next depends on, so each is made alone.
        edits.chunk_by(|a, b| clears(a).is_some() && clears(a) == clears(b)).try_fold(
            self.clone(),
            |file, edits| {
                let sheet = file.sheet().map_err(Fault::new)?;
                if sheet.external.is_some() {
                    return Err(Fault::new("a level in a file of its own cannot be changed")
                        .with_help("turn off \"Save levels to separate files\""));
                } else if sheet.layers.iter().any(|layer| layer.unpacked.is_some()) {
                    return Err(Fault::new("a packed or coarser layer cannot be changed")
                        .with_help(
                            "set the tile layer format to CSV, and give all layers one grid",
                        ));
                }
                let mut splices = Vec::new();
                for &edit in edits {
                    splices.extend(file.splices(sheet, edit)?);
                }
                file.spliced(splices)
            },
        )
    }

    fn spliced(&self, mut splices: Vec<Splice>) -> Result<Self, Fault> {
        splices.order_by_key(|(span, _)| span.start);
        let (mut text, mut copied) = (if self.marked { MARK } else { "" }.to_owned(), 0);
        for (span, new) in splices {
            let kept = self.text.get(copied..span.start);
            text += kept.ok_or_else(|| Fault::new("two changes edit the same tile"))?;
            text += &new;
            copied = span.end;
        }
        text += &self.text[copied..];
        Self::parse(&self.name, &text, self.linked.clone(), &self.config).map_err(Fault::new)
    }

    fn splices(&self, sheet: &Sheet, edit: Edit) -> Result<Vec<Splice>, Fault> {
        let (kind, cell) = match edit {
            Edit::Tile { cell, tile, like } => {
                return self.paint(sheet, cell, Kind::Block(tile), like);
            }
            Edit::Add(kind, cell) if self.format == Format::Text => {
                return self.paint(sheet, cell, kind, None);
            }
            Edit::Add(kind, cell) => return self.insert(sheet, kind, cell),
            Edit::Remove(kind, cell) | Edit::Shift(kind, cell, _) => (kind, cell),
        };
        let object = sheet.objects.iter().find(|object| {
            let (dx, dy) = match object.patrol {
                Some(Patrol::From(dx, dy)) => (dx, dy),
                _ => (0, 0),
            };
            [object.rect, object.rect.moved(dx, dy)]
                .iter()
                .any(|rect| rect.foot(sheet.tile) == cell)
                && self.object_meaning(object).is_some_and(|meaning| meaning.kind == kind)
        });
        let Some(object) = object else {
            // It is drawn in a layer of tiles.
            let (layer, span) = self.holder(sheet, cell, kind)?;
            let mut splices = vec![(span, self.token(layer, Kind::Block(Tile::Empty))?)];
            if let Edit::Shift(_, _, by) = edit {
                splices.extend(self.paint(sheet, Cell(cell.0 + by, cell.1), kind, Some(cell))?);
            }
            return Ok(splices);
        };
        let Edit::Shift(_, _, by) = edit else {
            return Ok(vec![(self.with_separator(object.span.clone()), String::new())]);
        };
        let shift = |(span, unit): &(Span, i32)| {
            let old: f64 = self.text[span.clone()].trim_matches('"').parse().unwrap_or(0.0);
            (span.clone(), (old + f64::from(by * sheet.tile / unit)).to_string())
        };
        Ok(object.xs.iter().map(shift).collect())
    }

    /// A list's item with one of the commas beside it, or an element with the blanks before it.
    fn with_separator(&self, span: Span) -> Span {
        let before = self.text[..span.start].trim_end();
        let after = self.text[span.end..].trim_start();
        match (before.strip_suffix(','), after.strip_prefix(',')) {
            (Some(before), _) => before.len()..span.end,
            (None, Some(after)) => before.len()..self.text.len() - after.len(),
            (None, None) => before.len()..span.end,
        }
    }

    fn kind_of(&self, layer: &Layer, token: &str) -> Option<Kind> {
        self.meaning(layer, token).ok().map(|meaning| meaning.kind)
    }

    /// Each layer with its token in a cell.
    fn stack<'a>(&self, sheet: &'a Sheet, cell: Cell) -> Result<Vec<(&'a Layer, Span)>, Fault> {
        if !(0..sheet.width).contains(&cell.0) || !(0..sheet.height).contains(&cell.1) {
            return Err(Fault::new(format_args!("{cell} is outside the level")));
        }
        let at = (cell.1 * sheet.width + cell.0) as usize;
        Ok(sheet.layers.iter().map(|layer| (layer, layer.cells[at].clone())).collect())
    }

    fn holder<'a>(
        &self,
        sheet: &'a Sheet,
        cell: Cell,
        kind: Kind,
    ) -> Result<(&'a Layer, Span), Fault> {
        let holds = |(layer, span): &(&Layer, Span)| {
            self.kind_of(layer, &self.text[span.clone()]) == Some(kind)
        };
        let found = self.stack(sheet, cell)?.into_iter().find(holds);
        found.ok_or_else(|| Fault::new(format_args!("there is nothing to change at {cell}")))
    }

    /// A token for a kind: one that the layer uses, or else one that it could.
    fn token(&self, layer: &Layer, kind: Kind) -> Result<String, Fault> {
        let fits = |name: &&str| self.format != Format::Text || name.chars().count() == 1;
        let used = layer.cells.iter().map(|span| &self.text[span.clone()]);
        let named = layer.names.iter().map(|name| name.0.as_str());
        let zero = (self.format != Format::Text).then_some("0");
        let mut tokens = zero.into_iter().chain(used).chain(named).chain(self.mapping.names());
        let token = tokens.find(|token| fits(token) && self.kind_of(layer, token) == Some(kind));
        token.map(str::to_owned).ok_or_else(|| unspelt(kind))
    }

    fn paint(
        &self,
        sheet: &Sheet,
        cell: Cell,
        kind: Kind,
        like: Option<Cell>,
    ) -> Result<Vec<Splice>, Fault> {
        let (stack, empty) = (self.stack(sheet, cell)?, Kind::Block(Tile::Empty));
        let filled = stack.iter().filter_map(|(layer, span)| {
            let held = self.kind_of(layer, &self.text[span.clone()])?;
            (held != empty).then_some((*layer, span.clone(), held))
        });
        if kind == empty {
            let tiles = filled.filter(|(.., held)| matches!(held, Kind::Block(_)));
            return tiles.map(|(layer, span, _)| Ok((span, self.token(layer, empty)?))).collect();
        } else if filled.count() > 0 {
            return Err(Fault::new(format_args!("something is already at {cell}")));
        }
        let model = like.and_then(|like| self.holder(sheet, like, kind).ok());
        let splice = |(layer, span): (&Layer, Span)| match &model {
            Some((own, token)) => {
                std::ptr::eq(*own, layer).then(|| (span, self.text[token.clone()].to_owned()))
            }
            None => Some((span, self.token(layer, kind).ok()?)),
        };
        Ok(vec![stack.into_iter().find_map(splice).ok_or_else(|| unspelt(kind))?])
    }

    fn insert(&self, sheet: &Sheet, kind: Kind, cell: Cell) -> Result<Vec<Splice>, Fault> {
        let shelf = sheet.shelf.as_ref();
        let shelf = shelf.ok_or_else(|| Fault::new("the level has no layer for a new entity"))?;
        let is_kind = |name: &&str| self.mapping.get(name).is_some_and(|is| is.kind == kind);
        let mut splices = Vec::new();
        let new = match &shelf.style {
            Style::Ldtk { classes, world } => {
                let class = classes.iter().find(|class| is_kind(&class.name.as_str()));
                let unique = (self.text.bytes().map(i32::from).chain([cell.0, cell.1]))
                    .fold(0_u64, |hash, x| (hash ^ x as u64).wrapping_mul(0x100_0000_01b3));
                class.ok_or_else(|| unspelt(kind))?.instance(cell, sheet.tile, *world, unique)
            }
            Style::Tiled { xml, next_id } => {
                let id = |span: &Span| Some((span.clone(), self.text[span.clone()].parse().ok()?));
                let (span, id): (Span, u32) = (next_id.as_ref().and_then(id))
                    .ok_or_else(|| Fault::new("the map has no `nextobjectid`"))?;
                splices.push((span, (u64::from(id) + 1).to_string()));
                let used = sheet.objects.iter().map(|object| object.class.as_str());
                let class = used.chain(self.mapping.names().filter(|n| n.len() > 1)).find(is_kind);
                let rect = Rect::of_cell(cell, sheet.tile);
                tiled::instance(*xml, id, class.ok_or_else(|| unspelt(kind))?, rect)
            }
        };
        // It goes on a line of its own, indented as the line before.
        let before = &self.text[..shelf.at];
        let comma = if before.ends_with('}') { "," } else { "" };
        let line = before
            .rfind('\n')
            .map_or("", |at| &before[before[..at].trim_end_matches('\r').len()..]);
        let lead = &line[..line.len() - line.trim_start().len()];
        splices.push((shelf.at..shelf.at, format!("{comma}{lead}{new}")));
        Ok(splices)
    }
}

fn unspelt(kind: Kind) -> Fault {
    let what = match kind {
        Kind::Block(tile) => format!("{tile:?}"),
        other => format!("{other:?}"),
    };
    Fault::new(format_args!("nothing in this file is mapped to `{}`", what.to_lowercase()))
}
