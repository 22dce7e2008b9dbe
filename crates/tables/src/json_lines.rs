//! JSON lines, or a JSON list of objects, as rows, streamed. A nested field's heading is its path, as in `player.id`.

use crate::reader::{HEAD_BYTES, HEAD_ROWS};
use crate::row::{Stored, is_fence};
use crate::{MAX_ROW_BYTES, Row, in_row};
use permille_config::Fault;
use permille_config::encoding::{Saved, TextReader};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use std::collections::{BTreeMap, VecDeque};
use std::fmt::{self, Write};
use std::io::{BufRead, Read};

const MAX_COLUMNS: usize = 1000;

pub(crate) struct JsonLines<'a> {
    source: TextReader<'a>,
    line: String,
    number: u64,
    fields: Fields,
    /// Whether an object may take several lines, or share one.
    is_free_form: bool,
}

/// One line's values, by column.
#[derive(Default)]
struct Fields {
    columns: BTreeMap<String, usize>,
    /// Whether a new path still gets a column.
    is_open: bool,
    path: String,
    cells: Vec<(String, Stored)>,
}

impl<'a> JsonLines<'a> {
    fn unfenced(head: &[u8]) -> &[u8] {
        let head = head.trim_ascii_start();
        let first = head.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let is_fenced = str::from_utf8(first).is_ok_and(is_fence);
        head[if is_fenced { first.len() } else { 0 }..].trim_ascii_start()
    }

    /// Whether a text starts with a JSON object, alone or in a list.
    pub(crate) fn recognises(head: &[u8]) -> bool {
        let mut signs = Self::unfenced(head)
            .iter()
            .filter(|byte| !byte.is_ascii_whitespace())
            .skip_while(|&&byte| byte == b'[');
        (signs.next(), signs.next()) == (Some(&b'{'), Some(&b'"'))
    }

    /// Also gives the header and the first rows, whose fields are the columns.
    pub(crate) fn open(mut source: TextReader<'a>) -> Result<(Self, VecDeque<Row>), Fault> {
        let fields = Fields { is_open: true, ..Fields::default() };
        let head = Self::unfenced(source.fill_buf().map_err(crate::unreadable)?);
        let is_free_form = matches!(head, [b'[', ..] | [b'{', b'\r' | b'\n', ..]);
        let mut lines = Self { source, line: String::new(), number: 0, fields, is_free_form };
        let (mut rows, mut row, mut size) = (VecDeque::new(), Row::default(), 0);
        while rows.len() < 10 * HEAD_ROWS && size < HEAD_BYTES && lines.next(&mut row)? {
            size += 8 * row.bytes();
            rows.push_back(row.clone());
        }
        lines.fields.is_open = false;
        row.start(1);
        lines.fields.push_headings(&mut row);
        rows.push_front(row);
        Ok((lines, rows))
    }

    pub(crate) fn saved(&self) -> Saved {
        self.source.saved()
    }

    /// Reads the next object of a list into `line`, and counts the lines up to its end.
    fn read_object(&mut self) -> Result<bool, Fault> {
        let (mut bytes, mut depth, mut in_string, mut is_escaped) = (Vec::new(), 0, false, false);
        self.number = self.number.max(1);
        while depth > 0 || bytes.is_empty() {
            let byte = match self.source.fill_buf() {
                Ok([byte, ..]) => *byte,
                Ok([]) => break,
                Err(cause) => return Err(in_row(self.number, &self.source.fault(&cause))),
            };
            self.source.consume(1);
            self.number += u64::from(byte == b'\n');
            if bytes.len() == MAX_ROW_BYTES {
                return Err(in_row(self.number, &Fault::new("a row is longer than 16 MiB")));
            } else if depth > 0 || byte == b'{' {
                bytes.push(byte);
                depth +=
                    i32::from(!in_string && byte == b'{') - i32::from(!in_string && byte == b'}');
                in_string ^= byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
            }
        }
        self.line = String::from_utf8(bytes).map_err(crate::unreadable)?;
        Ok(!self.line.is_empty())
    }

    fn read_line(&mut self) -> Result<bool, Fault> {
        self.line.clear();
        while self.line.trim_ascii().is_empty() || is_fence(&self.line) {
            self.line.clear();
            self.number += 1;
            match self.source.by_ref().take(MAX_ROW_BYTES as u64).read_line(&mut self.line) {
                Ok(0) => return Ok(false),
                Ok(MAX_ROW_BYTES) => {
                    return Err(in_row(self.number, &Fault::new("a row is longer than 16 MiB")));
                }
                Ok(_) => {}
                Err(cause) => return Err(in_row(self.number, &self.source.fault(&cause))),
            }
        }
        Ok(true)
    }

