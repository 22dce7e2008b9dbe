//! LDtk projects: IntGrid layers and entities.

use super::contact::Contact;
use super::json::{self, Node};
use super::linked::{Linked, beside, in_file};
use super::selection::Selection;
use super::sheet::{
    Details, Layer, Misread, Object, Patrol, Sheet, Shelf, Style, hidden_layer, misread,
};
use crate::{Cell, Rect};
use permille_config::order::Order;
use serde_json::json;

/// An entity that the project defines.
#[derive(Clone, Debug)]
pub(super) struct Class {
    pub(super) name: String,
    uid: i32,
    size: (i32, i32),
    pivot: (f64, f64),
    color: String,
}

pub(super) fn read(
    root: Node<'_>,
    selection: &Selection<'_>,
    linked: &Linked,
) -> Result<Vec<Sheet>, Misread> {
    let definitions = root.get("defs")?;
    let mut levels = root.list("levels")?;
    for world in root.list("worlds")? {
        levels.extend(world.list("levels")?);
    }
    if levels.is_empty() {
        return Err(misread(root.span(), "the project has no levels"));
    }
    let read = |level: Node<'_>| {
        let Some(source) =
            level.find("externalRelPath").filter(|_| level.find("layerInstances").is_none())
        else {
            return sheet(level, definitions, selection);
        };
        let path = beside("", source.text());
        let text = linked.required("level file", &path, source.span())?;
        let own = json::parse(text).and_then(|own| sheet(Node(&own), definitions, selection));
        let own = own.map_err(|cause| in_file(&path, cause, source.span()))?;
        Ok(Sheet { external: Some((path, text.clone())), ..own })
    };
    levels.into_iter().map(read).collect()
}

/// An IntGrid layer. One with larger cells than the level's has each repeated.
fn int_grid(layer: Node<'_>, defs: Node<'_>, sheet: &Sheet) -> Result<Layer, Misread> {
    let values = layer.get("intGridCsv")?.items()?;
    let (grid, columns) = (layer.get("__gridSize")?.whole()?, layer.get("__cWid")?.whole()?);
    let mut tiles = if grid == sheet.tile {
        Layer::of(values.into_iter().map(Node::span).collect())
    } else if grid % sheet.tile == 0 {
        let scale = i64::from(grid / sheet.tile);
        let cells = (0..sheet.height)
            .flat_map(|y| (0..sheet.width).map(move |x| (i64::from(x), i64::from(y))));
        let tokens = cells
            .map_while(|(x, y)| values.get((y / scale * i64::from(columns) + x / scale) as usize));
        Layer::unpacked(tokens.map(|value| value.text()), layer.span())
    } else {
        let name = layer.get("__identifier")?;
        let why = format_args!(
            "the layer `{}` has a grid of {grid} pixels, which is no multiple of the finest layer's {}: leave one out of `layers`",
            name.text(),
            sheet.tile
        );
        return Err(misread(name.span(), why));
    };
    let mut names = Vec::new();
    for definition in defs.list("layers")? {
        if definition.text_of("uid") == layer.text_of("layerDefUid") {
            for value in definition.list("intGridValues")? {
                names.push((value.text_of("value").into(), value.text_of("identifier").into()));
            }
        }
    }
    tiles.names = names.into();
    if offset(layer)? != (0, 0) {
        tiles.refusal =
            Some(misread(layer.span(), "an IntGrid layer with an offset cannot be read"));
    } else if has_parallax(layer, defs)? {
        let why = "a layer with parallax cannot be read: leave it out of `layers`";
        tiles.refusal = Some(misread(layer.get("__identifier")?.span(), why));
    }
    Ok(tiles)
}

fn has_parallax(layer: Node<'_>, defs: Node<'_>) -> Result<bool, Misread> {
    let moves =
        |own: &Node<'_>, key| own.text_of(key).parse().is_ok_and(|factor: f64| factor != 0.0);
    Ok(defs.list("layers")?.iter().any(|own| {
        own.text_of("uid") == layer.text_of("layerDefUid")
            && (moves(own, "parallaxFactorX") || moves(own, "parallaxFactorY"))
    }))
}

/// Whether the editor hides a layer, and `layers` does not say that it counts.
fn is_hidden(layer: Node<'_>, selection: &Selection<'_>) -> bool {
    layer.text_of("visible") == "false" && selection.is_all()
}

