//! What to do with the rest of the budget when the joint search has found no setting for all the targets.

use permille_calibration::{Budget, Calibrator, Joint, Target, Verdict};
use permille_config::Fault;
use permille_sim::rng::{Chance, Purpose, Stream};
use permille_sim::{Model, ModelError, Reading, Setting};
use std::collections::BTreeMap;

/// The rounds of bisection, should they come to read no new setting.
const MAX_ROUNDS: u64 = 1000;

pub(crate) fn met_by(targets: &[Target], reading: &Reading) -> Result<Vec<bool>, Fault> {
    targets
        .iter()
        .map(|target| Ok(target.is_met_by(&reading.measure(target.measure())?) == Some(true)))
        .collect()
}

fn count(met: &[bool]) -> usize {
    met.iter().filter(|&&is_met| is_met).count()
}

/// How many times larger one is than the other.
fn factor(a: f64, b: f64) -> f64 {
    if a == b { 1.0 } else { (a / b).max(b / a) }
}

struct Salvage<'a> {
    model: &'a dyn Model,
    targets: &'a [Target],
    /// The setting that meets most targets so far, with the count of all that have been read.
    best: Joint,
    budget: u64,
    /// Each target's measure at the settings that bisection has read.
    seen: BTreeMap<Vec<u64>, Option<Vec<f64>>>,
}

impl Salvage<'_> {
    fn is_over(&self) -> bool {
        self.best.settings_read >= self.budget || count(&self.best.met) == self.targets.len()
    }

    fn consider(&mut self, setting: &Setting, reading: &Reading) -> Result<(), Fault> {
        let met = met_by(self.targets, reading)?;
        if count(&met) > count(&self.best.met) {
            (self.best.met, self.best.found.setting) = (met, setting.clone());
        }
        Ok(())
    }

    /// Gives up the worst target and searches for the rest, until those are met.
    fn drop_targets(&mut self) -> Result<(), ModelError> {
        let (mut kept, mut last) = (self.targets.to_vec(), self.best.clone());
        while kept.len() > count(&self.best.met) + 1 && !self.is_over() {
            let miss = |at: usize| {
                let (band, measure) =
                    (kept[at].band(), last.found.reading.measure(kept[at].measure()));
                let miss = measure.map_or(0.0, |measure| {
                    factor(measure.value(), band.low().midpoint(band.high()))
                });
                if last.met[at] { 0.0 } else { miss }
            };
            let worst =
                last.blocked.or((0..kept.len()).max_by(|&a, &b| miss(a).total_cmp(&miss(b))));
            kept.remove(worst.unwrap_or(0));
            let mut share = Budget::default();
            share.settings = (self.budget - self.best.settings_read).div_ceil(2);
            last = Calibrator::new(self.model).with_budget(share).calibrate_all(&kept)?;
            self.best.settings_read += last.settings_read;
            self.consider(&last.found.setting, &last.found.reading)?;
        }
        Ok(())
    }

    /// A target's measure with one knob moved, unless the economy refuses that or the search is over.
    fn read(
        &mut self,
        point: &[u64],
        (knob, position): (usize, u64),
        target: usize,
    ) -> Result<Option<f64>, ModelError> {
        let mut point = point.to_vec();
        point[knob] = position;
        if !self.seen.contains_key(&point) && !self.is_over() {
            self.best.settings_read += 1;
            let setting = Setting::new(self.model.knobs(), &point);
            let values = match self.model.read(&setting, 0..0) {
                Ok(reading) => {
                    self.consider(&setting, &reading)?;
                    self.targets
                        .iter()
                        .map(|own| Some(reading.measure(own.measure()).ok()?.value()))
                        .collect()
                }
                Err(ModelError::Invalid(_)) => None,
                Err(error) => return Err(error),
            };
            self.seen.insert(point.clone(), values);
        }
        Ok(self.seen.get(&point).and_then(|values| Some(values.as_ref()?[target])))
    }

    /// Bisects for each target in turn, along the knob that moves it most. A milestone's time jumps where the order of
    /// purchases changes, which stalls a search by slopes; aiming elsewhere in the other bands moves those jumps.
    fn bisect(&mut self) -> Result<(), ModelError> {
        let (knobs, mut point, mut lines) =
            (self.model.knobs(), self.best.found.setting.positions().to_vec(), Vec::new());
        for target in 0..self.targets.len() {
            let mut strongest = (1.0, None);
            for (at, knob) in knobs.iter().enumerate().filter(|(_, knob)| knob.is_ordered()) {
                let ends = self.read(&point, (at, 0), target)?.zip(self.read(
                    &point,
                    (at, knob.positions() - 1),
                    target,
                )?);
                if let Some((low, high)) =
                    ends.filter(|&(low, high)| factor(low, high) > strongest.0)
                {
                    strongest = (factor(low, high), Some((target, at, high > low)));
                }
            }
            lines.extend(strongest.1);
        }
        for round in 0..MAX_ROUNDS {
            let mut luck = Stream::new(0, Purpose::new("aims"), round);
            for &(target, knob, rises) in &lines {
                let band = self.targets[target].band();
                let aim = band.low() + band.width() * f64::from(1 + luck.below(9)) / 10.0;
                let (mut low, mut high, mut position) = (0, knobs[knob].positions(), point[knob]);
                let mut nearest = f64::INFINITY;
                while let Some(value) = self.read(&point, (knob, position), target)? {
                    if (value - aim).abs() < nearest {
                        (nearest, point[knob]) = ((value - aim).abs(), position);
                    }
                    (low, high) =
                        if (value < aim) == rises { (position + 1, high) } else { (low, position) };
                    if low >= high || nearest <= band.width() / 10.0 {
                        break;
                    }
                    position = low.midpoint(high);
                }
            }
            if self.is_over() {
                break;
            }
        }
        Ok(())
    }
}

/// The setting that meets most targets, of those found within `budget` settings in all.
pub(crate) fn salvage(
    model: &dyn Model,
    targets: &[Target],
    found: Joint,
    budget: u64,
) -> Result<Joint, ModelError> {
    let mut search = Salvage { model, targets, best: found, budget, seen: BTreeMap::new() };
    search.drop_targets()?;
    if search.best.found.verdict == Verdict::Undecided {
        search.bisect()?;
    }
    if count(&search.best.met) == targets.len() {
        (search.best.found.verdict, search.best.blocked) = (Verdict::Hit, None);
    }
    Ok(search.best)
}
