//! A table's header, and then its rows one at a time.

use crate::delimited::{Delimited, Dialect};
use crate::headings::{comment_mark, header_at, is_other_header, repeats, subheadings};
use crate::json_lines::{JsonLines, Nested};
use crate::numbers::Marks;
use crate::row::{Stored, is_error_value};
use crate::{MAX_WORKBOOK_BYTES, Range, Row, cell_name, is_workbook, plain, unreadable, workbook};
use permille_config::encoding::TextReader;
use permille_config::{Error, Fault, brief};
use std::collections::VecDeque;
use std::io::{BufRead, Cursor, Read};

/// The rows in which the header and the decimal mark are sought.
pub(crate) const HEAD_ROWS: usize = 1000;
/// It keeps a file of very long rows from being held whole.
pub(crate) const HEAD_BYTES: usize = 32 << 20;

/// What a file may not make plain by itself.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The sheet of a workbook: unless set, the first with the most expected headings.
    pub sheet: Option<String>,
    /// The decimal mark, `.` or `,`.
    pub decimal: Option<char>,
    /// The encoding of text, such as `shift_jis`.
    pub encoding: Option<String>,
    /// How many rows come before the first of data, titles included.
    pub header_rows: Option<u64>,
    /// How many rows at the end are not data.
    pub footer_rows: Option<usize>,
    /// What a row that is switched off starts with. With an empty mark, none is.
    pub comment: Option<String>,
}

/// How a file is stored.
#[derive(Clone, Debug)]
pub(crate) enum Form {
    Text(Dialect),
    JsonLines,
    Workbook(Worksheet),
}

/// What a workbook says of a sheet, beside its rows.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "xlsx"), allow(dead_code))]
pub(crate) struct Worksheet {
    pub(crate) name: String,
    pub(crate) merged: Vec<Range>,
    /// Whether reading stopped before its last row.
    pub(crate) is_cut_short: bool,
}

enum Source<'a> {
    Text(Box<Delimited<'a>>),
    JsonLines(Box<JsonLines<'a>>),
    Workbook(Worksheet),
}

/// The rows under a table's header. Text is streamed, so its length costs no memory.
pub struct Reader<'a> {
    name: String,
    /// The rows above the header.
    pub(crate) titles: Vec<Row>,
    pub(crate) header: Row,
    /// The rows of types and descriptions under it.
    pub(crate) subheadings: Vec<Row>,
    /// The number of the last row that is read as data, but looks like a heading.
    pub(crate) doubtful_heading: Option<u64>,
    pub(crate) marks: Marks,
    pub(crate) comment: String,
    comments: u64,
    /// The header as the file has it, and then its titles and subheadings.
    headings: Vec<Row>,
    /// A bit for each length, modulo 64, that a cell of theirs has.
    heading_lengths: u64,
    nested: Option<Nested>,
    ahead: VecDeque<Row>,
    source: Source<'a>,
}

#[cfg(feature = "gzip")]
fn gunzip<'a>(source: impl Read + 'a) -> Result<Box<dyn Read + 'a>, Fault> {
    Ok(Box::new(flate2::read::MultiGzDecoder::new(source)))
}

#[cfg(not(feature = "gzip"))]
fn gunzip<'a>(_: impl Read + 'a) -> Result<Box<dyn Read + 'a>, Fault> {
    Err(Fault::new("this build does not read gzip").with_help("unpack the file first"))
}

impl<'a> Source<'a> {
    /// Also gives the first rows, or for a workbook up to `most` of them.
    fn open(
        mut source: Box<dyn Read + 'a>,
        options: &Options,
        expected: &[&str],
        most: usize,
    ) -> Result<(Self, VecDeque<Row>), Fault> {
        let mut bytes = Vec::new();
        source.by_ref().take(4).read_to_end(&mut bytes).map_err(unreadable)?;
        if is_workbook(&bytes) {
            if source.take(MAX_WORKBOOK_BYTES).read_to_end(&mut bytes).map_err(unreadable)? as u64
                == MAX_WORKBOOK_BYTES
            {
                return Err(Fault::new("a workbook may have at most 256 MiB"));
            }
            let (sheet, rows) = workbook::read(&bytes, options.sheet.as_deref(), expected, most)?;
            return Ok((Self::Workbook(sheet), rows.into()));
        }
        let is_gzip = bytes.starts_with(&[0x1f, 0x8b]);
        let source = Cursor::new(bytes).chain(source);
        let source = if is_gzip { gunzip(source)? } else { Box::new(source) };
        let mut text = TextReader::new(source, options.encoding.as_deref())?;
        let is_json = text.fill_buf().map(JsonLines::recognises);
        if is_json.map_err(|cause| text.fault(&cause))? {
            let (lines, rows) = JsonLines::open(text)?;
            return Ok((Self::JsonLines(Box::new(lines)), rows));
        }
        let mut text = Delimited::open(text)?;
        let (mut rows, mut row, mut size) = (VecDeque::new(), Row::default(), 0);
        while rows.len() < HEAD_ROWS && size < HEAD_BYTES && text.next(&mut row)? {
            size += row.bytes();
            rows.push_back(row.clone());
        }
        Ok((Self::Text(Box::new(text)), rows))
    }
}

