//! Tables that formulas look values up in, by one key or two.

use crate::{Number, Scope};
use permille_config::{Fault, Value, Within, brief, from_value, lists};
use permille_math::Ratio;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_VALUES: usize = 100_000;
/// A word that is a key stands for a number from here up, which no numeric key may reach.
const FIRST_WORD: i64 = 900_000_000_000_000;

/// A list that is counted from 1, or an object whose keys are numbers or words. With lists or objects for
/// values, it takes a second key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lookup(Value);

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Lookup {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Lookup".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["array", "object"], "items": { "type": ["number", "string", "array", "object"] }, "examples": [[10, 25, 45], { "common": 1, "rare": 1.2 }] })
    }
}

enum Cell {
    Value(Number),
    /// In the order of their keys.
    Rows(Vec<(Number, Cell)>),
}

impl Cell {
    fn read(
        value: &Value,
        keys: usize,
        words: &mut Vec<String>,
        scope: &mut Scope,
    ) -> Result<Self, Fault> {
        let entries: Vec<(String, &Value)> = match value {
            _ if keys == 0 => return Ok(Self::Value(from_value::<Ratio>(value)?.into())),
            Value::Array(items) => {
                items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
            }
            Value::Object(items) => items.iter().map(|(key, item)| (key.clone(), item)).collect(),
            _ => return Err(Fault::new("expected a list or an object")),
        };
        lists::count("", entries.len(), 1..=MAX_VALUES)?;
        let mut rows = BTreeMap::new();
        for (place, (step, item)) in (1_i64..).zip(entries) {
            let key = match step.parse::<Ratio>() {
                _ if value.is_array() => place.into(),
                Ok(number) if number < FIRST_WORD.into() => number.into(),
                _ => word(step.trim(), words, scope).within(&step)?,
            };
            if rows.insert(key, Self::read(item, keys - 1, words, scope).within(&step)?).is_some() {
                return Err(Fault::at(step, "this key is given twice"));
            }
        }
        Ok(Self::Rows(rows.into_iter().collect()))
    }

    /// A number takes the greatest key that is not above it, and a word takes only its own.
    fn get(&self, keys: &[Number], words: &[String]) -> Result<Number, String> {
        let rows = match self {
            Self::Value(value) => return Ok(value.clone()),
            Self::Rows(rows) => rows,
        };
        let key = &keys[0];
        let word = key
            .to_integer()
            .and_then(|key| words.get(usize::try_from(key.checked_sub(FIRST_WORD)?).ok()?));
        match (rows[..rows.partition_point(|row| row.0 <= *key)].last(), word) {
            (Some((own, cell)), _) if own == key || word.is_none() && *own < FIRST_WORD.into() => {
                cell.get(&keys[1..], words)
            }
            (_, Some(word)) => Err(format!("this table has nothing for `{word}`")),
            _ if rows[0].0 >= FIRST_WORD.into() => {
                Err(format!("this table's keys are words, and it has nothing for {key:#}"))
            }
            _ => Err(format!("this table is counted from {:#}", rows[0].0)),
        }
    }
}

/// The number that a word stands for, which formulas can then name.
fn word(text: &str, words: &mut Vec<String>, scope: &mut Scope) -> Result<Number, Fault> {
    let folded = text.to_lowercase();
    if let Some(at) = words.iter().position(|word| *word == folded) {
        return Ok((FIRST_WORD + at as i64).into());
    }
    lists::count("", words.len() + 1, 1..=1000)?;
    scope.claim(text)?;
    let number = FIRST_WORD + words.len() as i64;
    scope.constant(text, number);
    words.push(folded);
    Ok(number.into())
}

impl Scope {
    fn claim(&self, name: &str) -> Result<(), Fault> {
        if !Self::is_name(name) || name.contains('.') {
            return Err(Fault::new("a formula could not name this")
                .with_help("use letters, digits and _, with no spaces"));
        } else if self.has(name) {
            return Err(Fault::new(format_args!("the name `{}` is taken", brief(name))));
        }
        Ok(())
    }

    /// Names each constant, each table as a function of its keys, and each word that is a key.
    ///
    /// # Errors
    /// If a name is taken or a table is malformed. The fault's path starts with `constants` or `tables`.
    pub fn share(
        &mut self,
        constants: &BTreeMap<String, Ratio>,
        tables: &BTreeMap<String, Lookup>,
    ) -> Result<(), Fault> {
        for (name, &value) in constants {
            self.claim(name).within(name).within("constants")?;
            self.constant(name, value);
        }
        let (mut words, mut read) = (Vec::new(), Vec::new());
        for (name, Lookup(value)) in tables {
            let first = value.as_object().map_or(value.get(0), |rows| rows.values().next());
            let keys =
                1 + usize::from(first.is_some_and(|first| first.is_array() || first.is_object()));
            read.push((
                name,
                keys,
                Cell::read(value, keys, &mut words, self).within(name).within("tables")?,
            ));
        }
        for (name, keys, cell) in read {
            self.claim(name).within(name).within("tables")?;
            let words = words.clone();
            self.function(name, keys, move |keys| cell.get(keys, &words));
        }
        Ok(())
    }
}
