//! The JSON Schema of results.

use crate::expect::Judged;
use crate::json::object;
use crate::registry::Registry;
use crate::version::FORMAT_VERSION;
use itertools::Itertools;
use schemars::generate::SchemaSettings;
use serde_json::Value;
use serde_json::json;

impl Registry {
    /// The JSON Schema of the result of every kind, and of any [other](Self::result). A kind's is the
    /// definition with its name, capitalised and followed by `Result`.
    ///
    /// A later release may add keys, so the schema allows keys that it does not name.
    pub fn result_schema(&self) -> Value {
        let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
        let expectations = json!({ "description": "How each of the study's expectations fared.", "type": "array", "items": generator.subschema_for::<Judged>() });
        let mut results = Vec::new();
        for (kind, describe) in self
            .kinds
            .iter()
            .map(|kind| (kind.name, kind.result_schema))
            .chain(self.other_results.clone())
        {
            let mut schema = describe(&mut generator).to_value();
            match schema.get("anyOf").and_then(Value::as_array).cloned() {
                // A kind with several shapes of result refers to each, and each gets the common keys.
                Some(shapes) => {
                    for name in shapes.iter().filter_map(|shape| {
                        shape.pointer("/allOf/0").unwrap_or(shape)["$ref"]
                            .as_str()?
                            .rsplit('/')
                            .next()
                    }) {
                        if let Some(shape) = generator.definitions_mut().get_mut(name) {
                            add_common_keys(shape, kind, &expectations);
                        }
                    }
                }
                None => add_common_keys(&mut schema, kind, &expectations),
            }
            let mut letters = kind.chars();
            let name: String =
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
            results.push((format!("{name}Result"), schema));
        }
        let any = results
            .iter()
            .map(|(name, _)| json!({ "$ref": format!("#/definitions/{name}") }))
            .collect_vec();
        generator.definitions_mut().extend(results);
        json!({ "$schema": super::DRAFT, "title": "Permille result", "oneOf": any, "definitions": generator.take_definitions(true) })
    }
}

fn add_common_keys(schema: &mut Value, kind: &str, expectations: &Value) {
    let mut keys = object(json!({
        "version": { "description": "The version of the result format.", "type": "integer", "const": FORMAT_VERSION },
        "kind": { "description": "The question that was answered.", "type": "string", "const": kind },
        "note": { "description": "The study's note.", "type": "string" },
    }));
    keys.extend(object(schema["properties"].take()));
    keys.insert("warnings".to_owned(), json!({ "description": "The report's warnings.", "type": "array", "items": { "type": "string" } }));
    keys.insert("expectations".to_owned(), expectations.clone());
    schema["properties"] = keys.into();
    let own = schema["required"].as_array().cloned().unwrap_or_default();
    schema["required"] =
        ["version", "kind", "warnings"].map(Value::from).into_iter().chain(own).collect();
}
