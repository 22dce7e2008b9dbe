//! Tilesets, in a map or in files of their own, and the properties that tiles hand down.

use super::part::{Part, with_root};
use crate::files::contact::{Contact, Shape};
use crate::files::linked::{Linked, beside, in_file};
use crate::files::sheet::{Details, Misread, misread};
use std::collections::BTreeMap;

/// The custom properties that the rules know. An object's own win over its template's, and those
/// over its tile's.
#[derive(Clone, Debug, Default)]
pub(super) struct Properties {
    dx: Option<i32>,
    dy: Option<i32>,
    locked: Option<bool>,
    key: Option<String>,
    pub(super) contact: Contact,
}

impl Properties {
    pub(super) fn read(owner: Part<'_>) -> Result<Self, Misread> {
        let mut own = Self::default();
        for property in owner.parts("properties", &["property"])? {
            let tiles = || property.whole("value").map(|tiles| Some(tiles.clamp(-1024, 1024)));
            match property.text("name").to_ascii_lowercase().as_str() {
                "dx" => own.dx = tiles()?,
                "dy" => own.dy = tiles()?,
                "locked" => own.locked = Some(property.text("value") != "false"),
                "key" | "name" => own.key = Some(property.text("value").to_owned()),
                _ => property.members(property.text("name"), &mut |name, value| {
                    own.contact.note(name, value)
                }),
            }
        }
        Ok(own)
    }

    pub(super) fn or(self, inherited: &Self) -> Self {
        Self {
            dx: self.dx.or(inherited.dx),
            dy: self.dy.or(inherited.dy),
            locked: self.locked.or(inherited.locked),
            key: self.key.or_else(|| inherited.key.clone()),
            contact: self.contact.or(inherited.contact),
        }
    }

