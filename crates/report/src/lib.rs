//! Results for people: terminal text, CSV, SVG and one self-contained HTML page.
//!
//! It knows no game. Whatever text it is given stays text in every output, and the same
//! [`Report`] gives the same bytes on every machine.
//!
//! ```
//! use permille_report::{Axis, Chart, Report, Series, Table};
//!
//! let mut table = Table::new("levels", "Levels", ["level", "pass ‰"]);
//! table.row([1.into(), 619.into()]);
//! let chart = Chart::new("pass", "Pass rate", Axis::new("level"), Axis::new("‰"))
//!     .with(Series::line("measured", [(1.0, 619.0), (2.0, 518.0)]));
//!
//! let mut report = Report::new("Episode one");
//! report.chart(chart).table(table);
//! assert!(report.to_text().contains("619"));
//! let names: Vec<_> = report.files().into_iter().map(|(name, _)| name).collect();
//! assert_eq!(names, ["pass.svg", "levels.csv", "report.html"]);
//! ```

mod axis;
mod chart;
#[cfg(feature = "html")]
mod html;
mod markdown;
mod picture;
mod replay;
mod report;
mod series;
mod svg;
mod table;

pub use axis::Axis;
pub use chart::Chart;
pub use picture::{Color, Paint, Picture};
#[cfg(feature = "html")]
pub use replay::BOARD_MODULES;
pub use replay::Replay;
pub use report::Report;
pub use series::Series;
pub use table::{Datum, Table};
