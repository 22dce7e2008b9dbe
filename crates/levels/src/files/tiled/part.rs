//! Tiled's two spellings, XML and JSON, behind one type.

use crate::files::json::{self, Node};
use crate::files::sheet::{Misread, Span, misread, pixels};

/// An element of a map in either spelling, so that one reader serves both.
#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Json(Node<'a>),
    Xml(roxmltree::Node<'a, 'a>),
}

impl<'a> Part<'a> {
    pub(super) fn span(self) -> Span {
        match self {
            Self::Json(node) => node.span(),
            Self::Xml(node) => node.range(),
        }
    }

    pub(super) fn value(self, key: &str) -> Option<(&'a str, Span)> {
        match self {
            Self::Json(node) => node.find(key).map(|value| (value.text(), value.span())),
            Self::Xml(node) => node.attribute_node(key).map(|at| (at.value(), at.range_value())),
        }
    }

    pub(super) fn text(self, key: &str) -> &'a str {
        self.value(key).map_or("", |value| value.0)
    }

    pub(super) fn whole(self, key: &str) -> Result<i32, Misread> {
        self.value(key).map_or(Ok(0), |(text, span)| pixels(text, span))
    }

    pub(super) fn class(self) -> &'a str {
        Some(self.text("type")).filter(|class| !class.is_empty()).unwrap_or(self.text("class"))
    }

    /// The items of a JSON list, or the XML children with one of these tags.
    pub(super) fn parts(self, list: &str, tags: &[&str]) -> Result<Vec<Self>, Misread> {
        Ok(match self {
            Self::Json(node) => node.list(list)?.into_iter().map(Self::Json).collect(),
            Self::Xml(node) => {
                let holder = node.children().find(|child| child.has_tag_name(list)).unwrap_or(node);
                let wanted = holder.children().filter(|c| tags.contains(&c.tag_name().name()));
                wanted.map(Self::Xml).collect()
            }
        })
    }

    /// Gives a property's name and value to `see`, or those of all its members if it is of a class.
    pub(super) fn members(self, name: &str, see: &mut dyn FnMut(&str, &str)) {
        match self {
            Self::Json(node) => {
                node.find("value").into_iter().for_each(|own| own.leaves(name, see))
            }
            Self::Xml(node) => {
                for member in node.descendants().filter(|member| member.has_tag_name("property")) {
                    see(Self::Xml(member).text("name"), Self::Xml(member).text("value"));
                }
            }
        }
    }

    pub(super) fn is_hidden(self) -> bool {
        matches!(self.text("visible"), "0" | "false")
    }

    pub(super) fn kind(self) -> &'a str {
        match self {
            Self::Json(node) => node.text_of("type"),
            Self::Xml(node) => node.tag_name().name(),
        }
    }

    /// An XML child with this tag, or a JSON key that is set and not false.
    pub(super) fn child(self, name: &str) -> Option<Self> {
        match self {
            Self::Json(node) => {
                node.find(name).filter(|value| value.text() != "false").map(Self::Json)
            }
            Self::Xml(node) => {
                node.children().find(|child| child.has_tag_name(name)).map(Self::Xml)
            }
        }
    }

    /// Where a new object goes in this layer.
    pub(super) fn shelf_at(self, text: &str) -> Option<usize> {
        match self {
            Self::Json(node) => node.find("objects")?.list_end().ok(),
            Self::Xml(node) => {
                let inside = text[node.range()].strip_suffix("</objectgroup>")?;
                Some(node.range().start + inside.trim_end().len())
            }
        }
    }
}

/// Parses a file in either spelling, and gives its root to `read`.
pub(super) fn with_root<T>(
    text: &str,
    read: impl FnOnce(Part<'_>) -> Result<T, Misread>,
) -> Result<T, Misread> {
    if text.trim_start().starts_with('<') {
        read(Part::Xml(parse_xml(text)?.root_element()))
    } else {
        read(Part::Json(Node(&json::parse(text)?)))
    }
}

pub(in crate::files) fn parse_xml(text: &str) -> Result<roxmltree::Document<'_>, Misread> {
    // The parser goes a call deeper for each open tag, and no map nests this far.
    let mut depth = 0_i32;
    for (at, tag) in text.match_indices('<').map(|(at, _)| (at, &text[at + 1..])) {
        let head = tag.split('<').next().unwrap_or(tag).trim_end();
        let opens = !tag.starts_with(['/', '?', '!']) && !head.ends_with("/>");
        depth = (depth + i32::from(opens) - i32::from(tag.starts_with('/'))).max(0);
        if depth > 64 {
            return Err(misread(at..at + 1, "nested more than 64 deep"));
        }
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| {
        let (row, column) = (error.pos().row as usize, error.pos().col as usize);
        let line: usize = text.split_inclusive('\n').take(row - 1).map(str::len).sum();
        let at = line + text[line..].chars().take(column - 1).map(char::len_utf8).sum::<usize>();
        // A file that is cut short is reported at its start.
        let at = if (row, column) == (1, 1) { text.trim_end().len() } else { at };
        misread(at..at, format_args!("not valid XML: {error}"))
    })
}
