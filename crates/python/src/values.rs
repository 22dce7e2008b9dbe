//! Python's values as configs, and views as Python's values.

use crate::error::Result;
use permille_embed::{Document, parse_generated, to_json};
use pyo3::prelude::*;

pub(crate) type Object<'py> = Result<Bound<'py, PyAny>>;

/// A config that the caller gave as a dict or a list.
pub(crate) fn config(value: &Bound<'_, PyAny>) -> Result<Document> {
    let text = value.py().import("permille._json")?.call_method1("dumps", (value, "<config>"))?;
    Ok(parse_generated("<config>", text.extract::<String>()?)?)
}

/// A view or some events, as dicts and lists.
pub(crate) fn plain<'py>(py: Python<'py>, value: &(impl serde::Serialize + ?Sized)) -> Object<'py> {
    Ok(py.import("json")?.call_method1("loads", (to_json(value),))?)
}

/// Through `Decimal`, since `int` refuses text of more than 4,300 digits.
fn integer<'py>(py: Python<'py>, digits: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("decimal")?.call_method1("Decimal", (digits,))?.call_method0("__int__")
}

/// A `Fraction` of one that is written as `7` or `553/40`.
pub(crate) fn fraction<'py>(py: Python<'py>, value: &impl ToString) -> PyResult<Bound<'py, PyAny>> {
    let text = value.to_string();
    let (part, whole) = text.split_once('/').unwrap_or((&text, "1"));
    py.import("fractions")?.call_method1("Fraction", (integer(py, part)?, integer(py, whole)?))
}
