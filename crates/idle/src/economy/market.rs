//! What is for sale to one player, and what each thing would gain them. A purchase changes few of those figures, so
//! only these are worked out again.

use super::{Economy, Income};
use crate::{Big, Offer};

/// How a player weighs a gain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    /// Their clicks a second while present, and for each second of idle income over a whole period of visits.
    pub(crate) clicks: Big,
    pub(crate) mean_clicks: Big,
    /// The share of a period's idle income that is paid for absence.
    pub(crate) away: Big,
    /// Whether a producer's next unit is credited with its share of buying on to the next bonus.
    pub(crate) toward_bonuses: bool,
}

/// An offer with its paybacks, which are `None` if it gains nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quote {
    pub(crate) offer: Offer,
    /// Over whole periods of visits, and for a player who stays.
    pub(crate) payback: Option<Big>,
    pub(crate) present_payback: Option<Big>,
}

/// What each of a producer earns: now, with one more, and at its next bonus, whose count is given.
#[derive(Clone, Copy, Default)]
struct Outputs {
    now: Big,
    next: Big,
    bonus: Option<(u64, Big)>,
}

pub(crate) struct Market<'a> {
    economy: &'a Economy,
    outlook: Outlook,
    pub(crate) owned: Vec<u64>,
    pub(crate) income: Income,
    prices: Vec<Option<Big>>,
    outputs: Vec<Outputs>,
    /// For each upgrade and each producer that it improves, what one of those would earn with another level.
    improved: Vec<Vec<Big>>,
    /// The fewest owned of any producer, and the next such number at which a bonus on all applies.
    least: u64,
    next_shared: Option<u64>,
    /// For each item, the items that it unlocks or manages or, for a producer, its manager.
    related: Vec<Vec<usize>>,
    is_stale: Vec<bool>,
    /// By item: `None` for one that is not for sale.
    pub(crate) quotes: Vec<Option<Quote>>,
    /// The work so far.
    pub(crate) steps: u64,
}

impl<'a> Market<'a> {
    pub(crate) fn new(
        economy: &'a Economy,
        outlook: Outlook,
        owned: Vec<u64>,
        multiplier: Big,
    ) -> Self {
        let (rules, items) = (&economy.0, owned.len());
        let mut related = vec![Vec::new(); items];
        for (item, needed) in
            rules.items.iter().enumerate().filter_map(|(at, item)| Some((at, item.requires?.0)))
        {
            related[needed].push(item);
        }
        for (producer, manager) in
            rules.managers.iter().enumerate().filter_map(|(at, manager)| Some((at, (*manager)?)))
        {
            related[producer].push(manager);
            related[manager].push(producer);
        }
        let mut this = Self {
            economy,
            outlook,
            income: economy.income(&owned, multiplier),
            prices: (0..items).map(|at| economy.curve(at).unit(owned[at])).collect(),
            outputs: vec![Outputs::default(); economy.producers()],
            improved: rules
                .improves
                .iter()
                .map(|producers| vec![Big::ZERO; producers.len()])
                .collect(),
            least: economy.least_owned(&owned),
            next_shared: None,
            related,
            is_stale: vec![true; items],
            quotes: vec![None; items],
            steps: 0,
            owned,
        };
        this.rate_all();
        this.quote_stale();
        this
    }

    fn rate_all(&mut self) {
        self.next_shared =
            self.economy.0.config.bonuses.iter().filter_map(|bonus| bonus.next(self.least)).min();
        (0..self.outputs.len()).for_each(|at| self.rate(at));
    }

