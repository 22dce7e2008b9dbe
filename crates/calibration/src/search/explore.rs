//! The order in which settings are tried: the cheap and likely ones first.

use super::lines::NearestFirst;
use super::sample::{FIRST_SAMPLE, standard_error};
use super::{Point, Search, Side, StageResult, moved};
use permille_config::order::Ordered;
use permille_rng::{Chance, Purpose, Stream};

/// Enough trials to see whether a knob raises or lowers the measure.
const SCREENING_SAMPLE: u64 = 4 * FIRST_SAMPLE;
/// If there are no more settings than this, all are sampled before a target is called out of reach.
const MAX_EXHAUSTIVE: u64 = 2048;
/// The settings that `random_search` draws.
const RANDOM_POINTS: u64 = 192;
/// The most new settings that `seek_nearer` may sample.
const MAX_NEARER_SETTINGS: u64 = 1000;

impl Search<'_> {
    /// Tries each strategy in turn, and confirms any candidate after each. It stops with a hit, or returns
    /// when all have failed.
    pub(super) fn explore(&mut self) -> StageResult {
        let template = self.template.clone();
        // A template that only this target uses is the level as written, so it is tried first. One that
        // several targets share is nobody's level, so the curves go first.
        let is_shared = self.history.targets_to_come > 0 || !self.history.curves.is_empty();
        if is_shared {
            self.search_curves()?;
        }
        if self.classify(&template)? == Side::Close {
            self.confirm_candidates()?;
        }
        if !is_shared {
            self.search_curves()?;
        }
        let corner = self.screen_knobs()?;
        // A single failed confirmation is often the template's, which looked close until a rare value came.
        // So it does not count against following the slope.
        if self.confirmations <= 1 {
            self.follow_slope(&corner)?;
        }
        self.confirm_candidates()?;
        let crossing = match self.walk_to_crossing(&template, &corner)? {
            None => self.random_search()?,
            found => found,
        };
        self.confirm_candidates()?;
        if let Some(crossing) = crossing {
            // Neighbouring settings straddle the band at `crossing`. A parallel line may have a setting
            // inside it, so search those, the nearest first.
            let along = self.finest_knob();
            let steps_away = |at: usize, position: u64| position.abs_diff(crossing[at]) as f64;
            for base in NearestFirst::new(self.knobs, &crossing, along, steps_away) {
                self.search_line(&base, along)?;
                self.confirm_candidates()?;
            }
        }
        if self.setting_count() <= MAX_EXHAUSTIVE {
            let knobs = self.knobs;
            for point in NearestFirst::new(knobs, &template, None, |at, position| {
                knobs[at].distance(position)
            }) {
                self.classify(&point)?;
                self.confirm_candidates()?;
            }
        }
        Ok(())
    }

    /// Samples both ends of each knob, one knob at a time, to fill in `effects`. Returns the setting that
    /// has each knob at the end that moves the measure toward the target.
    fn screen_knobs(&mut self) -> StageResult<Point> {
        let (template, knobs) = (self.template.clone(), self.knobs);
        let Some(start) = self.sample(&template, SCREENING_SAMPLE)? else { return Ok(template) };
        let (rise, mut corner) = (start.value() < self.target.value, template.clone());
        for (at, knob) in knobs.iter().enumerate().filter(|(_, knob)| knob.is_ordered()) {
            let top = knob.positions() - 1;
            let low =
                self.sample(&moved(&template, at, 0), SCREENING_SAMPLE)?.unwrap_or(start.clone());
            let high =
                self.sample(&moved(&template, at, top), SCREENING_SAMPLE)?.unwrap_or(start.clone());
            let effect = high.value() - low.value();
            let noise =
                if start.is_exact() { 0.0 } else { standard_error(&low) + standard_error(&high) };
            self.effects[at] =
                if effect.abs() > noise || effect.is_infinite() { effect } else { 0.0 };
            if self.effects[at] != 0.0 {
                corner[at] = if (effect > 0.0) == rise { top } else { 0 };
            }
        }
        Ok(corner)
    }

    /// How much a knob moves the measure, for the distance from the template that its whole range costs.
    pub(super) fn sensitivity(&self, at: usize) -> f64 {
        let knob = &self.knobs[at];
        self.effects[at].abs() / (knob.distance(0) + knob.distance(knob.positions() - 1)).max(1e-9)
    }

    /// Walks from one setting to another a knob at a time, the most sensitive knob first. Returns the
    /// setting at which the measure meets or passes the target.
    fn walk_to_crossing(&mut self, from: &Point, to: &Point) -> StageResult<Option<Point>> {
        let side @ (Side::Below | Side::Above) = self.classify(from)? else { return Ok(None) };
        let mut here = from.clone();
        for at in
            (0..from.len()).ordered_by(|&a, &b| self.sensitivity(b).total_cmp(&self.sensitivity(a)))
        {
            if let Some(crossing) = self.bisect(&here, side, at, to[at])? {
                return Ok(Some(crossing));
            }
            let next = moved(&here, at, to[at]);
            if self.classify(&next)? == side {
                here = next;
            }
        }
        Ok(None)
    }

    /// The fallback for a measure that is flat round the template, or not monotone. It samples random
    /// settings, a quarter of them corners, and then runs a compass search with a shrinking stride from the
    /// best. Returns the setting at which the measure meets or passes the target.
    fn random_search(&mut self) -> StageResult<Option<Point>> {
        let knobs = self.knobs;
        let mut firsts: Vec<(Side, Point)> = Vec::new();
        let mut visit = |search: &mut Self, point: Point| -> StageResult<Option<Point>> {
            match (search.classify(&point)?, firsts.first()) {
                (Side::Close, _) => return Ok(Some(point)),
                (Side::Invalid, _) => {}
                (side, None) => firsts.push((side, point)),
                (side, Some((first, from))) if side != *first => {
                    return Ok(search.walk_to_crossing(from, &point)?.or(Some(point)));
                }
                _ => {}
            }
            Ok(None)
        };
        let random = (0..RANDOM_POINTS).map(|number| {
            let mut luck = Stream::new(0, Purpose::new("scatter"), number);
            let position = |count: u64| match number % 4 {
                0 => luck.below_u64(2) * (count - 1),
                _ => luck.below_u64(count),
            };
            knobs.iter().map(|knob| knob.positions()).map(position).collect()
        });
        for point in [self.template.clone()].into_iter().chain(random) {
            if let Some(found) = visit(self, point)? {
                return Ok(Some(found));
            }
        }
        let (mut shrink, mut best) = (0, self.closest_to_target(1.0));
        while let Some(centre) =
            best.clone().filter(|_| knobs.iter().any(|knob| knob.positions() >> shrink > 0))
        {
            for (at, knob) in knobs.iter().enumerate() {
                let (stride, top) = ((knob.positions() >> shrink).max(1), knob.positions() - 1);
                for position in [centre[at].saturating_sub(stride), (centre[at] + stride).min(top)]
                {
                    let point = moved(&centre, at, position);
                    self.sample(&point, SCREENING_SAMPLE)?;
                    if let Some(found) = visit(self, point)? {
                        return Ok(Some(found));
                    }
                }
            }
            best = self.closest_to_target(1.0);
            shrink += u32::from(best == Some(centre));
        }
        Ok(None)
    }

    /// Works on the candidate until it is a hit or none is left.
    fn confirm_candidates(&mut self) -> StageResult {
        while let Some(candidate) = self.candidate.clone() {
            if candidate != self.template && !std::mem::replace(&mut self.has_sought_nearer, true) {
                // Seeking a candidate nearer the template may cost about as much as confirming this one
                // would.
                let worth =
                    (3 * self.history.observations[&candidate].trials).max(16 * SCREENING_SAMPLE);
                self.run_stage(self.budget_for(worth, MAX_NEARER_SETTINGS), Self::seek_nearer)?;
            } else {
                self.confirm_or_sample(&candidate)?;
            }
        }
        Ok(())
    }

    /// Seeks a close setting that is nearer the template than the candidate is: first by moving one knob,
    /// and then several.
    fn seek_nearer(&mut self) -> StageResult {
        let (template, knobs, along) = (self.template.clone(), self.knobs, self.finest_knob());
        for at in (0..knobs.len()).filter(|&at| knobs[at].is_ordered()) {
            self.seek_nearer_on_line(&template, Some(at))?;
        }
        for base in
            NearestFirst::new(knobs, &template, along, |at, position| knobs[at].distance(position))
        {
            if self.candidate.as_ref().is_none_or(|best| {
                self.distance_from_template(&base) >= self.distance_from_template(best)
            }) {
                break;
            }
            self.seek_nearer_on_line(&base, along)?;
        }
        Ok(())
    }
}
