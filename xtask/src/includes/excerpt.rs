//! The part of a file that a page shows.

use anyhow::{Context, Result, bail};
use jsonc_parser::{CollectOptions, ParseOptions, ast::Value, common::Ranged, parse_to_ast};

/// The lines between the comments `ANCHOR: name` and `ANCHOR_END: name`, without other such comments.
pub(super) fn anchored(source: &str, name: &str) -> Result<String> {
    let lines: Vec<_> = source.lines().collect();
    let find = |mark: String| {
        let found = lines.iter().position(|line| line.ends_with(&mark));
        found.with_context(|| format!("no line ends with `{mark}`"))
    };
    let range = find(format!("ANCHOR: {name}"))?..find(format!("ANCHOR_END: {name}"))?;
    let mut shown = lines.get(range).context("the anchor ends before it starts")?.to_vec();
    shown.retain(|line| !line.contains("ANCHOR: ") && !line.contains("ANCHOR_END: "));
    let indent = |line: &&str| line.find(|c: char| c != ' ');
    let indent = shown.iter().filter_map(indent).min().unwrap_or(0);
    Ok(shown.iter().map(|line| format!("{}\n", line.get(indent..).unwrap_or(""))).collect())
}

/// JSON as it is laid out, with an ellipsis in the list or object at each dotted path.
pub(super) fn omitting(json: &str, paths: &[&str]) -> Result<String> {
    let root = parse_to_ast(json, &CollectOptions::default(), &ParseOptions::default())?.value;
    let mut cuts = Vec::new();
    for path in paths {
        let found = path.split('.').fold(root.as_ref(), |value, step| match value? {
            Value::Object(object) => Some(&object.get(step)?.value),
            Value::Array(list) => list.elements.get(step.parse::<usize>().ok()?),
            _ => None,
        });
        match found {
            Some(value @ Value::Object(_)) => cuts.push((value.start(), value.end(), "{ … }")),
            Some(value @ Value::Array(_)) => cuts.push((value.start(), value.end(), "[ … ]")),
            _ => bail!("there is no list or object at `{path}`"),
        }
    }
    cuts.sort_unstable();
    let (mut shown, mut done) = (String::new(), 0);
    for (start, end, ellipsis) in cuts {
        shown += json.get(done..start).context("one omitted path is inside another")?;
        shown += ellipsis;
        done = end;
    }
    Ok(shown + &json[done..])
}

#[test]
fn an_anchor_gives_its_lines_without_their_indent() {
    let source = "a\n  // ANCHOR: x\n  b\n\n  // ANCHOR: y\n    c\n  // ANCHOR_END: x\nd";
    assert_eq!(anchored(source, "x").unwrap(), "b\n\n  c\n");
    assert!(anchored(source, "y").is_err());
}

#[test]
fn omitted_values_leave_the_rest_as_it_is_laid_out() {
    let json = "{ \"é\": [1, { \"b\": 2 }],\n  \"c\": [3] }";
    assert_eq!(omitting(json, &["c", "é.1"]).unwrap(), "{ \"é\": [1, { … }],\n  \"c\": [ … ] }");
    assert!(omitting(json, &["d"]).is_err() && omitting(json, &["é", "é.1"]).is_err());
}
