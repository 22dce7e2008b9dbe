//! Reading a value out of a config, whose fields are private.

use crate::{Fault, Within, from_value, path};
use serde::{Serialize, de::DeserializeOwned};

/// Gives every config, and every builder, a way to read its values by the keys that a file has.
///
/// ```
/// use permille_config::{Int, ReadBack, from_json};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Level {
///     #[serde(default)]
///     moves: Int<1, 500, 25>,
///     waves: Vec<u8>,
/// }
///
/// let level: Level = from_json(r#"{ "waves": [3, 5] }"#)?;
/// assert_eq!(level.value_at("moves"), Ok(25));
/// assert_eq!(level.value_at("waves.1"), Ok(5));
/// # Ok::<(), permille_config::Error>(())
/// ```
pub trait ReadBack: Serialize {
    /// The value at a dotted path such as `goals.0.collect.count`. It serialises the whole config, so keep
    /// the value if it is wanted on every frame.
    ///
    /// # Errors
    /// If the path matches nothing, as with a key that is unset and has no default, or the value is no `T`.
    fn value_at<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        let whole = serde_json::to_value(self).map_err(Fault::new)?;
        from_value(path::get(&whole, path)?).within(path)
    }
}

impl<C: Serialize + ?Sized> ReadBack for C {}
