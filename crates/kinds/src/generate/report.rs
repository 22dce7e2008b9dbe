//! An episode, for a producer.

use super::{GenerateResult, GeneratedLevel, LevelOrigin, MAX_SHOWN};
use crate::campaign::{CheckedLevel, Plotted, Quantity, gallery, targets_chart, title, worst_goal};
use itertools::Itertools;
use permille_report::{Color, Report, Table};
use permille_study::{GateDetails, StudyResult, VerdictName};
use std::sync::Arc;

const MAX_WARNINGS: usize = 20;

impl StudyResult for GenerateResult {
    fn title(&self) -> String {
        "Generated levels".to_owned()
    }

    fn is_work(&self) -> bool {
        true
    }

    fn report(&self, report: &mut Report) {
        let Self { hits, trials_total: trials, regime, levels, .. } = self;
        report.fact(
            "accepted",
            format_args!(
                "{hits} of {} levels{}",
                levels.len(),
                if *hits > 0 { ", each confirmed on fresh trials" } else { "" }
            ),
        );
        report.fact(
            "trials",
            format_args!(
                "{trials} ({} a level, with discarded designs)",
                trials / levels.len() as u64
            ),
        );
        report.fact("players", regime.players_text()).fact("seed", &regime.seed);
        report.fact(
            "pass rate",
            match levels.iter().any(|level| level.people.is_some()) {
                true => "the attempts in 1,000 (‰) that people are predicted to win",
                false => "the attempts in 1,000 (‰) that these bots win",
            },
        );
        let blocked = levels
            .iter()
            .filter_map(|level| Some((level.aim.index, level.blocked_by.as_ref()?)))
            .collect_vec();
        for (index, blocked) in blocked.iter().take(MAX_WARNINGS) {
            report.warn(format_args!(
                "level {index} is blocked by the wish {}: {}",
                serde_json::json!(blocked.wish).to_string().replace('"', "`"),
                blocked.why
            ));
        }
        if blocked.len() > MAX_WARNINGS {
            report.warn(format_args!("{} more levels are blocked", blocked.len() - MAX_WARNINGS));
        }
        let waived =
            levels.iter().filter_map(|level| Some((level.aim.index, level.waived.as_ref()?)));
        for (index, waived) in waived.take(MAX_WARNINGS) {
            report.note(format_args!(
                "No design for level {index} met the default wish {}, so it gave way: {}.",
                serde_json::json!(waived.wish).to_string().replace('"', "`"),
                waived.why
            ));
        }
        let doubts = levels.iter().filter(|level| level.is_accepted());
        let doubts = doubts
            .filter_map(|level| Some((level.aim.index, level.people.as_ref()?.doubt.as_ref()?)));
        for (index, doubt) in doubts.take(MAX_WARNINGS) {
            report.warn(format_args!("level {index} is written, but undecided: {doubt}"));
        }
        let plotted = levels.iter().map(|level| Plotted {
            aim: &level.aim,
            figures: level.figures.unwrap_or([f64::NAN; 3]),
            is_off_target: level.verdict != VerdictName::Hit,
        });
        report.chart(targets_chart(
            Quantity::Pass,
            &plotted.collect_vec(),
            ["measured, with 95% interval", "nearest, not hit"],
        ));
        let accepted = || levels.iter().filter(|level| level.is_accepted());
        let pictures = accepted().filter_map(|level| {
            let mut picture = level.picture.clone()?;
            if let Some(idea) = &level.idea {
                // The sheet shows a board at about half its size.
                let height = picture.height();
                picture.text((0, height + 22), 23, Color::INK, idea);
                picture = picture.with_height(height + 30);
            }
            Some(picture.titled(&format!(
                "{}: {} moves, {}‰",
                level.aim.index,
                level.moves?,
                Quantity::Pass.text(level.figures?[0])
            )))
        });
        gallery(
            report,
            "boards",
            "The levels, with their moves, pass rates, goals and ideas",
            &pictures.collect_vec(),
            accepted().count(),
        );
        report.table(self.table());
        for level in accepted().filter(|level| level.aim.index as usize <= MAX_SHOWN) {
            report.card(
                &title(&level.aim),
                level.picture.clone().map(|picture| picture.titled("The board")),
                &level.facts(&regime.labels()),
                ("A winning game, move by move", &level.replay),
            );
        }
    }

