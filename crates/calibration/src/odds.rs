//! Log-odds, the scale on which skill and difficulty add.

/// The log-odds of a rate.
pub fn logit(rate: f64) -> f64 {
    libm::log(rate / (1.0 - rate))
}

/// The rate with these log-odds.
pub fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-logit))
}

/// [`logit`] with a little added to each side, so that rates of 0 and 1 have one.
pub fn soft_logit(rate: f64, margin: f64) -> f64 {
    libm::log((rate + margin) / (1.0 - rate + margin))
}

/// Twenty equally common skills, in standard deviations from the middle: the means of the twentieths of the
/// normal distribution.
pub const SKILLS: [f64; 20] = [
    -2.063, -1.447, -1.153, -0.936, -0.756, -0.598, -0.454, -0.319, -0.189, -0.063, 0.063, 0.189,
    0.319, 0.454, 0.598, 0.756, 0.936, 1.153, 1.447, 2.063,
];

#[test]
fn skills_are_the_means_of_the_normal_twentieths() {
    let density = |z: f64| libm::exp(-z * z / 2.0) / std::f64::consts::TAU.sqrt();
    let edge = |above: usize| density(permille_math::z_for_tail(above as f64 / 20.0));
    for at in 0..10 {
        let mean = 20.0 * (edge(at + 1) - edge(at));
        assert!((SKILLS[19 - at] - mean).abs() < 6e-4 && SKILLS[at] == -SKILLS[19 - at], "{mean}");
    }
}
