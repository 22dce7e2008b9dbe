//! The rules of an economy, checked.

mod config;
mod income;
mod loot;
mod market;
mod prestige;

pub use config::EconomyConfig;
pub(crate) use config::MAX_OWNED;
pub(crate) use income::Income;
pub use loot::Loot;
use loot::LootConfig;
pub(crate) use market::{Market, Outlook};
pub use prestige::Prestige;
use prestige::PrestigeConfig;

use crate::checks::{amount, distinct, factor, find, length, positive, share};
use crate::{Big, Price, PriceConfig, QuickPrice};
use config::{Holding, MilestoneConfig};
use permille_config::{Fault, Value, Within, choose, from_value};
use permille_math::Ratio;
use std::sync::Arc;

const MAX_PRODUCERS: usize = 100;
const MAX_UPGRADES: usize = 1000;
const MAX_MILESTONES: usize = 100;
const MAX_BONUSES: usize = 100;
/// The most work for all the prices' tables: a second or two.
const MAX_STEPS: u64 = 30_000_000;

/// The rules of an idle game. A [`Run`](crate::Run) is one player's progress under them.
///
/// Items are numbered from 0: the producers, then the upgrades. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Economy(Arc<Rules>);

#[derive(Debug)]
struct Rules {
    config: EconomyConfig,
    items: Vec<Item>,
    /// For each producer and then for clicks, the upgrades that improve it.
    improved_by: Vec<Vec<usize>>,
    /// For each upgrade, the producers that it improves.
    improves: Vec<Vec<usize>>,
    /// For each producer, the item that it needs to work unattended.
    managers: Vec<Option<usize>>,
    /// The items that a reset keeps.
    kept: Vec<usize>,
    /// The loot table, and the item that raises its level.
    loot: Option<(Loot, Option<usize>)>,
    milestones: Vec<(String, Goal)>,
    prestige: Option<Prestige>,
}

#[derive(Debug)]
struct Item {
    name: String,
    price: QuickPrice,
    requires: Option<(usize, u64)>,
}

/// What reaching a milestone takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Earning this much in a run.
    Earned(Big),
    /// An idle income of this much a second.
    Income(Big),
    /// Holding this much at once.
    Bank(Big),
    /// Owning, of this item, this many.
    Own(usize, u64),
}

