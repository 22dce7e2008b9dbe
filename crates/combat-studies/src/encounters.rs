use super::NamedCount;
use itertools::Itertools;
use permille_combat::battle::{Battle, moved};
use permille_combat::bestiary::{Bestiary, Budget, Filter, Monster};
use permille_combat::fight::{Fighter, Tactic};
use permille_config::LazySchema;
use permille_config::order::Order;
use permille_config::{Fault, Int, Within};
use permille_report::Report;
use permille_report::{Axis, Chart, Datum, Series, Table};
use permille_sim::Measure;
use permille_study::{Failure, Measured, PlayerKeys, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;

const MAX_FIGHTS: u64 = 20_000_000;

permille_combat::with_battle_rules! {
    /// Lists the encounters that fit a budget, and plays a party against each.
    #[derive(Deserialize, LazySchema)]
    pub struct Encounters {
        /// The bestiary.
        monsters: Vec<Monster>,
        /// Which of them to use.
        #[serde(default)]
        filter: Filter,
        /// What an encounter may hold.
        budget: Budget,
        /// Who meets them. Without it they are only listed.
        party: Option<Vec<Fighter>>,
        /// Whom the party attacks, which is short for one player with that `bot`: `random` unless set.
        tactic: Option<Tactic>,
        /// Or the mix of players who play the party.
        players: Option<Vec<PlayerKeys>>,
        /// Whom the monsters attack.
        #[serde(default)]
        enemy_tactic: Tactic,
        /// The fights against each encounter.
        #[serde(default)]
        trials: Int<1, 10_000_000, 2000>,
    }
}

impl StudyKind for Encounters {
    const NAME: &'static str = "encounters";

    type Result = EncountersResult;

    fn solve(self, study: &Study<'_>) -> Result<EncountersResult, Failure> {
        let bestiary = Bestiary::new(self.monsters.clone())?;
        // Each is checked, even if the filter or the budget leaves it out.
        for (at, monster) in self.monsters.iter().enumerate() {
            let (own, place) = (vec![monster.fighter().clone()], format!("monsters.{at}.fighter"));
            let party = if self.party.is_some() { "party.0" } else { &place };
            let battle =
                Battle::new(self.battle(self.party.clone().unwrap_or_else(|| own.clone()), own));
            battle.map_err(|fault| moved(fault, &[("enemies.0", &place), ("party.0", party)]))?;
        }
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
        let mut encounters = Vec::new();
        for encounter in &found {
            study.progress("encounters", encounters.len() as u64, total)?;
            let counts = encounter.monsters.iter().map(|(monster, count)| NamedCount {
                name: monster.fighter().name().to_owned(),
                count: (*count).into(),
            });
            let mut result = EncounterResult {
                monsters: counts.collect(),
                challenge: encounter.challenge.to_string(),
                measured: None,
                pass: None,
            };
            if let Some(party) = &self.party {
                let config = self.battle(party.clone(), encounter.enemies()?).with_enemies(
                    self.enemy_tactic,
                    false,
                    Vec::new(),
                );
                let prepared =
                    crate::battles::prepare(study, &config, (self.tactic, &self.players), &[])?;
                let reading = prepared.play(study.host(), 0..trials, |_| Ok(()))?;
                let tally =
                    reading.tally().ok_or_else(|| Fault::new("the host returned no tally"))?;
                result.measured = Some(Measured::new(&prepared, tally, 0));
                result.pass = Some(tally.pass());
            }
            encounters.push(result);
        }
        let undecided = encounters
            .iter()
            .filter(|one| one.has_undecided_fights())
            .map(EncounterResult::name)
            .collect();
        encounters.order_by_key(|one| one.pass.as_ref().map(|pass| pass.value().to_bits()));
        let monsters = monsters.iter().map(|monster| monster.fighter().name().to_owned()).collect();
        Ok(EncountersResult { monsters, encounters, undecided, seed: study.seed() })
    }
}

/// The encounters that fit a budget.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct EncountersResult {
    /// The monsters that pass the filter.
    pub monsters: Vec<String>,
    /// Each encounter, hardest first if a party met them.
    pub encounters: Vec<EncounterResult>,
    #[serde(skip)]
    undecided: Vec<String>,
    #[serde(skip)]
    seed: u64,
}

/// One encounter.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct EncounterResult {
    /// Who is in it.
    pub monsters: Vec<NamedCount>,
    /// Its challenge rating.
    pub challenge: String,
    /// How the party fared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
    #[serde(skip)]
    pass: Option<Measure>,
}

impl EncounterResult {
    fn name(&self) -> String {
        self.monsters.iter().map(|one| format!("{} {}", one.count, one.name)).join(", ")
    }

    fn has_undecided_fights(&self) -> bool {
        self.measured
            .as_ref()
            .is_some_and(|measured| measured.draws > Some(0) || measured.unfinished > Some(0))
    }
}

impl StudyResult for EncountersResult {
    fn title(&self) -> String {
        "Encounters".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let columns =
            ["number", "monsters", "challenge", "party wins ‰", "low", "high", "rounds", "fallen"];
        let mut table = Table::new("encounters", "Encounters", columns);
        let (mut dots, mut ranges) = (Vec::new(), Vec::new());
        for (encounter, number) in self.encounters.iter().zip(1_u32..) {
            let mut row =
                vec![number.into(), encounter.name().into(), Datum::number(&encounter.challenge)];
            if let (Some(measured), Some(pass)) = (&encounter.measured, &encounter.pass) {
                row.extend(
                    [measured.pass_permille, measured.low_permille, measured.high_permille]
                        .map(Datum::from),
                );
                row.extend(["rounds", "fallen"].map(|name| {
                    measured.means.get(name).map(|mean| Datum::decimal(mean.figures()[0], 2)).into()
                }));
                dots.push((f64::from(number), 1000.0 * pass.value()));
                ranges.push((1000.0 * pass.interval().low(), 1000.0 * pass.interval().high()));
            }
            table.row(row);
        }
        report
            .fact("monsters", self.monsters.len())
            .fact("encounters", self.encounters.len())
            .table(table.without_empty_columns());
        if !dots.is_empty() {
            let chart = Chart::new(
                "wins",
                "The party's wins, hardest first",
                Axis::new("encounter"),
                Axis::new("wins, ‰").including(1000.0),
            );
            report
                .fact("seed", self.seed)
                .chart(chart.with(Series::dots("with 95% interval", dots).with_ranges(ranges)));
        }
        if let [first, ..] = &self.undecided[..] {
            report.warn(format_args!("{} encounters have fights that neither side wins, which count as not won; the first is {first}", self.undecided.len()));
        }
        if self.monsters.is_empty() {
            report.warn("no monster passes the filter");
        } else if self.encounters.is_empty() {
            report.warn("no encounter fits the budget");
        }
    }

    fn is_yes(&self) -> bool {
        !self.encounters.is_empty()
    }
}