impl<'a> Reader<'a> {
    /// Finds the header: the first row with the most of the `expected` headings, or if none has
    /// any, the first row of words that is about as full as any.
    ///
    /// # Errors
    /// If the file is no table, is damaged, or passes a limit.
    pub fn open(
        name: &str,
        source: impl Read + 'a,
        options: &Options,
        expected: &[&str],
    ) -> Result<Self, Error> {
        Self::start(name, Box::new(source), options, expected, usize::MAX)
            .map_err(|fault| Error::new(name, fault))
    }

    /// Of a workbook it takes only the first `most` rows.
    pub(crate) fn start(
        name: &str,
        source: Box<dyn Read + 'a>,
        options: &Options,
        expected: &[&str],
        most: usize,
    ) -> Result<Self, Fault> {
        if options.decimal.is_some_and(|mark| !matches!(mark, '.' | ',')) {
            return Err(Fault::new("the decimal mark must be `.` or `,`"));
        }
        let (source, mut ahead) = Source::open(source, options, expected, most)?;
        let is_json = matches!(source, Source::JsonLines(_));
        let mut marks = Marks::default();
        marks.given = options.decimal;
        if let Source::Text(text) = &source {
            marks.separator = text.dialect().separator;
        }
        let above = if is_json { 0 } else { header_at(&ahead, expected, options.header_rows)? };
        let titles: Vec<_> = ahead.drain(..above).collect();
        let header = ahead.pop_front().unwrap_or_default();
        let usual = || if is_json { "" } else { comment_mark(&header, &ahead) }.to_owned();
        let comment = options.comment.clone().unwrap_or_else(usual);
        let (sure, possible) = match options.header_rows {
            _ if is_json => (0, 0),
            Some(last) => (ahead.iter().take_while(|row| row.number() <= last).count(), 0),
            None => subheadings(&header, &ahead, &|row| is_comment(&comment, row)),
        };
        let doubtful_heading = (possible > sure).then(|| ahead[possible - 1].number());
        let subheadings: Vec<_> = ahead.drain(..sure).collect();
        let headings = [&header].into_iter().chain(&titles).chain(&subheadings);
        let headings = Vec::from_iter(headings.filter(|row| !is_json && !row.is_blank()).cloned());
        let cells = headings.iter().flat_map(Row::cells);
        let heading_lengths = cells.fold(0, |bits, cell| bits | 1 << (cell.len() % 64));
        ahead.iter().take(HEAD_ROWS).for_each(|row| learn(&mut marks, row));
        Ok(Self {
            name: name.to_owned(),
            titles,
            header,
            subheadings,
            doubtful_heading,
            marks,
            comment,
            comments: 0,
            headings,
            heading_lengths,
            nested: None,
            ahead,
            source,
        })
    }

    pub(crate) fn form(&self) -> Form {
        match &self.source {
            Source::Text(text) => Form::Text(text.dialect()),
            Source::JsonLines(_) => Form::JsonLines,
            Source::Workbook(sheet) => Form::Workbook(sheet.clone()),
        }
    }

    /// What has been read so far in one of two ways: a guessed encoding, and rows switched off.
    pub fn warnings(&self) -> Vec<String> {
        let saved = match &self.source {
            Source::Text(text) => text.dialect().saved,
            Source::JsonLines(lines) => lines.saved(),
            Source::Workbook(_) => Default::default(),
        };
        let comments = (self.comments > 0).then(|| format!("{} rows start with `{}`, and were passed over as comments; `comment` sets that mark", self.comments, self.comment));
        saved.warning(&self.name).into_iter().chain(comments).collect()
    }

    /// Some thousands of the rows that come next, without reading them.
    pub fn peek(&self) -> impl Iterator<Item = &Row> + Clone {
        self.ahead.iter().take(10 * HEAD_ROWS).filter(|row| !self.is_filler(row))
    }

