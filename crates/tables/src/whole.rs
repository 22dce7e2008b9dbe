//! A table in memory.

use crate::footers::Doubt;
use crate::numbers::Marks;
use crate::reader::{self, Form, HEAD_ROWS, Options, Reader, is_comment};
use crate::row::{Stored, is_error_value};
use crate::{Row, folded, footers};
use permille_config::{Error, Fault, brief};

const MAX_ROWS: usize = 1 << 20;
/// Unpacked, since gzip can make a small file of a large one.
const MAX_BYTES: usize = 512 << 20;
/// More than any table has of footers, which are known only at its end.
const SPARE_ROWS: usize = 100;

/// Which rows of a table are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a> {
    /// The headings of the columns that are read; none for all.
    pub columns: &'a [&'a str],
    /// Headings, each with the text that a row must have under it, in any case.
    pub filter: &'a [(&'a str, &'a str)],
    /// The most rows that may be selected. Reading stops soon after.
    pub limit: usize,
}

/// A whole table. Rows count from 0 at the first of data, and only those selected count.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) name: String,
    pub(crate) header: Row,
    pub(crate) rows: Vec<Row>,
    /// Titles, headings, comments, footers, and rows that are empty or not selected.
    pub(crate) others: Vec<Row>,
    pub(crate) marks: Marks,
    pub(crate) form: Form,
    #[cfg_attr(not(feature = "xlsx"), allow(dead_code))]
    pub(crate) bytes: Vec<u8>,
    has_comment_column: bool,
    notes: Vec<String>,
    warnings: Vec<String>,
}

/// A [`Selection`] by columns' numbers.
struct Filter {
    columns: Vec<usize>,
    tests: Vec<(usize, String)>,
}

impl Filter {
    fn new(reader: &Reader<'_>, selection: Selection<'_>) -> Result<Self, Error> {
        let test = |(heading, text): &(&str, &str)| Ok((reader.column(heading)?, folded(text)));
        Ok(Self {
            tests: selection.filter.iter().map(test).collect::<Result<_, Error>>()?,
            columns: selection
                .columns
                .iter()
                .map(|heading| reader.column(heading))
                .collect::<Result<_, _>>()?,
        })
    }

    fn passes(&self, row: &Row) -> bool {
        self.tests.iter().all(|(column, text)| folded(row.cell(*column)) == *text)
    }

    /// Whether a row only carries on the one above, in columns that are not read.
    fn is_continuation(&self, row: &Row) -> bool {
        !self.columns.is_empty() && !self.columns.iter().any(|&column| row.has_own(column))
    }
}

impl Table {
    /// Reads a file of up to a million rows, finding its header as [`Reader::open`] does.
    ///
    /// # Errors
    /// If the file is no table, is damaged, or passes a limit.
    pub fn read(
        name: &str,
        bytes: Vec<u8>,
        options: &Options,
        expected: &[&str],
    ) -> Result<Self, Error> {
        Self::select(
            name,
            bytes,
            options,
            expected,
            Selection { columns: &[], filter: &[], limit: MAX_ROWS },
        )
    }

    /// [`read`](Self::read), for only some rows.
    ///
    /// # Errors
    /// If the file is no table, is damaged, or passes a limit.
    pub fn select(
        name: &str,
        bytes: Vec<u8>,
        options: &Options,
        expected: &[&str],
        selection: Selection<'_>,
    ) -> Result<Self, Error> {
        let load = |most| {
            let reader = Reader::start(name, Box::new(&bytes[..]), options, expected, most);
            Self::load(name, reader.map_err(|fault| Error::new(name, fault))?, options, selection)
        };
        // A workbook is not streamed, so its first rows are tried alone in case they pass the limit.
        let mut table = load(selection.limit.saturating_add(HEAD_ROWS))?;
        if matches!(&table.form, Form::Workbook(sheet) if sheet.is_cut_short) {
            table = load(usize::MAX)?;
        }
        Ok(Self { bytes, ..table })
    }

