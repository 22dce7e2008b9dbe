//! Level files: text rows, LDtk and Tiled.

mod build;
mod contact;
mod edit;
mod json;
mod ldtk;
mod linked;
mod mapping;
mod selection;
mod sheet;
mod text;
mod tiled;

pub(crate) use edit::Edit;

use crate::{Level, LevelConfig};
use linked::Linked;
use mapping::Mapping;
use permille_config::{Error, Fault, Within, choose};
use selection::Selection;
use sheet::{Misread, Sheet, Span, misread};
use std::collections::BTreeSet;
use std::sync::Arc;

const MARK: &str = "\u{feff}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Text,
    Ldtk,
    Tiled,
}

/// A file of levels, which can be edited without disturbing the rest of its text.
#[derive(Clone, Debug)]
pub struct LevelFile {
    name: String,
    /// Whether a byte-order mark came before `text`.
    marked: bool,
    text: Arc<str>,
    linked: Linked,
    format: Format,
    sheets: Vec<Sheet>,
    mapping: Mapping,
    config: LevelConfig,
}

impl LevelFile {
    /// The most bytes in a file.
    pub const MAX_BYTES: usize = 32 << 20;

    /// Reads a file, telling its format from its content. If it refers to other files, pass it
    /// through [`with_linked_files`](Self::with_linked_files) first.
    ///
    /// # Errors
    /// If the text is no level in a known format, or uses something that would change play and is not read.
    pub fn read(name: &str, text: &str, config: &LevelConfig) -> Result<Self, Error> {
        if text.len() > Self::MAX_BYTES {
            return Err(Error::new(name, Fault::new("larger than the limit of 32 MiB")));
        }
        let (text, linked) = Linked::split(text);
        Self::parse(name, text, linked, config)
    }

    fn parse(name: &str, text: &str, linked: Linked, config: &LevelConfig) -> Result<Self, Error> {
        let mapping = config.mapping().map_err(|fault| Error::new(name, fault))?;
        let (marked, text) = (text.starts_with(MARK), text.strip_prefix(MARK).unwrap_or(text));
        let selection = Selection::new(config.layers.as_deref());
        let (format, sheets) = sheets(name, text, config, &mapping, &selection, &linked)
            .map_err(|(fault, span)| Error::at(name, text, span, fault))?;
        if format != Format::Text {
            selection.check().map_err(|fault| Error::new(name, fault))?;
        }
        let (name, text, config) = (name.to_owned(), text.into(), config.clone());
        Ok(Self { name, marked, text, linked, format, sheets, mapping, config })
    }

    /// The file's text, byte for byte.
    pub fn text(&self) -> String {
        format!("{}{}", if self.marked { MARK } else { "" }, self.text)
    }

    /// The level that the config names, or else all of them.
    ///
    /// # Errors
    /// If the config names a level that is not there, or does not say which of several.
    pub fn levels(&self) -> Result<Vec<Level>, Error> {
        self.chosen()?.map(|at| Ok(self.built(&self.sheets[at])?.0)).collect()
    }

    /// The level that the config names, or the only one.
    ///
    /// # Errors
    /// If the config names a level that is not there, or does not say which of several.
    pub fn level(&self) -> Result<Level, Error> {
        Ok(self.built(self.sheet()?)?.0)
    }

    /// What those levels have that may collide or harm, and is read only roughly or not at all.
    pub fn warnings(&self) -> Vec<String> {
        let built =
            self.chosen().into_iter().flatten().filter_map(|at| self.built(&self.sheets[at]).ok());
        built.flat_map(|(_, warnings)| warnings).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn chosen(&self) -> Result<Span, Error> {
        let Some(name) = &self.config.name else { return Ok(0..self.sheets.len()) };
        let names: Vec<_> = self.sheets.iter().map(|sheet| sheet.name.as_str()).collect();
        let at = choose("level", name, &names).map_err(|fault| Error::new(&self.name, fault))?;
        Ok(at..at + 1)
    }

    fn sheet(&self) -> Result<&Sheet, Error> {
        match &self.sheets[self.chosen()?] {
            [only] => Ok(only),
            many => {
                let fault = Fault::new(format_args!("the file has {} levels", many.len()));
                Err(Error::new(&self.name, fault.with_help("pick one with `name`")))
            }
        }
    }

    fn built(&self, sheet: &Sheet) -> Result<(Level, BTreeSet<String>), Error> {
        self.build(sheet).map_err(|(fault, span)| match &sheet.external {
            Some((path, text)) => {
                Error::at(linked::beside(&self.name, path), text.clone(), span, fault)
            }
            None => Error::at(&self.name, self.text.clone(), span, fault),
        })
    }
}

impl LevelConfig {
    pub(crate) fn check_mapping(&self) -> Result<(), Fault> {
        self.mapping().map(drop)
    }

    fn mapping(&self) -> Result<Mapping, Fault> {
        Mapping::new(&self.map, self.arcs.as_ref().map_or(&[], |arcs| &arcs.solid)).within("map")
    }
}

fn sheets(
    file: &str,
    text: &str,
    config: &LevelConfig,
    mapping: &Mapping,
    selection: &Selection<'_>,
    linked: &Linked,
) -> Result<(Format, Vec<Sheet>), Misread> {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    let start = text.trim_start();
    if ["<?xml", "<map", "<!"].iter().any(|opening| start.starts_with(opening)) {
        return Ok((Format::Tiled, vec![tiled::read_xml(name, text, selection, linked)?]));
    } else if !start.starts_with(['{', '/']) || mapping.get(&start[..1]).is_some() {
        let (tile, spaces) = (config.tile_size.get() as i32, mapping.get(" ").is_some());
        return Ok((Format::Text, vec![text::read(name, text, tile, spaces)?]));
    }
    let root = json::parse(text)?;
    let root = json::Node(&root);
    if root.find("defs").or(root.find("jsonVersion")).is_some() {
        Ok((Format::Ldtk, ldtk::read(root, selection, linked)?))
    } else if root.find("tilewidth").is_some() {
        Ok((Format::Tiled, vec![tiled::read_json(name, root, selection, linked)?]))
    } else {
        Err(misread(root.span(), "this JSON is neither an LDtk project nor a Tiled map"))
    }
}
