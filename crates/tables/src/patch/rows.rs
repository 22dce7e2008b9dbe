//! A worksheet's XML with rows copied to other places, as a spreadsheet's own sorting moves them.

use super::Result;
use super::sheet::{Place, Position, place};
use super::xml::{attribute, opened, prefix, rewrite};
use crate::cell_name;
use calamine::Xlsx;
use permille_config::escape_xml_text;
use quick_xml::events::{BytesStart, Event};
use std::collections::BTreeMap;
use std::io::Cursor;

/// For each row that changes, the row that it is to be a copy of, or none if it is emptied.
pub(crate) type Sources = BTreeMap<u64, Option<u64>>;

pub(crate) struct RowMoves<'a> {
    sources: &'a Sources,
    /// Each as its own cell would spell it, though it may be shared.
    formulas: BTreeMap<Place, String>,
}

/// A tag whose `r` is this reference.
fn renamed(tag: &BytesStart<'_>, own: &str, reference: &str) -> String {
    let others = tag.attributes().flatten().filter(|other| other.key.as_ref() != "r");
    let others: String =
        others.map(|other| format!(" {}=\"{}\"", other.key.as_ref(), other.value)).collect();
    let end = if own.ends_with("/>") { "/>" } else { ">" };
    format!("<{}{} r=\"{reference}\"{others}{end}", prefix(tag), tag.local_name().as_ref())
}

impl<'a> RowMoves<'a> {
    pub(crate) fn new(bytes: &[u8], sheet: &str, sources: &'a Sources) -> Result<Self> {
        let (mut workbook, mut formulas) =
            (<Xlsx<_> as calamine::Reader<_>>::new(Cursor::new(bytes))?, BTreeMap::new());
        let mut cells = workbook.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell_with_formula()? {
            let place = (u64::from(cell.pos.0) + 1, cell.pos.1 as usize);
            formulas.extend(cell.formula.map(|formula| (place, formula)));
        }
        Ok(Self { sources, formulas })
    }

    /// What a sheet keeps by place, outside its rows, and so would leave beside the wrong one.
    pub(crate) fn obstacle(&self, xml: &str) -> Result<Option<String>> {
        let touched = self.sources.iter().flat_map(|(&to, &from)| [Some(to), from]).flatten();
        let (touched, mut found) = (std::collections::BTreeSet::from_iter(touched), None);
        rewrite(xml, |event, _| {
            let kinds =
                [("mergeCell", "merged cells"), ("hyperlink", "link"), ("f", "array formula")];
            let in_range = kinds.into_iter().find_map(|(name, words)| {
                let tag = opened(event, name).filter(|tag| attribute(tag, "si").is_none())?;
                let range = attribute(tag, "ref")?;
                let (first, last) = range.split_once(':').unwrap_or((&range, &range));
                let (first, last) = (place(first).0, place(last).0);
                touched.range(first..=last.max(first)).next()?;
                Some(format!("the {words} in {range}"))
            });
            let notes = opened(event, "legacyDrawing").map(|_| "the notes on its cells".to_owned());
            found = found.take().or(in_range).or(notes);
            None
        })?;
        Ok(found)
    }

    /// A row's XML for this place. A formula that moves loses its stored value.
    fn copied(&self, xml: &str, from: u64, to: u64) -> Result<String> {
        let (mut position, mut failure) = (Position::before(from), None);
        let copy = rewrite(xml, |event, own| {
            position.follow(event);
            let column = position.place().1;
            if let Some(tag) = opened(event, "row") {
                return Some((renamed(tag, own, &to.to_string()), false));
            } else if let Some(tag) = opened(event, "c") {
                return Some((renamed(tag, own, &cell_name(column, to)), false));
            }
            let formula = self.formulas.get(&position.place())?;
            if opened(event, "v").is_some() {
                return (from != to).then(|| (String::new(), true));
            }
            // The first cell of a shared formula may be one that moves, so each gets its own.
            let tag =
                opened(event, "f").filter(|tag| from != to || attribute(tag, "si").is_some())?;
            let [old, new] = [from, to].map(|row| (row.saturating_sub(1) as u32, column as u32));
            let moved = calamine::expand_shared_formula(formula, old, new);
            let moved = escape_xml_text(&moved.map_err(|cause| failure = Some(cause)).ok()?);
            Some((format!("<{0}f>{moved}</{0}f>", prefix(tag)), true))
        });
        failure.map_or(copy, |cause| Err(cause.into()))
    }

    pub(crate) fn apply(&self, xml: &str) -> Result<String> {
        let xml = xml.trim_start_matches('\u{feff}');
        let (mut reader, mut position, mut rows) =
            (quick_xml::Reader::from_str(xml), Position::default(), BTreeMap::new());
        loop {
            let (start, event) = (reader.buffer_position() as usize, reader.read_event()?);
            position.follow(&event);
            match (&event, opened(&event, "row")) {
                (Event::Eof, _) => break,
                (Event::Start(_), Some(tag)) => _ = reader.read_to_end(tag.name())?,
                (_, Some(_)) => {}
                (_, None) => continue,
            }
            let row = &xml[start..reader.buffer_position() as usize];
            if rows.insert(position.place().0, row).is_some() {
                return Err("two of its rows have one number".into());
            }
        }
        let mut sources: Sources = rows.keys().map(|&row| (row, Some(row))).collect();
        sources.extend(self.sources);
        let mut data = String::new();
        for (to, from) in sources {
            if let Some((&from, row)) = from.and_then(|from| rows.get_key_value(&from)) {
                data += &self.copied(row, from, to)?;
            }
        }
        rewrite(xml, |event, own| match opened(event, "sheetData") {
            Some(tag) => Some((format!("{own}{data}</{}sheetData>", prefix(tag)), true)),
            // It is optional, and a new row would fall outside it.
            None => opened(event, "dimension").map(|_| (String::new(), true)),
        })
    }
}
