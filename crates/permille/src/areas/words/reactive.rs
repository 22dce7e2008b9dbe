//! The kind `reactiveCrossword`: how long model solvers take, in each mode and at each difficulty.

use super::{list_json, load};
use crate::Answer;
use crate::error::Failure;
use crate::host::map_in_order;
use crate::kinds::Question;
use crate::study::Study;
use itertools::{Itertools, iproduct};
use permille_config::{Fault, Int, Within};
use permille_math::Ratio;
use permille_report::{Axis, Chart, Color, Datum, Series, Table};
use permille_words::WordSource;
use permille_words::crossword::{Accounting, Bank, Difficulty, Mode, Persona, SessionConfig};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

const MODES: [(Mode, &str); 3] =
    [(Mode::Static, "static"), (Mode::Reactive, "reactive"), (Mode::Hints, "with hints")];
const DIFFICULTIES: [(Difficulty, &str); 5] = [
    (Difficulty::VeryEasy, "very easy"),
    (Difficulty::Easy, "easy"),
    (Difficulty::Normal, "normal"),
    (Difficulty::Hard, "hard"),
    (Difficulty::VeryHard, "very hard"),
];
const MAX_PERSONAS: usize = 20;

/// Times model solvers on static and reactive crosswords, at five difficulties.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Experiment {
    /// The word list.
    #[serde(default)]
    words: WordSource,
    /// The puzzles' settings. Every mode and difficulty is tried, whatever these say.
    #[serde(default)]
    puzzle: SessionConfig,
    /// The solvers.
    personas: Vec<PersonaKeys>,
    /// The puzzles for each persona, mode and difficulty.
    #[serde(default)]
    trials: Int<1, 100_000, 1000>,
    /// Whether the wait for a hint counts.
    #[serde(default)]
    accounting: Accounting,
}

/// A model solver.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "Persona")]
struct PersonaKeys {
    /// What reports call it.
    name: String,
    /// The surprisal under which a word comes at once.
    solve: Ratio,
    /// The surprisal from which a word takes minutes.
    struggle: Ratio,
    /// Times to chart beside ours: for each difficulty, static, reactive and with hints.
    reference_seconds: Option<[[Int<1, 1_000_000>; 3]; 5]>,
}

/// Means over the trials of one persona, difficulty and mode.
struct Cell {
    millis: u64,
    charged_millis: u64,
    hints: f64,
    mid_range: f64,
    fewest_words: u32,
}

impl Experiment {
    fn cell(
        &self,
        bank: &Bank,
        persona: Persona,
        rules: SessionConfig,
        study: &Study<'_>,
    ) -> Result<Cell, Failure> {
        let (trials, mut sum) = (
            self.trials.u64(),
            Cell {
                millis: 0,
                charged_millis: 0,
                hints: 0.0,
                mid_range: 0.0,
                fewest_words: u32::MAX,
            },
        );
        for trial in 0..trials {
            if trial % 64 == 0 && study.host.is_cancelled() {
                return Err(Failure::Cancelled);
            }
            let solved = persona.solve(bank, rules, study.seed, trial).within("words")?;
            sum.millis += solved.millis(self.accounting);
            sum.charged_millis += solved.millis(Accounting::Charged);
            sum.hints += f64::from(solved.hints);
            sum.mid_range += solved.mid_range;
            sum.fewest_words = sum.fewest_words.min(solved.words);
        }
        Ok(Cell {
            millis: sum.millis / trials,
            charged_millis: sum.charged_millis / trials,
            hints: sum.hints / trials as f64,
            mid_range: sum.mid_range / trials as f64,
            ..sum
        })
    }
}

