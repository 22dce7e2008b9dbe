//! A short cut for a game whose move limit is a knob.
//!
//! A game that is won in 20 moves is won at any limit from 20 up. So one run at the greatest limit gives
//! the pass rate at every limit: a [`PassCurve`](super::crossing::PassCurve). All the targets of a campaign share the curves.
//!
//! The trials that a confirmation needs grow with the inverse square of the setting's distance from the
//! band's edge, so it pays to find a well centred setting first. Each step plays the sample that is expected
//! to save the most confirmation trials for its size (the knowledge gradient), until none would repay itself.

use super::crossing::{Crossing, pooled, roughness, square};
use super::sample::FIRST_SAMPLE;
use super::{Point, Search, StageResult, Stop, moved};
use crate::odds::logit;
use itertools::Itertools;
use permille_config::order::Order;
use permille_sim::{ModelError, PASS, Reading};

/// A tally's histogram of winning moves is exact only below this many moves.
const MAX_LIMIT: f64 = 1000.0;
/// The trials that a curve gets first.
const PILOT_SAMPLE: u64 = 4 * FIRST_SAMPLE;
/// The standard errors of room at which a confirmation ends, on average.
const MEAN_Z: f64 = 2.6;
/// A setting on the band's edge counts as this many times as dear as a centred one, since its confirmations
/// fail and each makes the next stricter. That is what pays for seeking a better-centred setting first.
const MAX_COST_MULTIPLE: f64 = 20.0;
/// The share of a centred setting's confirmation cost that does not grow as the setting moves off centre.
const FIXED_COST_SHARE: f64 = 0.3;
/// The share of a centred setting's confirmation cost that grows with the inverse square of the room to the
/// nearer edge of the band.
const GROWING_COST_SHARE: f64 = 0.7;
/// A candidate is left to the full search if it is within this share of the tolerance from the band's edge.
const MIN_ROOM_SHARE: f64 = 0.3;
/// A setting that is a knob's whole range further from the template counts as this share dearer to confirm.
const DISTANCE_PENALTY: f64 = 1.3;
/// The share of the later targets that a curve's trials are expected to serve too.
const REUSE_SHARE: f64 = 0.3;
/// The standard errors added when sizing a confirmation, since one that runs out of looks is wasted.
const PLANNING_MARGIN: f64 = 1.2;
/// A sample must promise to save this many trials for each that it costs, since the best promise is partly luck.
const MIN_SAVING: f64 = 1.8;
/// The full search shares no trials between move limits, so it is a last resort.
const MAX_CONFIRMATIONS: u32 = 8;
const MAX_STEPS: u32 = 200;
/// The means of the five fifths of the normal distribution. Averaging over them stands in for an integral.
const NORMAL_QUINTILES: [f64; 5] = [-1.4, -0.53, 0.0, 0.53, 1.4];

/// Candidates are drawn from this many positions of another knob, on each side of the curve that crosses
/// the target nearest the template's move limit.
const CANDIDATE_RADIUS: u64 = 24;
/// Only this many of the cheapest candidates are considered for a further sample.
const MAX_CANDIDATES: usize = 12;

/// The setting on one curve whose pass rate is nearest the target.
struct Candidate {
    point: Point,
    /// Its estimated pass rate less the target.
    miss: f64,
    /// The variance of `miss`.
    variance: f64,
    /// How much one position of the move limit changes the pass rate there.
    gap: f64,
    /// The factor by which its distance from the template raises its cost.
    penalty: f64,
}

fn rate(&(wins, trials): &(u64, u64)) -> f64 {
    wins as f64 / trials.max(1) as f64
}

