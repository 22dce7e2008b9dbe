//! An economy with knobs, as a [`Model`](permille_sim::Model) that the calibrator can search.

use super::players::Work;
use crate::play::{KnobKeys, PathKnobs};
use permille_calibration::{Budget, Calibrator, Joint, Target, Verdict};
use permille_config::{Fault, Within, from_value, path};
use permille_idle::Economy;
use permille_math::Ratio;
use permille_report::{Datum, Report, Table};
use permille_sim::{ModelError, ModelFn, Reading};
use serde_json::{Map, Value, json};

/// What a search found.
pub(super) struct Tuning {
    pub(super) joint: Joint,
    pub(super) economy: Economy,
    pub(super) at_limits: Vec<String>,
    template: Value,
    knobs: Map<String, Value>,
}

fn build(config: Value) -> Result<Economy, Fault> {
    from_value(&config).and_then(Economy::new)
}

/// A tolerance that is a share of its target: 5% unless set.
pub(super) fn relative(target: Ratio, share: Option<Ratio>) -> Result<Ratio, Fault> {
    let share =
        share.or(Ratio::new(1, 20)).filter(|&share| share >= Ratio::ZERO && share < Ratio::ONE);
    let tolerance = share.and_then(|share| share.checked_mul(target));
    tolerance.ok_or_else(|| Fault::new("expected a share of the target under 1, such as \"5%\""))
}

impl Tuning {
    /// `keys` is the path of the knobs in the study.
    pub(super) fn search(
        template: &Economy,
        (keys, knobs): (&str, &[KnobKeys]),
        targets: &[Target],
        max_settings: u64,
        work: &Work<'_>,
        measure: impl Fn(&Economy) -> Result<Reading, ModelError> + Sync,
    ) -> Result<Self, ModelError> {
        let config = json!(template.config());
        let paths = PathKnobs::new(&config, knobs, |config| {
            work.add(build(config)?.steps()).map_err(Fault::new)
        })
        .within(keys)?;
        let read = |economy: &Economy| {
            work.add(economy.steps())?;
            measure(economy)
        };
        // The template shows what a reading costs, and so how many the limit on work allows.
        let before = work.done();
        read(template)?;
        let mut budget = Budget::default();
        budget.settings = max_settings.min(work.room_for(work.done() - before)).max(1);

        let model =
            ModelFn::exact(paths.knobs.clone(), |setting, _| read(&build(paths.config(setting)?)?));
        let joint = Calibrator::new(&model).with_budget(budget).calibrate_all(targets)?;
        let economy = build(paths.config(&joint.found.setting)?)?;
        let at_limits = paths.at_limits(&joint.found.setting);
        Ok(Self {
            at_limits,
            knobs: paths.values(&joint.found.setting),
            joint,
            economy,
            template: config,
        })
    }

    pub(super) fn is_hit(&self) -> bool {
        self.joint.found.verdict == Verdict::Hit
    }

    /// Adds the verdict and the knobs to a report, and returns them as result keys.
    pub(super) fn describe(&self, report: &mut Report) -> Value {
        let Joint { found, settings_read, blocked, .. } = &self.joint;
        let (verdict, reason, words) = match (found.verdict, blocked) {
            (Verdict::Hit, _) => ("hit", None, "hit".to_owned()),
            (Verdict::Undecided, _) => (
                "undecided",
                None,
                "undecided: the search found no setting, though one may exist; the nearest is shown"
                    .to_owned(),
            ),
            (Verdict::OutOfReach(reach), Some(at)) => (
                "outOfReach",
                Some(reach),
                format!("out of reach: the knobs cannot meet target {}, even alone", at + 1),
            ),
            (Verdict::OutOfReach(reach), None) => (
                "outOfReach",
                Some(reach),
                "out of reach: no setting meets all the targets".to_owned(),
            ),
        };
        report.fact("verdict", words).fact("settings read", settings_read);
        let shown = |value: &Value| {
            from_value::<Ratio>(value)
                .map_or_else(|_| value.to_string().into(), |n| Datum::number(format_args!("{n:#}")))
        };
        let mut table = Table::new("knobs", "Knobs", ["path", "was", "now"]);
        for (at, value) in &self.knobs {
            table.row([
                at.as_str().into(),
                path::get(&self.template, at).ok().map(shown).into(),
                shown(value),
            ]);
        }
        report.table(table);
        json!({
            "method": Calibrator::METHOD,
            "verdict": verdict,
            "reason": reason,
            "blockedTarget": blocked.map(|at| at + 1),
            "exhaustive": found.exhaustive,
            "settingsRead": settings_read,
            "knobs": self.knobs,
            "economy": self.economy.config(),
        })
    }
}