impl Economy {
    /// Reads and checks an economy.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, permille_config::Error> {
        permille_config::Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks an economy.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: EconomyConfig) -> Result<Self, Fault> {
        check_numbers(&config)?;
        let producers = config.producers.len();
        let names: Vec<&str> = (config.producers.iter().map(|producer| producer.name.as_str()))
            .chain(config.upgrades.iter().map(|upgrade| upgrade.name.as_str()))
            .collect();
        let place = |at: usize| match at.checked_sub(producers) {
            None => format!("producers.{at}"),
            Some(at) => format!("upgrades.{at}"),
        };
        distinct(&names, &["click", "all"], place)?;
        let holding = |holding: &Holding| -> Result<(usize, u64), Fault> {
            Ok((find("item", &holding.item, &names).within("item")?, holding.count.u64()))
        };
        let mut steps = 0;
        let mut item = |at: usize, price: &PriceConfig, requires: &Option<Holding>| {
            let price = Price::new(price).and_then(|price| price.quick()).within("price")?;
            steps += price.steps();
            if steps > MAX_STEPS {
                let fault = Fault::at("price", "too many rounded prices rise very slowly");
                return Err(fault.with_help("set `max`, or set `rounding` to `none`"));
            }
            let requires = requires.as_ref().map(holding).transpose().within("requires")?;
            Ok(Item { name: names[at].to_owned(), price, requires })
        };

        let (mut items, mut improves) = (Vec::new(), Vec::new());
        for (at, producer) in config.producers.iter().enumerate() {
            items.push(item(at, &producer.price, &producer.requires).within(place(at))?);
            if producer.owned.u64() > items[at].price.max() {
                return Err(Fault::at("owned", "more than the price's `max`").within(place(at)));
            }
        }
        let mut improved_by = vec![Vec::new(); producers + 1];
        let targets = [&names[..producers], &["click", "all"]].concat();
        for (at, upgrade) in (producers..).zip(&config.upgrades) {
            items.push(
                item(at, &upgrade.price.once_if_flat(), &upgrade.requires).within(place(at))?,
            );
            let mut improved = std::collections::BTreeSet::new();
            let also = upgrade
                .also
                .iter()
                .enumerate()
                .map(|(index, name)| (format!("also.{index}"), name));
            for (key, name) in [("target".to_owned(), &upgrade.target)].into_iter().chain(also) {
                let target = find("target", name, &targets).within(key).within(place(at))?;
                improved.extend(if target > producers { 0..producers } else { target..target + 1 });
            }
            improved.iter().for_each(|&target| improved_by[target].push(at - producers));
            improves.push(improved.into_iter().filter(|&target| target < producers).collect());
        }
        let manager = |(at, producer): (usize, &config::Producer)| {
            producer
                .manager
                .as_ref()
                .map(|name| {
                    find("upgrade", name, &names[producers..]).map(|upgrade| producers + upgrade)
                })
                .transpose()
                .within("manager")
                .within(place(at))
        };
        let managers =
            config.producers.iter().enumerate().map(manager).collect::<Result<_, _>>()?;
        let keeps = config.prestige.iter().flat_map(|prestige| &prestige.keeps);
        let kept = keeps
            .enumerate()
            .map(|(at, name)| find("item", name, &names).within(at).within("prestige.keeps"))
            .collect::<Result<_, _>>()?;
        // Loot can give what cannot be bought.
        if config.click.loot.is_none()
            && let Some(at) = locked_ring(&items, &config)
        {
            let message =
                format_args!("`{}` can never be bought: this leads back to it", names[at]);
            return Err(Fault::at("requires", message).within(place(at)));
        }

        let loot = config.click.loot.as_ref().map(|loot| loot.build(&names));
        let loot = loot.transpose().within("click.loot")?;
        let prestige = config.prestige.clone().map(Prestige::new).transpose().within("prestige")?;
        let milestone = |(at, keys): (usize, &MilestoneConfig)| {
            Ok((keys.name.clone(), goal(keys, holding).within(at).within("milestones")?))
        };
        let milestones: Vec<_> =
            config.milestones.iter().enumerate().map(milestone).collect::<Result<_, Fault>>()?;
        let titles: Vec<_> = milestones.iter().map(|milestone| milestone.0.as_str()).collect();
        distinct(&titles, &[], |at| format!("milestones.{at}"))?;
        Ok(Self(Arc::new(Rules {
            config,
            items,
            improved_by,
            improves,
            managers,
            kept,
            loot,
            milestones,
            prestige,
        })))
    }

    /// The config, with its defaults filled in.
    pub fn config(&self) -> &EconomyConfig {
        &self.0.config
    }

    /// The work that checking it took, in the steps of [`Limits`](crate::Limits).
    pub fn steps(&self) -> u64 {
        self.0.items.iter().map(|item| 200 + item.price.steps()).sum()
    }

    /// The names of the items, in order.
    pub fn items(&self) -> Vec<&str> {
        self.0.items.iter().map(|item| item.name.as_str()).collect()
    }

    /// The number of the item with this name.
    ///
    /// # Errors
    /// If no item has that name.
    pub fn item(&self, name: &str) -> Result<usize, Fault> {
        match self.0.items.iter().position(|item| item.name == name) {
            Some(at) => Ok(at),
            None => choose("item", name, &self.items()),
        }
    }

    /// Each milestone's name and goal.
    pub fn milestones(&self) -> &[(String, Goal)] {
        &self.0.milestones
    }

    /// What clicks may drop, if anything.
    pub fn loot(&self) -> Option<&Loot> {
        self.0.loot.as_ref().map(|loot| &loot.0)
    }

    /// The rules for starting again, if there are any.
    pub fn prestige(&self) -> Option<&Prestige> {
        self.0.prestige.as_ref()
    }

    pub(crate) fn producers(&self) -> usize {
        self.0.config.producers.len()
    }

    pub(crate) fn curve(&self, item: usize) -> &QuickPrice {
        &self.0.items[item].price
    }

    /// The bank and the holdings with which a run starts.
    pub(crate) fn opening(&self) -> (Big, Vec<u64>) {
        let mut owned: Vec<_> = self.0.config.producers.iter().map(|p| p.owned.u64()).collect();
        owned.resize(self.0.items.len(), 0);
        (self.0.config.start, owned)
    }

    /// The holdings with which a run starts after one that ended with these.
    pub(crate) fn after_reset(&self, owned: &[u64]) -> Vec<u64> {
        let mut next = self.opening().1;
        self.0.kept.iter().for_each(|&item| next[item] = next[item].max(owned[item]));
        next
    }

    /// How many more of an item are for sale now.
    pub(crate) fn stock(&self, item: usize, owned: &[u64]) -> u64 {
        let Item { price, requires, .. } = &self.0.items[item];
        let locked = requires.is_some_and(|(other, count)| owned[other] < count);
        if locked { 0 } else { price.max().min(MAX_OWNED).saturating_sub(owned[item]) }
    }

    pub(crate) fn refund_share(&self) -> Big {
        self.0.config.refund
    }

    /// The seconds of idle income that an absence pays.
    pub(crate) fn paid_for(&self, seconds: Big) -> Big {
        let offline = &self.0.config.offline;
        if offline.pause {
            Big::ZERO
        } else {
            seconds.min(offline.cap_seconds.u64().into()) * offline.rate
        }
    }
}

