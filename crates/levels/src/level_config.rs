//! Where a level is, how to read it, and how its player moves.

use crate::{ArcsConfig, Cell, Entity, Kind, Level, LevelFile, PhysicsConfig, Rect, Region};
use permille_config::{Fault, Int, Within};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A platformer level and its rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "PlatformerLevel")
)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct LevelConfig {
    /// The level as rows of characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
    /// Or its file: text rows, an LDtk project or a Tiled map.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    /// Which level of an LDtk project.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    /// The layers to read, each with any that it holds: all unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) layers: Option<Vec<String>>,
    /// What the file's characters, tiles and entities are, as in `"Chest": "key:bronze"`.
    pub(crate) map: BTreeMap<String, String>,
    /// The side of a text level's tiles, in pixels.
    pub(crate) tile_size: Int<1, 256, 16>,
    /// The start, in place of the file's.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,
    /// The goal, in place of the file's.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Cell>,
    /// Movement frame by frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) physics: Option<PhysicsConfig>,
    /// Or movement along tile jump arcs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) arcs: Option<ArcsConfig>,
    /// The frames in which an enemy or platform goes there and back.
    pub(crate) cycle_frames: Int<2, 3600, 120>,
    /// What the camera can show: the whole level unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) camera: Option<Region>,
    /// The least slack that a jump may have, in pixels: one frame's run unless set, 0 with arcs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) min_slack: Option<Int<0, 4096>>,
    /// A jump with less slack is tight: six frames' run unless set, one tile with arcs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tight_slack: Option<Int<0, 4096>>,
    /// The frames for which the search holds an input in the air. With 1 it tries every input.
    pub(crate) steer_frames: Int<1, 30, 6>,
    /// Positions within a square of this many pixels count as one state. With 0 none do.
    pub(crate) merge_pixels: Int<0, 16, 1>,
    /// The states after which the search stops, with the verdict unknown.
    pub(crate) max_states: Int<1, 50_000_000, 4_000_000>,
    /// The states allowed to a second search, of every input, that confirms a failure.
    pub(crate) confirm_states: Int<0, 50_000_000, 200_000>,
}

impl LevelConfig {
    /// The path of the level's file, for the caller to read.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    pub(crate) fn search_every_input(&mut self) {
        self.steer_frames = Int::new(1).unwrap_or_default();
        self.merge_pixels = Int::new(0).unwrap_or_default();
        self.max_states = Int::new(self.confirm_states.get()).unwrap_or_default();
    }

    /// Checks all that does not depend on the level itself.
    ///
    /// # Errors
    /// If one of those does not hold.
    pub fn check(&self) -> Result<(), Fault> {
        match (&self.physics, &self.arcs) {
            (Some(_), Some(_)) => Err(Fault::at("arcs", "give `physics` or `arcs`, not both")),
            (Some(physics), None) => physics.check().within("physics"),
            (None, Some(arcs)) => arcs.check().within("arcs"),
            (None, None) => Ok(()),
        }?;
        self.check_mapping()
    }

    /// Reads `rows`, or else `text`, which is the content of [`file`](Self::file).
    ///
    /// # Errors
    /// If the text is no level in a known format, or uses something that would change play and is not read.
    pub fn read(&self, text: Option<&str>) -> Result<LevelFile, Fault> {
        self.check()?;
        let (key, name, text) = match (&self.rows, &self.file, text) {
            (Some(rows), None, _) => ("rows", "level.txt", rows.join("\n") + "\n"),
            (None, Some(name), Some(text)) => ("file", name.as_str(), text.to_owned()),
            (None, Some(_), None) => return Err(Fault::at("file", "the file has not been read")),
            _ => return Err(Fault::new("give one of `rows` and `file`")),
        };
        let file = LevelFile::read(name, &text, self);
        file.and_then(|file| file.level().map(|_| file)).map_err(|error| {
            let (message, row) = (error.fault().message(), error.line().unwrap_or(1) - 1);
            let fault = match (key, error.column()) {
                ("rows", Some(column)) => Fault::at(
                    row,
                    format_args!("{message}, at {}", Cell(column as i32 - 1, row as i32)),
                ),
                _ => Fault::new(format_args!("{}: {message}", error.location())),
            };
            error.fault().help().into_iter().fold(fault, Fault::with_help).within(key)
        })
    }

    /// Puts in the start and goal that the config or a corpus gives, and checks that both exist.
    pub(crate) fn place_ends(&self, level: &mut Level) -> Result<(), Fault> {
        let corpus = self.arcs.as_ref().is_some_and(|arcs| !arcs.solid.is_empty());
        let last =
            Region { from: Cell(level.width - 1, 0), to: Cell(level.width - 1, level.height - 1) };
        let ends = [
            ("start", Kind::Start, self.start, Region { from: Cell(2, 2), to: Cell(2, 2) }),
            ("goal", Kind::Goal, self.goal, last),
        ];
        for (key, kind, given, usual) in ends {
            let region = match given {
                Some(cell) => Region { from: cell, to: cell },
                None if level.all(kind).next().is_some() => continue,
                None if corpus => usual,
                None => {
                    let help =
                        format_args!("map something to `{key}`, or give its cell under `{key}`");
                    let fault = Fault::new(format_args!("the level `{}` has no {key}", level.name));
                    return Err(fault.with_help(help));
                }
            };
            if level.index(region.from).is_none() {
                let message = format_args!("the {key} {} is outside the level", region.from);
                return Err(Fault::new(message));
            }
            let rect: Rect = region.rect(level.tile);
            level.entities.retain(|entity| entity.kind != kind);
            level.entities.push(Entity { kind, name: String::new(), rect, travel: (0, 0) });
        }
        Ok(())
    }
}
