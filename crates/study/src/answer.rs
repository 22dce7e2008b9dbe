use crate::json::object;
use crate::version::FORMAT_VERSION;
use permille_config::manifest;
use permille_report::Report;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use std::any::Any;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

/// Findings of any type, which a result hands to the gate.
pub type GateDetails = Arc<dyn Any + Send + Sync>;

/// A long list of a result, kept as text, since a tree of values takes ten times the memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedList {
    pub(crate) key: &'static str,
    items: Vec<Box<str>>,
}

impl PackedList {
    const MAX_UNPACKED: usize = 1000;

    /// Empties the list that a result has under this key, if it is long.
    pub fn take<T: Serialize>(key: &'static str, list: &mut Vec<T>) -> Option<Self> {
        // Through a value, so that floats and key order come out as in a short list.
        let pack = |item: T| json!(item).to_string().as_str().into();
        (list.len() > Self::MAX_UNPACKED)
            .then(|| Self { key, items: std::mem::take(list).into_iter().map(pack).collect() })
    }

    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    pub(crate) fn item(&self, index: usize) -> Value {
        serde_json::from_str(&self.items[index]).unwrap_or_default()
    }

    fn unpack(&self) -> impl Iterator<Item = Value> {
        (0..self.len()).map(|index| self.item(index))
    }
}

/// What a study found.
#[derive(Clone, Debug)]
pub struct Answer {
    /// A list that is packed is empty here.
    pub(crate) result: Value,
    pub(crate) packed: Option<PackedList>,
    /// The result with its packed list in it, if that has been asked for.
    pub(crate) unpacked: OnceLock<Value>,
    pub(crate) report: Report,
    pub(crate) yes: bool,
    /// Files that the study made, beside those of its report.
    pub(crate) made: Vec<(String, Vec<u8>)>,
    /// Whether the result itself is something to keep.
    pub(crate) is_work: bool,
    pub(crate) gate_details: Option<GateDetails>,
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        (&self.result, &self.packed, &self.report, self.yes, &self.made)
            == (&other.result, &other.packed, &other.report, other.yes, &other.made)
    }
}

/// A result, or a value in it, that unpacks its list an item at a time as it is written.
enum Streamed<'a> {
    Result(&'a Answer),
    Value(&'a Value),
    List(&'a PackedList),
}

impl Serialize for Streamed<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Value(value) => value.serialize(to),
            Self::List(list) => to.collect_seq(list.unpack()),
            Self::Result(Answer { result, packed, .. }) => {
                to.collect_map(result.as_object().into_iter().flatten().map(|(key, value)| {
                    let list = packed.as_ref().filter(|list| list.key == key);
                    (key, list.map_or(Self::Value(value), Self::List))
                }))
            }
        }
    }
}

impl Answer {
    /// An answer whose result has `version`, `kind`, the object `keys`, and the report's warnings.
    pub fn new(kind: &str, keys: Value, report: Report, is_yes: bool) -> Self {
        let mut result = object(json!({ "version": FORMAT_VERSION, "kind": kind }));
        result.extend(object(keys));
        result.insert("warnings".to_owned(), report.warnings().into());
        Self {
            result: result.into(),
            packed: None,
            unpacked: OnceLock::new(),
            report,
            yes: is_yes,
            made: Vec::new(),
            is_work: false,
            gate_details: None,
        }
    }

    /// The result document, for programs. For a very long list, [`to_json`](Self::to_json) takes far less memory.
    pub fn result(&self) -> &Value {
        let Some(list) = &self.packed else { return &self.result };
        self.unpacked.get_or_init(|| {
            let mut result = self.result.clone();
            result[list.key] = list.unpack().collect();
            result
        })
    }

    /// The result document as the text of `result.json`.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&Streamed::Result(self)).unwrap_or_default() + "\n"
    }

    /// The result's [details for the gate](crate::StudyResult::gate_details), if they have this type.
    pub fn gate_details<T: Any>(&self) -> Option<&T> {
        self.gate_details.as_ref()?.downcast_ref()
    }

    /// The same findings, for people.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// False if the question was answered with a no, such as a target that was not hit.
    pub fn is_yes(&self) -> bool {
        self.yes
    }

    /// The name and content of `result.json`, of the report's files, and of any that the study made.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let mut files = self.report.files();
        let is_attached = self.report.file_is_attached();
        let mut work = BTreeSet::from_iter(self.made.iter().map(|file| file.0.clone()));
        work.extend(
            files.iter().zip(is_attached).filter(|file| file.1).map(|(file, _)| file.0.clone()),
        );
        work.extend(self.is_work.then(|| manifest::RESULT.to_owned()));
        files.insert(0, (manifest::RESULT.to_owned(), self.to_json().into()));
        files.extend(self.made.iter().cloned());
        manifest::append(&mut files, &|name| work.contains(name));
        files
    }
}
