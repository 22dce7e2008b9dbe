use crate::report::Block;
use crate::{Datum, Report};
use minijinja::{Environment, context, value::Serde};
use serde::Serialize;

/// More rows than this make a page slow and help nobody. The CSV has them all.
const MAX_ROWS: usize = 2000;

#[derive(Default, Serialize)]
struct Section<'a> {
    title: &'a str,
    headings: Vec<Datum>,
    rows: &'a [Vec<Datum>],
    omitted: usize,
    listing: &'a str,
    /// JSON that is safe inside a script element.
    film: &'a str,
    facts: &'a [(String, String)],
    /// The heading of a listing that is folded away.
    folded: &'a str,
    /// Markup from our own writer, which has escaped the text in it.
    svg: String,
}

impl Report {
    /// One page that needs no other file and no network.
    pub fn to_html(&self) -> String {
        let sections = self.blocks.iter().filter_map(|block| {
            Some(match block {
                Block::File { .. } => return None,
                Block::Table(table) => Section {
                    title: &table.title,
                    headings: table.headings(),
                    rows: &table.rows[..table.rows.len().min(MAX_ROWS)],
                    omitted: table.rows.len().saturating_sub(MAX_ROWS),
                    ..Section::default()
                },
                Block::Chart(chart) => Section { svg: chart.to_svg(), ..Section::default() },
                Block::Picture(picture) => Section { svg: picture.to_svg(), ..Section::default() },
                Block::Card { title, picture, facts, folded } => Section {
                    title,
                    facts,
                    folded: &folded.0,
                    listing: &folded.1.text,
                    film: &folded.1.film,
                    svg: picture.as_ref().map(crate::Picture::to_svg).unwrap_or_default(),
                    ..Section::default()
                },
                Block::Listing { title, content } => Section {
                    title,
                    listing: &content.text,
                    film: &content.film,
                    ..Section::default()
                },
            })
        });
        let sections: Vec<_> = sections.collect();
        let has_film = sections.iter().any(|section| !section.film.is_empty());
        let page = context! {
            script => has_film.then(crate::replay::script),
            title => self.title.as_str(),
            notes => Serde(&self.notes),
            facts => Serde(&self.facts),
            warnings => Serde(&self.warnings),
            sections => Serde(sections),
        };
        // The name's ending is what turns auto-escaping on.
        let html =
            Environment::new().render_named_str("report.html", include_str!("report.html"), page);
        html.expect("the template is fixed, and tested") + "\n"
    }
}
