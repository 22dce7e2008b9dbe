//! The JSON Schema of studies, as one page.

use anyhow::{Result, ensure};
use serde_json::Value;

const HEAD: &str = "# Study kinds

This page is made from `permille schema`. [Studies](studies.md) has the rules of the file, and `permille new NAME`
prints a starter. A key in bold is required.
";

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Each kind's name and keys.
pub(super) fn kinds(schema: &Value) -> impl Iterator<Item = (&str, &Value)> {
    list(&schema["allOf"]).filter_map(|kind| {
        Some((kind["if"]["properties"]["kind"]["const"].as_str()?, &kind["then"]))
    })
}

/// The forms that a value may take.
pub(super) fn forms(schema: &Value) -> impl Iterator<Item = &Value> {
    ["allOf", "anyOf", "oneOf"].into_iter().flat_map(|key| list(&schema[key]))
}

fn prose(schema: &Value) -> String {
    let text = schema["description"].as_str().unwrap_or_default();
    text.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace('|', "\\|")
        .replace("[`", "`")
        .replace("`]", "`")
}

fn bound(number: &Value) -> String {
    let digits = number.to_string();
    match digits.trim_start_matches('-').strip_prefix('1') {
        Some(zeros) if zeros.len() > 4 && zeros.bytes().all(|digit| digit == b'0') => {
            format!("{}0^{}", &digits[..digits.len() - zeros.len()], zeros.len())
        }
        _ => digits,
    }
}

fn value(schema: &Value) -> String {
    if let Some(name) = schema["$ref"].as_str().and_then(|to| to.rsplit('/').next()) {
        return format!("[{name}](#{}-value)", name.to_lowercase());
    }
    let names = list(&schema["enum"]).chain(schema.get("const")).map(|name| format!("`{name}`"));
    let mut ways: Vec<_> = names.chain(forms(schema).map(value)).collect();
    let own = list(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str);
    // Every list may also be a table, which is said once elsewhere.
    let types =
        own.filter(|&name| name != "null" && (name != "object" || schema.get("if").is_none()));
    if ways.is_empty() {
        ways.extend(types.map(|name| match (name, &schema["minimum"], &schema["maximum"]) {
            ("array", ..) => match value(&schema["items"]) {
                item if item.is_empty() => "list".to_owned(),
                item => format!("list of {item}"),
            },
            ("integer", Value::Number(_), Value::Number(_)) => {
                format!("{} to {}", bound(&schema["minimum"]), bound(&schema["maximum"]))
            }
            ("string", ..) => "text".to_owned(),
            _ => name.to_owned(),
        }));
    }
    ways.retain(|way| !way.is_empty());
    ways.join(" or ")
}

/// A row for each key, and for each key of an object that has no name of its own.
fn rows(schema: &Value, above: &str, meaning: &str) -> String {
    let keys = schema["properties"].as_object().into_iter().flatten();
    let row = |(key, own): (&String, &Value)| {
        let bold = if list(&schema["required"]).any(|name| name == key) { "**" } else { "" };
        let plain =
            |default: &&Value| !(default.is_null() || default.is_object() || default.is_array());
        let default = own.get("default").filter(plain).map(|default| format!("`{default}`"));
        let meaning = Some(prose(own)).filter(|own| !own.is_empty()).unwrap_or(meaning.to_owned());
        let cells = [value(own), default.unwrap_or_default(), meaning].join(" | ");
        format!("| {bold}`{above}{key}`{bold} | {cells} |\n")
            + &rows(own, &format!("{above}{key}."), "")
    };
    keys.filter(|key| key.1 != true).map(row).collect()
}

fn table(rows: &str) -> String {
    format!("\n| key | value | unless set | meaning |\n|---|---|---|---|\n{rows}")
}

fn body(schema: &Value) -> String {
    let is_object = |form: &Value| form.get("properties").is_some();
    // One of these is an object with a single key; any others are tables of their own.
    let is_tagged =
        |form: &Value| form["properties"].as_object().is_some_and(|keys| keys.len() == 1);
    let tagged = |form: &Value| match is_object(form) {
        true => rows(form, "", &prose(form)).replace("**", ""),
        false => format!("| {} | | | {} |\n", value(form), prose(form)),
    };
    if is_object(schema) {
        table(&rows(schema, "", ""))
    } else if forms(schema).any(|form| is_object(form) && !is_tagged(form)) {
        forms(schema).map(|form| format!("\n{}\n{}", prose(form), body(form))).collect()
    } else if forms(schema).any(|form| form.get("description").is_some()) {
        "\nOne of:\n".to_owned() + &table(&forms(schema).map(tagged).collect::<String>())
    } else {
        let examples: String = list(&schema["examples"]).map(|one| format!(" `{one}`")).collect();
        let such = if examples.is_empty() { "" } else { ", such as" };
        format!("\nForm: {}{such}{examples}.\n", value(schema))
    }
}

fn section(heading: &str, schema: &Value, more: &str) -> String {
    let text = format!("{} {more}", prose(schema));
    format!("\n### {heading}\n\n{}\n{}", text.trim(), body(schema)).replace("\n\n\n\n", "\n\n")
}

pub(super) fn page(schema: &Value, starters: &Value) -> Result<String> {
    let mut page = format!("{HEAD}\n| kind | answers |\n|---|---|\n");
    for (name, keys) in kinds(schema) {
        page += &format!("| [`{name}`](#{}) | {} |\n", name.to_lowercase(), prose(keys));
    }
    page += &format!("\n## Keys of every study\n{}\n## Kinds\n", body(schema));
    for (name, keys) in kinds(schema) {
        let own = list(&starters["starters"]).filter(|starter| starter["kind"] == name);
        let names: Vec<_> = own.filter_map(|starter| starter["name"].as_str()).collect();
        ensure!(!names.is_empty(), "the kind `{name}` has no starter in config/");
        page += &section(name, keys, &format!("Starters: `{}`.", names.join("`, `")));
    }
    page += "\n## Values\n";
    let mut values: Vec<_> = schema["definitions"].as_object().into_iter().flatten().collect();
    values.sort_by_key(|value| value.0);
    for (name, value) in values {
        page += &section(&format!("{name} (value)"), value, "");
    }
    Ok(page)
}

#[test]
fn a_key_shows_its_range_default_and_meaning() {
    let keys = serde_json::json!({ "required": ["game"], "properties": {
        "game": { "anyOf": [{ "$ref": "#/definitions/Game" }, { "type": "null" }] },
        "seed": true,
        "trials": { "type": "integer", "minimum": 1, "maximum": 1_000_000, "default": 9, "description": "How\nmany." },
    } });
    assert_eq!(
        rows(&keys, "", ""),
        "| **`game`** | [Game](#game-value) |  |  |\n| `trials` | 1 to 10^6 | `9` | How many. |\n"
    );
}
