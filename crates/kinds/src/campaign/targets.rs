//! Each level's target and tolerance, from whichever keys give them.

use super::{Aim, Also, LevelKeys, MAX_PAIRED_LEVELS, Quantity, TargetKeys};
use itertools::Itertools;
use permille_calibration::{Amount, LiveRate, MAX_LEVELS, Target};
use permille_config::{Fault, Within, from_value};
use permille_math::{Interval, Permille, Ratio};
use permille_sim::{PASS, Reading};
use serde_json::Value;

const MAX_ALSO: usize = 16;
const BOTH: &str = "to meet a pass rate and a mean together, put the mean under `also`";

/// A level's row, with its targets.
pub(crate) struct Level {
    pub(crate) keys: LevelKeys,
    pub(crate) aim: Option<Aim>,
    /// The target as given, if a map has turned it into one for bots.
    pub(crate) human_target: Option<Permille>,
    /// The rates that meet that target.
    pub(crate) human_band: Option<Interval>,
    pub(crate) also: Vec<Further>,
    /// What is known of people on it as written.
    pub(crate) live: Option<Box<Live>>,
}

/// A level that is live.
#[derive(Default)]
pub(crate) struct Live {
    /// People's pass rate, unless the log lacks the level.
    pub(crate) rate: Option<LiveRate>,
    /// Their wins with 0, 1, 2… moves left.
    pub(crate) moves_left: Vec<u64>,
    /// Or their wins that took 0, 1, 2… moves.
    pub(crate) moves_used: Vec<u64>,
    /// How many of the log's players reached it.
    pub(crate) players: Option<u64>,
}

/// A mean that the level must meet too.
pub(crate) struct Further {
    pub(crate) measure: String,
    pub(crate) target: Ratio,
    pub(crate) tolerance: Ratio,
}

impl Further {
    pub(crate) fn aim(&self) -> Target {
        Target::new(&self.measure, self.target, self.tolerance)
    }
}

impl Level {
    /// Its own target, if it has one, and then the further ones.
    pub(crate) fn targets(&self, quantity: Quantity<'_>) -> Result<Vec<Target>, Fault> {
        let own = self.aim.map(|aim| quantity.target(aim)).transpose()?;
        Ok(own.into_iter().chain(self.also.iter().map(Further::aim)).collect())
    }

    /// Checks that a reading of its game has each measure, and that none has two targets. `row` is its path.
    pub(crate) fn check_measures(
        &self,
        quantity: Quantity<'_>,
        reading: &Reading,
        row: &str,
    ) -> Result<(), Fault> {
        reading.measure(quantity.measure()).within("measure")?;
        let check = |(at, Further { measure, .. }): (usize, &Further)| {
            let mut earlier = self.also[..at]
                .iter()
                .map(|also| also.measure.as_str())
                .chain([quantity.measure()]);
            let outcome = if earlier.any(|name| name.eq_ignore_ascii_case(measure)) {
                Err(Fault::new("this measure has a target already"))
            } else if Quantity::of(Some(measure)).measure() == PASS {
                Err(Fault::new("a pass rate goes in `targetsPermille`, and the means here"))
            } else {
                reading.measure(measure).map(drop)
            };
            outcome.within("measure").within(at).within("also")
        };
        self.also.iter().enumerate().try_for_each(check).within(if self.keys.also.is_some() {
            row
        } else {
            ""
        })
    }

    /// Whether it has a game of its own, and not just the study's template.
    pub(crate) fn has_own_game(&self) -> bool {
        self.keys.game.is_some() || self.keys.set.is_some() || !self.keys.scale.is_empty()
    }
}

impl Also {
    /// `shared` gives what it leaves out.
    fn resolve(&self, shared: &Self) -> Result<Further, Fault> {
        let missing = |key| Fault::new(format_args!("the key `{key}` is missing"));
        let measure =
            self.measure.clone().or(shared.measure.clone()).ok_or_else(|| missing("measure"))?;
        let target = self.target.or(shared.target).ok_or_else(|| missing("target"))?;
        let from = if self.tolerance.is_some() || self.relative_tolerance.is_some() {
            self
        } else {
            shared
        };
        let absolute = from.tolerance.map(Amount::tolerance).transpose()?;
        let given =
            one_of([("tolerance", absolute), ("relativeTolerance", from.relative_tolerance)])?;
        let (key, given) = given.ok_or_else(|| missing("tolerance"))?;
        let tolerance = Tolerance::new(key, given)?.of(target)?;
        Ok(Further { measure, target, tolerance })
    }
}

