//! A cell that names rows of another sheet, such as `slime x3 @5, wolf`.

use permille_config::{Fault, brief, unknown};
use permille_tables::folded;
use std::collections::BTreeMap;
use std::fmt;

const MAX_IN_CELL: usize = 1000;
const SEPARATORS: [char; 7] = [',', ';', '|', '\n', '，', '、', '；'];
const COUNT_MARKS: [&str; 3] = ["x", "×", "*"];
const LEVEL_MARKS: [&str; 5] = ["@", "level", "lvl", "lv.", "lv"];

/// The ids of a sheet's rows.
#[derive(Default)]
pub(super) struct Ids {
    written: Vec<String>,
    rows: BTreeMap<String, usize>,
}

/// One row that a cell names.
pub(super) struct Named {
    pub(super) row: usize,
    id: String,
    pub(super) count: Option<u64>,
    pub(super) level: Option<u64>,
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id)?;
        self.count.map_or(Ok(()), |count| write!(f, " x{count}"))?;
        self.level.map_or(Ok(()), |level| write!(f, " @{level}"))
    }
}

/// What comes before a last number that follows one of these marks, and that number.
fn marked<'a>(text: &'a str, marks: &[&str]) -> Option<(&'a str, u64)> {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let (number, before) = (text[before.len()..].parse().ok()?, before.trim_end());
    let start = |mark: &&str| {
        before
            .len()
            .checked_sub(mark.len())
            .filter(|&at| before.get(at..).is_some_and(|end| end.eq_ignore_ascii_case(mark)))
    };
    Some((before[..marks.iter().find_map(start)?].trim_end(), number))
}

/// What follows a first number, as in `3 slime` and `3x slime`, and that number.
fn counted(text: &str) -> Option<(&str, u64)> {
    let (first, rest) = text.split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let rest = ["x ", "× ", "* "].iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest);
    Some((rest.trim_start(), first.trim_end_matches(['x', 'X', '×', '*']).parse().ok()?))
}

impl Ids {
    /// Adds the next row's id. False if an earlier row has it.
    pub(super) fn push(&mut self, id: &str) -> bool {
        self.written.push(id.trim().to_owned());
        id.is_empty() || self.rows.insert(folded(id.trim()), self.written.len() - 1).is_none()
    }

    pub(super) fn read(&self, cell: &str, sheet: &str) -> Result<Vec<Named>, Fault> {
        let items = Vec::from_iter(
            cell.split(SEPARATORS)
                .map(str::trim)
                .filter(|item| !item.is_empty())
                .take(MAX_IN_CELL + 1),
        );
        if items.len() > MAX_IN_CELL {
            return Err(Fault::new(format_args!("a cell may name {MAX_IN_CELL} rows")));
        }
        items.into_iter().map(|item| self.one(item, sheet)).collect()
    }

    /// Where ids are numbers, either end of `2x 101` could be the count, so the end that leaves an id is taken.
    fn without_count<'a>(&self, text: &'a str) -> Option<(&'a str, u64)> {
        let readings = [marked(text, &COUNT_MARKS), counted(text)].into_iter().flatten();
        readings.min_by_key(|(id, _)| !self.rows.contains_key(&folded(id)))
    }

    /// An id is tried whole before anything is taken off it, so that `orc x2` may be an id too.
    fn one(&self, mut id: &str, sheet: &str) -> Result<Named, Fault> {
        let (mut count, mut level) = (None, None);
        loop {
            if let Some(&row) = self.rows.get(&folded(id)) {
                return Ok(Named { row, id: id.to_owned(), count, level });
            } else if let Some((rest, number)) =
                marked(id, &LEVEL_MARKS).filter(|_| level.is_none())
            {
                (id, level) = (rest, Some(number));
            } else if let Some((rest, number)) = self.without_count(id).filter(|_| count.is_none())
            {
                (id, count) = (rest, Some(number));
            } else {
                let ids = self.written.iter().map(String::as_str).filter(|id| !id.is_empty());
                let fault = unknown("id", id, &Vec::from_iter(ids));
                let form = if id.contains(|c: char| c.is_ascii_digit()) {
                    "; for three at level five, write `slime x3 @5`"
                } else {
                    ""
                };
                let missing = Fault::new(format_args!(
                    "the sheet `{}` has no row `{}`",
                    brief(sheet),
                    brief(id)
                ));
                return Err(
                    missing.with_help(format_args!("{}{form}", fault.help().unwrap_or_default()))
                );
            }
        }
    }
}
