//! Tables as people keep them: CSV, TSV, JSON lines and xlsx, in any country's settings.
//!
//! A [`Reader`] streams rows, and a [`Table`] holds them all and can be written back with some
//! cells changed. Both pass over a title above the header and empty rows, and find the separator,
//! the encoding and the decimal mark. A value with two readings is an error that names both.
//!
//! ```
//! use permille_tables::{Options, Table};
//!
//! let file = "World 1\n\nLevel;Target\nMeadow;61,9 %\n";
//! let table = Table::read("levels.csv", file.as_bytes().to_vec(), &Options::default(), &[])?;
//! assert_eq!(table.value(0, table.column("target")?)?, "61.9%");
//! # Ok::<(), permille_tables::config::Error>(())
//! ```

mod arranging;
mod delimited;
mod footers;
mod headings;
mod json_lines;
mod numbers;
#[cfg(feature = "xlsx")]
mod patch;
mod reader;
mod row;
mod saving;
mod whole;
#[cfg(feature = "xlsx")]
mod workbook;

pub use permille_config as config;
pub use reader::{Options, Reader};
pub use row::Row;
pub use whole::{Selection, Table};

use permille_config::encoding::decode_any;
use permille_config::{Error, Fault};
use unicode_normalization::UnicodeNormalization;

const MAX_WORKBOOK_BYTES: u64 = 256 << 20;
const MAX_ROW_BYTES: usize = 16 << 20;

/// A block of cells. Rows count from 1, and columns from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Range {
    rows: std::ops::RangeInclusive<u64>,
    columns: std::ops::RangeInclusive<usize>,
}

#[cfg(not(feature = "xlsx"))]
mod workbook {
    use crate::{Fault, Row, reader::Worksheet};

    pub(crate) fn read(
        _: &[u8],
        _: Option<&str>,
        _: &[&str],
        _: usize,
    ) -> Result<(Worksheet, Vec<Row>), Fault> {
        Err(Fault::new("this build does not read xlsx").with_help("save the sheet as CSV"))
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Fault {
    Fault::new(format_args!("cannot be read: {cause}"))
}

fn in_row(number: u64, cause: &Fault) -> Fault {
    let fault = Fault::new(format_args!("row {number}: {}", cause.message()));
    cause.help().into_iter().fold(fault, Fault::with_help)
}

fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// A heading without its case, spaces and punctuation, so that `Num Attempts` is `num_attempts`.
pub fn plain(heading: &str) -> String {
    heading.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A name in lower case and composed, so that `Café` is `café` as macOS or Windows spells it.
pub fn folded(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

/// A file's text, or for a workbook its first sheet as lines with tabs between the cells.
///
/// # Errors
/// If the file cannot be read as text or as a workbook.
pub fn text(name: &str, bytes: &[u8]) -> Result<String, Error> {
    Ok(text_in(name, bytes, None)?.0)
}

/// [`text`] in a given encoding. If there is none and one had to be guessed, a warning comes too.
///
/// # Errors
/// If the file cannot be read as text or as a workbook.
pub fn text_in(
    name: &str,
    bytes: &[u8],
    encoding: Option<&str>,
) -> Result<(String, Option<String>), Error> {
    if !is_workbook(bytes) {
        let (text, saved) = decode_any(name, bytes, encoding)?;
        let lines = text.split_inclusive('\n');
        let unfenced = lines.map(|line| if row::is_fence(line) { "\n" } else { line });
        return Ok((unfenced.collect(), saved.warning(name)));
    }
    let (mut text, mut lines) = (String::new(), 0);
    let (_, rows) =
        workbook::read(bytes, None, &[], usize::MAX).map_err(|fault| Error::new(name, fault))?;
    for row in rows.iter().filter(|row| !row.is_blank()) {
        // A word and its clue come first, and the day on which it was added may follow.
        for column in (0..row.len()).filter(|&at| at < 2 || row.stored(at) != row::Stored::Date) {
            reader::computed(row, column)
                .map_err(|fault| reader::blame(name, row, column, fault))?;
        }
        let cells: Vec<_> = row.cells().map(|cell| cell.replace(['\t', '\n', '\r'], " ")).collect();
        text += &"\n".repeat(row.number().saturating_sub(lines + 1) as usize);
        text += &format!("{}\t\n", cells.join("\t"));
        lines = row.number();
    }
    Ok((text, None))
}

/// A cell as a spreadsheet names it, such as `D5`. Columns count from 0, and rows from 1.
pub fn cell_name(column: usize, row: u64) -> String {
    let places = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<_> = places.map(|place| char::from(b'A' + (place % 26) as u8)).collect();
    format!("{}{row}", letters.iter().rev().collect::<String>())
}
