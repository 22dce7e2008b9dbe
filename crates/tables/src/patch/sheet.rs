//! A worksheet's XML with new cells.

use super::Result;
use super::xml::{attribute, opened, prefix, rewrite};
use crate::saving::{Change, Changes};
use crate::{Range, cell_name};
use permille_config::{escape_xml, escape_xml_text};
use quick_xml::events::{BytesStart, Event};
use std::collections::{BTreeMap, BTreeSet};

/// A row, from 1, and a column, from 0.
pub(crate) type Place = (u64, usize);

pub(crate) struct SheetEdits<'a> {
    pub(crate) changes: &'a Changes,
    /// For a cell of a range that is no longer merged, the cell whose format it takes.
    pub(crate) format_sources: BTreeMap<Place, Place>,
    /// The ranges that stay merged.
    pub(crate) merged: Vec<&'a Range>,
}

/// Follows rows and cells, whose numbers a file may leave out.
#[derive(Default)]
pub(super) struct Position {
    row: u64,
    /// From 1.
    column: usize,
}

impl Position {
    pub(super) fn before(row: u64) -> Self {
        Self { row: row.saturating_sub(1), column: 0 }
    }

    pub(super) fn follow(&mut self, event: &Event<'_>) {
        if let Some(tag) = opened(event, "row") {
            self.row = attribute(tag, "r").and_then(|row| row.parse().ok()).unwrap_or(self.row + 1);
            self.column = 0;
        } else if let Some(tag) = opened(event, "c") {
            self.column = attribute(tag, "r").map_or(self.column + 1, |name| place(&name).1 + 1);
        }
    }

    pub(super) fn place(&self) -> Place {
        (self.row, self.column.saturating_sub(1))
    }
}

pub(super) fn place(name: &str) -> Place {
    let letters = name.bytes().take(3).take_while(u8::is_ascii_uppercase);
    let column = letters.fold(0, |sum, letter| 26 * sum + usize::from(letter - b'A') + 1);
    (name.trim_start_matches(char::is_alphabetic).parse().unwrap_or(0), column.saturating_sub(1))
}

fn new_cell(namespace: &str, (row, column): Place, style: u32, change: &Change) -> String {
    let (name, text) = (cell_name(column, row), escape_xml(&change.text));
    let content = match change.is_number {
        true => format!("><{namespace}v>{text}</{namespace}v>"),
        false => format!(
            " t=\"inlineStr\"><{namespace}is><{namespace}t>{text}</{namespace}t></{namespace}is>"
        ),
    };
    format!("<{namespace}c r=\"{name}\" s=\"{style}\"{content}</{namespace}c>")
}

/// A sheet without the stored values of these cells.
pub(super) fn without_values(xml: &str, cells: &BTreeSet<Place>) -> Result<String> {
    let mut position = Position::default();
    rewrite(xml, |event, _| {
        position.follow(event);
        opened(event, "v")
            .filter(|_| cells.contains(&position.place()))
            .map(|_| (String::new(), true))
    })
}

