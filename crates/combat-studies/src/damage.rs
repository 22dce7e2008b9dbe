use super::duel::STATS;
use super::show::{check_count, decimal};
use permille_combat::battle::{SkillConfig, StatusConfig, moved};
use permille_combat::fight::{self, Duel, Effort, Fighter, Stat, Swing};
use permille_combat::formula::{FormulaText, Lookup};
use permille_config::LazySchema;
use permille_config::{Fault, Int, Within, from_value};
use permille_dice::Fraction;
use permille_math::Ratio;
use permille_report::Report;
use permille_report::{Axis, Chart, Datum, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;

/// What a swing does under each formula, and what a point of each stat is worth.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Damage {
    /// The swings to compare.
    cases: Vec<Case>,
    /// The chart follows defense up to this.
    #[serde(default)]
    max_defense: Int<1, 100_000, 30>,
}

#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "DamageCase")]
struct Case {
    /// What reports call it.
    name: String,
    /// How damage is done.
    #[serde(default)]
    formula: fight::Damage,
    /// Numbers that every formula can name, as in a battle.
    #[serde(default)]
    constants: BTreeMap<String, Ratio>,
    /// Tables that every formula can look up.
    #[serde(default)]
    tables: BTreeMap<String, Lookup>,
    /// The stats of a fighter that does not give them itself.
    #[serde(default)]
    stats: BTreeMap<String, FormulaText>,
    /// What each element multiplies damage by against each.
    #[serde(default)]
    elements: BTreeMap<String, BTreeMap<String, Ratio>>,
    /// The skills that the fighters name.
    #[serde(default)]
    skills: Vec<SkillConfig>,
    /// The statuses that those name.
    #[serde(default)]
    statuses: Vec<StatusConfig>,
    /// The fighters that those summon.
    #[serde(default)]
    summons: Vec<Fighter>,
    /// The attacker's skill whose hit is measured: its plain attack unless set.
    skill: Option<String>,
    /// Who swings.
    attacker: Fighter,
    /// Who is swung at.
    defender: Fighter,
    /// The attacker's speed: 1 unless set.
    swings_per_second: Option<Ratio>,
}

impl Case {
    fn duel(&self) -> Result<Duel, Fault> {
        if self.attacker.swings() > 1 {
            return Err(Fault::at(
                "attacker.swings",
                "this is about one swing, and only a battle has more",
            ));
        }
        let Self { formula, constants, tables, stats, elements, skills, statuses, summons, .. } =
            self;
        let config = json!({
            "formula": formula, "constants": constants, "tables": tables, "stats": stats, "elements": elements,
            "skills": skills, "statuses": statuses, "summons": summons, "fighters": [self.attacker, self.defender],
        });
        Duel::one_sided(from_value(&config)?).map_err(|fault| {
            moved(fault, &[("fighters.0", "attacker"), ("fighters.1", "defender")])
        })
    }

    fn swing<'a>(&self, duel: &'a Duel) -> Result<Swing<'a>, Fault> {
        self.skill
            .as_ref()
            .map_or(Ok(duel.swings()[0]), |skill| duel.swing_with(skill).within("skill"))
    }

    /// The mean damage with points added to a stat: the defender's `defense`, or the attacker's own.
    fn mean_with(&self, duel: &Duel, stat: Stat, points: i64) -> Option<Fraction> {
        self.swing(&duel.raised((stat == Stat::Defense).into(), stat, points)?).ok()?.mean().ok()
    }
}

impl StudyKind for Damage {
    const NAME: &'static str = "damage";

    type Result = DamageResult;