/// The enum tags of the tiles in a layer of pictures, by which some games mark what collides.
fn tags<'a>(layer: Node<'a>, defs: Node<'a>) -> Result<Vec<&'a str>, Misread> {
    let tiles = [layer.list("gridTiles")?, layer.list("autoLayerTiles")?].concat();
    let used = std::collections::BTreeSet::from_iter(tiles.iter().map(|tile| tile.text_of("t")));
    let mut tags = Vec::new();
    for set in defs.list("tilesets")? {
        if set.text_of("uid") == layer.text_of("__tilesetDefUid") {
            for tag in set.list("enumTags")? {
                if tag.list("tileIds")?.iter().any(|tile| used.contains(tile.text())) {
                    tags.push(tag.text_of("enumValueId"));
                }
            }
        }
    }
    Ok(tags)
}

fn sheet(level: Node<'_>, defs: Node<'_>, selection: &Selection<'_>) -> Result<Sheet, Misread> {
    let name = level.get("identifier")?;
    let mut layers = level.get("layerInstances")?.items()?;
    layers.retain(|layer| selection.keeps(layer.text_of("__identifier")));
    let of_type =
        |kind| layers.iter().copied().filter(move |layer| layer.text_of("__type") == kind);
    let grid = of_type("IntGrid").min_by_key(|layer| layer.whole_of("__gridSize").unwrap_or(0));
    let no_grid = || {
        selection.check().map_or_else(
            |fault| (fault, name.span()),
            |()| misread(name.span(), "this level has no IntGrid layer"),
        )
    };
    let grid = grid.ok_or_else(no_grid)?;
    let side = |key| grid.get(key)?.whole().map(i64::from);
    let size = [side("__cWid")?, side("__cHei")?, side("__gridSize")?];
    let mut sheet = Sheet::new(name.text(), name.span(), size)?;
    // LDtk lists its top layer first.
    for layer in of_type("IntGrid").rev() {
        let (mut tiles, name) = (int_grid(layer, defs, &sheet)?, layer.get("__identifier")?);
        if is_hidden(layer, selection) {
            tiles.refusal.get_or_insert(hidden_layer(name.text(), name.span()));
        }
        sheet.add_layer(tiles, layer.get("intGridCsv")?.span())?;
    }
    for layer in of_type("Tiles").chain(of_type("AutoLayer")) {
        let (tags, mut contact) = (tags(layer, defs)?, Contact::default());
        tags.iter().for_each(|tag| contact.note(tag, "true"));
        if contact.says_anything() {
            let why = "this layer's tiles have tags about colliding or harm, and only IntGrid layers and entities are read: leave it out of `layers`";
            return Err(misread(layer.get("__identifier")?.span(), why));
        } else if !selection.is_all() || !tags.is_empty() {
            sheet.warnings.push(format!(
                "the layer `{}` is not read, nor are its tiles' tags: only IntGrid layers and entities collide or harm",
                layer.text_of("__identifier")
            ));
        }
    }
    for layer in of_type("Entities") {
        let list = layer.get("entityInstances")?;
        let (grid, (dx, dy)) = (layer.get("__gridSize")?.whole()?.clamp(1, 1024), offset(layer)?);
        let refusal = has_parallax(layer, defs)?
            .then_some("is in a layer with parallax: leave that out of `layers`");
        for entity in list.items()? {
            let mut object = object(entity, grid)?;
            (object.details.refusal, object.details.is_hidden) =
                (refusal, is_hidden(layer, selection));
            sheet.objects.push(Object { rect: object.rect.moved(dx, dy), ..object });
        }
        if sheet.shelf.is_none() && (grid, dx, dy) == (sheet.tile, 0, 0) {
            let classes =
                defs.list("entities")?.into_iter().map(class).collect::<Result<_, _>>()?;
            // Levels in a row or column have no place in the world, which LDtk writes as -1.
            let world = (level.whole_of("worldX")?, level.whole_of("worldY")?);
            let style = Style::Ldtk { classes, world: (world != (-1, -1)).then_some(world) };
            sheet.shelf = Some(Shelf { at: list.list_end()?, style });
        }
    }
    Ok(sheet)
}

fn offset(layer: Node<'_>) -> Result<(i32, i32), Misread> {
    Ok((layer.whole_of("__pxTotalOffsetX")?, layer.whole_of("__pxTotalOffsetY")?))
}

fn share(node: Node<'_>) -> Result<f64, Misread> {
    let share = node.text().parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| misread(node.span(), "expected a pivot from 0 to 1"))
}