    /// Works out what each of a producer earns, as things are and as any one purchase would leave them.
    fn rate(&mut self, at: usize) {
        let (economy, count) = (self.economy, self.owned[at]);
        let (rules, least) = (&economy.0, self.least);
        let bonuses = rules.config.producers[at].bonuses.iter().chain(&rules.config.bonuses);
        let each = |count: u64, owned: &[u64]| economy.each(at, count, least, owned);
        let bonus = bonuses
            .clone()
            .filter_map(|bonus| bonus.next(count))
            .min()
            .map(|count| (count, each(count, &self.owned)));
        let now = each(count, &self.owned);
        self.outputs[at] = Outputs {
            now,
            next: bonus.filter(|bonus| bonus.0 == count + 1).map_or(now, |bonus| bonus.1),
            bonus,
        };
        let effort = (1 + rules.improved_by[at].len() + bonuses.count()) as u64;
        self.steps += 2 * effort;
        for &upgrade in &rules.improved_by[at] {
            let item = self.outputs.len() + upgrade;
            if self.owned[item] < economy.curve(item).max() {
                self.owned[item] += 1;
                let place = rules.improves[upgrade].partition_point(|&own| own < at);
                self.improved[upgrade][place] = each(count, &self.owned);
                self.owned[item] -= 1;
                self.steps += effort;
            }
        }
    }

    fn spoil(&mut self, producer: usize) {
        let upgrades =
            self.economy.0.improved_by[producer].iter().map(|upgrade| self.outputs.len() + upgrade);
        for item in upgrades.chain(self.related[producer].iter().copied()).chain([producer]) {
            self.is_stale[item] = true;
        }
    }

    pub(crate) fn buy(&mut self, item: usize) {
        let (economy, producers) = (self.economy, self.outputs.len());
        self.owned[item] += 1;
        (self.prices[item], self.is_stale[item]) =
            (economy.curve(item).unit(self.owned[item]), true);
        self.least = economy.least_owned(&self.owned);
        let mut parts = std::mem::take(&mut self.income.parts);
        let has_shared_bonus = self.next_shared.is_some_and(|next| self.least >= next);
        if has_shared_bonus {
            self.rate_all();
            (0..producers).for_each(|at| parts[at] = self.outputs[at].now * self.owned[at].into());
        }
        for &at in item
            .checked_sub(producers)
            .map_or(std::slice::from_ref(&item), |upgrade| &economy.0.improves[upgrade])
        {
            match self.outputs[at].bonus {
                Some((count, each)) if at == item && count == self.owned[at] + 1 => {
                    self.outputs[at].next = each
                }
                Some((count, _)) if count == self.owned[at] => self.rate(at),
                _ if at != item => self.rate(at),
                _ => {}
            }
            parts[at] = self.outputs[at].now * self.owned[at].into();
            self.spoil(at);
        }
        for index in 0..self.related[item].len() {
            match self.related[item][index] {
                other if other < producers => self.spoil(other),
                other => self.is_stale[other] = true,
            }
        }
        let touches = economy.touches(item);
        let touch = if touches { economy.mean_touch(&self.owned) } else { self.income.touch };
        self.income = economy.income_of(parts, touch, &self.owned, self.income.multiplier);
        if has_shared_bonus || touches || economy.0.config.soft_cap.is_some() {
            self.is_stale.fill(true);
        } else if let Some(last) = self.laggard() {
            self.is_stale[last] = true;
        }
        self.quote_stale();
    }

    /// The producer that alone keeps the next bonus on all from applying, if there is one.
    fn laggard(&self) -> Option<usize> {
        let next = self.next_shared?;
        let mut short = (0..self.outputs.len()).filter(|&at| self.owned[at] < next);
        short.next().filter(|_| short.next().is_none())
    }

    fn quote_stale(&mut self) {
        self.steps += 8 + self.quotes.len() as u64 / 4;
        for item in 0..self.quotes.len() {
            if std::mem::take(&mut self.is_stale[item]) {
                self.quotes[item] = self.quote(item);
            }
        }
    }

    /// What it adds to the producers' sum, and to the unattended part of that, if a producer has this count and each
    /// of it earns this.
    fn more_of(&self, at: usize, (count, each): (u64, Big)) -> [Big; 2] {
        let (economy, now) = (self.economy, &self.income);
        let own = each * count.into() - now.parts[at];
        let more = [own, if economy.is_managed(at, &self.owned) { own } else { Big::ZERO }];
        if self.next_shared.is_none_or(|next| count < next) || self.laggard() != Some(at) {
            return more;
        }
        let [before, after] = [self.least, count]
            .map(|least| economy.shared_factors(least).fold(Big::ONE, |all, factor| all * factor));
        [(now.raw, more[0]), (now.raw_unattended, more[1])]
            .map(|(raw, more)| (raw + more) * (after / before) - raw)
    }

