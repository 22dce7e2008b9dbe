//! The study engine. A *study* is a JSON document that asks one question, and its `kind` says which.
//!
//! A [`Registry`] lists the games and kinds that studies may name. This crate knows none of them:
//! a game joins through [`StudyGame`] and a kind through [`StudyKind`], whether it is built into
//! Permille or is your own. `simulate`, `calibrate` and the balance gate are in `permille-kinds`.
//!
//! ```
//! use permille_study::config::Document;
//! use permille_study::report::Report;
//! use permille_study::{Failure, Local, Registry, Study, StudyKind, StudyResult};
//!
//! /// Works out the gold that a quest pays.
//! #[derive(serde::Deserialize, schemars::JsonSchema)]
//! struct Quest {
//!     level: u16,
//! }
//!
//! #[derive(serde::Serialize, schemars::JsonSchema)]
//! struct Reward {
//!     gold: u32,
//! }
//!
//! impl StudyKind for Quest {
//!     const NAME: &'static str = "quest";
//!     type Result = Reward;
//!
//!     fn solve(self, _: &Study<'_>) -> Result<Reward, Failure> {
//!         Ok(Reward { gold: 25 * u32::from(self.level) })
//!     }
//! }
//!
//! impl StudyResult for Reward {
//!     fn title(&self) -> String {
//!         "Quest reward".to_owned()
//!     }
//!
//!     fn report(&self, report: &mut Report) {
//!         report.fact("gold", self.gold);
//!     }
//! }
//!
//! let mut registry = Registry::new();
//! registry.kind::<Quest>();
//! let study = Document::parse("quest.json", r#"{ "version": 2, "kind": "quest", "level": 4 }"#)?;
//! assert_eq!(registry.run(&study, &Local)?.result()["gold"], 100);
//! assert_eq!(registry.solve::<Quest>(&study, &Local)?.gold, 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod batch;
mod call;
mod describe;
mod diagnosis;
mod edit;
mod error;
mod estimate;
pub mod expect;
mod game;
mod host;
mod json;
mod kind;
mod measured;
mod open;
mod play;
mod registry;
mod result;
#[cfg(feature = "schema")]
mod schema;
mod setup;
mod simulation;
mod study;
mod tables;
mod verdict;
mod version;

pub use answer::{Answer, GateDetails, PackedList};
pub use batch::Batch;
pub use call::{Call, CallError};
pub use diagnosis::{EarlyLoss, GoalDiagnosis, LossDiagnosis};
pub use edit::Edit;
pub use error::{Error, Failure};
pub use estimate::{
    ExactValue, MeanEstimate, ceil_permille, floor_permille, permille_figures, six_decimals,
};
pub use game::{DiagnoseVTable, MechanicsVTable, Played, StudyGame};
pub use host::{Host, Local, Progress};
pub use kind::{PairedGames, StudyKind};
pub use measured::{Measured, Percentiles, PlayerTally, Reached};
pub use open::OpenStudy;
pub use permille_calibration::generate;
pub use play::PreparedGame;
#[doc(hidden)]
pub use registry::Elsewhere;
pub use registry::Registry;
pub use result::StudyResult;
pub use setup::{
    FIFTHS, GameKeys, Ladder, PackedGame, PlayerKeys, RegimeSummary, Retry, Setup, TurnLimit,
};
pub use study::Study;
pub use tables::{PlacedEdits, SheetConstants, TunedValue};
pub use verdict::VerdictName;
pub use version::{FORMAT_VERSION, READABLE_VERSIONS};
pub use {permille_config as config, permille_report as report, permille_sim as sim};
