//! What each crate's builders are made of.
//!
//! A builder only gathers keys. Building reads them as a file's would be read, so there is one copy of
//! every default and check. All is inline, so a builder that a program does not use costs no code.

use permille_math::{Permille, Ratio};
pub use serde;
use serde::Serialize;
pub use serde_json::json;
use serde_json::{Map, Value};

/// A number, or text such as `"23/20"`, `"5 min"`, `"2d6+3"` or a formula, for a key that takes either.
pub trait NumberOrText: Serialize {}

impl NumberOrText for i32 {}
impl NumberOrText for u32 {}
impl NumberOrText for i64 {}
impl NumberOrText for u64 {}
impl NumberOrText for f64 {}
impl NumberOrText for &str {}
impl NumberOrText for String {}
impl NumberOrText for Ratio {}
impl NumberOrText for Permille {}

/// A value as a file would have it. A float that is not finite becomes text, which every reader of numbers refuses.
pub fn value(value: impl Serialize) -> Value {
    serde_json::to_value(value)
        .ok()
        .filter(|value| !value.is_null())
        .unwrap_or_else(|| "not a number".into())
}

pub fn object() -> Value {
    Value::Object(Map::new())
}

/// Sets a key of the variant that a value holds. With no such variant it sets it beside that, for the reader to refuse.
pub fn set_inside(whole: &mut Value, key: &str, new: Value) {
    match whole.as_object_mut().and_then(|variant| variant.values_mut().next()?.as_object_mut()) {
        Some(fields) => drop(fields.insert(key.to_owned(), new)),
        None => *whole = serde_json::json!({ key: new, "variant": whole }),
    }
}

#[macro_export]
#[doc(hidden)]
macro_rules! builder {
    (@type $doc:literal $name:ident) => {
        #[doc = $doc]
        #[derive(Clone, Debug, PartialEq)]
        #[must_use]
        pub struct $name($crate::Value);

        impl $crate::builder::serde::Serialize for $name {
            fn serialize<S: $crate::builder::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                self.0.serialize(to)
            }
        }
    };
    // Keys, each with a setter. A key in brackets is a map, which is set an entry at a time.
    (struct $name:ident $doc:literal { $($method:ident $key:literal $([$entry:ident])? ($type:ty) $key_doc:literal;)* }) => {
        $crate::builder!(@type $doc $name);

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self($crate::builder::object())
            }
        }

        impl $name {
            /// One with no key set.
            #[inline]
            pub fn new() -> Self {
                Self::default()
            }

            $(
                #[doc = $key_doc]
                #[inline]
                pub fn $method(mut self, $($entry: &str,)? value: $type) -> Self {
                    self.0[$key] $([$entry])? = $crate::builder::value(value);
                    self
                }
            )*
        }
    };
    // Variants that hold values, each with a constructor, and setters for what some may leave out.
    (union $name:ident $doc:literal {
        $($variant:ident ($($argument:ident: $type:ty),*) = $json:tt $variant_doc:literal;)*
    } { $($method:ident $key:literal ($key_type:ty) $key_doc:literal;)* }) => {
        $crate::builder!(@type $doc $name);

        impl $name {
            $(
                #[doc = $variant_doc]
                #[inline]
                pub fn $variant($($argument: $type),*) -> Self {
                    $(let $argument = $crate::builder::value($argument);)*
                    Self($crate::builder::json!($json))
                }
            )*
            $(
                #[doc = $key_doc]
                #[inline]
                pub fn $method(mut self, value: $key_type) -> Self {
                    $crate::builder::set_inside(&mut self.0, $key, $crate::builder::value(value));
                    self
                }
            )*
        }
    };
    (enum $name:ident $doc:literal { $($variant:ident $text:literal $variant_doc:literal;)* }) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = $variant_doc] $variant,)*
        }

        impl $crate::builder::serde::Serialize for $name {
            fn serialize<S: $crate::builder::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(match self { $(Self::$variant => $text,)* })
            }
        }
    };
    (start $name:ident for $built:ty) => {
        impl $built {
            /// A builder, for making one in code.
            #[inline]
            pub fn builder() -> $name {
                $name::new()
            }
        }
    };
    (build $name:ident ($($argument:ident: $type:ty),*) -> $built:ty = |$config:ident| $make:expr) => {
        impl $name {
            /// Checks the keys as a file's are checked, and makes what they describe.
            ///
            /// # Errors
            /// If a key is missing or out of range, or the whole makes no sense. The fault's path names the key as a file would.
            #[inline]
            pub fn build(&self, $($argument: $type),*) -> Result<$built, $crate::Fault> {
                let $config = $crate::from_value(&self.0)?;
                $make
            }
        }
    };
}
