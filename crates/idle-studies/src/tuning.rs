//! An economy with knobs, as a [`Model`](permille_sim::Model) that the calibrator can search.

use super::players::Work;
use super::salvage::{met_by, salvage};
use permille_calibration::{Budget, Calibrator, Reach, Target};
use permille_calibration::{KnobConfig, PathKnobs};
use permille_config::{Fault, Within, from_value, path};
use permille_idle::{Economy, EconomyConfig};
use permille_math::Ratio;
use permille_report::{Datum, Report, Table};
use permille_sim::{Knob, ModelError, ModelFn, Reading};
use permille_study::{SheetConstants, VerdictName};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value, json};

/// What a search found.
pub(crate) struct Tuning {
    /// Whether each target is met.
    pub(crate) met: Vec<bool>,
    pub(crate) economy: Economy,
    pub(crate) at_limits: Vec<String>,
    pub(crate) result: TunedEconomy,
}

/// The setting that a search found for an economy.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TunedEconomy {
    /// The version of the search.
    pub method: u32,
    /// Whether it meets the targets.
    pub verdict: VerdictName,
    /// Why they are out of reach.
    pub reason: Option<Reach>,
    /// A target, from 1, that the knobs cannot meet even alone.
    pub blocked_target: Option<usize>,
    /// Whether every setting was ruled out.
    pub exhaustive: bool,
    /// Whether it is no hit, and some play stopped at the limit on work.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cut_short: bool,
    /// The settings that were tried.
    pub settings_read: u64,
    /// Each knob's value, by its path.
    pub knobs: Map<String, Value>,
    /// The whole economy with those values.
    pub economy: EconomyConfig,
    #[serde(skip)]
    template: Value,
}

/// A tolerance that is a share of its target: 5% unless set.
pub(crate) fn relative(target: Ratio, share: Option<Ratio>) -> Result<Ratio, Fault> {
    let share =
        share.or(Ratio::new(1, 20)).filter(|&share| share >= Ratio::ZERO && share < Ratio::ONE);
    let tolerance = share.and_then(|share| share.checked_mul(target));
    tolerance.ok_or_else(|| Fault::new("expected a share of the target under 1, such as \"5%\""))
}

impl Tuning {
    /// `home` comes before the keys `knobs` and `maxSettings` in the study. Under the gate, the template is only measured.
    pub(crate) fn search(
        template: &Economy,
        (home, knobs): (&str, &[KnobConfig]),
        targets: &[Target],
        max_settings: u64,
        work: &Work<'_>,
        measure: impl Fn(&Economy) -> Result<Reading, ModelError> + Sync,
    ) -> Result<Self, ModelError> {
        let (study, mut config) = (work.study(), json!(template.config()));
        let constants =
            SheetConstants::new(study, ("economy".to_owned(), None), knobs, &mut config);
        let build = |mut config: Value| {
            constants.follow(&mut config)?;
            from_value(&config).and_then(Economy::new)
        };
        let paths = PathKnobs::new(&config, knobs, |config| {
            work.add(build(config)?.steps()).map_err(Fault::new)
        })
        .within(format_args!("{home}knobs"))?;
        let read = |economy: &Economy| {
            work.add(economy.steps())?;
            measure(economy)
        };
        // The template shows what a reading costs, and so how many the limit on work allows a study that does not say.
        let before = work.done();
        let written = read(template)?;
        if study.is_gated() {
            let knob = |knob: &KnobConfig| {
                Some((knob.path().to_owned(), path::get(&config, knob.path()).ok()?.clone()))
            };
            let result = TunedEconomy {
                method: Calibrator::METHOD,
                verdict: VerdictName::as_written(targets, &written)?,
                reason: None,
                blocked_target: None,
                exhaustive: false,
                cut_short: false,
                settings_read: 1,
                knobs: knobs.iter().filter_map(knob).collect(),
                economy: template.config().clone(),
                template: config,
            };
            let met = met_by(targets, &written)?;
            let (economy, result) = (template.clone(), result.doubted_if_cut_short(work));
            return Ok(Self { met, economy, at_limits: Vec::new(), result });
        }
        let mut budget = Budget::default();
        budget.settings = max_settings;
        if study.states(&format!("{home}maxSettings")) {
            work.lift_limit();
        } else {
            budget.settings = max_settings.min(work.room_for(work.done() - before)).max(1);
        }
        // Some is kept back, in case not all the targets can be met.
        let (mut first, size) =
            (budget, paths.knobs().iter().map(Knob::positions).fold(1, u64::saturating_mul));
        if size > budget.settings && targets.len() > 1 {
            first.settings -= budget.settings / 3;
        }

        let model =
            ModelFn::exact(paths.knobs(), |setting, _| read(&build(paths.config(setting)?)?));
        let joint = Calibrator::new(&model).with_budget(first).calibrate_all(targets)?;
        let joint = salvage(&model, targets, joint, budget.settings)?;
        let economy = build(paths.config(&joint.found.setting)?)?;
        let at_limits = paths.at_limits(&joint.found.setting);
        let (verdict, reason) = VerdictName::split(joint.found.verdict);
        let result = TunedEconomy {
            method: Calibrator::METHOD,
            verdict,
            reason,
            blocked_target: joint.blocked.map(|index| index + 1),
            exhaustive: joint.found.exhaustive,
            cut_short: false,
            settings_read: joint.settings_read,
            knobs: paths.values(&joint.found.setting),
            economy: economy.config().clone(),
            template: config,
        };
        Ok(Self { met: joint.met, economy, at_limits, result: result.doubted_if_cut_short(work) })
    }
}

impl TunedEconomy {
    /// A milestone that play stopped short of counts as never reached, which may not be so.
    fn doubted_if_cut_short(self, work: &Work<'_>) -> Self {
        if self.is_hit() || !work.was_cut_short() {
            return self;
        }
        let verdict = VerdictName::Undecided;
        Self {
            verdict,
            reason: None,
            blocked_target: None,
            exhaustive: false,
            cut_short: true,
            ..self
        }
    }

    pub(crate) fn is_hit(&self) -> bool {
        self.verdict == VerdictName::Hit
    }

    /// Adds the verdict and the knobs to a report.
    pub(crate) fn describe(&self, report: &mut Report) {
        let words = match (self.verdict, self.blocked_target) {
            (VerdictName::Hit, _) => "hit".to_owned(),
            (VerdictName::Miss, _) => "the economy misses its targets as written".to_owned(),
            _ if self.cut_short => {
                "undecided: some play stopped at the limit on work, before its milestone".to_owned()
            }
            (VerdictName::OutOfReach, Some(target)) => {
                format!("out of reach: the knobs cannot meet target {target}, even alone")
            }
            (VerdictName::OutOfReach, None) => {
                "out of reach: no setting meets all the targets".to_owned()
            }
            _ => {
                "undecided: the search found no setting, though one may exist; the one that meets most targets is shown"
                    .to_owned()
            }
        };
        report.fact("verdict", words).fact("settings read", self.settings_read);
        let shown = |value: &Value| {
            from_value::<Ratio>(value)
                .map_or_else(|_| value.to_string().into(), |n| Datum::number(format_args!("{n:#}")))
        };
        let mut table = Table::new("knobs", "Knobs", ["path", "was", "now"]);
        for (at, value) in &self.knobs {
            table.row([
                path::named(&self.template, at).into(),
                path::get(&self.template, at).ok().map(shown).into(),
                shown(value),
            ]);
        }
        report.table(table);
    }
}
