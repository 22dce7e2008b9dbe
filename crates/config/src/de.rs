//! A lenient serde deserializer over a JSON tree, whose errors carry their path.

use crate::{Fault, choose, int::Whole, names, text::brief};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Unexpected, Visitor};
use serde_json::Value;
use std::borrow::Cow;
use std::fmt::Display;

/// Reads a type from a JSON tree.
///
/// # Errors
/// If a key is unknown, missing or out of range, or a check fails.
pub fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    from_value_without(value, &[])
}

/// Reads a struct from an object that may also hold the `others` keys, which the caller reads.
///
/// # Errors
/// If a key is unknown, missing or out of range, or a check fails.
pub fn from_value_without<T: DeserializeOwned>(value: &Value, others: &[&str]) -> Result<T, Fault> {
    T::deserialize(Reader { others, ..Reader::new(value) })
}

/// Reads a struct from those keys of an object that `own` names. The caller reads the rest.
///
/// # Errors
/// If one of those keys is missing or out of range, or a check fails.
pub fn from_value_only<T: DeserializeOwned>(value: &Value, own: &[&str]) -> Result<T, Fault> {
    let Value::Object(object) = value else { return from_value(value) };
    let kept = object.iter().filter(|(key, _)| choose("key", key, own).is_ok());
    from_value(&Value::Object(kept.map(|(key, value)| (key.clone(), value.clone())).collect()))
}

impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(message)
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        let found = match found {
            Unexpected::Unit => "null".to_owned(),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "an object".to_owned(),
            Unexpected::Str(text) => format!("the text `{}`", brief(text)),
            Unexpected::Bool(flag) => flag.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Float(number) => number.to_string(),
            other => other.to_string(),
        };
        Self::new(format_args!("expected {expected}, found {found}"))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format_args!("the key `{key}` is missing"))
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    value: &'a Value,
    others: &'a [&'a str],
    /// The key that the value is under.
    key: &'a str,
}

impl<'a> Reader<'a> {
    fn new(value: &'a Value) -> Self {
        Self { value, others: &[], key: "" }
    }

    fn refuse(self, expected: &str) -> Fault {
        let found = match self.value {
            Value::Null => Unexpected::Unit,
            Value::Bool(flag) => Unexpected::Bool(*flag),
            Value::Number(number) => Unexpected::Float(number.as_f64().unwrap_or_default()),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, &expected)
    }

    // These three stand apart from the generic methods, so that each is compiled only once.
    fn items(self) -> Result<Cow<'a, [Value]>, Fault> {
        match self.value {
            Value::Array(items) => Ok(items.into()),
            // A layout is typed into a spreadsheet as lines in one cell.
            Value::String(text) if text.contains('\n') => {
                Ok(text.lines().map(Value::from).collect())
            }
            _ => Err(self.refuse("a list")),
        }
    }

    fn fields(self, fields: &'static [&'static str]) -> Result<Entries<'a>, Fault> {
        let object = self.value.as_object().ok_or_else(|| {
            self.refuse("an object").with_help(format_args!("its keys: {}", fields.join(", ")))
        })?;
        let allowed = [fields, self.others].concat();
        let (mut entries, mut seen) = (Vec::new(), vec![false; allowed.len()]);
        for (key, value) in object {
            let at = choose("key", key, &allowed).map_err(|fault| fault.on_key(key))?;
            if std::mem::replace(&mut seen[at], true) {
                return Err(crate::parse::repeated(allowed[at]).on_key(key));
            }
            entries.extend(fields.get(at).map(|&field| (field, value)));
        }
        entries.reverse();
        Ok(Entries(entries))
    }

    fn variant(self, variants: &'static [&'static str]) -> Result<Variant<'a>, Fault> {
        let (at, content) = match self.value {
            Value::String(name) => (choose("name", name, variants)?, None),
            Value::Object(object) => {
                let mut entries = object.iter();
                let Some((key, content)) = entries.next() else {
                    return Err(Fault::new(format_args!(
                        "expected one key of: {}",
                        variants.join(", ")
                    )));
                };
                let at = choose("key", key, variants).map_err(|fault| fault.on_key(key))?;
                if let Some((extra, _)) = entries.next() {
                    let fault =
                        Fault::new(format_args!("`{}` must be the only key here", variants[at]));
                    return Err(fault.on_key(extra));
                }
                (at, Some(content))
            }
            _ => return Err(self.refuse(&format!("one of {}", variants.join(", ")))),
        };
        Ok(Variant { name: variants[at], content })
    }
}

