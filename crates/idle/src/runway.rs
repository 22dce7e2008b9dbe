//! A start-up that must become profitable before its cash runs out.

use crate::checks::length;
use permille_config::{Fault, Int, Within};
use permille_math::{Permille, Ratio};
use permille_sim::rng::Chance;
use permille_sim::{Actions, DONE, Game, Legal, Outcome, Status};
use serde::{Deserialize, Serialize};

/// Money is kept in billionths and rates in millionths, and each product is floored.
const COIN: i128 = 1_000_000_000;
const WHOLE: i128 = 1_000_000;

type Money = Int<0, 1_000_000_000_000>;
type Change = Int<-1_000_000_000_000, 1_000_000_000_000, 0>;

/// A start-up's books and luck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RunwayConfig {
    /// The cash at the start.
    cash: Money,
    /// The revenue a month at the start.
    revenue: Money,
    /// How much revenue grows each month, such as `"20%"`.
    growth: Ratio,
    /// The costs a month.
    burn: Money,
    /// The chance of an event each month.
    #[serde(default)]
    event_permille: Permille,
    /// What may happen.
    #[serde(default)]
    events: Vec<Event>,
    /// The months after which it is stopped as unfinished: 600 unless set.
    #[serde(default)]
    months: Int<1, 1200, 600>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "RunwayEvent")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Event {
    /// What it is called.
    name: String,
    /// Its share of events.
    #[serde(default)]
    weight: Int<0, 1_000_000, 1>,
    /// What it adds to cash.
    #[serde(default)]
    cash: Change,
    /// With this, the sum is any whole number from `cash` up to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    cash_up_to: Option<Change>,
    /// What it adds to the growth rate.
    #[serde(default)]
    growth: Ratio,
    /// What it adds to the costs a month.
    #[serde(default)]
    burn: Change,
    /// What it multiplies revenue by.
    #[serde(skip_serializing_if = "Option::is_none")]
    revenue_times: Option<Ratio>,
}

/// The rules of a start-up, as a [`Game`] whose only action is to let a month pass.
///
/// Each month revenue grows, cash changes by revenue less burn, and an event may come. Then cash
/// below 0 loses, or else revenue above burn wins.
#[derive(Clone, Debug)]
pub struct Runway {
    config: RunwayConfig,
    growth: i128,
    weights: Vec<u32>,
    /// Each event's growth and revenue factor.
    rates: Vec<(i128, i128)>,
}

/// A start-up's books after some months.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunwayState {
    month: u32,
    cash: i128,
    lowest: i128,
    revenue: i128,
    growth: i128,
    burn: i128,
    event: Option<usize>,
}

fn money(coins: i128) -> Ratio {
    Ratio::new(coins, COIN).unwrap_or_default()
}

impl RunwayState {
    /// The months that have passed.
    pub fn month(&self) -> u32 {
        self.month
    }

    /// The cash now.
    pub fn cash(&self) -> Ratio {
        money(self.cash)
    }

    /// The least cash at the start or at any month's end.
    pub fn lowest_cash(&self) -> Ratio {
        money(self.lowest)
    }

    /// The revenue a month.
    pub fn revenue(&self) -> Ratio {
        money(self.revenue)
    }
}

fn millionths(key: &str, rate: Ratio, [least, most]: [i32; 2]) -> Result<i128, Fault> {
    let scaled = rate.checked_mul(Ratio::from(WHOLE as i64)).and_then(Ratio::to_integer);
    scaled.filter(|_| (least.into()..=most.into()).contains(&rate)).ok_or_else(|| {
        Fault::at(
            key,
            format_args!("expected {least} to {most} with at most 6 decimals, found {rate:#}"),
        )
        .with_help("20% is written 0.2 or \"20%\"")
    })
}

