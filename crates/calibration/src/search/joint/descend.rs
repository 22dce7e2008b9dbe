//! Which settings the joint search samples: damped Gauss-Newton steps (Levenberg-Marquardt), then
//! coordinate descent, and then the same again from random restarts.

use super::super::{Point, StageResult, moved};
use super::JointSearch;
use itertools::Itertools;
use permille_rng::{Chance, Purpose, Stream};
use permille_sim::Knob;

const RESTARTS: u64 = 200;
/// The most positions of a list of choices to try in one round.
const CHOICES: u64 = 64;

/// Maps a knob's positions to shares of its range, from 0 to 1. It is logarithmic if the values span orders
/// of magnitude, as prices do.
#[derive(Clone, Copy)]
struct Scale {
    /// The knob's last position.
    last: f64,
    /// The range's length over its least value, or 0 for a linear scale.
    spread: f64,
}

impl Scale {
    fn of(knob: &Knob) -> Self {
        let (least, most) = (knob.value(0).to_f64(), knob.value(u64::MAX).to_f64());
        let wide = least > 0.0 && most >= 20.0 * least;
        Self {
            last: (knob.positions() - 1) as f64,
            spread: if wide { most / least - 1.0 } else { 0.0 },
        }
    }

    fn share(self, position: u64) -> f64 {
        let even = position as f64 / self.last.max(1.0);
        if self.spread > 0.0 {
            libm::log1p(even * self.spread) / libm::log1p(self.spread)
        } else {
            even
        }
    }

    fn position(self, share: f64) -> u64 {
        let share = share.clamp(0.0, 1.0);
        let even = if self.spread > 0.0 {
            libm::expm1(share * libm::log1p(self.spread)) / self.spread
        } else {
            share
        };
        (even * self.last).round().min(self.last) as u64
    }

    /// The position this share of the range away, but at least the next one, if there is any.
    fn shifted(self, position: u64, by: f64) -> u64 {
        let far = self.position(self.share(position) + by);
        if by > 0.0 {
            far.max(position + 1).min(self.last as u64)
        } else {
            far.min(position.saturating_sub(1))
        }
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Solves a positive definite system by Gauss-Jordan elimination. Each row ends with its right-hand side.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for at in 0..rows.len() {
        let pivot = rows[at].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|&(other, _)| other != at) {
            let times = row[at] / pivot[at];
            row.iter_mut().zip(&pivot).for_each(|(cell, above)| *cell -= times * above);
        }
    }
    rows.iter().enumerate().map(|(at, row)| row[rows.len()] / row[at]).collect()
}