macro_rules! integers {
    ($($method:ident $visit:ident $integer:ty,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            let range = Whole(<$integer>::MIN.into(), <$integer>::MAX.into());
            visitor.$visit(self.deserialize_any(range)? as $integer)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    integers! {
        deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64,
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32, deserialize_u64 visit_u64 u64,
        deserialize_i128 visit_i128 i128,
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let flag = match self.value {
            Value::String(text) => text.trim().to_ascii_lowercase().parse().ok(),
            other => other.as_bool(),
        };
        visitor.visit_bool(flag.ok_or_else(|| self.refuse("true or false"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::String(text) => visitor.visit_str(text),
            Value::Number(number) => visitor.visit_string(number.to_string()),
            _ => Err(self.refuse("text")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if let Some(rate) = crate::int::whole_permille(name, self.key, self.value) {
            return visitor.visit_i64(rate);
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let items = self.items()?;
        visitor.visit_seq(Items(items.iter().enumerate()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Fault> {
        match self.value.as_array().map(Vec::len) {
            Some(found) if found != len => {
                Err(Fault::new(format_args!("expected a list of {len}, found one of {found}")))
            }
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let object = self.value.as_object().ok_or_else(|| self.refuse("an object"))?;
        visitor
            .visit_map(Entries(object.iter().rev().map(|(key, value)| (&**key, value)).collect()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_map(self.fields(fields)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(self.variant(variants)?)
    }

    serde::forward_to_deserialize_any! {
        f32 f64 char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Fault> {
        let read =
            |(at, item)| seed.deserialize(Reader::new(item)).map_err(|fault| fault.under(at));
        self.0.next().map(read).transpose()
    }
}

/// An object's entries, last first.
struct Entries<'a>(Vec<(&'a str, &'a Value)>);

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Fault> {
        let Some(&(key, _)) = self.0.last() else { return Ok(None) };
        seed.deserialize(Reader::new(&key.into())).map(Some).map_err(|fault| fault.on_key(key))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Fault> {
        let (key, value) = self.0.pop().ok_or_else(|| Fault::new("a value is missing"))?;
        seed.deserialize(Reader { key, ..Reader::new(value) }).map_err(|fault| fault.under(key))
    }
}

struct Variant<'a> {
    name: &'static str,
    content: Option<&'a Value>,
}

impl Variant<'_> {
    /// A bare name stands for the name with no options.
    fn read<T>(self, read: impl FnOnce(Reader<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        match self.content {
            Some(content) => read(Reader::new(content)).map_err(|fault| fault.under(self.name)),
            None => read(Reader::new(&Value::Object(Default::default()))).map_err(|_| {
                Fault::new(format_args!("`{0}` needs a value: write {{ \"{0}\": … }}", self.name))
            }),
        }
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Self), Fault> {
        Ok((seed.deserialize(self.name.into_deserializer())?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        self.read(|reader| match reader.value {
            Value::Null | Value::Bool(true) => Ok(()),
            Value::Object(object) => object
                .keys()
                .next()
                .map_or(Ok(()), |key| Err(names::unknown("key", key, &[]).on_key(key))),
            _ => Err(reader.refuse("no value")),
        })
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Fault> {
        self.read(|reader| seed.deserialize(reader))
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Fault> {
        self.read(|reader| de::Deserializer::deserialize_tuple(reader, len, visitor))
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.read(|reader| de::Deserializer::deserialize_struct(reader, "", fields, visitor))
    }
}
