//! Tiled maps, as JSON or as XML: finite and orthogonal.

mod data;
mod objects;
mod part;
mod tilesets;

pub(super) use part::parse_xml;

use super::contact::Contact;
use super::json::Node;
use super::linked::Linked;
use super::selection::Selection;
use super::sheet::{Misread, Sheet, Shelf, Style, hidden_layer, misread};
use crate::Rect;
use objects::Objects;
use part::Part;
use std::sync::Arc;
use tilesets::{Properties, Tileset};

const LAYERS: &[&str] = &["layer", "objectgroup", "group", "imagelayer"];
/// The bits of a tile's number that turn it upside down or on its side.
const OVERTURNED: u32 = 0x6000_0000;
/// The most cells in all layers together, since a packed layer takes few bytes of the file.
const MAX_LAYER_CELLS: usize = 16 << 20;

/// What a layer takes from the groups that hold it.
#[derive(Clone, Copy, Default)]
struct Inherited {
    is_named: bool,
    /// Whether the editor hides it, and `layers` does not say that it counts.
    is_hidden: bool,
    contact: Contact,
    offset: (i32, i32),
    /// Whether it scrolls at another speed than the player.
    has_parallax: bool,
}

pub(super) fn read_json(
    name: &str,
    root: Node<'_>,
    selection: &Selection<'_>,
    linked: &Linked,
) -> Result<Sheet, Misread> {
    read(name, "", Part::Json(root), selection, linked)
}

pub(super) fn read_xml(
    name: &str,
    text: &str,
    selection: &Selection<'_>,
    linked: &Linked,
) -> Result<Sheet, Misread> {
    read(name, text, Part::Xml(parse_xml(text)?.root_element()), selection, linked)
}

fn empty_sheet(name: &str, map: Part<'_>) -> Result<Sheet, Misread> {
    let head = map.span().start..map.span().start + 1;
    let refuse = |key, why| Err(misread(map.value(key).map_or(head.clone(), |at| at.1), why));
    if map.text("orientation") != "orthogonal" {
        return refuse("orientation", "expected a Tiled map whose orientation is orthogonal");
    } else if matches!(map.text("infinite"), "1" | "true") {
        return refuse("infinite", "an infinite map cannot be read: give it a fixed size");
    } else if map.whole("tilewidth")? != map.whole("tileheight")? {
        return refuse("tileheight", "the tiles must be square");
    }
    let size = [map.whole("width")?, map.whole("height")?, map.whole("tilewidth")?];
    Sheet::new(name, head, size.map(i64::from))
}

fn read(
    name: &str,
    text: &str,
    map: Part<'_>,
    selection: &Selection<'_>,
    linked: &Linked,
) -> Result<Sheet, Misread> {
    let mut sheet = empty_sheet(name, map)?;
    let mut sets = Vec::new();
    for part in map.parts("tilesets", &["tileset"])? {
        let set = Tileset::read(part, "", linked)?;
        if set.is_missing {
            sheet.warnings.push(format!(
                "the tileset `{}` cannot be read, so its tiles are known only by their numbers, and objects made of them stand on their bottom left corner",
                set.path
            ));
        }
        sets.push(set);
    }
    let (names, details) = tilesets::legend(&sets, sheet.tile);
    let (names, details): (Arc<[_]>, _) = (names.into(), Arc::new(details));
    let mut objects = Objects::new(&sets, linked, sheet.tile);
    let mut layers: Vec<_> = map
        .parts("layers", LAYERS)?
        .into_iter()
        .rev()
        .map(|layer| (layer, Inherited::default()))
        .collect();
    while let Some((layer, parent)) = layers.pop() {
        let (kind, title) = (layer.kind(), layer.text("name"));
        let is_named = selection.keeps(title) || parent.is_named;
        if kind == "imagelayer" || kind != "group" && !is_named {
            continue;
        }
        let offset =
            (parent.offset.0 + layer.whole("offsetx")?, parent.offset.1 + layer.whole("offsety")?);
        let has_parallax = parent.has_parallax
            || ["parallaxx", "parallaxy"]
                .iter()
                .any(|key| layer.text(key).parse().is_ok_and(|speed: f64| speed != 1.0));
        let is_hidden = !selection.names(title)
            && (parent.is_hidden
                || layer.is_hidden()
                || layer.text("opacity").parse() == Ok(0.0_f64));
        let contact = Properties::read(layer)?.contact.or(parent.contact);
        match kind {
            "group" => {
                let children = layer.parts("layers", LAYERS)?.into_iter().rev();
                layers.extend(children.map(|child| {
                    (child, Inherited { is_named, is_hidden, contact, offset, has_parallax })
                }));
            }
            "objectgroup" => {
                for part in layer.parts("objects", &["object"])? {
                    let Some(mut object) = objects.read(part, offset)? else { continue };
                    if has_parallax {
                        object.details.refusal =
                            Some("is in a layer with parallax: leave that out of `layers`");
                    }
                    object.details.is_hidden |= is_hidden;
                    object.details.contact = object.details.contact.or(contact);
                    sheet.objects.push(object);
                }
                let next_id = map.value("nextobjectid").map(|id| id.1);
                let style = Style::Tiled { xml: matches!(map, Part::Xml(_)), next_id };
                let shelf = layer.shelf_at(text).filter(|_| offset == (0, 0));
                sheet.shelf = sheet.shelf.or(shelf.map(|at| Shelf { at, style }));
            }
            _ => {
                let count = (sheet.width * sheet.height) as usize;
                if (sheet.layers.len() + 1) * count > MAX_LAYER_CELLS {
                    return Err(misread(
                        layer.span(),
                        "the layers have more than 16,777,216 tiles in all: pick some with `layers`",
                    ));
                }
                let mut tiles = data::read(layer, text, count)?;
                (tiles.names, tiles.details, tiles.contact) =
                    (names.clone(), details.clone(), contact);
                if offset != (0, 0) || (layer.whole("x")?, layer.whole("y")?) != (0, 0) {
                    tiles.refusal =
                        Some(misread(layer.span(), "a layer with an offset cannot be read"));
                } else if has_parallax {
                    tiles.refusal = Some(misread(
                        layer.span(),
                        "a layer with parallax cannot be read: leave it out of `layers`",
                    ));
                } else if is_hidden {
                    tiles.refusal = Some(hidden_layer(title, layer.span()));
                }
                sheet.add_layer(tiles, layer.span())?;
            }
        }
    }
    Ok(sheet)
}

/// A tile's number without the bits that flip and turn it.
pub(super) fn unflipped(token: &str) -> Option<u32> {
    token.parse::<u32>().ok().map(|number| number & 0x0fff_ffff)
}

pub(super) fn is_overturned(token: &str) -> bool {
    token.parse::<u32>().is_ok_and(|number| number & OVERTURNED != 0)
}

/// A new object of a class, filling a box.
pub(super) fn instance(xml: bool, id: u32, class: &str, rect: Rect) -> String {
    let Rect { x, y, width, height } = rect;
    if xml {
        let class = permille_config::escape_xml(class);
        format!(
            r#"<object id="{id}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        )
    } else {
        let class = serde_json::json!(class);
        format!(
            r#"{{ "id": {id}, "name": "", "type": {class}, "x": {x}, "y": {y}, "width": {width}, "height": {height}, "rotation": 0, "visible": true }}"#
        )
    }
}
