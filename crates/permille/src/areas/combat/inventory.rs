use super::show::check_count;
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::inventory::{Container, Inventory, Item, Load};
use permille_config::Within;
use permille_report::{Axis, Chart, Color, Paint, Picture, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

const CELL: i32 = 56;

/// The most valuable load of each container.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Loads {
    /// What there is to take.
    items: Vec<Item>,
    /// The containers to compare.
    containers: Vec<Container>,
}

impl Question for Loads {
    const KIND: &'static str = "inventory";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        check_count("containers", self.containers.len(), 1, 12)?;
        let (mut report, mut loads) = (study.report("Inventories"), Vec::new());
        let mut table =
            Table::new("loads", "The most valuable loads", ["container", "value", "items"]);
        let mut chart =
            Chart::new("values", "Value carried", Axis::new("container"), Axis::new("value"));
        for (at, container) in self.containers.iter().enumerate() {
            study.progress("containers", at as u64, self.containers.len() as u64)?;
            let key = format!("containers.{at}");
            let inventory =
                Inventory::new(self.items.clone(), container.clone()).map_err(|fault| {
                    if fault.path().starts_with("items") { fault } else { fault.within(&key) }
                })?;
            let load = inventory.best_load().within(&key)?;
            let name = match *container {
                Container::Slots { width, height } => format!("{width}×{height} slots"),
                Container::Grid { width, height, .. } => {
                    report.picture(picture(
                        &self.items,
                        &load,
                        width.get() as i32,
                        height.get() as i32,
                    ));
                    format!("{width}×{height} grid")
                }
                Container::Weight(most) => format!("weight {most}"),
                _ => key,
            };
            let counts = load.pieces.iter().map(|piece| piece.item()).sorted().dedup_with_count();
            let counts =
                counts.map(|(count, item)| (self.items[item].name(), count as u64)).collect_vec();
            table.row([
                name.as_str().into(),
                load.value.into(),
                counts.iter().map(|(name, count)| format!("{count} {name}")).join(", ").into(),
            ]);
            chart = chart.with(Series::bars(&name, [(at as f64 + 1.0, load.value as f64)]));
            if !load.proved {
                report.warn(format_args!(
                    "{name}: the search met its limit, so a better load may exist"
                ));
            }
            let placed = load.pieces.iter().filter(|piece| piece.cells().next().is_some());
            loads.push(json!({
                "container": container,
                "value": load.value.to_string(),
                "proved": load.proved,
                "items": counts.iter().map(|(name, count)| json!({ "name": name, "count": count })).collect_vec(),
                "placed": placed.map(|piece| json!({ "name": self.items[piece.item()].name(), "cells": piece.cells().collect_vec() })).collect_vec(),
            }));
        }
        report.table(table).chart(chart);
        Ok(Answer::new(json!({ "loads": loads }), report))
    }
}

fn picture(items: &[Item], load: &Load, width: i32, height: i32) -> Picture {
    let mut picture = Picture::new("grid", "The best packing", width * CELL, height * CELL);
    picture.rect((0, 0), (width * CELL, height * CELL), 0, Paint::Fill(Color::PALE));
    for piece in &load.pieces {
        let cells =
            piece.cells().map(|cell| (cell as i32 % width, cell as i32 / width)).collect_vec();
        let color = Color::series(piece.item());
        for &(x, y) in &cells {
            // A cell reaches over the gap to a neighbour in the same piece.
            let reach = |next| if cells.contains(&next) { CELL } else { CELL - 4 };
            for size in [(reach((x + 1, y)), CELL - 4), (CELL - 4, reach((x, y + 1)))] {
                picture.rect((x * CELL + 2, y * CELL + 2), size, 0, Paint::Fill(color));
            }
            if [(x + 1, y), (x, y + 1), (x + 1, y + 1)].iter().all(|next| cells.contains(next)) {
                picture.rect(
                    (x * CELL + CELL / 2, y * CELL + CELL / 2),
                    (CELL, CELL),
                    0,
                    Paint::Fill(color),
                );
            }
        }
        if let Some(&(x, y)) = cells.first() {
            let label: String = items[piece.item()].name().chars().take(8).collect();
            picture.label((x * CELL + CELL / 2, y * CELL + CELL / 2), 10, color.contrast(), &label);
        }
    }
    picture
}
