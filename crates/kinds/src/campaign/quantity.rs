//! What a campaign's targets are for, and the unit in which that is shown.

use permille_calibration::Target;
use permille_config::Fault;
use permille_math::Ratio;
use permille_report::Datum;
use permille_sim::{Measure, PASS};
use permille_study::{floor_permille, permille_figures};

const ATTEMPTS_PER_WIN: &str = "attemptsPerWin";

/// A target and its tolerance, in the quantity's unit: for a pass rate or a share, a part of 1.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub(crate) target: Ratio,
    pub(crate) tolerance: Ratio,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quantity<'a> {
    Pass,
    AttemptsPerWin,
    /// The share of attempts in a range, by its name.
    Share(&'a str),
    /// A mean or a percentile, by its name.
    Plain(&'a str),
}

impl<'a> Quantity<'a> {
    pub(crate) fn of(measure: Option<&'a str>) -> Self {
        match measure {
            None => Self::Pass,
            Some(name) if name.eq_ignore_ascii_case(PASS) => Self::Pass,
            Some(name) if name.trim().eq_ignore_ascii_case(ATTEMPTS_PER_WIN) => {
                Self::AttemptsPerWin
            }
            Some(name)
                if name.split_once('(').is_some_and(|(function, _)| {
                    ["share", "reached"].contains(&&*function.trim().to_lowercase())
                }) =>
            {
                Self::Share(name)
            }
            Some(name) => Self::Plain(name),
        }
    }

    pub(crate) fn name(self) -> &'a str {
        if self == Self::AttemptsPerWin { ATTEMPTS_PER_WIN } else { self.measure() }
    }

    /// The measure of a reading that it comes from.
    pub(crate) fn measure(self) -> &'a str {
        match self {
            Self::Pass | Self::AttemptsPerWin => PASS,
            Self::Share(name) | Self::Plain(name) => name,
        }
    }

    pub(crate) fn is_rate(self) -> bool {
        matches!(self, Self::Pass | Self::Share(_))
    }

    /// Whether it is none of the figures that a simulation always gives with an interval.
    pub(crate) fn is_derived(self) -> bool {
        self == Self::AttemptsPerWin || self.measure().contains(['(', '.'])
    }

    pub(crate) fn target(self, Aim { target, tolerance }: Aim) -> Result<Target, Fault> {
        match self {
            Self::Share(_) if target < Ratio::ZERO || target > Ratio::ONE => {
                Err(Fault::new(format_args!("a share cannot be {target:#}"))
                    .with_help("for eight in ten, write 0.8 or \"80%\""))
            }
            Self::AttemptsPerWin if target < Ratio::ONE => {
                Err(Fault::new(format_args!("a win takes at least 1 attempt, not {target:#}")))
            }
            Self::AttemptsPerWin => {
                let band = || {
                    let low = Ratio::ONE.checked_div(target.checked_add(tolerance)?)?;
                    let high =
                        Ratio::ONE.checked_div(target.checked_sub(tolerance)?.max(Ratio::ONE))?;
                    let half = high.checked_sub(low)?.checked_div(2.into())?;
                    Some(Target::new(PASS, low.checked_add(half)?, half))
                };
                band()
                    .ok_or_else(|| Fault::new("this target and its tolerance have too many digits"))
            }
            _ => Ok(Target::new(self.measure(), target, tolerance)),
        }
    }

    /// Its value and the ends of its interval.
    pub(crate) fn figures(self, measure: &Measure) -> [f64; 3] {
        self.of_pass([measure.value(), measure.interval().low(), measure.interval().high()])
    }

    /// The same, from those of the measure that it comes from.
    pub(crate) fn of_pass(self, [value, low, high]: [f64; 3]) -> [f64; 3] {
        if self == Self::AttemptsPerWin {
            [value, high, low].map(|pass| 1.0 / pass)
        } else {
            [value, low, high]
        }
    }

    /// A target or tolerance as it is shown.
    pub(crate) fn scale(self, value: Ratio) -> Ratio {
        if self.is_rate() { value.checked_mul(1000.into()).unwrap_or(value) } else { value }
    }

    pub(crate) fn plot(self, value: f64) -> f64 {
        if self.is_rate() { 1000.0 * value } else { value }
    }

    pub(crate) fn text(self, value: f64) -> String {
        match value {
            _ if self.is_rate() => floor_permille(value).to_string(),
            f64::INFINITY if self != Self::AttemptsPerWin => "not reached".to_owned(),
            _ if value.abs() < 0.005 => "0.00".to_owned(),
            _ => format!("{value:.2}"),
        }
    }

    /// A value and the ends of its interval.
    pub(crate) fn cells(self, figures: [f64; 3]) -> [Datum; 3] {
        let texts = match self.is_rate() {
            true => permille_figures(figures).map(|rate| rate.to_string()),
            false => figures.map(|value| self.text(value)),
        };
        let is_never = self != Self::AttemptsPerWin && figures[0] == f64::INFINITY;
        [0, 1, 2].map(|at| {
            (figures[at].is_finite() || at == 0 && is_never)
                .then(|| Datum::number(&texts[at]))
                .into()
        })
    }

    pub(crate) fn aim_cells(self, aim: Option<Aim>) -> [Datum; 2] {
        let cell = |value: Ratio| Datum::number(format_args!("{:#}", self.scale(value)));
        aim.map_or_else(Default::default, |aim| [aim.target, aim.tolerance].map(cell))
    }

    pub(crate) fn suffix(self) -> &'static str {
        if self.is_rate() { " ‰" } else { "" }
    }
}
