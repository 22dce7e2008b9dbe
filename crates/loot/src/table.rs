use itertools::Itertools;
use permille_config::lists as check;
use permille_config::{Fault, Int, Within, choose};
use permille_formula::{Formula, FormulaText, Number, Scope};
use permille_math::{Fraction, Permille, Ratio, gcd};
use permille_rng::Chance;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::convert::Infallible;

const MAX_DRAWS: u64 = 10_000;
const MAX_AMOUNT: i64 = 1_000_000_000_000_000;
const MAX_WEIGHT: i64 = 1_000_000_000;

/// Weighted entries, drawn from when the table drops at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "LootTable"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Table {
    /// What it is called.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    /// The chance that it drops anything: 1000 unless set.
    #[serde(default = "always")]
    pub(crate) drop_permille: Permille,
    /// How many entries are drawn.
    #[serde(default)]
    pub(crate) draws: Int<1, 1000>,
    /// Whether an entry may be drawn again in the same opening: true unless set.
    #[serde(default = "yes")]
    pub(crate) replacement: bool,
    /// What may be drawn.
    entries: Vec<Entry>,
}

fn always() -> Permille {
    Permille::ALL
}

fn yes() -> bool {
    true
}

/// An item, amounts of items, another table, or with none of these, nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "LootEntry"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Entry {
    /// The item's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<String>,
    /// Or how many of each item it gives, such as `"gold": "10 + 2d6"`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) gives: BTreeMap<String, FormulaText>,
    /// The name of a table to open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) table: Option<String>,
    /// Its share of the draws, such as 30, 0.2 or "1.5%": 1 unless set.
    #[serde(default = "one")]
    weight: Ratio,
    /// In an idle economy, what it pays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) value: Option<Fraction>,
    /// In an idle economy, how much a higher level favours it: its odds are weight · level^(rarity − 1).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rarity: Option<Int<1, 10>>,
}

impl Entry {
    /// The amount of each item that it gives, and the key that says so.
    pub fn amounts(&self) -> impl Iterator<Item = (&str, FormulaText, String)> {
        let item = self.item.iter().map(|name| (name.as_str(), 1.into(), "item".to_owned()));
        item.chain(
            self.gives
                .iter()
                .map(|(name, text)| (name.as_str(), text.clone(), format!("gives.{name}"))),
        )
    }
}

impl Table {
    /// A table that always drops one of these.
    pub fn new(entries: Vec<Entry>) -> Self {
        Self {
            name: String::new(),
            drop_permille: always(),
            draws: Int::default(),
            replacement: true,
            entries,
        }
    }

    /// The same table under this name.
    ///
    /// # Errors
    /// If it has another.
    pub fn named(self, name: &str) -> Result<Self, Fault> {
        if !self.name.is_empty() && self.name != name {
            return Err(Fault::at("name", format_args!("this table is called `{name}` already")));
        }
        Ok(Self { name: name.to_owned(), ..self })
    }

    /// What may be drawn.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

fn one() -> Ratio {
    Ratio::ONE
}

/// Whole numbers in the same proportions. Those that are whole stay as they are, and so do their draws.
pub(crate) fn whole_weights(entries: &[Entry]) -> Result<Vec<u32>, Fault> {
    let too_fine = |index: usize| {
        Fault::at("weight", "beside the other weights, this is finer than one part in a billion")
            .with_help("round it to fewer digits")
            .within(index)
    };
    let (mut scale, mut finest) = (1, 0);
    for (index, Entry { weight, .. }) in entries.iter().enumerate() {
        if !(Ratio::ZERO..=MAX_WEIGHT.into()).contains(weight) {
            return Err(Fault::at(
                "weight",
                format_args!("expected a weight from 0 to {MAX_WEIGHT}, found {weight:#}"),
            )
            .within(index));
        }
        let more = weight.denominator() / gcd(scale as u128, weight.denominator() as u128) as i128;
        finest = if weight.denominator() > entries[finest].weight.denominator() {
            index
        } else {
            finest
        };
        scale = more
            .checked_mul(scale)
            .filter(|&scale| scale < 1 << 90)
            .ok_or_else(|| too_fine(finest))?;
    }
    let scaled = entries
        .iter()
        .map(|entry| (entry.weight.numerator() * (scale / entry.weight.denominator())) as u128);
    let common = if scale == 1 { 1 } else { scaled.clone().fold(0, gcd) };
    let whole = |weight| {
        u32::try_from(weight / common).ok().filter(|&weight| i64::from(weight) <= MAX_WEIGHT)
    };
    scaled.map(|weight| whole(weight).ok_or_else(|| too_fine(finest))).collect()
}

#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub(crate) rules: Table,
    /// For each entry, the table that it opens.
    pub(crate) opens: Vec<Option<usize>>,
    pub(crate) weights: Vec<u32>,
    /// The most entries from one opening.
    pub(crate) most: u64,
}

