//! A number whose unit is not known until the key that it is for.

use permille_config::{Fault, Within, from_value};
use permille_math::Ratio;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

/// It remembers a per cent sign, since `"50%"` is 500 for a rate in permille and a half elsewhere.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    value: Ratio,
    is_share: bool,
    /// Whether it was written with a unit of time, and so is in seconds.
    is_time: bool,
}

/// Whether the value at a path, such as `starsPermille.0`, is a rate in permille.
pub fn is_permille(path: &str) -> bool {
    let mut keys = path.rsplit('.').filter(|&step| step != "*" && step.parse::<u64>().is_err());
    keys.next().is_some_and(|key| key.to_ascii_lowercase().ends_with("permille"))
}

impl Amount {
    /// In the unit of the value at this path.
    pub fn at(self, path: &str) -> Ratio {
        let permille = self.value.checked_mul(1000.into());
        permille.filter(|_| self.is_share && is_permille(path)).unwrap_or(self.value)
    }

    /// Refuses a time for a value that is not in seconds.
    ///
    /// # Errors
    /// If it is a time and the value is not in seconds.
    pub fn check_unit(self, path: &str) -> Result<(), Fault> {
        let is_in_seconds =
            path.to_ascii_lowercase().contains("seconds") || path.rsplit('.').next() == Some("*");
        if self.is_time && !is_in_seconds {
            return Err(Fault::new(format_args!("this is a time, and `{path}` is not in seconds")));
        }
        Ok(())
    }

    /// As a `tolerance`, where `"10%"` would be a tenth of one round and not of the target.
    ///
    /// # Errors
    /// If it was written in per cent.
    pub fn tolerance(self) -> Result<Ratio, Fault> {
        let fault = || {
            Fault::at("tolerance", "this is in the measure's own unit, so it takes no per cent")
                .with_help("for a share of the target, use `relativeTolerance`")
        };
        self.check_unit("tolerance").within("tolerance")?;
        if self.is_share { Err(fault()) } else { Ok(self.value) }
    }
}

impl From<Ratio> for Amount {
    fn from(value: Ratio) -> Self {
        Self { value, is_share: false, is_time: false }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Value::deserialize(deserializer)?;
        let text = written.as_str().unwrap_or_default().trim();
        let value = from_value(&written);
        // The limits of a price may be short forms, as the price may.
        let value = value.or_else(|fault| short_form(text).ok_or(fault));
        let time =
            permille_config::duration::parse(text).filter(|_| value.is_err() && !text.is_empty());
        let value = time.map_or(value, Ok).map_err(de::Error::custom)?;
        Ok(Self { value, is_time: time.is_some(), is_share: text.ends_with(['%', '‰']) })
    }
}

/// With its unit, so that it reads back as the same amount.
impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value.checked_mul(100.into()).filter(|_| self.is_share) {
            Some(per_cent) => serializer.collect_str(&format_args!("{per_cent:#}%")),
            None if self.is_time => serializer.collect_str(&format_args!("{:#} s", self.value)),
            None => self.value.serialize(serializer),
        }
    }
}

fn short_form(text: &str) -> Option<Ratio> {
    let (number, zeros) = permille_config::numbers::split_suffix(text)?;
    number.parse::<Ratio>().ok()?.checked_mul(format!("1e{zeros}").parse().ok()?)
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Amount {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        Ratio::schema_name()
    }

    fn schema_id() -> std::borrow::Cow<'static, str> {
        Ratio::schema_id()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Ratio::json_schema(generator)
    }
}
