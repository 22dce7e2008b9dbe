//! The kind `challenge`: a monster's rating, from how many of it a reference party can take on.

use super::show::check_count;
use permille_combat::fight::{Fighter, Tactic};
use permille_config::LazySchema;
use permille_config::order::Order;
use permille_config::{Fault, Int};
use permille_math::Ratio;
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use permille_study::{Failure, PlayerKeys, Study, StudyKind, StudyResult};
use serde::{Deserialize, Serialize};

/// The most fighters on a side.
const MAX_SIDE: u64 = 100;
const MAX_FIGHTS: u64 = 2_000_000;

permille_combat::with_battle_rules! {
    /// Estimates each monster's challenge rating from its own stats, by fights against a reference party.
    #[derive(Deserialize, LazySchema)]
    pub struct Challenge {
        /// The reference party.
        party: Vec<Fighter>,
        /// The monsters to rate.
        monsters: Vec<Fighter>,
        /// The sum of ratings that this party should beat half the time. It sets the scale.
        even_challenge: Ratio,
        /// Whom the party attacks, which is short for one player with that `bot`: `random` unless set.
        tactic: Option<Tactic>,
        /// Or the mix of players who play the party.
        players: Option<Vec<PlayerKeys>>,
        /// Whom the monsters attack.
        #[serde(default)]
        enemy_tactic: Tactic,
        /// The fights at each number of monsters.
        #[serde(default)]
        trials: Int<1, 1_000_000, 2000>,
    }
}

/// Each monster's estimated rating.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChallengeResult {
    /// The monsters, in the study's order.
    pub monsters: Vec<RatedMonster>,
}

/// One monster's estimated rating.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RatedMonster {
    /// What it is called.
    pub name: String,
    /// How many of it beat the party half the time. A half means that two parties are even with one of it.
    pub even_count: f64,
    /// `evenChallenge` divided by that.
    pub challenge: f64,
    /// Whether a side reached 100 fighters before the fight was even, so that the rating is only a bound.
    pub at_limit: bool,
    #[serde(skip)]
    fights: Vec<(f64, f64)>,
}

impl Challenge {
    /// The party's share of wins. Step 0 is one party against one monster; each step up adds a monster, and each step down a party.
    fn wins(&self, index: usize, step: i64, study: &Study<'_>) -> Result<(f64, f64), Failure> {
        let (parties, count) = (1 + step.min(0).unsigned_abs(), 1 + step.max(0).unsigned_abs());
        let party = self
            .party
            .iter()
            .map(|hero| hero.times(hero.count() * parties as u32))
            .collect::<Result<_, _>>()?;
        let config = self
            .battle(party, vec![self.monsters[index].times(count as u32)?])
            .with_enemies(self.enemy_tactic, false, Vec::new());
        let game = crate::battles::prepare(
            study,
            &config,
            (self.tactic, &self.players),
            &[("enemies.0", &format!("monsters.{index}"))],
        )?;
        let reading = game.play(study.host(), 0..self.trials.u64(), |_| Ok(()))?;
        if reading.tally().is_some_and(|tally| tally.cut_short() > 0) {
            let message =
                "some fights against this monster are too long to finish, so it cannot be rated";
            return Err(Fault::at(format_args!("monsters.{index}"), message).into());
        }
        Ok((count as f64 / parties as f64, reading.measure(permille_sim::PASS)?.value()))
    }

    fn rate(&self, index: usize, study: &Study<'_>) -> Result<RatedMonster, Failure> {
        let heroes: u64 = self.party.iter().map(|hero| u64::from(hero.count())).sum();
        let mut fights = vec![self.wins(index, 0, study)?];
        let is_weak = fights[0].1 >= 0.5;
        let end = if is_weak {
            MAX_SIDE as i64 - 1
        } else {
            1 - (MAX_SIDE / heroes.max(1)).max(1) as i64
        };
        // Doubling first, since a fight costs with the square of its fighters. Then halving.
        let (mut near, mut far) = ((0_i64, fights[0]), None::<(i64, (f64, f64))>);
        loop {
            let step = match far {
                None if near.0 == end => break,
                None => (2 * near.0 + end.signum()).clamp(end.min(0), end.max(0)),
                Some(far) if far.0.abs_diff(near.0) == 1 => break,
                Some(far) => near.0.midpoint(far.0),
            };
            let fight = self.wins(index, step, study)?;
            fights.push(fight);
            if (fight.1 >= 0.5) == is_weak {
                near = (step, fight)
            } else {
                far = Some((step, fight))
            }
        }
        let (count, wins) = near.1;
        let even = far.map_or(count, |(_, other)| {
            count + (other.0 - count) * (wins - 0.5) / (wins - other.1)
        });
        fights.order_by(|a, b| a.0.total_cmp(&b.0));
        let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
        Ok(RatedMonster {
            name: self.monsters[index].name().to_owned(),
            even_count: rounded(even),
            challenge: rounded(self.even_challenge.to_f64() / even),
            at_limit: far.is_none(),
            fights,
        })
    }
}

impl StudyKind for Challenge {
    const NAME: &'static str = "challenge";
    type Result = ChallengeResult;

    fn solve(self, study: &Study<'_>) -> Result<ChallengeResult, Failure> {
        check_count("monsters", self.monsters.len(), 1, 1000)?;
        if self.even_challenge <= Ratio::ZERO {
            return Err(Fault::at("evenChallenge", "expected a number above 0").into());
        } else if self.monsters.len() as u64 * self.trials.u64() > MAX_FIGHTS {
            return Err(Fault::at(
                "trials",
                format_args!("monsters times trials may be at most {MAX_FIGHTS}"),
            )
            .into());
        } else if let Some(index) = self.monsters.iter().position(|monster| monster.count() != 1) {
            return Err(Fault::at(
                format_args!("monsters.{index}.count"),
                "the study finds how many there should be",
            )
            .into());
        }
        let mut monsters = Vec::new();
        for index in 0..self.monsters.len() {
            study.progress("monsters", index as u64, self.monsters.len() as u64)?;
            monsters.push(self.rate(index, study)?);
        }
        Ok(ChallengeResult { monsters })
    }
}

impl StudyResult for ChallengeResult {
    fn title(&self) -> String {
        "Challenge ratings".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let mut table = Table::new("ratings", "Ratings", ["monster", "even fight at", "challenge"]);
        let mut chart = Chart::new(
            "wins",
            "The party's wins against more and more of each",
            Axis::new("monsters for each party"),
            Axis::new("wins, ‰").including(0.0),
        );
        for (index, monster) in self.monsters.iter().enumerate() {
            table.row([
                monster.name.as_str().into(),
                Datum::decimal(monster.even_count, 2),
                Datum::decimal(monster.challenge, 2),
            ]);
            if index < 8 {
                chart = chart.with(Series::line(
                    &monster.name,
                    monster.fights.iter().map(|&(count, wins)| (count, 1000.0 * wins)),
                ));
            }
            if monster.at_limit {
                report.warn(format_args!("no fight of up to {MAX_SIDE} a side is even for `{}`, so its rating is only a bound", monster.name));
            }
        }
        report.table(table).chart(chart);
    }
}
