//! Rows of an xlsx sheet.

use crate::headings::MAX_TITLE_ROWS;
use crate::patch::asks_for_recalculation;
use crate::patch::stale::Stale;
use crate::reader::{HEAD_ROWS, Worksheet};
use crate::row::Stored;
use crate::saving::Changes;
use crate::{Range, Row, cell_name, plain};
use calamine::{DataRef, Reader, Xlsx};
use permille_config::{Fault, choose};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};

const MAX_CELLS: u64 = 20_000_000;
const MAX_ROWS: u32 = 1 << 20;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Fault {
    Fault::new(format_args!("cannot be read as xlsx: {cause}"))
}

/// Guards against a zip bomb by measuring the real unpacked size.
fn check_size(bytes: &[u8]) -> Result<(), Fault> {
    let (mut archive, mut left) =
        (zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, 4 * super::MAX_WORKBOOK_BYTES);
    for at in 0..archive.len() {
        left -= io::copy(&mut archive.by_index(at).map_err(damaged)?.take(left), &mut io::sink())
            .map_err(damaged)?;
    }
    if left == 0 { Err(Fault::new("it unpacks to more than the limit of 1 GiB")) } else { Ok(()) }
}

/// A number as a spreadsheet shows it, to 15 digits, so that 0.1 + 0.2 is 0.3.
fn shown(number: f64) -> String {
    let rounded = format!("{number:.14e}").parse().unwrap_or(number);
    if rounded.abs() < 1e21 { rounded.to_string() } else { format!("{rounded:e}") }
}

/// A sheet and its first `most` rows. Unless one is named, it is the first with the most of the
/// `expected` headings in one row near its top.
pub(crate) fn read(
    bytes: &[u8],
    sheet: Option<&str>,
    expected: &[&str],
    most: usize,
) -> Result<(Worksheet, Vec<Row>), Fault> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut names = workbook.sheet_names();
    if let Some(sheet) = sheet {
        names = vec![
            names[choose("sheet", sheet, &names.iter().map(String::as_str).collect::<Vec<_>>())?]
                .clone(),
        ];
    } else {
        let visible = workbook
            .sheets_metadata()
            .iter()
            .filter(|sheet| sheet.visible == calamine::SheetVisible::Visible);
        names = visible
            .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
            .map(|sheet| sheet.name.clone())
            .collect();
    }
    let expected = BTreeSet::from_iter(expected.iter().map(|heading| plain(heading)));
    let found_in = |row: &Row| row.cells().filter(|cell| expected.contains(&plain(cell))).count();
    let mut best = None;
    for name in names {
        let top = rows(&mut workbook, &name, HEAD_ROWS)?;
        let found =
            top.iter().filter(|row| !row.is_blank()).take(MAX_TITLE_ROWS).map(found_in).max();
        if found > best.as_ref().and_then(|(found, _)| *found) {
            best = Some((found, name));
        }
        if found >= Some(expected.len()) {
            break;
        }
    }
    let Some((_, name)) = best else { return Ok(Default::default()) };
    let mut rows = rows(&mut workbook, &name, most)?;
    let mut sheet = Worksheet { name, merged: Vec::new(), is_cut_short: rows.len() == most };
    if !sheet.is_cut_short {
        let is_outdated = asks_for_recalculation(bytes).map_err(damaged)?;
        mark_uncomputed(&mut workbook, &sheet.name, &mut rows, is_outdated)?;
        let range = |block: calamine::Dimensions| Range {
            rows: u64::from(block.start.0) + 1..=u64::from(block.end.0) + 1,
            columns: block.start.1 as usize..=block.end.1 as usize,
        };
        sheet.merged = workbook
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(damaged)?
            .into_iter()
            .map(range)
            .collect();
        spread_merged(&sheet.merged, &mut rows)?;
    }
    Ok((sheet, rows))
}

/// A script that writes a workbook leaves its formulas without values, or stores 0 for each and asks
/// for them to be recalculated. They would pass for empty, or for 0.
fn mark_uncomputed(
    workbook: &mut Workbook<'_>,
    sheet: &str,
    rows: &mut Vec<Row>,
    is_outdated: bool,
) -> Result<(), Fault> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut by_number: BTreeMap<_, _> = rows.drain(..).map(|row| (row.number(), row)).collect();
    let mut room = MAX_CELLS;
    while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
        let is_placeholder = match cell.value {
            DataRef::Empty => true,
            DataRef::Float(number) => is_outdated && number == 0.0,
            DataRef::Int(number) => is_outdated && number == 0,
            _ => false,
        };
        let (true, Some(formula)) = (is_placeholder, &cell.formula) else { continue };
        let (number, column) = (u64::from(cell.pos.0) + 1, cell.pos.1 as usize);
        let row = by_number.entry(number).or_insert_with(|| numbered(number));
        room =
            room.checked_sub(column.abs_diff(row.len()) as u64 + 1).ok_or_else(too_many_cells)?;
        row.replace(column, &format!("={formula}"), Stored::Uncomputed, false);
    }
    rows.extend(by_number.into_values());
    Ok(())
}

