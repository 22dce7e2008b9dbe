//! Teams and heroes, for people.

use super::TeamsResult;
use crate::battles::FighterResult;
use permille_report::{Color, Datum, Paint, Picture, Report, Table};
use permille_study::StudyResult;

/// With a mean rate this near to either end, most teams cannot be told apart.
const EXTREME_PERMILLE: f64 = 20.0;
const MAX_PRINTED_PAIRS: usize = 10;

impl StudyResult for TeamsResult {
    fn title(&self) -> String {
        "Teams".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let best = &self.teams[0];
        report.fact(
            "strongest team",
            format_args!(
                "{}: {}‰ (95% interval {} to {})",
                best.heroes.join(", "),
                best.pass_permille,
                best.low_permille,
                best.high_permille
            ),
        );
        let rivals =
            self.teams[1..].iter().filter(|team| team.high_permille >= best.low_permille).count();
        if rivals > 0 {
            report.fact("too close to call", format_args!("{rivals} of the other teams listed"));
        }
        report.fact(
            "teams",
            format_args!("{}, which win {}‰ on average", self.teams_total, self.mean_permille),
        );
        report.fact(
            "battles",
            format_args!(
                "{}, against {} to measure every team as closely",
                self.trials_total, self.trials_if_alike
            ),
        );

        let by_stage = if self.stages.len() > 1 { &self.stages[..] } else { &[] };
        let columns = ["team", "wins ‰", "low", "high"]
            .into_iter()
            .chain(by_stage.iter().map(String::as_str));
        let mut teams = Table::new("teams", "The strongest teams, on fresh trials", columns);
        for team in &self.teams {
            let rates = [team.pass_permille, team.low_permille, team.high_permille]
                .into_iter()
                .chain(team.by_stage_permille[..by_stage.len()].iter().copied());
            teams.row([team.heroes.join(", ").into()].into_iter().chain(rates.map(Datum::from)));
        }
        let mut heroes = Table::new(
            "heroes",
            "What each hero adds in place of a random other",
            ["hero", "worth ‰", "low", "high", "in top teams", "damage", "healing", "deaths"],
        );
        for hero in &self.heroes {
            let [worth, low, high, damage, healing] = [
                hero.worth_permille,
                hero.low_permille,
                hero.high_permille,
                hero.damage,
                hero.healing,
            ]
            .map(|figure| Datum::decimal(figure, 0));
            heroes.row([
                hero.name.as_str().into(),
                worth,
                low,
                high,
                hero.in_top.into(),
                damage,
                healing,
                Datum::decimal(hero.deaths, 2),
            ]);
        }
        report.table(teams).picture(self.worth_chart()).table(heroes);
        if self.pairs.is_empty() {
            report.fact("stronger together", "no pair, beyond noise");
        } else {
            let mut pairs = Table::new(
                "pairs",
                "The pairs that gain most together",
                ["pair", "beyond their own strengths ‰", "low", "high"],
            );
            for pair in self.pairs.iter().take(MAX_PRINTED_PAIRS) {
                let figures = [pair.synergy_permille, pair.low_permille, pair.high_permille]
                    .map(|figure| Datum::decimal(figure, 0));
                pairs.row([pair.heroes.join(" and ").into()].into_iter().chain(figures));
            }
            report.table(pairs);
        }
        report.table(FighterResult::table("The strongest team in a mean battle", &best.fighters));
        if self.mean_permille < EXTREME_PERMILLE {
            report.warn("nearly every team loses, so heroes' worths say little; use easier stages");
        } else if self.mean_permille > 1000.0 - EXTREME_PERMILLE
            || self.teams.get(1).is_some_and(|second| second.pass_permille >= 998)
        {
            report.warn("several teams nearly always win, so these stages cannot rank them; use harder ones");
        }
        if self.cut_short > 0 {
            report.warn(format_args!("{} battles were cut short, and count as not won; raise `roundLimit`, or set `roundLimitLoses`", self.cut_short));
        }
    }
}

impl TeamsResult {
    /// A bar for each hero, with its interval.
    fn worth_chart(&self) -> Picture {
        let (labels, width, pitch) = (170, 420, 24);
        let height = pitch * self.heroes.len() as i32;
        let mut picture = Picture::new(
            "worth",
            "What each hero adds to a team's wins, ‰, with its 95% interval",
            labels + width + 10,
            height,
        );
        let low = self.heroes.iter().fold(-1.0, |low, hero| hero.low_permille.min(low));
        let high = self.heroes.iter().fold(1.0, |high, hero| hero.high_permille.max(high));
        let x =
            |permille: f64| labels + ((permille - low) / (high - low) * f64::from(width)) as i32;
        for (row, hero) in (0..).zip(&self.heroes) {
            let (middle, ends) = (row * pitch + pitch / 2, [x(0.0), x(hero.worth_permille)]);
            picture.text((0, middle + 4), 12, Color::INK, &format!("{:.16}", hero.name));
            picture.label(
                (labels - 30, middle),
                12,
                Color::INK,
                &format!("{:+.0}", hero.worth_permille),
            );
            let color = Color::series(usize::from(hero.worth_permille < 0.0));
            picture.rect(
                (ends[0].min(ends[1]), middle - 8),
                ((ends[1] - ends[0]).abs(), 16),
                0,
                Paint::Wash(color, 60),
            );
            picture.rect(
                (x(hero.low_permille), middle - 1),
                ((x(hero.high_permille) - x(hero.low_permille)).max(1), 2),
                0,
                Paint::Fill(Color::INK),
            );
        }
        picture.rect((x(0.0), 0), (1, height), 0, Paint::Fill(Color::INK));
        picture
    }
}
