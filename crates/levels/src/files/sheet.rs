//! A level as its file spells it. Every format is read into this, and edited through it.

use super::contact::Contact;
use crate::Rect;
use permille_config::Fault;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// Bytes of the file's text.
pub(super) type Span = Range<usize>;
/// A fault and where it is.
pub(super) type Misread = (Fault, Span);

pub(super) const MAX_CELLS: i64 = 1 << 20;
/// It keeps fixed-point positions well inside 32 bits.
pub(super) const MAX_PIXELS: i64 = 1 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) span: Span,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) tile: i32,
    pub(super) layers: Vec<Layer>,
    pub(super) objects: Vec<Object>,
    /// Where a new object goes, if the level has a layer for objects.
    pub(super) shelf: Option<Shelf>,
    /// The path and text that its spans are in, if it has a file of its own.
    pub(super) external: Option<(String, Arc<str>)>,
    pub(super) warnings: Vec<String>,
}

impl Sheet {
    /// An empty sheet of a size within the limits.
    pub(super) fn new(name: &str, span: Span, size: [i64; 3]) -> Result<Self, Misread> {
        let [width, height, tile] = size;
        let fits = |side: i64| (1..=65_535).contains(&side) && side * tile <= MAX_PIXELS;
        if !((1..=256).contains(&tile) && fits(width) && fits(height)) || width * height > MAX_CELLS
        {
            let fault = Fault::new(format_args!(
                "a level of {width} by {height} tiles of {tile} pixels is outside the limits"
            ));
            let help = "at most 1,048,576 tiles, 65,535 tiles or 1,048,576 pixels a side, \
                and 256 pixels a tile";
            return Err((fault.with_help(help), span));
        }
        let [width, height, tile] = size.map(|number| number as i32);
        Ok(Self { name: name.to_owned(), span, width, height, tile, ..Self::default() })
    }

    pub(super) fn add_layer(&mut self, layer: Layer, span: Span) -> Result<(), Misread> {
        let (found, wanted) = (layer.cells.len(), (self.width * self.height) as usize);
        if found != wanted {
            return Err(misread(span, format_args!("expected {wanted} tiles, found {found}")));
        }
        self.layers.push(layer);
        Ok(())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    /// Each cell's token, row by row.
    pub(super) cells: Vec<Span>,
    /// The names that the file gives to tokens.
    pub(super) names: Arc<[(String, String)]>,
    /// What else it says of them. Each entry holds up to the next one's number.
    pub(super) details: Arc<BTreeMap<u32, Details>>,
    /// For a layer that the file does not spell cell by cell: the text that `cells` are in, and
    /// the layer's place in the file.
    pub(super) unpacked: Option<(Arc<str>, Span)>,
    /// Why it cannot be read, unless all of it is mapped to nothing.
    pub(super) refusal: Option<Misread>,
    /// What its own properties say.
    pub(super) contact: Contact,
}

impl Layer {
    pub(super) fn of(cells: Vec<Span>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub(super) fn unpacked(tokens: impl Iterator<Item = impl ToString>, span: Span) -> Self {
        let (mut text, mut cells) = (String::new(), Vec::new());
        for token in tokens {
            let start = text.len();
            text += &token.to_string();
            cells.push(start..text.len());
        }
        Self { unpacked: Some((text.into(), span)), ..Self::of(cells) }
    }

    /// Each cell's token, and the place in the file's `text` to blame for it.
    pub(super) fn tokens<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a str, &'a Span)> {
        self.cells.iter().map(move |cell| match &self.unpacked {
            Some((own, span)) => (&own[cell.clone()], span),
            None => (&text[cell.clone()], cell),
        })
    }
}

/// What a file says of an object or a tile, beyond its class.
#[derive(Clone, Debug, Default)]
pub(super) struct Details {
    /// Its own name, or its key's.
    pub(super) name: String,
    /// In pixels.
    pub(super) travel: (i32, i32),
    /// A door that needs no key.
    pub(super) open: bool,
    /// Something about it that is read only roughly, as the end of a sentence.
    pub(super) caveat: Option<&'static str>,
    /// Why it cannot be read, unless it is mapped to nothing, as the end of a sentence.
    pub(super) refusal: Option<&'static str>,
    /// Whether the editor hides it, which may or may not take it out of the game.
    pub(super) is_hidden: bool,
    pub(super) contact: Contact,
}

/// What a path of several points comes to.
#[derive(Clone, Copy, Debug)]
pub(super) enum Patrol {
    /// It is on one line, which starts this many pixels from the object.
    From(i32, i32),
    Bent,
}

#[derive(Clone, Debug)]
pub(super) struct Object {
    pub(super) class: String,
    /// The number of the tile that it is drawn as.
    pub(super) number: Option<u32>,
    pub(super) rect: Rect,
    pub(super) details: Details,
    /// Its shape, if that is no upright box.
    pub(super) shape: Option<&'static str>,
    pub(super) patrol: Option<Patrol>,
    pub(super) span: Span,
    /// The numbers that hold its `x`, each with the pixels in its unit.
    pub(super) xs: Vec<(Span, i32)>,
}

#[derive(Clone, Debug)]
pub(super) struct Shelf {
    /// The place to write at: the end of a list.
    pub(super) at: usize,
    pub(super) style: Style,
}

#[derive(Clone, Debug)]
pub(super) enum Style {
    /// The entities that the project defines, and the level's place in the world.
    Ldtk { classes: Vec<super::ldtk::Class>, world: Option<(i32, i32)> },
    /// `next_id` is the map's counter of objects.
    Tiled { xml: bool, next_id: Option<Span> },
}

/// Editors hide both a layer that the game leaves out and one that only collides.
pub(super) fn hidden_layer(name: &str, span: Span) -> Misread {
    let fault = Fault::new(format_args!(
        "the layer `{}` is hidden, so it may or may not be in the game",
        permille_config::brief(name)
    ));
    (fault.with_help("list the layers to read under `layers`, with this one if it counts"), span)
}

pub(super) fn misread(span: Span, message: impl std::fmt::Display) -> Misread {
    (Fault::new(message), span)
}

/// A coordinate or size, to the nearest pixel.
pub(super) fn pixels(text: &str, span: Span) -> Result<i32, Misread> {
    let number = text.trim().parse::<f64>().ok().filter(|x| x.abs() <= MAX_PIXELS as f64);
    let refuse = || misread(span, format_args!("expected a number within ±{MAX_PIXELS}"));
    number.map(|x| (x + 0.5).floor() as i32).ok_or_else(refuse)
}
