//! Rows of CSV or TSV, streamed.

use crate::numbers::is_number;
use crate::{MAX_ROW_BYTES, Row};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use permille_config::Fault;
use permille_config::encoding::{Saved, TextReader, not_text};
use std::io::{self, BufRead, Read};

/// The bytes in which the separator is sought.
const HEAD_BYTES: usize = 1 << 16;

/// How a file was saved, so that it can be saved alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    /// `None` for a single column.
    pub(crate) separator: Option<u8>,
    pub(crate) saved: Saved,
    crlf: bool,
}

/// Text with every line, the last too, ended by `\n`.
struct Lines<'a> {
    source: TextReader<'a>,
    after_return: bool,
    /// The bytes read since the last row ended.
    unfinished: usize,
    /// How often the source has had nothing more to give.
    ends: u8,
}

impl Read for Lines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut kept = 0;
        while kept == 0 {
            let count = self.source.read(buffer)?;
            if count == 0 {
                self.ends = self.ends.saturating_add(1);
                return if self.ends == 1 { (&b"\n"[..]).read(buffer) } else { Ok(0) };
            }
            if !self.after_return && !buffer[..count].contains(&b'\r') {
                kept = count;
                break;
            }
            for at in 0..count {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_return && byte == b'\n'));
                self.after_return = byte == b'\r';
            }
        }
        self.unfinished += kept;
        if self.unfinished > MAX_ROW_BYTES {
            Err(io::Error::other("a row is longer than 16 MiB"))
        } else {
            Ok(kept)
        }
    }
}

fn parser<R: Read>(separator: Option<u8>, source: R) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator.unwrap_or(b'\t'))
        .from_reader(source)
}

/// The separator under which most rows have one number of cells, starting with a row of words.
fn separator(head: &[u8]) -> Option<u8> {
    let agreeing = |separator: u8| {
        let rows: Vec<_> = parser(Some(separator), head)
            .into_byte_records()
            .take(200)
            .map_while(Result::ok)
            .collect();
        let wordy = |row: &&csv::ByteRecord| {
            row.len() > 1 && row.iter().all(|cell| !is_number(String::from_utf8_lossy(cell).trim()))
        };
        let as_wide =
            |header: &csv::ByteRecord| rows.iter().filter(|row| row.len() == header.len()).count();
        // A table of two keys may have numbers for all its headings but the first.
        let is_grid = |first: &&csv::ByteRecord| {
            first.len() > 2
                && !is_number(String::from_utf8_lossy(&first[0]).trim())
                && rows.len() > 1
                && as_wide(first) == rows.len()
        };
        let most = rows
            .iter()
            .take(30)
            .filter(wordy)
            .chain(rows.first().filter(is_grid))
            .map(as_wide)
            .max();
        // One comma in a title does not make a column of two.
        most.filter(|&most| {
            most > 1 || rows.len() < 3 || rows.iter().filter(|row| row.len() > 1).count() > 1
        })
    };
    [b',', b';', b'\t']
        .into_iter()
        .filter_map(|separator| Some((agreeing(separator)?, separator)))
        .max_by_key(|found| found.0)
        .map(|found| found.1)
}

pub(crate) struct Delimited<'a> {
    parser: csv::Reader<Lines<'a>>,
    record: csv::ByteRecord,
    /// Line ends inside cells so far, which start no row of a spreadsheet.
    folded: u64,
    dialect: Dialect,
}

impl<'a> Delimited<'a> {
    pub(crate) fn open(mut source: TextReader<'a>) -> Result<Self, Fault> {
        let head = source.fill_buf().map_err(crate::unreadable)?;
        if head.contains(&0) {
            return Err(not_text().with_help("save it as CSV or TSV in UTF-8, or as xlsx"));
        }
        let last_line_end = |head: &[u8]| head.iter().rposition(|&byte| byte == b'\n');
        let whole_lines =
            &head[..head.get(..HEAD_BYTES).and_then(last_line_end).unwrap_or(head.len())];
        let declared =
            head.strip_prefix(b"sep=").and_then(|rest| rest.first().copied()).filter(u8::is_ascii);
        let dialect = Dialect {
            separator: declared.or_else(|| separator(whole_lines)),
            saved: Saved::default(),
            crlf: head.contains(&b'\r'),
        };
        let lines = Lines { source, after_return: false, unfinished: 0, ends: 0 };
        Ok(Self {
            parser: parser(dialect.separator, lines),
            record: csv::ByteRecord::new(),
            folded: 0,
            dialect,
        })
    }

    pub(crate) fn dialect(&self) -> Dialect {
        Dialect { saved: self.parser.get_ref().source.saved(), ..self.dialect }
    }

    pub(crate) fn next(&mut self, row: &mut Row) -> Result<bool, Fault> {
        match self.parser.read_byte_record(&mut self.record) {
            Ok(true) => {}
            Ok(false) => return Ok(false),
            Err(cause) => {
                let fault = self.parser.get_ref().source.fault(&cause);
                return Err(crate::in_row(self.parser.position().line() - self.folded, &fault));
            }
        }
        let (bytes, lines) = (self.record.as_slice(), self.parser.get_mut());
        // With a line end after the last row, only an open quote reads on to the end.
        let open_quote = lines.ends > 1;
        lines.unfinished = 0;
        self.folded += bytes.iter().filter(|&&byte| byte == b'\n').count() as u64;
        row.start(self.parser.position().line() - self.folded - u64::from(!open_quote));
        if open_quote {
            return Err(Fault::new(format_args!(
                "row {} has a quote that is never closed",
                row.number()
            )));
        }
        row.fill(
            str::from_utf8(bytes).map_err(crate::unreadable)?,
            self.record.iter().map(<[u8]>::len),
        );
        Ok(true)
    }
}

impl Dialect {
    /// Numbered rows as a file, with empty lines where numbers are missing.
    pub(crate) fn write(self, rows: impl Iterator<Item = (u64, Vec<String>)>) -> Vec<u8> {
        let line_end = if self.crlf { "\r\n" } else { "\n" };
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(self.separator.unwrap_or(b'\t')).flexible(true);
        builder.terminator(if self.crlf {
            csv::Terminator::CRLF
        } else {
            csv::Terminator::Any(b'\n')
        });
        let mut bytes = Vec::from(if self.saved.is_marked { "\u{feff}" } else { "" });
        let mut written = 0;
        for (number, cells) in rows {
            bytes.extend(line_end.repeat(number.saturating_sub(written + 1) as usize).bytes());
            let mut writer = builder.from_writer(&mut bytes);
            writer.write_record(cells).expect("memory takes every write");
            written = number;
        }
        let text = String::from_utf8_lossy(&bytes);
        match self.saved.encoding.unwrap_or(UTF_8) {
            wide if wide == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            wide if wide == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            narrow => match narrow.encode(&text) {
                (bytes, _, false) => bytes.into_owned(),
                _ => format!("\u{feff}{text}").into_bytes(),
            },
        }
    }
}

/// Marks as text a cell that a spreadsheet would run as a formula.
pub(crate) fn inert(cell: String) -> String {
    let text = cell.trim();
    let is_formula = text.starts_with(['=', '+', '-', '@']) && !is_number(text) && text.len() > 1;
    if is_formula { format!("'{cell}") } else { cell }
}