#[derive(Clone, Copy)]
enum Tolerance {
    Absolute(Ratio),
    Relative(Ratio),
}

impl Tolerance {
    fn new(key: &str, value: Ratio) -> Result<Self, Fault> {
        match key {
            _ if value <= Ratio::ZERO => Err(Fault::at(key, "a tolerance must be above 0")),
            "relativeTolerance" if value > Ratio::ONE => {
                Err(Fault::at(key, "a relative tolerance must be at most 1")
                    .with_help("for a tenth, write 0.1 or \"10%\""))
            }
            "relativeTolerance" => Ok(Self::Relative(value)),
            _ => Ok(Self::Absolute(value)),
        }
    }

    fn of(self, target: Ratio) -> Result<Ratio, Fault> {
        let tolerance = match self {
            Self::Absolute(tolerance) => Some(tolerance),
            Self::Relative(share) => share.checked_mul(target.abs()),
        };
        tolerance.filter(|&tolerance| tolerance > Ratio::ZERO).ok_or_else(|| {
            Fault::new(format_args!("a relative tolerance does not work for the target {target:#}"))
        })
    }
}

/// The one of several keys that is given, if any.
fn one_of<T, const N: usize>(
    keys: [(&'static str, Option<T>); N],
) -> Result<Option<(&'static str, T)>, Fault> {
    let mut given = keys.into_iter().filter_map(|(key, value)| Some((key, value?)));
    match (given.next(), given.next()) {
        (Some((first, _)), Some((second, _))) => {
            Err(Fault::at(second, format_args!("give `{first}` or `{second}`, not both")))
        }
        (only, _) => Ok(only),
    }
}

impl TargetKeys<'_> {
    pub(crate) fn quantity(&self) -> Quantity<'_> {
        Quantity::of(self.measure)
    }

    /// Refuses a key in permille for another measure, and one in the measure's unit for a pass rate.
    fn check_unit(&self, key: &str) -> Result<(), Fault> {
        match (self.quantity(), key.ends_with("Permille") || key == "ramp") {
            _ if key == "relativeTolerance" => Ok(()),
            (quantity, true) if !quantity.is_rate() => Err(Fault::at(
                key,
                format_args!("`{key}` is for pass rates, and the measure is `{}`", quantity.name()),
            )
            .with_help(BOTH)),
            (Quantity::Pass, false) => {
                Err(Fault::at(key, format_args!("`{key}` needs a `measure`"))
                    .with_help(format_args!("for pass rates, use `{key}Permille`")))
            }
            _ => Ok(()),
        }
    }

    fn tolerance_of(
        &self,
        permille: Option<Permille>,
        plain: Option<Amount>,
        relative: Option<Ratio>,
    ) -> Result<Option<Tolerance>, Fault> {
        let keys = [
            ("tolerancePermille", permille.map(Permille::share)),
            ("tolerance", plain.map(Amount::tolerance).transpose()?),
            ("relativeTolerance", relative),
        ];
        let Some((key, value)) = one_of(keys)? else { return Ok(None) };
        self.check_unit(key)?;
        Tolerance::new(key, value).map(Some)
    }

    fn shared_tolerance(&self, level: usize, count: usize) -> Result<Option<Tolerance>, Fault> {
        let permille = match self.tolerance_permille {
            Some(Value::Array(each)) if each.len() != count => Err(Fault::new(format_args!(
                "there are {} tolerances for {count} levels",
                each.len()
            ))),
            Some(Value::Array(each)) => from_value(&each[level]).within(level),
            one => one.map_or(Ok(None), from_value),
        };
        self.tolerance_of(
            permille.within("tolerancePermille")?,
            self.tolerance,
            self.relative_tolerance,
        )
    }

    /// The levels of these rows, or else one for each target listed.
    pub(crate) fn levels(
        &self,
        rows: Option<Vec<LevelKeys>>,
        seed: u64,
        needs_targets: bool,
    ) -> Result<Vec<Level>, Fault> {
        if self.targets_permille.is_some() && self.targets.is_some() {
            return Err(Fault::at("targets", "give `targetsPermille` or `targets`, not both")
                .with_help(BOTH));
        }
        let shares = |rates: &[Permille]| rates.iter().map(|rate| rate.share()).collect_vec();
        let listed = one_of([
            ("targetsPermille", self.targets_permille.map(shares)),
            ("ramp", self.ramp.map(|ramp| shares(&ramp.targets(seed)))),
            ("targets", self.targets.map(<[_]>::to_vec)),
        ])?;
        if let Some((key, targets)) = &listed {
            self.check_unit(key)?;
            check_level_count(targets.len()).within(key)?;
        }
        let has_rows = rows.is_some();
        let rows = match (rows, &listed) {
            (None, None) => {
                return Err(Fault::new("there are no targets")
                    .with_help("give `targetsPermille`, `ramp` or `levels`"));
            }
            (Some(rows), Some((key, targets))) if rows.len() != targets.len() => {
                return Err(Fault::at(
                    key,
                    format_args!("there are {} targets for {} levels", targets.len(), rows.len()),
                ));
            }
            (Some(rows), Some((key, _)))
                if rows.iter().all(|row| row.target_permille.is_some() || row.target.is_some()) =>
            {
                return Err(Fault::at(
                    key,
                    "this is not used, since each level has its own target",
                ));
            }
            (Some(rows), _) => rows,
            (None, Some((_, targets))) => vec![LevelKeys::default(); targets.len()],
        };
        let count = rows.len();
        check_level_count(count).within("levels")?;
        let level = |(at, keys): (usize, LevelKeys)| {
            let (shared, target) = (
                self.shared_tolerance(at, count)?,
                listed.as_ref().map(|(_, targets)| targets[at]),
            );
            let also = self.further(&keys, at)?;
            let home = match (has_rows, &listed) {
                (false, Some(("ramp", _))) => "ramp".to_owned(),
                (false, Some((key, _))) => format!("{key}.{at}"),
                _ => format!("levels.{at}"),
            };
            let aim = self.aim(&keys, target, shared).within(&home)?;
            if needs_targets && aim.is_none() {
                return Err(Fault::at(home, "this level has no target"));
            }
            Ok(Level { keys, aim, human_target: None, human_band: None, also, live: None })
        };
        rows.into_iter().enumerate().map(level).collect()
    }

    fn further(&self, keys: &LevelKeys, row: usize) -> Result<Vec<Further>, Fault> {
        let (shared, nothing) = (self.also.unwrap_or_default(), Also::default());
        let home =
            if keys.also.is_some() { format!("levels.{row}.also") } else { "also".to_owned() };
        let own = keys.also.as_deref().unwrap_or(shared);
        if own.len() > MAX_ALSO {
            return Err(Fault::at(home, format_args!("expected at most {MAX_ALSO} targets")));
        }
        let resolve = |(at, also): (usize, &Also)| {
            also.resolve(shared.get(at).unwrap_or(&nothing)).within(at).within(&home)
        };
        own.iter().enumerate().map(resolve).collect()
    }

    fn aim(
        &self,
        keys: &LevelKeys,
        listed: Option<Ratio>,
        shared: Option<Tolerance>,
    ) -> Result<Option<Aim>, Fault> {
        let target = match one_of([
            ("targetPermille", keys.target_permille.map(Permille::share)),
            ("target", keys.target),
        ])
        .map_err(|fault| fault.with_help(BOTH))?
        {
            Some((key, target)) => self.check_unit(key).map(|()| Some(target))?,
            None => listed,
        };
        let Some(target) = target else { return Ok(None) };
        let own =
            self.tolerance_of(keys.tolerance_permille, keys.tolerance, keys.relative_tolerance)?;
        let tolerance = match own.or(shared) {
            Some(tolerance) => tolerance.of(target)?,
            None if self.quantity().is_rate() => Permille::clamped(20).share(),
            None if self.quantity() == Quantity::AttemptsPerWin => {
                Tolerance::Relative(Permille::clamped(100).share()).of(target)?
            }
            None => return Err(Fault::new("a `measure` needs `tolerance` or `relativeTolerance`")),
        };
        let aim = Aim { target, tolerance };
        self.quantity().target(aim).map(|_| Some(aim))
    }
}

pub(crate) fn check_level_count(count: usize) -> Result<(), Fault> {
    if count == 0 || count as i64 > MAX_LEVELS {
        return Err(Fault::new(format_args!("expected 1 to {MAX_LEVELS} levels, found {count}")));
    }
    Ok(())
}

/// Refuses a campaign that is too long to pair, before any of it is played.
pub(crate) fn check_level_pairs(levels: usize) -> Result<(), Fault> {
    if levels > MAX_PAIRED_LEVELS {
        return Err(Fault::new(format_args!(
            "the study has {levels} levels, and diff pairs at most {MAX_PAIRED_LEVELS}"
        )));
    }
    Ok(())
}
