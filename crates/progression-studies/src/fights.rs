//! The chances of an economy's fights. Each distinct fight is solved or played once, for all players and settings.

use crate::joined::Joined;
use permille_calibration::{scale_group, set_alike};
use permille_combat::battle::{Battle, BattleBot, Tactic, moved};
use permille_combat::fight::{Duel, Effort};
use permille_config::{Fault, Within, from_value, lists, path};
use permille_math::{Permille, Ratio};
use permille_sim::{ModelError, Player, Simulation, Tally};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// A chance is kept to this many parts, since an exact one can have thousands of digits.
pub(crate) const PARTS: i64 = 1_000_000;
const USUAL_PRECISION: Permille = Permille::clamped(30);
const MAX_STAGES: usize = 10_000;
const FIGHTS_KEPT: usize = 100_000;
const FUNCTIONS_KEPT: usize = 16;
/// The battles between two looks at the interval.
const LOOK: u64 = 16;
/// Every fight has the same luck, so that a stronger party is not made to look weaker by noise.
const SEED: u64 = 0;

/// A row of a campaign's sheet of levels.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    name: Option<String>,
    #[serde(default)]
    set: Map<String, Value>,
    #[serde(default)]
    scale: BTreeMap<String, Ratio>,
}

/// A stage, with the value of each path under `set`.
type Case = (usize, Vec<i64>);
type Chance = Arc<OnceLock<Result<i64, Fault>>>;

pub(crate) struct Fights {
    is_duel: bool,
    /// The config of each stage.
    configs: Vec<Value>,
    names: Vec<Option<String>>,
    /// For each stage and each key under `set`, the paths that it sets.
    paths: Vec<Vec<Vec<String>>>,
    bot: BattleBot,
    precision: f64,
    known: Mutex<BTreeMap<Case, Chance>>,
}

/// The paths that a pattern sets. Its last key need not be there yet, as a `level` need not.
fn paths(config: &Value, pattern: &str) -> Result<Vec<String>, Fault> {
    let (owners, keys) = pattern.rsplit_once('.').unwrap_or(("**", pattern));
    // A fighter need not have `stats` yet either.
    let fighters = owners.strip_suffix(".stats").filter(|fighters| !fighters.ends_with("**"));
    let mut owners = path::matching(config, fighters.unwrap_or(owners));
    owners.iter_mut().filter(|_| fighters.is_some()).for_each(|owner| owner.0.push_str(".stats"));
    match path::get(config, pattern) {
        Ok(_) => Ok(vec![pattern.to_owned()]),
        Err(fault) if owners.is_empty() || !pattern.contains('.') => Err(fault.detached()),
        Err(_) => {
            // Any other new key is checked by the battle, but a stat may have any name.
            let text = config.to_string();
            let is_known = |key: &str| {
                text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == key)
            };
            let mut stats =
                keys.split('|').map(str::trim).filter(|_| owners[0].0.ends_with("stats"));
            if let Some(stat) = stats.find(|stat| !is_known(stat)) {
                return Err(Fault::new(format_args!("the fight has no stat `{stat}`"))
                    .with_help("check its spelling, or give the battle a default under `stats`"));
            }
            let each = |(owner, _): &(String, _)| {
                Vec::from_iter(keys.split('|').map(|key| format!("{owner}.{}", key.trim())))
            };
            Ok(owners.iter().flat_map(each).collect())
        }
    }
}

