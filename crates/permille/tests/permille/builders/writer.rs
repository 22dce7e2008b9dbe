//! Turns JSON Schemas into calls of the `builder!` macro.

use permille::config::ReadBack;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt::Write;

const HEAD: &str = "//! Builders, for making this crate's configs in code. A setter has the name of a file's key, and `build` checks them all.
// Written from the configs' schemas by `cargo xtask bless`. Do not edit it.
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, rustdoc::broken_intra_doc_links)]
";
const SCALAR: &str = "impl permille_config::NumberOrText";

#[derive(Default)]
pub(crate) struct Writer {
    generator: SchemaGenerator,
    /// The Rust type of each schema name that has been met.
    types: BTreeMap<String, String>,
    attribute: String,
    text: String,
}

fn snake(key: &str) -> String {
    let name: String = key
        .chars()
        .flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_lowercase()))
        .collect();
    match name.as_str() {
        "type" | "box" | "match" | "if" | "in" | "move" | "become" | "where" | "do" | "loop"
        | "use" | "for" => {
            format!("r#{name}")
        }
        _ => name,
    }
}

fn capital(key: &str) -> String {
    key[..1].to_uppercase() + &key[1..]
}

fn doc(schema: &Value, otherwise: &str) -> String {
    format!("{:?}", schema["description"].as_str().unwrap_or(otherwise).replace('\n', " "))
}

fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

/// The alternatives of a schema but `null`, with a list of names taken apart.
fn variants(schema: &Value) -> Vec<Value> {
    match (schema["oneOf"].as_array().or(schema["anyOf"].as_array()), schema["enum"].as_array()) {
        (Some(all), _) => {
            all.iter().filter(|one| one["type"] != "null").flat_map(variants).collect()
        }
        (_, Some(names)) => names.iter().map(|name| serde_json::json!({ "const": name })).collect(),
        _ => vec![schema.clone()],
    }
}

impl Writer {
    /// Has setters take a type that the crate has already.
    pub(crate) fn known<T: JsonSchema>(&mut self, path: &str) -> &mut Self {
        self.types.insert(T::schema_name().into(), path.to_owned());
        self
    }

    /// Puts what follows behind a feature.
    pub(crate) fn feature(&mut self, name: &str) -> &mut Self {
        self.attribute = format!("#[cfg(feature = {name:?})]\n");
        self
    }

    /// A builder of the config `T` itself, which has this path in its crate.
    pub(crate) fn config<T: JsonSchema + ReadBack>(&mut self, path: &str) -> &mut Self {
        self.root::<T>(path, "()", "Ok(config)")
    }

    /// A builder of the type at this path, from its config `T`. `recipe` is like `(seed: u64) = new(config, seed)`.
    pub(crate) fn game<T: JsonSchema + ReadBack>(&mut self, path: &str, recipe: &str) -> &mut Self {
        let (arguments, call) = recipe.split_once(" = ").unwrap();
        self.root::<T>(path, arguments, &format!("crate::{path}::{call}"))
    }

    fn root<T: JsonSchema>(&mut self, path: &str, arguments: &str, make: &str) -> &mut Self {
        let schema = T::json_schema(&mut self.generator).to_value();
        let name = self.named(&T::schema_name(), &schema);
        if schema.get("properties").is_some() {
            self.item(format!("start {name} for crate::{path}"));
        }
        self.item(format!("build {name}{arguments} -> crate::{path} = |config| {make}"));
        self
    }

    fn item(&mut self, body: String) {
        write!(self.text, "\n{}permille_config::builder! {{ {body} }}\n", self.attribute).unwrap();
    }

    pub(crate) fn finish(self) -> String {
        HEAD.to_owned() + &self.text
    }