/// Checked tables, whose openings give entries. What an entry then gives is the caller's to work out.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    pub(crate) tables: Vec<Checked>,
    /// Each table after those that it opens.
    pub(crate) order: Vec<usize>,
}

impl Tables {
    /// Checks the names and weights, and that no table leads to itself.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path starts with the table's number.
    pub fn new(tables: &[Table]) -> Result<Self, Fault> {
        if let Some(at) = tables.iter().position(|table| table.name.is_empty()) {
            return Err(Fault::at(at, "the key `name` is missing"));
        }
        let names = check::names("", tables.iter().map(|table| &table.name), 200)?;
        let mut checked = Vec::new();
        for (at, table) in tables.iter().enumerate() {
            let key = format!("{at}.entries");
            check::count(&key, table.entries.len(), 1..=1000)?;
            let opens = table.entries.iter().enumerate().map(|(n, entry)| {
                if let Some(key) =
                    entry.value.as_ref().map(|_| "value").or(entry.rarity.map(|_| "rarity"))
                {
                    return Err(Fault::at(key, "only a drop of an idle economy has this").within(n));
                }
                match (&entry.item, entry.gives.is_empty(), &entry.table) {
                    (None, true, Some(name)) => {
                        choose("table", name, &names).map(Some).within("table")
                    }
                    (None, _, None) | (_, true, None) => Ok(None),
                    (.., other) => Err(Fault::at(
                        if other.is_some() { "table" } else { "gives" },
                        "give one of `item`, `gives` and `table`",
                    )),
                }
                .within(n)
            });
            let opens = opens.collect::<Result<_, _>>().within(&key)?;
            let weights = whole_weights(&table.entries).within(&key)?;
            let needed = if table.replacement { 1 } else { table.draws.usize() };
            if weights.iter().filter(|&&weight| weight > 0).count() < needed {
                return Err(Fault::at(
                    key,
                    format_args!("the draws need at least {needed} of these with a weight above 0"),
                ));
            }
            checked.push(Checked { rules: table.clone(), opens, weights, most: 0 });
        }
        let opens = checked
            .iter()
            .map(|table| table.opens.iter().flatten().copied().collect_vec())
            .collect_vec();
        let order = check::order("", &opens, &names)?;
        for &at in &order {
            checked[at].most = checked[at].rules.draws.u64()
                * opens[at].iter().map(|&inner| checked[inner].most).max().unwrap_or(1);
            if checked[at].most > MAX_DRAWS {
                return Err(Fault::at(at, "one opening of this could make more than 10,000 draws"));
            }
        }
        Ok(Self { tables: checked, order })
    }

