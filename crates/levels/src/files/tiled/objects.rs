//! Objects, with what they inherit from a template and from a tile.

use super::part::{Part, with_root};
use super::tilesets::{Properties, TileRules, Tileset};
use super::unflipped;
use crate::Rect;
use crate::files::linked::{Linked, beside, in_file};
use crate::files::sheet::{Details, Misread, Object, Span, misread};
use std::collections::BTreeMap;

/// The tile that an object is drawn as.
#[derive(Clone, Default)]
struct Drawn {
    /// Its number in the map, if the map has its tileset.
    number: Option<u32>,
    rules: TileRules,
    anchor: (i32, i32),
    offset: (i32, i32),
}

/// What an object or a template says. Whatever an object leaves out is its template's.
#[derive(Clone, Default)]
struct Stated {
    class: String,
    name: String,
    width: i32,
    height: i32,
    rotation: i32,
    shape: Option<&'static str>,
    is_text: bool,
    is_hidden: bool,
    drawn: Option<Drawn>,
    properties: Properties,
}

pub(super) fn shape(object: Part<'_>) -> Option<&'static str> {
    ["polygon", "polyline", "ellipse", "capsule"]
        .into_iter()
        .find(|shape| object.child(shape).is_some())
}

impl Stated {
    fn over(self, part: Part<'_>, drawn: Option<Drawn>) -> Result<Self, Misread> {
        let whole = |key, inherited| part.value(key).map_or(Ok(inherited), |_| part.whole(key));
        Ok(Self {
            class: if part.class().is_empty() { self.class } else { part.class().to_owned() },
            name: part.value("name").map_or(self.name, |name| name.0.to_owned()),
            width: whole("width", self.width)?,
            height: whole("height", self.height)?,
            rotation: whole("rotation", self.rotation)?,
            shape: shape(part).or(self.shape),
            is_text: self.is_text || part.child("text").is_some(),
            is_hidden: part.value("visible").map_or(self.is_hidden, |_| part.is_hidden()),
            drawn: drawn.or(self.drawn),
            properties: Properties::read(part)?.or(&self.properties),
        })
    }

    /// Its box about its own position, after any quarter turns.
    fn rect(&self) -> Rect {
        let usual = self.drawn.as_ref().map_or((0, 0), |drawn| drawn.rules.size);
        let side = |own: i32, usual: i32| if own > 0 { own } else { usual.max(1) };
        let (width, height) = (side(self.width, usual.0), side(self.height, usual.1));
        // A tileset's offset is stretched with the tile.
        let stretched = |offset: i32, side: i32, usual: i32| match usual {
            ..=0 => offset,
            _ => (i64::from(offset) * i64::from(side) / i64::from(usual)).clamp(-1 << 22, 1 << 22)
                as i32,
        };
        let (x, y) = match &self.drawn {
            Some(Drawn { anchor, offset, .. }) => (
                stretched(offset.0, width, usual.0) - width * anchor.0 / 2,
                stretched(offset.1, height, usual.1) - height * anchor.1 / 2,
            ),
            // A point stands on its position, and any other shape hangs from it.
            None => (0, if height == 1 { -1 } else { 0 }),
        };
        let clockwise = |rect: Rect, _| Rect {
            x: -rect.bottom(),
            y: rect.x,
            width: rect.height,
            height: rect.width,
        };
        (0..self.rotation.rem_euclid(360) / 90).fold(Rect { x, y, width, height }, clockwise)
    }
}

/// Reads a map's objects, and each template once.
pub(super) struct Objects<'a> {
    sets: &'a [Tileset],
    linked: &'a Linked,
    tile: i32,
    templates: BTreeMap<String, Stated>,
}

impl<'a> Objects<'a> {
    pub(super) fn new(sets: &'a [Tileset], linked: &'a Linked, tile: i32) -> Self {
        Self { sets, linked, tile, templates: BTreeMap::new() }
    }

    /// `sets` are those that the object's `gid` counts in: the map's, or a template's own.
    fn drawn(&self, object: Part<'_>, sets: &[Tileset]) -> Option<Drawn> {
        let number = unflipped(object.text("gid"))?;
        let Some(set) = sets.iter().filter(|set| set.first <= number).max_by_key(|set| set.first)
        else {
            return Some(Drawn { number: Some(number), anchor: (0, 2), ..Drawn::default() });
        };
        let id = number - set.first;
        let in_map = self
            .sets
            .iter()
            .find(|own| std::ptr::eq(*own, set) || !set.path.is_empty() && own.path == set.path);
        Some(Drawn {
            number: in_map.map(|own| own.first + id),
            rules: set.tile(id),
            anchor: set.anchor,
            offset: set.offset,
        })
    }

    fn template(&mut self, source: &str, span: Span) -> Result<Stated, Misread> {
        let path = beside("", source);
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let text = self.linked.required("template", &path, span.clone())?;
        let stated = with_root(text, |root| {
            let object =
                root.child("object").ok_or_else(|| misread(root.span(), "there is no object"))?;
            let set = root
                .child("tileset")
                .map(|set| Tileset::read(set, &path, self.linked))
                .transpose()?;
            Stated::default().over(object, self.drawn(object, set.as_slice()))
        });
        let stated = stated.map_err(|cause| in_file(&path, cause, span))?;
        self.templates.insert(path, stated.clone());
        Ok(stated)
    }

    /// `None` for a caption, which is no part of the level.
    pub(super) fn read(
        &mut self,
        part: Part<'_>,
        offset: (i32, i32),
    ) -> Result<Option<Object>, Misread> {
        let template = match part.value("template").filter(|source| !source.0.is_empty()) {
            Some((source, span)) => self.template(source, span)?,
            None => Stated::default(),
        };
        let stated = template.over(part, self.drawn(part, self.sets))?;
        let rect = stated.rect().moved(part.whole("x")? + offset.0, part.whole("y")? + offset.1);
        let Drawn { number, rules, .. } = stated.drawn.unwrap_or_default();
        let (refusal, is_hidden) = (rules.refusal(), stated.is_hidden);
        let class = if stated.class.is_empty() { rules.class } else { stated.class };
        if stated.is_text && class.is_empty() && stated.name.is_empty() {
            return Ok(None);
        }
        // An object's own name stands in for a class that it lacks.
        let (class, name) =
            if class.is_empty() { (stated.name, String::new()) } else { (class, stated.name) };
        let turned = (stated.rotation % 90 != 0).then_some("slanted object");
        let details = stated.properties.or(&rules.properties).details(&name, self.tile);
        Ok(Some(Object {
            class,
            number,
            rect,
            details: Details { refusal, is_hidden, ..details },
            shape: stated.shape.or(turned),
            patrol: None,
            span: part.span(),
            xs: part.value("x").map(|x| (x.1, 1)).into_iter().collect(),
        }))
    }
}
