//! Match-ups, for people.

use super::{MatchupsResult, WorstPair};
use permille_report::{Color, Datum, Paint, Picture, Report, Table};
use permille_study::{GateDetails, StudyResult, TunedValue, VerdictName};

const LABELS: i32 = 110;
/// A share of the equilibrium that may move by more permille than this is nothing to act on.
const WIDE_RANGE: f64 = 250.0;
/// A larger matrix is left to the files.
const MAX_PRINTED: usize = 12;

impl StudyResult for MatchupsResult {
    fn title(&self) -> String {
        "Match-ups".to_owned()
    }

    fn is_work(&self) -> bool {
        self.tuned.is_some()
    }

    fn report(&self, report: &mut Report) {
        let WorstPair { winner, loser, win_permille, draw_permille } = &self.worst_pair;
        report.fact(
            "worst pair",
            match draw_permille {
                None => format!("{winner} beats {loser} {win_permille:#} times in 1000"),
                Some(draws) if *win_permille == 0.into() => {
                    format!("{winner} and {loser} draw {draws:#} times in 1000")
                }
                Some(draws) => format!(
                    "{winner} beats {loser} {win_permille:#} times in 1000, and draws {draws:#}"
                ),
            },
        );
        if self.even_within_noise {
            report.fact("even", "every pair is, to within the noise of the trials");
        }
        if self.trials > 0 {
            report.fact("trials", format_args!("{} from each side of each pair", self.trials));
        }
        let mut ranges = self.names.iter().zip(&self.equilibrium_range_permille);
        if let Some((name, [low, high])) = ranges.find(|(_, [low, high])| high - low > WIDE_RANGE) {
            report.warn(format_args!("the equilibrium is undecided: within the noise of the trials, the share of {name} may be from {low:.0}‰ to {high:.0}‰, so read the smoothed shares, or raise `trials`"));
        }
        if let Some(count) = self.cut_short {
            report.warn(format_args!(
                "{count} battles met `roundLimit`, and are draws, so no tuning is a hit; raise it"
            ));
        }
        if let Some(tuned) = &self.tuned {
            let mut knobs = Table::new("knobs", "Tuned values", ["path", "value"]);
            tuned.knobs.iter().for_each(|(path, value)| {
                knobs.row([
                    permille_config::path::named(&tuned.roster, path).into(),
                    Datum::number(value.to_string().trim_matches('"')),
                ])
            });
            report
                .fact("tuning", if self.is_yes() { "every target was hit" } else { "not hit" })
                .table(knobs);
            if tuned.verdict == VerdictName::Miss {
                report.warn("the roster misses its targets as written");
            } else if !self.is_yes() {
                report.warn("no setting was confirmed to meet every target, so this is the nearest; add knobs, or widen the tolerance");
            }
        }
        let mut matrix = Table::new(
            "matchups",
            "Each row's wins against each column, ‰",
            ["pick"].into_iter().chain(self.names.iter().map(String::as_str)),
        );
        let mut picks = Table::new(
            "picks",
            "Picks",
            [
                "pick",
                "mean ‰",
                "equilibrium ‰",
                "wins against it ‰",
                "smoothed ‰",
                "dominated by",
                "equilibrium low",
                "equilibrium high",
            ],
        );
        for (at, name) in self.names.iter().enumerate() {
            matrix.row([name.as_str().into()].into_iter().chain(
                self.win_permille[at].iter().map(|rate| Datum::number(format_args!("{rate:#}"))),
            ));
            let figures = [
                self.mean_permille[at],
                1000.0 * self.equilibrium[at].to_f64(),
                self.against_equilibrium_permille[at],
                self.smoothed_permille[at],
            ];
            picks.row(
                [name.as_str().into()]
                    .into_iter()
                    .chain(figures.map(|figure| Datum::decimal(figure, 1)))
                    .chain([self.dominated_by[at].as_deref().into()])
                    .chain([0, 1].map(|end| {
                        self.equilibrium_range_permille
                            .get(at)
                            .map(|range| Datum::decimal(range[end], 0))
                            .into()
                    })),
            );
        }
        report
            .picture(self.heat_map())
            .table(if self.names.len() > MAX_PRINTED { matrix.files_only() } else { matrix })
            .table(picks.without_empty_columns());
        if let Some(draws) = &self.draw_permille {
            let mut table = Table::new(
                "draws",
                "Draws, ‰, which the means and shares count as half a win",
                ["pick"].into_iter().chain(self.names.iter().map(String::as_str)),
            );
            for (name, row) in self.names.iter().zip(draws) {
                table.row(
                    [name.as_str().into()]
                        .into_iter()
                        .chain(row.iter().map(|rate| Datum::number(format_args!("{rate:#}")))),
                );
            }
            report.table(if self.names.len() > MAX_PRINTED { table.files_only() } else { table });
        }
    }

    fn gate_details(&self) -> Option<GateDetails> {
        Some(self.tuned.as_ref()?.verdict.expectation("tuned.verdict"))
    }

    fn is_yes(&self) -> bool {
        self.tuned.as_ref().is_none_or(|tuned| tuned.verdict == VerdictName::Hit)
    }

    fn tuned_values(&self) -> Vec<TunedValue> {
        let Some(tuned) = &self.tuned else { return Vec::new() };
        // A knob that scales a group has changed each value in it.
        let paths = tuned
            .knobs
            .keys()
            .flat_map(|knob| permille_config::path::matching(&tuned.roster, knob));
        paths
            .map(|(path, value)| TunedValue::new(vec![format!("roster.{path}")], value.clone()))
            .collect()
    }
}

impl MatchupsResult {
    /// Columns are in the order of the rows, and are numbered as those are.
    fn heat_map(&self) -> Picture {
        let count = self.names.len() as i32;
        let cell = (600 / count).clamp(8, 52);
        let mut picture = Picture::new(
            "matchups",
            "Each row's wins against each column, ‰: blue is ahead",
            LABELS + count * cell,
            18 + count * cell,
        );
        for ((at, name), row) in (0..).zip(&self.names).zip(&self.win_permille) {
            let (top, size) = (18 + at * cell, cell.min(12));
            picture.text(
                (0, top + cell / 2 + size / 3),
                size,
                Color::INK,
                &format!("{}. {name:.14}", at + 1),
            );
            picture.label(
                (LABELS + at * cell + cell / 2, 8),
                (cell * 2 / 3).min(12),
                Color::INK,
                &(at + 1).to_string(),
            );
            for (column, rate) in (0..).zip(row) {
                let draws = self
                    .draw_permille
                    .as_ref()
                    .map_or(0.0, |draws| draws[at as usize][column as usize].to_f64());
                let (lead, left) = (rate.to_f64() + draws / 2.0 - 500.0, LABELS + column * cell);
                let strength = (4.0 + lead.abs() * 0.19) as u8;
                picture.rect(
                    (left, top),
                    (cell - 1, cell - 1),
                    0,
                    if column == at {
                        Paint::Fill(Color::PALE)
                    } else {
                        Paint::Wash(Color::series(usize::from(lead < 0.0)), strength)
                    },
                );
                if cell >= 26 && column != at {
                    picture.label(
                        (left + cell / 2, top + cell / 2),
                        12,
                        if strength > 65 { Color::WHITE } else { Color::INK },
                        &if draws > 500.0 {
                            "draw".to_owned()
                        } else {
                            format!("{:.0}", rate.to_f64())
                        },
                    );
                }
            }
        }
        picture
    }
}
