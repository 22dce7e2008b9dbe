//! A listed game as a `Model`.

use permille_calibration::{KnobConfig, PathKnobs};
use permille_config::{Fault, Within};
use permille_math::Interval;
use permille_playability::{Sweep, blocks};
use permille_sim::{Knob, Model, ModelError, Reading, Setting};
use permille_study::{Host, PreparedGame, SheetConstants, Study};
use serde_json::Value;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

/// A game with its players and knobs, played by a host.
pub(crate) struct GameModel<'a> {
    pub(crate) template: PreparedGame,
    pub(crate) paths: PathKnobs,
    host: &'a dyn Host,
    constants: SheetConstants<'a>,
    /// A search reads one setting several times running, and some games are dear to build.
    last: Mutex<Option<(Setting, PreparedGame)>>,
    /// Whether readings are worked out. It ends at the first setting that cannot be.
    exact: AtomicBool,
    /// The attempts of `read_each` that a limit ended early.
    cut_short: AtomicU64,
}

/// Cuts trials into blocks for pairing. An economy gets fewer, since its tallies are large.
pub(crate) fn blocks_of(game: &PreparedGame, trials: Range<u64>) -> Vec<Range<u64>> {
    let (blocks, joined) = (blocks(trials), if game.is_economy() { 8 } else { 1 });
    let size = joined.min(blocks.len().div_ceil(32)).max(1);
    blocks.chunks(size).map(|some| some[0].start..some[some.len() - 1].end).collect()
}

/// The template with a config whose knobs have been turned.
fn turned(
    template: &PreparedGame,
    constants: &SheetConstants<'_>,
    mut config: Value,
    knobs: &[&str],
) -> Result<PreparedGame, Fault> {
    let followed = constants.follow(&mut config)?;
    template.with_knobs(
        config,
        &Vec::from_iter(knobs.iter().copied().chain(followed.iter().map(String::as_str))),
    )
}

impl<'a> GameModel<'a> {
    /// `level` is its place under the study's `levels`. A fault's path is from the list of knobs.
    pub(crate) fn new(
        template: PreparedGame,
        keys: &[KnobConfig],
        study: &'a Study<'a>,
        level: Option<usize>,
    ) -> Result<Self, Fault> {
        let knobs = Vec::from_iter(keys.iter().map(KnobConfig::path));
        let (name, mut config) =
            template.setup().game().entry().map(|(name, config)| (name, config.clone()))?;
        let constants =
            SheetConstants::new(study, (format!("game.{name}"), level), keys, &mut config);
        let paths = PathKnobs::new(&config, keys, |config| {
            turned(&template, &constants, config, &knobs).map(drop)
        })?;
        Ok(Self {
            template,
            paths,
            host: study.host(),
            constants,
            last: Mutex::new(None),
            exact: false.into(),
            cut_short: 0.into(),
        })
    }

    /// One knob to be swept, with all else as in the template. A fault's path is from the knob.
    pub(crate) fn swept(
        template: &PreparedGame,
        keys: &KnobConfig,
        study: &'a Study<'a>,
    ) -> Result<Self, Fault> {
        let this = Self::new(template.clone(), std::slice::from_ref(keys), study, None).map_err(
            |fault| {
                let path = fault.path();
                fault.detached().within(path.strip_prefix('0').unwrap_or(&path))
            },
        )?;
        Sweep::check(&this.paths.knobs()[0])?;
        Ok(this)
    }

    /// The first knob's value at a position, as a study would write it.
    pub(crate) fn value(&self, position: u64) -> Value {
        let values = self.paths.values(&Setting::new(self.knobs(), &[position]));
        values.into_values().next().unwrap_or_default()
    }