/// An item on a ring of requirements, none of which is met at the start.
fn locked_ring(items: &[Item], config: &EconomyConfig) -> Option<usize> {
    let owned = |at: usize| config.producers.get(at).map_or(0, |producer| producer.owned.u64());
    let waits_for = |&at: &usize| {
        items[at].requires.filter(|&(other, count)| owned(other) < count).map(|needed| needed.0)
    };
    (0..items.len()).find(|&at| {
        std::iter::successors(waits_for(&at), waits_for).take(items.len()).any(|next| next == at)
    })
}

fn goal(
    keys: &MilestoneConfig,
    holding: impl Fn(&Holding) -> Result<(usize, u64), Fault>,
) -> Result<Goal, Fault> {
    match (keys.earned, keys.income, keys.bank, &keys.own) {
        (None, None, None, None) if keys.when.is_some() => {
            condition(keys.when.as_deref().unwrap_or_default(), holding).within("when")
        }
        _ if keys.when.is_some() => {
            Err(Fault::at("when", "give only one of `when`, `earned`, `income`, `bank` and `own`"))
        }
        (Some(sum), None, None, None) => positive("earned", sum).map(Goal::Earned),
        (None, Some(sum), None, None) => positive("income", sum).map(Goal::Income),
        (None, None, Some(sum), None) => positive("bank", sum).map(Goal::Bank),
        (None, None, None, Some(own)) => holding(own).within("own").map(|(i, n)| Goal::Own(i, n)),
        _ => {
            Err(Fault::new("a milestone needs one of `when`, `earned`, `income`, `bank` and `own`"))
        }
    }
}

/// A milestone as a progression spells it.
fn condition(
    text: &str,
    holding: impl Fn(&Holding) -> Result<(usize, u64), Fault>,
) -> Result<Goal, Fault> {
    let (what, number) = text.split_once(">=").or(text.split_once('≥')).ok_or_else(|| {
        Fault::new("expected a condition such as `earned >= 1e6`, `income >= 500`, `bank >= 1M` or `factory >= 10`")
    })?;
    let number = Value::from(number.trim());
    let sum = || positive("", from_value(&number)?);
    match what.trim().to_lowercase().as_str() {
        "earned" => sum().map(Goal::Earned),
        "income" => sum().map(Goal::Income),
        "bank" => sum().map(Goal::Bank),
        _ => {
            let own = Holding { item: what.trim().to_owned(), count: from_value(&number)? };
            holding(&own).map(|(item, count)| Goal::Own(item, count)).map_err(Fault::detached)
        }
    }
}

fn check_numbers(config: &EconomyConfig) -> Result<(), Fault> {
    length("producers", &config.producers, 1..=MAX_PRODUCERS)?;
    length("upgrades", &config.upgrades, 0..=MAX_UPGRADES)?;
    length("milestones", &config.milestones, 0..=MAX_MILESTONES)?;
    length("bonuses", &config.bonuses, 0..=MAX_BONUSES)?;
    for (at, bonus) in config.bonuses.iter().enumerate() {
        factor(format_args!("bonuses.{at}.multiply"), bonus.multiply)?;
    }
    amount("start", config.start)?;
    amount("click.flat", config.click.flat)?;
    amount("click.share", config.click.share)?;
    if amount("offline.rate", config.offline.rate)? > 5.into() {
        return Err(Fault::at("offline.rate", "expected at most 5 times the idle income")
            .with_help("half is written 0.5 or \"50%\""));
    }
    share("refund", config.refund)?;
    for (at, producer) in config.producers.iter().enumerate() {
        amount(format_args!("producers.{at}.output"), producer.output)?;
        producer
            .cycle_seconds
            .map(|seconds| positive("cycleSeconds", seconds))
            .transpose()
            .within(at)
            .within("producers")?;
        length(format_args!("producers.{at}.bonuses"), &producer.bonuses, 0..=MAX_BONUSES)?;
        for (bonus, keys) in producer.bonuses.iter().enumerate() {
            factor(format_args!("producers.{at}.bonuses.{bonus}.multiply"), keys.multiply)?;
        }
    }
    for (at, upgrade) in config.upgrades.iter().enumerate() {
        amount(format_args!("upgrades.{at}.add"), upgrade.add)?;
        amount(format_args!("upgrades.{at}.boost"), upgrade.boost)?;
        factor(format_args!("upgrades.{at}.multiply"), upgrade.multiply)?;
    }
    if let Some(cap) = &config.soft_cap {
        positive("softCap.above", cap.above)?;
        if cap.power < Ratio::ZERO || cap.power > Ratio::ONE || cap.power.denominator() > 1000 {
            return Err(Fault::at(
                "softCap.power",
                "expected 0 to 1, with at most 3 decimal places",
            ));
        }
    }
    Ok(())
}
