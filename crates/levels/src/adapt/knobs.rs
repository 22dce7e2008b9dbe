//! The changes that a designer allows. Each is a whole number, and the level is a function of them.

use crate::files::Edit;
use crate::{Cell, Kind, Level, LevelConfig, LevelFile, Tile, World};
use permille_config::{Fault, Int, Within};
use serde::{Deserialize, Serialize};

const MAX_KNOBS: usize = 64;
type Value = Int<0, 65_535>;

/// Something about a level that may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "LevelKnob"))]
#[serde(deny_unknown_fields)]
pub struct KnobConfig {
    /// What proposals and records call it.
    name: String,
    /// What it changes.
    sets: Target,
    /// Its least value: 0 unless set, or for a gap or a place the level's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<Value>,
    /// Its greatest value: all that it can add unless set, or else the level's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<Value>,
    /// For a game: its value, the level's own unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "LevelKnobTarget")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum Target {
    /// The width of a gap, by moving the bank at this cell: the floor tile at the gap's edge.
    Gap(Cell),
    /// 1 adds a checkpoint here.
    Checkpoint(Cell),
    /// 0 takes away the pedal here, and 1 puts one.
    Pedal(Cell),
    /// 1 adds one-way platforms in these cells: a new route.
    AssistRoute(Vec<Cell>),
    /// How many of these cells have an enemy. Those that have one come first.
    Enemies(Vec<Cell>),
    /// The column of the enemy that stands here.
    EnemyColumn(Cell),
    /// Extra frames of coyote time, which only the fall-back may give.
    JumpWindow,
}

/// A knob as a proposer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Knob {
    /// Its name.
    pub name: String,
    /// What its number means.
    pub meaning: &'static str,
    /// Where it acts.
    pub at: Option<Cell>,
    /// Its value now.
    pub value: i32,
    /// Its least value.
    pub min: i32,
    /// Its greatest value.
    pub max: i32,
}

/// Knobs checked against the original level, each at its value there.
#[derive(Clone, Debug)]
pub(crate) struct Knobs {
    pub(crate) all: Vec<Knob>,
    targets: Vec<Target>,
    level: Level,
}

impl Knobs {
    pub(crate) fn new(configs: &[KnobConfig], level: &Level) -> Result<Self, Fault> {
        if configs.len() > MAX_KNOBS {
            return Err(Fault::new(format_args!("a level may have at most {MAX_KNOBS} knobs")));
        }
        let mut all = Vec::<Knob>::new();
        for (at, config) in configs.iter().enumerate() {
            if all.iter().any(|knob| knob.name.eq_ignore_ascii_case(&config.name)) {
                return Err(Fault::at("name", "another knob has this name").within(at));
            }
            all.push(knob(config, level).within(at)?);
        }
        let targets = configs.iter().map(|config| config.sets.clone()).collect();
        Ok(Self { all, targets, level: level.clone() })
    }

    pub(crate) fn original(&self) -> Vec<i32> {
        self.all.iter().map(|knob| knob.value).collect()
    }

    /// Fills in the values that are not set, and gives them all.
    pub(crate) fn complete(&self, configs: &mut [KnobConfig]) -> Result<Vec<i32>, Fault> {
        let one = |(at, (config, knob)): (usize, (&mut KnobConfig, &Knob))| {
            let value = config.value.get_or_insert(Int::new(knob.value.into())?).get() as i32;
            let range = format!("expected {} to {}", knob.min, knob.max);
            let fits = (knob.min..=knob.max).contains(&value);
            fits.then_some(value).ok_or_else(|| Fault::at("value", range).within(at))
        };
        configs.iter_mut().zip(&self.all).enumerate().map(one).collect()
    }

    pub(crate) fn is_window(&self, knob: usize) -> bool {
        self.targets[knob] == Target::JumpWindow
    }

    pub(crate) fn is_checkpoint(&self, knob: usize) -> bool {
        matches!(self.targets[knob], Target::Checkpoint(_))
    }

    /// Whether turning it up opens a way that the designer has not seen played.
    pub(crate) fn opens_route(&self, knob: usize) -> bool {
        matches!(self.targets[knob], Target::AssistRoute(_) | Target::Pedal(_))
    }

    pub(crate) fn window(&self, values: &[i32]) -> u8 {
        let windows = (0..values.len()).filter(|&knob| self.is_window(knob));
        windows.map(|knob| values[knob]).sum::<i32>().min(60) as u8
    }

    /// The original file with these values, and the level read back from its text.
    pub(crate) fn build(
        &self,
        file: &LevelFile,
        config: &LevelConfig,
        values: &[i32],
    ) -> Result<(LevelFile, World), Fault> {
        let edits: Vec<_> =
            (0..values.len()).flat_map(|knob| self.edits(knob, values[knob])).collect();
        let file = file.edited(&edits)?;
        let world =
            World::assisted(file.level().map_err(Fault::new)?, config, self.window(values))?;
        Ok((file, world))
    }