    fn gate_details(&self) -> Option<GateDetails> {
        let checked = |level: &GeneratedLevel| {
            Some(CheckedLevel::new(&level.aim, Quantity::Pass, level.figures?, level.as_written?))
        };
        Some(Arc::new(self.levels.iter().filter_map(checked).collect_vec()))
    }

    fn is_yes(&self) -> bool {
        self.hits == self.levels.len()
    }

    fn files(&self) -> Vec<(String, Vec<u8>)> {
        self.level_files()
    }
}

impl GenerateResult {
    fn table(&self) -> Table {
        let mut table = Table::new(
            "levels",
            "Levels",
            [
                "level",
                "name",
                "new",
                "idea",
                "pieces",
                "moves",
                "target ‰",
                "±",
                "measured",
                "low",
                "high",
                "verdict",
                "loses on",
                "trials",
            ],
        );
        for level @ GeneratedLevel { aim, .. } in &self.levels {
            let pieces = match level.origin {
                LevelOrigin::Generated => level.pieces.join(", "),
                LevelOrigin::Retuned => format!("as drawn, with {} edits", level.edits),
                LevelOrigin::Kept => "kept".to_owned(),
            };
            let mut row = vec![
                aim.index.into(),
                aim.name.as_deref().into(),
                level.introduces.as_deref().into(),
                level.idea.as_deref().into(),
                pieces.as_str().into(),
                level.moves.map(u64::from).into(),
            ];
            row.extend(Quantity::Pass.aim_cells(aim.aim()));
            row.extend(Quantity::Pass.cells(level.figures.unwrap_or([f64::NAN; 3])));
            row.extend([
                level.verdict.words().into(),
                level.measured.as_ref().map(worst_goal).unwrap_or_default(),
                level.trials_spent.into(),
            ]);
            table.row(row);
        }
        table.without_empty_columns()
    }
}

impl GeneratedLevel {
    fn facts(&self, players: &[String]) -> Vec<(&'static str, String)> {
        let Some((measured, [rate, low, high])) = self.measured.as_ref().zip(self.figures) else {
            return Vec::new();
        };
        let (text, losses) = (|rate| Quantity::Pass.text(rate), measured.diagnosis.as_deref());
        let target = self.aim.aim().map_or(0.0, |aim| aim.target.to_f64());
        let by_player = measured
            .by_player
            .iter()
            .flatten()
            .zip(players)
            .map(|(tally, name)| format!("{name} {}‰", tally.pass_permille));
        let feel = self.feel.unwrap_or_default();
        let facts = [
            ("idea", self.idea.clone()),
            ("first move", self.first_move.clone()),
            ("hard because of", Some(self.hard_because.join("; ")).filter(|text| !text.is_empty())),
            ("brings in", self.introduces.clone()),
            (
                "goals",
                losses.map(|losses| {
                    losses
                        .goals
                        .iter()
                        .map(|goal| format!("{} × {}", goal.name, goal.amount))
                        .join("; ")
                }),
            ),
            ("moves", self.moves.map(|moves| moves.to_string())),
            (
                "pass rate",
                Some(format!(
                    "{}‰ ({} to {}), for a target of {}‰",
                    text(rate),
                    text(low),
                    text(high),
                    text(target + 1e-9)
                )),
            ),
            ("attempts per win", (rate > 0.0).then(|| format!("{:.1}", 1.0 / rate))),
            ("by player", (players.len() > 1).then(|| by_player.format(", ").to_string())),
            (
                "left unmet",
                losses.map(|losses| {
                    losses
                        .goals
                        .iter()
                        .map(|goal| {
                            format!("{} in {}% of losses", goal.name, goal.unmet_permille / 10)
                        })
                        .join("; ")
                }),
            ),
            (
                "close losses",
                losses.map(|losses| {
                    format!(
                        "three more moves would win {}% of them",
                        losses.close_losses_permille / 10
                    )
                }),
            ),
            (
                "idle moves",
                feel.idle_moves_permille
                    .map(|idle| format!("{}% do nothing for a goal", idle / 10)),
            ),
            (
                "a win leaves",
                feel.moves_left_permille.map(|left| format!("{}% of the moves", left / 10)),
            ),
            ("reshuffles", feel.reshuffles_permille.map(|count| format!("{count} in 1,000 games"))),
            ("skill spread", feel.skill_spread.map(|spread| format!("{spread:.2} in log-odds"))),
        ];
        facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}
