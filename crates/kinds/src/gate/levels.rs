//! What a campaign's levels measure as written, as `check` shows it.

use crate::campaign::{CheckedLevel, Judgement, Quantity};
use itertools::Itertools;
use permille_report::{Datum, Table};
use permille_study::expect::{Judged, brief};

impl CheckedLevel {
    /// The target of a level that is written out is an expectation. Only a clear miss is hard.
    pub(crate) fn expectation(&self) -> Option<Judged> {
        let path = format!("levels.{}.verdict", self.aim.index - 1);
        self.is_written.then(|| {
            Judged::implied(path, "hit", self.verdict.word(), self.verdict != Judgement::Undecided)
        })
    }

    /// The levels of each study, with those that miss first.
    pub(super) fn table(levels: &[(&str, &Self)]) -> Table {
        let columns = [
            "study",
            "level",
            "name",
            "measure",
            "target",
            "±",
            "as written",
            "low",
            "high",
            "verdict",
            "tuning changed",
        ];
        let mut table = Table::new("as-written", "Levels as written", columns);
        for &(study, level) in
            levels.iter().sorted_by_key(|(_, level)| std::cmp::Reverse(level.verdict))
        {
            let quantity = Quantity::of(Some(&level.measure));
            let mut row: Vec<Datum> = vec![
                study.into(),
                level.aim.index.into(),
                level.aim.name.as_deref().into(),
                format!("{}{}", level.measure, quantity.suffix()).into(),
            ];
            row.extend(quantity.aim_cells(level.aim.aim()));
            row.extend(quantity.cells(level.as_written.figures()));
            let mut changes = level.changed.iter().flatten().map(|change| {
                format!("{} from {} to {}", change.name, brief(&change.from), brief(&change.to))
            });
            table.row(
                row.into_iter().chain([level.verdict.word().into(), changes.join(", ").into()]),
            );
        }
        table.without_empty_columns()
    }
}
