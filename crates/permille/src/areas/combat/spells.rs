use super::show::{decimal, exact};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::spells::{Book, BookConfig, Casts, Spell};
use permille_config::{Int, Within, choose};
use permille_dice::Fraction;
use permille_report::{Axis, Chart, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// The most mean damage that a caster can do between two long rests.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Spells {
    /// The slots and spells.
    book: BookConfig,
    /// The day's rounds of fighting, each with one action and one bonus action.
    rounds: Int<1, 10_000>,
    /// How many of those rounds give cause for a reaction: all unless set.
    reactions: Option<Int<0, 10_000>>,
    /// The schools that may be used: all unless set.
    schools: Option<Vec<String>>,
}

impl Question for Spells {
    const KIND: &'static str = "spells";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let book = Book::new(self.book).within("book")?;
        let known = book.spells().iter().filter_map(Spell::school).sorted().dedup().collect_vec();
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

        let (plan, mut table) = (
            day(rounds),
            Table::new(
                "plan",
                "The best day",
                ["spell", "school", "time", "slot", "casts", "damage"],
            ),
        );
        let lines = plan.iter().map(|casts| {
            let spell = &book.spells()[casts.spell];
            let time = json!(spell.time());
            table.row([spell.name().into(), spell.school().into(), time.as_str().into(), casts.slot.into(), casts.times.into(), decimal(&casts.damage)]);
            json!({ "spell": spell.name(), "time": time, "slot": casts.slot, "casts": casts.times, "damage": casts.damage })
        });
        let result = json!({ "plan": lines.collect_vec(), "meanDamage": total(&plan) });
        let lengths = (1..=2 * rounds).step_by(rounds.div_ceil(20) as usize);
        let line = lengths
            .map(|length| (f64::from(length), total(&day(length)).to_f64() / f64::from(length)));
        let chart = Chart::new(
            "day",
            "Best damage a round, as the day lengthens",
            Axis::new("rounds in the day"),
            Axis::new("damage a round").including(0.0),
        );
        let mut report = study.report("Spell slots");
        let rested = book.long_rest();
        for (at, spell) in book.spells().iter().enumerate().filter(|(_, spell)| allowed(spell)) {
            let mut tiers = rested.slots().iter().positions(|&slots| slots != Some(0));
            if !tiers.any(|tier| book.mean(at, tier).is_some()) {
                report.warn(format_args!("`{}` fits no slot, so it is never cast", spell.name()));
            }
        }
        report
            .fact("mean damage", exact(&total(&plan)))
            .table(table.without_empty_columns())
            .chart(chart.with(Series::line("", line)));
        Ok(Answer::new(result, report))
    }
}