    /// The same for another level of an upgrade.
    fn more_with(&self, item: usize) -> [Big; 2] {
        let (economy, upgrade, mut more) =
            (self.economy, item - self.outputs.len(), [Big::ZERO; 2]);
        let is_hired = |at: usize| economy.0.managers[at] == Some(item) && self.owned[item] == 0;
        for (&at, &each) in economy.0.improves[upgrade].iter().zip(&self.improved[upgrade]) {
            let own = each * self.owned[at].into() - self.income.parts[at];
            more[0] += own;
            if self.outlook.away > Big::ZERO
                && (economy.is_managed(at, &self.owned) || is_hired(at))
            {
                more[1] += own;
            }
        }
        for at in (0..self.outputs.len()).filter(|&at| is_hired(at)) {
            more[1] += self.income.parts[at];
        }
        more
    }

    /// What those, and more for a click, add to a second's income: over whole periods, and while present.
    fn gains(&self, [raw, unattended]: [Big; 2], touch: Big) -> [Big; 2] {
        let (economy, now, Outlook { clicks, mean_clicks, away, .. }) =
            (self.economy, &self.income, self.outlook);
        let idle = economy.rise((now.raw, now.idle), raw, now.multiplier);
        let click = touch * now.multiplier + economy.0.config.click.share * idle;
        let present = idle + clicks * click;
        if away == Big::ZERO {
            return [present; 2];
        }
        let absent = economy.rise((now.raw_unattended, now.unattended), unattended, now.multiplier);
        [idle * (Big::ONE - away) + absent * away + mean_clicks * click, present]
    }

    /// What the next of an item gains by itself.
    fn own_gains(&mut self, item: usize) -> [Big; 2] {
        let (economy, held) = (self.economy, self.owned[item]);
        let mut touch = Big::ZERO;
        if economy.touches(item) {
            self.owned[item] += 1;
            touch = economy.mean_touch(&self.owned) - self.income.touch;
            self.owned[item] -= 1;
            self.steps += (economy.0.improved_by[self.outputs.len()].len()
                + economy.loot().map_or(0, |loot| loot.rarities()))
                as u64;
        }
        let outputs = self.outputs.get(item).copied();
        let targets =
            item.checked_sub(self.outputs.len()).map_or(1, |upgrade| self.improved[upgrade].len());
        self.steps += targets as u64 + if economy.0.config.soft_cap.is_some() { 10 } else { 3 };
        self.gains(
            outputs.map_or_else(
                || self.more_with(item),
                |own| self.more_of(item, (held + 1, own.next)),
            ),
            touch,
        )
    }

    /// Each item that needs more of this one, with how many it needs.
    fn locked_by(&self, item: usize) -> impl Iterator<Item = (usize, u64)> {
        self.related[item].iter().filter_map(move |&other| {
            let (needed, count) = self.economy.0.items[other].requires?;
            (needed == item && count > self.owned[item]).then_some((other, count))
        })
    }

    /// The cost and the gains of the best buy that more of an item leads to, with all that must be bought on the way.
    fn unlocked(&mut self, item: usize) -> Option<(Big, [Big; 2])> {
        let (economy, held, mut best) = (self.economy, self.owned[item], None::<(Big, [Big; 2])>);
        for (other, count) in Vec::from_iter(self.locked_by(item)) {
            let way = economy.curve(item).cost(held, count - held).ok();
            let Some((way, price)) = way.zip(self.prices[other]) else { continue };
            let own = Some((price, self.own_gains(other))).filter(|own| own.1[0] > Big::ZERO);
            if let Some((cost, gains)) = own.or_else(|| self.unlocked(other))
                && best.is_none_or(|best| gains[0] * best.0 > best.1[0] * (way + cost))
            {
                best = Some((way + cost, gains));
            }
        }
        best
    }

