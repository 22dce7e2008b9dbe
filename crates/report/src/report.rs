use crate::{Chart, Picture, Replay, Table};
use permille_config::printable;
use std::fmt::Display;
use unicode_width::UnicodeWidthStr;

/// A result laid out for reading: headline facts, then tables, charts and pictures in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub(crate) title: String,
    pub(crate) notes: Vec<String>,
    pub(crate) facts: Vec<(String, String)>,
    pub(crate) warnings: Vec<String>,
    pub(crate) blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Table(Table),
    Chart(Chart),
    Picture(Picture),
    Listing {
        title: String,
        content: Replay,
    },
    Card {
        title: String,
        picture: Option<Picture>,
        facts: Vec<(String, String)>,
        folded: (String, Replay),
    },
    File {
        name: String,
        ending: &'static str,
        bytes: Vec<u8>,
    },
}

impl Report {
    /// An empty report.
    pub fn new(title: &str) -> Self {
        Self { title: printable(title), ..Self::default() }
    }

    /// Adds a sentence under the title.
    pub fn note(&mut self, note: impl Display) -> &mut Self {
        self.notes.push(printable(&note.to_string()));
        self
    }

    /// Adds a headline figure.
    pub fn fact(&mut self, name: &str, value: impl Display) -> &mut Self {
        self.facts.push((printable(name), printable(&value.to_string())));
        self
    }

    /// Adds something that the reader should not miss.
    pub fn warn(&mut self, warning: impl Display) -> &mut Self {
        self.warnings.push(printable(&warning.to_string()));
        self
    }

    /// Adds a table.
    pub fn table(&mut self, table: Table) -> &mut Self {
        self.blocks.push(Block::Table(table));
        self
    }

    /// Adds a chart.
    pub fn chart(&mut self, chart: Chart) -> &mut Self {
        self.blocks.push(Block::Chart(chart));
        self
    }

    /// Adds a picture.
    pub fn picture(&mut self, picture: Picture) -> &mut Self {
        self.blocks.push(Block::Picture(picture));
        self
    }

    /// Adds text whose lines and spacing matter.
    pub fn listing(&mut self, title: &str, text: &str) -> &mut Self {
        self.replay(title, &Replay::new(text, None))
    }

    /// Adds a game, move by move.
    pub fn replay(&mut self, title: &str, replay: &Replay) -> &mut Self {
        self.blocks.push(Block::Listing { title: printable(title), content: replay.clone() });
        self
    }

    /// Adds a section to the page alone: a picture beside its facts, and a titled replay that opens on a click.
    pub fn card(
        &mut self,
        title: &str,
        picture: Option<Picture>,
        facts: &[(&str, String)],
        (heading, replay): (&str, &Replay),
    ) -> &mut Self {
        let facts = facts.iter().map(|(name, value)| (printable(name), printable(value))).collect();
        self.blocks.push(Block::Card {
            title: printable(title),
            picture,
            facts,
            folded: (printable(heading), replay.clone()),
        });
        self
    }

    /// Adds a file for another program, which is written but not shown.
    pub fn attach(
        &mut self,
        name: &str,
        ending: &'static str,
        bytes: impl Into<Vec<u8>>,
    ) -> &mut Self {
        self.blocks.push(Block::File { name: name.to_owned(), ending, bytes: bytes.into() });
        self
    }

    /// Adds all of another report but its title.
    pub fn append(&mut self, other: &Self) -> &mut Self {
        self.notes.extend_from_slice(&other.notes);
        self.facts.extend_from_slice(&other.facts);
        self.warnings.extend_from_slice(&other.warnings);
        self.blocks.extend_from_slice(&other.blocks);
        self
    }

    /// The warnings so far.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The report for a terminal: all but the charts and pictures.
    pub fn to_text(&self) -> String {
        let heading = [&self.title].into_iter().chain(&self.notes).map(|line| format!("{line}\n"));
        let width = self.facts.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
        let facts = self
            .facts
            .iter()
            .map(|(name, value)| format!("{name}{}  {value}\n", " ".repeat(width - name.width())));
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Table(table) if table.on_terminal => {
                format!("{}\n{}", table.title, table.to_text())
            }
            Block::Listing { title, content } => format!("{title}\n{}", content.text),
            _ => String::new(),
        });
        let warnings = self.warnings.iter().map(|warning| format!("warning: {warning}\n"));
        let parts = [heading.collect(), facts.collect()]
            .into_iter()
            .chain(blocks)
            .chain([warnings.collect()]);
        parts.filter(|part: &String| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// For each of the [`files`](Self::files) in turn but the page, whether it was attached.
    pub fn file_is_attached(&self) -> impl Iterator<Item = bool> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Listing { content, .. } if !content.film.is_empty() => Some(false),
            Block::Listing { .. } | Block::Card { .. } => None,
            _ => Some(matches!(block, Block::File { .. })),
        })
    }

    /// Each file's name and content: a CSV for each table, an SVG for each chart and picture, JSON for a film,
    /// and with the `html` feature `report.html`. Names are plain ASCII and all different, whatever
    /// names were given.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let mut files: Vec<(String, Vec<u8>)> = Vec::new();
        for block in &self.blocks {
            let (name, ending, content) = match block {
                Block::Table(table) => (&table.name, "csv", table.to_csv().into()),
                Block::Chart(chart) => (&chart.name, "svg", chart.to_svg().into()),
                Block::Picture(picture) => (&picture.name, "svg", picture.to_svg().into()),
                Block::File { name, ending, bytes } => (name, *ending, bytes.clone()),
                Block::Listing { title, content } if !content.film.is_empty() => {
                    (title, "json", content.film.clone().into())
                }
                Block::Listing { .. } | Block::Card { .. } => continue,
            };
            let plain =
                |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
            let stem: String = name.chars().take(64).map(plain).collect();
            let mut names = (1..).map(|n| {
                if n == 1 { format!("{stem}.{ending}") } else { format!("{stem}-{n}.{ending}") }
            });
            files.extend(
                names
                    .find(|name| files.iter().all(|file| file.0 != *name))
                    .map(|name| (name, content)),
            );
        }
        #[cfg(feature = "html")]
        files.push(("report.html".to_owned(), self.to_html().into()));
        files
    }
}