impl Question for Experiment {
    const KIND: &'static str = "reactiveCrossword";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        if !(1..=MAX_PERSONAS).contains(&self.personas.len()) {
            return Err(Fault::at(
                "personas",
                format_args!("expected 1 to {MAX_PERSONAS} personas"),
            )
            .into());
        }
        let list = load(study, &self.words)?;
        let bank = Bank::new(&list).within("words")?;
        let mut report = study.report("Reactive crosswords");
        report.fact("trials for each figure", self.trials);
        report.fact(
            "the wait for a hint",
            if self.accounting == Accounting::Charged { "counts" } else { "does not count" },
        );
        let headings = [
            "persona",
            "difficulty",
            "mode",
            "seconds",
            "reference",
            "off by %",
            "with waits",
            "hints",
            "mid-range surprisal",
        ];
        let (mut table, mut rows) =
            (Table::new("times", "Mean time to solve", headings), Vec::new());
        let grid = iproduct!(0..DIFFICULTIES.len(), 0..MODES.len()).collect_vec();
        for (at, keys) in self.personas.iter().enumerate() {
            study.progress("personas", at as u64, self.personas.len() as u64)?;
            let persona = Persona::new(keys.solve.to_f64(), keys.struggle.to_f64())
                .within(at)
                .within("personas")?;
            let play = |&(difficulty, mode): &(usize, usize)| {
                self.cell(
                    &bank,
                    persona,
                    self.puzzle.at(MODES[mode].0, DIFFICULTIES[difficulty].0),
                    study,
                )
            };
            let cells: Vec<Cell> = map_in_order(&grid, play).into_iter().try_collect()?;
            for (&(difficulty, mode), cell) in grid.iter().zip(&cells) {
                let (seconds, reference) = (
                    cell.millis as f64 / 1000.0,
                    keys.reference_seconds.map(|table| table[difficulty][mode].get()),
                );
                let off = reference
                    .map(|reference| Datum::decimal(100.0 * (seconds / reference as f64 - 1.0), 1));
                table.row([
                    keys.name.as_str().into(),
                    DIFFICULTIES[difficulty].1.into(),
                    MODES[mode].1.into(),
                    Datum::decimal(seconds, 0),
                    reference.into(),
                    off.into(),
                    (self.accounting != Accounting::Charged)
                        .then(|| Datum::decimal(cell.charged_millis as f64 / 1000.0, 0))
                        .into(),
                    Datum::decimal(cell.hints, 1),
                    Datum::decimal(cell.mid_range, 2),
                ]);
                rows.push(json!({
                    "persona": keys.name, "difficulty": DIFFICULTIES[difficulty].0, "mode": MODES[mode].0, "meanMillis": cell.millis, "meanMillisCharged": cell.charged_millis,
                    "referenceSeconds": reference, "meanHints": cell.hints, "midRangeSurprisal": (100.0 * cell.mid_range).round() / 100.0, "fewestWords": cell.fewest_words,
                }));
            }
            let counts = cells.iter().map(|cell| cell.fewest_words);
            if let Some(fewest) = counts.min().filter(|&fewest| fewest < self.puzzle.words()) {
                report.warn(format_args!(
                    "some of {}'s puzzles ran out of words or room, one at {fewest} words",
                    keys.name
                ));
            }
            report.chart(chart(keys, &cells));
        }
        report.table(table.without_empty_columns());
        let regime = json!({ "seed": study.seed.to_string(), "trials": self.trials, "accounting": self.accounting });
        Ok(Answer::new(
            json!({ "cells": rows, "regime": regime, "list": list_json(&list) }),
            report,
        ))
    }
}

fn chart(persona: &PersonaKeys, cells: &[Cell]) -> Chart {
    let dots =
        if persona.reference_seconds.is_some() { " (lines ours, dots the reference)" } else { "" };
    let (x, y) = (
        Axis::categories("difficulty", DIFFICULTIES.map(|difficulty| difficulty.1)),
        Axis::new("mean seconds").including(0.0),
    );
    let chart = Chart::new(&persona.name, &format!("Time to solve: {}{dots}", persona.name), x, y);
    MODES.iter().enumerate().fold(chart, |chart, (mode, (_, name))| {
        let ours = cells
            .iter()
            .skip(mode)
            .step_by(MODES.len())
            .zip(0..)
            .map(|(cell, x)| (f64::from(x), cell.millis as f64 / 1000.0));
        let theirs = persona
            .reference_seconds
            .iter()
            .flatten()
            .zip(0..)
            .map(|(difficulty, x)| (f64::from(x), difficulty[mode].get() as f64));
        let color = Color::series(mode);
        chart
            .with(Series::line(name, ours).with_color(color))
            .with(Series::dots("", theirs).with_color(color))
    })
}