    fn quote(&mut self, item: usize) -> Option<Quote> {
        let (economy, held) = (self.economy, self.owned[item]);
        let stock = economy.stock(item, &self.owned);
        let price = self.prices[item].filter(|_| stock > 0)?;
        let (outputs, mut gains) = (self.outputs.get(item).copied(), self.own_gains(item));
        // Research earns nothing itself, so it is credited with its share of what it unlocks.
        if gains[0] == Big::ZERO && self.locked_by(item).next().is_some() {
            self.is_stale[item] = true;
            if let Some((cost, whole)) = self.unlocked(item) {
                gains = whole.map(|gain| gain * price.checked_div(cost).unwrap_or(Big::ONE));
            }
        }
        if let Some(bonus) = outputs
            .and_then(|own| own.bonus)
            .filter(|bonus| self.outlook.toward_bonuses && bonus.0 - held <= stock)
        {
            let share = economy
                .curve(item)
                .cost(held, bonus.0 - held)
                .ok()
                .and_then(|cost| price.checked_div(cost));
            for (gain, whole) in
                gains.iter_mut().zip(self.gains(self.more_of(item, bonus), Big::ZERO))
            {
                *gain = (*gain).max(whole * share.unwrap_or_default());
            }
            self.steps += 10;
        }
        let payback_of = |gain: Big| price.checked_div(gain).filter(|_| gain > Big::ZERO);
        let payback = payback_of(gains[0]);
        let present_payback = if gains[0] == gains[1] { payback } else { payback_of(gains[1]) };
        Some(Quote { offer: Offer { item, price, gain: gains[0] }, payback, present_payback })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use permille_config::from_value;
    use permille_sim::rng::{Chance, Purpose, Stream};
    use serde_json::{Value, json};

    /// The twin buys each thing in turn, and works the whole income out afresh.
    #[test]
    fn quotes_are_the_differences_of_whole_incomes() {
        for round in 0..40 {
            let mut luck = Stream::new(1, Purpose::new("market"), round);
            let mut bonuses = || json!([{ "at": luck.between(1, 6), "multiply": 2, "every": luck.between(1, 7) }, { "at": 4, "multiply": 3 }]);
            let price = json!({ "base": 10, "ratio": 1.1 });
            let producers = ["a", "b", "c"].map(|name| json!({ "name": name, "price": price, "output": 3, "cycleSeconds": 2, "bonuses": bonuses(), "manager": (name != "c").then_some("boss") }));
            let upgrade = |name: &str, target: &str| json!({ "name": name, "price": price, "target": target, "add": 1, "boost": 0.5, "multiply": 1.5 });
            let mut config = json!({
                "producers": producers, "bonuses": bonuses(), "click": { "flat": 1, "share": 0.1 },
                "upgrades": [upgrade("boss", "a"), upgrade("all up", "all"), upgrade("glove", "click"), upgrade("b up", "b")],
                "softCap": if round % 4 == 0 { json!({ "above": 500, "power": 0.5 }) } else { Value::Null },
            });
            config["upgrades"][3]["requires"] = json!({ "item": "c", "count": 3 });
            let economy = Economy::new(from_value(&config).unwrap()).unwrap();
            let half = Big::ONE / 2.into();
            let outlook = Outlook {
                clicks: 4.into(),
                mean_clicks: 2.into(),
                away: half,
                toward_bonuses: false,
            };
            let worth = |owned: &[u64]| {
                let income = economy.income(owned, 3.into());
                ((income.idle + income.unattended) * half + income.click * 2.into()).to_f64()
            };
            let mut market = Market::new(&economy, outlook, economy.opening().1, 3.into());
            for _ in 0..60 {
                assert_eq!(market.income, economy.income(&market.owned, 3.into()));
                for (item, quote) in market.quotes.iter().enumerate() {
                    assert_eq!(quote.is_some(), economy.stock(item, &market.owned) > 0);
                    let mut more = market.owned.clone();
                    more[item] += 1;
                    let (then, now) = (worth(&more), worth(&market.owned));
                    assert!(
                        quote
                            .is_none_or(|quote| (quote.offer.gain.to_f64() - (then - now)).abs()
                                <= 1e-9 * then),
                        "{round}: {item}"
                    );
                }
                let on_sale =
                    Vec::from_iter(market.quotes.iter().flatten().map(|quote| quote.offer.item));
                market.buy(*luck.pick(&on_sale).unwrap());
            }
        }
    }
}
