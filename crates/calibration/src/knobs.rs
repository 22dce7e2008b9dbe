//! Knobs as paths into a config, so that no game carries knob code.

use super::Amount;
use itertools::Itertools;
use permille_config::{Fault, Within, choose, from_value, path};
use permille_math::Ratio;
use permille_sim::{Knob, Setting};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

const MAX_KNOBS: usize = 32;

/// Something that may be tuned: a range with a step, or a list of choices.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Knob"))]
pub struct KnobConfig {
    /// Where it is in the config, such as `goals.0.collect.count` or `enemies.dragon.hp`.
    path: String,
    /// Makes it a factor of every value that its path matches, in which `*` is any one step, `**` any number of steps, and `hp|attack` either key.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    scale: bool,
    /// The factor that a level has as it is written.
    #[serde(skip)]
    start: Option<Ratio>,
    /// Its least value.
    min: Option<Amount>,
    /// Its greatest value.
    max: Option<Amount>,
    /// The distance between its values: 1 unless set, or 0.01 for a scale.
    step: Option<Amount>,
    /// Values in no order, in place of a range.
    choices: Option<Vec<Value>>,
    /// How much moving it from the template counts against a setting: 1 unless set.
    weight: Option<Ratio>,
}

impl KnobConfig {
    /// Where it is in the config.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Has a knob that scales the group of this pattern start from a factor. False for any other knob.
    pub fn start_from(&mut self, pattern: &str, factor: Ratio) -> bool {
        let is_it = self.scale && self.path.eq_ignore_ascii_case(pattern);
        self.start = is_it.then_some(factor).or(self.start);
        is_it
    }

    /// Its value in a config that it has not been applied to.
    pub fn written(&self, config: &Value) -> Option<Value> {
        if self.scale {
            Some(json!(self.start.unwrap_or(Ratio::ONE)))
        } else {
            path::get(config, &self.path).ok().cloned()
        }
    }

    fn range(&self) -> [Option<Ratio>; 3] {
        [self.min, self.max, self.step].map(|amount| Some(amount?.at(&self.path)))
    }

    /// The knobs with some of their limits replaced, by path. Each keeps to its own steps.
    #[doc(hidden)]
    pub fn limited(
        knobs: &[Self],
        min: &BTreeMap<String, Amount>,
        max: &BTreeMap<String, Amount>,
    ) -> Result<Vec<Self>, Fault> {
        let (paths, mut knobs) =
            (knobs.iter().map(|knob| knob.path.as_str()).collect_vec(), knobs.to_vec());
        let limits = || {
            [("min", min), ("max", max)]
                .into_iter()
                .flat_map(|(end, limits)| limits.iter().map(move |limit| (end, limit)))
        };
        for (end, (path, limit)) in limits() {
            let knob = &mut knobs[choose("knob", path, &paths).within(path).within(end)?];
            let ([Some(first), Some(_), step], limit) = (knob.range(), limit.at(path)) else {
                return Err(Fault::at(path, "this knob has no range to limit").within(end));
            };
            let step = step.unwrap_or(Ratio::ONE);
            let on_a_step = || {
                let steps = limit.checked_sub(first)?.checked_div(step)?.ceil();
                first.checked_add(step.checked_mul(Ratio::new(steps, 1)?)?)
            };
            match end {
                "min" => knob.min = Some(on_a_step().unwrap_or(limit).into()),
                _ => knob.max = Some(limit.into()),
            }
        }
        for (end, (path, _)) in limits() {
            if let [Some(least), Some(most), _] = knobs[choose("knob", path, &paths)?].range()
                && least > most
            {
                let message =
                    format_args!("this leaves the knob no values, from {least:#} to {most:#}");
                return Err(Fault::at(path, message).within(end));
            }
        }
        Ok(knobs)
    }

