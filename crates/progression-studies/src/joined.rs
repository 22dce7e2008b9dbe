//! Functions whose values come from combat.

use crate::fights::{Fights, PARTS, Stage};
use permille_combat::battle::BattleBotConfig;
use permille_combat::loot::{Luck, LuckConfig};
use permille_config::{Fault, Within, from_value};
use permille_formula::{FormulaText, Number, Scope};
use permille_math::{Permille, Ratio};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Joined {
    /// A battle, whose party's chance is the function's value.
    pub(crate) battle: Option<Value>,
    /// Or a duel, for its first fighter's.
    pub(crate) duel: Option<Value>,
    /// The names of the function's arguments.
    #[serde(default)]
    inputs: Vec<String>,
    /// The fight's whole numbers that follow from those, by path or by pattern.
    #[serde(default)]
    pub(crate) set: BTreeMap<String, FormulaText>,
    /// Changes to the fight, of which the first argument picks one.
    #[serde(default)]
    pub(crate) stages: Vec<Stage>,
    /// Who plays the party.
    pub(crate) player: Option<BattleBotConfig>,
    /// How near to the truth a chance that is played must be.
    pub(crate) precision_permille: Option<Permille>,
    /// Or a drop rule, whose chance at the pull of some number is the function's value.
    drop: Option<LuckConfig>,
}

/// Puts one of a config's `functions` into a scope.
pub(crate) fn define(scope: &mut Scope, name: &str, written: &Value) -> Result<(), Fault> {
    let keys: Joined = from_value(written)?;
    let has_fight_keys = keys.inputs.len() + keys.set.len() + keys.stages.len() > 0
        || keys.player.is_some()
        || keys.precision_permille.is_some();
    match (&keys.battle, &keys.duel, &keys.drop) {
        (Some(_), None, None) | (None, Some(_), None) => define_fight(scope, name, keys, written),
        (None, None, Some(rule)) if !has_fight_keys => {
            let luck = Luck::new(rule).within("drop")?;
            scope.function(name, 1, move |pull| {
                let failures = pull[0]
                    .floor()
                    .and_then(|pull| u64::try_from(pull).ok()?.checked_sub(1))
                    .ok_or("pulls are counted from 1")?;
                let (hits, tries) = luck.odds(failures);
                Ok(Ratio::new(hits.into(), tries.into()).unwrap_or_default().into())
            });
            Ok(())
        }
        _ => Err(Fault::new(
            "give a `battle` or a `duel` with its `inputs` and `set`, or else a `drop`",
        )),
    }
}

fn define_fight(scope: &mut Scope, name: &str, keys: Joined, written: &Value) -> Result<(), Fault> {
    let (inputs, stages) = (keys.inputs.len(), keys.stages.len());
    if !(1..=4).contains(&inputs) {
        return Err(Fault::at("inputs", "expected the names of 1 to 4 arguments"));
    }
    let mut own = scope.constants_only();
    for (input, name) in keys.inputs.iter().enumerate() {
        own.input(name, input);
    }
    let formulas =
        keys.set.iter().map(|(at, text)| text.parse_without_luck(&own).within(at).within("set"));
    let (formulas, fights) =
        (formulas.collect::<Result<Vec<_>, _>>()?, Fights::shared(keys, written)?);
    scope.function(name, inputs, move |inputs: &[Number]| {
        let stage = match inputs[0].floor() {
            _ if stages == 0 => 0,
            Some(stage @ 1..) => (stage as u64).min(stages as u64) as usize - 1,
            _ => return Err("stages are counted from 1".to_owned()),
        };
        let mut values = Vec::new();
        for formula in &formulas {
            let value = formula.value(inputs).map_err(|error| Fault::from(error).to_string())?;
            values.push(value.floor().ok_or("a value under `set` is too large")?);
        }
        let parts = fights
            .chance(stage, values)
            .map_err(|fault| format!("this fight has no odds: {fault}"))?;
        Ok(Ratio::new(parts.into(), PARTS.into()).unwrap_or_default().into())
    });
    Ok(())
}
