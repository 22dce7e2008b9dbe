//! A CSV file as a Markdown table.

use anyhow::{Context, Result};

/// The columns with these headings, or all for `*`. A row of ellipses stands for any after the first `limit`.
pub(super) fn markdown(csv: &str, wanted: &[&str], limit: Option<usize>) -> Result<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let header = reader.headers()?.clone();
    let rows = reader.records().collect::<Result<Vec<_>, _>>()?;
    let find = |name: &&str| {
        let found = header.iter().position(|heading| heading == *name);
        found.with_context(|| format!("no column `{name}` among {:?}", Vec::from_iter(&header)))
    };
    let columns: Vec<usize> = match wanted {
        ["*"] => (0..header.len()).collect(),
        names => names.iter().map(find).collect::<Result<_>>()?,
    };
    let line = |cell: &dyn Fn(usize) -> String| {
        format!("| {} |\n", Vec::from_iter(columns.iter().map(|&column| cell(column))).join(" | "))
    };
    let is_number = |cell: &str| {
        cell.trim_start_matches('-').chars().next().is_none_or(|first| first.is_ascii_digit())
    };
    let mut table = line(&|column| escaped(&header[column]));
    table += &line(&|column| {
        if rows.iter().all(|row| is_number(&row[column])) { "--:" } else { "---" }.to_owned()
    });
    let count = limit.unwrap_or(rows.len());
    table.extend(rows.iter().take(count).map(|row| line(&|column| escaped(&row[column]))));
    if count < rows.len() {
        table += &line(&|_| "…".to_owned());
    }
    Ok(table)
}

fn escaped(cell: &str) -> String {
    let escape = |c: char| match c {
        '\n' => "<br>".to_owned(),
        '\\' | '|' | '*' | '_' | '`' | '<' | '[' | '&' | '~' => format!("\\{c}"),
        _ => c.to_string(),
    };
    cell.chars().map(escape).collect()
}

#[test]
fn a_table_has_the_columns_asked_for_and_its_text_stays_text() {
    let csv = "name,hp,note\n\"a|b, *c*\",-3,x\nd,,y\n";
    assert_eq!(
        markdown(csv, &["hp", "name"], Some(1)).unwrap(),
        "| hp | name |\n| --: | --- |\n| -3 | a\\|b, \\*c\\* |\n| … | … |\n"
    );
    assert!(markdown(csv, &["*"], None).unwrap().ends_with("| d |  | y |\n"));
    assert!(markdown(csv, &["HP"], None).is_err());
}
