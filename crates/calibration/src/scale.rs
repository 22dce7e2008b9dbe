//! Scaling a group of a config's values by one factor.

use crate::set_alike;
use permille_config::{Fault, brief, from_value, path};
use permille_math::Ratio;
use serde_json::{Value, json};

/// A number or a formula, times a factor. A whole number stays whole, and a per cent sign stays.
fn scaled(value: &Value, factor: Ratio) -> Option<Value> {
    let text = value.as_str().unwrap_or_default().trim();
    let Ok(number) = from_value::<Ratio>(value) else {
        let (mark, formula) = value
            .as_str()
            .map(|_| text.strip_prefix('=').map_or(("", text), |rest| ("=", rest)))?;
        return Some(format!("{mark}({formula}) * {factor:#}").into());
    };
    let product = number.checked_mul(factor)?;
    Some(match [('%', 100), ('‰', 1000)].into_iter().find(|unit| text.ends_with(unit.0)) {
        Some((sign, scale)) => format!("{:#}{sign}", product.checked_mul(scale.into())?).into(),
        None if number.to_integer().is_some() => {
            json!(Ratio::new(product.checked_add(Ratio::new(1, 2)?)?.floor(), 1)?)
        }
        None => format!("{product:#}").into(),
    })
}

/// Multiplies each value that a pattern such as `enemies.*.hp|attack` matches.
///
/// # Errors
/// If it matches nothing, or something that is neither a number nor a formula.
pub fn scale_group(config: &mut Value, pattern: &str, factor: Ratio) -> Result<(), Fault> {
    let change = |(path, value): (String, &Value)| match scaled(value, factor)
        .filter(|_| !path.ends_with(".name"))
    {
        Some(value) => Ok((path, value)),
        None => Err(Fault::new(format_args!(
            "`{}` is not a number, so it cannot be scaled",
            path::named(config, &path)
        ))),
    };
    let changes: Vec<_> =
        path::matching(config, pattern).into_iter().map(change).collect::<Result<_, _>>()?;
    if changes.is_empty() {
        return Err(Fault::new(format_args!("the pattern `{}` matches nothing", brief(pattern)))
            .with_help(
                "`*` is any one step, `**` any number of steps, and `hp|attack` either key",
            ));
    } else if factor < Ratio::ZERO {
        return Err(Fault::new("a scale cannot be below 0"));
    }
    changes
        .into_iter()
        .filter(|_| factor != Ratio::ONE)
        .try_for_each(|(path, value)| set_alike(config, &path, value))
}