/// Copies a merged cell into each of its rows. Across columns only a number is copied, since text
/// there is a title or a heading over several.
fn spread_merged(merged: &[Range], rows: &mut [Row]) -> Result<(), Fault> {
    let width = rows.iter().map(Row::len).max().unwrap_or(0);
    let mut room = super::MAX_WORKBOOK_BYTES;
    for range in merged {
        let Ok(top) = rows.binary_search_by_key(range.rows.start(), Row::number) else { continue };
        let left = *range.columns.start();
        let (text, stored) = (rows[top].cell(left).to_owned(), rows[top].stored(left));
        let right = if stored == Stored::Text {
            left
        } else {
            width.min(range.columns.end() + 1).saturating_sub(1)
        };
        for (index, row) in
            rows[top..].iter_mut().take_while(|row| range.rows.contains(&row.number())).enumerate()
        {
            for column in
                (left..=right).filter(|&column| !text.is_empty() && (index, column) != (0, left))
            {
                room = room.checked_sub((text.len() + width) as u64).ok_or_else(too_many_cells)?;
                row.replace(column, &text, stored, true);
            }
        }
    }
    Ok(())
}

fn numbered(number: u64) -> Row {
    let mut row = Row::default();
    row.start(number);
    row
}

fn too_many_cells() -> Fault {
    Fault::new("the sheet has more than the limit of 20 million cells")
}

/// What a number format makes of a number. A cell that shows 62% would otherwise pass for 0.62‰ or 62‰.
fn stored_as(format: &str) -> Stored {
    let is_share = format
        .split('"')
        .step_by(2)
        .any(|part| part.replace("\\%", "").replace("_%", "").contains('%'));
    match is_share {
        true => Stored::Share,
        false if format.replace("_%", "").contains(['%', '％']) => Stored::PerCent,
        false => Stored::Number,
    }
}

/// Checks that a patched copy has its changes, and no others. In a sheet whose rows and cells
/// disagree on their numbers, a patch can land elsewhere.
pub(crate) fn check_copy(
    files: [&[u8]; 2],
    sheet: &str,
    changes: &Changes,
    stale: &Stale,
) -> Result<(), Fault> {
    let [old, new] =
        files.map(|bytes| rows(&mut Xlsx::new(Cursor::new(bytes)).ok()?, sheet, usize::MAX).ok());
    fn cells(rows: &[Row]) -> impl Iterator<Item = ((u64, usize), &str)> {
        let all = rows.iter().flat_map(|row| (0..).map(|at| (row.number(), at)).zip(row.cells()));
        all.filter(|cell| !cell.1.is_empty())
    }
    let is_changed = |cell: &((u64, usize), &str)| changes.contains_key(&cell.0);
    let is_kept = |cell: &((u64, usize), &str)| {
        !is_changed(cell) && stale.get(sheet).is_none_or(|cells| !cells.contains(&cell.0))
    };
    let wanted = changes.iter().filter(|change| !change.1.text.trim().is_empty());
    let sound = old.zip(new).is_some_and(|(old, new)| {
        let changed = cells(&new).filter(is_changed).map(|cell| cell.0);
        cells(&old).filter(is_kept).eq(cells(&new).filter(is_kept))
            && changed.eq(wanted.map(|change| *change.0))
    });
    let fault = || {
        Fault::new("its cells are out of order, so values cannot be written back")
            .with_help("open the workbook and save it again")
    };
    sound.then_some(()).ok_or_else(fault)
}

fn rows(workbook: &mut Workbook<'_>, sheet: &str, most: usize) -> Result<Vec<Row>, Fault> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let formats = cells.styles().iter().map(|style| style.number_format.as_ref());
    let formats: Vec<_> = formats
        .map(|format| format.map_or(Stored::Number, |format| stored_as(&format.format_code)))
        .collect();
    let (mut rows, mut count) = (Vec::<Row>::new(), 0);
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let (number, column) =
            (u64::from(cell.get_position().0) + 1, cell.get_position().1 as usize);
        let stored = formats.get(style).copied().unwrap_or(Stored::Number);
        let (text, stored) = match (cell.get_value(), stored) {
            (DataRef::Empty, Stored::Number) => continue,
            // What is written here later must be in per cent too.
            (DataRef::Empty, _) => (String::new(), stored),
            (DataRef::Float(share), Stored::Share) => (shown(100.0 * share) + "%", stored),
            (DataRef::Float(number), Stored::PerCent) => (shown(*number) + "%", stored),
            (DataRef::Float(number), _) => (shown(*number), stored),
            // Not as its serial number: a spreadsheet turns 1/2 or 1.10 into a date unasked.
            (DataRef::DateTime(date), _) => {
                (format!("a date or time ({})", date.as_f64()), Stored::Date)
            }
            (DataRef::DateTimeIso(date), _) => (date.clone(), Stored::Date),
            (DataRef::Error(error), _) => (error.to_string(), Stored::Error),
            (other, _) => (calamine::Data::from(other.clone()).to_string(), Stored::Text),
        };
        if rows.last().is_none_or(|row| row.number() < number) {
            if rows.len() == most {
                break;
            }
            rows.push(numbered(number));
        }
        let last = rows.last_mut().filter(|row| {
            row.number() == number && row.len() <= column && number <= MAX_ROWS.into()
        });
        let row = last.ok_or_else(|| {
            damaged(format_args!("cell {} is out of place", cell_name(column, number)))
        })?;
        count += (column + 1 - row.len()) as u64;
        if count > MAX_CELLS {
            return Err(too_many_cells());
        }
        (row.len()..column).for_each(|_| row.push("", Stored::Text));
        row.push(&text, stored);
    }
    Ok(rows)
}