    fn edits(&self, knob: usize, value: i32) -> Vec<Edit> {
        let (level, own) = (&self.level, self.all[knob].value);
        let paint = |cell, tile| Edit::Tile { cell, tile, like: None };
        match &self.targets[knob] {
            _ if value == own => Vec::new(),
            &Target::Gap(bank) => {
                let (way, floor) = (open_side(level, bank).unwrap_or(1), level.tile(bank));
                let column = |x| {
                    (bank.1..).map(move |y| Cell(x, y)).take_while(move |&c| level.tile(c) == floor)
                };
                let grown = (1..=own - value).flat_map(|n| {
                    column(bank.0).map(move |like| (Cell(like.0 + n * way, like.1), like))
                });
                let grown = grown.filter(|&(cell, _)| level.tile(cell) != floor);
                let cut = (0..value - own).flat_map(|n| column(bank.0 - n * way));
                // What lay in the gap, such as spikes, is cleared before it is built over.
                let cleared =
                    grown.clone().map(|(cell, _)| cell).chain(cut).map(|c| paint(c, Tile::Empty));
                cleared
                    .chain(grown.map(|(cell, like)| Edit::Tile {
                        cell,
                        tile: floor,
                        like: Some(like),
                    }))
                    .collect()
            }
            &Target::Checkpoint(cell) => vec![Edit::Add(Kind::Checkpoint, cell)],
            &Target::Pedal(cell) => {
                vec![paint(cell, if value == 0 { Tile::Empty } else { Tile::Pedal })]
            }
            Target::AssistRoute(cells) => {
                cells.iter().map(|&cell| paint(cell, Tile::OneWay)).collect()
            }
            Target::Enemies(cells) => {
                let edit = if value < own { Edit::Remove } else { Edit::Add };
                let changed = &cells[value.min(own) as usize..value.max(own) as usize];
                changed.iter().map(|&cell| edit(Kind::Enemy, cell)).collect()
            }
            &Target::EnemyColumn(cell) => vec![Edit::Shift(Kind::Enemy, cell, value - own)],
            Target::JumpWindow => Vec::new(),
        }
    }
}

/// The direction from a bank into its gap.
fn open_side(level: &Level, Cell(x, y): Cell) -> Option<i32> {
    let mut open = [1, -1].into_iter().filter(|way| is_open(level, Cell(x + way, y)));
    open.next().filter(|_| open.next().is_none() && !is_open(level, Cell(x, y)))
}

fn is_open(level: &Level, cell: Cell) -> bool {
    level.index(cell).is_some() && !matches!(level.tile(cell), Tile::Solid | Tile::OneWay)
}

fn knob(config: &KnobConfig, level: &Level) -> Result<Knob, Fault> {
    let refuse = |why: &str| Fault::at("sets", why);
    let has_enemy = |cell: &Cell| level.all(Kind::Enemy).any(|enemy| level.place(enemy) == *cell);
    let cells = match &config.sets {
        Target::Gap(cell)
        | Target::Checkpoint(cell)
        | Target::Pedal(cell)
        | Target::EnemyColumn(cell) => std::slice::from_ref(cell),
        Target::AssistRoute(cells) | Target::Enemies(cells)
            if !(1..=256).contains(&cells.len()) =>
        {
            return Err(refuse("expected 1 to 256 cells"));
        }
        Target::AssistRoute(cells) | Target::Enemies(cells) => cells,
        Target::JumpWindow => &[],
    };
    if let Some(cell) = cells.iter().find(|&&cell| level.index(cell).is_none()) {
        return Err(refuse(&format!("{cell} is outside the level")));
    }
    // Its value, its usual range, and the most that it can be.
    let (meaning, value, usual, most) = match config.sets {
        Target::Gap(bank) => {
            let no_bank = || refuse("expected a floor tile with a gap on just one side");
            let way = open_side(level, bank).ok_or_else(no_bank)?;
            let width =
                (1..).take_while(|n| is_open(level, Cell(bank.0 + n * way, bank.1))).count() as i32;
            let floor = (0..)
                .take_while(|n| level.tile(Cell(bank.0 - n * way, bank.1)) == level.tile(bank));
            (
                "the width of a gap, in tiles",
                width,
                (width, width),
                width + floor.count() as i32 - 1,
            )
        }
        Target::Checkpoint(_) => ("1 adds a checkpoint", 0, (0, 1), 1),
        Target::Pedal(cell) => {
            ("1 is a pedal, 0 is none", i32::from(level.tile(cell) == Tile::Pedal), (0, 1), 1)
        }
        Target::AssistRoute(_) => ("1 adds platforms as an easier route", 0, (0, 1), 1),
        Target::Enemies(_) => {
            let (count, most) =
                (cells.iter().take_while(|c| has_enemy(c)).count(), cells.len() as i32);
            if cells[count..].iter().any(has_enemy) {
                return Err(refuse("list the cells that have an enemy first"));
            }
            ("the number of enemies", count as i32, (0, most), most)
        }
        Target::EnemyColumn(cell) if !has_enemy(&cell) => {
            return Err(refuse("no enemy stands here"));
        }
        Target::EnemyColumn(Cell(x, _)) => ("the column of an enemy", x, (x, x), level.width - 1),
        Target::JumpWindow => ("extra frames in which a late jump works", 0, (0, 2), 60),
    };
    let end = |set: Option<Value>, usual| set.map_or(usual, |set| set.get() as i32);
    let (min, max) = (end(config.min, usual.0), end(config.max, usual.1));
    if min > value {
        return Err(Fault::at(
            "min",
            format_args!("expected at most the level's own value, {value}"),
        ));
    } else if !(value..=most).contains(&max) {
        return Err(Fault::at(
            "max",
            format_args!("expected {value}, the level's own value, to {most}"),
        ));
    }
    Ok(Knob { name: config.name.clone(), meaning, at: cells.first().copied(), value, min, max })
}
