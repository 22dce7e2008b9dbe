//! A logistic ridge regression by iteratively reweighted least squares, whose penalty is chosen by
//! generalised cross-validation. The first term is the constant, and is not penalised.

use itertools::Itertools;

/// Each is this many times the last.
const PENALTY_STEP: f64 = 3.0;
const PENALTIES: usize = 14;
/// Counting each degree of freedom as more than one keeps a few levels from choosing too small a penalty.
const CAUTION: f64 = 1.4;
/// A logit is kept within this, so that rates of 0 and 1 do not drive it to infinity.
const MAX_LOGIT: f64 = 12.0;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) terms: &'a [f64],
    pub(super) rate: f64,
    pub(super) attempts: f64,
}

impl Row<'_> {
    pub(super) fn rate_under(&self, weights: &[f64]) -> f64 {
        bounded_rate(dot(self.terms, weights))
    }
}

pub(super) fn bounded_rate(logit: f64) -> f64 {
    crate::odds::logistic(logit.clamp(-MAX_LOGIT, MAX_LOGIT))
}

/// Four sums side by side, in a fixed order, so that it is quick and has the same bits everywhere.
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let length = a.len().min(b.len());
    let ((a, a_rest), (b, b_rest)) = (a[..length].as_chunks::<4>(), b[..length].as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..4 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

fn add_scaled(sums: &mut [f64], values: &[f64], factor: f64) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

/// Adds a vector's outer product to the lower triangle of a square matrix.
pub(super) fn add_outer(matrix: &mut [f64], vector: &[f64], weight: f64) {
    for (at, row) in matrix.chunks_mut(vector.len()).enumerate() {
        add_scaled(&mut row[..=at], vector, weight * vector[at]);
    }
}

/// The lower triangle L of a penalised Gram matrix L Lᵀ.
struct Cholesky {
    lower: Vec<f64>,
    size: usize,
    penalty: f64,
}

impl Cholesky {
    fn new(gram: &[f64], size: usize, penalty: f64) -> Self {
        let mut lower = gram.to_vec();
        for row in 0..size {
            for column in 0..=row {
                let rest = lower[row * size + column]
                    - dot(&lower[row * size..][..column], &lower[column * size..][..column]);
                lower[row * size + column] = if column < row {
                    rest / lower[column * size + column]
                } else {
                    (rest + if row > 0 { penalty } else { 0.0 }).max(1e-12).sqrt()
                };
            }
        }
        Self { lower, size, penalty }
    }

    /// Solves L x = `values` in place, where those before `first` are 0.
    fn forward(&self, values: &mut [f64], first: usize) {
        for row in first..self.size {
            let line = &self.lower[row * self.size..];
            values[row] = (values[row] - dot(&line[first..row], &values[first..row])) / line[row];
        }
    }

    fn solve(&self, mut values: Vec<f64>) -> Vec<f64> {
        self.forward(&mut values, 0);
        for row in (0..self.size).rev() {
            let line = &self.lower[row * self.size..];
            values[row] /= line[row];
            let solved = values[row];
            add_scaled(&mut values[..row], line, -solved);
        }
        values
    }

    /// The trace of the hat matrix.
    fn degrees_of_freedom(&self) -> f64 {
        let inverse_diagonal = |term: usize| {
            let mut unit = vec![0.0; self.size];
            unit[term] = 1.0;
            self.forward(&mut unit, term);
            dot(&unit, &unit)
        };
        self.size as f64 - self.penalty * (1..self.size).map(inverse_diagonal).sum::<f64>()
    }
}

/// The weight of each term.
pub(super) fn fit(rows: &[Row<'_>]) -> Vec<f64> {
    let mean = rows.iter().map(|row| row.rate).sum::<f64>() / rows.len() as f64;
    let mut rates =
        rows.iter().map(|row| (0.9 * row.rate + 0.1 * mean).clamp(0.01, 0.99)).collect_vec();
    // The share of a rate's variance that no number of attempts removes.
    let mut dispersion = 0.05;
    // With many levels the curvature and the penalty settle at once, and the steps that remain are cheap.
    let mut full_steps = if rows.len() > 1000 { 2 } else { 8 };
    loop {
        let trust = rows
            .iter()
            .map(|row| 1.0 / (dispersion + (1.0 - dispersion) / row.attempts))
            .collect_vec();
        let (factor, mut weights) = full_step(rows, &rates, &trust);
        full_steps -= 1;
        if full_steps == 0 {
            (0..3).for_each(|_| refine(rows, &trust, &factor, &mut weights));
            return weights;
        }
        rates = rows.iter().map(|row| row.rate_under(&weights)).collect();
        let excess = |(row, rate): (&Row<'_>, &f64)| {
            (row.rate - rate) * (row.rate - rate) - rate * (1.0 - rate) / row.attempts
        };
        let variance: f64 = rates.iter().map(|rate| rate * (1.0 - rate)).sum();
        dispersion = (rows.iter().zip(&rates).map(excess).sum::<f64>() / variance).clamp(1e-4, 1.0);
    }
}

/// Solves the least squares that stands for the fit near these rates, at the penalty that should predict best.
fn full_step(rows: &[Row<'_>], rates: &[f64], trust: &[f64]) -> (Cholesky, Vec<f64>) {
    let size = rows[0].terms.len();
    let (mut gram, mut moments, mut squares) = (vec![0.0; size * size], vec![0.0; size], 0.0);
    for (row, &rate, &trust) in itertools::izip!(rows, rates, trust) {
        let variance = (rate * (1.0 - rate)).max(1e-3);
        let response = libm::log(rate / (1.0 - rate)) + (row.rate - rate) / variance;
        add_outer(&mut gram, row.terms, trust * variance);
        add_scaled(&mut moments, row.terms, trust * variance * response);
        squares += trust * variance * response * response;
    }
    let penalties =
        std::iter::successors(Some(100.0 * gram[0]), |penalty| Some(penalty / PENALTY_STEP));
    let scored = |penalty: f64| {
        let factor = Cholesky::new(&gram, size, penalty);
        let weights = factor.solve(moments.clone());
        let residual =
            (squares - dot(&weights, &moments) - penalty * dot(&weights[1..], &weights[1..]))
                .max(1e-12 * squares);
        let room = (rows.len() as f64 - CAUTION * factor.degrees_of_freedom()).max(1e-9);
        (residual / (room * room), factor, weights)
    };
    let best = penalties.take(PENALTIES).map(scored).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, factor, weights)| (factor, weights)).expect("there are penalties")
}

/// A Newton step that reuses the last curvature.
fn refine(rows: &[Row<'_>], trust: &[f64], factor: &Cholesky, weights: &mut [f64]) {
    let mut gradient = weights.iter().map(|weight| -factor.penalty * weight).collect_vec();
    gradient[0] = 0.0;
    for (row, trust) in rows.iter().zip(trust) {
        add_scaled(&mut gradient, row.terms, trust * (row.rate - row.rate_under(weights)));
    }
    add_scaled(weights, &factor.solve(gradient), 1.0);
}
