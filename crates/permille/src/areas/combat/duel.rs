use super::show::{decimal, exact, permille, points};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::fight::{Duel, DuelConfig, Effort, Stat};
use permille_config::Within;
use permille_dice::Fraction;
use permille_report::{Axis, Chart, Report, Series, Table};
use serde_json::{Value, json};

pub(super) const STATS: [(Stat, &str); 5] = [
    (Stat::Hp, "hp"),
    (Stat::Attack, "attack"),
    (Stat::Defense, "defense"),
    (Stat::Hit, "hit +10‰"),
    (Stat::Crit, "crit +10‰"),
];

impl Question for DuelConfig {
    const KIND: &'static str = "duel";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let duel = Duel::new(self)?;
        let odds = duel.odds(Effort::Full).within("fighters")?;
        let swapped =
            duel.varied(duel.fighters().clone(), true)?.odds(Effort::Full).within("fighters")?;
        let mut report = study.report("Duel");
        match &odds.rounds {
            Some(rounds) => report.fact("mean rounds", exact(rounds)),
            None => report.warn("nobody can win: neither fighter can hurt the other"),
        };
        let columns =
            ["fighter", "wins ‰", "order swapped ‰", "mean swing", "swings to kill", "HP ÷ mean"];
        let (mut table, mut fighters) = (Table::new("fighters", "Fighters", columns), Vec::new());
        let mut chart = Chart::new(
            "swings",
            "Damage of one swing",
            Axis::new("damage"),
            Axis::new("chance, ‰"),
        );
        for (at, (swing, fighter)) in duel.swings().iter().zip(duel.fighters()).enumerate() {
            let (mean, swings) = (swing.mean()?, swing.swings_to_kill(Effort::Full)?);
            let naive =
                (!mean.is_zero()).then(|| Fraction::from(duel.fighters()[1 - at].hp()) / &mean);
            let wins = [&odds, &swapped].map(|odds| permille(odds.wins[at].to_f64()));
            let means =
                [Some(&mean), swings.as_ref(), naive.as_ref()].map(|mean| mean.map(decimal).into());
            table.row([fighter.name().into()].into_iter().chain(wins).chain(means));
            chart = chart.with(Series::bars(fighter.name(), points(&swing.distribution()?)));
            fighters.push(json!({ "name": fighter.name(), "meanDamage": mean, "meanSwings": swings, "hpOverMeanDamage": naive }));
        }
        report.table(table).chart(chart);
        let result = json!({
            "winProbability": odds.wins,
            "winPermille": odds.wins.iter().map(|win| (win * &1000.into()).floor()).collect_vec(),
            "winProbabilitySwapped": swapped.wins,
            "meanRounds": odds.rounds,
            "stalemate": odds.rounds.is_none(),
            "fighters": fighters,
            "marginal": marginal(&mut report, &duel, &odds.wins),
        });
        Ok(Answer::new(result, report))
    }
}

/// What one more point of each stat adds to a fighter's chance, where that is quick to find.
fn marginal(report: &mut Report, duel: &Duel, wins: &[Fraction; 2]) -> Vec<Value> {
    let names = duel.fighters().each_ref().map(|fighter| fighter.name());
    let mut table = Table::new(
        "marginal",
        "Chance to win gained by one point, ‰",
        ["stat", names[0], names[1]],
    );
    let rows = STATS.map(|(stat, label)| {
        let gains = [0, 1].map(|at| {
            let mut fighters = duel.fighters().clone();
            fighters[at] = fighters[at].raised(stat, 1)?;
            let odds =
                duel.varied(fighters, false).and_then(|duel| duel.odds(Effort::Quick)).ok()?;
            Some((&odds.wins[at] - &wins[at]).to_f64())
        });
        table.row([label.into()].into_iter().chain(gains.map(|gain| gain.map(permille).into())));
        json!({ "stat": stat, "winGain": gains })
    });
    report.table(table);
    rows.into()
}
