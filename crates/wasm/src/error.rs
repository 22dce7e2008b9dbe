//! Errors that keep their kind and location on the way to JavaScript.

use permille_embed::{Error, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorFromJson)]
    fn error_from_json(json: &str) -> JsValue;
}

pub(crate) type Result<T> = std::result::Result<T, Thrown>;

/// What becomes a `PermilleError` when it is thrown.
pub struct Thrown(Error);

impl<T: Into<Error>> From<T> for Thrown {
    fn from(error: T) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        error_from_json(&to_json(&thrown.0))
    }
}