    /// Adds a column for each field of the JSON in this column's cells, headed by its path. The fields
    /// are those of the rows that [`peek`](Self::peek) gives.
    ///
    /// # Errors
    /// If a cell that starts as JSON is none.
    pub fn unnest(&mut self, column: usize) -> Result<(), Error> {
        let mut nested = Nested::new(&self.header, column);
        // An export of all events may have a long run with none of a level's.
        let (mut rows, mut row, mut size) = (VecDeque::new(), Row::default(), 0);
        while (!self.ahead.is_empty() || rows.len() < 10 * HEAD_ROWS && size < HEAD_BYTES)
            && self.next_or_blank(&mut row)?
        {
            if !self.is_filler(&row) {
                nested.extend(&mut row).map_err(|fault| self.blame(&row, column, fault))?;
                size += row.bytes();
                rows.push_back(row.clone());
            }
        }
        nested.close(&mut self.header);
        (self.ahead, self.nested) = (rows, Some(nested));
        Ok(())
    }

    /// Whether a row is empty, a Markdown fence, or a heading that comes again.
    pub(crate) fn is_filler(&self, row: &Row) -> bool {
        row.is_blank()
            || self.may_be_filler(row)
                && (row.is_fence() || self.headings.iter().any(|own| repeats(row, own)))
    }

    /// A quick test that nearly every row of a long log fails. A byte-order mark starts with 0xef.
    #[inline]
    fn may_be_filler(&self, row: &Row) -> bool {
        let first = row.cell(0).as_bytes();
        self.heading_lengths >> (first.len() % 64) & 1 == 1
            || matches!(first, [b'`' | b'~' | 0xef, ..])
    }

    /// The headings.
    pub fn header(&self) -> &Row {
        &self.header
    }

    /// The column with this heading, whatever its case and spacing.
    ///
    /// # Errors
    /// If no column has that heading, or several do.
    pub fn column(&self, heading: &str) -> Result<usize, Error> {
        column(&self.name, &self.form(), &self.header, heading)
    }

