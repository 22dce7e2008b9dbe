//! The levels of a log, however their names are spelt.

use super::columns::{Layout, Naming};
use itertools::Itertools;
use permille_config::{Error, Fault, brief};
use permille_tables::{Reader, Row, folded};
use std::collections::HashMap;

const MAX_LEVELS: usize = 100_000;

/// Numbers levels as they first appear.
#[derive(Debug, Default)]
pub(super) struct Levels {
    /// Each level's world and name, as first spelt.
    names: Vec<[String; 2]>,
    by_spelling: HashMap<Box<str>, u32>,
    by_folded_name: HashMap<[String; 2], u32>,
    spelling: String,
    /// Two spellings that were taken for one level.
    merged: Option<[String; 2]>,
}

impl Levels {
    pub(super) fn number(
        &mut self,
        reader: &mut Reader<'_>,
        row: &Row,
        layout: &Layout,
        keeps_case: bool,
    ) -> Result<usize, Error> {
        let mut spelling = row.cell(layout.tiers[0]);
        if layout.tiers.len() > 1 {
            self.spelling.clear();
            self.spelling.extend(layout.tiers.iter().flat_map(|&tier| [row.cell(tier), "\0"]));
            spelling = &self.spelling;
        }
        if let Some(&number) = self.by_spelling.get(spelling) {
            return Ok(number as usize);
        }
        layout.tiers.iter().try_for_each(|&column| reader.check(row, column))?;
        // A level written 01, 1.0 or 1,000 is a number.
        let tier = |&column: &usize| {
            let number =
                reader.count(row, column).ok().filter(|_| !is_dotted_name(row.cell(column)));
            number.map_or_else(|| row.cell(column).to_owned(), |number| number.to_string())
        };
        let mut tiers = match layout.naming {
            Naming::InEvent => spelling.split(':').skip(1).map(str::to_owned).collect_vec(),
            _ => layout.tiers.iter().map(tier).collect(),
        };
        tiers.retain(|tier| !tier.is_empty());
        let level = tiers.pop().unwrap_or_default();
        let name = [tiers.join("-"), level];
        let key = if keeps_case { name.clone() } else { name.each_ref().map(|part| folded(part)) };
        let number = *self.by_folded_name.entry(key).or_insert(self.names.len() as u32);
        match self.names.get(number as usize) {
            Some(first) if first[1] != name[1] => {
                _ = self.merged.get_or_insert([first[1].clone(), name[1].clone()])
            }
            Some(_) => {}
            None if self.names.len() < MAX_LEVELS => self.names.push(name),
            None => {
                return Err(reader.blame(
                    row,
                    layout.level(),
                    Fault::new(format_args!("there are more than {MAX_LEVELS} levels")),
                ));
            }
        }
        if self.by_spelling.len() < 10 * MAX_LEVELS {
            self.by_spelling.insert(spelling.into(), number);
        }
        Ok(number as usize)
    }

    /// A level's name that two worlds have.
    fn shared_name(&self) -> Option<&str> {
        self.names.iter().map(|name| name[1].as_str()).duplicates().next()
    }

    /// Each level's name, with its world's in front only where that is needed to tell them apart.
    pub(super) fn names(&self) -> Vec<String> {
        let needs_worlds = self.shared_name().is_some();
        let name = |[world, level]: &[String; 2]| {
            if needs_worlds && !world.is_empty() {
                format!("{world}-{level}")
            } else {
                level.clone()
            }
        };
        self.names.iter().map(name).collect()
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        let merged = self.merged.as_ref().map(|[first, second]| {
            format!("`{}` and `{}` differ only in case or in how accents are stored, and count as one level; `exactNames` keeps them apart", brief(first), brief(second))
        });
        let split = self.shared_name().map(|name| {
            format!("several worlds have a level `{}`, so levels are named with their world; if they are the same level, make `columns.world` empty", brief(name))
        });
        merged.into_iter().chain(split)
    }
}

/// As `2.10` is: the tenth level of the second world.
fn is_dotted_name(level: &str) -> bool {
    level
        .rsplit_once(['.', ','])
        .is_some_and(|(_, last)| last.len() < 3 && last.bytes().any(|digit| digit != b'0'))
}

/// A key under which `world 2` comes before `world 10`.
pub(super) fn natural(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_ascii_lowercase())
    })
    .collect()
}