    fn named(&mut self, name: &str, schema: &Value) -> String {
        if let Some(known) = self.types.get(name) {
            return known.clone();
        }
        // In code, a table is a list.
        if name == "Lookup" {
            return "&[impl permille_config::NumberOrText]".to_owned();
        }
        let stem = name.trim_end_matches("Config");
        let all = variants(schema);
        let is_struct = schema.get("properties").is_some();
        if !is_struct
            && all.len() == 1
            && all[0].get("const").is_none()
            && all[0].get("properties").is_none()
        {
            return self.type_of(&all[0], name);
        }
        let rust = if is_struct { format!("{stem}Builder") } else { stem.to_owned() };
        self.types.insert(name.to_owned(), rust.clone());
        let heading = format!("{rust} {}", doc(schema, "Keys of a config."));
        let body = if is_struct {
            format!(
                "struct {heading} {{\n{}}}",
                properties(schema)
                    .map(|(key, value)| self.setter("", key, value, stem))
                    .collect::<String>()
            )
        } else if all.iter().all(|variant| variant["const"].is_string()) {
            let line = |variant: &Value| {
                let text = variant["const"].as_str().unwrap();
                format!(
                    "    {} {text:?} {};\n",
                    capital(text),
                    doc(variant, &format!("`{text}` in a file."))
                )
            };
            format!("enum {heading} {{\n{}}}", all.iter().map(line).collect::<String>())
        } else {
            let mut optional = BTreeMap::new();
            let constructors: String =
                all.iter().map(|variant| self.constructor(variant, stem, &mut optional)).collect();
            format!(
                "union {heading} {{\n{constructors}}} {{\n{}}}",
                optional.into_values().collect::<String>()
            )
        };
        self.item(body);
        rust
    }

    fn setter(&mut self, prefix: &str, key: &str, schema: &Value, owner: &str) -> String {
        let is_map = prefix.is_empty()
            && schema.get("properties").is_none()
            && schema["additionalProperties"].is_object();
        let (entry, value) =
            if is_map { (" [name]", &schema["additionalProperties"]) } else { ("", schema) };
        let method = if prefix.is_empty() {
            snake(key)
        } else {
            format!("{prefix}{}", snake(key).trim_start_matches("r#"))
        };
        let method = if matches!(method.as_str(), "new" | "build") {
            format!("with_{method}")
        } else {
            method
        };
        format!(
            "    {method} {key:?}{entry} ({}) {};\n",
            self.type_of(value, &format!("{owner}{}", capital(key))),
            doc(schema, &format!("Sets `{key}`."))
        )
    }

    fn constructor(
        &mut self,
        variant: &Value,
        owner: &str,
        optional: &mut BTreeMap<String, String>,
    ) -> String {
        if let Some(text) = variant["const"].as_str() {
            return format!(
                "    {}() = {text:?} {};\n",
                snake(text),
                doc(variant, &format!("`{text}` in a file."))
            );
        }
        let (tag, inner) = properties(variant)
            .next()
            .unwrap_or_else(|| panic!("{owner} has a variant with no name: {variant}"));
        let (name, about) =
            (format!("{owner}{}", capital(tag)), doc(variant, &format!("`{tag}` in a file.")));
        if inner.get("properties").is_none() {
            return format!(
                "    {}(value: {}) = {{ {tag:?}: value }} {about};\n",
                snake(tag),
                self.type_of(inner, &name)
            );
        }
        let (mut arguments, mut fields) = (Vec::new(), Vec::new());
        for (key, value) in properties(inner) {
            if inner["required"]
                .as_array()
                .is_some_and(|required| required.contains(&key.as_str().into()))
            {
                arguments.push(format!(
                    "{}: {}",
                    snake(key),
                    self.type_of(value, &format!("{name}{}", capital(key)))
                ));
                fields.push(format!("{key:?}: {}", snake(key)));
            } else {
                optional.insert(key.clone(), self.setter("with_", key, value, &name));
            }
        }
        format!(
            "    {}({}) = {{ {tag:?}: {{ {} }} }} {about};\n",
            snake(tag),
            arguments.join(", "),
            fields.join(", ")
        )
    }

    /// The type that a setter takes. `hint` names it if the schema does not.
    fn type_of(&mut self, schema: &Value, hint: &str) -> String {
        if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
            return self.named(name, &self.generator.definitions()[name].clone());
        }
        let all = variants(schema);
        if all.len() > 1 || schema.get("properties").is_some() {
            return self.named(hint, schema);
        } else if all[0] != *schema {
            return self.type_of(&all[0], hint);
        }
        let types =
            schema["type"].as_array().cloned().unwrap_or_else(|| vec![schema["type"].clone()]);
        match types
            .iter()
            .filter_map(Value::as_str)
            .filter(|&name| name != "null")
            .collect::<Vec<_>>()[..]
        {
            [] => "permille_config::Value".to_owned(),
            ["integer"] => "i64".to_owned(),
            ["boolean"] => "bool".to_owned(),
            ["string"] => "&str".to_owned(),
            ["array", ..] => format!(
                "&[{}]",
                self.type_of(schema.pointer("/prefixItems/0").unwrap_or(&schema["items"]), hint)
            ),
            ["object"] => format!(
                "&std::collections::BTreeMap<&str, {}>",
                self.type_of(&schema["additionalProperties"], hint)
            ),
            _ => SCALAR.to_owned(),
        }
    }
}
