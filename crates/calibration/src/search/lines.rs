//! Line searches, which move one knob and hold the rest, and the order in which lines are tried.

use super::{Point, Search, Side, StageResult, moved};
use permille_sim::Knob;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

impl Search<'_> {
    /// Bisects from `from`, which is on `side`, toward position `far` of one knob. Returns the
    /// first setting on another side, if `far` is on one.
    pub(super) fn bisect(
        &mut self,
        from: &Point,
        side: Side,
        knob: usize,
        mut far: u64,
    ) -> StageResult<Option<Point>> {
        let (mut near, mut far_side) = (from[knob], self.classify(&moved(from, knob, far))?);
        if far_side == side {
            return Ok(None);
        }
        // An exact model is bisected right to the band's edge, since that is nearest the template. A
        // sampled setting there would be dear to confirm, so the first close one will do.
        while self.knobs[knob].is_ordered() && near.abs_diff(far) > 1 {
            let middle = near.midpoint(far);
            match self.classify(&moved(from, knob, middle))? {
                found if found == side => near = middle,
                found => (far, far_side) = (middle, found),
            }
            if far == middle && far_side == Side::Close && !self.model.is_exact() {
                break;
            }
        }
        Ok((far_side != Side::Invalid).then(|| moved(from, knob, far)))
    }

    /// The furthest positions of a knob, at most `reach` from `from`, in the directions that may lead from
    /// `side` to the target. That is both directions if the knob's effect is unknown.
    fn promising_ends(&self, knob: usize, side: Side, from: u64, reach: u64) -> Vec<u64> {
        let (low, high) = (
            from.saturating_sub(reach),
            from.saturating_add(reach).min(self.knobs[knob].positions() - 1),
        );
        match (self.effects[knob], side) {
            (0.0, _) | (_, Side::Invalid | Side::Close) => vec![low, high],
            (effect, side) => {
                vec![if (effect > 0.0) == (side == Side::Below) { high } else { low }]
            }
        }
    }

    /// Looks for the target on the line through `base` along one knob.
    pub(super) fn search_line(&mut self, base: &Point, knob: Option<usize>) -> StageResult {
        let side = self.classify(base)?;
        if let (Some(knob), Side::Below | Side::Above) = (knob, side) {
            for end in self.promising_ends(knob, side, base[knob], u64::MAX) {
                self.bisect(base, side, knob, end)?;
            }
        }
        Ok(())
    }

    /// Looks along a line for a close setting nearer the template than the candidate.
    pub(super) fn seek_nearer_on_line(&mut self, base: &Point, knob: Option<usize>) -> StageResult {
        let Some(knob) = knob else { return self.classify(base).map(drop) };
        let room = self.candidate.as_ref().map_or(0.0, |best| self.distance_from_template(best))
            - self.distance_from_template(base);
        let step = self.knobs[knob].distance(base[knob] + 1);
        let reach = if step > 0.0 { (room / step - 1e-6) as u64 } else { u64::MAX };
        let template_side = self.classify(&self.template.clone())?;
        // If even the far end is on the template's side of the target, that one sample rules out the whole
        // line.
        let mut worth_it = false;
        for end in self.promising_ends(knob, template_side, base[knob], reach) {
            worth_it |= self.classify(&moved(base, knob, end))? != template_side;
        }
        if worth_it && let side @ (Side::Below | Side::Above) = self.classify(base)? {
            for end in self.promising_ends(knob, side, base[knob], reach) {
                self.bisect(base, side, knob, end)?;
            }
        }
        Ok(())
    }

    /// The best knob to bisect along: of those that have an effect, the one with the most positions.
    pub(super) fn finest_knob(&self) -> Option<usize> {
        let ordered = (0..self.knobs.len()).rev().filter(|&at| self.knobs[at].is_ordered());
        ordered.max_by_key(|&at| (self.effects[at] != 0.0, self.knobs[at].positions()))
    }
}

/// A best-first walk over all settings, from `centre` outward in rising order of cost. The knob `fixed`
/// does not move, so each setting stands for one line along that knob.
pub(super) struct NearestFirst<'a, F> {
    knobs: &'a [Knob],
    fixed: Option<usize>,
    centre: Point,
    cost: F,
    /// Costs are never negative, so their bits sort as they do.
    queue: BinaryHeap<Reverse<(u64, Point)>>,
    seen: BTreeSet<Point>,
}

impl<'a, F: Fn(usize, u64) -> f64> NearestFirst<'a, F> {
    /// `cost` gives what one knob adds at one position.
    pub(super) fn new(knobs: &'a [Knob], centre: &Point, fixed: Option<usize>, cost: F) -> Self {
        let queue = BinaryHeap::from([Reverse((0, centre.clone()))]);
        Self {
            knobs,
            fixed,
            centre: centre.clone(),
            cost,
            queue,
            seen: BTreeSet::from([centre.clone()]),
        }
    }
}

impl<F: Fn(usize, u64) -> f64> Iterator for NearestFirst<'_, F> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let Reverse((_, point)) = self.queue.pop()?;
        for (at, knob) in self.knobs.iter().enumerate().filter(|&(at, _)| Some(at) != self.fixed) {
            // Choices are all equally far, so they are simply taken in turn.
            let steps = match knob.is_ordered() {
                true => [point[at].checked_sub(1), Some(point[at] + 1)],
                false => [
                    Some((point[at] + 1) % knob.positions())
                        .filter(|&next| next != self.centre[at]),
                    None,
                ],
            };
            for position in
                steps.into_iter().flatten().filter(|&position| position < knob.positions())
            {
                let next = moved(&point, at, position);
                if self.seen.insert(next.clone()) {
                    let cost: f64 = next
                        .iter()
                        .enumerate()
                        .map(|(at, &position)| (self.cost)(at, position))
                        .sum();
                    self.queue.push(Reverse((cost.abs().to_bits(), next)));
                }
            }
        }
        Some(point)
    }
}