impl SheetEdits<'_> {
    pub(crate) fn apply(&self, xml: &str) -> Result<String> {
        self.with_cells(&self.with_own_formulas(xml)?)
    }

    /// The shared formulas whose first cell is changed, by their number, each with that cell.
    fn lost_formulas(&self, xml: &str) -> Result<BTreeMap<String, (Place, String)>> {
        let (mut reader, mut position, mut lost) =
            (quick_xml::Reader::from_str(xml), Position::default(), BTreeMap::new());
        loop {
            let event = reader.read_event()?;
            position.follow(&event);
            let tag = match &event {
                Event::Eof => return Ok(lost),
                Event::Start(tag) if tag.local_name().as_ref() == "f" => tag,
                _ => continue,
            };
            let Some(range) = attribute(tag, "ref") else { continue };
            match (attribute(tag, "si"), range.split_once(':')) {
                (Some(index), _) if self.changes.contains_key(&position.place()) => {
                    let span = reader.read_to_end(tag.name())?;
                    let formula =
                        quick_xml::escape::unescape(&xml[span.start as usize..span.end as usize])?;
                    lost.insert(index, (position.place(), formula.into_owned()));
                }
                (None, Some((first, last))) => {
                    let (first, last) = (place(first), place(last));
                    let mut within = self.changes.range(first..=last.max(first));
                    if within.any(|(place, _)| (first.1..=last.1).contains(&place.1)) {
                        return Err(format!(
                            "a part of the array formula in {range} cannot be changed"
                        )
                        .into());
                    }
                }
                _ => {}
            }
        }
    }

    /// Only the first cell of a shared formula spells it, so if that changes, each other gets its own.
    fn with_own_formulas(&self, xml: &str) -> Result<String> {
        let xml = xml.trim_start_matches('\u{feff}');
        let lost = self.lost_formulas(xml)?;
        let (mut position, mut failure) = (Position::default(), None);
        let from_zero = |(row, column): Place| (row.saturating_sub(1) as u32, column as u32);
        let copy = rewrite(xml, |event, _| {
            position.follow(event);
            let tag = opened(event, "f")?;
            let (first, formula) = lost.get(&attribute(tag, "si")?)?;
            let own = calamine::expand_shared_formula(
                formula,
                from_zero(*first),
                from_zero(position.place()),
            );
            let own = escape_xml_text(&own.map_err(|cause| failure = Some(cause)).ok()?);
            Some((format!("<{0}f>{own}</{0}f>", prefix(tag)), true))
        });
        failure.map_or(copy, |cause| Err(cause.into()))
    }

    fn merged_ranges(&self, tag: &BytesStart<'_>) -> String {
        let namespace = prefix(tag);
        let range = |range: &&Range| {
            let first = cell_name(*range.columns.start(), *range.rows.start());
            let last = cell_name(*range.columns.end(), *range.rows.end());
            format!("<{namespace}mergeCell ref=\"{first}:{last}\"/>")
        };
        match self.merged.len() {
            0 => String::new(),
            count => format!(
                "<{namespace}mergeCells count=\"{count}\">{}</{namespace}mergeCells>",
                self.merged.iter().map(range).collect::<String>()
            ),
        }
    }

    fn with_cells(&self, xml: &str) -> Result<String> {
        let mut left = self.changes.iter().peekable();
        let (mut position, mut namespace) = (Position::default(), String::new());
        let mut source_styles: BTreeMap<_, _> =
            self.format_sources.values().map(|&source| (source, None)).collect();
        rewrite(xml, |event, own| {
            position.follow(event);
            if let Some(tag) = opened(event, "row") {
                namespace = prefix(tag);
            } else if let Some(tag) = opened(event, "mergeCells") {
                return Some((self.merged_ranges(tag), true));
            }
            let cell = opened(event, "c");
            let reached = match (cell, event) {
                (Some(_), _) => position.place(),
                (_, Event::End(tag)) if tag.local_name().as_ref() == "row" => {
                    (position.row, usize::MAX)
                }
                // It is optional, and a new column would fall outside it.
                _ => return opened(event, "dimension").map(|_| (String::new(), true)),
            };
            let own_style = || cell.and_then(|tag| attribute(tag, "s")?.parse::<u32>().ok());
            if let Some(style) = source_styles.get_mut(&reached) {
                *style = own_style();
            }
            let (mut text, mut is_replaced) = (String::new(), false);
            while let Some((&place, change)) = left.next_if(|(place, _)| **place <= reached) {
                is_replaced = place == reached;
                let style = match self.format_sources.get(&place) {
                    Some(source) => source_styles[source],
                    None => own_style().filter(|_| is_replaced),
                };
                text += &new_cell(
                    &namespace,
                    place,
                    style.filter(|_| change.keeps_format).unwrap_or(0),
                    change,
                );
            }
            Some((if is_replaced { text } else { text + own }, is_replaced))
        })
    }
}