fn class(definition: Node<'_>) -> Result<Class, Misread> {
    Ok(Class {
        name: definition.text_of("identifier").to_owned(),
        uid: definition.whole_of("uid")?,
        size: (definition.whole_of("width")?, definition.whole_of("height")?),
        pivot: (share(definition.get("pivotX")?)?, share(definition.get("pivotY")?)?),
        color: definition.text_of("color").to_owned(),
    })
}

fn object(entity: Node<'_>, grid: i32) -> Result<Object, Misread> {
    let [x, y] = entity.get("px")?.pair()?;
    let [column, row] = entity.get("__grid")?.pair()?;
    let [across, down] = entity.get("__pivot")?.pair()?;
    let (width, height) = (entity.get("width")?.whole()?, entity.get("height")?.whole()?);
    let back = |side: i32, pivot| Ok::<_, Misread>((f64::from(side) * share(pivot)?) as i32);
    let mut object = Object {
        class: entity.get("__identifier")?.text().to_owned(),
        number: None,
        rect: Rect {
            x: x.whole()? - back(width, across)?,
            y: y.whole()? - back(height, down)?,
            width,
            height,
        },
        details: Details::default(),
        shape: None,
        patrol: None,
        span: entity.span(),
        xs: vec![(x.span(), 1), (column.span(), grid)],
    };
    object.xs.extend(entity.find("__worldX").map(|x| (x.span(), 1)));
    let mut path = Vec::new();
    for field in entity.list("fieldInstances")? {
        let Some(value) = field.find("__value") else { continue };
        for item in value.items().unwrap_or_else(|_| vec![value]) {
            if item.find("cx").is_some() {
                let pixels = |key, from: Node<'_>| {
                    Ok::<_, Misread>(
                        (item.whole_of(key)? - from.whole()?).clamp(-1024, 1024) * grid,
                    )
                };
                path.push((pixels("cx", column)?, pixels("cy", row)?));
            } else if item.find("entityIid").is_some() {
                object.details.caveat = Some("refers to another entity, and that link is not read");
            }
        }
        match field.text_of("__identifier").to_ascii_lowercase().as_str() {
            "locked" => object.details.open = value.text() == "false",
            "key" | "name" => value.text().clone_into(&mut object.details.name),
            name => object.details.contact.note(name, value.text()),
        }
    }
    let (patrol, travel) = patrol(path);
    (object.patrol, object.details.travel) = (Some(patrol), travel);
    Ok(object)
}

/// The stretch that covers an entity and all its points, from the end that is nearer to it.
fn patrol(mut points: Vec<(i32, i32)>) -> (Patrol, (i32, i32)) {
    points.push((0, 0));
    points.sort_unstable();
    let mut ends = [points[0], points[points.len() - 1]];
    ends.order_by_key(|(x, y)| x.abs() + y.abs());
    let [from, to] = ends;
    let travel = (to.0 - from.0, to.1 - from.1);
    let is_on_line = |&(x, y): &(i32, i32)| {
        i64::from(x) * i64::from(travel.1) == i64::from(y) * i64::from(travel.0)
    };
    (
        if points.iter().all(is_on_line) { Patrol::From(from.0, from.1) } else { Patrol::Bent },
        travel,
    )
}

impl Class {
    /// A new instance that stands in a cell. `unique` makes its identifier.
    pub(super) fn instance(
        &self,
        cell: Cell,
        tile: i32,
        world: Option<(i32, i32)>,
        unique: u64,
    ) -> String {
        let (width, height) = self.size;
        let x = cell.0 * tile + (tile - width) / 2 + (f64::from(width) * self.pivot.0) as i32;
        let y = (cell.1 + 1) * tile - height + (f64::from(height) * self.pivot.1) as i32;
        let (high, low) = (unique >> 32, unique & 0xffff_ffff);
        // Written out, since the order of a map's keys depends on a cargo feature.
        format!(
            r#"{{ "__identifier": {}, "__grid": [{},{}], "__pivot": [{},{}], "__tags": [], "__tile": null, "__smartColor": {}, "iid": "{high:08x}-0000-4000-8000-0000{low:08x}", "width": {width}, "height": {height}, "defUid": {}, "px": [{x},{y}], "fieldInstances": []{} }}"#,
            json!(self.name),
            cell.0,
            cell.1,
            self.pivot.0,
            self.pivot.1,
            json!(self.color),
            self.uid,
            world.map_or(String::new(), |(left, top)| format!(
                r#", "__worldX": {}, "__worldY": {}"#,
                left + x,
                top + y
            )),
        )
    }
}