    fn knob(&self, template: &Value) -> Result<Knob, Fault> {
        let factor = json!(self.start.unwrap_or(Ratio::ONE));
        let present = match self.scale {
            true => {
                crate::scale_group(&mut template.clone(), &self.path, Ratio::ONE).map(|()| &factor)
            }
            false => path::get(template, &self.path),
        };
        let present = present.within("path")?;
        for (key, amount) in [("min", self.min), ("max", self.max), ("step", self.step)] {
            amount.map_or(Ok(()), |amount| amount.check_unit(&self.path)).within(key)?;
        }
        let [min, max, step] = self.range();
        let knob = match (min, max, step, &self.choices) {
            (Some(min), Some(max), step, None) => {
                let not_a_number = |_| {
                    Fault::at(
                        "path",
                        format_args!("`{}` is not a number, so it needs `choices`", self.path),
                    )
                };
                let value = from_value(present).map_err(not_a_number)?;
                let step = step.or(Ratio::new(1, 100).filter(|_| self.scale));
                if step.is_none() && [min, max].iter().any(|end| end.to_integer().is_none()) {
                    return Err(Fault::new("a range of fractions needs a `step`"));
                }
                Knob::stepped(&self.path, min, max, step.unwrap_or(Ratio::ONE))?
                    .with_template(value)
            }
            (None, None, None, Some(choices)) => {
                let number = |value| from_value::<Ratio>(value).ok();
                let same = |choice| {
                    choice == present || number(choice).is_some_and(|n| Some(n) == number(present))
                };
                let knob = Knob::choices(&self.path, choices.len() as u32)?;
                choices
                    .iter()
                    .position(same)
                    .into_iter()
                    .fold(knob, |knob, index| knob.with_template((index as u64).into()))
            }
            _ => return Err(Fault::new("a knob needs either `min` and `max`, or `choices`")),
        };
        knob.with_weight(self.weight.unwrap_or(Ratio::ONE))
    }
}

/// Sets a path. Where a number stands, `"23/20"` or a table's `"25"` goes in as a number if it can
/// exactly, since an external game reads its config with a plain JSON parser.
///
/// # Errors
/// If the path leads through something that is not an object or a list, or past the end of a list.
pub fn set_alike(config: &mut Value, at: &str, value: Value) -> Result<(), Fault> {
    let numeric = value.is_string() && path::get(config, at).is_ok_and(Value::is_number);
    let exact = from_value::<Ratio>(&value).ok().filter(|_| numeric).and_then(|ratio| {
        let number = serde_json::from_str(&format!("{ratio:#}")).ok()?;
        (from_value(&number) == Ok(ratio)).then_some(number)
    });
    // "30%" is 300 where permille are meant, so it stays as it is.
    let is_share = value.as_str().is_some_and(|text| text.ends_with(['%', '‰']));
    path::set(config, at, exact.filter(|_| !is_share).unwrap_or(value))
}

/// A JSON config, and knobs that are paths into it. Each [`Setting`] gives another config.
#[derive(Clone, Debug)]
pub struct PathKnobs {
    template: Value,
    keys: Vec<KnobConfig>,
    knobs: Vec<Knob>,
}

impl PathKnobs {
    /// The config that the knobs are paths into.
    pub fn template(&self) -> &Value {
        &self.template
    }

    /// What the knob of this path has in the template, and whether it scales a group.
    pub fn written(&self, path: &str) -> Option<(Value, bool)> {
        let keys = self.keys.iter().find(|keys| keys.path == path)?;
        Some((keys.written(&self.template)?, keys.scale))
    }

    /// The knobs, for a [`Model`](permille_sim::Model).
    pub fn knobs(&self) -> &[Knob] {
        &self.knobs
    }

    /// Each knob that a setting has at the end of its range, in words.
    pub fn at_limits(&self, setting: &Setting) -> Vec<String> {
        let end = |(knob, &position): (&Knob, &u64)| {
            let end = [(0, "min"), (knob.positions() - 1, "max")]
                .into_iter()
                .find(|end| end.0 == position)?;
            knob.is_ordered().then(|| {
                format!(
                    "`{}` is at its {} of {:#}",
                    path::named(&self.template, knob.name()),
                    end.1,
                    knob.value(position)
                )
            })
        };
        self.knobs.iter().zip(setting.positions()).filter_map(end).collect()
    }

