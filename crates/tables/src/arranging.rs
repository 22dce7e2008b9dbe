//! A table saved again, with some rows moved, repeated or dropped.

use crate::reader::Form;
use crate::{Row, Table};
use permille_config::{Error, Fault};
use std::collections::{BTreeMap, BTreeSet};

impl Table {
    /// The file with `order` in place of `rows`, both by their [numbers](Row::number). `order` may repeat
    /// some and leave others out. All other rows stay where they are among them.
    ///
    /// A workbook's rows move as its own sorting moves them, with their formats and their formulas. None
    /// is inserted or deleted, so more of them go on below the last, and fewer leave the last ones empty.
    ///
    /// # Errors
    /// If the file cannot be written back in its own format, or a workbook has something in the way.
    pub fn arranged(&self, rows: &[u64], order: &[u64]) -> Result<Vec<u8>, Error> {
        let all = self.rows.iter().chain(&self.others).chain([&self.header]);
        let all: BTreeMap<_, _> = all.map(|row| (row.number(), row)).collect();
        let rows = BTreeSet::from_iter(rows.iter().copied());
        let saved = match &self.form {
            _ if !order.iter().all(|row| rows.contains(row) && all.contains_key(row)) => {
                Err(Fault::new("the new order has a row that is not there"))
            }
            Form::Text(dialect) => Ok(dialect.write(lines(&all, &rows, order).into_iter())),
            #[cfg(feature = "xlsx")]
            Form::Workbook(sheet) => self.sorted(&sheet.name, &all, &rows, order),
            _ => Err(Fault::new("only CSV, TSV and xlsx are written back")),
        };
        saved.map_err(|fault| Error::new(&self.name, fault))
    }

    #[cfg(feature = "xlsx")]
    fn sorted(
        &self,
        sheet: &str,
        all: &BTreeMap<u64, &Row>,
        rows: &BTreeSet<u64>,
        order: &[u64],
    ) -> Result<Vec<u8>, Fault> {
        use crate::patch::{self, RowMoves, stale};
        use crate::workbook::damaged;

        let help = "undo that change to the order, and make it in your spreadsheet program";
        let below = rows.last().map_or(1, |last| last + 1)..;
        let places = rows.iter().copied().chain(below).take(rows.len().max(order.len()));
        let sources = places.enumerate().map(|(at, to)| (to, order.get(at).copied()));
        let sources: BTreeMap<_, _> = sources.filter(|&(to, from)| from != Some(to)).collect();
        let is_taken =
            |to: &&u64| !rows.contains(to) && all.get(to).is_some_and(|row| !row.is_blank());
        if let Some(taken) = sources.keys().find(is_taken) {
            let fault = Fault::new(format_args!("a new row would overwrite row {taken}"));
            return Err(fault.with_help(help));
        }
        let moves = RowMoves::new(&self.bytes, sheet, &sources).map_err(damaged)?;
        let obstacle = std::cell::Cell::new(None);
        let edit = |xml: &str| {
            obstacle.set(moves.obstacle(xml)?);
            moves.apply(xml)
        };
        let moved = patch::apply(&self.bytes, sheet, &edit, &stale::Stale::new());
        if let Some(obstacle) = obstacle.take() {
            let fault = Fault::new(format_args!("its rows cannot move without {obstacle}"));
            return Err(fault.with_help(help));
        }
        let moved = moved.map_err(damaged)?;
        let width = all.values().map(|row| row.len()).max().unwrap_or(0);
        let mut changed = sources.keys().flat_map(|&row| (0..width).map(move |at| (row, at)));
        let stale = stale::find(&moved, sheet, &mut changed).map_err(damaged)?;
        patch::apply(&moved, sheet, &|xml| Ok(xml.to_owned()), &stale).map_err(damaged)
    }
}

/// The numbered lines of a text. A row that is dropped takes its line with it, and a repeat gets a new one.
fn lines(
    all: &BTreeMap<u64, &Row>,
    rows: &BTreeSet<u64>,
    order: &[u64],
) -> Vec<(u64, Vec<String>)> {
    let (mut kept, mut groups) = (BTreeSet::new(), Vec::<Vec<u64>>::new());
    for &row in order {
        match (kept.insert(row), groups.last_mut()) {
            (false, Some(group)) => group.push(row),
            _ => groups.push(vec![row]),
        }
    }
    let (mut groups, mut lines, mut shift) = (groups.into_iter(), Vec::new(), 0);
    for &number in all.keys() {
        let group = match (rows.contains(&number), kept.contains(&number)) {
            (false, _) => vec![number],
            (true, true) => groups.next().unwrap_or_default(),
            (true, false) => Vec::new(),
        };
        for row in group.iter().map(|source| all[source]) {
            lines.push((number.saturating_add_signed(shift), row.untrimmed_cells().collect()));
            shift += 1;
        }
        shift -= 1;
    }
    lines
}