    /// Reads the next row that has anything in it. False at the end.
    ///
    /// # Errors
    /// If the file is no table, is damaged, or passes a limit.
    pub fn read_row(&mut self, row: &mut Row) -> Result<bool, Error> {
        while self.next_or_blank(row)? {
            if is_comment(&self.comment, row) {
                self.comments += 1;
            } else if !self.is_filler(row) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(crate) fn next_or_blank(&mut self, row: &mut Row) -> Result<bool, Error> {
        let more = match (self.ahead.pop_front(), &mut self.source) {
            (Some(next), _) => {
                *row = next;
                if self.nested.is_some() {
                    return Ok(true);
                }
                true
            }
            (None, Source::Text(text)) => {
                text.next(row).map_err(|fault| Error::new(&self.name, fault))?
            }
            (None, Source::JsonLines(lines)) => {
                lines.next(row).map_err(|fault| Error::new(&self.name, fault))?
            }
            (None, Source::Workbook(_)) => false,
        };
        if more {
            let is_off = |row: &Row| is_comment(&self.comment, row);
            self.check_shape(row).or_else(|error| if is_off(row) { Ok(()) } else { Err(error) })?;
            let is_data = self.nested.is_some() && !self.is_filler(row) && !is_off(row);
            if let Some(nested) = self.nested.as_mut().filter(|_| is_data) {
                let column = nested.column;
                nested.extend(row).map_err(|fault| blame(&self.name, row, column, fault))?;
            }
        }
        Ok(more)
    }

    fn check_shape(&self, row: &Row) -> Result<(), Error> {
        let Some(header) = self.headings.first() else { return Ok(()) };
        if self.may_be_filler(row) && is_other_header(row, header) && !repeats(row, header) {
            let fault = Fault::new("this row is a second header, which differs from the first");
            return Err(self.blame(row, 0, fault.with_help("give both parts the same columns")));
        }
        // In text, a cell too many means that those before it have slipped.
        match (header.len()..row.len()).find(|&column| !row.cell(column).is_empty()) {
            Some(column) if matches!(self.source, Source::Text(_)) && !self.is_filler(row) => {
                let fault = Fault::new("the row has more cells than the header")
                    .with_help("put quotes round text that has the separator in it");
                Err(self.blame(row, column, fault))
            }
            _ => Ok(()),
        }
    }

    /// A fault as an error in one cell.
    pub fn blame(&self, row: &Row, column: usize, fault: Fault) -> Error {
        blame(&self.name, row, column, fault)
    }

    /// Refuses a cell that holds an error, a date, or a formula that has not been worked out.
    ///
    /// # Errors
    /// If it is such a cell.
    #[inline]
    pub fn check(&self, row: &Row, column: usize) -> Result<(), Error> {
        computed(row, column).map_err(|fault| self.blame(row, column, fault))
    }

    /// A cell as a whole number from 0 to 10^12.
    ///
    /// # Errors
    /// If the cell holds anything else.
    pub fn count(&mut self, row: &Row, column: usize) -> Result<u64, Error> {
        const MOST: u64 = 1_000_000_000_000;
        let cell = row.cell(column);
        if let Ok(count @ ..=MOST) = cell.parse() {
            return Ok(count);
        }
        learn(&mut self.marks, row);
        let number = value(&self.marks, row, column, true)
            .map_err(|fault| self.blame(row, column, fault))?;
        // Only one reading of `1.234` is a count, which settles `2.000` further down.
        self.marks.learn_from_count(cell);
        let count = permille_config::from_value::<u64>(&number.into())
            .ok()
            .filter(|&count| count <= MOST && !cell.ends_with('%'));
        let found =
            if cell.is_empty() { "nothing".to_owned() } else { format!("`{}`", brief(cell)) };
        count.ok_or_else(|| {
            self.blame(
                row,
                column,
                Fault::new(format_args!("expected a count from 0 to 10^12, found {found}")),
            )
        })
    }
}

pub(crate) fn is_comment(mark: &str, row: &Row) -> bool {
    let first = row.cell(0);
    first.bytes().next() == mark.bytes().next()
        && !mark.is_empty()
        && first.starts_with(mark)
        && !is_error_value(first)
}

#[inline]
pub(crate) fn computed(row: &Row, column: usize) -> Result<(), Fault> {
    let stored = row.stored(column);
    if matches!(stored, Stored::Uncomputed | Stored::Date | Stored::Error)
        || is_error_value(row.untrimmed(column).trim_ascii_start())
    {
        return Err(valueless(stored, row.cell(column)));
    }
    Ok(())
}

#[cold]
fn valueless(stored: Stored, cell: &str) -> Fault {
    match stored {
        Stored::Uncomputed => Fault::new(format_args!(
            "the formula `{}` has no stored value, and the workbook asks to be recalculated",
            brief(cell)
        ))
        .with_help("open the workbook in a spreadsheet and save it, so that its formulas are worked out"),
        Stored::Date => Fault::new("the cell holds a date or a time").with_help(
            "a spreadsheet makes one of text such as 1-2 or 1/2; format the cell as text, and type it again",
        ),
        _ => Fault::new(format_args!("the cell holds the error `{}`", brief(cell))),
    }
}

pub(crate) fn learn(marks: &mut Marks, row: &Row) {
    (0..row.len())
        .filter(|&column| row.stored(column) == Stored::Text)
        .for_each(|column| marks.learn(row.cell(column)));
}

/// A cell's text, written plainly if it is a number.
pub(crate) fn value(marks: &Marks, row: &Row, column: usize, whole: bool) -> Result<String, Fault> {
    computed(row, column)?;
    let number = if row.stored(column) != Stored::Text {
        None
    } else {
        marks.read(row.cell(column), whole)?
    };
    Ok(number.unwrap_or_else(|| row.cell(column).to_owned()))
}

pub(crate) fn blame(file: &str, row: &Row, column: usize, fault: Fault) -> Error {
    Error::new(format!("{file}, cell {}", cell_name(column, row.number())), fault)
}

pub(crate) fn column(file: &str, form: &Form, header: &Row, heading: &str) -> Result<usize, Error> {
    let alike = |same: &dyn Fn(&str) -> bool| {
        (0..header.len()).filter(|&column| same(header.cell(column))).collect::<Vec<_>>()
    };
    let mut found = alike(&|own| own == heading);
    if found.is_empty() {
        found = alike(&|own| !own.is_empty() && plain(own) == plain(heading));
    }
    match found[..] {
        [only] => Ok(only),
        [] => {
            let headings: Vec<_> = header.cells().filter(|cell| !cell.is_empty()).collect();
            let fault = permille_config::unknown("column", heading, &headings);
            let Form::Workbook(Worksheet { name: sheet, .. }) = form else {
                return Err(Error::new(file, fault));
            };
            let help = format!(
                "{}; this is the sheet `{sheet}`, and `sheet` picks another",
                fault.help().unwrap_or_default()
            );
            Err(Error::new(file, fault.with_help(help)))
        }
        [_, second, ..] => Err(blame(
            file,
            header,
            second,
            Fault::new(format_args!("two columns are headed `{}`", brief(heading))),
        )),
    }
}
