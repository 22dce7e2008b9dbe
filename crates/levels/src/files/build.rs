//! From a level as its file spells it to what its tiles and objects mean.

use super::mapping::{Mapping, Meaning, OTHER_ENTITIES, OTHER_TILES};
use super::sheet::{Details, Layer, Misread, Object, Patrol, Sheet, Span, misread};
use super::{Format, LevelFile, tiled};
use crate::{Entity, Kind, Level, Rect, Tile};
use permille_config::{Fault, brief};
use std::collections::BTreeSet;

const MAX_ENTITIES: usize = 4096;
const NOTHING: Kind = Kind::Block(Tile::Empty);

impl LevelFile {
    /// What a token of a layer stands for: by its number if that is mapped, else by its name.
    pub(super) fn meaning(&self, layer: &Layer, token: &str) -> Result<Meaning, Fault> {
        let number = match self.format {
            Format::Text => token.to_owned(),
            _ => tiled::unflipped(token).ok_or(Fault::new("expected a tile's number"))?.to_string(),
        };
        let name = layer.names.iter().find(|(of, name)| *of == number && !name.is_empty());
        let blank = self.format != Format::Text && number == "0";
        let name = if blank { "empty" } else { name.map_or(&number, |name| &name.1) };
        let meaning = self.mapping.get(&number).filter(|_| !blank).or(self.mapping.get(name));
        meaning
            .or(self.mapping.get(OTHER_TILES))
            .cloned()
            .ok_or_else(|| Mapping::unmapped("tile", name))
    }

    /// What an object stands for: by its class if that is mapped, else by its tile's number.
    pub(super) fn object_meaning(&self, object: &Object) -> Option<&Meaning> {
        let own = self
            .mapping
            .get(&object.class)
            .or_else(|| self.mapping.get(&object.number?.to_string()));
        own.or(self.mapping.get(OTHER_ENTITIES))
    }

    /// The level, and what was read only roughly.
    pub(super) fn build(&self, sheet: &Sheet) -> Result<(Level, BTreeSet<String>), Misread> {
        let Sheet { width, height, tile, .. } = *sheet;
        let tiles = vec![Tile::Empty; (width * height) as usize];
        let (name, entities) = (sheet.name.clone(), Vec::new());
        let mut level = Level { name, width, height, tile, tiles, entities };
        let mut warnings = BTreeSet::from_iter(sheet.warnings.iter().cloned());
        let text = sheet.external.as_ref().map_or(&self.text, |own| &own.1);
        for layer in &sheet.layers {
            self.add_layer(&mut level, layer, text)?;
        }
        for object in &sheet.objects {
            self.add_object(&mut level, object, &mut warnings)?;
        }
        self.config.place_ends(&mut level).map_err(|fault| (fault, sheet.span.clone()))?;
        Ok((level, warnings))
    }

    fn add_object(
        &self,
        level: &mut Level,
        object: &Object,
        warnings: &mut BTreeSet<String>,
    ) -> Result<(), Misread> {
        let name = match object.number {
            Some(number) if object.class.is_empty() => number.to_string(),
            _ => object.class.clone(),
        };
        let refuse = |why: &str| Err(misread(object.span.clone(), why));
        let meaning = self
            .object_meaning(object)
            .ok_or_else(|| (Mapping::unmapped("entity", &name), object.span.clone()))?;
        let meaning = &match as_described(meaning, &object.details) {
            Ok(meaning) => meaning,
            Err(why) => return refuse(&format!("the entity `{}` {why}", brief(&name))),
        };
        if meaning.kind == NOTHING {
            return Ok(());
        } else if object.rect.width < 1 || object.rect.height < 1 {
            return refuse("this entity has no size");
        } else if let Some(shape) = object.shape.filter(|_| meaning.kind != Kind::Unmodelled) {
            return refuse(&format!(
                "this {shape} cannot be read, since only upright boxes can: map it to `empty`, or leave its layer out of `layers`"
            ));
        }
        let Some(mut entity) = entity(meaning, &object.details, object.rect, level.tile) else {
            return Ok(());
        };
        match object.patrol.filter(|_| follows_file(meaning)) {
            Some(Patrol::From(dx, dy)) => entity.rect = entity.rect.moved(dx, dy),
            Some(Patrol::Bent) => {
                return refuse(
                    "this path turns a corner, and only a straight one can be read: give its travel under `map`, as in `enemy:4`",
                );
            }
            None => {}
        }
        warnings.extend(
            object.details.caveat.map(|caveat| format!("the entity `{}` {caveat}", brief(&name))),
        );
        add(level, entity, &object.span)
    }

