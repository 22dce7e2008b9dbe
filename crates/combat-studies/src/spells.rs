use super::show::{decimal, exact};
use itertools::Itertools;
use permille_combat::spells::{Book, BookConfig, Casts, Spell, Time};
use permille_config::LazySchema;
use permille_config::order::Ordered;
use permille_config::{Int, Within, choose};
use permille_dice::Fraction;
use permille_report::Report;
use permille_report::{Axis, Chart, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;
use serde_json::json;

/// The most mean damage that a caster can do between two long rests.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Spells {
    /// The slots and spells.
    book: BookConfig,
    /// The day's rounds of fighting, each with one action and one bonus action.
    rounds: Int<1, 10_000>,
    /// How many of those rounds give cause for a reaction: all unless set.
    reactions: Option<Int<0, 10_000>>,
    /// The schools that may be used: all unless set.
    schools: Option<Vec<String>>,
}

impl StudyKind for Spells {
    const NAME: &'static str = "spells";

    type Result = SpellsResult;

    fn solve(self, _: &Study<'_>) -> Result<SpellsResult, Failure> {
        let book = Book::new(self.book).within("book")?;
        let known = book.spells().iter().filter_map(Spell::school).ordered().dedup().collect_vec();
        for (at, school) in self.schools.iter().flatten().enumerate() {
            choose("school", school, &known).within(at).within("schools")?;
        }
        let allowed = |spell: &Spell| {
            let own = |school: &String| {
                spell.school().is_some_and(|own| own.eq_ignore_ascii_case(school.trim()))
            };
            self.schools.as_ref().is_none_or(|schools| schools.iter().any(own))
        };
        let rounds = self.rounds.u32();
        let reactions = self.reactions.map_or(rounds, Int::u32).min(rounds);
        let day =
            |length: u32| book.best_day([length, length, length * reactions / rounds], allowed);
        let total =
            |plan: &[Casts]| plan.iter().map(|casts| casts.damage.clone()).sum::<Fraction>();

        let best = day(rounds);
        let plan = best.iter().map(|casts| {
            let spell = &book.spells()[casts.spell];
            PlannedCasts {
                spell: spell.name().to_owned(),
                time: spell.time(),
                slot: casts.slot,
                casts: casts.times,
                damage: casts.damage.clone(),
                school: spell.school().map(str::to_owned),
            }
        });
        let lengths = (1..=2 * rounds).step_by(rounds.div_ceil(20) as usize);
        let by_length = lengths
            .map(|length| (f64::from(length), total(&day(length)).to_f64() / f64::from(length)));
        let rested = book.long_rest();
        let mut slotless = Vec::new();
        for (index, spell) in book.spells().iter().enumerate().filter(|(_, spell)| allowed(spell)) {
            let mut tiers = rested.slots().iter().positions(|&slots| slots != Some(0));
            if !tiers.any(|tier| book.mean(index, tier).is_some()) {
                slotless.push(spell.name().to_owned());
            }
        }
        Ok(SpellsResult {
            plan: plan.collect(),
            mean_damage: total(&best),
            by_length: by_length.collect(),
            slotless,
        })
    }
}

/// The most mean damage between two long rests.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SpellsResult {
    /// What to cast.
    pub plan: Vec<PlannedCasts>,
    /// The mean damage of it all.
    pub mean_damage: Fraction,
    #[serde(skip)]
    by_length: Vec<(f64, f64)>,
    #[serde(skip)]
    slotless: Vec<String>,
}

/// The casts of one spell from one tier of slots.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlannedCasts {
    /// The spell.
    pub spell: String,
    /// What casting it takes.
    pub time: Time,
    /// The tier.
    pub slot: usize,
    /// How many times.
    pub casts: u32,
    /// The mean damage of them all.
    pub damage: Fraction,
    #[serde(skip)]
    school: Option<String>,
}

impl StudyResult for SpellsResult {
    fn title(&self) -> String {
        "Spell slots".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let mut table = Table::new(
            "plan",
            "The best day",
            ["spell", "school", "time", "slot", "casts", "damage"],
        );
        for line in &self.plan {
            table.row([
                line.spell.as_str().into(),
                line.school.as_deref().into(),
                json!(line.time).as_str().into(),
                line.slot.into(),
                line.casts.into(),
                decimal(&line.damage),
            ]);
        }
        for spell in &self.slotless {
            report.warn(format_args!("`{spell}` fits no slot, so it is never cast"));
        }
        let chart = Chart::new(
            "day",
            "Best damage a round, as the day lengthens",
            Axis::new("rounds in the day"),
            Axis::new("damage a round").including(0.0),
        );
        report
            .fact("mean damage", exact(&self.mean_damage))
            .table(table.without_empty_columns())
            .chart(chart.with(Series::line("", self.by_length.iter().copied())));
    }
}
