use crate::report::Block;
use crate::{Datum, Report};
use itertools::Itertools;

/// A comment on a pull request holds some 65,000 characters.
const MAX_ROWS: usize = 200;

/// Text that Markdown will show as it is, with no markup, link or mention in it.
fn plain(text: &str) -> String {
    let one = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        // Forges find mentions after undoing escapes, but not across a word joiner.
        '@' => "@&#8288;".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | ':' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(one).collect()
}

impl Report {
    /// The report as GitHub-flavoured Markdown: all but the charts and pictures.
    pub fn to_markdown(&self) -> String {
        let mut parts = vec![format!("### {}\n", plain(&self.title))];
        parts.extend(self.notes.iter().map(|note| format!("{}\n", plain(note))));
        let facts =
            self.facts.iter().map(|(name, value)| format!("- {}: {}\n", plain(name), plain(value)));
        parts.push(facts.collect());
        for block in &self.blocks {
            match block {
                Block::Table(table) if table.on_terminal => {
                    let line = |row: &Vec<Datum>| {
                        format!("| {} |\n", row.iter().map(|cell| plain(&cell.text)).join(" | "))
                    };
                    let headings = table.headings();
                    let rule = headings
                        .iter()
                        .map(|cell| if cell.number { "--:" } else { "---" })
                        .join("|");
                    let rows: String = table.rows.iter().take(MAX_ROWS).map(line).collect();
                    parts.push(format!(
                        "#### {}\n\n{}|{rule}|\n{rows}",
                        plain(&table.title),
                        line(&headings)
                    ));
                    let omitted = table.rows.len().saturating_sub(MAX_ROWS);
                    parts.extend(
                        (omitted > 0).then(|| format!("{omitted} more rows are left out.\n")),
                    );
                }
                Block::Listing { title, content: crate::Replay { text, .. } } => {
                    let code: String = text.lines().map(|line| format!("    {line}\n")).collect();
                    parts.push(format!("#### {}\n\n{code}", plain(title)));
                }
                _ => {}
            }
        }
        parts.extend(
            self.warnings.iter().map(|warning| format!("**Warning:** {}\n", plain(warning))),
        );
        parts.iter().filter(|part| !part.is_empty()).join("\n")
    }
}
