//! Scaling a group of a config's values by one factor.

use crate::set_alike;
use permille_config::{Fault, brief, from_value, is_near_miss, path};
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

/// Refuses one of `a|b` that is nearly a key beside it. One that is merely absent may be there in another level.
fn check_spelling(config: &Value, pattern: &str) -> Result<(), Fault> {
    let steps = Vec::from_iter(pattern.split('.'));
    for (at, step) in steps.iter().enumerate().filter(|(_, step)| step.contains('|')) {
        let beside = path::matching(config, &[&steps[..at], &["*"]].concat().join("."));
        let keys = Vec::from_iter(beside.iter().filter_map(|(path, _)| path.rsplit('.').next()));
        let names = Vec::from_iter(step.split('|').map(str::trim));
        let is_among =
            |all: &[&str], name: &str| all.iter().any(|own| own.eq_ignore_ascii_case(name));
        for name in names.iter().filter(|name| !is_among(&keys, name)) {
            if let Some(meant) =
                keys.iter().find(|key| is_near_miss(name, key) && !is_among(&names, key))
            {
                return Err(Fault::new(format_args!(
                    "`{}` in this pattern matches nothing",
                    brief(name)
                ))
                .with_help(format_args!("did you mean `{meant}`?")));
            }
        }
    }
    Ok(())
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
    check_spelling(config, pattern)?;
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