    fn solve(self, study: &Study<'_>) -> Result<DamageResult, Failure> {
        check_count("cases", self.cases.len(), 1, 16)?;
        let mut cases = Vec::new();
        for (at, case) in self.cases.iter().enumerate() {
            study.progress("cases", at as u64, self.cases.len() as u64)?;
            let (key, speed) =
                (format!("cases.{at}"), case.swings_per_second.unwrap_or(Ratio::ONE));
            if self.cases[..at].iter().any(|other| other.name.eq_ignore_ascii_case(&case.name)) {
                return Err(Fault::at("name", "an earlier one has this name").within(&key).into());
            } else if speed <= Ratio::ZERO {
                return Err(Fault::at("swingsPerSecond", "expected a speed above 0")
                    .within(key)
                    .into());
            }
            let duel = case.duel().within(&key)?;
            let swing = case.swing(&duel).within(&key)?;
            case.attacker.warnings().iter().for_each(|warning| study.warn(warning));
            let on_hit = swing
                .on_hit()
                .map_err(|fault| moved(fault, &[("damage", "attacker.damage")]))
                .within(&key)?;
            // The charts solve the swing some hundreds of times.
            let most = if case.formula == fight::Damage::ArmorClass { 400 } else { 2000 };
            if on_hit.ways().len() > most
                || on_hit.total().bits() > 1000
                || case.formula == fight::Damage::Subtractive
                    && on_hit.max() * self.max_defense.get().max(swing.defense()) > 200_000
            {
                return Err(Fault::at(key, "this swing has too many outcomes to chart").into());
            }
            let mean = swing.mean()?;
            let mean_swings = swing.swings_to_kill(Effort::Full).within(&key)?;
            let gain = |&(stat, _): &(Stat, &str)| DamageGain {
                stat,
                damage_gain: case.mean_with(&duel, stat, 1).map(|raised| raised - &mean),
            };
            let marginal = STATS[1..].iter().map(gain).collect();
            let (mut line, mut tougher, mut sharper) = (Vec::new(), Vec::new(), Vec::new());
            for defense in
                (0..=self.max_defense.get()).step_by(self.max_defense.usize().div_ceil(50))
            {
                let mean = |attack: i64, more: i64| {
                    let duel = duel.raised(1, Stat::Defense, defense + more - swing.defense())?;
                    Some(case.mean_with(&duel, Stat::Attack, attack)?.to_f64())
                };
                let (x, here) = (defense as f64, mean(0, 0));
                let gain = |a: Option<f64>, b: Option<f64>| {
                    Some((x, 100.0 * (a? / b.filter(|&b| b > 0.0)? - 1.0)))
                };
                line.extend(here.map(|mean| (x, mean)));
                tougher.extend(gain(here, mean(0, 1)));
                sharper.extend(gain(mean(1, 0), here));
            }
            cases.push(SwingResult {
                name: case.name.clone(),
                hit_probability: swing.hit_probability(),
                mean_hit: on_hit.mean(),
                damage_per_second: &mean * &speed.into(),
                mean_damage: mean,
                mean_swings,
                effective_hp: swing.effective_hp(),
                marginal,
                by_defense: [line, tougher, sharper],
            });
        }
        Ok(DamageResult { cases })
    }
}

/// What each swing does.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DamageResult {
    /// Each case.
    pub cases: Vec<SwingResult>,
}

/// What one swing does.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SwingResult {
    /// The case.
    pub name: String,
    /// The chance that it hits.
    pub hit_probability: Fraction,
    /// The mean damage when it does.
    pub mean_hit: Fraction,
    /// The mean damage, misses included.
    pub mean_damage: Fraction,
    /// That times the attacker's speed.
    pub damage_per_second: Fraction,
    /// The mean swings that it takes to kill, if it can.
    pub mean_swings: Option<Fraction>,
    /// The raw damage that the defender can take, under a formula that scales damage.
    pub effective_hp: Option<Fraction>,
    /// What a point of each stat is worth.
    pub marginal: Vec<DamageGain>,
    /// The points of each chart.
    #[serde(skip)]
    by_defense: [Vec<(f64, f64)>; 3],
}

/// What one more point of a stat adds to the mean damage.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DamageGain {
    /// The defender's defense, or a stat of the attacker.
    pub stat: Stat,
    /// The gain, if the stat can rise.
    pub damage_gain: Option<Fraction>,
}

impl StudyResult for DamageResult {
    fn title(&self) -> String {
        "Damage".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let columns = [
            "case",
            "hits ‰",
            "mean hit",
            "mean swing",
            "a second",
            "swings to kill",
            "effective HP",
        ];
        let mut swings = Table::new("swings", "Swings", columns);
        let columns = ["case"].into_iter().chain(STATS[1..].iter().map(|&(_, label)| label));
        let mut marginal = Table::new("marginal", "Mean damage gained by one point", columns);
        for case in &self.cases {
            let first = [
                case.name.as_str().into(),
                Datum::decimal(1000.0 * case.hit_probability.to_f64(), 1),
            ];
            let figures = [
                Some(&case.mean_hit),
                Some(&case.mean_damage),
                Some(&case.damage_per_second),
                case.mean_swings.as_ref(),
                case.effective_hp.as_ref(),
            ];
            swings.row(first.into_iter().chain(figures.map(|figure| figure.map(decimal).into())));
            let gains =
                case.marginal.iter().map(|gain| gain.damage_gain.as_ref().map(decimal).into());
            marginal.row([case.name.as_str().into()].into_iter().chain(gains));
        }
        report.table(swings.without_empty_columns()).table(marginal);
        let charts = [
            ("defense", "Mean damage of a swing", "damage"),
            ("marginal", "What one more point of defense is worth", "swings survived, % more"),
            ("attack", "What one more point of attack is worth", "damage, % more"),
        ];
        for (index, (name, title, y)) in charts.into_iter().enumerate() {
            let chart = Chart::new(name, title, Axis::new("defense"), Axis::new(y).including(0.0));
            let lines = self
                .cases
                .iter()
                .map(|case| Series::line(&case.name, case.by_defense[index].iter().copied()));
            report.chart(lines.fold(chart, Chart::with));
        }
    }
}