    fn add_layer(&self, level: &mut Level, layer: &Layer, text: &str) -> Result<(), Misread> {
        // Neighbours are mostly alike, so the last look-up is kept.
        let mut last: Option<(&str, Meaning, Details)> = None;
        for (at, ((token, span), cell)) in layer.tokens(text).zip(level.cells()).enumerate() {
            let (_, meaning, details) = match &last {
                Some(known) if known.0 == token => known,
                _ => {
                    let meaning = self.meaning(layer, token).map_err(|f| (f, span.clone()))?;
                    let number = tiled::unflipped(token).unwrap_or(0);
                    let own = layer.details.range(..=number).next_back().map(|found| found.1);
                    let mut details = own.cloned().unwrap_or_default();
                    details.contact = details.contact.or(layer.contact);
                    let meaning = as_described(&meaning, &details).map_err(|why| {
                        misread(span.clone(), format_args!("the tile {number} {why}"))
                    })?;
                    if meaning.kind != NOTHING {
                        layer.refusal.clone().map_or(Ok(()), Err)?;
                    }
                    if meaning.kind == Kind::Block(Tile::OneWay) && tiled::is_overturned(token) {
                        return Err(misread(
                            span.clone(),
                            "a one-way tile that is turned or upside down cannot be read",
                        ));
                    }
                    &*last.insert((token, meaning, details))
                }
            };
            let rect = Rect::of_cell(cell, level.tile);
            match meaning.kind {
                NOTHING => {}
                Kind::Block(tile) => {
                    // Spikes behind a ladder still kill.
                    if level.tiles[at] == Tile::Hazard
                        && !matches!(tile, Tile::Solid | Tile::Hazard)
                    {
                        let kind = Kind::Block(Tile::Hazard);
                        add(
                            level,
                            Entity { kind, name: String::new(), rect, travel: (0, 0) },
                            span,
                        )?;
                    }
                    level.tiles[at] = tile;
                }
                _ => {
                    if let Some(new) = entity(meaning, details, rect, level.tile) {
                        add_cell(level, new, span)?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// What something comes to once the file's own word on it is heard, or why it cannot be read, as the
/// end of a sentence.
fn as_described(meaning: &Meaning, details: &Details) -> Result<Meaning, &'static str> {
    let kind = details.contact.applied_to(meaning.kind)?;
    // Editors often hide markers, which are in the game all the same.
    let is_marker = matches!(kind, Kind::Start | Kind::Goal | Kind::Checkpoint | Kind::Landmark);
    match details.refusal {
        _ if matches!(kind, NOTHING | Kind::Unmodelled) => {}
        Some(why) => return Err(why),
        None if details.is_hidden && !is_marker => {
            return Err(
                "is hidden, so it may or may not be in the game: show it or delete it, or if its whole layer is hidden, say under `layers` which count",
            );
        }
        None => {}
    }
    Ok(Meaning { kind, ..meaning.clone() })
}

/// Whether it moves as the file says, and not as the mapping does.
fn follows_file(meaning: &Meaning) -> bool {
    meaning.travel.is_none() && matches!(meaning.kind, Kind::Enemy | Kind::Platform)
}

/// `None` for a door that stands open.
fn entity(meaning: &Meaning, details: &Details, rect: Rect, tile: i32) -> Option<Entity> {
    let (dx, dy) = meaning.travel.unwrap_or((0, 0));
    let travel = if follows_file(meaning) { details.travel } else { (dx * tile, dy * tile) };
    let name = if meaning.name.is_empty() { &details.name } else { &meaning.name }.clone();
    let is_open = details.open && meaning.kind == Kind::Door;
    (!is_open).then_some(Entity { kind: meaning.kind, name, rect, travel })
}

/// A column of door, goal or unknown cells is one entity, and so is a row of platform cells.
fn add_cell(level: &mut Level, new: Entity, span: &Span) -> Result<(), Misread> {
    let joins = |old: &&mut Entity| {
        let touches = match new.kind {
            Kind::Door | Kind::Goal | Kind::Unmodelled => {
                (old.rect.x, old.rect.bottom()) == (new.rect.x, new.rect.y)
            }
            Kind::Platform => (old.rect.right(), old.rect.y) == (new.rect.x, new.rect.y),
            _ => false,
        };
        touches && (old.kind, &old.name, old.travel) == (new.kind, &new.name, new.travel)
    };
    match level.entities.iter_mut().find(joins) {
        Some(old) => old.rect = old.rect.union(new.rect),
        None => add(level, new, span)?,
    }
    Ok(())
}

fn add(level: &mut Level, entity: Entity, span: &Span) -> Result<(), Misread> {
    let refuse = |why| Err(misread(span.clone(), why));
    let bounds = Rect { x: 0, y: 0, width: level.width, height: level.height }.scaled(level.tile);
    let sweep = entity.sweep();
    if level.entities.len() == MAX_ENTITIES {
        return refuse("a level may have at most 4,096 entities");
    } else if entity.kind == Kind::Start && level.all(Kind::Start).next().is_some() {
        return refuse("this is the level's second start");
    } else if bounds.grown(1 << 16).union(sweep) != bounds.grown(1 << 16) {
        return refuse("this entity is far outside the level");
    }
    level.entities.push(entity);
    Ok(())
}
