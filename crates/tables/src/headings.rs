//! Which rows are not data: titles, headings and comments.
//!
//! Config tools such as Luban and xresloader put rows of types and descriptions under the names.

use crate::numbers::is_number;
use crate::{Row, plain};
use permille_config::Fault;
use std::collections::VecDeque;

pub(crate) const MAX_TITLE_ROWS: usize = 30;
/// The most unmarked rows of types and descriptions that are sought under the names.
const MAX_SUBHEADINGS: usize = 4;
const NUMBER_TYPES: &str =
    "int integer uint long ulong short ushort byte float double number num decimal i u f";
const OTHER_TYPES: &str = "string str text bool boolean list array map dict set enum json date datetime vector table object";

/// The row that names the columns. `last` is the number of the last that it may be.
pub(crate) fn header_at(
    rows: &VecDeque<Row>,
    expected: &[&str],
    last: Option<u64>,
) -> Result<usize, Fault> {
    let expected: Vec<_> = expected.iter().map(|heading| plain(heading)).collect();
    let filled = |row: &Row| row.filled().count();
    let top = || {
        rows.iter()
            .enumerate()
            .filter(|(_, row)| !row.is_blank() && !row.is_fence())
            .filter(|(_, row)| last.is_none_or(|last| row.number() <= last))
            .take(MAX_TITLE_ROWS)
    };
    let known = top()
        .map(|(at, row)| {
            (
                row.cells()
                    .filter(|cell| !cell.is_empty() && expected.contains(&plain(cell)))
                    .count(),
                std::cmp::Reverse(at),
            )
        })
        .max();
    let mut fullest: Vec<_> = top().map(|(_, row)| filled(row)).collect();
    fullest.sort_unstable_by(|a, b| b.cmp(a));
    if fullest.is_empty() {
        return Err(Fault::new("the table is empty"));
    }
    // The fullest row of all may be one whose cells have slipped.
    let wordy = fullest
        .iter()
        .take(2)
        .find_map(|&full| {
            top().find(|(_, row)| 3 * filled(row) > 2 * full && !row.cells().any(is_number))
        })
        .map(|found| found.0);
    let found = known.filter(|known| known.0 > 0).map(|known| known.1.0).or(wordy);
    found.ok_or_else(|| {
        Fault::new("no row looks like a header").with_help("name the columns in the first row")
    })
}

/// A cell without the byte-order mark and the quotes that the start of a second file leaves on it.
fn unmarked(cell: &str) -> &str {
    cell.strip_prefix('\u{feff}').map_or(cell, |rest| rest.trim_matches('"'))
}

/// Whether a row repeats another, as where two exports were joined.
#[inline]
pub(crate) fn repeats(row: &Row, heading: &Row) -> bool {
    let same = |column| unmarked(row.cell(column)) == heading.cell(column);
    (0..row.len().max(heading.len())).all(same)
}

/// Whether a row has only the header's names, in another order or case.
#[inline]
pub(crate) fn is_other_header(row: &Row, header: &Row) -> bool {
    let is_heading = |cell| header.cells().any(|own| own.eq_ignore_ascii_case(unmarked(cell)));
    row.cell(0).ends_with(|last: char| !last.is_ascii_digit())
        && row.filled().all(is_heading)
        && row.filled().any(|cell| cell != row.cell(0))
}

/// The start of a first cell that switches its row off, where the user has named none. A single `#`
/// does so only in a first column that is kept for it, since `#1` may be a name.
pub(crate) fn comment_mark(header: &Row, rows: &VecDeque<Row>) -> &'static str {
    let is_mark = |row: &Row| row.cell(0).is_empty() || row.cell(0).starts_with('#');
    let has_unmarked = rows.iter().any(|row| row.cell(0).is_empty() && !row.is_blank());
    if is_mark(header) && rows.iter().all(is_mark) && has_unmarked { "#" } else { "##" }
}

/// Whether a cell is a type such as `int32`, `float?` or `list<int>`, of one of these names.
fn is_type(cell: &str, names: &str) -> bool {
    let cell = cell.trim_start_matches('(');
    let (name, rest) =
        cell.split_at(cell.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(cell.len()));
    let is_sized = ["8", "16", "32", "64"].contains(&rest);
    let ends_well = is_sized
        || name.len() > 1
            && (rest.is_empty()
                || ["2", "3"].contains(&rest)
                || rest.starts_with(['[', '<', '?', ',', '#', '&', '!', ':', '(']));
    ends_well && names.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

/// How many of the rows under the names are surely headings too, and how many may be.
pub(crate) fn subheadings(
    header: &Row,
    rows: &VecDeque<Row>,
    is_comment: &dyn Fn(&Row) -> bool,
) -> (usize, usize) {
    let is_wordy = |row: &&Row| is_comment(row) || !row.cells().any(is_number);
    let wordy = rows.iter().take_while(is_wordy).take(MAX_SUBHEADINGS).count();
    let is_types = |row: &Row| {
        let types = row
            .filled()
            .filter(|cell| is_type(cell, NUMBER_TYPES) || is_type(cell, OTHER_TYPES))
            .count();
        // A column of a type that the team defined does not stop the rest from being types.
        types > 1 && 2 * types > row.filled().count()
    };
    let data = || rows.iter().skip(wordy).filter(|row| !is_comment(row)).take(100);
    let holds_numbers = |column: &usize| {
        let mut cells =
            data().map(|row| row.cell(*column)).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some() && cells.all(is_number)
    };
    let numeric: Vec<_> = (0..header.len()).filter(holds_numbers).collect();
    let has_types = rows.iter().take(wordy).any(is_types);
    let (mut sure, mut possible) = (0, 0);
    for (row, count) in rows.iter().take(wordy).zip(1..) {
        let is_label = |column: &&usize| {
            let cell = row.cell(**column);
            cell.contains(char::is_alphabetic)
                && (has_types || !cell.contains(|c: char| c.is_ascii_digit()))
        };
        let mut labels: Vec<_> =
            numeric.iter().filter(is_label).map(|&column| row.cell(column)).collect();
        let are_all_labels = !numeric.is_empty() && labels.len() == numeric.len();
        // Data may say `none` or `TBD` all along a row, where headings differ.
        labels.dedup();
        let is_merged_heading = (0..row.len())
            .any(|column| row.is_copy(column) && row.cell(column) == header.cell(column));
        if is_types(row)
            || is_merged_heading
            || has_types && !labels.is_empty()
            || are_all_labels && labels.len() > 1
        {
            sure = count;
        } else if are_all_labels && !is_comment(row) {
            possible = count;
        }
    }
    (sure, possible.max(sure))
}