    pub(crate) fn next(&mut self, row: &mut Row) -> Result<bool, Fault> {
        if !if self.is_free_form { self.read_object()? } else { self.read_line()? } {
            return Ok(false);
        }
        row.start(self.number);
        // A second file that was joined to the first may bring its byte-order mark.
        let object = self.line.trim_start_matches('\u{feff}');
        let read = if object.trim_ascii_start().starts_with('{') {
            self.fields.read(object, row)
        } else {
            Err("expected an object".to_owned())
        };
        read.map(|()| true).map_err(|why| {
            Fault::new(format_args!("line {} is not one JSON object: {why}", self.number))
        })
    }
}

/// A column whose cells hold JSON, as Unity's `EVENT_JSON` does.
pub(crate) struct Nested {
    pub(crate) column: usize,
    /// The number of the file's own columns.
    width: usize,
    fields: Fields,
}

impl Nested {
    pub(crate) fn new(header: &Row, column: usize) -> Self {
        let path = header.cell(column).to_owned();
        Self {
            column,
            width: header.len(),
            fields: Fields { is_open: true, path, ..Fields::default() },
        }
    }

    /// Adds a cell for each field.
    pub(crate) fn extend(&mut self, row: &mut Row) -> Result<(), Fault> {
        row.resize(self.width);
        let json = row.cell(self.column).to_owned();
        if !json.starts_with(['{', '[']) {
            return Ok(());
        }
        self.fields
            .read(&json, row)
            .map_err(|why| Fault::new(format_args!("this is not JSON: {why}")))
    }

    /// Adds the headings of the fields so far, and takes no more.
    pub(crate) fn close(&mut self, header: &mut Row) {
        self.fields.is_open = false;
        self.fields.push_headings(header);
    }
}

impl Fields {
    /// Adds the values in a text to a row.
    fn read(&mut self, text: &str, row: &mut Row) -> Result<(), String> {
        self.cells.iter_mut().for_each(|cell| cell.0.clear());
        let mut json = serde_json::Deserializer::from_str(text);
        self.deserialize(&mut json).and_then(|()| json.end()).map_err(|cause| {
            cause.to_string().split(" at line ").next().unwrap_or_default().to_owned()
        })?;
        self.cells.iter().for_each(|(text, stored)| row.push(text, *stored));
        Ok(())
    }

    fn push_headings(&self, row: &mut Row) {
        let mut paths: Vec<_> = self.columns.iter().collect();
        paths.sort_by_key(|path| path.1);
        paths.into_iter().for_each(|(path, _)| row.push(path, Stored::Text));
    }

    /// The cell for the current path, emptied.
    fn cell(&mut self, stored: Stored) -> Option<&mut String> {
        let column = match self.columns.get(&self.path) {
            Some(&column) => column,
            None if self.is_open && self.cells.len() < MAX_COLUMNS => {
                self.columns.insert(self.path.clone(), self.cells.len());
                self.cells.push(Default::default());
                self.cells.len() - 1
            }
            None => return None,
        };
        let cell = &mut self.cells[column];
        cell.0.clear();
        cell.1 = stored;
        Some(&mut cell.0)
    }

    fn write<E: de::Error>(&mut self, value: impl fmt::Display, stored: Stored) -> Result<(), E> {
        self.cell(stored).map_or(Ok(()), |cell| write!(cell, "{value}").map_err(E::custom))
    }
}

/// Adds a key to a path.
struct Key<'a>(&'a mut String);

impl Key<'_> {
    fn push(self, key: &str) {
        if !self.0.is_empty() {
            self.0.push('.');
        }
        self.0.push_str(key);
    }
}

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<(), E> {
        self.push(key);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Fields {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Fields {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<(), E> {
        self.write(flag, Stored::Text)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.write(number, Stored::Number)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.write(number, Stored::Number)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        self.write(number, Stored::Number)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.cell(Stored::Text).into_iter().for_each(|cell| cell.push_str(text));
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let length = self.path.len();
        while entries.next_key_seed(Key(&mut self.path))?.is_some() {
            entries.next_value_seed(&mut *self)?;
            self.path.truncate(length);
        }
        Ok(())
    }

    /// Firebase exports parameters as `[{ "key": "level", "value": { "int_value": 3 } }]`. Any other
    /// list has no one value for a cell.
    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let length = self.path.len();
        while let Some(item) = items.next_element::<Value>()? {
            let Some(key) = item["key"].as_str() else { continue };
            let typed = item["value"].as_object().and_then(|typed| {
                typed.iter().find(|(kind, value)| kind.ends_with("_value") && !value.is_null())
            });
            Key(&mut self.path).push(key);
            match typed.map_or(&item["value"], |typed| typed.1) {
                Value::String(text) => self.visit_str(text)?,
                Value::Null => {}
                other => self.write(other, Stored::Number)?,
            }
            self.path.truncate(length);
        }
        Ok(())
    }
}
