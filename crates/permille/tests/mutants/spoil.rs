//! The ways in which one value of a study goes wrong.

use serde_json::{Value, json};

#[derive(Clone)]
pub(crate) struct Mutant {
    pub(crate) study: Value,
    pub(crate) change: String,
    pointer: String,
}

const HUGE: u64 = 1 << 62;

/// What a value may become: `None` takes it away.
type Way = fn(&Value) -> Vec<Option<Value>>;

fn for_numbers(old: &Value, new: &[Value]) -> Vec<Option<Value>> {
    let numeric = old.as_str().is_some_and(|text| text.starts_with(|c: char| c.is_ascii_digit()));
    new.iter().filter(|_| old.is_number() || numeric).cloned().map(Some).collect()
}

const WAYS: [Way; 7] = [
    |old| for_numbers(old, &[json!(0), json!(1e-30)]),
    |old| for_numbers(old, &[json!(-1), json!(i64::MIN)]),
    |old| for_numbers(old, &[json!(HUGE)]),
    |old| match old {
        Value::Array(items) => vec![Some(items.iter().cycle().take(1100).cloned().collect())],
        Value::String(text) => vec![Some(text.repeat(1000).into())],
        _ => for_numbers(old, &[json!(1e300), json!("1e999999999")]),
    },
    |old| match old {
        Value::Array(_) => vec![Some(json!([]))],
        Value::Object(_) => vec![Some(json!({}))],
        _ => vec![Some(json!(""))],
    },
    |_| vec![None],
    |old| {
        let other = if old.is_object() { json!([1]) } else { json!({ "a": 1 }) };
        vec![
            Some(other),
            Some(if old.is_string() { json!(7) } else { json!("词") }),
            Some(Value::Null),
        ]
    },
];

/// The pointer of each value. Of a list, the first and last stand for the rest.
fn pointers(value: &Value, at: &str, found: &mut Vec<String>) {
    let below: Vec<(String, &Value)> = match value {
        Value::Object(keys) => keys.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => (items.iter().enumerate())
            .filter(|item| item.0 == 0 || item.0 == items.len() - 1)
            .map(|(at, item)| (at.to_string(), item))
            .collect(),
        _ => Vec::new(),
    };
    for (step, value) in below {
        let pointer = format!("{at}/{}", step.replace('~', "~0").replace('/', "~1"));
        pointers(value, &pointer, found);
        found.push(pointer);
    }
}

impl Mutant {
    fn new(study: &Value, pointer: &str, new: Option<Value>) -> Self {
        let shown = new.as_ref().map_or("nothing".to_owned(), Value::to_string);
        let (mut study, (parent, step)) = (study.clone(), pointer.rsplit_once('/').unwrap());
        match (new, study.pointer_mut(parent).unwrap()) {
            (Some(new), parent) => *parent.pointer_mut(&format!("/{step}")).unwrap() = new,
            (None, Value::Array(items)) => drop(items.remove(step.parse().unwrap())),
            (None, keys) => drop(keys.as_object_mut().unwrap().remove(step)),
        }
        Self { study, change: format!("{pointer} = {shown:.40}"), pointer: pointer.to_owned() }
    }

    /// For a number that was refused as too large, the largest that the refusal allows.
    pub(crate) fn at_the_limit_in(&self, refusal: &str) -> Option<Self> {
        self.study.pointer(&self.pointer).filter(|value| **value == HUGE)?;
        let most = refusal.split_once(" to ")?.1.split([' ', ',']).next()?.parse::<u64>().ok()?;
        Some(Self::new(&self.study, &self.pointer, Some(most.into())))
    }
}

/// For each way, its mutants: zero, negative, huge in two ways, empty, missing, and the wrong type.
pub(crate) fn every_way(study: &Value) -> [Vec<Mutant>; 7] {
    let mut places = Vec::new();
    pointers(study, "", &mut places);
    WAYS.map(|way| {
        let spoil = |at: &String| {
            let values = way(study.pointer(at).unwrap()).into_iter();
            values.map(|new| Mutant::new(study, at, new)).collect::<Vec<_>>()
        };
        places.iter().flat_map(spoil).collect()
    })
}