    fn load(
        name: &str,
        mut reader: Reader<'_>,
        options: &Options,
        selection: Selection<'_>,
    ) -> Result<Self, Error> {
        let filter = Filter::new(&reader, selection)?;
        let refuse = |why: String| Err(Error::new(name, Fault::new(why)));
        let (mut rows, mut others) = (Vec::new(), std::mem::take(&mut reader.titles));
        let (mut row, mut size, mut selected, mut comments) = (Row::default(), 0, 0, Vec::new());
        while reader.next_or_blank(&mut row)? {
            size += row.bytes();
            if rows.len() + others.len() == MAX_ROWS || size > MAX_BYTES {
                return refuse(format!(
                    "a table may have at most {MAX_ROWS} rows and 512 MiB of text"
                ));
            }
            if is_comment(&reader.comment, &row) {
                comments.push(row.number());
                others.push(row.clone());
            } else if reader.is_filler(&row) {
                others.push(row.clone());
            } else {
                filter.tests.iter().try_for_each(|test| reader.check(&row, test.0))?;
                selected += usize::from(filter.passes(&row) && !filter.is_continuation(&row));
                if selected > selection.limit.saturating_add(SPARE_ROWS) {
                    return refuse(format!(
                        "it has more than the limit of {} rows for this list",
                        selection.limit
                    ));
                }
                reader::learn(&mut reader.marks, &row);
                rows.push(row.clone());
            }
        }
        let first_footer = options.footer_rows.map_or_else(
            || footers::first(&reader.header, &rows),
            |count| rows.len().saturating_sub(count),
        );
        let footers = rows.split_off(first_footer);
        let footer_doubt = footers::doubt(&rows, &reader.marks)
            .filter(|_| options.footer_rows.is_none())
            .zip(rows.last().map(Row::number));
        others.extend(rows.extract_if(.., |row| !filter.passes(row)));
        let continuations: Vec<_> =
            rows.extract_if(.., |row| filter.is_continuation(row)).collect();
        let mut table = Self {
            name: name.to_owned(),
            header: reader.header.clone(),
            rows,
            others,
            marks: reader.marks,
            form: reader.form(),
            bytes: Vec::new(),
            has_comment_column: reader.comment == "#"
                || is_comment(&reader.comment, &reader.header),
            notes: Vec::new(),
            warnings: reader.warnings(),
        };
        table.has_comment_column &= table.rows.iter().all(|row| row.cell(0).is_empty());
        table.note(&comments, "a comment", "comments");
        table.pass_over(reader.subheadings, "a heading", "headings");
        table.pass_over(
            continuations,
            "empty in every column that is read",
            "empty in every column that is read",
        );
        footers.into_iter().for_each(|row| table.pass_over(vec![row], "a footer", "footers"));
        table.check_doubtful_rows(reader.doubtful_heading, footer_doubt, options)?;
        Ok(table)
    }

    fn pass_over(&mut self, rows: Vec<Row>, one: &str, several: &str) {
        self.note(&rows.iter().map(Row::number).collect::<Vec<_>>(), one, several);
        self.others.extend(rows);
    }

    fn note(&mut self, rows: &[u64], one: &str, several: &str) {
        let listed: Vec<_> = rows.iter().take(10).map(u64::to_string).collect();
        let (listed, name) = (listed.join(", "), &self.name);
        self.notes.extend(match rows.len() {
            0 => None,
            1 => Some(format!("Row {listed} of {name} is passed over as {one}.")),
            2..=10 => Some(format!("Rows {listed} of {name} are passed over as {several}.")),
            count => Some(format!(
                "Rows {listed} and {} more of {name} are passed over as {several}.",
                count - 10
            )),
        });
    }

