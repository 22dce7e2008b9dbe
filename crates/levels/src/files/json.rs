//! JSON whose values remember their place in the text.

use super::sheet::{Misread, Span, misread, pixels};
use jsonc_parser::{CollectOptions, ParseOptions, ast::Value, common::Ranged};

pub(super) fn parse(text: &str) -> Result<Value<'_>, Misread> {
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options).map_err(
        |error| {
            let why = error.kind().to_string().to_lowercase();
            misread(error.range().start..error.range().end, format_args!("not valid JSON: {why}"))
        },
    )?;
    parsed.value.ok_or_else(|| misread(0..0, "the file is empty"))
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub(super) &'a Value<'a>);

impl<'a> Node<'a> {
    pub(super) fn span(self) -> Span {
        self.0.start()..self.0.end()
    }

    /// A key's value, unless it is missing or null.
    pub(super) fn find(self, key: &str) -> Option<Self> {
        let value = &self.0.as_object()?.get(key)?.value;
        value.as_null_keyword().is_none().then_some(Self(value))
    }

    pub(super) fn get(self, key: &str) -> Result<Self, Misread> {
        let missing = || misread(self.span(), format_args!("the key `{key}` is missing"));
        self.find(key).ok_or_else(missing)
    }

    pub(super) fn items(self) -> Result<Vec<Self>, Misread> {
        let list = self.0.as_array().ok_or_else(|| misread(self.span(), "expected a list"))?;
        Ok(list.elements.iter().map(Self).collect())
    }

    /// The items under a key that may be missing.
    pub(super) fn list(self, key: &str) -> Result<Vec<Self>, Misread> {
        self.find(key).map_or(Ok(Vec::new()), Self::items)
    }

    pub(super) fn pair(self) -> Result<[Self; 2], Misread> {
        self.items()?.try_into().map_err(|_| misread(self.span(), "expected two numbers"))
    }

    /// A string, number or flag as text; empty for anything else.
    pub(super) fn text(self) -> &'a str {
        match self.0 {
            Value::StringLit(text) => &text.value,
            Value::NumberLit(number) => number.value,
            Value::BooleanLit(flag) if flag.value => "true",
            Value::BooleanLit(_) => "false",
            _ => "",
        }
    }

    /// Gives `see` each plain value inside it with its key, or its own value with `key`.
    pub(super) fn leaves(self, key: &str, see: &mut dyn FnMut(&str, &str)) {
        let Some(object) = self.0.as_object() else { return see(key, self.text()) };
        for member in &object.properties {
            Self(&member.value).leaves(member.name.as_str(), see);
        }
    }

    pub(super) fn text_of(self, key: &str) -> &'a str {
        self.find(key).map_or("", Self::text)
    }

    pub(super) fn whole(self) -> Result<i32, Misread> {
        pixels(self.text(), self.span())
    }

    /// The number under a key, or 0 if it is missing.
    pub(super) fn whole_of(self, key: &str) -> Result<i32, Misread> {
        self.find(key).map_or(Ok(0), Self::whole)
    }

    /// The place after a list's last item.
    pub(super) fn list_end(self) -> Result<usize, Misread> {
        Ok(self.items()?.last().map_or(self.span().start + 1, |last| last.span().end))
    }
}