impl Search<'_> {
    /// The index of the move limit among the knobs, if this short cut applies to the target.
    fn limit_knob(&self) -> Option<usize> {
        let index = self.model.move_limit_knob()?;
        let knob = self.knobs.get(index)?;
        let is_usable = knob.is_ordered()
            && knob.value(u64::MAX).to_f64() < MAX_LIMIT
            && !self.model.is_exact();
        (is_usable
            && self.target.measure.eq_ignore_ascii_case(PASS)
            && self.target.tolerance > 0.0
            && 0.0 < self.target.value
            && self.target.value < 1.0)
            .then_some(index)
    }

    /// A setting with the knob `limit` at its greatest, which is the key of the setting's curve.
    fn at_greatest_limit(&self, point: &Point, limit: usize) -> Point {
        moved(point, limit, self.knobs[limit].positions() - 1)
    }

    /// Stops with a hit, or returns and leaves the target to the full search.
    pub(super) fn search_curves(&mut self) -> StageResult {
        let Some(limit) = self.limit_knob() else { return Ok(()) };
        self.screen_curves(limit)?;
        for _ in 0..MAX_STEPS {
            let candidates = self.candidates(limit);
            let Some(best) = candidates.first() else { break };
            if let Some((point, trials)) = self.most_useful_sample(&candidates) {
                self.sample_curve(&self.at_greatest_limit(point, limit), trials)?;
                continue;
            }
            let room = self.target.tolerance - best.miss.abs();
            let planned = (self.trial_variance()
                * square((self.next_z() + PLANNING_MARGIN) / (room + 0.4 * best.miss.abs())))
                as u64;
            if room < MIN_ROOM_SHARE * self.target.tolerance
                || self.confirmations == MAX_CONFIRMATIONS
                || planned > self.trials_left() / 4
                || self.sample(&best.point, FIRST_SAMPLE)?.is_none()
            {
                break;
            }
            self.confirm(&best.point, planned, None)?;
        }
        self.choose_candidate();
        Ok(())
    }

    /// Bisects each other knob on pilot samples, to find curves that cross the target. It seeks a crossing
    /// at the template's move limit, and failing that at the end of the limit's range that helps.
    fn screen_curves(&mut self, limit: usize) -> StageResult {
        let template = self.at_greatest_limit(&self.template, limit);
        let template_limit = self.template[limit] as usize;
        let Some(start) = self.rough_rate(&template, template_limit)? else { return Ok(()) };
        let is_below = start < self.target.value;
        let helping_end = if is_below { template[limit] as usize } else { 0 };
        for knob in (0..template.len())
            .filter(|&knob| knob != limit && self.knobs[knob].is_ordered())
            .collect_vec()
        {
            'positions: for position in [template_limit, helping_end] {
                for end in [0, self.knobs[knob].positions() - 1] {
                    let mut is_past = |along: u64| {
                        Ok(self
                            .rough_rate(&moved(&template, knob, along), position)?
                            .is_some_and(|rate| (rate < self.target.value) != is_below))
                    };
                    let (mut near, mut far) = (template[knob], end);
                    if !is_past(far)? {
                        continue;
                    }
                    // Bisection stops at a sixteenth of the range, so that later targets meet the same
                    // curves and reuse them.
                    let close = (end.abs_diff(near) / 16).max(1);
                    while near.abs_diff(far) > close {
                        let middle = near.midpoint(far);
                        if is_past(middle)? { far = middle } else { near = middle }
                    }
                    break 'positions;
                }
            }
        }
        Ok(())
    }

    /// A curve's pass rate at one position of the move limit, from a pilot sample if the curve is new.
    fn rough_rate(&mut self, top: &Point, position: usize) -> StageResult<Option<f64>> {
        if !self.history.curves.contains_key(top) {
            self.sample_curve(top, PILOT_SAMPLE)?;
        }
        Ok(self.history.curves[top].counts.get(position).map(rate))
    }

    /// Plays this many more trials of a curve.
    fn sample_curve(&mut self, top: &Point, trials: u64) -> StageResult {
        let first = self.history.curves.get(top).map_or(0, |curve| curve.search_trials);
        if self.spent.trials + trials > self.stage_limit.trials
            || first == 0 && self.spent.settings >= self.stage_limit.settings
        {
            return Err(Stop::OutOfBudget);
        }
        self.spent.settings += u64::from(first == 0);
        match self.read(top, first..first + trials) {
            Ok(reading) => self.record_curve(top, &reading),
            Err(ModelError::Invalid(_)) => {}
            Err(error) => return Err(Stop::Error(error)),
        }
        self.history.curves.entry(top.clone()).or_default().search_trials += trials;
        Ok(())
    }

    /// Adds a setting's reading to its curve, at its own move limit and at every lower one.
    pub(super) fn record_curve(&mut self, point: &Point, reading: &Reading) {
        let (Some(limit), Some(tally)) = (self.limit_knob(), reading.tally()) else { return };
        let knob = &self.knobs[limit];
        let top = self.at_greatest_limit(point, limit);
        let is_top = top == *point;
        let curve = self.history.curves.entry(top).or_default();
        curve.counts.resize(knob.positions() as usize, (0, 0));
        curve.at_greatest_limit.resize(knob.positions() as usize, (0, 0));
        let mut lengths = tally.winning_moves().iter().peekable();
        let mut wins = 0;
        for (position, counts, shared) in
            itertools::izip!(0..=point[limit], &mut curve.counts, &mut curve.at_greatest_limit)
        {
            let moves = knob.value(position).floor() as i64;
            while let Some((_, count)) = lengths.next_if(|&(length, _)| length <= moves) {
                wins += count;
            }
            *counts = (counts.0 + wins, counts.1 + tally.attempts());
            if is_top {
                *shared = (shared.0 + wins, shared.1 + tally.attempts());
            }
        }
    }

    /// A setting's pass rate less the target, as its curve has it, and the standard error of that.
    pub(super) fn curve_estimate(&self, point: &Point) -> Option<(f64, f64)> {
        let limit = self.limit_knob()?;
        let counts = self
            .history
            .curves
            .get(&self.at_greatest_limit(point, limit))?
            .counts
            .get(point[limit] as usize)?;
        Some((
            rate(counts) - self.target.value,
            (self.trial_variance() / counts.1.max(1) as f64).sqrt(),
        ))
    }

    /// The variance of one trial, for the pass rate within half a tolerance of the target that has the
    /// most.
    fn trial_variance(&self) -> f64 {
        let rate = 0.5_f64.clamp(
            self.target.value - self.target.tolerance / 2.0,
            self.target.value + self.target.tolerance / 2.0,
        );
        (rate * (1.0 - rate)).max(1e-6)
    }

    /// The trials that a confirmation is expected to take, for a setting that is estimated, with this
    /// variance, to be `miss` from the target.
    fn confirmation_cost(&self, miss: f64, variance: f64) -> f64 {
        let tolerance = self.target.tolerance;
        let least = self.trial_variance() * square(MEAN_Z / tolerance);
        let error = variance.sqrt();
        let multiple = |slice: f64| {
            let room = (1.0 - (miss + slice * error).abs() / tolerance).max(0.0);
            // A test's size goes as 1 / room². But a centred setting must clear both edges of the band, and
            // one off centre has only the nearer to fear, so only part of the cost grows like that.
            (FIXED_COST_SHARE + GROWING_COST_SHARE / (room * room)).min(MAX_COST_MULTIPLE)
        };
        least * NORMAL_QUINTILES.map(multiple).iter().sum::<f64>() / NORMAL_QUINTILES.len() as f64
    }

    /// A candidate from each curve that comes near the target, whether it was played or is only predicted.
    /// The cheapest come first.
    fn candidates(&self, limit: usize) -> Vec<Candidate> {
        let template = self.at_greatest_limit(&self.template, limit);
        let others =
            (0..template.len()).filter(|&knob| knob != limit && self.knobs[knob].is_ordered());
        // Moving only the limit stays on the template's own curve, which is thus a candidate too.
        let lines =
            others.chain([limit]).flat_map(|knob| self.candidates_along(&template, knob, limit));
        let mut candidates = lines.unique_by(|candidate| candidate.point.clone()).collect_vec();
        let nearest =
            candidates.iter().map(|candidate| candidate.penalty).fold(f64::INFINITY, f64::min);
        for candidate in &mut candidates {
            candidate.penalty = 1.0 + DISTANCE_PENALTY * (candidate.penalty - nearest);
        }
        candidates.order_by(|a, b| self.penalised_cost(a).total_cmp(&self.penalised_cost(b)));
        candidates.truncate(MAX_CANDIDATES);
        candidates
    }

    fn penalised_cost(&self, candidate: &Candidate) -> f64 {
        candidate.penalty * self.confirmation_cost(candidate.miss, candidate.variance)
    }

    /// The candidates of the curves that differ from the template's in one knob. Each `penalty` holds a
    /// plain distance from the template, which `candidates` turns into a factor.
    fn candidates_along(&self, template: &Point, knob: usize, limit: usize) -> Vec<Candidate> {
        let goal = self.target.value;
        let line = self
            .history
            .curves
            .iter()
            .filter(|(top, _)| moved(top, knob, template[knob]) == *template)
            .collect_vec();
        let slopes = line.iter().filter_map(|(_, curve)| curve.slope(goal));
        let (sum, weights) = slopes.fold((0.0, 0.0), |(sum, weights), (slope, weight)| {
            (sum + slope * weight, weights + weight)
        });
        if weights == 0.0 {
            return Vec::new();
        }
        let slope = sum / weights;
        let measured = line
            .iter()
            .filter_map(|(top, curve)| Some((top[knob], curve.crossing(goal, slope)?)))
            .collect_vec();
        let from_template =
            |crossing: &Crossing| (crossing.position - self.template[limit] as f64).abs();
        let Some(&(centre, _)) =
            measured.iter().min_by(|a, b| from_template(&a.1).total_cmp(&from_template(&b.1)))
        else {
            return Vec::new();
        };
        let around = centre.saturating_sub(CANDIDATE_RADIUS)
            ..=(centre + CANDIDATE_RADIUS).min(self.knobs[knob].positions() - 1);
        let positions =
            around.filter(|_| knob != limit).chain(measured.iter().map(|&(position, _)| position));
        let roughness = roughness(&measured, slope);
        let gap = slope * goal * (1.0 - goal);
        let candidate = |position: u64| {
            let top = moved(template, knob, position);
            let is_refused =
                self.history.curves.get(&top).is_some_and(|curve| curve.counts.is_empty());
            let crossing = pooled(&measured, position, slope, roughness).filter(|_| !is_refused)?;
            let nearest = (libm::round(crossing.position) as u64).min(template[limit]);
            let off = slope * (nearest as f64 - crossing.position);
            let miss = 1.0 / (1.0 + libm::exp(-logit(goal) - off)) - goal;
            let (point, variance) = (moved(&top, limit, nearest), crossing.variance * square(gap));
            let is_hopeful =
                miss.abs() < self.target.tolerance + variance.sqrt() && off.abs() < slope.max(0.5);
            is_hopeful.then(|| Candidate {
                penalty: self.distance_from_template(&point),
                point,
                miss,
                variance,
                gap,
            })
        };
        positions.filter_map(candidate).collect()
    }

    /// The candidate to sample and the trials to give it, chosen to save the most confirmation trials for
    /// each one played. `None` if no sample would save more than it costs.
    fn most_useful_sample<'c>(&self, candidates: &'c [Candidate]) -> Option<(&'c Point, u64)> {
        let best_cost = self.penalised_cost(&candidates[0]);
        let worth = 1.0 + REUSE_SHARE * self.history.targets_to_come.min(20) as f64;
        let sizes = [0.07, 0.5, 1.5]
            .map(|share| (share * self.confirmation_cost(0.0, 0.0)).max(PILOT_SAMPLE as f64));
        let saving_per_trial = |(index, more): (usize, f64)| {
            let one = &candidates[index];
            let rival = candidates
                .get(usize::from(index == 0))
                .map_or(f64::INFINITY, |rival| self.penalised_cost(rival));
            let variance = 1.0 / (1.0 / one.variance + more / self.trial_variance());
            // If the estimate moves by more than half the gap, the next move limit becomes the better one.
            let fold = |miss: f64| miss.abs().min((one.gap - miss.abs()).abs());
            let after = NORMAL_QUINTILES.map(|slice| {
                rival.min(
                    one.penalty
                        * self.confirmation_cost(
                            fold(one.miss + slice * (one.variance - variance).sqrt()),
                            variance,
                        ),
                )
            });
            (
                worth * (best_cost - after.iter().sum::<f64>() / NORMAL_QUINTILES.len() as f64)
                    / more,
                &one.point,
                more as u64,
            )
        };
        let options = (0..candidates.len())
            .cartesian_product(sizes)
            .filter(|&(_, more)| more < self.trials_left() as f64 / 8.0);
        let (ratio, point, trials) =
            options.map(saving_per_trial).max_by(|a, b| a.0.total_cmp(&b.0))?;
        (ratio > MIN_SAVING).then_some((point, trials))
    }
}
