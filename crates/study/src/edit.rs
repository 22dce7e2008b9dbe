//! One change to a study, for an editor that saves it where it came from.

use serde_json::{Map, Value};

/// A value put at a path, or taken from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// Keys, in any letter case, and places in lists. A place one past the end adds an item.
    pub path: Vec<String>,
    /// `None` removes what is there.
    pub value: Option<Value>,
}

fn spelling(object: &Map<String, Value>, key: &str) -> String {
    let alike = || object.keys().find(|own| own.trim().eq_ignore_ascii_case(key)).cloned();
    (!object.contains_key(key)).then(alike).flatten().unwrap_or_else(|| key.to_owned())
}

impl Edit {
    /// What a tree has at a path, if anything.
    pub fn find<'a>(tree: &'a Value, path: &[impl AsRef<str>]) -> Option<&'a Value> {
        path.iter().try_fold(tree, |value, step| match value {
            Value::Object(object) => object.get(&spelling(object, step.as_ref())),
            other => other.get(step.as_ref().parse::<usize>().ok()?),
        })
    }

    /// Makes the change in a tree, adding the objects on its way that are missing.
    pub fn apply(&self, tree: &mut Value) {
        apply(tree, &self.path, self.value.as_ref());
    }
}

pub(crate) fn apply(tree: &mut Value, path: &[String], value: Option<&Value>) {
    let Some((step, rest)) = path.split_first() else {
        *tree = value.cloned().unwrap_or_default();
        return;
    };
    let removes = rest.is_empty() && value.is_none();
    match (tree, step.parse::<usize>()) {
        (Value::Array(items), Ok(at)) if at < items.len() && removes => drop(items.remove(at)),
        (Value::Array(items), Ok(at)) if at < items.len() => apply(&mut items[at], rest, value),
        (Value::Object(object), _) if removes => drop(object.shift_remove(&spelling(object, step))),
        (tree, _) if value.is_none() && Edit::find(tree, &[step]).is_none() => {}
        (Value::Array(items), _) => {
            let end = items.len();
            items.push(Value::Null);
            apply(&mut items[end], rest, value);
        }
        (Value::Object(object), _) => {
            apply(object.entry(spelling(object, step)).or_insert(Value::Null), rest, value);
        }
        (tree, _) => {
            *tree = Map::new().into();
            apply(tree, path, value);
        }
    }
}