impl Runway {
    /// Reads the rules from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, permille_config::Error> {
        permille_config::Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks the rules.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: RunwayConfig) -> Result<Self, Fault> {
        length("events", &config.events, 0..=100)?;
        let weights: Vec<u32> = config.events.iter().map(|event| event.weight.u32()).collect();
        if config.event_permille > Permille::ZERO && weights.iter().all(|&weight| weight == 0) {
            return Err(Fault::at("eventPermille", "there is no event with a weight above 0"));
        }
        let rates = |event: &Event| {
            if event.cash_up_to.is_some_and(|most| most < event.cash) {
                return Err(Fault::at("cashUpTo", "this is below `cash`"));
            }
            let times =
                millionths("revenueTimes", event.revenue_times.unwrap_or(Ratio::ONE), [0, 10])?;
            Ok((millionths("growth", event.growth, [-1, 1])?, times))
        };
        let rates = config.events.iter().enumerate().map(|(at, event)| rates(event).within(at));
        let rates = rates.collect::<Result<_, _>>().within("events")?;
        Ok(Self { growth: millionths("growth", config.growth, [-1, 1])?, config, weights, rates })
    }

    /// The config, with its defaults filled in.
    pub fn config(&self) -> &RunwayConfig {
        &self.config
    }
}

impl Game for Runway {
    type State = RunwayState;
    type Action = ();

    fn start(&self, _: &mut impl Chance) -> RunwayState {
        let RunwayConfig { cash, revenue, burn, .. } = self.config;
        let [cash, revenue, burn] = [cash, revenue, burn].map(|sum| i128::from(sum.get()) * COIN);
        RunwayState {
            month: 0,
            cash,
            lowest: cash,
            revenue,
            growth: self.growth,
            burn,
            event: None,
        }
    }

    fn status(&self, state: &RunwayState) -> Status {
        match state.month {
            0 => Status::Turn(0),
            _ if state.cash < 0 => Status::Over(Outcome::Loss),
            _ if state.revenue > state.burn => Status::Over(Outcome::Win),
            month if month >= self.config.months.u32() => Status::Over(Outcome::Unfinished),
            _ => Status::Turn(0),
        }
    }

    fn actions(&self, _: &RunwayState, out: &mut Actions<()>) {
        out.push(());
    }

    // Revenue starts a month no higher than burn, so the config's limits rule out overflow.
    fn advance(&self, state: &mut RunwayState, _: Legal<()>, chance: &mut impl Chance) {
        state.month += 1;
        state.revenue = state.revenue * (WHOLE + state.growth).max(0) / WHOLE;
        state.cash += state.revenue - state.burn;
        let (hits, out_of) = self.config.event_permille.fraction();
        state.event = chance.odds(hits, out_of).then(|| chance.weighted(&self.weights)).flatten();
        if let Some(at) = state.event {
            let (event, (growth, times)) = (&self.config.events[at], self.rates[at]);
            let cash =
                chance.between(event.cash.get(), event.cash_up_to.unwrap_or(event.cash).get());
            state.cash += i128::from(cash) * COIN;
            state.burn = (state.burn + i128::from(event.burn.get()) * COIN).max(0);
            state.revenue = state.revenue * times / WHOLE;
            state.growth += growth;
        }
        state.lowest = state.lowest.min(state.cash);
    }

    fn progress(&self, state: &RunwayState) -> u32 {
        (state.revenue.min(state.burn) * i128::from(DONE) / state.burn.max(1)) as u32
    }

    fn counters(&self) -> &[&'static str] {
        &["lowestCash", "revenue"]
    }

    fn count(&self, state: &RunwayState, at: usize) -> i64 {
        [state.lowest, state.revenue][at].div_euclid(COIN).try_into().unwrap_or(i64::MAX)
    }

    fn show(&self, state: &RunwayState) -> String {
        let event = state.event.map(|at| format!(", after {}", self.config.events[at].name));
        let [cash, revenue, burn] = [state.cash, state.revenue, state.burn].map(money);
        let (month, event) = (state.month, event.unwrap_or_default());
        format!("month {month}: cash {cash:#}, revenue {revenue:#}, burn {burn:#}{event}")
    }

    fn show_action(&self, _: &RunwayState, (): &()) -> String {
        "a month passes".to_owned()
    }
}

permille_sim::precompile!(Runway, permille_sim::StandardBot<(), permille_sim::Random>);
