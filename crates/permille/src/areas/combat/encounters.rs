use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::play::{GameKeys, PlayerKeys, Setup, TurnLimit, floor_permille, measured_json};
use crate::study::Study;
use itertools::Itertools;
use permille_combat::bestiary::{Bestiary, Budget, Filter, Monster};
use permille_combat::fight::{Fighter, Formula, Tactic};
use permille_config::{Fault, Int, Within};
use permille_report::{Axis, Chart, Datum, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

const MAX_FIGHTS: u64 = 20_000_000;

/// Lists the encounters that fit a budget, and plays a party against each.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Encounters {
    /// The bestiary.
    monsters: Vec<Monster>,
    /// Which of them to use.
    #[serde(default)]
    filter: Filter,
    /// What an encounter may hold.
    budget: Budget,
    /// Who meets them. Without it they are only listed.
    party: Option<Vec<Fighter>>,
    /// How damage is done.
    #[serde(default)]
    formula: Formula,
    /// Whom the party attacks.
    #[serde(default)]
    tactic: Tactic,
    /// Whom the monsters attack.
    #[serde(default)]
    enemy_tactic: Tactic,
    /// The fights against each encounter.
    #[serde(default)]
    trials: Int<1, 10_000_000, 2000>,
}

impl Question for Encounters {
    const KIND: &'static str = "encounters";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let bestiary = Bestiary::new(self.monsters, self.formula)?;
        let monsters = bestiary.select(&self.filter).within("filter")?;
        let found = self.budget.encounters(&monsters).within("budget")?;
        let (total, trials) = (found.len() as u64, self.trials.u64());
        if self.party.is_some() && total * trials > MAX_FIGHTS {
            return Err(Fault::at(
                "trials",
                format_args!("with {total} encounters, this passes the limit of 20,000,000 fights"),
            )
            .into());
        }
        let (mut rows, mut undecided) = (Vec::new(), Vec::new());
        for encounter in &found {
            study.progress("encounters", rows.len() as u64, total)?;
            let counts = encounter
                .monsters
                .iter()
                .map(|(monster, count)| (monster.fighter().name(), *count));
            let name = counts.clone().map(|(name, count)| format!("{count} {name}")).join(", ");
            let counts =
                counts.map(|(name, count)| json!({ "name": name, "count": count })).collect_vec();
            let (mut keys, mut pass) =
                (json!({ "monsters": counts, "challenge": encounter.challenge.to_string() }), None);
            if let Some(party) = &self.party {
                let game = GameKeys(
                    json!({ "party": encounter.party_fight(party, self.formula, self.enemy_tactic)?.config() }),
                );
                let players = vec![PlayerKeys(json!({ "bot": self.tactic }))];
                let prepared =
                    Setup::new(game, Some(players), study.seed, TurnLimit::default(), None)
                        .prepare()?;
                let reading = prepared.play(study.host, 0..trials, |_| Ok(()))?;
                let tally =
                    reading.tally().ok_or_else(|| Fault::new("the host returned no tally"))?;
                undecided.extend((tally.draws() + tally.unfinished() > 0).then(|| name.clone()));
                keys["measured"] = measured_json(&prepared, tally, 0).into();
                pass = Some((
                    tally.pass(),
                    [reading.measure("rounds")?.value(), reading.measure("fallen")?.value()],
                ));
            }
            rows.push((name, encounter.challenge, pass, keys));
        }
        rows.sort_by_key(|row| row.2.as_ref().map(|(pass, _)| pass.value().to_bits()));

        let mut table = Table::new(
            "encounters",
            "Encounters",
            ["number", "monsters", "challenge", "party wins ‰", "low", "high", "rounds", "fallen"],
        );
        let (mut dots, mut ranges) = (Vec::new(), Vec::new());
        for ((name, challenge, played, _), number) in rows.iter().zip(1_u32..) {
            let mut row = vec![number.into(), name.as_str().into(), Datum::number(challenge)];
            if let Some((pass, means)) = played {
                let [value, low, high] =
                    [pass.value(), pass.interval().low(), pass.interval().high()];
                row.extend([value, low, high].map(|share| Datum::from(floor_permille(share))));
                row.extend(means.map(|mean| Datum::decimal(mean, 2)));
                dots.push((f64::from(number), 1000.0 * value));
                ranges.push((1000.0 * low, 1000.0 * high));
            }
            table.row(row);
        }
        let mut report = study.report("Encounters");
        report
            .fact("monsters", monsters.len())
            .fact("encounters", total)
            .table(table.without_empty_columns());
        if !dots.is_empty() {
            let chart = Chart::new(
                "wins",
                "The party's wins, hardest first",
                Axis::new("encounter"),
                Axis::new("wins, ‰").including(1000.0),
            );
            report
                .fact("seed", study.seed)
                .chart(chart.with(Series::dots("with 95% interval", dots).with_ranges(ranges)));
        }
        if let [first, ..] = &undecided[..] {
            report.warn(format_args!(
                "{} encounters have fights that neither side wins, which count as not won; the first is {first}",
                undecided.len()
            ));
        }
        if monsters.is_empty() {
            report.warn("no monster passes the filter");
        } else if found.is_empty() {
            report.warn("no encounter fits the budget");
        }
        let result = json!({
            "monsters": monsters.iter().map(|monster| monster.fighter().name()).collect_vec(),
            "encounters": rows.into_iter().map(|row| row.3).collect_vec(),
        });
        Ok(Answer::new(result, report).yes_if(total > 0))
    }
}