impl Fights {
    /// Tuning builds the economy again for each setting, and most leave its fights as they were.
    pub(crate) fn shared(keys: Joined, written: &Value) -> Result<Arc<Self>, Fault> {
        static KEPT: Mutex<Vec<(Value, Arc<Fights>)>> = Mutex::new(Vec::new());
        let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, fights)) = kept().iter().find(|own| own.0 == *written) {
            return Ok(fights.clone());
        }
        let (fights, mut kept) = (Arc::new(Self::new(&keys)?), kept());
        kept.insert(0, (written.clone(), fights.clone()));
        kept.truncate(FUNCTIONS_KEPT);
        Ok(fights)
    }

    fn new(keys: &Joined) -> Result<Self, Fault> {
        lists::count("stages", keys.stages.len(), 0..=MAX_STAGES)?;
        let precision = keys.precision_permille.unwrap_or(USUAL_PRECISION).share().to_f64();
        if !(0.002..=0.2).contains(&precision) {
            return Err(Fault::at("precisionPermille", "expected 2 to 200"));
        }
        let bot = keys
            .player
            .as_ref()
            .map_or(Ok(BattleBot::List(Tactic::Weakest)), |player| player.build());
        let mut this = Self {
            is_duel: keys.duel.is_some(),
            configs: Vec::new(),
            names: keys.stages.iter().map(|stage| stage.name.clone()).collect(),
            paths: Vec::new(),
            bot: bot.within("player")?,
            precision,
            known: Mutex::default(),
        };
        let home = if this.is_duel { "duel" } else { "battle" };
        for at in 0..keys.stages.len().max(1) {
            let (mut config, mut moves) = (
                keys.duel.as_ref().or(keys.battle.as_ref()).cloned().unwrap_or_default(),
                Vec::new(),
            );
            if let Some(Stage { set, scale, .. }) = keys.stages.get(at) {
                for (key, value) in set {
                    let place = format!("stages.{at}.set.{key}");
                    set_alike(&mut config, key, value.clone()).within(&place)?;
                    moves.push((format!("{home}.{}", path::numbered(&config, key)), place));
                }
                for (pattern, &factor) in scale {
                    scale_group(&mut config, pattern, factor)
                        .within(format_args!("stages.{at}.scale.{pattern}"))?;
                }
            }
            let own = keys
                .set
                .keys()
                .map(|pattern| paths(&config, pattern).within(pattern).within("set"));
            this.paths.push(own.collect::<Result<_, _>>()?);
            this.configs.push(config);
            // The fight may lack what only `set` gives it, and 1 suits most of that.
            let checked =
                this.battle(at, &[]).or_else(|_| this.battle(at, &vec![1; keys.set.len()]));
            let moves = Vec::from_iter(moves.iter().map(|(from, to)| (from.as_str(), to.as_str())));
            checked.within(home).map_err(|fault| moved(fault, &moves))?;
        }
        Ok(this)
    }

    fn battle(&self, stage: usize, values: &[i64]) -> Result<Battle, Fault> {
        let mut config = self.configs[stage].clone();
        for (paths, &value) in self.paths[stage].iter().zip(values) {
            paths.iter().try_for_each(|at| path::set(&mut config, at, value.into()))?;
        }
        match self.is_duel {
            true => Ok(Duel::new(from_value(&config)?)?.battle().clone()),
            false => Battle::new(from_value(&config)?),
        }
    }

    /// The party's chance, in [`PARTS`].
    pub(crate) fn chance(&self, stage: usize, values: Vec<i64>) -> Result<i64, Fault> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= FIGHTS_KEPT {
            known.clear();
        }
        let chance = known.entry((stage, values.clone())).or_default().clone();
        drop(known);
        let work_out = || self.battle(stage, &values).and_then(|battle| self.work_out(battle));
        chance.get_or_init(work_out).clone().map_err(|fault| match self.names.get(stage) {
            Some(name) => Fault::new(format_args!(
                "at stage {}: {fault}",
                name.clone().unwrap_or_else(|| (stage + 1).to_string())
            )),
            None => fault,
        })
    }

    fn work_out(&self, battle: Battle) -> Result<i64, Fault> {
        let is_cut = battle.round_limit().is_some() && !battle.is_timed();
        if let Some(odds) =
            (!is_cut).then(|| battle.odds_without_time_out(Effort::Quick).ok()).flatten()
        {
            return Ok((&odds.wins[0] * &PARTS.into()).floor().unwrap_or(0));
        }
        let simulation = Simulation::new(battle, [Player::new(self.bot)], SEED)?;
        let failed = |error| match error {
            ModelError::Invalid(fault) | ModelError::Failed(fault) => fault,
            other => Fault::new(other),
        };
        let mut tally: Tally = Battle::run_trials(&simulation, 0..LOOK).map_err(failed)?;
        loop {
            let (pass, played) = (tally.pass(), tally.trials());
            let miss =
                (pass.interval().high() - pass.value()).max(pass.value() - pass.interval().low());
            if tally.cut_short() > 0 {
                return Err(Fault::new(
                    "a limit cuts some of its battles short: raise `roundLimit`, or set `roundLimitLoses`",
                ));
            } else if miss <= self.precision {
                return Ok((tally.wins() * PARTS as u64 / played) as i64);
            }
            let more = Battle::run_trials(&simulation, played..played + LOOK.max(played / 8));
            more.and_then(|more| tally.merge(&more)).map_err(failed)?;
        }
    }
}
