//! Edits made in a study's text, whose comments, order and spacing stay.

use crate::problem::Problem;
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{
    CstArray, CstContainerNode, CstInputValue, CstLeafNode, CstNode, CstObject, CstObjectProp,
    CstRootNode,
};
use permille::config::{Document, decode};
use permille::study::Edit;
use serde_json::Value;
use std::collections::BTreeMap;

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(keys) => CstInputValue::Object(
            keys.iter().map(|(key, value)| (key.clone(), input(value))).collect(),
        ),
    }
}

fn property(object: &CstObject, key: &str) -> Option<CstObjectProp> {
    let is_alike = |own: &CstObjectProp| {
        own.decoded_name().is_some_and(|name| name.trim().eq_ignore_ascii_case(key))
    };
    object.get(key).or_else(|| object.properties().into_iter().find(is_alike))
}

fn child(node: &CstNode, step: &str) -> Option<CstNode> {
    match node.as_object() {
        Some(object) => property(&object, step)?.value(),
        None => node.as_array()?.elements().into_iter().nth(step.parse().ok()?),
    }
}

fn replace(node: CstNode, value: CstInputValue) -> Option<CstNode> {
    match node {
        CstNode::Container(CstContainerNode::Object(old)) => old.replace_with(value),
        CstNode::Container(CstContainerNode::Array(old)) => old.replace_with(value),
        CstNode::Leaf(CstLeafNode::StringLit(old)) => old.replace_with(value),
        CstNode::Leaf(CstLeafNode::NumberLit(old)) => old.replace_with(value),
        CstNode::Leaf(CstLeafNode::BooleanLit(old)) => old.replace_with(value),
        CstNode::Leaf(CstLeafNode::NullKeyword(old)) => old.replace_with(value),
        _ => None,
    }
}

/// Puts each row of a new layout on a line of its own, so that the board can be read in the file.
fn stack_rows(node: &CstNode, value: &Value) {
    let is_row = |row: &Value| {
        row.as_str()
            .is_some_and(|row| row.chars().count() >= 3 && !row.chars().all(char::is_alphabetic))
    };
    match (value, node.as_array()) {
        (Value::Array(rows), Some(list)) if rows.len() >= 3 && rows.iter().any(is_row) => {
            list.ensure_multiline()
        }
        (Value::Object(keys), _) => keys.iter().for_each(|(key, value)| {
            child(node, key).iter().for_each(|node| stack_rows(node, value))
        }),
        _ => {}
    }
}

fn apply(node: CstNode, path: &[String], value: Option<&Value>) {
    let next = path.first().and_then(|step| child(&node, step));
    // What is missing of the way is added along with the value.
    let nested = |path: &[String], value: &Value| {
        let mut tree = Value::Null;
        Edit { path: path.to_vec(), value: Some(value.clone()) }.apply(&mut tree);
        tree
    };
    let (written, value) = match (next, path, value) {
        (Some(next), [_], None) => {
            return next
                .parent()
                .and_then(|own| own.as_object_prop())
                .map_or_else(|| next.remove(), CstObjectProp::remove);
        }
        (Some(next), [_, rest @ ..], value) => return apply(next, rest, value),
        (_, _, None) => return,
        (_, [step, rest @ ..], Some(value))
            if node.as_object().is_some() || node.as_array().is_some() =>
        {
            let value = nested(rest, value);
            let added = match node.as_object() {
                Some(object) => object.append(step, input(&value)).value(),
                None => node.as_array().map(|list| list.append(input(&value))),
            };
            (added, value)
        }
        (_, path, Some(value)) => {
            let value = nested(path, value);
            (replace(node, input(&value)), value)
        }
    };
    written.iter().for_each(|node| stack_rows(node, &value));
}

/// Items that stay keep their comments, and a repeat is written afresh.
fn arrange(list: &CstArray, order: &[usize]) -> Result<(), Problem> {
    let (items, mut places, mut repeats) = (list.elements(), BTreeMap::new(), Vec::new());
    for (place, &source) in order.iter().enumerate() {
        if *places.entry(source).or_insert(place) != place {
            let item = items.get(source).ok_or_else(Problem::conflict)?;
            repeats.push((place, Document::parse("the level", item.to_string())?));
        }
    }
    for (_, item) in items.into_iter().enumerate().rev().filter(|(at, _)| !places.contains_key(at))
    {
        item.remove();
    }
    let places: Vec<_> = places.into_values().collect();
    list.sort_elements().by_key(|item| places.get(item.element_index()?).copied());
    for (place, item) in repeats {
        stack_rows(&list.insert(place, input(item.value())), item.value());
    }
    Ok(())
}

/// A study's bytes with these edits, and then with one of its lists in a new order, if one is given.
pub(crate) fn edited(
    file: &str,
    bytes: &[u8],
    edits: &[Edit],
    order: Option<(&str, &[usize])>,
) -> Result<Vec<u8>, Problem> {
    if edits.is_empty() && order.is_none() {
        return Ok(bytes.to_vec());
    }
    // Decoding would make the line ends plain, so UTF-8 is taken as it is.
    let text =
        str::from_utf8(bytes).map_or_else(|_| decode(file, bytes), |text| Ok(text.to_owned()))?;
    let body = text.trim_start_matches('\u{feff}');
    let root = CstRootNode::parse(body, &ParseOptions::default()).map_err(Problem::new)?;
    for edit in edits {
        root.value().into_iter().for_each(|top| apply(top, &edit.path, edit.value.as_ref()));
    }
    if let Some((list, order)) = order {
        let list = root.value().and_then(|top| child(&top, list)?.as_array());
        arrange(&list.ok_or_else(|| Problem::new("this study has no list of levels"))?, order)?;
    }
    Ok(format!("{}{root}", &text[..text.len() - body.len()]).into())
}