    /// Checks that the paths lead somewhere, and that `valid` accepts each knob's ends.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(
        template: &Value,
        keys: &[KnobConfig],
        valid: impl Fn(Value) -> Result<(), Fault>,
    ) -> Result<Self, Fault> {
        if keys.is_empty() || keys.len() > MAX_KNOBS {
            return Err(Fault::new(format_args!(
                "expected 1 to {MAX_KNOBS} knobs, found {}",
                keys.len()
            )));
        }
        let knobs = keys
            .iter()
            .enumerate()
            .map(|(index, keys)| keys.knob(template).within(index))
            .try_collect()?;
        let targets = keys.iter().map(|keys| match keys.scale {
            true => path::matching(template, &keys.path)
                .into_iter()
                .map(|found| std::ptr::from_ref(found.1))
                .collect(),
            false => Vec::from_iter(path::get(template, &keys.path).map(std::ptr::from_ref)),
        });
        let targets = targets.collect_vec();
        let inside = |a: usize, b: usize| {
            keys[a].path.to_lowercase().starts_with(&format!("{}.", keys[b].path.to_lowercase()))
        };
        let mut pairs = (0..keys.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        if let Some((a, b)) = pairs.find(|&(a, b)| {
            targets[a].iter().any(|own| targets[b].contains(own)) || inside(a, b) || inside(b, a)
        }) {
            return Err(Fault::at("path", format_args!("knob {a} already sets this")).within(b));
        }
        let this = Self { template: template.clone(), keys: keys.to_vec(), knobs };
        (0..keys.len()).try_for_each(|index| this.check_ends(index, &valid).within(index))?;
        Ok(this)
    }

    fn check_ends(
        &self,
        index: usize,
        valid: &impl Fn(Value) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let last = self.knobs[index].positions() - 1;
        let ends = match self.keys[index].choices {
            Some(_) => {
                (0..=last.min(63)).map(|choice| (format!("choices.{choice}"), choice)).collect()
            }
            None => vec![("min".to_owned(), 0), ("max".to_owned(), last), ("step".to_owned(), 1)],
        };
        ends.into_iter().try_for_each(|(key, position)| {
            // One knob's end may make sense only once the others have moved too.
            let with_others = |place: fn(&Knob) -> u64| {
                let mut positions = self.knobs.iter().map(place).collect_vec();
                positions[index] = position;
                self.config(&Setting::new(&self.knobs, &positions)).and_then(valid)
            };
            let tried = with_others(Knob::home);
            let excused = || with_others(|_| 0).is_ok() || with_others(|_| u64::MAX).is_ok();
            tried.or_else(|cause| {
                if excused() {
                    Ok(())
                } else {
                    Err(Fault::at(key, format_args!("this value does not work: {cause}")))
                }
            })
        })
    }

    /// Each knob's value at a setting, by its path.
    pub fn values(&self, setting: &Setting) -> Map<String, Value> {
        let value = |(index, keys): (usize, &KnobConfig)| match &keys.choices {
            Some(choices) => {
                (keys.path.clone(), choices[setting.positions()[index] as usize].clone())
            }
            None => (keys.path.clone(), json!(setting.values()[index])),
        };
        self.keys.iter().enumerate().map(value).collect()
    }

    /// The template with the setting written into it.
    ///
    /// # Errors
    /// If a knob's path cannot be set in the template.
    pub fn config(&self, setting: &Setting) -> Result<Value, Fault> {
        let mut config = self.template.clone();
        for (keys, (path, value)) in self.keys.iter().zip(self.values(setting)) {
            match keys.scale {
                true => crate::scale_group(&mut config, &path, from_value(&value)?)?,
                false => set_alike(&mut config, &path, value)?,
            }
        }
        Ok(config)
    }
}