    /// Opens a table, and tells `found` the table and the entry of each draw. A certain drop takes no luck.
    ///
    /// # Errors
    /// As `found`.
    pub fn open<C: Chance, E>(
        &self,
        table: usize,
        chance: &mut C,
        found: &mut impl FnMut(usize, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        self.draw(table, false, chance, found)
    }

    /// With `always_rolls`, even a certain drop takes a draw, so that tuning its chance shifts no later one.
    fn draw<C: Chance, E>(
        &self,
        at: usize,
        always_rolls: bool,
        chance: &mut C,
        found: &mut impl FnMut(usize, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let Checked { rules, opens, weights, .. } = &self.tables[at];
        let ((hits, tries), mut weights) =
            (rules.drop_permille.fraction(), std::borrow::Cow::from(&weights[..]));
        let drops = hits == tries && !always_rolls || chance.odds(hits, tries);
        for _ in 0..if drops { rules.draws.get() } else { 0 } {
            let Some(entry) = chance.weighted(&weights) else { break };
            if !rules.replacement {
                weights.to_mut()[entry] = 0;
            }
            match opens[entry] {
                Some(inner) => self.draw(inner, always_rolls, chance, found)?,
                None => found(at, entry)?,
            }
        }
        Ok(())
    }

    /// The mean of some value over an opening of each table, from the value of each table's entries. Draws are
    /// taken to be with replacement.
    pub fn means(&self, value: &dyn Fn(usize, usize) -> f64) -> Vec<f64> {
        let mut means = vec![0.0; self.tables.len()];
        for &at in &self.order {
            let Checked { rules, opens, weights, .. } = &self.tables[at];
            let worth =
                |entry: usize| opens[entry].map_or_else(|| value(at, entry), |inner| means[inner]);
            let sum: f64 =
                (0..opens.len()).map(|entry| worth(entry) * f64::from(weights[entry])).sum();
            let draws = rules.drop_permille.share().to_f64() * rules.draws.get() as f64;
            means[at] = draws * sum / weights.iter().copied().map(f64::from).sum::<f64>();
        }
        means
    }
}

/// How many of one item an entry gives.
#[derive(Clone, Debug)]
pub(crate) struct Amount {
    pub(crate) item: usize,
    formula: Formula,
    /// Each count that it can be, with its chance.
    pub(crate) odds: Vec<(u64, Fraction)>,
}

impl Amount {
    fn new(item: usize, text: &FormulaText) -> Result<Self, Fault> {
        let formula = text.parse(&Scope::default())?;
        let count = |(value, chance): (Number, Number)| {
            let count = value.floor().filter(|count| (0..=MAX_AMOUNT).contains(count));
            let count = count.ok_or_else(|| {
                Fault::new(format_args!("expected an amount from 0 to {MAX_AMOUNT}"))
            })?;
            Ok::<_, Fault>((count as u64, chance.to_fraction()))
        };
        let odds = formula.distribution(&[0_i64][..])?.into_iter().map(count).try_collect()?;
        Ok(Self { item, formula, odds })
    }
}

/// Checked tables with their items. An opening is of the first. Items are numbered as they first appear.
#[derive(Clone, Debug)]
pub struct Loot {
    pub(crate) tables: Tables,
    /// By table and entry.
    pub(crate) amounts: Vec<Vec<Vec<Amount>>>,
    items: Vec<String>,
}

impl Loot {
    /// Reads a list of tables from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, permille_config::Error> {
        permille_config::Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks the names, and that no table leads to itself.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(tables: Vec<Table>) -> Result<Self, Fault> {
        let (checked, mut items, mut numbers) =
            (Tables::new(&tables)?, Vec::new(), BTreeMap::new());
        let mut amounts = Vec::new();
        for (at, table) in tables.iter().enumerate() {
            let mut of_entry = |(n, entry): (usize, &Entry)| {
                let amounts = entry.amounts().map(|(name, text, key)| {
                    let item = *numbers.entry(name.to_ascii_lowercase()).or_insert_with(|| {
                        items.push(name.to_owned());
                        items.len() - 1
                    });
                    Amount::new(item, &text).within(format_args!("{at}.entries.{n}.{key}"))
                });
                let amounts: Vec<Amount> = amounts.try_collect()?;
                if !amounts.iter().map(|amount| amount.item).all_unique() {
                    return Err(Fault::at(
                        format_args!("{at}.entries.{n}.gives"),
                        "an item is named twice",
                    ));
                }
                Ok(amounts)
            };
            amounts.push(
                table
                    .entries
                    .iter()
                    .enumerate()
                    .map(&mut of_entry)
                    .collect::<Result<_, Fault>>()?,
            );
        }
        Ok(Self { tables: checked, amounts, items })
    }

    /// A sentence for each table whose weights look like chances, and do not add up to 1.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |Checked { rules, .. }: &Checked| {
            let mut weights = rules.entries.iter().map(|entry| entry.weight);
            let sum = weights.clone().try_fold(Ratio::ZERO, Ratio::checked_add)?;
            let per_cent = 100.0 * sum.to_f64();
            (weights.all(|weight| weight < Ratio::ONE) && (per_cent - 100.0).abs() > 0.05).then(|| {
format!("the weights of `{}` add up to {per_cent:.1}%, and are taken as shares of that; if they are chances, add an entry with no item for the rest", rules.name)
})
        };
        self.tables.tables.iter().filter_map(warning).collect()
    }

    /// Each item's name.
    pub fn items(&self) -> &[String] {
        &self.items
    }

    /// Opens the first table, and returns the numbers of the items in the order drawn, each once however many of
    /// it an entry gives.
    pub fn open(&self, chance: &mut impl Chance) -> Vec<usize> {
        self.open_amounts(chance).into_iter().map(|(item, _)| item).collect()
    }

    /// The same, with how many there are of each.
    pub fn open_amounts(&self, chance: &mut impl Chance) -> Vec<(usize, u64)> {
        let mut drawn = Vec::new();
        let Ok(()) = self.tables.draw(0, true, chance, &mut |table, entry| {
            drawn.extend(&self.amounts[table][entry]);
            Ok::<_, Infallible>(())
        });
        // No roll fails, since every value of each has been listed.
        let mut count = |amount: &Amount| amount.formula.roll(&[0_i64][..], chance).ok()?.floor();
        drawn
            .into_iter()
            .filter_map(|amount| {
                Some((amount.item, count(amount).filter(|&count| count > 0)? as u64))
            })
            .collect()
    }
}
