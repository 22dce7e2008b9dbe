use super::show::check_count;
use itertools::Itertools;
use permille_combat::inventory::{Container, Inventory, Item, Load};
use permille_config::LazySchema;
use permille_config::Within;
use permille_config::order::Ordered;
use permille_report::Report;
use permille_report::{Axis, Chart, Color, Paint, Picture, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;

const CELL: i32 = 56;

/// The most valuable load of each container.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InventoryStudy {
    /// What there is to take.
    items: Vec<Item>,
    /// The containers to compare.
    containers: Vec<Container>,
}

impl StudyKind for InventoryStudy {
    const NAME: &'static str = "inventory";

    type Result = InventoryResult;

    fn solve(self, study: &Study<'_>) -> Result<InventoryResult, Failure> {
        check_count("containers", self.containers.len(), 1, 12)?;
        let mut loads = Vec::new();
        for (at, container) in self.containers.iter().enumerate() {
            study.progress("containers", at as u64, self.containers.len() as u64)?;
            let key = format!("containers.{at}");
            let inventory =
                Inventory::new(self.items.clone(), container.clone()).map_err(|fault| {
                    if fault.path().starts_with("items") { fault } else { fault.within(&key) }
                })?;
            let load = inventory.best_load().within(&key)?;
            let mut packing = None;
            let name = match *container {
                Container::Slots { width, height } => format!("{width}×{height} slots"),
                Container::Grid { width, height, .. } => {
                    packing =
                        Some(picture(&self.items, &load, width.get() as i32, height.get() as i32));
                    format!("{width}×{height} grid")
                }
                Container::Weight(most) => format!("weight {most}"),
                _ => key,
            };
            let item_name = |item: usize| self.items[item].name().to_owned();
            let counts = load.pieces.iter().map(|piece| piece.item()).ordered().dedup_with_count();
            let placed = load.pieces.iter().map(|piece| PlacedItem {
                name: item_name(piece.item()),
                cells: piece.cells().collect(),
            });
            loads.push(BestLoad {
                container: container.clone(),
                value: load.value.to_string(),
                proved: load.proved,
                items: counts
                    .map(|(count, item)| NamedCount { name: item_name(item), count: count as u64 })
                    .collect(),
                placed: placed.filter(|item| !item.cells.is_empty()).collect(),
                name,
                worth: load.value,
                packing,
            });
        }
        Ok(InventoryResult { loads })
    }
}

/// The most valuable load of each container.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InventoryResult {
    /// Each container's.
    pub loads: Vec<BestLoad>,
}

/// The most valuable load of one container.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BestLoad {
    /// The container.
    pub container: Container,
    /// What the load is worth.
    pub value: String,
    /// Whether no load is worth more.
    pub proved: bool,
    /// How many of each item it has.
    pub items: Vec<NamedCount>,
    /// Where each lies, in a grid.
    pub placed: Vec<PlacedItem>,
    #[serde(skip)]
    name: String,
    #[serde(skip)]
    worth: u64,
    #[serde(skip)]
    packing: Option<Picture>,
}

/// How many there are of something.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NamedCount {
    /// What is counted.
    pub name: String,
    /// How many.
    pub count: u64,
}

/// An item in a grid.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlacedItem {
    /// The item.
    pub name: String,
    /// Its cells, numbered row by row from 0.
    pub cells: Vec<u32>,
}

impl StudyResult for InventoryResult {
    fn title(&self) -> String {
        "Inventories".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let mut table =
            Table::new("loads", "The most valuable loads", ["container", "value", "items"]);
        let mut chart =
            Chart::new("values", "Value carried", Axis::new("container"), Axis::new("value"));
        for (number, load) in (1..).zip(&self.loads) {
            if let Some(picture) = &load.packing {
                report.picture(picture.clone());
            }
            let items =
                load.items.iter().map(|item| format!("{} {}", item.count, item.name)).join(", ");
            table.row([load.name.as_str().into(), load.worth.into(), items.into()]);
            chart = chart.with(Series::bars(&load.name, [(f64::from(number), load.worth as f64)]));
            if !load.proved {
                report.warn(format_args!(
                    "{}: the search met its limit, so a better load may exist",
                    load.name
                ));
            }
        }
        report.table(table).chart(chart);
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
