//! How long a sum takes to earn, for a player who comes and goes.

use super::Player;
use crate::economy::Income;
use crate::{Big, Economy};

/// A moment at which the player is present.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Moment {
    /// The visits that have ended.
    visits: f64,
    /// The seconds since this one began.
    into: Big,
}

/// What a player earns with some holdings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rates {
    /// In a second, while present.
    pub(super) present: Big,
    /// For one absence, paid on return.
    away: Big,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    /// The period of visits and their length.
    visits: Option<(Big, Big)>,
    /// The seconds of idle income that an absence pays.
    paid: Big,
    clicks: Big,
}

/// Waits as a policy weighs them, in seconds that earn: an absence counts for as long as it pays.
pub(super) struct Waits {
    /// What is left of this visit.
    pub(super) left: Option<Big>,
    present: Big,
    /// What the rest of this visit earns, the wait for the next, and the mean income a second from then on.
    beyond: Option<(Big, Big, Big)>,
}

impl Waits {
    #[inline]
    pub(super) fn until(&self, sum: Big) -> Big {
        match self.beyond {
            _ if sum <= Big::ZERO => Big::ZERO,
            Some((this_visit, next_visit, mean)) if sum > this_visit => {
                sum.checked_div(mean).unwrap_or_default().max(next_visit)
            }
            _ => sum.checked_div(self.present).unwrap_or_default(),
        }
    }
}

impl Clock {
    pub(super) fn waits(&self, from: Moment, rates: Rates) -> Waits {
        let visit = self
            .visits
            .filter(|(period, length)| length < period)
            .map(|(_, length)| (length, length - from.into));
        let beyond = visit.map(|(length, left)| {
            (
                rates.present * left,
                left + self.paid,
                (rates.present * length + rates.away) / (length + self.paid),
            )
        });
        Waits { left: visit.map(|visit| visit.1), present: rates.present, beyond }
    }

    pub(super) fn new(economy: &Economy, player: &Player) -> Self {
        let visits = player.schedule();
        let paid = visits.map_or(Big::ZERO, |(period, length)| economy.paid_for(period - length));
        Self { visits, paid, clicks: player.clicks_per_second }
    }

    pub(super) fn rates(&self, income: &Income) -> Rates {
        Rates {
            present: income.idle + income.click * self.clicks,
            away: income.unattended * self.paid,
        }
    }

    /// The clicks for each second of idle income, over a whole period.
    pub(super) fn mean_clicks(&self) -> Big {
        self.visits.map_or(self.clicks, |(_, length)| self.clicks * length / (length + self.paid))
    }

    /// The share of a period's idle income that is paid for absence.
    pub(super) fn away_share(&self) -> Big {
        self.visits.map_or(Big::ZERO, |(_, length)| self.paid / (length + self.paid))
    }

    pub(super) fn seconds(&self, moment: Moment) -> f64 {
        moment.visits * self.visits.map_or(0.0, |(period, _)| period.to_f64())
            + moment.into.to_f64()
    }

    /// The first moment by which `sum` has come in, and all that has by then, since an absence
    /// is paid in one lump. Whole periods are skipped at once. `None` if there is no income.
    pub(super) fn earn(&self, from: Moment, rates: Rates, sum: Big) -> Option<(Moment, Big)> {
        if sum <= Big::ZERO {
            return Some((from, Big::ZERO));
        }
        let into = from.into + sum.checked_div(rates.present)?;
        let Some((_, length)) = self.visits.filter(|&(_, length)| into > length) else {
            return Some((Moment { into, ..from }, sum));
        };
        let (visit, early) = (rates.present * length, rates.present * from.into);
        let period = visit + rates.away;
        // Counted from the start of this visit.
        let periods = ((sum + early) / period).ceil() - Big::ONE;
        let rest = (sum + early - periods * period).max(Big::ZERO);
        let visits = from.visits + periods.to_f64();
        Some(match rest <= visit && periods > Big::ZERO {
            true => (Moment { visits, into: rest / rates.present }, sum),
            false => {
                let lump = ((periods + Big::ONE) * period - early).max(sum);
                (Moment { visits: visits + 1.0, into: Big::ZERO }, lump)
            }
        })
    }

    /// What comes in from a moment up to a time.
    pub(super) fn earned_until(&self, from: Moment, rates: Rates, seconds: Big) -> Big {
        let sum = match self.visits {
            None => rates.present * (seconds - from.into),
            Some((period, length)) => {
                let visits = (seconds / period).floor();
                let into = (seconds - visits * period).min(length);
                let periods = visits - Big::from(from.visits as u64);
                periods * (rates.present * length + rates.away) + rates.present * (into - from.into)
            }
        };
        sum.max(Big::ZERO)
    }
}
