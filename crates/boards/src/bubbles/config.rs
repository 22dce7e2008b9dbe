//! A level as a designer writes it, and its checks.

use super::field::{Cells, Field, MAX_ROWS};
use super::flight::{Flight, MAX_AIM};
use super::{Bubbles, Form, Pieces};
use crate::{Cell, clock};
use permille_config::{Document, Error, Fault, Int, Within};
use permille_sim::math::Ratio;
use serde::{Deserialize, Serialize};

/// A bubble shooter level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BubblesConfig {
    /// The rows of the field. A bubble in the last one loses.
    #[serde(default)]
    pub(super) height: Int<3, { MAX_ROWS as i64 }, 12>,
    /// The cells in a long row, unless the layout sets them.
    #[serde(default)]
    pub(super) width: Int<3, 15, 11>,
    /// The colours of random bubbles.
    #[serde(default)]
    pub(super) colors: Int<1, 8, 6>,
    /// The rows that start with random bubbles.
    #[serde(default)]
    pub(super) filled_rows: Int<1, 15, 6>,
    /// Each such cell's chance of one.
    #[serde(default)]
    pub(super) fill_permille: Int<1, 1000, 850>,
    /// The start as rows, long and short in turn: `0` to `7` a colour, `S` a stone, `-` empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Vec<String>>,
    /// The shots that a player has: any number unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) shots: Option<Int<1, 10_000>>,
    /// The time that each shot takes.
    #[serde(default = "clock::second_and_a_half")]
    seconds_per_shot: Ratio,
    /// Makes the goal to beat a boss, not to clear the field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) boss: Option<Boss>,
}

/// An enemy that adds a row and throws stones, in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "BubblesBoss")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub(super) struct Boss {
    /// Its health.
    pub(super) hp: Int<1, 1_000_000, 100>,
    /// The damage of a bubble that pops.
    pub(super) pop_damage: Int<0, 10_000, 5>,
    /// The damage of one that falls.
    pub(super) fall_damage: Int<0, 10_000, 2>,
    /// The time between its attacks.
    pub(super) every_seconds: Int<1, 3600, 9>,
    /// The stones in a throw.
    pub(super) stones: Int<0, 100, 3>,
    /// The rows that a cleared field gets.
    pub(super) refill_rows: Int<1, 15, 4>,
    /// Each such cell's chance of a bubble.
    pub(super) refill_permille: Int<1, 1000, 800>,
}

impl Bubbles {
    /// Reads a level from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks that the level makes sense.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(mut config: BubblesConfig) -> Result<Self, Fault> {
        let rows = config.height.usize();
        let too_deep = |key: &str, filled: usize| match filled < rows {
            true => Ok(()),
            false => Err(Fault::at(
                key,
                format_args!("{filled} rows of bubbles reach the last of {rows} rows, which loses"),
            )),
        };
        let mut typed = None;
        match &config.layout {
            Some(layout) => {
                let (columns, pieces) = read_layout(layout).within("layout")?;
                too_deep(
                    "layout",
                    pieces.all.0.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1),
                )?;
                (config.width, typed) = (columns, Some(pieces));
            }
            None => too_deep("filledRows", config.filled_rows.usize())?,
        }
        if let Some(boss) = config.boss {
            too_deep("boss.refillRows", boss.refill_rows.usize())?;
            if boss.pop_damage.get() + boss.fall_damage.get() == 0 {
                return Err(Fault::at("boss", "nothing hurts the boss"));
            }
        }
        let (shot_frames, columns) =
            (clock::frames(config.seconds_per_shot).within("secondsPerShot")?, config.width.u32());
        let form = |top_inset| {
            let field = Field::new(rows, columns, top_inset);
            Form {
                flights: (-MAX_AIM..=MAX_AIM)
                    .map(|aim| Flight::new(&field, rows as u32, columns, aim))
                    .collect(),
                field,
            }
        };
        Ok(Self { forms: [form(false), form(true)], typed, shot_frames, config })
    }

    /// Reads the layouts in a file of levels, with blank lines between them, as Frozen Bubble
    /// keeps its own.
    ///
    /// # Errors
    /// If a row has an unknown character or the wrong length.
    pub fn parse_layouts(name: &str, text: &str) -> Result<Vec<Vec<String>>, Error> {
        let starts = text.split_inclusive('\n').scan(0, |next, line| {
            Some((std::mem::replace(next, *next + line.len()), line.trim_end()))
        });
        let lines: Vec<_> = starts.collect();
        let read = |level: &[(usize, &str)]| {
            let rows: Vec<String> = level.iter().map(|line| symbols(line.1).collect()).collect();
            let located = |fault: Fault| {
                let (start, line) = level[fault.path().parse().unwrap_or(0)];
                Error::at(name, text, start..start + line.len(), fault.detached())
            };
            read_layout(&rows).map(|_| rows).map_err(located)
        };
        let levels = lines
            .split(|line| line.1.is_empty())
            .filter(|level| !level.is_empty())
            .map(read)
            .collect::<Result<Vec<_>, _>>()?;
        if levels.is_empty() {
            Err(Error::new(name, Fault::new("there are no levels")))
        } else {
            Ok(levels)
        }
    }
}

fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

fn read_layout(rows: &[String]) -> Result<(Int<3, 15, 11>, Pieces), Fault> {
    let long = rows.first().map_or(0, |row| symbols(row).count());
    let columns = Int::new(long as i64).map_err(|_| {
        Fault::new(format_args!("the first row has {long} cells: 3 to 15 are allowed"))
    })?;
    if rows.len() > MAX_ROWS {
        return Err(Fault::at(MAX_ROWS, format_args!("a level may have at most {MAX_ROWS} rows"))
            .with_help("a blank line ends a level"));
    }
    let mut pieces = Pieces::default();
    for (row, text) in (0_u8..).zip(rows) {
        let (count, wanted) = (symbols(text).count(), long - usize::from(row % 2));
        if count != wanted {
            return Err(Fault::at(
                row,
                format_args!("this row has {count} cells, and should have {wanted}"),
            )
            .with_help("rows are long and short in turn"));
        }
        for (column, symbol) in (0..).zip(symbols(text)) {
            let cell = Cells::one(Cell::new(column, row));
            match (symbol, symbol.to_digit(8)) {
                ('-' | '.', _) => {}
                ('S', _) => pieces.all = pieces.all | cell,
                (_, Some(color)) => pieces.add(cell, color as u8),
                _ => {
                    let fault = Fault::at(
                        row,
                        format_args!("unknown character {symbol:?} in column {}", column + 1),
                    );
                    return Err(fault.with_help("allowed: 0-7 a colour, S stone, - empty"));
                }
            }
        }
    }
    if pieces.colors_left() == 0 {
        Err(Fault::new("there is no bubble to pop"))
    } else if pieces.all.0[0] == 0 {
        Err(Fault::new("the first row is empty, so nothing holds the bubbles up"))
    } else {
        Ok((columns, pieces))
    }
}