impl JointSearch<'_> {
    /// Descends from `start`, and then from random restarts. If `is_exhaustive`, it ends by sampling every
    /// setting.
    pub(super) fn explore(&mut self, start: Point, is_exhaustive: bool) -> StageResult {
        let scales = self.knobs.iter().map(Scale::of).collect_vec();
        let template = self.knobs.iter().map(Knob::home).collect_vec();
        self.descend(start, &scales)?;
        for round in 0..if is_exhaustive { 2 } else { RESTARTS } {
            let mut chance = Stream::new(0, Purpose::new("joint search"), round);
            // A noisy or stepped measure has many shallow local minima, so three restarts in four stay near
            // the best setting so far.
            let (centre, radius) = match round % 4 {
                3 => (template.clone(), 2.0),
                turn => (
                    self.best().unwrap_or_else(|| template.clone()),
                    [0.04, 0.1, 0.3][turn as usize],
                ),
            };
            let perturb = |(scale, at): (&Scale, u64)| {
                scale.position(
                    scale.share(at)
                        + radius * (f64::from(chance.below(1 << 20)) / f64::from(1 << 20) - 0.5),
                )
            };
            self.descend(scales.iter().zip(centre).map(perturb).collect(), &scales)?;
        }
        let all = self.knobs.iter().map(|knob| 0..if is_exhaustive { knob.positions() } else { 0 });
        all.multi_cartesian_product().try_for_each(|point| self.sample(&point).map(drop))
    }

    /// Takes Gauss-Newton steps while they gain, and then moves single knobs by ever smaller shares of
    /// their ranges.
    fn descend(&mut self, mut point: Point, scales: &[Scale]) -> StageResult {
        let mut radius = 0.06;
        while radius > 0.002 {
            match self.gauss_newton_step(&point, scales, radius)? {
                Some(better) => point = better,
                None => radius /= 3.0,
            }
        }
        for radius in [0.1, 0.02, 0.004, 1e-12] {
            for _ in 0..8 {
                let before = point.clone();
                for (at, knob) in self.knobs.iter().enumerate() {
                    let positions = match knob.is_ordered() {
                        true => {
                            [radius, -radius].map(|by| scales[at].shifted(point[at], by)).to_vec()
                        }
                        false => (0..knob.positions().min(CHOICES)).collect(),
                    };
                    for position in positions {
                        let other = moved(&point, at, position);
                        self.sample(&other)?;
                        if self.loss(&other) < self.loss(&point) {
                            point = other;
                        }
                    }
                }
                if point == before {
                    break;
                }
            }
        }
        Ok(())
    }

    /// A setting whose squared residuals are at least 5% smaller, if any of five dampings finds one. The
    /// Jacobian comes from finite differences over the share `radius` of each knob's range.
    fn gauss_newton_step(
        &mut self,
        point: &Point,
        scales: &[Scale],
        radius: f64,
    ) -> StageResult<Option<Point>> {
        let Some(residuals) = self.sample(point)? else { return Ok(None) };
        let mut slopes: Vec<(usize, Vec<f64>)> = Vec::new();
        for (at, knob) in self.knobs.iter().enumerate().filter(|(_, knob)| knob.is_ordered()) {
            let (scale, here) = (scales[at], point[at]);
            let there = scale.shifted(here, if scale.share(here) > 0.5 { -radius } else { radius });
            let Some(others) =
                self.sample(&moved(point, at, there))?.filter(|_| knob.positions() > 1)
            else {
                continue;
            };
            let run = scale.share(there) - scale.share(here);
            let slope = others
                .iter()
                .zip(&residuals)
                .map(|(other, residual)| (other - residual) / run)
                .collect_vec();
            // Leave out a knob that is at its limit, if the gradient pushes it further that way.
            let push = dot(&slope, &residuals);
            if !(push > 0.0 && here == 0 || push < 0.0 && here + 1 == knob.positions()) {
                slopes.push((at, slope));
            }
        }
        let size =
            slopes.iter().map(|(_, slope)| dot(slope, slope)).sum::<f64>() / slopes.len() as f64;
        let mut best = (0.95 * dot(&residuals, &residuals), None);
        for damping in [1e-6, 1e-3, 0.03, 0.3, 3.0].into_iter().filter(|_| size > 0.0) {
            let row = |(at, slope): &(usize, Vec<f64>)| {
                // A heavier knob is damped more, and so moves less.
                let knob = &self.knobs[*at];
                let far = if knob.home() == 0 { knob.positions() - 1 } else { 0 };
                let weight =
                    knob.distance(far) * scales[*at].last / far.abs_diff(knob.home()) as f64;
                let own = |other: &usize| {
                    if other == at { damping * size * weight.max(1e-3) } else { 0.0 }
                };
                let cells = slopes.iter().map(|(other, with)| dot(slope, with) + own(other));
                cells.chain([-dot(slope, &residuals)]).collect_vec()
            };
            let mut next = point.clone();
            for ((at, _), step) in slopes.iter().zip(solve(slopes.iter().map(row).collect())) {
                next[*at] = scales[*at].position(scales[*at].share(point[*at]) + step);
            }
            if let Some(left) = self
                .sample(&next)?
                .map(|residuals| dot(&residuals, &residuals))
                .filter(|&left| left < best.0)
            {
                best = (left, Some(next));
            }
        }
        Ok(best.1)
    }
}