    /// `name` stands unless a property gives another.
    pub(super) fn details(&self, name: &str, tile: i32) -> Details {
        Details {
            name: self.key.as_deref().unwrap_or(name).to_owned(),
            travel: (self.dx.unwrap_or(0) * tile, self.dy.unwrap_or(0) * tile),
            open: self.locked == Some(false),
            contact: self.contact,
            ..Details::default()
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct TileRules {
    pub(super) class: String,
    pub(super) properties: Properties,
    pub(super) size: (i32, i32),
    /// The tiles that it shows in turn.
    frames: Vec<u32>,
    /// Whether one of those has another class.
    changes_class: bool,
}

impl TileRules {
    fn read(tile: Part<'_>, usual: (i32, i32)) -> Result<Self, Misread> {
        let size = match tile.child("image") {
            Some(image @ Part::Xml(_)) => (image.whole("width")?, image.whole("height")?),
            Some(_) => (tile.whole("imagewidth")?, tile.whole("imageheight")?),
            None => usual,
        };
        // A tile may be cut from a larger image.
        let size = if tile.whole("width")? > 0 {
            (tile.whole("width")?, tile.whole("height")?)
        } else {
            size
        };
        let shapes = tile
            .child("objectgroup")
            .map_or(Ok(Vec::new()), |group| group.parts("objects", &["object"]))?;
        let covers = |shape: &Part<'_>, height: Option<i32>| {
            ["x", "y", "width", "rotation"].map(|key| shape.whole(key).ok())
                == [0, 0, size.0, 0].map(Some)
                && height.is_none_or(|height| shape.whole("height").ok() == Some(height))
                && super::objects::shape(*shape).is_none()
        };
        let mut properties = Properties::read(tile)?;
        if !shapes.is_empty() && !shapes.iter().any(|shape| covers(shape, Some(size.1))) {
            let has_top = shapes.iter().any(|shape| covers(shape, None));
            properties.contact.shape = if has_top { Shape::Top } else { Shape::Other };
        }
        let frames = tile
            .parts("animation", &["frame"])?
            .into_iter()
            .map(|frame| frame.whole("tileid").map(i32::unsigned_abs));
        Ok(Self {
            frames: frames.collect::<Result<_, _>>()?,
            changes_class: false,
            class: tile.class().to_owned(),
            properties,
            size,
        })
    }

    pub(super) fn refusal(&self) -> Option<&'static str> {
        self.changes_class
            .then_some("is animated with tiles of another class: map it to `unmodelled`")
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tileset {
    pub(super) first: u32,
    /// Its file, from the map's folder; empty if it is in the map.
    pub(super) path: String,
    pub(super) is_missing: bool,
    /// The point of an object that its position gives, in halves of its width and height.
    pub(super) anchor: (i32, i32),
    pub(super) offset: (i32, i32),
    size: (i32, i32),
    /// Whether a layer scales its tiles to the grid.
    fits_grid: bool,
    tiles: BTreeMap<u32, TileRules>,
}

impl Tileset {
    /// `owner` is the file that `part` is in.
    pub(super) fn read(part: Part<'_>, owner: &str, linked: &Linked) -> Result<Self, Misread> {
        let first = part.whole("firstgid")?.unsigned_abs();
        let Some((source, span)) = part.value("source") else {
            return Ok(Self { first, ..Self::content(part)? });
        };
        let path = beside(owner, source);
        let set = match linked.get(&path) {
            Some(text) => {
                with_root(text, Self::content).map_err(|cause| in_file(&path, cause, span))?
            }
            None => Self { is_missing: true, anchor: (0, 2), ..Self::default() },
        };
        Ok(Self { first, path, ..set })
    }

    fn content(set: Part<'_>) -> Result<Self, Misread> {
        let anchor = match set.text("objectalignment") {
            "topleft" => (0, 0),
            "top" => (1, 0),
            "topright" => (2, 0),
            "left" => (0, 1),
            "center" => (1, 1),
            "right" => (2, 1),
            "" | "unspecified" | "bottomleft" => (0, 2),
            "bottom" => (1, 2),
            "bottomright" => (2, 2),
            _ => return Err(misread(set.span(), "this `objectalignment` is not known")),
        };
        let offset = match set.child("tileoffset") {
            Some(offset) => (offset.whole("x")?, offset.whole("y")?),
            None => (0, 0),
        };
        let size = (set.whole("tilewidth")?, set.whole("tileheight")?);
        let mut tiles = BTreeMap::new();
        for tile in set.parts("tiles", &["tile"])? {
            tiles.insert(tile.whole("id")?.unsigned_abs(), TileRules::read(tile, size)?);
        }
        let changes_class = |own: &TileRules| {
            own.frames
                .iter()
                .filter_map(|frame| tiles.get(frame))
                .any(|frame: &TileRules| !frame.class.is_empty() && frame.class != own.class)
        };
        let changing: Vec<_> = tiles.values().map(changes_class).collect();
        tiles.values_mut().zip(changing).for_each(|(tile, changes)| tile.changes_class = changes);
        let fits_grid = set.text("tilerendersize") == "grid";
        Ok(Self { anchor, offset, size, fits_grid, tiles, ..Self::default() })
    }

    /// The tile with this index in the set.
    pub(super) fn tile(&self, id: u32) -> TileRules {
        self.tiles
            .get(&id)
            .cloned()
            .unwrap_or_else(|| TileRules { size: self.size, ..TileRules::default() })
    }
}

/// Each described tile's class, and the details of each run of tiles in a layer, by their numbers in the map.
pub(super) fn legend(
    sets: &[Tileset],
    tile: i32,
) -> (Vec<(String, String)>, BTreeMap<u32, Details>) {
    let (mut names, mut details) = (Vec::new(), BTreeMap::new());
    for set in sets {
        for (id, rules) in &set.tiles {
            names.push(((set.first + id).to_string(), rules.class.clone()));
        }
        let next = sets.iter().map(|other| other.first).filter(|&first| first > set.first).min();
        for id in set.tiles.keys().flat_map(|&id| [id, id + 1]).chain([0]) {
            let rules = set.tile(id);
            let is_larger = !set.fits_grid && (rules.size.0 > tile || rules.size.1 > tile);
            let refusal = match rules.refusal() {
                None if is_larger => Some(
                    "is larger than the map's grid, and a layer's tiles must fit it: place it as an object",
                ),
                None if set.offset != (0, 0) => Some(
                    "is drawn with its tileset's offset, and a layer's tiles must keep to the grid: place it as an object",
                ),
                own => own,
            };
            if next.is_none_or(|next| set.first + id < next) {
                details.insert(
                    set.first + id,
                    Details { refusal, ..rules.properties.details("", tile) },
                );
            }
        }
    }
    (names, details)
}