    /// The game at each position of the first knob, named as in `moves = 25`.
    pub(crate) fn each(&self) -> Result<Vec<(String, PreparedGame)>, Fault> {
        let knob = &self.paths.knobs()[0];
        let game = |position| {
            let name = format!(
                "{} = {}",
                permille_config::path::named(self.paths.template(), knob.name()),
                self.value(position)
            );
            match self.at(&Setting::new(self.knobs(), &[position])) {
                Ok(game) => Ok((name, game)),
                Err(cause) => Err(Fault::new(format_args!("{name} does not work: {cause}"))),
            }
        };
        (0..knob.positions()).map(game).collect()
    }

    /// Works readings out in place of playing, if the template has these measures exactly. Should a
    /// later setting not, its reading fails and the model stops being exact: search it afresh.
    pub(crate) fn exact_for<'m>(self, measures: impl IntoIterator<Item = &'m str>) -> Self {
        let has_all = |exact: Reading| measures.into_iter().all(|name| exact.measure(name).is_ok());
        let exact = self.template.exact().is_some_and(has_all);
        Self { exact: exact.into(), ..self }
    }

    /// How many attempts a limit has ended early in a sweep of it.
    pub(crate) fn cut_short(&self) -> u64 {
        self.cut_short.load(Ordering::Relaxed)
    }

    pub(crate) fn at(&self, setting: &Setting) -> Result<PreparedGame, Fault> {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, prepared)) = last.as_ref().filter(|(built, _)| built == setting) {
            return Ok(prepared.clone());
        }
        let knobs = Vec::from_iter(self.knobs().iter().map(Knob::name));
        let prepared =
            turned(&self.template, &self.constants, self.paths.config(setting)?, &knobs)?;
        *last = Some((setting.clone(), prepared.clone()));
        Ok(prepared)
    }
}

impl Model for GameModel<'_> {
    fn knobs(&self) -> &[Knob] {
        self.paths.knobs()
    }

    fn read(&self, setting: &Setting, trials: Range<u64>) -> Result<Reading, ModelError> {
        let prepared = self.at(setting)?;
        if !self.is_exact() {
            return prepared.play(self.host, trials, |_| Ok(()));
        } else if self.host.is_cancelled() {
            return Err(ModelError::Cancelled);
        }
        prepared.exact().ok_or_else(|| {
            self.exact.store(false, Ordering::Relaxed);
            ModelError::Failed(Fault::new("a setting has no exact answer"))
        })
    }

    fn read_each(
        &self,
        setting: &Setting,
        ranges: &[Range<u64>],
    ) -> Result<Vec<Reading>, ModelError> {
        if self.is_exact() {
            return ranges.iter().map(|trials| self.read(setting, trials.clone())).collect();
        }
        // An external game refuses a setting only when it is played.
        let readings =
            self.at(setting)?.play_each(self.host, ranges).map_err(|error| match error {
                ModelError::Invalid(fault) => {
                    let values = Value::from(self.paths.values(setting));
                    ModelError::Invalid(fault.with_help(format_args!("the setting was {values}")))
                }
                other => other,
            })?;
        let tallies = readings.iter().filter_map(Reading::tally);
        self.cut_short.fetch_add(tallies.map(|tally| tally.cut_short()).sum(), Ordering::Relaxed);
        Ok(readings)
    }

    fn is_exact(&self) -> bool {
        self.exact.load(Ordering::Relaxed)
    }

    fn move_limit_knob(&self) -> Option<usize> {
        // A lower limit would change how often a player retries.
        let path = self
            .template
            .move_limit_path()
            .filter(|_| self.template.setup().regime().give_up_after == 1)?;
        self.knobs().iter().position(|knob| knob.name().eq_ignore_ascii_case(&path))
    }

    fn value_bounds(&self, measure: &str) -> Option<Interval> {
        let path =
            self.template.move_limit_path().filter(|_| measure.eq_ignore_ascii_case("moves"))?;
        let most = match self.knobs().iter().find(|knob| knob.name().eq_ignore_ascii_case(&path)) {
            Some(knob) => knob.is_ordered().then(|| knob.value(u64::MAX).to_f64())?,
            None => permille_config::path::get(self.paths.template(), &path).ok()?.as_f64()?,
        };
        Some(Interval::new(0.0, most))
    }
}
