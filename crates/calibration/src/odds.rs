//! Log-odds, the scale on which skill and difficulty add.

use permille_math::Permille;
use permille_sim::Strata;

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

/// The strength, in permille, at a place on a ladder. A place is the square root of strength, on
/// which scale skill is nearly straight.
pub fn strength_at(place: f64) -> u32 {
    (1000.0 * place.clamp(0.0, 1.0) * place.clamp(0.0, 1.0)).round() as u32
}

/// The strengths of the rungs in one fifth of a crowd, from 1 for the weakest. `middle` is the strength of the
/// crowd's middle player, and `spread` and `gain` are in log-odds.
pub fn strengths_of_fifth(
    fifth: usize,
    middle: u32,
    spread: f64,
    gain: f64,
) -> [u32; Strata::RUNGS] {
    let (middle, step) = ((f64::from(middle) / 1000.0).sqrt(), spread / gain);
    std::array::from_fn(|rung| {
        strength_at(middle + step * SKILLS[Strata::RUNGS * (fifth - 1) + rung])
    })
}

/// The mistakes of a bot with no strength of its own, which plays its own move only this often.
pub fn mistakes_at(strength: u32, own: Permille) -> Permille {
    let kept = f64::from(strength) * (1.0 - own.share().to_f64());
    Permille::clamped(1000 - kept.round() as u32)
}

#[test]
fn skills_are_the_means_of_the_normal_twentieths() {
    let density = |z: f64| libm::exp(-z * z / 2.0) / std::f64::consts::TAU.sqrt();
    let edge = |above: usize| density(permille_math::z_for_tail(above as f64 / 20.0));
    for at in 0..10 {
        let mean = 20.0 * (edge(at + 1) - edge(at));
        assert!((SKILLS[19 - at] - mean).abs() < 6e-4 && SKILLS[at] == -SKILLS[19 - at], "{mean}");
    }
}
