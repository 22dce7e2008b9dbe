use super::show::{decimal, exact, permille, points};
use permille_combat::fight::{Duel, DuelConfig, Effort, Fighter, Stat};
use permille_config::LazySchema;
use permille_config::{Fault, Within};
use permille_dice::Fraction;
use permille_report::{Axis, Chart, Report, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::{Deserialize, Serialize};

pub(crate) const STATS: [(Stat, &str); 5] = [
    (Stat::Hp, "hp"),
    (Stat::Attack, "attack"),
    (Stat::Defense, "defense"),
    (Stat::Hit, "hit +10‰"),
    (Stat::Crit, "crit +10‰"),
];

/// Works a duel out exactly. Its keys are those of the game `duel`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct ExactDuel(DuelConfig);

impl schemars::JsonSchema for ExactDuel {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        DuelConfig::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        DuelConfig::json_schema(generator)
    }
}

/// The exact odds of a duel.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DuelResult {
    /// Each fighter's chance to win.
    pub win_probability: [Fraction; 2],
    /// The same in floored permille.
    pub win_permille: [Option<i64>; 2],
    /// Each fighter's chance if the other swings first.
    pub win_probability_swapped: [Fraction; 2],
    /// The mean length, unless nobody can win.
    pub mean_rounds: Option<Fraction>,
    /// Whether nobody can.
    pub stalemate: bool,
    /// Each fighter.
    pub fighters: Vec<Duellist>,
    /// What a point of each stat is worth.
    pub marginal: Vec<WinGain>,
}

/// One fighter of a duel.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Duellist {
    /// Its name.
    pub name: String,
    /// The mean damage of its swing, misses included.
    pub mean_damage: Fraction,
    /// The mean swings that it takes to kill the other.
    pub mean_swings: Option<Fraction>,
    /// The other's hit points divided by that damage, which is the usual estimate.
    pub hp_over_mean_damage: Option<Fraction>,
    #[serde(skip)]
    swing: Vec<(f64, f64)>,
}

/// What one more point of a stat adds to each fighter's chance.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WinGain {
    /// The stat.
    pub stat: Stat,
    /// The gain for each fighter, where it is quick to find.
    pub win_gain: [Option<f64>; 2],
}

impl StudyKind for ExactDuel {
    const NAME: &'static str = "duel";
    type Result = DuelResult;

    fn solve(self, study: &Study<'_>) -> Result<DuelResult, Failure> {
        let duel = Duel::new(self.0)?;
        duel.fighters().iter().flat_map(Fighter::warnings).for_each(|warning| study.warn(warning));
        let ([odds, swapped], mut mean_swings) =
            duel.analysis(Effort::Full).map_err(in_fighters)?;
        let mut fighters = Vec::new();
        for (side, (swing, fighter)) in duel.swings().iter().zip(duel.fighters()).enumerate() {
            let mean = swing.mean()?;
            let other_hp = Fraction::from(duel.hp()[1 - side]);
            fighters.push(Duellist {
                name: fighter.name().to_owned(),
                mean_swings: mean_swings[side].take(),
                hp_over_mean_damage: (!mean.is_zero()).then(|| other_hp / &mean),
                mean_damage: mean,
                swing: points(&swing.distribution()?).collect(),
            });
        }
        let stalemate = odds.wins.iter().all(Fraction::is_zero);
        let drawn = (odds.wins[0].complement() - &odds.wins[1]).to_f64();
        if !stalemate && drawn >= 0.0005 {
            study.warn(format_args!(
                "{:.0}‰ of the duels meet `roundLimit`, and are won by neither",
                1000.0 * drawn
            ));
        }
        Ok(DuelResult {
            win_permille: odds.wins.each_ref().map(|win| (win * &1000.into()).floor()),
            marginal: STATS.map(|(stat, _)| win_gain(&duel, stat, &odds.wins)).into(),
            win_probability: odds.wins,
            win_probability_swapped: swapped.wins,
            stalemate,
            mean_rounds: odds.rounds,
            fighters,
        })
    }
}

/// Places a fault that has no key of the study in its path.
fn in_fighters(fault: Fault) -> Fault {
    if matches!(&*fault.path(), "" | "damage") { fault.within("fighters") } else { fault }
}

fn win_gain(duel: &Duel, stat: Stat, wins: &[Fraction; 2]) -> WinGain {
    let win_gain = [0, 1].map(|side| {
        let odds = duel.raised(side, stat, 1)?.odds(Effort::Quick).ok()?;
        Some((&odds.wins[side] - &wins[side]).to_f64())
    });
    WinGain { stat, win_gain }
}

impl StudyResult for DuelResult {
    fn title(&self) -> String {
        "Duel".to_owned()
    }

    fn report(&self, report: &mut Report) {
        match &self.mean_rounds {
            Some(rounds) => report.fact("mean rounds", exact(rounds)),
            None => report.warn("nobody can win: neither fighter can hurt the other"),
        };
        let columns =
            ["fighter", "wins ‰", "order swapped ‰", "mean swing", "swings to kill", "HP ÷ mean"];
        let mut table = Table::new("fighters", "Fighters", columns);
        let mut chart = Chart::new(
            "swings",
            "Damage of one swing",
            Axis::new("damage"),
            Axis::new("chance, ‰"),
        );
        for (side, fighter) in self.fighters.iter().enumerate() {
            let wins = [&self.win_probability, &self.win_probability_swapped]
                .map(|wins| permille(wins[side].to_f64()));
            let means = [
                Some(&fighter.mean_damage),
                fighter.mean_swings.as_ref(),
                fighter.hp_over_mean_damage.as_ref(),
            ];
            table.row(
                [fighter.name.as_str().into()]
                    .into_iter()
                    .chain(wins)
                    .chain(means.map(|mean| mean.map(decimal).into())),
            );
            chart = chart.with(Series::bars(&fighter.name, fighter.swing.iter().copied()));
        }
        let columns = ["stat", &self.fighters[0].name, &self.fighters[1].name];
        let mut marginal = Table::new("marginal", "Chance to win gained by one point, ‰", columns);
        for ((_, label), gain) in STATS.into_iter().zip(&self.marginal) {
            marginal.row(
                [label.into()]
                    .into_iter()
                    .chain(gain.win_gain.map(|gain| gain.map(permille).into())),
            );
        }
        report.table(table).chart(chart).table(marginal);
    }
}