    /// Refuses a row that is as likely not to be data, with the key that settles it.
    fn check_doubtful_rows(
        &mut self,
        heading: Option<u64>,
        footer: Option<(Doubt, u64)>,
        options: &Options,
    ) -> Result<(), Error> {
        const FOOTER: &str = "set `footerRows` to 1 if it is a footer, or to 0 if it is data";
        let numbered = |number: u64| self.rows.iter().find(|row| row.number() == number);
        let refuse = |row: Option<&Row>, why: &str, help: &str| {
            let Some(row) = row else { return Ok(()) };
            let text = brief(row.filled().next().unwrap_or_default());
            let fault = Fault::new(format_args!("the row `{text}` {why}")).with_help(help);
            Err(reader::blame(&self.name, row, 0, fault))
        };
        match footer {
            Some((Doubt::Likely(why), number)) => refuse(numbered(number), why, FOOTER)?,
            Some((Doubt::Slight, number)) if numbered(number).is_some() => {
                self.warnings.push(format!(
                    "row {number} of {} is read as data, but holds the sum of the rows above it; {FOOTER}",
                    self.name
                ));
            }
            _ => {}
        }
        if let Some(number) = heading {
            let header = self.header.number();
            let help =
                format!("set `headerRows` to {number} if it is one, or to {header} if it is data");
            refuse(numbered(number), "looks like a heading", &help)?;
        }
        if options.footer_rows.is_none() {
            refuse(
                self.rows.iter().rev().skip(1).rfind(|row| row.is_total()),
                "is named like a subtotal",
                "leave it out with `where` or a `comment` mark, or set `footerRows` if it is data",
            )?;
        }
        for mark in ["#", "//"].into_iter().filter(|_| options.comment.is_none()) {
            // `#N/A` is refused where it is read.
            let is_marked =
                |row: &&Row| row.cell(0).starts_with(mark) && !is_error_value(row.cell(0));
            if !self.rows.iter().all(|row| row.cell(0).starts_with(mark)) {
                let help =
                    format!("set `comment` to \"{mark}\" if it is, or to \"\" if it is data");
                refuse(self.rows.iter().find(is_marked), "may be switched off", &help)?;
            }
        }
        Ok(())
    }

    /// The name of its sheet, if it is in a workbook.
    pub fn sheet(&self) -> Option<&str> {
        if let Form::Workbook(sheet) = &self.form { Some(&sheet.name) } else { None }
    }

    /// Whether the first column holds nothing but marks for comments.
    pub fn has_comment_column(&self) -> bool {
        self.has_comment_column
    }

    /// Sentences that say which rows were passed over.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// What was read in one of two ways, and the key that settles it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The headings.
    pub fn header(&self) -> &Row {
        &self.header
    }

    /// The rows under them.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The column with this heading, whatever its case and spacing.
    ///
    /// # Errors
    /// If no column has that heading, or several do.
    pub fn column(&self, heading: &str) -> Result<usize, Error> {
        reader::column(&self.name, &self.form, &self.header, heading)
    }

    /// A cell's text. A number comes with a decimal point and no separators.
    ///
    /// # Errors
    /// If the cell has two readings, or holds an error, a date or a formula with no stored value.
    pub fn value(&self, row: usize, column: usize) -> Result<String, Error> {
        let Some(cells) = self.rows.get(row) else { return Ok(String::new()) };
        reader::value(&self.marks, cells, column, false)
            .map_err(|fault| self.blame(Some(row), column, fault))
    }

    /// Whether a cell is in per cent: by its text or its format, or if it is empty, by its column's.
    pub fn shows_per_cent(&self, row: usize, column: usize) -> bool {
        let shows = |row: &Row| match row.cell(column) {
            "" => matches!(row.stored(column), Stored::Share | Stored::PerCent).then_some(true),
            text => Some(text.ends_with('%')),
        };
        let own = self.rows.get(row).and_then(shows);
        own.or_else(|| self.rows.iter().take(100).find_map(shows)).unwrap_or(false)
    }

    /// A fault as an error in one cell: of the header, if there is no such row.
    pub fn blame(&self, row: Option<usize>, column: usize, fault: Fault) -> Error {
        let row = row.and_then(|row| self.rows.get(row));
        reader::blame(&self.name, row.unwrap_or(&self.header), column, fault)
    }
}
